//! Choosing the game, its house rules, the opponent and the side.

use crate::app::{App, Dialog, GameAction, GameChoices};
use crate::game::{Lesson, MoveSummary, Named, Opponent, Seats, Topic};
use crate::page::controls::{button, choices, name_field, option, switch};
use crate::page::miniature::miniature;
use crate::page::widget::{Widget, el, line};
use crate::rules::{Hole, HouseRule, Opening, Position, Relay, Ruleset, Side, Taking, Variant};
use crate::search::Level;
use crate::words::{Text, narration, rulebook, say, say_of};

pub fn open(app: &App) -> Dialog {
    Dialog::NewGame(like_this_one(app))
}

/// Another game like this one. From the first screen, that is the game of its main button.
pub fn like_this_one(app: &App) -> GameChoices {
    let game = app.session().game();
    let rules = game.state().position().variant();
    let is_usual = [rules.full(), rules.full().quick()].contains(&rules) && rules.full().house_rules().next().is_none();
    let rules = if !app.session().has_begun() && app.config().offers_both_lengths() { rules.quick() } else { rules };
    GameChoices { rules, seats: game.seats().for_next_game(), lists_house_rules: !is_usual }
}

pub fn form(app: &App, chosen: GameChoices) -> Vec<Widget> {
    let seat = |label, picked, seats| option(label, picked, Dialog::NewGame(GameChoices { seats, ..chosen }));
    let against = |opponent| {
        seat(narration::opponent(opponent), opponent == chosen.seats.opponent, Seats { opponent, ..chosen.seats })
    };
    let by_link = app.config().has_full_controls() && app.config().can_link() && !app.config().is_kiosk();
    let opponents = Level::ALL
        .map(Opponent::Computer)
        .into_iter()
        .chain([Opponent::Human])
        .chain(by_link.then_some(Opponent::Link));
    let sides = Side::BOTH
        .map(|side| seat(say_of("side", side.name()), side == chosen.seats.side, Seats { side, ..chosen.seats }));
    let full = app.config().has_full_controls();
    let about_rules = [
        full.then(|| choices("fieldset.cards", "new.rules", rulebook::rulesets().map(|rules| card(rules, chosen)))),
        (full || app.config().offers_both_lengths()).then(|| lengths(chosen)),
        full.then(|| house_rules(chosen)),
    ];
    let rest = [
        choices("fieldset.chips", "new.opponent", opponents.map(against)),
        choices("fieldset.chips", "new.side", sides),
    ];
    let mut form: Vec<_> = about_rules.into_iter().flatten().chain(rest).collect();
    // Beside the button, which stays in view and would cover it.
    form.push(el("div.row.last").maybe(chosen.seats.by_link().then(|| name_field(app))).child(button(
        "button.primary",
        "new.start",
        GameAction::New(chosen),
    )));
    form
}

fn card(ruleset: Ruleset, chosen: GameChoices) -> Widget {
    // The house rules that have a meaning in the other game go with the player.
    let is_quick = chosen.rules == chosen.rules.full().quick();
    let kept = if is_quick { chosen.rules.full() } else { chosen.rules };
    let rules = kept.house_rules().fold(Variant::plain(ruleset), |rules, rule| rules.with(rule).unwrap_or(rules));
    let rules = if chosen.rules.goal().is_some() { rules.quick() } else { rules };
    option(rulebook::name(ruleset), ruleset == chosen.rules.ruleset(), Dialog::NewGame(GameChoices { rules, ..chosen }))
        .child(picture(ruleset))
        .child(line("small.place", say_of("place", ruleset.name())))
        .child(line("small", say_of("blurb", ruleset.name())))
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
    miniature(
        position.board(),
        Side::South,
        lesson.hole().and_then(|hole| MoveSummary::of(&position, hole)).as_ref(),
        &[],
    )
}

fn house_rules(chosen: GameChoices) -> Widget {
    let (rules, listed) = (chosen.rules, chosen.lists_house_rules);
    let toggle = button(
        "button.disclosure",
        "house.title",
        Dialog::NewGame(GameChoices { lists_house_rules: !listed, ..chosen }),
    );
    let group = el("div.house").child(toggle.attr("aria-expanded", if listed { "true" } else { "false" }));
    if !listed {
        return group;
    }
    let switches = HouseRule::SWITCHES.iter().filter(|rule| rule.is_for(rules.ruleset())).map(|&rule| {
        let changed = rules.with(rule).unwrap_or(rules.without(rule));
        switch(
            &["house", rule.name()].join("."),
            rules.has(rule),
            Dialog::NewGame(GameChoices { rules: changed, ..chosen }),
        )
    });
    let most = rules.most_goal();
    let goals = (1..=most)
        .filter(|&goal| [most / 3, most / 2, most * 3 / 4, most].contains(&goal) || rules.goal() == Some(goal));
    let goals = goals.filter_map(|goal| Some((goal, rules.full().with(HouseRule::FirstTo(goal)).ok()?)));
    let goals = goals.map(|(goal, changed)| length(say("house.goal").with("goal", goal), changed, chosen));
    group.children(switches).child(choices("fieldset.chips", "house.goals", goals))
}

fn lengths(chosen: GameChoices) -> Widget {
    let quick = chosen.rules.quick();
    let label = say("house.quick").with("goal", quick.goal().unwrap_or_default());
    choices(
        "fieldset.chips",
        "house.length",
        [length(label, quick, chosen), length(say("house.whole"), quick.full(), chosen)],
    )
}

fn length(label: Text, rules: Variant, chosen: GameChoices) -> Widget {
    option(label, rules == chosen.rules, Dialog::NewGame(GameChoices { rules, ..chosen }))
}
