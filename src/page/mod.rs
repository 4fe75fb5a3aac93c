//! The controls and texts around the board, built afresh from the app's state, which they only read.

mod about;
mod caption;
mod controls;
mod dialog;
mod dock;
mod exchange;
mod exercise;
mod frame;
mod ladder;
mod map;
mod menu;
mod miniature;
mod new_game;
mod printable;
mod puzzles;
mod result;
mod review;
mod rules;
mod saved;
mod settings;
mod setup;
mod stage;
mod study;
mod welcome;
mod widget;

pub use dock::words;
pub use exchange::qr_outline;
pub use frame::{page, paper, printout};
pub use widget::Widget;
