//! What this project has proved and measured about the games. `docs/solution.md` has the methods.

use crate::app::{Action, Configuration, Dialog, GameAction};
use crate::game::{Command, Explorer, Named, Session};
use crate::page::controls::{body, button, heading, paragraph, primary, row, scroller};
use crate::page::widget::{Widget, el, line};
use crate::rules::{QUIET_LIMIT, Ruleset, Side, Variant};
use crate::search::{Proving, RACES, RARE_BOARDS, SolvedBoard};
use crate::words::{Text, rulebook, say};

/// `tools/fairness.rs` writes it.
const FAIRNESS: &str = include_str!("fairness.txt");
/// As `CITATION.cff` has it.
const CITATION: &str = concat!(
    "The Gabata project. Gabata: the three-row mancala games of Ethiopia and Eritrea, with proofs. Version ",
    env!("CARGO_PKG_VERSION"),
    "."
);

/// With simple controls there are only the words.
pub fn open(rules: Variant, config: &Configuration) -> Widget {
    let action =
        if config.has_full_controls() { Action::begin(Explorer::opening(rules)) } else { Dialog::Known.into() };
    button(say!("menu.known"), action)
}

pub fn known(session: &Session, config: &Configuration) -> Widget {
    let explorer = session.find::<Explorer>();
    let percent = SolvedBoard::challenges().map(|board| board.races).sum::<u32>() * 100 / RACES;
    let decisions = SolvedBoard::all_in(Variant::default()).map(|board| board.decisions).next().unwrap_or_default();
    let (rare, side) = (RARE_BOARDS, session.game().seats().side);
    let notes = [
        paragraph(say!("known.ours", quiet = QUIET_LIMIT)),
        paragraph(say!("known.check")),
        paragraph(say!("known.cite")),
        line("p.citation", CITATION.into()).attr("lang", "en"),
    ];
    body()
        .child(line("p.lead", say!("known.lead")))
        .child(heading(say!("known.proof.title")))
        .children([paragraph(say!("known.proof")), paragraph(say!("known.proof.holds"))])
        .maybe(explorer.map(|explorer| this_board(explorer, session, config)))
        .children([
            heading(say!("known.race.title")),
            paragraph(say!("known.race", percent, decisions = rulebook::grouped(decisions))),
            el("div.solved")
                .children((0..).zip(SolvedBoard::challenges()).map(|(nth, it)| gabata(nth, it, side, config))),
            paragraph(say!("known.rare", boards = rare.count, lost = rare.lost, races = rare.lost_races)),
            heading(rulebook::name(Ruleset::Rabe)),
            el("div.solved")
                .children(SolvedBoard::all_in(Variant::from(Ruleset::Rabe).quick()).map(|it| rabe(it, side, config))),
            el("div").children(SolvedBoard::solved_in(Ruleset::Rabe.into()).filter_map(drawn_round)),
            paragraph(say!("known.endings")),
            heading(say!("known.others.title")),
            el("div").children(other_games()),
            heading(say!("known.fair.title")),
            paragraph(say!("known.fair")),
            scroller(say!("known.fair.title"), fairness()),
            el("section.notes").child(heading(say!("known.ours.title"))).children(notes),
        ])
}

/// The proof for the position that is being explored, and its link.
fn this_board(explorer: &Explorer, session: &Session, config: &Configuration) -> Widget {
    let make = primary(say!("known.proof.make"), Command::Prove);
    let (told, control) = match (explorer.proof(), Explorer::winner(session.live())) {
        (Some(&Proving::Writing(n)), _) => {
            (say!("known.proof.writing", decisions = rulebook::grouped(n)), Some(make.enabled(false)))
        }
        (Some(&Proving::Checking(n)), _) => {
            (say!("known.proof.checking", decisions = rulebook::grouped(n)), Some(make.enabled(false)))
        }
        (Some(&Proving::Checked(n, _)), _) => (
            say!("known.proof.checked", decisions = rulebook::grouped(n)),
            Some(primary(say!("known.proof.download"), Action::DownloadProof)),
        ),
        (Some(Proving::TooLarge), _) => (say!("known.proof.too-large"), None),
        (Some(Proving::Refuted(why)), _) => (say!("known.proof.refuted", why = Text::typed(why)), None),
        (None, Some(winner)) => (say!("review.proved", who = (session.live().seats(), winner)), Some(make)),
        (None, None) => (say!("known.proof.none"), None),
    };
    let link = session.activity().shared_line().filter(|_| config.can_link()).map(|line| config.line_link(line));
    let copy = link.map(|link| button(say!("share.copy-link"), Action::Copy(link)));
    let controls = row().maybe(control.map(|it| it.key("proof"))).maybe(copy);
    el("section.proof").children([heading(say!("known.this-board")), paragraph(told).attr("role", "status"), controls])
}

/// The offer to play one of the solved boards, where the host lets a player choose the game.
pub fn challenge(board: &SolvedBoard, label: Text, side: Side, config: &Configuration) -> Option<Widget> {
    config.has_full_controls().then(|| button(label, GameAction::Challenge(board.position(side))))
}

fn gabata(nth: usize, board: &SolvedBoard, side: Side, config: &Configuration) -> Widget {
    let percent = percent_of_races(board);
    let hole = SolvedBoard::all_in(Variant::default()).nth(nth).map_or("", |round| round.winning);
    let told = say!("known.board", percent, hole, holes = board.winning.replace(' ', ", "));
    figure(board, told, side, config)
}

fn rabe(board: &SolvedBoard, side: Side, config: &Configuration) -> Widget {
    figure(board, say!("known.rabe", hole = board.winning.replace(' ', ", ")), side, config)
}

fn drawn_round(board: &SolvedBoard) -> Option<Widget> {
    let decisions = rulebook::grouped(board.decisions);
    (board.winning.is_empty() && !board.drawing.is_empty())
        .then(|| paragraph(say!("known.rabe-round", hole = board.drawing, decisions)))
}

/// A line for each solved board of the quick games that have no section of their own.
fn other_games() -> impl Iterator<Item = Widget> {
    let others = Ruleset::ALL.iter().filter(|ruleset| ![Ruleset::default(), Ruleset::Rabe].contains(ruleset));
    let boards = others.flat_map(|&ruleset| SolvedBoard::solved_in(Variant::from(ruleset).quick()));
    boards.filter(|board| board.drawing.is_empty()).map(|board| {
        let (game, hole) = (rulebook::name(board.position(Side::South).variant().ruleset()), board.winning);
        paragraph(match board.races {
            _ if hole.is_empty() => say!("known.others.second", game),
            0 => say!("known.others.first", game, hole),
            _ => say!("known.others.race", game, percent = percent_of_races(board), hole),
        })
    })
}

fn percent_of_races(board: &SolvedBoard) -> u32 {
    (board.races * 100 + RACES / 2) / RACES
}

fn figure(board: &SolvedBoard, told: Text, side: Side, config: &Configuration) -> Widget {
    let position = board.position(Side::South);
    let picture = el("gabata-figure")
        .attr("position", position.to_string())
        .attr("labels", "")
        .attr("orientation", "flat")
        .attr("material", config.material().name())
        .attr("lang", config.language());
    let explore =
        config.has_full_controls().then(|| button(say!("known.explore"), Action::begin(Explorer::at(position))));
    el("figure").children([
        line("figcaption", told),
        picture,
        row().maybe(explore).maybe(challenge(board, say!("challenge.try"), side, config)),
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
