//! The whole page: the bar, the banners, and the places of everything else.

use super::activities::{View, view, wordmark};
use super::caption::Caption;
use super::controls::{button, paragraph, primary, slot, tool};
use super::dialogs::{self, decisions, history, printable, rules};
use super::dock;
use super::stage::Stage;
use super::widget::{Widget, el, line};
use crate::app::{Action, App, Banner, Dialog};
use crate::board::Point;
use crate::game::{Named, Session};
use crate::rules::Ruleset;
use crate::rules::Variant;
use crate::words::{Text, narration, rulebook, say};

const PRINTED_BOARD: Point = Point::new(900.0, 400.0);

pub fn page(app: &App) -> Widget {
    let (session, config, playback, guides) = (app.session(), app.config(), app.playback(), &app.guides());
    let View { title, tools, caption, controls, own_bar, own_dock, winner } = view(app, guides);
    let caption = Caption::in_motion(session, playback, status(app))
        .unwrap_or_else(|| caption.at_rest(session.live(), guides, status(app), dock::is_paused(session, playback)));
    let is_face_to_face = config.is_face_to_face(session.live().seats());
    let far = is_face_to_face.then(|| dock::far(caption.clone(), session.live().seats(), playback));
    let near = own_dock.unwrap_or_else(|| dock::near(caption, controls, session, config, playback));
    let (layout, nudges, focused) = (app.layout(), app.nudges(), app.pointed().focused());
    let stage = Stage { session, guides, layout, nudges, focused, winner, is_face_to_face };
    let has_label = config.page().labelled && (session.awaits_start() || session.features().is_unattended);
    let table = el("div.table")
        .flag("inert", app.dialog().is_some())
        .child(own_bar.unwrap_or_else(|| bar(session, title, tools)))
        .maybe(far)
        .child(
            el("div.middle")
                .flag("data-label", has_label)
                .maybe(has_label.then(|| label(app.dialog())))
                .child(stage.widget()),
        )
        // The foot has a fixed height, so the board never moves. It has room for one banner, and the others wait behind it.
        .child(el("div.foot").maybe(app.notices().banners().last().map(banner)).child(near));
    let announcements =
        app.notices().announcements().map(|(number, text)| paragraph(text.as_str().into()).key(&number.to_string()));
    el("div.game")
        .attr("role", "group")
        .attr("aria-label", say!("title"))
        .attr("lang", config.language())
        .attr("data-theme", config.theme().name())
        .attr("data-material", config.material().name())
        .flag("data-kiosk", config.is_kiosk())
        .flag("data-showing", playback.is_showing())
        .flag("data-racing", session.live().tap_race().is_some())
        .child(table)
        .maybe(app.dialog().map(|open| dialogs::shell::dialog(app, open)))
        .maybe(app.idle_warning().map(|seconds| idle_warning(seconds, is_face_to_face)))
        .child(el("div.unseen").attr("role", "log").children(announcements))
}

/// The caption, which is all of the page that changes in the course of a move. None at rest.
pub fn caption_widget(app: &App) -> Option<Widget> {
    let (session, playback) = (app.session(), app.playback());
    Some(dock::spoken_caption(Caption::in_motion(session, playback, status(app))?, session, playback))
}

/// A dialog has its own place for it.
fn status(app: &App) -> Option<&Text> {
    app.notices().status().filter(|_| app.dialog().is_none())
}

/// What is printed in place of the page: the printable board, the whole of an open text, or the puzzle on the board.
pub fn print_page(app: &App) -> Option<Widget> {
    let (session, config, puzzle) = (app.session(), app.config(), app.session().puzzle());
    let leaflet = |title, body: Widget| el("div.leaflet").child(line("h2", title)).children(body.children);
    let paper = match (app.dialog(), puzzle) {
        (Some(&Dialog::Printable(rules)), _) => printable::paper(rules, puzzle, config),
        (Some(&Dialog::Rules(it)), _) => {
            leaflet(rulebook::name(it.ruleset()), rules::rules(it, false, session, config, app.library()))
        }
        (Some(Dialog::History), _) => leaflet(say!("menu.history"), history::history(Variant::default(), config)),
        (Some(Dialog::Decisions), _) => leaflet(say!("decisions.title"), decisions::decisions()),
        (None, Some(it)) if config.page().owns_window() => printable::paper(it.position.variant(), puzzle, config),
        _ => return None,
    };
    Some(paper.attr("lang", config.language()))
}

/// What is printed in the game's own place in a page: the board as one picture, and how things stand.
pub fn print_inline(app: &App) -> Widget {
    let (layout, live, seats) =
        (app.layout_for(PRINTED_BOARD, false), app.session().live(), app.session().live().seats());
    let board = Widget { picture: Some(Box::new((layout, app.scene_in(&layout)))), ..el("canvas") };
    let stores = [seats.side, !seats.side].map(|side| narration::store(seats, &live.board(), side));
    let words = match app.session().puzzle() {
        Some(puzzle) => rulebook::puzzle_task(puzzle),
        None if app.session().awaits_start() => say!("tagline"),
        None => narration::turn_or_result(seats, live.state()).then(Text::Sentences(stores.into())),
    };
    let name = line("h2", rulebook::name(live.state().position().rules()));
    el("div.printout").attr("lang", app.config().language()).children([name, board, paragraph(words), slot("label")])
}

fn bar(session: &Session, title: Vec<Widget>, tools: Vec<Widget>) -> Widget {
    // The wordmark is the first game's name too.
    let rules = session.live().state().position().rules();
    let name = (rules != Ruleset::default()).then(|| line("strong", rulebook::name(rules)));
    let names = el("div.title").maybe((name.is_none() || session.awaits_start()).then(wordmark)).maybe(name);
    el("div.bar")
        .flag("data-welcome", session.awaits_start())
        .child(slot("logo"))
        .child(names.children(title))
        .children(tools)
        .child(tool(say!("tool.menu"), Dialog::Menu).attr("aria-haspopup", "dialog"))
}

/// Beside the board, until a game begins. Content can be in one slot only, so it gives way to its dialog.
fn label(dialog: Option<&Dialog>) -> Widget {
    let label = el("div.label").attr("role", "region").attr("aria-label", say!("menu.label")).attr("tabindex", "0");
    label.maybe((dialog != Some(&Dialog::Label)).then(|| slot("label")))
}

fn banner(banner: &Banner) -> Widget {
    let choice = banner.button.clone().map(|(label, action)| button(label, action));
    let words = paragraph(banner.text.clone()).attr("role", "alert");
    el("div.notice").child(words).maybe(choice).child(tool(say!("tool.dismiss"), Action::Dismiss))
}

fn idle_warning(seconds_left: u32, is_face_to_face: bool) -> Widget {
    let card = el("div.card")
        .maybe(is_face_to_face.then(|| line("p.turned", say!("idle.title")).attr("aria-hidden", "true")))
        .child(el("div").attr("role", "alert").child(line("h2", say!("idle.title"))))
        .child(paragraph(say!("idle.seconds", n = seconds_left)))
        .child(primary(say!("idle.wait"), Action::Wait));
    el("div.veil.idle").child(card)
}
