//! The scene to draw now, with the marks that say what can be played and what was.

use super::App;
use crate::board::{Layout, Mark, Scene, Showing};
use crate::game::{Coaching, Hint, MoveSummary, Origin, guided_hole};
use crate::rules::{Hole, Phase, Side};

impl App {
    pub fn scene(&self) -> Scene {
        self.scene_in(&self.layout())
    }

    pub fn scene_in(&self, layout: &Layout) -> Scene {
        let playback = self.playback();
        let mut scene = Scene::at(playback.timeline(), playback.time(), layout, self.config.page().reduced_motion);
        scene.face_to_face = self.is_face_to_face();
        scene.names_holes = self.names_holes();
        scene.turn = self.acting_side();
        if self.is_showing() {
            return scene;
        }
        // The first screen has one thing to press, and so has a board with a finger on it.
        let mover = self.session.state().position().mover();
        if !self.session.is_welcoming() && self.guided_hole().is_none() {
            self.playable_holes().into_iter().for_each(|hole| scene.mark(hole, mover, Mark::Playable));
        }
        if let Some(summary) = self.previewed().or_else(|| self.session.activity().traced_move(self.session.active())) {
            scene.trace_move(&summary);
        } else if !self.session.state().position().is_over() {
            scene.mark_turn(&self.session.recent_steps().last_turn());
        }
        let threatened = match self.session.coach().hint() {
            _ if self.previewed().is_some() => Vec::new(),
            Some(hint) => hint.threatened().to_vec(),
            None => self.session.activity().threatened_holes(self.session.active()),
        };
        threatened.into_iter().for_each(|hole| scene.mark(hole, !mover, Mark::Taken));
        self.advised_hole().into_iter().for_each(|hole| scene.mark(hole, mover, Mark::Advised));
        // The laps' numbers would lie over the names.
        scene.rings.iter_mut().flatten().filter(|_| scene.names_holes).for_each(|ring| ring.number = None);
        scene
    }

    /// The side that is sowing, or has the move.
    fn acting_side(&self) -> Option<Side> {
        if let Some(setup) = self.session.setup() {
            return Some(setup.mover);
        }
        let state = match self.playback().showing() {
            Some(Showing::Step(before) | Showing::Replay(before)) => before,
            Some(Showing::DrawnRace { .. } | Showing::TapRace) => return None,
            None => *self.session.state(),
        };
        (state.phase() == Phase::Play && !self.session.is_welcoming()).then(|| state.position().mover())
    }

    /// Wherever the words name a hole.
    fn names_holes(&self) -> bool {
        let session = &self.session;
        let is_studying = session.review().is_some() || session.coach().is_analysing();
        session.activity().features().names_holes || is_studying || session.coach().hint().is_some_and(Hint::names_hole)
    }

    pub fn playable_holes(&self) -> Vec<Hole> {
        Hole::all().filter(|&hole| self.session.accepts(hole)).collect()
    }

    pub fn previewed(&self) -> Option<MoveSummary> {
        let allowed = self.config.previews() && self.session.activity().features().previews && !self.is_showing();
        let hole = self.pointed.hole(self.clock.now).filter(|&hole| allowed && self.session.accepts(hole))?;
        MoveSummary::of(self.session.state().position(), hole)
    }

    /// The help for a newcomer who has the move. None for a given position or a challenge, which are to be worked out unaided.
    pub fn coaching(&self) -> Option<Coaching> {
        let (session, game) = (&self.session, self.session.game());
        let is_own_game = session.is_playing_match() && matches!(game.origin(), Origin::Here | Origin::Invited(_));
        let is_wanted = self.config.previews() && !session.coach().is_analysing() && !game.is_challenge();
        let now = is_own_game && is_wanted && !self.is_showing() && session.awaits_move();
        let earned = now.then(|| self.library.experience().including(game).coaching())?;
        match self.config.coached().filter(|_| game.seats().are_both_here()) {
            Some(side) if side != game.state().position().mover() => None,
            Some(_) if earned != Some(Coaching::Explains) => Some(Coaching::ShowsGains),
            _ => earned,
        }
    }

    /// The hole that the finger points to, for someone who had never gained a counter before this game.
    pub fn guided_hole(&self) -> Option<Hole> {
        let is_first_game = self.library.experience().coaching() == Some(Coaching::Explains);
        (is_first_game && self.coaching().is_some()).then(|| guided_hole(self.session.game()))?
    }

    pub fn advised_hole(&self) -> Option<Hole> {
        let hinted = self.session.coach().hint().map(|hint| hint.hole);
        hinted.or_else(|| self.session.activity().advised_hole(self.session.active())).or_else(|| self.guided_hole())
    }
}
