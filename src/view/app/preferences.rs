//! The settings in force: what the player just chose, else what the host asks, else what was stored, else a default.

use super::{App, Effect, Home};
use crate::game::{Controls, Opponent, RaceMode, Setting, Speed, Theme};
use crate::view::words::{FALLBACK_LANGUAGE, Text};

macro_rules! setting {
    ($app:expr, $kind:ident) => {
        $app.settings().find_map(|setting| if let Setting::$kind(value) = setting { Some(*value) } else { None })
    };
}

impl App {
    fn settings(&self) -> impl Iterator<Item = &Setting> {
        [&self.chosen, &self.options.settings, &self.stored].into_iter().flat_map(|settings| settings.iter())
    }

    pub(super) fn choose(&mut self, setting: Setting) {
        self.chosen.set(setting.clone());
        if let Some(shelf) = &mut self.shelf {
            let kept = shelf.keep_setting(setting);
            self.note_storage(kept.is_ok());
        }
        self.effects.push(Effect::Committed);
    }

    pub fn speed(&self) -> Speed {
        setting!(self, Speed).unwrap_or(if self.env.reduced_motion { Speed::Instant } else { Speed::Normal })
    }

    pub fn race_mode(&self) -> RaceMode {
        setting!(self, Race).unwrap_or(if self.env.reduced_motion { RaceMode::Lots } else { RaceMode::Tap })
    }

    pub fn races_by_tap(&self) -> bool {
        self.race_mode() == RaceMode::Tap && self.seats().opponent != Opponent::Link
    }

    pub fn theme(&self) -> Theme {
        setting!(self, Theme).unwrap_or(Theme::Auto)
    }

    pub fn sounds(&self) -> bool {
        setting!(self, Sound).unwrap_or(!matches!(self.env.home, Home::Guest { .. }) && !self.env.framed)
    }

    pub fn previews(&self) -> bool {
        setting!(self, Preview).unwrap_or(true)
    }

    pub fn is_face_to_face(&self) -> bool {
        self.seats().opponent == Opponent::Human && setting!(self, FaceToFace).unwrap_or(self.is_kiosk())
    }

    pub fn has_solved(&self, puzzle: u8) -> bool {
        self.settings().any(|setting| *setting == Setting::Solved(puzzle))
    }

    pub fn is_kiosk(&self) -> bool {
        self.options.kiosk.is_some()
    }

    pub fn has_full_controls(&self) -> bool {
        self.options.controls() == Controls::Full
    }

    /// Whether a control may open a link, a file or one of the browser's dialogs.
    pub fn may_lead_out(&self) -> bool {
        !self.is_kiosk() && !self.env.sandboxed
    }

    pub fn set_reduced_motion(&mut self, reduced: bool) {
        self.env.reduced_motion = reduced;
    }

    pub fn language(&self) -> String {
        let picked =
            self.settings().filter_map(|setting| if let Setting::Language(tag) = setting { Some(tag) } else { None });
        picked.chain(&self.env.languages).find_map(|tag| self.known_language(tag)).unwrap_or(FALLBACK_LANGUAGE.into())
    }

    /// The catalogue's language for a tag: `am` for `am-ET`, unless it has `am-et` itself.
    pub(super) fn known_language(&self, tag: &str) -> Option<String> {
        let known = self.env.catalogue.languages();
        let find = |tag: &str| known.iter().find(|known| known.eq_ignore_ascii_case(tag)).cloned();
        find(tag).or_else(|| find(tag.split('-').next()?))
    }

    pub fn words(&self, text: &Text) -> String {
        self.words_in(&self.language(), text)
    }

    pub fn words_in(&self, language: &str, text: &Text) -> String {
        text.words(&*self.env.catalogue, language)
    }
}
