//! The words and controls around the board of "What is known".

use super::view::View;
use crate::app::{Action, Dialog};
use crate::game::{Command, Explorer, LiveGame, Session};
use crate::page::caption::Caption;
use crate::page::controls::{button, icon, leave, tool};
use crate::page::widget::{Widget, el, line};
use crate::rules::{Hole, Phase};
use crate::search::{Outcome, SolvedBoard};
use crate::words::{Text, advice, narration, say};

/// The end of a long line is what is on the board.
const MOVES_NAMED: usize = 6;

pub fn view(explorer: &Explorer, session: &Session) -> View {
    let live = session.live();
    let controls = el("div.row.study")
        .children(steps(live.cursor(), 0, live.game().record().steps().len()))
        .child(best_line(live))
        .child(button(say!("known.about"), Dialog::Known));
    let back = if session.is_looking_back() { say!("review.back") } else { say!("puzzle.leave") };
    let goal = live.game().header().rules.goal().map(|goal| Text::from("·").then(say!("house.goal", goal)));
    View::new(say!("menu.known").and(goal), vec![leave(back)], caption(explorer, session), controls)
}

fn caption(explorer: &Explorer, session: &Session) -> Caption {
    let (live, holes) = (session.live(), explorer.moves());
    if let Some(reason) = explorer.shown_reason() {
        let last_turn = || narration::last_turn(live.seats(), &live.recent_steps().last_turn());
        return Caption::new(advice::mistaken_idea(Some(reason.idea)), how_it_ended(live).or_else(last_turn));
    }
    let turn = narration::turn_or_result(live.seats(), live.state());
    let first = holes.len().saturating_sub(MOVES_NAMED);
    let moves = [if first > 0 { "… " } else { "" }, &narration::names(&holes[first..]).replace(',', "")].concat();
    let is_solved = SolvedBoard::at(live.state().position()).is_some();
    let so_far = if holes.is_empty() { is_solved.then(|| say!("known.opening")) } else { Some(moves.into()) };
    let headline = so_far.map_or(turn.clone(), |so_far| so_far.then("·".into()).then(turn));
    match live.state().phase() {
        Phase::Play => Caption::new(headline, outlook(session)),
        _ => Caption::new(headline, how_it_ended(live)),
    }
}

/// Who is proved to win, and what the values on the holes mean.
fn outlook(session: &Session) -> Text {
    let live = session.live();
    let Some(report) = live.values() else { return say!("analysis.waiting") };
    let is_all_proved = report.lines.iter().all(|line| line.value.outcome().is_some());
    let legend = match live.game().header().rules.goal() {
        Some(_) if is_all_proved => say!("known.legend.proved"),
        None if report.lines.iter().all(|line| line.value.exact) => say!("known.legend.exact"),
        _ if session.request().is_some() => say!("known.legend.working"),
        Some(_) => say!("analysis.goal", n = report.depth),
        None if report.value.outcome().is_some() => say!("known.legend.numbers"),
        None => say!("analysis.depth", n = report.depth),
    };
    match Explorer::winner(live) {
        Some(winner) => say!("review.proved", who = (live.seats(), winner)).then(legend),
        None if report.value.outcome() == Some(Outcome::Draw) => say!("known.drawn").then(legend),
        None => legend,
    }
}

/// Back and forwards, between the first and the last.
pub fn steps(at: usize, first: usize, last: usize) -> [Widget; 2] {
    let step = |label, forwards, end| tool(label, Command::StepReview { forwards }).enabled(at != end);
    [step(say!("tool.earlier"), false, first).flag("data-first", true), step(say!("tool.later"), true, last)]
}

/// If the last move left a player with nothing to sow.
pub fn how_it_ended(live: &LiveGame) -> Option<Text> {
    narration::ran_out(live.seats(), live.recent_steps().last_move()?)
}

pub fn best_line(live: &LiveGame) -> Widget {
    line_button(live, say!("study.line"), live.best_line(), Command::PlayBestLine.into())
}

/// Lists some moves from the position on the board, and plays them out.
pub fn line_button(live: &LiveGame, label: Text, moves: &[Hole], action: Action) -> Widget {
    let listed = line("b", narration::moves(live.state().position(), moves).into());
    el("button.line").enabled(!moves.is_empty()).on(action).children([icon("resume"), line("span", label), listed])
}
