//! Choosing who plays, the game, and its house rules.

use crate::app::{Action, Configuration, Dialog, GameAction, GameChoices, Library, Path};
use crate::game::{Editor, Lesson, MoveSummary, Opponent, Seats, Session, Topic};
use crate::page::controls::{
    body, button, button_as, choices, emblem, game_chooser, icon, learn, name_field, option, paragraph, primary, quiet,
    row, switch,
};
use crate::page::drawing::miniature;
use crate::page::widget::{Widget, el, line};
use crate::rules::{Hole, HouseRule, Opening, Phase, Position, Relay, Ruleset, Side, Taking, Variant};
use crate::saves::Setting;
use crate::search::Level;
use crate::words::{Text, narration, rulebook, say, say_of};

/// Another game like this one. From the first screen, that is the game of its main button.
pub fn like_this_one(session: &Session, config: &Configuration) -> GameChoices {
    let game = session.game();
    let rules = game.state().position().variant();
    let is_usual = [rules.full(), rules.full().quick()].contains(&rules) && rules.full().house_rules().next().is_none();
    let rules = if !session.has_begun() && config.offers_both_lengths() { rules.quick() } else { rules };
    GameChoices { rules, seats: game.seats().for_next_game(), lists_house_rules: !is_usual }
}

pub fn form(chosen: GameChoices, session: &Session, config: &Configuration, library: &Library) -> Widget {
    let (live, full) = (session.live(), config.has_full_controls());
    let sit = |side: Side| Dialog::NewGame(GameChoices { seats: Seats { side, ..chosen.seats }, ..chosen });
    let sides = Side::BOTH.map(|side| option(say_of!("side", side), side == chosen.seats.side, sit(side)));
    let can_resign = !session.in_exercise() && session.has_begun() && !matches!(live.state().phase(), Phase::Over(_));
    let position = session.puzzle().map_or(live.state().position(), |puzzle| &puzzle.position);
    let set_up = quiet(say!("menu.setup"), Action::begin(Editor::open(position, session.find())));
    let resign = can_resign.then(|| row().child(quiet(say!("menu.resign"), Dialog::Resign)));
    body()
        .maybe(resign)
        .children(players(chosen, config).children)
        .maybe((full || config.offers_both_lengths()).then(|| lengths(chosen)))
        .maybe(full.then(|| game(chosen, learn(library, chosen.rules, live.seats().side, button))))
        .maybe((chosen.seats.opponent != Opponent::Human).then(|| choices("fieldset.chips", say!("new.side"), sides)))
        .maybe(full.then(|| house_rules(chosen)))
        .maybe((full && live.draft_mover().is_none()).then(|| row().child(set_up)))
        .child(el("div.row.last").child(primary(say!("new.start"), GameAction::New(chosen))))
}

/// Who plays, as pictures, and then what there is to say about them.
fn players(chosen: GameChoices, config: &Configuration) -> Widget {
    let seats = chosen.seats;
    let choose = |opponent| Dialog::NewGame(GameChoices { seats: Seats { opponent, ..seats }, ..chosen });
    let against = |label, opponent| option(label, opponent == seats.opponent, choose(opponent));
    let computer = Opponent::Computer(seats.level().unwrap_or(Level::ALL[0]));
    let kinds = [
        Some(against(say!("who.computer"), computer).child(icon("computer"))),
        Some(against(say!("who.together"), Opponent::Human).child(icon("together"))),
        config.offers_play_by_link().then(|| against(say!("who.far-away"), Opponent::Link).child(icon("far-away"))),
    ];
    let form = body().child(choices("fieldset.tiles", say!("new.who"), kinds.into_iter().flatten()));
    match seats.opponent {
        Opponent::Link => form.child(name_field(None, config.player_name())),
        Opponent::Human => {
            let names = Side::BOTH.map(|side| config.name_at(side).to_owned());
            let field = |side: Side| name_field(Some(side), &names[side]).child(emblem(side == seats.side));
            let coach = |side: Option<Side>| {
                let label = side.map_or(say!("new.coach.both"), |side| narration::name(seats, side).naming(&names));
                option(label, config.coached() == side, Action::Set(Setting::Coached(side)))
            };
            // A kiosk may have no keyboard.
            form.maybe((!config.is_kiosk()).then(|| el("div.names").children([seats.side, !seats.side].map(field))))
                .child(choices(
                    "fieldset.chips",
                    say!("new.coach"),
                    [None, Some(seats.side), Some(!seats.side)].map(coach),
                ))
        }
        _ => {
            let levels = Level::ALL.map(Opponent::Computer).map(|level| against(narration::opponent(level), level));
            form.child(choices("fieldset.chips.many", say!("new.level"), levels))
        }
    }
}

/// The choice of game, with the chosen one's picture and the way into its lessons.
fn game(chosen: GameChoices, learn: Option<Widget>) -> Widget {
    let ruleset = chosen.rules.ruleset();
    let words = el("div").child(paragraph(say_of!("blurb", ruleset))).child(line("p.place", say_of!("place", ruleset)));
    let card = el("div.game-card").child(el("div").child(picture(ruleset)).maybe(learn)).child(words);
    let is_other = !Path::GAMES.contains(&ruleset);
    let main = Path::GAMES.map(|it| option(rulebook::name(it), it == ruleset, switch_to(it, chosen)));
    let more = option(say!("new.more-games"), is_other, more_games(chosen));
    el("div.chosen-game")
        .child(choices("fieldset.chips", say!("new.rules"), main.into_iter().chain([more])))
        .maybe(is_other.then(|| game_chooser(ruleset, |ruleset| switch_to(ruleset, chosen))))
        .child(card)
}

/// The same choices, with one of the other games.
pub fn more_games(chosen: GameChoices) -> Dialog {
    let mut games = [chosen.rules.ruleset()].into_iter().chain(rulebook::rulesets());
    switch_to(games.find(|rules| !Path::GAMES.contains(rules)).unwrap_or_default(), chosen)
}

/// The house rules that have a meaning in the other game go with the player.
fn switch_to(ruleset: Ruleset, chosen: GameChoices) -> Dialog {
    let is_quick = chosen.rules == chosen.rules.full().quick();
    let kept = if is_quick { chosen.rules.full() } else { chosen.rules };
    let rules = kept.house_rules().fold(Variant::plain(ruleset), |rules, rule| rules.with(rule).unwrap_or(rules));
    Dialog::NewGame(GameChoices { rules: if chosen.rules.goal().is_some() { rules.quick() } else { rules }, ..chosen })
}

/// The board at the moment that most sets a game apart.
fn picture(ruleset: Ruleset) -> Widget {
    let (options, full) = (ruleset.options(), *Position::start(ruleset).board());
    let still = |board, marked: &[Hole]| miniature(&board, Side::South, None, marked);
    let topic = match (options.taking, options.relay) {
        _ if options.opening == Opening::Gambit => Topic::Gambit,
        (Taking::Claims(claiming), _) if claiming.guards_first_hole => {
            return still(full, &Side::BOTH.map(Side::first_hole));
        }
        (Taking::Claims(claiming), _) if claiming.spares_last_hole => {
            return still(full.with_territory(Side::North, 3), &[]);
        }
        (Taking::Claims(claiming), _) if claiming.anywhere => Topic::Take,
        (Taking::Claims(_), _) => Topic::Claim,
        (Taking::Column { .. }, Relay::Anywhere | Relay::OwnCircuit) => Topic::Relay,
        _ => Topic::Capture,
    };
    let lesson = Lesson { rules: ruleset.into(), topic, side: Side::South };
    let position = *lesson.start().position();
    let played = lesson.hole(0).and_then(|hole| MoveSummary::of(&position, hole));
    miniature(position.board(), Side::South, played.as_ref(), &[])
}

fn house_rules(chosen: GameChoices) -> Widget {
    let (rules, listed) = (chosen.rules, chosen.lists_house_rules);
    let toggled = Dialog::NewGame(GameChoices { lists_house_rules: !listed, ..chosen });
    let toggle = button_as("button.disclosure", say!("house.title"), toggled);
    let group = el("div.house").child(toggle.attr("aria-expanded", if listed { "true" } else { "false" }));
    if !listed {
        return group;
    }
    let switches = HouseRule::SWITCHES.iter().filter(|rule| rule.is_for(rules.ruleset())).map(|&rule| {
        let changed = rules.with(rule).unwrap_or(rules.without(rule));
        switch(rulebook::house_rule(rule), rules.has(rule), Dialog::NewGame(GameChoices { rules: changed, ..chosen }))
    });
    let most = rules.most_goal();
    let goals = (1..=most)
        .filter(|&goal| [most / 3, most / 2, most * 3 / 4, most].contains(&goal) || rules.goal() == Some(goal));
    let goals = goals.filter_map(|goal| Some((goal, rules.full().with(HouseRule::FirstTo(goal)).ok()?)));
    let goals = goals.map(|(goal, changed)| length(say!("house.goal", goal), changed, chosen));
    group.children(switches).child(choices("fieldset.chips", say!("house.goals"), goals))
}

fn lengths(chosen: GameChoices) -> Widget {
    let quick = chosen.rules.quick();
    let label = say!("house.quick", goal = quick.goal().unwrap_or_default());
    let both = [length(label, quick, chosen), length(say!("house.whole"), quick.full(), chosen)];
    choices("fieldset.chips", say!("house.length"), both)
}

fn length(label: Text, rules: Variant, chosen: GameChoices) -> Widget {
    option(label, rules == chosen.rules, Dialog::NewGame(GameChoices { rules, ..chosen }))
}
