//! The board's geometry, and its counters in motion: what to draw and sound, given events and the time.

mod field;
mod hand;
mod layout;
mod moment;
mod outline;
mod pace;
mod playback;
mod point;
mod scene;
mod seeds;
mod sound;
mod timeline;

pub use hand::Hand;
pub use layout::{HOLE_RADIUS, Layout, RIM_RADIUS};
pub use playback::{Playback, Showing};
pub use point::Point;
pub use scene::{Guidance, Mark, Ring, Scene, Seed, Trail};
pub use seeds::{MOST_SEEDS, Tray};
pub use sound::Sound;
pub use timeline::{Cue, Timeline};
