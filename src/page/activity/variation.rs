//! The words and controls for trying moves beside the game, in a review or an analysis.

use super::view::{View, undo_redo_and_hint};
use crate::app::App;
use crate::game::{Command, Variation};
use crate::page::controls::{Caption, button, icon};
use crate::page::widget::{Widget, el, line};
use crate::rules::{Phase, Step};
use crate::words::{Text, narration, say};

/// The end of a long variation is what is on the board.
const MOVES_NAMED: usize = 8;

impl View for Variation {
    fn title(&self, _: &App) -> Option<Text> {
        Some(say("menu.analyse"))
    }

    fn caption(&self, app: &App) -> Caption {
        let (steps, state) = (app.session().active().steps(), app.session().state());
        let mut moves = if steps.len() > MOVES_NAMED { "…".to_owned() } else { String::new() };
        for step in &steps[steps.len().saturating_sub(MOVES_NAMED)..] {
            moves.extend(if let Step::Move(hole) = step { [" ", hole.name()] } else { [""; 2] });
        }
        let outlook =
            if state.phase() == Phase::Play { depth(app) } else { narration::turn_or_result(app.seats(), state) };
        Caption { headline: say("study.variation").with("moves", moves.trim_start()), detail: Some(outlook) }
    }

    fn controls(&self, app: &App) -> Widget {
        el("div.row.study")
            .child(best_line(app))
            .child(button("button.primary", "puzzle.leave", Command::Leave).flag("data-first", true))
    }

    fn tools(&self, app: &App) -> Vec<Widget> {
        undo_redo_and_hint(app)
    }
}

pub fn depth(app: &App) -> Text {
    app.session().coach().analysis().map_or(say("analysis.waiting"), |report| say("analysis.depth").count(report.depth))
}

/// Lists the line, and plays it out.
pub fn best_line(app: &App) -> Widget {
    let moves = app.session().best_line();
    el("button.line")
        .flag("aria-disabled", moves.is_empty())
        .on(Command::PlayBestLine)
        .child(icon("resume"))
        .child(line("span", say("study.line")))
        .child(line("b", narration::names(moves).replace(',', "").into()))
}
