//! The controls and texts around the board, built afresh from the app's state.

mod about;
mod caption;
mod dock;
mod exchange;
mod exercise;
mod menu;
mod new_game;
mod printable;
mod puzzles;
mod result;
mod review;
mod rules;
mod settings;
mod sheet;
mod stage;
mod widgets;

use widgets::{button, tool};

use super::app::{Action, App, Sheet};
use super::node::{Node, el, line};
use super::words::{say, say_of};
use crate::game::{Activity, Choice, Idleness};

impl App {
    pub fn page(&self) -> Node {
        let warning = idle_warning(self);
        let table = el("div.table")
            .flag("inert", self.sheet.is_some())
            .child(bar(self))
            .maybe(notice(self))
            .maybe(dock::far(self))
            .child(el("div.middle").child(stage::stage(self)).maybe(review::panel(self)))
            .child(dock::near(self));
        let announcements =
            self.announcements.iter().map(|(number, text)| line("p", text.clone()).key(&number.to_string()));
        el("div.game")
            .attr("role", "group")
            .attr("aria-label", say("title"))
            .attr("lang", self.language())
            .attr("data-theme", self.theme().name())
            .flag("data-kiosk", self.is_kiosk())
            .flag("data-showing", self.is_showing())
            .flag("data-racing", self.session.tap_race().is_some())
            .child(table)
            .maybe(self.sheet.as_ref().map(|open| sheet::sheet(self, open)))
            .maybe(warning)
            .child(el("div.unseen").attr("role", "log").children(announcements))
    }

    /// The sheet for paper, while its dialog is open.
    pub fn printable(&self) -> Option<Node> {
        let Some(Sheet::Printable(rules)) = self.sheet else { return None };
        Some(printable::paper(rules).attr("lang", self.language()))
    }
}

fn bar(app: &App) -> Node {
    let (session, state) = (&app.session, app.session.state());
    let part = match session.activity() {
        None if app.welcoming => app.env.offline_ready.then(|| say("offline.ready")),
        None => Some(say("round.number").with("round", state.round())),
        Some(Activity::Lesson(_)) => Some(say("lesson.title")),
        Some(Activity::Puzzle { puzzle, .. }) => Some(say("puzzle.number").with("number", puzzle.number)),
        Some(Activity::Demo) => Some(say("demo.title")),
    };
    let title = el("div.title").child(line("strong", say_of("name", state.position().rules().name())));
    let playing = match session.activity() {
        None => !app.welcoming && session.coach().review().is_none(),
        Some(activity) => matches!(activity, Activity::Puzzle { .. }),
    };
    let enabled = |node: Node, on: bool| playing.then(|| node.flag("aria-disabled", !on));
    let can_redo = session.active().redo_target().is_some() && session.racing().is_none();
    el("div.bar")
        .child(title.maybe(part.map(|part| line("span", part))))
        .maybe(enabled(tool("undo", Action::Undo), session.can_undo()))
        .maybe(enabled(tool("redo", Action::Redo), true).filter(|_| can_redo))
        .maybe(enabled(tool("hint", Action::Hint), session.can_hint() && !app.is_showing()))
        .maybe(settings::language_switch(app).filter(|_| app.welcoming && session.activity().is_none()))
        .child(tool("menu", Action::Open(Sheet::Menu)).attr("aria-haspopup", "dialog"))
}

fn notice(app: &App) -> Option<Node> {
    let text = line("p", app.notice.clone()?).attr("role", "alert");
    Some(el("div.notice").child(text).child(tool("dismiss", Action::DismissNotice)))
}

fn idle_warning(app: &App) -> Option<Node> {
    let Idleness::Warning { seconds_left } = app.idleness() else { return None };
    let turned = app.is_face_to_face().then(|| line("p.turned", say("idle.title")).attr("aria-hidden", "true"));
    let card = el("div.card")
        .maybe(turned)
        .child(el("div").attr("role", "alert").child(line("h2", say("idle.title"))))
        .child(line("p", say("idle.seconds").count(seconds_left)))
        .child(button("button.primary", "idle.wait", Action::Wait));
    app.visited.then(|| el("div.veil.idle").child(card))
}
