//! The questions, and their answers.

use std::error::Error;
use std::time::{Duration, Instant};

use gabata::internal::{Ask, Level, Line, Outcome, Search, Task, TaskKind};
use gabata::notation::{Quoted, number, parse_order, tidy};
use gabata::rules::{MoveError, Position, Race};

use crate::solve::{Solving, prepare};

pub const DEEPEST_PERFT: u8 = 12;
pub const LONGEST_THINK: u64 = 600_000;
/// A year.
pub const LONGEST_SOLVE: u64 = 365 * 24 * 3_600_000;

type Answer<T = String> = Result<T, Box<dyn Error>>;

/// `search` keeps the book and the endings from one question to the next.
pub fn answer(question: &str, search: &mut Search, solving: &mut Solving) -> Answer {
    // Tidying joins a hyphen to the word before it, which would hide a negative last number.
    if let Some(last) = question.split_whitespace().last().filter(|word| word.starts_with(['-', '−', '–'])) {
        return Err(format!("{} is negative", Quoted::from(last)).into());
    }
    let question = tidy(question);
    let (verb, rest) = question.split_once(' ').unwrap_or((&question, ""));
    match verb {
        "race" => {
            let (rules, order) = rest.split_once(' ').ok_or("a race needs the rules and an order")?;
            Ok(Race::run_of(rules.parse()?, &parse_order(order)?, &mut ())?.to_string())
        }
        "play" => {
            let (position, hole) = position_and(rest, "hole")?;
            Ok(position.play(hole.parse()?)?.to_string())
        }
        "deal" => Ok(rest.parse::<Position>()?.deal(&mut ())?.to_string()),
        "perft" => {
            let (position, depth) = position_and(rest, "depth")?;
            Ok(position.perft(at_most(depth, DEEPEST_PERFT, "depth")?).to_string())
        }
        "best" => position_and_time(rest, LONGEST_THINK).and_then(|(position, time)| best(position, time, search)),
        "judge" => judge(rest.parse()?, search),
        "solve" => {
            position_and_time(rest, LONGEST_SOLVE).and_then(|(position, time)| solving.solve(position, time, search))
        }
        _ => Err(format!(
            "there is no question {}; use race, play, deal, perft, best, judge or solve",
            Quoted::from(verb)
        )
        .into()),
    }
}

fn position_and<'a>(text: &'a str, what: &str) -> Answer<(Position, &'a str)> {
    if text.parse::<Position>().is_ok() {
        return Err(format!("no {what} given").into());
    }
    let (position, last) = text.rsplit_once(' ').unwrap_or((text, ""));
    Ok((position.parse()?, last))
}

fn position_and_time(text: &str, longest: u64) -> Answer<(Position, Duration)> {
    let (position, time) = position_and(text, "time in milliseconds")?;
    Ok((position, Duration::from_millis(at_most(time, longest, "time in milliseconds")?)))
}

fn at_most<N: TryFrom<u64> + PartialOrd + std::fmt::Display>(word: &str, most: N, what: &str) -> Answer<N> {
    let refusal = || format!("the {what} must be a whole number from 0 to {most}, not {}", Quoted::from(word));
    Ok(number(word).filter(|value| *value <= most).ok_or_else(refusal)?)
}

fn best(position: Position, time: Duration, search: &mut Search) -> Answer {
    let deadline = Instant::now() + time;
    let task = Task { position, goal: TaskKind::Play { level: Level::STRONGEST, seed: 0 } };
    prepare(search, &task, time);
    search.start(task);
    while !search.advance(1024) && Instant::now() < deadline {}
    let report = search.report().ok_or(MoveError::RoundOver)?;
    let score = (f64::from(report.value.tenths) / 10.0).round() as i32;
    Ok(format!("{} score {score} depth {} nodes {}", report.best, report.depth, report.nodes))
}

fn judge(position: Position, search: &mut Search) -> Answer {
    let report =
        search.answer(Task { position, goal: TaskKind::Judge(Ask::EVERY_MOVE) }).ok_or(MoveError::RoundOver)?;
    let value = |Line { first, value, .. }: &Line| match value.outcome() {
        Some(Outcome::Win) => format!("{first}:win "),
        Some(Outcome::Draw) => format!("{first}:draw "),
        Some(Outcome::Loss) => format!("{first}:loss "),
        None => format!("{first}:{:+.1} ", f64::from(value.tenths) / 10.0),
    };
    Ok(format!("{}nodes {}", report.lines.iter().map(value).collect::<String>(), report.nodes))
}
