//! A game as it is stored on the device.

use std::fmt;
use std::str::FromStr;

use super::fields::{self, Field, SaveError};
use crate::game::{Correspondence, FriendsOffer, Game, GameHeader, GameKey, Lineage, Named, Opponent, Origin, Seats};
use crate::notation::{
    GameId, Offer, Record, RecordError, SharedGame, WordError, fingerprint, number, start_of_compact,
};
use crate::rules::{Phase, Side, State};

const TITLE: &str = "gabata-save";
/// The names that each version adds.
const NAMES: [&[&str]; 3] = [
    &["stamp", "origin", "opponent", "side", "seed", "cursor", "record"],
    &["game", "frame", "played", "turn", "asked", "offer", "friend"],
    &["counts-as", "superseded", "south", "north"],
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub game: Game,
    /// When it was last in play, in milliseconds since 1970 by the local clock, but always later than the save before.
    pub stamp: u64,
    /// The [frame](super::PageId::frame) that it was played in. Version 1 does not say.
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

/// The record comes last, so that its checksum tells if the entry was cut short.
impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Save { game, stamp, frame } = self;
        let (seats, sent) = (game.seats(), game.correspondence());
        writeln!(f, "{TITLE} 3\ngame {}\nstamp {stamp}", game.id())?;
        frame.iter().try_for_each(|frame| writeln!(f, "frame {frame}"))?;
        match game.origin() {
            Origin::Here => writeln!(f, "origin here"),
            Origin::Given(fingerprint) => writeln!(f, "origin {fingerprint}"),
            Origin::Imported => writeln!(f, "origin imported"),
            Origin::Invited(side) => writeln!(f, "origin {}", side.name()),
        }?;
        writeln!(f, "opponent {}\nside {}\nseed {}", seats.opponent.name(), seats.side.name(), game.seed())?;
        writeln!(f, "played {}", game.is_played().name())?;
        if seats.by_link() {
            writeln!(f, "turn {} {} {} {}", sent.turn, sent.fingerprint, sent.known, sent.received)?;
        }
        match sent.friends_offer {
            FriendsOffer::None => Ok(()),
            FriendsOffer::Open(offer) => writeln!(f, "asked {}", offer.name()),
            FriendsOffer::Answered => writeln!(f, "asked answered"),
        }?;
        sent.own_offer.iter().try_for_each(|offer| writeln!(f, "offer {}", offer.name()))?;
        game.lineage().counts_as.iter().try_for_each(|id| writeln!(f, "counts-as {id}"))?;
        if game.lineage().is_superseded {
            writeln!(f, "superseded on")?;
        }
        for side in Side::BOTH.into_iter().filter(|&side| !game.names()[side].is_empty()) {
            writeln!(f, "{} {}", side.name(), game.names()[side])?;
        }
        writeln!(f, "cursor {}\nrecord {}", game.cursor(), game.record().compact())
    }
}

impl FromStr for Save {
    type Err = SaveError;

    fn from_str(text: &str) -> Result<Save, SaveError> {
        Save::read(&fields::split(text))
    }
}

impl Save {
    pub(super) fn read(entry: &[Field]) -> Result<Save, SaveError> {
        let fields = Fields::of(entry)?;
        let record = fields.get("record")?.parse().map_err(record_error)?;
        let game = if fields.version == 1 { fields.game_of_version_1(record) } else { fields.game(record) }?;
        Ok(Save { game, stamp: fields.number("stamp")?, frame: fields.frame()? })
    }
}

/// For a save of version 2 or later.
impl FromStr for SaveSummary {
    type Err = SaveError;

    fn from_str(text: &str) -> Result<SaveSummary, SaveError> {
        let entry = fields::split(text);
        let fields = Fields::of(&entry)?;
        let (origin, is_played) = (fields.origin()?, fields.word("played", &Named::named)?);
        let game = GameHeader {
            key: GameKey::new(fields.id("game")?, origin),
            origin,
            seats: fields.seats()?,
            seed: fields.number("seed")?,
            rules: fields.start.position().variant(),
            is_played,
        };
        let has_raced = is_played && fields.start.phase() == Phase::Race && fields.number::<usize>("cursor")? > 0;
        Ok(SaveSummary { game, stamp: fields.number("stamp")?, frame: fields.frame()?, has_raced })
    }
}

fn record_error(error: RecordError) -> SaveError {
    match error {
        RecordError::Version(_) | RecordError::TooNew | RecordError::Word(WordError::Ruleset(_)) => SaveError::TooNew,
        _ => SaveError::Damaged,
    }
}

/// The lines of a save that is whole.
struct Fields<'a> {
    version: u32,
    lines: &'a [Field<'a>],
    start: State,
}

impl<'a> Fields<'a> {
    fn of(entry: &'a [Field]) -> Result<Fields<'a>, SaveError> {
        let (version, lines) = fields::read(entry, TITLE, NAMES.len() as u32)?;
        let record = lines.iter().find(|line| line.name == "record").ok_or(SaveError::Damaged)?;
        let start = start_of_compact(&record.value).map_err(record_error)?;
        // The checksum is right, so a word that means nothing here is a later release's.
        let is_known = |line: &Field| NAMES[..version as usize].iter().any(|names| names.contains(&&*line.name));
        lines.iter().all(is_known).then_some(Fields { version, lines, start }).ok_or(SaveError::TooNew)
    }

    fn game(&self, record: Record) -> Result<Game, SaveError> {
        let seats = self.seats()?;
        let correspondence = if seats.by_link() { self.correspondence()? } else { Correspondence::default() };
        let name = |side: Side| self.line(side.name()).or(self.line("friend").filter(|_| side != seats.side));
        let names = Side::BOTH.map(|side| name(side).map_or(String::new(), |line| line.as_written.into()));
        let mut game =
            Game::new(self.id("game")?, self.origin()?, record, seats, self.number("seed")?).with_names(&names);
        if self.version >= 3 {
            let counts_as = self.has("counts-as").then(|| self.id("counts-as")).transpose()?;
            game = game.with_lineage(Lineage { counts_as, is_superseded: self.has("superseded") });
        }
        game.resumed(self.number("cursor")?, correspondence, self.word("played", &Named::named)?)
            .ok_or(SaveError::Damaged)
    }

    fn id(&self, name: &str) -> Result<GameId, SaveError> {
        GameId::parse(self.get(name)?).ok_or(SaveError::Damaged)
    }

    fn origin(&self) -> Result<Origin, SaveError> {
        self.word("origin", &|word| match word {
            "here" => Some(Origin::Here),
            "imported" => Some(Origin::Imported),
            _ => number(word).map(Origin::Given).or(Named::named(word).map(Origin::Invited)),
        })
    }

    fn seats(&self) -> Result<Seats, SaveError> {
        let opponent =
            |word: &str| Named::named(word).or((word == Opponent::Unknown.name()).then_some(Opponent::Unknown));
        Ok(Seats { opponent: self.word("opponent", &opponent)?, side: self.word("side", &Named::named)? })
    }

    fn frame(&self) -> Result<Option<u32>, SaveError> {
        self.has("frame").then(|| self.number("frame")).transpose()
    }

    fn correspondence(&self) -> Result<Correspondence, SaveError> {
        let numbers: Option<Vec<u32>> = self.get("turn")?.split(' ').map(number).collect();
        let Some(&[turn, fingerprint, known, received]) = numbers.as_deref() else { return Err(SaveError::Damaged) };
        let friends_offer = match self.get("asked") {
            Err(_) => FriendsOffer::None,
            Ok("answered") => FriendsOffer::Answered,
            Ok(_) => FriendsOffer::Open(self.word("asked", &Offer::named)?),
        };
        let own_offer = self.has("offer").then(|| self.word("offer", &Offer::named)).transpose()?;
        Ok(Correspondence {
            turn,
            fingerprint,
            known: known as usize,
            received: received as usize,
            friends_offer,
            own_offer,
        })
    }

    /// Its `origin` is 0, or the fingerprint of the record that it was opened from: by link, the friend's last.
    fn game_of_version_1(&self, record: Record) -> Result<Game, SaveError> {
        let (given, cursor, seats) = (self.number("origin")?, self.number("cursor")?, self.seats()?);
        let text: String = self.lines.iter().map(|line| format!("{} {}\n", line.name, line.value)).collect();
        let id = GameId::stand_in(fingerprint(&format!("{TITLE} 1\n{text}")));
        let origin = match given {
            0 => Origin::Here,
            _ if seats.by_link() => Origin::Invited(seats.side),
            _ => Origin::Given(given),
        };
        let mut correspondence = Correspondence::default();
        if seats.by_link() {
            let mut link = SharedGame::new(Default::default(), record.clone());
            let is_friends =
                |at: &usize| record.steps()[*at].is_move() && record.states()[*at].position().mover() != seats.side;
            let received = (0..record.steps().len().min(cursor)).rfind(is_friends).map_or(0, |at| at + 1);
            link.record.truncate(received);
            let (turn, fingerprint) = (u32::from(given != 0), fingerprint(&link.compact()));
            correspondence = Correspondence { turn, fingerprint, known: received, received, ..correspondence };
        }
        let played = !record.steps().is_empty();
        Game::new(id, origin, record, seats, self.number("seed")?)
            .resumed(cursor, correspondence, played)
            .ok_or(SaveError::Damaged)
    }

    fn line(&self, name: &str) -> Option<&Field<'a>> {
        self.lines.iter().find(|line| line.name == name)
    }

    fn get(&self, name: &str) -> Result<&str, SaveError> {
        self.line(name).map(|line| &*line.value).ok_or(SaveError::Damaged)
    }

    fn has(&self, name: &str) -> bool {
        self.get(name).is_ok()
    }

    fn number<N: TryFrom<u64>>(&self, name: &str) -> Result<N, SaveError> {
        number(self.get(name)?).ok_or(SaveError::Damaged)
    }

    fn word<T>(&self, name: &str, read: &dyn Fn(&str) -> Option<T>) -> Result<T, SaveError> {
        read(self.get(name)?).ok_or(SaveError::TooNew)
    }
}
