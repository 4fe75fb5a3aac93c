//! The words and controls of a lesson.

use super::view::View;
use crate::app::{Action, Configuration, GameAction, Library};
use crate::game::{Command, Lesson, LiveGame, PuzzleAttempt, Session, Topic};
use crate::page::caption::Caption;
use crate::page::controls::{button, primary, quiet, row, show_again, start_race, tool};
use crate::page::dialogs::puzzles;
use crate::page::widget::Widget;
use crate::rules::Step;
use crate::words::{narration, rulebook, say, say_of};

pub fn view(lesson: Lesson, session: &Session, config: &Configuration, library: &Library) -> View {
    let live = session.live();
    let controls = match lesson.topic {
        _ if lesson.is_over(live.game()) => {
            let (main, other) = next_steps(lesson, session, config, library);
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
    View::new(title, Vec::new(), caption(lesson, live), controls)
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
fn next_steps(
    lesson: Lesson,
    session: &Session,
    config: &Configuration,
    library: &Library,
) -> (Widget, Option<Widget>) {
    let play = primary(say!("lesson.play"), GameAction::PlayAfterLessons(lesson.rules));
    // The easiest puzzle on the lesson's idea that has not been solved.
    let practice = lesson.topic.motif().and_then(|motif| {
        let offered = puzzles::offered(session.game(), config).into_iter();
        let fitting = offered.filter(|puzzle| puzzle.position.rules() == lesson.rules.ruleset() && puzzle.has(motif));
        let puzzle = fitting.min_by_key(|puzzle| (library.has_solved(puzzle), puzzle.grade))?;
        Some(button(say!("menu.puzzles"), Action::begin(PuzzleAttempt::new(puzzle, Some(motif), &[]))))
    });
    match lesson.next() {
        _ if !lesson.is_passed(session.live().game()) => (primary(say!("puzzle.retry"), Action::begin(lesson)), None),
        // Most people want to play as soon as they know the rules.
        Some(next) if next.is_strategy() != lesson.is_strategy() => {
            (play, Some(button(say!("lesson.more"), Action::begin(next))))
        }
        Some(next) => (primary(say!("lesson.next"), Action::begin(next)), practice),
        None => (play, practice),
    }
}
