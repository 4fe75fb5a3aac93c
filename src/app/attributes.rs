//! What a host asks for, through the element's attributes or the page's parameters.

use crate::game::{BestTurn, GameHeader, Named, Opponent, Origin, Puzzle, RaceMode, Seats, named_enum};
use crate::notation::{Record, RecordError, SharedGame, fingerprint, has_lost_bytes, number, tidy};
use crate::rules::{Phase, Position, Side, State, Variant};
use crate::saves::{Material, Setting, Settings, Speed, Theme};
use crate::words::{Text, errors, say};

/// All the counters of the largest game.
const LARGEST_GOAL: u32 = 72;
const DEFAULT_IDLE_SECONDS: u32 = 120;
/// Short enough for a QR code that a phone reads at once.
const LONGEST_ADDRESS: usize = 300;
const LONGEST_IDLE_SECONDS: u32 = 86_400;

named_enum!(Controls { Full = "full", Simple = "simple" });
named_enum!(Length { Quick = "quick", Full = "full" });

#[derive(Clone, Debug, Default)]
pub struct Attributes {
    rules: Option<Variant>,
    length: Option<Length>,
    position: Option<Position>,
    record: Option<SharedGame>,
    opponent: Option<Opponent>,
    side: Option<Side>,
    controls: Option<Controls>,
    seed: Option<u32>,
    kiosk: Option<u32>,
    puzzle: Option<Puzzle>,
    puzzle_set: Vec<Puzzle>,
    goal: Option<u8>,
    question: Option<String>,
    /// The name that came with a friend's link.
    sender: String,
    storage_key: Option<String>,
    take_home: Option<String>,
    settings: Settings,
    /// Whether a start has been set since the game began, and another attribute has overridden it.
    start_is_waiting: bool,
}

/// What a newly set attribute bears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Start,
    Players,
    Puzzle,
    /// Whether games are kept, and where.
    Keeping,
    /// Nothing that has to be started again.
    Passive,
}

#[derive(Clone, Debug, PartialEq)]
pub enum AttributeError {
    /// Bad rules, or a bad position or record.
    Game(RecordError),
    Other(Text),
}

impl From<RecordError> for AttributeError {
    fn from(error: RecordError) -> AttributeError {
        AttributeError::Game(error)
    }
}

impl AttributeError {
    pub fn text(&self) -> Text {
        match self {
            AttributeError::Game(error) => errors::record(error),
            AttributeError::Other(text) => text.clone(),
        }
    }

    pub(super) fn not_among(name: &str, value: &str, allowed: String) -> AttributeError {
        AttributeError::Other(refusal("error.not-among", name, value).with("allowed", allowed))
    }
}

fn refusal(key: &str, name: &str, value: &str) -> Text {
    errors::about(key, &value.into()).with("name", name)
}

fn one_of<C: Named>(name: &str, value: &str) -> Result<C, AttributeError> {
    let allowed = || C::ALL.iter().map(|choice| choice.name()).collect::<Vec<_>>().join(", ");
    C::named(value).ok_or_else(|| AttributeError::not_among(name, value, allowed()))
}

fn seed(value: &str) -> Result<u32, AttributeError> {
    let text = tidy(value);
    let digits = text.strip_prefix('-').unwrap_or(&text).replacen('.', "", 1);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(AttributeError::Other(refusal("error.not-a-number", "seed", value)));
    }
    Ok(fingerprint(&text))
}

fn from_one(name: &str, value: &str, most: u32) -> Result<u32, AttributeError> {
    let within = number(&tidy(value)).filter(|number| (1..=most).contains(number));
    within.ok_or_else(|| AttributeError::Other(refusal("error.out-of-range", name, value).with("most", most)))
}

/// None if the switch is off.
fn idle_seconds(value: &str) -> Result<Option<u32>, AttributeError> {
    match (tidy(value).as_str(), bool::named(value)) {
        ("" | "kiosk", _) | (_, Some(true)) => Ok(Some(DEFAULT_IDLE_SECONDS)),
        (_, Some(false)) => Ok(None),
        _ => from_one("kiosk", value, LONGEST_IDLE_SECONDS).map(Some),
    }
}

fn puzzle(name: &str, value: &str, today: u32) -> Result<Option<Puzzle>, AttributeError> {
    if tidy(value) == "today" {
        return Ok(Some(Puzzle::of_the_day(today).clone()));
    }
    Ok(Puzzle::numbered(from_one(name, value, Puzzle::all().len() as u32)? as u16).cloned())
}

fn puzzle_set(list: &str, today: u32) -> Result<Vec<Puzzle>, AttributeError> {
    let refuse = |part: String| refusal("error.puzzle-list", "puzzles", &part).with("most", Puzzle::all().len());
    Ok(Puzzle::read_list(list, today).map_err(refuse).map_err(AttributeError::Other)?.into_iter().cloned().collect())
}

fn question(value: &str) -> Result<String, AttributeError> {
    match value.trim().chars().count() <= Puzzle::LONGEST_QUESTION {
        true => Ok(value.trim().into()),
        false => Err(AttributeError::Other(say("error.long-question").with("most", Puzzle::LONGEST_QUESTION))),
    }
}

fn web_address(value: &str) -> Result<String, AttributeError> {
    let address = value.trim();
    let scheme = address.split_once("://").filter(|(_, rest)| !rest.is_empty()).map(|(scheme, _)| tidy(scheme));
    let is_sound = matches!(scheme.as_deref(), Some("http" | "https")) && !address.contains(char::is_whitespace);
    match is_sound && address.len() <= LONGEST_ADDRESS {
        true => Ok(address.into()),
        false => Err(AttributeError::Other(
            refusal("error.not-an-address", "take-home", value).with("most", LONGEST_ADDRESS),
        )),
    }
}

fn setting(name: &str, value: &str) -> Result<Option<Setting>, AttributeError> {
    Ok(match name {
        "speed" => Some(Setting::Speed(one_of::<Speed>(name, value)?)),
        "theme" => Some(Setting::Theme(one_of::<Theme>(name, value)?)),
        "material" => Some(Setting::Material(one_of::<Material>(name, value)?)),
        "race" => Some(Setting::Race(one_of::<RaceMode>(name, value)?)),
        "sound" => Some(Setting::Sound(one_of(name, value)?)),
        "lang" => Setting::parse(name, value),
        _ => None,
    })
}

impl Attributes {
    pub(super) fn of_game(game: SharedGame) -> Attributes {
        Attributes { record: Some(game), ..Attributes::default() }
    }

    pub(super) fn of_position(position: Position) -> Attributes {
        Attributes { position: Some(position), ..Attributes::default() }
    }

    /// Sets or, with no value, removes an attribute. A bad value changes nothing, and an unknown name is passed over.
    pub fn set(&mut self, name: &str, value: Option<&str>, today: u32) -> Result<Change, AttributeError> {
        match name {
            "question" | "sender" if value.is_some_and(has_lost_bytes) => return Err(RecordError::NotUtf8.into()),
            "rules" => self.rules = value.map(str::parse).transpose().map_err(RecordError::Word)?,
            "length" => self.length = value.map(|value| one_of(name, value)).transpose()?,
            "take-home" => self.take_home = value.map(web_address).transpose()?,
            "position" => self.position = value.map(str::parse).transpose().map_err(RecordError::Position)?,
            "record" => self.record = value.map(str::parse).transpose()?,
            "opponent" => self.opponent = value.map(|value| one_of(name, value)).transpose()?,
            "side" => self.side = value.map(|value| one_of(name, value)).transpose()?,
            "controls" => self.controls = value.map(|value| one_of(name, value)).transpose()?,
            "seed" => self.seed = value.map(seed).transpose()?,
            "kiosk" => self.kiosk = value.map(idle_seconds).transpose()?.flatten(),
            "puzzle" => self.puzzle = value.map(|value| puzzle(name, value, today)).transpose()?.flatten(),
            "puzzles" => self.puzzle_set = puzzle_set(value.unwrap_or_default(), today)?,
            "goal" => {
                self.goal = value.map(|value| from_one(name, value, LARGEST_GOAL)).transpose()?.map(|it| it as u8)
            }
            "question" => self.question = value.map(question).transpose()?.filter(|words| !words.is_empty()),
            "sender" => self.sender = value.unwrap_or_default().into(),
            "storage-key" => self.storage_key = value.filter(|key| !key.is_empty()).map(String::from),
            _ => match value.map(|value| setting(name, value)).transpose()?.flatten() {
                Some(setting) => self.settings.set(setting),
                None => self.settings.unset(name),
            },
        }
        Ok(match name {
            "record" | "position" | "rules" | "length" => self.change_of_start(name, value.is_some()),
            "opponent" | "side" | "seed" => Change::Players,
            "puzzle" | "puzzles" | "goal" => Change::Puzzle,
            "question" if self.sets_goal() => Change::Puzzle,
            "kiosk" | "storage-key" => Change::Keeping,
            _ => Change::Passive,
        })
    }

    /// A framework that drops one attribute and sets another does so in either order.
    fn change_of_start(&mut self, name: &str, is_set: bool) -> Change {
        let is_overridden =
            if name == "position" { self.record.is_some() } else { name != "record" && self.gives_game() };
        let starts = !is_overridden && (is_set || self.start_is_waiting);
        self.start_is_waiting = if starts { !is_set && self.gives_game() } else { self.start_is_waiting || is_set };
        if starts { Change::Start } else { Change::Passive }
    }

    pub(super) fn note_started(&mut self) {
        self.start_is_waiting = false;
    }

    pub(super) fn seed(&self) -> Option<u32> {
        self.seed
    }

    /// The seconds of idleness before a reset.
    pub(super) fn kiosk(&self) -> Option<u32> {
        self.kiosk
    }

    pub(super) fn puzzle(&self) -> Option<Puzzle> {
        self.puzzle.clone().or_else(|| {
            let (goal, position) = (self.goal.filter(|_| self.gives_game())?, *self.record().end().position());
            Some(Puzzle::own(position, BestTurn::of(&position), goal, self.question.clone()))
        })
    }

    /// Whether the position that is given is a puzzle.
    pub(super) fn sets_goal(&self) -> bool {
        self.goal.is_some() && self.gives_game()
    }

    pub(super) fn puzzle_set(&self) -> &[Puzzle] {
        &self.puzzle_set
    }

    /// A kiosk keeps nothing, so that no visitor inherits another's game.
    pub(super) fn storage_key(&self) -> Option<&str> {
        self.storage_key.as_deref().filter(|_| self.kiosk.is_none())
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn controls(&self) -> Controls {
        self.controls.unwrap_or(if self.kiosk.is_some() { Controls::Simple } else { Controls::Full })
    }

    /// Whether a position or a record says where to start.
    pub(super) fn gives_game(&self) -> bool {
        self.record.is_some() || self.position.is_some()
    }

    pub(super) fn shared_game(&self) -> Option<&SharedGame> {
        self.record.as_ref()
    }

    pub(super) fn sender(&self) -> &str {
        &self.sender
    }

    pub(super) fn take_home(&self) -> Option<&str> {
        self.take_home.as_deref()
    }

    /// Whether the host has left it open how long a game is.
    pub(super) fn leaves_length_open(&self) -> bool {
        self.length.is_none() && !self.gives_game() && self.rules.is_none_or(|rules| rules.goal().is_none())
    }

    fn with_length(&self, rules: Variant) -> Variant {
        if self.length == Some(Length::Quick) { rules.quick() } else { rules }
    }

    /// The game as far as it is given.
    pub fn record(&self) -> Record {
        let start = self.position.map_or(State::of(self.with_length(self.rules.unwrap_or_default())), State::at);
        self.record.as_ref().map_or_else(|| Record::new(start), |game| game.record.clone())
    }

    pub(super) fn origin(&self) -> Origin {
        if self.gives_game() { Origin::Given(fingerprint(&self.record().compact()).max(1)) } else { Origin::Here }
    }

    /// What `opponent` and `side` say, or else the record, or else `others`.
    pub(super) fn seats(&self, others: Seats) -> Seats {
        let others = self.recorded_seats().unwrap_or(others);
        self.with_players(others)
    }

    /// `seats`, changed as `opponent` and `side` say.
    pub(super) fn with_players(&self, seats: Seats) -> Seats {
        Seats { opponent: self.opponent.unwrap_or(seats.opponent), side: self.side.unwrap_or(seats.side) }
    }

    pub(super) fn recorded_seats(&self) -> Option<Seats> {
        self.record.as_ref()?.heading.players.map(Seats::of)
    }

    pub(super) fn take_game_from(&mut self, other: &Attributes) {
        (self.position, self.record) = (other.position, other.record.clone());
        (self.goal, self.question) = (other.goal, other.question.clone());
    }

    pub(super) fn take_players_from(&mut self, other: &Attributes) {
        (self.opponent, self.side) = (other.opponent, other.side);
    }

    /// For a game that a person brought, where no default can be trusted: a link may have been cut short.
    pub(super) fn assume_no_players(&mut self) {
        if self.recorded_seats().is_some() {
            return;
        }
        let end = *self.record().end();
        match self.opponent {
            Some(_) if self.side.is_some() || self.record.is_none() => {}
            Some(Opponent::Human) => {}
            Some(Opponent::Link) if end.phase() == Phase::Play => self.side = Some(end.position().mover()),
            _ => self.opponent = Some(Opponent::Unknown),
        }
    }

    /// Changes when any attribute that says what to play does.
    pub(super) fn fingerprint(&self) -> u32 {
        let names = [
            self.rules.map(|rules| rules.ruleset().name()),
            self.opponent.map(Named::name),
            self.side.map(Named::name),
        ];
        let game = self.record.as_ref().map_or_else(|| self.record().compact(), SharedGame::compact);
        fingerprint(&(names.map(Option::unwrap_or_default).join(" ") + &game)) ^ self.seed.unwrap_or(0)
    }

    /// Tells whether a saved game is one to go on with here.
    pub(super) fn fits(&self) -> impl Fn(&GameHeader) -> bool {
        let origin = self.origin();
        let rules = self.rules.or((self.controls() == Controls::Simple).then(Variant::default));
        move |game| {
            let is_players_own = match game.origin {
                Origin::Here | Origin::Invited(_) => true,
                Origin::Imported => game.is_played,
                Origin::Given(_) => game.seats.by_link(),
            };
            let same_rules = match rules {
                Some(rules) => {
                    self.with_length(rules) == game.rules || (self.leaves_length_open() && rules.quick() == game.rules)
                }
                None => self.length.is_none_or(|length| (length == Length::Quick) == game.rules.goal().is_some()),
            };
            let same_start = if origin == Origin::Here { is_players_own && same_rules } else { game.origin == origin };
            let same_seats = self.opponent == Some(Opponent::Unknown) || self.seats(game.seats) == game.seats;
            same_start && same_seats && self.seed.is_none_or(|seed| seed == game.seed)
        }
    }
}
