//! The class that the element drives. Each call is one turn of the loop: tick, take the input, show, set alarms.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Event, Window};

use super::events::{self, Outcome};
use super::host::{Host, Setup, now};
use super::screen::Screen;
use super::speaker::Speaker;
use super::storage::BrowserStorage;
use super::thinking::{News, Thinking};
use crate::view::app::{App, Clock, Effect, Environment, Home, Snapshot};

/// While counters move, the words around the board need not keep up with every frame.
const CAPTION_EVERY_MS: f64 = 100.0;

#[wasm_bindgen]
pub struct Game {
    pub(super) app: App,
    pub(super) host: Host,
    pub(super) window: Window,
    pub(super) screen: Screen,
    pub(super) thinking: Thinking,
    speaker: Option<Speaker>,
    updated_at: f64,
    frame_requested: bool,
    timer: Option<i32>,
}

fn clock() -> Clock {
    let date = js_sys::Date::new_0();
    Clock { now: now(), wall: (date.get_time() - date.get_timezone_offset() * 60_000.0) as u64 }
}

/// An error from any of these is a fault, after which the element starts a new instance.
#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, setup: &Setup) -> Result<Game, JsValue> {
        console_error_panic_hook::set_once();
        let window = web_sys::window().unwrap_throw();
        let env = Environment {
            home: match setup.app().as_deref() {
                Some("site") => Home::Site,
                Some(_) => Home::SingleFile,
                None => Home::Guest { nth: setup.nth() },
            },
            address: window.location().href()?,
            framed: setup.framed(),
            sandboxed: setup.sandboxed(),
            reduced_motion: events::prefers_reduced_motion(&window),
            languages: host.preferred_languages(),
            offline_ready: setup.offline(),
            catalogue: Rc::new(host.texts()),
            device_storage: Rc::new(BrowserStorage(Window::local_storage)),
            tab_storage: Rc::new(BrowserStorage(Window::session_storage)),
            seed: (js_sys::Math::random() * f64::from(u32::MAX)) as u32,
        };
        let snapshot = setup.snapshot().try_into().ok().map(|[save, settings]: [_; 2]| Snapshot { save, settings });
        let attributes = setup.attributes();
        let app = App::new(env, clock(), attributes.as_chunks().0, snapshot);
        let (screen, thinking) = (Screen::new(&host, &app)?, Thinking::default());
        events::listen(&host, &window, setup.app().is_some());
        let (speaker, timer) = (None, None);
        Ok(Game { app, host, window, screen, thinking, speaker, updated_at: 0.0, frame_requested: false, timer })
    }

    pub fn handle(&mut self, event: &Event) -> Result<(), JsValue> {
        let due = self.tick();
        match self.take_event(event) {
            Outcome::Nothing if !due => Ok(()),
            Outcome::Engaged => {
                self.unlock_sound();
                self.finish(true)
            }
            _ => self.finish(false),
        }
    }

    pub fn frame(&mut self) -> Result<(), JsValue> {
        self.frame_requested = false;
        let due = self.tick();
        self.finish_lightly(due)
    }

    pub fn wake(&mut self) -> Result<(), JsValue> {
        let due = self.tick();
        let news = self.thinking.work(&self.host);
        let changed = due || news.is_some();
        self.pass_on(news);
        self.finish_lightly(changed)
    }

    /// Looks again at the size, the languages and the texts.
    pub fn refresh(&mut self, texts_changed: bool) -> Result<(), JsValue> {
        if texts_changed {
            self.screen.invalidate();
        }
        let languages = self.host.preferred_languages();
        self.turn(&|app| app.set_languages(languages.clone()))
    }

    #[wasm_bindgen(js_name = setAttribute)]
    pub fn set_attribute(&mut self, name: &str, value: Option<String>) -> Result<(), JsValue> {
        self.turn(&|app| match name {
            "data-offline" => app.set_offline_ready(value.is_some()),
            _ => app.set_attribute(name, value.as_deref()),
        })
    }

    /// Gives the reason, if the hole cannot be played.
    pub fn play(&mut self, hole: &str) -> Result<Option<String>, JsValue> {
        self.tick();
        let refusal = self.app.play_named(hole).err().map(|why| self.app.words(&why));
        self.finish(false).map(|()| refusal)
    }

    pub fn undo(&mut self) -> Result<(), JsValue> {
        self.turn(&App::undo)
    }

    pub fn redo(&mut self) -> Result<(), JsValue> {
        self.turn(&App::redo)
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&mut self) -> Result<(), JsValue> {
        self.turn(&App::new_game)
    }

    pub fn copied(&mut self, succeeded: bool) -> Result<(), JsValue> {
        self.turn(&|app| app.copied(succeeded))
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, bytes: &[u8]) -> Result<(), JsValue> {
        self.turn(&|app| app.open_file(bytes))
    }

    #[wasm_bindgen(js_name = isShowing)]
    pub fn is_showing(&self) -> bool {
        self.app.is_showing()
    }
}

impl Game {
    pub(super) fn pass_on(&mut self, news: Option<News>) {
        if let Some(News { task, report, finished }) = news {
            self.app.hear(&task, report, finished);
        }
    }

    fn turn(&mut self, input: &dyn Fn(&mut App)) -> Result<(), JsValue> {
        self.tick();
        input(&mut self.app);
        self.finish(false)
    }

    /// Tells whether the app had something to do by now.
    fn tick(&mut self) -> bool {
        let (clock, was_animating) = (clock(), self.app.is_animating());
        let due = self.app.next_wake().is_some_and(|wake| wake <= clock.now);
        self.app.tick(clock);
        due || was_animating != self.app.is_animating()
    }

    /// The match is handed over before anything is shown, so that a fault in the showing loses no move.
    fn finish(&mut self, engaged: bool) -> Result<(), JsValue> {
        self.app.catch_up();
        self.carry_out_effects();
        self.screen.update(&mut self.app, engaged)?;
        self.updated_at = now();
        self.draw_and_set_alarms()
    }

    fn finish_lightly(&mut self, changed: bool) -> Result<(), JsValue> {
        if changed || (self.app.is_animating() && now() >= self.updated_at + CAPTION_EVERY_MS) {
            return self.finish(false);
        }
        self.carry_out_effects();
        self.draw_and_set_alarms()
    }

    fn carry_out_effects(&mut self) {
        let effects = self.app.take_effects();
        if effects.contains(&Effect::Committed) {
            self.host.tell_state(&self.app);
        }
        for effect in effects {
            match effect {
                Effect::Committed => {}
                Effect::Tell(event) => self.host.tell(&self.app, event),
                Effect::Play(sound) => _ = self.speaker.as_ref().map(|speaker| speaker.play(sound)),
                Effect::Focus(hole) => self.screen.focus_hole(hole),
                Effect::Copy(text) => self.host.copy(&text),
                Effect::Download { name, text } => self.host.download(name, &text),
                Effect::Print => self.host.print(),
            }
        }
    }

    fn draw_and_set_alarms(&mut self) -> Result<(), JsValue> {
        self.thinking.follow(self.app.session().task(), &self.host);
        // While frames are coming, only they draw.
        if !self.frame_requested || !self.app.is_animating() {
            self.screen.draw(&self.app);
        }
        if self.app.is_animating() && !std::mem::replace(&mut self.frame_requested, true) {
            self.window.request_animation_frame(&self.host.on_frame())?;
        }
        if let Some(timer) = self.timer.take() {
            self.window.clear_timeout_with_handle(timer);
        }
        if let Some(wake) = [self.app.next_wake(), self.thinking.next_wake()].into_iter().flatten().reduce(f64::min) {
            let (callback, delay) = (self.host.on_timer(), (wake - now()).ceil().max(0.0) as i32);
            self.timer = Some(self.window.set_timeout_with_callback_and_timeout_and_arguments_0(&callback, delay)?);
        }
        Ok(())
    }

    /// Browsers let sound start only in answer to a click or a key.
    fn unlock_sound(&mut self) {
        let context = self.app.sounds().then(|| self.host.audio()).flatten();
        if self.speaker.is_none() {
            self.speaker = context.and_then(|context| Speaker::new(context).ok());
        }
    }
}
