//! Trying moves beside the game, in a review or an analysis.

use super::controls::{Caption, button, icon};
use super::widget::{Widget, el, line};
use crate::app::{Action, App};
use crate::rules::{Phase, Step};
use crate::words::{Text, narration, say};

/// The end of a long variation is what is on the board.
const MOVES_NAMED: usize = 8;

pub fn caption(app: &App) -> Caption {
    let (steps, state) = (app.session().active().steps(), app.session().state());
    let mut moves = if steps.len() > MOVES_NAMED { "…".to_owned() } else { String::new() };
    for step in &steps[steps.len().saturating_sub(MOVES_NAMED)..] {
        moves.extend(if let Step::Move(hole) = step { [" ", hole.name()] } else { [""; 2] });
    }
    let outlook = if state.phase() == Phase::Play { depth(app) } else { narration::standing(app.seats(), state) };
    Caption { headline: say("study.variation").with("moves", moves.trim_start()), detail: Some(outlook) }
}

pub fn depth(app: &App) -> Text {
    app.session().coach().analysis().map_or(say("analysis.waiting"), |report| say("analysis.depth").count(report.depth))
}

pub fn controls(app: &App) -> Widget {
    el("div.row.study")
        .child(best_line(app))
        .child(button("button.primary", "puzzle.leave", Action::Leave).flag("data-first", true))
}

/// Lists the line, and plays it out.
pub fn best_line(app: &App) -> Widget {
    let moves = app.session().best_line();
    el("button.line")
        .flag("aria-disabled", moves.is_empty())
        .on(Action::PlayBestLine)
        .child(icon("resume"))
        .child(line("span", say("study.line")))
        .child(line("b", narration::names(moves).replace(',', "").into()))
}
