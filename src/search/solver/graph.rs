//! Plays the solver's moves, answers the questions that they decide, and estimates the others.

use super::{Branch, Cost, CostInputs, CostNetwork, Question, QuietRange};
use crate::rules::{Options, PackedPosition, Place, QUIET_LIMIT, Variant};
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
    goal: u8,
    estimator: Estimator,
}

enum Estimator {
    Costs(CostNetwork),
    Counters(Box<Network>),
}

impl Graph {
    /// `costs` is the cost networks' file. Without one for this game the search is slower, but no less sure.
    pub fn new(variant: Variant, costs: &[u8]) -> Graph {
        let options = variant.options();
        let estimator = match CostNetwork::parts(costs).find(|(name, _)| *name == CostNetwork::family(&options)) {
            Some((_, weights)) => Estimator::Costs(CostNetwork::new(weights)),
            None => Estimator::Counters(Network::new(&options, Network::fitted_weights(&options).1).into()),
        };
        // A goal that only decides the round is left out, so that any lead can be asked for. One that is out of reach
        // makes the moves keep the holdings.
        let goal = variant.goal().filter(|_| variant.decisive() != variant.full().decisive()).unwrap_or(u8::MAX);
        Graph { options: Options { goal: Some(goal), ..options }, goal, estimator }
    }

    /// Its cost is proved if the move decides the question. Otherwise it is still to be looked up or estimated.
    #[inline(always)]
    pub fn play(&self, from: &Question, place: Place) -> Branch {
        let played = from.position.play(&self.options, place);
        let (to, is_opponents) = (played.to, !played.moves_again);
        let least_lead = if is_opponents { 1 - from.least_lead } else { from.least_lead };
        let question = Question { position: to, least_lead };
        let (cost, holds_for) = match self.sure_answer(&question) {
            Some(answer) => (Cost::proved(answer), QuietRange::ALL),
            None if played.ends_round => (
                Cost::proved(question.slack() + to.surplus(&self.options) >= 0),
                if to.quiet < QUIET_LIMIT { QuietRange::ALL } else { QuietRange::only(from.position.quiet) },
            ),
            None => (Cost::UNLIMITED, QuietRange::ALL),
        };
        Branch { place, question, is_opponents, cost: cost.opposite_if(is_opponents), work: 0, holds_for }
    }

    /// The answer, if it is the same whatever becomes of the loose counters.
    #[inline(always)]
    pub fn sure_answer(&self, question: &Question) -> Option<bool> {
        let (slack, loose) = (question.slack(), i32::from(question.position.loose()));
        if -loose <= slack && slack < loose {
            return None;
        }
        // A take spends a loose counter, and carries a claimed one across.
        let claimed = question.position.in_claims()[usize::from(slack < 0)];
        let reach = loose + (self.options.swing() - 1) * claimed.min(loose);
        (slack < -reach || reach <= slack).then_some(slack >= 0)
    }

    /// What the mover lacks of a holding that gives a yes, and the opponent of one that gives a no.
    #[inline(always)]
    fn wanted(&self, question: &Question) -> [u8; 2] {
        let PackedPosition { holdings, .. } = question.position;
        let (slack, loose) = (question.slack(), i32::from(question.position.loose()));
        let of_loose = [(loose - slack + 1) / 2, (loose + slack) / 2 + 1];
        let wanted = |side: usize| (of_loose[side].max(0) as u8).min(self.goal.saturating_sub(holdings[side]));
        [wanted(0), wanted(1)]
    }

    #[inline(always)]
    pub fn inputs(&self, question: &Question) -> CostInputs {
        CostNetwork::inputs(&question.position, self.wanted(question))
    }

    /// It only steers the search, and is never zero, so it cannot make an answer wrong.
    #[inline(always)]
    pub fn estimate(&self, question: &Question) -> Cost {
        let [yes, no] = match &self.estimator {
            Estimator::Costs(network) => {
                let [yes, no] = network.log_costs(&self.inputs(question));
                [TRUST * yes - DOUBT * (CostNetwork::DEAREST - no), TRUST * no - DOUBT * (CostNetwork::DEAREST - yes)]
            }
            Estimator::Counters(network) => {
                let (position, wanted) = (&question.position, self.wanted(question));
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
