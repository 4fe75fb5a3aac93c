//! The rules of each game, with diagrams from the board's own renderer.

use super::known;
use crate::app::{Action, Configuration, Dialog, Library};
use crate::board::{Layout, Point, Scene};
use crate::game::{Lesson, MoveSummary, Session, Topic};
use crate::page::controls::{body, button, chooser_for, heading, learn, paragraph, row, scroller};
use crate::page::widget::{Widget, el, line};
use crate::rules::{Position, Side, Variant};
use crate::words::{rulebook, say, say_of};

const FLAT: Point = Point::new(640.0, 280.0);
const UPRIGHT: Point = Point::new(290.0, 380.0);

pub fn rules(rules: Variant, upright: bool, session: &Session, config: &Configuration, library: &Library) -> Widget {
    let mut page = body().maybe(chooser_for(session.game(), config, rules, Dialog::Rules));
    // What a ruleset's own line says may not hold under house rules, so those are listed in its place.
    let in_brief = rulebook::house_rules(rules).unwrap_or_else(|| say_of!("blurb", rules.ruleset()));
    page = page.child(line("p.lead", rulebook::aim(rules).then(in_brief)));
    for (title, text, lesson) in rulebook::sections(rules) {
        page = page.children([heading(title), paragraph(text)]).maybe(lesson.and_then(|it| diagram(it, upright)));
    }
    let side = session.live().seats().side;
    // Elsewhere, the path leads to these.
    let strategy = Lesson::all(rules, side).find(|lesson| lesson.is_strategy() && !config.has_home());
    let strategy = strategy.map(|lesson| button(say!("lesson.strategy"), Action::begin(lesson)));
    let print = config.may_leave_page().then(|| button(say!("menu.print"), Dialog::Printable(rules)));
    let sockets = if rules.goal().is_some() { say!("rules.marks.goal") } else { say!("rules.marks.round") };
    let claim_marks = rules.options().claiming().map(|_| say!("rules.marks.claims"));
    page.children([
        row()
            .maybe(learn(library, rules, side, button))
            .maybe(strategy)
            .maybe(print)
            .child(button(say!("menu.history"), Dialog::History))
            .child(known::open(rules, config)),
        line("h3.spanning", say!("differences.title")),
        differences(rules),
        heading(say!("rules.marks.title")),
        paragraph(say!("rules.marks").then(sockets).and(claim_marks)),
        heading(say!("rules.keys.title")),
        paragraph(say!("board.keys")),
        paragraph(say!("rules.keys")),
    ])
}

/// A lesson's set piece with its move traced, or the full board.
fn diagram(lesson: Lesson, upright: bool) -> Option<Widget> {
    let layout = Layout::new(if upright { UPRIGHT } else { FLAT }, Side::South).for_game(lesson.rules);
    let (position, hole) = (*lesson.start().position(), lesson.hole(0)?);
    // A set piece's stores only make up the total, and may be past the goal.
    let board = *if lesson.topic == Topic::Holes { Position::start_of(lesson.rules) } else { position }.board();
    let mut scene = Scene { hides_scores: true, ..Scene::still(&board.with_stores([0; 2]), &layout) };
    if lesson.topic != Topic::Holes {
        scene.trace_move(&MoveSummary::of(&position, hole)?);
    }
    let described = match lesson.topic {
        Topic::Holes => say!("diagram.holes"),
        Topic::Route => say!("diagram.route"),
        Topic::Relay => say!("diagram.relay"),
        Topic::Capture => say!("diagram.capture"),
        Topic::Claim => say!("diagram.claim"),
        Topic::Take => say!("diagram.take"),
        Topic::Gambit => say!("diagram.gambit"),
        _ => return None,
    };
    let canvas = Widget { picture: Some(Box::new((layout, scene))), ..el("canvas").attr("aria-hidden", "true") };
    Some(el("figure.diagram").flag("data-upright", upright).child(canvas).child(line("figcaption.note", described)))
}

/// The row of the game that is shown has its house rules.
fn differences(shown: Variant) -> Widget {
    let points = rulebook::differences(&shown.options()).map(|(point, _)| line("th", point).attr("scope", "col"));
    let games = rulebook::rulesets().map(|rules| {
        let variant = if rules == shown.ruleset() { shown } else { rules.into() };
        let cells = rulebook::differences(&variant.options()).map(|(_, cell)| line("td", cell));
        let note = (variant != rules.into()).then(|| line("small", say!("differences.as-played")));
        let name = el("th").attr("scope", "row").child(line("div", rulebook::name(rules))).maybe(note);
        el("tr").child(name).children(cells)
    });
    let table = el("table")
        .child(el("thead").child(el("tr").child(el("td")).children(points)))
        .child(el("tbody").children(games));
    scroller(say!("differences.title"), table)
}
