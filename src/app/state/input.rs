//! Turns pointers and keys into actions.

use super::App;
use crate::app::input::Intent;
use crate::app::output::spoken_turn;
use crate::app::{
    Action, ClickSource, Dialog, Effect, GameAction, HostEvent, InputMessage, Key, PlaybackAction, Press,
};
use crate::board::Point;
use crate::game::{Command, Gesture, player_name};
use crate::rules::{Phase, Side};
use crate::saves::Setting;
use crate::words::{Text, narration, say};

impl App {
    pub(super) fn take_input(&mut self, message: InputMessage) {
        match message {
            InputMessage::Press(press) => self.press(&press),
            InputMessage::Release if self.pointed.release(self.session.clock().now) => self.debouncer.cancel_click(),
            InputMessage::Release => {}
            InputMessage::Click { action, by } => self.click(action, by),
            InputMessage::Hover(hole) => {
                self.pointed.hover(hole);
                if hole.is_some() {
                    self.notices.player_acted();
                }
            }
            InputMessage::Key(key) => self.key(key),
            InputMessage::FocusMoved => self.debouncer.focus_moved(),
            InputMessage::Scrolled => _ = self.wake(None),
            InputMessage::Typed(text) => {
                self.wake(None);
                match &mut self.dialog {
                    Some(Dialog::Import { pasted, error }) => (*pasted, *error) = (text, None),
                    _ => _ = self.session.apply(Command::Type(text)),
                }
            }
            InputMessage::TypedName(_, text) if matches!(self.dialog, Some(Dialog::Report { .. })) => {
                self.library.change_report(&self.config, |report| report.name = player_name(&text));
            }
            InputMessage::TypedName(side, text) => {
                let name = player_name(&text);
                // The same field in New game is for the next game.
                if side.is_none() && matches!(self.dialog, Some(Dialog::Share { .. })) {
                    let game = self.session.game_mut();
                    game.name(game.seats().side, &name);
                }
                self.choose(side.map_or(Setting::Name(name.clone()), |side| Setting::NameAt(side, name)));
            }
        }
    }

    /// Notes that someone is there. Returns whether that is all their input does: it answers a kiosk's question, or
    /// ends its demonstration and begins a game.
    fn wake(&mut self, pressed: Option<&Action>) -> bool {
        let (was_warned, was_demonstrating) = (self.idle_warning().is_some(), self.session.features().is_unattended);
        self.effects.push(Effect::Emit(HostEvent::Activity));
        if let Some(Action::Game(GameAction::StartQuick(Some(language)))) = pressed.filter(|_| was_demonstrating) {
            self.choose(Setting::Language(language.clone()));
        }
        self.note_visitor();
        if was_demonstrating && !self.session.in_exercise() {
            let chosen = pressed.filter(|it| matches!(it, Action::Game(GameAction::Start | GameAction::StartQuick(_))));
            self.act(chosen.cloned().unwrap_or(GameAction::StartQuick(None).into()));
        }
        was_warned || was_demonstrating
    }

    fn press(&mut self, press: &Press) {
        let (racer, now) = (self.racer(press), self.session.clock().now);
        let intent = match self.wake(press.action.as_ref()) {
            true => Intent::Presence,
            false if racer.is_some() => Intent::Race,
            false => self.intent_of(press.action.as_ref()),
        };
        if !self.debouncer.press(now, press, intent.clone(), self.animator.board_revision())
            || intent == Intent::Presence
        {
            return;
        }
        match (racer, &press.action) {
            (Some(side), _) => self.act(Command::RaceTap(side).into()),
            (_, &Some(Action::Hole(hole))) if press.by_touch && self.config.previews() => self.pointed.touch(hole, now),
            _ => {}
        }
    }

    fn click(&mut self, action: Option<Action>, by: ClickSource) {
        let is_meant = match by {
            ClickSource::Pointer { double } => {
                self.debouncer.click(action.as_ref(), double, self.animator.board_revision())
            }
            _ if self.wake(action.as_ref()) => false,
            ClickSource::Key => self.debouncer.key(self.session.clock().now, self.intent_of(action.as_ref())),
            ClickSource::Proxy => true,
        };
        match action {
            _ if !is_meant => self.effects.push(Effect::PreventDefault),
            Some(action) => self.act(action),
            None => {}
        }
    }

    /// Whose counter a press would drop, in a race.
    fn racer(&self, press: &Press) -> Option<Side> {
        let seats = self.session.live().seats();
        let side = match press.action {
            Some(Action::Session(Command::RaceTap(side))) => side,
            _ if !press.on_stage => return None,
            _ if seats.are_both_here() => self.layout().nearest_hole(press.at).owner(),
            _ => seats.side,
        };
        self.playback().is_racing().then_some(side)
    }

    fn intent_of(&self, action: Option<&Action>) -> Intent {
        let would_act = |hole| self.session.accepts(hole) || self.session.live().state().phase() == Phase::Race;
        match action {
            Some(Action::Session(Command::RaceTap(_))) => Intent::Race,
            // Someone who taps a hole too early means to play it as soon as they may.
            Some(&Action::Hole(hole)) if self.playback().is_showing() || !would_act(hole) => Intent::Nothing,
            Some(action) => Intent::Control(action.clone()),
            None => Intent::Nothing,
        }
    }

    fn key(&mut self, key: Key) {
        self.debouncer.key_down(key);
        if self.wake(None) {
            self.debouncer.key(self.session.clock().now, Intent::Presence);
        } else if !self.use_key(key) {
            return;
        }
        self.effects.push(Effect::PreventDefault);
    }

    /// Returns whether the key was the game's to use.
    fn use_key(&mut self, key: Key) -> bool {
        let (live, playback, focused) = (self.session.live(), self.playback(), self.pointed.focused());
        let gesture = match (key, focused) {
            (Key::Escape, _) => Some(Gesture::Escape),
            (Key::Arrow(Point { x, y: 0.0 }), None) => Some(Gesture::Sideways { forwards: x > 0.0 }),
            (Key::Letter(letter), Some(hole)) => Some(Gesture::Letter(letter, hole)),
            _ => None,
        };
        let (seats, command) = (live.seats(), gesture.and_then(|it| self.session.activity().interpret(it)));
        match (key, command, focused) {
            (Key::Escape, ..) if self.dialog.is_some() => self.escape(Action::Close),
            _ if self.dialog.is_some() => return false,
            (Key::Letter(letter @ ('a' | 'l')), ..) if live.tap_race().is_some() => {
                let is_far = letter == 'l' && seats.are_both_here();
                self.act(Command::RaceTap(if is_far { !seats.side } else { seats.side }).into());
            }
            (Key::Escape, ..) if playback.is_showing() && !playback.is_racing() => {
                self.escape(PlaybackAction::Skip.into())
            }
            (Key::Escape, Some(command), _) => self.escape(command.into()),
            (_, Some(command), _) => self.act(command.into()),
            (Key::Arrow(direction), _, Some(hole)) => {
                self.notices.player_acted();
                self.pointed.hover(None);
                self.effects.push(Effect::Focus(self.layout().neighbour(hole, direction)));
            }
            (Key::Letter('b'), ..) => {
                let turn =
                    live.draft_mover().map(|side| say!("turn", who = (seats, side))).or(spoken_turn(&self.session));
                self.notices.announce(narration::counts(seats, &live.board(), true).and(turn));
            }
            (Key::Letter('m'), ..) => {
                let moves = live.recent_steps().last_turn().into_iter().map(|it| narration::spoken_move(seats, it));
                self.notices.announce(moves.reduce(Text::then).unwrap_or(say!("played.none")));
            }
            _ => return false,
        }
        true
    }

    fn escape(&mut self, action: Action) {
        if self.debouncer.key(self.session.clock().now, Intent::Control(action.clone())) {
            self.act(action);
        }
    }
}
