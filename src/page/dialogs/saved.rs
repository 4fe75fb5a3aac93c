//! The list of saved games, with the way to bring in another.

use std::rc::Rc;

use crate::app::{Configuration, Dialog, GameAction};
use crate::page::controls::{body, button, row, tool};
use crate::page::drawing::miniature;
use crate::page::widget::{Widget, el, line};
use crate::saves::{Save, Saves};
use crate::words::{Text, narration, rulebook, say};

const GAMES_A_PAGE: usize = 20;

pub fn list(games: &Rc<[Save]>, pages: usize, config: &Configuration, saves: &Saves) -> Widget {
    let (listed, longer) = (pages * GAMES_A_PAGE, Dialog::Saved { games: games.clone(), pages: pages + 1 });
    let note = how_long(config, saves);
    body()
        .child(row().child(button(say!("menu.open"), Dialog::EMPTY_IMPORT)))
        .children(games.iter().take(listed).map(|save| entry(save, saves)))
        .maybe((games.len() > listed).then(|| row().child(button(say!("new.more"), longer))))
        .child(line("p.note", if games.is_empty() { say!("saved.none").then(note) } else { note }))
}

/// How long the games will stay.
pub fn how_long(config: &Configuration, saves: &Saves) -> Text {
    match saves.storage_key() {
        None => say!("saved.passing"),
        Some(_) if config.page().persistent => say!("saved.note"),
        Some(_) => say!("saved.at-risk"),
    }
}

fn entry(Save { game, stamp, .. }: &Save, saves: &Saves) -> Widget {
    let (state, seats, key) = (game.state(), game.seats(), game.key());
    let deleted = saves.deleted().any(|other| other.game == *game);
    // The near player comes first, as in the score.
    let opponent = match game.names().iter().all(String::is_empty) {
        true => narration::opponent(seats.opponent),
        false => {
            let name = |side| Text::Player(side, narration::name(seats, side).into());
            say!("saved.players", near = name(seats.side), far = name(!seats.side)).naming(game.names())
        }
    };
    let title = say!("saved.title", rules = rulebook::name(state.position().rules()), opponent);
    let title = title.and(game.lineage().is_superseded.then(|| say!("saved.other-version")));
    let moves = game.steps().iter().filter(|step| step.is_move()).count();
    let standing = say!("saved.detail", round = state.round(), score = narration::score(seats, state.position()));
    let outlook = (!game.lineage().is_superseded).then(|| narration::turn_or_result(seats, state));
    let words = el("div")
        .child(line("b", title.clone()))
        .child(line("span", say!("saved.when", date = Text::Date(*stamp), n = moves)))
        .children(state.position().variant().house_rules().map(|rule| line("span", rulebook::house_rule(rule))))
        .child(line("span", standing.and(outlook).naming(game.names())))
        .maybe(game.has_unsent_turn().then(|| line("strong", narration::waiting(game))))
        .maybe(saves.was_refused(key).then(|| line("strong", say!("saved.refused"))));
    let picture = miniature(state.position().board(), seats.side, None);
    let open = el("button.point").enabled(!deleted).child(picture).child(words);
    let undo = el("p").child(line("b", say!("saved.deleted"))).child(line("span", title));
    let undo = el("div.row.deleted")
        .child(undo)
        .child(button(say!("tool.undo"), GameAction::Undelete(key)).flag("data-claim", true));
    el("div.saved")
        .key(&key.to_string())
        .flag("data-deleted", deleted)
        .child(open.on(GameAction::Resume(key)))
        .child(tool(say!("tool.discard"), GameAction::Delete(key)).enabled(!deleted))
        .maybe(deleted.then_some(undo))
}
