//! Proving one claim, checking its proof, and picking the part of it that goes in the book.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use gabata::internal::{COSTS, Checker, Graph, Listing, Listings, Outcome, ProofWriter, Prover};
use gabata::rules::{Hole, Options, PackedPosition, Position, Side, hole_at, place_of};

pub type Fallible<T> = Result<T, String>;

/// No claim here is known to take a third of this, so it stops only a run that has gone wrong.
const MOST_NODES: u64 = 8_000_000_000;

pub struct Attempt {
    prover: Prover,
}

/// A proof that the checker has accepted.
pub struct Checked {
    pub file: Vec<u8>,
    pub strategy: HashMap<PackedPosition, u8>,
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
        let mut proof =
            self.prover.move_proof(PackedPosition::with_holdings(position), place_of(hole, position.mover()));
        loop {
            match proof.outcome() {
                Some(outcome) => return Ok(outcome),
                None if self.nodes() > MOST_NODES => return Err(format!("{hole} is still open at {position}")),
                None => self.prover.work_on(&mut proof),
            }
        }
    }

    pub fn winning_move(&mut self, position: &Position) -> Fallible<Option<Hole>> {
        Ok(self.winning_place(PackedPosition::with_holdings(position))?.map(|place| hole_at(place, position.mover())))
    }

    /// Fails unless `winner` wins, by `first` if that is given, and the checker agrees.
    pub fn prove(&mut self, start: &Position, winner: Side, first: Option<Hole>) -> Fallible<Checked> {
        let (mut writer, mut first) =
            (ProofWriter::new(start, winner), first.map(|hole| place_of(hole, start.mover())));
        while let Some(node) = writer.next_decision() {
            let place = match first.take() {
                Some(place) => place,
                None => self.winning_place(node)?.ok_or(format!("{winner} does not win {start}"))?,
            };
            writer.decide(place);
        }
        let file = writer.proof().to_bytes();
        let mut checker = Checker::new(&file).map_err(|why| format!("{start}: {why}"))?;
        while !checker.advance(usize::MAX).map_err(|why| format!("{start}: {why}"))? {}
        Ok(Checked { file, strategy: writer.strategy })
    }

    fn winning_place(&mut self, node: PackedPosition) -> Fallible<Option<usize>> {
        while self.nodes() < MOST_NODES {
            if let Some(answer) = self.prover.winning_move(node) {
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
            self.list_all(&position.play(hole).map_err(|why| why.to_string())?, moves - 1, listings)?;
            listing = listing.with(place_of(hole, position.mover()), self.outcome(position, hole)?);
        }
        listings.insert(PackedPosition::with_holdings(position), listing);
        Ok(())
    }
}

/// The least hashes of the decisions that can follow a position. Their spacing tells how many there are, though most can
/// be reached in many ways.
type Sample = [u32; 6];

/// Lists the winner's positions after which more than `least` decisions can follow, and the loser's replies to them.
pub fn top_of(checked: &Checked, start: &Position, least: usize) -> Listings {
    let options = Graph::new(start.variant(), &[]).options;
    let mut top =
        Top { options, strategy: &checked.strategy, least, samples: HashMap::new(), listings: Listings::new() };
    top.of_winner(PackedPosition::with_holdings(start));
    top.listings
}

struct Top<'a> {
    options: Options,
    strategy: &'a HashMap<PackedPosition, u8>,
    least: usize,
    samples: HashMap<PackedPosition, Sample>,
    listings: Listings,
}

impl Top<'_> {
    fn of_winner(&mut self, node: PackedPosition) -> Sample {
        if let Some(&sample) = self.samples.get(&node) {
            return sample;
        }
        let (place, mut own) = (self.strategy[&node].into(), [u32::MAX; 6]);
        own[0] = BuildHasherDefault::<DefaultHasher>::default().hash_one(node) as u32;
        let sample = merged(own, self.after(node, place, true));
        if self.is_large(sample) {
            self.listings.insert(node, Listing::default().with(place, Outcome::Win));
        }
        self.samples.insert(node, sample);
        sample
    }

    fn after(&mut self, node: PackedPosition, place: usize, is_winners: bool) -> Sample {
        let played = node.play(&self.options, place);
        if played.ends_round {
            return [u32::MAX; 6];
        } else if is_winners == played.moves_again {
            return self.of_winner(played.to);
        }
        let replies = played.to.playable(&self.options);
        let sample = replies.fold([u32::MAX; 6], |sample, reply| merged(sample, self.after(played.to, reply, false)));
        if self.is_large(sample) {
            self.listings
                .insert(played.to, replies.fold(Listing::default(), |it, reply| it.with(reply, Outcome::Loss)));
        }
        sample
    }

    fn is_large(&self, sample: Sample) -> bool {
        (sample.len() - 1) as f64 * f64::from(u32::MAX) / f64::from(sample[sample.len() - 1]) > self.least as f64
    }
}

fn merged(one: Sample, other: Sample) -> Sample {
    let (mut a, mut b) = (0, 0);
    one.map(|_| {
        let least = one[a].min(other[b]);
        (a, b) = (a + usize::from(one[a] == least), b + usize::from(other[b] == least));
        least
    })
}
