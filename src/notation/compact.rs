//! A record as base-32 digits, about one a move, for links.

use super::record::race_to_its_win;
use super::tokens::{DIGIT_BITS, symbol};
use super::{
    GameId, Heading, LONGEST_RACE, Offer, Players, PositionError, Record, RecordError, SharedGame, Turn, fingerprint,
};
use crate::rules::{Board, Hole, HouseRule, Position, Race, Ruleset, Side, State, Step, Variant};

/// The version, and a heading with no identity and no players.
const NO_HEADING: &str = "g200";
const BASE: u8 = 1 << DIGIT_BITS;
const TURN_DIGITS: usize = 4;
const CHECK_DIGITS: usize = 6;

// The digits below these are holes.
const RACE: u8 = 18;
const SETTLE: u8 = 19;
const DEAL: u8 = 20;
const FINISH: u8 = 21;
const SOUTH_RESIGNS: u8 = 22;
const NORTH_RESIGNS: u8 = 23;
const RACE_PLAYED_ON: u8 = 24;

/// In the ruleset's place, says that house rules come first.
const HOUSE_RULES: u8 = 31;
/// Added to a hole's count for South's claim, and twice for North's.
const CLAIM: u16 = 128;

// Who plays. The digits between these are the computer's levels.
const UNKNOWN_PLAYERS: u8 = 0;
const TWO_PEOPLE: u8 = 6;
const BY_LINK: u8 = 7;

fn checksum(body: &str) -> String {
    let sum = fingerprint(body);
    (0..CHECK_DIGITS).map(|place| symbol((sum >> (DIGIT_BITS * place)) as u8)).collect()
}

impl Record {
    /// The short form that links carry: letters and digits only, in any case, with a checksum.
    ///
    /// ```
    /// use gabata::notation::Record;
    /// use gabata::rules::{Ruleset, State};
    ///
    /// let record = Record::new(State::new(Ruleset::Selus));
    /// let message = format!("Your move: https://example.org/#record={}", record.compact());
    /// assert_eq!(message.parse::<Record>()?, record);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn compact(&self) -> String {
        write(NO_HEADING.into(), self)
    }

    /// The fingerprint of the compact form, and then that of version 1's, which older saves have as their origin.
    pub(crate) fn fingerprints(&self) -> [u32; 2] {
        [NO_HEADING, "g1"].map(|head| fingerprint(&write(head.into(), self)))
    }
}

impl SharedGame {
    /// As [`Record::compact`], with the heading.
    pub fn compact(&self) -> String {
        let Heading { id, players } = self.heading;
        let side = players.map_or(0, |(side, _)| side as u8);
        let mut digits = vec![side * 2 + u8::from(id.is_some())];
        match players {
            None => digits.push(UNKNOWN_PLAYERS),
            Some((_, Players::Computer(level))) => digits.push(level),
            Some((_, Players::TwoPeople)) => digits.push(TWO_PEOPLE),
            Some((_, Players::ByLink(Turn { number, offer }))) => {
                digits.extend([BY_LINK, offer.map_or(0, |offer| offer as u8 + 1)]);
                digits.extend((0..TURN_DIGITS).rev().map(|place| (number >> (DIGIT_BITS * place)) as u8));
            }
        }
        let mut head: String = "g2".chars().chain(digits.into_iter().map(symbol)).collect();
        head.extend(id.map(|id| id.to_string()));
        write(head, &self.record)
    }
}

fn write(mut body: String, record: &Record) -> String {
    let start = record.start().position();
    let (variant, board, mut digits) = (start.variant(), start.board(), Vec::new());
    let two_digits = |number: u16| [(number / u16::from(BASE)) as u8, number as u8 % BASE];
    if variant != variant.ruleset().into() {
        let switches = HouseRule::SWITCHES.iter().rfold(0, |bits, &rule| bits * 2 + u8::from(variant.has(rule)));
        digits.extend([HOUSE_RULES, switches].into_iter().chain(two_digits(variant.goal().unwrap_or(0).into())));
    }
    digits.push(variant.ruleset() as u8 * 2 + u8::from(record.has_own_start()));
    if record.has_own_start() {
        let holes =
            Hole::all().map(|hole| u16::from(board[hole]) + board.claimer(hole).map_or(0, |side| CLAIM << side as u8));
        let others = [board.store(Side::South), board.store(Side::North), start.quiet()].map(u16::from);
        digits.extend(holes.chain(others).flat_map(two_digits));
        digits.push(start.mover() as u8);
        digits.extend(variant.options().claiming().map(|_| board.territory(Side::South)));
    }
    for step in record.steps() {
        match step {
            Step::Move(hole) => digits.push(hole.index() as u8),
            Step::Race(order) => {
                let contested = &order[..race_to_its_win(variant, order)];
                digits.push(if contested.len() < order.len() { RACE_PLAYED_ON } else { RACE });
                digits.extend(
                    contested
                        .chunks(DIGIT_BITS)
                        .map(|drops| drops.iter().rfold(0, |bits, &side| bits * 2 + side as u8)),
                );
            }
            Step::Settle => digits.push(SETTLE),
            Step::Deal => digits.push(DEAL),
            Step::Finish => digits.push(FINISH),
            Step::Resign(side) => digits.push([SOUTH_RESIGNS, NORTH_RESIGNS][*side]),
        }
    }
    body.extend(digits.into_iter().map(symbol));
    let check = checksum(&body);
    body + &check
}

/// Reads tidied text that is a compact record, or has one as a word.
pub(super) fn find(text: &str) -> Result<SharedGame, RecordError> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.len() > CHECK_DIGITS);
    read(text).or_else(|error| words.map(read).find(Result::is_ok).unwrap_or(Err(error)))
}

/// Reads tidied text. Spaces are where a mail program wrapped the line, and end marks are the sentence's.
pub(super) fn read(text: &str) -> Result<SharedGame, RecordError> {
    let text: String = text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).split(' ').collect();
    let (heading, mut digits) = open(&text)?;
    let mut record = Record::new(digits.start()?);
    while !digits.0.as_str().is_empty() {
        let step = digits.step(record.start().position().variant())?;
        record.push(step, &mut ())?;
    }
    Ok(SharedGame::new(heading, record))
}

/// The start of a compact record whose checksum is right, without the cost of playing its steps.
pub fn start_of_compact(text: &str) -> Result<State, RecordError> {
    open(text)?.1.start()
}

/// Checks the version and the checksum, and reads the heading.
fn open(text: &str) -> Result<(Heading, Digits<'_>), RecordError> {
    let has_heading = match text.as_bytes() {
        [b'g', b'3'..=b'9', ..] => return Err(RecordError::Version(text[1..2].into())),
        [] => return Err(RecordError::Empty),
        [b'g'] | [b'g', b'1', ..] => false,
        [b'g', b'2', ..] => true,
        _ => return Err(RecordError::NotARecord),
    };
    let (body, check) = text.split_at_checked(text.len().saturating_sub(CHECK_DIGITS)).ok_or(RecordError::Damaged)?;
    let mut digits = Digits(body.get(2..).filter(|_| checksum(body) == check).ok_or(RecordError::Damaged)?.chars());
    Ok((if has_heading { digits.heading()? } else { Heading::default() }, digits))
}

/// Their checksum is right, so a digit that means nothing here is from a later release.
struct Digits<'a>(std::str::Chars<'a>);

impl Digits<'_> {
    fn digit(&mut self) -> Result<u8, RecordError> {
        let digit = self.0.next().and_then(|symbol| symbol.to_digit(BASE.into()));
        digit.map(|digit| digit as u8).ok_or(RecordError::Damaged)
    }

    fn number(&mut self) -> Result<u16, RecordError> {
        Ok(u16::from(self.digit()?) * u16::from(BASE) + u16::from(self.digit()?))
    }

    fn count(&mut self) -> Result<u8, RecordError> {
        self.number()?.try_into().map_err(|_| RecordError::Damaged)
    }

    fn heading(&mut self) -> Result<Heading, RecordError> {
        let flags = self.digit()?;
        let side = *Side::BOTH.get(usize::from(flags / 2)).ok_or(RecordError::TooNew)?;
        let players = match self.digit()? {
            UNKNOWN_PLAYERS => None,
            level @ 1..=Players::LEVELS => Some(Players::Computer(level)),
            TWO_PEOPLE => Some(Players::TwoPeople),
            BY_LINK => Some(Players::ByLink(self.turn()?)),
            _ => return Err(RecordError::TooNew),
        };
        let mut id = || GameId::parse(&self.0.by_ref().take(GameId::DIGITS).collect::<String>());
        let id = (flags % 2 == 1).then(|| id().ok_or(RecordError::Damaged)).transpose()?;
        Ok(Heading { id, players: players.map(|players| (side, players)) })
    }

    fn turn(&mut self) -> Result<Turn, RecordError> {
        let offer = |nth: u8| Offer::ALL.get(usize::from(nth)).copied().ok_or(RecordError::TooNew);
        let (offer, mut number) = (self.digit()?.checked_sub(1).map(offer).transpose()?, 0);
        for _ in 0..TURN_DIGITS {
            number = number << DIGIT_BITS | u32::from(self.digit()?);
        }
        Ok(Turn { number, offer })
    }

    fn start(&mut self) -> Result<State, RecordError> {
        let (switches, goal, head) = match self.digit()? {
            HOUSE_RULES => (self.digit()?, self.count()?, self.digit()?),
            head => (0, 0, head),
        };
        let mut variant = Variant::plain(*Ruleset::ALL.get(usize::from(head / 2)).ok_or(RecordError::TooNew)?);
        let switched_on =
            (0..DIGIT_BITS).filter(|bit| switches >> bit & 1 == 1).map(|bit| HouseRule::SWITCHES.get(bit).copied());
        for rule in switched_on.chain((goal > 0).then_some(Some(HouseRule::FirstTo(goal)))) {
            variant = rule.and_then(|rule| variant.with(rule).ok()).ok_or(RecordError::TooNew)?;
        }
        if head % 2 == 0 { Ok(State::of(variant)) } else { self.position(variant).map(State::at) }
    }

    fn position(&mut self, variant: Variant) -> Result<Position, RecordError> {
        let mut holes = [0; Hole::COUNT];
        for number in &mut holes {
            *number = self.number()?;
        }
        let mut board = Board::new(holes.map(|number| (number % CLAIM) as u8), [self.count()?, self.count()?]);
        for (hole, number) in Hole::all().zip(holes).filter(|(_, number)| *number >= CLAIM) {
            board =
                board.with_claim(hole, *Side::BOTH.get(usize::from(number / CLAIM - 1)).ok_or(RecordError::TooNew)?);
        }
        let (quiet, mover) = (self.count()?, *Side::BOTH.get(usize::from(self.digit()?)).ok_or(RecordError::Damaged)?);
        if variant.options().claiming().is_some() {
            board = board.with_territory(Side::South, self.digit()?);
        }
        Ok(Position::of(variant, board, mover, quiet).map_err(PositionError::from)?)
    }

    fn step(&mut self, variant: Variant) -> Result<Step, RecordError> {
        Ok(match self.digit()? {
            digit @ (RACE | RACE_PLAYED_ON) => Step::Race(self.race(variant, digit == RACE_PLAYED_ON)?),
            SETTLE => Step::Settle,
            DEAL => Step::Deal,
            FINISH => Step::Finish,
            SOUTH_RESIGNS => Step::Resign(Side::South),
            NORTH_RESIGNS => Step::Resign(Side::North),
            hole => Step::Move(Hole::from_index(hole.into()).ok_or(RecordError::TooNew)?),
        })
    }

    /// A race needs no length: it is written up to its winning drop, and any after that are the loser's.
    fn race(&mut self, variant: Variant, played_on: bool) -> Result<Vec<Side>, RecordError> {
        let mut race = Race::of(variant, &mut ()).map_err(|_| RecordError::Damaged)?;
        let mut order = Vec::new();
        while race.winner().is_none() && order.len() <= LONGEST_RACE {
            let bits = self.digit()?;
            let drops = (0..DIGIT_BITS).map(|bit| Side::BOTH[usize::from(bits >> bit & 1)]);
            order.extend(drops.take_while(|&side| race.winner().is_none() && race.drop_counter(side, &mut ()).is_ok()));
        }
        if played_on {
            order.extend(race.play_on(&mut ()));
        }
        Ok(order)
    }
}
