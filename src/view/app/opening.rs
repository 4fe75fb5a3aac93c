//! Which game is opened, and how it is kept.

use std::collections::VecDeque;

use super::{App, Clock, Effect, Environment, Sheet};
use crate::game::{Activity, Game, Idle, Kept, Opponent, Options, Save, Seats, Session, Settings, Shelf, Slot};
use crate::notation::Record;
use crate::view::board::{Playback, Point};
use crate::view::words::{errors, say};

/// Enough to go on from the last move in a new instance, after a fault or a spell out of the page.
#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub save: String,
    pub settings: String,
}

impl App {
    pub fn new(env: Environment, clock: Clock, attributes: &[[String; 2]], snapshot: Option<Snapshot>) -> App {
        let game = Game::new(Options::default().record(), Seats::default(), 0);
        let mut app = App {
            rng: fastrand::Rng::with_seed(env.seed.into()),
            env,
            clock,
            attributes: Options::default(),
            options: Options::default(),
            chosen: Settings::default(),
            stored: Settings::default(),
            session: Session::new(game.clone()),
            playback: Playback::default(),
            rested_at: clock.now,
            last_sound_at: f64::MIN,
            shelf: None,
            committed: game,
            origin: 0,
            storage_failing: false,
            size: Point::default(),
            attention: Default::default(),
            welcoming: true,
            sheet: None,
            notice: None,
            complaint: None,
            remark: None,
            announcements: VecDeque::new(),
            idle: None,
            visited: false,
            effects: vec![Effect::Committed],
        };
        for [name, value] in attributes {
            app.read_attribute(name, Some(value));
        }
        app.options = app.options_with_address().0;
        app.open();
        if let Some(snapshot) = snapshot {
            app.restore(&snapshot);
        }
        app.catch_up();
        app
    }

    pub fn snapshot(&self) -> Snapshot {
        let save = Save { game: self.session.game().clone(), origin: self.origin, stamp: 0 };
        Snapshot { save: save.to_string(), settings: self.chosen.to_string() }
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        self.chosen = snapshot.settings.parse().unwrap_or_default();
        let Some(save) = snapshot.save.parse::<Save>().ok().filter(|save| save.game != self.committed) else { return };
        // What is on the shelf is not this game as it stands, so it is left as it is.
        self.shelf.iter_mut().for_each(Shelf::close);
        self.welcoming &= save.game.cursor() == 0;
        self.origin = save.origin;
        self.session.load(save.game);
    }

    /// Opens what the options ask for: the game saved from them if there is one, and otherwise a new one.
    pub(super) fn open(&mut self) {
        self.arm_kiosk();
        self.open_shelf();
        let save = self.shelf.as_mut().and_then(|shelf| shelf.resume(self.options.fits()));
        self.note_set_aside();
        let is_new = save.is_none();
        let Save { game, origin, .. } = save.unwrap_or_else(|| {
            let game = self.make_game(self.options.record(), self.options.seats(Seats::default()));
            Save { game, origin: self.options.origin(), stamp: 0 }
        });
        self.welcoming = game.record().steps().is_empty() && origin == 0;
        let awaits_reply = is_new && game.seats.opponent == Opponent::Link;
        (self.committed, self.origin, self.sheet) = (game.clone(), origin, None);
        self.session.load(game);
        self.effects.push(Effect::Committed);
        if awaits_reply {
            self.receive_turn();
        }
        self.open_puzzle();
    }

    pub(super) fn open_puzzle(&mut self) {
        match self.options.puzzle.clone() {
            Some(puzzle) => self.begin(Activity::Puzzle { puzzle, revealing: false }),
            None => self.session.return_to_match(),
        }
    }

    /// A kiosk keeps nothing, so that no visitor inherits another's game.
    pub(super) fn open_shelf(&mut self) {
        let (device, tab) = (&self.env.device_storage, &self.env.tab_storage);
        let key = self.options.storage_key.as_ref().filter(|_| !self.is_kiosk());
        self.shelf = key.map(|key| Shelf::new(device.clone(), tab.clone(), key, self.options.page()));
        self.stored = self.shelf.as_mut().map(Shelf::settings).unwrap_or_default();
    }

    pub(super) fn arm_kiosk(&mut self) {
        self.idle = self.options.kiosk.map(|seconds| Idle::new(seconds, self.clock.now));
    }

    pub(super) fn reset_kiosk(&mut self) {
        (self.chosen, self.attention, self.notice) = Default::default();
        self.announcements.clear();
        self.visited = false;
        self.session.set_analysing(false);
        self.open();
        self.demonstrate();
    }

    fn make_game(&mut self, record: Record, seats: Seats) -> Game {
        Game::new(record, seats, self.options.seed.unwrap_or_else(|| self.rng.u32(..)))
    }

    /// The old match stays on the shelf.
    pub(super) fn replace_match(&mut self, record: Record, seats: Seats, origin: u32) {
        self.shelf.iter_mut().for_each(Shelf::close);
        let game = self.make_game(record, seats);
        (self.origin, self.sheet) = (origin, None);
        self.session.load(game);
    }

    /// Saves the match and tells the host, if it has changed.
    pub(super) fn commit(&mut self) {
        if *self.session.game() != self.committed {
            self.committed = self.session.game().clone();
            self.effects.push(Effect::Committed);
            self.save();
        }
    }

    pub(super) fn save(&mut self) {
        let Some(shelf) = &mut self.shelf else { return };
        shelf.turn_to_page(self.options.page());
        let kept = shelf.keep(&self.committed, self.origin, self.clock.wall);
        if kept == Ok(Kept::Apart) {
            self.notice = Some(say("storage.apart"));
        }
        self.note_storage(kept.is_ok());
    }

    pub(super) fn note_storage(&mut self, working: bool) {
        let failure = say("storage.failing");
        if working {
            self.notice.take_if(|notice| *notice == failure);
        } else if !self.storage_failing {
            self.notice = Some(failure);
        }
        self.storage_failing = !working;
    }

    fn note_set_aside(&mut self) {
        if let Some(error) = self.shelf.as_mut().and_then(Shelf::take_set_aside) {
            self.notice = Some(errors::save(error));
        }
    }

    pub(in crate::view) fn keeps_games(&self) -> bool {
        self.shelf.is_some()
    }

    pub(super) fn list_saved(&mut self) {
        let Some(shelf) = &mut self.shelf else { return };
        let mut games = shelf.games();
        games.retain(|(slot, _)| Some(*slot) != shelf.open_slot());
        self.session.call_off_race();
        self.sheet = Some(Sheet::Saved(games));
    }

    pub(super) fn resume(&mut self, slot: Slot) {
        let Some(shelf) = &mut self.shelf else { return };
        shelf.close();
        let Some(Save { game, origin, .. }) = shelf.open(slot) else { return self.list_saved() };
        (self.committed, self.origin, self.welcoming) = (game.clone(), origin, false);
        self.session.load(game);
        self.effects.push(Effect::Committed);
        self.save();
    }

    pub(super) fn discard(&mut self, slot: Slot) {
        self.shelf.iter().for_each(|shelf| shelf.discard(slot));
        self.list_saved();
    }
}
