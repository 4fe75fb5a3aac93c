//! The game and view layers, driven as the browser drives them, but with a pretend clock and storage.

mod animation;
mod coach;
mod exercises;
mod host;
mod kiosk;
mod monkey;
mod playing;
mod racing;
mod saving;
mod sharing;
mod table;
mod texts;
