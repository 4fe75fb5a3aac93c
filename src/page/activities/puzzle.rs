//! The words and controls of a puzzle.

use super::view::{View, undo_redo_and_hint};
use crate::app::{Action, Configuration, Dialog, Library};
use crate::board::Playback;
use crate::game::{Aim, Command, Editor, Lesson, LiveGame, Motif, Puzzle, PuzzleAttempt, PuzzleStatus, Session};
use crate::page::caption::Caption;
use crate::page::controls::{button, primary, quiet, row};
use crate::page::dialogs::{home, puzzles};
use crate::words::{Text, narration, rulebook, say, say_of};

pub fn view(
    attempt: &PuzzleAttempt,
    session: &Session,
    config: &Configuration,
    library: &Library,
    playback: &Playback,
) -> View {
    let (puzzle, status) = (&attempt.puzzle, attempt.status(session.live().game()));
    let (offered, is_in_set) = (puzzles::offered(session.game(), config), !config.asked().puzzles.is_empty());
    let report = library.report(config);
    let go_to = |next| (say!("puzzle.next"), Action::begin(PuzzleAttempt::new(next, attempt.motif, &attempt.series)));
    let onward = || match &report {
        Some(_) => Some(
            library.next_unsolved(Some(puzzle), config).map_or((say!("report.open"), Dialog::REPORT.into()), go_to),
        ),
        None => next(attempt, &offered, library).map(go_to).or_else(|| onwards(attempt, session, config, library)),
    };
    let main = match status {
        PuzzleStatus::Open(_) => None,
        // Once the board has shown where a move ends, there is nothing left to predict.
        PuzzleStatus::Failed if !puzzle.is_prediction() => Some(primary(say!("puzzle.retry"), Command::Restart)),
        _ => Some(onward().map_or(button(say!("puzzle.retry"), Command::Restart), |(label, it)| primary(label, it))),
    };
    let can_reveal =
        status != PuzzleStatus::Solved && !puzzle.line.is_empty() && !(puzzle.is_prediction() && main.is_some());
    let has_others = (status != PuzzleStatus::Failed || puzzle.is_prediction())
        && puzzle.number.is_some()
        && offered.len() > 1
        && !attempt.is_practice();
    let leave = match session
        .find::<Editor>()
        .filter(|_| puzzle.number.is_none() && !matches!(puzzle.aim, Aim::Improve { .. }))
    {
        Some(editor) if editor.setup.position() == Ok(puzzle.position) => {
            quiet(say!("setup.back"), Action::begin(editor.clone()))
        }
        _ => quiet(say!("puzzle.leave"), Command::Leave),
    };
    let controls = row()
        .maybe(main.map(|main| main.flag("data-claim", true)))
        .maybe(can_reveal.then(|| button(say!("puzzle.reveal"), Command::Reveal)))
        .maybe(has_others.then(|| quiet(say!("menu.puzzles"), puzzles::open(session.live(), config))))
        .maybe((!is_in_set).then_some(leave));
    let (today, days) = (session.clock().today(), library.progress().streak(session.clock().today()));
    let place = offered.iter().position(|other| *other == puzzle).filter(|_| report.is_some());
    let title = match puzzle.is_of_the_day(today) && !attempt.is_practice() {
        _ if place.is_some() => say!("report.place", nth = place.unwrap_or(0) + 1, all = offered.len())
            .then("·".into())
            .then(puzzles::title(puzzle)),
        true => say!("puzzle.today").and((days > 0).then(|| say!("puzzle.days", n = days))),
        false if attempt.is_practice() => {
            let nth = attempt.series.iter().take_while(|other| *other != puzzle).count() + 1;
            say!("lesson.headline", nth, all = attempt.series.len(), topic = say!("lesson.practice"))
        }
        // Its number means something only to whoever has asked for it by that.
        false if puzzle.number.is_some() && !is_in_set && config.asked().puzzle.as_ref() != Some(puzzle) => {
            say!("puzzle.own").then("·".into()).then(say!("puzzle.level", grade = puzzle.grade))
        }
        false => puzzles::title(puzzle),
    };
    View::new(title, undo_redo_and_hint(session, playback), caption(attempt, status, session.live()), controls)
}

fn caption(attempt: &PuzzleAttempt, status: PuzzleStatus, live: &LiveGame) -> Caption {
    let (puzzle, goal) = (&attempt.puzzle, rulebook::puzzle_goal(&attempt.puzzle));
    let [taken, given] = [puzzle.solver(), !puzzle.solver()].map(|side| puzzle.gained(live.state().position(), side));
    let question = puzzle.question.as_deref().map(Text::typed);
    let last = live.recent_steps().last_move().filter(|played| played.side == puzzle.solver());
    let ended = last.map(|played| say!("played.ended", hole = played.end, n = played.laps));
    let with_end = |words: Text| Text::Sentences(ended.iter().cloned().chain([words]).collect());
    match (status, &puzzle.aim) {
        (PuzzleStatus::Open(_), Aim::Predict { .. }) => {
            let how = if attempt.has_clue() {
                say!("puzzle.predict.clue")
            } else {
                question.unwrap_or(say!("puzzle.predict.how"))
            };
            Caption::new(goal, how)
        }
        (PuzzleStatus::Failed, Aim::Predict { .. }) => Caption::new(
            attempt.guess().map_or(say!("puzzle.failed"), |hole| say!("puzzle.predict.wrong", hole)),
            last.map(|it| with_end(narration::stop(it))),
        ),
        (PuzzleStatus::Solved, aim) => {
            let told = match *aim {
                Aim::Gain { .. } if puzzle.position.variant().options().claiming().is_some() => {
                    say!("puzzle.gained", n = taken)
                }
                Aim::Gain { .. } => say!("puzzle.taken", n = taken),
                Aim::Defend { most: 0 } => say!("puzzle.defended"),
                Aim::Defend { most } => say!("puzzle.limited", n = most),
                Aim::Improve { .. } => say!("review.sound"),
                Aim::Predict { .. } => ended.clone().unwrap_or(goal),
            };
            let headline = if attempt.is_revealing() { say!("puzzle.revealed") } else { say!("puzzle.solved") };
            let why = puzzle.number.filter(|_| !puzzle.is_solitaire()).map(|_| say_of!("puzzle.why", puzzle.motif()));
            Caption::new(headline, told.and(why))
        }
        (PuzzleStatus::Failed, Aim::Defend { .. }) => {
            Caption::new(say!("puzzle.failed"), say!("puzzle.gave", n = given))
        }
        (PuzzleStatus::Failed, &Aim::Gain { target, turns }) => {
            let short =
                if turns > 1 { say!("puzzle.short", taken, target) } else { say!("puzzle.too-few", taken, target) };
            Caption::new(say!("puzzle.failed"), with_end(short))
        }
        (PuzzleStatus::Failed, _) => Caption::new(say!("puzzle.failed"), with_end(goal)),
        (_, &Aim::Gain { target, .. }) if live.cursor() > 0 => {
            Caption::new(goal, say!("puzzle.so-far", taken, target).and(question))
        }
        _ if !attempt.clue(live.game()).is_empty() => Caption::new(goal, say!("puzzle.clue")),
        _ if live.cursor() > 0 || question.is_some() => Caption::new(goal, question),
        // Nobody could solve it without that rule.
        _ if !puzzle.is_solitaire() && (puzzle.has(Motif::SpareMove) || puzzle.has(Motif::NoMove)) => {
            Caption::new(goal, say!("puzzle.no-move"))
        }
        _ => Caption::new(goal, say_of!("blurb", puzzle.position.rules())),
    }
}

/// After a lesson's practice, the path's next step.
fn onwards(
    attempt: &PuzzleAttempt,
    session: &Session,
    config: &Configuration,
    library: &Library,
) -> Option<(Text, Action)> {
    let (rules, side) = (attempt.puzzle.position.rules(), session.game().seats().side);
    let lesson =
        Lesson::all(rules.into(), side).find(|lesson| attempt.is_practice() && lesson.practice() == attempt.series)?;
    let on_path = library.path(rules, side).filter(|_| config.has_home()).and_then(home::next_step);
    on_path.or(lesson.next().map(|next| (say!("lesson.next"), Action::begin(next))))
}

/// In a series, the one that follows. Otherwise an unsolved one on the theme that was picked or else the one
/// that is missed most, harder or easier as this one went.
fn next<'a>(attempt: &'a PuzzleAttempt, offered: &[&'a Puzzle], library: &Library) -> Option<&'a Puzzle> {
    let (puzzle, grade, offered) = (&attempt.puzzle, attempt.next_grade(), offered.iter().copied());
    if puzzle.number.is_none() || attempt.is_practice() {
        return attempt.series.iter().skip_while(|other| *other != puzzle).nth(1);
    }
    let motif = attempt.motif.or_else(|| library.weakest_motif(puzzle.position.rules()));
    let rank = |other: &&Puzzle| {
        let is_other_game = other.position.rules() != puzzle.position.rules();
        let is_off_theme = motif.is_some_and(|motif| !other.has(motif));
        (
            library.has_solved(other),
            is_other_game,
            other.is_prediction() != puzzle.is_prediction(),
            is_off_theme,
            other.grade.abs_diff(grade),
            other.number < puzzle.number,
        )
    };
    offered.filter(|other| *other != puzzle && !other.is_solitaire()).min_by_key(rank)
}
