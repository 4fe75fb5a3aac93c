//! The state of the pointer and the keyboard: which presses count, which hole is pointed at, and for how long nobody has
//! touched anything.

mod debouncer;
mod idle_timer;
mod pointed_hole;

pub use debouncer::{Debouncer, Intent};
pub use idle_timer::IdleTimer;
pub use pointed_hole::PointedHole;
