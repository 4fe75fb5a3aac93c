//! The `solve` question, with its progress reports, its checkpoints and its proof.

use std::error::Error;
use std::fs::File;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use gabata::internal::{Report, Search, Solution, Solver, Task, TaskKind};
use gabata::rules::{MoveError, Position};

pub const USUAL_MEGABYTES: usize = 1024;
const REPORT_EVERY: Duration = Duration::from_secs(10);
const SAVE_EVERY: Duration = Duration::from_secs(120);
/// More than one thread can fill. A short question would spend its time on clearing a larger table.
const BYTES_A_MILLISECOND: usize = 80_000;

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

/// `known` is for the shipped proofs and the solved endings.
pub fn solve(
    position: Position,
    time: Duration,
    known: &mut Search,
    options: &SolveOptions,
) -> Result<String, Box<dyn Error>> {
    if position.is_over() {
        return Err(MoveError::RoundOver.into());
    }
    let start = Instant::now();
    let (solution, nodes) = match options.proof.is_none().then(|| look_up(position, time, known)).flatten() {
        Some(solution) => (Some(solution), 0),
        None => search(position, time.saturating_sub(start.elapsed()), options)?,
    };
    let verdict = match solution {
        Some(Solution::Win(hole)) => format!("win {hole}"),
        Some(Solution::Draw(hole)) => format!("draw {hole}"),
        Some(Solution::Loss) => "loss".into(),
        None => "unknown".into(),
    };
    Ok(format!("{verdict} nodes {nodes}"))
}

/// Spends up to half of the time on solving the endings, where the task has a use for them.
pub fn prepare(search: &mut Search, task: &Task, time: Duration) {
    let deadline = Instant::now() + time / 2;
    while !search.prepare(task) && Instant::now() < deadline {}
}

fn look_up(position: Position, time: Duration, search: &mut Search) -> Option<Solution> {
    let task = Task { position, goal: TaskKind::Analyse { nodes: 0 } };
    prepare(search, &task, time);
    search.start(task);
    let Report { best, value, .. } = search.report()?;
    match value.wins {
        Some(true) => Some(Solution::Win(best)),
        Some(false) => Some(Solution::Loss),
        None => value.exact.then_some(Solution::Draw(best)),
    }
}

fn search(position: Position, time: Duration, options: &SolveOptions) -> Result<(Option<Solution>, u64), String> {
    let start = Instant::now();
    check_files(options)?;
    let solver = open(position, time, options)?;
    let mut saved = start;
    let solution = loop {
        let solution = solver.solve((start + time).min(Instant::now() + REPORT_EVERY));
        let is_done = solution.is_some() || start.elapsed() >= time;
        if let Some(path) = options.checkpoint.as_ref().filter(|_| is_done || saved.elapsed() >= SAVE_EVERY) {
            replace(path, |file| solver.save(file))?;
            saved = Instant::now();
        }
        if is_done {
            break solution;
        }
        let (seconds, nodes, cost) = (start.elapsed().as_secs(), solver.nodes() as f64, solver.progress());
        eprintln!("{seconds} s, {nodes:.2e} nodes; proof numbers {:.1e} for a win, {:.1e} against", cost.yes, cost.no);
    };
    let winner = match solution {
        Some(Solution::Win(_)) => Some(position.mover()),
        Some(Solution::Loss) => Some(!position.mover()),
        _ => None,
    };
    match (&options.proof, winner) {
        (Some(path), Some(winner)) => {
            replace(path, |file| file.write_all(&solver.proof(winner, options.shrinks).to_bytes()))?
        }
        (Some(path), None) => eprintln!("{} is not written: this search has proved no win", path.display()),
        (None, _) => {}
    }
    Ok((solution, solver.nodes()))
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

/// A long search should not end in finding that it has nowhere to write.
fn check_files(SolveOptions { checkpoint, proof, .. }: &SolveOptions) -> Result<(), String> {
    if checkpoint.is_some() && checkpoint == proof {
        return Err("the checkpoint and the proof cannot be the same file".into());
    }
    checkpoint.iter().chain(proof).try_for_each(|path| with_partial(path, |partial, _| std::fs::remove_file(partial)))
}

/// Leaves the old file whole if the program is stopped halfway.
fn replace(path: &Path, write: impl FnOnce(&mut File) -> io::Result<()>) -> Result<(), String> {
    with_partial(path, |partial, mut file| write(&mut file).and_then(|()| std::fs::rename(partial, path)))
}

fn with_partial(path: &Path, work: impl FnOnce(&Path, File) -> io::Result<()>) -> Result<(), String> {
    let mut partial = path.to_owned();
    partial.as_mut_os_string().push(".partial");
    let done = File::create(&partial).and_then(|file| work(&partial, file));
    done.map_err(|error| format!("cannot write {}: {error}", path.display()))
}
