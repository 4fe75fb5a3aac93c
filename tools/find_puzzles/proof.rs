//! Exhaustive search for what a puzzle's solver can be sure to take.

use gabata::rules::{Hole, Position, Side};

/// The turns that the solver has left after a move, counting one that goes on.
pub fn turns_after(before: &Position, after: &Position, solver: Side, turns: u8) -> u8 {
    turns - u8::from(before.mover() == solver && after.mover() != solver)
}

pub fn holding(position: &Position, side: Side) -> u8 {
    position.board().holding(side) as u8
}

/// For each legal move, the largest holding that `solver` can be sure to reach within `turns` turns, against any defence.
/// None if that takes more than `budget` moves to find.
pub fn outcomes(position: &Position, solver: Side, turns: u8, budget: &mut u32) -> Option<Vec<(Hole, u8)>> {
    let outcome = |hole| {
        *budget = budget.checked_sub(1)?;
        let after = position.play(hole).ok()?;
        let turns = turns_after(position, &after, solver, turns);
        if turns == 0 || after.is_over() {
            return Some((hole, holding(&after, solver)));
        }
        let later = outcomes(&after, solver, turns, budget)?.into_iter().map(|(_, holding)| holding);
        // A holding that is reached counts, even if a claim is taken from afterwards.
        Some((hole, holding(&after, solver).max(if after.mover() == solver { later.max() } else { later.min() }?)))
    };
    position.legal_moves().map(outcome).collect()
}

/// For each legal move, what it gives the opponent, and the most that they can then gain in their turn.
/// None unless each gives them that turn.
pub fn threats(position: &Position, budget: &mut u32) -> Option<Vec<(Hole, u8)>> {
    let opponent = !position.mover();
    let threat = |hole| {
        let after = position.play(hole).ok().filter(|after| after.mover() == opponent && !after.is_over())?;
        let most = outcomes(&after, opponent, 1, budget)?.into_iter().map(|(_, holding)| holding).max()?;
        let given = holding(&after, opponent).saturating_sub(holding(position, opponent));
        Some((hole, given + most - holding(&after, opponent)))
    };
    position.legal_moves().map(threat).collect()
}
