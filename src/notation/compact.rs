//! A record as base-32 digits, about one a move, for links.

use super::{LONGEST_RACE, PositionError, Record, RecordError, fingerprint};
use crate::rules::{Board, Hole, Position, Race, Ruleset, Side, State, Step};

const PREFIX: &str = "g1";
const BASE: u8 = 32;
const BITS: usize = 5;
const CHECK_DIGITS: usize = 6;

// The digits below these are holes.
const RACE: u8 = 18;
const SETTLE: u8 = 19;
const DEAL: u8 = 20;
const FINISH: u8 = 21;
const SOUTH_RESIGNS: u8 = 22;
const NORTH_RESIGNS: u8 = 23;

fn symbol(digit: u8) -> char {
    char::from_digit(u32::from(digit % BASE), u32::from(BASE)).unwrap_or_default()
}

fn checksum(body: &str) -> String {
    let sum = fingerprint(body);
    (0..CHECK_DIGITS).map(|place| symbol((sum >> (BITS * place)) as u8)).collect()
}

pub(super) fn write(record: &Record) -> String {
    let start = record.start().position();
    let mut digits = vec![start.rules() as u8 * 2 + u8::from(record.has_own_start())];
    if record.has_own_start() {
        let counts = Hole::all().map(|hole| start.board()[hole]).chain(start.board().stores()).chain([start.quiet()]);
        digits.extend(counts.flat_map(|count| [count / BASE, count % BASE]).chain([start.mover() as u8]));
    }
    for step in record.steps() {
        digits.push(match step {
            Step::Move(hole) => hole.index() as u8,
            Step::Race(_) => RACE,
            Step::Settle => SETTLE,
            Step::Deal => DEAL,
            Step::Finish => FINISH,
            Step::Resign(side) => [SOUTH_RESIGNS, NORTH_RESIGNS][*side],
        });
        if let Step::Race(order) = step {
            digits.extend(order.chunks(BITS).map(|drops| drops.iter().rfold(0, |bits, &side| bits * 2 + side as u8)));
        }
    }
    let body: String = PREFIX.chars().chain(digits.into_iter().map(symbol)).collect();
    let check = checksum(&body);
    body + &check
}

/// Reads tidied text. Spaces are where a mail program wrapped the line, and end marks are the sentence's.
pub(super) fn read(text: &str) -> Result<Record, RecordError> {
    let text: String = text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).split(' ').collect();
    match text.as_bytes() {
        [b'g', b'2'..=b'9', ..] => return Err(RecordError::Version(text[1..2].into())),
        [] => return Err(RecordError::Empty),
        [b'g'] | [b'g', b'1', ..] => {}
        _ => return Err(RecordError::NotARecord),
    }
    let (body, check) = text.split_at_checked(text.len().saturating_sub(CHECK_DIGITS)).ok_or(RecordError::Damaged)?;
    let digits = body.strip_prefix(PREFIX).filter(|_| checksum(body) == check).ok_or(RecordError::Damaged)?;
    let mut reader = Reader(digits.chars());
    let mut record = Record::new(reader.start()?);
    while !reader.0.as_str().is_empty() {
        let step = reader.step(record.start().position().rules())?;
        record.push(step, &mut ())?;
    }
    Ok(record)
}

struct Reader<'a>(std::str::Chars<'a>);

impl Reader<'_> {
    fn digit(&mut self) -> Result<u8, RecordError> {
        let digit = self.0.next().and_then(|symbol| symbol.to_digit(BASE.into()));
        digit.map(|digit| digit as u8).ok_or(RecordError::Damaged)
    }

    fn count(&mut self) -> Result<u8, RecordError> {
        Ok(self.digit()?.checked_mul(BASE).ok_or(RecordError::Damaged)? + self.digit()?)
    }

    fn start(&mut self) -> Result<State, RecordError> {
        let head = self.digit()?;
        let rules = *Ruleset::ALL.get(usize::from(head / 2)).ok_or(RecordError::Damaged)?;
        if head % 2 == 0 {
            return Ok(State::new(rules));
        }
        let mut holes = [0; Hole::COUNT];
        for count in &mut holes {
            *count = self.count()?;
        }
        let (board, quiet) = (Board::new(holes, [self.count()?, self.count()?]), self.count()?);
        let mover = *Side::BOTH.get(usize::from(self.digit()?)).ok_or(RecordError::Damaged)?;
        Ok(State::at(Position::new(rules, board, mover, quiet).map_err(PositionError::from)?))
    }

    fn step(&mut self, rules: Ruleset) -> Result<Step, RecordError> {
        Ok(match self.digit()? {
            RACE => Step::Race(self.race(rules)?),
            SETTLE => Step::Settle,
            DEAL => Step::Deal,
            FINISH => Step::Finish,
            SOUTH_RESIGNS => Step::Resign(Side::South),
            NORTH_RESIGNS => Step::Resign(Side::North),
            hole => Step::Move(Hole::from_index(hole.into()).ok_or(RecordError::Damaged)?),
        })
    }

    /// A race needs no length: it ends at its winning drop.
    fn race(&mut self, rules: Ruleset) -> Result<Vec<Side>, RecordError> {
        let mut race = Race::start(rules, &mut ()).map_err(|_| RecordError::Damaged)?;
        let mut order = Vec::new();
        while race.result().is_none() && order.len() <= LONGEST_RACE {
            let bits = self.digit()?;
            let drops = (0..BITS).map(|bit| Side::BOTH[usize::from(bits >> bit & 1)]);
            order.extend(drops.take_while(|&side| race.drop_counter(side, &mut ()).is_ok()));
        }
        Ok(order)
    }
}
