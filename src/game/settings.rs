//! A player's preferences and puzzle progress, and the text in which they are stored.

use std::fmt;
use std::mem::discriminant;
use std::str::FromStr;

use super::save::fields;
use super::{Choice, RaceMode, SaveError, Speed, Theme};
use crate::notation::{number, tidy};

const HEADING: &str = "gabata-settings";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Speed(Speed),
    Theme(Theme),
    Race(RaceMode),
    Language(String),
    Sound(bool),
    Preview(bool),
    FaceToFace(bool),
    Solved(u8),
}

impl Setting {
    pub(super) fn parse(name: &str, value: &str) -> Option<Setting> {
        Some(match name {
            "speed" => Setting::Speed(Choice::named(value)?),
            "theme" => Setting::Theme(Choice::named(value)?),
            "race" => Setting::Race(Choice::named(value)?),
            "lang" => Setting::Language(Some(tidy(value)).filter(|tag| is_language_tag(tag))?),
            "sound" => Setting::Sound(Choice::named(value)?),
            "preview" => Setting::Preview(Choice::named(value)?),
            "face-to-face" => Setting::FaceToFace(Choice::named(value)?),
            "solved" => Setting::Solved(number(value)?),
            _ => return None,
        })
    }

    pub fn name(&self) -> &'static str {
        match self {
            Setting::Speed(_) => "speed",
            Setting::Theme(_) => "theme",
            Setting::Race(_) => "race",
            Setting::Language(_) => "lang",
            Setting::Sound(_) => "sound",
            Setting::Preview(_) => "preview",
            Setting::FaceToFace(_) => "face-to-face",
            Setting::Solved(_) => "solved",
        }
    }

    fn value(&self) -> String {
        match self {
            Setting::Speed(speed) => speed.name().into(),
            Setting::Theme(theme) => theme.name().into(),
            Setting::Race(mode) => mode.name().into(),
            Setting::Language(tag) => tag.clone(),
            Setting::Sound(on) | Setting::Preview(on) | Setting::FaceToFace(on) => on.name().into(),
            Setting::Solved(puzzle) => puzzle.to_string(),
        }
    }

    fn replaces(&self, other: &Setting) -> bool {
        self == other || (discriminant(self) == discriminant(other) && !matches!(self, Setting::Solved(_)))
    }
}

fn is_language_tag(tag: &str) -> bool {
    (1..=35).contains(&tag.len()) && tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// The settings that someone has chosen. What is absent takes a default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Vec<Setting>);

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        self.0.retain(|old| !setting.replaces(old));
        self.0.push(setting);
    }

    pub fn unset(&mut self, name: &str) {
        self.0.retain(|setting| setting.name() != name);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Setting> {
        self.0.iter()
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADING} 1")?;
        self.iter().try_for_each(|setting| writeln!(f, "{} {}", setting.name(), setting.value()))
    }
}

impl FromStr for Settings {
    type Err = SaveError;

    fn from_str(text: &str) -> Result<Settings, SaveError> {
        let mut settings = Settings::default();
        for (name, value) in fields(text, HEADING)? {
            settings.set(Setting::parse(name, value).ok_or(SaveError::Damaged)?);
        }
        Ok(settings)
    }
}
