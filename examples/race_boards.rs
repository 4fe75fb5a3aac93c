//! Lists the boards that a million of Gabata's races leave, with the winner at South and the commonest first. Each drop
//! is as likely to be either player's: `cargo run --release --example race_boards`.

use std::collections::BTreeMap;

use gabata::rules::{Race, RaceError, Ruleset, Side};

const RACES: u32 = 1_000_000;

fn main() -> Result<(), RaceError> {
    let (mut rng, mut boards) = (fastrand::Rng::with_seed(1), BTreeMap::<String, u32>::new());
    for _ in 0..RACES {
        let order = Race::start(Ruleset::Gabata, &mut ())?.complete(&[], &mut || Side::BOTH[rng.usize(..2)], &mut ());
        let end = Race::run(Ruleset::Gabata, &order, &mut ())?;
        *boards.entry(if end.mover() == Side::South { end } else { end.mirrored() }.to_string()).or_default() += 1;
    }
    let mut boards: Vec<_> = boards.into_iter().collect();
    boards.sort_by_key(|&(_, races)| std::cmp::Reverse(races));
    boards.iter().for_each(|(position, races)| println!("{races} {position}"));
    Ok(())
}
