//! Opening lessons, puzzles and the board editor, and coming back to them after a reload.

mod bookmark;
mod launcher;

pub use launcher::Exercises;
