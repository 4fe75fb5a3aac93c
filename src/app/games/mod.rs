//! Which match is on the board, and the saved ones: starting, resuming, saving, importing, backups and play by link.

mod backup;
mod by_link;
mod import;
mod library;
mod new_game;
mod path;
mod puzzle_set;

pub use by_link::message_to_friend;
pub use import::{Import, read_import, too_large};
pub use library::{Context, Library};
pub use new_game::FirstGame;
pub use path::{Path, PathStep};
