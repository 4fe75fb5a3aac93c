//! The app's parts, and what the page may read of them.

use super::attention::Attention;
use super::kiosk::Kiosk;
use super::notices::Notices;
use super::presenter::Presenter;
use super::reporter::Reporter;
use super::taps::Taps;
use super::{Clock, Configuration, Dialog, Effect};
use crate::board::{Layout, Playback, Point, Showing};
use crate::game::{Editor, Experience, Game, Lesson, Motif, Puzzle, Seats, Session};
use crate::rules::{Hole, Phase, Variant};
use crate::saves::{Progress, Save, Saves};
use crate::words::{Text, narration, rulebook, say};

pub struct App {
    pub(super) config: Configuration,
    pub(super) session: Session,
    pub(super) saves: Saves,
    pub(super) presenter: Presenter,
    pub(super) notices: Notices,
    pub(super) kiosk: Kiosk,
    pub(super) attention: Attention,
    pub(super) taps: Taps,
    pub(super) reporter: Reporter,
    /// From the games before this one.
    pub(super) experience: Experience,
    pub(super) progress: Progress,
    /// The other games by link in which the player has the move.
    pub(super) waiting: Vec<Game>,
    pub(super) dialog: Option<Dialog>,
    /// The wording of the puzzle being made, which outlasts its dialog.
    pub(super) question: String,
    /// The theme under which a puzzle was last picked from the list.
    pub(super) practised: Option<Motif>,
    /// The mistakes of a review that are being tried again, in order.
    pub(super) retrying: Vec<Puzzle>,
    pub(super) editor: Editor,
    pub(super) stage_size: Point,
    pub(super) clock: Clock,
    pub(super) rng: fastrand::Rng,
    /// Those of the update under way.
    pub(super) effects: Vec<Effect>,
}

/// Enough to go on from the last move in a new instance, after a fault or a spell out of the page.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Snapshot {
    pub save: String,
    pub settings: String,
    pub progress: String,
}

impl App {
    pub fn config(&self) -> &Configuration {
        &self.config
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn saves(&self) -> &Saves {
        &self.saves
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn has_solved(&self, puzzle: &Puzzle) -> bool {
        puzzle.number.is_some_and(|number| self.progress.has_solved(number))
    }

    /// How the puzzle on the board went: the grades by which the next should be harder.
    pub fn ease_of_puzzle(&self) -> i8 {
        self.reporter.ease()
    }

    pub fn practised(&self) -> Option<Motif> {
        self.practised
    }

    pub fn waiting_games(&self) -> &[Game] {
        &self.waiting
    }

    pub fn waiting_words(&self, game: &Game) -> Text {
        let rules = rulebook::name(game.state().position().rules());
        let friend = narration::name(game.seats(), !game.seats().side);
        say("link.waiting").with("name", friend).with("rules", rules).naming(game.names())
    }

    /// The names of whoever has the board.
    pub fn names(&self) -> &[String; 2] {
        if self.session.is_in_variation() { self.session.game() } else { self.session.active() }.names()
    }

    /// Puts texts into words, with the players under their own names.
    pub fn wording(&self) -> impl Fn(&Text) -> String {
        let (language, catalogue) = (self.config.language(), &*self.config.env().catalogue);
        move |text| match self.names().iter().all(String::is_empty) {
            true => text.words(catalogue, &language),
            false => text.naming(self.names()).words(catalogue, &language),
        }
    }

    pub fn written_record(&self) -> String {
        self.session.game().written(self.config.player_name()).to_string()
    }

    /// The first lesson that has not been passed, or else the first of all.
    pub fn lesson_to_learn(&self, rules: Variant) -> Option<Lesson> {
        let mut course = Lesson::course(rules, self.seats().side);
        course.clone().find(|&lesson| !self.progress.has_passed(lesson)).or(course.next())
    }

    pub fn retrying(&self) -> &[Puzzle] {
        &self.retrying
    }

    /// Whether the puzzle on the board is the one that is being set up.
    pub fn is_trying_setup(&self) -> bool {
        let own = self.session.puzzle().filter(|puzzle| puzzle.number.is_none() && puzzle.target().is_some());
        own.zip(self.editor.current()).is_some_and(|(puzzle, setup)| setup.position() == Ok(puzzle.position))
    }

    pub fn can_undo(&self) -> bool {
        if self.session.setup().is_some() { self.editor.can_undo() } else { self.session.can_undo() }
    }

    pub fn can_redo(&self) -> bool {
        if self.session.setup().is_some() { self.editor.can_redo() } else { self.session.can_redo() }
    }

    pub fn playback(&self) -> &Playback {
        self.presenter.playback()
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn question(&self) -> &str {
        &self.question
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn seats(&self) -> Seats {
        self.session.seats()
    }

    pub fn layout(&self) -> Layout {
        self.layout_for(self.stage_size)
    }

    pub fn layout_for(&self, size: Point) -> Layout {
        // Before a game, the stores show the goal of the one that is most likely to follow.
        let rules = self.session.state().position().variant();
        let awaits_quick = self.session.is_welcoming() && self.config.offers_both_lengths();
        Layout::new(size, self.seats().side).for_game(if awaits_quick { rules.quick() } else { rules })
    }

    pub fn focused_hole(&self) -> Option<Hole> {
        self.attention.focused()
    }

    pub fn has_previewed(&self) -> bool {
        self.attention.has_looked()
    }

    pub fn is_face_to_face(&self) -> bool {
        self.config.is_face_to_face(self.seats())
    }

    /// Whether a move, a race or a laying out is on show.
    pub fn is_showing(&self) -> bool {
        self.playback().showing().is_some()
    }

    /// Whether a pause is keeping anything back. At the end of a lesson or a puzzle, it is not.
    pub fn is_paused(&self) -> bool {
        let has_more =
            self.is_showing() || self.session.activity().is_none() || self.session.automatic_step().is_some();
        self.playback().is_held() && has_more
    }

    /// Whether a tapped race is on show, which it is for a moment after it has been won.
    pub fn is_racing(&self) -> bool {
        self.playback().showing() == Some(Showing::TapRace)
    }

    /// The seconds until a kiosk starts afresh, while it is asking whether anyone is there.
    pub fn idle_warning(&self) -> Option<u32> {
        self.kiosk.warning(self.clock.now)
    }

    /// The holes that the match's mover can play, whoever that is.
    pub fn legal_moves(&self) -> Vec<Hole> {
        let state = self.session.game().state();
        state.position().legal_moves().filter(|_| state.phase() == Phase::Play).collect()
    }

    pub fn snapshot(&self) -> Snapshot {
        let save = Save { game: self.session.game().clone(), stamp: 0, frame: None };
        Snapshot {
            save: save.to_string(),
            settings: self.config.chosen().to_string(),
            progress: self.progress.to_string(),
        }
    }
}
