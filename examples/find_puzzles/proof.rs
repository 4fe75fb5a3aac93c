//! Exhaustive search for what a puzzle's solver can be sure to take.

use gabata::rules::{Hole, Position, Side};

/// The turns that the solver has left after a move, counting one that goes on.
pub fn turns_after(before: &Position, after: &Position, solver: Side, turns: u8) -> u8 {
    turns - u8::from(before.mover() == solver && after.mover() != solver)
}

/// For each legal move, the largest store that `solver` can be sure of within `turns` turns, against any defence.
/// None if that takes more than `budget` moves to find.
pub fn outcomes(position: &Position, solver: Side, turns: u8, budget: &mut u32) -> Option<Vec<(Hole, u8)>> {
    let outcome = |hole| {
        *budget = budget.checked_sub(1)?;
        let after = position.play(hole).ok()?;
        let turns = turns_after(position, &after, solver, turns);
        if turns == 0 || after.is_settled() {
            return Some((hole, after.board().store(solver)));
        }
        let stores = outcomes(&after, solver, turns, budget)?.into_iter().map(|(_, store)| store);
        Some((hole, if after.mover() == solver { stores.max() } else { stores.min() }?))
    };
    position.legal_moves().map(outcome).collect()
}
