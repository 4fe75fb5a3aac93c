//! Values every move of a position: with a proof where it can, and otherwise with an estimate.
//!
//! It takes a first look with the alpha-beta search, which also finds the short wins. Then the book and the solver prove
//! what they can, and the search goes deeper into the rest. It stops by nodes, so a slow device is only slower.

use super::analysis::Analysis;
use super::book::Book;
use super::endings::Endings;
use super::level::DEEPEST;
use super::node::Node;
use super::solver::{CostNetwork, MoveProof, Prover};
use super::task::{Ask, Effort, Line, Outcome, Report};
use super::tree::Tree;
use crate::rules::{Hole, Position, Side, Variant, hole_at, place_of};

const FIRST_LOOK_NODES: u64 = 150_000;
const ESTIMATE_NODES: u64 = 6_000_000;
/// For the solver at a glance, and with the full effort.
const PROOF_NODES: [u64; 2] = [100_000, 800_000];
/// For the solver in a game that it can always finish: to find one winning move, and to prove every move.
const SOLVED_GAME_NODES: [u64; 2] = [40_000_000, 400_000_000];
const LONGEST_LINE: usize = 16;

/// What the judge works with. They outlast it, so that what has been proved in one position serves the next.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub tree: &'a Tree,
    pub book: &'a Book,
    pub prover: Option<&'a Prover>,
}

pub struct Judge {
    position: Position,
    ask: Ask,
    analysis: Analysis,
    /// One for each of the analysis's moves.
    outcomes: Vec<(Hole, Option<Outcome>)>,
    /// The same, once the solver has begun.
    proofs: Vec<MoveProof>,
    proof_nodes: u64,
    is_solved_game: bool,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    FirstLook,
    Proving,
    Estimating,
}

impl Judge {
    /// `has_costs` is whether the solver has its cost network.
    pub fn new(position: Position, ask: Ask, tree: &mut Tree, book: &Book, has_costs: bool) -> Judge {
        let (analysis, listing) = (Analysis::new(Node::new(&position), DEEPEST, tree), book.listing(&position));
        let outcomes =
            analysis.moves.iter().map(|it| (hole_at(it.place(), position.mover()), listing.outcome(it.place())));
        let is_short = position.variant().goal().is_some_and(|goal| Some(goal) <= Variant::default().quick().goal());
        Judge {
            position,
            ask: Ask { is_won: ask.is_won || listing.is_won, ..ask },
            outcomes: outcomes.collect(),
            analysis,
            proofs: Vec::new(),
            proof_nodes: 0,
            is_solved_game: has_costs && is_short && has_quick_proofs(position.variant()),
            stage: Stage::FirstLook,
        }
    }

    pub fn needs_prover(&self) -> bool {
        self.stage == Stage::Proving && self.next_to_prove().is_some()
    }

    /// Plays out about `nodes` more moves, or one of the solver's stints, and tells whether it has finished.
    pub fn run(&mut self, tree: &mut Tree, prover: Option<&mut Prover>, nodes: u64) -> bool {
        let pause_at = tree.nodes() + nodes;
        match (self.stage, prover) {
            (Stage::FirstLook, _) if self.analysis.run(tree, pause_at, FIRST_LOOK_NODES) => {
                for ((_, outcome), estimate) in self.outcomes.iter_mut().zip(&self.analysis.moves) {
                    *outcome = outcome.or(estimate.score.with_holdings(&self.position).outcome());
                }
                self.stage = Stage::Proving;
            }
            (Stage::FirstLook, _) => {}
            (Stage::Proving, Some(prover)) if self.needs_prover() => self.prove(prover),
            // With a goal, all that matters is who wins.
            (Stage::Proving, _) if self.ask.effort == Effort::Glance || self.has_goal() && self.is_met() => {
                return true;
            }
            (Stage::Proving, _) => {
                for (estimate, (_, outcome)) in self.analysis.moves.iter_mut().zip(&self.outcomes) {
                    estimate.is_settled = outcome.is_some() && self.position.variant().goal().is_some();
                }
                self.stage = Stage::Estimating;
            }
            (Stage::Estimating, _) => return self.analysis.run(tree, pause_at, ESTIMATE_NODES),
        }
        false
    }

    pub fn report(&self, sources: Sources) -> Option<Report> {
        let mut lines = Vec::new();
        for (nth, (estimate, &(first, outcome))) in self.analysis.moves.iter().zip(&self.outcomes).enumerate() {
            let value = estimate.score.with_holdings(&self.position).with(outcome, &self.position);
            let winner = value.wins.map(|wins| if wins { self.position.mover() } else { !self.position.mover() });
            let moves = sources.line(
                &self.position,
                first,
                self.analysis.depth,
                winner.filter(|_| estimate.exact_at.is_none()),
            );
            // Among equals, a person can follow a short win. A loser holds out for as long as possible.
            let (depth, work) =
                (i64::from(estimate.exact_at.unwrap_or(u8::MAX)), self.proofs.get(nth).map_or(0, MoveProof::work));
            let preference = match value.wins {
                Some(false) => (depth, i64::from(work.max(1).ilog2())),
                _ => (-depth, i64::from(sources.perfect_move(&self.position) == Some(first))),
            };
            lines.push((std::cmp::Reverse((preference, estimate.score.value)), Line { first, value, moves }));
        }
        lines.sort_by_key(|(order, _)| *order);
        let (lines, nodes) =
            (lines.into_iter().map(|(_, line)| line).collect(), sources.tree.nodes() + self.proof_nodes);
        let play_out = sources.endings_at(&self.position).and_then(|endings| endings.play_out(&self.position));
        let is_drawn = sources.book.listing(&self.position).is_drawn();
        Some(Report { play_out, ..Report::of(lines, is_drawn, self.analysis.depth, nodes)? })
    }

    fn has_goal(&self) -> bool {
        self.position.variant().goal().is_some()
    }

    fn is_met(&self) -> bool {
        self.ask.is_met_by(self.outcomes.iter().copied())
    }

    /// The move that was asked about, and then whichever seems cheapest.
    fn next_to_prove(&self) -> Option<usize> {
        let has_win = self.outcomes.iter().any(|(_, outcome)| *outcome == Some(Outcome::Win));
        let budget = match self.ask {
            Ask { is_won: true, .. } if !has_win => SOLVED_GAME_NODES[1],
            Ask { every, .. } if self.is_solved_game => SOLVED_GAME_NODES[usize::from(every)],
            Ask { effort, .. } => PROOF_NODES[effort as usize],
        };
        // Without a goal, another winning move may win more.
        if self.proof_nodes >= budget || self.has_goal() && self.is_met() {
            return None;
        }
        let is_first = |nth: usize| self.ask.first == Some(self.outcomes[nth].0) && 2 * self.proof_nodes < budget;
        let cost = |nth: usize| if is_first(nth) { 0.0 } else { self.proofs.get(nth).map_or(1.0, MoveProof::cost) };
        (0..self.outcomes.len())
            .filter(|&nth| self.outcomes[nth].1.is_none())
            .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
    }

    fn prove(&mut self, prover: &mut Prover) {
        let (root, nodes_before) = (Node::with_holdings(&self.position), prover.nodes);
        if self.proofs.is_empty() {
            self.proofs =
                self.analysis.moves.iter().map(|estimate| prover.move_proof(root, estimate.place())).collect();
        } else if let Some(nth) = self.next_to_prove() {
            prover.work_on(&mut self.proofs[nth]);
        }
        self.proof_nodes += prover.nodes - nodes_before;
        for ((_, outcome), proof) in self.outcomes.iter_mut().zip(&self.proofs) {
            *outcome = outcome.or(proof.outcome());
        }
    }
}

/// Whether these rules have the cost network of the default game, with which the solver can always finish a quick game.
pub fn has_quick_proofs(rules: Variant) -> bool {
    CostNetwork::family(&rules.options()) == CostNetwork::family(&Variant::default().options())
}

impl Sources<'_> {
    /// By the solved endings, or in a drawn position by the book.
    pub fn perfect_move(&self, position: &Position) -> Option<Hole> {
        let listing = self.book.listing(position);
        let draws = |&hole: &Hole| listing.outcome(place_of(hole, position.mover())) == Some(Outcome::Draw);
        match self.endings_at(position) {
            Some(endings) => endings.best_move(position),
            None => position.legal_moves().find(draws).filter(|_| listing.is_drawn()),
        }
    }

    /// By the book or the solver's table. Of several, the one that took least work.
    pub fn winning_move(&self, position: &Position) -> Option<Hole> {
        let (listing, node) = (self.book.listing(position), Node::with_holdings(position));
        let work = |hole: Hole| {
            let place = place_of(hole, position.mover());
            let proof = self
                .prover
                .map(|prover| prover.move_proof(node, place))
                .filter(|it| it.outcome() == Some(Outcome::Win));
            let listed = (listing.outcome(place) == Some(Outcome::Win)).then_some(u32::MAX);
            Some((proof.map(|proof| proof.work()).or(listed)?, hole))
        };
        position.legal_moves().filter_map(work).min_by_key(|(work, _)| *work).map(|(_, hole)| hole)
    }

    fn endings_at(&self, position: &Position) -> Option<&Endings> {
        self.tree.evaluator().endings.filter(|_| Endings::is_within(position, 0))
    }

    /// The play that a search to `depth` expects, from `first` on. It stops short of a guess for a proved `winner`.
    fn line(&self, start: &Position, first: Hole, depth: u8, winner: Option<Side>) -> Vec<Hole> {
        let (mut line, mut position) = (vec![first], start.after(first, &mut ()));
        while line.len() < LONGEST_LINE && !position.is_over() {
            let searched =
                |depth| Some(hole_at(self.tree.expected_move(&Node::new(&position), depth)?, position.mover()));
            let next =
                self.perfect_move(&position).or_else(|| match winner.filter(|_| !position.decisive().is_over()) {
                    Some(winner) if winner == position.mover() => self.winning_move(&position),
                    Some(_) => searched(depth.saturating_sub(line.len() as u8)),
                    None => searched(depth.checked_sub(line.len() as u8)?),
                });
            let Some(hole) = next else { break };
            line.push(hole);
            position = position.after(hole, &mut ());
        }
        line
    }
}
