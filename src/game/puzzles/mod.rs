//! The puzzles, and the boards that people set up to make their own.

mod list;
mod puzzle;
mod setup;

pub use puzzle::{Aim, Motif, NextMove, Puzzle, PuzzleStatus};
pub use setup::{Edit, Setup, Tool};
