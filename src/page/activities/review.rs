//! The words and controls of a review, and of the moves that are tried from a review or an analysis.

use super::view::{View, undo_redo_and_hint};
use crate::app::{Action, Dialog};
use crate::board::Playback;
use crate::game::{Activity, Command, LiveGame, Review, Session, Variation};
use crate::page::caption::Caption;
use crate::page::controls::{button, icon, leave, primary, tool};
use crate::page::dialogs::review::{move_name, move_name_and_idea};
use crate::page::widget::{Widget, el, line};
use crate::rules::{Hole, Phase, Step};
use crate::words::{Text, advice, narration, say};

/// The end of a long variation is what is on the board.
const MOVES_NAMED: usize = 8;

pub fn review(review: &Review, session: &Session) -> View {
    let step = |label, forwards, last| tool(label, Command::StepReview { forwards }).enabled(review.at() != last);
    let why = review.reason().map(|reason| {
        let show = Action::begin(Variation { reason: Some(reason.clone()) });
        line_button(session.live(), say!("study.why"), &reason.line, show)
    });
    let controls = el("div.row.study")
        .child(step(say!("tool.earlier"), false, review.moves().start).flag("data-first", true))
        .child(step(say!("tool.later"), true, review.moves().end))
        .child(why.unwrap_or_else(|| best_line(session)))
        .child(button(say!("review.summary"), Dialog::Review));
    View::new(say!("menu.study"), vec![leave(say!("review.close"))], verdict(review, session.live()), controls)
}

fn verdict(review: &Review, live: &LiveGame) -> Caption {
    if review.is_seeking_worst() {
        return Caption::new(move_name(review, live.game(), review.at()), say!("review.seeking"));
    }
    let played = review.marks(live.game()).traced;
    let ran_out = played.as_ref().and_then(|played| narration::ran_out(live.seats(), played));
    let detail = match (played, review.verdict(review.at())) {
        (None, _) if live.coach().is_analysing() => depth(live),
        (None, _) => narration::turn_or_result(live.seats(), live.state()).and(how_it_ended(live)),
        (_, Some(verdict)) if verdict.is_mistake() => advice::mistake(verdict),
        (_, Some(verdict)) => ran_out.unwrap_or_else(|| advice::no_mistake(live.seats(), verdict)),
        (Some(played), None) => ran_out.unwrap_or_else(|| narration::preview(&played)),
    };
    Caption::new(move_name_and_idea(review, live.game(), review.at()), detail)
}

pub fn variation(variation: &Variation, session: &Session, playback: &Playback) -> View {
    let back = if session.is_looking_back() { say!("review.back") } else { say!("puzzle.leave") };
    let controls =
        el("div.row.study").child(best_line(session)).child(primary(back, Command::Leave).flag("data-first", true));
    View::new(say!("menu.analyse"), undo_redo_and_hint(session, playback), outlook(variation, session.live()), controls)
}

fn outlook(variation: &Variation, live: &LiveGame) -> Caption {
    let hole_of = |step: &Step| if let Step::Move(hole) = *step { Some(hole) } else { None };
    let holes: Vec<Hole> = live.game().steps().iter().filter_map(hole_of).collect();
    if let Some(reason) = variation.reason.as_ref().filter(|reason| reason.line == holes) {
        let last_turn = || narration::last_turn(live.seats(), &live.recent_steps().last_turn());
        return Caption::new(advice::mistaken_idea(reason.idea), how_it_ended(live).or_else(last_turn));
    }
    let first = holes.len().saturating_sub(MOVES_NAMED);
    let moves = [if first > 0 { "… " } else { "" }, &narration::names(&holes[first..]).replace(',', "")].concat();
    let outlook = match live.state().phase() {
        Phase::Play => depth(live),
        _ => narration::turn_or_result(live.seats(), live.state()).and(how_it_ended(live)),
    };
    Caption::new(say!("study.variation", moves), outlook)
}

pub fn depth(live: &LiveGame) -> Text {
    match live.coach().analysis().map(|report| report.depth) {
        None => say!("analysis.waiting"),
        Some(n) if live.game().header().rules.goal().is_some() => say!("analysis.goal", n),
        Some(n) => say!("analysis.depth", n),
    }
}

/// If the last move left a player with nothing to sow.
fn how_it_ended(live: &LiveGame) -> Option<Text> {
    narration::ran_out(live.seats(), live.recent_steps().last_move()?)
}

pub fn best_line(session: &Session) -> Widget {
    line_button(session.live(), say!("study.line"), &session.best_line(), Command::PlayBestLine.into())
}

/// Lists some moves from the position on the board, and plays them out.
fn line_button(live: &LiveGame, label: Text, moves: &[Hole], action: Action) -> Widget {
    let listed = line("b", narration::moves(live.state().position(), moves).into());
    el("button.line").enabled(!moves.is_empty()).on(action).children([icon("resume"), line("span", label), listed])
}
