//! Fits one evaluation from self-play.
//!
//! `cargo run --release --example fit -- RULES[,RULES…] GENERATIONS POSITIONS NODES [fresh]`
//!
//! Each generation plays until it has POSITIONS positions, searching NODES a move with the weights so far, and then
//! moves the weights towards what came of those positions. It starts from the shipped weights, or with `fresh` from
//! random ones, and writes over the file in `src/search/weights` that serves those rules.
//!
//! `fit costs RULES[,RULES…] MILLIONS [fresh BLOCKS]` fits the solver's cost network for those rules in the same way, to
//! so many million positions. A block is 64 hidden units.

mod adam;
#[path = "../common/mod.rs"]
mod common;
mod model;
mod proof_costs;
mod self_play;

use std::error::Error;
use std::num::NonZeroU8;

use gabata::internal::{Network, Search};
use gabata::rules::Variant;
use model::Model;

const USAGE: &str = "usage: fit RULES GENERATIONS POSITIONS NODES [fresh], or fit costs RULES MILLIONS [fresh BLOCKS]";
/// The generations whose positions are still learnt from.
const MEMORY: usize = 4;
/// The learning rate of each pass over them.
const RATES: [f32; 3] = [0.006, 0.002, 0.0004];

fn is_fresh(last_arguments: &[String]) -> Result<bool, &'static str> {
    match last_arguments {
        [] => Ok(false),
        [word] if word == "fresh" => Ok(true),
        _ => Err("the last argument can only be `fresh`"),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let variants = |rules: &str| rules.split(',').map(str::parse).collect::<Result<Vec<Variant>, _>>();
    if let [word, rules, millions, rest @ ..] = &arguments[..]
        && word == "costs"
    {
        let fresh = match rest {
            [] => None,
            [word, blocks] if word == "fresh" => Some(blocks.parse::<NonZeroU8>()?.get().into()),
            _ => return Err(USAGE.into()),
        };
        return proof_costs::fit(&variants(rules)?, millions.parse()?, fresh);
    }
    let [rules, generations, positions, nodes, rest @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let variants = variants(rules)?;
    let (rules, positions, nodes): (_, usize, u64) = (&variants[0].options(), positions.parse()?, nodes.parse()?);
    let name = Network::fitted_weights(rules).0;
    if variants.iter().any(|other| Network::fitted_weights(&other.options()).0 != name) {
        return Err("those rules do not share an evaluation".into());
    }
    let path = format!("{}/src/search/weights/{}.bin", env!("CARGO_MANIFEST_DIR"), name);

    let mut rng = fastrand::Rng::with_seed(nodes);
    let mut model =
        if is_fresh(rest)? { Model::random(rules, &mut rng) } else { Model::from_bytes(rules, &std::fs::read(&path)?) };
    let mut samples = Vec::new();
    for generation in 1..=generations.parse()? {
        let mut new = Vec::new();
        for &variant in &variants {
            let mut search = Search::with_weights(variant, &model.to_bytes());
            new.extend(self_play::samples(variant, &mut search, positions / variants.len(), nodes, &mut rng));
        }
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
