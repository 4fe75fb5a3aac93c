//! The menu.

use super::{new_game, puzzles};
use crate::app::{Action, App, Dialog, ExerciseAction, PageKind};
use crate::game::Command;
use crate::page::activity::review;
use crate::page::controls::{button, heading, icon};
use crate::page::welcome;
use crate::page::widget::{Widget, el, line};
use crate::rules::Phase;
use crate::words::say;

pub fn menu(app: &App) -> Vec<Widget> {
    let (session, full) = (app.session(), app.config().has_full_controls());
    let rules = session.state().position().variant();
    let in_match = !session.in_exercise();
    let under_way = in_match && session.has_begun() && !matches!(session.game().state().phase(), Phase::Over(_));
    let open = |key, dialog: Dialog| button("button", key, dialog);
    let analysing = session.coach().is_analysing();
    let can_share = full
        && (in_match
            || session.puzzle().and_then(|it| app.config().puzzle_link(it)).is_some() && app.config().can_link());

    let tile =
        |name, key, action: Action| el("button").key(key).on(action).child(icon(name)).child(line("span", say(key)));
    let learn = el("div.tiles")
        .maybe(app.lesson_to_learn(rules).map(|it| tile("learn", "welcome.learn", ExerciseAction::Learn(it).into())))
        .child(tile("rules", "menu.rules", Dialog::Rules(rules).into()))
        .child(tile("puzzles", "menu.puzzles", puzzles::open(app).into()))
        .child(tile("history", "menu.history", Dialog::History.into()));
    let analyse =
        button("button", if analysing { "analysis.stop" } else { "menu.analyse" }, Command::Analyse(!analysing));
    let this_game = group("menu.this-game")
        .maybe((full && under_way).then_some(analyse))
        .maybe(review::open(app, "button").filter(|_| in_match))
        .maybe(can_share.then(|| open("menu.share", Dialog::Share { position_only: false })))
        .maybe((full && session.setup().is_none()).then(|| button("button", "menu.setup", ExerciseAction::SetUp)))
        .maybe(app.config().page().labelled.then(|| open("menu.label", Dialog::Label)))
        .maybe(under_way.then(|| open("menu.resign", Dialog::Resign)));
    let keeps_games = full && !app.config().is_kiosk();
    let own = group("menu.yours")
        .child(open("menu.settings", Dialog::Settings))
        .maybe(
            keeps_games.then(|| open("menu.progress", Dialog::Progress(session.game().state().position().variant()))),
        )
        .maybe(keeps_games.then(|| button("button", "menu.saved", Action::ListSaved)))
        .maybe(keeps_games.then(|| open("menu.open", Dialog::EMPTY_IMPORT)));
    let link = |key, address: &str| line("a", say(key)).key(key).attr("href", address);
    let site = app.config().page().kind == PageKind::Site && !app.config().page().framed && full;
    let beyond = group("menu.take-away")
        .child(open(
            if session.puzzle().is_some() { "menu.print-puzzle" } else { "menu.print" },
            Dialog::Printable(rules),
        ))
        .maybe(site.then(|| link("menu.download", "gabata.html").attr("download", "gabata.html")))
        .maybe(site.then(|| link("menu.embed", &["embed.html?lang=", &app.config().language()].concat())));
    let notes =
        [(app.library().saves().is_failing(), "storage.failing"), (app.config().page().offline_ready, "offline.ready")];
    let groups = [this_game, own].into_iter().chain(app.config().may_leave_page().then_some(beyond));
    let notes = notes.into_iter().filter(|(shown, _)| *shown).map(|(_, key)| line("p.note", say(key)));
    let lists = el("div.menus").children(groups.filter(|group| group.children.len() > 1));
    let main = [button("button.primary.main", "menu.new", new_game::open(app)), learn, lists];
    welcome::waiting(app).into_iter().chain(main).chain(notes).collect()
}

fn group(title: &str) -> Widget {
    el("div.menu").key(title).child(heading(title))
}
