//! Keeps the search on the task that the game wants: in a worker if one will run, and in the page if not.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::Worker;

use super::host::{Host, now};
use super::job::Job;
use super::thinker::{report_from_js, task_to_js};
use crate::search::{Goal, Report, Task};

/// Leaves half of each frame for drawing.
const SLICE_MS: f64 = 7.0;
/// A working worker reports several times a second. One that was killed says nothing, not even `error`.
const LONGEST_SILENCE_MS: f64 = 4000.0;

pub struct News {
    pub task: Task,
    pub report: Report,
    pub finished: bool,
}

#[derive(Default)]
pub struct Thinking {
    task: Option<Task>,
    /// Tells the answers to this task from those to earlier ones.
    number: u32,
    worker: Option<Worker>,
    /// Whether the last worker failed without ever answering, as under a policy that forbids workers.
    refused: bool,
    worker_has_answered: bool,
    heard_at: f64,
    /// Made only when needed, because its table is large.
    in_page: Option<Job>,
}

fn time_limit(task: &Task) -> f64 {
    match task.goal {
        Goal::Play { level, .. } => level.time_limit(),
        Goal::Analyse { .. } => None,
    }
    .unwrap_or(f64::INFINITY)
}

impl Thinking {
    pub fn follow(&mut self, wanted: Option<Task>, host: &Host) {
        if wanted == self.task {
            return;
        }
        (self.task, self.number, self.heard_at) = (wanted, self.number.wrapping_add(1), now());
        if wanted.is_some() && self.worker.is_none() && !self.refused {
            (self.worker, self.worker_has_answered) = (host.new_worker(), false);
        }
        let order = Array::of1(&self.number.into());
        if let Some(task) = &wanted {
            order.push(&task_to_js(task));
            order.push(&time_limit(task).into());
        }
        if self.worker.as_ref().is_none_or(|worker| worker.post_message(&order).is_err()) {
            self.carry_on_in_page(host);
        }
    }

    /// Takes a worker's `[number, report, finished]`.
    pub fn hear(&mut self, message: &Array) -> Option<News> {
        (self.heard_at, self.worker_has_answered) = (now(), true);
        let current = message.get(0).as_f64() == Some(self.number.into());
        current.then(|| self.news(message.get(1), message.get(2).is_truthy()))?
    }

    pub fn worker_failed(&mut self, host: &Host) {
        self.refused = !self.worker_has_answered;
        self.carry_on_in_page(host);
    }

    /// Does a slice of the page's work, or notices a silent worker.
    pub fn work(&mut self, host: &Host) -> Option<News> {
        if self.next_wake()? > now() {
            return None;
        }
        if self.worker.is_some() {
            self.carry_on_in_page(host);
        }
        let job = self.in_page.as_mut()?;
        let finished = job.work(SLICE_MS);
        let report = job.news(finished);
        self.news(report, finished)
    }

    pub fn next_wake(&self) -> Option<f64> {
        self.task.map(|_| if self.worker.is_some() { self.heard_at + LONGEST_SILENCE_MS } else { 0.0 })
    }

    fn carry_on_in_page(&mut self, host: &Host) {
        host.end_worker();
        self.worker = None;
        if let Some(task) = &self.task {
            self.in_page.get_or_insert_default().start(&task_to_js(task), time_limit(task)).unwrap_throw();
        }
    }

    fn news(&mut self, report: JsValue, finished: bool) -> Option<News> {
        let task = if finished { self.task.take() } else { self.task }?;
        Some(News { task, report: report_from_js(report)?, finished })
    }
}
