//! Level 1 in a game with a goal, which is what a stranger meets first. It plays by the rules, but for a close game of a
//! few minutes and not for the win. Its numbers were chosen with `scripts/bench newcomer`.

use crate::rules::{Event, Hole, Place, Position, place_of};

// All of these are in tenths of a counter.
/// What it likes the two players to gain in a pair of moves, for each ten counters of the goal.
const PACE: i32 = 16;
/// How far behind it likes to be: until its opponent has won something, and afterwards.
const LAGS: [i32; 2] = [60, 4];
/// What a lap costs at those times. At first the wait is hardest to bear.
const LAP_COSTS: [i32; 2] = [15, 1];
/// What a winning move is worth to it.
const WIN: i32 = 50;
const CHANCE: i32 = 20;

/// Later laps are shown so much faster that they hardly add to the wait.
const LAPS_FELT: usize = 4;

/// The round must not be over.
pub fn choose(position: &Position, goal: u8, seed: u32) -> Place {
    let mut rng = fastrand::Rng::with_seed(seed.into());
    let hole = position.legal_moves().min_by_key(|&hole| cost(position, goal, hole) + rng.i32(0..CHANCE));
    hole.map_or(0, |hole| place_of(hole, position.mover()))
}

fn cost(position: &Position, goal: u8, hole: Hole) -> i32 {
    let (side, mut events) = (position.mover(), Vec::new());
    let holding = |position: &Position, side| 10 * position.board().holding(side) as i32;
    let after = position.after(hole, &mut events);
    let outcomes: Vec<_> = match after.is_over() {
        true => vec![after],
        false => after.legal_moves().map(|next| after.after(next, &mut ())).collect(),
    };
    // Each side's expected holding after the next move: halfway between its best and its average outcome.
    let [own, others] = [side, !side].map(|side| {
        let holdings = || outcomes.iter().map(|outcome| holding(outcome, side));
        (holdings().sum::<i32>() / outcomes.len() as i32 + holdings().max().unwrap_or(0)) / 2
    });
    let has_scored = holding(position, !side) > 0;
    let off_level = own - others + LAGS[usize::from(has_scored)];
    let off_pace = own + others - holding(position, side) - holding(position, !side) - PACE * i32::from(goal) / 10;
    let laps = events.iter().filter(|event| matches!(event, Event::Lift { .. })).take(LAPS_FELT).count() as i32;
    let wins = after.is_over() && after.leader() == Some(side);
    off_level.abs() + off_pace.abs() + laps * LAP_COSTS[usize::from(has_scored)] - i32::from(wins) * WIN
}
