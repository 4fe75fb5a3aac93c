//! The things a player or a host picks from a list, each with the name it has in attributes and saves.

use crate::notation::tidy;
use crate::rules::{Ruleset, Side};

pub trait Named: Copy + PartialEq + 'static {
    const ALL: &[Self];
    /// Every name that a value can have, for the compiler to check the messages against.
    const NAMES: &[&str];

    fn name(self) -> &'static str;

    fn named(text: &str) -> Option<Self> {
        let name = tidy(text);
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }
}

macro_rules! named_enum {
    ($(#[$doc:meta])* $kind:ident { $($(#[$variant_doc:meta])* $variant:ident = $name:literal),+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        $(#[$doc])*
        pub enum $kind { $($(#[$variant_doc])* #[serde(rename = $name)] $variant),+ }

        impl $crate::game::Named for $kind {
            const ALL: &[Self] = &[$(Self::$variant),+];
            const NAMES: &[&str] = &[$($name),+];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}
pub(crate) use named_enum;

impl Named for bool {
    const ALL: &[bool] = &[true, false];
    const NAMES: &[&str] = &["on", "off"];

    fn name(self) -> &'static str {
        Self::NAMES[usize::from(!self)]
    }

    /// A framework writes a switch as `true` or `false`.
    fn named(text: &str) -> Option<bool> {
        match &*tidy(text) {
            "on" | "true" => Some(true),
            "off" | "false" => Some(false),
            _ => None,
        }
    }
}

impl Named for Side {
    const ALL: &[Side] = &Side::BOTH;
    const NAMES: &[&str] = &["south", "north"];

    fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl Named for Ruleset {
    const ALL: &[Ruleset] = Ruleset::ALL;
    const NAMES: &[&str] = Ruleset::NAMES;

    fn name(self) -> &'static str {
        Ruleset::name(self)
    }
}
