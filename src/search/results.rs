//! What `scripts/prove` has proved, as `build.rs` takes it from `docs/results.tsv`.

use crate::rules::{Hole, Position, Ruleset, Side, Variant};

include!(concat!(env!("OUT_DIR"), "/results.rs"));

/// The races that were run, to find how common each board is.
pub const RACES: u32 = 1_000_000;

/// A game's start, or one of the boards that nearly every race leaves.
pub struct SolvedBoard {
    /// With South to move.
    position: &'static str,
    pub races: u32,
    /// The first moves that are proved to win, with a space between them.
    pub winning: &'static str,
    /// The same for a draw. If there are neither, the mover loses.
    pub drawing: &'static str,
    /// In the proof that was checked.
    pub decisions: usize,
}

/// The other boards that a race has left, in the quick game.
pub struct RareBoards {
    pub count: u32,
    /// Those on which the winner of the race loses, and the races that left one.
    pub lost: u32,
    pub lost_races: u32,
}

impl SolvedBoard {
    /// Whatever their value, the commonest first.
    pub fn solved_in(rules: Variant) -> impl Iterator<Item = &'static SolvedBoard> {
        SOLVED_BOARDS.iter().filter(move |board| board.position(Side::South).variant() == rules)
    }

    pub fn in_quick_game(ruleset: Ruleset) -> impl Iterator<Item = &'static SolvedBoard> {
        SolvedBoard::solved_in(Variant::from(ruleset).quick())
    }

    /// Of the ruleset's quick game.
    pub fn commonest(ruleset: Ruleset) -> &'static SolvedBoard {
        SolvedBoard::in_quick_game(ruleset).next().expect("every quick game is solved")
    }

    /// Those that the mover wins.
    pub fn all_in(rules: Variant) -> impl Iterator<Item = &'static SolvedBoard> {
        SolvedBoard::solved_in(rules).filter(|board| !board.winning.is_empty())
    }

    /// Those of Gabata's quick game, which a player is challenged to win.
    pub fn challenges() -> impl Iterator<Item = &'static SolvedBoard> {
        SolvedBoard::all_in(Variant::default().quick())
    }

    /// With either side to move.
    pub fn at(position: &Position) -> Option<&'static SolvedBoard> {
        SOLVED_BOARDS.iter().find(|board| board.position(position.mover()) == *position)
    }

    /// The first move of that proof.
    pub(super) fn best_move(&self, mover: Side) -> Option<Hole> {
        let hole: Hole = self.winning.split(' ').next()?.parse().ok()?;
        Some(if mover == Side::South { hole } else { hole.mirrored() })
    }

    pub fn position(&self, mover: Side) -> Position {
        let position: Position = self.position.parse().expect("the prover writes positions");
        if mover == Side::South { position } else { position.mirrored() }
    }
}
