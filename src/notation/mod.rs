//! Positions and matches as text: for people, files and links.
//!
//! Every reader here forgives what editors and mail programs do to text, and checks its input whole.
//!
//! ```
//! use gabata::notation::Record;
//!
//! let mail = "> Gabata-Record 1\n> Rules Rab’e\n> Round 1\n> A1\n> Result unfinished.";
//! assert_eq!(mail.parse::<Record>()?.steps().len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compact;
mod heading;
#[doc(hidden)]
pub mod link;
mod position;
mod reading;
mod record;
mod record_text;
mod tokens;

pub(crate) use compact::start_of_compact;
#[doc(hidden)]
pub use heading::{GameId, Heading, Offer, Players, SharedGame, Turn};
pub use position::PositionError;
#[doc(hidden)]
pub use position::{Rows, find_position};
pub(crate) use reading::classify;
pub use record::{LONGEST_RACE, LONGEST_TEXT, MOST_STEPS, Record, RecordError};
pub(crate) use record_text::has_record_title;
pub use tokens::{Quoted, WordError, parse_order};
#[doc(hidden)]
pub use tokens::{fingerprint, has_lost_bytes, house_rule_names, number, ruleset_names, side_name, tidy};
