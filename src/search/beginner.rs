//! Level 1, which plays as a child does: it follows only short moves, grabs what it sees, and never looks at the reply.

use crate::rules::{Capture, Event, Observer, Place, Position};

/// It loses track of a move after this many laps.
const LAPS_FOLLOWED: u32 = 2;
/// How often, in a hundred turns, it looks for a capture at all.
const ATTENTION: u32 = 35;

/// The counters that a move is seen to take.
#[derive(Default)]
struct Glance {
    laps: u32,
    taken: u8,
}

impl Observer for Glance {
    fn notice(&mut self, event: Event) {
        match event {
            Event::Lift { .. } => self.laps += 1,
            Event::Take { count, by, .. } if by != Capture::Settling && self.laps <= LAPS_FOLLOWED => {
                self.taken += count
            }
            _ => {}
        }
    }
}

/// The round must not be settled.
pub fn choose(position: &Position, seed: u32) -> Place {
    let mut rng = fastrand::Rng::with_seed(seed.into());
    let attentive = rng.u32(..100) < ATTENTION;
    let hole = position.legal_moves().max_by_key(|&hole| {
        let mut glance = Glance::default();
        if attentive {
            position.after(hole, &mut glance);
        }
        // With nothing to grab, a big handful is more fun to sow.
        (glance.taken, rng.u32(..16) + u32::from(position.board()[hole].min(4)))
    });
    hole.map_or(0, |hole| hole.index() - position.mover().first_hole().index())
}
