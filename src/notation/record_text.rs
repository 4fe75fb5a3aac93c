//! A record as readable text. It is a sequence of words, so where its lines break does not matter.

use std::fmt::{self, Write};
use std::iter::Peekable;

use super::record::word;
use super::tokens::{has_lost_bytes, letter, number, side_name};
use super::{GameId, Heading, Offer, Players, Record, RecordError, SharedGame, Turn, parse_order, position, tidy};
use crate::rules::{Hole, Phase, Side, State, Step, Variant};

const TITLE: &str = "gabata-record ";
const VERSION: u32 = 3;
const MOVES_A_LINE: usize = 20;

fn result(end: &State) -> String {
    let [south, north] = Side::BOTH.map(|side| end.position().board().holding(side));
    match end.phase() {
        Phase::Over(outcome) => format!("{} {south}-{north}", outcome.winner.map_or("draw", side_name)),
        _ => "unfinished".to_owned(),
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{TITLE}{VERSION}")?;
        write_steps(self, f)
    }
}

impl fmt::Display for SharedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{TITLE}{VERSION}")?;
        if let Some(id) = self.heading.id {
            writeln!(f, "game {id}")?;
        }
        if let Some((side, players)) = self.heading.players {
            let [near, far] = [side, !side].map(side_name);
            let [own, other] = [side, !side].map(|side| quoted(&self.names[side]));
            match players {
                Players::Computer(level) => writeln!(f, "{near} person{own}\n{far} computer {level}")?,
                Players::TwoPeople => writeln!(f, "{near} person{own}\n{far} person{other}")?,
                Players::ByLink(Turn { number, offer }) => {
                    writeln!(f, "{near} recipient\n{far} sender\nturn {number}")?;
                    if let Some(offer) = offer {
                        writeln!(f, "offer {}", offer.name())?;
                    }
                }
            }
        }
        write_steps(&self.record, f)
    }
}

fn write_steps(record: &Record, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let start = record.start().position();
    write!(f, "rules {}", start.variant())?;
    if record.has_own_start() {
        write!(f, "\nstart {start}")?;
    }
    f.write_str("\nround 1")?;
    let mut moves = 0;
    for (step, after) in record.steps().iter().zip(&record.states()[1..]) {
        let is_move = step.is_move();
        f.write_char(if is_move && moves % MOVES_A_LINE != 0 { ' ' } else { '\n' })?;
        f.write_str(word(step))?;
        moves = if is_move { moves + 1 } else { 0 };
        match step {
            Step::Race(order) => write!(f, " {}", order.iter().copied().map(letter).collect::<String>())?,
            Step::Deal => write!(f, " {}", after.round())?,
            Step::Resign(side) => write!(f, " {}", side_name(*side))?,
            _ => {}
        }
    }
    writeln!(f, "\nresult {}", result(record.end()))
}

/// Whether a tidied line has a record's title in it.
pub fn has_record_title(line: &str) -> bool {
    line.contains(TITLE)
}

/// Reads from its title on; none if it has no title.
pub(super) fn read(text: &str) -> Option<Result<SharedGame, RecordError>> {
    let (text, names) = take_names(text);
    let text = tidy(&text);
    let mut after_titles = text.match_indices(TITLE).map(|(at, _)| &text[at + TITLE.len()..]);
    let body = after_titles.find(|body| body.starts_with(|c: char| c.is_ascii_digit()))?;
    // Mail programs put `>` before each line that they quote.
    let words = body.split(' ').map(|word| word.trim_start_matches('>'));
    // Commas may part the moves, but belong to the rows of a position.
    let words = words.flat_map(|word| word.split(|c| c == ',' && word.starts_with(|c: char| c.is_ascii_alphabetic())));
    let words = words.map(|word| word.trim_end_matches('.'));
    Some(Tokens { words: words.filter(|word| !word.is_empty()).peekable(), names }.game())
}

struct Tokens<I: Iterator> {
    words: Peekable<I>,
    /// What each `#N` among the words stands for.
    names: Vec<String>,
}

impl<'a, I: Iterator<Item = &'a str>> Tokens<I> {
    fn game(mut self) -> Result<SharedGame, RecordError> {
        let (mut heading, mut names) = (Heading::default(), <[String; 2]>::default());
        match self.word()? {
            "1" => {}
            "2" | "3" => {
                heading.id = self.words.next_if_eq(&"game").map(|_| self.value("ID", &GameId::parse)).transpose()?;
                let first = Side::BOTH.into_iter().find(|&side| self.words.next_if_eq(&side_name(side)).is_some());
                heading.players = first.map(|first| self.players(first, &mut names)).transpose()?;
            }
            later if number::<u32>(later).is_some() => return Err(RecordError::Version(later.into())),
            other => return Err(expected("2", other)),
        }
        Ok(SharedGame { heading, names, record: self.record()? })
    }

    /// The two players may come in either order. Of two people, the first sits nearest.
    fn players(&mut self, first: Side, names: &mut [String; 2]) -> Result<(Side, Players), RecordError> {
        let one = self.player()?;
        names[first] = self.name()?;
        self.expect(side_name(!first))?;
        let other = self.player()?;
        names[!first] = self.name()?;
        let (side, near, far) =
            if matches!(one.0, "computer" | "sender") { (!first, other, one) } else { (first, one, other) };
        match (near.0, far) {
            ("person", ("person", _)) => Ok((side, Players::TwoPeople)),
            ("person", (_, Some(level))) => Ok((side, Players::Computer(level))),
            ("recipient", ("sender", _)) => Ok((side, Players::ByLink(self.turn()?))),
            ("person", (found, _)) | (found, _) => Err(expected("person", found)),
        }
    }

    /// The kind of player, and the computer's level.
    fn player(&mut self) -> Result<(&'a str, Option<u8>), RecordError> {
        let level = |word: &str| number(word).filter(|level| (1..=Players::LEVELS).contains(level));
        let kind = self.word()?;
        Ok((kind, (kind == "computer").then(|| self.value("1-5", &level)).transpose()?))
    }

    /// Empty if none is given.
    fn name(&mut self) -> Result<String, RecordError> {
        let name_for = |word: &&str| self.names.get(word.strip_prefix('#')?.parse::<usize>().ok()?);
        let Some(name) = self.words.peek().and_then(name_for) else { return Ok(String::new()) };
        self.words.next();
        let is_garbled = has_lost_bytes(name) || name.contains(char::is_control);
        if is_garbled { Err(RecordError::NotUtf8) } else { Ok(name.clone()) }
    }

    fn turn(&mut self) -> Result<Turn, RecordError> {
        self.expect("turn")?;
        let number = self.value("NUMBER", &|word| number(word).filter(|number| *number <= Turn::MOST))?;
        let named = |word: &str| Offer::ALL.into_iter().find(|offer| offer.name() == word);
        let offer = self.words.next_if_eq(&"offer").map(|_| self.value("settle", &named)).transpose()?;
        Ok(Turn { number, offer })
    }

    fn record(mut self) -> Result<Record, RecordError> {
        let mut record = Record::new(self.start()?);
        self.expect("round")?;
        self.expect("1")?;
        while self.words.next_if_eq(&"result").is_none() {
            let step = self.step(&record)?;
            record.push(step, &mut ())?;
        }
        for wanted in result(record.end()).split(' ') {
            // Tidying joins a signature's dash to the last word.
            let ends_here = |rest: &str| !rest.starts_with(|c: char| c.is_ascii_alphanumeric());
            self.value(wanted, &|found| found.strip_prefix(wanted).is_some_and(ends_here).then_some(()))?;
        }
        // A signature is passed over, but more moves or a second record would leave it unclear which game is meant.
        let another_move = self.words.next_if(|word| word.parse::<Hole>().is_ok());
        let goes_on = another_move.or_else(|| self.words.find(|word| *word == TITLE.trim()));
        goes_on.map_or(Ok(record), |extra| Err(RecordError::Trailing(extra.into())))
    }

    fn start(&mut self) -> Result<State, RecordError> {
        self.expect("rules")?;
        let name = self.game_name()?;
        let variant: Variant = name.parse()?;
        if self.words.next_if_eq(&"start").is_none() {
            return Ok(State::of(variant));
        }
        let again = self.game_name()?;
        if again.parse() != Ok(variant) {
            return Err(expected(&name, &again));
        }
        let mut words: Vec<_> = self.words.by_ref().take(position::WORDS - 1).collect();
        words.extend(self.words.next_if(|word| word.starts_with(|c: char| c.is_ascii_digit())));
        Ok(State::at(format!("{name} {}", words.join(" ")).parse()?))
    }

    /// The words that name a game: `rabe`, or `Gabata of Adwa`.
    fn game_name(&mut self) -> Result<String, RecordError> {
        let mut name = self.word()?.to_owned();
        let goes_on = |word: &&str| word.starts_with(char::is_alphabetic) && !["start", "round"].contains(word);
        for word in std::iter::from_fn(|| self.words.next_if(goes_on)).take(position::LONGEST_NAME) {
            name.extend([" ", word]);
        }
        Ok(name)
    }

    fn step(&mut self, record: &Record) -> Result<Step, RecordError> {
        Ok(match self.word()? {
            "race" => {
                let is_order = |word: &&str| word.starts_with(['s', 'n']) && *word != "settle";
                Step::Race(parse_order(&std::iter::from_fn(|| self.words.next_if(is_order)).collect::<String>())?)
            }
            "round" => {
                let (wanted, found) = (record.end().round() + 1, self.word()?);
                if number(found) != Some(wanted) {
                    return Err(expected(&wanted.to_string(), found));
                }
                Step::Deal
            }
            "settle" => Step::Settle,
            "finish" => Step::Finish,
            "resign" => Step::Resign(self.word()?.parse()?),
            word => Step::Move(word.parse().map_err(|_| {
                let (round, number) = record.next_move();
                RecordError::UnknownMove { round, number, word: word.into() }
            })?),
        })
    }

    fn word(&mut self) -> Result<&'a str, RecordError> {
        self.words.next().ok_or(RecordError::NoResult)
    }

    fn expect(&mut self, wanted: &str) -> Result<(), RecordError> {
        self.value(wanted, &|found| (found == wanted).then_some(()))
    }

    fn value<T>(&mut self, wanted: &str, read: &dyn Fn(&str) -> Option<T>) -> Result<T, RecordError> {
        let found = self.word()?;
        read(found).ok_or_else(|| expected(wanted, found))
    }
}

fn expected(wanted: &str, found: &str) -> RecordError {
    RecordError::Expected { wanted: wanted.into(), found: found.into() }
}

const QUOTES: [char; 3] = ['"', '“', '”'];
/// What comes before a name.
const PERSON: &str = "person";
/// In bytes. A longer quotation is not a name.
const LONGEST_PERSON: usize = 200;

/// The text with `#N` in place of each player's name, and the names, which keep the letter case that all else loses.
fn take_names(text: &str) -> (String, Vec<String>) {
    let (text, mut rest, mut names) = (text.replace('\0', ""), String::new(), Vec::new());
    let mut pieces = text.split(QUOTES).filter(|piece| !piece.is_empty()).peekable();
    while let Some(piece) = pieces.next() {
        rest.push_str(piece);
        let before = piece.trim_end_matches(|c: char| c.is_whitespace() || c == '>').as_bytes();
        let follows_person =
            before.rchunks(PERSON.len()).next().is_some_and(|end| end.eq_ignore_ascii_case(PERSON.as_bytes()));
        // A spreadsheet puts whole lines in quotation marks.
        let is_name = |next: &&str| {
            !piece.ends_with(['n', 'N']) && !next.starts_with(['\r', '\n']) && next.len() <= LONGEST_PERSON
        };
        if let Some(name) = pieces.next_if(|next| follows_person && is_name(next)) {
            rest.push_str(&format!(" #{} ", names.len()));
            names.push(unwrapped(name));
        }
    }
    (rest, names)
}

/// A mail program may have broken the name over two lines, and put its quote marks before the second.
fn unwrapped(name: &str) -> String {
    let (first, later) = name.split_once(['\r', '\n']).unwrap_or((name, ""));
    let later = later.lines().flat_map(|line| line.trim_start_matches(['>', ' ']).split_whitespace());
    first.split_whitespace().chain(later).collect::<Vec<_>>().join(" ")
}

/// With a space before it; nothing if there is no name.
fn quoted(name: &str) -> String {
    if name.is_empty() { String::new() } else { format!(" \"{}\"", name.replace(QUOTES, "'")) }
}
