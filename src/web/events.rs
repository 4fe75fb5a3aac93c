//! The browser's events, turned into the app's input.

use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, HtmlInputElement, HtmlTextAreaElement, KeyboardEvent, MessageEvent, MouseEvent, PointerEvent,
    Window,
};

use super::dom::around;
use super::focus::hole_of;
use super::game::Game;
use super::host::Host;
use crate::notation::LONGEST_TEXT;
use crate::view::app::{Key, Press};
use crate::view::board::Point;

const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

/// In the game's own page, keys count wherever the focus is.
pub fn listen(host: &Host, window: &Window, owns_page: bool) {
    let root = host.root();
    let pointing = ["pointerdown", "pointerup", "pointercancel", "pointermove", "pointerout", "click", "contextmenu"];
    // The style sheet gives the board's colours a transition, so that a change of theme is heard.
    let changes =
        ["focusin", "focusout", "input", "change", "transitionend", "contextrestored", "gesturestart", "wheel"];
    for kind in pointing.into_iter().chain(changes) {
        host.listen(&root, kind);
    }
    host.listen(if owns_page { window } else { &root }, "keydown");
    for kind in ["hashchange", "languagechange", "resize", "beforeprint", "visibilitychange"] {
        host.listen(window, kind);
    }
    if let Ok(Some(query)) = window.match_media(REDUCED_MOTION) {
        host.listen(&query, "change");
    }
}

pub fn prefers_reduced_motion(window: &Window) -> bool {
    window.match_media(REDUCED_MOTION).ok().flatten().is_some_and(|query| query.matches())
}

/// Whether an event needs the page brought up to date.
pub enum Outcome {
    Nothing,
    Changed,
    /// The player used a control, so focus belongs in the game.
    Engaged,
}

impl Game {
    pub(super) fn take_event(&mut self, event: &Event) -> Outcome {
        // The true target, also for a listener outside the shadow root.
        let target: Element = event.composed_path().get(0).unchecked_into();
        match event.type_().as_str() {
            "pointerdown" => self.pointer_down(event.unchecked_ref(), &target),
            "pointerup" | "pointercancel" => self.app.release(),
            "pointermove" | "pointerout" => return self.pointer_moved(event.unchecked_ref(), &target),
            "click" => return self.click(event.unchecked_ref(), &target),
            "keydown" => return self.key_down(event.unchecked_ref(), &target),
            // On a hole, a long touch is a preview.
            "contextmenu" if self.app.is_kiosk() || hole_of(&target).is_some() => event.prevent_default(),
            "gesturestart" if self.app.is_kiosk() => event.prevent_default(),
            // A trackpad's pinch arrives as a wheel with Ctrl.
            "wheel" if self.app.is_kiosk() && event.unchecked_ref::<MouseEvent>().ctrl_key() => event.prevent_default(),
            "wheel" => self.app.scrolled(),
            "input" if target.local_name() == "textarea" => {
                self.app.type_record(target.unchecked_ref::<HtmlTextAreaElement>().value());
            }
            "change" if target.is_instance_of::<HtmlInputElement>() => self.read_chosen_file(target.unchecked_ref()),
            "change" => self.app.set_reduced_motion(prefers_reduced_motion(&self.window)),
            "hashchange" => self.app.follow_address(self.window.location().href().unwrap_or_default()),
            "languagechange" => self.app.set_languages(self.host.preferred_languages()),
            // A phone may empty the canvases of a hidden tab without a word.
            "contextrestored" | "visibilitychange" => self.screen.invalidate(),
            "beforeprint" => self.lay_out_paper(),
            "message" => {
                let news = self.thinking.hear(event.unchecked_ref::<MessageEvent>().data().unchecked_ref());
                self.pass_on(news);
            }
            "error" => self.thinking.worker_failed(&self.host),
            _ => {}
        }
        Outcome::Changed
    }

    fn pointer_down(&mut self, event: &PointerEvent, target: &Element) {
        if event.button() == 0 {
            let pointer = Point::new(event.client_x().into(), event.client_y().into());
            let at = around(target, ".stage").map(|_| self.screen.on_stage(pointer));
            let by_touch = event.pointer_type() == "touch";
            self.app.press(Press { action: self.screen.action_at(target), at, by_touch });
        }
    }

    fn pointer_moved(&mut self, event: &PointerEvent, target: &Element) -> Outcome {
        let hole = hole_of(target).filter(|_| event.type_() == "pointermove");
        if event.pointer_type() == "touch" || hole == self.app.hovered() {
            return Outcome::Nothing;
        }
        self.app.hover(hole);
        Outcome::Changed
    }

    fn click(&mut self, event: &MouseEvent, target: &Element) -> Outcome {
        let Some(action) = self.screen.action_at(target) else { return Outcome::Nothing };
        self.app.click(action, event.detail() == 0);
        if event.is_trusted() { Outcome::Engaged } else { Outcome::Changed }
    }

    fn key_down(&mut self, event: &KeyboardEvent, target: &Element) -> Outcome {
        let (key, modified) = (key(event), event.ctrl_key() || event.meta_key() || event.alt_key());
        let used = match key {
            _ if modified || event.is_composing() => return Outcome::Nothing,
            // A key held down must not race, nor press whichever button comes under it next.
            Key::Letter(_) | Key::Escape if event.repeat() => return Outcome::Nothing,
            _ if event.repeat() && event.key() == "Enter" => target.local_name() == "button",
            _ => self.app.key(key),
        };
        if used {
            event.prevent_default();
        }
        if used { Outcome::Engaged } else { Outcome::Changed }
    }

    fn read_chosen_file(&self, input: &HtmlInputElement) {
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            // Enough to be refused as too long, even as UTF-16.
            self.host.read_file(&file, 2 * LONGEST_TEXT + 4);
            // So that choosing the same file again, once corrected, is a change too.
            input.set_value("");
        }
    }

    fn lay_out_paper(&self) {
        if let Some(Ok(paper)) = self.app.printable().map(|paper| self.screen.build(&self.app, paper)) {
            self.host.lay_out_paper(&paper);
        }
    }
}

fn key(event: &KeyboardEvent) -> Key {
    let arrow = |x, y| Key::Arrow(Point::new(x, y));
    match (event.key().as_bytes(), event.code().as_bytes()) {
        (b"ArrowLeft", _) => arrow(-1.0, 0.0),
        (b"ArrowRight", _) => arrow(1.0, 0.0),
        (b"ArrowUp", _) => arrow(0.0, -1.0),
        (b"ArrowDown", _) => arrow(0.0, 1.0),
        (b"Escape", _) => Key::Escape,
        ([letter], _) | (_, [b'K', b'e', b'y', letter]) => Key::Letter(letter.to_ascii_lowercase().into()),
        _ => Key::Other,
    }
}
