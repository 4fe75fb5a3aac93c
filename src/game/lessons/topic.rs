//! What a lesson can be about. The options say which topics a game has.

use crate::game::{Motif, named_enum};
use crate::rules::{NextRound, Opening, Ruleset, Takes, Variant};

named_enum!(
    Topic {
        Holes = "holes",
        Route = "route",
        Relay = "relay",
        Capture = "capture",
        Claim = "claim",
        Take = "take",
        Race = "race",
        Gambit = "gambit",
        /// The end of a round in a claim game.
        Settling = "settling",
        NextRound = "round",
        /// The learner finds a move that gains, with no pointer and no preview.
        Unaided = "unaided",
        Counting = "counting",
        Threat = "threat",
        Chain = "chain",
        LongRelay = "long-relay",
        Preparation = "preparation",
        SpareMove = "spare-move",
        NoMove = "no-move"
    }
);

impl Topic {
    /// The puzzles that practise it, if it is about playing well and not about a rule.
    pub fn motif(self) -> Option<Motif> {
        match self {
            Topic::Counting => Some(Motif::Capture),
            Topic::Threat => Some(Motif::Defence),
            Topic::Chain => Some(Motif::Chain),
            Topic::LongRelay => Some(Motif::LongRelay),
            Topic::Preparation => Some(Motif::Preparation),
            Topic::SpareMove => Some(Motif::SpareMove),
            Topic::NoMove => Some(Motif::NoMove),
            _ => None,
        }
    }

    pub(super) fn is_in(self, rules: Variant) -> bool {
        let (options, claiming) = (rules.options(), rules.options().claiming());
        let is = |game: Ruleset| rules.full().decisive() == Variant::from(game).decisive();
        match self {
            Topic::Holes | Topic::Route | Topic::Relay | Topic::Unaided => true,
            Topic::Capture => claiming.is_none(),
            Topic::Claim => claiming.is_some(),
            Topic::Take => claiming.is_some_and(|claiming| claiming.takes != Takes::Never),
            Topic::Race => options.has_race(),
            Topic::Gambit => options.opening == Opening::Gambit,
            Topic::Settling => claiming.is_some() && options.goal.is_none(),
            Topic::NextRound => options.next_round != NextRound::None,
            // What they say has been checked for these games alone.
            Topic::Threat => is(Ruleset::Gabata) || is(Ruleset::Rabe),
            Topic::Chain | Topic::SpareMove | Topic::NoMove => is(Ruleset::Gabata),
            Topic::Counting | Topic::LongRelay | Topic::Preparation => is(Ruleset::Rabe),
        }
    }
}
