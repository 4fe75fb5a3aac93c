//! What several of the programs need.

use gabata::rules::{Position, Race, Side, Variant};

/// The first round's start, after its race if it has one. `toss` gives 0 or 1, for who drops each counter.
pub fn first_round(rules: Variant, mut toss: impl FnMut() -> usize) -> Position {
    let Ok(race) = Race::of(rules, &mut ()) else { return Position::start_of(rules) };
    let order = race.complete(&[], &mut || Side::BOTH[toss()], &mut ());
    Race::run_of(rules, &order, &mut ()).expect("the order is complete")
}
