//! What the player is told, besides the account of the game.

use std::collections::VecDeque;
use std::mem::discriminant;

use super::Action;
use crate::words::{Text, say};

/// Announcements stay in the page this many at a time, so that a quick reply does not erase the move before it.
const ANNOUNCEMENTS: usize = 4;

#[derive(Default)]
pub struct Notices {
    /// At most one on each subject.
    banners: Vec<Banner>,
    status: Option<Status>,
    /// For screen readers, each with its number.
    announcements: VecDeque<(u32, Text)>,
    storage_failing: bool,
}

/// A message above the board, which stays until it is dismissed or stops being true.
pub struct Banner {
    subject: Subject,
    pub text: Text,
    /// A button's message and action.
    pub choice: Option<(&'static str, Action)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Something that was refused; if it was an attribute's value, that attribute.
    Input(Option<String>),
    /// How the game on the board came to be there.
    Game,
    HouseRules,
    StorageFailing,
    Unreadable,
}

/// A line in the caption.
struct Status {
    text: Text,
    lasting: Lasting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lasting {
    /// Until the player does anything else.
    Briefly,
    /// The same, but it is true only while a move is being shown.
    WhileShowing,
    /// It may come while the player is looking elsewhere.
    UntilBoardChanges,
}

impl Notices {
    pub fn banners(&self) -> &[Banner] {
        &self.banners
    }

    pub fn status(&self) -> Option<&Text> {
        self.status.as_ref().map(|status| &status.text)
    }

    pub fn announcements(&self) -> impl Iterator<Item = &(u32, Text)> {
        self.announcements.iter()
    }

    pub(super) fn raise(&mut self, subject: Subject, text: Text, choice: Option<(&'static str, Action)>) {
        self.lower_any(&subject);
        self.banners.push(Banner { subject, text, choice });
    }

    pub(super) fn lower(&mut self, subject: &Subject) {
        self.banners.retain(|banner| banner.subject != *subject);
    }

    /// For when something else takes the board.
    pub(super) fn lower_about_board(&mut self) {
        self.banners.retain(|banner| !matches!(banner.subject, Subject::Game | Subject::HouseRules));
    }

    /// Of that kind, whichever attribute it names.
    pub(super) fn lower_any(&mut self, kind: &Subject) {
        self.banners.retain(|banner| discriminant(&banner.subject) != discriminant(kind));
    }

    /// Takes away any banner whose button does this.
    pub(super) fn withdraw(&mut self, action: &Action) {
        self.banners.retain(|banner| banner.choice.as_ref().is_none_or(|(_, own)| own != action));
    }

    pub(super) fn dismiss(&mut self, nth: usize) {
        if nth < self.banners.len() {
            self.banners.remove(nth);
        }
    }

    /// A failure is told once, for as long as it lasts.
    pub(super) fn follow_storage(&mut self, failing: bool) {
        match (std::mem::replace(&mut self.storage_failing, failing), failing) {
            (false, true) => self.raise(Subject::StorageFailing, say("storage.failing"), None),
            (true, false) => self.lower(&Subject::StorageFailing),
            _ => {}
        }
    }

    pub(super) fn set_status(&mut self, text: Text) {
        self.set_status_for(Lasting::Briefly, text);
    }

    pub(super) fn set_status_for(&mut self, lasting: Lasting, text: Text) {
        self.announce(text.clone());
        self.status = Some(Status { text, lasting });
    }

    pub(super) fn clear_status(&mut self) {
        self.status.take_if(|status| status.lasting != Lasting::UntilBoardChanges);
    }

    pub(super) fn board_changed(&mut self) {
        self.status = None;
    }

    pub(super) fn showing_ended(&mut self) {
        self.status.take_if(|status| status.lasting == Lasting::WhileShowing);
    }

    pub(super) fn has_new_announcements(&self) -> bool {
        self.announcements.iter().any(|(_, text)| !matches!(text, Text::Plain(_)))
    }

    /// Puts them into words for good: in another language, they would be read out again.
    pub(super) fn fix_announcements(&mut self, words: &dyn Fn(&Text) -> String) {
        self.announcements.iter_mut().for_each(|(_, text)| *text = words(text).into());
    }

    pub(super) fn announce(&mut self, text: Text) {
        let number = self.announcements.back().map_or(0, |(number, _)| number.wrapping_add(1));
        self.announcements.push_back((number, text));
        // Only those that have been in the page make way.
        while self.announcements.len() > ANNOUNCEMENTS && matches!(self.announcements[0].1, Text::Plain(_)) {
            self.announcements.pop_front();
        }
    }
}
