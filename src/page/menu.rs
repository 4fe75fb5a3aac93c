//! The menu.

use super::controls::{button, heading, icon};
use super::widget::{Widget, el, line};
use super::{new_game, puzzles, review, welcome};
use crate::app::{Action, App, Dialog, Home};
use crate::rules::Phase;
use crate::words::say;

pub fn menu(app: &App) -> Vec<Widget> {
    let (session, full) = (app.session(), app.config().has_full_controls());
    let rules = session.state().position().variant();
    let in_match = session.activity().is_none();
    let under_way = in_match && session.has_begun() && !matches!(session.game().state().phase(), Phase::Over(_));
    let item = |key, action| button("button", key, action);
    let open = |key, sheet| item(key, Action::Open(sheet));
    let analysing = session.coach().is_analysing();
    let can_share =
        full && (in_match || session.puzzle().and_then(|it| app.puzzle_link(it)).is_some() && app.can_link());

    let tile = |name, key, action| el("button").key(key).on(action).child(icon(name)).child(line("span", say(key)));
    let learn = el("div.tiles")
        .maybe(app.lesson_to_learn(rules).map(|it| tile("learn", "welcome.learn", Action::Learn(it))))
        .child(tile("rules", "menu.rules", Action::Open(Dialog::Rules(rules))))
        .child(tile("puzzles", "menu.puzzles", puzzles::open(app)))
        .child(tile("history", "menu.history", Action::Open(Dialog::History)));
    let analyse = item(if analysing { "analysis.stop" } else { "menu.analyse" }, Action::Analyse(!analysing));
    let this_game = group("menu.this-game")
        .maybe((full && under_way).then_some(analyse))
        .maybe(review::open(app, "button").filter(|_| in_match))
        .maybe(can_share.then(|| open("menu.share", Dialog::Share { position_only: false })))
        .maybe((full && session.setup().is_none()).then(|| item("menu.setup", Action::SetUp)))
        .maybe(app.config().is_labelled().then(|| open("menu.label", Dialog::Label)))
        .maybe(under_way.then(|| open("menu.resign", Dialog::Resign)));
    let keeps_games = full && !app.config().is_kiosk();
    let own = group("menu.yours")
        .child(open("menu.settings", Dialog::Settings))
        .maybe(
            keeps_games.then(|| open("menu.progress", Dialog::Progress(session.game().state().position().variant()))),
        )
        .maybe(keeps_games.then(|| item("menu.saved", Action::ListSaved)))
        .maybe(keeps_games.then(|| open("menu.open", Dialog::Import { pasted: String::new(), error: None })));
    let link = |key, address: &str| line("a", say(key)).key(key).attr("href", address);
    let site = app.config().env().home == Home::Site && !app.config().env().framed && full;
    let beyond = group("menu.take-away")
        .child(open(
            if session.puzzle().is_some() { "menu.print-puzzle" } else { "menu.print" },
            Dialog::Printable(rules),
        ))
        .maybe(site.then(|| link("menu.download", "gabata.html").attr("download", "gabata.html")))
        .maybe(site.then(|| link("menu.embed", &["embed.html?lang=", &app.config().language()].concat())));
    let notes = [(app.saves().is_failing(), "storage.failing"), (app.config().env().offline_ready, "offline.ready")];
    let groups = [this_game, own].into_iter().chain(app.config().may_lead_out().then_some(beyond));
    let notes = notes.into_iter().filter(|(shown, _)| *shown).map(|(_, key)| line("p.note", say(key)));
    let lists = el("div.menus").children(groups.filter(|group| group.children.len() > 1));
    let main = [button("button.primary.main", "menu.new", new_game::open(app)), learn, lists];
    welcome::waiting(app).into_iter().chain(main).chain(notes).collect()
}

fn group(title: &str) -> Widget {
    el("div.menu").key(title).child(heading(title))
}
