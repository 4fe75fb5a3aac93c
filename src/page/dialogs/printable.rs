//! A board in line art with the rules under it, to print on one page and play with beans. In a puzzle, it is that
//! puzzle's board.

use super::puzzles;
use super::share::qr_code;
use crate::app::{Action, Configuration, Dialog};
use crate::game::{Puzzle, Session};
use crate::page::controls::{body, chooser_for, paragraph, primary, row};
use crate::page::drawing::board_on_paper;
use crate::page::widget::{Widget, el, line};
use crate::rules::Variant;
use crate::words::{Who, rulebook, say, say_of};

pub fn preview(rules: Variant, session: &Session, config: &Configuration) -> Widget {
    let is_blank = session.puzzle().is_none();
    body()
        .maybe(chooser_for(session.game(), config, rules, Dialog::Printable).filter(|_| is_blank))
        .maybe(is_blank.then(|| paragraph(say!("print.explained"))))
        .child(row().child(primary(say!("print.go"), Action::Print)))
        .child(paper(rules, session.puzzle(), config))
}

pub fn paper(rules: Variant, puzzle: Option<&Puzzle>, config: &Configuration) -> Widget {
    let rules = puzzle.map_or(rules, |puzzle| puzzle.position.variant());
    let options = rules.options();
    let task = puzzle.map_or(say!("tagline"), |puzzle| {
        let mover = say!("turn", who = Who { name: say_of!("side", puzzle.solver()), is_you: false });
        mover.then(rulebook::puzzle_task(puzzle)).and(options.claiming().map(|_| say!("print.claims")))
    });
    let head = el("div.masthead")
        .child(line("h3", rulebook::name(rules.ruleset())))
        .maybe(puzzle.map(|puzzle| line("b", puzzles::title(puzzle))))
        .child(paragraph(task));
    let code = puzzle.filter(|_| config.can_link()).and_then(|puzzle| qr_code(&config.puzzle_link(puzzle)?));
    let picture =
        el("div.picture").child(board_on_paper(puzzle.map(|puzzle| puzzle.position.board()), true)).maybe(code);
    let needs = say!("print.needs", total = options.total()).and(options.claiming().map(|_| say!("print.markers")));
    let sections = rulebook::sections(rules)
        .into_iter()
        .map(|(title, text, _)| el("p").child(line("b", title)).child(line("span", text)));
    let columns = el("div.columns").child(paragraph(needs.then(rulebook::aim(rules)))).children(sections);
    el("div.paper").flag("data-wordy", options.claiming().is_some()).child(head).child(picture).child(columns)
}
