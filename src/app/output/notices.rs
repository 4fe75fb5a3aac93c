//! The banners under the board, the status line in the caption, and the announcements for screen readers.

use std::collections::VecDeque;
use std::mem::discriminant;

use crate::app::{Action, Dialog};
use crate::game::Session;
use crate::words::{Text, rulebook, say};

/// Announcements stay in the page this many at a time, so that a quick reply does not erase the move before it.
const ANNOUNCEMENTS: usize = 4;

#[derive(Default)]
pub struct Notices {
    /// At most one of each kind. The last is shown.
    banners: Vec<Banner>,
    status: Option<(Text, StatusLifetime)>,
    /// Each with its number. They are kept as words, because in another language they would be read out again.
    announcements: VecDeque<(u32, String)>,
    to_announce: Vec<Text>,
    storage_failing: bool,
}

/// It stays until it is dismissed, stops being true, or the player goes on to something else.
pub struct Banner {
    kind: BannerKind,
    pub text: Text,
    /// A button's label and action.
    pub button: Option<(Text, Action)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BannerKind {
    /// What came of a file, a link or an attribute; if an attribute's value was refused, that attribute.
    Input(Option<String>),
    /// How the game on the board came to be there.
    Game,
    HouseRules,
    /// A friend waits in another game.
    Waiting,
    OfflineReady,
    StorageFailing,
    UnreadableSave,
}

/// Every status ends when the board changes, if not before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatusLifetime {
    UntilNextAction,
    /// The same, or until the move has been shown.
    WhileShowing,
    /// For news that may come while the player is looking elsewhere.
    UntilBoardChanges,
}

impl Notices {
    pub fn banners(&self) -> &[Banner] {
        &self.banners
    }

    pub fn show_banner(&mut self, kind: BannerKind, text: Text, button: Option<(Text, Action)>) {
        self.hide_banners_like(&kind);
        // That one outlasts the others, so it can wait behind them.
        let place = if kind == BannerKind::StorageFailing { 0 } else { self.banners.len() };
        self.banners.insert(place, Banner { kind, text, button });
    }

    /// For a game that someone else has chosen. By link, that is news only in the first turn.
    pub fn show_house_rules(&mut self, session: &Session) {
        let (rules, turn) = (session.live().state().position().variant(), session.live().game().correspondence().turn);
        if let Some(text) = rulebook::house_rules(rules.full()).filter(|_| turn <= 1) {
            self.show_banner(BannerKind::HouseRules, text, Some((say!("menu.rules"), Dialog::Rules(rules).into())));
        }
    }

    pub fn hide_banner(&mut self, kind: &BannerKind) {
        self.banners.retain(|banner| banner.kind != *kind);
    }

    /// Of that kind, whichever attribute it names.
    pub fn hide_banners_like(&mut self, kind: &BannerKind) {
        self.banners.retain(|banner| discriminant(&banner.kind) != discriminant(kind));
    }

    pub fn hide_banners_about_game(&mut self) {
        self.banners.retain(|it| !matches!(it.kind, BannerKind::Game | BannerKind::HouseRules | BannerKind::Waiting));
    }

    /// The player has moved, or begun something else, and needs the caption's room. A warning that work is being lost
    /// stays, and so does news of lost work that has yet to be shown.
    pub fn player_went_on(&mut self) {
        self.banners.pop_if(|shown| shown.kind == BannerKind::UnreadableSave);
        self.banners.retain(|banner| matches!(banner.kind, BannerKind::StorageFailing | BannerKind::UnreadableSave));
    }

    pub fn hide_banners_offering(&mut self, action: &Action) {
        self.banners.retain(|banner| banner.button.as_ref().is_none_or(|(_, own)| own != action));
    }

    pub fn dismiss(&mut self) {
        self.banners.pop();
    }

    /// A failure gets one banner, however long it lasts.
    pub fn set_storage_failing(&mut self, failing: bool) {
        match (std::mem::replace(&mut self.storage_failing, failing), failing) {
            (false, true) => self.show_banner(BannerKind::StorageFailing, say!("storage.failing"), None),
            (true, false) => self.hide_banner(&BannerKind::StorageFailing),
            _ => {}
        }
    }

    pub fn status(&self) -> Option<&Text> {
        self.status.as_ref().map(|(text, _)| text)
    }

    pub fn set_status(&mut self, text: Text) {
        self.set_status_for(StatusLifetime::UntilNextAction, text);
    }

    pub fn set_status_for(&mut self, lifetime: StatusLifetime, text: Text) {
        self.announce(text.clone());
        self.status = Some((text, lifetime));
    }

    pub fn player_acted(&mut self) {
        self.status.take_if(|(_, lifetime)| *lifetime != StatusLifetime::UntilBoardChanges);
    }

    pub fn showing_ended(&mut self) {
        self.status.take_if(|(_, lifetime)| *lifetime == StatusLifetime::WhileShowing);
    }

    pub fn board_changed(&mut self) {
        self.status = None;
    }

    pub fn announcements(&self) -> impl Iterator<Item = &(u32, String)> {
        self.announcements.iter()
    }

    pub fn announce(&mut self, text: Text) {
        self.to_announce.push(text);
    }

    /// Puts the new announcements in the page. Only older ones make way for them.
    pub fn publish_announcements(&mut self, wording: impl Fn(&Text) -> String) {
        let most = ANNOUNCEMENTS.max(self.to_announce.len());
        for text in self.to_announce.drain(..) {
            let number = self.announcements.back().map_or(0, |(number, _)| number.wrapping_add(1));
            self.announcements.push_back((number, wording(&text)));
        }
        self.announcements.drain(..self.announcements.len().saturating_sub(most));
    }
}
