//! The board's geometry, and its counters in motion: what to draw and sound, given events and the time.

mod hand;
mod layout;
mod moment;
mod pace;
mod playback;
mod point;
mod scene;
mod seeds;
mod sound;
mod timeline;

pub use hand::Hand;
pub use layout::{HOLE_RADIUS, Layout};
pub use playback::{Playback, Showing};
pub use point::Point;
pub use scene::{Mark, Ring, Scene, Seed, Trail, emblem};
pub use seeds::{MOST_SEEDS, Tray};
pub use sound::Sound;
pub use timeline::{Cue, Timeline};
