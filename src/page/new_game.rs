//! Choosing the game, its house rules, the opponent and the side.

use super::controls::{button, choices, name_field, option, switch};
use super::miniature::miniature;
use super::widget::{Widget, el, line};
use crate::app::{Action, App, Dialog, Draft};
use crate::game::{Lesson, Named, Opponent, Seats, Summary, Topic};
use crate::rules::{Hole, HouseRule, Opening, Position, Relay, Ruleset, Side, Taking, Variant};
use crate::search::Level;
use crate::words::{Text, narration, rulebook, say, say_of};

pub fn open(app: &App) -> Action {
    change(draft(app))
}

/// Another game like this one. From the first screen, that is the game of its main button.
pub fn draft(app: &App) -> Draft {
    let game = app.session().game();
    let rules = game.state().position().variant();
    let is_usual = [rules.full(), rules.full().quick()].contains(&rules) && rules.full().house_rules().next().is_none();
    let rules = if !app.session().has_begun() && app.config().offers_both_lengths() { rules.quick() } else { rules };
    Draft { rules, seats: game.seats().for_next_game(), lists_house_rules: !is_usual }
}

fn change(draft: Draft) -> Action {
    Action::Open(Dialog::NewGame(draft))
}

pub fn form(app: &App, draft: Draft) -> Vec<Widget> {
    let seat = |label, picked, seats| option(label, picked, change(Draft { seats, ..draft }));
    let against = |opponent| {
        seat(narration::opponent(opponent), opponent == draft.seats.opponent, Seats { opponent, ..draft.seats })
    };
    let by_link = app.config().has_full_controls() && app.can_link() && !app.config().is_kiosk();
    let opponents = Level::ALL
        .map(Opponent::Computer)
        .into_iter()
        .chain([Opponent::Human])
        .chain(by_link.then_some(Opponent::Link));
    let sides = Side::BOTH
        .map(|side| seat(say_of("side", side.name()), side == draft.seats.side, Seats { side, ..draft.seats }));
    let full = app.config().has_full_controls();
    let chosen = [
        full.then(|| choices("fieldset.cards", "new.rules", rulebook::rulesets().map(|rules| card(rules, draft)))),
        (full || app.config().offers_both_lengths()).then(|| lengths(draft)),
        full.then(|| house_rules(draft)),
    ];
    let rest = [
        choices("fieldset.chips", "new.opponent", opponents.map(against)),
        choices("fieldset.chips", "new.side", sides),
    ];
    let mut form: Vec<_> = chosen.into_iter().flatten().chain(rest).collect();
    // Beside the button, which stays in view and would cover it.
    form.push(el("div.row.last").maybe(draft.seats.by_link().then(|| name_field(app))).child(button(
        "button.primary",
        "new.start",
        Action::NewGame(draft),
    )));
    form
}

fn card(ruleset: Ruleset, draft: Draft) -> Widget {
    // The house rules that have a meaning in the other game go with the player.
    let is_quick = draft.rules == draft.rules.full().quick();
    let kept = if is_quick { draft.rules.full() } else { draft.rules };
    let rules = kept.house_rules().fold(Variant::plain(ruleset), |rules, rule| rules.with(rule).unwrap_or(rules));
    let rules = if draft.rules.goal().is_some() { rules.quick() } else { rules };
    option(rulebook::name(ruleset), ruleset == draft.rules.ruleset(), change(Draft { rules, ..draft }))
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
    miniature(position.board(), Side::South, lesson.hole().and_then(|hole| Summary::of(&position, hole)).as_ref(), &[])
}

fn house_rules(draft: Draft) -> Widget {
    let (rules, listed) = (draft.rules, draft.lists_house_rules);
    let toggle = button("button.disclosure", "house.title", change(Draft { lists_house_rules: !listed, ..draft }));
    let group = el("div.house").child(toggle.attr("aria-expanded", if listed { "true" } else { "false" }));
    if !listed {
        return group;
    }
    let switches = HouseRule::SWITCHES.iter().filter(|rule| rule.is_for(rules.ruleset())).map(|&rule| {
        let changed = rules.with(rule).unwrap_or(rules.without(rule));
        switch(&["house", rule.name()].join("."), rules.has(rule), change(Draft { rules: changed, ..draft }))
    });
    let most = rules.most_goal();
    let goals = (1..=most)
        .filter(|&goal| [most / 3, most / 2, most * 3 / 4, most].contains(&goal) || rules.goal() == Some(goal));
    let goals = goals.filter_map(|goal| Some((goal, rules.full().with(HouseRule::FirstTo(goal)).ok()?)));
    let goals = goals.map(|(goal, changed)| length(say("house.goal").with("goal", goal), changed, draft));
    group.children(switches).child(choices("fieldset.chips", "house.goals", goals))
}

fn lengths(draft: Draft) -> Widget {
    let quick = draft.rules.quick();
    let label = say("house.quick").with("goal", quick.goal().unwrap_or_default());
    choices(
        "fieldset.chips",
        "house.length",
        [length(label, quick, draft), length(say("house.whole"), quick.full(), draft)],
    )
}

fn length(label: Text, rules: Variant, draft: Draft) -> Widget {
    option(label, rules == draft.rules, change(Draft { rules, ..draft }))
}
