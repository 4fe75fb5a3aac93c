//! Works on one task at a time, and keeps the tables that serve the next.

use super::book::Book;
use super::choice::Choice;
use super::judge::{Judge, Sources, has_quick_proofs};
use super::node::Node;
use super::proof_task::ProofTask;
use super::score::Score;
use super::solver::Prover;
use super::tree::Tree;
use super::{Network, Report, Task, TaskKind};
use crate::rules::{Position, Variant, hole_at, place_of};

/// The solver's table, for a round's ending, and for a game that can be solved from far off.
const TABLE_BYTES: [usize; 2] = [12 << 20, 48 << 20];
/// After so many nodes the table is full of old games' work, which it would keep in preference to the new.
const STALE_NODES: u64 = 50_000_000;

/// It allocates nothing until its first task, and the solver's table only when a proof is called for.
#[derive(Default)]
pub struct Search {
    tree: Option<Tree>,
    prover: Option<Prover>,
    book: Book,
    costs: Vec<u8>,
    work: Option<(Position, Work)>,
}

enum Work {
    /// With the most nodes that it may take.
    Choice(Choice, u64),
    Judge(Judge),
    Proof(Box<ProofTask>),
}

/// For the command line, the tests and the fitting program.
#[cfg(not(target_arch = "wasm32"))]
impl Search {
    /// A search that has other weights than the shipped ones, for as long as it is asked only about `variant`.
    pub fn with_weights(variant: Variant, weights: &[u8]) -> Search {
        let options = variant.options();
        Search { tree: Some(Tree::new(options, Network::new(&options, weights))), ..Search::default() }
    }

    /// With the files that the browser loads when it needs them.
    pub fn with_book() -> Search {
        Search::new(super::shipped::BOOK.into(), super::shipped::COSTS.into())
    }

    /// The mover's expected final lead in a round that is not over, without any search.
    pub fn estimate(&mut self, position: &Position) -> super::Value {
        Score::estimate(tree_for(&mut self.tree, position).evaluator().estimate(&Node::new(position)))
            .with_holdings(position)
    }

    /// Does a whole task.
    pub fn answer(&mut self, task: Task) -> Option<Report> {
        while !self.prepare(&task) {}
        self.start(task);
        while !self.advance(u32::MAX) {}
        self.report()
    }
}

impl Search {
    /// From the files of `www/judge`. Either may be empty.
    pub fn new(book: Vec<u8>, costs: Vec<u8>) -> Search {
        Search { book: Book::new(book), costs, ..Search::default() }
    }

    /// Does some of the work that a task needs done only once, and tells whether that is finished. A task that is started
    /// sooner goes without the solved endings.
    pub fn prepare(&mut self, task: &Task) -> bool {
        if task.is_full_strength() {
            self.book.open_at(task.position.variant());
        }
        !task.uses_endings() || tree_for(&mut self.tree, &task.position).endings.advance(&task.position)
    }

    /// Drops the task in hand for this one.
    pub fn start(&mut self, task @ Task { position, goal }: Task) {
        self.prover.take_if(|prover| prover.rules != position.variant().decisive() || prover.nodes > STALE_NODES);
        let tree = tree_for(&mut self.tree, &position);
        let uses_endings = task.uses_endings() && tree.endings.are_solved_for(&position);
        tree.reset(true, uses_endings);
        let work = match goal {
            _ if position.is_over() => None,
            TaskKind::Judge(ask) => {
                Some(Work::Judge(Judge::new(position, ask, tree, &self.book, !self.costs.is_empty())))
            }
            TaskKind::Prove(winner) => Some(Work::Proof(ProofTask::new(position, winner).into())),
            TaskKind::Play { level, seed } => {
                let limits = level.limits(&position, seed);
                let (mut choice, sources) =
                    (Choice::new(Node::new(&position), limits, tree), Sources { tree, book: &self.book, prover: None });
                let known = || sources.perfect_move(&position).or_else(|| sources.winning_move(&position));
                let known = task.is_full_strength().then(known).flatten().map(|hole| place_of(hole, position.mover()));
                if let Some(place) = known.or(level.unsearched_move(&position, seed)) {
                    choice.insist_on(place);
                }
                Some(Work::Choice(choice, limits.nodes))
            }
        };
        self.work = work.map(|work| (position, work));
    }

    /// Chooses a move with every limit spelt out.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn start_within(&mut self, position: Position, limits: super::Limits) {
        let tree = tree_for(&mut self.tree, &position);
        tree.reset(limits.prunes, false);
        let choice = (!position.is_over()).then(|| Choice::new(Node::new(&position), limits, tree));
        self.work = choice.map(|choice| (position, Work::Choice(choice, limits.nodes)));
    }

    /// Plays out about `nodes` more moves, or does one step of a proof, and tells whether the task is finished.
    pub fn advance(&mut self, nodes: u32) -> bool {
        let (Some((position, work)), Some(tree)) = (&mut self.work, &mut self.tree) else { return true };
        if self.prover.is_none()
            && (matches!(work, Work::Proof(_)) || matches!(work, Work::Judge(it) if it.needs_prover()))
        {
            let rules = position.variant();
            self.prover = Prover::new(rules, &self.costs, TABLE_BYTES[usize::from(has_long_proofs(rules))]);
        }
        match work {
            Work::Choice(choice, most) => {
                choice.run(tree, (tree.nodes() + u64::from(nodes)).min(*most)) || tree.nodes() >= *most
            }
            Work::Judge(judge) => judge.run(tree, self.prover.as_mut(), nodes.into()),
            Work::Proof(proof) => proof.run(&self.book, self.prover.as_mut()),
        }
    }

    /// The best answer so far; none once the round is over.
    pub fn report(&self) -> Option<Report> {
        let ((position, work), tree) = (self.work.as_ref()?, self.tree.as_ref()?);
        let bare = |best, score: Score, depth| {
            let value = score.with_holdings(position);
            Report { best, value, lines: Vec::new(), play_out: None, proof: None, depth, nodes: tree.nodes() }
        };
        match work {
            Work::Choice(choice, _) => {
                let (place, score) = choice.best(tree);
                Some(bare(hole_at(place, position.mover()), score, choice.depth))
            }
            Work::Judge(judge) => judge.report(Sources { tree, book: &self.book, prover: self.prover.as_ref() }),
            Work::Proof(proof) => Some(Report {
                proof: Some(proof.progress()),
                ..bare(position.legal_moves().next()?, Score::estimate(0), 0)
            }),
        }
    }
}

fn has_long_proofs(rules: Variant) -> bool {
    has_quick_proofs(rules) || rules.goal().is_some()
}

fn tree_for<'a>(tree: &'a mut Option<Tree>, position: &Position) -> &'a mut Tree {
    let options = position.variant().options();
    let fitted = || Network::new(&options, Network::fitted_weights(&options).1);
    let tree = tree.get_or_insert_with(|| Tree::new(options, fitted()));
    // The table stays where it is: wasm memory never shrinks, and a second one might not fit the first one's place.
    if tree.options != options {
        (tree.options, tree.network) = (options, fitted());
    }
    tree
}
