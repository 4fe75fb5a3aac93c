//! Everything the game says. The sentences themselves are in `www/texts`.

pub mod advice;
pub mod errors;
pub mod narration;
pub mod rulebook;
mod text;

pub use text::{Catalogue, FALLBACK_LANGUAGE, Text, Who, messages};
pub(crate) use text::{say, say_of};
