//! Taking a lesson.

use crate::game::activity::check_turn_and_rules;
use crate::game::{
    Activity, ComputerTask, Features, Game, Lesson, LiveGame, Marks, MoveSummary, Named, Refusal, Seats, SessionEvent,
    Speech, StartingPoint, Topic,
};
use crate::rules::Hole;

impl Activity for Lesson {
    fn features(&self) -> Features {
        let hides_previews = self.topic == Topic::Unaided;
        let (reported_as, speech) = (Some("lesson"), Speech::MovesOnly);
        Features { reported_as, hides_previews, needs_guides: true, speech, ..Features::default() }
    }

    fn own_game(&self, from: &StartingPoint) -> Option<Game> {
        Some(from.game(self.start(), Seats { side: self.side, ..Seats::default() }))
    }

    fn check(&self, game: &Game, hole: Hole) -> Result<(), Refusal> {
        if self.is_over(game) {
            return Err(Refusal::ExerciseOver);
        }
        check_turn_and_rules(game, hole)?;
        let is_wanted = self.topic == Topic::Unaided || self.hole(game.cursor()) == Some(hole);
        if is_wanted { Ok(()) } else { Err(Refusal::NotTheLessonsHole) }
    }

    fn follow(&mut self, event: &SessionEvent, live: &mut LiveGame) {
        if matches!(event, SessionEvent::Stepped(_)) && self.is_passed(live.game()) {
            live.report(SessionEvent::LessonPassed(*self));
        }
    }

    /// The lesson on gaining counters shows where its move lands and what that wins, before the move and after it. The one
    /// on threats shows what the opponent is about to do.
    fn marks(&self, game: &Game) -> Marks {
        let start = game.record().start().position();
        let traced = || match self.topic {
            Topic::Capture | Topic::Claim => MoveSummary::of(start, self.hole(0)?),
            Topic::Threat if game.cursor() == 0 => MoveSummary::of(&start.passed()?, self.hole(1)?),
            _ => None,
        };
        let advised =
            self.hole(game.cursor()).filter(|&it| self.topic != Topic::Unaided && self.check(game, it).is_ok());
        Marks { advised, traced: traced(), ..Marks::default() }
    }

    fn computer_task(&self, live: &LiveGame) -> Option<ComputerTask> {
        self.hole(live.cursor()).filter(|_| live.state().position().mover() != self.side).map(ComputerTask::Play)
    }

    fn save(&self) -> Option<String> {
        Some(format!("{} {} {}", self.rules, self.side.name(), self.topic.name()))
    }

    fn restore(text: &str) -> Option<Lesson> {
        let [rules, side, topic] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        Lesson::all(rules.parse().ok()?, Named::named(side)?).find(|lesson| lesson.topic.name() == topic)
    }
}
