//! Pointers and keys, turned into actions.

use super::{Action, App, Effect, HostEvent, Sheet};
use crate::game::{Activity, Opponent};
use crate::rules::{Hole, Step};
use crate::view::board::{Point, Showing};
use crate::view::words::{narration, say};

/// A touch that lasts this long is a look, not a move.
const HOLD_MS: f64 = 380.0;
/// After a key skips a move, focus lands on a hole; a second press this soon was meant for Skip too.
const AFTER_SKIP_MS: f64 = 450.0;

/// Which holes the player is attending to.
#[derive(Default)]
pub struct Attention {
    hovered: Option<Hole>,
    /// The hole with visible keyboard focus.
    focused: Option<Hole>,
    /// The hole that Tab comes back to, for as long as focus stays on the board.
    pub roving: Option<Hole>,
    /// A touched hole, and when the touch becomes a hold.
    held: Option<(Hole, f64)>,
    /// Whether the press under way has done its work, so that the click at its end must do none.
    press_spent: bool,
    deaf_until: f64,
}

impl Attention {
    pub fn hole(&self, now: f64) -> Option<Hole> {
        self.held.filter(|(_, from)| now >= *from).map(|(hole, _)| hole).or(self.hovered).or(self.focused)
    }

    pub fn next_change(&self, now: f64) -> Option<f64> {
        self.held.map(|(_, from)| from).filter(|&from| from > now)
    }

    /// A pointer that has not moved since the board changed is not asking for a preview.
    pub fn board_changed(&mut self) {
        (self.hovered, self.held) = (None, None);
    }
}

pub struct Press {
    /// The action of the control pressed.
    pub action: Option<Action>,
    /// Where on the board, if it was on the board.
    pub at: Option<Point>,
    pub by_touch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Arrow(Point),
    Escape,
    /// A Latin letter in lower case: the one typed or, on another script's keyboard, the one in that place.
    Letter(char),
    Other,
}

impl App {
    pub fn press(&mut self, press: Press) {
        self.attention.press_spent = self.wake_by(press.action.as_ref());
        let seats = self.seats();
        let racer = match (&press.action, press.at) {
            (Some(Action::RaceTap(side)), _) => Some(*side),
            (_, Some(_)) if seats.opponent != Opponent::Human => Some(seats.side),
            (_, at) => at.map(|at| self.layout().nearest_hole(at).owner()),
        };
        match (racer, press.action) {
            (Some(side), _) if self.playback.showing() == Some(Showing::TapRace) => {
                self.attention.press_spent = true;
                self.act(Action::RaceTap(side));
            }
            (_, Some(Action::Hole(hole))) if press.by_touch && self.previews() && !self.attention.press_spent => {
                self.attention.held = Some((hole, self.clock.now + HOLD_MS));
            }
            _ => {}
        }
    }

    pub fn release(&mut self) {
        let held = self.attention.held.take();
        self.attention.press_spent |= held.is_some_and(|(_, from)| self.clock.now >= from);
    }

    /// `by_key` is for any click that no pointer made, a screen reader's too.
    pub fn click(&mut self, action: Action, by_key: bool) {
        let woke = by_key && self.wake_by(Some(&action));
        let too_soon = by_key && matches!(action, Action::Hole(_)) && self.clock.now < self.attention.deaf_until;
        if (std::mem::take(&mut self.attention.press_spent) && !by_key) || woke || too_soon {
            return;
        }
        if by_key && action == Action::Skip {
            self.attention.deaf_until = self.clock.now + AFTER_SKIP_MS;
        }
        self.act(action);
    }

    pub fn hover(&mut self, hole: Option<Hole>) {
        if self.attention.hovered != hole {
            self.attention.hovered = hole;
            self.remark.take_if(|_| hole.is_some());
        }
    }

    pub fn hovered(&self) -> Option<Hole> {
        self.attention.hovered
    }

    /// `visible` is whether the focus came by keyboard. Tells whether it has moved.
    pub fn focus(&mut self, hole: Option<Hole>, visible: bool) -> bool {
        let before = (self.attention.roving, self.attention.focused);
        (self.attention.roving, self.attention.focused) = (hole, hole.filter(|_| visible));
        before != (self.attention.roving, self.attention.focused)
    }

    /// Tells whether the key was the game's to use.
    pub fn key(&mut self, key: Key) -> bool {
        if self.wake() {
            return true;
        }
        let seats = self.seats();
        let review = self.session.coach().review().map(|review| review.at());
        match (key, self.attention.roving, review) {
            (Key::Escape, ..) if self.sheet.is_some() => self.act(Action::Close),
            _ if self.sheet.is_some() => return false,
            (Key::Letter(letter @ ('a' | 'l')), ..) if self.session.tap_race().is_some() => {
                let far = letter == 'l' && seats.opponent == Opponent::Human;
                self.act(Action::RaceTap(if far { !seats.side } else { seats.side }));
            }
            (Key::Escape, ..) if self.can_skip() => self.act(Action::Skip),
            (Key::Escape, _, Some(_)) => self.act(Action::BackToMatch),
            (Key::Arrow(direction), Some(hole), _) => {
                (self.remark, self.attention.hovered) = (None, None);
                self.effects.push(Effect::Focus(self.layout().neighbour(hole, direction)));
            }
            (Key::Arrow(Point { x, y: 0.0 }), None, Some(_)) => self.step_review(x > 0.0),
            (Key::Letter('b'), ..) => self.announce(narration::board(seats, self.session.state())),
            (Key::Letter('m'), ..) => {
                self.announce(self.last_move().map_or(say("played.none"), |last| narration::spoken_move(seats, &last)));
            }
            _ => return false,
        }
        true
    }

    /// The text typed into the box for records.
    pub fn type_record(&mut self, text: String) {
        self.wake();
        if let Some(Sheet::Import { pasted, error }) = &mut self.sheet {
            (*pasted, *error) = (text, None);
        }
    }

    /// Someone is reading, and so is still there.
    pub fn scrolled(&mut self) {
        self.wake();
    }

    pub(in crate::view) fn can_skip(&self) -> bool {
        self.playback.showing().is_some_and(|showing| showing != Showing::TapRace)
    }

    fn step_review(&mut self, forwards: bool) {
        let (at, steps) = (self.session.place(), self.session.game().record().steps());
        let crossed = if forwards { Some(at) } else { at.checked_sub(1) };
        if let Some(crossed) = crossed.filter(|&crossed| steps.get(crossed).is_some_and(Step::is_move)) {
            self.act(Action::Review(crossed + usize::from(forwards)));
        }
    }

    /// Notes that someone is there, and tells whether all their input did was end a demonstration.
    fn wake(&mut self) -> bool {
        self.effects.push(Effect::Tell(HostEvent::Activity));
        self.note_visitor()
    }

    /// A demonstration's own Play button does not ask to be pressed twice.
    fn wake_by(&mut self, action: Option<&Action>) -> bool {
        let woke = self.wake();
        if woke && action == Some(&Action::Start) && self.session.activity().is_none() {
            self.start();
        }
        woke
    }

    pub(super) fn note_visitor(&mut self) -> bool {
        self.visited = true;
        if let Some(idle) = &mut self.idle {
            idle.touch(self.clock.now);
        }
        let demonstrating = self.session.activity() == Some(&Activity::Demo);
        if demonstrating {
            self.open_puzzle();
        }
        demonstrating
    }
}
