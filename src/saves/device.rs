//! The games and settings of one device, as one tab sees them. No game that anyone played is dropped unasked.

use std::rc::Rc;

use super::migration::move_old_entries;
use super::storage::{Entries, GAMES, PROGRESS, SETTINGS, game_entry, report_entry};
use super::{Progress, Save, SaveError, SaveSummary, Setting, Settings, Storage};
use crate::game::{Game, GameHeader, GameKey, Puzzle, SetReport};

/// The name of the tab's entry that says which game it has open.
const OPEN_GAME: &str = "";

/// Which page is asking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PageId {
    /// The fingerprint of the attributes that say what to play.
    pub game: u32,
    /// For the app in a frame, the fingerprint of its parameters; otherwise 0. Frames share the site's storage.
    pub frame: u32,
    /// Tells apart two frames of one page that have the same parameters. It holds only while that page is open.
    pub nth_frame: u32,
}

/// By default, it keeps everything in memory.
#[derive(Default)]
pub struct Saves {
    entries: Entries,
    page: PageId,
    /// The game in play, as this tab last saved or opened it.
    open: Option<Game>,
    /// The text of its entry then, which spares reading it at every move.
    open_text: Option<String>,
    /// What was deleted during this visit and can be brought back, each with its entry's text.
    deleted: Vec<(Save, String)>,
    newest_stamp: u64,
    /// Every game's summary, the latest first, while it is known to be current.
    listing: Option<Rc<[SaveSummary]>>,
    /// How many of the reasons why something could not be read the player has been told.
    unreadable_told: usize,
}

impl Saves {
    pub fn on_device(device: Rc<dyn Storage>, tab: Rc<dyn Storage>, storage_key: &str) -> Saves {
        let mut entries = Entries::on_device(device, tab, storage_key);
        move_old_entries(&mut entries);
        Saves { entries, ..Saves::default() }
    }

    /// None if nothing outlasts the page.
    pub fn storage_key(&self) -> Option<&str> {
        self.entries.storage_key.as_deref()
    }

    pub fn is_failing(&self) -> bool {
        self.entries.is_failing()
    }

    pub fn set_page(&mut self, page: PageId) {
        self.page = page;
    }

    /// Whether the device has refused this game, so that it lasts only as long as the page.
    pub fn was_refused(&self, key: GameKey) -> bool {
        self.entries.was_refused(&game_entry(key))
    }

    pub fn was_progress_refused(&self) -> bool {
        self.entries.was_refused(PROGRESS)
    }

    /// Offers the device again what it refused, since room may have been made.
    pub fn retry(&mut self) {
        self.entries.retry();
    }

    /// Every reason why something could not be read, if one of them is news.
    pub fn take_unreadable(&mut self) -> &[SaveError] {
        let reasons = &self.entries.unreadable;
        let told = std::mem::replace(&mut self.unreadable_told, reasons.len());
        if told < reasons.len() { reasons } else { &[] }
    }

    /// To be called whenever another tab may have written to the device.
    pub fn forget_listing(&mut self) {
        self.listing = None;
    }

    /// Of every readable game, the latest first.
    pub fn summaries(&mut self) -> Rc<[SaveSummary]> {
        let listing = self.listing.clone().unwrap_or_else(|| self.list());
        self.listing.insert(listing).clone()
    }

    pub fn load(&mut self, key: GameKey) -> Option<Save> {
        self.entries.read(&game_entry(key))
    }

    pub fn has(&self, key: GameKey) -> bool {
        self.entries.get(&game_entry(key)).is_some()
    }

    /// The games that are `wanted`, the latest first. Each is read only when it is reached.
    pub fn games(&mut self, wanted: impl Fn(&GameHeader) -> bool) -> impl Iterator<Item = Save> {
        let keys: Vec<_> = self.summaries().iter().map(|it| it.game).filter(wanted).map(|game| game.key).collect();
        keys.into_iter().filter_map(|key| self.load(key))
    }

    /// The game that this tab had on this page.
    pub fn this_tabs_game(&mut self) -> Option<Game> {
        let mark = self.tab_entry(OPEN_GAME)?;
        let key = mark.strip_prefix(&format!("{} ", self.page.game))?;
        self.entries.read(&[GAMES, key].concat()).map(|save: Save| save.game)
    }

    /// The latest game of this frame that `fits`.
    pub fn latest(&mut self, fits: &dyn Fn(&GameHeader) -> bool) -> Option<Game> {
        let here = self.page.frame;
        // An iframe that this tab has loaded before must not resume the game of another with the same parameters.
        if here != 0 && self.entries.tab.as_ref()?.get(&self.tab_key(OPEN_GAME)).is_some() {
            return None;
        }
        let summaries = self.summaries();
        let own = summaries.iter().filter(|save| save.frame.is_none_or(|frame| frame == here) && fits(&save.game));
        own.filter_map(|save| self.load(save.game.key)).map(|save| save.game).find(|game| !game.lineage().is_superseded)
    }

    /// Makes `game` the open game. Deletes the previous one's save, if that is not worth keeping and is unchanged.
    pub fn open(&mut self, game: &Game) {
        if let Some(last) = self.open.take().filter(|last| last.key() != game.key())
            && !last.header().is_worth_keeping()
            && self.stored(last.key()).is_some_and(|stored| stored == last)
        {
            self.entries.remove(&game_entry(last.key()));
            self.listing = None;
        }
        self.set_open_game(game, self.entries.get(&game_entry(game.key())));
    }

    /// Whether the game in play, which is now `game`, has changed since this tab last saved or opened it.
    pub fn has_unsaved_changes(&self, game: &Game) -> bool {
        self.open.as_ref().is_some_and(|open| open != game)
    }

    /// Lets go of the game in play, so that its entry stays whether or not anyone has played in it.
    pub fn close(&mut self) {
        self.open = None;
    }

    /// The game in play as another tab has left it, if that differs from what this tab knows.
    pub fn changed_elsewhere(&self) -> Option<Game> {
        let open = self.open.as_ref()?;
        self.stored(open.key()).filter(|stored| stored != open)
    }

    /// Returns false, and saves nothing, if another tab has gone on with the same game.
    ///
    /// `clock` is the time of day, in milliseconds. One that has been set back does no harm.
    pub fn save(&mut self, game: &Game, clock: u64) -> bool {
        let entry = game_entry(game.key());
        if let Some(text) = self.entries.get(&entry).filter(|text| Some(text) != self.open_text.as_ref()) {
            let is_known = |save: Save| save.game == *game || self.open.as_ref() == Some(&save.game);
            if !text.parse().is_ok_and(is_known) {
                return false;
            }
        }
        self.newest_stamp = clock.max(self.newest_stamp.saturating_add(1));
        let text = Save { game: game.clone(), stamp: self.newest_stamp, frame: Some(self.page.frame) }.to_string();
        self.entries.set(&entry, text.clone());
        self.entries.retry();
        self.listing = None;
        self.set_open_game(game, Some(text));
        true
    }

    /// Keeps a game that is not the one in play.
    pub fn add(&mut self, save: &Save) {
        self.entries.set(&game_entry(save.game.key()), save.to_string());
        self.listing = None;
    }

    /// Its room stays free for it to be brought back, until the next [`Saves::retry`].
    pub fn delete(&mut self, key: GameKey) {
        let save = self.load(key);
        self.deleted.extend(save.zip(self.entries.get(&game_entry(key))));
        self.entries.remove(&game_entry(key));
        self.listing = None;
    }

    pub fn deleted(&self) -> impl Iterator<Item = &Save> {
        self.deleted.iter().map(|(save, _)| save)
    }

    /// Puts back the very text, which fits the room that it left. Gives the game instead if its key has been taken.
    pub fn undelete(&mut self, key: GameKey) -> Option<Save> {
        let index = self.deleted().position(|save| save.game.key() == key)?;
        let (save, text) = self.deleted.remove(index);
        if self.has(key) {
            return Some(save);
        }
        self.entries.set(&game_entry(key), text);
        self.listing = None;
        None
    }

    pub fn settings(&mut self) -> Settings {
        let settings: Settings = self.entries.read(SETTINGS).unwrap_or_default();
        if !settings.unknown.is_empty() {
            self.entries.note_unreadable(SaveError::TooNew);
        }
        settings
    }

    /// Adds to what is stored now, which another tab may have changed.
    pub fn save_setting(&mut self, setting: Setting) {
        let mut settings = self.settings();
        settings.set(setting);
        self.entries.replace(SETTINGS, &settings);
    }

    pub fn progress(&mut self) -> Progress {
        self.entries.read(PROGRESS).unwrap_or_default()
    }

    pub fn save_progress(&mut self, progress: &Progress) {
        self.entries.replace(PROGRESS, progress);
    }

    /// A blank one if none is stored for this set, or if that cannot be read.
    pub fn report(&self, set: &[Puzzle]) -> SetReport {
        let (blank, stored) = (SetReport::new(set), self.entries.get(&report_entry(set)));
        stored.and_then(|text| text.parse().ok()).unwrap_or(blank)
    }

    pub fn save_report(&mut self, set: &[Puzzle], report: &SetReport) {
        // Reading sets a damaged one aside.
        self.entries.read::<SetReport>(&report_entry(set));
        self.entries.replace(&report_entry(set), report);
    }

    /// Something that this tab remembers over a reload.
    pub fn tab_entry(&self, name: &str) -> Option<String> {
        self.entries.tab.as_ref()?.get(&self.tab_key(name))
    }

    pub fn set_tab_entry(&self, name: &str, text: &str) {
        if let Some(tab) = &self.entries.tab {
            _ = tab.set(&self.tab_key(name), text);
        }
    }

    fn list(&mut self) -> Rc<[SaveSummary]> {
        let names = self.entries.names(GAMES);
        let mut listing: Vec<SaveSummary> = names.iter().filter_map(|name| self.entries.read(name)).collect();
        listing.sort_unstable_by_key(|save| std::cmp::Reverse(save.stamp));
        self.newest_stamp = listing.first().map_or(0, |save| save.stamp).max(self.newest_stamp);
        listing.into()
    }

    fn stored(&self, key: GameKey) -> Option<Game> {
        Some(self.entries.get(&game_entry(key))?.parse::<Save>().ok()?.game)
    }

    fn set_open_game(&mut self, game: &Game, text: Option<String>) {
        // Without the mark, a reload falls back on the latest game.
        self.set_tab_entry(OPEN_GAME, &format!("{} {}", self.page.game, game.key()));
        (self.open, self.open_text) = (Some(game.clone()), text);
    }

    fn tab_key(&self, name: &str) -> String {
        self.entries.key(format!("tab:{}:{}:{name}", self.page.frame, self.page.nth_frame).trim_end_matches(':'))
    }
}
