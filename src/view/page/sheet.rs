//! The frame of every dialog, and the two that only ask for a yes.

use super::widgets::{button, paragraph, row, tool};
use super::{about, exchange, menu, new_game, printable, puzzles, rules, settings};
use crate::rules::{Side, Step};
use crate::view::app::{Action, App, Sheet};
use crate::view::node::{Node, el, line};
use crate::view::words::{narration, say};

pub fn sheet(app: &App, sheet: &Sheet) -> Node {
    let (title, body) = match sheet {
        Sheet::Menu => ("tool.menu", menu::menu(app)),
        Sheet::NewGame(draft) => ("menu.new", new_game::form(app, *draft)),
        Sheet::Settings => ("menu.settings", settings::form(app)),
        Sheet::Rules(ruleset) => ("menu.rules", rules::rules(app, *ruleset)),
        Sheet::History => ("menu.history", about::history()),
        Sheet::Printable(ruleset) => ("menu.print", printable::preview(*ruleset)),
        Sheet::Puzzles => ("menu.puzzles", puzzles::list(app)),
        Sheet::Share { position_only } => ("menu.share", exchange::share(app, *position_only)),
        Sheet::Import { error, .. } => ("menu.open", exchange::import(app, error.clone())),
        Sheet::Saved(games) => ("menu.saved", exchange::saved(games)),
        Sheet::Resign => ("menu.resign", resign(app)),
        Sheet::Settle => ("settle.offer", settle(app)),
    };
    let wide = matches!(sheet, Sheet::Rules(_) | Sheet::History | Sheet::Printable(_));
    let head = el("div.head").child(line("h2", say(title)).attr("id", "sheet")).child(tool("close", Action::Close));
    // A long text may have no control in it, and must still scroll by keyboard.
    let body = el("div.body").attr("tabindex", if wide { "0" } else { "-1" }).children(body);
    let dialog = el("div.card.sheet")
        .key(title)
        .attr("role", "dialog")
        .attr("aria-labelledby", "sheet")
        .attr("tabindex", "-1")
        .flag("data-wide", wide)
        .child(head)
        .child(if wide { body.attr("role", "region").attr("aria-labelledby", "sheet") } else { body })
        .maybe(app.remark.clone().map(|remark| line("p.remark", remark)));
    el("div.veil").child(el("div.backdrop").on(Action::Close)).child(dialog)
}

fn resign(app: &App) -> Vec<Node> {
    let seats = app.seats();
    let sides = Side::BOTH.into_iter().filter(|&side| seats.is_here(side));
    let choices = sides.map(|side| {
        line("button.primary", narration::about(seats, side, "resign")).on(Action::Take(Step::Resign(side)))
    });
    vec![paragraph("resign.explained"), row().children(choices).child(button("button", "keep-playing", Action::Close))]
}

fn settle(app: &App) -> Vec<Node> {
    let label = if app.seats().level().is_some() { "settle.offer" } else { "settle.agree" };
    let choices = row().child(button("button.primary", label, Action::Settle));
    let would_hold = app
        .session
        .state()
        .position()
        .settle_by_agreement(&mut ())
        .into_iter()
        .flat_map(|settled| Side::BOTH.map(|side| line("p", narration::store(app.seats(), &settled, side))));
    let choices = choices.child(button("button", "keep-playing", Action::Close));
    [paragraph("settle.explained")].into_iter().chain(would_hold).chain([choices]).collect()
}
