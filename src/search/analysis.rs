//! Valuing every move, each by a search of its own with a full window, and then each again a move deeper.

use super::Limits;
use super::node::{Move, Node};
use super::score::Score;
use super::tree::Tree;
use crate::rules::Place;

pub struct Analysis {
    root: Node,
    /// In the order of the route, each with its latest score.
    moves: Vec<(Move, Score)>,
    /// The move being searched, one deeper than `depth`.
    current: usize,
    limits: Limits,
    pub depth: u8,
    finished: bool,
}

impl Analysis {
    /// Starts with a search one move deep, so that there is always an answer.
    pub fn new(root: Node, limits: Limits, tree: &mut Tree) -> Analysis {
        let moves = tree.expand(&root).into_iter().map(|played| (played, played.static_score())).collect();
        let mut analysis = Analysis { root, moves, current: 0, limits, depth: 1, finished: false };
        analysis.go_on(tree, 0);
        analysis
    }

    /// Searches until the tree's count of nodes reaches `pause_at`, and tells whether the work is finished.
    pub fn run(&mut self, tree: &mut Tree, pause_at: u64) -> bool {
        while !self.finished && tree.run(pause_at) {
            self.moves[self.current].1 = tree.root().best;
            self.go_on(tree, self.current + 1);
        }
        self.finished
    }

    pub fn scores(&self) -> impl Iterator<Item = (Place, Score)> {
        self.moves.iter().map(|&(played, score)| (played.place.into(), score))
    }

    /// The best move, a proved one among equals, and the position's score.
    pub fn best(&self) -> (Place, Score) {
        let whole = self.scores().fold(Score::NONE, |best, (_, score)| best.or(score));
        let best = self.scores().find(|(_, score)| (score.value, score.at_least) == (whole.value, whole.at_least));
        (best.map_or(0, |(place, _)| place), whole)
    }

    /// Begins on the next move that is not proved, counting from `index`.
    fn go_on(&mut self, tree: &mut Tree, index: usize) {
        let unproved_from = |index| (index..self.moves.len()).find(|&index| !self.moves[index].1.is_exact());
        if index > 0 && unproved_from(index).is_none() {
            self.depth += 1;
        }
        match unproved_from(index).or(unproved_from(0)).filter(|_| self.depth < self.limits.deepest()) {
            Some(next) => {
                self.current = next;
                tree.begin(self.root, std::iter::once(self.moves[next].0), self.depth + 1);
            }
            None => self.finished = true,
        }
    }
}
