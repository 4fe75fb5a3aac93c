//! How the two lowest levels choose a move without a search. The round must not be over.

use crate::rules::{Capture, Event, Hole, Observer, Place, Position, place_of};

/// Plays as a child does: follows only short moves, grabs what is in sight, and never looks at the reply.
#[derive(Clone, Copy)]
pub struct Greedy {
    /// How often, in a hundred turns, it looks for a capture at all.
    pub attention: u32,
    /// It loses track of a move after this many laps.
    pub laps_followed: u32,
}

impl Greedy {
    pub fn choose(self, position: &Position, seed: u32) -> Place {
        let mut rng = fastrand::Rng::with_seed(seed.into());
        let attentive = rng.u32(..100) < self.attention;
        let hole = position.legal_moves().max_by_key(|&hole| {
            let mut glance = Glance { laps_left: self.laps_followed + 1, taken: 0 };
            if attentive {
                position.after(hole, &mut glance);
            }
            // With nothing to grab, a big handful is more fun to sow.
            (glance.taken, rng.u32(..16) + u32::from(position.board()[hole].min(4)))
        });
        hole.map_or(0, |hole| place_of(hole, position.mover()))
    }
}

/// The counters that a move is seen to take or claim.
struct Glance {
    laps_left: u32,
    taken: u8,
}

impl Observer for Glance {
    fn notice(&mut self, event: Event) {
        match event {
            Event::Lift { .. } => self.laps_left = self.laps_left.saturating_sub(1),
            Event::Take { count, by, .. } if by != Capture::Settling && self.laps_left > 0 => self.taken += count,
            Event::Claim { .. } if self.laps_left > 0 => self.taken += 4,
            _ => {}
        }
    }
}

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

/// Level 1 in a game with a goal, which is what a stranger meets first. It plays for a close game of a few minutes, and
/// not for the win. The numbers above were chosen with `scripts/bench newcomer`.
pub fn for_close_game(position: &Position, goal: u8, seed: u32) -> Place {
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
