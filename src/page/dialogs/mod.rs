//! Everything that opens over the board.

pub mod decisions;
pub mod history;
pub mod home;
mod known;
pub mod menu;
pub mod new_game;
pub mod printable;
mod progress;
pub mod puzzles;
pub mod review;
pub mod rules;
mod saved;
mod settings;
mod setup;
pub mod share;
pub mod shell;
