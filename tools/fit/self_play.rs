//! Positions from the search's games against itself, each with what came of it.

use fastrand::Rng;
use gabata::internal::{Limits, Search};
use gabata::rules::{Hole, PackedPosition, Position, Side, Variant};

use crate::common::first_round;

/// How much of a position's target comes from later in the game, and not from its own search: TD(λ).
const LAMBDA: f32 = 0.6;
/// One move in this many is random, since a search has to value the results of bad moves too.
const EXPLORE: u32 = 6;
/// The evaluation does not see the quiet count, so it is not taught positions in which the limit is near.
const QUIETEST: u8 = 24;

#[derive(Clone, Copy)]
pub struct Sample {
    /// From the mover's first hole.
    pub features: [u8; Hole::COUNT],
    pub loose: u8,
    /// What the mover went on to gain, less what the opponent did.
    pub target: f32,
}

pub fn samples(rules: Variant, search: &mut Search, count: usize, nodes: u64, rng: &mut Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut start = first_round(rules, || rng.usize(..2));
    while samples.len() < count {
        let settled = play_round(start, search, nodes, rng, &mut samples);
        // Later rounds start with other counters, or other territories.
        start = settled
            .deal(&mut ())
            .ok()
            .filter(|_| rng.u32(..3) == 0)
            .unwrap_or_else(|| first_round(rules, || rng.usize(..2)));
    }
    samples
}

fn play_round(
    mut position: Position,
    search: &mut Search,
    nodes: u64,
    rng: &mut Rng,
    out: &mut Vec<Sample>,
) -> Position {
    let mut line = Vec::new();
    while !position.is_over() {
        let moves: Vec<Hole> = position.legal_moves().collect();
        search.start_within(position, Limits { nodes, ..Limits::UNLIMITED });
        while !search.advance(u32::MAX) {}
        let report = search.report().expect("the round is not over");
        let hole =
            if line.len() < 3 || rng.u32(..EXPLORE) == 0 { moves[rng.usize(..moves.len())] } else { report.best };
        let trusted = hole == report.best && !report.value.exact;
        // A forced move is chosen without a search, so its value is that of what follows.
        let later = if moves.len() == 1 { 1.0 } else { LAMBDA * f32::from(u8::from(trusted)) };
        line.push((position, f32::from(report.value.tenths) / 10.0, later));
        position = position.play(hole).expect("the move is legal");
    }

    // `outcome` is South's final lead, as it looked from each move on.
    let mut outcome = souths_lead(&position);
    for (position, value, later) in line.into_iter().rev() {
        let sign = if position.mover() == Side::South { 1.0 } else { -1.0 };
        outcome = later * outcome + (1.0 - later) * sign * value;
        if position.quiet() <= QUIETEST {
            let packed = PackedPosition::new(&position);
            let features = std::array::from_fn(|place| packed.features().count(place));
            out.push(Sample { features, loose: packed.loose(), target: sign * (outcome - souths_lead(&position)) });
        }
    }
    position
}

fn souths_lead(position: &Position) -> f32 {
    let [south, north] = Side::BOTH.map(|side| position.board().holding(side));
    south as f32 - north as f32
}
