//! A move in brief, for previews, marks and spoken summaries.

use crate::rules::{Capture, Event, Hole, Position, Ruleset, Stop};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub from: Hole,
    pub lifted: u8,
    pub laps: u32,
    pub end: Hole,
    pub why: Stop,
    /// The holes captured from, and the counters in all. Settling the round is not counted.
    pub captured: Vec<Hole>,
    pub taken: u8,
    /// The holes sown into, from the first, as far as the eye can follow them.
    pub path: Vec<Hole>,
    pub after: Position,
}

impl Summary {
    /// None if the hole cannot be played.
    pub fn of(position: &Position, from: Hole) -> Option<Summary> {
        let mut events = Vec::new();
        let after = position.play_observed(from, &mut events).ok()?;
        let (lifted, captured, path) = (position.board()[from], Vec::new(), vec![from]);
        let mut summary =
            Summary { from, lifted, laps: 0, end: from, why: Stop::EmptyHole, captured, taken: 0, path, after };
        for event in events {
            match event {
                Event::Lift { .. } => summary.laps += 1,
                Event::Drop { hole, .. } if summary.path.len() <= Hole::COUNT => summary.path.push(hole),
                Event::Take { hole, count, by: Capture::Column | Capture::Four, .. } => {
                    summary.captured.push(hole);
                    summary.taken += count;
                }
                Event::Stop { hole, why, .. } => (summary.end, summary.why) = (hole, why),
                _ => {}
            }
        }
        Some(summary)
    }

    pub fn made_four(&self) -> bool {
        self.taken > 0 && self.after.rules() == Ruleset::Rabe
    }

    pub fn plays_again(&self) -> bool {
        self.why == Stop::ChooseAgain && !self.after.is_settled()
    }
}
