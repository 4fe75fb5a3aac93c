//! Estimating every move, each by a search of its own with a full window, and then each again a move deeper.

use super::node::{Move, Node};
use super::score::Score;
use super::tree::Tree;
use crate::rules::Place;

pub struct Analysis {
    root: Node,
    /// In the order of the route.
    pub moves: Vec<Estimate>,
    /// The move being searched, one deeper than `depth`. None if there is nothing more to search.
    current: Option<usize>,
    pub depth: u8,
    deepest: u8,
    /// The tree's count of nodes when `depth` was finished.
    finished_at: u64,
}

pub struct Estimate {
    played: Move,
    /// At a depth that every move has been searched to, so that they can be compared, unless it is exact.
    pub score: Score,
    deeper: Score,
    /// The depth that made it exact.
    pub exact_at: Option<u8>,
    /// Whether it needs no more search, because it has been proved in another way.
    pub is_settled: bool,
}

impl Estimate {
    pub fn place(&self) -> Place {
        self.played.place.into()
    }
}

impl Analysis {
    /// Starts with a search one move deep, so that there is always an answer.
    pub fn new(root: Node, deepest: u8, tree: &mut Tree) -> Analysis {
        let estimate = |played: Move| {
            let score = played.static_score();
            Estimate { played, score, deeper: score, exact_at: score.is_exact().then_some(1), is_settled: false }
        };
        let moves = tree.expand(&root).into_iter().map(estimate).collect();
        let mut analysis = Analysis { root, moves, current: None, depth: 1, deepest, finished_at: 0 };
        analysis.go_on(tree, 0);
        analysis
    }

    /// Searches until the tree's count of nodes reaches `pause_at`, and tells whether the work is finished. It begins no
    /// depth that it could hardly finish within `most_nodes`.
    pub fn run(&mut self, tree: &mut Tree, pause_at: u64, most_nodes: u64) -> bool {
        while let Some(current) = self.current.filter(|_| self.finished_at < most_nodes / 2) {
            if !tree.run(pause_at.min(most_nodes)) {
                return tree.nodes() >= most_nodes;
            }
            let estimate = &mut self.moves[current];
            estimate.deeper = tree.root().best;
            if estimate.deeper.is_exact() {
                (estimate.score, estimate.exact_at) = (estimate.deeper, Some(self.depth + 1));
            }
            self.go_on(tree, current + 1);
        }
        true
    }

    /// Begins on the next move that is open, counting from `index`.
    fn go_on(&mut self, tree: &mut Tree, index: usize) {
        let open_from = |moves: &[Estimate], index| {
            (index..moves.len()).find(|&nth| moves[nth].exact_at.is_none() && !moves[nth].is_settled)
        };
        if index > 0 && open_from(&self.moves, index).is_none() {
            (self.depth, self.finished_at) = (self.depth + 1, tree.nodes());
            self.moves.iter_mut().for_each(|estimate| estimate.score = estimate.deeper);
        }
        self.current =
            open_from(&self.moves, index).or(open_from(&self.moves, 0)).filter(|_| self.depth < self.deepest);
        if let Some(next) = self.current {
            tree.begin(self.root, std::iter::once(self.moves[next].played), self.depth + 1);
        }
    }
}
