//! The three-row mancala games of Ethiopia and Eritrea.
//!
//! [`rules`] plays them, and [`notation`] reads and writes their positions and records. The rest of the crate is the
//! browser game.
//!
//! ```
//! use gabata::rules::Position;
//!
//! let start: Position = "rabe 4,4,4,4,4,4/4,4,4,4,4,4/4,4,4,4,4,4 0-0 s 0".parse()?;
//! let after = start.play("a1".parse()?)?;
//! assert_eq!(after.mover(), gabata::rules::Side::North);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod app;
mod board;
mod game;
#[deny(missing_docs)]
pub mod notation;
mod page;
#[deny(missing_docs)]
pub mod rules;
mod saves;
mod search;
#[cfg(target_arch = "wasm32")]
mod web;
mod words;

/// What this package's command line, benchmarks and fuzz targets need, and the roots of what `web` uses, so that a native
/// build finds dead code too. It may change in any release.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod internal {
    pub use crate::app::{
        Action, App, Attributes, ClickSource, Environment, Figure, GameAction, InputMessage, Message, Page,
    };
    pub use crate::game::{
        Aim, Clock, Command, Game, Motif, MoveSummary, Named, Origin, Puzzle, Seats, Session, SetReport,
    };
    pub use crate::page::{Widget, board_on_paper, caption_widget, page, print_inline, print_page, qr_code};
    pub use crate::saves::{Backup, Save, Settings, Storage, StorageError};
    pub use crate::search::*;
    pub use crate::words::{Catalogue, rulebook};
}

// These tests drive the private modules, so they are compiled into the crate.
#[cfg(test)]
extern crate self as gabata;
#[cfg(test)]
#[path = "../tests/app/mod.rs"]
mod tests;
