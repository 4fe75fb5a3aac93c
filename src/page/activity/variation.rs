//! The words and controls for trying moves beside the game, in a review or an analysis.

use super::view::{View, undo_redo_and_hint};
use crate::app::App;
use crate::game::{Command, Variation};
use crate::page::controls::{Caption, button, icon};
use crate::page::widget::{Widget, el, line};
use crate::rules::{Hole, Phase, Step};
use crate::words::{Text, advice, narration, say};

/// The end of a long variation is what is on the board.
const MOVES_NAMED: usize = 8;

impl View for Variation {
    fn title(&self, _: &App) -> Option<Text> {
        Some(say("menu.analyse"))
    }

    fn caption(&self, app: &App) -> Caption {
        let (game, state) = (app.session().active(), app.session().state());
        let holes: Vec<Hole> = game
            .steps()
            .iter()
            .filter_map(|step| if let Step::Move(hole) = *step { Some(hole) } else { None })
            .collect();
        if let Some(reason) = self.reason.as_ref().filter(|reason| reason.line == holes) {
            let last_turn = || narration::last_turn(app.seats(), &app.session().recent_steps().last_turn());
            return Caption {
                headline: advice::mistaken_idea(reason.idea),
                detail: how_it_ended(app).or_else(last_turn),
            };
        }
        let first = holes.len().saturating_sub(MOVES_NAMED);
        let moves = [if first > 0 { "… " } else { "" }, &narration::names(&holes[first..]).replace(',', "")].concat();
        let outlook = match state.phase() {
            Phase::Play => depth(app),
            _ => narration::turn_or_result(app.seats(), state).and(how_it_ended(app)),
        };
        Caption { headline: say("study.variation").with("moves", moves), detail: Some(outlook) }
    }

    fn controls(&self, app: &App) -> Widget {
        let back = if app.session().review().is_some() { "review.back" } else { "puzzle.leave" };
        el("div.row.study")
            .child(best_line(app))
            .child(button("button.primary", back, Command::Leave).flag("data-first", true))
    }

    fn tools(&self, app: &App) -> Vec<Widget> {
        undo_redo_and_hint(app)
    }
}

pub fn depth(app: &App) -> Text {
    let key =
        if app.session().state().position().variant().goal().is_some() { "analysis.goal" } else { "analysis.depth" };
    app.session().coach().analysis().map_or(say("analysis.waiting"), |report| say(key).count(report.depth))
}

/// If the last move left a player with nothing to sow.
pub fn how_it_ended(app: &App) -> Option<Text> {
    narration::ran_out(app.seats(), app.session().recent_steps().last_move()?)
}

pub fn best_line(app: &App) -> Widget {
    line_button(app, "study.line", app.session().best_line(), Command::PlayBestLine)
}

/// Lists some moves from the position on the board, and plays them out.
pub fn line_button(app: &App, key: &str, moves: &[Hole], command: Command) -> Widget {
    el("button.line")
        .flag("aria-disabled", moves.is_empty())
        .on(command)
        .child(icon("resume"))
        .child(line("span", say(key)))
        .child(line("b", narration::moves(app.session().state().position(), moves).into()))
}
