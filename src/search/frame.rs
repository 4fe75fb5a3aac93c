//! The search of one node: which move to try next, and what each result means.

use super::node::{Move, Node};
use super::score::{Score, Window};
use crate::rules::Hole;

/// A player can own every hole but one.
const MOST_MOVES: usize = Hole::COUNT - 1;
const INDEX_BITS: u32 = 5;

/// How carefully a move is being searched. One that looks better than the best so far goes on to the next pass.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Pass {
    Reduced,
    Scout,
    #[default]
    Full,
}

/// One level of the search's stack.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    pub node: Node,
    pub depth: u8,
    /// The window that the node was entered with.
    pub asked: Window,
    pub best: Score,
    pub best_place: u8,
    window: Window,
    /// Nothing can be better than this.
    ceiling: i32,
    moves: [Move; MOST_MOVES],
    /// For each move, its priority and in the low bits its index; the most promising first.
    order: [i32; MOST_MOVES],
    count: usize,
    tried: usize,
    pass: Pass,
    reduces: bool,
}

impl Frame {
    /// Starts on a node, with no moves yet. With `reduces`, unpromising moves are first searched less deeply.
    #[inline(always)]
    pub fn open(&mut self, node: Node, depth: u8, window: Window, ceiling: i32, reduces: bool) {
        (self.node, self.depth, self.asked, self.reduces) = (node, depth, window, reduces);
        (self.window, self.ceiling) = (Window { beta: window.beta.min(ceiling), ..window }, ceiling);
        (self.best, self.count, self.tried, self.pass) = (Score::NONE, 0, 0, Pass::Full);
    }

    /// Adds a move, to be tried before those of less priority.
    #[inline(always)]
    pub fn add(&mut self, next: Move, priority: i32) {
        self.moves[self.count] = next;
        // An insertion with no branches to mispredict.
        let mut rank = priority << INDEX_BITS | self.count as i32;
        for index in 0..self.count {
            let earlier = self.order[index];
            (self.order[index], rank) = (rank.max(earlier), rank.min(earlier));
        }
        self.order[self.count] = rank;
        self.count += 1;
    }

    /// The move being searched.
    #[inline(always)]
    pub fn current(&self) -> &Move {
        &self.moves[self.order[self.tried] as usize % (1 << INDEX_BITS)]
    }

    /// The depth and the window for the position after the current move.
    #[inline(always)]
    pub fn child_depth_and_window(&self) -> (u8, Window) {
        let next = self.current();
        let depth = self.depth - 1;
        match self.pass {
            Pass::Reduced => (depth - self.reduction(), next.pass_down(self.window.scout())),
            Pass::Scout => (depth, next.pass_down(self.window.scout())),
            Pass::Full => (depth, next.pass_down(self.window)),
        }
    }

    /// Takes the score of the position after the [`current`](Self::current) move, and tells whether the node is finished.
    #[inline(always)]
    pub fn take_child_score(&mut self, answer: Score) -> bool {
        let score = self.current().back_up(answer);
        if score.value > self.window.alpha && !score.is_exact() {
            if self.pass == Pass::Reduced {
                self.pass = Pass::Scout;
                return false;
            } else if self.pass == Pass::Scout && score.value < self.window.beta {
                self.pass = Pass::Full;
                return false;
            }
        }
        if score.value > self.window.alpha || self.tried == 0 {
            self.best_place = self.current().place;
        }
        self.best = self.best.or(score);
        self.window.alpha = self.window.alpha.max(score.value);
        self.tried += 1;
        if self.window.alpha >= self.window.beta {
            self.best.at_most = (self.best.at_most && self.tried == self.count) || score.value >= self.ceiling;
            return true;
        }
        self.pass = if self.reduction() > 0 { Pass::Reduced } else { Pass::Scout };
        self.tried == self.count
    }

    pub fn is_finished(&self) -> bool {
        self.tried == self.count || self.window.alpha >= self.window.beta
    }

    /// Whether any move has its final score.
    pub fn has_best(&self) -> bool {
        self.tried > 0
    }

    #[inline(always)]
    fn reduction(&self) -> u8 {
        if !self.reduces || self.depth < 3 {
            return 0;
        }
        u8::from(self.tried >= 2) + u8::from(self.tried >= 4 && self.depth >= 6)
    }
}
