//! Games going out as links, and coming in as text or files.

use super::{App, Effect, Sheet};
use crate::game::{Activity, Choice, Opponent, Options, Save, Seats, Shelf, Speed};
use crate::notation::{Record, decode, link};
use crate::view::words::{Text, errors, say};

impl App {
    /// Whether the page has an address that a link could open.
    pub(in crate::view) fn can_link(&self) -> bool {
        ["http:", "https:", "file:"].iter().any(|scheme| self.env.address.starts_with(scheme))
    }

    /// The record comes first, so that a link cut anywhere is either noticed or has the whole game.
    pub(in crate::view) fn game_link(&self, position_only: bool) -> String {
        let game = self.session.game();
        let state = self.session.state();
        let record = if position_only { Record::new(*state) } else { game.played() };
        let Seats { opponent, side } = match game.seats {
            Seats { opponent: Opponent::Link, side } => Seats { opponent: Opponent::Link, side: !side },
            Seats { opponent, .. } if position_only => Seats { opponent, side: state.position().mover() },
            seats => seats,
        };
        self.link(&[("record", &record.compact()), ("opponent", opponent.name()), ("side", side.name())])
    }

    pub(in crate::view) fn link(&self, parameters: &[(&str, &str)]) -> String {
        let prefix = self.parameter_prefix();
        // A host's own query may be what finds its page.
        let ends_address = |c| c == '#' || (c == '?' && prefix.is_empty());
        let page = self.env.address.split(ends_address).next().unwrap_or_default();
        let parameters: Vec<_> = parameters.iter().map(|(name, value)| [&prefix, *name, "=", value].concat()).collect();
        [page, "#", &parameters.join("&")].concat()
    }

    /// Whether anything has happened since the friend's link was opened.
    pub(in crate::view) fn has_news_for_friend(&self) -> bool {
        self.seats().opponent == Opponent::Link && Options::origin_of(&self.session.game().played()) != self.origin
    }

    /// A game by link has just been loaded. It takes the place of its own last turn on the shelf, and is shown.
    pub(super) fn receive_turn(&mut self) {
        let game = self.session.game().clone();
        let mut saves = self.shelf.as_mut().map(Shelf::games).unwrap_or_default();
        saves.retain(|(_, save)| {
            save.game.seats.opponent == Opponent::Link && save.game.record().start() == game.record().start()
        });
        let find = |same_side: bool, related: &dyn Fn(&Save) -> bool| {
            saves
                .iter()
                .find(|(_, save)| (save.game.seats == game.seats) == same_side && related(save))
                .map(|(slot, _)| *slot)
        };
        let last_turn = find(true, &|save| save.origin != 0 && game.steps().starts_with(save.game.record().steps()));
        if let Some((shelf, slot)) = self.shelf.as_mut().zip(last_turn) {
            shelf.open(slot);
            self.committed = game.clone();
            self.effects.push(Effect::Committed);
            self.save();
        } else if find(true, &|save| save.game.steps().starts_with(game.steps())).is_some() {
            self.notice = Some(say("link.older"));
        } else if find(false, &|save| save.game.steps() == game.steps()).is_some() {
            self.notice = Some(say("link.own"));
        }
        self.catch_up();
        if self.speed() != Speed::Instant {
            self.show_last_turn();
        }
    }

    pub fn copied(&mut self, succeeded: bool) {
        self.remark(say(if succeeded { "share.copied" } else { "share.not-copied" }));
    }

    pub fn open_file(&mut self, bytes: &[u8]) {
        self.import(&decode(bytes));
    }

    pub(super) fn open_pasted(&mut self) {
        if let Some(Sheet::Import { pasted, .. }) = self.sheet.clone() {
            self.import(&pasted);
        }
    }

    fn import(&mut self, text: &str) {
        match self.read_game(text) {
            Ok(Options { puzzle: Some(puzzle), .. }) => {
                self.sheet = None;
                self.begin(Activity::Puzzle { puzzle, revealing: false });
            }
            Ok(options) => {
                let seats = options.seats(self.session.game().seats);
                let by_link = seats.opponent == Opponent::Link;
                self.replace_match(options.record(), seats, if by_link { options.origin() } else { 0 });
                (self.welcoming, self.notice) = (false, None);
                if by_link {
                    self.receive_turn();
                }
            }
            Err(cause) => match &mut self.sheet {
                Some(Sheet::Import { error, .. }) => *error = Some(cause),
                _ => self.notice = Some(cause),
            },
        }
    }

    /// A record, a position, or a link to either or to a puzzle.
    fn read_game(&self, text: &str) -> Result<Options, Text> {
        let mut options = Options::default();
        let mut set = |name, value: &str| {
            options.set(name, Some(value), self.clock.today()).map_err(|error| errors::option(&error))
        };
        let parameters = link::parameters(text);
        let parameter =
            |wanted: &str| parameters.iter().rfind(|(name, _)| name.ends_with(wanted)).map(|(_, value)| &**value);
        if let Some(number) = parameter("puzzle") {
            return set("puzzle", number).map(|_| options);
        }
        let looks_like_position = text.contains(',') && text.contains('/') && !text.contains(':');
        match (set("record", text), parameter("position").or(looks_like_position.then_some(text))) {
            (Err(error), Some(position)) if error == say("error.not-a-record") => set("position", position)?,
            (result, _) => result?,
        };
        for name in ["opponent", "side"] {
            parameter(name).map(|value| set(name, value)).transpose()?;
        }
        Ok(options)
    }
}
