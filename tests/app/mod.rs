//! Everything below `web`, driven as the browser drives them, but with a pretend clock and storage.

mod addresses;
mod animation;
mod backups;
mod by_link;
mod claims;
mod coach;
#[path = "../common/mod.rs"]
mod common;
mod credit;
mod figures;
mod friends;
mod host;
mod identity;
mod kiosk;
mod lessons;
mod monkey;
mod names;
mod newcomer;
mod playing;
mod progress;
mod puzzles;
mod racing;
mod reports;
mod saving;
mod setting_up;
mod sharing;
mod speaking;
mod studying;
mod table;
mod taps;
mod telling;
mod texts;
mod truthfulness;
