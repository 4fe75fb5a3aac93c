//! Proves every published result, checks each proof, and makes `docs/results.tsv` and the book from them.
//!
//! `scripts/prove [--write] [RULES…]` runs it. It fails if anything is left open, or differs from the files as they are;
//! with `--write` it replaces them instead. Each proof has one thread and a table of its own, so every run gives the same
//! bytes. If any RULES are named, the other games' results are left as they are.

#[path = "../common/mod.rs"]
mod common;
mod jobs;
mod proving;
mod top;

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::Instant;

use gabata::internal::{Book, Listings};
use gabata::rules::Variant;
use jobs::{Findings, Job};
use proving::Fallible;

const RESULTS: &str = "docs/results.tsv";
const BOOK: &str = "www/judge/book.bin";

/// In the order of the jobs, whichever finishes first.
fn run(jobs: Vec<(Variant, Job)>) -> Fallible<Vec<(Variant, Findings)>> {
    let (start, queue, done) = (Instant::now(), Mutex::new(jobs.into_iter().enumerate()), Mutex::new(BTreeMap::new()));
    let work = || {
        while let Some((nth, (rules, job))) = { || queue.lock().expect("no job panics").next() }() {
            let found = job();
            match &found {
                Ok(Findings { row, .. }) => eprint!("{} s\t{row}", start.elapsed().as_secs()),
                Err(why) => eprintln!("error: {why}"),
            }
            done.lock().expect("no job panics").insert(nth, found.map(|found| (rules, found)));
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            std::thread::Builder::new().stack_size(64 << 20).spawn_scoped(scope, work).expect("a thread starts");
        }
    });
    done.into_inner().expect("no job panics").into_values().collect()
}

fn book_part(findings: &[&Findings]) -> Vec<u8> {
    let listed = findings.iter().filter_map(|found| found.listings.as_ref());
    let starts: Vec<_> = listed.clone().map(|(start, _)| *start).collect();
    let listings: Listings = listed.flat_map(|(_, listings)| listings.clone()).collect();
    let Some(first) = starts.first() else { return Vec::new() };
    eprintln!("{}: {} positions in the book", first.variant(), listings.len());
    Book::write_part(&starts, &listings)
}

fn prove(writes: bool, named: &[String]) -> Fallible<()> {
    let games = jobs::games();
    let names = Vec::from_iter(games.iter().map(|(rules, _)| rules.to_string()));
    if let Some(unknown) = named.iter().find(|name| !names.contains(name)) {
        return Err(format!("{unknown} is neither --write nor one of {}", names.join(", ")));
    }
    std::fs::create_dir_all("target/proofs").map_err(|why| why.to_string())?;
    let chosen = games.iter().filter(|(rules, _)| named.is_empty() || named.contains(&rules.to_string()));
    let findings =
        run(chosen.flat_map(|&(rules, plan)| plan(rules).into_iter().map(move |job| (rules, job))).collect())?;

    let [old_results, old_book] = [RESULTS, BOOK].map(|path| std::fs::read(path).unwrap_or_default());
    let (mut results, mut book) =
        (b"position\traces\tvalue\twinning\tlosing\tdecisions\tdrawing\n".to_vec(), Vec::new());
    for (rules, _) in games {
        let found = Vec::from_iter(findings.iter().filter(|(of, _)| *of == rules).map(|(_, found)| found));
        if found.is_empty() {
            let (rows, beginning) = (old_results.split_inclusive(|&byte| byte == b'\n'), format!("{rules} "));
            results.extend(rows.filter(|row| row.starts_with(beginning.as_bytes())).flatten());
            book.extend(Book::part_of(&old_book, rules));
        } else {
            results.extend(found.iter().flat_map(|found| found.row.bytes()));
            book.extend(book_part(&found));
        }
    }
    for (path, old, made) in [(RESULTS, old_results, results), (BOOK, old_book, book)] {
        if writes {
            std::fs::write(path, made).map_err(|why| format!("{path}: {why}"))?;
        } else if old != made {
            return Err(format!("{path} differs from what has just been proved; see --write"));
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let (options, named): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|word| word == "--write");
    prove(!options.is_empty(), &named).map_or_else(
        |why| {
            eprintln!("error: {why}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
