//! The structured values that cross between Rust and the element's JavaScript.

use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::app::{App, Home, HostEvent, Snapshot};
use crate::rules::{Hole, Position, Side};

/// As plain objects, with `null` for `None`, so that a host can pass them on as JSON.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

/// What a game starts from.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Launch {
    /// Each a name and its value.
    pub attributes: Vec<[String; 2]>,
    pub home: Home,
    pub reloaded: bool,
    pub framed: bool,
    pub nth_frame: u32,
    pub sandboxed: bool,
    pub has_share_sheet: bool,
    pub on_home_screen: Option<bool>,
    pub offline_ready: bool,
    pub languages: Vec<String>,
    #[serde(default)]
    pub in_view: bool,
    #[serde(default)]
    pub labelled: bool,
    /// From an earlier instance in the same element.
    pub snapshot: Option<Snapshot>,
}

/// What the element's properties give, and what it needs to start again.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ElementState {
    position: Position,
    record: String,
    legal_moves: Vec<Hole>,
    snapshot: Snapshot,
    kiosk: bool,
}

impl ElementState {
    pub fn of(app: &App) -> ElementState {
        let game = app.session().game();
        ElementState {
            position: *game.state().position(),
            record: game.record_to(game.cursor()).to_string(),
            legal_moves: app.legal_moves(),
            snapshot: app.snapshot(),
            kiosk: app.config().is_kiosk(),
        }
    }
}

/// An event as `www/gabata.d.ts` describes it, with its `type` lacking the `gabata-`.
#[derive(Serialize)]
#[serde(tag = "type", content = "detail", rename_all = "kebab-case")]
pub enum ElementEvent {
    Move { position: Position, hole: Hole, side: Side, taken: u8 },
    RoundEnd { position: Position, round: u32, stores: Holdings, winner: Option<Side> },
    GameEnd { position: Position, stores: Holdings, winner: Option<Side> },
    Start { position: Position, activity: &'static str, language: String },
    LessonEnd { position: Position, lesson: &'static str },
    PuzzleHelp { position: Position, puzzle: Option<u16> },
    PuzzleEnd { position: Position, puzzle: Option<u16>, solved: bool, tries: u32, helped: bool },
    Reset { position: Position, seconds: u32 },
    Activity { position: Position },
    Error { position: Position, message: String },
}

#[derive(Serialize)]
pub struct Holdings {
    south: u32,
    north: u32,
}

impl ElementEvent {
    pub fn of(app: &App, event: HostEvent) -> ElementEvent {
        let position = *app.session().game().state().position();
        let holdings = |position: Position| {
            let [south, north] = Side::BOTH.map(|side| position.board().holding(side));
            Holdings { south, north }
        };
        match event {
            HostEvent::Move { position, hole, side, taken } => Self::Move { position, hole, side, taken },
            HostEvent::RoundEnd { position, round } => {
                Self::RoundEnd { position, round, stores: holdings(position), winner: position.leader() }
            }
            HostEvent::GameEnd { position, outcome } => {
                Self::GameEnd { position, stores: holdings(position), winner: outcome.winner }
            }
            HostEvent::Start { activity } => Self::Start { position, activity, language: app.config().language() },
            HostEvent::LessonEnd(topic) => Self::LessonEnd { position, lesson: topic.name() },
            HostEvent::PuzzleHelp { puzzle } => Self::PuzzleHelp { position, puzzle },
            HostEvent::PuzzleEnd { puzzle, solved, tries, helped } => {
                Self::PuzzleEnd { position, puzzle, solved, tries, helped }
            }
            HostEvent::Reset { seconds } => Self::Reset { position, seconds },
            HostEvent::Activity => Self::Activity { position },
            HostEvent::Error(text) => Self::Error { position, message: app.config().words(&text) },
        }
    }
}
