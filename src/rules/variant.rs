//! House rules, each of which changes one point of a ruleset.

use std::fmt;

use super::{Again, Claiming, NextRound, Opening, Options, Relay, Ruleset, Takes, Taking};

/// A ruleset with any house rules. It displays as, and parses from, `gabata:relay-anywhere:first-to-14`.
///
/// ```
/// use gabata::rules::{HouseRule, Ruleset, Variant};
///
/// let quick = Variant::from(Ruleset::Rabe).with(HouseRule::FirstTo(12))?;
/// assert_eq!(quick.to_string(), "rabe:first-to-12");
/// assert!(quick.with(HouseRule::NoRace).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    ruleset: Ruleset,
    /// A bit for each of [`HouseRule::SWITCHES`].
    switches: u8,
    goal: Option<u8>,
}

/// Another reading of a source, or a way to a shorter game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HouseRule {
    /// South makes the first move, from the full board.
    NoRace,
    /// A last counter among others relays on the opponent's side too.
    RelayAnywhere,
    /// A last counter in an empty hole captures on the opponent's side too.
    CaptureAnywhere,
    /// After claiming a hole, the mover chooses again.
    ClaimAgain,
    /// The match is one round, which ends as soon as a player holds this many counters.
    FirstTo(u8),
}

/// Why a house rule cannot be added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HouseRuleError {
    /// The ruleset has no point for it to change; see [`HouseRule::is_for`].
    #[error("the house rule {0} is not for {name}", name = .1.name())]
    NotFor(HouseRule, Ruleset),
    /// The variant has it already.
    #[error("the house rule {0} is given twice")]
    Twice(HouseRule),
    /// The variant has a goal already, the same or another.
    #[error("there can be only one goal")]
    TwoGoals,
    /// The goal is 0, or more than half the counters and one.
    #[error("the goal must be from 1 to {most}")]
    GoalOutOfRange {
        /// The largest that the ruleset allows.
        most: u8,
    },
}

impl HouseRule {
    /// Those that are simply on or off, in the order in which they are written.
    pub const SWITCHES: &[HouseRule] =
        &[HouseRule::NoRace, HouseRule::RelayAnywhere, HouseRule::CaptureAnywhere, HouseRule::ClaimAgain];

    /// Without any number.
    pub const fn name(self) -> &'static str {
        match self {
            HouseRule::NoRace => "no-race",
            HouseRule::RelayAnywhere => "relay-anywhere",
            HouseRule::CaptureAnywhere => "capture-anywhere",
            HouseRule::ClaimAgain => "claim-again",
            HouseRule::FirstTo(_) => "first-to",
        }
    }

    /// Whether it has a point to change in that ruleset.
    pub fn is_for(self, ruleset: Ruleset) -> bool {
        let options = ruleset.options();
        match self {
            HouseRule::NoRace => options.has_race(),
            HouseRule::RelayAnywhere => options.relay == Relay::OwnHoles,
            HouseRule::CaptureAnywhere => {
                options.relay == Relay::OwnHoles && matches!(options.taking, Taking::Column { .. })
            }
            HouseRule::ClaimAgain => {
                options.claiming().is_some_and(|it| (it.takes, it.again_after_take) == (Takes::Opponents, Again::Never))
            }
            HouseRule::FirstTo(_) => true,
        }
    }

    fn applied_to(self, options: Options) -> Options {
        match (self, options.taking) {
            (HouseRule::NoRace, _) => Options { opening: Opening::SouthMoves, ..options },
            (HouseRule::RelayAnywhere, _) => Options { relay: Relay::Anywhere, ..options },
            (HouseRule::CaptureAnywhere, Taking::Column { chooses_again, .. }) => {
                Options { taking: Taking::Column { anywhere: true, chooses_again }, ..options }
            }
            (HouseRule::ClaimAgain, Taking::Claims(claiming)) => {
                Options { taking: Taking::Claims(Claiming { again_after_claim: true, ..claiming }), ..options }
            }
            (HouseRule::FirstTo(goal), _) => Options { goal: Some(goal), next_round: NextRound::None, ..options },
            _ => options,
        }
    }

    fn bit(self) -> u8 {
        HouseRule::SWITCHES.iter().position(|&switch| switch == self).map_or(0, |nth| 1 << nth)
    }
}

impl Variant {
    /// With no house rule.
    pub const fn plain(ruleset: Ruleset) -> Variant {
        Variant { ruleset, switches: 0, goal: None }
    }

    /// The game that the house rules change.
    pub const fn ruleset(self) -> Ruleset {
        self.ruleset
    }

    /// The holding that wins at once, under [`HouseRule::FirstTo`].
    pub const fn goal(self) -> Option<u8> {
        self.goal
    }

    /// The same as a game of a few minutes: with the ruleset's usual goal, unless it has one already.
    ///
    /// ```
    /// use gabata::rules::Variant;
    ///
    /// let variant: Variant = "gabata:no-race".parse()?;
    /// assert_eq!(variant.quick().to_string(), "gabata:no-race:first-to-14");
    /// assert_eq!(variant.quick().full(), variant);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn quick(self) -> Variant {
        Variant { goal: self.goal.or(Some(self.ruleset.quick_goal())), ..self }
    }

    /// The same with no goal.
    pub fn full(self) -> Variant {
        Variant { goal: None, ..self }
    }

    /// The largest goal: half the counters, and one more.
    pub const fn most_goal(self) -> u8 {
        self.ruleset.total() / 2 + 1
    }

    /// In the order in which they are written.
    pub fn house_rules(self) -> impl Iterator<Item = HouseRule> {
        let switches = HouseRule::SWITCHES.iter().copied().filter(move |switch| self.switches & switch.bit() != 0);
        switches.chain(self.goal.map(HouseRule::FirstTo))
    }

    /// Whether the house rule is in force. A [`HouseRule::FirstTo`] must have the same number.
    pub fn has(self, rule: HouseRule) -> bool {
        self.house_rules().any(|own| own == rule)
    }

    /// The same with one more house rule. To change a goal, first take it away with [`full`](Self::full).
    pub fn with(self, rule: HouseRule) -> Result<Variant, HouseRuleError> {
        match rule {
            HouseRule::FirstTo(_) if self.goal.is_some() => Err(HouseRuleError::TwoGoals),
            HouseRule::FirstTo(goal) if (1..=self.most_goal()).contains(&goal) => {
                Ok(Variant { goal: Some(goal), ..self })
            }
            HouseRule::FirstTo(_) => Err(HouseRuleError::GoalOutOfRange { most: self.most_goal() }),
            _ if !rule.is_for(self.ruleset) => Err(HouseRuleError::NotFor(rule, self.ruleset)),
            _ if self.switches & rule.bit() != 0 => Err(HouseRuleError::Twice(rule)),
            _ => Ok(Variant { switches: self.switches | rule.bit(), ..self }),
        }
    }

    /// Any [`HouseRule::FirstTo`] takes away the goal.
    pub fn without(self, rule: HouseRule) -> Variant {
        let goal = self.goal.filter(|_| !matches!(rule, HouseRule::FirstTo(_)));
        Variant { switches: self.switches & !rule.bit(), goal, ..self }
    }

    /// The same game from any position on, cut short once its round is decided: where no holding can shrink, more than
    /// half the counters win. How it opens no longer matters.
    pub(crate) fn decisive(self) -> Variant {
        let goal = self.goal.or((self.options().swing() == 1).then_some(self.most_goal()));
        Variant { goal, ..self.without(HouseRule::NoRace) }
    }

    /// The options of [`decisive`](Self::decisive), with a goal even if it is out of reach, so that holdings are kept.
    pub(crate) fn decisive_options(self) -> Options {
        Options { goal: self.decisive().goal.or(Some(u8::MAX)), ..self.options() }
    }

    #[doc(hidden)]
    pub fn options(self) -> Options {
        self.house_rules().fold(self.ruleset.options(), |options, rule| rule.applied_to(options))
    }
}

impl From<Ruleset> for Variant {
    fn from(ruleset: Ruleset) -> Variant {
        Variant::plain(ruleset)
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        if let HouseRule::FirstTo(goal) = self { write!(f, "-{goal}") } else { Ok(()) }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.ruleset.name())?;
        self.house_rules().try_for_each(|rule| write!(f, ":{rule}"))
    }
}
