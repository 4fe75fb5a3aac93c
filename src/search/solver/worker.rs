//! One thread's depth-first proof-number search.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::table::{Key, Table};
use super::{Branch, Cost, Finding, Graph, Question, QuietRange};
use crate::rules::Place;

/// A move is searched until it is this much dearer than the next, so that the search does not flit between the two.
const PATIENCE: f32 = 1.25;
/// A search goes on until a cost has grown by at least this much, however the sums were rounded.
const LEAST_GROWTH: Cost = Cost { yes: 1.05, no: 1.5 };
/// Below this much work, a question is too small for threads to share out its moves.
const WORTH_SHARING: u32 = 2000;
/// How much dearer a move seems while another thread is on it.
const CROWDING: f32 = 1000.0;
/// A deeper line waits for the next run, so that it cannot overflow a browser's stack.
const MOST_BRANCHES: usize = 6000;

/// What all the workers use.
pub struct Shared {
    pub graph: Graph,
    pub table: Table,
    /// The threads that are on each question, by its hash; empty for one thread. A clash only changes the search's order.
    pub crowds: Vec<AtomicU8>,
}

impl Shared {
    /// Gives a move that is not yet answered its cost: from the table, or else by an estimate.
    #[inline(always)]
    pub fn look_up(&self, branch: &mut Branch) {
        match self.table.find(&Key::new(&branch.question)) {
            Some(finding) => branch.learn(finding),
            None => branch.cost = self.graph.estimate(&branch.question).opposite_if(branch.is_opponents),
        }
    }
}

pub struct Worker<'a> {
    shared: &'a Shared,
    /// The moves played out.
    pub nodes: u64,
    pause_at: u64,
    /// The moves of each question in the line being searched.
    branches: Vec<Branch>,
}

impl<'a> Worker<'a> {
    pub fn new(shared: &'a Shared) -> Worker<'a> {
        Worker { shared, nodes: 0, pause_at: 0, branches: Vec::new() }
    }

    /// Searches until the question is answered, or for about `nodes` moves. If the answer is yes, the place is
    /// the move that is proved.
    pub fn run(&mut self, question: &Question, nodes: u64) -> (Finding, Place) {
        self.pause_at = self.nodes.saturating_add(nodes);
        let work = self.shared.table.find(&Key::new(question)).map_or(0, |entry| entry.work);
        self.search(question, work, Cost::UNLIMITED)
    }

    /// Gives each other move as much work as the `proved` one took, to find a smaller proof.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn cheapest_win(&mut self, question: &Question, proved: Place) -> Place {
        self.expand(question);
        let mut branches = std::mem::take(&mut self.branches);
        branches.sort_by(|a, b| a.cost.yes.total_cmp(&b.cost.yes));
        let mut best = (branches.iter().find(|it| it.place == proved).map_or(0, |it| it.work), proved);
        for branch in branches.iter().filter(|branch| branch.cost.answer().is_none()) {
            let (other, _) = self.run(&branch.question, best.0.saturating_sub(branch.work).into());
            if other.cost.opposite_if(branch.is_opponents).answer() == Some(true) {
                best = best.min((other.work, branch.place));
            }
        }
        best.1
    }

    /// Searches until either cost reaches its `limit`. Yes needs one good move, and no needs every move to be bad.
    fn search(&mut self, question: &Question, earlier_work: u32, limit: Cost) -> (Finding, Place) {
        let (first, nodes_before) = (self.branches.len(), self.nodes);
        self.expand(question);
        if first > MOST_BRANCHES {
            self.pause_at = 0;
        }
        loop {
            let branches = &self.branches[first..];
            let cost = Cost::of_choice(branches.iter().map(|branch| branch.cost));
            let work = earlier_work.saturating_add((self.nodes - nodes_before).try_into().unwrap_or(u32::MAX));
            if cost.yes >= limit.yes || cost.no >= limit.no || self.nodes >= self.pause_at {
                // The move that took least work has the smallest proof, as a rule.
                let best = branches.iter().min_by_key(|it| (it.cost.yes != 0.0, it.work)).expect("there is a move");
                let holds_for = match cost.answer() {
                    Some(true) => best.holds_for,
                    Some(false) => branches.iter().fold(QuietRange::ALL, |range, it| range.and(it.holds_for)),
                    None => QuietRange::only(question.position.quiet),
                };
                let (finding, best) = (Finding { cost, work, holds_for }, best.place);
                self.branches.truncate(first);
                self.shared.table.insert(Key::new(question), finding);
                return (finding, best);
            }
            // If the mover seems lost, every move will have to be searched, so the threads may as well take one each.
            let is_shared = work >= WORTH_SHARING && cost.no < cost.yes && !self.shared.crowds.is_empty();
            let (index, next_cheapest) = self.choose(branches, is_shared);
            let branch = branches[index];
            let within = Cost {
                yes: limit.yes.min(next_cheapest * PATIENCE).max(branch.cost.yes * LEAST_GROWTH.yes),
                no: (limit.no - cost.no + branch.cost.no).max(branch.cost.no * LEAST_GROWTH.no),
            };
            let crowd = is_shared.then(|| self.crowd(&branch));
            crowd.map(|crowd| crowd.fetch_add(1, Relaxed));
            let (finding, _) = self.search(&branch.question, branch.work, within.opposite_if(branch.is_opponents));
            crowd.map(|crowd| crowd.fetch_sub(1, Relaxed));
            self.branches[first + index].learn(finding);
        }
    }

    /// The index of the move that is cheapest to prove good, and the cost of the next cheapest.
    #[inline(always)]
    fn choose(&self, branches: &[Branch], is_shared: bool) -> (usize, f32) {
        let (mut best, mut least, mut next) = (0, f32::INFINITY, f32::INFINITY);
        for (index, branch) in branches.iter().enumerate() {
            let crowd = if is_shared { self.crowd(branch).load(Relaxed) } else { 0 };
            let cost = branch.cost.yes * (1.0 + CROWDING * f32::from(crowd));
            next = next.min(cost.max(least));
            if cost < least {
                (best, least) = (index, cost);
            }
        }
        (best, next)
    }

    fn crowd(&self, branch: &Branch) -> &'a AtomicU8 {
        &self.shared.crowds[Key::new(&branch.question).slot(self.shared.crowds.len())]
    }

    /// Adds the question's moves to the line, each with its cost.
    #[inline(always)]
    fn expand(&mut self, question: &Question) {
        let (Shared { graph, table, .. }, first) = (self.shared, self.branches.len());
        for place in question.position.playable(&graph.options) {
            let branch = graph.play(question, place);
            self.nodes += 1;
            if branch.cost.answer() == Some(true) {
                self.branches.truncate(first);
                return self.branches.push(branch);
            }
            table.prefetch(&Key::new(&branch.question));
            self.branches.push(branch);
        }
        for branch in self.branches[first..].iter_mut().filter(|branch| branch.cost.answer().is_none()) {
            self.shared.look_up(branch);
        }
    }
}
