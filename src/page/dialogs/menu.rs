//! The menu.

use super::{known, new_game, puzzles, share};
use crate::app::{Action, Configuration, Dialog, GameAction, Library};
use crate::game::{Command, Explorer, Session};
use crate::page::controls::{body, button, button_as, learn, quiet, tile};
use crate::page::widget::{Widget, el, line};
use crate::rules::{Phase, Step};
use crate::words::{narration, say};

/// More would push the menu itself out of view.
pub const MOST_WAITING: usize = 3;

pub fn menu(session: &Session, config: &Configuration, library: &Library) -> Widget {
    let (live, game, full) = (session.live(), session.game(), config.has_full_controls());
    let rules = live.state().position().variant();
    // The rules lead to the history too.
    let about = match config.page().labelled {
        true => tile("history", say!("menu.label"), Dialog::Label),
        false => tile("history", say!("menu.history"), Dialog::History),
    };
    let tiles = el("div.tiles")
        .maybe(learn(library, rules, live.seats().side, |label, action| tile("learn", label, action)))
        .child(tile("rules", say!("menu.rules"), Dialog::Rules(rules)))
        .child(tile("puzzles", say!("menu.puzzles"), puzzles::open(live, config)))
        .child(about);
    let is_in_play = session.has_begun() && game.state().phase() == Phase::Play;
    let study = match game.steps().iter().any(Step::is_move) {
        _ if !full || session.in_exercise() || !game.allows_advice() => None,
        true if is_in_play => Some(Command::Review(game.cursor()).into()),
        true => Some(Command::ReviewWorst.into()),
        false => is_in_play.then(|| Action::begin(Explorer::of(live))),
    };
    let list = el("div.menu")
        .maybe(config.has_home().then(|| button(say!("menu.home"), Dialog::Home(rules.ruleset()))))
        .maybe(study.map(|action| button(say!("menu.study"), action)))
        .maybe((full && game.allows_advice()).then(|| known::open(rules, config)))
        .maybe(share::open(session, config))
        .maybe((full && !config.is_kiosk()).then(|| button(say!("menu.saved"), Action::ListSaved)))
        .child(button(say!("menu.settings"), Dialog::Settings));
    let new_game = Dialog::NewGame(new_game::like_this_one(session, config));
    body()
        .maybe(waiting(library, config, MOST_WAITING))
        .children([button_as("button.primary.main", say!("menu.new"), new_game), tiles, list])
        .maybe(library.saves().is_failing().then(|| line("p.note", say!("storage.failing"))))
        .maybe(config.page().offline_ready.then(|| line("p.note", say!("offline.ready"))))
}

/// The first so many of the games in which a friend is waiting, and a way to the others.
pub fn waiting(library: &Library, config: &Configuration, most: usize) -> Option<Widget> {
    let games = Some(library.waiting()).filter(|games| !games.is_empty() && config.has_full_controls())?;
    let listed = games.iter().take(most).map(|game| button(narration::waiting(game), GameAction::Resume(game.key())));
    Some(
        el("div.row.waiting")
            .children(listed)
            .maybe((games.len() > most).then(|| quiet(say!("new.more"), Action::ListSaved))),
    )
}
