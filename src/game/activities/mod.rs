//! The things that can have the board. Each is a type that implements [`Activity`].

mod demo;
mod editor;
mod explorer;
mod lesson;
mod play;
mod puzzle;
mod review;

pub use demo::Demo;
pub use editor::Editor;
pub use explorer::Explorer;
pub use play::{Match, Welcome};
pub use puzzle::PuzzleAttempt;
pub use review::Review;

use super::{Activity, Lesson};

macro_rules! modes {
    ($($activity:ident),+) => {
        /// Any activity. Only the page looks inside, to find its view.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Mode { $($activity($activity)),+ }

        $(impl From<$activity> for Mode {
            fn from(activity: $activity) -> Mode {
                Mode::$activity(activity)
            }
        })+

        impl Mode {
            pub fn activity(&self) -> &dyn Activity {
                match self { $(Mode::$activity(activity) => activity),+ }
            }

            pub(super) fn activity_mut(&mut self) -> &mut dyn Activity {
                match self { $(Mode::$activity(activity) => activity),+ }
            }

            /// The activity's own text, after its type's name.
            pub fn save(&self) -> Option<String> {
                let name = match self { $(Mode::$activity(_) => stringify!($activity)),+ };
                Some(format!("{name} {}", self.activity().save()?))
            }

            pub fn restore(text: &str) -> Option<Mode> {
                match text.split_once(' ')? {
                    $((stringify!($activity), text) => $activity::restore(text).map(Mode::$activity),)+
                    _ => None,
                }
            }
        }
    };
}

modes!(Welcome, Match, Review, Explorer, Demo, Lesson, PuzzleAttempt, Editor);
