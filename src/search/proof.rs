//! A strategy as a file: a player's move in each position that any defence can reach, in a few bits.
//! `docs/formats.md` describes it, and `checker` checks one with none of this code.

use std::collections::HashMap;
use std::fmt;

use super::node::Node;
use super::solver::{Graph, Question};
use crate::rules::{Place, Position, Side};

/// What a proof shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Wins(Side),
    /// Neither player need lose.
    #[cfg(not(target_arch = "wasm32"))]
    Draw,
    /// A player's counters at the end of a round that has no goal.
    #[cfg(not(target_arch = "wasm32"))]
    GetsAtLeast(Side, u8),
}

impl Claim {
    /// Each player who needs a strategy, with the lead that it must end in. The file's first comes last.
    #[cfg_attr(target_arch = "wasm32", expect(unused_variables, reason = "the browser proves only wins"))]
    fn aims(self, start: &Position) -> Vec<(Side, i8)> {
        match self {
            Claim::Wins(side) => vec![(side, Question::WIN)],
            #[cfg(not(target_arch = "wasm32"))]
            Claim::Draw => vec![(Side::North, Question::DRAW), (Side::South, Question::DRAW)],
            #[cfg(not(target_arch = "wasm32"))]
            Claim::GetsAtLeast(side, counters) => vec![(side, Question::lead_with(counters, start.variant()))],
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Claim::Wins(side) => write!(f, "{side} wins"),
            #[cfg(not(target_arch = "wasm32"))]
            Claim::Draw => f.write_str("Best play draws"),
            #[cfg(not(target_arch = "wasm32"))]
            Claim::GetsAtLeast(side, counters) => write!(f, "{side} gets at least {counters}"),
        }
    }
}

pub struct Proof {
    pub start: Position,
    claim: Claim,
    /// Each decision is an index among the legal moves, from its lowest bit.
    decisions: Vec<u8>,
}

impl Proof {
    /// Whether a file that begins with these bytes is a proof for this position, in any version.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_about(beginning: &[u8], start: &Position) -> bool {
        let mut lines = beginning.split(|&byte| byte == b'\n');
        let position = |line: &[u8]| str::from_utf8(line).ok()?.parse::<Position>().ok();
        lines.next().is_some_and(|title| title.starts_with(b"gabata-proof "))
            && lines.next().and_then(position).is_some_and(|position| position.decisive() == start.decisive())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        // In a game with a goal, no line is won before it ends, so the first version serves.
        let version = if matches!(self.claim, Claim::Wins(_)) && self.start.variant().goal().is_some() { 1 } else { 3 };
        [format!("gabata-proof {version}\n{}\n{}\n", self.start, self.claim).as_bytes(), &self.decisions].concat()
    }
}

/// Walks every defence in the order of the file, and stops at each of the claimant's positions to be told the move.
pub struct ProofWriter {
    start: Position,
    claim: Claim,
    graph: Graph,
    /// Those whose walk has not begun.
    aims: Vec<(Side, i8)>,
    /// The positions still to be walked, each with whether it is the claimant's.
    open: Vec<(Question, bool)>,
    /// The move in each of the claimant's positions so far. Of a draw's two strategies, it is the one in hand.
    pub strategy: HashMap<Node, u8>,
    pub decisions: usize,
    bits: Vec<bool>,
}

impl ProofWriter {
    pub fn new(start: &Position, claim: Claim) -> ProofWriter {
        let start = if matches!(claim, Claim::Wins(_)) { start.decisive() } else { *start };
        let (graph, aims) = (Graph::new(start.variant(), &[]), claim.aims(&start));
        let (open, strategy, bits) = Default::default();
        ProofWriter { start, claim, graph, aims, open, strategy, decisions: 0, bits }
    }

    /// The question that [`decide`](Self::decide) must be given a good move for. None once the proof is whole.
    pub fn next_decision(&mut self) -> Option<Question> {
        loop {
            let Some(&(question, is_claimants)) = self.open.last() else {
                let (side, least_lead) = self.aims.pop()?;
                self.begin(side, least_lead);
                continue;
            };
            if is_claimants && !self.strategy.contains_key(&question.position) {
                return Some(question);
            }
            self.open.pop();
            if !is_claimants {
                let places = question.position.playable_in_order(&self.graph.options);
                places.for_each(|place| self.follow(&question, place, false));
            }
        }
    }

    pub fn decide(&mut self, place: Place) {
        let Some((question, _)) = self.open.pop() else { return };
        let moves = question.position.playable_in_order(&self.graph.options);
        let index = moves.clone().take_while(|&other| other != place).count();
        self.bits.extend((0..moves.count().next_power_of_two().ilog2()).map(|nth| index >> nth & 1 == 1));
        self.strategy.insert(question.position, place as u8);
        self.decisions += 1;
        self.follow(&question, place, true);
    }

    pub fn proof(&self) -> Proof {
        let byte = |bits: &[bool]| bits.iter().rfold(0, |byte, &bit| byte << 1 | u8::from(bit));
        Proof { start: self.start, claim: self.claim, decisions: self.bits.chunks(8).map(byte).collect() }
    }

    fn begin(&mut self, side: Side, least_lead: i8) {
        let is_claimants = self.start.mover() == side;
        let question = Question::new(&self.start, if is_claimants { least_lead } else { 1 - least_lead });
        self.strategy.clear();
        if !self.start.is_over() && self.graph.sure_answer(&question).is_none() {
            self.open.push((question, is_claimants));
        }
    }

    fn follow(&mut self, from: &Question, place: Place, is_claimants: bool) {
        let branch = self.graph.play(from, place);
        if branch.cost.answer().is_none() {
            self.open.push((branch.question, is_claimants != branch.is_opponents));
        }
    }
}
