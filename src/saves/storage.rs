//! Where entries are kept: on the device if it will have them, and otherwise in memory until the page closes.

use std::collections::BTreeMap;
use std::rc::Rc;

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

pub(super) struct Entries {
    /// None where nothing is to be stored.
    device: Option<Rc<dyn Storage>>,
    in_memory: BTreeMap<String, String>,
}

impl Entries {
    pub fn new(device: Option<Rc<dyn Storage>>) -> Entries {
        Entries { device, in_memory: BTreeMap::new() }
    }

    /// Whether the device has refused something that it should have.
    pub fn is_failing(&self) -> bool {
        self.device.is_some() && !self.in_memory.is_empty()
    }

    /// Whether the device has refused this entry's latest text.
    pub fn was_refused(&self, key: &str) -> bool {
        self.device.is_some() && self.in_memory.contains_key(key)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.in_memory.get(key).cloned().or_else(|| self.device.as_ref()?.get(key))
    }

    /// What the device refuses is held in memory.
    pub fn set(&mut self, key: &str, value: String) {
        if self.device.as_ref().is_some_and(|device| device.set(key, &value).is_ok()) {
            self.in_memory.remove(key);
        } else {
            self.in_memory.insert(key.to_owned(), value);
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.in_memory.remove(key);
        self.device.iter().for_each(|device| device.remove(key));
    }

    /// Offers the device again what it refused.
    pub fn retry(&mut self) {
        if let Some(device) = &self.device {
            self.in_memory.retain(|key, value| device.set(key, value).is_err());
        }
    }

    /// Moves an entry, unless that would take it off the device.
    pub fn rename(&self, from: &str, to: &str) {
        if let Some((device, text)) = self.device.as_ref().zip(self.get(from))
            && device.set(to, &text).is_ok()
        {
            device.remove(from);
        }
    }

    pub fn keys(&self) -> Vec<String> {
        let mut keys = self.device.as_ref().map(|device| device.keys()).unwrap_or_default();
        keys.retain(|key| !self.in_memory.contains_key(key));
        keys.extend(self.in_memory.keys().cloned());
        keys
    }
}
