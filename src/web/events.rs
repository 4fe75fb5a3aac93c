//! The browser's events, turned into the app's messages.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, HtmlTextAreaElement, KeyboardEvent, MouseEvent, PointerEvent, Window};

use super::dom::{closest, find};
use super::focus::hole_of;
use super::host::Host;
use super::screen::Screen;
use crate::app::{ClickSource, HostMessage, InputMessage, Key, Message, PageChange, Press};
use crate::board::Point;
use crate::saves::Backup;

const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

/// In the game's own page, keys count wherever the focus is.
pub fn listen(host: &Host, window: &Window, owns_page: bool) {
    let root = host.root();
    let pointing = ["pointerdown", "pointerup", "pointercancel", "pointermove", "pointerout", "click", "contextmenu"];
    // The style sheet gives the board's colours a transition, so that a change of theme is noticed.
    let changes = [
        "focusin",
        "focusout",
        "input",
        "change",
        "transitionend",
        "contextrestored",
        "gesturestart",
        "dragstart",
        "wheel",
    ];
    for kind in pointing.into_iter().chain(changes) {
        host.listen(&root, kind);
    }
    host.listen(if owns_page { window } else { &root }, "keydown");
    for kind in ["hashchange", "languagechange", "storage"] {
        host.listen(window, kind);
    }
    for kind in ["resize", "beforeprint", "visibilitychange"] {
        host.listen(&host.view(), kind);
    }
    if let Ok(Some(query)) = window.match_media(REDUCED_MOTION) {
        host.listen(&query, "change");
    }
}

/// What it takes to read an event.
pub struct EventReader<'a> {
    pub host: &'a Host,
    pub window: &'a Window,
    pub screen: &'a Screen,
    pub in_kiosk: bool,
}

impl EventReader<'_> {
    /// None for an event that is nothing to the app, though the page may have to be looked at again.
    pub fn message(&self, event: &Event) -> Option<Message> {
        // The true target, also for a listener outside the shadow root.
        let target: Element = event.composed_path().get(0).unchecked_into();
        let prevent = || {
            event.prevent_default();
            None
        };
        match event.type_().as_str() {
            "pointerdown" => self.press(event.unchecked_ref(), &target),
            "pointerup" | "pointercancel" => Some(InputMessage::Release.into()),
            "pointermove" | "pointerout" if is_touch(event.unchecked_ref()) => Some(Message::Tick),
            "pointermove" => Some(InputMessage::Hover(hole_of(&target)).into()),
            "pointerout" => Some(InputMessage::Hover(None).into()),
            "click" => Some(
                InputMessage::Click {
                    action: self.screen.action_at(&target),
                    by: clicker(event.unchecked_ref(), &target),
                }
                .into(),
            ),
            "keydown" => Some(
                key_down(event.unchecked_ref(), &target).map_or(Message::Tick, |key| InputMessage::Key(key).into()),
            ),
            "focusin" => Some(InputMessage::FocusMoved.into()),
            // On a hole, a long touch is a preview.
            "contextmenu" if self.in_kiosk || hole_of(&target).is_some() => prevent(),
            "gesturestart" | "dragstart" if self.in_kiosk => prevent(),
            // A trackpad's pinch arrives as a wheel with Ctrl.
            "wheel" if self.in_kiosk && event.unchecked_ref::<MouseEvent>().ctrl_key() => prevent(),
            "wheel" => Some(InputMessage::Scrolled.into()),
            // By name, because each window has classes of its own, and the element may have been moved to another.
            "input" if closest(&target, "textarea, .name").is_some() => {
                let text = target.unchecked_ref::<HtmlTextAreaElement>().value();
                let side = target.get_attribute("data-side").and_then(|side| side.parse().ok());
                Some(
                    if target.local_name() == "input" {
                        InputMessage::TypedName(side, text)
                    } else {
                        InputMessage::Typed(text)
                    }
                    .into(),
                )
            }
            // Not "change": that comes second, when the page has already put the old choice back.
            "input" if target.local_name() == "select" => {
                let action = self.screen.action_at(&find(&target, ":checked")?);
                Some(InputMessage::Click { action, by: ClickSource::Proxy }.into())
            }
            "change" if !event.bubbles() => {
                Some(PageChange::ReducedMotion(self.window.match_media(REDUCED_MOTION).ok()??.matches()).into())
            }
            "change" if target.local_name() == "input" => self.read_chosen_file(target.unchecked_ref()),
            "hashchange" => Some(HostMessage::Address(self.window.location().href().ok()?).into()),
            "languagechange" => Some(PageChange::Languages(self.host.preferred_languages()).into()),
            "storage" => Some(Message::StorageChanged),
            _ => None,
        }
    }

    fn press(&self, event: &PointerEvent, target: &Element) -> Option<Message> {
        let press = Press {
            action: self.screen.action_at(target),
            at: self.screen.on_stage(event, target),
            on_stage: closest(target, ".stage").is_some(),
            in_dock: closest(target, ".dock").is_some(),
            by_touch: is_touch(event),
        };
        (event.button() == 0).then_some(InputMessage::Press(press).into())
    }

    /// Its text comes later, by a way of its own.
    fn read_chosen_file(&self, input: &HtmlInputElement) -> Option<Message> {
        let file = input.files()?.get(0)?;
        // So that choosing the same file again, once corrected, is a change too.
        input.set_value("");
        if file.size() as usize > Backup::MOST_BYTES {
            return Some(Message::FileTooLarge { bytes: file.size() as usize });
        }
        self.host.read_file(&file);
        None
    }
}

fn is_touch(event: &PointerEvent) -> bool {
    event.pointer_type() == "touch"
}

fn clicker(event: &MouseEvent, target: &Element) -> ClickSource {
    match event.detail() {
        0 if !event.is_trusted() || target.local_name() == "input" => ClickSource::Proxy,
        0 => ClickSource::Key,
        clicks => ClickSource::Pointer { double: clicks > 1 },
    }
}

fn key_down(event: &KeyboardEvent, target: &Element) -> Option<Key> {
    let (key, modified) = (key(event), event.ctrl_key() || event.meta_key() || event.alt_key());
    match key {
        _ if modified || event.is_composing() => None,
        // A key held down must not race, nor press whichever button comes under it next.
        Key::Letter(_) | Key::Escape if event.repeat() => None,
        Key::Enter if event.repeat() && target.local_name() == "button" => {
            event.prevent_default();
            None
        }
        _ => Some(key),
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
        (b"Enter", _) => Key::Enter,
        ([letter], _) | (_, [b'K', b'e', b'y', letter]) => Key::Letter(letter.to_ascii_lowercase().into()),
        _ => Key::Other,
    }
}
