//! Positions from random play, and the puzzles in them.

use fastrand::Rng;
use gabata::internal::{Aim, MoveSummary, Puzzle};
use gabata::rules::{Position, Ruleset, Side};

use crate::common::first_round;
use crate::{Recipe, proof};

const PROOF_BUDGET: u32 = 200_000;
/// Fewer choices than this can be solved by guessing.
const FEWEST_CHOICES: usize = 4;
const MOST_MOVES: usize = 5;
/// What any wrong move must cost, in a defence.
const LEAST_THREAT: u8 = 2;
/// The counters that a prediction's move begins with: enough to need counting, and few enough to count.
const FIRST_LAP: std::ops::RangeInclusive<u8> = 3..=9;
const SOLVER: Side = Side::South;

/// Tries one position.
pub fn find(rules: Ruleset, recipe: &Recipe, rng: &mut Rng) -> Option<Puzzle> {
    // An ending has few choices, but they come again and again.
    let (moves, loose, choices) = match recipe.ends_round() {
        true => (u32::MAX, rng.u32(5..12), FEWEST_CHOICES - 1),
        false => (rng.u32(4..40), 0, FEWEST_CHOICES),
    };
    let start = random_position(rules, moves, loose, rng)?;
    if start.legal_moves().count() < choices || (recipe.ends_round() && start.board().in_holes(!SOLVER) == 0) {
        return None;
    }
    let puzzle = if recipe.turns == 0 { defence(start)? } else { attack(start, recipe)? };
    let mut position = start;
    let can_be_counted = puzzle.line.iter().all(|&hole| {
        let played = MoveSummary::of(&position, hole).expect("the line is legal");
        position = played.after;
        played.laps <= recipe.most_laps && (recipe.ends_round() || !position.is_over())
    });
    (can_be_counted && puzzle.line.len() <= MOST_MOVES && recipe.motif.is_none_or(|motif| puzzle.has(motif)))
        .then_some(puzzle)
}

/// Tries one move, for a prediction of this many laps.
pub fn prediction(rules: Ruleset, laps: u32, rng: &mut Rng) -> Option<Puzzle> {
    let start = random_position(rules, rng.u32(2..20), 0, rng)?;
    let moves: Vec<_> = start.legal_moves().collect();
    let played = MoveSummary::of(&start, rng.choice(moves)?)?;
    let is_fit = played.laps == laps && FIRST_LAP.contains(&played.lifted) && !played.after.is_over();
    Puzzle::prediction(start, played.from, None).filter(|_| is_fit)
}

/// After so many moves, or when only so many counters are loose.
fn random_position(rules: Ruleset, moves: u32, loose: u32, rng: &mut Rng) -> Option<Position> {
    let mut position = first_round(rules.into(), || rng.bool().into());
    for _ in 0..moves {
        if position.board().loose() <= loose {
            break;
        }
        let moves: Vec<_> = position.legal_moves().collect();
        position = position.play(*moves.get(rng.u32(..moves.len().max(1) as u32) as usize)?).ok()?;
    }
    let board = *if position.mover() == SOLVER { position } else { position.mirrored() }.board();
    // The count of quiet moves is nothing to a puzzle.
    Position::of(rules.into(), board, SOLVER, 0).ok()
}

/// The solver must have exactly one best move at every step.
fn attack(start: Position, recipe: &Recipe) -> Option<Puzzle> {
    let (mut position, mut turns, mut line, mut goal) = (start, recipe.turns, Vec::new(), None);
    let mut last_mover = SOLVER;
    while goal.is_none_or(|goal| proof::holding(&position, SOLVER) < goal) {
        let outcomes = proof::outcomes(&position, SOLVER, turns, &mut { PROOF_BUDGET })?;
        let solving = position.mover() == SOLVER;
        let &(hole, holding) = outcomes.iter().max_by_key(|(_, holding)| if solving { *holding } else { !*holding })?;
        if solving && outcomes.iter().filter(|(_, other)| *other == holding).count() > 1 {
            return None;
        }
        goal.get_or_insert(holding);
        let after = position.play(hole).ok()?;
        (last_mover, turns, position) = (position.mover(), proof::turns_after(&position, &after, SOLVER, turns), after);
        line.push(hole);
    }
    let target = goal?.checked_sub(proof::holding(&start, SOLVER))?;
    let needs_every_turn = turns <= u8::from(position.mover() == SOLVER);
    (last_mover == SOLVER && needs_every_turn && target >= recipe.least_target)
        .then(|| Puzzle::new(start, Aim::Gain { turns: recipe.turns, target }, line))
}

/// No move may gain anything, so that defence is all there is to think of.
fn defence(start: Position) -> Option<Puzzle> {
    let threats = proof::threats(&start, &mut { PROOF_BUDGET })?;
    let is_quiet = |hole| MoveSummary::of(&start, hole).is_some_and(|played| played.gain() == 0);
    match threats.iter().filter(|(_, threat)| *threat < LEAST_THREAT).collect::<Vec<_>>()[..] {
        [&(hole, 0)] if start.legal_moves().all(is_quiet) => {
            Some(Puzzle::new(start, Aim::Defend { most: 0 }, vec![hole]))
        }
        _ => None,
    }
}
