//! Turns what happened in the session into what people see and hear, and what the host is told.

mod animator;
mod host_events;
mod notices;
mod speech;

pub use animator::Animator;
pub use host_events::host_events;
pub use notices::{Banner, BannerKind, Notices, StatusLifetime};
pub use speech::{announcement, spoken_turn};
