//! Plays one round of Gabata at random, and prints its record: `cargo run --example random_game`.

use std::error::Error;

use gabata::notation::Record;
use gabata::rules::{Phase, Race, Ruleset, Side, State, Step};

fn main() -> Result<(), Box<dyn Error>> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut record = Record::new(State::new(Ruleset::Gabata));

    // Both players sow at once in the opening race, so its step is the order in which their counters fell.
    let mut race = Race::start(Ruleset::Gabata, &mut ())?;
    let mut order = Vec::new();
    while race.result().is_none() {
        let side = if rng.bool() { Side::South } else { Side::North };
        race.drop_counter(side, &mut ())?;
        order.push(side);
    }
    record.push(Step::Race(order), &mut ())?;

    while record.end().phase() == Phase::Play {
        let moves: Vec<_> = record.end().position().legal_moves().collect();
        record.push(Step::Move(moves[rng.usize(..moves.len())]), &mut ())?;
    }
    // `Step::Deal` would lay out another round instead.
    if record.end().phase() == Phase::Settled {
        record.push(Step::Finish, &mut ())?;
    }

    print!("{record}");
    Ok(())
}
