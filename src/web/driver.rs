//! The class that the element drives. Each call is one pass of the loop: update, carry out the effects, show, and
//! schedule the next pass.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Window};

use super::bridge::{ElementState, Launch, to_js};
use super::events::{self, EventReader};
use super::host::{Host, Texts, clock, now};
use super::screen::Screen;
use super::search_runner::SearchRunner;
use super::speaker::Speaker;
use super::storage::BrowserStorage;
use crate::app::{App, Configuration, Effect, Environment, HostMessage, InputMessage, Message, Page, PageChange};
use crate::page;

/// While counters move, the words around the board need not keep up with every frame.
const CAPTION_EVERY_MS: f64 = 200.0;

#[wasm_bindgen]
pub struct Driver {
    app: App,
    host: Host,
    window: Window,
    screen: Screen,
    search: SearchRunner,
    speaker: Option<Speaker>,
    rendered_at: f64,
    frame_requested: bool,
    /// Its handle, and when it is due.
    timer: Option<(i32, f64)>,
}

/// The effects that are for whoever sent the message.
#[derive(Default)]
struct Response {
    render: bool,
    is_handled: bool,
    refusal: Option<String>,
}

fn environment(page: Page, texts: Texts) -> Environment {
    Environment {
        page,
        catalogue: Rc::new(texts),
        device_storage: Rc::new(BrowserStorage::new(Window::local_storage)),
        tab_storage: Rc::new(BrowserStorage::new(Window::session_storage)),
        seed: js_sys::Math::random().to_bits(),
    }
}

/// The language that a game would start in, so that its messages can be fetched first.
#[wasm_bindgen(js_name = firstLanguage)]
pub fn first_language(texts: Texts, launch: JsValue) -> Result<String, JsValue> {
    let launch: Launch = serde_wasm_bindgen::from_value(launch)?;
    Ok(Configuration::first_language(environment(launch.page, texts), &launch.attributes))
}

/// An error from any of these is a fault, after which the element starts a new instance.
#[wasm_bindgen]
impl Driver {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host, launch: JsValue) -> Result<Driver, JsValue> {
        console_error_panic_hook::set_once();
        let launch: Launch = serde_wasm_bindgen::from_value(launch)?;
        let window = web_sys::window().unwrap_throw();
        let app = App::new(environment(launch.page, host.texts()), clock(), &launch.attributes, launch.snapshot);
        let (screen, search) = (Screen::new(&host, &app)?, SearchRunner::default());
        events::listen(&host, &window, !app.config().page().is_host_page());
        let (speaker, timer) = (None, None);
        Ok(Driver { app, host, window, screen, search, speaker, rendered_at: 0.0, frame_requested: false, timer })
    }

    pub fn handle(&mut self, event: &Event) -> Result<(), JsValue> {
        // A host's `pushState` fires no event.
        if event.type_() == "click" && self.app.config().page().is_host_page() {
            self.send(HostMessage::Address(self.window.location().href()?));
        }
        let message = self.read(event);
        let is_for_screen = message.is_none();
        let used_control =
            matches!(message, Some(Message::Input(InputMessage::Click { action: Some(_), .. }))) && event.is_trusted();
        let is_key = matches!(message, Some(Message::Input(InputMessage::Key(_))));
        let Response { render, is_handled, .. } = self.send(message.unwrap_or(Message::Tick));
        if is_handled {
            event.prevent_default();
        }
        let engaged = used_control || (is_key && is_handled);
        // Browsers let sound start only in answer to a click or a key.
        if engaged && self.app.config().sounds() {
            self.speaker();
        }
        if render || is_for_screen { self.present(true, engaged) } else { Ok(()) }
    }

    pub fn frame(&mut self) -> Result<(), JsValue> {
        self.frame_requested = false;
        self.send_and_present(Message::Tick)
    }

    pub fn wake(&mut self) -> Result<(), JsValue> {
        self.timer = None;
        let news = self.search.work(&self.host);
        self.send_and_present(news.unwrap_or(Message::Tick))
    }

    /// The board is only sketched at first. Each call takes a step, and tells whether there are more.
    #[wasm_bindgen(js_name = addDetail)]
    pub fn add_detail(&mut self) -> bool {
        self.screen.add_detail(&self.host, &self.app)
    }

    #[wasm_bindgen(js_name = hasResized)]
    pub fn has_resized(&mut self) -> Result<(), JsValue> {
        self.send_and_present(self.screen.measure())
    }

    /// Looks again at the languages and the texts.
    pub fn refresh(&mut self, texts_changed: bool) -> Result<(), JsValue> {
        if texts_changed {
            self.screen.reword();
        }
        self.send_and_present(PageChange::Languages(self.host.preferred_languages()))
    }

    #[wasm_bindgen(js_name = setAttribute)]
    pub fn set_attribute(&mut self, name: String, value: Option<String>) -> Result<(), JsValue> {
        match name.as_str() {
            "data-offline" => self.send_and_present(PageChange::OfflineReady(value.is_some())),
            _ => self.send_and_present(HostMessage::Attribute { name, value }),
        }
    }

    #[wasm_bindgen(js_name = setInView)]
    pub fn set_in_view(&mut self, in_view: bool) -> Result<(), JsValue> {
        self.send_and_present(PageChange::InView(in_view))
    }

    #[wasm_bindgen(js_name = setLabelled)]
    pub fn set_labelled(&mut self, labelled: bool) -> Result<(), JsValue> {
        self.send_and_present(PageChange::Labelled(labelled))
    }

    /// Gives the reason, if the hole cannot be played.
    pub fn play(&mut self, hole: String) -> Result<Option<String>, JsValue> {
        let refusal = self.send(HostMessage::Play(hole)).refusal;
        self.present(true, false).map(|()| refusal)
    }

    pub fn undo(&mut self) -> Result<(), JsValue> {
        self.send_and_present(HostMessage::Undo)
    }

    pub fn redo(&mut self) -> Result<(), JsValue> {
        self.send_and_present(HostMessage::Redo)
    }

    #[wasm_bindgen(js_name = newGame)]
    pub fn new_game(&mut self) -> Result<(), JsValue> {
        self.send_and_present(HostMessage::NewGame)
    }

    pub fn back(&mut self) -> Result<(), JsValue> {
        // Going to another address is heard of here first, and is no reason to open the old one again.
        let address = self.window.location().href()?;
        let has_moved = address != self.app.address() && self.app.dialog().is_none();
        self.send_and_present(if has_moved { HostMessage::Address(address) } else { HostMessage::Back })
    }

    pub fn shared(&mut self, succeeded: bool) -> Result<(), JsValue> {
        self.send_and_present(Message::Shared { succeeded })
    }

    #[wasm_bindgen(js_name = setPersistent)]
    pub fn set_persistent(&mut self, persistent: bool) -> Result<(), JsValue> {
        self.send_and_present(PageChange::Persistent(persistent))
    }

    #[wasm_bindgen(js_name = takeJudgeFiles)]
    pub fn take_judge_files(&mut self, files: js_sys::Array) -> Result<(), JsValue> {
        self.search.take_judge_files(files, &self.host);
        self.send_and_present(Message::Tick)
    }

    pub fn copied(&mut self, succeeded: bool) -> Result<(), JsValue> {
        self.send_and_present(Message::Copied { succeeded })
    }

    #[wasm_bindgen(js_name = openFile)]
    pub fn open_file(&mut self, text: String) -> Result<(), JsValue> {
        self.send_and_present(Message::FileRead(text))
    }

    #[wasm_bindgen(js_name = isShowing)]
    pub fn is_showing(&self) -> bool {
        self.app.playback().is_showing()
    }
}

impl Driver {
    /// Deals with the events that are for the screen or the search, and gives the app's message for any other.
    fn read(&mut self, event: &Event) -> Option<Message> {
        match event.type_().as_str() {
            "contextrestored" => self.screen.invalidate(),
            "visibilitychange" => {
                // A phone may empty the canvases of a hidden tab without a word.
                self.screen.invalidate();
                return Some(PageChange::Hidden(self.host.view().document()?.hidden()).into());
            }
            "beforeprint" => {
                let build = |widget| self.screen.build(&self.app, widget).ok();
                match page::print_page(&self.app) {
                    Some(paper) => self.host.lay_out_paper(&build(paper)?),
                    None => self.host.lay_out_printout(&build(page::print_inline(&self.app))?),
                }
            }
            "message" => return self.search.take_answer(event.unchecked_ref::<MessageEvent>().data()),
            "error" => self.search.worker_failed(&self.host),
            _ => {
                let (host, window, screen) = (&self.host, &self.window, &self.screen);
                return EventReader { host, window, screen, in_kiosk: self.app.config().is_kiosk() }.message(event);
            }
        }
        None
    }

    fn send_and_present(&mut self, message: impl Into<Message>) -> Result<(), JsValue> {
        let changed = self.send(message).render;
        if !changed && self.app.playback().is_moving() && now() >= self.rendered_at + CAPTION_EVERY_MS {
            self.rendered_at = now();
            // A table screen has a second caption.
            return if self.app.config().is_face_to_face(self.app.session().live().seats()) {
                self.present(true, false)
            } else {
                self.screen.follow_move(&self.app).and(self.present(false, false))
            };
        }
        self.present(changed, false)
    }

    /// The match is handed over before anything is shown, so that a fault in the showing loses no move.
    fn send(&mut self, message: impl Into<Message>) -> Response {
        let (effects, mut response) = (self.app.update(clock(), message.into()), Response::default());
        if effects.contains(&Effect::Committed) {
            self.host.commit(to_js(&ElementState::of(&self.app)));
        }
        for effect in effects {
            match effect {
                Effect::Committed => {}
                Effect::Render => response.render = true,
                Effect::PreventDefault => response.is_handled = true,
                Effect::Refuse(why) => response.refusal = Some(why),
                Effect::CatchBack(catching) => self.host.catch_back(catching),
                Effect::Emit(event) => self.host.emit(to_js(&event)),
                Effect::Play(sound) if self.speaker.is_some() => _ = self.speaker().map(|speaker| speaker.play(sound)),
                Effect::Play(_) => {}
                Effect::Focus(hole) => self.screen.focus_hole(hole),
                Effect::Copy(text) => self.host.copy(&text),
                Effect::Share { message, link } => self.host.share(&message, &link),
                Effect::Download { name, contents } => self.host.download(name, &contents),
                Effect::ShowAddress(address) => self.host.show_address(&address),
                Effect::Print => self.host.print(),
                Effect::Persist { may_prompt } => self.host.persist(may_prompt),
            }
        }
        response
    }

    /// `engaged` is whether the player has just used a control, so that focus belongs in the game.
    fn present(&mut self, render: bool, engaged: bool) -> Result<(), JsValue> {
        if render {
            // The controls decide the board's size and the focus, which in turn bear on them.
            self.send(self.screen.measure());
            self.screen.render(&self.app, engaged)?;
            if self.send(self.screen.measure()).render {
                self.screen.render(&self.app, false)?;
            }
            self.host.rendered(&self.app.config().language());
            self.rendered_at = now();
        }
        // While frames are coming, only they draw.
        if !self.frame_requested || !self.app.playback().is_moving() {
            self.screen.draw(&self.app);
        }
        self.schedule()
    }

    fn schedule(&mut self) -> Result<(), JsValue> {
        self.search.set_request(self.app.session().request(), &self.host);
        let in_view = !self.app.config().page().out_of_view;
        if !in_view {
            self.search.release_if_idle(&self.host);
        }
        if in_view && self.app.playback().is_moving() && !std::mem::replace(&mut self.frame_requested, true) {
            self.window.request_animation_frame(&self.host.on_frame())?;
        }
        let wake = [self.app.next_wake(), self.search.next_wake()].into_iter().flatten().reduce(f64::min);
        // Every frame of a move asks for the same timer.
        if self.timer.zip(wake).is_some_and(|((_, due), wake)| (due - wake).abs() < 1.0) {
            return Ok(());
        }
        if let Some((handle, _)) = self.timer.take() {
            self.window.clear_timeout_with_handle(handle);
        }
        if let Some(wake) = wake {
            let (callback, delay) = (self.host.on_timer(), (wake - now()).ceil().max(0.0) as i32);
            self.timer =
                Some((self.window.set_timeout_with_callback_and_timeout_and_arguments_0(&callback, delay)?, wake));
        }
        Ok(())
    }

    /// None while a sound would not be heard at once.
    fn speaker(&mut self) -> Option<&Speaker> {
        let context = self.host.audio(self.app.config().insists_on_sound())?;
        if self.speaker.is_none() {
            self.speaker = Speaker::new(context).ok();
        }
        self.speaker.as_ref()
    }
}
