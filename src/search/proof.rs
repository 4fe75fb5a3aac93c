//! A winning strategy as a file: the winner's move in each position that any defence can reach, in a few bits.
//! `docs/formats.md` describes it, and `checker` checks one with none of this code.

use std::collections::HashMap;

use super::node::Node;
use crate::rules::{Options, Place, Position, Side};

/// Version 2 ends a line once its lead is out of reach. With a goal no line is that long, and version 1 serves.
fn format_for(start: &Position) -> &'static str {
    if start.variant().goal().is_some() { "gabata-proof 1" } else { "gabata-proof 2" }
}

pub struct Proof {
    pub start: Position,
    winner: Side,
    /// Each decision is an index among the legal moves, from its lowest bit.
    decisions: Vec<u8>,
}

impl Proof {
    /// Whether a file that begins with these bytes is a proof for this position, in any version.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_about(beginning: &[u8], start: &Position) -> bool {
        let mut lines = beginning.split(|&byte| byte == b'\n');
        lines.next().is_some_and(|title| title.starts_with(b"gabata-proof "))
            && lines.next() == Some(start.decisive().to_string().as_bytes())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [format!("{}\n{}\n{} wins\n", format_for(&self.start), self.start, self.winner).as_bytes(), &self.decisions]
            .concat()
    }
}

/// Walks every defence in the order of the file, and stops at each of the winner's positions to be told the move.
pub struct ProofWriter {
    start: Position,
    winner: Side,
    options: Options,
    /// The positions still to be walked, each with whether it is the winner's.
    open: Vec<(Node, bool)>,
    /// The move in each of the winner's positions so far.
    pub strategy: HashMap<Node, u8>,
    bits: Vec<bool>,
}

impl ProofWriter {
    pub fn new(start: &Position, winner: Side) -> ProofWriter {
        let (start, options) = (start.decisive(), start.variant().decisive_options());
        let open = Vec::from_iter((!start.is_over()).then(|| (Node::with_holdings(&start), start.mover() == winner)));
        ProofWriter { start, winner, options, open, strategy: HashMap::new(), bits: Vec::new() }
    }

    /// The position that [`decide`](Self::decide) must be called for. None once the proof is whole.
    pub fn next_decision(&mut self) -> Option<Node> {
        loop {
            let &(node, is_winners) = self.open.last()?;
            let is_decided =
                self.start.variant().goal().is_none() && self.options.is_out_of_reach(node.lead(), node.loose().into());
            if is_winners && !is_decided && !self.strategy.contains_key(&node) {
                return Some(node);
            }
            self.open.pop();
            if !is_winners && !is_decided {
                node.playable_in_order(&self.options).for_each(|place| self.follow(&node, place, false));
            }
        }
    }

    pub fn decide(&mut self, place: Place) {
        let Some((node, _)) = self.open.pop() else { return };
        let moves = node.playable_in_order(&self.options);
        let index = moves.clone().take_while(|&other| other != place).count();
        self.bits.extend((0..moves.count().next_power_of_two().ilog2()).map(|nth| index >> nth & 1 == 1));
        self.strategy.insert(node, place as u8);
        self.follow(&node, place, true);
    }

    pub fn proof(&self) -> Proof {
        let byte = |bits: &[bool]| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
        Proof { start: self.start, winner: self.winner, decisions: self.bits.chunks(8).map(byte).collect() }
    }

    fn follow(&mut self, node: &Node, place: Place, is_winners: bool) {
        let played = node.play(&self.options, place);
        self.open.extend((!played.ends_round).then_some((played.to, is_winners == played.moves_again)));
    }
}
