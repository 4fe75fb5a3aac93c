//! The things that can be done at the board. Each is a type that implements [`Activity`], and a variant of [`Mode`].

mod editor;
mod interface;
mod lesson;
mod mode;
mod playing;
mod puzzle;
mod review;
mod setup;

pub use editor::Editor;
pub use interface::{Activity, ActivityEvent, ComputerTask, Speech, StartingPoint};
pub use mode::Mode;
pub use playing::{Demo, Match, Variation, Welcome};
pub use puzzle::PuzzleAttempt;
pub use review::Review;
pub use setup::{Edit, Setup, Tool};
