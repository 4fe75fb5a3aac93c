//! Turns what happened in the session into what people see and hear, and what the host is told.

mod animator;
mod notices;
mod reports;

pub use animator::Animator;
pub use notices::{Banner, BannerKind, Notices, StatusLifetime};
pub use reports::{announcement, host_events, spoken_turn};
