//! Each activity's title, caption and controls.

mod lesson;
mod playing;
mod puzzle;
mod review;
mod setup;
mod variation;
mod view;
mod view_of;

pub use view_of::view_of;
