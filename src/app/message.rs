//! Everything that can happen to the app.

use super::Action;
use super::action::variants_from;
use crate::board::Point;
use crate::game::Request;
use crate::rules::{Hole, Side};
use crate::search::Report;

#[derive(Clone, Debug)]
pub enum Message {
    /// Only time has passed.
    Tick,
    Input(InputMessage),
    Host(HostMessage),
    Page(PageChange),
    /// The stage's size, the width that it would have with no label beside it, and the hole that has focus.
    Measured {
        size: Point,
        room: f64,
        focused: Option<Hole>,
        by_keyboard: bool,
    },
    Searched {
        request: Request,
        report: Report,
        finished: bool,
    },
    FileRead(String),
    FileTooLarge {
        bytes: usize,
    },
    /// Another tab has written to the device.
    StorageChanged,
    /// The share sheet has sent the link, or would not open.
    Shared {
        succeeded: bool,
    },
    Copied {
        succeeded: bool,
    },
}

variants_from!(Message: Input(InputMessage), Host(HostMessage), Page(PageChange));

/// From a pointer or the keyboard.
#[derive(Clone, Debug)]
pub enum InputMessage {
    Press(Press),
    Release,
    /// `action` is that of the control clicked.
    Click {
        action: Option<Action>,
        by: ClickSource,
    },
    Hover(Option<Hole>),
    Key(Key),
    /// A person, and not the game, has moved the focus.
    FocusMoved,
    Scrolled,
    /// The text now in the dialog's box.
    Typed(String),
    /// The text now in a name field: that of a side at this screen, or else the player's own.
    TypedName(Option<Side>, String),
}

/// From the element's attributes and methods, or the page's address.
#[derive(Clone, Debug)]
pub enum HostMessage {
    /// With no value, it has been removed.
    Attribute {
        name: String,
        value: Option<String>,
    },
    Play(String),
    Undo,
    Redo,
    NewGame,
    Address(String),
    /// The browser has moved within the page's history: by its Back button, or by going to the same address again.
    Back,
}

/// A change to the [`Page`](super::Page).
#[derive(Clone, Debug)]
pub enum PageChange {
    Languages(Vec<String>),
    ReducedMotion(bool),
    OfflineReady(bool),
    InView(bool),
    Hidden(bool),
    Persistent(bool),
    Labelled(bool),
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
pub enum ClickSource {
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
