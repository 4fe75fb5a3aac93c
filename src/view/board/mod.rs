//! The board's geometry, and its counters in motion.

mod layout;
mod pace;
mod plan;
mod playback;
mod point;
mod scene;
mod seeds;
mod summary;

pub use layout::{HOLE_RADIUS, Layout, STORE_RADIUS};
pub use plan::{Cue, Plan};
pub use playback::{Playback, Showing};
pub use point::Point;
pub use scene::{Hand, Mark, Ring, Scene, Seed};
pub use seeds::{MOST_SEEDS, Tray};
pub use summary::Summary;
