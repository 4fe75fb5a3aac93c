//! Fits one of the solver's cost networks by value iteration: a position's costs should be those that its moves' add up to.
//!
//! The positions come from walks that go where a proof goes, and each walk hands its costs back from its end, as in TD(λ).

use std::collections::BTreeMap;
use std::error::Error;

use fastrand::Rng;
use gabata::internal::{Branch, Cost, CostInputs, CostNetwork, Graph, Question};
use gabata::rules::{HouseRule, Variant};

use crate::adam::{Adam, add};
use crate::common::first_round;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/judge/costs.bin");
const GENERATION: usize = 100_000;
const BATCH: usize = 1000;
const RATE: f32 = 0.004;
const DECAY: f32 = 0.003;
const LAMBDA: f32 = 0.7;
/// A walk's moves are random with one of these chances.
const EXPLORE: [f32; 3] = [0.03, 0.1, 0.25];
/// The network does not see the quiet count, so a walk stops here.
const QUIETEST: u8 = 30;
const HEAVIEST: f32 = i8::MAX as f32 / CostNetwork::ONE;

/// A position, and the logarithms of its costs.
type Sample = (CostInputs, [f32; 2]);

type Row = [f32; CostNetwork::BLOCK];
type Block = [Row; CostNetwork::ROWS];

const ZERO: Row = [0.0; CostNetwork::BLOCK];

/// The network in floating point, whose weights can take small steps.
struct Weights {
    blocks: Vec<Block>,
}

impl Weights {
    fn zeros(blocks: usize) -> Weights {
        Weights { blocks: vec![[ZERO; CostNetwork::ROWS]; blocks] }
    }

    fn random(blocks: usize, rng: &mut Rng) -> Weights {
        let mut weights = Weights::zeros(blocks);
        for block in &mut weights.blocks {
            let (inputs, outputs) = block.split_at_mut(CostNetwork::FIRST_OUTPUT);
            inputs.as_flattened_mut().fill_with(|| 0.3 * (rng.f32() - 0.5));
            for (nth, row) in outputs.iter_mut().enumerate() {
                *row = std::array::from_fn(|unit| if (nth + unit) % 2 == 0 { 0.3 } else { -0.3 });
            }
        }
        weights
    }

    fn from_bytes(bytes: &[u8]) -> Weights {
        let mut weights = Weights::zeros(bytes.len() / (CostNetwork::ROWS * CostNetwork::BLOCK));
        for (weight, &byte) in weights.all().iter_mut().zip(bytes) {
            *weight = f32::from(byte as i8) / CostNetwork::ONE;
        }
        weights
    }

    fn to_bytes(&self) -> Vec<u8> {
        let weights = self.blocks.as_flattened().as_flattened().iter();
        weights.map(|weight| (weight * CostNetwork::ONE).round() as i8 as u8).collect()
    }

    fn all(&mut self) -> &mut [f32] {
        self.blocks.as_flattened_mut().as_flattened_mut()
    }
}

/// With `fresh`, it starts from so many blocks of random weights.
pub fn fit(variants: &[Variant], millions: usize, fresh: Option<usize>) -> Result<(), Box<dyn Error>> {
    let (family, mut rng) = (CostNetwork::family(&variants[0].options()), Rng::with_seed(millions as u64));
    if variants.iter().any(|other| CostNetwork::family(&other.options()) != family) {
        return Err("those rules do not share a cost network".into());
    }
    let mut weights = match fresh {
        Some(blocks) => Weights::random(blocks, &mut rng),
        None => Weights::from_bytes(parts()?.get(family).ok_or("those rules have no cost network yet")?),
    };
    let games = Vec::from_iter(variants.iter().copied().flat_map(lengths).map(|it| (it, Graph::new(it, &[]))));
    let (mut adam, generations) = (Adam::new(weights.all().len(), DECAY), millions * 10);
    let mut is_used = [false; CostNetwork::ROWS];
    for generation in 0..generations {
        let samples = samples(&CostNetwork::new(&weights.to_bytes()), &games, &mut rng);
        for &row in samples.iter().flat_map(|(inputs, _)| inputs.hidden.iter().chain(&inputs.outputs)) {
            is_used[usize::from(row)] = true;
        }
        let rate = RATE * (1.02 - generation as f32 / generations as f32);
        let squares: f32 = samples.chunks(BATCH).map(|batch| learn(&mut weights, batch, &mut adam, rate)).sum();
        if generation % 100 == 99 {
            println!("{} million: error {:.3}", (generation + 1) / 10, (squares / 2.0 / samples.len() as f32).sqrt());
        }
    }
    // Random weights that no position has used would only add to the download.
    for (row, _) in weights.blocks.as_flattened_mut().iter_mut().zip(is_used.iter().cycle()).filter(|it| !it.1) {
        *row = ZERO;
    }
    Ok(save(family, weights.to_bytes())?)
}

fn parts() -> std::io::Result<BTreeMap<String, Vec<u8>>> {
    Ok(CostNetwork::parts(&std::fs::read(FILE)?).map(|(name, weights)| (name.into(), weights.into())).collect())
}

fn save(family: &str, weights: Vec<u8>) -> std::io::Result<()> {
    let mut parts = parts()?;
    parts.insert(family.into(), weights);
    let part = |(name, weights): (String, Vec<u8>)| {
        [format!("{name} {}\n", weights.len() / (CostNetwork::ROWS * CostNetwork::BLOCK)).into_bytes(), weights]
            .concat()
    };
    std::fs::write(FILE, parts.into_iter().flat_map(part).collect::<Vec<_>>())
}

/// The full round most of all, then the quick game, and the goals between them.
fn lengths(rules: Variant) -> impl Iterator<Item = Variant> {
    let goals = rules.quick().goal().unwrap_or(1)..rules.most_goal();
    let between = goals.clone().filter_map(move |goal| rules.full().with(HouseRule::FirstTo(goal)).ok());
    [[rules.full(); 3].as_slice(), &[rules.quick(); 2]].concat().repeat(goals.len()).into_iter().chain(between)
}

fn samples(network: &CostNetwork, games: &[(Variant, Graph)], rng: &mut Rng) -> Vec<Sample> {
    let mut samples = Vec::new();
    while samples.len() < GENERATION {
        let (rules, graph) = &games[rng.usize(..games.len())];
        let start = first_round(*rules, || rng.usize(..2));
        // Now and then another lead than a win's or a draw's, for the bounds.
        let least_lead = if rules.goal().is_none() && rng.u8(..4) == 0 { rng.i8(-12..=13) } else { rng.i8(0..=1) };
        if !start.is_over() {
            let explore = EXPLORE[rng.usize(..EXPLORE.len())];
            walk(network, graph, &Question::new(&start, least_lead), explore, rng, &mut samples);
        }
    }
    rng.shuffle(&mut samples);
    samples
}

/// Adds a sample for each position from `at` on, and gives the logarithms of that one's costs.
fn walk(
    network: &CostNetwork,
    graph: &Graph,
    at: &Question,
    explore: f32,
    rng: &mut Rng,
    out: &mut Vec<Sample>,
) -> [f32; 2] {
    let cost_of =
        |branch: &Branch, [yes, no]: [f32; 2]| Cost { yes: yes.exp(), no: no.exp() }.opposite_if(branch.is_opponents);
    let mut branches = Vec::with_capacity(9);
    branches.extend(at.position.playable(&graph.options).map(|place| graph.play(at, place)));
    for branch in branches.iter_mut().filter(|branch| branch.cost.answer().is_none()) {
        branch.cost = cost_of(branch, network.log_costs(&graph.inputs(&branch.question)));
    }
    let nth = if rng.f32() < explore { rng.usize(..branches.len()) } else { choose(&branches, rng) };
    let next = &mut branches[nth];
    if next.cost.answer().is_none() && next.question.position.quiet <= QUIETEST {
        let later = cost_of(next, walk(network, graph, &next.question, explore, rng, out));
        let blend = |now: f32, later: f32| now * (later / now).powf(LAMBDA);
        next.cost = Cost { yes: blend(next.cost.yes, later.yes), no: blend(next.cost.no, later.no) };
    }
    let Cost { yes, no } = Cost::of_choice(branches.iter().map(|branch| branch.cost));
    let target = [yes, no].map(|cost| (1.0 + cost).ln().min(CostNetwork::DEAREST));
    out.push((graph.inputs(at), target));
    target
}

/// A player who is winning takes the cheapest win. One who is losing tries every move, the stubborn ones more often.
fn choose(branches: &[Branch], rng: &mut Rng) -> usize {
    let all = Cost::of_choice(branches.iter().map(|branch| branch.cost));
    let mut lot = rng.f32() * branches.iter().map(|branch| branch.cost.no.sqrt()).sum::<f32>();
    let is_chosen = |branch: &Branch| {
        lot -= branch.cost.no.sqrt();
        if all.yes < all.no { branch.cost.yes == all.yes } else { lot <= 0.0 }
    };
    branches.iter().position(is_chosen).unwrap_or(0)
}

/// Gives the sum of the squared errors.
fn learn(weights: &mut Weights, batch: &[Sample], adam: &mut Adam, rate: f32) -> f32 {
    let (mut gradient, mut squares) = (Weights::zeros(weights.blocks.len()), 0.0);
    let mut hidden = vec![ZERO; weights.blocks.len()];
    for (inputs, targets) in batch {
        let mut outputs = [CostNetwork::DEAREST / 2.0; 2];
        for (block, hidden) in weights.blocks.iter().zip(&mut hidden) {
            let mut sums = ZERO;
            inputs.hidden.iter().for_each(|&row| add(&mut sums, &block[usize::from(row)], 1.0));
            *hidden = sums.map(|sum| sum.max(0.0));
            outputs = [0, 1].map(|nth| outputs[nth] + dot(hidden, &block[usize::from(inputs.outputs[nth])]));
        }
        // The outputs are clamped in use, so going past a target at either end is no error.
        let errors = [0, 1].map(|nth| match outputs[nth] - targets[nth] {
            error if targets[nth] == 0.0 => error.max(0.0),
            error if targets[nth] >= CostNetwork::DEAREST - 0.01 => error.min(0.0),
            error => error,
        });
        squares += errors[0] * errors[0] + errors[1] * errors[1];
        for ((block, slopes), hidden) in weights.blocks.iter().zip(&mut gradient.blocks).zip(&hidden) {
            let mut blame = ZERO;
            for (row, error) in inputs.outputs.map(usize::from).into_iter().zip(errors) {
                add(&mut slopes[row], hidden, error);
                add(&mut blame, &block[row], error);
            }
            let blame = std::array::from_fn(|unit| if hidden[unit] > 0.0 { blame[unit] } else { 0.0 });
            inputs.hidden.iter().for_each(|&row| add(&mut slopes[usize::from(row)], &blame, 1.0));
        }
    }
    adam.step(weights.all(), gradient.all(), rate);
    weights.all().iter_mut().for_each(|weight| *weight = weight.clamp(-HEAVIEST, HEAVIEST));
    squares
}

/// In sixteen sums at once, which the compiler can put in SIMD.
fn dot(one: &Row, other: &Row) -> f32 {
    let mut sums = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        sums = std::array::from_fn(|nth| sums[nth] + one[nth] * other[nth]);
    }
    sums.iter().sum()
}
