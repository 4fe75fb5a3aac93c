//! Answers questions about the rules, given as arguments or one a line on standard input.

mod lines;
mod question;

use std::io::{self, Write};
use std::process::ExitCode;

use gabata::notation::{house_rule_names, ruleset_names};
use lexopt::Arg;

use question::{DEEPEST_PERFT, LONGEST_THINK};

fn help() -> String {
    let (rulesets, house_rules) = (ruleset_names(), house_rule_names());
    format!(
        "Answers questions about the three-row mancala games of Ethiopia and Eritrea.

Usage: gabata-cli [QUESTION]

With no question, reads one a line from standard input and answers each on a line.
A bad question gets \"error: \" and the cause.

Questions:
  race RULES ORDER            the position after that race (ORDER: who dropped each counter, as snsn...)
  play POSITION HOLE          the position after that move, settled if it ends the round
  deal POSITION               the next round's set-up, from a settled position
  perft POSITION DEPTH        the number of sequences of DEPTH moves within the round (at most {DEEPEST_PERFT})
  best POSITION MILLISECONDS  HOLE score N depth N nodes N (at most {LONGEST_THINK} ms)

RULES is a ruleset and any house rules, joined by colons: gabata:no-race:first-to-14.
  Rulesets: {rulesets}
  House rules: {house_rules}
POSITION is RULES ROW3/ROW2/ROW1 SOUTH-NORTH MOVER QUIET, with s or n after the count of a claimed hole,
  and a last field such as 8:10 if the players do not own nine holes each.

Example:
  gabata-cli play rabe 4,4,4,4,4,4/4,4,4,4,4,4/4,4,4,4,4,4 0-0 s 0 a1

Options:
  -h, --help     show this text
  -V, --version  show the version"
    )
}

/// Writes the answer or the error, and tells whether it was an answer.
fn reply(answer: Result<String, impl std::fmt::Display>) -> io::Result<bool> {
    let mut out = io::stdout().lock();
    match &answer {
        Ok(text) => writeln!(out, "{text}")?,
        Err(error) => writeln!(out, "error: {error}")?,
    }
    out.flush()?;
    Ok(answer.is_ok())
}

fn answer_standard_input() -> io::Result<bool> {
    let mut lines = lines::Lines::new(io::stdin().lock());
    while let Some(line) = lines.next_line()? {
        match line {
            Ok(line) if gabata::notation::tidy(&line).is_empty() => continue,
            Ok(line) if gabata::notation::has_lost_bytes(&line) => reply(Err(gabata::notation::RecordError::NotUtf8))?,
            Ok(line) => reply(question::answer(&line))?,
            Err(too_long) => reply(Err(too_long))?,
        };
    }
    Ok(true)
}

fn run() -> io::Result<bool> {
    let mut arguments = lexopt::Parser::from_env();
    match arguments.next().map_err(io::Error::other)? {
        None => answer_standard_input(),
        Some(Arg::Short('h') | Arg::Long("help")) => reply(Ok::<_, &str>(help())),
        Some(Arg::Short('V') | Arg::Long("version")) => {
            reply(Ok::<_, &str>(format!("gabata-cli {}", env!("CARGO_PKG_VERSION"))))
        }
        Some(Arg::Value(first)) => {
            let words = [first].into_iter().chain(arguments.raw_args().map_err(io::Error::other)?);
            let words: Vec<_> = words.map(|word| word.to_string_lossy().into_owned()).collect();
            reply(question::answer(&words.join(" ")))
        }
        Some(option) => reply(Err(format!("{}; see --help", option.unexpected()))),
    }
}

fn main() -> ExitCode {
    match run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        // The reader has all it wants, as with `| head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
