//! Hints, verdicts and their reasons, and the help that a newcomer gets unasked.

mod coach;
mod hint;
mod newcomer;
mod prospect;
mod reason;
mod turns;
mod verdict;

pub use coach::{Coach, Purpose, Request};
pub use hint::{Hint, Why};
pub(super) use newcomer::race_for_newcomer;
pub use newcomer::{Coaching, Experience};
pub use prospect::Prospect;
pub use reason::{Idea, Reason};
pub use turns::BestTurn;
pub use verdict::Verdict;
