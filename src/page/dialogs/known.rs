//! What this project has proved and measured about the games. `docs/solution.md` has the methods.

use crate::app::{App, GameAction};
use crate::game::Named;
use crate::page::controls::{button, heading, paragraph, row, scroller};
use crate::page::widget::{Widget, el, line};
use crate::rules::Side;
use crate::search::SolvedBoard;
use crate::words::{rulebook, say, say_of};

/// `examples/fairness.rs` writes it.
const FAIRNESS: &str = include_str!("fairness.txt");

pub fn known(app: &App, upright: bool) -> Vec<Widget> {
    vec![
        line("p.lead", say("known.lead")),
        heading("known.race.title"),
        paragraph("known.race"),
        paragraph("known.rare"),
        heading("known.moves.title"),
        el("div.solved")
            .children(SolvedBoard::ALL.iter().enumerate().map(|(nth, board)| figure(app, nth, board, upright))),
        heading("known.fair.title"),
        paragraph("known.fair"),
        scroller("known.fair.title", fairness()),
        heading("known.endings.title"),
        paragraph("known.endings"),
        el("section.notes").children([heading("known.ours.title"), paragraph("known.ours"), paragraph("known.check")]),
    ]
}

/// The offer to play one of the solved boards, where the host lets a player choose the game.
pub fn challenge(app: &App, nth: usize, key: &str) -> Option<Widget> {
    app.config().has_full_controls().then(|| button("button", key, GameAction::Challenge(nth)))
}

fn figure(app: &App, nth: usize, board: &SolvedBoard, upright: bool) -> Widget {
    let picture = el("gabata-figure")
        .attr("position", board.position(Side::South).to_string())
        .attr("moves", board.line)
        .attr("labels", "")
        .attr("orientation", if upright { "upright" } else { "flat" })
        .attr("material", app.config().material().name())
        .attr("lang", app.config().language());
    let first = board.line.split(' ').next().unwrap_or_default();
    let told = say("known.board").with("percent", board.percent).with("hole", first).with("holes", board.winning_moves);
    el("figure").child(line("figcaption", told)).child(picture).child(row().maybe(challenge(app, nth, "challenge.try")))
}

fn fairness() -> Widget {
    let head = |key, span: u8| line("th", say_of("known.column", key)).attr("colspan", span).attr("scope", "col");
    let lengths = el("tr").child(el("td")).children(["quick", "round"].map(|key| head(key, 2)));
    let players = el("tr").child(el("td")).children(["casual", "strong", "casual", "strong"].map(|key| head(key, 1)));
    let games = FAIRNESS.lines().filter_map(|scores| {
        let mut words = scores.split(' ');
        let name = line("th", rulebook::name(words.next()?.parse().ok()?)).attr("scope", "row");
        Some(el("tr").child(name).children(words.map(|score| line("td", [score, "%"].concat().into()))))
    });
    el("table.fairness").child(el("thead").child(lengths).child(players)).child(el("tbody").children(games))
}
