//! The structured values that cross between Rust and the element's JavaScript.

use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::app::{App, Page, Snapshot};
use crate::rules::{Hole, Position};

/// As plain objects, with `null` for `None`, so that a host can pass them on as JSON.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

/// What a game starts from.
#[derive(Deserialize)]
pub struct Launch {
    /// Each a name and its value.
    pub attributes: Vec<[String; 2]>,
    pub page: Page,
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
            legal_moves: game.legal_moves(),
            snapshot: app.snapshot(),
            kiosk: app.config().is_kiosk(),
        }
    }
}
