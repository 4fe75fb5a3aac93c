//! Routes the element's attributes and methods, and the page's address.

use super::App;
use super::app::context;
use crate::app::config::Change;
use crate::app::output::BannerKind;
use crate::app::start_up::{Arrival, Opening, asked_activity, opening};
use crate::app::{Action, Dialog, Effect, GameAction, HostEvent, HostMessage, PageChange};
use crate::game::{Command, Mode};
use crate::words::{Text, errors, say};

impl App {
    pub(super) fn take_from_host(&mut self, message: HostMessage) {
        match message {
            HostMessage::Attribute { name, value } => {
                match self.config.set_attribute(&name, value.as_deref(), self.session.clock().today()) {
                    Ok(change) => {
                        self.notices.hide_banner(&BannerKind::Input(Some(name)));
                        self.follow_attribute(change);
                    }
                    Err((name, why)) => self.refuse(Some(name), why),
                }
            }
            HostMessage::Play(hole) => self.play_for_host(&hole),
            HostMessage::Undo => self.act_for_host(Command::Undo.into()),
            HostMessage::Redo => self.act_for_host(Command::Redo.into()),
            HostMessage::NewGame => self.act_for_host(GameAction::Restart.into()),
            HostMessage::Address(address) => self.follow_address(address),
            HostMessage::Back if self.dialog.is_some() => self.dialog = None,
            // Someone has gone again to the address that the page has already.
            HostMessage::Back => {
                self.config.note_navigation();
                if self.config.resolved().is_following_link && self.shown_address.is_none() {
                    self.open_page(Arrival::Change);
                }
            }
        }
    }

    /// Opens the match and the activity that the page asks for, or that it had before.
    pub(super) fn open_page(&mut self, arrival: Arrival) {
        self.config.set_today(self.session.clock().today());
        self.open_storage();
        let Opening { game, welcome, activities } = opening(arrival, &self.config, &mut self.library);
        self.library.open(game, welcome, context!(self));
        activities.into_iter().for_each(|mode| self.begin_for_page(mode));
        self.library.greet(context!(self));
        self.check_prediction();
    }

    pub(super) fn follow_page(&mut self, change: PageChange) {
        self.config.update(change.clone());
        match change {
            PageChange::Labelled(false) => _ = self.dialog.take_if(|dialog| *dialog == Dialog::Label),
            // A tab that was frozen has heard nothing of what the others stored.
            PageChange::Hidden(false) => self.library.reload(context!(self)),
            // Staff wait for this before they lock a kiosk. The first screen says it by itself.
            PageChange::OfflineReady(true) if self.config.is_kiosk() && !self.session.awaits_start() => {
                self.notices.show_banner(BannerKind::OfflineReady, say!("offline.ready"), None);
            }
            _ => {}
        }
    }

    /// Restarts a kiosk's idle time, and ends its demonstration.
    pub(super) fn note_visitor(&mut self) {
        self.idle.note_visitor(self.session.clock().now);
        if self.session.features().is_unattended {
            self.open_asked_activity();
        }
    }

    /// Tells both the player and the host.
    pub(super) fn refuse(&mut self, attribute: Option<String>, why: Text) {
        let message = self.wording()(&why);
        self.effects.push(Effect::Emit(HostEvent::Error { message }));
        self.notices.show_banner(BannerKind::Input(attribute), why, None);
    }

    fn open_storage(&mut self) {
        self.idle.arm(self.config.asked().kiosk, self.session.clock().now);
        let stored = self.library.open_storage(context!(self));
        self.config.set_stored(stored);
    }

    /// If none is asked for, the match gets the board.
    pub(super) fn open_asked_activity(&mut self) {
        self.check_prediction();
        match asked_activity(&self.config, &self.library) {
            Some(puzzle) => self.begin_for_page(puzzle),
            None => self.session.return_to_match(),
        }
    }

    /// The hole and the position may each be good, and still not go together.
    fn check_prediction(&mut self) {
        if let Some(why) = self.config.asked().refused_prediction() {
            self.refuse(Some("predict".into()), why);
        }
    }

    fn begin_for_page(&mut self, mode: Mode) {
        // A question about the match, such as whether to resign, must not be answered in an exercise.
        self.dialog = None;
        self.notices.hide_banners_about_game();
        self.notices.hide_banner(&BannerKind::Input(Some("goal".into())));
        self.session.begin(mode);
        if let Some((target, most)) = self.session.puzzle().and_then(|it| it.target().zip(it.falls_short_at)) {
            self.refuse(Some("goal".into()), say!("puzzle.out-of-reach", target, most));
        }
    }

    fn follow_attribute(&mut self, change: Change) {
        let (asked, game) = (self.config.asked(), self.session.game().header());
        match change {
            Change::Start => {
                // A new start keeps the players, unless its record names its own.
                let seats = asked.recorded_seats().map_or(game.seats.for_next_game(), |_| asked.seats(game.seats));
                self.library.start_as_asked(seats, context!(self));
                if asked.sets_puzzle() {
                    self.open_asked_activity();
                }
            }
            Change::Players => self.session.reseat(asked.with_players(game.seats), asked.seed.unwrap_or(game.seed)),
            Change::Puzzle => self.open_asked_activity(),
            Change::Storage if !self.session.has_begun() => self.open_page(Arrival::Change),
            Change::Storage => {
                self.dialog = None;
                self.open_storage();
                self.library.save(context!(self));
            }
            Change::Nothing => {}
        }
    }

    fn follow_address(&mut self, address: String) {
        let was_replaced = self.shown_address.take().is_some_and(|shown| shown != address);
        match self.config.set_address(address, self.session.clock().today()) {
            Ok(Change::Nothing) if !was_replaced => {}
            // The browser's Back button has left an explored line.
            Ok(Change::Nothing) if self.config.asked().known.is_none() && self.session.features().shows_values => {
                self.act(Command::Leave.into())
            }
            Ok(change) => {
                self.notices.hide_banners_like(&BannerKind::Input(None));
                if change == Change::Start { self.open_page(Arrival::Change) } else { self.open_asked_activity() }
            }
            Err(bad_values) => {
                self.notices.hide_banner(&BannerKind::Game);
                bad_values.into_iter().for_each(|(name, why)| self.refuse(Some(name), why));
            }
        }
    }

    fn play_for_host(&mut self, name: &str) {
        self.turn_to_match();
        let game = self.session.game();
        if game.seats().level().is_some() && !game.seats().is_here(game.state().position().mover()) {
            // The host has no first screen to press, and is waiting for the computer.
            self.session.begin_match();
        }
        let play = |hole| self.session.apply(Command::Play(hole)).map_err(|why| errors::refusal(&why));
        match name.parse().map_err(|error| errors::word(&error)).and_then(play) {
            Ok(()) => self.animator.skip(),
            Err(why) => {
                let message = self.wording()(&why);
                self.effects.push(Effect::Refuse(message));
                self.refuse(None, why);
            }
        }
    }

    fn act_for_host(&mut self, action: Action) {
        self.turn_to_match();
        self.act(action);
    }

    /// Each of the element's methods concerns the players' match.
    fn turn_to_match(&mut self) {
        self.note_visitor();
        self.dialog = None;
        self.session.return_to_match();
    }
}
