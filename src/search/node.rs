//! Positions and moves as the search values them.

use super::Network;
use super::endings::Endings;
use super::score::{COUNTER, Score, WIN, Window};
use crate::rules::{Options, PackedMove, PackedPosition, Place};

pub type Node = PackedPosition;

/// The rules being played, and the evaluation for them.
#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    pub options: Options,
    pub network: &'a Network,
    /// If they are solved, and this search may use them.
    pub endings: Option<&'a Endings>,
}

impl Evaluator<'_> {
    /// Plays out a move, and takes a first look at where it leads.
    #[inline(always)]
    pub fn play(&self, node: &Node, place: Place) -> Move {
        let PackedMove { to, gain, moves_again, ends_round } = node.play(&self.options, place);
        let exact = match self.endings {
            _ if ends_round => Some(self.final_value(&to)),
            Some(endings) => endings.value(&to).map(|counters| counters * COUNTER),
            None => None,
        };
        let outlook = if let Some(value) = exact { value } else { self.estimate(&to) };
        Move { to, gain: gain * COUNTER, outlook, place: place as u8, moves_again, is_exact: exact.is_some() }
    }

    /// The least and the most that any score of `node` can be.
    #[inline(always)]
    pub fn bounds(&self, node: &Node) -> Window {
        if self.options.goal.is_some() {
            return Window { alpha: -WIN - node.lead() * COUNTER, beta: WIN - node.lead() * COUNTER };
        }
        let stake = i32::from(node.loose()) * self.options.swing() * COUNTER;
        Window { alpha: -stake, beta: stake }
    }

    /// Always short of the [`bounds`](Self::bounds), which only a proof can promise.
    #[inline(always)]
    pub fn estimate(&self, node: &Node) -> i32 {
        let loose = node.loose();
        let to_rounds_end = self.network.evaluate(node.features(), loose);
        let Some(goal) = self.options.goal else { return to_rounds_end };
        // Only the part of the round that comes before the goal counts.
        let to_come = 2 * i32::from(goal - node.holdings[0].max(node.holdings[1]));
        to_rounds_end * to_come.min(loose.into()) / i32::from(loose).max(1)
    }

    /// With a goal, all that matters is who wins.
    #[inline(always)]
    fn final_value(&self, node: &Node) -> i32 {
        let surplus = node.surplus(&self.options);
        match self.options.goal {
            Some(_) => (node.lead() + surplus).signum() * WIN - node.lead() * COUNTER,
            None => surplus * COUNTER,
        }
    }
}

/// A move that has been played out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Move {
    pub to: Node,
    /// The value of what it gained.
    pub gain: i32,
    /// The value of `to` for the player who moves there, without any search.
    pub outlook: i32,
    pub place: u8,
    pub moves_again: bool,
    /// Whether it ends the round, or enters a solved ending.
    pub is_exact: bool,
}

impl Move {
    /// The move's score without any search.
    #[inline(always)]
    pub fn static_score(&self) -> Score {
        self.back_up(Score { value: self.outlook, at_least: self.is_exact, at_most: self.is_exact })
    }

    /// The move's score, given that of the position it leads to.
    #[inline(always)]
    pub fn back_up(&self, next: Score) -> Score {
        if self.moves_again {
            Score { value: self.gain + next.value, ..next }
        } else {
            Score { value: self.gain - next.value, at_least: next.at_most, at_most: next.at_least }
        }
    }

    /// The window for the position it leads to, given that for the move.
    #[inline(always)]
    pub fn pass_down(&self, Window { alpha, beta }: Window) -> Window {
        if self.moves_again {
            Window { alpha: alpha - self.gain, beta: beta - self.gain }
        } else {
            Window { alpha: self.gain - beta, beta: self.gain - alpha }
        }
    }
}
