//! One game on one screen. A [`Message`] goes into [`App::update`], and [`Effect`]s come out. Nothing else writes.
//!
//! `config`, `input`, `games` and `output` each own their state. `state` holds them and routes to them.

mod action;
mod config;
mod effect;
mod figure;
mod games;
mod guides;
mod input;
mod message;
mod output;
mod start_up;
mod state;

pub use action::{Action, Dialog, GameAction, GameChoices, ImportError, PlaybackAction};
pub use config::{Attributes, Configuration, Environment, Orientation, Page, PageKind};
pub use effect::{Effect, Holdings, HostEvent};
pub use figure::Figure;
pub use games::{Library, Path, PathStep, message_to_friend};
pub use guides::Guides;
pub use message::{ClickSource, HostMessage, InputMessage, Key, Message, PageChange, Press};
pub use output::Banner;
pub use start_up::Snapshot;
pub use state::App;
