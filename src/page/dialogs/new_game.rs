//! Choosing who plays, the game, and its house rules.

use super::games;
use crate::app::{Action, Configuration, Dialog, GameAction, GameChoices, Library, Path};
use crate::game::{Editor, Opponent, Seats, Session};
use crate::page::controls::{
    body, button, button_as, choices, emblem, icon, learn, name_field, option, primary, quiet, row, switch,
};
use crate::page::widget::{Widget, el};
use crate::rules::{HouseRule, Phase, Position, Side, Variant};
use crate::saves::Setting;
use crate::search::Level;
use crate::words::{Text, narration, rulebook, say, say_of};

/// Another game like this one. From the first screen, that is the game of its main button.
pub fn like_this_one(session: &Session, config: &Configuration) -> GameChoices {
    let game = session.game();
    let rules = game.state().position().variant();
    let is_usual = [rules.full(), rules.full().quick()].contains(&rules) && rules.full().house_rules().next().is_none();
    let rules = if !session.has_begun() && config.offers_both_lengths() { rules.quick() } else { rules };
    GameChoices {
        rules,
        seats: game.seats().for_next_game(),
        allows_advice: game.correspondence().allows_advice,
        lists_house_rules: !is_usual,
    }
}

pub fn form(chosen: GameChoices, session: &Session, config: &Configuration, library: &Library) -> Widget {
    let (live, full) = (session.live(), config.has_full_controls());
    let sit = |side: Side| Dialog::NewGame(GameChoices { seats: Seats { side, ..chosen.seats }, ..chosen });
    let sides = Side::BOTH.map(|side| option(say_of!("side", side), side == chosen.seats.side, sit(side)));
    let can_resign = !session.in_exercise() && session.has_begun() && !matches!(live.state().phase(), Phase::Over(_));
    // A board that has been set up can be analysed.
    let start = Position::start_of(live.game().header().rules);
    let shown = if live.game().allows_advice() { live.state().position() } else { &start };
    let position = session.puzzle().map_or(shown, |puzzle| &puzzle.position);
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
        Opponent::Link => {
            let toggled = Dialog::NewGame(GameChoices { allows_advice: !chosen.allows_advice, ..chosen });
            form.child(name_field(say!("link.name"), None, config.player_name())).child(switch(
                say!("link.advice"),
                chosen.allows_advice,
                toggled,
            ))
        }
        Opponent::Human => {
            let names = Side::BOTH.map(|side| config.name_at(side).to_owned());
            let field = |side: Side| {
                name_field(say_of!("new.name", side), Some(side), &names[side]).child(emblem(side == seats.side))
            };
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
    let listed = Path::GAMES.into_iter().chain(Some(ruleset).filter(|it| !Path::GAMES.contains(it)));
    let main = listed.map(|it| option(rulebook::name(it), it == ruleset, games::switch_to(it, chosen)));
    el("div.chosen-game")
        .child(choices("fieldset.chips", say!("new.rules"), main))
        .child(row().child(button(say!("new.more-games"), Dialog::Games(chosen))).maybe(learn))
        .child(games::card("div.game-card", ruleset))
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
