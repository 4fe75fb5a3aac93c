//! What a record says besides its moves: which game it is, and who played. Version 2 of each format carries this.

use std::fmt;

use super::Record;
use super::tokens::{DIGIT_BITS, serde_as_text, symbol};
use crate::rules::Side;

/// A record with its heading.
///
/// ```
/// use gabata::notation::{Players, SharedGame};
/// use gabata::rules::Side;
///
/// let text = "gabata-record 2 south person north computer 3 rules rabe round 1 result unfinished";
/// let game: SharedGame = text.parse()?;
/// assert_eq!(game.heading.players, Some((Side::South, Players::Computer(3))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedGame {
    /// The default, if the text had none.
    pub heading: Heading,
    /// South's and North's, each empty if it is not known. Only a written record has them, from version 3.
    pub names: [String; 2],
    /// The match itself.
    pub record: Record,
}

/// Empty in version 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    /// A position that is set for others to play from is nobody's game, and has none.
    pub id: Option<GameId>,
    /// The side of the person who opens it, and who sits across from them.
    pub players: Option<(Side, Players)>,
}

/// Who plays a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    /// A person and the computer, at a level from 1 to [`Players::LEVELS`].
    Computer(u8),
    /// Two people at one board.
    TwoPeople,
    /// Two people who send each other links.
    ByLink(Turn),
}

/// One message in a game by link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Counts the messages of both players, from 1. Steps can be taken back, so they cannot say which is the later.
    pub number: u32,
    /// What the sender asks for, if anything.
    pub offer: Option<Offer>,
}

/// What one player by link can ask for, but not decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    /// To end a quiet round.
    Settle,
    /// To end the match between rounds.
    Finish,
    /// To take back the step that ended the round or the match.
    Reopen,
}

/// Tells a game from every other, wherever it is copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

impl SharedGame {
    /// With no names.
    pub fn new(heading: Heading, record: Record) -> SharedGame {
        SharedGame { heading, names: Default::default(), record }
    }
}

impl Players {
    /// The computer's strongest level.
    pub const LEVELS: u8 = 5;
}

impl Turn {
    /// What four digits of a link can hold.
    pub const MOST: u32 = (1 << 20) - 1;
}

impl Offer {
    /// In the order of their digits in links.
    pub const ALL: [Offer; 3] = [Offer::Settle, Offer::Finish, Offer::Reopen];

    /// The word used in records.
    pub fn name(self) -> &'static str {
        ["settle", "finish", "reopen"][self as usize]
    }
}

impl GameId {
    pub(super) const DIGITS: usize = 10;
    const STAND_INS: u64 = 1 << 32;
    /// Those of the last five digits, in which the members of a family differ.
    const MEMBER_BITS: u64 = (1 << (DIGIT_BITS * 5)) - 1;

    /// A new identity, which is never a stand-in.
    pub fn random(rng: &mut fastrand::Rng) -> GameId {
        GameId(rng.u64(GameId::STAND_INS..1 << (DIGIT_BITS * GameId::DIGITS)))
    }

    /// A new identity in this one's [family](Self::family).
    pub fn relative(self, rng: &mut fastrand::Rng) -> GameId {
        GameId(self.0 ^ rng.u64(1..=GameId::MEMBER_BITS))
    }

    /// What a game shares with the copies that have parted from it, and an invitation with each answer to it.
    pub fn family(self) -> u64 {
        self.0 & !GameId::MEMBER_BITS
    }

    /// For a game in a format of version 1, which has no identity: the fingerprint of its text.
    pub fn stand_in(fingerprint: u32) -> GameId {
        GameId(fingerprint.into())
    }

    /// Whether the same game may go by another identity elsewhere.
    pub fn is_stand_in(self) -> bool {
        self.0 < GameId::STAND_INS
    }

    /// None unless the text is exactly ten base-32 digits.
    pub fn parse(text: &str) -> Option<GameId> {
        let digit = |id: u64, symbol: char| Some(id << DIGIT_BITS | u64::from(symbol.to_digit(1 << DIGIT_BITS)?));
        text.chars().try_fold(0, digit).filter(|_| text.len() == GameId::DIGITS).map(GameId)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = (0..GameId::DIGITS).rev().map(|place| symbol((self.0 >> (DIGIT_BITS * place)) as u8));
        f.write_str(&digits.collect::<String>())
    }
}

serde_as_text!(GameId, std::convert::identity, |text| GameId::parse(text).ok_or("invalid game ID"));
