//! The two lowest levels, which play as a child does: follow only short moves, grab what is in sight, and never look
//! at the reply.

use crate::rules::{Capture, Event, Observer, Place, Position, place_of};

#[derive(Clone, Copy)]
pub struct Greedy {
    /// How often, in a hundred turns, it looks for a capture at all.
    pub attention: u32,
    /// It loses track of a move after this many laps.
    pub laps_followed: u32,
}

impl Greedy {
    /// The round must not be over.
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
