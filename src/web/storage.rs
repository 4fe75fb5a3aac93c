//! `localStorage` and `sessionStorage`, either of which may be missing or throw.

use std::cell::OnceCell;

use js_sys::Object;
use wasm_bindgen::JsValue;

use crate::saves::{Storage, StorageError};

type Fetch = fn(&web_sys::Window) -> Result<Option<web_sys::Storage>, JsValue>;

/// Fetches the storage at its first use, so that a game which keeps nothing never touches it.
pub struct BrowserStorage {
    fetch: Fetch,
    fetched: OnceCell<Option<web_sys::Storage>>,
}

impl BrowserStorage {
    pub fn new(fetch: Fetch) -> BrowserStorage {
        BrowserStorage { fetch, fetched: OnceCell::new() }
    }

    fn open(&self) -> Option<&web_sys::Storage> {
        self.fetched.get_or_init(|| (self.fetch)(&web_sys::window()?).ok()?).as_ref()
    }
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.open()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        self.open().and_then(|storage| storage.set_item(key, value).ok()).ok_or(StorageError)
    }

    fn remove(&self, key: &str) {
        _ = self.open().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.open().map(|storage| Object::keys::<JsValue>(storage));
        keys.into_iter().flatten().filter_map(|key| key.as_string()).collect()
    }
}
