//! The words and controls of a lesson.

use super::view::View;
use crate::app::{App, ExerciseAction, GameAction};
use crate::game::{Command, Lesson, Topic};
use crate::page::controls::{Caption, button, row, show_again, start_race, tool};
use crate::page::widget::Widget;
use crate::rules::Step;
use crate::words::{Text, narration, rulebook, say, say_of};

impl View for Lesson {
    fn title(&self, _: &App) -> Option<Text> {
        Some(say("lesson.title"))
    }

    fn caption(&self, app: &App) -> Caption {
        let course = Lesson::course(self.rules, self.side);
        let nth = course.clone().take_while(|other| other != self).count() + 1;
        let topic = self.topic.name();
        let headline =
            say("lesson.headline").with("nth", nth).with("all", course.count()).with("topic", say_of("topic", topic));
        let session = app.session();
        let is_passed = self.is_passed(session.active());
        let told =
            if session.cursor() > 0 && !is_passed { say("lesson.missed") } else { rulebook::lesson(*self, is_passed) };
        let detail = match session.recent_steps().last().filter(|_| self.topic == Topic::Race) {
            Some(race) => narration::race_result(app.seats(), race).then(told),
            None => told,
        };
        Caption { headline, detail: Some(detail) }
    }

    fn controls(&self, app: &App) -> Widget {
        let onwards = match self.next() {
            _ if !self.is_passed(app.session().active()) => {
                button("button.primary", "puzzle.retry", ExerciseAction::Learn(*self))
            }
            Some(next) => button("button.primary", "lesson.next", ExerciseAction::Learn(next)),
            None => button("button.primary", "lesson.play", GameAction::PlayAfterLessons(self.rules)),
        };
        let controls = match self.topic {
            _ if app.session().cursor() > 0 => row().child(onwards.flag("data-claim", true)).maybe(show_again(app)),
            Topic::Race => start_race(app),
            Topic::NextRound => {
                row().child(button("button.primary", "lesson.deal", Command::Take(Step::Deal)).flag("data-first", true))
            }
            _ => row(),
        };
        let previous = Lesson::course(self.rules, self.side).take_while(|other| other != self).last();
        let previous =
            previous.filter(|_| app.session().cursor() == 0).map(|it| tool("previous", ExerciseAction::Learn(it)));
        controls.maybe(previous).child(button("button.quiet", "lesson.leave", Command::Leave))
    }
}
