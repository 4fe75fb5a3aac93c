//! What the search thinks of a move that was played.

use super::reason::{LEAST_LOSS, loss};
use crate::game::{Prospect, Reason};
use crate::rules::{Hole, Position, Side};
use crate::search::{Line, Report};

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    position: Position,
    pub best: Line,
    pub played: Line,
    /// The moves that would have been no mistake.
    pub sound: Vec<Hole>,
    /// For a mistake, unless its cost shows only beyond the next few turns.
    pub reason: Option<Reason>,
}

impl Verdict {
    pub(in crate::game) fn new(position: Position, played: Hole, report: &Report) -> Option<Verdict> {
        let (best, played) = (report.line_from(report.best)?.clone(), report.line_from(played)?.clone());
        let is_sound = |line: &&Line| loss(&position, &best, line) < LEAST_LOSS;
        let sound = report.lines.iter().filter(is_sound).map(|line| line.first).collect();
        let reason = Reason::between(&position, &best, &played).filter(|_| !is_sound(&&played));
        Some(Verdict { position, best, played, sound, reason })
    }

    pub fn mover(&self) -> Side {
        self.position.mover()
    }

    pub fn has_goal(&self) -> bool {
        self.position.variant().goal().is_some()
    }

    /// Of [`Prospect::worth`].
    pub fn loss(&self) -> i16 {
        loss(&self.position, &self.best, &self.played)
    }

    pub fn is_mistake(&self) -> bool {
        !self.sound.contains(&self.played.first)
    }

    /// With a goal, a move can give up counters and be no mistake.
    pub fn is_among_best(&self) -> bool {
        self.best.value.tenths - self.played.value.tenths < LEAST_LOSS
    }

    /// What the position was worth to `side`, before the move and after it.
    pub fn worth_to(&self, side: Side) -> [i16; 2] {
        let sign = if side == self.mover() { 1 } else { -1 };
        [&self.best, &self.played].map(|line| sign * Prospect::worth(line.value, &self.position))
    }

    /// The mover's, before the move and after it. None if the holdings had decided the round already.
    pub fn prospects(&self) -> Option<[Prospect; 2]> {
        (!self.position.decisive().is_over()).then(|| [&self.best, &self.played].map(|line| Prospect::of(line.value)))
    }
}
