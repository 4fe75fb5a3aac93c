//! The card that ends a set of puzzles: large enough to hold up in a room, and a line to send to the teacher.

use super::share::text_box;
use crate::app::{Action, Configuration, Dialog};
use crate::game::{Effort, Puzzle, PuzzleAttempt, SetReport};
use crate::page::controls::{body, button, name_field, paragraph, primary, quiet, row};
use crate::page::widget::{Widget, el, line};
use crate::words::{Text, narration, say};

pub fn card(report: &SetReport, config: &Configuration) -> Widget {
    let tiles = config.asked().puzzles.iter().zip(1..).map(|(puzzle, nth)| tile(puzzle, nth, report.effort(puzzle)));
    let name = (!report.name.is_empty()).then(|| line("strong", Text::typed(&report.name)));
    let tally = line("span", say!("puzzle.progress", solved = report.solved(), all = report.efforts.len()));
    let copy = (!config.is_kiosk()).then(|| primary(say!("report.copy"), Action::Copy(report.to_string())));
    body()
        .child(el("p.pupil").maybe(name).child(tally))
        .child(el("div.efforts").children(tiles))
        .child(name_field(say!("report.name"), None, &report.name))
        .child(row().maybe(copy).child(quiet(say!("report.restart"), Dialog::Report { confirms_restart: true })))
        .child(text_box(say!("report.line"), report.to_string()))
        .child(line("p.note", say!("report.no-proof")))
}

fn tile(puzzle: &Puzzle, nth: u32, effort: Effort) -> Widget {
    let [outcome, tries, help] = narration::effort(effort);
    el("button.effort")
        .flag("data-done", effort.solved)
        .flag("data-unaided", effort.solved && help.is_none())
        .on(Action::begin(PuzzleAttempt::new(puzzle, None, &[])))
        .child(line("b", nth.into()))
        .children([outcome, tries, help].into_iter().flatten().map(|words| line("span", words)))
}

pub fn confirm_restart() -> Widget {
    let choices = [primary(say!("report.restart"), Action::RestartSet), button(say!("report.keep"), Dialog::REPORT)];
    body().child(paragraph(say!("report.restart-explained"))).child(row().children(choices))
}
