//! Puts a question to several workers at once, and reads the result off their table.

use std::io::{self, Read, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use super::table::Table;
use super::worker::{Shared, Worker};
use super::{CheckpointError, Cost, Finding, Graph, OutcomeCosts, Question, checkpoint};
use crate::rules::{Hole, Place, Position, hole_at};
use crate::search::proof::{Claim, Proof, ProofWriter};
use crate::search::shipped::COSTS;

/// After this many moves, a worker looks at the clock and starts again from the root, to see what the others have found.
const STINT: u64 = 1 << 15;
/// The table starts small, because one that fits the processor's cache is quicker, and a large one is slow to clear.
const FIRST_BYTES: usize = 4 << 20;
/// The table grows by a factor when it has fewer bytes than this for each move searched. It is then about half full.
const BYTES_A_NODE: usize = 10;
const GROWTH: usize = 4;
const CROWD_SLOTS: usize = 1 << 14;
/// A line can have 60 quiet moves for each counter.
const STACK_BYTES: usize = 16 << 20;

/// For each of two questions, what is known and the best move.
type Found = [(Finding, Place); 2];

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
    /// The table may grow to so many bytes. None if the system refuses them.
    pub fn new(position: Position, bytes: usize, threads: usize) -> Option<Solver> {
        let crowds = (0..CROWD_SLOTS).map(|_| AtomicU8::new(0)).collect();
        let shared = Shared {
            graph: Graph::new(position.variant(), COSTS),
            table: Table::new(FIRST_BYTES, bytes, threads)?,
            crowds,
        };
        Some(Solver { position, shared, threads, nodes: 0.into() })
    }

    /// The moves played out.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// None if the deadline comes first. It fails if the system will not start the threads.
    pub fn solve(&mut self, deadline: Instant) -> io::Result<Option<Solution>> {
        let Some(found) = self.search(OutcomeCosts::LEAST_LEADS, deadline)? else { return Ok(None) };
        Ok(Some(match found.map(|found| self.good_hole(found)) {
            [Some(hole), _] => Solution::Win(hole),
            [_, Some(hole)] => Solution::Draw(hole),
            _ => Solution::Loss,
        }))
    }

    /// As [`solve`](Self::solve), but gives a move that is sure of that lead, or none if it is proved that there is none.
    pub fn reach(&mut self, least_lead: i8, deadline: Instant) -> io::Result<Option<Option<Hole>>> {
        Ok(self.search([least_lead; 2], deadline)?.map(|[one, other]| self.good_hole(one).or(self.good_hole(other))))
    }

    /// The proof numbers of that lead for the mover, and of less.
    pub fn progress(&self, least_lead: i8) -> Cost {
        Worker::new(&self.shared).run(&Question::new(&self.position, least_lead), 0).0.cost
    }

    /// Writes out what the search has found, unless the deadline comes first or the claim is false. What the table has
    /// forgotten is proved again. If it `shrinks`, it writes a second proof, and keeps the smaller.
    pub fn proof(&self, claim: Claim, shrinks: bool, deadline: Instant) -> Option<Proof> {
        let plain = self.write_proof(claim, false, deadline)?;
        let second = shrinks.then(|| self.write_proof(claim, true, deadline)).flatten();
        std::iter::once(plain).chain(second).min_by_key(|proof| proof.to_bytes().len())
    }

    fn write_proof(&self, claim: Claim, shrinks: bool, deadline: Instant) -> Option<Proof> {
        let (mut worker, mut writer) = (Worker::new(&self.shared), ProofWriter::new(&self.position, claim));
        while let Some(question) = writer.next_decision() {
            let mut stints = std::iter::from_fn(|| (Instant::now() < deadline).then(|| worker.run(&question, STINT)));
            let (finding, proved) = stints.find(|(finding, _)| finding.cost.answer().is_some())?;
            finding.cost.answer().filter(|&yes| yes)?;
            writer.decide(if shrinks { worker.cheapest_win(&question, proved) } else { proved });
        }
        Some(writer.proof())
    }

    /// `earlier` is the checkpoint that this one replaces. What the table has had no room for is carried over from it.
    pub fn save(&self, file: impl Write, earlier: Option<impl Read>) -> Result<(), CheckpointError> {
        checkpoint::write(file, earlier, self.position.variant().decisive(), self.nodes(), &self.shared.table)
    }

    /// Takes up the work that was saved on any position under the same rules.
    pub fn resume(mut self, file: impl Read) -> Result<Solver, CheckpointError> {
        self.shared.table.grow(usize::MAX)?;
        let nodes = checkpoint::read(file, self.position.variant().decisive(), |key, finding| {
            self.shared.table.insert(key, finding);
            Ok(())
        })?;
        Ok(Solver { nodes: nodes.into(), ..self })
    }

    fn good_hole(&self, (finding, best): (Finding, Place)) -> Option<Hole> {
        (finding.cost.answer() == Some(true)).then(|| hole_at(best, self.position.mover()))
    }

    /// Searches until there is a yes to the first lead, a no to the second, or an answer to both.
    fn search(&mut self, least_leads: [i8; 2], deadline: Instant) -> io::Result<Option<Found>> {
        let questions = least_leads.map(|least_lead| Question::new(&self.position, least_lead));
        loop {
            let grow_at = self.shared.table.bytes_if_growing().map_or(u64::MAX, |bytes| (bytes / BYTES_A_NODE) as u64);
            match self.run_threads(questions, || self.nodes() >= grow_at || Instant::now() >= deadline)? {
                None if self.nodes() >= grow_at => self.shared.table.grow(GROWTH)?,
                None => {}
                found => return Ok(found),
            }
            if Instant::now() >= deadline {
                return Ok(None);
            }
        }
    }

    fn run_threads(&self, questions: [Question; 2], must_pause: impl Fn() -> bool + Sync) -> io::Result<Option<Found>> {
        let (result, have_started) = (OnceLock::new(), OnceLock::new());
        let work = || {
            let mut worker = Worker::new(&self.shared);
            let mut found = questions.map(|question| worker.run(&question, 0));
            let costs = |found: Found| OutcomeCosts(found.map(|(finding, _)| finding.cost));
            while *have_started.wait() && result.get().is_none() {
                if costs(found).outcome().is_none() {
                    let nth = costs(found).next_question().0;
                    found[nth] = worker.run(&questions[nth], STINT);
                }
                self.nodes.fetch_add(std::mem::take(&mut worker.nodes), Relaxed);
                if costs(found).outcome().is_some() {
                    _ = result.set(found);
                } else if must_pause() {
                    break;
                }
            }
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
