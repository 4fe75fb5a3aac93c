//! The element's attributes and methods, and the parameters of the page's address.

use super::{App, Effect, Home, HostEvent};
use crate::game::{Change, OptionError, Options};
use crate::notation::{Record, link};
use crate::rules::{Hole, Phase};
use crate::view::words::{Text, errors};

/// The parameters that a shared link has. In someone else's page, no others are read.
const SHARED: [&str; 4] = ["record", "opponent", "side", "puzzle"];

impl App {
    pub fn set_attribute(&mut self, name: &str, value: Option<&str>) {
        let Some(change) = self.read_attribute(name, value) else { return };
        // It has just been read without error, into the attributes alone.
        _ = self.options.set(name, value, self.clock.today());
        self.chosen.unset(name);
        match change {
            Change::Start => {
                self.replace_match(self.options.record(), self.session.game().seats, self.options.origin());
                self.welcoming &= !self.options.gives_game();
            }
            Change::Players => {
                let game = self.session.game();
                self.session.reseat(self.options.seats(game.seats), self.options.seed.unwrap_or(game.seed));
            }
            Change::Puzzle => self.open_puzzle(),
            Change::Kiosk | Change::Storage if self.welcoming => self.open(),
            Change::Kiosk | Change::Storage => {
                self.sheet = None;
                self.arm_kiosk();
                self.open_shelf();
                self.save();
            }
            Change::Passive => {}
        }
    }

    pub fn set_offline_ready(&mut self, ready: bool) {
        self.env.offline_ready = ready;
    }

    pub fn set_languages(&mut self, languages: Vec<String>) {
        self.env.languages = languages;
    }

    /// The page's address has changed without a reload.
    pub fn follow_address(&mut self, address: String) {
        let before = self.parameters();
        self.env.address = address;
        let after = self.parameters();
        if after == before || (after.is_empty() && matches!(self.env.home, Home::Guest { .. })) {
            return;
        }
        self.notice = None;
        if let (options, true) = self.options_with_address() {
            let same_game = options.page() == self.options.page() && options.kiosk == self.options.kiosk;
            self.options = options;
            after.iter().for_each(|(name, _)| self.chosen.unset(name));
            if same_game { self.open_puzzle() } else { self.open() }
        }
    }

    /// The holes that the match's mover can play, whoever that is.
    pub fn legal_moves(&self) -> Vec<Hole> {
        let state = self.session.game().state();
        state.position().legal_moves().filter(|_| state.phase() == Phase::Play).collect()
    }

    pub fn play_named(&mut self, name: &str) -> Result<(), Text> {
        self.turn_to_match();
        let played = name.parse().map_err(|error| errors::word(&error)).and_then(|hole| {
            self.session.check(hole).map_err(|why| errors::refusal(&why))?;
            self.catch_up();
            self.playback.skip();
            self.session.play(hole).map_err(|why| errors::refusal(&why))
        });
        played.inspect_err(|error| self.fail(error.clone()))
    }

    pub fn undo(&mut self) {
        self.turn_to_match();
        self.session.undo(self.clock.now);
    }

    pub fn redo(&mut self) {
        self.turn_to_match();
        self.session.redo();
    }

    /// Plays again from where this match started.
    pub fn new_game(&mut self) {
        self.note_visitor();
        let game = self.session.game();
        self.replace_match(Record::new(*game.record().start()), game.seats, self.origin);
        self.start();
    }

    fn turn_to_match(&mut self) {
        self.note_visitor();
        self.sheet = None;
        self.session.return_to_match();
    }

    fn fail(&mut self, error: Text) {
        self.notice = Some(error.clone());
        self.effects.push(Effect::Tell(HostEvent::Error(error)));
    }

    fn read_option(&mut self, options: &mut Options, name: &str, value: Option<&str>) -> Option<Change> {
        let result =
            match value.filter(|tag| name == "lang" && !tag.is_empty() && self.known_language(tag.trim()).is_none()) {
                Some(tag) => {
                    let allowed = self.env.catalogue.languages().join(", ");
                    Err(OptionError::NotAmong { name: name.into(), value: tag.into(), allowed })
                }
                None => options.set(name, value, self.clock.today()),
            };
        match result.as_ref().map_err(errors::option) {
            Err(message) => {
                self.complaint = Some((name.to_owned(), message.clone()));
                self.fail(message);
            }
            Ok(_) => {
                let withdrawn = self.complaint.take_if(|(about, _)| about == name).map(|(_, message)| message);
                self.notice.take_if(|notice| withdrawn.as_ref() == Some(notice));
            }
        }
        result.ok()
    }

    pub(super) fn read_attribute(&mut self, name: &str, value: Option<&str>) -> Option<Change> {
        let mut attributes = std::mem::take(&mut self.attributes);
        let change = self.read_option(&mut attributes, name, value);
        self.attributes = attributes;
        change
    }

    /// What this game's parameters begin with, to tell them from the host page's own.
    pub(super) fn parameter_prefix(&self) -> String {
        match self.env.home {
            Home::Guest { nth } => format!("gabata{nth}-"),
            Home::Site | Home::SingleFile => String::new(),
        }
    }

    fn parameters(&self) -> Vec<(String, String)> {
        let prefix = self.parameter_prefix();
        let open_to_links = self.attributes.controls() == crate::game::Controls::Full;
        let own = link::parameters(&self.env.address).into_iter().filter_map(|(name, value)| {
            let name = name.strip_prefix(&prefix)?;
            (prefix.is_empty() || open_to_links && SHARED.contains(&name)).then(|| (name.to_owned(), value))
        });
        own.collect()
    }

    /// The attributes with the address's parameters over them, and whether those were all good.
    pub(super) fn options_with_address(&mut self) -> (Options, bool) {
        let mut options = self.attributes.clone();
        let mut all_good = true;
        for (name, value) in self.parameters() {
            all_good &= self.read_option(&mut options, &name, Some(&value)).is_some();
        }
        // The players of a game that could not be read must not hide the game saved here.
        if !all_good && !options.gives_game() {
            options.take_players_from(&self.attributes);
        }
        (options, all_good)
    }
}
