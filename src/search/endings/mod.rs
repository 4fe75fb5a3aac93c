//! Perfect play with eight counters or fewer, in the game that captures fours. It is worked out on the device.

mod boards;
mod outlook;
mod player;
mod tablebase;

pub use player::Endings;
