//! Everything below `web`, driven as the browser drives them, but with a pretend clock and storage.

mod addresses;
mod analysis;
mod animation;
mod away;
mod backups;
mod by_link;
mod claims;
mod coach;
#[path = "../common/mod.rs"]
mod common;
mod figures;
mod friends;
pub mod harness;
mod host;
mod host_events;
mod house_rule_texts;
mod identity;
mod kiosk;
mod ladder_credit;
mod lessons;
mod monkey;
mod names;
mod narration;
mod newcomer;
mod playing;
mod progress;
mod puzzles;
mod racing;
mod reasons;
mod saving;
mod setting_up;
mod sharing;
mod solution;
mod speaking;
mod taps;
mod texts;
mod together;
