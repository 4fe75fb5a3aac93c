//! Where a returning player lands: what to do today, and the path.

use super::{menu, new_game};
use crate::app::{Action, Configuration, Dialog, Library, Path, PathStep};
use crate::game::{Command, Puzzle, PuzzleAttempt, Session};
use crate::page::controls::{body, button, button_as, choices, icon, option, quiet, row, tile};
use crate::page::widget::{Widget, el, line};
use crate::rules::{Phase, Ruleset};
use crate::saves::Fact;
use crate::words::{Text, rulebook, say, say_of};

pub fn home(game: Ruleset, session: &Session, config: &Configuration, library: &Library) -> Widget {
    let (today, side, progress) = (session.clock().today(), session.game().seats().side, library.progress());
    let Some(path) = library.path(game, side).or(library.path(Ruleset::default(), side)) else { return body() };
    let is_in_play = session.has_begun() && !matches!(session.game().state().phase(), Phase::Over(_));
    let go_on = is_in_play.then(|| (say!("home.continue"), Command::Leave.into()));
    // A friend who is waiting comes first, then the game in hand, and then the path.
    let waiting = menu::waiting(library, config, menu::MOST_WAITING);
    let offers = go_on.into_iter().chain(next_step(path)).enumerate().map(|(nth, (label, action))| match nth {
        0 if waiting.is_none() => button_as("button.primary.main", label, action),
        _ => button(label, action),
    });
    let offers = Vec::from_iter(offers);

    let daily = Action::begin(PuzzleAttempt::new(Puzzle::of_the_day(today, path.game), None, &[]));
    let streak = Some(progress.streak(today)).filter(|&days| days > 0).map(|n| say!("puzzle.days", n));
    let daily = tile("puzzles", say!("puzzle.today").and(streak), daily);
    let mistakes = library.mistakes_due(today);
    let mistakes =
        mistakes.map(|first| tile("rematch", say!("home.mistakes", count = first.series.len()), Action::begin(first)));
    let tiles = el("div.tiles")
        .child(daily.flag("data-solved", progress.has(Fact::DailyGame(path.game, today))))
        .maybe(mistakes)
        .child(tile("resume", say!("menu.new"), Dialog::NewGame(new_game::like_this_one(session, config))));
    let games = Path::GAMES.map(|it| option(rulebook::name(it), it == path.game, Dialog::Home(it)));
    body()
        .maybe(waiting)
        .children(offers)
        .children([tiles, choices("fieldset.chips", say!("home.path"), games), picture(path)])
        .child(row().child(quiet(say!("menu.progress"), Dialog::Progress(path.game.into()))))
}

/// The label and the action, unless the path has been walked to its end.
pub fn next_step(path: Path) -> Option<(Text, Action)> {
    path.next().map(|step| (say!("home.next", step = name(step)), path.open(step)))
}

fn name(step: PathStep) -> Text {
    match step {
        PathStep::Rules => say!("menu.rules"),
        PathStep::Level(level) => say!("home.level", level = level.number()),
        PathStep::Idea(lesson) => say_of!("topic", lesson.topic),
        PathStep::Challenge => say!("home.challenge"),
    }
}

/// A line of holes, filled in as far as the player has got.
fn picture(path: Path) -> Widget {
    let next = path.next();
    el("ol.path").children(path.steps().into_iter().map(|step| {
        let mark = match step {
            PathStep::Rules => icon("rules"),
            PathStep::Level(level) => line("b", level.number().into()).attr("aria-hidden", "true"),
            PathStep::Idea(_) => icon("hint"),
            PathStep::Challenge => icon("crown"),
        };
        let stop = el("button").on(path.open(step)).child(el("span.stop").child(mark)).child(line("span", name(step)));
        el("li").child(stop.flag("data-solved", path.is_done(step)).flag("aria-current", Some(step) == next))
    }))
}
