//! Puts a question to several workers at once, and reads the result off their table.

use std::io::{self, Read, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use super::table::Table;
use super::worker::{Shared, Worker};
use super::{CheckpointError, Cost, Graph, Question, checkpoint};
use crate::rules::{Hole, Position, Side, hole_at};
use crate::search::proof::{Proof, ProofWriter};
use crate::search::shipped::COSTS;

/// After this many moves, a worker looks at the clock and starts again from the root, to see what the others have found.
const STINT: u64 = 1 << 15;
const CROWD_SLOTS: usize = 1 << 14;
/// A line can have 60 quiet moves for each counter.
const STACK_BYTES: usize = 16 << 20;

/// The result of best play, for the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solution {
    Win(Hole),
    Draw(Hole),
    Loss,
}

/// Solves one position, whose round must not be over. It keeps its work from one call to the next.
pub struct Solver {
    position: Position,
    shared: Shared,
    threads: usize,
    nodes: AtomicU64,
}

impl Solver {
    /// None if the system refuses a table of so many bytes.
    pub fn new(position: Position, bytes: usize, threads: usize) -> Option<Solver> {
        let crowds = (0..CROWD_SLOTS).map(|_| AtomicU8::new(0)).collect();
        let shared = Shared { graph: Graph::new(position.variant(), COSTS), table: Table::new(bytes)?, crowds };
        Some(Solver { position, shared, threads, nodes: 0.into() })
    }

    /// The moves played out.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// None if the deadline comes first. It fails if the system will not start the threads.
    pub fn solve(&self, deadline: Instant) -> io::Result<Option<Solution>> {
        Ok(match self.good_move(false, deadline)? {
            Some(Some(hole)) => Some(Solution::Win(hole)),
            Some(None) => self.good_move(true, deadline)?.map(|hole| hole.map_or(Solution::Loss, Solution::Draw)),
            None => None,
        })
    }

    /// The proof numbers of a win for the mover, and of none.
    pub fn progress(&self) -> Cost {
        Worker::new(&self.shared).run(&Question::new(&self.position, false), 0).cost
    }

    /// Writes out the win that [`solve`](Self::solve) has found, unless the deadline comes first. What the table has
    /// forgotten is proved again.
    pub fn proof(&self, winner: Side, shrinks: bool, deadline: Instant) -> Option<Proof> {
        let (mut worker, mut writer) = (Worker::new(&self.shared), ProofWriter::new(&self.position, winner));
        while let Some(position) = writer.next_decision() {
            let question = Question { position, draw_will_do: false };
            let mut stints = std::iter::from_fn(|| (Instant::now() < deadline).then(|| worker.run(&question, STINT)));
            let proved = stints.find(|finding| finding.cost.answer().is_some())?.best;
            writer.decide(if shrinks { worker.cheapest_win(&question, proved) } else { proved });
        }
        Some(writer.proof())
    }

    /// `earlier` is the checkpoint that this one replaces. What the table has had no room for is carried over from it.
    pub fn save(&self, file: impl Write, earlier: Option<impl Read>) -> Result<(), CheckpointError> {
        checkpoint::write(file, earlier, self.position.variant().decisive(), self.nodes(), &self.shared.table)
    }

    /// Takes up the work that was saved on any position under the same rules.
    pub fn resume(self, file: impl Read) -> Result<Solver, CheckpointError> {
        let nodes = checkpoint::read(file, self.position.variant().decisive(), |entry| {
            self.shared.table.insert(entry);
            Ok(())
        })?;
        Ok(Solver { nodes: nodes.into(), ..self })
    }

    /// A move that is proved good, or none if it is proved that there is none.
    fn good_move(&self, draw_will_do: bool, deadline: Instant) -> io::Result<Option<Option<Hole>>> {
        let (question, result) = (Question::new(&self.position, draw_will_do), OnceLock::new());
        let have_started = OnceLock::new();
        let work = || {
            let mut worker = Worker::new(&self.shared);
            while *have_started.wait() && result.get().is_none() {
                let finding = worker.run(&question, STINT);
                match finding.cost.answer() {
                    Some(yes) => _ = result.set(yes.then(|| hole_at(finding.best, self.position.mover()))),
                    None if Instant::now() >= deadline => break,
                    None => {}
                }
            }
            self.nodes.fetch_add(worker.nodes, Relaxed);
        };
        std::thread::scope(|scope| {
            let spawn = |_| std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).map(drop);
            let started = (0..self.threads).try_for_each(spawn);
            _ = have_started.set(started.is_ok());
            started
        })?;
        Ok(result.into_inner())
    }
}
