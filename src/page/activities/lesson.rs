//! The words and controls of a lesson.

use super::view::View;
use crate::app::{Action, Configuration, GameAction};
use crate::game::{Command, Lesson, LiveGame, PuzzleAttempt, Session, Topic};
use crate::page::caption::Caption;
use crate::page::controls::{button, primary, quiet, row, show_again, start_race, tool};
use crate::page::widget::Widget;
use crate::rules::Step;
use crate::words::{narration, rulebook, say, say_of};

pub fn view(lesson: Lesson, session: &Session, config: &Configuration) -> View {
    let live = session.live();
    let controls = match lesson.topic {
        _ if lesson.is_over(live.game()) => {
            let (main, other) = next_steps(lesson, live);
            row().child(main.flag("data-claim", true)).maybe(other.or_else(|| show_again(live)))
        }
        Topic::Race => start_race(live, config),
        Topic::NextRound => {
            row().child(primary(say!("lesson.deal"), Command::Take(Step::Deal)).flag("data-first", true))
        }
        _ => row(),
    };
    let previous = lesson.series().take_while(|other| *other != lesson).last().filter(|_| live.cursor() == 0);
    let controls = controls
        .maybe(previous.map(|previous| tool(say!("tool.previous"), Action::begin(previous))))
        .child(quiet(say!("lesson.leave"), Command::Leave));
    let title = if lesson.is_strategy() { say!("lesson.strategy") } else { say!("lesson.title") };
    let back = tool(say!("tool.undo"), Command::Undo).enabled(live.can_undo());
    View::new(title, vec![back], caption(lesson, live), controls)
}

fn caption(lesson: Lesson, live: &LiveGame) -> Caption {
    let (nth, all) = (lesson.series().take_while(|other| *other != lesson).count() + 1, lesson.series().count());
    let told = match rulebook::lesson(lesson) {
        [_, after] if lesson.is_passed(live.game()) => after,
        _ if lesson.is_over(live.game()) => say!("lesson.missed"),
        [before, _] => before,
    };
    let detail = match live.recent_steps().last().filter(|_| lesson.topic == Topic::Race) {
        Some(race) => narration::race_result(live.seats(), race).then(told),
        None => told,
    };
    Caption::new(say!("lesson.headline", nth, all, topic = say_of!("topic", lesson.topic)), detail)
}

/// The obvious one, and perhaps another.
fn next_steps(lesson: Lesson, live: &LiveGame) -> (Widget, Option<Widget>) {
    let (play, practice) =
        (primary(say!("lesson.play"), GameAction::PlayAfterLessons(lesson.rules)), lesson.practice());
    match (practice.first(), lesson.next()) {
        _ if !lesson.is_passed(live.game()) => (primary(say!("puzzle.retry"), Action::begin(lesson)), None),
        (Some(first), _) => {
            (primary(say!("lesson.practice"), Action::begin(PuzzleAttempt::new(first, None, &practice))), None)
        }
        // Most people want to play as soon as they know the rules.
        (_, Some(next)) if next.is_strategy() => (play, Some(button(say!("lesson.more"), Action::begin(next)))),
        (_, Some(next)) => (primary(say!("lesson.next"), Action::begin(next)), None),
        (_, None) => (play, None),
    }
}
