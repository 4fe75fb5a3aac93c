//! An app with everything around it that `web` would supply.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::LazyLock;

use crate::app::*;
use crate::board::{Mark, Point};
use crate::game::{Clock, Editor, Explorer, Game, Puzzle, PuzzleAttempt, PuzzleStatus, Request, Setup};
use crate::page::{Widget, page};
use crate::rules::{Hole, Phase};
use crate::saves::{Save, Storage, StorageError};
use crate::search::{Report, Search};
use crate::words::Catalogue;
use intl_pluralrules::{PluralRuleType, PluralRules};

pub const SITE: &str = "https://example.org/gabata/";
pub const RABE_START: &str = "rabe 4,4,4,4,4,4/4,4,4,4,4,4/4,4,4,4,4,4 0-0 s 0";
/// South's b1 takes North's last counters.
pub const LAST_MOVE: &str = "abalalae 0,0,2,0,0,0/0,0,0,0,0,0/0,1,0,0,1,0 28-22 s 0";

pub type Messages = BTreeMap<String, String>;

pub static LANGUAGES: LazyLock<BTreeMap<String, Messages>> = LazyLock::new(|| languages_in("www/texts"));

pub fn languages_in(folder: &str) -> BTreeMap<String, Messages> {
    let files = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let read = |path: &std::path::Path| serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    files.map(|path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), read(&path))).collect()
}

pub struct Texts;

impl Catalogue for Texts {
    fn languages(&self) -> Vec<String> {
        LANGUAGES.keys().cloned().collect()
    }

    fn language_for(&self, tag: &str) -> Option<String> {
        self.languages().into_iter().find(|known| tag.to_lowercase().split('-').next() == Some(known))
    }

    fn lookup(&self, language: &str, key: &str) -> Option<String> {
        LANGUAGES[language].get(key).cloned()
    }

    fn plural_form(&self, language: &str, count: u32) -> String {
        let language: unic_langid::LanguageIdentifier = language.parse().unwrap();
        let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
        format!("{:?}", rules.select(count).unwrap()).to_lowercase()
    }

    fn date(&self, _: &str, time: u64) -> String {
        format!("day {}", time / 86_400_000)
    }
}

thread_local! {
    /// Each visit has its own chance and a later time of day, as in a browser.
    static VISITS: Cell<u64> = const { Cell::new(0) };
}

#[derive(Default)]
pub struct Memory {
    pub entries: RefCell<BTreeMap<String, String>>,
    pub full: Cell<bool>,
    /// The most characters that it holds, if there is a limit.
    pub quota: Cell<Option<usize>>,
    pub reads: Cell<usize>,
}

impl Memory {
    pub fn used(&self) -> usize {
        self.entries.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.reads.set(self.reads.get() + 1);
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        let freed = self.entries.borrow().get(key).map_or(0, |old| key.len() + old.len());
        if self.full.get() || self.quota.get().is_some_and(|most| self.used() - freed + key.len() + value.len() > most)
        {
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
    pub own: Rc<Memory>,
    pub reduced_motion: bool,
    pub has_share_sheet: bool,
    pub on_home_screen: Option<bool>,
    /// How many days have passed.
    pub day: u64,
    /// Which frame of a host's page it is, from 1; 0 for none.
    pub frame: u32,
}

impl Tab {
    pub fn another(&self) -> Tab {
        Tab { own: Rc::default(), ..self.clone() }
    }

    pub fn visit(&self, address: &str) -> Table {
        self.load(address, false)
    }

    pub fn reload(&self, table: &Table) -> Table {
        self.load(&table.app.config().page().address, true)
    }

    fn load(&self, address: &str, reloaded: bool) -> Table {
        let visits = VISITS.replace(VISITS.get() + 1);
        let clock = Clock { now: 0.0, wall: 1_798_200_000_000 + visits * 1000 + self.day * 86_400_000 };
        let page = Page {
            address: address.into(),
            reloaded,
            framed: self.frame > 0,
            nth_frame: self.frame,
            has_share_sheet: self.has_share_sheet,
            on_home_screen: self.on_home_screen,
            reduced_motion: self.reduced_motion,
            languages: vec!["fr".into(), "en-GB".into()],
            ..Page::default()
        };
        let env = Environment {
            page,
            catalogue: Rc::new(Texts),
            device_storage: self.device.clone(),
            tab_storage: self.own.clone(),
            seed: 7 + visits,
        };
        let app = App::new(env, clock, &[["storage-key".into(), "gabata".into()]], None);
        let mut table = Table { app, clock, search: Search::with_book(), is_prepared: false, effects: Vec::new() };
        table.resize(Point::new(1200.0, 600.0));
        table
    }

    pub fn open(&self, parameters: &str) -> Table {
        self.visit(&format!("{SITE}#{parameters}"))
    }

    /// The games that this release has written on the device.
    pub fn games(&self) -> Vec<Game> {
        let entries = self.device.entries.borrow();
        let saves = entries.iter().filter(|(key, _)| key.starts_with("gabata:match:"));
        saves.map(|(_, text)| text.parse::<Save>().unwrap().game).collect()
    }
}

pub fn table(parameters: &str) -> Table {
    Tab::default().open(parameters)
}

/// A sample record as this release writes it, which differs only in its version.
pub fn rewritten(record: &str) -> String {
    format!("gabata-record 3{}", &record["gabata-record 1".len()..])
}

pub fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

pub fn attempt(puzzle: &Puzzle) -> Action {
    Action::begin(PuzzleAttempt::new(puzzle, None, &[]))
}

pub struct Table {
    pub app: App,
    pub clock: Clock,
    search: Search,
    /// Whether the search opens its book, solves its endings and finishes each task, which most tests cannot spare the time for.
    pub is_prepared: bool,
    /// Those not yet looked at.
    pub effects: Vec<Effect>,
}

fn flatten(mut widget: Widget, all: &mut Vec<Widget>) {
    // A control keeps its label.
    let children = if widget.action.is_some() { widget.children.clone() } else { std::mem::take(&mut widget.children) };
    if widget.attribute("inert").is_none() {
        all.push(widget);
        children.into_iter().for_each(|child| flatten(child, all));
    }
}

impl Table {
    pub fn send(&mut self, message: impl Into<Message>) -> Vec<Effect> {
        let effects = self.app.update(self.clock, message.into());
        self.effects.extend(effects.clone());
        effects
    }

    pub fn wait(&mut self, milliseconds: f64) {
        self.clock.now += milliseconds;
        self.send(Message::Tick);
    }

    pub fn resize(&mut self, size: Point) {
        self.send(Message::Measured { size, room: size.x, focused: None, by_keyboard: false });
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.send(HostMessage::Attribute { name: name.into(), value: Some(value.into()) });
    }

    pub fn key(&mut self, key: Key) {
        self.send(InputMessage::Key(key));
    }

    /// Uses a control, with no finger to be watched.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.send(InputMessage::Click { action: Some(action.into()), by: ClickSource::Proxy });
    }

    /// A finger goes down on this control, or on none.
    pub fn touch(&mut self, action: Option<Action>, at: Point) {
        let on_stage = matches!(action, Some(Action::Hole(_)));
        self.send(InputMessage::Press(Press { action, at, on_stage, in_dock: !on_stage, by_touch: true }));
    }

    /// The finger comes up, over this control.
    pub fn lift(&mut self, action: Option<Action>) {
        self.send(InputMessage::Release);
        self.send(InputMessage::Click { action, by: ClickSource::Pointer { double: false } });
    }

    pub fn tap(&mut self, action: impl Into<Action>, at: Point) {
        let action = action.into();
        self.touch(Some(action.clone()), at);
        self.lift(Some(action));
    }

    pub fn paste(&mut self, text: &str) {
        self.act(Dialog::EMPTY_IMPORT);
        self.send(InputMessage::Typed(text.into()));
        self.press("open.go");
    }

    /// Copies with the Share dialog's button of this name.
    pub fn copy(&mut self, button: &str, position_only: bool) -> String {
        self.act(Dialog::Share { position_only });
        let Some(Action::Copy(text)) = self.control(button) else { panic!("no {button}") };
        self.press(button);
        self.act(Action::Close);
        text
    }

    pub fn download(&mut self, action: Action) -> String {
        self.act(action);
        let text = |effect| {
            if let Effect::Download { contents, .. } = effect { String::from_utf8(contents).ok() } else { None }
        };
        std::mem::take(&mut self.effects).into_iter().filter_map(text).next_back().unwrap()
    }

    /// Types the player's own name into the dialog that sends a turn.
    pub fn give_name(&mut self, name: &str) {
        self.act(Dialog::Share { position_only: false });
        self.send(InputMessage::TypedName(None, name.into()));
        self.act(Action::Close);
    }

    pub fn link(&mut self) -> String {
        self.copy("share.copy-link", false)
    }

    pub fn game(&self) -> &Game {
        self.app.session().game()
    }

    pub fn set_up(&mut self) {
        self.follow(&["tool.menu", "menu.new", "menu.setup"]);
    }

    /// The board that is being set up, if the editor has the board.
    pub fn setup(&self) -> Option<Setup> {
        let session = self.app.session();
        session.live().draft_mover().and(session.find::<Editor>()).map(|editor| editor.setup)
    }

    pub fn play(&mut self, name: &str) {
        self.act(Action::Hole(hole(name)));
    }

    /// Plays the first legal hole, and waits for the answer.
    pub fn play_any(&mut self) {
        self.act(Action::Hole(self.app.session().live().state().position().legal_moves().next().unwrap()));
        self.settle();
    }

    /// Clicks the button that has this message, which must be there to click.
    pub fn press(&mut self, key: &str) {
        let action = self.control(key).unwrap_or_else(|| panic!("no {key} in: {}", self.text()));
        self.act(action);
    }

    /// Clicks each in turn.
    pub fn follow(&mut self, keys: &[&str]) {
        keys.iter().for_each(|key| self.press(key));
    }

    /// Two people each touch their own end, which starts the countdown of their race.
    pub fn get_ready(&mut self) {
        crate::rules::Side::BOTH.into_iter().for_each(|side| self.act(crate::game::Command::RaceTap(side)));
    }

    pub fn control(&self, key: &str) -> Option<Action> {
        let has_label = |widget: &Widget| {
            let inner = widget.children.iter().find_map(|child| child.text.as_ref());
            widget.text.as_ref().or(widget.attribute("title")).or(inner).is_some_and(|label| label.key() == key)
        };
        self.controls().into_iter().find(has_label)?.action
    }

    pub fn controls(&self) -> Vec<Widget> {
        let mut widgets = self.widgets();
        widgets.retain(|widget| widget.action.is_some() && widget.attribute("aria-disabled").is_none());
        widgets
    }

    /// Everything that can be reached.
    pub fn widgets(&self) -> Vec<Widget> {
        let mut all = Vec::new();
        flatten(page(&self.app), &mut all);
        all
    }

    /// The page's words, labels too. Fails on a missing message or an unfilled placeholder.
    pub fn text(&self) -> String {
        let widgets = self.widgets();
        let labels = widgets.iter().flat_map(|widget| widget.text.iter().chain(widget.attribute("aria-label")));
        let text = labels.map(self.app.wording()).collect::<Vec<_>>().join("\n");
        assert!(!text.contains(['{', '[']), "{text}");
        text
    }

    #[track_caller]
    pub fn shows(&self, words: &str) {
        assert!(self.text().contains(words), "no {words:?} in:\n{}", self.text());
    }

    #[track_caller]
    pub fn lacks(&self, words: &str) {
        assert!(!self.text().contains(words), "{words:?} in:\n{}", self.text());
    }

    /// What a screen reader has lately been told, the oldest first.
    pub fn announcements(&self) -> Vec<String> {
        self.app.notices().announcements().map(|(_, words)| words.clone()).collect()
    }

    /// An attribute of the first widget with this selector.
    pub fn overlay(&self, selector: &str, name: &str) -> Option<String> {
        Some(self.widgets().iter().find(|widget| widget.selector == selector)?.attribute(name)?.translate(&Texts, "en"))
    }

    pub fn marked(&self, mark: Mark) -> Vec<&'static str> {
        let rings = self.app.scene().rings;
        Hole::all().filter(|hole| rings[hole.index()].is_some_and(|ring| ring.mark == mark)).map(Hole::name).collect()
    }

    pub fn puzzle_status(&self) -> Option<PuzzleStatus> {
        Some(self.app.session().find::<PuzzleAttempt>()?.status(self.app.session().live().game()))
    }

    pub fn position(&self) -> String {
        self.game().state().position().to_string()
    }

    pub fn record(&self) -> String {
        self.game().record_to(self.game().cursor()).to_string()
    }

    pub fn phase(&self) -> Phase {
        self.game().state().phase()
    }

    pub fn events(&mut self) -> Vec<HostEvent> {
        let told = |effect| if let Effect::Emit(event) = effect { Some(event) } else { None };
        std::mem::take(&mut self.effects)
            .into_iter()
            .filter_map(told)
            .filter(|event| *event != HostEvent::Activity)
            .collect()
    }

    /// Cuts the search short after `nodes`, unless the table is prepared.
    pub fn answer(&mut self, request: Request, nodes: u32) -> Report {
        if self.is_prepared {
            return self.search.answer(request.task).unwrap();
        }
        self.search.start(request.task);
        self.search.advance(nodes);
        self.search.report().unwrap()
    }

    /// Opens what is known at the position on the board.
    pub fn explore(&mut self) {
        self.act(Action::begin(Explorer::of(self.app.session().live())));
    }

    /// Returns whether there was anything to think about.
    pub fn think(&mut self, nodes: u32) -> bool {
        let Some(request) = self.app.session().request() else { return false };
        let report = self.answer(request, nodes);
        self.send(Message::Searched { request, report, finished: true });
        true
    }

    /// Lets time pass until only a person could do anything more.
    pub fn settle(&mut self) {
        for _ in 0..2000 {
            if self.think(20_000) {
                continue;
            }
            let busy = self.app.playback().is_moving() || self.app.session().automatic_step().is_some();
            match self.app.next_wake().filter(|_| busy) {
                Some(wake) => self.wait((wake - self.clock.now).max(1.0)),
                None => return,
            }
        }
        panic!("the game never came to rest");
    }
}
