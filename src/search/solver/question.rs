//! The nodes and the edges of the solver's graph. It has no cycles, because the quiet count is part of a position.

use crate::rules::{PackedPosition, Place, Position, QUIET_LIMIT};
use crate::search::task::Outcome;

/// Can the mover force the round to end with a lead of `least_lead` or more?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// With the holdings, whether or not the game has a goal.
    pub position: PackedPosition,
    /// In a game with a goal, only [`WIN`](Self::WIN) or [`DRAW`](Self::DRAW).
    pub least_lead: i8,
}

impl Question {
    pub const WIN: i8 = 1;
    pub const DRAW: i8 = 0;

    pub fn new(position: &Position, least_lead: i8) -> Question {
        Question { position: PackedPosition::with_holdings(position), least_lead }
    }

    /// The lead of a player who ends a round with so many counters.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn lead_with(counters: u8, rules: crate::rules::Variant) -> i8 {
        (2 * i16::from(counters) - i16::from(rules.options().total())) as i8
    }

    /// How much of the lead the mover can spare. On one board, more is never worse.
    #[inline(always)]
    pub fn slack(&self) -> i32 {
        self.position.lead() - i32::from(self.least_lead)
    }
}

/// A move, and the question that it leads to.
#[derive(Clone, Copy)]
pub struct Branch {
    pub place: Place,
    pub question: Question,
    /// Whether the turn passes.
    pub is_opponents: bool,
    /// For the player who makes the move.
    pub cost: Cost,
    /// The moves that have been searched below it.
    pub work: u32,
    /// Once it is answered, the quiet counts before the move for which the answer holds.
    pub holds_for: QuietRange,
}

impl Branch {
    /// Takes in what is known of its question.
    #[inline(always)]
    pub fn learn(&mut self, Finding { cost, work, holds_for }: Finding) {
        (self.cost, self.work) = (cost.opposite_if(self.is_opponents), work);
        self.holds_for = if self.question.position.quiet == 0 { QuietRange::ALL } else { holds_for.a_move_earlier() };
    }
}

/// What is known of a question.
#[derive(Clone, Copy, Default)]
pub struct Finding {
    pub cost: Cost,
    /// The moves that have been searched for it.
    pub work: u32,
    /// Once it is answered, the quiet counts for which the same proof holds.
    pub holds_for: QuietRange,
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct QuietRange(pub u8, pub u8);

impl QuietRange {
    pub const ALL: QuietRange = QuietRange(0, QUIET_LIMIT - 1);

    pub fn only(quiet: u8) -> QuietRange {
        QuietRange(quiet, quiet)
    }

    #[inline(always)]
    pub fn contains(self, quiet: u8) -> bool {
        self.0 <= quiet && quiet <= self.1
    }

    #[inline(always)]
    pub fn and(self, other: QuietRange) -> QuietRange {
        QuietRange(self.0.max(other.0), self.1.min(other.1))
    }

    #[inline(always)]
    fn a_move_earlier(self) -> QuietRange {
        QuietRange(self.0.saturating_sub(1), self.1.saturating_sub(1))
    }
}

/// Proof numbers: the work still needed to answer a question with yes, and with no. It is zero for a proved answer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    pub yes: f32,
    pub no: f32,
}

impl Cost {
    pub const UNLIMITED: Cost = Cost { yes: f32::INFINITY, no: f32::INFINITY };
    /// The cap on an open question's costs, so that no sum of them reaches infinity.
    const MOST: f32 = 1e30;

    pub fn proved(answer: bool) -> Cost {
        Cost { yes: 0.0, no: f32::INFINITY }.opposite_if(!answer)
    }

    /// For a player who may choose among these: the cheapest yes, and the sum of the noes.
    #[inline(always)]
    pub fn of_choice(moves: impl Iterator<Item = Cost>) -> Cost {
        let all = moves.fold(Cost::proved(false), |all, it| Cost { yes: all.yes.min(it.yes), no: all.no + it.no });
        if all.yes == 0.0 { all } else { Cost { no: all.no.min(Cost::MOST), ..all } }
    }

    #[inline(always)]
    pub fn answer(self) -> Option<bool> {
        (self.yes == 0.0 || self.no == 0.0).then_some(self.yes == 0.0)
    }

    /// The other player's question has the other answer.
    #[inline(always)]
    pub fn opposite_if(self, is_opposite: bool) -> Cost {
        if is_opposite { Cost { yes: self.no, no: self.yes } } else { self }
    }
}

/// The costs of the two questions that settle an outcome: whether it is a win, and whether it is at least a draw.
pub struct OutcomeCosts(pub [Cost; 2]);

impl OutcomeCosts {
    pub const LEAST_LEADS: [i8; 2] = [Question::WIN, Question::DRAW];

    pub fn outcome(&self) -> Option<Outcome> {
        match self.0.map(Cost::answer) {
            [Some(true), _] => Some(Outcome::Win),
            [_, Some(false)] => Some(Outcome::Loss),
            [Some(false), Some(true)] => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// Its index and its cost. One question settles most outcomes, so the cheaper of a win and a loss is tried first.
    pub fn next_question(&self) -> (usize, f32) {
        let [wins, draws] = self.0;
        match (wins.answer(), draws.answer()) {
            (Some(_), _) => (1, draws.yes.min(draws.no)),
            (_, Some(_)) => (0, wins.yes.min(wins.no)),
            _ if wins.yes <= draws.no => (0, wins.yes),
            _ => (1, draws.no),
        }
    }
}
