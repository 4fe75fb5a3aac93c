//! Proves every published result, checks each proof, and makes `docs/results.tsv` and the book from them.
//!
//! `scripts/prove` runs it. It fails if anything is left open, or differs from the files as they are; with `--write` it
//! replaces them instead. Each proof has one thread and a table of its own, so every run gives the same bytes.

#[path = "../common/mod.rs"]
mod common;
mod proving;

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::Instant;

use gabata::internal::{Book, Listings, Outcome, RACES};
use gabata::rules::{Hole, Position, Ruleset, Side, Variant};
use proving::{Attempt, Fallible, top_of};

/// On these commonest boards of Gabata, every first move of the quick game is proved, and one of the full round.
const COMMON_BOARDS: usize = 3;
/// In the full round a first move takes minutes, so only these are tried, one for each board. Any that lost would fail.
const ROUND_MOVES: [&str; COMMON_BOARDS] = ["e2", "c1", "a1"];
/// The book has every move of the quick game for so many moves from each of those boards.
const LISTED_MOVES: u8 = 3;
/// Of a long proof, the book has the positions after which more than so many decisions can follow.
const LEAST_LISTED: [usize; 2] = [5000, 1000];

/// What a piece of work has found.
#[derive(Default)]
struct Findings {
    row: Option<String>,
    listings: Option<(Position, Listings)>,
}

type Job = Box<dyn FnOnce() -> Fallible<Findings> + Send>;

/// The boards that Gabata's races leave, with the winner at South and the commonest first. Each drop is as likely to be
/// either player's.
fn race_boards(rules: Variant) -> Vec<(Position, u32)> {
    let (mut rng, mut boards) = (fastrand::Rng::with_seed(1), BTreeMap::<String, (Position, u32)>::new());
    for _ in 0..RACES {
        let end = common::first_round(rules, || rng.usize(..2));
        let board = if end.mover() == Side::South { end } else { end.mirrored() };
        boards.entry(board.to_string()).or_insert((board, 0)).1 += 1;
    }
    let mut boards: Vec<_> = boards.into_values().collect();
    boards.sort_by_key(|&(_, races)| std::cmp::Reverse(races));
    boards
}

fn row(position: &Position, races: u32, [winning, losing]: [Vec<Hole>; 2], decisions: usize) -> String {
    let value = if winning.is_empty() { "loss" } else { "win" };
    let [winning, losing] =
        [winning, losing].map(|holes| holes.iter().map(|hole| hole.name()).collect::<Vec<_>>().join(" "));
    format!("{position}\t{races}\t{value}\t{winning}\t{losing}\t{decisions}\n")
}

fn keep(position: &Position, file: &[u8]) -> Fallible<()> {
    let name = position.to_string().replace(['/', ':', ' '], "_");
    std::fs::write(format!("target/proofs/{name}.proof"), file).map_err(|why| why.to_string())
}

/// Who wins, by one move. With `least_listed`, the top of its proof goes in the book.
fn one_move(position: Position, races: u32, tried: Option<&str>, megabytes: usize, least_listed: Option<usize>) -> Job {
    let tried = tried.and_then(|hole| hole.parse().ok());
    Box::new(move || {
        let mut attempt = Attempt::new(&position, megabytes)?;
        let winning = if tried.is_some() { tried } else { attempt.winning_move(&position)? };
        let checked = attempt.prove(&position, if winning.is_some() { Side::South } else { Side::North }, winning)?;
        keep(&position, &checked.file)?;
        drop(attempt);
        let losing = position.legal_moves().filter(|_| winning.is_none()).collect();
        let row = row(&position, races, [Vec::from_iter(winning), losing], checked.strategy.len());
        Ok(Findings {
            row: Some(row),
            listings: least_listed.map(|least| (position, top_of(&checked, &position, least))),
        })
    })
}

/// Every first move, each by a proof of its own. The row has the size of the smallest that wins.
fn every_move(position: Position, races: u32) -> Job {
    Box::new(move || {
        let (mut attempt, mut winning, mut losing) = (Attempt::new(&position, 1000)?, Vec::new(), Vec::new());
        for hole in position.legal_moves() {
            match attempt.outcome(&position, hole)? {
                Outcome::Win => winning.push((attempt.prove(&position, Side::South, Some(hole))?, hole)),
                Outcome::Loss => {
                    attempt.prove(&position.play(hole).map_err(|why| why.to_string())?, Side::North, None)?;
                    losing.push(hole);
                }
                Outcome::Draw => return Err(format!("{hole} draws at {position}, and a draw has no proof to check")),
            }
        }
        winning.sort_by_key(|(checked, _)| checked.strategy.len());
        let (smallest, _) = winning.first().ok_or(format!("{position} is lost"))?;
        keep(&position, &smallest.file)?;
        let row =
            row(&position, races, [winning.iter().map(|(_, hole)| *hole).collect(), losing], smallest.strategy.len());
        let mut listings = Listings::new();
        attempt.list_all(&position, LISTED_MOVES, &mut listings)?;
        Ok(Findings { row: Some(row), listings: Some((position, listings)) })
    })
}

fn jobs() -> Vec<Job> {
    let (full, rabe) = (Variant::from(Ruleset::Gabata), Variant::from(Ruleset::Rabe).quick());
    let (rounds, quick) = (race_boards(full), race_boards(full.quick()));
    let mut jobs: Vec<Job> = Vec::new();
    for ((&(board, races), tried), megabytes) in rounds.iter().zip(ROUND_MOVES).zip([6000, 3000, 200]) {
        jobs.push(one_move(board, races, Some(tried), megabytes, Some(LEAST_LISTED[0])));
    }
    jobs.push(one_move(Position::start_of(rabe), 0, None, 1000, Some(LEAST_LISTED[1])));
    jobs.extend(quick[..COMMON_BOARDS].iter().map(|&(board, races)| every_move(board, races)));
    jobs.extend(quick[COMMON_BOARDS..].iter().map(|&(board, races)| one_move(board, races, None, 64, None)));
    jobs
}

/// In the order of the jobs, whichever finishes first.
fn run(jobs: Vec<Job>) -> Fallible<Vec<Findings>> {
    let (start, queue, done) = (Instant::now(), Mutex::new(jobs.into_iter().enumerate()), Mutex::new(BTreeMap::new()));
    let work = || {
        while let Some((nth, job)) = { || queue.lock().expect("no job panics").next() }() {
            let found = job();
            match &found {
                Ok(Findings { row, .. }) => {
                    eprint!("{} s\t{}", start.elapsed().as_secs(), row.as_deref().unwrap_or_default())
                }
                Err(why) => eprintln!("error: {why}"),
            }
            done.lock().expect("no job panics").insert(nth, found);
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            std::thread::Builder::new().stack_size(64 << 20).spawn_scoped(scope, work).expect("a thread starts");
        }
    });
    done.into_inner().expect("no job panics").into_values().collect()
}

fn book(findings: &[Findings]) -> Vec<u8> {
    let all: Vec<_> = findings.iter().filter_map(|found| found.listings.as_ref()).collect();
    let games = all.chunk_by(|(one, _), (other, _)| one.variant() == other.variant());
    let part = |game: &[&(Position, Listings)]| {
        let starts: Vec<_> = game.iter().map(|(start, _)| *start).collect();
        let listings: Listings = game.iter().flat_map(|(_, listings)| listings.clone()).collect();
        eprintln!("{}: {} positions in the book", starts[0].variant(), listings.len());
        Book::write_part(&starts, &listings)
    };
    games.flat_map(part).collect()
}

fn prove(writes: bool) -> Fallible<()> {
    std::fs::create_dir_all("target/proofs").map_err(|why| why.to_string())?;
    let findings = run(jobs())?;
    let rows: String = findings.iter().filter_map(|found| found.row.as_deref()).collect();
    let results = format!("position\traces\tvalue\twinning\tlosing\tdecisions\n{rows}");
    for (path, made) in [("docs/results.tsv", results.into_bytes()), ("www/judge/book.bin", book(&findings))] {
        if writes {
            std::fs::write(path, made).map_err(|why| format!("{path}: {why}"))?;
        } else if std::fs::read(path).ok() != Some(made) {
            return Err(format!("{path} differs from what has just been proved; see --write"));
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let outcome = match arguments == ["--write"] {
        false if !arguments.is_empty() => Err("the only option is --write".into()),
        writes => prove(writes),
    };
    outcome.map_or_else(
        |why| {
            eprintln!("error: {why}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
