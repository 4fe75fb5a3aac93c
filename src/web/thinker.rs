//! The search as a JavaScript class, for the worker and the benchmark, and the plain objects that it deals in.

use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::search::{Goal, Level, Report, Search, Task, Value};

/// A [`Search`] that JavaScript can drive.
#[wasm_bindgen]
#[derive(Default)]
pub struct Thinker(Search);

#[wasm_bindgen]
impl Thinker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Thinker {
        Thinker::default()
    }

    /// Takes `{position, level, seed?}` to choose a move, or `{position, nodes?}` to value every move.
    pub fn start(&mut self, task: JsValue) -> Result<(), JsValue> {
        let task: PlainTask = serde_wasm_bindgen::from_value(task)?;
        let position = task.position.parse().map_err(JsError::from)?;
        let goal = match task.level {
            Some(number) => {
                let level = Level::new(number).ok_or_else(|| JsError::new("the level must be from 1 to 5"))?;
                Goal::Play { level, seed: task.seed.unwrap_or(0) }
            }
            None => Goal::Analyse { nodes: task.nodes.unwrap_or(u32::MAX) },
        };
        self.0.start(Task { position, goal });
        Ok(())
    }

    /// Plays out about `nodes` more moves, and tells whether the task is finished.
    pub fn advance(&mut self, nodes: u32) -> bool {
        self.0.advance(nodes)
    }

    /// `{best, value: {tenths, exact}, values: [{hole, tenths, exact}], depth, nodes}`, or `undefined`.
    pub fn report(&self) -> JsValue {
        to_js(&self.0.report().map(|report| PlainReport {
            best: report.best.name().into(),
            value: PlainValue::new(None, report.value),
            values: report.values.iter().map(|(hole, value)| PlainValue::new(Some(hole.name()), *value)).collect(),
            depth: report.depth,
            nodes: report.nodes as f64,
        }))
    }
}

/// What to give [`Thinker::start`].
pub(super) fn task_to_js(task: &Task) -> JsValue {
    let (level, seed, nodes) = match task.goal {
        Goal::Play { level, seed } => (Some(level.number()), Some(seed), None),
        Goal::Analyse { nodes } => (None, None, Some(nodes)),
    };
    to_js(&PlainTask { position: task.position.to_string(), level, seed, nodes })
}

/// Reads what [`Thinker::report`] gave.
pub(super) fn report_from_js(report: JsValue) -> Option<Report> {
    let report: PlainReport = serde_wasm_bindgen::from_value(report).ok()?;
    let of_hole = |plain: &PlainValue| Some((plain.hole.as_ref()?.parse().ok()?, plain.value()));
    Some(Report {
        best: report.best.parse().ok()?,
        value: report.value.value(),
        values: report.values.iter().map(of_hole).collect::<Option<_>>()?,
        depth: report.depth,
        nodes: report.nodes as u64,
    })
}

fn to_js(plain: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(plain).unwrap_or(JsValue::UNDEFINED)
}

#[derive(Serialize, Deserialize)]
struct PlainTask {
    position: String,
    level: Option<u8>,
    seed: Option<u32>,
    nodes: Option<u32>,
}

#[derive(Serialize, Deserialize)]
struct PlainReport {
    best: String,
    value: PlainValue,
    values: Vec<PlainValue>,
    depth: u8,
    nodes: f64,
}

#[derive(Serialize, Deserialize)]
struct PlainValue {
    #[serde(skip_serializing_if = "Option::is_none")]
    hole: Option<String>,
    tenths: i16,
    exact: bool,
}

impl PlainValue {
    fn new(hole: Option<&str>, Value { tenths, exact }: Value) -> PlainValue {
        PlainValue { hole: hole.map(String::from), tenths, exact }
    }

    fn value(&self) -> Value {
        Value { tenths: self.tenths, exact: self.exact }
    }
}
