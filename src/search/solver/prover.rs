//! The solver on one thread, a stint at a time. It keeps its table from one position to the next.

use super::table::Table;
use super::worker::{Shared, Worker};
use super::{Branch, Finding, Graph, OutcomeCosts, Question};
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
        self.costs().outcome()
    }

    /// The work that it is expected to take still.
    pub fn cost(&self) -> f32 {
        self.costs().next_question().1
    }

    /// The moves that have been searched for it.
    pub fn work(&self) -> u32 {
        self.0[0].work.saturating_add(self.0[1].work)
    }

    fn costs(&self) -> OutcomeCosts {
        OutcomeCosts(self.0.map(|branch| branch.cost))
    }
}

impl Prover {
    /// With a table of so many bytes, or of less if the system refuses that.
    pub fn new(rules: Variant, costs: &[u8], bytes: usize) -> Option<Prover> {
        let table = [1, 4, 16, 64].into_iter().find_map(|part| Table::new(bytes / part, bytes / part, 1))?;
        let shared = Shared { graph: Graph::new(rules, costs), table, crowds: Vec::new() };
        Some(Prover { rules: rules.decisive(), nodes: 0, shared })
    }

    /// As far as the table has got with it.
    pub fn move_proof(&self, position: PackedPosition, place: Place) -> MoveProof {
        MoveProof(OutcomeCosts::LEAST_LEADS.map(|least_lead| {
            let mut branch = self.shared.graph.play(&Question { position, least_lead }, place);
            if branch.cost.answer().is_none() {
                self.shared.look_up(&mut branch);
            }
            branch
        }))
    }

    /// One stint on a move that is not settled.
    pub fn work_on(&mut self, proof: &mut MoveProof) {
        let branch = &mut proof.0[proof.costs().next_question().0];
        branch.learn(self.ask(&branch.question).0);
    }

    /// One stint on a question. If the answer is yes, the place is the move that is proved.
    pub fn ask(&mut self, question: &Question) -> (Finding, Place) {
        let mut worker = Worker::new(&self.shared);
        let found = worker.run(question, STINT);
        self.nodes += worker.nodes;
        found
    }

    /// One stint on a question. Once that is answered, it gives the move that is proved good if there is one.
    pub fn good_move(&mut self, question: &Question) -> Option<Option<Place>> {
        let (finding, best) = self.ask(question);
        Some(finding.cost.answer()?.then_some(best))
    }
}
