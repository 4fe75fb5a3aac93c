//! A record as readable text. It is a sequence of words, so where its lines break does not matter.

use std::fmt::{self, Write};
use std::iter::Peekable;

use super::words::{letter, number, side_name};
use super::{Record, RecordError, parse_order, position};
use crate::rules::{Hole, Phase, Ruleset, State, Step};

const HEADING: &str = "gabata-record ";
const VERSION: &str = "1";
const MOVES_A_LINE: usize = 20;

pub(super) fn word(step: &Step) -> &'static str {
    match step {
        Step::Race(_) => "race",
        Step::Move(hole) => hole.name(),
        Step::Settle => "settle",
        Step::Deal => "round",
        Step::Finish => "finish",
        Step::Resign(_) => "resign",
    }
}

fn result(end: &State) -> String {
    let [south, north] = end.position().board().stores();
    match end.phase() {
        Phase::Over(outcome) => format!("{} {south}-{north}", outcome.winner.map_or("draw", side_name)),
        _ => "unfinished".to_owned(),
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.start().position();
        write!(f, "{HEADING}{VERSION}\nrules {}", start.rules().name())?;
        if self.has_own_start() {
            write!(f, "\nstart {start}")?;
        }
        f.write_str("\nround 1")?;
        let mut moves = 0;
        for (step, after) in self.steps().iter().zip(&self.states()[1..]) {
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
        writeln!(f, "\nresult {}", result(self.end()))
    }
}

/// Reads tidied text, from its heading on; none if it has no heading.
pub(super) fn read(text: &str) -> Option<Result<Record, RecordError>> {
    let mut after_headings = text.match_indices(HEADING).map(|(at, _)| &text[at + HEADING.len()..]);
    let body = after_headings.find(|body| body.starts_with(|c: char| c.is_ascii_digit()))?;
    // Mail programs put `>` before each line that they quote.
    let words = body.split(' ').map(|word| word.trim_start_matches('>'));
    // Commas may part the moves, but belong to the rows of a position.
    let words = words.flat_map(|word| word.split(|c| c == ',' && word.starts_with(|c: char| c.is_ascii_alphabetic())));
    // A full stop, or the `--` of a signature, may follow the last word.
    let words = words.map(|word| word.split_once("--").map_or(word, |(word, _)| word).trim_end_matches('.'));
    Some(Reader(words.filter(|word| !word.is_empty()).peekable()).record())
}

struct Reader<Words: Iterator>(Peekable<Words>);

impl<'a, Words: Iterator<Item = &'a str>> Reader<Words> {
    fn record(mut self) -> Result<Record, RecordError> {
        let version = self.word()?;
        if version != VERSION {
            return Err(RecordError::Version(version.into()));
        }
        let mut record = Record::new(self.start()?);
        self.expect("round")?;
        self.expect("1")?;
        while self.0.next_if_eq(&"result").is_none() {
            let step = self.step(&record)?;
            record.push(step, &mut ())?;
        }
        result(record.end()).split(' ').try_for_each(|word| self.expect(word))?;
        // A signature is passed over, but more moves or a second record would leave it unclear which game is meant.
        let goes_on =
            self.0.next_if(|word| word.parse::<Hole>().is_ok()).or_else(|| self.0.find(|word| *word == HEADING.trim()));
        goes_on.map_or(Ok(record), |extra| Err(RecordError::Trailing(extra.into())))
    }

    fn start(&mut self) -> Result<State, RecordError> {
        self.expect("rules")?;
        let rules: Ruleset = self.word()?.parse()?;
        if self.0.next_if_eq(&"start").is_none() {
            return Ok(State::new(rules));
        }
        self.expect(rules.name())?;
        let words = [rules.name()].into_iter().chain(self.0.by_ref().take(position::WORDS - 1));
        Ok(State::at(words.collect::<Vec<_>>().join(" ").parse()?))
    }

    fn step(&mut self, record: &Record) -> Result<Step, RecordError> {
        Ok(match self.word()? {
            "race" => {
                let is_order = |word: &&str| word.starts_with(['s', 'n']) && *word != "settle";
                Step::Race(parse_order(&std::iter::from_fn(|| self.0.next_if(is_order)).collect::<String>())?)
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
        self.0.next().ok_or(RecordError::NoResult)
    }

    fn expect(&mut self, wanted: &str) -> Result<(), RecordError> {
        let found = self.word()?;
        if found == wanted { Ok(()) } else { Err(expected(wanted, found)) }
    }
}

fn expected(wanted: &str, found: &str) -> RecordError {
    RecordError::Expected { wanted: wanted.into(), found: found.into() }
}
