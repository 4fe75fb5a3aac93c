//! What a host asks for, through the element's attributes or the page's parameters.

use crate::game::{BestTurn, Explorer, GameHeader, Named, Opponent, Origin, Puzzle, RaceMode, Seats, named_enum};
use crate::notation::link::Parameters;
use crate::notation::{
    Quoted, Record, RecordError, SharedGame, classify, find_position, fingerprint, has_lost_bytes, number, tidy,
};
use crate::rules::{Hole, Phase, Position, Side, State, StepError, Variant};
use crate::saves::{GuideMode, Material, Setting, Settings, Speed, Theme};
use crate::words::{Text, errors, say};

/// All the counters of the largest game.
const LARGEST_GOAL: u32 = 72;
const DEFAULT_IDLE_SECONDS: u32 = 120;
/// Short enough for a QR code that a phone reads at once.
const LONGEST_ADDRESS: usize = 300;
const LONGEST_IDLE_SECONDS: u32 = 86_400;

/// The parameters that a shared link has. In a host's page, and in pasted text, no others are read.
pub const LINK_PARAMETERS: [&str; 13] = [
    "record", "sender", "speaks", "advice", "position", "opponent", "side", "puzzle", "puzzles", "goal", "predict",
    "question", "known",
];

named_enum!(Controls { Full = "full", Simple = "simple" });
named_enum!(Orientation { Auto = "auto", Flat = "flat", Upright = "upright" });
named_enum!(Length { Quick = "quick", Full = "full" });

/// Each field is the attribute of that name, once it has been read. See `docs/element.md`.
#[derive(Clone, Debug, Default)]
pub struct Attributes {
    pub rules: Option<Variant>,
    pub length: Option<Length>,
    pub position: Option<Position>,
    pub record: Option<SharedGame>,
    pub opponent: Option<Opponent>,
    pub side: Option<Side>,
    pub controls: Option<Controls>,
    pub orientation: Option<Orientation>,
    /// Empty if every language is offered.
    pub languages: Vec<String>,
    pub seed: Option<u32>,
    /// The seconds of idleness before a reset.
    pub kiosk: Option<u32>,
    pub puzzle: Option<Puzzle>,
    /// The day, if `puzzle` is `today`.
    pub puzzle_day: Option<u32>,
    pub puzzles: Vec<Puzzle>,
    /// As it was given, since it may name the day's puzzle.
    pub puzzle_list: String,
    pub goal: Option<u8>,
    pub predict: Option<Hole>,
    pub question: Option<String>,
    /// The inner option is None if it names no line.
    pub known: Option<Option<Explorer>>,
    /// The name that came with a friend's link.
    pub sender: String,
    /// The language that came with it.
    pub speaks: Option<String>,
    /// Whether it allows both players advice.
    pub advice: bool,
    /// A web or `mailto:` address.
    pub corrections: Option<String>,
    pub storage_key: Option<String>,
    pub take_home: Option<String>,
    pub settings: Settings,
}

pub(super) fn not_among(name: &str, value: &str, allowed: String) -> Text {
    say!("error.not-among", name, word = &Quoted::from(value), allowed)
}

fn one_of<C: Named>(name: &str, value: &str) -> Result<C, Text> {
    let allowed = || C::ALL.iter().map(|choice| choice.name()).collect::<Vec<_>>().join(", ");
    C::named(value).ok_or_else(|| not_among(name, value, allowed()))
}

fn seed(value: &str) -> Result<u32, Text> {
    let text = tidy(value);
    let digits = text.strip_prefix('-').unwrap_or(&text).replacen('.', "", 1);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(say!("error.not-a-number", name = "seed", word = &Quoted::from(value)));
    }
    Ok(fingerprint(&text))
}

fn parse_in_range(name: &str, value: &str, most: u32) -> Result<u32, Text> {
    let within = number(&tidy(value)).filter(|number| (1..=most).contains(number));
    within.ok_or_else(|| say!("error.out-of-range", name, word = &Quoted::from(value), most))
}

/// None if the switch is off.
fn idle_seconds(value: &str) -> Result<Option<u32>, Text> {
    match (tidy(value).as_str(), bool::named(value)) {
        ("" | "kiosk", _) | (_, Some(true)) => Ok(Some(DEFAULT_IDLE_SECONDS)),
        (_, Some(false)) => Ok(None),
        _ => parse_in_range("kiosk", value, LONGEST_IDLE_SECONDS).map(Some),
    }
}

fn puzzle(value: &str) -> Result<Option<Puzzle>, Text> {
    Ok(Puzzle::numbered(parse_in_range("puzzle", value, Puzzle::all().len() as u32)? as u16).cloned())
}

fn puzzle_set(list: &str, today: u32) -> Result<Vec<Puzzle>, Text> {
    let most = Puzzle::all().len();
    let refuse = |part: String| say!("error.puzzle-list", name = "puzzles", word = &Quoted::from(&*part), most);
    Ok(Puzzle::read_list(list, today).map_err(refuse)?.into_iter().cloned().collect())
}

/// With a record that has yet to be raced, it is at a solved board.
fn line_to_explore(value: &str) -> Result<Option<Explorer>, Text> {
    let record = match value.parse::<Position>() {
        _ if value.trim().is_empty() => return Ok(None),
        Ok(position) => return Ok(Some(Explorer::at(position))),
        Err(error) if value.contains('/') => return Err(RecordError::Position(error).into()),
        Err(_) => value.parse::<SharedGame>()?.record,
    };
    Ok(Some(Explorer::new(&record).unwrap_or_else(|| Explorer::opening(record.end().position().variant()))))
}

fn question(value: &str) -> Result<String, Text> {
    let (words, most) = (value.trim(), Puzzle::LONGEST_QUESTION);
    if words.chars().count() <= most { Ok(words.into()) } else { Err(say!("error.long-question", most)) }
}

fn web_address(name: &str, value: &str) -> Result<String, Text> {
    let address = value.trim();
    let scheme = address.split_once("://").filter(|(_, rest)| !rest.is_empty()).map(|(scheme, _)| tidy(scheme));
    let is_web = matches!(scheme.as_deref(), Some("http" | "https")) && !address.contains(char::is_whitespace);
    if is_web && address.len() <= LONGEST_ADDRESS {
        return Ok(address.into());
    }
    let word = &Quoted::from(value);
    Err(say!("error.not-an-address", name, word, most = LONGEST_ADDRESS))
}

/// An email address, or else a web address.
fn contact(name: &str, value: &str) -> Result<String, Text> {
    let mailbox = value.trim().trim_start_matches("mailto:");
    let is_plain = |it: char| it.is_alphanumeric() || "@.+-_".contains(it);
    let is_email = mailbox.split_once('@').is_some_and(|(own, host)| !own.is_empty() && host.contains('.'));
    if is_email && mailbox.chars().all(is_plain) { Ok(["mailto:", mailbox].concat()) } else { web_address(name, value) }
}

/// The languages of a list.
pub(super) fn tags(list: &str) -> impl Iterator<Item = &str> {
    list.split(|it: char| it.is_whitespace() || ",;".contains(it)).filter(|tag| !tag.is_empty())
}

fn setting(name: &str, value: &str) -> Result<Option<Setting>, Text> {
    Ok(match name {
        "speed" => Some(Setting::Speed(one_of::<Speed>(name, value)?)),
        "theme" => Some(Setting::Theme(one_of::<Theme>(name, value)?)),
        "material" => Some(Setting::Material(one_of::<Material>(name, value)?)),
        "guides" => Some(Setting::Guides(one_of::<GuideMode>(name, value)?)),
        "race" => Some(Setting::Race(one_of::<RaceMode>(name, value)?)),
        "sound" => Some(Setting::Sound(one_of(name, value)?)),
        "preview" => Some(Setting::Preview(one_of(name, value)?)),
        "labels" => Some(Setting::Labels(["", name].contains(&&*tidy(value)) || one_of(name, value)?)),
        "lang" => Setting::language(value),
        _ => None,
    })
}

impl From<SharedGame> for Attributes {
    fn from(game: SharedGame) -> Attributes {
        Attributes { record: Some(game), ..Attributes::default() }
    }
}

impl Attributes {
    /// What pasted text asks for: it may be a record, a position, or a link to either or to a puzzle.
    pub fn from_text(text: &str, today: u32) -> Result<Attributes, Text> {
        let read_link = |parameters: &Parameters| {
            let mut asked = Attributes::default();
            // The day's puzzle and the solved board depend on the rules.
            let needs_rules = (parameters.iter())
                .any(|(name, value)| matches!((&**name, &*tidy(value)), ("puzzle", "today") | ("known", "")));
            let is_read = |name: &str| LINK_PARAMETERS.contains(&name) || needs_rules && name == "rules";
            for (name, value) in parameters.iter().filter(|(name, _)| is_read(name)) {
                asked.set(name, Some(value), today)?;
            }
            Ok(asked)
        };
        match classify(text, &read_link) {
            Err(error) if error == RecordError::NotARecord.into() => {
                let position = find_position(text).ok_or(error)?.map_err(RecordError::Position)?;
                Ok(Attributes { position: Some(position), ..Attributes::default() })
            }
            read => read,
        }
    }

    /// Sets or, with no value, removes an attribute. A bad value changes nothing, and an unknown name is passed over.
    pub fn set(&mut self, name: &str, value: Option<&str>, today: u32) -> Result<(), Text> {
        match name {
            "question" | "sender" if value.is_some_and(has_lost_bytes) => return Err(RecordError::NotUtf8.into()),
            "rules" => self.rules = value.map(str::parse).transpose().map_err(RecordError::Word)?,
            "length" => self.length = value.map(|value| one_of(name, value)).transpose()?,
            "take-home" => self.take_home = value.map(|value| web_address(name, value)).transpose()?,
            "position" => self.position = value.map(str::parse).transpose().map_err(RecordError::Position)?,
            "record" => self.record = value.map(str::parse).transpose()?,
            "opponent" => self.opponent = value.map(|value| one_of(name, value)).transpose()?,
            "side" => self.side = value.map(|value| one_of(name, value)).transpose()?,
            "controls" => self.controls = value.map(|value| one_of(name, value)).transpose()?,
            "orientation" => self.orientation = value.map(|value| one_of(name, value)).transpose()?,
            "languages" => self.languages = tags(value.unwrap_or_default()).map(tidy).collect(),
            "seed" => self.seed = value.map(seed).transpose()?,
            "kiosk" => self.kiosk = value.map(idle_seconds).transpose()?.flatten(),
            "puzzle" if value.is_some_and(|value| tidy(value) == "today") => {
                (self.puzzle, self.puzzle_day) = (None, Some(today))
            }
            "puzzle" => (self.puzzle, self.puzzle_day) = (value.map(puzzle).transpose()?.flatten(), None),
            "puzzles" => {
                let list = value.unwrap_or_default();
                (self.puzzles, self.puzzle_list) = (puzzle_set(list, today)?, list.into());
            }
            "goal" => {
                self.goal = value.map(|value| parse_in_range(name, value, LARGEST_GOAL)).transpose()?.map(|it| it as u8)
            }
            "predict" => self.predict = value.map(str::parse).transpose().map_err(RecordError::Word)?,
            "question" => self.question = value.map(question).transpose()?.filter(|words| !words.is_empty()),
            // An exhibit's start, as its curator typed it.
            "data-start" => {
                let Attributes { rules, record, position, goal, predict, question, puzzle, puzzle_day, .. } =
                    Attributes::from_text(value.unwrap_or_default(), today)?;
                let rules = rules.or(self.rules);
                *self = Attributes {
                    rules,
                    record,
                    position,
                    goal,
                    predict,
                    question,
                    puzzle,
                    puzzle_day,
                    ..std::mem::take(self)
                };
            }
            "known" => self.known = value.map(line_to_explore).transpose()?,
            "sender" => self.sender = value.unwrap_or_default().into(),
            "speaks" => self.speaks = value.map(tidy),
            "advice" => self.advice = value.map(|value| one_of(name, value)).transpose()?.unwrap_or_default(),
            "corrections" => self.corrections = value.map(|value| contact(name, value)).transpose()?,
            "storage-key" => self.storage_key = value.filter(|key| !key.is_empty()).map(String::from),
            _ => match value.map(|value| setting(name, value)).transpose()?.flatten() {
                Some(setting) => self.settings.set(setting),
                None => self.settings.unset(name),
            },
        }
        Ok(())
    }

    pub fn set_today(&mut self, today: u32) {
        self.puzzle_day = self.puzzle_day.and(Some(today));
        if tidy(&self.puzzle_list).contains("today") {
            self.puzzles = puzzle_set(&self.puzzle_list, today).unwrap_or_default();
        }
    }

    /// The line that `known` names, or else the solved board of `rules`.
    pub fn explorer(&self) -> Option<Explorer> {
        self.known.clone().map(|line| line.unwrap_or_else(|| Explorer::opening(self.rules.unwrap_or_default())))
    }

    /// The numbered puzzle or the day's, or else the given position with its prediction or its goal.
    pub fn single_puzzle(&self) -> Option<Puzzle> {
        let of_the_day = self.puzzle_day.map(|day| Puzzle::of_the_day(day, self.rules.unwrap_or_default().ruleset()));
        self.puzzle.as_ref().or(of_the_day).cloned().or_else(|| {
            let position = self.sets_puzzle().then(|| *self.game().end().position())?;
            match self.predict {
                Some(from) => Puzzle::prediction(position, from, self.question.clone()),
                None => Some(Puzzle::own(position, BestTurn::of(&position), self.goal?, self.question.clone())),
            }
        })
    }

    /// Why the move to be predicted cannot be played in the position that is given.
    pub fn refused_prediction(&self) -> Option<Text> {
        let from = self.predict.filter(|_| self.gives_game())?;
        let why = self.game().end().position().play(from).err()?;
        Some(say!("illustration.refused", name = "predict").then(errors::step(StepError::Move(why))))
    }

    /// Whether the position that is given is a puzzle.
    pub fn sets_puzzle(&self) -> bool {
        (self.goal.is_some() || self.predict.is_some()) && self.gives_game()
    }

    pub fn has_full_controls(&self) -> bool {
        self.controls.map_or(self.kiosk.is_none(), |controls| controls == Controls::Full)
    }

    /// Whether a position or a record says where to start.
    pub fn gives_game(&self) -> bool {
        self.record.is_some() || self.position.is_some()
    }

    /// Whether the host has left it open how long a game is.
    pub fn leaves_length_open(&self) -> bool {
        self.length.is_none() && !self.gives_game() && self.rules.is_none_or(|rules| rules.goal().is_none())
    }

    fn with_length(&self, rules: Variant) -> Variant {
        if self.length == Some(Length::Quick) { rules.quick() } else { rules }
    }

    /// The game as far as it is given.
    pub fn game(&self) -> Record {
        let start = self.position.map_or(State::of(self.with_length(self.rules.unwrap_or_default())), State::at);
        self.record.as_ref().map_or_else(|| Record::new(start), |game| game.record.clone())
    }

    /// The origin of a game that starts from these attributes, and then the one that older saves have for it.
    pub fn origins(&self) -> [Origin; 2] {
        match self.gives_game() {
            true => self.game().fingerprints().map(|fingerprint| Origin::Given(fingerprint.max(1))),
            false => [Origin::Here; 2],
        }
    }

    /// What `opponent` and `side` say, or else the record, or else `others`.
    pub fn seats(&self, others: Seats) -> Seats {
        self.with_players(self.recorded_seats().unwrap_or(others))
    }

    /// `seats`, changed as `opponent` and `side` say.
    pub fn with_players(&self, seats: Seats) -> Seats {
        Seats { opponent: self.opponent.unwrap_or(seats.opponent), side: self.side.unwrap_or(seats.side) }
    }

    pub fn recorded_seats(&self) -> Option<Seats> {
        self.record.as_ref()?.heading.players.map(Seats::of)
    }

    /// For a game that a person brought, where no default can be trusted: a link may have been cut short.
    pub fn assume_no_players(&mut self) {
        if self.recorded_seats().is_some() {
            return;
        }
        let end = *self.game().end();
        match self.opponent {
            Some(_) if self.side.is_some() || self.record.is_none() => {}
            Some(Opponent::Human) => {}
            Some(Opponent::Link) if end.phase() == Phase::Play => self.side = Some(end.position().mover()),
            _ => self.opponent = Some(Opponent::Unknown),
        }
    }

    /// Changes when any attribute that says what to play does.
    pub fn fingerprint(&self) -> u32 {
        let names = [
            self.rules.map(|rules| rules.ruleset().name()),
            self.opponent.map(Named::name),
            self.side.map(Named::name),
        ];
        let game = self.record.as_ref().map_or_else(|| self.game().compact(), SharedGame::compact);
        fingerprint(&(names.map(Option::unwrap_or_default).join(" ") + &game)) ^ self.seed.unwrap_or(0)
    }

    /// Returns whether a saved game is one to resume under these attributes.
    pub fn fits(&self) -> impl Fn(&GameHeader) -> bool {
        let (origins, rules) = (self.origins(), self.rules.or((!self.has_full_controls()).then(Variant::default)));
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
            let same_start =
                if self.gives_game() { origins.contains(&game.origin) } else { is_players_own && same_rules };
            let same_seats = self.opponent == Some(Opponent::Unknown) || self.seats(game.seats) == game.seats;
            same_start && same_seats && self.seed.is_none_or(|seed| seed == game.seed)
        }
    }
}
