//! How long each event of a move is shown for, in milliseconds at normal speed.

use crate::rules::{Capture, Event, Stop};

/// About three counters a second, which a child can count along with.
pub const DROP: f64 = 330.0;
pub const LONGEST_MOVE: f64 = 11_000.0;
/// A first lap of more than twenty counters hurries too.
const LONGEST_FIRST_LAP: f64 = 7_000.0;

/// The parts of a capture that have passed when the holes are pointed to, and when their seeds leave.
pub const POINTING: f64 = 0.16;
pub const SWEEPING: f64 = 0.52;

fn unhurried(event: &Event, lap: u32) -> f64 {
    match event {
        Event::Lift { .. } if lap > 1 => 640.0,
        Event::Lift { .. } => 400.0,
        Event::Drop { .. } => DROP,
        Event::Gather { .. } => 280.0,
        Event::Claim { .. } => 1000.0,
        Event::Pass { .. } => 1500.0,
        Event::Clear => 300.0,
        Event::Annex { .. } => 650.0,
        Event::Take { by: Capture::Settling, .. } => 160.0,
        Event::Take { by: Capture::Column, .. } => 1600.0,
        Event::Take { .. } => 1200.0,
        Event::Lay { .. } => 300.0,
        Event::Stop { why: Stop::ChooseAgain | Stop::WonRace | Stop::LapLimit, .. } => 800.0,
        Event::Stop { .. } => 520.0,
        Event::RoundEnd(_) => 1100.0,
    }
}

/// The events that are shown together, with their duration and their share of its unhurried length.
/// Later laps go ever faster, by just as much as it takes to fit.
pub fn timed(events: &[Event]) -> Vec<(&[Event], f64, f64)> {
    let mut laps = 0;
    let mut lap_of = |event: &Event| {
        laps += u32::from(matches!(event, Event::Lift { .. }));
        laps
    };
    // A column's two holes are taken at once.
    let together: Vec<_> = events.chunk_by(|one, next| is_column(one) && is_column(next)).collect();
    let beats: Vec<(Event, u32)> = together.iter().map(|events| (events[0], lap_of(&events[0]))).collect();
    let first_lap: f64 =
        beats.iter().filter(|(event, lap)| *lap == 1 && !is_ending(event)).map(|(event, _)| unhurried(event, 1)).sum();
    let duration = |&(event, lap): &(Event, u32), haste: f64| {
        let slowdown = match event {
            _ if lap == 0 || is_ending(&event) => 1.0,
            _ if lap == 1 => (LONGEST_FIRST_LAP / first_lap).min(1.0),
            // A capture matters more than the laps around it, so it is hurried less.
            Event::Take { .. } => (1.0 + haste * f64::from(lap - 1)).sqrt().recip(),
            _ => (1.0 + haste * f64::from(lap - 1)).recip(),
        };
        unhurried(&event, lap) * slowdown
    };
    let fits = |haste: &f64| beats.iter().map(|beat| duration(beat, *haste)).sum::<f64>() <= LONGEST_MOVE;
    let hastes = std::iter::successors(Some(0.06), |haste| Some(haste * 1.25));
    let haste = hastes.take(100).find(fits).unwrap_or(f64::MAX);
    let timed = together.into_iter().zip(&beats).map(|(events, beat)| (events, duration(beat, haste), beat));
    timed.map(|(events, duration, (event, lap))| (events, duration, duration / unhurried(event, *lap))).collect()
}

fn is_column(event: &Event) -> bool {
    matches!(event, Event::Take { by: Capture::Column, .. })
}

fn is_ending(event: &Event) -> bool {
    matches!(event, Event::Stop { .. } | Event::RoundEnd(_) | Event::Claim { .. } | Event::Pass { .. } | Event::Clear)
        || matches!(event, Event::Take { by: Capture::Settling | Capture::FromClaim | Capture::LastHole, .. })
}
