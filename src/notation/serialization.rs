//! Serde support. Each type is written as its text, so that JavaScript and JSON see what a person would type.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{GameId, side_name};
use crate::rules::{Hole, Position, Side};

macro_rules! serde_as_text {
    ($kind:ty, $text:expr, $parse:expr) => {
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&$text(*self))
            }
        }

        impl<'de> Deserialize<'de> for $kind {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $parse(&String::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }
    };
}

serde_as_text!(Position, std::convert::identity, str::parse);
serde_as_text!(Hole, Hole::name, str::parse);
serde_as_text!(Side, side_name, str::parse);
serde_as_text!(GameId, std::convert::identity, |text| GameId::parse(text).ok_or("invalid game ID"));
