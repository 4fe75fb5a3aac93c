//! Keeps the search on the task that the game wants: in a worker if one will run, and in the page if not.

use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::Worker;

use super::bridge::to_js;
use super::host::{Host, now};
use super::timed_search::{Answer, Job, TimedSearch};
use crate::app::Message;
use crate::game::Request;

/// Leaves half of each frame for drawing.
const SLICE_MS: f64 = 7.0;
/// A working worker reports several times a second. One that was killed says nothing, not even `error`.
const LONGEST_SILENCE_MS: f64 = 4000.0;

#[derive(Default)]
pub struct SearchRunner {
    request: Option<Request>,
    job_id: u32,
    worker: Option<Worker>,
    /// Whether a worker failed before any had answered, as under a policy that forbids workers.
    refused: bool,
    worker_has_answered: bool,
    answered_at: f64,
    /// Made only when needed, because its table is large.
    in_page: Option<TimedSearch>,
    files: JudgeFiles,
}

/// They are loaded for the first task that uses them, which waits.
#[derive(Default)]
enum JudgeFiles {
    #[default]
    Unasked,
    Loading,
    Loaded(Array),
}

impl SearchRunner {
    pub fn set_request(&mut self, wanted: Option<Request>, host: &Host) {
        if wanted != self.request {
            self.request = wanted;
            self.send_job(host);
        }
    }

    /// `files` is empty if they could not be loaded.
    pub fn take_judge_files(&mut self, files: Array, host: &Host) {
        self.files = JudgeFiles::Loaded(files);
        // Each search is given them when it is made.
        host.end_worker();
        (self.worker, self.in_page) = (None, None);
        self.send_job(host);
    }

    /// Gives back the worker and its table, unless there is something to think about.
    pub fn release_if_idle(&mut self, host: &Host) {
        if self.request.is_none() && (self.worker.take().is_some() | self.in_page.take().is_some()) {
            host.end_worker();
        }
    }

    pub fn take_answer(&mut self, answer: JsValue) -> Option<Message> {
        (self.answered_at, self.worker_has_answered) = (now(), true);
        self.message(serde_wasm_bindgen::from_value(answer).ok()?)
    }

    pub fn worker_failed(&mut self, host: &Host) {
        self.refused = !self.worker_has_answered;
        self.carry_on_in_page(host);
    }

    /// Does a slice of the page's work, or notices a silent worker.
    pub fn work(&mut self, host: &Host) -> Option<Message> {
        if self.next_wake()? > now() {
            return None;
        }
        if self.worker.is_some() {
            self.carry_on_in_page(host);
        }
        let answer = self.in_page.as_mut()?.work(SLICE_MS)?;
        self.message(answer)
    }

    pub fn next_wake(&self) -> Option<f64> {
        self.job().map(|_| if self.worker.is_some() { self.answered_at + LONGEST_SILENCE_MS } else { 0.0 })
    }

    fn send_job(&mut self, host: &Host) {
        (self.job_id, self.answered_at) = (self.job_id.wrapping_add(1), now());
        if matches!(self.files, JudgeFiles::Unasked) && self.request.is_some_and(|it| it.task.is_full_strength()) {
            self.files = JudgeFiles::Loading;
            host.load_judge_files();
        }
        if self.job().is_some() && self.worker.is_none() && !self.refused {
            self.worker = host.new_worker(&self.loaded_files());
        }
        if self.worker.as_ref().is_none_or(|worker| worker.post_message(&to_js(&self.job())).is_err()) {
            self.carry_on_in_page(host);
        }
    }

    fn loaded_files(&self) -> Array {
        if let JudgeFiles::Loaded(files) = &self.files { files.clone() } else { Array::new() }
    }

    fn carry_on_in_page(&mut self, host: &Host) {
        host.end_worker();
        self.worker = None;
        if let Some(job) = self.job() {
            let files = self.loaded_files();
            self.in_page.get_or_insert_with(|| TimedSearch::new(&files)).start(job);
        }
    }

    fn job(&self) -> Option<Job> {
        let task = Some(self.request?.task)
            .filter(|it| !it.is_full_strength() || matches!(self.files, JudgeFiles::Loaded(_)))?;
        Some(Job { id: self.job_id, task, time_limit: None })
    }

    fn message(&mut self, Answer { id, report, finished }: Answer) -> Option<Message> {
        let request = self.request.filter(|_| id == self.job_id)?;
        self.request.take_if(|_| finished);
        Some(Message::Searched { request, report: report?, finished })
    }
}
