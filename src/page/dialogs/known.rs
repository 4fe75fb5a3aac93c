//! What this project has proved and measured about the games. `docs/solution.md` has the methods.

use crate::app::{Configuration, GameAction};
use crate::game::Named;
use crate::page::controls::{body, button, heading, paragraph, row, scroller};
use crate::page::widget::{Widget, el, line};
use crate::rules::{QUIET_LIMIT, Side};
use crate::search::SolvedBoard;
use crate::words::{Text, rulebook, say};

/// `tools/fairness.rs` writes it.
const FAIRNESS: &str = include_str!("fairness.txt");

pub fn known(upright: bool, config: &Configuration) -> Widget {
    let notes = [paragraph(say!("known.ours", quiet = QUIET_LIMIT)), paragraph(say!("known.check"))];
    body().children([
        line("p.lead", say!("known.lead")),
        heading(say!("known.race.title")),
        paragraph(say!("known.race")),
        paragraph(say!("known.rare")),
        heading(say!("known.moves.title")),
        el("div.solved").children((0..SolvedBoard::ALL.len()).map(|nth| figure(nth, upright, config))),
        heading(say!("known.fair.title")),
        paragraph(say!("known.fair")),
        scroller(say!("known.fair.title"), fairness()),
        heading(say!("known.endings.title")),
        paragraph(say!("known.endings")),
        el("section.notes").child(heading(say!("known.ours.title"))).children(notes),
    ])
}

/// The offer to play one of the solved boards, where the host lets a player choose the game.
pub fn challenge(nth: usize, label: Text, config: &Configuration) -> Option<Widget> {
    config.has_full_controls().then(|| button(label, GameAction::Challenge(nth)))
}

fn figure(nth: usize, upright: bool, config: &Configuration) -> Widget {
    let board = &SolvedBoard::ALL[nth];
    let picture = el("gabata-figure")
        .attr("position", board.position(Side::South).to_string())
        .attr("moves", board.line)
        .attr("labels", "")
        .attr("orientation", if upright { "upright" } else { "flat" })
        .attr("material", config.material().name())
        .attr("lang", config.language());
    let first = board.line.split(' ').next().unwrap_or_default();
    let told = say!("known.board", percent = board.percent, hole = first, holes = board.winning_moves);
    el("figure").children([
        line("figcaption", told),
        picture,
        row().maybe(challenge(nth, say!("challenge.try"), config)),
    ])
}

fn fairness() -> Widget {
    let head = |label, span: u8| line("th", label).attr("colspan", span).attr("scope", "col");
    let lengths = [say!("known.column.quick"), say!("known.column.round")].map(|label| head(label, 2));
    let players = [say!("known.column.casual"), say!("known.column.strong")].map(|label| head(label, 1));
    let lengths = el("tr").child(el("td")).children(lengths);
    let players = el("tr").child(el("td")).children(players.clone()).children(players);
    let games = FAIRNESS.lines().filter_map(|scores| {
        let mut words = scores.split(' ');
        let name = line("th", rulebook::name(words.next()?.parse().ok()?)).attr("scope", "row");
        Some(el("tr").child(name).children(words.map(|score| line("td", [score, "%"].concat().into()))))
    });
    el("table.fairness").child(el("thead").child(lengths).child(players)).child(el("tbody").children(games))
}
