//! Games going out as links, and coming in as text or files.

use super::{App, Sheet};
use crate::game::{Choice, Opponent, Options, Seats};
use crate::notation::{Record, decode, link};
use crate::rules::State;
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
            Seats { opponent, .. } if position_only => Seats { opponent, side: State::position(state).mover() },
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
            Ok(options) => {
                let seats = options.seats(self.session.game().seats);
                self.replace_match(options.record(), seats, 0);
                (self.welcoming, self.notice) = (false, None);
                if seats.opponent == Opponent::Link {
                    self.catch_up();
                    self.show_last_turn();
                }
            }
            Err(cause) => match &mut self.sheet {
                Some(Sheet::Import { error, .. }) => *error = Some(cause),
                _ => self.notice = Some(cause),
            },
        }
    }

    /// A record, a position, or a link to either.
    fn read_game(&self, text: &str) -> Result<Options, Text> {
        let mut options = Options::default();
        let mut set = |name, value: &str| options.set(name, Some(value), 0).map_err(|error| errors::option(&error));
        let parameters = link::parameters(text);
        let parameter =
            |wanted: &str| parameters.iter().rfind(|(name, _)| name.ends_with(wanted)).map(|(_, value)| &**value);
        let looks_like_position = text.contains(',') && text.matches('/').count() > 0 && !text.contains(':');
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
