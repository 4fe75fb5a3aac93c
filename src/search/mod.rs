//! The computer player and the analyst: one search, which can be paused between any two moves.
//!
//! From the top down: [`Search`] turns a [`Task`] into [`Limits`]; a `choice` or an `analysis` runs one `tree` search
//! after another; the tree keeps a `frame` for each `node` of its line, remembers nodes in the `table`, and asks the
//! `network` about those at the horizon. At full strength, the `book` of proofs and the `endings` overrule it.

mod analysis;
mod beginner;
mod book;
mod choice;
mod endings;
mod findings;
mod frame;
mod level;
mod network;
mod node;
mod proof;
mod score;
mod solved_board;
mod table;
mod tablebase;
mod task;
mod tree;

pub use level::{Level, Limits};
pub use network::Network;
#[cfg(not(target_arch = "wasm32"))]
pub use proof::Proof;
pub use solved_board::SolvedBoard;
pub use task::{Line, Report, Task, TaskKind, Value};

use crate::rules::{Position, place_of};
use analysis::Analysis;
use book::Book;
use choice::Choice;
use findings::Findings;
use node::Node;
use tree::Tree;

/// Works on one [`Task`] at a time. It allocates nothing until its first, and at most 13 MB besides proofs and endings.
#[derive(Default)]
pub struct Search {
    tree: Option<Tree>,
    book: Book,
    work: Option<Work>,
}

struct Work {
    position: Position,
    most_nodes: u64,
    method: Method,
}

enum Method {
    Choice(Choice),
    Analysis(Analysis),
}

/// For the command line, the tests and the fitting program.
#[cfg(not(target_arch = "wasm32"))]
impl Search {
    /// A search that has other weights than the shipped ones, for as long as it is asked only about `variant`.
    pub fn with_weights(variant: crate::rules::Variant, weights: &[u8]) -> Search {
        let options = variant.options();
        Search { tree: Some(Tree::new(options, Network::new(&options, weights))), ..Search::default() }
    }

    /// With the proofs that the browser loads when it needs them.
    pub fn with_shipped_proofs() -> Search {
        let mut search = Search::default();
        search.add_proof(include_bytes!("../../www/proofs/quick-1.proof"));
        search.add_proof(include_bytes!("../../www/proofs/quick-2.proof"));
        search.add_proof(include_bytes!("../../www/proofs/quick-3.proof"));
        search.add_proof(include_bytes!("../../www/proofs/round-3.proof"));
        search
    }

    /// The mover's expected final lead in a round that is not over, without any search.
    pub fn estimate(&mut self, position: &Position) -> Value {
        score::Score::estimate(self.tree_for(position).evaluator().estimate(&Node::new(position)))
            .with_holdings(position)
    }
}

impl Search {
    /// Takes a proof's file. It is unpacked when a task needs it.
    pub fn add_proof(&mut self, file: &[u8]) {
        self.book.add(file);
    }

    /// Does some of the work that a task needs done only once, and tells whether that is finished. A task that is started
    /// sooner goes without the solved endings.
    pub fn prepare(&mut self, task: &Task) -> bool {
        if task.uses_proofs() {
            self.book.open_at(task.position.variant());
        }
        !task.uses_endings() || self.tree_for(&task.position).endings.advance(&task.position)
    }

    /// Drops the task in hand for this one.
    pub fn start(&mut self, task @ Task { position, goal }: Task) {
        let uses_endings = task.uses_endings() && self.tree_for(&position).endings.are_solved_for(&position);
        let limits = match goal {
            TaskKind::Analyse { nodes } => Limits { nodes: nodes.into(), every_move: true, ..Limits::UNLIMITED },
            TaskKind::Play { level, seed } => level.limits(&position, seed),
        };
        self.start_within(position, Limits { uses_endings, ..limits });
        let TaskKind::Play { level, seed } = goal else { return };
        let unsearched = if task.is_full_strength() {
            self.findings().and_then(|it| it.known_move(&position)).map(|hole| place_of(hole, position.mover()))
        } else {
            level.unsearched_move(&position, seed)
        };
        if let (Some(place), Some(Work { method: Method::Choice(choice), .. })) = (unsearched, &mut self.work) {
            choice.insist_on(place);
        }
    }

    /// As [`start`](Self::start), with every limit spelt out.
    pub fn start_within(&mut self, position: Position, limits: Limits) {
        let (tree, root) = (self.tree_for(&position), Node::new(&position));
        tree.reset(limits.prunes, limits.uses_endings);
        self.work = (!position.is_over()).then(|| {
            let method = if limits.every_move {
                Method::Analysis(Analysis::new(root, limits, tree))
            } else {
                Method::Choice(Choice::new(root, limits, tree))
            };
            Work { position, most_nodes: limits.nodes, method }
        });
    }

    /// Plays out about `nodes` more moves, and tells whether the task is finished.
    pub fn advance(&mut self, nodes: u32) -> bool {
        let (Some(work), Some(tree)) = (&mut self.work, &mut self.tree) else { return true };
        let pause_at = work.most_nodes.min(tree.nodes() + u64::from(nodes));
        let finished = match &mut work.method {
            Method::Choice(choice) => choice.run(tree, pause_at),
            Method::Analysis(analysis) => analysis.run(tree, pause_at),
        };
        finished || tree.nodes() >= work.most_nodes
    }

    /// The best answer so far; none once the round is over.
    pub fn report(&self) -> Option<Report> {
        let findings = self.findings()?;
        match &self.work.as_ref()?.method {
            Method::Choice(choice) => Some(findings.of_choice(choice)),
            Method::Analysis(analysis) => findings.of_analysis(analysis),
        }
    }

    fn findings(&self) -> Option<Findings<'_>> {
        Some(Findings { root: self.work.as_ref()?.position, tree: self.tree.as_ref()?, book: &self.book })
    }

    fn tree_for(&mut self, position: &Position) -> &mut Tree {
        let options = position.variant().options();
        let fitted = || Network::new(&options, Network::fitted_weights(&options).1);
        let tree = self.tree.get_or_insert_with(|| Tree::new(options, fitted()));
        // The table stays where it is: wasm memory never shrinks, and a second one might not fit the first one's place.
        if tree.options != options {
            (tree.options, tree.network) = (options, fitted());
        }
        tree
    }
}
