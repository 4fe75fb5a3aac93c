//! The computer player, the solver, and the judge over both. All of it can be paused between any two moves.
//!
//! From the top down: a [`Search`] takes a [`Task`]. A `choice` picks a lower level's move, and the `judge` values every
//! move, from an `analysis`, the `book` and the `solver`. A choice or an analysis runs one `tree` search after another.
//! The tree keeps a `frame` for each `node` of its line, remembers nodes in the `table`, and asks the `network` or the
//! `endings` about those at the horizon. [`Knowledge`] keeps the judge's reports for the game.

mod analysis;
mod beginner;
mod book;
mod checker;
mod choice;
mod endings;
mod engine;
mod frame;
mod judge;
mod knowledge;
mod level;
mod network;
mod node;
mod proof;
mod proof_task;
mod results;
mod score;
#[cfg(not(target_arch = "wasm32"))]
mod shipped;
mod solver;
mod table;
mod tablebase;
mod task;
mod tree;

pub use engine::Search;
pub use knowledge::Knowledge;
pub use level::{Level, Limits};
pub use network::Network;
pub use results::{RACES, RARE_BOARDS, SolvedBoard};
pub use task::{Ask, Effort, Line, Outcome, Proving, Report, Task, TaskKind, Value};

#[cfg(not(target_arch = "wasm32"))]
pub use {
    book::{Book, Listing, Listings},
    checker::Checker,
    proof::{Claim, Proof, ProofWriter},
    shipped::COSTS,
    solver::{Branch, Cost, CostInputs, CostNetwork, Graph, Prover, Question, Solution, Solver},
};
