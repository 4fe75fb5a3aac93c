//! Fits the solver's cost network by value iteration: a position's costs should be those that its moves' add up to.
//!
//! The positions come from walks that go where a proof goes, and each walk hands its costs back from its end, as in TD(λ).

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

/// A position, and the logarithms of its costs.
type Sample = (CostInputs, [f32; 2]);

type Row = [f32; CostNetwork::WIDTH];

/// The network in floating point, whose weights can take small steps.
struct Weights {
    rows: Vec<Row>,
}

impl Weights {
    /// Missing weights are zero.
    fn from_bytes(bytes: &[u8]) -> Weights {
        let mut rows = vec![[0.0; CostNetwork::WIDTH]; CostNetwork::ROWS];
        for (weight, &pair) in rows.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) / CostNetwork::ONE;
        }
        Weights { rows }
    }

    fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.as_flattened().iter();
        weights.flat_map(|weight| ((weight * CostNetwork::ONE).round() as i16).to_le_bytes()).collect()
    }

    /// The hidden layer and the outputs.
    fn forward(&self, inputs: &CostInputs) -> (Row, [f32; 2]) {
        let mut sums = [0.0; CostNetwork::WIDTH];
        for &row in &inputs.hidden {
            add(&mut sums, &self.rows[row], 1.0);
        }
        let hidden = sums.map(|sum| sum.max(0.0));
        let output = |row: usize| hidden.iter().zip(self.rows[row]).map(|(unit, weight)| unit * weight).sum::<f32>();
        (hidden, inputs.outputs.map(|row| output(row) + CostNetwork::DEAREST / 2.0))
    }

    fn log_costs(&self, inputs: &CostInputs) -> [f32; 2] {
        self.forward(inputs).1.map(|output| output.clamp(0.0, CostNetwork::DEAREST))
    }
}

pub fn fit(millions: usize, is_fresh: bool) -> std::io::Result<()> {
    let (mut rng, mut network) = (Rng::with_seed(millions as u64), Weights::from_bytes(&std::fs::read(FILE)?));
    if is_fresh {
        let (inputs, outputs) = network.rows.split_at_mut(CostNetwork::FIRST_OUTPUT);
        inputs.as_flattened_mut().fill_with(|| 0.3 * (rng.f32() - 0.5));
        for (nth, row) in outputs.iter_mut().enumerate() {
            *row = std::array::from_fn(|unit| if (nth + unit) % 2 == 0 { 0.3 } else { -0.3 });
        }
    }
    // The full round most of all, then the quick game, and the goals between them.
    let goals = [28; 60].into_iter().chain([14; 15]).chain(14..=28);
    let games: Vec<_> = goals.filter_map(|goal| Variant::default().with(HouseRule::FirstTo(goal)).ok()).collect();
    let graphs: Vec<_> = games.iter().map(|&rules| Graph::new(rules, &[])).collect();
    let (mut adam, generations) = (Adam::new(network.rows.len() * CostNetwork::WIDTH, DECAY), millions * 10);
    for generation in 0..generations {
        let mut samples = Vec::new();
        while samples.len() < GENERATION {
            let nth = rng.usize(..games.len());
            let start = first_round(games[nth], || rng.usize(..2));
            if !start.is_over() {
                let explore = EXPLORE[rng.usize(..EXPLORE.len())];
                walk(&network, &graphs[nth], &Question::new(&start, false), explore, &mut rng, &mut samples);
            }
        }
        rng.shuffle(&mut samples);
        let rate = RATE * (1.02 - generation as f32 / generations as f32);
        let squares: f32 = samples.chunks(BATCH).map(|batch| learn(&mut network, batch, &mut adam, rate)).sum();
        if generation % 10 == 9 {
            println!("{} million: error {:.3}", (generation + 1) / 10, (squares / 2.0 / samples.len() as f32).sqrt());
        }
    }
    std::fs::write(FILE, network.to_bytes())
}

/// Adds a sample for each position from `question` on, and gives the logarithms of that one's costs.
fn walk(
    network: &Weights,
    graph: &Graph,
    at: &Question,
    explore: f32,
    rng: &mut Rng,
    out: &mut Vec<Sample>,
) -> [f32; 2] {
    let inputs = |question: &Question| CostNetwork::inputs(&question.position, graph.wanted(&question.position));
    let cost_of =
        |branch: &Branch, [yes, no]: [f32; 2]| Cost { yes: yes.exp(), no: no.exp() }.opposite_if(branch.is_opponents);
    let mut branches: Vec<Branch> = at.position.playable(&graph.options).map(|place| graph.play(at, place)).collect();
    for branch in branches.iter_mut().filter(|branch| branch.cost.answer().is_none()) {
        branch.cost = cost_of(branch, network.log_costs(&inputs(&branch.question)));
    }
    let nth = if rng.f32() < explore { rng.usize(..branches.len()) } else { choose(&branches, rng) };
    let next = &mut branches[nth];
    if next.cost.answer().is_none() && next.question.position.quiet <= QUIETEST {
        let later = cost_of(next, walk(network, graph, &next.question, explore, rng, out));
        let blend = |now: f32, later: f32| now.powf(1.0 - LAMBDA) * later.powf(LAMBDA);
        next.cost = Cost { yes: blend(next.cost.yes, later.yes), no: blend(next.cost.no, later.no) };
    }
    let Cost { yes, no } = Cost::of_choice(branches.iter().map(|branch| branch.cost));
    let target = [yes, no].map(|cost| cost.ln_1p().min(CostNetwork::DEAREST));
    out.push((inputs(at), target));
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
fn learn(network: &mut Weights, batch: &[Sample], adam: &mut Adam, rate: f32) -> f32 {
    let (mut gradient, mut squares) = (vec![[0.0; CostNetwork::WIDTH]; network.rows.len()], 0.0);
    for (inputs, targets) in batch {
        let ((hidden, outputs), mut blame) = (network.forward(inputs), [0.0; CostNetwork::WIDTH]);
        for ((output, &target), row) in outputs.into_iter().zip(targets).zip(inputs.outputs) {
            // The outputs are clamped in use, so going past a target at either end is no error.
            let error = match output - target {
                error if target == 0.0 => error.max(0.0),
                error if target >= CostNetwork::DEAREST - 0.01 => error.min(0.0),
                error => error,
            };
            squares += error * error;
            add(&mut gradient[row], &hidden, error);
            add(&mut blame, &network.rows[row], error);
        }
        let blame = std::array::from_fn(|unit| if hidden[unit] > 0.0 { blame[unit] } else { 0.0 });
        inputs.hidden.iter().for_each(|&row| add(&mut gradient[row], &blame, 1.0));
    }
    adam.step(network.rows.as_flattened_mut(), gradient.as_flattened(), rate);
    squares
}
