//! Proving one claim, and checking its proof.

use std::collections::HashMap;

use gabata::internal::{COSTS, Checker, Claim, Listing, Listings, Outcome, ProofWriter, Prover, Question};
use gabata::rules::{Hole, PackedPosition, Position, hole_at, place_of};

pub type Fallible<T> = Result<T, String>;

/// No claim here is known to take a third of this, so it stops only a run that has gone wrong.
const MOST_NODES: u64 = 8_000_000_000;

pub struct Attempt {
    prover: Prover,
}

/// A proof that the checker has accepted.
pub struct Checked {
    pub file: Vec<u8>,
    pub decisions: usize,
    pub strategy: HashMap<PackedPosition, u8>,
}

pub fn after(position: &Position, hole: Hole) -> Fallible<Position> {
    position.play(hole).map_err(|why| why.to_string())
}

impl Attempt {
    pub fn new(position: &Position, megabytes: usize) -> Fallible<Attempt> {
        let prover = Prover::new(position.variant(), COSTS, megabytes << 20).ok_or("there is too little memory")?;
        Ok(Attempt { prover })
    }

    pub fn nodes(&self) -> u64 {
        self.prover.nodes
    }

    pub fn outcome(&mut self, position: &Position, hole: Hole) -> Fallible<Outcome> {
        self.outcome_within(position, hole, MOST_NODES).ok_or_else(|| format!("{hole} is still open at {position}"))
    }

    /// None if it takes more than so many nodes.
    pub fn outcome_within(&mut self, position: &Position, hole: Hole, nodes: u64) -> Option<Outcome> {
        let (node, stop_at) = (PackedPosition::with_holdings(position), self.nodes() + nodes);
        let mut proof = self.prover.move_proof(node, place_of(hole, position.mover()));
        while proof.outcome().is_none() && self.nodes() < stop_at {
            self.prover.work_on(&mut proof);
        }
        proof.outcome()
    }

    /// Lists best play to the end of a drawn round. In a drawn position, any move that does not lose draws.
    pub fn drawn_line(&mut self, mut position: Position, mut hole: Hole) -> Fallible<Listings> {
        let mut listings = Listings::new();
        loop {
            let listing = Listing::default().with(place_of(hole, position.mover()), Outcome::Draw);
            listings.insert(PackedPosition::with_holdings(&position), listing);
            position = after(&position, hole)?;
            if position.is_over() {
                return Ok(listings);
            }
            hole = self.good_move(&position, Question::DRAW)?.ok_or_else(|| format!("{position} is lost"))?;
        }
    }

    /// A move that is sure of that lead, if there is one.
    pub fn good_move(&mut self, position: &Position, least_lead: i8) -> Fallible<Option<Hole>> {
        Ok(self.good_place(&Question::new(position, least_lead))?.map(|place| hole_at(place, position.mover())))
    }

    /// Fails unless the claim holds, by the move `first` if that is given, and the checker agrees.
    pub fn prove(&mut self, start: &Position, claim: Claim, first: Option<Hole>) -> Fallible<Checked> {
        let (mut writer, mut first) = (ProofWriter::new(start, claim), first.map(|hole| place_of(hole, start.mover())));
        while let Some(question) = writer.next_decision() {
            let place = match first.take() {
                Some(place) => place,
                None => self.good_place(&question)?.ok_or_else(|| format!("\"{claim}\" is false of {start}"))?,
            };
            writer.decide(place);
        }
        let file = writer.proof().to_bytes();
        let mut checker = Checker::new(&file).map_err(|why| format!("{start}: {why}"))?;
        while !checker.advance(usize::MAX).map_err(|why| format!("{start}: {why}"))? {}
        Ok(Checked { file, decisions: checker.decisions(), strategy: writer.strategy })
    }

    fn good_place(&mut self, question: &Question) -> Fallible<Option<usize>> {
        while self.nodes() < MOST_NODES {
            if let Some(answer) = self.prover.good_move(question) {
                return Ok(answer);
            }
        }
        Err("a proof is still open".into())
    }

    /// Lists every move of every position within so many moves of `position`.
    pub fn list_all(&mut self, position: &Position, moves: u8, listings: &mut Listings) -> Fallible<()> {
        if moves == 0 || position.is_over() {
            return Ok(());
        }
        let mut listing = Listing::default();
        for hole in position.legal_moves() {
            // The deeper positions come first, because their proofs are the parts of this one's.
            self.list_all(&after(position, hole)?, moves - 1, listings)?;
            listing = listing.with(place_of(hole, position.mover()), self.outcome(position, hole)?);
        }
        listings.insert(PackedPosition::with_holdings(position), listing);
        Ok(())
    }
}
