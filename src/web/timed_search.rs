//! The search against the clock, a slice of time at once: for a worker, the page between its frames, or a benchmark.

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::bridge::to_js;
use super::host::now;
use crate::search::{Report, Search, Task};

/// Well under a millisecond's work, even on a slow phone.
const NODES_BETWEEN_CLOCKS: u32 = 500;
const REPORT_EVERY_MS: f64 = 150.0;

/// The page's message to a worker.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    /// Tells the answers to this job from those to earlier ones.
    pub id: u32,
    pub task: Task,
    /// In milliseconds, for the benchmarks. The game stops a search by nodes alone.
    pub time_limit: Option<f64>,
}

/// A worker's message to the page.
#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub id: u32,
    /// None if the round is over, or the search has yet to start.
    pub report: Option<Report>,
    pub finished: bool,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct TimedSearch {
    search: Search,
    job_id: u32,
    /// A job's time runs from when the search is prepared for it.
    unstarted: Option<Job>,
    deadline: f64,
    reported_at: f64,
}

impl TimedSearch {
    pub fn start(&mut self, job: Job) {
        (self.job_id, self.reported_at, self.unstarted) = (job.id, now(), Some(job));
    }

    /// Answers if the job is finished, or enough time has passed since the last answer.
    pub fn work(&mut self, milliseconds: f64) -> Option<Answer> {
        let until = now() + milliseconds;
        let finished = loop {
            if let Some(Job { task, time_limit, .. }) = self.unstarted.take_if(|job| self.search.prepare(&job.task)) {
                self.deadline = now() + time_limit.unwrap_or(f64::INFINITY);
                self.search.start(task);
            }
            match (self.unstarted.is_none().then(|| self.search.advance(NODES_BETWEEN_CLOCKS)), now()) {
                (Some(done), now) if done || now >= self.deadline => break true,
                (_, now) if now >= until => break false,
                _ => {}
            }
        };
        (finished || now() >= self.reported_at + REPORT_EVERY_MS).then(|| {
            self.reported_at = now();
            Answer { id: self.job_id, report: self.search.report().filter(|_| self.unstarted.is_none()), finished }
        })
    }
}

#[wasm_bindgen]
impl TimedSearch {
    /// `files` are those of `www/judge`, in order, or none.
    #[wasm_bindgen(constructor)]
    pub fn new(files: &Array) -> TimedSearch {
        let [book, costs] = [0, 1].map(|nth| Uint8Array::new(&files.get(nth)).to_vec());
        TimedSearch { search: Search::new(book, costs), ..TimedSearch::default() }
    }

    #[wasm_bindgen(js_name = start)]
    pub fn start_from_js(&mut self, job: JsValue) -> Result<(), JsValue> {
        self.start(serde_wasm_bindgen::from_value(job)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = work)]
    pub fn work_for_js(&mut self, milliseconds: f64) -> JsValue {
        to_js(&self.work(milliseconds))
    }
}
