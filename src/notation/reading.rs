//! Finding the game in whatever was pasted, or read from a file.

use std::str::FromStr;

use super::link::{self, Parameters, ReadLink};
use super::{LONGEST_TEXT, Record, RecordError, SharedGame, compact, has_lost_bytes, record_text, tidy};

/// How the files of word processors begin. A byte that is not UTF-8 has become a replacement character by now.
const RICH_TEXT: [&str; 7] =
    ["{\\rtf", "pk\u{3}\u{4}", "%pdf", "\u{FFFD}\u{FFFD}\u{11}", "<!doctype", "<html", "<?xml"];

/// Finds the record or the link in a text, whatever else is written around it. A link's parameters go to `read_link`.
pub fn classify<T: From<SharedGame>, E: From<RecordError>>(text: &str, read_link: &ReadLink<T, E>) -> Result<T, E> {
    if text.len() > LONGEST_TEXT {
        return Err(RecordError::TooLong.into());
    }
    // A reply may quote an earlier turn of the same game.
    let unquoted: String = text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with('>')).collect();
    let is_enough = unquoted.len() < text.len() && find(&unquoted, &linked_game).is_ok();
    let found = find(if is_enough { &unquoted } else { text }, read_link);
    found.map_err(|error| {
        let wrong_format = is_rich_text(text).then_some(RecordError::RichText);
        wrong_format.or(has_lost_bytes(text).then_some(RecordError::NotUtf8)).map_or(error, E::from)
    })
}

/// A written record comes before any link, which may be no more than a signature's.
fn find<T: From<SharedGame>, E: From<RecordError>>(text: &str, read_link: &ReadLink<T, E>) -> Result<T, E> {
    match record_text::read(text) {
        Some(game) => Ok(game?.into()),
        None => link::read_in(text, read_link).unwrap_or_else(|| Ok(compact::find(&tidy(text))?.into())),
    }
}

fn is_rich_text(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    RICH_TEXT.iter().any(|mark| start.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark)))
}

fn linked_game(parameters: &Parameters) -> Result<SharedGame, RecordError> {
    let (_, value) = parameters.iter().rfind(|(name, _)| name == "record").ok_or(RecordError::NotARecord)?;
    record_text::read(value).unwrap_or_else(|| compact::read(&tidy(value)))
}

impl FromStr for SharedGame {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<SharedGame, RecordError> {
        classify(text, &linked_game)
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        Ok(text.parse::<SharedGame>()?.record)
    }
}
