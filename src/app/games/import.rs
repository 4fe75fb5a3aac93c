//! Reading pasted text or a file, and opening the game in it.

use super::Library;
use crate::app::Attributes;
use crate::app::context::Context;
use crate::game::{Game, Origin, Puzzle, Seats};
use crate::saves::{Backup, BackupError, SaveError};
use crate::words::{Text, say};

pub enum Import {
    Backup(Backup),
    Puzzle(Puzzle),
    /// A record, a position, or a link to either.
    Game(Box<Attributes>),
}

pub fn read_import(text: &str, today: u32) -> Result<Import, Text> {
    if text.len() > Backup::MOST_BYTES {
        return Err(too_large(text.len()));
    }
    match Backup::find_in(text) {
        Some(Ok(backup)) => Ok(Import::Backup(backup)),
        Some(Err(BackupError::Entry(SaveError::TooNew))) => Err(say("error.too-new")),
        Some(Err(BackupError::Entry(SaveError::Damaged))) => Err(say("backup.damaged")),
        Some(Err(BackupError::NotUtf8)) => Err(say("error.not-utf8")),
        None => {
            let asked = Attributes::from_text(text, today).map_err(|error| error.text())?;
            let puzzle = asked.single_puzzle().filter(|_| !asked.gives_game() || asked.sets_goal());
            Ok(puzzle.map_or(Import::Game(asked.into()), Import::Puzzle))
        }
    }
}

pub fn too_large(bytes: usize) -> Text {
    let [size, most] = [bytes, Backup::MOST_BYTES].map(|bytes| bytes.div_ceil(1_000_000));
    say("error.too-large").with("size", size).with("most", most)
}

impl Library {
    /// A game that is on the device already is not added again.
    pub fn import_game(&mut self, mut asked: Attributes, cx: &mut Context) {
        asked.assume_no_players();
        let (seats, shared) = (asked.seats(Seats::default()), asked.record.as_ref());
        if let Some(link) = shared.filter(|_| seats.by_link()) {
            return self.receive(link, seats.side, &asked.sender, cx);
        }
        let rules = shared.map(|shared| shared.record.start().position().variant());
        let is_same = |game: &Game| !game.seats().by_link() && shared == Some(&game.written(""));
        let already_here = self.saves.games(|game| Some(game.rules) == rules).map(|save| save.game).find(is_same);
        let game = already_here.unwrap_or_else(|| self.given_game(&asked, Origin::Imported, seats, cx));
        self.switch_to(game, false, cx);
    }
}
