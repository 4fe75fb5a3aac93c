//! Everything that the people at one board can do, and what follows from it.

mod commands;
mod computer;
mod offers;
mod race;
mod state;
mod steps;
mod switching;

pub use commands::Command;
pub use state::Session;
