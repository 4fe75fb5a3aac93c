//! Position text: `RULES ROW3/ROW2/ROW1 SOUTH-NORTH MOVER QUIET`, and any territory.

use std::fmt;
use std::str::FromStr;

use super::tokens::{Quoted, WordError, letter, number, tidy};
use crate::rules::{Board, Hole, InvalidPosition, Position, Side, Variant};

/// The words in a position's text, without its territory.
pub(super) const WORDS: usize = 5;
/// The most words in the name of a game, with its house rules.
pub(super) const LONGEST_NAME: usize = 8;

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The text has this many words, which is too few or too many.
    #[error("a position has 5 parts (rules, rows, stores, mover, quiet count) and perhaps a territory, not {0}")]
    Parts(usize),
    /// The board has this many rows, not three.
    #[error("a board has 3 rows, not {0}")]
    Rows(usize),
    /// A row does not have six holes.
    #[error("row {row} has {found} holes, not 6")]
    RowLength {
        /// From 1 for South's row to 3 for North's.
        row: u8,
        /// The holes that it has.
        found: usize,
    },
    /// A hole's count, a store or the quiet count is not a whole number from 0 to 255.
    #[error("{0} is not a possible count: it is negative, too large or not a whole number")]
    Count(Quoted),
    /// The stores have no hyphen between them.
    #[error("the stores are written SOUTH-NORTH, such as 12-9, not {0}")]
    Stores(Quoted),
    /// The territory is not two numbers that add up to 18.
    #[error("a territory is two numbers of holes that add up to 18, such as 8:10, not {0}")]
    Territory(Quoted),
    /// A move or a second position follows it.
    #[error("the position is followed by {0}, which is no part of it")]
    Trailing(Quoted),
    /// The rules or the mover cannot be read.
    #[error(transparent)]
    Word(#[from] WordError),
    /// The text can be read, but no game could be in that position.
    #[error(transparent)]
    Invalid(#[from] InvalidPosition),
}

fn count(word: &str) -> Result<u8, PositionError> {
    number(word).ok_or_else(|| PositionError::Count(word.into()))
}

/// South's holes.
fn territory(word: &str) -> Result<u8, PositionError> {
    let sides = word.split_once(':').and_then(|(south, north)| number::<u8>(south).zip(number::<u8>(north)));
    let whole = sides.filter(|&(south, north)| usize::from(south) + usize::from(north) == Hole::COUNT);
    whole.map(|(south, _)| south).ok_or_else(|| PositionError::Territory(word.into()))
}

fn holes_of_row(row: u8) -> impl Iterator<Item = Hole> {
    (0..6).filter_map(move |column| Hole::at(column, row))
}

/// The position among other words, or why what looks like one is not; none if nothing does.
pub fn find_position(text: &str) -> Option<Result<Position, PositionError>> {
    let text = tidy(text);
    let words: Vec<_> = text.split(' ').collect();
    let is_rows =
        |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) && word.contains('/') && word.contains(',');
    let at = words.iter().position(|word| is_rows(word))?;
    if let Some(second) = words[at..].iter().find(|word| is_rows(word) && **word != words[at]) {
        return Some(Err(PositionError::Trailing((*second).into())));
    }
    let before = words[at.saturating_sub(LONGEST_NAME)..at].join(" ");
    // Tidying joins a sentence's commas and dashes to the words beside them.
    let starts = [0].into_iter().chain(before.match_indices([' ', ',', '(']).map(|(at, _)| at + 1));
    let mut endings = starts.map(|start| &before[start..]);
    let rules = endings.clone().find(|name| name.parse::<Variant>().is_ok()).or(endings.next_back())?;
    let (parts, after) = words[at..].split_at((WORDS - 2).min(words.len() - at));
    let after = after[..after.len().min(3)].join(" ");
    let (quiet, rest) = after.split_at(after.find([' ', ',', '-', ')', '!', '?']).unwrap_or(after.len()));
    // What follows without a full stop may be meant as part of it, and must not be passed over.
    let sentence = if quiet.ends_with('.') { "" } else { rest.split(['!', '?']).next()? };
    let mut next =
        sentence.trim_start_matches('-').split([' ', ',', '(', ')']).filter(|word| !word.is_empty()).peekable();
    let is_number = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic);
    let territory = next.next_if(is_number).unwrap_or_default();
    match next.next().filter(|word| !territory.ends_with('.') && word.trim_end_matches('.').parse::<Hole>().is_ok()) {
        Some(hole) => Some(Err(PositionError::Trailing(hole.into()))),
        None => Some([rules, &parts.join(" "), quiet, territory].join(" ").trim_end().parse()),
    }
}

/// The three rows of a position's text, alone. They may hold any number of counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows(pub Board);

impl FromStr for Rows {
    type Err = PositionError;

    fn from_str(rows: &str) -> Result<Rows, PositionError> {
        let (mut board, found) = (Board::default(), rows.split('/').count());
        if found != 3 {
            return Err(PositionError::Rows(found));
        }
        for (row, counts) in (0..3).rev().zip(rows.split('/')) {
            let found = counts.split(',').count();
            if found != 6 {
                return Err(PositionError::RowLength { row: row + 1, found });
            }
            for (hole, word) in holes_of_row(row).zip(counts.split(',')) {
                let claimer = Side::BOTH.into_iter().find(|&side| word.len() > 1 && word.ends_with(letter(side)));
                board[hole] = count(&word[..word.len() - usize::from(claimer.is_some())])?;
                board = claimer.map_or(board, |side| board.with_claim(hole, side));
            }
        }
        Ok(Rows(board))
    }
}

impl fmt::Display for Rows {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |hole| match self.0.claimer(hole) {
            Some(side) => format!("{}{}", self.0[hole], letter(side)),
            None => self.0[hole].to_string(),
        };
        let rows = [2, 1, 0].map(|row| holes_of_row(row).map(count).collect::<Vec<_>>().join(","));
        f.write_str(&rows.join("/"))
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        let text = tidy(text);
        let text = text.trim_end_matches('.');
        // The name of the game may be several words.
        let name_ends = text.find('/').and_then(|in_rows| text[..in_rows].rfind(' ')).unwrap_or(0);
        let (name, rest) = text.split_at(name_ends);
        let words = || [name].into_iter().chain(rest.split(' ')).filter(|word| !word.is_empty());
        let mut parts: Vec<_> = words().take(WORDS + 2).collect();
        let is_sixth = parts.len() == WORDS + 1;
        let is_territory =
            |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) && (is_sixth || word.contains(':'));
        let holes_owned = parts.pop_if(|last| is_territory(last));
        let [rules, rows, stores, mover, quiet] = parts[..] else {
            return Err(PositionError::Parts(words().count()));
        };
        let variant = rules.parse()?;
        let (south, north) = stores.split_once('-').ok_or_else(|| PositionError::Stores(stores.into()))?;
        let stores = [count(south)?, count(north)?];
        let mut board = rows.parse::<Rows>()?.0.with_stores(stores);
        if let Some(word) = holes_owned {
            board = board.with_territory(Side::South, territory(word)?);
        }
        Ok(Position::of(variant, board, mover.parse()?, count(quiet)?)?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.variant(), Rows(*self.board()))?;
        let [south, north] = self.board().stores();
        write!(f, " {south}-{north} {} {}", letter(self.mover()), self.quiet())?;
        let [south, north] = Side::BOTH.map(|side| self.board().territory(side));
        if south == north { Ok(()) } else { write!(f, " {south}:{north}") }
    }
}
