//! What a host asks for, through the element's attributes or the page's parameters.

use super::{Choice, Controls, Opponent, Puzzle, RaceMode, Save, Seats, Setting, Settings, Speed, Theme};
use crate::notation::{Quoted, Record, RecordError, fingerprint, number, tidy};
use crate::rules::{Position, Ruleset, Side, State};

const DEFAULT_IDLE_SECONDS: u32 = 120;
const LONGEST_IDLE_SECONDS: u32 = 86_400;

#[derive(Clone, Debug, Default)]
pub struct Options {
    rules: Option<Ruleset>,
    position: Option<Position>,
    record: Option<Record>,
    opponent: Option<Opponent>,
    side: Option<Side>,
    controls: Option<Controls>,
    pub seed: Option<u32>,
    /// Seconds of idleness before a reset.
    pub kiosk: Option<u32>,
    pub puzzle: Option<Puzzle>,
    pub storage_key: Option<String>,
    pub settings: Settings,
}

/// What a newly set option bears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Start,
    Players,
    Puzzle,
    Kiosk,
    Storage,
    /// Nothing that has to be started again.
    Passive,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionError {
    NotAmong {
        name: String,
        value: Quoted,
        allowed: String,
    },
    NotANumber {
        name: String,
        value: Quoted,
    },
    OutOfRange {
        name: String,
        value: Quoted,
        most: u32,
    },
    /// A bad position or record.
    Game(RecordError),
}

fn choice<C: Choice>(name: &str, value: &str) -> Result<C, OptionError> {
    C::named(value).ok_or_else(|| {
        let allowed = C::ALL.iter().map(|choice| choice.name()).collect::<Vec<_>>().join(", ");
        OptionError::NotAmong { name: name.into(), value: value.into(), allowed }
    })
}

fn seed(value: &str) -> Result<u32, OptionError> {
    let text = tidy(value);
    let digits = text.strip_prefix('-').unwrap_or(&text).replacen('.', "", 1);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(OptionError::NotANumber { name: "seed".into(), value: value.into() });
    }
    Ok(fingerprint(&text))
}

fn from_one(name: &str, value: &str, most: u32) -> Result<u32, OptionError> {
    let within = number(&tidy(value)).filter(|number| (1..=most).contains(number));
    within.ok_or_else(|| OptionError::OutOfRange { name: name.into(), value: value.into(), most })
}

fn idle_seconds(value: &str) -> Result<u32, OptionError> {
    match tidy(value).as_str() {
        "" | "kiosk" | "true" => Ok(DEFAULT_IDLE_SECONDS),
        _ => from_one("kiosk", value, LONGEST_IDLE_SECONDS),
    }
}

fn puzzle(value: &str, today: u32) -> Result<Option<Puzzle>, OptionError> {
    if tidy(value) == "today" {
        return Ok(Puzzle::of_the_day(today));
    }
    Ok(Puzzle::numbered(from_one("puzzle", value, Puzzle::all().count() as u32)? as u8))
}

fn setting(name: &str, value: &str) -> Result<Option<Setting>, OptionError> {
    Ok(match name {
        "speed" => Some(Setting::Speed(choice::<Speed>(name, value)?)),
        "theme" => Some(Setting::Theme(choice::<Theme>(name, value)?)),
        "race" => Some(Setting::Race(choice::<RaceMode>(name, value)?)),
        "sound" => Some(Setting::Sound(choice(name, value)?)),
        "lang" => Setting::parse(name, value),
        _ => None,
    })
}

impl Options {
    /// Sets or, with no value, removes an option. A bad value changes nothing, and an unknown name is passed over.
    pub fn set(&mut self, name: &str, value: Option<&str>, today: u32) -> Result<Change, OptionError> {
        let position = |text: &str| text.parse().map_err(|error| OptionError::Game(RecordError::Position(error)));
        match name {
            "rules" => self.rules = value.map(|value| choice(name, value)).transpose()?,
            "position" => self.position = value.map(position).transpose()?,
            "record" => self.record = value.map(str::parse).transpose().map_err(OptionError::Game)?,
            "opponent" => self.opponent = value.map(|value| choice(name, value)).transpose()?,
            "side" => self.side = value.map(|value| choice(name, value)).transpose()?,
            "controls" => self.controls = value.map(|value| choice(name, value)).transpose()?,
            "seed" => self.seed = value.map(seed).transpose()?,
            "kiosk" => self.kiosk = value.map(idle_seconds).transpose()?,
            "puzzle" => self.puzzle = value.map(|value| puzzle(value, today)).transpose()?.flatten(),
            "storage-key" => self.storage_key = value.filter(|key| !key.is_empty()).map(String::from),
            _ => match value.map(|value| setting(name, value)).transpose()?.flatten() {
                Some(setting) => self.settings.set(setting),
                None => self.settings.unset(name),
            },
        }
        Ok(match name {
            "record" if value.is_some() => Change::Start,
            "position" if value.is_some() && self.record.is_none() => Change::Start,
            "rules" if value.is_some() && !self.gives_game() => Change::Start,
            "opponent" | "side" | "seed" => Change::Players,
            "puzzle" => Change::Puzzle,
            "kiosk" => Change::Kiosk,
            "storage-key" => Change::Storage,
            _ => Change::Passive,
        })
    }

    /// Whether a position or a record says where to start.
    pub fn gives_game(&self) -> bool {
        self.record.is_some() || self.position.is_some()
    }

    pub fn record(&self) -> Record {
        let start = self.position.map_or(State::new(self.rules.unwrap_or_default()), State::at);
        self.record.clone().unwrap_or_else(|| Record::new(start))
    }

    /// `others` has the seats that the host says nothing of.
    pub fn seats(&self, others: Seats) -> Seats {
        Seats { opponent: self.opponent.unwrap_or(others.opponent), side: self.side.unwrap_or(others.side) }
    }

    pub fn take_players_from(&mut self, other: &Options) {
        (self.opponent, self.side) = (other.opponent, other.side);
    }

    pub fn controls(&self) -> Controls {
        self.controls.unwrap_or(if self.kiosk.is_some() { Controls::Simple } else { Controls::Full })
    }

    /// Tells the game given here from any other; 0 if none is given.
    pub fn origin(&self) -> u32 {
        if self.gives_game() { Options::origin_of(&self.record()) } else { 0 }
    }

    pub fn origin_of(record: &Record) -> u32 {
        fingerprint(&record.compact()).max(1)
    }

    /// Changes when any option that says what to play does.
    pub fn page(&self) -> u32 {
        let names = [self.rules.map(Choice::name), self.opponent.map(Choice::name), self.side.map(Choice::name)];
        fingerprint(&names.map(Option::unwrap_or_default).join(" ")) ^ self.origin() ^ self.seed.unwrap_or(0)
    }

    /// Tells whether a saved game is one that these options could have started.
    pub fn fits(&self) -> impl Fn(&Save) -> bool {
        let origin = self.origin();
        move |Save { game, origin: saved, .. }| {
            let same_rules = origin != 0 || self.rules.is_none_or(|rules| rules == game.state().position().rules());
            let same_seed = self.seed.is_none_or(|seed| seed == game.seed);
            *saved == origin && same_rules && same_seed && self.seats(game.seats) == game.seats
        }
    }
}
