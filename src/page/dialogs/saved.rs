//! The list of saved games, with the ways to bring in another and to see the progress.

use std::rc::Rc;

use crate::app::{App, Dialog, GameAction};
use crate::page::controls::{button, row, tool};
use crate::page::miniature::miniature;
use crate::page::widget::{Widget, el, line};
use crate::saves::Save;
use crate::words::{Text, narration, rulebook, say};

const GAMES_A_PAGE: usize = 20;

pub fn list(app: &App, games: &Rc<[Save]>, pages: usize) -> Vec<Widget> {
    let (listed, longer) = (pages * GAMES_A_PAGE, Dialog::Saved { games: games.clone(), pages: pages + 1 });
    let more = (games.len() > listed).then(|| row().child(button("button", "new.more", longer)));
    let note = say(match app.library().saves().storage_key() {
        _ if games.is_empty() => "saved.none",
        Some(_) => "saved.note",
        None => "saved.passing",
    });
    let others = row().child(button("button", "menu.open", Dialog::EMPTY_IMPORT)).child(button(
        "button",
        "menu.progress",
        Dialog::Progress(app.session().game().header().rules),
    ));
    [others]
        .into_iter()
        .chain(games.iter().take(listed).map(|save| entry(app, save)))
        .chain(more)
        .chain([line("p.note", note)])
        .collect()
}

fn entry(app: &App, Save { game, stamp, .. }: &Save) -> Widget {
    let (state, seats, key) = (game.state(), game.seats(), game.key());
    let deleted = app.library().saves().deleted().iter().any(|other| other.game == *game);
    let title = say("saved.title").with("rules", rulebook::name(state.position().rules()));
    let names: Vec<_> = game.names().iter().map(String::as_str).filter(|name| !name.is_empty()).collect();
    let opponent = if names.is_empty() { narration::opponent(seats.opponent) } else { names.join(", ").into() };
    let title = title.with("opponent", opponent).and(game.lineage().is_superseded.then(|| say("saved.other-version")));
    let moves = game.steps().iter().filter(|step| step.is_move()).count();
    let standing =
        say("saved.detail").with("round", state.round()).with("score", narration::score(seats, state.position()));
    let outlook = (!game.lineage().is_superseded).then(|| narration::turn_or_result(seats, state));
    let words = el("div")
        .child(line("b", title.clone()))
        .child(line("span", say("saved.when").with("date", Text::Date(*stamp)).count(moves as u32)))
        .children(state.position().variant().house_rules().map(|rule| line("span", rulebook::house_rule(rule))))
        .child(line("span", standing.and(outlook).naming(game.names())))
        .maybe(app.library().saves().was_refused(key).then(|| line("strong", say("saved.refused"))));
    let picture = miniature(state.position().board(), seats.side, None, &[]);
    let open = el("button.point").flag("aria-disabled", deleted).child(picture).child(words);
    let undo = el("p").child(line("b", say("saved.deleted"))).child(line("span", title));
    let undo = el("div.deleted")
        .child(undo)
        .child(button("button", "tool.undo", GameAction::Undelete(key)).flag("data-claim", true));
    el("div.saved")
        .key(&key.to_string())
        .flag("data-deleted", deleted)
        .child(open.on(GameAction::Resume(key)))
        .child(tool("discard", GameAction::Delete(key)).flag("aria-disabled", deleted))
        .maybe(deleted.then_some(undo))
}
