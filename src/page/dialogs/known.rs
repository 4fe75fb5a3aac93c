//! What this project has proved and measured about the games. `docs/solution.md` has the methods.

use crate::app::{Action, Configuration, Dialog, GameAction};
use crate::game::{Command, Explorer, Named, Session};
use crate::page::controls::{body, button, heading, paragraph, primary, row, scroller};
use crate::page::widget::{Widget, el, line};
use crate::rules::{QUIET_LIMIT, Ruleset, Side, Variant};
use crate::search::{Outcome, Proving, RACES, RARE_BOARDS, SolvedBoard};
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

/// It leads with the game that is on the board.
pub fn known(session: &Session, config: &Configuration) -> Widget {
    let (ruleset, side) = (session.live().game().header().rules.ruleset(), session.game().seats().side);
    let mut games = [gabata_results(side, config), rabe_results(side, config), other_results(config)];
    let (nth, lead) = match ruleset {
        Ruleset::Gabata => (0, say!("known.lead")),
        Ruleset::Rabe => (1, say!("known.lead-rabe")),
        _ => (2, other_result(SolvedBoard::commonest(ruleset)).then(say!("known.lead-other"))),
    };
    games[..=nth].rotate_right(1);
    let notes = [
        paragraph(say!("known.ours", quiet = QUIET_LIMIT)),
        paragraph(say!("known.check")),
        paragraph(say!("known.cite")),
        line("p.citation", CITATION.into()).attr("lang", "en"),
    ];
    body()
        .child(line("p.lead", lead))
        .maybe(session.find::<Explorer>().map(|explorer| this_board(explorer, session, config)))
        .child(heading(say!("known.proof.title")))
        .children([paragraph(say!("known.proof")), paragraph(say!("known.proof.holds"))])
        .children(games.into_iter().flatten())
        .children([
            heading(say!("known.fair.title")),
            paragraph(say!("known.fair")),
            scroller(say!("known.fair.title"), fairness()),
            el("section.notes").child(heading(say!("known.ours.title"))).children(notes),
        ])
}

/// The proof for the position that is being explored, and its link.
fn this_board(explorer: &Explorer, session: &Session, config: &Configuration) -> Widget {
    let make = primary(say!("known.proof.make"), Command::Prove);
    let is_drawn = session.live().values().is_some_and(|report| report.value.outcome() == Some(Outcome::Draw));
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
        (None, None) if is_drawn => (say!("known.drawn").then(say!("known.proof.drawn")), None),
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

fn gabata_results(side: Side, config: &Configuration) -> Vec<Widget> {
    let (rounds, rare) = (|| SolvedBoard::all_in(Variant::default()), RARE_BOARDS);
    let percent = SolvedBoard::challenges().map(|board| board.races).sum::<u32>() * 100 / RACES;
    let decisions = rulebook::grouped(rounds().next().map_or(0, |board| board.decisions));
    let figures = SolvedBoard::challenges().zip(rounds()).map(|(board, round)| {
        let (percent, holes) = (percent_of_races(board), board.winning.replace(' ', ", "));
        figure(board, say!("known.board", percent, hole = round.winning, holes), side, config)
    });
    vec![
        heading(say!("known.race.title")),
        paragraph(say!("known.race", percent, decisions)),
        el("div.solved").children(figures),
        paragraph(say!("known.rare", boards = rare.count, lost = rare.lost, races = rare.lost_races)),
    ]
}

fn rabe_results(side: Side, config: &Configuration) -> Vec<Widget> {
    let rounds = SolvedBoard::solved_in(Ruleset::Rabe.into()).map(|board| {
        let (hole, decisions) = (board.drawing.replace(' ', ", "), rulebook::grouped(board.decisions));
        listed(board, say!("known.rabe-round", hole, decisions), config)
    });
    let figures = SolvedBoard::in_quick_game(Ruleset::Rabe)
        .map(|board| figure(board, say!("known.rabe", hole = board.winning.replace(' ', ", ")), side, config));
    vec![
        heading(rulebook::name(Ruleset::Rabe)),
        el("ul.results").children(rounds),
        el("div.solved").children(figures),
        paragraph(say!("known.endings")),
    ]
}

fn other_results(config: &Configuration) -> Vec<Widget> {
    let others = Ruleset::ALL.iter().filter(|ruleset| ![Ruleset::Gabata, Ruleset::Rabe].contains(ruleset));
    let boards = others.flat_map(|&ruleset| SolvedBoard::in_quick_game(ruleset));
    let list = el("ul.results").children(boards.map(|board| listed(board, other_result(board), config)));
    vec![heading(say!("known.others.title")), list]
}

fn other_result(board: &SolvedBoard) -> Text {
    let (game, hole) = (rulebook::name(board.position(Side::South).variant().ruleset()), board.winning);
    match board.races {
        _ if hole.is_empty() => say!("known.others.second", game),
        0 => say!("known.others.first", game, hole),
        _ => say!("known.others.race", game, percent = percent_of_races(board), hole),
    }
}

fn listed(board: &SolvedBoard, told: Text, config: &Configuration) -> Widget {
    el("li").child(line("span", told)).maybe(explore(board, config))
}

fn explore(board: &SolvedBoard, config: &Configuration) -> Option<Widget> {
    let explorer = || Explorer::at(board.position(Side::South));
    config.has_full_controls().then(|| button(say!("known.explore"), Action::begin(explorer())))
}

fn percent_of_races(board: &SolvedBoard) -> u32 {
    (board.races * 100 + RACES / 2) / RACES
}

fn figure(board: &SolvedBoard, told: Text, side: Side, config: &Configuration) -> Widget {
    let picture = el("gabata-figure")
        .attr("position", board.position(Side::South).to_string())
        .attr("labels", "")
        .attr("orientation", "flat")
        .attr("material", config.material().name())
        .attr("lang", config.language());
    el("figure").children([
        line("figcaption", told),
        picture,
        row().maybe(explore(board, config)).maybe(challenge(board, say!("challenge.try"), side, config)),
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
