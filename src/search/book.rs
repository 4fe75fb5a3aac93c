//! The proofs that the game ships, and what they say of a position.

use super::Value;
use super::node::Node;
use super::proof::{Proof, Strategy};
use crate::rules::{Hole, Position, Side, Variant, hole_at};

#[derive(Default)]
pub struct Book {
    proofs: Vec<Proof>,
    /// Those of one game, unpacked.
    open: Option<(Variant, Vec<Strategy>)>,
}

impl Book {
    /// Whether any shipped proof is of these rules.
    pub fn covers(rules: Variant) -> bool {
        [Variant::default().quick(), Variant::default().decisive()].contains(&rules.decisive())
    }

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

    pub fn winning_move(&self, position: &Position) -> Option<Hole> {
        let (_, strategies) = self.open.as_ref().filter(|(open, _)| *open == position.variant().decisive())?;
        let node = Node::with_holdings(position);
        strategies.iter().find_map(|strategy| strategy.get(&node)).map(|&place| hole_at(place.into(), position.mover()))
    }

    /// The value of a move, with what is proved about it.
    pub fn overrule(&self, position: &Position, hole: Hole, value: Value) -> Value {
        let Some(winner) = self.winner(&position.after(hole, &mut ())) else { return value };
        let (wins, sign) = if winner == position.mover() { (true, 1) } else { (false, -1) };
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
        } else if self.winning_move(&position).is_some() {
            return Some(mover);
        }
        // A proof lists only the winner's positions. The loser's are those from which every move leads to one.
        let loses = |hole| match position.after(hole, &mut ()) {
            next if next.is_over() || next.mover() == mover => self.winner(&next) == Some(!mover),
            next => self.winning_move(&next).is_some(),
        };
        let has_proofs = self.open.as_ref().is_some_and(|(_, strategies)| !strategies.is_empty());
        (has_proofs && position.legal_moves().all(loses)).then_some(!mover)
    }
}
