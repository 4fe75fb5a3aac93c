//! What the game asks of the search, and why.

use crate::rules::Position;
use crate::search::{Task, TaskKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub purpose: Purpose,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    ComputersMove,
    WeighOffer,
    Hint,
    Review,
    Analysis,
    /// To learn whether either player can still force a capture.
    Ending,
}

impl Request {
    pub(super) fn to_analyse(purpose: Purpose, position: Position, nodes: u32) -> Request {
        Request { purpose, task: Task { position, goal: TaskKind::Analyse { nodes } } }
    }
}
