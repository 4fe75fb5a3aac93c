//! Taking a lesson.

use super::interface::{Features, check_turn_and_rules};
use super::{Activity, ActivityEvent, ComputerTask, Speech, StartingPoint};
use crate::game::{Game, Lesson, MoveSummary, Named, Refusal, Seats, SessionEvent, Topic};
use crate::rules::Hole;

impl Activity for Lesson {
    fn features(&self) -> Features {
        let (reported_as, previews) = (Some("lesson"), self.topic != Topic::Unaided);
        Features { reported_as, previews, hints: false, speech: Speech::MovesOnly, ..Features::default() }
    }

    fn own_game(&self, from: &StartingPoint) -> Option<Game> {
        Some(from.game(self.start(), Seats { side: self.side, ..Seats::default() }))
    }

    fn advised_hole(&self, game: &Game) -> Option<Hole> {
        self.hole(game.cursor()).filter(|&hole| self.topic != Topic::Unaided && self.check(game, hole).is_ok())
    }

    /// The lesson on gaining counters shows where its move lands and what that wins, before the move and after it. The one
    /// on threats shows what the opponent is about to do.
    fn traced_move(&self, game: &Game) -> Option<MoveSummary> {
        let start = game.record().start().position();
        match self.topic {
            Topic::Capture | Topic::Claim => MoveSummary::of(start, self.hole(0)?),
            Topic::Threat if game.cursor() == 0 => MoveSummary::of(&start.passed()?, self.hole(1)?),
            _ => None,
        }
    }

    fn computer_task(&self, game: &Game) -> Option<ComputerTask> {
        self.hole(game.cursor()).filter(|_| game.state().position().mover() != self.side).map(ComputerTask::Play)
    }

    fn check(&self, game: &Game, hole: Hole) -> Result<(), Refusal> {
        if self.is_over(game) {
            return Err(Refusal::ExerciseOver);
        }
        check_turn_and_rules(game, hole)?;
        if self.topic == Topic::Unaided || self.hole(game.cursor()) == Some(hole) {
            Ok(())
        } else {
            Err(Refusal::NotTheLessonsHole)
        }
    }

    fn react(&mut self, to: ActivityEvent, game: &mut Game) -> Option<SessionEvent> {
        (to == ActivityEvent::Step && self.is_passed(game)).then_some(SessionEvent::LessonPassed(*self))
    }

    fn tab_state(&self) -> Option<String> {
        Some(format!("lesson {} {} {}", self.rules, self.side.name(), self.topic.name()))
    }
}

impl Lesson {
    pub(super) fn from_tab_state(text: &str) -> Option<Lesson> {
        let [rules, side, topic] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        Lesson::all(rules.parse().ok()?, Named::named(side)?).find(|lesson| lesson.topic.name() == topic)
    }
}
