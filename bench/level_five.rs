//! How often level 5 gets the result that it is proved to have in Rab'e's full round, against itself.
//!
//! `cargo run --release --example level_five -- [POSITIONS]`
//!
//! Each position is from a seeded game of its own, in which level 3 makes three moves in four and chance the rest.

use std::collections::HashSet;
use std::error::Error;

use fastrand::Rng;
use gabata::internal::{Ask, COSTS, Level, Outcome, Prover, Question, Search, Task, TaskKind};
use gabata::rules::{Position, Ruleset, Side};

const LEAST_ON_BOARD: u32 = 24;
/// A position that the solver leaves open after so many moves is passed over.
const MOST_NODES: u64 = 10_000_000;
const TABLE_BYTES: usize = 64 << 20;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

fn half(position: &Position) -> u32 {
    position.board().total() / 2
}

/// Any position of the game at which nobody has half the counters yet, and enough are on the board.
fn sample(search: &mut Search, rng: &mut Rng) -> Fallible<Position> {
    let (mut position, mut line) = (Position::start_of(Ruleset::Rabe.into()), Vec::new());
    let is_open = |it: &Position| Side::BOTH.iter().all(|&side| it.board().holding(side) < half(it));
    while position.board().loose() >= LEAST_ON_BOARD && is_open(&position) {
        line.push(position);
        let goal = TaskKind::Play { level: Level::ALL[2], seed: rng.u32(..) };
        let hole = match rng.u8(..4) {
            0 => rng.choice(Vec::from_iter(position.legal_moves())),
            _ => search.answer(Task { position, goal }).map(|report| report.best),
        };
        position = position.play(hole.ok_or("there is no move")?)?;
    }
    Ok(line[rng.usize(..line.len())])
}

/// None if it is left open.
fn proved_outcome(position: &Position) -> Option<Outcome> {
    let mut prover = Prover::new(position.variant(), COSTS, TABLE_BYTES)?;
    let mut reaches = |least_lead| {
        let question = Question::new(position, least_lead);
        let mut stints = std::iter::from_fn(|| (prover.nodes < MOST_NODES).then(|| prover.good_move(&question)));
        Some(stints.find_map(|answer| answer)?.is_some())
    };
    Some(match reaches(Question::DRAW)? {
        false => Outcome::Loss,
        true if reaches(Question::WIN)? => Outcome::Win,
        true => Outcome::Draw,
    })
}

/// Plays until the first mover has the counters for that outcome, or can no longer get them. Each side has its own search.
fn gets(start: &Position, outcome: Outcome, searches: &mut [Search; 2]) -> Fallible<bool> {
    let (side, wanted) = (start.mover(), half(start) + u32::from(outcome == Outcome::Win));
    let (mut position, mut is_won) = (*start, [false; 2]);
    while (wanted.saturating_sub(position.board().loose())..wanted).contains(&position.board().holding(side)) {
        let mover = position.mover() as usize;
        let goal = TaskKind::Judge(Ask { is_won: is_won[mover], ..Ask::default() });
        let report = searches[mover].answer(Task { position, goal }).ok_or("the round is over")?;
        is_won[mover] = report.value.wins == Some(true);
        position = position.play(report.best)?;
    }
    Ok(position.board().holding(side) >= wanted)
}

/// Each position that was played, with its outcome and whether level 5 got it; and how many the solver left open.
type Batch = (Vec<(Position, Outcome, bool)>, usize);

/// Each side has a thread, so no position is played twice.
fn batch(mover: Side, count: usize) -> Fallible<Batch> {
    let (mut searches, mut sampler) = ([Search::with_book(), Search::with_book()], Search::default());
    let ((mut played, mut open), mut seen) = (Batch::default(), HashSet::new());
    for seed in 0.. {
        let position = sample(&mut sampler, &mut Rng::with_seed(seed))?;
        if played.len() == count {
            break;
        } else if position.mover() != mover || !seen.insert(position) {
            continue;
        }
        match proved_outcome(&position) {
            None => open += 1,
            Some(Outcome::Loss) => {}
            Some(outcome) => {
                let is_kept = gets(&position, outcome, &mut searches)?;
                eprintln!("{position}: {outcome:?}, {}", if is_kept { "kept" } else { "given up" });
                played.push((position, outcome, is_kept));
            }
        }
    }
    Ok((played, open))
}

fn main() -> Fallible<()> {
    let count: usize = std::env::args().nth(1).map_or(Ok(200), |count| count.parse())?;
    let threads = Side::BOTH.map(|mover| std::thread::spawn(move || batch(mover, count / 2)));
    let (mut played, mut open) = Batch::default();
    for thread in threads {
        let batch = thread.join().map_err(|_| "a thread has panicked")??;
        played.extend(batch.0);
        open += batch.1;
    }
    println!("| proved | positions | level 5 gets it |\n| --- | --- | --- |");
    for outcome in [Outcome::Win, Outcome::Draw] {
        let all = played.iter().filter(|it| it.1 == outcome);
        println!("| {outcome:?} | {} | {} |", all.clone().count(), all.filter(|it| it.2).count());
    }
    println!("\n{open} more were passed over, because the solver left them open.");
    Ok(())
}
