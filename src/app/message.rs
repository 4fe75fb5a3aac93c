//! Everything that can happen to the app.

use super::Action;
use crate::board::Point;
use crate::game::Request;
use crate::rules::Hole;
use crate::search::Report;

#[derive(Clone, Debug)]
pub enum Message {
    /// Only time has passed.
    Tick,
    Press(Press),
    Release,
    /// `action` is that of the control clicked.
    Click {
        action: Option<Action>,
        by: Clicker,
    },
    Hover(Option<Hole>),
    Key(Key),
    /// Someone, and not the game, has moved the focus.
    FocusMoved,
    Scrolled,
    /// The text now in the dialog's box.
    Typed(String),
    FileRead(String),
    FileTooLarge {
        bytes: usize,
    },
    /// The browser has moved within the page's history: by its Back button, or by going to the same address again.
    Back,
    /// The share sheet would not open.
    NotShared,
    Copied {
        succeeded: bool,
    },

    /// The stage's size, and the hole that has focus.
    Measured {
        size: Point,
        focused: Option<Hole>,
        by_keyboard: bool,
    },
    /// The search's latest word.
    Searched {
        request: Request,
        report: Report,
        finished: bool,
    },
    /// Another tab has written to the device.
    StorageChanged,
    Address(String),
    Languages(Vec<String>),
    ReducedMotion(bool),
    OfflineReady(bool),
    /// Whether the element is on the screen, or nearly.
    InView(bool),
    /// Whether the host has put anything in the `label` slot.
    Labelled(bool),

    /// One of the element's attributes has been set, or removed.
    Attribute {
        name: String,
        value: Option<String>,
    },
    /// The element's methods.
    Play(String),
    Undo,
    Redo,
    NewGame,
}

/// A pointer going down.
#[derive(Clone, Debug)]
pub struct Press {
    /// That of the control under it.
    pub action: Option<Action>,
    /// In pixels from the stage's corner, on the stage or off it.
    pub at: Point,
    pub on_stage: bool,
    pub in_dock: bool,
    pub by_touch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clicker {
    /// `double` if the browser counts it as a second click or a later one.
    Pointer { double: bool },
    /// Enter, Space, or a screen reader.
    Key,
    /// A host's script, or a label on behalf of its input.
    Proxy,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Arrow(Point),
    Escape,
    Enter,
    /// A Latin letter in lower case: the one typed or, on another script's keyboard, the one in that place.
    Letter(char),
    Other,
}
