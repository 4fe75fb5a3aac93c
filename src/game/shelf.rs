//! The games and settings kept on a device. Each game has an entry of its own, so none overwrites another.

use std::rc::Rc;

use super::{Game, Save, SaveError, Setting, Settings};
use crate::notation::number;
use crate::rules::Phase;

/// The games kept of each kind: begun here, and opened from a link.
const ROOM: usize = 20;

/// A browser's `localStorage` or `sessionStorage`.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// The storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageError;

/// The number of a game's entry.
pub type Slot = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kept {
    InPlace,
    /// Another tab had gone on with the same game, so this one now has a new entry.
    Apart,
}

pub struct Shelf {
    device: Rc<dyn Storage>,
    /// Remembers this tab's game over a reload.
    tab: Rc<dyn Storage>,
    key: String,
    /// The fingerprint of the attributes that say what to play.
    page: u32,
    /// The entry of the game in play, with its text as this tab last saw it.
    open: Option<(Slot, String)>,
    newest_stamp: u64,
    /// Why something was set aside, until the player has been told.
    set_aside: Option<SaveError>,
}

impl Shelf {
    pub fn new(device: Rc<dyn Storage>, tab: Rc<dyn Storage>, key: &str, page: u32) -> Shelf {
        Shelf { device, tab, key: key.to_owned(), page, open: None, newest_stamp: 0, set_aside: None }
    }

    /// Every readable game, the latest first.
    pub fn games(&mut self) -> Vec<(Slot, Save)> {
        let mut games: Vec<(Slot, Save)> = Vec::new();
        for slot in self.slots() {
            let Some(save) = self.read::<Save>(&self.entry(slot)) else { continue };
            self.newest_stamp = self.newest_stamp.max(save.stamp);
            games.insert(games.partition_point(|(_, other)| other.stamp > save.stamp), (slot, save));
        }
        games
    }

    /// Opens the game that this tab had on this page, or else the latest that `fits`.
    pub fn resume(&mut self, fits: impl Fn(&Save) -> bool) -> Option<Save> {
        let (games, mark) = (self.games(), self.tab.get(&self.tab_key()));
        let own = games.iter().find(|(slot, _)| mark == Some(self.mark(*slot)));
        self.open(own.or_else(|| games.iter().find(|(_, save)| fits(save)))?.0)
    }

    pub fn open(&mut self, slot: Slot) -> Option<Save> {
        let text = self.device.get(&self.entry(slot))?;
        let save = text.parse().ok()?;
        self.hold(slot, text);
        Some(save)
    }

    pub fn open_slot(&self) -> Option<Slot> {
        self.open.as_ref().map(|(slot, _)| *slot)
    }

    /// Leaves the game in play on the shelf, unless nothing ever happened in it.
    pub fn close(&mut self) {
        let Some((slot, _)) = self.open.take() else { return };
        if self.read(&self.entry(slot)).is_some_and(|save: Save| save.game.record().steps().is_empty()) {
            self.discard(slot);
        }
    }

    pub fn turn_to_page(&mut self, page: u32) {
        self.page = page;
    }

    pub fn discard(&self, slot: Slot) {
        self.device.remove(&self.entry(slot));
    }

    /// `clock` is the time of day, in milliseconds. One that has been set back does no harm.
    pub fn keep(&mut self, game: &Game, origin: u32, clock: u64) -> Result<Kept, StorageError> {
        let changed_elsewhere =
            |(slot, seen): &(Slot, String)| self.device.get(&self.entry(*slot)).is_some_and(|text| text != *seen);
        let kept = if self.open.as_ref().is_some_and(changed_elsewhere) { Kept::Apart } else { Kept::InPlace };
        let slot = self.open_slot().filter(|_| kept == Kept::InPlace).unwrap_or_else(|| self.make_room(origin, clock));
        self.newest_stamp = clock.max(self.newest_stamp.saturating_add(1));
        let text = Save { game: game.clone(), origin, stamp: self.newest_stamp }.to_string();
        self.device.set(&self.entry(slot), &text)?;
        self.hold(slot, text);
        Ok(kept)
    }

    pub fn settings(&mut self) -> Settings {
        self.read(&self.settings_key()).unwrap_or_default()
    }

    /// Adds to what is stored now, which another tab may have changed.
    pub fn keep_setting(&mut self, setting: Setting) -> Result<(), StorageError> {
        let mut settings = self.settings();
        if self.device.get(&self.settings_key()).is_some_and(|left| left.parse::<Settings>().is_err()) {
            return Err(StorageError);
        }
        settings.set(setting);
        self.device.set(&self.settings_key(), &settings.to_string())
    }

    pub fn take_set_aside(&mut self) -> Option<SaveError> {
        self.set_aside.take()
    }

    /// What cannot be read moves to a key that is never written again; if it cannot move, it stays.
    fn read<T: std::str::FromStr<Err = SaveError>>(&mut self, key: &str) -> Option<T> {
        let text = self.device.get(key)?;
        let error = match text.parse() {
            Ok(value) => return Some(value),
            Err(error) => error,
        };
        self.set_aside = Some(error);
        let aside = (1..).map(|n: u32| format!("{}:aside:{n}", self.key)).find(|key| self.device.get(key).is_none())?;
        // What a later release wrote stays where that release will look for it.
        if error == SaveError::Damaged && self.device.set(&aside, &text).is_ok() {
            self.device.remove(key);
        }
        None
    }

    /// A free slot, after dropping the least missed game if its kind has filled the shelf.
    fn make_room(&mut self, origin: u32, clock: u64) -> Slot {
        let mut games = self.games();
        games.retain(|(_, save)| (save.origin == 0) == (origin == 0));
        let finished = games.iter().rfind(|(_, save)| matches!(save.game.state().phase(), Phase::Over(_)));
        if let Some((slot, _)) = finished.or(games.last()).filter(|_| games.len() >= ROOM) {
            self.discard(*slot);
        }
        // Counting from the clock keeps two tabs from picking the same slot before either has written it.
        let (taken, first) = (self.slots(), clock as Slot);
        (0..).map(|offset| first.wrapping_add(offset)).find(|slot| !taken.contains(slot)).unwrap_or(first)
    }

    fn hold(&mut self, slot: Slot, text: String) {
        // Without the mark, a reload falls back on the latest game.
        _ = self.tab.set(&self.tab_key(), &self.mark(slot));
        self.open = Some((slot, text));
    }

    fn slots(&self) -> Vec<Slot> {
        let prefix = format!("{}:game:", self.key);
        self.device.keys().iter().filter_map(|key| number(key.strip_prefix(&prefix)?)).collect()
    }

    fn entry(&self, slot: Slot) -> String {
        format!("{}:game:{slot}", self.key)
    }

    fn settings_key(&self) -> String {
        format!("{}:settings", self.key)
    }

    fn tab_key(&self) -> String {
        format!("{}:tab", self.key)
    }

    fn mark(&self, slot: Slot) -> String {
        format!("{} {slot}", self.page)
    }
}
