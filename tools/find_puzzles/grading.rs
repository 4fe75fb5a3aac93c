//! How hard a puzzle is, by how often levels 1 to 3 miss it. They never miscount, so a prediction goes by its laps.

use gabata::internal::{Aim, Level, Puzzle, Search, Task, TaskKind};

use super::proof;

const TRIES_A_LEVEL: u32 = 10;
/// Of the thirty tries, the fewest misses for each grade above the first.
const MISSES: [usize; Puzzle::HARDEST as usize - 1] = [11, 17, 23, 28];

pub fn grade(puzzle: &Puzzle, search: &mut Search) -> u8 {
    if let Some(played) = puzzle.predicted() {
        return played.laps as u8;
    }
    let tries = Level::ALL[..3].iter().flat_map(|&level| (0..TRIES_A_LEVEL).map(move |seed| (level, seed)));
    let misses = tries.filter(|&(level, seed)| !solves(puzzle, level, seed, search)).count();
    1 + MISSES.iter().filter(|&&fewest| misses >= fewest).count() as u8
}

fn solves(puzzle: &Puzzle, level: Level, seed: u32, search: &mut Search) -> bool {
    let mut position = puzzle.position;
    // A defence that must give something may have several answers.
    let is_as_good = |other| match puzzle.aim {
        Aim::Defend { most } => {
            proof::threats(&puzzle.position, &mut { u32::MAX }).is_some_and(|all| all.contains(&(other, most)))
        }
        _ => false,
    };
    puzzle.line.iter().zip(0..).all(|(&hole, nth)| {
        let is_found = position.mover() != puzzle.solver() || {
            search.start(Task { position, goal: TaskKind::Play { level, seed: seed + nth * TRIES_A_LEVEL } });
            search.advance(u32::MAX);
            search.report().is_some_and(|report| report.best == hole || is_as_good(report.best))
        };
        position = position.play(hole).expect("the line is legal");
        is_found
    })
}
