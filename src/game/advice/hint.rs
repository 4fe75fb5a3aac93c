//! The best move, with a reason that a beginner can check on the board.

use super::reason::{LEAST_LOSS, loss, threat};
use crate::game::{BestTurn, Idea, Reason};
use crate::rules::{Hole, Position};
use crate::search::{Knowledge, Line, Outcome};

/// A smaller threat is seldom why a move is best.
const LEAST_THREAT: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub hole: Hole,
    /// What best play is proved to give, in a round that the holdings have not yet decided.
    pub outcome: Option<Outcome>,
    pub why: Why,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Why {
    OnlyMove,
    /// It is the next move of a puzzle's solution.
    Solves,
    /// It is where the move of a prediction ends.
    EndsHere,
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
    /// Every move is proved to lose.
    Resists,
    AsGoodAsAny,
}

impl Hint {
    /// It says what the move does if it can, and only otherwise what another would allow.
    pub(in crate::game) fn explain(position: &Position, knowledge: &Knowledge) -> Option<Hint> {
        let report = knowledge.report(position)?;
        let (best, others) = report.lines.split_first()?;
        let outcome = report.value.outcome().filter(|_| !position.decisive().is_over());
        let is_mistake =
            |line: &&Line| loss(position, best, line) >= LEAST_LOSS && !knowledge.stands_by(position, line.first);
        // Beside a proved win, another move may seem poor and win as well.
        let is_known = |line: &&Line| outcome != Some(Outcome::Win) || line.value.outcome().is_some();
        let warning =
            |worse| Reason::between(position, best, worse).map_or(far_off(position, best, worse), Why::Because);
        let why = (others.is_empty().then_some(Why::OnlyMove))
            .or_else(|| Reason::for_line(position, best).map(Why::Because))
            .or_else(|| parried_threat(position, best))
            .or_else(|| Reason::prepared_by(position, best).map(Why::Because))
            .or_else(|| others.iter().filter(is_known).find(is_mistake).map(warning))
            .unwrap_or(match outcome {
                Some(Outcome::Loss) if position.variant().goal().is_some() => Why::Resists,
                Some(Outcome::Win | Outcome::Draw) if others.iter().any(|line| line.value.outcome() != outcome) => {
                    Why::LooksAhead
                }
                _ => Why::AsGoodAsAny,
            });
        Some(Hint { hole: best.first, outcome, why })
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
    let (threat, after) = (threat(position)?, position.after(best.first, &mut ()));
    let left = BestTurn::of(&after);
    let is_parried = after.mover() != position.mover() && left.is_proved() && 2 * left.gain <= threat.gain;
    let why = Why::Parries { counters: threat.gain, holes: threat.holes, left: left.gain };
    (is_parried && threat.gain >= LEAST_THREAT).then_some(why)
}
