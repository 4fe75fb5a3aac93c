//! The `solve` question, with its progress reports, its checkpoints and its proof.

use std::error::Error;
use std::fs::File;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gabata::internal::{Ask, Report, Search, Solution, Solver, Task, TaskKind};
use gabata::rules::{MoveError, Position};

use crate::files;

pub const USUAL_MEGABYTES: usize = 1024;
const REPORT_EVERY: Duration = Duration::from_secs(10);
const SAVE_EVERY: Duration = Duration::from_secs(120);
/// More than one thread can fill. A short question would spend its time on clearing a larger table.
const BYTES_A_MILLISECOND: usize = 80_000;
/// Writing a proof may take this many times the search's limit, and this long in any case.
const PROOF_TIMES: u32 = 10;
const LEAST_PROOF_TIME: Duration = Duration::from_secs(10);

pub struct SolveOptions {
    pub megabytes: usize,
    pub threads: usize,
    pub checkpoint: Option<PathBuf>,
    pub proof: Option<PathBuf>,
    pub shrinks: bool,
}

impl Default for SolveOptions {
    fn default() -> SolveOptions {
        let threads = std::thread::available_parallelism().map_or(1, NonZero::get);
        SolveOptions { megabytes: USUAL_MEGABYTES, threads, checkpoint: None, proof: None, shrinks: false }
    }
}

/// Answers `solve`, and keeps track of the files that were asked for. A failure to write one costs no verdict.
pub struct Solving {
    options: SolveOptions,
    has_been_asked: bool,
    has_failed_to_write: bool,
}

impl Solving {
    pub fn new(options: SolveOptions) -> Solving {
        Solving { options, has_been_asked: false, has_failed_to_write: false }
    }

    /// `known` is for the book and the solved endings.
    pub fn solve(&mut self, position: Position, time: Duration, known: &mut Search) -> Result<String, Box<dyn Error>> {
        if position.is_over() {
            return Err(MoveError::RoundOver.into());
        }
        self.has_been_asked = true;
        let start = Instant::now();
        let (solution, nodes) = match self.options.proof.is_none().then(|| look_up(position, time, known)).flatten() {
            Some(solution) => {
                if let Some(path) = &self.options.checkpoint {
                    eprintln!("{} is not needed: the answer is known without a search", path.display());
                }
                (Some(solution), 0)
            }
            None => {
                let searched = self.search(position, time.saturating_sub(start.elapsed()));
                searched.inspect_err(|_| self.has_failed_to_write |= self.has_files())?
            }
        };
        let verdict = match solution {
            Some(Solution::Win(hole)) => format!("win {hole}"),
            Some(Solution::Draw(hole)) => format!("draw {hole}"),
            Some(Solution::Loss) => "loss".into(),
            None => "unknown".into(),
        };
        Ok(format!("{verdict} nodes {nodes}"))
    }

    /// Returns whether every file that was asked for has been written.
    pub fn finish(mut self) -> bool {
        if self.has_files() && !self.has_been_asked {
            self.note(Err("no file is written: --proof and --checkpoint need a solve question".into()));
        }
        !self.has_failed_to_write
    }

    fn has_files(&self) -> bool {
        self.options.proof.is_some() || self.options.checkpoint.is_some()
    }

    fn note(&mut self, written: Result<(), String>) {
        if let Err(why) = written {
            eprintln!("error: {why}");
            self.has_failed_to_write = true;
        }
    }

    fn search(&mut self, position: Position, time: Duration) -> Result<(Option<Solution>, u64), String> {
        let (start, threads) = (Instant::now(), self.options.threads);
        files::check(self.options.checkpoint.as_deref(), self.options.proof.as_deref(), &position)?;
        let solver = open(position, time, &self.options)?;
        let mut saved = start;
        let solution = loop {
            let solution = solver.solve((start + time).min(Instant::now() + REPORT_EVERY));
            let solution =
                solution.map_err(|error| format!("cannot start {threads} threads: {error}; see --threads"))?;
            let is_done = solution.is_some() || start.elapsed() >= time;
            if let Some(path) = self.options.checkpoint.as_ref().filter(|_| is_done || saved.elapsed() >= SAVE_EVERY) {
                self.note(files::replace(path, |file| Ok(solver.save(file, File::open(path).ok())?)));
                saved = Instant::now();
            }
            if is_done {
                break solution;
            }
            let (seconds, nodes, cost) = (start.elapsed().as_secs(), solver.nodes() as f64, solver.progress());
            eprintln!(
                "{seconds} s, {nodes:.2e} nodes; proof numbers {:.1e} for a win, {:.1e} against",
                cost.yes, cost.no
            );
        };
        if let Some(path) = &self.options.proof {
            self.note(self.prove(path, &solver, position, solution, time));
        }
        Ok((solution, solver.nodes()))
    }

    fn prove(
        &self,
        path: &Path,
        solver: &Solver,
        position: Position,
        solution: Option<Solution>,
        time: Duration,
    ) -> Result<(), String> {
        let unwritten = |why: &str| format!("{} is not written: {why}", path.display());
        let winner = match solution {
            Some(Solution::Win(_)) => position.mover(),
            Some(Solution::Loss) => !position.mover(),
            Some(Solution::Draw(_)) => return Err(unwritten("a draw has no winning strategy")),
            None => return Err(unwritten("the time ran out before either side was proved to win")),
        };
        let allowed = (time * PROOF_TIMES).max(LEAST_PROOF_TIME);
        let too_slow = || unwritten(&format!("it takes over {} s to write; give a longer time", allowed.as_secs()));
        let proof = solver.proof(winner, self.options.shrinks, Instant::now() + allowed).ok_or_else(too_slow)?;
        files::write_proof(path, &proof)
    }
}

/// Spends up to half of the time on solving the endings, where the task has a use for them.
pub fn prepare(search: &mut Search, task: &Task, time: Duration) {
    let deadline = Instant::now() + time / 2;
    while !search.prepare(task) && Instant::now() < deadline {}
}

fn look_up(position: Position, time: Duration, search: &mut Search) -> Option<Solution> {
    let task = Task { position, goal: TaskKind::Judge(Ask::default()) };
    prepare(search, &task, time);
    search.start(task);
    let Report { best, value, .. } = search.report()?;
    match value.wins {
        Some(true) => Some(Solution::Win(best)),
        Some(false) => Some(Solution::Loss),
        None => value.exact.then_some(Solution::Draw(best)),
    }
}

fn open(position: Position, time: Duration, options: &SolveOptions) -> Result<Solver, String> {
    let SolveOptions { megabytes, threads, checkpoint, .. } = options;
    let fillable = (time.as_millis() as usize + 1).saturating_mul(BYTES_A_MILLISECOND * threads);
    let bytes = (megabytes << 20).min(if checkpoint.is_some() { usize::MAX } else { fillable });
    let solver = Solver::new(position, bytes, *threads).ok_or(format!("{megabytes} MB is too much; see --memory"))?;
    let Some(path) = checkpoint.as_ref().filter(|path| path.exists()) else { return Ok(solver) };
    let resumed = File::open(path).map_err(Into::into).and_then(|file| solver.resume(file));
    resumed.map_err(|error| format!("cannot resume from {}: {error}", path.display()))
}
