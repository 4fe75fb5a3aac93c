//! Shows on the board what has already happened in the game.

use crate::app::PlaybackAction;
use crate::board::{Playback, Showing, Sound};
use crate::game::{RecentSteps, Session, SessionEvent};
use crate::rules::Step;

/// Closer than this, drops would run together into a buzz.
const SOUND_GAP_MS: f64 = 70.0;

#[derive(Default)]
pub struct Animator {
    playback: Playback,
    /// When the board last came to rest.
    rested_at: f64,
    /// The soonest that a drop may next be heard.
    quiet_until: f64,
    revision: u32,
    /// How many presses have been refused on this board.
    nudges: u32,
    /// The tune for a result, which waits until the last move has been shown.
    ending: Option<Sound>,
}

impl Animator {
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn rested_at(&self) -> f64 {
        self.rested_at
    }

    /// Goes up whenever the board that is shown changes, so that a stale click can be ignored.
    pub fn board_revision(&self) -> u32 {
        self.revision
    }

    /// Moves `elapsed` milliseconds along the timeline, and gives the sound for that.
    pub fn advance(&mut self, now: f64, elapsed: f64, race_is_open: bool) -> Option<Sound> {
        let was_showing = self.playback.showing().is_some();
        let sound = self.playback.advance(elapsed, race_is_open).and_then(|cue| Sound::of(cue.event));
        if was_showing {
            self.rested_at = now;
            self.revision = self.revision.wrapping_add(self.playback.showing().is_none().into());
        }
        let sound = sound.filter(|&sound| now >= self.quiet_until || sound.is_tuned())?;
        self.quiet_until = now + SOUND_GAP_MS;
        Some(sound)
    }

    pub fn nudges(&self) -> u32 {
        self.nudges
    }

    pub fn nudge(&mut self) {
        self.nudges += 1;
    }

    pub fn take_ending(&mut self) -> Option<Sound> {
        self.ending.take_if(|_| self.playback.showing().is_none())
    }

    pub fn update(&mut self, action: PlaybackAction, session: &Session) {
        match action {
            PlaybackAction::Pause => self.playback.toggle_pause(),
            PlaybackAction::StepLap => self.playback.step_lap(),
            PlaybackAction::Skip => self.skip(),
            PlaybackAction::ShowAgain => self.show_again(session.live().recent_steps()),
            PlaybackAction::ShowAgainFrom(at) => self.show_again(&RecentSteps::since(session.game(), at)),
        }
    }

    pub fn show(&mut self, event: &SessionEvent, session: &Session, now: f64) {
        match event {
            SessionEvent::Jumped(board) => self.playback.jump_to(board),
            SessionEvent::RaceDrawn { events, arranged } => {
                self.playback.show(Showing::DrawnRace { arranged: *arranged }, events)
            }
            SessionEvent::RaceBegan(events) => {
                self.playback.show(Showing::TapRace, &[]);
                self.playback.add_racing(events);
            }
            SessionEvent::RaceDrop(events) => return self.playback.add_racing(events),
            SessionEvent::Stepped(taken) if taken.events.is_empty() || matches!(taken.step, Step::Race(_)) => {}
            SessionEvent::Stepped(taken) => self.playback.show(Showing::Step(taken.before), &taken.events),
            _ => return,
        }
        (self.rested_at, self.revision, self.nudges) = (now, self.revision.wrapping_add(1), 0);
        let result = session
            .live()
            .state()
            .round_result()
            .filter(|_| matches!(event, SessionEvent::Stepped(_)) && session.shows_match());
        let is_ours = |winner| session.live().seats().is_here(winner);
        self.ending =
            result.map(|_| if session.game().celebrated().is_some_and(is_ours) { Sound::Win } else { Sound::Loss });
    }

    pub fn show_again(&mut self, recent: &RecentSteps) {
        let Some(first) = recent.steps().first() else { return };
        self.playback.jump_to(&first.board);
        for taken in recent.steps() {
            match taken.step {
                Step::Race(_) => self.playback.jump_to(taken.after.position().board()),
                _ => self.playback.show(Showing::Replay(taken.before), &taken.events),
            }
        }
    }

    /// Nothing automatic follows before `time`.
    pub fn rest_until(&mut self, time: f64) {
        self.rested_at = time;
    }

    pub fn skip(&mut self) {
        self.playback.skip();
    }
}
