//! The proofs that the game ships, and what they say of a position.

use super::node::Node;
use super::proof::{Proof, Strategy};
use super::{SolvedBoard, Value};
use crate::rules::{Hole, Position, Side, Variant, hole_at};

#[derive(Default)]
pub struct Book {
    proofs: Vec<Proof>,
    /// Those of one game, unpacked.
    open: Option<(Variant, Vec<Strategy>)>,
}

impl Book {
    pub fn add(&mut self, file: &[u8]) {
        self.proofs.extend(Proof::parse(file));
        self.open = None;
    }

    /// Unpacks the proofs of these rules, in place of any others.
    pub fn open_at(&mut self, rules: Variant) {
        let rules = rules.decisive();
        if self.open.as_ref().is_none_or(|(open, _)| *open != rules) {
            let own = self.proofs.iter().filter(|proof| proof.start.variant() == rules);
            self.open = Some((rules, own.filter_map(Proof::strategy).collect()));
        }
    }

    /// A proof's own move, or else one that enters a proof or is a first move that wins.
    pub fn winning_move(&self, position: &Position) -> Option<Hole> {
        let enters = |&hole: &Hole| {
            let next = position.after(hole, &mut ()).decisive();
            let is_proved = !next.is_over() && self.winner(&next) == Some(position.mover());
            is_proved || SolvedBoard::wins_by(position, hole) == Some(true)
        };
        self.strategies(position)?;
        self.listed_move(position).or_else(|| position.legal_moves().find(enters))
    }

    /// None unless the book is open at this position's game.
    fn strategies(&self, position: &Position) -> Option<&[Strategy]> {
        let (open, strategies) = self.open.as_ref()?;
        (*open == position.variant().decisive()).then_some(strategies)
    }

    fn listed_move(&self, position: &Position) -> Option<Hole> {
        let (strategies, node) = (self.strategies(position)?, Node::with_holdings(position));
        strategies.iter().find_map(|strategy| strategy.get(&node)).map(|&place| hole_at(place.into(), position.mover()))
    }

    /// The value of a move, with what is proved about it.
    pub fn overrule(&self, position: &Position, hole: Hole, value: Value) -> Value {
        let by_proof = || Some(self.winner(&position.after(hole, &mut ()))? == position.mover());
        let Some(wins) = SolvedBoard::wins_by(position, hole).or_else(by_proof) else { return value };
        let sign = if wins { 1 } else { -1 };
        match position.variant().goal() {
            Some(_) => Value { tenths: sign * Value::WIN, exact: true, wins: Some(wins) },
            None => Value { tenths: sign * (sign * value.tenths).max(10), wins: Some(wins), ..value },
        }
    }

    /// Who wins the round, if a proof or the holdings tell.
    fn winner(&self, position: &Position) -> Option<Side> {
        let (position, mover) = (position.decisive(), position.mover());
        if position.is_over() {
            return position.leader();
        } else if self.listed_move(&position).is_some() {
            return Some(mover);
        }
        // A proof lists only the winner's positions. The loser's are those from which every move leads to one.
        let loses = |hole| match position.after(hole, &mut ()) {
            next if next.is_over() || next.mover() == mover => self.winner(&next) == Some(!mover),
            next => self.listed_move(&next).is_some(),
        };
        (self.strategies(&position).is_some() && position.legal_moves().all(loses)).then_some(!mover)
    }
}
