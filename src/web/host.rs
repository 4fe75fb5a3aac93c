//! The element's side of the bridge, which is `www/element/instance.js`.
//!
//! JavaScript owns every listener, observer and worker, so that it can let go of them even after a panic.

use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, Element, EventTarget, File, HtmlCanvasElement, ShadowRoot, Window, Worker};

use crate::game::Clock;
use crate::words::Catalogue;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    pub fn root(this: &Host) -> ShadowRoot;
    /// The window that the element is in, which need not be the script's.
    #[wasm_bindgen(method, getter)]
    pub fn view(this: &Host) -> Window;
    /// Calls `Driver::frame`.
    #[wasm_bindgen(method, getter, js_name = onFrame)]
    pub fn on_frame(this: &Host) -> Function;
    /// Calls `Driver::wake`.
    #[wasm_bindgen(method, getter, js_name = onTimer)]
    pub fn on_timer(this: &Host) -> Function;
    /// Sends the target's events to `Driver::handle`.
    #[wasm_bindgen(method)]
    pub fn listen(this: &Host, target: &EventTarget, kind: &str);
    #[wasm_bindgen(method, js_name = watchSize)]
    pub fn watch_size(this: &Host, element: &Element);
    /// What to draw on for this canvas to show it. It may be an offscreen one, which has the same methods.
    #[wasm_bindgen(method, js_name = surfaceOf)]
    pub fn surface_of(this: &Host, canvas: &Element) -> HtmlCanvasElement;

    /// Ends the last worker, if there was one. None where workers are refused.
    #[wasm_bindgen(method, js_name = newWorker)]
    pub fn new_worker(this: &Host, judge_files: &Array) -> Option<Worker>;
    /// Calls `Driver::take_judge_files`.
    #[wasm_bindgen(method, js_name = loadJudgeFiles)]
    pub fn load_judge_files(this: &Host);
    #[wasm_bindgen(method, js_name = endWorker)]
    pub fn end_worker(this: &Host);
    /// Wakes the loudspeaker for a few seconds. None if a sound would not be heard at once.
    #[wasm_bindgen(method)]
    pub fn audio(this: &Host, overrides_silent_mode: bool) -> Option<AudioContext>;
    /// Calls `Driver::set_persistent`.
    #[wasm_bindgen(method)]
    pub fn persist(this: &Host, may_prompt: bool);

    /// Takes an `ElementState`.
    #[wasm_bindgen(method)]
    pub fn commit(this: &Host, state: JsValue);
    /// Takes a `HostEvent`.
    #[wasm_bindgen(method)]
    pub fn emit(this: &Host, event: JsValue);
    #[wasm_bindgen(method)]
    pub fn copy(this: &Host, text: &str);
    /// Calls `Driver::shared`, unless the player closes the share sheet.
    #[wasm_bindgen(method)]
    pub fn share(this: &Host, message: &str, link: &str);
    #[wasm_bindgen(method)]
    pub fn download(this: &Host, name: &str, contents: &[u8]);
    /// Passes the file's text to `Driver::open_file`.
    #[wasm_bindgen(method, js_name = readFile)]
    pub fn read_file(this: &Host, file: &File);
    /// Calls `Driver::back`, in place of leaving the page.
    #[wasm_bindgen(method, js_name = catchBack)]
    pub fn catch_back(this: &Host, catching: bool);
    #[wasm_bindgen(method, js_name = showAddress)]
    pub fn show_address(this: &Host, address: &str);
    #[wasm_bindgen(method)]
    pub fn print(this: &Host);
    /// Puts `paper` in place of the page for the printing that has begun.
    #[wasm_bindgen(method, js_name = layOutPaper)]
    pub fn lay_out_paper(this: &Host, paper: &Element);
    /// Puts `printout` in place of the game alone.
    #[wasm_bindgen(method, js_name = layOutPrintout)]
    pub fn lay_out_printout(this: &Host, printout: &Element);

    /// The page has been brought up to date, in this language.
    #[wasm_bindgen(method)]
    pub fn rendered(this: &Host, language: &str);
    /// The page's language and the browser's.
    #[wasm_bindgen(method, js_name = preferredLanguages)]
    pub fn preferred_languages(this: &Host) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    pub fn texts(this: &Host) -> Texts;

    /// `www/element/texts.js`.
    pub type Texts;

    #[wasm_bindgen(method, js_name = languages)]
    fn all_languages(this: &Texts) -> Vec<String>;
    #[wasm_bindgen(method, js_name = knownLanguage)]
    fn known_language(this: &Texts, tag: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn message(this: &Texts, language: &str, key: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = pluralForm)]
    fn plural_category(this: &Texts, language: &str, count: u32) -> String;
    #[wasm_bindgen(method, js_name = date)]
    fn local_date(this: &Texts, language: &str, time: f64) -> String;

    /// The monotonic clock, of a page or a worker.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

pub fn clock() -> Clock {
    let date = js_sys::Date::new_0();
    Clock { now: now(), wall: (date.get_time() - date.get_timezone_offset() * 60_000.0) as u64 }
}

impl Catalogue for Texts {
    fn languages(&self) -> Vec<String> {
        self.all_languages()
    }

    fn language_for(&self, tag: &str) -> Option<String> {
        self.known_language(tag)
    }

    fn lookup(&self, language: &str, key: &str) -> Option<String> {
        self.message(language, key)
    }

    fn plural_form(&self, language: &str, count: u32) -> String {
        self.plural_category(language, count)
    }

    fn date(&self, language: &str, time: u64) -> String {
        self.local_date(language, time as f64)
    }
}
