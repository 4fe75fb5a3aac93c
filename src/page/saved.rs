//! The list of saved games.

use super::controls::{button, row, tool};
use super::miniature::miniature;
use super::widget::{Widget, el, line};
use crate::app::{Action, App};
use crate::saves::Save;
use crate::words::{Text, narration, rulebook, say};

pub fn list(app: &App, games: &[Save], listed: usize) -> Vec<Widget> {
    let more = (games.len() > listed).then(|| row().child(button("button", "new.more", Action::ListMore)));
    let note = say(match app.saves().storage_key() {
        _ if games.is_empty() => "saved.none",
        Some(_) => "saved.note",
        None => "saved.passing",
    });
    games.iter().take(listed).map(|save| entry(app, save)).chain(more).chain([line("p.note", note)]).collect()
}

fn entry(app: &App, Save { game, stamp, .. }: &Save) -> Widget {
    let (state, seats, key) = (game.state(), game.seats(), game.key());
    let deleted = app.saves().deleted().iter().any(|other| other.game == *game);
    let title = say("saved.title").with("rules", rulebook::name(state.position().rules()));
    let names: Vec<_> = game.names().iter().map(String::as_str).filter(|name| !name.is_empty()).collect();
    let opponent = if names.is_empty() { narration::opponent(seats.opponent) } else { names.join(", ").into() };
    let title = title.with("opponent", opponent).and(game.lineage().is_superseded.then(|| say("saved.other-version")));
    let moves = game.steps().iter().filter(|step| step.is_move()).count();
    let standing =
        say("saved.detail").with("round", state.round()).with("score", narration::score(seats, state.position()));
    let outlook = (!game.lineage().is_superseded).then(|| narration::standing(seats, state));
    let words = el("div")
        .child(line("b", title.clone()))
        .child(line("span", say("saved.when").with("date", Text::Date(*stamp)).count(moves as u32)))
        .children(state.position().variant().house_rules().map(|rule| line("span", rulebook::house_rule(rule))))
        .child(line("span", standing.and(outlook).naming(game.names())))
        .maybe(app.saves().was_refused(key).then(|| line("strong", say("saved.refused"))));
    let picture = miniature(state.position().board(), seats.side, None, &[]);
    let open = el("button.point").flag("aria-disabled", deleted).child(picture).child(words);
    let undo = el("p").child(line("b", say("saved.deleted"))).child(line("span", title));
    let undo = el("div.deleted")
        .child(undo)
        .child(button("button", "tool.undo", Action::Undelete(key)).flag("data-claim", true));
    el("div.saved")
        .key(&key.to_string())
        .flag("data-deleted", deleted)
        .child(open.on(Action::Resume(key)))
        .child(tool("discard", Action::Delete(key)).flag("aria-disabled", deleted))
        .maybe(deleted.then_some(undo))
}
