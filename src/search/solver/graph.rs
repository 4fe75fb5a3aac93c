//! Plays the solver's moves, decides the rounds that they end, and estimates the others.

use super::{Branch, Cost, CostNetwork, Question};
use crate::rules::{Options, PackedPosition, Place, Ruleset, Variant};
use crate::search::network::Network;

/// The cost network is fitted to the size of a proof, but the search is quickest if it trusts it only this far.
const TRUST: f32 = 0.55;
/// A question is less often worth asking when the other answer is dear too.
const DOUBT: f32 = 0.25;
/// Without a cost network: what a counter of expected lead saves, and what each counter still wanted adds.
const PER_COUNTER_AHEAD: f32 = 0.4;
const PER_COUNTER_WANTED: f32 = 0.25;

pub struct Graph {
    pub options: Options,
    /// The holding that wins, or that is ahead at the round's end.
    target: u8,
    /// Whether reaching `target` does not end the round.
    is_open_ended: bool,
    estimator: Estimator,
}

enum Estimator {
    Costs(CostNetwork),
    Counters(Box<Network>),
}

impl Graph {
    /// Whether the cost network is for this game.
    pub fn has_cost_network(variant: Variant) -> bool {
        let [options, fitted_for] = [variant.options(), Ruleset::default().options()];
        (options.relay, options.taking) == (fitted_for.relay, fitted_for.taking)
    }

    /// `costs` is the cost network's file. Without it the search is far slower, but no less sure.
    pub fn new(variant: Variant, costs: &[u8]) -> Graph {
        let (options, target) = (variant.options(), variant.goal().unwrap_or(variant.most_goal()));
        let estimator = match Graph::has_cost_network(variant).then(|| CostNetwork::from_bytes(costs)).flatten() {
            Some(network) => Estimator::Costs(network),
            None => Estimator::Counters(Network::new(&options, Network::fitted_weights(&options).1).into()),
        };
        let is_open_ended = variant.decisive().goal().is_none();
        Graph { options: variant.decisive_options(), target, is_open_ended, estimator }
    }

    /// Its cost is proved if the move decides the round. Otherwise it is still to be looked up or estimated.
    #[inline(always)]
    pub fn play(&self, from: &Question, place: Place) -> Branch {
        let played = from.position.play(&self.options, place);
        let (to, is_opponents) = (played.to, !played.moves_again);
        let question = Question { position: to, draw_will_do: from.draw_will_do != is_opponents };
        let is_out_of_reach = self.is_open_ended && self.options.is_out_of_reach(to.lead(), to.loose().into());
        let cost = if played.ends_round || is_out_of_reach {
            Cost::proved(to.lead() + to.surplus(&self.options) + i32::from(question.draw_will_do) > 0)
        } else {
            Cost::UNLIMITED
        };
        Branch { place, question, is_opponents, cost: cost.opposite_if(is_opponents), work: 0 }
    }

    /// What the mover and the opponent each lack of the holding that wins.
    #[inline(always)]
    pub fn wanted(&self, position: &PackedPosition) -> [u8; 2] {
        [self.target.saturating_sub(position.holdings[0]), self.target.saturating_sub(position.holdings[1])]
    }

    /// It only steers the search, and is never zero, so it cannot make an answer wrong.
    #[inline(always)]
    pub fn estimate(&self, position: &PackedPosition) -> Cost {
        let wanted = self.wanted(position);
        let [yes, no] = match &self.estimator {
            Estimator::Costs(network) => {
                let [yes, no] = network.log_costs(&CostNetwork::inputs(position, wanted));
                [TRUST * yes - DOUBT * (CostNetwork::DEAREST - no), TRUST * no - DOUBT * (CostNetwork::DEAREST - yes)]
            }
            Estimator::Counters(network) => {
                let (loose, to_come) = (position.loose(), 2 * wanted[0].min(wanted[1]));
                let gain = network.evaluate(position.features(), loose) as f32 / 10.0;
                let lead = position.lead() as f32 + gain * f32::from(to_come.min(loose)) / f32::from(loose);
                [by_counters(lead, wanted[0]), by_counters(-lead, wanted[1])]
            }
        };
        Cost { yes: exp(yes), no: exp(no) }
    }
}

#[inline(always)]
fn by_counters(lead: f32, wanted: u8) -> f32 {
    (PER_COUNTER_WANTED * f32::from(wanted) - PER_COUNTER_AHEAD * lead).clamp(0.0, 40.0)
}

/// Within 6%, by writing straight into a float's exponent. Unlike `f32::exp`, it is the same on every device.
#[inline(always)]
fn exp(x: f32) -> f32 {
    f32::from_bits(((x * std::f32::consts::LOG2_E + 127.0) * (1 << 23) as f32) as u32)
}
