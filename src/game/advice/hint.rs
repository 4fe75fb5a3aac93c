//! The best move, with a reason that a beginner can check on the board.

use super::reason::{LEAST_LOSS, loss};
use super::turns::Turns;
use crate::game::{BestTurn, Idea, Reason};
use crate::rules::{Hole, Position};
use crate::search::{Line, Report};

/// A smaller threat is seldom why a move is best.
const LEAST_THREAT: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub hole: Hole,
    /// Whether it is proved to win or to lose a round that the holdings have not yet decided.
    pub wins: Option<bool>,
    pub why: Why,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Why {
    OnlyMove,
    /// It is the next move of a puzzle's solution.
    Solves,
    /// What the move does, or what the most tempting mistake would.
    Because(Reason),
    /// As things stand, the opponent could take this many from these holes. After the move they can take only `left`.
    Parries {
        counters: u8,
        holes: Vec<Hole>,
        left: u8,
    },
    /// In a solved position, the most tempting mistake wins this many counters fewer.
    Outlasts {
        other: Hole,
        counters: u8,
    },
    /// Its worth shows only beyond the next few turns.
    LooksAhead,
    AsGoodAsAny,
}

impl Hint {
    pub(in crate::game) fn explain(position: &Position, report: &Report) -> Option<Hint> {
        let best = report.line_from(report.best)?;
        let mistakes = report.lines.iter().filter(|line| loss(position, best, line) >= LEAST_LOSS);
        let tempting = mistakes.min_by_key(|line| loss(position, best, line));
        let why = match (report.lines.len(), Reason::for_line(position, best)) {
            (1, _) => Why::OnlyMove,
            (_, Some(reason)) => Why::Because(reason),
            _ => parried_threat(position, best).unwrap_or_else(|| match tempting {
                Some(worse) => {
                    Reason::between(position, best, worse).map_or_else(|| far_off(position, best, worse), Why::Because)
                }
                None => Why::AsGoodAsAny,
            }),
        };
        Some(Hint { hole: best.first, wins: best.value.wins.filter(|_| !position.decisive().is_over()), why })
    }

    pub fn idea(&self) -> Option<Idea> {
        match &self.why {
            Why::Because(reason) => Some(reason.idea),
            Why::Parries { .. } => Some(Idea::Threat),
            _ => None,
        }
    }

    /// The mistake that its reason warns of.
    pub fn warns_of(&self) -> Option<Hole> {
        match &self.why {
            Why::Because(reason) if !reason.idea.is_missed() => reason.line.first().copied(),
            Why::Outlasts { other, .. } => Some(*other),
            _ => None,
        }
    }

    /// A single threatened hole is named, because the pointer may hide its mark.
    pub fn names_hole(&self) -> bool {
        self.warns_of().is_some() || self.threatened().len() == 1
    }

    pub fn threatened(&self) -> &[Hole] {
        match &self.why {
            Why::Because(Reason { threatened: holes, .. }) | Why::Parries { holes, .. } => holes,
            _ => &[],
        }
    }
}

fn far_off(position: &Position, best: &Line, worse: &Line) -> Why {
    match best.value.exact && worse.value.exact && position.variant().goal().is_none() {
        true => Why::Outlasts { other: worse.first, counters: (loss(position, best, worse) / 20) as u8 },
        false => Why::LooksAhead,
    }
}

/// If the move takes the sting out of what the opponent could do now, were it their turn.
fn parried_threat(position: &Position, best: &Line) -> Option<Why> {
    let (passed, after) = (position.passed()?, position.after(best.first, &mut ()));
    let (threat, left) = (BestTurn::of(&passed), BestTurn::of(&after));
    let is_parried = after.mover() == passed.mover() && left.is_proved() && 2 * left.gain <= threat.gain;
    let holes = Turns::of(&passed, &threat.line).nth(0).holes;
    (is_parried && threat.gain >= LEAST_THREAT).then_some(Why::Parries {
        counters: threat.gain,
        holes,
        left: left.gain,
    })
}
