//! Everything that opens over the board.

pub mod decisions;
mod games;
pub mod history;
pub mod home;
mod known;
pub mod menu;
pub mod new_game;
pub mod printable;
mod progress;
pub mod puzzles;
mod report;
pub mod review;
pub mod rules;
mod saved;
mod settings;
mod setup;
pub mod share;
pub mod shell;
