//! Times the solver against an earlier one and against the alpha-beta search, with no book. See docs/solution.md.
//!
//! `scripts/bench solver` builds the earlier solver's command line, and passes its path. Times are by the clock, and
//! include clearing the table, so nothing else should be running.

use std::error::Error;
use std::process::Command;
use std::time::{Duration, Instant};

use gabata::internal::{Limits, Search, Solution, Solver};
use gabata::rules::Position;

/// Each line is `tuned` or `unseen`, and a position. No constant of the solver was chosen with the unseen ones.
const POSITIONS: &str = include_str!("solver_positions.txt");
const MEGABYTES: usize = 256;
const PATIENCE: Duration = Duration::from_secs(3600);
/// The alpha-beta search gets this many seconds, or the solver's time if that is longer.
const LEAST_FOR_ALPHA_BETA: f64 = 1.0;

type Fallible<T> = Result<T, Box<dyn Error>>;

struct Run {
    /// `win`, `draw` or `loss`.
    verdict: String,
    nodes: f64,
    seconds: f64,
}

fn earlier_solver(program: &str, position: &Position) -> Fallible<Run> {
    let (start, question) = (Instant::now(), format!("solve {position} {}", PATIENCE.as_millis()));
    let output = Command::new(program).args(["--threads=1", &format!("--memory={MEGABYTES}"), &question]).output()?;
    let (answer, seconds) = (String::from_utf8(output.stdout)?, start.elapsed().as_secs_f64());
    let [verdict, .., "nodes", nodes] = Vec::from_iter(answer.split_whitespace())[..] else {
        return Err(answer.into());
    };
    Ok(Run { verdict: verdict.into(), nodes: nodes.parse()?, seconds })
}

fn solver(position: Position, threads: usize) -> Fallible<Run> {
    let start = Instant::now();
    let mut solver = Solver::new(position, MEGABYTES << 20, threads).ok_or("there is too little memory")?;
    let verdict = match solver.solve(Instant::now() + PATIENCE)?.ok_or("the time ran out")? {
        Solution::Win(_) => "win",
        Solution::Draw(_) => "draw",
        Solution::Loss => "loss",
    };
    let nodes = solver.nodes() as f64;
    drop(solver);
    Ok(Run { verdict: verdict.into(), nodes, seconds: start.elapsed().as_secs_f64() })
}

/// Its seconds, if it proves the outcome within `most`.
fn alpha_beta(position: Position, most: f64) -> Fallible<Option<f64>> {
    let (mut search, start) = (Search::default(), Instant::now());
    search.start_within(position, Limits::UNLIMITED);
    loop {
        let (is_finished, seconds) = (search.advance(1 << 16), start.elapsed().as_secs_f64());
        let is_proved = search.report().ok_or("the round is over")?.value.outcome().is_some();
        if is_proved || is_finished || seconds > most {
            return Ok(is_proved.then_some(seconds));
        }
    }
}

fn geometric_mean(ratios: impl Iterator<Item = f64>) -> f64 {
    let logarithms = Vec::from_iter(ratios.map(f64::ln));
    (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
}

fn main() -> Fallible<()> {
    let program = std::env::args().nth(1).ok_or("give the path of the earlier gabata-cli")?;
    println!("| position | | verdict | earlier, s | now, s | fewer nodes | quicker | two threads | alpha-beta, s |");
    println!("{}|", "| --- ".repeat(9));
    let mut gains = Vec::new();
    for (set, position) in POSITIONS.lines().filter_map(|line| line.split_once(' ')) {
        let position: Position = position.parse()?;
        let (earlier, one, two) = (earlier_solver(&program, &position)?, solver(position, 1)?, solver(position, 2)?);
        if earlier.verdict != one.verdict || earlier.verdict != two.verdict {
            return Err(format!("the verdicts differ at {position}").into());
        }
        let most = one.seconds.max(LEAST_FOR_ALPHA_BETA);
        let rival = alpha_beta(position, most)?.map_or(format!("over {most:.2}"), |seconds| format!("{seconds:.2}"));
        let gain = [earlier.nodes / one.nodes, earlier.seconds / one.seconds, one.seconds / two.seconds];
        let ([nodes, time, threads], Run { verdict, seconds, .. }) = (gain, one);
        print!("| {position} | {set} | {verdict} | {:.2} | {seconds:.2} ", earlier.seconds);
        println!("| {nodes:.1} | {time:.1} | {threads:.2} | {rival} |");
        gains.push((set, gain));
    }
    for set in ["tuned", "unseen", "all"] {
        let some = Vec::from_iter(gains.iter().filter(|(own, _)| set == "all" || set == *own));
        let [nodes, time, threads] = [0, 1, 2].map(|nth| geometric_mean(some.iter().map(|(_, gain)| gain[nth])));
        println!("| geometric mean of {} | {set} | | | | {nodes:.1} | {time:.1} | {threads:.2} | |", some.len());
    }
    Ok(())
}
