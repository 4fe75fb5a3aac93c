//! Reading pasted text or a file, and opening the game in it.

use super::{Context, Library};
use crate::app::{Attributes, ImportError};
use crate::game::{Game, Mode, Origin, PuzzleAttempt, Seats};
use crate::notation::RecordError;
use crate::saves::{Backup, BackupError, BadLine, Flaw};
use crate::words::{Text, say};

pub enum Import {
    Backup(Backup),
    /// A puzzle, or a line to explore.
    Activity(Box<Mode>),
    /// A record, a position, or a link to either.
    Game(Box<Attributes>),
}

pub fn read_import(text: &str, today: u32) -> Result<Import, ImportError> {
    if text.len() > Backup::MOST_BYTES {
        return Err(too_large(text.len()).into());
    }
    match Backup::find_in(text) {
        Some(Ok(backup)) => Ok(Import::Backup(backup)),
        Some(Err(BackupError { line, rest })) => Err(ImportError {
            cause: line.map_or(say!("backup.damaged"), |line| bad_line(&line).then(say!("backup.unchanged"))),
            rest: (rest != Backup::default()).then(|| rest.into()),
        }),
        None => {
            let asked = Attributes::from_text(text, today)?;
            let puzzle = asked.single_puzzle().filter(|_| !asked.gives_game() || asked.sets_puzzle());
            let puzzle = puzzle.map(|puzzle| PuzzleAttempt::new(&puzzle, None, &[]).into());
            let activity = asked.explorer().map(Mode::from).or(puzzle);
            Ok(activity.map_or(Import::Game(asked.into()), |mode| Import::Activity(mode.into())))
        }
    }
}

/// Whether nothing in the text could be taken for a game or a backup.
pub(super) fn is_only_words(text: &str) -> bool {
    read_import(text, 0).is_err_and(|refusal| refusal.cause == RecordError::NotARecord.into())
}

fn bad_line(BadLine { number, text: word, flaw }: &BadLine) -> Text {
    let line = *number;
    match flaw {
        Flaw::Damaged | Flaw::Unknown => say!("backup.bad-line", line, word),
        Flaw::Lacks(name) => say!("backup.lacks-line", line, name = name.as_str()),
        Flaw::TooNew => say!("backup.new-line", line, word),
        Flaw::NotUtf8 => say!("backup.bad-line", line, word).then(say!("error.not-utf8")),
    }
}

pub fn too_large(bytes: usize) -> Text {
    let [size, most] = [bytes, Backup::MOST_BYTES].map(|bytes| bytes.div_ceil(1_000_000));
    say!("error.too-large", size, most)
}

impl Library {
    /// A game that is on the device already is not added again.
    pub fn import_game(&mut self, mut asked: Attributes, cx: &mut Context) {
        asked.assume_no_players();
        let (seats, shared) = (asked.seats(Seats::default()), asked.record.as_ref());
        if let Some(link) = shared.filter(|_| seats.by_link()) {
            return self.receive(link, seats.side, &asked, cx);
        }
        let game = self.given_game(&asked, Origin::Imported, seats, cx);
        let mut saved = self.saves.games(|other| other.rules == game.header().rules).map(|save| save.game);
        let already_here = saved.find(|own| is_copy_of(&game, own));
        drop(saved);
        self.switch_to(already_here.unwrap_or(game), false, cx);
    }
}

/// Whether an imported game that nobody has played in would add nothing to `own`.
pub(super) fn is_copy_of(imported: &Game, own: &Game) -> bool {
    let has_players = (own.seats(), own.names()) == (imported.seats(), imported.names());
    let is_same_game = own.shared_id() == imported.shared_id() || own.origin() == Origin::Imported && !own.is_played();
    let has_steps =
        own.record() == imported.record() && !own.is_played() || own.record_to(own.cursor()) == *imported.record();
    has_players && is_same_game && has_steps
}
