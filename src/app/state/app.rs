//! The app's parts, and what the page may read of them.

use crate::app::games::Library;
use crate::app::input::{Debouncer, IdleTimer, PointedHole};
use crate::app::output::{Animator, Notices};
use crate::app::{Configuration, Dialog, Effect, Guides, Orientation, Snapshot};
use crate::board::{Layout, Mark, Playback, Point, Scene, Showing};
use crate::game::{Hint, PuzzleAttempt, Session};
use crate::rules::{Phase, Side};
use crate::saves::Save;
use crate::words::Text;

/// Only the files of this folder can see its fields.
pub struct App {
    pub(super) config: Configuration,
    pub(super) session: Session,
    pub(super) library: Library,
    pub(super) animator: Animator,
    pub(super) notices: Notices,
    pub(super) debouncer: Debouncer,
    pub(super) pointed: PointedHole,
    pub(super) idle: IdleTimer,
    pub(super) dialog: Option<Dialog>,
    /// Its size, and whether that suits an upright board.
    pub(super) stage: (Point, bool),
    pub(super) has_asked_to_persist: bool,
    /// What has been put in the browser's bar, in place of the address that the page was opened with.
    pub(super) shown_address: Option<String>,
    /// Those of the update under way.
    pub(super) effects: Vec<Effect>,
}

/// Lends the library its [`Context`](crate::app::games::Context). A method would borrow the library as well.
macro_rules! context {
    ($app:ident) => {
        &mut $crate::app::games::Context {
            config: &$app.config,
            session: &mut $app.session,
            notices: &mut $app.notices,
        }
    };
}
pub(super) use context;

impl App {
    pub fn config(&self) -> &Configuration {
        &self.config
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn playback(&self) -> &Playback {
        self.animator.playback()
    }

    /// How many presses have been refused on the board as it is.
    pub fn nudges(&self) -> u32 {
        self.animator.nudges()
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn pointed(&self) -> &PointedHole {
        &self.pointed
    }

    /// As the browser's bar has it.
    pub fn address(&self) -> &str {
        self.shown_address.as_ref().unwrap_or(&self.config.page().address)
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    /// The seconds until a kiosk resets, while it is asking whether anyone is there.
    pub fn idle_warning(&self) -> Option<u32> {
        self.idle.warning(self.session.clock().now)
    }

    /// Puts texts into words, with the players under their own names.
    pub fn wording(&self) -> impl Fn(&Text) -> String {
        self.config.wording(self.session.live().game().names())
    }

    /// There are none while anything is being shown.
    pub fn guides(&self) -> Guides {
        if self.playback().is_showing() {
            return Guides::default();
        }
        Guides::new(&self.session, &self.config, self.library.experience(), self.pointed.hole(self.session.clock().now))
    }

    pub fn layout(&self) -> Layout {
        let ((size, is_tall), orientation) = (self.stage, self.config.asked().orientation);
        self.layout_for(
            size,
            orientation == Some(Orientation::Upright) || is_tall && orientation != Some(Orientation::Flat),
        )
    }

    pub fn layout_for(&self, size: Point, upright: bool) -> Layout {
        // Before a game, the stores show the goal of the one that is most likely to follow.
        let (live, awaits_quick) =
            (self.session.live(), self.session.awaits_start() && self.config.offers_both_lengths());
        let (layout, rules) = (Layout::turned(size, live.seats().side, upright), live.state().position().variant());
        layout.for_names(live.game().names()).for_game(if awaits_quick { rules.quick() } else { rules })
    }

    pub fn scene(&self) -> Scene {
        self.scene_in(&self.layout())
    }

    pub fn scene_in(&self, layout: &Layout) -> Scene {
        let (session, playback, coach) = (&self.session, self.playback(), self.session.live().coach());
        let mut scene = Scene::at(playback.timeline(), playback.time(), layout, self.config.page().reduced_motion);
        scene.face_to_face = self.config.is_face_to_face(session.live().seats());
        scene.turn = session.live().draft_mover().or_else(|| acting_side(session, playback));
        // Wherever the words name a hole.
        scene.names_holes =
            self.config.names_holes() || session.features().names_holes || coach.hint().is_some_and(Hint::names_hole);
        scene.guidance = Guides::guidance(session, &self.config, self.library.experience());
        if !playback.is_showing() {
            self.guides().draw(&mut scene, session, &self.config);
        }
        if let Some(hole) = session.find().and_then(PuzzleAttempt::guess) {
            scene.mark(hole, layout.near, Mark::Guess);
        }
        scene
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            save: Save { game: self.session.game().clone(), stamp: 0, frame: None }.to_string(),
            settings: self.config.chosen().to_string(),
            progress: self.library.progress().to_string(),
            report: self.library.report(&self.config).map(|report| report.to_string()).unwrap_or_default(),
        }
    }
}

/// The side that is sowing, has the move, or has just won.
fn acting_side(session: &Session, playback: &Playback) -> Option<Side> {
    let state = match playback.showing() {
        Some(Showing::Step(before) | Showing::Replay(before)) => before,
        Some(Showing::DrawnRace { .. } | Showing::TapRace) => return None,
        None if session.live().state().round_result().is_some() => return session.live().game().celebrated(),
        None => *session.live().state(),
    };
    (state.phase() == Phase::Play && !session.awaits_start()).then(|| state.position().mover())
}
