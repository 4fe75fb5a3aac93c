//! The passing of time: showing what happened, and letting the computer and the kiosk take their turns.

use super::{App, Clock, Effect, HostEvent};
use crate::game::{Activity, Happening, Idleness, RaceMode, Setting, Speed};
use crate::rules::{Event, Phase, State, Step};
use crate::search::{Report, Task};
use crate::view::board::{Showing, Summary};
use crate::view::sound::Sound;
use crate::view::words::{errors, narration, say};

/// A breath before the computer moves, so that its move is not taken for the end of the last one.
const PAUSE_MS: f64 = 350.0;
/// Where nothing is animated, the breath is the only time in which to read the last move.
const READING_PAUSE_MS: f64 = 1100.0;
const DEMO_RESULT_MS: f64 = 4000.0;
/// Closer than this, drops would run together into a buzz.
const SOUND_GAP_MS: f64 = 70.0;

impl App {
    /// Brings the app up to `clock`. Call it before any input, and [`catch_up`](Self::catch_up) after.
    pub fn tick(&mut self, clock: Clock) {
        let elapsed = (clock.now - self.clock.now).max(0.0);
        let was_showing = self.is_showing();
        self.clock = clock;
        if let Some(cue) = self.playback.advance(elapsed * self.rate(), self.session.tap_race().is_some()) {
            self.sound(cue.event);
        }
        if was_showing {
            self.rested_at = clock.now;
            self.remark.take_if(|remark| *remark == say("refused.showing") && self.playback.showing().is_none());
        }
        self.session.tick(clock.now);
        if self.idleness() == Idleness::Expired {
            self.reset_kiosk();
        }
        self.catch_up();
    }

    /// Shows whatever has happened, and takes every step that is due.
    pub fn catch_up(&mut self) {
        let mut anything_happened = false;
        loop {
            for happening in self.session.take_happenings() {
                anything_happened = true;
                self.show(happening);
            }
            if self.is_instant() && self.session.tap_race().is_none() {
                self.playback.skip();
            }
            if self.automatic_step_due().is_none_or(|due| due > self.clock.now) || !self.take_automatic_step() {
                break;
            }
        }
        if anything_happened {
            self.commit();
        }
    }

    /// Whether every frame needs drawing.
    pub fn is_animating(&self) -> bool {
        self.playback.is_moving()
    }

    /// When something next happens by itself. Frames stop in a hidden tab, so a plan's end is among these.
    pub fn next_wake(&self) -> Option<f64> {
        let now = self.clock.now;
        let wakes = [
            self.is_animating().then(|| now + self.playback.remaining() / self.rate()),
            self.automatic_step_due(),
            self.session.tap_race().and_then(|race| race.next_change(now)),
            self.attention.next_change(now),
            self.idle.as_ref().filter(|_| !self.is_demonstrating()).map(|idle| idle.next_change(now)),
        ];
        wakes.into_iter().flatten().reduce(f64::min)
    }

    /// The search's latest word on a task.
    pub fn hear(&mut self, task: &Task, report: Report, finished: bool) {
        let was_finding_hint = self.session.coach().is_finding_hint();
        self.session.hear(task, report, finished);
        if was_finding_hint {
            self.announce_hint();
        }
    }

    pub(super) fn announce_hint(&mut self) {
        if let Some(hint) = self.session.coach().hint() {
            self.announce(say("hint.hole").with("hole", hint.hole.name()).then(narration::hint(hint)));
        }
    }

    pub(in crate::view) fn is_demonstrating(&self) -> bool {
        self.session.activity() == Some(&Activity::Demo)
    }

    pub(in crate::view) fn idleness(&self) -> Idleness {
        self.idle.as_ref().filter(|_| !self.is_demonstrating()).map_or(Idleness::Busy, |idle| idle.at(self.clock.now))
    }

    /// Replays the last player's whole turn, at normal speed if moves are otherwise instant.
    pub(super) fn show_last_turn(&mut self) {
        let game = self.session.active();
        let Some(first) = game.last_turn() else { return };
        let states = game.record().states();
        self.playback.jump_to(states[first].position().board());
        for (before, step) in states.iter().zip(game.steps()).skip(first) {
            let mut events = Vec::new();
            if before.apply(step, &mut events).is_ok() {
                self.playback.show(Showing::Replay(*before), &events);
            }
        }
    }

    fn is_instant(&self) -> bool {
        let asked_for = matches!(self.playback.showing(), Some(Showing::Replay(_)));
        self.speed() == Speed::Instant && !asked_for && !self.is_demonstrating()
    }

    /// Plan time for each unit of real time.
    fn rate(&self) -> f64 {
        match self.speed() {
            _ if self.playback.showing() == Some(Showing::TapRace) => 1.0,
            Speed::Slow => 0.6,
            Speed::Normal | Speed::Instant => 1.0,
            Speed::Fast => 2.5,
        }
    }

    fn automatic_step_due(&self) -> Option<f64> {
        let reading = self.env.reduced_motion
            && self.options.settings.iter().all(|asked| *asked != Setting::Speed(Speed::Instant));
        let pause = match self.session.automatic_step() {
            _ if self.is_showing() => return None,
            Some(Step::Race(_)) => 0.0,
            // The computer does not move while a dialog hides the board.
            _ if self.sheet.is_some() => return None,
            None if self.is_demonstrating() && self.session.state().position().is_settled() => DEMO_RESULT_MS,
            None => return None,
            // Nobody could follow a puzzle's solution if it all came at once.
            Some(_) if self.is_instant() && (reading || self.session.activity().is_some()) => READING_PAUSE_MS,
            Some(_) if self.is_instant() => 0.0,
            Some(_) => PAUSE_MS / self.rate(),
        };
        Some(self.rested_at + pause)
    }

    fn take_automatic_step(&mut self) -> bool {
        let Some(step) = self.session.automatic_step() else {
            self.demonstrate();
            return true;
        };
        let Err(why) = self.session.take(step) else { return true };
        self.notice = Some(errors::refusal(&why));
        self.rested_at = self.clock.now + READING_PAUSE_MS;
        false
    }

    pub(super) fn demonstrate(&mut self) {
        self.begin(Activity::Demo);
        self.session.start_race(RaceMode::Lots, self.clock.now);
    }

    fn show(&mut self, happening: Happening) {
        self.rested_at = self.clock.now;
        self.remark = None;
        self.attention.board_changed();
        match happening {
            Happening::Jumped(state) => {
                self.playback.jump_to(state.position().board());
            }
            Happening::RaceDrawn(events) => self.playback.show(Showing::DrawnRace, &events),
            Happening::RaceBegan(events) => {
                self.playback.show(Showing::TapRace, &[]);
                self.playback.add_racing(&events);
            }
            Happening::RaceDrop(events) => self.playback.add_racing(&events),
            Happening::Stepped { before, after, step, events } => self.show_step(&before, &after, &step, &events),
            Happening::OfferDeclined => self.remark(say("settle.declined")),
            Happening::PuzzleSolved(number) => self.choose(Setting::Solved(number)),
        }
    }

    fn show_step(&mut self, before: &State, after: &State, step: &Step, events: &[Event]) {
        if !events.is_empty() && !matches!(step, Step::Race(_)) {
            self.playback.show(Showing::Step(*before), events);
        }
        let summary = if let Step::Move(hole) = step { Summary::of(before.position(), *hole) } else { None };
        if let Some(summary) = summary.as_ref().filter(|_| self.is_instant()) {
            self.play(if summary.taken > 0 { Sound::Capture } else { Sound::Drop });
        }
        let seats = self.seats();
        let standing = narration::standing(seats, after);
        let told = match (step, &summary) {
            (_, Some(summary)) => narration::spoken_move(seats, summary).then(standing),
            (Step::Race(_), _) => narration::about(seats, after.position().mover(), "race.won"),
            (Step::Deal, _) => narration::deal(seats, before.position()).then(standing),
            _ => standing,
        };
        if !self.is_demonstrating() {
            self.announce(told);
        }
        if self.session.activity().is_none() {
            self.welcoming = false;
            self.tell_host(before, after, summary);
        }
    }

    fn tell_host(&mut self, before: &State, after: &State, summary: Option<Summary>) {
        let position = *after.position();
        let round_ended = position.is_settled() && !before.position().is_settled();
        let events = [
            summary.map(|summary| HostEvent::Move { position, hole: summary.from, taken: summary.taken }),
            round_ended.then(|| HostEvent::RoundEnd { position, round: after.round() }),
            if let Phase::Over(outcome) = after.phase() {
                Some(HostEvent::GameEnd { position, outcome })
            } else {
                None
            },
        ];
        self.effects.extend(events.into_iter().flatten().map(Effect::Tell));
    }

    fn sound(&mut self, event: Event) {
        let crowded = self.clock.now < self.last_sound_at + SOUND_GAP_MS;
        if let Some(sound) = Sound::of(event).filter(|&sound| !crowded || sound == Sound::Again) {
            self.play(sound);
        }
    }

    fn play(&mut self, sound: Sound) {
        if self.sounds() && self.visited {
            self.last_sound_at = self.clock.now;
            self.effects.push(Effect::Play(sound));
        }
    }
}
