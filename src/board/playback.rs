//! Plays timelines one after another: at a speed, with pauses, or not at all.

use std::collections::VecDeque;

use super::{Cue, Timeline, Tray};
use crate::rules::{Board, Capture, Event, Side, State, Stop};

/// What a timeline is of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Showing {
    /// A step taken from this state.
    Step(State),
    /// The same, shown again.
    Replay(State),
    /// Of one that is `arranged` for a newcomer, only the outcome is shown.
    DrawnRace {
        arranged: bool,
    },
    TapRace,
}

#[derive(Default)]
pub struct Playback {
    timeline: Timeline,
    showing: Option<Showing>,
    waiting: VecDeque<(Showing, Timeline)>,
    /// Milliseconds into the timeline.
    time: f64,
    motion: Motion,
}

/// A pause outlasts the move in which it began.
#[derive(Clone, Copy, Default, PartialEq)]
enum Motion {
    #[default]
    Running,
    Paused,
    /// At counting pace, up to this time of the timeline. At rest, it waits for the next move.
    OneLap(f64),
}

impl Playback {
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn time(&self) -> f64 {
        self.time
    }

    pub fn showing(&self) -> Option<Showing> {
        self.showing
    }

    /// Whether a move, a race or a deal is being shown.
    pub fn is_showing(&self) -> bool {
        self.showing().is_some()
    }

    /// Whether a tapped race is being shown, which it is for a moment after it has been won.
    pub fn is_racing(&self) -> bool {
        self.showing() == Some(Showing::TapRace)
    }

    /// Whether it is paused, or will be when this lap ends.
    pub fn is_paused(&self) -> bool {
        self.motion != Motion::Running
    }

    /// Whether nothing may happen until someone says so.
    pub fn is_held(&self) -> bool {
        self.motion == Motion::Paused
    }

    /// Whether the next frame will differ from this one.
    pub fn is_moving(&self) -> bool {
        self.time < self.end()
    }

    /// Milliseconds at normal speed until the clock stops by itself.
    pub fn remaining(&self) -> f64 {
        match self.motion {
            Motion::OneLap(_) => self.stretches().map(|(length, pace)| length / pace).sum(),
            _ => self.end() - self.time,
        }
    }

    /// Drops whatever is being shown, and sets the seeds out as on `board`.
    pub fn jump_to(&mut self, board: &Board) {
        *self = Playback { timeline: Timeline::at_rest(self.last_tray().arranged(board)), ..Playback::default() };
    }

    pub fn show(&mut self, showing: Showing, events: &[Event]) {
        let tray = self.last_tray().clone();
        let timeline = match showing {
            Showing::Step(_) | Showing::Replay(_) => Timeline::in_turn(tray, events),
            Showing::DrawnRace { arranged: true } => Timeline::outcome_of_race(tray, events),
            Showing::DrawnRace { .. } => Timeline::drawn_race(tray, events),
            Showing::TapRace => Timeline::at_rest(tray),
        };
        self.waiting.push_back((showing, timeline));
        if self.showing.is_none() {
            self.next();
            // Whoever makes a move during a pause wants to see it begin.
            if self.is_paused() {
                self.step_lap();
            }
        }
    }

    pub fn add_racing(&mut self, events: &[Event]) {
        // Long enough for the lights and the rings to fade, should no other tap come.
        const FADING_MS: f64 = 1500.0;
        self.timeline.add_racing(events, self.time);
        self.timeline.last_until(self.time + FADING_MS);
    }

    /// Moves the clock on, and gives the latest cue whose moment for a sound has just passed.
    /// A tapped race stays on show, between its taps, for as long as it is `open`.
    pub fn advance(&mut self, elapsed: f64, open: bool) -> Option<Cue> {
        let before = self.time;
        self.time = self.after(elapsed);
        if self.showing.is_some() && self.is_paused() && !self.is_moving() {
            self.motion = Motion::Paused;
        }
        let sounds_at =
            |cue: &Cue| if matches!(cue.event, Event::Drop { .. }) { cue.span.end - 1.0 } else { cue.span.start };
        let passed = self.timeline.cues.iter().filter(|cue| (before..self.time).contains(&sounds_at(cue)));
        let loudest = passed.max_by_key(|cue| !matches!(cue.event, Event::Drop { .. })).copied();
        if self.time >= self.timeline.duration() && self.showing.is_some() && !open {
            self.next();
        }
        loudest
    }

    pub fn toggle_pause(&mut self) {
        self.motion = if self.is_paused() { Motion::Running } else { Motion::Paused };
    }

    /// Plays on to the start of the next lap, and pauses there.
    pub fn step_lap(&mut self) {
        let from = if let Motion::OneLap(until) = self.motion { until } else { self.time };
        let lifts = self.timeline.cues.iter().filter(|cue| matches!(cue.event, Event::Lift { .. }));
        let next = lifts.map(|cue| cue.span.start).find(|&start| start > from);
        self.motion = Motion::OneLap(next.unwrap_or(self.timeline.duration()));
    }

    pub fn skip(&mut self) {
        self.motion = Motion::Running;
        while self.showing.is_some() {
            self.next();
        }
    }

    /// The latest cue that has something to say.
    pub fn cue(&self) -> Option<&Cue> {
        self.past().rfind(|cue| !matches!(cue.event, Event::Drop { .. }))
    }

    /// Who has last made four in this move.
    pub fn last_four(&self) -> Option<Side> {
        self.past().rev().find_map(|cue| match cue.event {
            Event::Take { side, by: Capture::Four, .. } => Some(side),
            _ => None,
        })
    }

    pub fn race_winner(&self) -> Option<Side> {
        self.past().find_map(|cue| {
            if let Event::Stop { side, why: Stop::WonRace, .. } = cue.event { Some(side) } else { None }
        })
    }

    pub fn has_ended_round(&self) -> bool {
        self.past().any(|cue| matches!(cue.event, Event::RoundEnd(_)))
    }

    fn past(&self) -> impl DoubleEndedIterator<Item = &Cue> {
        self.timeline.cues.iter().filter(|cue| cue.span.start <= self.time)
    }

    fn end(&self) -> f64 {
        match self.motion {
            Motion::Running => self.timeline.duration(),
            Motion::Paused => self.time,
            Motion::OneLap(until) => until.min(self.timeline.duration()),
        }
    }

    /// The timeline's time once `elapsed` milliseconds at normal speed have passed.
    fn after(&self, mut elapsed: f64) -> f64 {
        if elapsed >= self.remaining() {
            return self.end();
        } else if self.motion == Motion::Running {
            return self.time + elapsed;
        }
        self.stretches().fold(self.time, |time, (length, pace)| {
            let passed = length.min(elapsed * pace);
            elapsed -= passed / pace;
            time + passed
        })
    }

    /// What is left of the lap, as lengths of the timeline, each with its pace.
    fn stretches(&self) -> impl Iterator<Item = (f64, f64)> {
        let (mut from, end) = (self.time, self.end());
        let ends = self.timeline.cues.iter().map(|cue| (cue.span.end, cue.pace)).chain([(end, 1.0)]);
        ends.map(move |(until, pace)| {
            let length = (until.min(end) - from).max(0.0);
            from += length;
            (length, pace)
        })
    }

    fn last_tray(&self) -> &Tray {
        self.waiting.back().map_or(&self.timeline, |(_, timeline)| timeline).after()
    }

    fn next(&mut self) {
        (self.showing, self.timeline) = match self.waiting.pop_front() {
            Some((showing, timeline)) => (Some(showing), timeline),
            None => (None, Timeline::at_rest(self.timeline.after().clone())),
        };
        self.time = 0.0;
    }
}
