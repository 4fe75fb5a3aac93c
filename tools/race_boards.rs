//! Lists the boards that a million of Gabata's races leave, with the winner at South and the commonest first. Each drop
//! is as likely to be either player's: `cargo run --release --example race_boards`.

mod common;

use std::collections::BTreeMap;

use gabata::rules::{Ruleset, Side};

const RACES: u32 = 1_000_000;

fn main() {
    let (mut rng, mut boards) = (fastrand::Rng::with_seed(1), BTreeMap::<String, u32>::new());
    for _ in 0..RACES {
        let end = common::first_round(Ruleset::Gabata.into(), || rng.usize(..2));
        *boards.entry(if end.mover() == Side::South { end } else { end.mirrored() }.to_string()).or_default() += 1;
    }
    let mut boards: Vec<_> = boards.into_iter().collect();
    boards.sort_by_key(|&(_, races)| std::cmp::Reverse(races));
    boards.iter().for_each(|(position, races)| println!("{races} {position}"));
}
