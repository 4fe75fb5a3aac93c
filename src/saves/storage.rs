//! Where entries are kept: on the device if it will have them, and otherwise in memory until the tab closes.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::str::FromStr;

use super::SaveError;
use crate::game::{GameKey, Puzzle};
use crate::notation::fingerprint;

// The entries' names, which follow the storage key and a colon.
pub(super) const SETTINGS: &str = "settings";
pub(super) const PROGRESS: &str = "progress";
pub(super) const GAMES: &str = "match:";

pub(super) fn game_entry(key: GameKey) -> String {
    format!("{GAMES}{key}")
}

/// The same for the same puzzles in the same order.
pub(super) fn report_entry(set: &[Puzzle]) -> String {
    format!("set:{}", fingerprint(&Vec::from_iter(set.iter().map(Puzzle::to_text)).join(" ")))
}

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

#[derive(Default)]
pub(super) struct Entries {
    /// None where nothing is to be stored.
    device: Option<Rc<dyn Storage>>,
    /// Carries what the device has refused over a reload.
    pub tab: Option<Rc<dyn Storage>>,
    pub storage_key: Option<String>,
    in_memory: BTreeMap<String, String>,
    /// Each reason why an entry could not be read.
    pub unreadable: Vec<SaveError>,
}

impl Entries {
    pub fn on_device(device: Rc<dyn Storage>, tab: Rc<dyn Storage>, storage_key: &str) -> Entries {
        let (device, storage_key) = (Some(device), Some(storage_key.to_owned()));
        let mut entries = Entries { device, tab: Some(tab.clone()), storage_key, ..Entries::default() };
        let prefix = entries.refused_key("");
        let carried_over = |key: &String| {
            let (name, text) = (key.strip_prefix(&prefix)?, tab.get(key)?);
            // If another tab has written the entry since, that one stands.
            Some((name.to_owned(), text.strip_prefix(&entries.mark(name))?.to_owned()))
        };
        entries.in_memory = tab.keys().iter().filter_map(carried_over).collect();
        entries
    }

    pub fn key(&self, name: &str) -> String {
        [self.storage_key.as_deref().unwrap_or_default(), ":", name].concat()
    }

    /// Whether the device has refused something that it should have.
    pub fn is_failing(&self) -> bool {
        self.device.is_some() && !self.in_memory.is_empty()
    }

    /// Whether the device has refused this entry's latest text.
    pub fn was_refused(&self, name: &str) -> bool {
        self.device.is_some() && self.in_memory.contains_key(name)
    }

    pub fn note_unreadable(&mut self, error: SaveError) {
        if !self.unreadable.contains(&error) {
            self.unreadable.push(error);
        }
    }

    /// Those that begin with `kind`.
    pub fn names(&self, kind: &str) -> Vec<String> {
        let (keys, prefix) = (self.device.as_ref().map(|device| device.keys()).unwrap_or_default(), self.key(""));
        let stored = keys.iter().filter_map(|key| key.strip_prefix(&prefix));
        let stored = stored.filter(|&name| !self.in_memory.contains_key(name));
        let all = stored.chain(self.in_memory.keys().map(String::as_str));
        all.filter(|name| name.starts_with(kind)).map(String::from).collect()
    }

    pub fn get(&self, name: &str) -> Option<String> {
        self.in_memory.get(name).cloned().or_else(|| self.stored(name))
    }

    /// What is damaged moves to a name that is never written again. What a later release wrote stays where it is.
    pub fn read<T: FromStr<Err: Into<SaveError>>>(&mut self, name: &str) -> Option<T> {
        let text = self.get(name)?;
        let read = text.parse().map_err(Into::into).inspect_err(|&error| self.note_unreadable(error));
        if matches!(read, Err(SaveError::Damaged)) {
            let aside = (1..).map(|nth: u32| format!("aside:{nth}")).find(|aside| self.get(aside).is_none())?;
            if self.store(&aside, &text) {
                self.remove(name);
            }
        }
        read.ok()
    }

    /// What the device refuses is held in memory.
    pub fn set(&mut self, name: &str, text: String) {
        if self.store(name, &text) {
            return self.forget(name);
        }
        if let Some(tab) = &self.tab {
            _ = tab.set(&self.refused_key(name), &(self.mark(name) + &text));
        }
        self.in_memory.insert(name.to_owned(), text);
    }

    /// Returns whether the device took the new entry. One that cannot be read is never written over.
    pub fn replace<T: FromStr + ToString>(&mut self, name: &str, entry: &T) -> bool {
        let is_readable = self.get(name).is_none_or(|text| text.parse::<T>().is_ok());
        if is_readable {
            self.set(name, entry.to_string());
        }
        is_readable && !self.was_refused(name)
    }

    pub fn remove(&mut self, name: &str) {
        self.forget(name);
        if let Some(device) = &self.device {
            device.remove(&self.key(name));
        }
    }

    /// Offers the device again what it refused.
    pub fn retry(&mut self) {
        let taken = self.in_memory.iter().filter(|(name, text)| self.store(name, text));
        for name in taken.map(|(name, _)| name.clone()).collect::<Vec<_>>() {
            self.forget(&name);
        }
    }

    fn stored(&self, name: &str) -> Option<String> {
        self.device.as_ref()?.get(&self.key(name))
    }

    /// Returns whether the device took it.
    fn store(&self, name: &str, text: &str) -> bool {
        self.device.as_ref().is_some_and(|device| device.set(&self.key(name), text).is_ok())
    }

    fn forget(&mut self, name: &str) {
        if let (Some(_), Some(tab)) = (self.in_memory.remove(name), &self.tab) {
            tab.remove(&self.refused_key(name));
        }
    }

    fn refused_key(&self, name: &str) -> String {
        self.key("refused:") + &self.key(name)
    }

    /// A line that changes when the device's entry does.
    fn mark(&self, name: &str) -> String {
        format!("{}\n", fingerprint(&self.stored(name).unwrap_or_default()))
    }
}

#[cfg(test)]
pub(super) mod tests {
    use std::cell::{Cell, RefCell};

    use super::*;

    #[derive(Default)]
    pub struct Memory {
        entries: RefCell<BTreeMap<String, String>>,
        /// It refuses the keys that end with this.
        pub refuses: Cell<Option<&'static str>>,
    }

    impl Storage for Memory {
        fn get(&self, key: &str) -> Option<String> {
            self.entries.borrow().get(key).cloned()
        }

        fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
            if self.refuses.get().is_some_and(|end| key.ends_with(end)) {
                return Err(StorageError);
            }
            self.entries.borrow_mut().insert(key.into(), value.into());
            Ok(())
        }

        fn remove(&self, key: &str) {
            self.entries.borrow_mut().remove(key);
        }

        fn keys(&self) -> Vec<String> {
            self.entries.borrow().keys().cloned().collect()
        }
    }

    #[test]
    fn a_refused_entry_outlasts_a_reload_unless_another_tab_has_written_it() {
        let (device, tab) = (Rc::new(Memory::default()), Rc::new(Memory::default()));
        let load = || Entries::on_device(device.clone(), tab.clone(), "g");
        device.refuses.set(Some(""));
        load().set("note", "own".into());
        assert_eq!(tab.keys(), ["g:refused:g:note"]);
        assert_eq!((load().get("note"), load().names("no")), (Some("own".into()), vec!["note".into()]));
        device.refuses.set(None);
        device.set("g:note", "other").unwrap();
        assert_eq!((load().get("note"), load().is_failing()), (Some("other".into()), false));
    }

    struct NeverWhole;

    impl FromStr for NeverWhole {
        type Err = SaveError;

        fn from_str(_: &str) -> Result<NeverWhole, SaveError> {
            Err(SaveError::Damaged)
        }
    }

    #[test]
    fn a_damaged_entry_moves_aside_only_once_there_is_room() {
        let device = Rc::new(Memory::default());
        let mut entries = Entries::on_device(device.clone(), Rc::new(Memory::default()), "g");
        entries.set("aside:1", "earlier".into());
        entries.set("note", "damaged".into());
        for (refuses, key) in [(Some(""), "g:note"), (None, "g:aside:2")] {
            device.refuses.set(refuses);
            assert!(entries.read::<NeverWhole>("note").is_none());
            assert_eq!(device.keys(), ["g:aside:1", key]);
        }
        assert_eq!(entries.unreadable, [SaveError::Damaged]);
    }
}
