//! Positions and matches as text: for people, files and links.
//!
//! Every reader here forgives what editors and mail programs do to text, and checks its input whole.

mod position;
mod words;

pub use position::PositionError;
pub use words::{Quoted, WordError, parse_order};
#[doc(hidden)]
pub use words::{decode, number, tidy};
