//! The scene to draw now, with the marks that say what can be played and what was.

use super::App;
use crate::game::Activity;
use crate::rules::{Hole, Step};
use crate::view::board::{Mark, Scene, Summary};

impl App {
    pub fn scene(&self) -> Scene {
        let layout = self.layout();
        let mut scene = Scene::at(self.playback.plan(), self.playback.time(), &layout, self.env.reduced_motion);
        scene.face_to_face = self.is_face_to_face();
        if self.is_showing() {
            return scene;
        }
        for hole in self.playable_holes() {
            scene.mark(hole, Mark::Playable);
        }
        if let Some(summary) = self.previewed().or_else(|| self.reviewed_move()) {
            scene.trace_move(&summary, &layout);
        } else if let Some(summary) = self.last_move().filter(|last| !last.after.is_settled()) {
            scene.mark_move(&summary);
        }
        if let Some(hole) = self.advised_hole() {
            scene.mark(hole, Mark::Advised);
        }
        scene
    }

    pub(in crate::view) fn playable_holes(&self) -> Vec<Hole> {
        Hole::all().filter(|&hole| self.session.check(hole).is_ok()).collect()
    }

    pub(in crate::view) fn previewed(&self) -> Option<Summary> {
        // A puzzle is for counting out.
        let allowed = self.previews() && !self.is_showing() && self.session.puzzle_standing().is_none();
        let hole = self.attention.hole(self.clock.now).filter(|&hole| allowed && self.session.check(hole).is_ok())?;
        Summary::of(self.session.state().position(), hole)
    }

    pub(in crate::view) fn last_move(&self) -> Option<Summary> {
        self.move_at(self.session.place().checked_sub(1)?)
    }

    /// In a review, the move that was played from the position on the board.
    pub(in crate::view) fn reviewed_move(&self) -> Option<Summary> {
        self.move_at(self.session.coach().review()?.at())
    }

    pub(in crate::view) fn advised_hole(&self) -> Option<Hole> {
        let coach = self.session.coach();
        match (self.session.activity(), coach.review()) {
            (Some(Activity::Lesson(lesson)), _) => lesson.hole().filter(|_| self.session.place() == 0),
            (_, Some(review)) => {
                review.verdict(review.at()).filter(|verdict| verdict.is_mistake()).map(|verdict| verdict.best)
            }
            _ => coach.hint().map(|hint| hint.hole),
        }
    }

    fn move_at(&self, place: usize) -> Option<Summary> {
        let record = self.session.active().record();
        let Step::Move(hole) = record.steps().get(place)? else { return None };
        Summary::of(record.states()[place].position(), *hole)
    }
}
