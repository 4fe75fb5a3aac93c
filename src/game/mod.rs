//! Playing: whose turn it is, undo, the coach, lessons, settings and saves. Time and randomness are passed in.

mod choices;
mod coach;
mod hint;
mod history;
mod idle;
mod lesson;
mod options;
mod puzzle;
mod racing;
mod review;
mod save;
mod session;
mod settings;
mod shelf;

pub use choices::{Choice, Controls, Opponent, RaceMode, Seats, Speed, Theme};
pub use coach::Coach;
pub use hint::{Hint, Reason};
pub use history::Game;
pub use idle::{Idle, Idleness};
pub use lesson::{Lesson, Topic};
pub use options::{Change, OptionError, Options};
pub use puzzle::{Puzzle, Standing};
pub use racing::{Racing, TapRace};
pub use review::Review;
pub use save::{Save, SaveError};
pub use session::{Activity, Happening, Refusal, Session};
pub use settings::{Setting, Settings};
pub use shelf::{Kept, Shelf, Slot, Storage, StorageError};
