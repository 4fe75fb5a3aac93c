//! What each control does.

use super::{App, Effect};
use crate::game::{Activity, Lesson, Puzzle, RaceMode, Save, Seats, Setting, Slot};
use crate::notation::Record;
use crate::rules::{Hole, Phase, Ruleset, Side, State, Step};
use crate::view::board::Showing;
use crate::view::words::{Text, errors, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Hole(Hole),
    RaceTap(Side),
    /// Leaves the first screen, and starts the race if there is one.
    Start,
    DrawLots,
    Undo,
    Redo,
    Hint,
    Pause,
    StepLap,
    Skip,
    ShowAgain,
    Take(Step),
    Settle,
    PlayAgain,
    NewGame(Draft),
    Set(Setting),
    Open(Sheet),
    Close,
    DismissNotice,
    Analyse(bool),
    Review(usize),
    StopReview(bool),
    PlayOnFrom(usize),
    Learn(Lesson),
    Puzzle {
        number: u8,
        revealing: bool,
    },
    /// Leaves the lessons for a game of the rules just learnt.
    Graduate(Ruleset),
    BackToMatch,
    ListSaved,
    Resume(Slot),
    Discard(Slot),
    OpenPasted,
    Copy(String),
    DownloadRecord,
    Print,
    /// Does nothing but show that someone is there.
    Wait,
}

/// A dialog over the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    NewGame(Draft),
    Settings,
    Rules(Ruleset),
    History,
    Printable(Ruleset),
    Puzzles,
    Share { position_only: bool },
    Import { pasted: String, error: Option<Text> },
    Saved(Vec<(Slot, Save)>),
    Resign,
    Settle,
}

/// The choices for a new game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    pub rules: Ruleset,
    pub seats: Seats,
    /// Whether the rarer rulesets are listed.
    pub more: bool,
}

impl App {
    pub(super) fn act(&mut self, action: Action) {
        self.remark = None;
        if !action.keeps_sheet() {
            self.sheet = None;
        }
        match action {
            Action::Hole(hole) => self.play_hole(hole),
            Action::RaceTap(side) => self.session.tap(side, self.clock.now),
            Action::Start => self.start(),
            Action::DrawLots => self.session.start_race(RaceMode::Lots, self.clock.now),
            Action::Undo => self.session.undo(self.clock.now),
            Action::Redo => self.session.redo(),
            Action::Hint => self.hint(),
            Action::Pause => self.playback.toggle_pause(),
            Action::StepLap => self.playback.step_lap(),
            Action::Skip => self.playback.skip(),
            Action::ShowAgain => self.show_last_turn(),
            Action::Take(step) => self.take(step),
            Action::Settle => _ = self.session.offer_to_settle(),
            Action::PlayAgain => self.new_game(),
            Action::NewGame(Draft { rules, seats, .. }) => self.begin_match(rules, seats),
            Action::Set(setting) => self.choose(setting),
            Action::Open(sheet) => self.open_sheet(sheet),
            Action::Close | Action::Wait => {}
            Action::DismissNotice => self.notice = None,
            Action::Analyse(on) => self.session.set_analysing(on),
            Action::Review(place) => self.session.review(place),
            Action::StopReview(stopped) => self.session.pause_review(stopped),
            Action::PlayOnFrom(place) => self.session.play_on_from(place),
            Action::Learn(lesson) => self.begin(Activity::Lesson(lesson)),
            Action::Puzzle { number, revealing } => {
                if let Some(puzzle) = Puzzle::numbered(number) {
                    self.begin(Activity::Puzzle { puzzle, revealing });
                }
            }
            Action::Graduate(rules) => self.graduate(rules),
            Action::BackToMatch => self.session.return_to_match(),
            Action::ListSaved => self.list_saved(),
            Action::Resume(slot) => self.resume(slot),
            Action::Discard(slot) => self.discard(slot),
            Action::OpenPasted => self.open_pasted(),
            Action::Copy(text) => self.effects.push(Effect::Copy(text)),
            Action::DownloadRecord => {
                let text = self.session.game().played().to_string();
                self.effects.push(Effect::Download { name: "gabata-game.txt", text });
            }
            Action::Print => self.effects.push(Effect::Print),
        }
    }

    pub(super) fn start(&mut self) {
        self.welcoming = false;
        self.session.start_race(self.race_mode(), self.clock.now);
    }

    pub(super) fn begin(&mut self, activity: Activity) {
        self.session.begin(activity, self.rng.u32(..));
    }

    fn play_hole(&mut self, hole: Hole) {
        match self.playback.showing() {
            Some(Showing::Step(_) | Showing::Replay(_)) => self.remark(say("refused.showing")),
            Some(Showing::DrawnRace | Showing::TapRace) => {}
            None if self.session.state().phase() == Phase::Race => self.start(),
            None => self.session.play(hole).unwrap_or_else(|why| self.remark(errors::refused_hole(&why))),
        }
    }

    fn take(&mut self, step: Step) {
        self.playback.skip();
        self.session.take(step).unwrap_or_else(|why| self.remark(errors::refusal(&why)));
    }

    fn hint(&mut self) {
        if !self.is_showing() {
            self.welcoming &= self.session.activity().is_some();
            self.session.ask_hint();
            self.announce_hint();
        }
    }

    fn open_sheet(&mut self, sheet: Sheet) {
        self.session.call_off_race();
        self.sheet = Some(sheet);
    }

    fn begin_match(&mut self, rules: Ruleset, seats: Seats) {
        self.replace_match(Record::new(State::new(rules)), seats, 0);
        self.start();
    }

    /// A match already under way is not thrown away for it.
    fn graduate(&mut self, rules: Ruleset) {
        let game = self.session.game();
        if game.cursor() == 0 && !self.options.gives_game() {
            self.begin_match(rules, game.seats);
        } else {
            self.session.return_to_match();
        }
    }
}

impl Action {
    fn keeps_sheet(&self) -> bool {
        use Action::*;
        matches!(self, Set(_) | DismissNotice | OpenPasted | Copy(_) | DownloadRecord | Print | Wait)
    }
}
