//! An app with everything around it that `web` would supply.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

use gabata::game::{Storage, StorageError};
use gabata::rules::{Hole, Phase};
use gabata::search::{Report, Search, Task};
use gabata::view::app::{Action, App, Clock, Effect, Environment, Home, HostEvent};
use gabata::view::board::Point;
use gabata::view::node::Node;
use gabata::view::words::{Catalogue, say};

pub const SITE: &str = "https://example.org/gabata/";
pub const RABE_START: &str = "rabe 4,4,4,4,4,4/4,4,4,4,4,4/4,4,4,4,4,4 0-0 s 0";
/// South's b1 takes North's last counters.
pub const LAST_MOVE: &str = "abalalae 0,0,2,0,0,0/0,0,0,0,0,0/0,1,0,0,1,0 28-22 s 0";

pub type Messages = BTreeMap<String, String>;

pub static LANGUAGES: LazyLock<BTreeMap<String, Messages>> = LazyLock::new(|| {
    let files = std::fs::read_dir("www/texts").unwrap().map(|file| file.unwrap().path());
    let read = |path: &std::path::Path| serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    files.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), read(&path))).collect()
});

struct Texts;

impl Catalogue for Texts {
    fn languages(&self) -> Vec<String> {
        LANGUAGES.keys().cloned().collect()
    }

    fn lookup(&self, language: &str, key: &str) -> Option<String> {
        LANGUAGES[language].get(key).cloned()
    }

    fn plural_form(&self, _: &str, count: u32) -> String {
        if count == 1 { "one" } else { "other" }.into()
    }
}

#[derive(Default)]
pub struct Memory {
    pub entries: RefCell<BTreeMap<String, String>>,
    pub full: Cell<bool>,
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        if self.full.get() {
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

/// A tab of a browser.
#[derive(Clone, Default)]
pub struct Tab {
    pub device: Rc<Memory>,
    own: Rc<Memory>,
    pub reduced_motion: bool,
}

impl Tab {
    pub fn another(&self) -> Tab {
        Tab { own: Rc::default(), ..self.clone() }
    }

    pub fn visit(&self, address: &str) -> Table {
        let clock = Clock { now: 0.0, wall: 1_798_200_000_000 };
        let env = Environment {
            home: Home::Site,
            address: address.into(),
            framed: false,
            sandboxed: false,
            reduced_motion: self.reduced_motion,
            languages: vec!["fr".into(), "en-GB".into()],
            offline_ready: false,
            catalogue: Rc::new(Texts),
            device_storage: self.device.clone(),
            tab_storage: self.own.clone(),
            seed: 7,
        };
        let mut app = App::new(env, clock, &[["storage-key".into(), "gabata".into()]], None);
        app.resize(Point::new(1200.0, 600.0));
        Table { app, clock, search: Search::new() }
    }

    pub fn open(&self, parameters: &str) -> Table {
        self.visit(&format!("{SITE}#{parameters}"))
    }
}

pub fn table(parameters: &str) -> Table {
    Tab::default().open(parameters)
}

pub fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

pub struct Table {
    pub app: App,
    pub clock: Clock,
    search: Search,
}

fn flatten(mut node: Node, all: &mut Vec<Node>) {
    let children = std::mem::take(&mut node.children);
    if node.attribute("inert").is_none() {
        all.push(node);
        children.into_iter().for_each(|child| flatten(child, all));
    }
}

impl Table {
    pub fn wait(&mut self, milliseconds: f64) {
        self.clock.now += milliseconds;
        self.app.tick(self.clock);
    }

    pub fn with<R>(&mut self, input: impl FnOnce(&mut App) -> R) -> R {
        let result = input(&mut self.app);
        self.app.catch_up();
        result
    }

    pub fn act(&mut self, action: Action) {
        self.with(|app| app.click(action, false));
    }

    pub fn play(&mut self, name: &str) {
        self.act(Action::Hole(hole(name)));
    }

    /// Plays the first legal hole, and waits for the answer.
    pub fn play_any(&mut self) {
        self.act(Action::Hole(self.app.session().state().position().legal_moves().next().unwrap()));
        self.settle();
    }

    /// Clicks the button that has this message, which must be there to click.
    pub fn press(&mut self, key: &str) {
        let action = self.control(key).unwrap_or_else(|| panic!("no {key} in: {}", self.text()));
        self.act(action);
    }

    pub fn control(&self, key: &str) -> Option<Action> {
        let label = say(key);
        let has_label = |node: &Node| node.text.as_ref().or(node.attribute("title")) == Some(&label);
        self.controls().into_iter().find(has_label)?.action
    }

    pub fn controls(&self) -> Vec<Node> {
        let mut nodes = self.nodes();
        nodes.retain(|node| node.action.is_some() && node.attribute("aria-disabled").is_none());
        nodes
    }

    /// Everything that can be reached.
    pub fn nodes(&self) -> Vec<Node> {
        let mut all = Vec::new();
        flatten(self.app.page(), &mut all);
        all
    }

    /// The page's words, labels too. Fails on a missing message or an unfilled placeholder.
    pub fn text(&self) -> String {
        let (nodes, language) = (self.nodes(), self.app.language());
        let labels = nodes.iter().flat_map(|node| node.text.iter().chain(node.attribute("aria-label")));
        let text = labels.map(|text| self.app.words_in(&language, text)).collect::<Vec<_>>().join("\n");
        assert!(!text.contains(['{', '[']), "{text}");
        text
    }

    #[track_caller]
    pub fn shows(&self, words: &str) {
        assert!(self.text().contains(words), "no {words:?} in:\n{}", self.text());
    }

    pub fn position(&self) -> String {
        self.app.session().game().state().position().to_string()
    }

    pub fn record(&self) -> String {
        self.app.session().game().played().to_string()
    }

    pub fn phase(&self) -> Phase {
        self.app.session().game().state().phase()
    }

    pub fn events(&mut self) -> Vec<HostEvent> {
        let told = |effect| if let Effect::Tell(event) = effect { Some(event) } else { None };
        self.app.take_effects().into_iter().filter_map(told).filter(|event| *event != HostEvent::Activity).collect()
    }

    /// Searches within a budget, as a time limit would.
    pub fn answer(&mut self, task: Task, nodes: u32) -> Report {
        self.search.start(task);
        while !self.search.advance(nodes) && self.search.report().is_none() {}
        self.search.report().unwrap()
    }

    /// Tells whether there was anything to think about.
    pub fn think(&mut self, nodes: u32) -> bool {
        let Some(task) = self.app.session().task() else { return false };
        let report = self.answer(task, nodes);
        self.with(|app| app.hear(&task, report, true));
        true
    }

    /// Lets time pass until only a person could do anything more.
    pub fn settle(&mut self) {
        for _ in 0..2000 {
            if self.think(20_000) {
                continue;
            }
            let busy = self.app.is_animating() || self.app.session().automatic_step().is_some();
            match self.app.next_wake().filter(|_| busy) {
                Some(wake) => self.wait((wake - self.clock.now).max(1.0)),
                None => return,
            }
        }
        panic!("the game never came to rest");
    }
}
