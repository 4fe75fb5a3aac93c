//! Finds puzzles in random play, for each game that has too few: `cargo run --release --example find_puzzles`.
//!
//! It only appends to `src/game/puzzles/puzzles.txt`, because links and saved progress go by a puzzle's number. It grades them
//! all afresh, so run it when the levels change too.

mod candidates;
#[path = "../common/mod.rs"]
mod common;
mod grading;
mod proof;

use fastrand::Rng;
use gabata::internal::{Aim, Ask, Motif, Named, Puzzle, Search, Task, TaskKind};
use gabata::rules::{Hole, Relay, Ruleset, Side, Taking};

const LIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/game/puzzles/puzzles.txt");
const FOR_EACH_GAME: usize = 50;
/// Gabata and Rab'e have so many for each theme in each grade, as far as the tries find them.
const FOR_EACH_GRADE: usize = 3;
const TRIES: u32 = 100_000;

/// A kind of puzzle, and how many of them a game gets.
struct Recipe {
    /// 0 for a defence.
    turns: u8,
    motif: Option<Motif>,
    most_laps: u32,
    least_target: u8,
    count: usize,
}

impl Recipe {
    fn ends_round(&self) -> bool {
        matches!(self.motif, Some(Motif::SpareMove | Motif::NoMove))
    }
}

fn recipes(rules: Ruleset) -> Vec<Recipe> {
    let recipe = |turns, motif, most_laps, least_target, count| Recipe { turns, motif, most_laps, least_target, count };
    let options = rules.options();
    let own_motif = match options.taking {
        Taking::Column { .. } => Some(Motif::DoubleColumn),
        Taking::Claims(_) => Some(Motif::Claim),
        Taking::Fours => None,
    };
    let longer = if options.has_chains() { recipe(1, Some(Motif::Chain), 3, 6, 10) } else { recipe(2, None, 3, 4, 10) };
    vec![
        recipe(1, None, 1, 4, 5),
        recipe(1, own_motif, 3, 4, 9),
        recipe(1, Some(Motif::LongRelay), 7, 4, 9),
        recipe(0, None, 2, 0, 9),
        recipe(2, None, 3, 8, 8),
        longer,
    ]
}

fn line_of(puzzle: &Puzzle, grade: u8) -> String {
    let (position, board) = (puzzle.position, puzzle.position.board());
    let count = |hole| char::from_digit(board[hole].into(), 36).expect("no hole is so full");
    let holes: String = Hole::all()
        .map(|hole| format!("{}{}", count(hole), board.claimer(hole).map_or("", |side| ["S", "N"][side as usize])))
        .collect();
    let aim = match puzzle.aim {
        Aim::Gain { turns, target } => format!("{turns} {target}"),
        Aim::Defend { most } => format!("0 {most}"),
        Aim::Predict { .. } => "- -".into(),
        Aim::Improve { .. } => unreachable!("a mistake has no number"),
    };
    let (rules, store, quiet) = (position.variant(), board.store(Side::South), position.quiet());
    let line: Vec<_> = puzzle.line.iter().map(|hole| hole.name()).collect();
    format!("{rules} {holes} {store} {quiet} {aim} {grade} {}\n", line.join(" "))
}

fn can_occur(motif: Motif, rules: Ruleset) -> bool {
    let options = rules.options();
    match motif {
        Motif::DoubleColumn => matches!(options.taking, Taking::Column { .. }),
        // Random play of Rab'e next to never gives an ending that a few turns decide.
        Motif::Chain | Motif::SpareMove | Motif::NoMove => options.has_chains(),
        Motif::Claim => options.claiming().is_some(),
        Motif::Prediction => false,
        _ => true,
    }
}

fn fill_grades(rules: Ruleset, motif: Motif, puzzles: &mut Vec<Puzzle>, search: &mut Search) {
    let mut rng = Rng::with_seed(1971 + 100 * rules as u64 + motif as u64);
    let mut counts = [0; Puzzle::HARDEST as usize];
    for puzzle in puzzles.iter().filter(|puzzle| puzzle.position.rules() == rules && puzzle.has(motif)) {
        counts[usize::from(grading::grade(puzzle, search) - 1)] += 1;
    }
    // Two turns take far longer to search.
    for _ in 0..if motif == Motif::Preparation { TRIES / 20 } else { TRIES / 2 } {
        if counts.iter().all(|&count| count >= FOR_EACH_GRADE) {
            break;
        }
        let (turns, most_laps) = match motif {
            Motif::Defence => (0, 3),
            Motif::Preparation => (2, 3),
            Motif::SpareMove | Motif::NoMove => (rng.u8(1..=3), 2),
            Motif::LongRelay => (1, 7),
            _ => (1, 3),
        };
        let recipe = Recipe { turns, motif: Some(motif), most_laps, least_target: 4, count: 1 };
        let Some(new) = candidates::find(rules, &recipe, &mut rng) else { continue };
        let count = &mut counts[usize::from(grading::grade(&new, search) - 1)];
        if *count < FOR_EACH_GRADE && puzzles.iter().all(|old| old.position != new.position) && is_best(&new, search) {
            *count += 1;
            puzzles.push(new);
        }
    }
    println!("{} {}: {counts:?}", rules.name(), motif.name());
}

/// So many for each number of laps.
fn fill_predictions(rules: Ruleset, puzzles: &mut Vec<Puzzle>) {
    let wanted = if [Ruleset::Gabata, Ruleset::Rabe].contains(&rules) { 2 * FOR_EACH_GRADE } else { 2 };
    let mut rng = Rng::with_seed(1893 + rules as u64);
    for laps in 1..=u32::from(Puzzle::HARDEST) {
        let is_such = |it: &&Puzzle| it.position.rules() == rules && it.predicted().is_some_and(|it| it.laps == laps);
        let lacking = wanted.saturating_sub(puzzles.iter().filter(is_such).count());
        puzzles.extend((0..TRIES).filter_map(|_| candidates::prediction(rules, laps, &mut rng)).take(lacking));
    }
}

/// Whether the judge would play its first move too, so that it teaches no bad habit.
fn is_best(puzzle: &Puzzle, search: &mut Search) -> bool {
    let goal = TaskKind::Judge(Ask::glance_at(Some(puzzle.line[0])));
    let report = search.answer(Task { position: puzzle.position, goal }).expect("a puzzle has a move");
    report.line_from(puzzle.line[0]).is_some_and(|line| line.value.rank() == report.value.rank())
}

fn main() -> std::io::Result<()> {
    let (mut puzzles, mut search) = (Puzzle::all().to_vec(), Search::with_book());
    let is_short = |rules: &&Ruleset| {
        let own = Puzzle::all().iter().filter(|puzzle| puzzle.position.rules() == **rules);
        rules.options().relay != Relay::OwnCircuit && own.count() < FOR_EACH_GAME
    };
    for &rules in Ruleset::ALL.iter().filter(is_short) {
        let (mut rng, first) = (Rng::with_seed(1971 + rules as u64), puzzles.len());
        let mut wanted = first;
        // What a game has too few of, the next recipe makes up.
        for recipe in recipes(rules) {
            wanted += recipe.count;
            for _ in 0..TRIES {
                if puzzles.len() == wanted {
                    break;
                }
                let found = candidates::find(rules, &recipe, &mut rng);
                puzzles.extend(found.filter(|new| puzzles.iter().all(|old| old.position != new.position)));
            }
        }
        puzzles[first..].sort_by_cached_key(|puzzle| grading::grade(puzzle, &mut search));
    }
    for rules in [Ruleset::Gabata, Ruleset::Rabe] {
        for &motif in Motif::ALL.iter().filter(|&&motif| can_occur(motif, rules)) {
            fill_grades(rules, motif, &mut puzzles, &mut search);
        }
    }
    for &rules in Ruleset::ALL.iter().filter(|rules| rules.options().relay != Relay::OwnCircuit) {
        fill_predictions(rules, &mut puzzles);
    }
    std::fs::write(LIST, puzzles.iter().map(|it| line_of(it, grading::grade(it, &mut search))).collect::<String>())
}
