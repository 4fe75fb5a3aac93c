//! Sharing a game or taking it away, and opening one.

use std::rc::Rc;

use qrcodegen::{QrCode, QrCodeEcc};

use crate::app::{Action, Configuration, Dialog, ImportError, PageKind, message_to_friend};
use crate::game::Session;
use crate::page::controls::{body, button, choices, name_field, option, paragraph, primary, row};
use crate::page::widget::{Widget, el, line};
use crate::saves::Backup;
use crate::words::{Text, say};

/// A denser code than this holds cannot be read across a room.
const LONGEST_QR_LINK: usize = 850;
const QUIET_ZONE: i32 = 4;

/// None where nothing can be shared or taken away.
pub fn open(session: &Session, config: &Configuration) -> Option<Widget> {
    let dialog = Dialog::Share { position_only: false };
    (can_share(session, config) || config.may_leave_page()).then(|| button(title(session, config), dialog))
}

pub fn title(session: &Session, config: &Configuration) -> Text {
    if can_share(session, config) { say!("menu.share") } else { say!("menu.take-away") }
}

/// A game by link is sent under any controls.
fn can_share(session: &Session, config: &Configuration) -> bool {
    let has_link = session.puzzle().is_some_and(|puzzle| config.puzzle_link(puzzle).is_some()) && config.can_link();
    let is_shown = has_link || !session.in_exercise() || session.live().draft_mover().is_some();
    (config.has_full_controls() || session.live().seats().by_link()) && is_shown
}

pub fn share(position_only: bool, session: &Session, config: &Configuration) -> Widget {
    let dialog = if can_share(session, config) { of_game(position_only, session, config) } else { body() };
    dialog.maybe(config.may_leave_page().then(|| take_away(session, config)))
}

fn take_away(session: &Session, config: &Configuration) -> Widget {
    let link = |label, address: &str| line("a", label).key(address).attr("href", address);
    let is_site = config.page().kind == PageKind::Site && !config.page().framed && config.has_full_controls();
    let print = if session.puzzle().is_some() { say!("menu.print-puzzle") } else { say!("menu.print") };
    el("div.menu")
        .child(button(print, Dialog::Printable(session.live().state().position().variant())))
        .maybe(is_site.then(|| link(say!("menu.download"), "gabata.html").attr("download", "gabata.html")))
        .maybe(is_site.then(|| link(say!("menu.embed"), &["embed.html?lang=", &config.language()].concat())))
}

fn of_game(position_only: bool, session: &Session, config: &Configuration) -> Widget {
    let (live, game, mut dialog) = (session.live(), session.game(), body());
    let style = if live.seats().by_link() { button } else { primary };
    if let Some(puzzle) = session.puzzle() {
        let of_set = config.set_link().filter(|_| config.asked().puzzles.contains(puzzle));
        return dialog.maybe(of_set.or_else(|| config.puzzle_link(puzzle)).map(|address| link(address, style, config)));
    } else if live.seats().by_link() {
        let send = match config.can_send() {
            true => primary(say!("link.send-now"), Action::Send),
            false => primary(say!("link.copy-message"), Action::Copy(message_to_friend(game, config).join("\n"))),
        };
        dialog = dialog.children([paragraph(say!("link.send")), name_field(say!("link.name"), None, game.own_name())]);
        dialog = dialog.maybe((config.can_link() && !config.is_kiosk()).then(|| row().child(send)));
    } else if live.draft_mover().is_none() {
        let kind = |label, only| option(label, only == position_only, Dialog::Share { position_only: only });
        let kinds = [kind(say!("share.game"), false), kind(say!("share.position"), true)];
        dialog = dialog.child(choices("fieldset.chips", say!("share.what"), kinds));
    }
    let (label, text) = match position_only {
        true => (say!("share.position-text"), live.state().position().to_string()),
        false => (say!("share.record"), game.written().to_string()),
    };
    let address = if position_only { config.position_link(live.state(), game.seats()) } else { config.game_link(game) };
    let ways =
        row().maybe((!config.is_kiosk()).then(|| button(say!("share.copy-text"), Action::Copy(text.clone())))).maybe(
            (!position_only && config.may_leave_page()).then(|| button(say!("share.download"), Action::DownloadRecord)),
        );
    let folded = el("details").flag("open", !config.can_link()).child(line("summary", label.clone()));
    dialog
        .maybe(config.can_link().then(|| link(address, style, config)))
        .child(folded.child(text_box(label, text)).child(ways))
}

pub fn backup(text: &str) -> Widget {
    let copy = primary(say!("share.copy-text"), Action::Copy(text.into()));
    body().children([paragraph(say!("backup.paste")), text_box(say!("backup.text"), text.into()), row().child(copy)])
}

pub fn text_box(label: Text, text: String) -> Widget {
    el("textarea").key(label.key()).attr("readonly", "").attr("aria-label", label).attr("value", text)
}

/// `style` is that of the button which copies it.
pub fn link(address: String, style: fn(Text, Action) -> Widget, config: &Configuration) -> Widget {
    let copy = (!config.is_kiosk()).then(|| style(say!("share.copy-link"), Action::Copy(address.clone())));
    let code = qr_code(&address).unwrap_or_else(|| line("p.note", say!("share.no-code")));
    let local = address.starts_with("file:").then(|| line("p.note", say!("share.local")));
    let text = el("div").child(text_box(say!("share.link"), address)).child(row().maybe(copy)).maybe(local);
    el("div.link").child(code).child(text)
}

/// None for a link that is too long.
pub fn qr_code(address: &str) -> Option<Widget> {
    let bytes = Some(address.as_bytes()).filter(|bytes| bytes.len() <= LONGEST_QR_LINK)?;
    let code = QrCode::encode_binary(bytes, QrCodeEcc::Low).ok()?;
    let squares = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String =
        squares.filter(|&(x, y)| code.get_module(x, y)).map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    let picture = el("svg.qr").attr("viewBox", format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}"));
    Some(picture.attr("role", "img").attr("aria-label", say!("share.code")).child(el("path").attr("d", dark)))
}

pub fn file_chooser() -> Widget {
    el("label.file").child(line("span", say!("open.file"))).child(el("input.unseen").attr("type", "file"))
}

pub fn import(error: Option<&ImportError>, config: &Configuration) -> Widget {
    let paste = el("textarea").attr("spellcheck", "false").flag("aria-invalid", error.is_some());
    let restore =
        |rest: Rc<Backup>| button(say!("backup.restore-rest", games = rest.games.len()), Action::Restore(rest));
    body()
        .child(el("label.field").child(line("span", say!("open.paste"))).child(paste))
        .maybe(error.map(|error| line("p.error", error.cause.clone()).attr("role", "alert")))
        .maybe(error.and_then(|error| error.rest.clone()).map(|rest| row().child(restore(rest))))
        .child(row().child(primary(say!("open.go"), Action::OpenPasted)).maybe((!config.is_kiosk()).then(file_chooser)))
}
