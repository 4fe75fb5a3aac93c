//! The words and controls of a lesson, a puzzle, a variation or a setting up in progress.

use super::controls::{Caption, button, row, show_again, start_race, tool};
use super::widget::Widget;
use super::{puzzles, setup, study};
use crate::app::{Action, App};
use crate::game::{Activity, Aim, Lesson, Puzzle, Standing, Topic};
use crate::rules::Step;
use crate::words::{narration, rulebook, say, say_of};

pub fn caption(app: &App, activity: &Activity) -> Caption {
    match activity {
        Activity::Lesson(lesson) => lesson_caption(app, *lesson),
        Activity::Puzzle { puzzle, revealing } => puzzle_caption(app, puzzle, *revealing),
        Activity::Setup(board) => setup::caption(board),
        Activity::Variation => study::caption(app),
        Activity::Demo => Caption { headline: say("demo.title"), detail: None },
    }
}

pub fn controls(app: &App, activity: &Activity) -> Widget {
    match activity {
        Activity::Lesson(lesson) => lesson_controls(app, *lesson),
        Activity::Puzzle { puzzle, .. } => puzzle_controls(app, puzzle),
        Activity::Setup(board) => setup::controls(app, board),
        Activity::Variation => study::controls(app),
        Activity::Demo => row(),
    }
}

fn lesson_caption(app: &App, lesson: Lesson) -> Caption {
    let course = Lesson::course(lesson.rules, lesson.side);
    let nth = course.clone().take_while(|other| *other != lesson).count() + 1;
    let topic = lesson.topic.name();
    let headline =
        say("lesson.headline").with("nth", nth).with("all", course.count()).with("topic", say_of("topic", topic));
    let session = app.session();
    let is_passed = lesson.is_passed(session.active());
    let told =
        if session.cursor() > 0 && !is_passed { say("lesson.missed") } else { rulebook::lesson(lesson, is_passed) };
    let detail = match session.account().last().filter(|_| lesson.topic == Topic::Race) {
        Some(race) => narration::race_result(app.seats(), race).then(told),
        None => told,
    };
    Caption { headline, detail: Some(detail) }
}

fn lesson_controls(app: &App, lesson: Lesson) -> Widget {
    let onwards = match lesson.next() {
        _ if !lesson.is_passed(app.session().active()) => {
            button("button.primary", "puzzle.retry", Action::Learn(lesson))
        }
        Some(next) => button("button.primary", "lesson.next", Action::Learn(next)),
        None => button("button.primary", "lesson.play", Action::Graduate(lesson.rules)),
    };
    let controls = match lesson.topic {
        _ if app.session().cursor() > 0 => row().child(onwards.flag("data-claim", true)).maybe(show_again(app)),
        Topic::Race => start_race(app),
        Topic::NextRound => {
            row().child(button("button.primary", "lesson.deal", Action::Take(Step::Deal)).flag("data-first", true))
        }
        _ => row(),
    };
    let previous = Lesson::course(lesson.rules, lesson.side).take_while(|other| *other != lesson).last();
    let previous = previous.filter(|_| app.session().cursor() == 0).map(|it| tool("previous", Action::Learn(it)));
    controls.maybe(previous).child(button("button.quiet", "lesson.leave", Action::Leave))
}

fn puzzle_caption(app: &App, puzzle: &Puzzle, revealing: bool) -> Caption {
    let [taken, given] =
        [puzzle.solver(), !puzzle.solver()].map(|it| puzzle.gained(app.session().state().position(), it));
    let claims = puzzle.position.variant().options().claiming().is_some();
    let so_far = |key| puzzle.target().map(|target| say(key).with("taken", taken).with("target", target));
    let (headline, detail) = match app.session().puzzle_standing() {
        Some(Standing::Solved) => (
            say(if revealing { "puzzle.revealed" } else { "puzzle.solved" }),
            Some(match puzzle.aim {
                Aim::Gain { .. } => say(if claims { "puzzle.gained" } else { "puzzle.taken" }).count(taken),
                Aim::Defend { most: 0 } => say("puzzle.defended"),
                Aim::Defend { most } => say("puzzle.limited").count(most),
                Aim::Improve { .. } => say("review.sound"),
            }),
        ),
        Some(Standing::Failed) if matches!(puzzle.aim, Aim::Defend { .. }) => {
            (say("puzzle.failed"), Some(say("puzzle.gave").count(given)))
        }
        Some(Standing::Failed) => {
            (say("puzzle.failed"), so_far("puzzle.short").or(Some(rulebook::puzzle_goal(puzzle))))
        }
        _ if app.session().cursor() > 0 => (rulebook::puzzle_goal(puzzle), so_far("puzzle.so-far")),
        _ => (rulebook::puzzle_goal(puzzle), Some(say_of("blurb", puzzle.position.rules().name()))),
    };
    // The themes would give the answer away.
    let is_tagged = puzzle.number.is_some() && app.session().puzzle_standing() == Some(Standing::Solved);
    Caption { headline, detail: detail.map(|detail| detail.and(is_tagged.then(|| puzzles::tags(puzzle)))) }
}

fn puzzle_controls(app: &App, puzzle: &Puzzle) -> Widget {
    let (offered, set) = (puzzles::offered(app), app.config().puzzle_set());
    let standing = app.session().puzzle_standing();
    let next = (standing == Some(Standing::Solved)).then(|| puzzles::next(app, puzzle)).flatten();
    let main = match (standing, &next) {
        (Some(Standing::Solved), Some(next)) => Some(button("button.primary", "puzzle.next", puzzles::attempt(next))),
        (Some(Standing::Solved), None) => Some(button("button", "puzzle.retry", puzzles::attempt(puzzle))),
        (Some(Standing::Failed), _) => Some(button("button.primary", "puzzle.retry", puzzles::attempt(puzzle))),
        _ => None,
    };
    let reveal = button("button", "puzzle.reveal", Action::Puzzle { puzzle: puzzle.clone().into(), revealing: true });
    let leave = if app.is_trying_setup() { "setup.back" } else { "puzzle.leave" };
    let has_others = puzzle.number.is_some() && offered.len() > 1;
    row()
        .maybe(main.map(|main| main.flag("data-claim", true)))
        .maybe((standing != Some(Standing::Solved) && !puzzle.line.is_empty()).then_some(reveal))
        .maybe(
            (standing != Some(Standing::Failed) && has_others)
                .then(|| button("button.quiet", "menu.puzzles", puzzles::open(app))),
        )
        .maybe(set.is_empty().then(|| button("button.quiet", leave, Action::Leave)))
}
