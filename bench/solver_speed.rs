//! Times the solver and the alpha-beta search on the same positions, each on one thread, until it has proved the winner.

use std::time::{Duration, Instant};

use gabata::internal::{Limits, Search, Solver};
use gabata::rules::Position;

const PATIENCE: Duration = Duration::from_secs(20);
const POSITIONS: [&str; 6] = [
    "gabata:first-to-14 5,5,1,0,5,1/5,1,4,4,1,5/1,5,0,1,5,5 0-0 s 0",
    "gabata:first-to-14 5,5,1,0,5,1/5,1,4,4,0,4/1,5,5,0,4,4 0-0 s 0",
    "gabata:first-to-14 4,4,0,5,5,1/4,0,4,4,1,5/1,5,0,1,5,5 0-0 s 0",
    "gabata:first-to-28 4,4,0,5,5,1/4,0,4,4,1,5/1,5,0,1,5,5 0-0 s 0",
    "rabe:first-to-28 4,4,4,4,4,4/4,4,4,4,4,4/4,4,4,4,4,4 0-0 s 0",
    "gabata-adwa:first-to-8 3,3,3,3,3,3/3,3,3,3,3,3/3,3,3,3,3,3 0-0 s 0",
];

fn cell(is_proved: bool, nodes: u64, start: Instant) -> String {
    let (millions, seconds) = (nodes as f64 / 1e6, start.elapsed().as_secs_f64());
    format!("{}{millions:.2} in {seconds:.2} s", if is_proved { "" } else { "open after " })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("| position | solver, million nodes | alpha-beta, million nodes |\n| --- | --- | --- |");
    for text in POSITIONS {
        let position: Position = text.parse()?;
        let (solver, start) =
            (Solver::new(position, 256 << 20, 1).ok_or("there is too little memory")?, Instant::now());
        let by_solver = cell(solver.solve(start + PATIENCE)?.is_some(), solver.nodes(), start);

        let (mut search, start) = (Search::default(), Instant::now());
        search.start_within(position, Limits::UNLIMITED);
        while !search.advance(1 << 16) && start.elapsed() < PATIENCE {}
        let report = search.report().ok_or("the round is over")?;
        println!("| {text} | {by_solver} | {} |", cell(report.value.exact, report.nodes, start));
    }
    Ok(())
}
