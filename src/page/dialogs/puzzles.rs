//! The list of puzzles.

use super::known;
use crate::app::{Action, Configuration, Dialog, Library};
use crate::game::{Game, LiveGame, Motif, Named, Puzzle, PuzzleAttempt, Session};
use crate::page::controls::{body, choices, game_chooser, option, paragraph, row};
use crate::page::widget::{Widget, el, line};
use crate::rules::Ruleset;
use crate::saves::Fact;
use crate::search::SolvedBoard;
use crate::words::{Text, rulebook, say, say_of};

/// The host's own set, in its order. With simple controls the rules are fixed, so only their puzzles are offered.
pub fn offered<'a>(game: &Game, config: &'a Configuration) -> Vec<&'a Puzzle> {
    let (rules, set) = (game.state().position().rules(), &config.asked().puzzles);
    let is_offered = |it: &&Puzzle| !set.is_empty() || config.has_full_controls() || it.position.rules() == rules;
    if set.is_empty() { Puzzle::all() } else { set }.iter().filter(is_offered).collect()
}

/// A set is listed by its report.
pub fn open(live: &LiveGame, config: &Configuration) -> Dialog {
    if config.asked().puzzles.len() > 1 {
        return Dialog::REPORT;
    }
    let rules = live.state().position().rules();
    Dialog::Puzzles { rules: if Some(rules) == rulebook::circuit() { Ruleset::default() } else { rules }, motif: None }
}

pub fn title(puzzle: &Puzzle) -> Text {
    puzzle.number.map_or(say!("puzzle.own"), |number| say!("puzzle.number", number))
}

pub fn tally(session: &Session, config: &Configuration, library: &Library) -> Widget {
    let all = offered(session.game(), config);
    let solved = all.iter().filter(|puzzle| library.has_solved(puzzle)).count();
    let tally = say!("puzzle.progress", solved, all = all.len());
    let days = library.progress().streak(session.clock().today());
    paragraph(tally.and((days > 0).then(|| say!("puzzle.streak", n = days))))
}

pub fn list(
    rules: Ruleset,
    motif: Option<Motif>,
    session: &Session,
    config: &Configuration,
    library: &Library,
) -> Widget {
    let (mut all, mut list) = (offered(session.game(), config), body().child(tally(session, config, library)));
    let attempt = |puzzle: &Puzzle| Action::begin(PuzzleAttempt::new(puzzle, motif, &[]));
    let entry = |label, puzzle: &Puzzle| {
        line("button", label).flag("data-solved", library.has_solved(puzzle)).on(attempt(puzzle))
    };
    let choice = |label, is_picked, rules, motif| option(label, is_picked, Dialog::Puzzles { rules, motif });
    if config.asked().puzzles.is_empty() {
        if config.has_full_controls() {
            let day = session.clock().today();
            let daily = line("button.primary", say!("puzzle.today")).on(attempt(Puzzle::of_the_day(day, rules)));
            let daily = daily.flag("data-solved", library.progress().has(Fact::DailyGame(rules, day)));
            let (board, side) = (SolvedBoard::challenges().next(), session.game().seats().side);
            let challenge = board.and_then(|board| known::challenge(board, say!("challenge.title"), side, config));
            list.children.push(row().child(daily).maybe(challenge));
            list.children.push(game_chooser(rules, |rules| Dialog::Puzzles { rules, motif: None }));
            all.retain(|puzzle| puzzle.position.rules() == rules);
        }
        let mut motifs = vec![choice(say!("motif.all"), motif.is_none(), rules, None)];
        for &it in Motif::ALL.iter().filter(|&&it| all.iter().any(|puzzle| puzzle.has(it))) {
            motifs.push(choice(say_of!("motif", it), motif == Some(it), rules, Some(it)));
        }
        list.children.push(choices("fieldset.chips.many", say!("puzzle.theme"), motifs));
        all.retain(|puzzle| motif.is_none_or(|motif| puzzle.has(motif)));
    }
    for nth in 1..=Puzzle::HARDEST {
        let grade = say!("puzzle.level", grade = nth);
        let mut group =
            el("div.row.grade").attr("role", "group").attr("aria-label", grade.clone()).child(line("p.note", grade));
        for (place, puzzle) in (1..).zip(all.iter().filter(|puzzle| puzzle.grade == nth && !puzzle.is_solitaire())) {
            // A teacher calls a puzzle by the number that their list has. Anyone else counts from one.
            let number = puzzle.number.filter(|_| !config.asked().puzzles.is_empty()).unwrap_or(place);
            let label = if library.has_solved(puzzle) {
                say!("puzzle.number-solved", number)
            } else {
                say!("puzzle.number", number)
            };
            group = group.child(entry(number.into(), puzzle).attr("aria-label", label));
        }
        list.children.extend((group.children.len() > 1).then_some(group));
    }
    let solitaire = offered(session.game(), config).into_iter().find(|puzzle| puzzle.is_solitaire());
    list.maybe(
        solitaire.map(|it| row().child(entry(say!("puzzle.solitaire", total = it.position.rules().total()), it))),
    )
}
