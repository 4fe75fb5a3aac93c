//! The rules of each game, with diagrams from the board's own renderer.

use super::{known, new_game};
use crate::app::{Action, Configuration, Dialog, GameChoices, Library};
use crate::board::{Layout, Point, Scene};
use crate::game::{Lesson, MoveSummary, Session, Topic};
use crate::page::controls::{body, button, chooser_for, heading, learn, paragraph, row};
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
    let choices = GameChoices { rules, ..new_game::like_this_one(session, config) };
    let sockets = if rules.goal().is_some() { say!("rules.marks.goal") } else { say!("rules.marks.round") };
    let claim_marks = rules.options().claiming().map(|_| say!("rules.marks.claims"));
    page.children([
        row()
            .maybe(learn(library, rules, side, button))
            .maybe(strategy)
            .maybe(print)
            .child(button(say!("menu.history"), Dialog::History))
            .maybe(config.has_full_controls().then(|| button(say!("differences.title"), Dialog::Games(choices))))
            .child(known::open(rules, config)),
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
