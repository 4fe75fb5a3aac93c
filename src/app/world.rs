//! What the app is told of its surroundings, and what it asks of them.

use std::rc::Rc;

use crate::board::Sound;
use crate::game::Topic;
use crate::rules::{Hole, Outcome, Position, Side};
use crate::saves::Storage;
use crate::words::{Catalogue, Text};

pub struct Environment {
    pub home: Home,
    /// The page's address.
    pub address: String,
    /// Whether the page was reloaded or come back to, and not opened afresh from its address.
    pub reloaded: bool,
    /// Whether the page is shown in another's frame.
    pub framed: bool,
    /// If so, which of that page's frames it is.
    pub nth_frame: u32,
    /// Whether a sandbox forbids downloads and printing.
    pub sandboxed: bool,
    pub has_share_sheet: bool,
    /// Whether this is a Home Screen app, where such an app has storage apart from the browser's; none elsewhere.
    pub on_home_screen: Option<bool>,
    pub reduced_motion: bool,
    /// The page's language and then the browser's, as tags.
    pub languages: Vec<String>,
    /// Whether a service worker has the site stored.
    pub offline_ready: bool,
    pub catalogue: Rc<dyn Catalogue>,
    pub device_storage: Rc<dyn Storage>,
    pub tab_storage: Rc<dyn Storage>,
    pub seed: u64,
}

/// What kind of page the game is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Home {
    Site,
    #[serde(rename = "file")]
    SingleFile,
    /// Someone else's page, in which it is the `nth` game, from 1.
    Guest {
        nth: u32,
    },
}

impl Environment {
    pub fn is_guest(&self) -> bool {
        matches!(self.home, Home::Guest { .. })
    }

    /// Whether the whole window is the game's.
    pub fn is_alone(&self) -> bool {
        !self.is_guest() && !self.framed
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// Milliseconds that only ever count up. Everything that is timed goes by these.
    pub now: f64,
    /// Milliseconds since 1970 in local time, which someone may set to anything.
    pub wall: u64,
}

impl Clock {
    pub fn today(self) -> u32 {
        (self.wall / 86_400_000) as u32
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The page must be built again.
    Render,
    /// The match or the settings have changed.
    Committed,
    /// The browser must not act on this key or click as well.
    Consume,
    /// Why the host's move was not played.
    Refuse(Text),
    /// Whether the browser's Back button now belongs to a dialog.
    CatchBack(bool),
    Tell(HostEvent),
    Play(Sound),
    Focus(Hole),
    Copy(String),
    Share(String),
    Download {
        name: &'static str,
        text: String,
    },
    Print,
}

/// One of the element's events.
#[derive(Clone, Debug, PartialEq)]
pub enum HostEvent {
    Move { position: Position, hole: Hole, side: Side, taken: u8 },
    RoundEnd { position: Position, round: u32 },
    GameEnd { position: Position, outcome: Outcome },
    Start { activity: &'static str },
    LessonEnd(Topic),
    PuzzleHelp { puzzle: Option<u16> },
    PuzzleEnd { puzzle: Option<u16>, solved: bool, tries: u32, helped: bool },
    Reset { seconds: u32 },
    Activity,
    Error(Text),
}
