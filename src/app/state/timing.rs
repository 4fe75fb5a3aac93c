//! The passing of time: the animation, the race, the computer's moves and a kiosk's reset.

use super::App;
use crate::app::output::BannerKind;
use crate::app::start_up::Arrival;
use crate::app::{Effect, HostEvent};
use crate::board::{Showing, Sound};
use crate::game::{Clock, Demo};
use crate::rules::Step;
use crate::saves::{Settings, Speed};
use crate::words::errors;

/// The wait before the computer moves, so that its move is not taken for the end of the last one.
const PAUSE_MS: f64 = 350.0;
/// Where nothing is animated, that wait is the only time in which to read the last move.
const READING_PAUSE_MS: f64 = 1100.0;
const DEMO_RESULT_MS: f64 = 4000.0;

impl App {
    /// When something next happens by itself. Frames stop in a hidden tab, so an animation's end is among these.
    pub fn next_wake(&self) -> Option<f64> {
        let now = self.session.clock().now;
        let wakes = [
            self.playback().is_moving().then(|| now + self.playback().remaining() / self.rate()),
            self.automatic_step_time(),
            self.session.live().tap_race().filter(|_| !self.is_board_hidden()).and_then(|race| race.next_change(now)),
            self.pointed.next_change(now),
            self.idle.next_change(now),
        ];
        wakes.into_iter().flatten().reduce(f64::min)
    }

    pub(super) fn pass_time(&mut self, clock: Clock) {
        let elapsed = (clock.now - self.session.clock().now).max(0.0) * self.rate();
        if let Some(sound) = self.animator.advance(clock.now, elapsed, self.session.live().tap_race().is_some()) {
            self.play(sound);
        }
        if !self.playback().is_showing() {
            self.notices.showing_ended();
        }
        self.session.pass_time(clock, self.is_board_hidden());
        if self.idle.has_expired(clock.now) {
            self.reset_kiosk();
        }
    }

    /// Takes the computer's step, or begins an unattended activity again, if it is time. Returns whether it was.
    pub(super) fn take_step_if_due(&mut self) -> bool {
        let is_due = self.automatic_step_time().is_some_and(|time| time <= self.session.clock().now);
        if is_due && self.session.automatic_step().is_none() {
            self.session.begin(self.session.mode().clone());
        } else if is_due && let Err(why) = self.session.take_automatic_step() {
            self.notices.show_banner(BannerKind::Game, errors::refusal(&why), None);
            self.animator.rest_until(self.session.clock().now + READING_PAUSE_MS);
        }
        is_due
    }

    /// A replay is animated at any speed, because it was asked for.
    pub(super) fn is_instant(&self) -> bool {
        let is_replay = matches!(self.playback().showing(), Some(Showing::Replay(_)));
        self.config.speed() == Speed::Instant && !is_replay && !self.session.features().is_unattended
    }

    pub(super) fn play(&mut self, sound: Sound) {
        let is_heard = self.config.sounds() && self.idle.has_visitor() && !self.config.page().hidden;
        self.effects.extend(is_heard.then_some(Effect::Play(sound)));
    }

    fn is_board_hidden(&self) -> bool {
        self.dialog.is_some() || self.config.page().is_unseen()
    }

    fn reset_kiosk(&mut self) {
        self.effects.extend(self.idle.stay().map(|seconds| Effect::Emit(HostEvent::Reset { seconds })));
        self.config.set_chosen(Settings::default());
        (self.pointed, self.notices, self.dialog) = Default::default();
        self.open_page(Arrival::Change);
        self.idle.note_reset();
        self.notices.hide_banners_about_game();
        self.session.begin(Demo.into());
        self.session.set_kept(None);
    }

    /// The animation's milliseconds for each real one.
    fn rate(&self) -> f64 {
        match self.config.speed() {
            _ if self.playback().is_racing() => 1.0,
            Speed::Slow => 0.6,
            // During a pause, a single lap plays at normal speed so that it can be counted.
            Speed::Fast if !self.playback().is_paused() => 2.5,
            _ => 1.0,
        }
    }

    fn automatic_step_time(&self) -> Option<f64> {
        let (session, page) = (&self.session, self.config.page());
        if self.playback().is_showing() || (session.features().is_unattended && page.is_unseen()) {
            return None;
        }
        // Nobody could follow a puzzle's solution if it all came at once.
        let needs_reading = (page.reduced_motion && !self.config.asks_for_instant()) || session.in_exercise();
        let pause = match session.automatic_step() {
            Some(Step::Race(_)) => 0.0,
            // The computer does not move during a pause, or while a dialog hides the board.
            _ if self.playback().is_held() || self.dialog.is_some() => return None,
            None if session.features().is_unattended && session.live().state().position().is_over() => DEMO_RESULT_MS,
            None => return None,
            Some(_) if !self.is_instant() => PAUSE_MS / self.rate(),
            Some(_) if needs_reading => READING_PAUSE_MS,
            Some(_) => 0.0,
        };
        Some(self.animator.rested_at() + pause)
    }
}
