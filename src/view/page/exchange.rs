//! Sharing a game, opening one, and the list of those saved.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

use super::widgets::{button, choices, heading, option, paragraph, row, tool};
use crate::game::{Activity, Opponent, Save, Slot};
use crate::view::app::{Action, App, Sheet};
use crate::view::node::{Node, el, line};
use crate::view::words::{Text, narration, say, say_of};

/// A denser code than this holds cannot be read across a room.
const LONGEST_QR_LINK: usize = 850;
const QUIET_ZONE: i32 = 4;

pub fn share(app: &App, position_only: bool) -> Vec<Node> {
    if let Some(Activity::Puzzle { puzzle, .. }) = app.session.activity() {
        return link(app, app.link(&[("puzzle", &puzzle.number.to_string())]));
    }
    let mut nodes = Vec::new();
    if app.seats().opponent == Opponent::Link {
        nodes.push(paragraph("link.send"));
    } else {
        let kind =
            |key, only| option(say(key), only == position_only, Action::Open(Sheet::Share { position_only: only }));
        nodes.push(choices("fieldset.chips", "share.what", [kind("share.game", false), kind("share.position", true)]));
    }
    if app.can_link() {
        nodes.extend(link(app, app.game_link(position_only)));
    }
    let (key, text) = match position_only {
        true => ("share.position-text", app.session.state().position().to_string()),
        false => ("share.record", app.session.game().played().to_string()),
    };
    let download =
        (!position_only && app.may_lead_out()).then(|| button("button", "share.download", Action::DownloadRecord));
    let copy = (!app.is_kiosk()).then(|| button("button", "share.copy-text", Action::Copy(text.clone())));
    nodes.extend([heading(key), text_box(key, text), row().maybe(copy).maybe(download)]);
    nodes
}

fn text_box(label: &str, text: String) -> Node {
    el("textarea").key(label).attr("readonly", "").attr("aria-label", say(label)).attr("value", text)
}

fn link(app: &App, address: String) -> Vec<Node> {
    let copy = (!app.is_kiosk()).then(|| button("button.primary", "share.copy-link", Action::Copy(address.clone())));
    let code = qr_code(&address).unwrap_or_else(|| line("p.note", say("share.no-code")));
    let local = address.starts_with("file:").then(|| line("p.note", say("share.local")));
    vec![
        el("div.link")
            .child(code)
            .child(el("div").child(text_box("share.link", address)).child(row().maybe(copy)).maybe(local)),
    ]
}

fn qr_code(address: &str) -> Option<Node> {
    let bytes = Some(address.as_bytes()).filter(|bytes| bytes.len() <= LONGEST_QR_LINK)?;
    let code = QrCode::encode_binary(bytes, QrCodeEcc::Low).ok()?;
    let mut squares = String::new();
    for (x, y) in
        (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))).filter(|&(x, y)| code.get_module(x, y))
    {
        write!(squares, "M{x} {y}h1v1h-1z").ok()?;
    }
    let side = code.size() + 2 * QUIET_ZONE;
    let picture = el("svg.qr").attr("viewBox", format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"));
    Some(picture.attr("role", "img").attr("aria-label", say("share.code")).child(el("path").attr("d", squares)))
}

pub fn import(app: &App, error: Option<Text>) -> Vec<Node> {
    let paste = el("textarea").attr("spellcheck", "false").flag("aria-invalid", error.is_some());
    let file = el("label.file").child(line("span", say("open.file"))).child(el("input.unseen").attr("type", "file"));
    let field = el("label.field").child(line("span", say("open.paste"))).child(paste);
    let choices =
        row().child(button("button.primary", "open.go", Action::OpenPasted)).maybe((!app.is_kiosk()).then_some(file));
    [field]
        .into_iter()
        .chain(error.map(|error| line("p.error", error).attr("role", "alert")))
        .chain([choices])
        .collect()
}

pub fn saved(games: &[(Slot, Save)]) -> Vec<Node> {
    let entry = |(slot, Save { game, .. }): &(Slot, Save)| {
        let (state, seats) = (game.state(), game.seats);
        let board = state.position().board();
        let title = say("saved.title").with("rules", say_of("name", state.position().rules().name()));
        let score = format!("{}–{}", board.store(seats.side), board.store(!seats.side));
        let open = el("button.point")
            .child(line("b", title.with("opponent", narration::opponent(seats.opponent))))
            .child(line(
                "span",
                say("saved.detail")
                    .with("round", state.round())
                    .with("score", score)
                    .then(narration::standing(seats, state)),
            ));
        el("div.saved")
            .key(&slot.to_string())
            .child(open.on(Action::Resume(*slot)))
            .child(tool("discard", Action::Discard(*slot)))
    };
    let note = line("p.note", say(if games.is_empty() { "saved.none" } else { "saved.note" }));
    games.iter().map(entry).chain([note]).collect()
}
