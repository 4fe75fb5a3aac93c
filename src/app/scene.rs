//! The scene to draw now, with the marks that say what can be played and what was.

use super::App;
use crate::board::{Layout, Mark, Scene};
use crate::game::{Activity, Coaching, Lesson, Origin, Summary, Topic};
use crate::rules::Hole;

impl App {
    pub fn scene(&self) -> Scene {
        self.scene_in(&self.layout())
    }

    pub fn scene_in(&self, layout: &Layout) -> Scene {
        let playback = self.playback();
        let mut scene = Scene::at(playback.timeline(), playback.time(), layout, self.config.env().reduced_motion);
        scene.face_to_face = self.is_face_to_face();
        scene.names_holes = self.names_holes();
        if self.is_showing() {
            return scene;
        }
        // The first screen has one thing to press, and it is not a hole.
        for hole in self.playable_holes().into_iter().filter(|_| !self.session.is_welcoming()) {
            scene.mark(hole, Mark::Playable);
        }
        if let Some(summary) = self.previewed().or_else(|| self.taught_gain()).as_ref().or(self.session.reviewed_move())
        {
            scene.trace_move(summary);
        } else if !self.session.state().position().is_settled() {
            scene.mark_turn(&self.session.account().last_turn());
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
        self.session.open_review().is_some() || self.session.coach().is_analysing() || self.session.setup().is_some()
    }

    /// The lesson on gaining counters shows where its move lands, and what that wins, before the move and after it.
    fn taught_gain(&self) -> Option<Summary> {
        let Some(Activity::Lesson(lesson @ Lesson { topic: Topic::Capture | Topic::Claim, .. })) =
            self.session.activity()
        else {
            return None;
        };
        Summary::of(lesson.start().position(), lesson.hole()?)
    }

    pub fn playable_holes(&self) -> Vec<Hole> {
        Hole::all().filter(|&hole| self.session.accepts(hole)).collect()
    }

    pub fn previewed(&self) -> Option<Summary> {
        let is_for_counting_out = matches!(
            self.session.activity(),
            Some(Activity::Puzzle { .. } | Activity::Lesson(Lesson { topic: Topic::Unaided, .. }))
        );
        let allowed = self.config.previews() && !self.is_showing() && !is_for_counting_out;
        let hole = self.attention.hole(self.clock.now).filter(|&hole| allowed && self.session.accepts(hole))?;
        Summary::of(self.session.state().position(), hole)
    }

    /// The help for a newcomer who has the move. A position that someone has set is for counting out.
    pub fn coaching(&self) -> Option<Coaching> {
        let (session, game) = (&self.session, self.session.game());
        let is_own_game = session.is_playing_match() && matches!(game.origin(), Origin::Here | Origin::Invited(_));
        let is_wanted = self.config.previews() && !session.coach().is_analysing();
        let now = is_own_game && is_wanted && !self.is_showing() && session.awaits_move();
        now.then(|| self.experience.and(game).coaching())?
    }

    pub fn advised_hole(&self) -> Option<Hole> {
        match (self.session.activity(), self.session.review()) {
            (Some(Activity::Lesson(lesson)), _) => {
                lesson.hole().filter(|_| self.session.cursor() == 0 && lesson.topic != Topic::Unaided)
            }
            (_, Some(review)) => {
                review.verdict(review.at()).filter(|verdict| verdict.is_mistake()).map(|verdict| verdict.best)
            }
            _ => self.session.coach().hint().map(|hint| hint.hole),
        }
    }
}
