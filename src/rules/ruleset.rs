//! The games, as a table: a row of options each.

use super::{Again, Claiming, NextRound, Opening, Options, Relay, RoundTest, Takes, Taking};

const GABATA: Options = Options {
    share: 3,
    opening: Opening::Race,
    relay: Relay::OwnHoles,
    taking: Taking::Column { anywhere: false, chooses_again: true },
    round_test: RoundTest::MoverBare,
    next_round: NextRound::ToppedUp,
    goal: None,
};

const ABALALAE: Options = Options {
    opening: Opening::RacePlayedOn { or_stopped: true },
    relay: Relay::Anywhere,
    taking: Taking::Column { anywhere: false, chooses_again: false },
    round_test: RoundTest::EitherBare,
    next_round: NextRound::LeftShort,
    ..GABATA
};

const CLAIMING: Claiming = Claiming {
    anywhere: false,
    takes: Takes::Opponents,
    again_after_take: Again::Never,
    again_after_claim: false,
    spares_last_hole: false,
    guards_first_hole: false,
};

const fn claim_game(claiming: Claiming) -> Options {
    Options {
        opening: Opening::SouthMoves,
        taking: Taking::Claims(claiming),
        round_test: RoundTest::NothingLoose,
        next_round: NextRound::Territory,
        ..ABALALAE
    }
}

macro_rules! rulesets {
    ($($(#[$attribute:meta])* $ruleset:ident = $name:literal, $quick:literal, $options:expr;)+) => {
        /// One of the games played on the board. A [`Variant`](super::Variant) is one with its house rules.
        ///
        /// ```
        /// use gabata::rules::Ruleset;
        ///
        /// let rules: Ruleset = "Rab'e".parse()?;
        /// assert_eq!((rules.name(), rules.share(), rules.total()), ("rabe", 4, 72));
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Ruleset {
            $($(#[$attribute])* $ruleset),+
        }

        impl Ruleset {
            /// Every ruleset, the default first. A new one joins at the end.
            pub const ALL: &[Ruleset] = &[$(Ruleset::$ruleset),+];
            pub(crate) const NAMES: &[&str] = &[$($name),+];
            const ROWS: &[(&str, Options, u8)] = &[$(($name, Options::validated($options), $quick)),+];
        }
    };
}

// Links store a ruleset's place in this table, so a new one goes at the end. The number is the goal of a quick game,
// chosen with `scripts/bench newcomer`.
rulesets! {
    /// Opens with the race, relays from the mover's own holes, and captures by column for another move.
    #[default]
    Gabata = "gabata", 14, GABATA;
    /// Rab'e: four counters a hole, and any counter that makes four takes them.
    Rabe = "rabe", 32, Options { share: 4, opening: Opening::SouthMoves, taking: Taking::Fours, ..ABALALAE };
    /// Abalala'e: relays from any hole, and captures by column, after which the capturing counter moves on.
    Abalalae = "abalalae", 22, ABALALAE;
    /// Gabata with relays from any hole, but sown in the mover's nine alone, which greatly favours the first player.
    GabataCircuit = "gabata-circuit", 24, Options { relay: Relay::OwnCircuit, ..GABATA };
    /// A claim game of one round, which opens with the race and never takes from a claim.
    SulusAidi = "sulus-aidi", 18, Options {
        opening: Opening::RacePlayedOn { or_stopped: false },
        next_round: NextRound::None,
        ..claim_game(Claiming { takes: Takes::Never, ..CLAIMING })
    };
    /// A claim game that opens each round with the gambit, and in which a take earns another move.
    SulusNishtaw = "sulus-nishtaw", 16, Options {
        opening: Opening::Gambit,
        ..claim_game(Claiming { again_after_take: Again::Always, ..CLAIMING })
    };
    /// Gabata of Adwa: a claim game in which a player's only hole cannot be claimed.
    GabataAdwa = "gabata-adwa", 18, claim_game(Claiming { spares_last_hole: true, ..CLAIMING });
    /// Gabata of Aksum: as at Adwa, but a first hole needs four counters while there is another move.
    GabataAksum = "gabata-aksum", 18, claim_game(Claiming { spares_last_hole: true, guards_first_hole: true, ..CLAIMING });
    /// Selus of Massawa: a claim game in which the mover's own holes can be claimed too.
    Selus = "selus", 20, claim_game(Claiming {
        anywhere: true,
        takes: Takes::AllButOwnFirstHole,
        again_after_take: Again::OwnClaimOrOpponentsFirstHole,
        ..CLAIMING
    });
}

impl Ruleset {
    #[doc(hidden)]
    pub const fn options(self) -> Options {
        Ruleset::ROWS[self as usize].1
    }

    /// The name used in position text, records and attributes.
    pub const fn name(self) -> &'static str {
        Ruleset::ROWS[self as usize].0
    }

    pub(super) const fn quick_goal(self) -> u8 {
        Ruleset::ROWS[self as usize].2
    }

    /// The counters in each hole at the start.
    pub const fn share(self) -> u8 {
        self.options().share
    }

    /// The counters in the game.
    pub const fn total(self) -> u8 {
        self.options().total()
    }

    /// Whether the first round opens with the race.
    pub const fn has_race(self) -> bool {
        self.options().has_race()
    }
}
