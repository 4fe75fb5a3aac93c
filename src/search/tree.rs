//! Principal-variation search to one depth, on a stack of its own so that it can stop and go on anywhere.

use super::Network;
use super::endings::Endings;
use super::frame::Frame;
use super::level::DEEPEST;
use super::node::{Evaluator, Move, Node};
use super::score::{COUNTER, INFINITY, Score, Window};
use super::table::{Entry, Table};
use crate::rules::{Options, Place};

pub struct Tree {
    pub options: Options,
    pub network: Network,
    pub endings: Endings,
    uses_endings: bool,
    walk: Walk,
}

/// How far the search has come.
struct Walk {
    nodes: u64,
    /// Whether to use the shortcuts that can change a value.
    prunes: bool,
    table: Table,
    stack: Box<[Frame]>,
    ply: usize,
}

impl Tree {
    pub fn new(options: Options, network: Network) -> Tree {
        let stack = vec![Frame::default(); DEEPEST.into()].into();
        let walk = Walk { nodes: 0, prunes: true, table: Table::default(), stack, ply: 0 };
        Tree { options, network, endings: Endings::default(), uses_endings: false, walk }
    }

    pub fn evaluator(&self) -> Evaluator<'_> {
        Evaluator { options: self.options, network: &self.network, endings: self.uses_endings.then_some(&self.endings) }
    }

    /// The moves played out.
    pub fn nodes(&self) -> u64 {
        self.walk.nodes
    }

    /// Forgets all earlier work.
    pub fn reset(&mut self, prunes: bool, uses_endings: bool) {
        self.walk.table.clear();
        (self.walk.nodes, self.walk.prunes, self.uses_endings) = (0, prunes, uses_endings);
    }

    /// Every move from `node`, in the order of the route.
    pub fn expand(&mut self, node: &Node) -> Vec<Move> {
        let moves: Vec<_> =
            node.playable_in_order(&self.options).map(|place| self.evaluator().play(node, place)).collect();
        self.walk.nodes += moves.len() as u64;
        moves
    }

    /// Begins a search for the best of `moves`, in that order.
    pub fn begin(&mut self, node: Node, moves: impl Iterator<Item = Move>, depth: u8) {
        let ceiling = self.evaluator().bounds(&node).beta;
        self.walk.ply = 0;
        self.walk.stack[0].open(node, depth, Window::FULL, ceiling, self.walk.prunes);
        for (rank, next) in (0..).zip(moves) {
            self.walk.stack[0].add(next, -rank);
        }
    }

    /// The best move from `node` that a search to about `depth` has left in the table, or else the best at first sight.
    pub fn expected_move(&self, node: &Node, depth: u8) -> Option<Place> {
        let at_first_sight = |&place: &Place| self.evaluator().play(node, place).static_score().value;
        let remembered = self.walk.table.find(node, depth).map(|entry| entry.best_place.into());
        remembered.or_else(|| node.playable(&self.options).max_by_key(at_first_sight))
    }

    /// The search's first node, which has the best move so far.
    pub fn root(&self) -> &Frame {
        &self.walk.stack[0]
    }

    /// Searches until the count of nodes reaches `pause_at`, and tells whether the search is finished.
    pub fn run(&mut self, pause_at: u64) -> bool {
        let evaluator = Evaluator {
            options: self.options,
            network: &self.network,
            endings: self.uses_endings.then_some(&self.endings),
        };
        // The loop is compiled twice, so that a game with no claims and no goal pays nothing for them.
        if evaluator.options.is_plain() {
            self.walk.run::<true>(evaluator, pause_at)
        } else {
            self.walk.run::<false>(evaluator, pause_at)
        }
    }
}

impl Walk {
    #[inline(always)]
    fn run<const PLAIN: bool>(&mut self, evaluator: Evaluator, pause_at: u64) -> bool {
        while self.nodes < pause_at {
            let frame = &self.stack[self.ply];
            let (mut next, (depth, window)) = (*frame.current(), frame.child_depth_and_window());
            if PLAIN {
                (next.to.marks, next.to.holdings) = (0, [0; 2]);
            }
            let Some(mut score) = self.enter(&evaluator, &next, depth, window) else { continue };
            while self.stack[self.ply].take_child_score(score) {
                if self.ply == 0 {
                    return true;
                }
                let done = &self.stack[self.ply];
                self.table.insert(Entry::new(&done.node, done.depth, done.asked, done.best, done.best_place));
                score = done.best;
                self.ply -= 1;
            }
        }
        false
    }

    /// Scores the position after a move if that is quick, and otherwise pushes a frame for it.
    #[inline(always)]
    fn enter(&mut self, evaluator: &Evaluator, from: &Move, depth: u8, window: Window) -> Option<Score> {
        let (node, Window { alpha: floor, beta: ceiling }) = (from.to, evaluator.bounds(&from.to));
        if from.is_exact {
            return Some(Score::exact(from.outlook));
        } else if window.alpha >= ceiling {
            return Some(Score { at_most: true, ..Score::estimate(ceiling) });
        } else if window.beta <= floor {
            return Some(Score { at_least: true, ..Score::estimate(floor) });
        } else if depth == 0 || (self.prunes && window.is_scout() && is_futile(evaluator, from, depth, window)) {
            return Some(Score::estimate(from.outlook));
        } else if depth == 1 {
            return Some(self.last_ply(evaluator, &node, window.beta));
        }

        let mut first = u8::MAX;
        if let Some(entry) = self.table.find(&node, depth) {
            if let Some(score) = entry.answer(&node, depth, window, self.prunes) {
                return Some(score);
            }
            first = entry.best_place;
        }
        self.ply += 1;
        let frame = &mut self.stack[self.ply];
        frame.open(node, depth, window, ceiling, self.prunes);
        for place in node.playable(&evaluator.options) {
            let next = evaluator.play(&node, place);
            frame.add(next, if next.place == first { INFINITY } else { next.static_score().value });
            self.nodes += 1;
        }
        None
    }

    /// Most nodes are one move from the horizon, where ordering and the table would cost more than they save.
    #[inline(always)]
    fn last_ply(&mut self, evaluator: &Evaluator, node: &Node, beta: i32) -> Score {
        let mut best = Score::NONE;
        for place in node.playable(&evaluator.options) {
            if best.value >= beta {
                return Score { at_most: false, ..best };
            }
            best = best.or(evaluator.play(node, place).static_score());
            self.nodes += 1;
        }
        best
    }
}

/// Whether the evaluation is so far outside the window that a shallow search is unlikely to bring it back.
#[inline(always)]
fn is_futile(evaluator: &Evaluator, from: &Move, depth: u8, window: Window) -> bool {
    let margin = (i32::from(from.to.loose()) + 8) * COUNTER * (16 + 12 * i32::from(depth)) / 256;
    // Near a goal, one move can change everything.
    depth <= 4 && evaluator.options.goal.is_none() && (from.outlook - window.alpha).abs() > margin
}
