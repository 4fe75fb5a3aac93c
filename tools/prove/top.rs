//! Picks the part of a proof that goes in the book.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use gabata::internal::{Graph, Listing, Listings, Outcome, Question};
use gabata::rules::{PackedPosition, Position};

use crate::proving::Checked;

/// The least hashes of the decisions that can follow a position. Their spacing tells how many there are, though most can
/// be reached in many ways.
type Sample = [u32; 6];

const NO_DECISIONS: Sample = [u32::MAX; 6];

/// Lists the winner's positions after which more than `least` decisions can follow, and the loser's replies to them.
pub fn top_of(checked: &Checked, start: &Position, mover_wins: bool, least: usize) -> Listings {
    let (graph, strategy) = (Graph::new(start.variant(), &[]), &checked.strategy);
    let mut top = Top { graph, strategy, least, samples: HashMap::new(), listings: Listings::new() };
    let node = PackedPosition::with_holdings(start);
    let first = if mover_wins {
        top.of_winner(Question::new(start, Question::WIN));
        Listing::default().with(strategy[&node].into(), Outcome::Win)
    } else {
        top.of_loser(Question::new(start, Question::DRAW));
        top.all_lose(&node)
    };
    // However short the proof, the book has its first move.
    top.listings.insert(node, first);
    top.listings
}

struct Top<'a> {
    graph: Graph,
    strategy: &'a HashMap<PackedPosition, u8>,
    least: usize,
    samples: HashMap<PackedPosition, Sample>,
    listings: Listings,
}

impl Top<'_> {
    fn of_winner(&mut self, question @ Question { position, .. }: Question) -> Sample {
        if let Some(&sample) = self.samples.get(&position) {
            return sample;
        }
        let (place, mut own) = (self.strategy[&position].into(), NO_DECISIONS);
        own[0] = BuildHasherDefault::<DefaultHasher>::default().hash_one(position) as u32;
        let sample = merged(own, self.after(&question, place, true));
        if self.is_large(sample) {
            self.listings.insert(position, Listing::default().with(place, Outcome::Win));
        }
        self.samples.insert(position, sample);
        sample
    }

    fn of_loser(&mut self, question @ Question { position, .. }: Question) -> Sample {
        let replies = position.playable(&self.graph.options);
        let sample = replies.fold(NO_DECISIONS, |sample, reply| merged(sample, self.after(&question, reply, false)));
        if self.is_large(sample) {
            self.listings.insert(position, self.all_lose(&position));
        }
        sample
    }

    fn after(&mut self, from: &Question, place: usize, is_winners: bool) -> Sample {
        let branch = self.graph.play(from, place);
        match branch.cost.answer() {
            Some(_) => NO_DECISIONS,
            None if is_winners != branch.is_opponents => self.of_winner(branch.question),
            None => self.of_loser(branch.question),
        }
    }

    fn all_lose(&self, position: &PackedPosition) -> Listing {
        position.playable(&self.graph.options).fold(Listing::default(), |it, reply| it.with(reply, Outcome::Loss))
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
