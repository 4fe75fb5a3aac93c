//! An animation: which seed flies where, and when.

use super::seeds::{Pile, Spot, marks_after};
use super::{Tray, pace};
use crate::rules::{Capture, Event, Hole, Side};

/// A race's drop must keep up with a quick finger.
const RACE_DROP: f64 = 190.0;
const RACE_LIFT: f64 = 170.0;
const RACE_WON: f64 = 1300.0;
/// The loser of a race that is played on hurries, so as to take no longer than this.
const LONGEST_PLAYING_ON: f64 = 2000.0;
/// The time between one drop of a drawn race and the next, whoever makes them.
const LOTS_BEAT: f64 = 190.0;
/// A drawn race is only watched, so it is kept short.
const LONGEST_LOTS: f64 = 3200.0;
/// How long a seed rocks after it lands.
pub(super) const SETTLING: f64 = 320.0;
/// How long the seeds take to go to where a race has left them, when the race itself is not shown.
const REARRANGING: f64 = 900.0;

pub(super) fn ease(share: f64) -> f64 {
    share * share * (3.0 - 2.0 * share)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: f64,
    pub end: f64,
}

impl Span {
    /// From 0 at the start to 1 at the end and after it.
    pub fn progress(self, time: f64) -> f64 {
        if time >= self.end { 1.0 } else { ((time - self.start) / (self.end - self.start)).max(0.0) }
    }

    fn part(self, from: f64, to: f64) -> Span {
        let length = self.end - self.start;
        Span { start: self.start + from * length, end: self.start + to * length }
    }
}

pub(super) struct Flight {
    pub seed: u8,
    pub from: Spot,
    pub to: Spot,
    pub span: Span,
}

/// A hand's step between two holes.
pub(super) struct Leg {
    pub from: Hole,
    pub to: Hole,
    pub span: Span,
    /// When it dips into the hole, if it lifts there.
    pub scoop: Option<Span>,
}

/// An event in its time, for captions, rings and sounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub event: Event,
    pub span: Span,
    /// The lap of the hand concerned, from 1.
    pub lap: u32,
    /// For a capture, all the counters it takes, which may lie in two holes.
    pub taken: u8,
    /// Its length as a share of what it would be in a first lap.
    pub(super) pace: f64,
}

#[derive(Default)]
pub struct Timeline {
    pub(super) before: Tray,
    pub(super) flights: Vec<Flight>,
    pub(super) legs: [Vec<Leg>; 2],
    pub(super) cues: Vec<Cue>,
    after: Tray,
    laps: [u32; 2],
    duration: f64,
}

impl Timeline {
    pub fn at_rest(tray: Tray) -> Timeline {
        Timeline { before: tray.clone(), after: tray, ..Timeline::default() }
    }

    /// A move, a settling or a laying out: one thing after another.
    pub fn in_turn(tray: Tray, events: &[Event]) -> Timeline {
        let mut timeline = Timeline::at_rest(tray);
        for (together, duration, pace) in pace::timed(events) {
            let start = timeline.duration;
            together.iter().for_each(|&event| timeline.add(event, Span { start, end: start + duration }, pace));
        }
        // The last seeds to be cleared or laid out are still in the air when their event ends.
        timeline.last_until(timeline.flights.iter().fold(0.0, |end, flight| f64::max(end, flight.span.end + SETTLING)));
        timeline
    }

    /// A whole race that was drawn by lots.
    pub fn drawn_race(tray: Tray, events: &[Event]) -> Timeline {
        let mut timeline = Timeline::at_rest(tray);
        let drops: Vec<_> = events.chunk_by(|_, next| !matches!(next, Event::Drop { .. })).collect();
        let won = drops.iter().position(|drop| matches!(drop.last(), Some(Event::Stop { .. }))).unwrap_or(0);
        let beat = LOTS_BEAT.min(LONGEST_LOTS / won as f64);
        for (nth, drop) in drops[..won].iter().enumerate() {
            timeline.add_racing(drop, nth as f64 * beat + if nth == 0 { 0.0 } else { 700.0 });
        }
        timeline.add_racing(&drops[won..].concat(), timeline.duration);
        timeline
    }

    /// The outcome of a race, without the race: each seed goes straight to where it ends.
    pub fn outcome_of_race(tray: Tray, events: &[Event]) -> Timeline {
        let raced = Timeline::drawn_race(tray.clone(), events).after;
        let mut timeline = Timeline::at_rest(tray);
        let counts = |hole| [&timeline.before, &raced].map(|tray| usize::from(tray.count(Pile::Hole(hole))));
        let [from, to]: [Vec<Hole>; 2] = [0, 1].map(|fuller| {
            let surplus = |hole| counts(hole)[fuller].saturating_sub(counts(hole)[1 - fuller]);
            Hole::all().flat_map(|hole| std::iter::repeat_n(hole, surplus(hole))).collect()
        });
        for (nth, (&from, &to)) in from.iter().zip(&to).enumerate() {
            let start = 0.02 * nth as f64;
            let span = Span { start: 0.0, end: REARRANGING }.part(start, start + 0.6);
            timeline.fly(Pile::Hole(from), Pile::Hole(to), 1, span);
        }
        timeline.last_until(timeline.flights.last().map_or(0.0, |flight| flight.span.end));
        timeline
    }

    /// Adds what one tap in a race brought about, from `time` on.
    pub fn add_racing(&mut self, events: &[Event], mut time: f64) {
        let drops = events.iter().filter(|event| matches!(event, Event::Drop { .. })).count();
        let haste = (LONGEST_PLAYING_ON / (drops as f64 * RACE_DROP)).min(1.0);
        for &event in events {
            let (duration, wait) = match event {
                Event::Drop { .. } => (RACE_DROP * haste, RACE_DROP * haste),
                Event::Stop { .. } => (RACE_WON, RACE_DROP),
                Event::Lift { .. } => (RACE_LIFT * haste, 0.0),
                Event::RoundEnd(_) | Event::Pass { .. } => (RACE_WON, RACE_WON),
                _ => (RACE_LIFT, 0.0),
            };
            self.add(event, Span { start: time, end: time + duration }, 1.0);
            time += wait;
        }
    }

    pub(super) fn last_until(&mut self, time: f64) {
        self.duration = self.duration.max(time);
    }

    pub fn duration(&self) -> f64 {
        self.duration
    }

    pub fn cues(&self) -> &[Cue] {
        &self.cues
    }

    /// The seeds when it is all over.
    pub fn after(&self) -> &Tray {
        &self.after
    }

    fn add(&mut self, event: Event, span: Span, pace: f64) {
        let mut cue = Cue { event, span, lap: 0, taken: 0, pace };
        match event {
            Event::Lift { side, hole, count } => {
                self.laps[side] += 1;
                cue.lap = self.laps[side];
                // Before a relay, the empty hand hesitates over the hole.
                let scoop = span.part(if cue.lap > 1 { 0.3 } else { 0.0 }, 1.0);
                self.travel(side, hole, span.part(0.0, 0.0), Some(scoop));
                self.fly(Pile::Hole(hole), Pile::Hand(side), count, scoop.part(0.1, 0.55));
            }
            Event::Drop { side, hole } => {
                self.travel(side, hole, span.part(0.0, 0.7), None);
                self.fly(Pile::Hand(side), Pile::Hole(hole), 1, span.part(0.6, 1.0));
            }
            Event::Take { side, hole, count, by } => {
                cue.taken = count;
                if let Some(first @ Cue { event: Event::Take { by: Capture::Column, .. }, .. }) = self.cues.last_mut() {
                    first.taken += count;
                    cue.taken = first.taken;
                }
                let flight = if by == Capture::Settling { span.part(0.0, 2.5) } else { span.part(pace::SWEEPING, 1.0) };
                self.fly(Pile::Hole(hole), Pile::Store(side), count, flight);
            }
            Event::Lay { side, hole, count } => {
                self.fly(Pile::Store(side), Pile::Hole(hole), count, span.part(0.0, 1.8))
            }
            Event::Gather { side, hole } => {
                self.travel(side, hole, span.part(0.0, 0.6), None);
                self.fly(Pile::Hole(hole), Pile::Hand(side), 1, span.part(0.5, 1.0));
            }
            _ => self.after.marks = marks_after(self.after.marks, event),
        }
        self.cues.push(cue);
        self.last_until(span.end);
    }

    fn travel(&mut self, side: Side, to: Hole, mut span: Span, scoop: Option<Span>) {
        let last = self.legs[side].last();
        // A quick second tap can come before the first one's lift; the legs stay in order all the same.
        span.start = span.start.max(last.map_or(0.0, |leg| leg.span.start));
        let from = last.map_or(to, |leg| leg.to);
        self.legs[side].push(Leg { from, to, span, scoop });
    }

    /// The seeds leave one after another, all within `span`.
    fn fly(&mut self, from: Pile, to: Pile, count: u8, span: Span) {
        let stagger = match to {
            _ if count < 2 => 0.0,
            // Far enough apart for the score to be seen counting up.
            Pile::Store(_) => 0.5,
            _ => 0.3,
        };
        for nth in 0..count {
            let Some((seed, from, to)) = self.after.shift(from, to) else { return };
            let delay = stagger * f64::from(nth) / f64::from(count);
            self.flights.push(Flight { seed, from, to, span: span.part(delay, delay + 1.0 - stagger) });
        }
    }
}
