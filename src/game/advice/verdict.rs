//! What the judge thinks of a move that was played.

use super::reason::{LEAST_LOSS, loss};
use crate::game::{Prospect, Reason};
use crate::rules::{Hole, Position, Side};
use crate::search::{Knowledge, Line, Outcome};

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    position: Position,
    pub best: Line,
    pub played: Line,
    /// The moves that would have been no mistake.
    pub sound: Vec<Hole>,
    /// Whether the player had been told to play it.
    pub was_advised: bool,
}

/// Whether both are proved, and the best has the better result.
fn changes_result(best: &Line, other: &Line) -> bool {
    other.value.outcome().is_some() && other.value.outcome() < best.value.outcome()
}

/// Whether a proof, and not only an estimate, counts against the other line.
fn is_refuted(best: &Line, other: &Line) -> bool {
    let is_only_loss = other.value.outcome() == Some(Outcome::Loss) && best.value.outcome().is_none();
    changes_result(best, other) || is_only_loss || (best.value.exact && other.value.exact)
}

impl Verdict {
    pub(in crate::game) fn new(position: Position, played: Hole, knowledge: &Knowledge) -> Option<Verdict> {
        let report = knowledge.report(&position)?;
        let (best, played) = (report.line_from(report.best)?.clone(), report.line_from(played)?.clone());
        let is_mistake = |line: &Line| {
            let may_be_blamed = is_refuted(&best, line) || !knowledge.stands_by(&position, line.first);
            changes_result(&best, line) || (loss(&position, &best, line) >= LEAST_LOSS && may_be_blamed)
        };
        let sound = report.lines.iter().filter(|line| !is_mistake(line)).map(|line| line.first).collect();
        Some(Verdict { was_advised: knowledge.has_advised(&position, played.first), position, best, played, sound })
    }

    /// For a mistake, unless its cost shows only beyond the next few turns.
    pub fn reason(&self) -> Option<Reason> {
        self.is_mistake().then(|| Reason::between(&self.position, &self.best, &self.played))?
    }

    pub fn changes_result(&self) -> bool {
        changes_result(&self.best, &self.played)
    }

    /// Whether it is called a mistake by an estimate alone.
    pub fn is_suspicion(&self) -> bool {
        self.is_mistake() && !is_refuted(&self.best, &self.played)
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
