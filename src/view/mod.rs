//! What to draw, say and sound, worked out from the game and the time. Nothing here touches a browser.

pub mod app;
pub mod board;
pub mod node;
mod page;
pub mod sound;
pub mod words;
