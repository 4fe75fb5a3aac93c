//! Opening lessons, puzzles and the board editor, and coming back to them after a reload.

mod launcher;
mod tab_state;

pub use launcher::Exercises;
