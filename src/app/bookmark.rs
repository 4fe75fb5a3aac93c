//! What a tab has open besides its game, so that a reload comes back to it.

use super::App;
use super::importing::read;
use super::opening::{begin, note_helped};
use crate::game::{Activity, Aim, Editor, Lesson, Named, Puzzle, Setup};
use crate::notation::number;
use crate::rules::Hole;
use crate::words::narration;

/// The names under which the tab remembers what is open, and the board that was last set up.
const OPEN: &str = "open";
const DRAFT: &str = "draft";

/// A bookmark holds only where the page still asks for the same game and puzzles.
fn page(app: &App) -> String {
    let asked = app.config.asked();
    let puzzles = asked.puzzle().into_iter().chain(asked.puzzle_set().iter().cloned());
    puzzles
        .fold(app.saves.visit().page.to_string(), |page, puzzle| page + &app.puzzle_link(&puzzle).unwrap_or_default())
}

/// A line for each thing to do again, in order.
fn steps(app: &App) -> Vec<String> {
    let session = &app.session;
    let mut steps: Vec<_> =
        session.has_begun().then(|| format!("begin {}", session.game().key())).into_iter().collect();
    steps.extend(session.open_review().map(|review| format!("review {}", review.at())));
    match session.activity() {
        Some(Activity::Lesson(Lesson { rules, topic, side })) => {
            steps.push(format!("lesson {rules} {} {}", side.name(), topic.name()));
        }
        Some(Activity::Puzzle { puzzle, .. }) => {
            steps.extend(app.retrying.iter().filter(|_| app.retrying.contains(puzzle)).filter_map(write_mistake));
            steps.extend(app.retrying.iter().position(|other| other == puzzle).map(|nth| format!("retry {nth}")));
            steps.extend(app.puzzle_link(puzzle).map(|link| format!("puzzle {link}")));
            steps.push(format!("opened {}", app.reporter.opened_on()));
            steps.extend(app.reporter.was_helped().then(|| "helped".into()));
        }
        Some(Activity::Setup(_)) => steps.push("setup".into()),
        _ => {}
    }
    steps
}

pub fn keep_bookmark(app: &App) {
    if app.saves.storage_key().is_some() {
        let draft = app.session.setup().copied().or(app.editor.draft());
        app.saves.remember(OPEN, &[page(app), steps(app).join("\n")].join("\n"));
        app.saves.remember(DRAFT, &draft.map(|setup| setup.to_string()).unwrap_or_default());
    }
}

pub fn open_bookmark(app: &mut App) {
    app.editor = app.saves.recall(DRAFT).and_then(|text| Setup::parse(&text)).map(Editor::resuming).unwrap_or_default();
    let asks_for_more = app.config.is_following_link() || app.session.puzzle().is_some();
    let bookmark = app.saves.recall(OPEN).filter(|_| app.config.env().reloaded || !asks_for_more).unwrap_or_default();
    let Some((_, steps)) = bookmark.split_once('\n').filter(|(own, _)| *own == page(app)) else { return };
    app.session.return_to_match();
    for (name, value) in steps.lines().map(|line| line.split_once(' ').unwrap_or((line, ""))) {
        let puzzle = |puzzle| Activity::Puzzle { puzzle, revealing: false };
        let activity = match name {
            "lesson" => read_lesson(value).map(Activity::Lesson),
            "retry" => number(value).and_then(|nth: usize| app.retrying.get(nth).cloned()).map(puzzle),
            "puzzle" => read(value, 0).ok().and_then(|asked| asked.puzzle()).map(puzzle),
            "setup" => app.editor.current().map(Activity::Setup),
            _ => None,
        };
        activity.into_iter().for_each(|activity| begin(app, activity));
        match name {
            "begin" if value == app.session.game().key().to_string() => app.session.leave_welcome(),
            "review" => app.session.review_at(number::<u32>(value).unwrap_or(0) as usize),
            "mistake" => app.retrying.extend(read_mistake(value)),
            "opened" => app.reporter.exercise_opened(number(value).unwrap_or(0)),
            "helped" => note_helped(app),
            _ => {}
        }
    }
}

fn read_lesson(text: &str) -> Option<Lesson> {
    let (rules, rest) = text.split_once(' ')?;
    let (side, topic) = rest.split_once(' ')?;
    Lesson::course(rules.parse().ok()?, Named::named(side)?).find(|lesson| lesson.topic.name() == topic)
}

/// The position, and then the move that was played, the best move and the sound ones.
fn write_mistake(puzzle: &Puzzle) -> Option<String> {
    let Aim::Improve { played, sound } = &puzzle.aim else { return None };
    Some(format!("mistake {};{}", puzzle.position, narration::names(&[&[*played], &puzzle.line[..], sound].concat())))
}

fn read_mistake(text: &str) -> Option<Puzzle> {
    let (position, holes) = text.split_once(';')?;
    let holes: Vec<Hole> = holes.split(',').map(str::parse).collect::<Result<_, _>>().ok()?;
    let [played, best, ref sound @ ..] = holes[..] else { return None };
    Some(Puzzle::new(position.parse().ok()?, Aim::Improve { played, sound: sound.to_vec() }, vec![best]))
}
