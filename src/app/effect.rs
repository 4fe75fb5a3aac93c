//! What the app asks the browser to do.

use serde::Serialize;

use crate::board::Sound;
use crate::rules::{Hole, Position, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The page must be built again.
    Render,
    /// The match, the settings or the progress have changed.
    Committed,
    /// The browser must not act on this key or click as well.
    PreventDefault,
    /// Why the host's move was not played.
    Refuse(String),
    /// Whether the browser's Back button now belongs to a dialog.
    CatchBack(bool),
    /// Replaces the address in the browser's bar.
    ShowAddress(String),
    Emit(HostEvent),
    Play(Sound),
    Focus(Hole),
    Copy(String),
    Share {
        message: String,
        link: String,
    },
    Download {
        name: &'static str,
        contents: Vec<u8>,
    },
    Print,
    Persist {
        may_prompt: bool,
    },
}

/// An event as `www/gabata.d.ts` describes it. The element adds `gabata-` to its `type`, and any missing `position`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", content = "detail", rename_all = "kebab-case")]
pub enum HostEvent {
    Move { position: Position, hole: Hole, side: Side, taken: u8 },
    RoundEnd { position: Position, round: u32, stores: Holdings, winner: Option<Side> },
    GameEnd { position: Position, stores: Holdings, winner: Option<Side> },
    Start { activity: &'static str, language: String },
    LessonEnd { lesson: &'static str },
    PuzzleHelp { puzzle: Option<u16> },
    PuzzleEnd { puzzle: Option<u16>, solved: bool, tries: u32, helped: bool },
    Reset { seconds: u32 },
    Activity,
    Error { message: String },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Holdings {
    pub south: u32,
    pub north: u32,
}
