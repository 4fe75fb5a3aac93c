//! Choosing a move, by one search after another, each a move deeper.

use std::cmp::Reverse;

use super::Limits;
use super::node::{Move, Node};
use super::score::{COUNTER, Score};
use super::tree::Tree;
use crate::rules::Place;

#[derive(Clone, Copy)]
struct Candidate {
    played: Move,
    /// How much better than it is the move seems. Less than a counter cannot outweigh a proved difference.
    noise: i32,
}

pub struct Choice {
    root: Node,
    /// The best first, then those that were the best at lesser depths.
    candidates: Vec<Candidate>,
    /// The first candidate's score in the deepest search that has finished.
    score: Score,
    limits: Limits,
    pub depth: u8,
    finished: bool,
}

impl Choice {
    /// Starts with a search one move deep, so that there is always an answer.
    pub fn new(root: Node, limits: Limits, tree: &mut Tree) -> Choice {
        let mut rng = fastrand::Rng::with_seed(limits.seed.into());
        let mut candidates: Vec<Candidate> = Vec::new();
        let rank = |candidate: &Candidate| Reverse(candidate.played.static_score().value + candidate.noise);
        for played in tree.expand(&root) {
            let new = Candidate { played, noise: rng.u8(..=limits.noise).into() };
            candidates.insert(candidates.partition_point(|earlier| rank(earlier) <= rank(&new)), new);
        }
        let mut choice = Choice { root, candidates, score: Score::NONE, limits, depth: 1, finished: false };
        choice.score = choice.static_score_of_first();
        choice.go_on(tree);
        choice
    }

    /// Ends the work with this move, whatever its score.
    pub fn insist_on(&mut self, place: Place) {
        self.put_first(place);
        (self.score, self.finished) = (self.static_score_of_first(), true);
    }

    /// Searches until the tree's count of nodes reaches `pause_at`, and tells whether the work is finished.
    pub fn run(&mut self, tree: &mut Tree, pause_at: u64) -> bool {
        while !self.finished && tree.run(pause_at) {
            let (place, score) = self.best(tree);
            self.put_first(place);
            (self.score, self.depth) = (score, self.depth + 1);
            self.go_on(tree);
        }
        self.finished
    }

    /// The best move so far. An unfinished search counts, because it looks at the old best move first.
    pub fn best(&self, tree: &Tree) -> (Place, Score) {
        let root = tree.root();
        let found = self.candidates.iter().find(|candidate| candidate.played.place == root.best_place);
        match found.filter(|_| !self.finished && root.has_best()) {
            Some(Candidate { played, noise }) => {
                let at_most = root.best.at_most && root.is_finished() && i32::from(self.limits.noise) < COUNTER;
                (played.place.into(), Score { value: root.best.value - noise, at_most, ..root.best })
            }
            None => (self.candidates[0].played.place.into(), self.score),
        }
    }

    fn static_score_of_first(&self) -> Score {
        let first = self.candidates[0].played.static_score();
        let all = self.candidates.iter().fold(first, |best, candidate| best.or(candidate.played.static_score()));
        Score { at_most: all.at_most && all.value == first.value, ..first }
    }

    fn put_first(&mut self, place: Place) {
        if let Some(index) = self.candidates.iter().position(|it| Place::from(it.played.place) == place) {
            let first = self.candidates.remove(index);
            self.candidates.insert(0, first);
        }
    }

    fn go_on(&mut self, tree: &mut Tree) {
        self.finished = self.score.is_exact() || self.candidates.len() == 1 || self.depth >= self.limits.deepest();
        if !self.finished {
            let moves = self.candidates.iter().map(|it| Move { gain: it.played.gain + it.noise, ..it.played });
            tree.begin(self.root, moves, self.depth + 1);
        }
    }
}
