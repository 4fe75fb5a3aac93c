//! The computer player and the analyst: one search, which can be paused between any two moves.

mod level;
mod task;

pub use level::Level;
pub use task::{Goal, Report, Task, Value};

use crate::rules::{Position, Side};

/// Works on one [`Task`] at a time.
#[derive(Default)]
pub struct Search {
    task: Option<Task>,
    report: Option<Report>,
}

impl Search {
    pub fn new() -> Search {
        Search::default()
    }

    /// Drops the task in hand for this one.
    pub fn start(&mut self, task: Task) {
        *self = Search { task: Some(task), report: None };
    }

    /// Plays out about `nodes` more moves, and tells whether the task is finished.
    pub fn advance(&mut self, _nodes: u32) -> bool {
        let Some(Task { position, goal }) = self.task.take() else { return true };
        let depth = if let Goal::Play { level, .. } = goal { level.number() } else { 5 };
        let mut nodes = 0;
        let mut value = |next| Value { tenths: worth(&next, position.mover(), depth - 1, &mut nodes), exact: false };
        let values: Vec<_> = position.legal_moves().map(|hole| (hole, value(position.after(hole, &mut ())))).collect();
        let best = values.iter().copied().max_by_key(|(_, value)| value.tenths);
        self.report = best.map(|(best, value)| Report { best, value, values, depth, nodes });
        true
    }

    /// The best answer so far; none in a settled round, or before the first `advance`.
    pub fn report(&self) -> Option<Report> {
        self.report.clone()
    }
}

fn worth(position: &Position, side: Side, depth: u8, nodes: &mut u64) -> i16 {
    *nodes += 1;
    let lead = 10 * (i16::from(position.board().store(side)) - i16::from(position.board().store(!side)));
    let moves = position.legal_moves().filter(|_| depth > 0);
    let values = moves.map(|hole| worth(&position.after(hole, &mut ()), side, depth - 1, nodes));
    if position.mover() == side { values.max() } else { values.min() }.unwrap_or(lead)
}
