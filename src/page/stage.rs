//! The board: its canvases, a real button over each hole, and the players' names.

use super::controls::placed_at;
use super::widget::{Widget, el, line};
use crate::app::{Action, App, ExerciseAction};
use crate::board::{Layout, Showing};
use crate::game::{Coaching, Edit, MoveSummary};
use crate::rules::{Capture, Hole, Phase, Side};
use crate::search::Value;
use crate::words::{Text, narration, say};

pub fn stage(app: &App) -> Widget {
    let layout = app.layout();
    let playable = app.playable_holes();
    let first_playable = app.advised_hole().or(playable.first().copied());
    let tab_stop = app.pointed().focused().or(first_playable).unwrap_or(layout.near.first_hole());
    let coaching = app.coaching().filter(|_| app.previewed().is_none());
    let holes = Hole::all().map(|hole| {
        let button =
            hole_button(app, &layout, hole, coaching).attr("tabindex", if hole == tab_stop { "0" } else { "-1" });
        button.flag("data-playable", playable.contains(&hole) && !app.is_showing())
    });
    let board = el("div.board")
        .attr("role", "group")
        .attr("aria-label", say("board.label"))
        .attr("aria-description", say("board.keys"))
        .attr("style", format!("--unit:{}px", layout.unit.round() as i32))
        .flag("data-editing", app.session().setup().is_some())
        .flag("data-upright", layout.upright)
        .child(el("canvas.wood").attr("aria-hidden", "true"))
        .child(el("canvas.pieces").attr("aria-hidden", "true"))
        .children(holes)
        .children(
            Side::BOTH.into_iter().filter(|_| !app.session().is_demonstrating()).map(|side| plaque(app, &layout, side)),
        );
    let countdown = app.session().tap_race().and_then(|race| race.countdown(app.clock().now));
    let countdown = countdown.map(|count| line("div.countdown", count.into()).attr("aria-hidden", "true"));
    el("div.stage").child(board).maybe(countdown).maybe(call_on_four(app))
}

fn hole_button(app: &App, layout: &Layout, hole: Hole, coaching: Option<Coaching>) -> Widget {
    let coach = app.session().coach();
    let mut label = narration::hole(app.seats(), app.session().board(), hole);
    let mut button = el("button.hole").attr("data-hole", hole.name()).attr("style", placed_at(layout.hole(hole)));
    let report = coach.analysis().filter(|_| !app.is_showing());
    if let Some((report, (_, value))) =
        report.and_then(|report| Some((report, report.values.iter().find(|(own, _)| *own == hole)?)))
    {
        let (shown, said) = match value.tenths {
            Value::WIN.. => (say("analysis.win"), say("analysis.wins")),
            tenths if tenths <= -Value::WIN => (say("analysis.loss"), say("analysis.loses")),
            tenths => {
                let (number, key) =
                    (narration::signed(tenths), if value.exact { "analysis.exact" } else { "analysis.value" });
                ([if value.exact { "= " } else { "" }, &number].concat().into(), say(key).with("value", number))
            }
        };
        label = label.then(said);
        let shown = tag("span.value", shown);
        button = button.child(shown.flag("data-best", value.tenths == report.value.tenths));
    }
    let outcome = coaching.and_then(|_| MoveSummary::of(app.session().state().position(), hole));
    if let Some(summary) = outcome.filter(|summary| summary.gain() > 0) {
        label = label.then(narration::preview(&summary));
        let gain = tag("span.gain", format!("+{}", summary.gain()).into());
        button = button.child(gain.flag("data-late", coaching == Some(Coaching::Waits)));
    }
    if app.advised_hole() == Some(hole) {
        label = label.then(say("board.marked"));
        button = button.flag("data-advised", true);
    }
    let edit = app.session().setup().map(|setup| ExerciseAction::Edit(Edit::Use(setup.tool, hole)).into());
    button.attr("aria-label", label).on(edit.unwrap_or(Action::Hole(hole)))
}

/// A number on a hole, which the style sheet draws. The hole's name says it in words.
fn tag(selector: &'static str, text: Text) -> Widget {
    el(selector).attr("data-text", text)
}

/// The side that is sowing, or has the move.
pub fn acting_side(app: &App) -> Option<Side> {
    if let Some(setup) = app.session().setup() {
        return Some(setup.mover);
    }
    let state = match app.playback().showing() {
        Some(Showing::Step(before) | Showing::Replay(before)) => before,
        Some(Showing::DrawnRace { .. } | Showing::TapRace) => return None,
        None => *app.session().state(),
    };
    (state.phase() == Phase::Play && !app.session().is_welcoming()).then(|| state.position().mover())
}

fn plaque(app: &App, layout: &Layout, side: Side) -> Widget {
    let turned = app.is_face_to_face() && side != layout.near;
    el("div.plaque")
        .attr("role", "img")
        .attr(
            "aria-label",
            narration::store(app.seats(), app.session().board(), side).then(say("store.finish").count(layout.finish)),
        )
        .attr("style", placed_at(layout.plaque_parts(side, turned)[0]))
        .flag("data-turn", acting_side(app) == Some(side))
        .flag("data-turned", turned)
        .child(line("span", narration::name(app.seats(), side)))
}

/// What Rab'e players call out on making four. It stays for the rest of the move, to be read.
fn call_on_four(app: &App) -> Option<Widget> {
    let made_four = if app.is_showing() {
        app.playback().has_made_four()
    } else {
        app.session()
            .recent_steps()
            .last_move()
            .is_some_and(|last| last.by == Some(Capture::Four) && !last.after.is_settled())
            && !app.session().is_reviewing()
    };
    let words = line("i", Text::from("lahemay walidateliy!")).attr("translate", "no");
    (made_four && !app.session().is_demonstrating())
        .then(|| el("p.cry").child(words).child(line("span", say("cry.meaning"))))
}
