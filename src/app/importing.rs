//! Games coming in as pasted text or as files.

use super::attributes::AttributeError;
use super::carrying::merge_backup;
use super::configuration::SHARED;
use super::correspondence::receive;
use super::keeping::switch_to;
use super::notices::Subject;
use super::opening::{begin_by_choice, given_game, tell_of_house_rules};
use super::{App, Attributes, Dialog};
use crate::game::{Activity, Game, Origin, Seats};
use crate::notation::link::Parameters;
use crate::notation::{Pasted, RecordError, classify, find_position};
use crate::saves::{Backup, BackupError, SaveError};
use crate::words::{Text, say};

pub fn import(app: &mut App, text: &str) {
    if text.len() > Backup::MOST_BYTES {
        return refuse_as_too_large(app, text.len());
    }
    match Backup::find_in(text) {
        Some(Ok(backup)) => merge_backup(app, backup),
        Some(Err(BackupError::Entry(SaveError::TooNew))) => refuse(app, say("error.too-new")),
        Some(Err(BackupError::Entry(SaveError::Damaged))) => refuse(app, say("backup.damaged")),
        Some(Err(BackupError::NotUtf8)) => refuse(app, say("error.not-utf8")),
        None => match read(text, app.clock.today()) {
            Ok(asked) => {
                open(app, asked);
                tell_of_house_rules(app);
            }
            Err(error) => refuse(app, error.text()),
        },
    }
}

pub fn refuse_as_too_large(app: &mut App, bytes: usize) {
    let [size, most] = [bytes, Backup::MOST_BYTES].map(|bytes| bytes.div_ceil(1_000_000));
    refuse(app, say("error.too-large").with("size", size).with("most", most));
}

fn refuse(app: &mut App, cause: Text) {
    match &mut app.dialog {
        Some(Dialog::Import { error, .. }) => *error = Some(cause),
        Some(_) => app.notices.set_status(cause),
        None => app.notices.raise(Subject::Input(None), cause, None),
    }
}

fn open(app: &mut App, mut asked: Attributes) {
    app.dialog = None;
    app.notices.lower_any(&Subject::Input(None));
    if let Some(puzzle) = asked.puzzle().filter(|_| !asked.gives_game() || asked.sets_goal()) {
        return begin_by_choice(app, Activity::Puzzle { puzzle, revealing: false });
    }
    asked.assume_no_players();
    let (seats, shared) = (asked.seats(Seats::default()), asked.shared_game());
    if let Some(link) = shared.filter(|_| seats.by_link()) {
        return receive(app, link, seats.side, asked.sender());
    }
    let rules = shared.map(|shared| shared.record.start().position().variant());
    let is_same = |game: &Game| !game.seats().by_link() && shared == Some(&game.written(""));
    let already_here = app.saves.games(|game| Some(game.rules) == rules).map(|save| save.game).find(is_same);
    let game = already_here.unwrap_or_else(|| given_game(app, &asked, Origin::Imported, seats));
    switch_to(app, game, false);
}

/// A record, a position, or a link to either or to a puzzle.
pub fn read(text: &str, today: u32) -> Result<Attributes, AttributeError> {
    let read_link = |parameters: &Parameters| {
        let mut asked = Attributes::default();
        for (name, value) in parameters.iter().filter(|(name, _)| SHARED.contains(&&**name)) {
            asked.set(name, Some(value), today)?;
        }
        Ok(asked)
    };
    match classify(text, &read_link) {
        Ok(Pasted::Game(game)) => Ok(Attributes::of_game(game)),
        Ok(Pasted::Link(asked)) => Ok(asked),
        Err(error @ AttributeError::Game(RecordError::NotARecord)) => {
            Ok(Attributes::of_position(find_position(text).ok_or(error)?.map_err(RecordError::Position)?))
        }
        Err(error) => Err(error),
    }
}
