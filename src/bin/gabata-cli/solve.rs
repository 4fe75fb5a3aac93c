//! The `solve` question, with its progress reports, its checkpoints and its proof.

use std::error::Error;
use std::fs::File;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gabata::internal::{Ask, Claim, Question, Report, Search, Solution, Solver, Task, TaskKind};
use gabata::rules::{Hole, MoveError, Position};

use crate::files;

pub const USUAL_MEGABYTES: usize = 1024;
const REPORT_EVERY: Duration = Duration::from_secs(10);
const SAVE_EVERY: Duration = Duration::from_secs(120);
/// Writing a proof may take this many times the search's limit, and this long in any case.
const PROOF_TIMES: u32 = 10;
const LEAST_PROOF_TIME: Duration = Duration::from_secs(10);

pub struct SolveOptions {
    pub megabytes: usize,
    pub threads: usize,
    pub checkpoint: Option<PathBuf>,
    pub proof: Option<PathBuf>,
    pub shrinks: bool,
    /// Asks whether the mover can get so many counters, in place of who wins.
    pub at_least: Option<u8>,
}

impl Default for SolveOptions {
    fn default() -> SolveOptions {
        let threads = std::thread::available_parallelism().map_or(1, NonZero::get);
        SolveOptions {
            megabytes: USUAL_MEGABYTES,
            threads,
            checkpoint: None,
            proof: None,
            shrinks: false,
            at_least: None,
        }
    }
}

/// What the search has proved.
#[derive(Clone, Copy)]
enum Verdict {
    Solved(Solution),
    /// A move that is sure of so many counters, if there is one.
    AtLeast(u8, Option<Hole>),
}

impl Verdict {
    fn words(self) -> String {
        match self {
            Verdict::Solved(Solution::Win(hole)) => format!("win {hole}"),
            Verdict::Solved(Solution::Draw(hole)) => format!("draw {hole}"),
            Verdict::Solved(Solution::Loss) => "loss".into(),
            Verdict::AtLeast(_, Some(hole)) => format!("yes {hole}"),
            Verdict::AtLeast(_, None) => "no".into(),
        }
    }

    fn claim(self, position: &Position) -> Claim {
        let (mover, total) = (position.mover(), position.variant().options().total());
        match self {
            Verdict::Solved(Solution::Win(_)) => Claim::Wins(mover),
            Verdict::Solved(Solution::Draw(_)) => Claim::Draw,
            Verdict::Solved(Solution::Loss) => Claim::Wins(!mover),
            Verdict::AtLeast(counters, Some(_)) => Claim::GetsAtLeast(mover, counters),
            Verdict::AtLeast(counters, None) => Claim::GetsAtLeast(!mover, total + 1 - counters),
        }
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
        let total = position.variant().options().total();
        if self.options.at_least.is_some_and(|counters| counters > total || position.variant().goal().is_some()) {
            return Err(format!("--at-least needs a round with no goal, and no more than its {total} counters").into());
        }
        self.has_been_asked = true;
        let start = Instant::now();
        let may_be_known = self.options.proof.is_none() && self.options.at_least.is_none();
        let (verdict, nodes) = match may_be_known.then(|| look_up(position, time, known)).flatten() {
            Some(solution) => {
                if let Some(path) = &self.options.checkpoint {
                    eprintln!("{} is not needed: the answer is known without a search", path.display());
                }
                (Some(Verdict::Solved(solution)), 0)
            }
            None => {
                let searched = self.search(position, time.saturating_sub(start.elapsed()));
                searched.inspect_err(|_| self.has_failed_to_write |= self.has_files())?
            }
        };
        Ok(format!("{} nodes {nodes}", verdict.map_or("unknown".into(), Verdict::words)))
    }

    /// Returns whether every file that was asked for has been written.
    pub fn finish(mut self) -> bool {
        if self.has_files() && !self.has_been_asked {
            self.note(Err("no file is written: --proof and --checkpoint need a solve question".into()));
        } else if self.options.at_least.is_some() && !self.has_been_asked {
            self.note(Err("--at-least needs a solve question".into()));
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

    fn search(&mut self, position: Position, time: Duration) -> Result<(Option<Verdict>, u64), String> {
        files::check(self.options.checkpoint.as_deref(), self.options.proof.as_deref(), &position)?;
        let mut solver = open(position, &self.options)?;
        // Reading a checkpoint must not use up the time, or short runs would never add to it.
        let (start, threads) = (Instant::now(), self.options.threads);
        let mut saved = start;
        let at_least = self.options.at_least;
        let least_lead = at_least.map_or(Question::WIN, |counters| Question::lead_with(counters, position.variant()));
        let verdict = loop {
            let until = (start + time).min(Instant::now() + REPORT_EVERY);
            let verdict = match at_least {
                Some(counters) => solver.reach(least_lead, until).map(|it| Some(Verdict::AtLeast(counters, it?))),
                None => solver.solve(until).map(|solution| solution.map(Verdict::Solved)),
            };
            let verdict = verdict.map_err(|error| format!("cannot start {threads} threads: {error}; see --threads"))?;
            let is_done = verdict.is_some() || start.elapsed() >= time;
            if let Some(path) = self.options.checkpoint.as_ref().filter(|_| is_done || saved.elapsed() >= SAVE_EVERY) {
                self.note(files::replace(path, |file| Ok(solver.save(file, File::open(path).ok())?)));
                saved = Instant::now();
            }
            if is_done {
                break verdict;
            }
            let (seconds, nodes, cost) =
                (start.elapsed().as_secs(), solver.nodes() as f64, solver.progress(least_lead));
            eprintln!("{seconds} s, {nodes:.2e} nodes; proof numbers {:.1e} for, {:.1e} against", cost.yes, cost.no);
        };
        if let Some(path) = &self.options.proof {
            self.note(self.prove(path, &solver, position, verdict, time));
        }
        Ok((verdict, solver.nodes()))
    }

    fn prove(
        &self,
        path: &Path,
        solver: &Solver,
        position: Position,
        verdict: Option<Verdict>,
        time: Duration,
    ) -> Result<(), String> {
        let unwritten = |why: &str| format!("{} is not written: {why}", path.display());
        let claim = verdict.ok_or_else(|| unwritten("the time ran out before anything was proved"))?.claim(&position);
        let allowed = (time * PROOF_TIMES).max(LEAST_PROOF_TIME);
        let too_slow = || unwritten(&format!("it takes over {} s to write; give a longer time", allowed.as_secs()));
        let proof = solver.proof(claim, self.options.shrinks, Instant::now() + allowed).ok_or_else(too_slow)?;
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

fn open(position: Position, options: &SolveOptions) -> Result<Solver, String> {
    let SolveOptions { megabytes, threads, checkpoint, .. } = options;
    let solver =
        Solver::new(position, megabytes << 20, *threads).ok_or(format!("{megabytes} MB is too much; see --memory"))?;
    let Some(path) = checkpoint.as_ref().filter(|path| path.exists()) else { return Ok(solver) };
    let resumed = File::open(path).map_err(Into::into).and_then(|file| solver.resume(file));
    resumed.map_err(|error| format!("cannot resume from {}: {error}", path.display()))
}
