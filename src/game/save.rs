//! A game as it is stored on the device.

use std::fmt;
use std::str::FromStr;

use super::{Choice, Game, Seats};
use crate::notation::{Record, number};

const HEADING: &str = "gabata-save";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub game: Game,
    /// The fingerprint of the link or attribute that the game came from; 0 for a game begun here.
    pub origin: u32,
    /// Larger for a game played more recently.
    pub stamp: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Damaged,
    /// A later release wrote it.
    TooNew,
}

/// The `name value` lines under a heading of format version 1.
pub(super) fn fields<'a>(text: &'a str, heading: &str) -> Result<impl Iterator<Item = (&'a str, &'a str)>, SaveError> {
    let mut lines = text.lines().map(|line| line.split_once(' ').unwrap_or((line, "")));
    match lines.next().filter(|(name, _)| *name == heading).and_then(|(_, version)| number::<u32>(version)) {
        Some(1) => Ok(lines),
        Some(2..) => Err(SaveError::TooNew),
        _ => Err(SaveError::Damaged),
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Save { game, origin, stamp } = self;
        writeln!(f, "{HEADING} 1\nstamp {stamp}\norigin {origin}")?;
        writeln!(f, "opponent {}\nside {}\nseed {}", game.seats.opponent.name(), game.seats.side.name(), game.seed)?;
        writeln!(f, "cursor {}\nrecord {}", game.cursor(), game.record().compact())
    }
}

impl FromStr for Save {
    type Err = SaveError;

    fn from_str(text: &str) -> Result<Save, SaveError> {
        read(fields(text, HEADING)?).ok_or(SaveError::Damaged)
    }
}

fn read<'a>(mut fields: impl Iterator<Item = (&'a str, &'a str)>) -> Option<Save> {
    let mut field = |wanted| fields.next().filter(|(name, _)| *name == wanted).map(|(_, value)| value);
    let (stamp, origin) = (number(field("stamp")?)?, number(field("origin")?)?);
    let seats = Seats { opponent: Choice::named(field("opponent")?)?, side: Choice::named(field("side")?)? };
    let (seed, cursor) = (number(field("seed")?)?, number(field("cursor")?)?);
    let record: Record = field("record")?.parse().ok()?;
    let mut game = Game::new(record, seats, seed);
    game.go_to(cursor);
    (game.cursor() == cursor && fields.next().is_none()).then_some(Save { game, origin, stamp })
}
