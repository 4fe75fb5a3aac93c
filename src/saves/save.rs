//! A game as it is stored on the device.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::format::{Entry, Format};
use super::lines::{BadLine, Flaw, SaveError};
use crate::game::{Correspondence, FriendsOffer, Game, GameHeader, GameKey, Lineage, Opponent, Origin, Seats};
use crate::notation::{GameId, Offer, Record, start_of_compact};
use crate::rules::{Phase, Side};

pub(super) const FORMAT: Format = Format { title: "gabata-save", version: 5 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub game: Game,
    /// When it was last in play, in milliseconds since 1970 by the local clock, but always later than the save before.
    pub stamp: u64,
    /// The [frame](super::PageId::frame) that it was played in, if that is known.
    pub frame: Option<u32>,
}

/// What a save says of itself. Reading it plays none of the moves.
#[derive(Clone, Copy, Debug)]
pub struct SaveSummary {
    pub game: GameHeader,
    pub stamp: u64,
    pub frame: Option<u32>,
    pub has_raced: bool,
}

/// `docs/formats.md` explains each field.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame {
    game: GameId,
    #[serde(skip_serializing_if = "is_default")]
    known_as: Option<GameId>,
    stamp: u64,
    frame: Option<u32>,
    origin: Origin,
    opponent: Opponent,
    side: Side,
    seed: u32,
    played: bool,
    #[serde(skip_serializing_if = "is_default")]
    turn: Option<(u32, u32, usize, usize)>,
    #[serde(default, skip_serializing_if = "is_default")]
    asked: FriendsOffer,
    #[serde(skip_serializing_if = "is_default")]
    offer: Option<Offer>,
    #[serde(default, skip_serializing_if = "is_default")]
    unsent: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    advice: bool,
    counts_as: Option<GameId>,
    #[serde(default, skip_serializing_if = "is_default")]
    superseded: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    south: String,
    #[serde(default, skip_serializing_if = "is_default")]
    north: String,
    cursor: usize,
    record: String,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (game, link) = (&self.game, self.game.correspondence());
        let [south, north] = game.names().clone();
        let stored = StoredGame {
            game: game.id(),
            known_as: Some(game.shared_id()).filter(|&id| id != game.id()),
            stamp: self.stamp,
            frame: self.frame,
            origin: game.origin(),
            opponent: game.seats().opponent,
            side: game.seats().side,
            seed: game.seed(),
            played: game.is_played(),
            turn: game.seats().by_link().then_some((link.turn, link.fingerprint, link.known, link.received)),
            asked: link.friends_offer,
            offer: link.own_offer,
            unsent: link.is_unsent,
            advice: link.allows_advice,
            counts_as: game.lineage().counts_as,
            superseded: game.lineage().is_superseded,
            south,
            north,
            cursor: game.cursor(),
            record: game.record().compact(),
        };
        // With a line for each field, a message can name the one at fault, and no mail program breaks a name.
        f.write_str(&FORMAT.write(serde_json::to_string_pretty(&stored)))
    }
}

impl Save {
    pub(super) fn read(entry: &Entry) -> Result<Save, BadLine> {
        let it: StoredGame = entry.parse()?;
        let record = it.record.parse::<Record>().map_err(|error| entry.line_of("record").bad(error.into()))?;
        let seats = Seats { opponent: it.opponent, side: it.side };
        let mut link = Correspondence::default();
        if seats.by_link() {
            let lacks_turn = || entry.title.bad(Flaw::Lacks("turn".into()));
            (link.turn, link.fingerprint, link.known, link.received) = it.turn.ok_or_else(lacks_turn)?;
            (link.friends_offer, link.own_offer, link.is_unsent) = (it.asked, it.offer, it.unsent);
            link.allows_advice = it.advice;
        }
        let game = Game::new(it.game, it.origin, record, seats, it.seed)
            .with_names(&[it.south, it.north])
            .with_lineage(Lineage { counts_as: it.counts_as, is_superseded: it.superseded })
            .known_as(it.known_as)
            .resumed(it.cursor, link, it.played)
            .ok_or_else(|| entry.line_of("cursor").bad(Flaw::Damaged))?;
        Ok(Save { game, stamp: it.stamp, frame: it.frame })
    }
}

impl FromStr for Save {
    type Err = SaveError;

    fn from_str(text: &str) -> Result<Save, SaveError> {
        Ok(Save::read(&FORMAT.read(text)?)?)
    }
}

impl FromStr for SaveSummary {
    type Err = SaveError;

    fn from_str(text: &str) -> Result<SaveSummary, SaveError> {
        let it: StoredGame = FORMAT.parse(text)?;
        let start = start_of_compact(&it.record).map_err(Flaw::from)?;
        let game = GameHeader {
            key: GameKey::new(it.game, it.origin),
            origin: it.origin,
            seats: Seats { opponent: it.opponent, side: it.side },
            seed: it.seed,
            rules: start.position().variant(),
            is_played: it.played,
            counts_as: it.counts_as,
        };
        let has_raced = it.played && start.phase() == Phase::Race && it.cursor > 0;
        Ok(SaveSummary { game, stamp: it.stamp, frame: it.frame, has_raced })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../tests/samples/save-5.txt");

    #[test]
    fn the_sample_opens_whole_and_is_written_as_it_was() {
        let save: Save = SAMPLE.parse().unwrap();
        assert_eq!(save.to_string(), SAMPLE);
        assert_eq!(save.game.names(), &["Abebe", "Zoë"]);
        assert_eq!(save.game.correspondence().friends_offer, FriendsOffer::Open(Offer::Settle));
        assert_eq!(SAMPLE.parse::<SaveSummary>().unwrap().game, save.game.header());
    }

    #[test]
    fn advice_is_allowed_only_by_a_save_that_says_so() {
        for (text, is_allowed) in [(SAMPLE, false), (include_str!("../../tests/samples/save-5-advice.txt"), true)] {
            let save: Save = text.parse().unwrap();
            assert_eq!((save.game.correspondence().allows_advice, save.to_string()), (is_allowed, text.into()));
        }
    }

    #[test]
    fn a_save_that_is_cut_short_anywhere_is_damaged() {
        for (length, _) in SAMPLE.trim_end().char_indices() {
            assert_eq!(SAMPLE[..length].parse::<Save>(), Err(SaveError::Damaged), "{length}");
        }
    }

    #[test]
    fn damage_is_told_from_what_a_later_release_may_write() {
        for (from, to, error) in [
            ("\"cursor\": 1", "\"cursor\": 2", SaveError::Damaged),
            ("g20020", "g20021", SaveError::Damaged),
            ("k3v9a0c2m7", "k3v9", SaveError::Damaged),
            ("\"seed\": 1971", "\"seed\": -1", SaveError::Damaged),
            ("g20020", "g90020", SaveError::TooNew),
            ("\"seed\"", "\"clock\": 300, \"seed\"", SaveError::TooNew),
            ("\"settle\"", "\"rematch\"", SaveError::TooNew),
            ("\"link\"", "{\"computer\": 6}", SaveError::TooNew),
        ] {
            assert_eq!(SAMPLE.replace(from, to).parse::<Save>(), Err(error), "{to}");
        }
    }
}
