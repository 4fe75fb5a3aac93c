//! Seeded random play for the property tests.

use gabata::rules::{Phase, Race, Side, State, Step};
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1893), failure_persistence: None, ..Config::default() }
}

pub fn any_step(state: &State, rng: &mut fastrand::Rng) -> Step {
    let position = state.position();
    match state.phase() {
        Phase::Race => {
            let mut race = Race::start(position.rules(), &mut ()).unwrap();
            let drops = std::iter::repeat_with(|| Side::BOTH[rng.usize(..2)]);
            Step::Race(drops.take_while(|&side| race.drop_counter(side, &mut ()).is_ok()).collect())
        }
        Phase::Play if position.quiet() >= 20 && rng.u8(..10) == 0 => Step::Settle,
        Phase::Play => Step::Move(rng.choice(position.legal_moves().collect::<Vec<_>>()).unwrap()),
        _ => Step::Deal,
    }
}
