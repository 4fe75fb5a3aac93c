//! The small parts that the page is built from.

use super::widget::{Widget, el, line};
use crate::app::{Action, App, Dialog, GameAction, PlaybackAction};
use crate::game::{Command, FriendsOffer, LONGEST_NAME};
use crate::rules::{Ruleset, Step, Variant};
use crate::words::{Text, rulebook, say, say_of};

/// The two lines under the board.
pub struct Caption {
    pub headline: Text,
    pub detail: Option<Text>,
}

pub fn button(selector: &'static str, key: &str, action: impl Into<Action>) -> Widget {
    line(selector, say(key)).key(key).on(action)
}

/// A button with a picture, and a label that a narrow screen may hide from the eye.
pub fn tool(name: &str, action: impl Into<Action>) -> Widget {
    let label = say_of("tool", name);
    el("button.tool")
        .key(name)
        .attr("data-tool", name)
        .attr("title", label.clone())
        .on(action)
        .child(icon(name))
        .child(line("span", label))
}

pub fn icon(name: &str) -> Widget {
    let strokes = match name {
        "undo" => "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
        "redo" => "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
        "hint" => "M9.5 17v-1.5a6.5 6.5 0 1 1 5 0V17zm.5 4h4",
        "menu" => "M4 6h16M4 12h16M4 18h16",
        "pause" => "M9 5v14m6-14v14",
        "resume" => "m8 5 11 7-11 7z",
        "step" => "m6 6 9 6-9 6zm12 0v12",
        "skip" => "m5 6 6 6-6 6m8-12 6 6-6 6",
        "again" => "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
        "own-again" => "M5 5v14m14-13-9 6 9 6z",
        "learn" => "m2 9 10-5 10 5-10 5zm4 3v5c4 3 8 3 12 0v-5",
        "rules" => "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
        "puzzles" => "M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v4H4z",
        "history" => "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
        "earlier" | "previous" => "m15 5-7 7 7 7",
        "later" => "m9 5 7 7-7 7",
        "language" => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
        "discard" => "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
        _ => "m6 6 12 12M18 6 6 18",
    };
    el("svg.icon").attr("viewBox", "0 0 24 24").attr("aria-hidden", "true").child(el("path").attr("d", strokes))
}

pub fn paragraph(key: &str) -> Widget {
    line("p", say(key))
}

pub fn heading(key: &str) -> Widget {
    line("h3", say(key))
}

pub fn row() -> Widget {
    el("div.row")
}

/// A set of radio buttons. Its `selector` says how they are laid out.
pub fn choices(selector: &'static str, legend: &str, options: impl IntoIterator<Item = Widget>) -> Widget {
    let named = options.into_iter().map(|mut option| {
        option.children[0].attributes.push(("name", legend.into()));
        option
    });
    el(selector).key(legend).child(line("legend", say(legend))).children(named)
}

/// A choice among the games. The one on the board keeps its house rules.
pub fn game_tabs(app: &App, chosen: Variant, dialog: fn(Variant) -> Dialog) -> Option<Widget> {
    let in_play = app.session().game().state().position().variant();
    let tab = |rules: Ruleset| {
        let variant = if rules == in_play.ruleset() { in_play } else { rules.into() };
        option(rulebook::name(rules), rules == chosen.ruleset(), Action::Open(dialog(variant)))
    };
    app.config()
        .has_full_controls()
        .then(|| choices("fieldset.chips.many", "welcome.choose", rulebook::rulesets().map(tab)))
}

pub fn option(label: Text, picked: bool, action: impl Into<Action>) -> Widget {
    el("label.option")
        .flag("data-picked", picked)
        .child(el("input").attr("type", "radio").flag("checked", picked).on(action))
        .child(line("span", label))
}

pub fn switch(key: &str, on: bool, action: impl Into<Action>) -> Widget {
    let input = el("input").attr("type", "checkbox").flag("checked", on).on(action);
    el("label.switch").key(key).child(input).child(line("span", say(key)))
}

/// A CSS declaration that centres a box on a point of the stage.
pub fn placed_at(at: crate::board::Point) -> String {
    format!("left:{}px;top:{}px", at.x.round() as i32, at.y.round() as i32)
}

pub fn start_race(app: &App) -> Widget {
    row()
        .child(button("button.primary", "race.start", GameAction::Start).flag("data-first", true))
        .maybe(app.config().races_by_tap(app.seats()).then(|| button("button", "race.lots", Command::DrawLots)))
}

pub fn send(app: &App) -> Widget {
    let (game, sent) = (app.session().game(), app.session().game().correspondence());
    let has_moved = game.steps()[sent.received..].iter().any(Step::is_move);
    let key = match (sent.own_offer, sent.friends_offer) {
        (Some(_), _) => "offer.send",
        (None, FriendsOffer::Open(_) | FriendsOffer::Answered) if !has_moved => "offer.send-answer",
        _ if sent.turn == 0 && !has_moved => "link.invite",
        _ => "link.get",
    };
    let in_dialog = Dialog::Share { position_only: false };
    button(
        "button.primary",
        key,
        if app.config().can_send() {
            Action::Send(app.config().game_link(app.session().game()))
        } else {
            in_dialog.into()
        },
    )
}

pub fn name_field(app: &App) -> Widget {
    let input = el("input.name").attr("maxlength", LONGEST_NAME).attr("value", app.config().player_name());
    el("label.field").child(line("span", say("link.name"))).child(input.attr("autocomplete", "nickname"))
}

pub fn show_again(app: &App) -> Option<Widget> {
    app.session().recent_steps().has_moves().then(|| tool("again", PlaybackAction::ShowAgain))
}
