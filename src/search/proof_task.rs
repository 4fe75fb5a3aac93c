//! Writing a proof on the device, and then checking it, a little at a time.

use super::book::Book;
use super::checker::Checker;
use super::proof::{Claim, ProofWriter};
use super::results::SolvedBoard;
use super::solver::Prover;
use super::task::{Outcome, Proving};
use crate::rules::{Hole, Position, Side, place_of};

/// These keep it to some seconds, and some tens of megabytes.
const MOST_DECISIONS: usize = 400_000;
const MOST_NODES: u64 = 60_000_000;
/// Between two pauses.
const STEPS: usize = 200;

pub struct ProofTask {
    start: Position,
    nodes: u64,
    step: Step,
}

enum Step {
    Writing(ProofWriter),
    Checking(Checker, Vec<u8>),
    Done(Proving),
}

impl ProofTask {
    pub fn new(start: Position, winner: Side) -> ProofTask {
        let (board, mut writer) = (SolvedBoard::at(&start), ProofWriter::new(&start, Claim::Wins(winner)));
        if let Some(hole) = board.and_then(|board| board.best_move(start.mover()))
            && writer.next_decision().is_some()
        {
            writer.decide(place_of(hole, start.mover()));
        }
        let is_too_large = board.is_some_and(|board| board.decisions > MOST_DECISIONS);
        ProofTask {
            start,
            nodes: 0,
            step: if is_too_large { Step::Done(Proving::TooLarge) } else { Step::Writing(writer) },
        }
    }

    /// Tells whether it has finished.
    pub fn run(&mut self, book: &Book, prover: Option<&mut Prover>) -> bool {
        let refuted = |why: Box<dyn std::error::Error>| Step::Done(Proving::Refuted(why.to_string()));
        self.step = match (&mut self.step, prover) {
            (Step::Writing(writer), Some(prover)) if writer.decisions < MOST_DECISIONS && self.nodes < MOST_NODES => {
                let Some(question) = writer.next_decision() else {
                    let file = writer.proof().to_bytes();
                    self.step = Checker::new(&file).map_or_else(refuted, |checker| Step::Checking(checker, file));
                    return false;
                };
                let (listing, nodes_before) = (book.listing_of(self.start.variant(), &question.position), prover.nodes);
                let listed = (0..Hole::COUNT).find(|&place| listing.outcome(place) == Some(Outcome::Win));
                let found = listed.or_else(|| prover.good_move(&question)?);
                self.nodes += prover.nodes - nodes_before;
                if let Some(place) = found {
                    writer.decide(place);
                }
                return false;
            }
            (Step::Writing(_), _) => Step::Done(Proving::TooLarge),
            (Step::Checking(checker, file), _) => match checker.advance(STEPS) {
                Ok(false) => return false,
                Ok(true) => Step::Done(Proving::Checked(checker.decisions(), std::mem::take(file))),
                Err(why) => refuted(why),
            },
            (Step::Done(_), _) => return true,
        };
        true
    }

    pub fn progress(&self) -> Proving {
        match &self.step {
            Step::Writing(writer) => Proving::Writing(writer.decisions),
            Step::Checking(checker, _) => Proving::Checking(checker.decisions()),
            Step::Done(done) => done.clone(),
        }
    }
}
