//! The things a player or a host picks from a list, each with the name it has in attributes and saves.

use crate::notation::{side_name, tidy};
use crate::rules::Side;

pub trait Named: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn name(self) -> &'static str;

    fn named(text: &str) -> Option<Self> {
        let name = tidy(text);
        Self::ALL.iter().copied().find(|choice| choice.name() == name)
    }
}

macro_rules! named_enum {
    ($(#[$doc:meta])* $kind:ident { $($(#[$variant_doc:meta])* $variant:ident = $name:literal),+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $kind { $($(#[$variant_doc])* #[serde(rename = $name)] $variant),+ }

        impl $crate::game::Named for $kind {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }
    };
}
pub(crate) use named_enum;

impl Named for bool {
    const ALL: &[bool] = &[true, false];

    fn name(self) -> &'static str {
        if self { "on" } else { "off" }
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

    fn name(self) -> &'static str {
        side_name(self)
    }
}
