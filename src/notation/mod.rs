//! Positions and matches as text: for people, files and links.
//!
//! Every reader here forgives what editors and mail programs do to text, and checks its input whole.

mod compact;
#[doc(hidden)]
pub mod link;
mod position;
mod record;
mod record_text;
mod words;

pub use position::PositionError;
pub use record::{LONGEST_RACE, LONGEST_TEXT, MOST_STEPS, Record, RecordError};
pub use words::{Quoted, WordError, parse_order};
#[doc(hidden)]
pub use words::{decode, fingerprint, number, side_name, tidy};
