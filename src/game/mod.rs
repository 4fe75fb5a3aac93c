//! What people do at one board. A [`Session`] gives the board to one [`Activity`] at a time, which plays on a
//! [`LiveGame`]. Time and chance are passed in.

mod activities;
mod activity;
mod advice;
mod command;
mod lessons;
mod live_game;
mod matches;
mod named;
mod puzzles;
mod session;

pub use activities::*;
pub use activity::{Activity, ComputerTask, Features, Gesture, Marks, Speech, StartingPoint};
pub use advice::*;
pub use command::{Command, Refusal, SessionEvent};
pub use lessons::*;
pub use live_game::{Clock, LiveGame};
pub use matches::*;
pub use named::Named;
pub(crate) use named::named_enum;
pub use puzzles::*;
pub use session::Session;
