//! Measures how much the first move is worth in each game, by self-play: `cargo run --release --example fairness`.
//!
//! It writes the table that the page "What is known" shows. A line is the ruleset, and the first mover's score in per
//! cent: in the quick game and then in a full round, each for casual players and then for strong ones.

mod common;

use std::ops::Range;

use fastrand::Rng;
use gabata::internal::{Level, Limits, MoveSummary, Search, Task, TaskKind};
use gabata::rules::{Ruleset, Variant};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/page/dialogs/fairness.txt");
const GAMES: u32 = 400;
const CASUAL: Level = Level::ALL[1];
/// The nodes a move vary, and so does each move's value by up to two counters, or a game with no race would repeat.
const STRONG_NODES: Range<u64> = 1000..10_000;
const STRONG: Limits = Limits { noise: 20, ..Limits::UNLIMITED };

fn play(rules: Variant, is_strong: bool, search: &mut Search, rng: &mut Rng) -> Vec<MoveSummary> {
    let mut position = common::first_round(rules, || rng.usize(..2));
    let next = || {
        match rng.u32(..) {
            seed if is_strong => search.start_within(position, Limits { seed, nodes: rng.u64(STRONG_NODES), ..STRONG }),
            seed => search.start(Task { position, goal: TaskKind::Play { level: CASUAL, seed } }),
        }
        while !search.advance(u32::MAX) {}
        MoveSummary::of(&position, search.report()?.best).inspect(|played| position = played.after)
    };
    std::iter::from_fn(next).collect()
}

fn first_movers_score(games: &[Vec<MoveSummary>]) -> f64 {
    let score = |moves: &Vec<MoveSummary>| {
        let (first, last) = (moves.first()?, moves.last()?);
        Some(last.after.leader().map_or(50.0, |winner| if winner == first.side { 100.0 } else { 0.0 }))
    };
    games.iter().filter_map(score).sum::<f64>() / games.len() as f64
}

/// What the lessons on strategy rest on.
fn describe(games: &[Vec<MoveSummary>]) {
    let turns = || games.iter().flat_map(|moves| moves.chunk_by(|one, next| one.side == next.side));
    let taken = |turn: &[MoveSummary]| turn.iter().map(|played| u32::from(played.taken)).sum::<u32>();
    let chains = turns().filter(|turn| turn.iter().filter(|played| played.taken > 0).count() > 1);
    let in_chains = 100 * chains.map(taken).sum::<u32>() / turns().map(taken).sum::<u32>();
    let last_takes: Vec<u32> = games.iter().filter_map(|moves| Some(moves.last()?.runs_out?.1.into())).collect();
    let (ran_out, mean) = (last_takes.len(), f64::from(last_takes.iter().sum::<u32>()) / last_takes.len() as f64);
    println!("{in_chains}% of captured counters fell to chains; {ran_out} rounds left a player no move, for {mean:.1}");
}

fn main() -> std::io::Result<()> {
    let (mut table, mut search, mut rng) = (String::new(), Search::default(), Rng::with_seed(1));
    for &ruleset in Ruleset::ALL {
        table += ruleset.name();
        for rules in [Variant::from(ruleset).quick(), ruleset.into()] {
            for is_strong in [false, true] {
                let games: Vec<_> = (0..GAMES).map(|_| play(rules, is_strong, &mut search, &mut rng)).collect();
                table += &format!(" {:.0}", first_movers_score(&games));
                if is_strong && rules == Variant::default() {
                    describe(&games);
                }
            }
        }
        table += "\n";
    }
    print!("{table}");
    std::fs::write(TABLE, table)
}
