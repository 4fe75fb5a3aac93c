//! The things a player or a host picks from a list, each with the name it has in attributes and saves.

use crate::notation::{side_name, tidy};
use crate::rules::{Ruleset, Side};
use crate::search::Level;

pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    fn named(text: &str) -> Option<Self> {
        let name = tidy(text);
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }
}

macro_rules! choice {
    ($(#[$doc:meta])* $kind:ident { $($variant:ident = $name:literal),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind { $($variant),+ }

        impl Choice for $kind {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }
    };
}

choice!(Speed { Slow = "slow", Normal = "normal", Fast = "fast", Instant = "instant" });
choice!(Theme { Auto = "auto", Light = "light", Dark = "dark" });
choice!(RaceMode { Tap = "tap", Lots = "lots" });
choice!(Controls { Full = "full", Simple = "simple" });

impl Choice for bool {
    const ALL: &[bool] = &[true, false];

    fn name(self) -> &'static str {
        if self { "on" } else { "off" }
    }
}

impl Choice for Side {
    const ALL: &[Side] = &Side::BOTH;

    fn name(self) -> &'static str {
        side_name(self)
    }
}

impl Choice for Ruleset {
    const ALL: &[Ruleset] = Ruleset::ALL;

    fn name(self) -> &'static str {
        Ruleset::name(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// A second person at this screen.
    Human,
    /// A person elsewhere, to whom each turn is sent as a link.
    Link,
}

impl Choice for Opponent {
    const ALL: &[Opponent] = &[
        Opponent::Computer(Level::ALL[0]),
        Opponent::Computer(Level::ALL[1]),
        Opponent::Computer(Level::ALL[2]),
        Opponent::Computer(Level::ALL[3]),
        Opponent::Computer(Level::ALL[4]),
        Opponent::Human,
        Opponent::Link,
    ];

    fn name(self) -> &'static str {
        match self {
            Opponent::Computer(level) => ["1", "2", "3", "4", "5"][usize::from(level.number() - 1)],
            Opponent::Human => "human",
            Opponent::Link => "link",
        }
    }
}

/// Who sits where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    pub opponent: Opponent,
    /// The side nearest the person at the screen.
    pub side: Side,
}

impl Default for Seats {
    fn default() -> Seats {
        Seats { opponent: Opponent::Computer(Level::ALL[0]), side: Side::South }
    }
}

impl Seats {
    /// Whether a person at this screen plays `side`.
    pub fn is_here(self, side: Side) -> bool {
        side == self.side || self.opponent == Opponent::Human
    }

    pub fn level(self) -> Option<Level> {
        match self.opponent {
            Opponent::Computer(level) => Some(level),
            Opponent::Human | Opponent::Link => None,
        }
    }
}
