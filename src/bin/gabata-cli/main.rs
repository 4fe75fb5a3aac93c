//! Answers questions about the rules, given as arguments or one a line on standard input.

mod files;
mod lines;
mod question;
mod solve;

use std::ffi::OsStr;
use std::io::{self, Write};
use std::process::ExitCode;

use gabata::internal::Search;
use gabata::notation::{house_rule_names, number, ruleset_names};
use lexopt::{Arg, ValueExt};

use question::{DEEPEST_PERFT, LONGEST_THINK};
use solve::{SolveOptions, Solving, USUAL_MEGABYTES};

const MOST_THREADS: usize = 255;
const MOST_MEGABYTES: usize = usize::MAX >> 21;

fn help() -> String {
    let (rulesets, house_rules) = (ruleset_names(), house_rule_names());
    format!(
        "Answers questions about the three-row mancala games of Ethiopia and Eritrea.

Usage: gabata-cli [OPTIONS] [QUESTION]

With no question, reads one a line from standard input and answers each on a line.
A bad question gets \"error: \" and the cause.

Questions:
  race RULES ORDER            the position after that race (ORDER: who dropped each counter, as snsn...)
  play POSITION HOLE          the position after that move, settled if it ends the round
  deal POSITION               the next round's set-up, from a settled position
  perft POSITION DEPTH        the number of sequences of DEPTH moves within the round (at most {DEEPEST_PERFT})
  best POSITION MILLISECONDS  HOLE score N depth N nodes N (at most {LONGEST_THINK} ms)
  judge POSITION              each legal hole as HOLE:VALUE, the advised one first, then nodes N. A value is
                              win, draw or loss if it is proved, and otherwise the expected lead, as +2.5
  solve POSITION MILLISECONDS win HOLE, draw HOLE, loss or unknown, then nodes N: what the mover can force
                              in this round. It never guesses. Progress goes to standard error.

RULES is a ruleset and any house rules, joined by colons: gabata:no-race:first-to-14.
  Rulesets: {rulesets}
  House rules: {house_rules}
POSITION is RULES ROW3/ROW2/ROW1 SOUTH-NORTH MOVER QUIET, with s or n after the count of a claimed hole,
  and a last field such as 8:10 if the players do not own nine holes each.

Example:
  gabata-cli play rabe 4,4,4,4,4,4/4,4,4,4,4,4/4,4,4,4,4,4 0-0 s 0 a1

Options:
  --memory MEGABYTES  the most that solve's table takes ({USUAL_MEGABYTES} unless given)
  --threads N         the threads that solve uses (one for each core unless given)
  --checkpoint FILE   solve resumes from this file, and saves to it every two minutes and at the end
  --proof FILE        solve writes the proof of its answer here, for gabata-check. It replaces only a proof
                      of the same position, and the exit status is 1 if it writes none
  --at-least N        solve asks whether the mover is sure of N counters at the end of a round with no goal,
                      and answers yes HOLE, no or unknown
  --shrink            takes several times as long, to try for a smaller proof
  -h, --help          show this text
  -V, --version       show the version"
    )
}

/// What the arguments ask for.
enum Request {
    Print(String),
    /// With no words, the questions come on standard input.
    Answer(Vec<String>, SolveOptions),
}

impl Request {
    fn parse() -> Result<Request, lexopt::Error> {
        let (mut arguments, mut words, mut options) = (lexopt::Parser::from_env(), Vec::new(), SolveOptions::default());
        let count = |arguments: &mut lexopt::Parser, name: &str, most: usize| {
            let refusal = format!("{name} must be a whole number from 1 to {most}");
            arguments.value()?.parse_with(|word| number(word).filter(|count| (1..=most).contains(count)).ok_or(refusal))
        };
        // Unlike `value`, this does not take the next option for a name that was left out.
        let file = |arguments: &mut lexopt::Parser| arguments.values().map(|mut names| names.next().map(Into::into));
        loop {
            // A question's words may start with a hyphen, as a negative number does.
            let is_option = |word: &OsStr| matches!(word.as_encoded_bytes(), [b'-', b'-' | b'a'..=b'z', ..]);
            while let Some(word) = arguments.raw_args()?.next_if(|word| !words.is_empty() && !is_option(word)) {
                words.push(word.to_string_lossy().into_owned());
            }
            match arguments.next()? {
                None if options.shrinks && options.proof.is_none() => return Err("--shrink needs --proof".into()),
                None => return Ok(Request::Answer(words, options)),
                Some(Arg::Short('h') | Arg::Long("help")) => return Ok(Request::Print(help())),
                Some(Arg::Short('V') | Arg::Long("version")) => {
                    return Ok(Request::Print(format!("gabata-cli {}", env!("CARGO_PKG_VERSION"))));
                }
                Some(Arg::Long("memory")) => {
                    options.megabytes = count(&mut arguments, "--memory, in megabytes,", MOST_MEGABYTES)?
                }
                Some(Arg::Long("threads")) => options.threads = count(&mut arguments, "--threads", MOST_THREADS)?,
                Some(Arg::Long("checkpoint")) => options.checkpoint = file(&mut arguments)?,
                Some(Arg::Long("proof")) => options.proof = file(&mut arguments)?,
                Some(Arg::Long("at-least")) => {
                    options.at_least = Some(count(&mut arguments, "--at-least", u8::MAX.into())? as u8);
                }
                Some(Arg::Long("shrink")) => options.shrinks = true,
                Some(Arg::Value(word)) => words.push(word.to_string_lossy().into_owned()),
                Some(option) => return Err(option.unexpected()),
            }
        }
    }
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

fn answer_standard_input(solving: &mut Solving) -> io::Result<bool> {
    let (mut lines, mut search) = (lines::Lines::new(io::stdin().lock()), Search::with_book());
    while let Some(line) = lines.next_line()? {
        match line {
            Ok(line) if gabata::notation::tidy(&line).is_empty() => continue,
            Ok(line) if gabata::notation::has_lost_bytes(&line) => reply(Err(gabata::notation::RecordError::NotUtf8))?,
            Ok(line) => reply(question::answer(&line, &mut search, solving))?,
            Err(too_long) => reply(Err(too_long))?,
        };
    }
    Ok(true)
}

fn run() -> io::Result<bool> {
    match Request::parse() {
        Ok(Request::Print(text)) => reply(Ok::<_, &str>(text)),
        Ok(Request::Answer(words, options)) => {
            let mut solving = Solving::new(options);
            let is_answered = match words.is_empty() {
                true => answer_standard_input(&mut solving)?,
                false => reply(question::answer(&words.join(" "), &mut Search::with_book(), &mut solving))?,
            };
            Ok(is_answered && solving.finish())
        }
        Err(error) => reply(Err(format!("{error}; see --help"))),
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
