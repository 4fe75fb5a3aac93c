//! The small parts that the page is built from.

use super::widget::{Widget, el, line};
use crate::app::{Action, Configuration, Dialog, GameAction, Library, PlaybackAction};
use crate::board;
use crate::game::{Command, FriendsOffer, Game, LONGEST_NAME, LiveGame, Named};
use crate::rules::{Ruleset, Side, Step, Variant};
use crate::words::{Text, rulebook, say};

pub fn button_as(selector: &'static str, label: Text, action: impl Into<Action>) -> Widget {
    line(selector, label.clone()).key(label.key()).on(action)
}

pub fn button(label: Text, action: impl Into<Action>) -> Widget {
    button_as("button", label, action)
}

pub fn primary(label: Text, action: impl Into<Action>) -> Widget {
    button_as("button.primary", label, action)
}

pub fn quiet(label: Text, action: impl Into<Action>) -> Widget {
    button_as("button.quiet", label, action)
}

/// A button with the picture that its message is named for, and a label that a narrow screen may hide from the eye.
pub fn tool(label: Text, action: impl Into<Action>) -> Widget {
    let name = label.key().trim_start_matches("tool.");
    let button = el("button.tool").key(name).attr("data-tool", name).attr("title", label.clone()).on(action);
    button.child(icon(name)).child(line("span", label))
}

/// A cross that goes back to the match.
pub fn leave(label: Text) -> Widget {
    let button = el("button.tool").key("leave").attr("title", label.clone()).attr("aria-label", label);
    button.on(Command::Leave).child(icon("close"))
}

/// A place for the host's own content.
pub fn slot(name: &str) -> Widget {
    el("slot").attr("name", name)
}

pub fn icon(name: &str) -> Widget {
    let strokes = match name {
        "undo" => "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
        "redo" => "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
        "hint" => "M9.5 17v-1.5a6.5 6.5 0 1 1 5 0V17zm.5 4h4",
        "menu" => "M4 6h16M4 12h16M4 18h16",
        "pause" => "M9 5v14m6-14v14",
        "resume" => "m8 5 11 7-11 7z",
        "step" => "M4 15a8 8 0 0 1 15.5-3M20 6v6h-6M12 19h.01",
        "skip" => "m5 6 6 6-6 6m8-12 6 6-6 6",
        "again" => "M4 4v5h5M4.5 9A8 8 0 1 1 4 13m6.5-4 5 3-5 3z",
        "rematch" => "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
        "own-again" => "M5 5v14m14-13-9 6 9 6z",
        "learn" => "m2 9 10-5 10 5-10 5zm4 3v5c4 3 8 3 12 0v-5",
        "rules" => "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
        "puzzles" => "M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v4H4z",
        "history" => "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
        "computer" => "M5 8h14v11H5zm7 0V4.5M11 4h2M9.3 12v1m5.4-1v1M9.5 16h5M2.5 12v3m19-3v3",
        "together" => "M7.5 5a2.7 2.7 0 1 0 .01 0M16.5 5a2.7 2.7 0 1 0 .01 0M2.5 19c0-8 9.5-8 9.5 0 0-8 9.5-8 9.5 0",
        "far-away" => "M22 3 2.5 10.5l7 3.5 3 7zM22 3 9.5 14",
        "review" => "M4 4v16h16M7 15l4-5 3 3 5-7",
        "known" => "M10.5 4a6.5 6.5 0 1 0 .01 0M15.2 15.2 21 21M7.7 10.7l2 2 3.6-4",
        "cow" => {
            "M8 7.5h8l-.5 7.5M8 7.5l.5 7.5M9 15h6a2.6 2.6 0 0 1 0 6H9a2.6 2.6 0 0 1 0-6M8.5 7.5C5 7.5 4 5 4.5 2.5M15.5 7.5c3.5 0 4.5-2.5 4-5M8 9.5c-3-1-5 0-5.5 1.5 2 1.3 4 1 5.7 0M16 9.5c3-1 5 0 5.5 1.5-2 1.3-4 1-5.7 0M10.2 11v.5m3.6-.5v.5M10 18h.01M14 18h.01"
        }
        "crown" => "M4 18 3 7l5 4 4-6 4 6 5-4-1 11z",
        "earlier" | "previous" => "m15 5-7 7 7 7",
        "later" => "m9 5 7 7-7 7",
        "language" => "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
        "discard" => "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
        _ => "m6 6 12 12M18 6 6 18",
    };
    el("svg.icon").attr("viewBox", "0 0 24 24").attr("aria-hidden", "true").child(el("path").attr("d", strokes))
}

pub fn paragraph(text: Text) -> Widget {
    line("p", text)
}

pub fn heading(text: Text) -> Widget {
    line("h3", text)
}

/// Lets a wide table be scrolled sideways, by keyboard too.
pub fn scroller(label: Text, table: Widget) -> Widget {
    el("div.scroller").attr("tabindex", "0").attr("role", "group").attr("aria-label", label).child(table)
}

/// What a dialog holds.
pub fn body() -> Widget {
    el("div.body")
}

pub fn row() -> Widget {
    el("div.row")
}

/// A set of radio buttons. Its `selector` says how they are laid out.
pub fn choices(selector: &'static str, legend: Text, options: impl IntoIterator<Item = Widget>) -> Widget {
    let mut set = el(selector).key(legend.key()).child(line("legend", legend.clone()));
    for mut option in options {
        option.children[0].attributes.push(("name", legend.key().into()));
        set.children.push(option);
    }
    set
}

/// One list of the games, grouped by how they capture.
pub fn game_chooser(chosen: Ruleset, pick: impl Fn(Ruleset) -> Dialog) -> Widget {
    let game = |rules| line("option", rulebook::name(rules)).flag("selected", rules == chosen).on(pick(rules));
    let group =
        |(heading, games): (Text, Vec<_>)| el("optgroup").attr("label", heading).children(games.into_iter().map(game));
    let circuit = rulebook::circuit().map(game);
    let list = el("select").children(rulebook::groups().map(group)).maybe(circuit);
    el("label.field.chooser").child(line("span", say!("new.game"))).child(list)
}

/// The same, for a dialog about one game. The one on the board keeps its house rules.
pub fn chooser_for(
    game: &Game,
    config: &Configuration,
    chosen: Variant,
    dialog: fn(Variant) -> Dialog,
) -> Option<Widget> {
    let in_play = game.header().rules;
    let pick = |rules: Ruleset| dialog(if rules == in_play.ruleset() { in_play } else { rules.into() });
    config.has_full_controls().then(|| game_chooser(chosen.ruleset(), pick))
}

/// A button with a picture over its label.
pub fn tile(name: &str, label: Text, action: impl Into<Action>) -> Widget {
    el("button.tile").key(label.key()).on(action).child(icon(name)).child(line("span", label))
}

/// A disc for the near player, and a square for the far one, as under their scores on the board.
pub fn emblem(is_near: bool) -> Widget {
    el("span.emblem").flag("data-near", is_near)
}

pub fn option(label: Text, picked: bool, action: impl Into<Action>) -> Widget {
    el("label.option")
        .flag("data-picked", picked)
        .child(el("input").attr("type", "radio").flag("checked", picked).on(action))
        .child(line("span", label))
}

pub fn switch(label: Text, on: bool, action: impl Into<Action>) -> Widget {
    let input = el("input").attr("type", "checkbox").flag("checked", on).on(action);
    el("label.switch").key(label.key()).child(input).child(line("span", label))
}

/// A CSS declaration that centres a box on a point of the stage.
pub fn placed_at(at: board::Point) -> String {
    format!("left:{}px;top:{}px", at.x.round() as i32, at.y.round() as i32)
}

pub fn start_race(live: &LiveGame, config: &Configuration) -> Widget {
    row()
        .child(primary(say!("race.start"), GameAction::Start).flag("data-first", true))
        .maybe(config.races_by_tap(live.seats()).then(|| button(say!("race.lots"), Command::DrawLots)))
}

pub fn send(game: &Game, config: &Configuration) -> Widget {
    let sent = game.correspondence();
    let has_moved = game.steps()[sent.received..].iter().any(Step::is_move);
    let label = match (sent.own_offer, sent.friends_offer) {
        (Some(_), _) => say!("offer.send"),
        (None, FriendsOffer::Open(_) | FriendsOffer::Answered) if !has_moved => say!("offer.send-answer"),
        _ if sent.turn == 0 && !has_moved => say!("link.invite"),
        _ => say!("link.get"),
    };
    // The dialog is where the player is asked for a name.
    let has_declined = config.has_asked_name() && config.player_name().is_empty();
    let is_direct = config.can_send() && (has_declined || !game.own_name().is_empty());
    primary(label, if is_direct { Action::Send } else { Dialog::Share { position_only: false }.into() })
}

/// For one of two people at this screen, or else for the player's own name.
pub fn name_field(label: Text, side: Option<Side>, name: &str) -> Widget {
    let input = el("input.name").attr("maxlength", LONGEST_NAME).attr("value", name);
    let input = input.attr("autocomplete", "off").attr("data-side", side.map_or("", Named::name));
    el("label.field").key(side.map_or("", Named::name)).child(line("span", label)).child(input)
}

pub fn show_again(live: &LiveGame) -> Option<Widget> {
    live.recent_steps().has_moves().then(|| tool(say!("tool.again"), PlaybackAction::ShowAgain))
}

/// The way to the next lesson of a game.
pub fn learn(library: &Library, rules: Variant, side: Side, style: fn(Text, Action) -> Widget) -> Option<Widget> {
    Some(style(say!("welcome.learn"), Action::begin(library.lesson_to_learn(rules, side)?)))
}

/// How to tell the publisher of a mistake, if they have given an address.
pub fn corrections(config: &Configuration) -> Option<Widget> {
    let address = config.asked().corrections.as_deref()?;
    let shown = address.trim_start_matches("mailto:").into();
    let way = if config.may_leave_page() { outward_link(shown, address) } else { line("span", shown) };
    Some(el("p.note").child(line("span", say!("corrections"))).child(line("span", " ".into())).child(way))
}

pub fn outward_link(words: Text, address: &str) -> Widget {
    line("a.plain", words).attr("href", address).attr("target", "_blank").attr("rel", "noreferrer")
}
