//! The player's progress: a ladder of levels for each game, their puzzles, and the file that carries both.

use super::{new_game, puzzles, saved, share};
use crate::app::{Action, Configuration, Dialog, GameAction, GameChoices, Library};
use crate::game::{Named, Opponent, Seats, Session};
use crate::page::controls::{body, button, chooser_for, heading, paragraph, row};
use crate::page::widget::{Widget, el, line};
use crate::rules::Variant;
use crate::saves::{GameResult, Progress};
use crate::search::Level;
use crate::words::{narration, say, say_of};

pub fn progress(rules: Variant, session: &Session, config: &Configuration, library: &Library) -> Widget {
    let note =
        saved::how_long(config, library.saves()).and(library.saves().storage_key().map(|_| say!("backup.explained")));
    let save = config.may_leave_page().then(|| button(say!("backup.save"), Action::DownloadBackup));
    body().maybe(chooser_for(session.game(), config, rules, Dialog::Progress)).children([
        ladder(rules, library.progress(), new_game::like_this_one(session, config)),
        heading(say!("menu.puzzles")),
        puzzles::tally(session, config, library),
        heading(say!("backup.text")),
        paragraph(note.and(config.page().on_home_screen.map(|_| say!("backup.home-screen")))),
        row().maybe(save).child(button(say!("backup.show"), Action::ShowBackup)).child(share::file_chooser()),
    ])
}

/// The hardest level is at the top. Each rung begins a game that is otherwise the `usual` one.
fn ladder(rules: Variant, progress: &Progress, usual: GameChoices) -> Widget {
    let rung = |level| {
        let (opponent, count) =
            (Opponent::Computer(level), |result| progress.results.count(rules.ruleset(), level, result));
        let rules = if usual.rules.goal().is_some() { rules.quick() } else { rules };
        let is_next = progress.results.next_rung(rules.ruleset()) == Some(level);
        let play = line(if is_next { "button.primary" } else { "button" }, narration::opponent(opponent))
            .attr("aria-label", say!("match.harder", level = narration::opponent(opponent)))
            .flag("data-solved", count(GameResult::Won) > 0)
            .on(GameAction::New(GameChoices { rules, seats: Seats { opponent, ..usual.seats }, ..usual }));
        let counts = GameResult::ALL.iter().map(|&result| line("td", count(result).into()));
        el("tr").child(el("th").attr("scope", "row").child(play)).children(counts)
    };
    let results = GameResult::ALL.iter().map(|&result| line("th", say_of!("ladder", result)));
    let head = el("thead").child(el("tr").child(line("th", say!("new.opponent"))).children(results));
    el("div.scroller")
        .child(el("table.ladder").child(head).child(el("tbody").children(Level::ALL.into_iter().rev().map(rung))))
}
