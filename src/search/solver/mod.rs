//! Proves who wins a round, by depth-first proof-number search.
//!
//! A `worker` searches a `table` of `question`s, each with the [`Cost`] of answering it. The `graph` plays the moves, and
//! estimates the cost of a question that is new. A [`Prover`] is one worker that can be paused, for the judge. The
//! command line's `Solver` has a worker on every core.

#[cfg(not(target_arch = "wasm32"))]
mod checkpoint;
mod cost_network;
mod graph;
mod prover;
mod question;
mod table;
#[cfg(not(target_arch = "wasm32"))]
mod threads;
mod worker;

pub use cost_network::{CostInputs, CostNetwork};
pub use graph::Graph;
pub use prover::{MoveProof, Prover};
pub use question::{Branch, Cost, Finding, OutcomeCosts, Question, QuietRange};
#[cfg(not(target_arch = "wasm32"))]
pub use {
    checkpoint::CheckpointError,
    threads::{Solution, Solver},
};
