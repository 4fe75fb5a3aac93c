//! Finds puzzles in random play: `cargo run --release --example find_puzzles > src/game/puzzles.txt`.
//!
//! Links and saved progress go by a puzzle's number, so add new kinds at the end.

mod proof;

use std::collections::HashSet;

use fastrand::Rng;
use gabata::rules::{Event, Hole, Position, Race, Ruleset, Side};

const OF_EACH_KIND: usize = 6;
const PROOF_BUDGET: u32 = 200_000;
/// Fewer choices than this can be solved by guessing.
const FEWEST_CHOICES: usize = 5;
const LONGEST_SWEEP: u8 = 14;
const SOLVER: Side = Side::South;

#[derive(Clone, Copy)]
struct Kind {
    rules: Ruleset,
    turns: u8,
    /// The solver's moves in the solution.
    moves: usize,
    least_target: u8,
}

impl Kind {
    /// The laps allowed in a move of the `nth` puzzle of this kind, so that the first are the easiest to count.
    fn most_laps(self, nth: usize) -> usize {
        let carrying_on = usize::from(self.rules == Ruleset::Abalalae);
        1 + nth.div_ceil(2) + usize::from(self.moves > 1) + carrying_on
    }
}

struct Found {
    position: Position,
    target: u8,
    line: Vec<Hole>,
    laps: usize,
}

fn kinds() -> impl Iterator<Item = Kind> {
    Ruleset::ALL.iter().flat_map(|&rules| {
        let chains = matches!(rules, Ruleset::Gabata | Ruleset::GabataCircuit);
        (1..=3).map(move |moves: u8| Kind {
            rules,
            turns: if chains { 1 } else { moves },
            moves: if chains && moves == 3 { 4 } else { moves.into() },
            least_target: 4 * moves,
        })
    })
}

fn opening(rules: Ruleset, rng: &mut Rng) -> Position {
    let Ok(mut race) = Race::start(rules, &mut ()) else { return Position::start(rules) };
    while race.drop_counter(Side::BOTH[usize::from(rng.bool())], &mut ()).is_ok() {}
    race.result().expect("the race was run to its end")
}

fn from_solvers_seat(position: Position) -> Position {
    if position.mover() == SOLVER { position } else { position.mirrored() }
}

fn random_position(rules: Ruleset, rng: &mut Rng) -> Option<Position> {
    let mut position = opening(rules, rng);
    for _ in 0..rng.u32(4..40) {
        let moves: Vec<_> = position.legal_moves().collect();
        position = position.play(*moves.get(rng.u32(..moves.len().max(1) as u32) as usize)?).ok()?;
    }
    Some(from_solvers_seat(position))
}

/// The puzzle in `start`, if the solver has exactly one best move at every step and a person can count it out.
fn puzzle(start: Position, kind: Kind, most_laps: usize) -> Option<Found> {
    let (mut position, mut turns, mut line, mut laps) = (start, kind.turns, Vec::new(), 0);
    let mut goal = None;
    while goal.is_none_or(|goal| position.board().store(SOLVER) < goal) {
        let outcomes = proof::outcomes(&position, SOLVER, turns, &mut { PROOF_BUDGET })?;
        let solving = position.mover() == SOLVER;
        let &(hole, store) = outcomes.iter().max_by_key(|(_, store)| if solving { *store } else { !*store })?;
        if solving && outcomes.iter().filter(|(_, other)| *other == store).count() > 1 {
            return None;
        }
        goal.get_or_insert(store);
        let mut events = Vec::new();
        let after = position.play_observed(hole, &mut events).ok()?;
        let lifts = events.iter().filter(|event| matches!(event, Event::Lift { .. })).count();
        if lifts > most_laps || after.is_settled() {
            return None;
        }
        (turns, position, laps) = (proof::turns_after(&position, &after, SOLVER, turns), after, laps + lifts);
        line.push(hole);
    }
    let target = goal? - start.board().store(SOLVER);
    let moves = line.iter().filter(|hole| hole.owner() == SOLVER).count();
    let fits = moves == kind.moves && target >= kind.least_target && start.legal_moves().count() >= FEWEST_CHOICES;
    fits.then_some(Found { position: start, target, line, laps })
}

/// One turn of at most `moves` moves that takes every counter.
fn sweep(position: Position, moves: u8, failed: &mut HashSet<(Position, u8)>) -> Option<Vec<Hole>> {
    if position.match_winner() == Some(SOLVER) {
        return Some(Vec::new());
    }
    if moves == 0 || position.mover() != SOLVER || !failed.insert((position, moves)) {
        return None;
    }
    position
        .legal_moves()
        .find_map(|hole| Some([vec![hole], sweep(position.play(hole).ok()?, moves - 1, failed)?].concat()))
}

fn solitaire(rng: &mut Rng) -> Option<Found> {
    let position = from_solvers_seat(opening(Ruleset::GabataCircuit, rng));
    let line = (1..=LONGEST_SWEEP).find_map(|moves| sweep(position, moves, &mut HashSet::new()))?;
    Some(Found { position, target: position.rules().total(), line, laps: 0 })
}

fn main() {
    let mut rng = Rng::with_seed(1971);
    let mut list = Vec::new();
    for kind in kinds() {
        let find = |nth| (0..).find_map(|_| puzzle(random_position(kind.rules, &mut rng)?, kind, kind.most_laps(nth)));
        let mut found: Vec<Found> = (0..OF_EACH_KIND).filter_map(find).collect();
        found.sort_by_key(|found| found.laps);
        list.extend(found.into_iter().map(|found| (kind.turns, found)));
    }
    list.extend((0..).find_map(|_| solitaire(&mut rng)).map(|found| (1, found)));

    println!("# number | position | turns | counters to take | solution");
    for (number, (turns, Found { position, target, line, .. })) in (1..).zip(list) {
        let line: Vec<_> = line.iter().map(|hole| hole.name()).collect();
        println!("{number} | {position} | {turns} | {target} | {}", line.join(" "));
    }
}
