//! The words and controls of a lesson.

use super::view::View;
use crate::app::{App, ExerciseAction, GameAction};
use crate::game::{Command, Lesson, Topic};
use crate::page::controls::{Caption, button, row, show_again, start_race, tool};
use crate::page::dialogs::puzzles;
use crate::page::widget::Widget;
use crate::rules::Step;
use crate::words::{Text, narration, rulebook, say, say_of};

impl View for Lesson {
    fn title(&self, _: &App) -> Option<Text> {
        Some(say(if self.is_strategy() { "lesson.strategy" } else { "lesson.title" }))
    }

    fn caption(&self, app: &App) -> Caption {
        let course = self.series();
        let nth = course.clone().take_while(|other| other != self).count() + 1;
        let topic = self.topic.name();
        let headline =
            say("lesson.headline").with("nth", nth).with("all", course.count()).with("topic", say_of("topic", topic));
        let session = app.session();
        let is_passed = self.is_passed(session.active());
        let told = if self.is_over(session.active()) && !is_passed {
            say("lesson.missed")
        } else {
            rulebook::lesson(*self, is_passed)
        };
        let detail = match session.recent_steps().last().filter(|_| self.topic == Topic::Race) {
            Some(race) => narration::race_result(app.seats(), race).then(told),
            None => told,
        };
        Caption { headline, detail: Some(detail) }
    }

    fn controls(&self, app: &App) -> Widget {
        let game = app.session().active();
        let next = self.next().map(|next| (next.is_strategy() == self.is_strategy(), ExerciseAction::Learn(next)));
        let play = button("button.primary", "lesson.play", GameAction::PlayAfterLessons(self.rules));
        let (main, other) = match next {
            _ if !self.is_passed(game) => {
                (button("button.primary", "puzzle.retry", ExerciseAction::Learn(*self)), None)
            }
            Some((true, next)) => (button("button.primary", "lesson.next", next), practice(app, self)),
            // Most people want to play as soon as they know the rules.
            Some((false, next)) => (play, Some(button("button", "lesson.more", next))),
            None => (play, practice(app, self)),
        };
        let controls = match self.topic {
            _ if self.is_over(game) => {
                row().child(main.flag("data-claim", true)).maybe(other.or_else(|| show_again(app)))
            }
            Topic::Race => start_race(app),
            Topic::NextRound => {
                row().child(button("button.primary", "lesson.deal", Command::Take(Step::Deal)).flag("data-first", true))
            }
            _ => row(),
        };
        let previous = self.series().take_while(|other| other != self).last();
        let previous =
            previous.filter(|_| app.session().cursor() == 0).map(|it| tool("previous", ExerciseAction::Learn(it)));
        controls.maybe(previous).child(button("button.quiet", "lesson.leave", Command::Leave))
    }
}

/// The easiest puzzle on the lesson's idea that has not been solved.
fn practice(app: &App, lesson: &Lesson) -> Option<Widget> {
    let motif = lesson.topic.motif()?;
    let fitting =
        puzzles::offered(app).into_iter().filter(|it| it.position.rules() == lesson.rules.ruleset() && it.has(motif));
    let puzzle = fitting.min_by_key(|puzzle| (app.has_solved(puzzle), puzzle.grade))?;
    Some(button("button", "menu.puzzles", ExerciseAction::ListedPuzzle(puzzle.clone().into(), Some(motif))))
}
