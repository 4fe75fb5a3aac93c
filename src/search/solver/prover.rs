//! The solver on one thread, a stint at a time. It keeps its table from one position to the next.

use super::table::Table;
use super::worker::{Shared, Worker};
use super::{Branch, Graph, Question};
use crate::rules::{PackedPosition, Place, Variant};
use crate::search::task::Outcome;

/// The moves that are played out between two pauses.
const STINT: u64 = 1 << 14;

pub struct Prover {
    /// Those of [`Variant::decisive`].
    pub rules: Variant,
    /// The moves played out.
    pub nodes: u64,
    shared: Shared,
}

/// The two questions that settle a move: whether it wins, and whether it at least draws.
#[derive(Clone, Copy)]
pub struct MoveProof([Branch; 2]);

impl MoveProof {
    pub fn outcome(&self) -> Option<Outcome> {
        match self.0.map(|branch| branch.cost.answer()) {
            [Some(true), _] => Some(Outcome::Win),
            [_, Some(false)] => Some(Outcome::Loss),
            [Some(false), Some(true)] => Some(Outcome::Draw),
            _ => None,
        }
    }

    /// The work that it is expected to take still.
    pub fn cost(&self) -> f32 {
        self.next_question().1
    }

    /// The moves that have been searched for it.
    pub fn work(&self) -> u32 {
        self.0[0].work.saturating_add(self.0[1].work)
    }

    /// Most moves are settled by one question, so the cheaper of a win and a loss is tried first.
    fn next_question(&self) -> (usize, f32) {
        let [wins, draws] = self.0.map(|branch| branch.cost);
        match (wins.answer(), draws.answer()) {
            (Some(_), _) => (1, draws.yes.min(draws.no)),
            (_, Some(_)) => (0, wins.yes.min(wins.no)),
            _ if wins.yes <= draws.no => (0, wins.yes),
            _ => (1, draws.no),
        }
    }
}

impl Prover {
    /// With a table of so many bytes, or of less if the system refuses that.
    pub fn new(rules: Variant, costs: &[u8], bytes: usize) -> Option<Prover> {
        let table = [1, 4, 16, 64].into_iter().find_map(|part| Table::new(bytes / part))?;
        let shared = Shared { graph: Graph::new(rules, costs), table, crowds: Vec::new() };
        Some(Prover { rules: rules.decisive(), nodes: 0, shared })
    }

    /// As far as the table has got with it.
    pub fn move_proof(&self, position: PackedPosition, place: Place) -> MoveProof {
        MoveProof([false, true].map(|draw_will_do| {
            let mut branch = self.shared.graph.play(&Question { position, draw_will_do }, place);
            if branch.cost.answer().is_none() {
                self.shared.look_up(&mut branch);
            }
            branch
        }))
    }

    /// One stint on a move that is not settled.
    pub fn work_on(&mut self, proof: &mut MoveProof) {
        let (nth, mut worker) = (proof.next_question().0, Worker::new(&self.shared));
        let branch = &mut proof.0[nth];
        let finding = worker.run(&branch.question, STINT);
        (branch.cost, branch.work) = (finding.cost.opposite_if(branch.is_opponents), finding.work);
        self.nodes += worker.nodes;
    }

    /// One stint on whether the mover wins. Once that is proved, it gives the winning move if there is one.
    pub fn winning_move(&mut self, position: PackedPosition) -> Option<Option<Place>> {
        let mut worker = Worker::new(&self.shared);
        let finding = worker.run(&Question { position, draw_will_do: false }, STINT);
        self.nodes += worker.nodes;
        Some(finding.cost.answer()?.then_some(finding.best))
    }
}
