//! What a search is asked, and what it answers.

use serde::{Deserialize, Serialize};

use super::Level;
use super::endings::Endings;
use crate::rules::{Hole, Position, Side};

/// A question for the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub position: Position,
    pub goal: TaskKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TaskKind {
    /// Choose a move by this level's own search. `seed` decides its chance choices. The strongest goes on until it is
    /// stopped, and is for the command line and the benchmarks: in the game, level 5 asks the judge.
    Play { level: Level, seed: u32 },
    /// Value every legal move.
    Judge(Ask),
    /// Write a proof that this side wins, and check it.
    Prove(Side),
}

/// How far the judge is to go. Wherever it stops, every move has a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ask {
    pub effort: Effort,
    /// A move to prove before the others, which need no proof if it wins.
    pub first: Option<Hole>,
    /// Whether to go on to the other moves once one is proved to win.
    pub every: bool,
    /// Whether the mover is known to win, so that a winning move is worth any search.
    pub is_won: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Effort {
    /// The beginning of the full effort, for going through a whole round.
    Glance,
    #[default]
    Full,
}

impl Ask {
    /// Every move, with the full effort.
    pub const EVERY_MOVE: Ask = Ask { effort: Effort::Full, first: None, every: true, is_won: false };

    pub fn glance_at(first: Option<Hole>) -> Ask {
        Ask { effort: Effort::Glance, first, ..Ask::default() }
    }

    /// Whether these outcomes of the moves leave nothing to prove.
    pub(super) fn is_met_by(self, mut outcomes: impl Iterator<Item = (Hole, Option<Outcome>)> + Clone) -> bool {
        let has_win = outcomes.clone().any(|(_, outcome)| outcome == Some(Outcome::Win));
        outcomes.all(|(hole, outcome)| outcome.is_some() || (has_win && !self.every && self.first != Some(hole)))
    }
}

/// The endings are solved this many captures ahead, so that the search can steer for a good one.
const CAPTURES_AHEAD: u8 = 1;

impl Task {
    /// Whether the judge is perfect there, by the solved endings.
    pub fn is_in_ending(position: &Position) -> bool {
        Endings::is_within(position, 0)
    }

    pub(super) fn uses_endings(&self) -> bool {
        self.is_full_strength() && Endings::is_within(&self.position, CAPTURES_AHEAD)
    }

    /// Such a task draws on the book, the cost network and the solved endings.
    pub fn is_full_strength(&self) -> bool {
        !matches!(self.goal, TaskKind::Play { level, .. } if level < Level::STRONGEST)
    }
}

/// The mover's expected lead in counters at the round's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Value {
    pub tenths: i16,
    /// Whether best play on both sides is proved to give this.
    pub exact: bool,
    /// Whether the mover wins the round, if a win or a loss is proved. The lead may still be an estimate.
    pub wins: Option<bool>,
}

/// What best play gives the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss,
    Draw,
    Win,
}

impl Value {
    /// The tenths of a game that is won by a goal, which is more than any lead.
    pub const WIN: i16 = 1000;

    /// If it is proved.
    pub fn outcome(self) -> Option<Outcome> {
        match self.wins {
            Some(wins) => Some(if wins { Outcome::Win } else { Outcome::Loss }),
            None => self.exact.then_some(Outcome::Draw),
        }
    }

    /// Orders moves from the worst. A proved win beats a move that only seems better.
    pub fn rank(self) -> (u8, i16) {
        (self.wins.map_or(1, |wins| 2 * u8::from(wins)), self.tenths)
    }

    /// The same estimate of a move from `position`, brought into line with what is proved.
    pub(super) fn with(self, outcome: Option<Outcome>, position: &Position) -> Value {
        let Some(outcome) = outcome.filter(|_| !self.exact) else { return self };
        let (sign, wins) = (outcome as i16 - 1, (outcome != Outcome::Draw).then_some(outcome == Outcome::Win));
        match position.variant().goal().is_some() || outcome == Outcome::Draw {
            true => Value { tenths: sign * Value::WIN, exact: true, wins },
            false => Value { tenths: sign * (sign * self.tenths).max(10), exact: false, wins },
        }
    }
}

/// The same for the other side.
impl std::ops::Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        Value { tenths: -self.tenths, wins: self.wins.map(|wins| !wins), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub best: Hole,
    /// The position's, which is proved only if no other move could better it.
    pub value: Value,
    /// From the judge: every legal move, the best first.
    pub lines: Vec<Line>,
    /// In a solved ending in which neither player can force another capture, best play to the round's end.
    pub play_out: Option<Vec<Hole>>,
    /// For [`TaskKind::Prove`].
    pub proof: Option<Proving>,
    pub depth: u8,
    /// The moves played out.
    pub nodes: u64,
}

/// A move, and the play that the search expects after it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub first: Hole,
    pub value: Value,
    /// From `first` on. If the value is proved, the winner plays only moves that are.
    pub moves: Vec<Hole>,
}

impl Line {
    /// This line, unless the `other` for the same move has proved more.
    pub(super) fn with(&self, other: &Line, position: &Position) -> Line {
        let certainty = |line: &Line| (line.value.exact, line.value.outcome().is_some());
        match certainty(other) > certainty(self) {
            true if other.value.exact => other.clone(),
            true => Line { value: self.value.with(other.value.outcome(), position), ..other.clone() },
            false => self.clone(),
        }
    }
}

/// How far a proof has got. The numbers are its decisions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proving {
    Writing(usize),
    Checking(usize),
    Checked(usize, Vec<u8>),
    /// It needs more time or memory than a browser can be asked for.
    TooLarge,
    /// The checker has found a fault in it.
    Refuted(String),
}

impl Report {
    /// Sorts the lines, and keeps the order of equals. None if there are none. `is_drawn` is whether best play is proved
    /// to draw, so that no move can do better, however it seems.
    pub(super) fn of(mut lines: Vec<Line>, is_drawn: bool, depth: u8, nodes: u64) -> Option<Report> {
        for line in lines.iter_mut().filter(|_| is_drawn) {
            line.value.tenths = line.value.tenths.min(0);
        }
        lines.sort_by_key(|line| std::cmp::Reverse((line.value.rank(), is_drawn && line.value.exact)));
        let &Line { first: best, value, .. } = lines.first()?;
        let is_no_better = |line: &Line| line.value.exact || line.value.wins == Some(false) && value.tenths >= 0;
        let exact = value.exact && (is_drawn || value.tenths == Value::WIN || lines.iter().all(is_no_better));
        Some(Report { best, value: Value { exact, ..value }, lines, play_out: None, proof: None, depth, nodes })
    }

    /// A draw that it has proved still holds.
    pub(super) fn with_lines(&self, lines: Vec<Line>, is_drawn: bool) -> Report {
        let report = Report::of(lines, is_drawn || self.value.outcome() == Some(Outcome::Draw), self.depth, self.nodes);
        report.map_or_else(|| self.clone(), |report| Report { play_out: self.play_out.clone(), ..report })
    }

    /// The best move. Where that is only an estimate, chance picks among those that seem about as good.
    pub fn varied_move(&self, position: &Position, seed: u32) -> Hole {
        let (mut rng, noise) = (fastrand::Rng::with_seed(seed.into()), Level::STRONGEST.limits(position, seed).noise);
        let open = self.lines.iter().take_while(|line| line.value.outcome().is_none());
        open.max_by_key(|line| line.value.tenths + rng.i16(0..=noise.into())).map_or(self.best, |line| line.first)
    }

    pub fn line_from(&self, hole: Hole) -> Option<&Line> {
        self.lines.iter().find(|line| line.first == hole)
    }
}
