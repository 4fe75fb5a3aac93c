//! A player's preferences, and the text in which they are stored.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize};

use super::format::{Format, to_json};
use super::storage::SETTINGS;
use super::{SaveError, Storage};
use crate::game::{RaceMode, named_enum, player_name};
use crate::notation::tidy;
use crate::rules::Side;

const FORMAT: Format = Format { title: "gabata-settings", version: 3 };

named_enum!(Speed { Slow = "slow", Normal = "normal", Fast = "fast", Instant = "instant" });
named_enum!(Theme { Auto = "auto", Light = "light", Dark = "dark" });
named_enum!(GuideMode { Auto = "auto", On = "on", Off = "off" });
named_enum!(Material { Wood = "wood", Stone = "stone", Earth = "earth" });

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Speed(Speed),
    Theme(Theme),
    Material(Material),
    Guides(GuideMode),
    Race(RaceMode),
    #[serde(rename = "lang")]
    Language(String),
    Sound(bool),
    Preview(bool),
    /// Whether each hole has its name on it.
    Labels(bool),
    FaceToFace(bool),
    /// What the player calls themselves, in the links that they send.
    Name(#[serde(deserialize_with = "read_name")] String),
    /// The name of whoever sits at this side, when two people share the screen.
    NameAt(Side, #[serde(deserialize_with = "read_name")] String),
    /// The only one of those two to be coached.
    Coached(Option<Side>),
}

fn read_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(player_name(&String::deserialize(deserializer)?))
}

impl Setting {
    /// None unless the text could be a language's tag.
    pub fn language(text: &str) -> Option<Setting> {
        let tag = tidy(text);
        let is_tag = (1..=35).contains(&tag.len()) && tag.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
        is_tag.then_some(Setting::Language(tag))
    }

    /// As in attributes. A setting replaces another of the same name.
    pub fn name(&self) -> &'static str {
        match self {
            Setting::Speed(_) => "speed",
            Setting::Theme(_) => "theme",
            Setting::Material(_) => "material",
            Setting::Guides(_) => "guides",
            Setting::Race(_) => "race",
            Setting::Language(_) => "lang",
            Setting::Sound(_) => "sound",
            Setting::Preview(_) => "preview",
            Setting::Labels(_) => "labels",
            Setting::FaceToFace(_) => "face-to-face",
            Setting::Name(_) => "name",
            Setting::NameAt(side, _) => ["south-name", "north-name"][*side],
            Setting::Coached(_) => "coached",
        }
    }
}

/// The settings that someone has chosen. What is absent takes a default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    known: Vec<Setting>,
    /// The JSON of a later release's, to be written back as it was.
    pub(super) unknown: Vec<String>,
}

impl Settings {
    /// Those stored under `storage_key`, without migrating or mending anything.
    pub fn peek(device: &dyn Storage, storage_key: &str) -> Settings {
        device.get(&format!("{storage_key}:{SETTINGS}")).and_then(|text| text.parse().ok()).unwrap_or_default()
    }

    pub fn set(&mut self, setting: Setting) {
        let name = format!("{{\"{}\":", setting.name().replace('-', "_"));
        self.unknown.retain(|json| !json.starts_with(&name));
        self.unset(setting.name());
        self.known.push(setting);
    }

    pub fn unset(&mut self, name: &str) {
        self.known.retain(|setting| setting.name() != name);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Setting> {
        self.known.iter()
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&FORMAT.write(self.iter().map(to_json).chain(self.unknown.clone())))
    }
}

impl FromStr for Settings {
    type Err = SaveError;

    fn from_str(text: &str) -> Result<Settings, SaveError> {
        let mut settings = Settings::default();
        for item in FORMAT.read(text)?.items() {
            match item.parse() {
                Ok(setting) => settings.set(setting),
                Err(_) => settings.unknown.push(item.unknown()?),
            }
        }
        Ok(settings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_samples_open_whole_and_are_written_as_they_were() {
        for (sample, count) in [
            (include_str!("../../tests/samples/settings-3.txt"), 12),
            (include_str!("../../tests/samples/settings-3-guides.txt"), 2),
        ] {
            let settings: Settings = sample.parse().unwrap();
            assert_eq!((settings.iter().count(), settings.to_string()), (count, sample.into()));
        }
    }

    #[test]
    fn an_unknown_setting_is_written_back_until_the_player_replaces_it() {
        let text = "gabata-settings 3\n{\"theme\":\"sepia\"}\n{\"volume\":0.5}\n";
        let mut settings: Settings = text.parse().unwrap();
        assert_eq!(settings.to_string(), text);
        settings.set(Setting::Theme(Theme::Dark));
        assert_eq!(settings.to_string(), text.replace("sepia", "dark"));
    }

    #[test]
    fn a_line_that_is_cut_short_is_damage() {
        assert_eq!("gabata-settings 3\n{\"volume\":".parse::<Settings>(), Err(SaveError::Damaged));
    }

    #[test]
    fn a_stored_name_is_held_to_the_rules_for_a_typed_one() {
        let settings: Settings = "gabata-settings 3\n{\"name\":\" A\\u0007  B\"}".parse().unwrap();
        assert_eq!(settings.known, [Setting::Name("A B".into())]);
    }
}
