//! The computer player and the analyst: one search, which can be paused between any two moves.
//!
//! From the top down: [`Search`] turns a [`Task`] into [`Limits`]; a `choice` or an `analysis` runs one `tree` search
//! after another; the tree keeps a `frame` for each `node` of its line, remembers nodes in the `table`, and asks the
//! `network` about those at the horizon.

mod analysis;
mod beginner;
mod choice;
mod frame;
mod greedy;
mod level;
mod limits;
mod network;
mod node;
mod proof;
mod score;
mod table;
mod task;
mod tree;

pub use level::Level;
pub use limits::Limits;
pub use network::Network;
pub use proof::Proof;
pub use task::{Report, Task, TaskKind, Value};

use crate::rules::{Hole, Place, Position, hole_at};
use analysis::Analysis;
use choice::Choice;
use node::Node;
use score::Score;
use tree::Tree;

/// The most moves in a best line. Later ones are unreliable.
const LONGEST_LINE: usize = 6;

/// Works on one [`Task`] at a time. It allocates nothing until its first, and never more than 13 MB.
#[derive(Default)]
pub struct Search {
    tree: Option<Tree>,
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

/// For fitting and testing the evaluation.
#[cfg(not(target_arch = "wasm32"))]
impl Search {
    /// A search that has other weights than the shipped ones, for as long as it is asked only about `variant`.
    pub fn with_weights(variant: crate::rules::Variant, weights: &[u8]) -> Search {
        let options = variant.options();
        Search { tree: Some(Tree::new(options, Network::new(&options, weights))), work: None }
    }

    /// The mover's expected final lead in a round that is not over, without any search.
    pub fn estimate(&mut self, position: &Position) -> Value {
        Score::estimate(self.tree_for(position).evaluator().estimate(&Node::new(position))).with_holdings(position)
    }
}

impl Search {
    /// Drops the task in hand for this one.
    pub fn start(&mut self, Task { position, goal }: Task) {
        match goal {
            TaskKind::Analyse { nodes } => {
                self.start_within(position, Limits { nodes: nodes.into(), every_move: true, ..Limits::UNLIMITED });
            }
            TaskKind::Play { level, seed } => {
                self.start_within(position, level.limits(&position, seed));
                if let Some(place) = level.unsearched_move(&position, seed)
                    && let Some(Work { method: Method::Choice(choice), .. }) = &mut self.work
                {
                    choice.insist_on(place);
                }
            }
        }
    }

    /// As [`start`](Self::start), with every limit spelt out.
    pub fn start_within(&mut self, position: Position, limits: Limits) {
        let (tree, root) = (self.tree_for(&position), Node::new(&position));
        tree.reset(limits.prunes);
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
        let (Work { position, method, .. }, tree) = (self.work.as_ref()?, self.tree.as_ref()?);
        let tell = |(place, score): (Place, Score)| (hole_at(place, position.mover()), score.with_holdings(position));
        let ((best, value), values, depth) = match method {
            Method::Choice(choice) => (tell(choice.best(tree)), Vec::new(), choice.depth),
            Method::Analysis(analysis) => {
                (tell(analysis.best()), analysis.scores().map(tell).collect(), analysis.depth)
            }
        };
        let line = if values.is_empty() { Vec::new() } else { line_from(*position, best, depth, tree) };
        Some(Report { best, value, values, line, depth, nodes: tree.nodes() })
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

/// Follows the best moves that the table remembers, which thin out towards the horizon.
fn line_from(mut position: Position, first: Hole, depth: u8, tree: &Tree) -> Vec<Hole> {
    let (mut line, mut next) = (Vec::new(), Some(first));
    while let Some((hole, after)) = next.and_then(|hole| Some((hole, position.play(hole).ok()?))) {
        line.push(hole);
        position = after;
        let left = depth.saturating_sub(line.len() as u8);
        let place = tree.remembered_move(&Node::new(&position), left).filter(|_| line.len() < LONGEST_LINE);
        next = place.map(|place| hole_at(place, position.mover()));
    }
    line
}
