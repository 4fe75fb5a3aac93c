//! The scene to draw now, with the marks that say what can be played and what was.

use super::App;
use crate::board::{Layout, Mark, Scene};
use crate::game::{Coaching, MoveSummary, Origin};
use crate::rules::Hole;

impl App {
    pub fn scene(&self) -> Scene {
        self.scene_in(&self.layout())
    }

    pub fn scene_in(&self, layout: &Layout) -> Scene {
        let playback = self.playback();
        let mut scene = Scene::at(playback.timeline(), playback.time(), layout, self.config.page().reduced_motion);
        scene.face_to_face = self.is_face_to_face();
        scene.names_holes = self.names_holes();
        if self.is_showing() {
            return scene;
        }
        // The first screen has one thing to press, and it is not a hole.
        for hole in self.playable_holes().into_iter().filter(|_| !self.session.is_welcoming()) {
            scene.mark(hole, Mark::Playable);
        }
        if let Some(summary) = self.previewed().or_else(|| self.session.activity().traced_move(self.session.active())) {
            scene.trace_move(&summary);
        } else if !self.session.state().position().is_settled() {
            scene.mark_turn(&self.session.recent_steps().last_turn());
        }
        if let Some(hole) = self.advised_hole() {
            scene.mark(hole, Mark::Advised);
        }
        // The laps' numbers would lie over the names.
        scene.rings.iter_mut().flatten().filter(|_| scene.names_holes).for_each(|ring| ring.number = None);
        scene
    }

    /// Wherever the words name a hole.
    fn names_holes(&self) -> bool {
        let session = &self.session;
        session.activity().features().names_holes || session.review().is_some() || session.coach().is_analysing()
    }

    pub fn playable_holes(&self) -> Vec<Hole> {
        Hole::all().filter(|&hole| self.session.accepts(hole)).collect()
    }

    pub fn previewed(&self) -> Option<MoveSummary> {
        let allowed = self.config.previews() && self.session.activity().features().previews && !self.is_showing();
        let hole = self.pointed.hole(self.clock.now).filter(|&hole| allowed && self.session.accepts(hole))?;
        MoveSummary::of(self.session.state().position(), hole)
    }

    /// The help for a newcomer who has the move. None for a given position, which is to be worked out unaided.
    pub fn coaching(&self) -> Option<Coaching> {
        let (session, game) = (&self.session, self.session.game());
        let is_own_game = session.is_playing_match() && matches!(game.origin(), Origin::Here | Origin::Invited(_));
        let is_wanted = self.config.previews() && !session.coach().is_analysing();
        let now = is_own_game && is_wanted && !self.is_showing() && session.awaits_move();
        now.then(|| self.library.experience().including(game).coaching())?
    }

    pub fn advised_hole(&self) -> Option<Hole> {
        let hinted = self.session.coach().hint().map(|hint| hint.hole);
        hinted.or_else(|| self.session.activity().advised_hole(self.session.active()))
    }
}
