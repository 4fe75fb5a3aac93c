//! Ignores presses that were aimed at something else, such as the second of a double tap.
//!
//! The page changes faster than a finger can stop. So a press acts only on the control that it began on, and in a run of
//! quick presses on one spot, only those act that mean what the first meant. A press elsewhere is never held up.

use crate::app::{Action, Key, PlaybackAction, Press};
use crate::board::Point;

/// A run of presses ends with a pause this long.
const RUN_MS: f64 = 450.0;
/// People race at their own pace, and take a moment to see that it is over.
const RACE_RUN_MS: f64 = 800.0;
/// People also skip to a slower beat, and the result comes up under the finger.
const SKIP_RUN_MS: f64 = 1200.0;
/// Whoever is still pressing this long after their last drop or skip has seen what followed, and means it.
const FORGOTTEN_MS: f64 = 3000.0;
/// How far apart two presses on one spot can fall, in pixels.
const MOUSE_REACH: f64 = 12.0;
const FINGER_REACH: f64 = 30.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Control(Action),
    /// A drop in the race, wherever it falls.
    Race,
    /// Only that someone is there.
    Presence,
    Nothing,
}

#[derive(Default)]
pub struct Debouncer {
    run: Option<Run>,
    pointer: Pointer,
    last_key: Option<Key>,
}

struct Run {
    intent: Intent,
    /// None for the keyboard.
    at: Option<Point>,
    last: f64,
    /// The last press that was not a stray.
    acted: f64,
}

/// What the click at the end of the present press may do.
#[derive(Default)]
enum Pointer {
    #[default]
    Up,
    Down {
        action: Option<Action>,
        /// The count of the board's changes when it began.
        revision: u32,
        /// Whether it does again what the last press of its run did.
        again: bool,
    },
    /// Nothing: the press has done its work, or was a stray.
    Spent,
}

impl Run {
    fn includes(&self, now: f64, press: Option<&Press>) -> bool {
        let is_recent = now - self.acted < FORGOTTEN_MS;
        let racing = self.intent == Intent::Race && is_recent;
        let pause = match self.intent {
            _ if racing => RACE_RUN_MS,
            Intent::Control(Action::Playback(PlaybackAction::Skip)) if is_recent => SKIP_RUN_MS,
            _ => RUN_MS,
        };
        let reaches = |at: Point, press: &Press| {
            let reach = if press.by_touch { FINGER_REACH } else { MOUSE_REACH };
            (press.at - at).length() <= reach || (racing && (press.on_stage || press.in_dock))
        };
        let same_spot =
            self.at.zip(press).map_or(self.at.is_none() && press.is_none(), |(at, press)| reaches(at, press));
        same_spot && now - self.last < pause
    }
}

impl Debouncer {
    /// Returns whether the press may act.
    pub fn press(&mut self, now: f64, press: &Press, intent: Intent, revision: u32) -> bool {
        let acts_on_click = matches!(intent, Intent::Control(_) | Intent::Nothing);
        let repeats = matches!(&intent, Intent::Control(action) if action.repeats()) || intent == Intent::Race;
        // A mouse says for itself, by the system's setting, whether a click is a double one. Not every touch does.
        let again = self
            .join_run(now, Some(press), intent)
            .map(|again| again && !repeats)
            .filter(|again| !(*again && press.by_touch));
        self.pointer = match again {
            Some(again) if acts_on_click => Pointer::Down { action: press.action.clone(), revision, again },
            _ => Pointer::Spent,
        };
        again.is_some()
    }

    /// The press under way has done its work, so its click must do nothing.
    pub fn cancel_click(&mut self) {
        self.pointer = Pointer::Spent;
    }

    /// Returns whether the click that ends a press may act.
    pub fn click(&mut self, clicked: Option<&Action>, double: bool, revision_now: u32) -> bool {
        match std::mem::take(&mut self.pointer) {
            Pointer::Up => true,
            Pointer::Spent => false,
            Pointer::Down { again: true, .. } if double => false,
            // Phones snap a near miss to the nearest control. Drop that click, or one on a hole, if the board has changed.
            Pointer::Down { action: None, revision, .. } => revision == revision_now,
            Pointer::Down { action: Some(Action::Hole(_)), revision, .. } if revision != revision_now => false,
            Pointer::Down { action, .. } => action.as_ref() == clicked,
        }
    }

    /// Returns whether a key that presses something may act.
    pub fn key(&mut self, now: f64, intent: Intent) -> bool {
        self.join_run(now, None, intent).is_some()
    }

    /// Another key is another spot, except in a race, which may be run with several.
    pub fn key_down(&mut self, key: Key) {
        let is_another = self.last_key.replace(key) != Some(key);
        if matches!(key, Key::Arrow(_))
            || (is_another && self.run.as_ref().is_some_and(|run| run.intent != Intent::Race))
        {
            self.focus_moved();
        }
    }

    /// Whoever moves the focus has looked at what comes next.
    pub fn focus_moved(&mut self) {
        self.run.take_if(|run| run.at.is_none());
    }

    /// None for a stray press, which only prolongs its run. Otherwise, whether it means what the last one did.
    fn join_run(&mut self, now: f64, press: Option<&Press>, intent: Intent) -> Option<bool> {
        let run = self.run.as_mut().filter(|run| run.includes(now, press));
        let again = run.is_some();
        if let Some(run) = run.filter(|run| run.intent != intent && intent != Intent::Race) {
            run.last = now;
            return None;
        }
        self.run =
            (intent != Intent::Nothing).then(|| Run { intent, at: press.map(|press| press.at), last: now, acted: now });
        Some(again)
    }
}
