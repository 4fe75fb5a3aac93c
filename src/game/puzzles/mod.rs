//! The puzzles, and the boards that people set up to make their own.

mod list;
mod puzzle;
mod report;
mod setup;

pub use puzzle::{Aim, Motif, NextMove, Puzzle, PuzzleStatus};
pub use report::{Effort, PuzzleHelp, ReportError, SetReport};
pub use setup::{Edit, Setup, Tool};
