//! A move in brief, for previews, marks and spoken summaries.

use crate::rules::{Capture, Event, Hole, Position, RoundEnd, Side, Stop};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveSummary {
    pub side: Side,
    pub from: Hole,
    pub lifted: u8,
    pub laps: u32,
    pub end: Hole,
    pub why: Stop,
    /// The holes captured from, and the counters in all. Settling the round is not counted.
    pub captured: Vec<Hole>,
    pub taken: u8,
    pub by: Option<Capture>,
    pub claimed: Option<Hole>,
    pub is_gambit: bool,
    /// Who then had no move.
    pub passer: Option<Side>,
    /// If it leaves a player nothing to sow: who, and the counters that the other then takes.
    pub runs_out: Option<(Side, u8)>,
    /// The holes that the hand passes in its first lap, once round at most.
    pub first_lap: Vec<Hole>,
    /// Where each lap but the last ends.
    pub relays: Vec<Hole>,
    pub after: Position,
}

impl MoveSummary {
    /// None if the hole cannot be played.
    pub fn of(position: &Position, from: Hole) -> Option<MoveSummary> {
        let mut events = Vec::new();
        let after = position.play_observed(from, &mut events).ok()?;
        MoveSummary::of_events(&events, after)
    }

    /// Each move of a line in turn, as far as they can be played.
    pub fn of_line(start: &Position, line: &[Hole]) -> impl Iterator<Item = MoveSummary> {
        line.iter().scan(*start, |position, &hole| MoveSummary::of(position, hole).inspect(|it| *position = it.after))
    }

    /// None unless the events begin as a move does.
    pub(in crate::game) fn of_events(events: &[Event], after: Position) -> Option<MoveSummary> {
        let (side, from, lifted) = match *events.first()? {
            Event::Lift { side, hole, count } => (side, hole, count),
            Event::Gather { side, hole } => (side, hole, 0),
            _ => return None,
        };
        let mut summary = MoveSummary {
            side,
            from,
            lifted,
            laps: 0,
            end: from,
            why: Stop::EmptyHole,
            captured: Vec::new(),
            taken: 0,
            by: None,
            claimed: None,
            is_gambit: lifted == 0,
            passer: None,
            runs_out: None,
            first_lap: vec![from],
            relays: Vec::new(),
            after,
        };
        for &event in events {
            match event {
                Event::Lift { hole, .. } => {
                    summary.relays.extend((summary.laps > 0).then_some(hole));
                    summary.laps += 1;
                }
                Event::Gather { hole, .. } if hole != from => summary.first_lap.push(hole),
                Event::Claim { hole, .. } => summary.claimed = Some(hole),
                Event::Pass { side } => summary.passer = Some(side),
                Event::Drop { hole, .. } if summary.laps <= 1 && summary.first_lap.len() <= Hole::COUNT => {
                    summary.first_lap.push(hole)
                }
                Event::Take { hole, count, by, .. } if by != Capture::Settling => {
                    summary.by = Some(by);
                    summary.captured.push(hole);
                    summary.taken += count;
                }
                Event::RoundEnd(RoundEnd::Bare(side)) => summary.runs_out = Some((side, 0)),
                Event::Take { count, .. } => {
                    summary.runs_out = summary.runs_out.map(|(side, left)| (side, left + count))
                }
                Event::Stop { hole, why, .. } => (summary.end, summary.why) = (hole, why),
                _ => {}
            }
        }
        Some(summary)
    }

    /// The counters that it takes, or that are in the hole that it claims.
    pub fn gain(&self) -> u8 {
        self.taken + self.claimed.map_or(0, |_| 4)
    }

    pub fn plays_again(&self) -> bool {
        self.why == Stop::ChooseAgain && !self.after.is_over() && self.after.mover() == self.side
    }
}
