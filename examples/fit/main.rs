//! Fits one ruleset's evaluation from self-play.
//!
//! `cargo run --release --example fit -- RULES GENERATIONS POSITIONS NODES [fresh]`
//!
//! Each generation plays until it has POSITIONS positions, searching NODES a move with the weights so far, and then
//! moves the weights towards what came of those positions. It starts from the shipped weights, or with `fresh` from
//! random ones, and writes over the ruleset's file in `src/search/weights`.

mod model;
mod self_play;

use std::error::Error;

use gabata::rules::Ruleset;
use gabata::search::Search;
use model::Model;

/// The generations whose positions are still learnt from.
const MEMORY: usize = 4;
/// The learning rate of each pass over them.
const RATES: [f32; 3] = [0.006, 0.002, 0.0004];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rules, generations, positions, nodes, rest @ ..] = &arguments[..] else {
        return Err("usage: fit RULES GENERATIONS POSITIONS NODES [fresh]".into());
    };
    let (rules, positions, nodes): (Ruleset, usize, u64) = (rules.parse()?, positions.parse()?, nodes.parse()?);
    let path = format!("{}/src/search/weights/{}.bin", env!("CARGO_MANIFEST_DIR"), rules.name());

    let mut rng = fastrand::Rng::with_seed(nodes);
    let mut model = match rest {
        [] => Model::from_bytes(rules, &std::fs::read(&path)?),
        [word] if word == "fresh" => Model::random(rules, &mut rng),
        _ => return Err("the last argument can only be `fresh`".into()),
    };
    let mut samples = Vec::new();
    for generation in 1..=generations.parse()? {
        let mut search = Search::with_weights(rules, &model.to_bytes());
        let new = self_play::samples(rules, &mut search, positions, nodes, &mut rng);
        let (error, spread) = (model.error(&new), Model::from_bytes(rules, &[]).error(&new));
        println!("generation {generation}: error on new positions {error:.3} counters, {spread:.3} with no evaluation");

        samples.drain(..samples.len().saturating_sub((MEMORY - 1) * positions));
        samples.extend(new);
        let mut shuffled = samples.clone();
        for rate in RATES {
            rng.shuffle(&mut shuffled);
            model.learn(&shuffled, rate);
        }
        std::fs::write(&path, model.to_bytes())?;
    }
    Ok(())
}
