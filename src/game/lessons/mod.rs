//! The lessons that each game has, and their boards.

mod lesson;
mod topic;

pub use lesson::Lesson;
pub use topic::Topic;
