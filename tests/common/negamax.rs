//! The plain search that the clever ones are tested against.

use std::collections::HashMap;

use fastrand::Rng;
use gabata::internal::{Search, Value};
use gabata::rules::{Hole, Position, Variant};

use crate::common;

/// With a goal, few loose counters would leave someone holding it already, so there are as many as that takes.
pub fn strewn(rules: Variant, loose: u8, quiet: u8, rng: &mut Rng) -> Position {
    let least = rules.goal().map_or(0, |goal| (rules.options().total() + 2).saturating_sub(2 * goal));
    (0..).find_map(|_| common::strewn(rules, loose.max(least), quiet, rng)).unwrap()
}

/// Plain negamax, with nothing but a memory for whole positions.
#[derive(Default)]
pub struct Negamax {
    evaluator: Search,
    known: HashMap<(Position, u8), i16>,
}

impl Negamax {
    /// With a depth of `u8::MAX`, it looks to the round's end.
    pub fn of_move(&mut self, position: &Position, hole: Hole, depth: u8) -> i16 {
        let next = position.play(hole).unwrap();
        let again = next.mover() == position.mover();
        let value = self.of_position(&next, if depth == u8::MAX { depth } else { depth - 1 });
        if again { value } else { -value }
    }

    pub fn of_position(&mut self, position: &Position, depth: u8) -> i16 {
        if position.is_over() {
            let lead =
                position.board().holding(position.mover()) as i16 - position.board().holding(!position.mover()) as i16;
            return if position.variant().goal().is_some() { lead.signum() * Value::WIN } else { 10 * lead };
        } else if depth == 0 {
            return self.evaluator.estimate(position).tenths;
        } else if let Some(&value) = self.known.get(&(*position, depth)) {
            return value;
        }
        let value = position.legal_moves().map(|hole| self.of_move(position, hole, depth)).max().unwrap();
        self.known.insert((*position, depth), value);
        value
    }
}
