//! Proves who wins a round, by depth-first proof-number search on every core. It is not in the browser's build.
//!
//! From the top down: the [`Solver`] gives each thread a `worker`. They share one `table` of `question`s, each with the
//! [`Cost`] of answering it. The `judge` plays the moves, and estimates the cost of a question that is new.

mod checkpoint;
mod cost_network;
mod judge;
mod question;
mod table;
mod threads;
mod worker;

pub use checkpoint::CheckpointError;
pub use cost_network::{CostInputs, CostNetwork};
pub use judge::Judge;
pub use question::{Branch, Cost, Question};
pub use threads::{Solution, Solver};
