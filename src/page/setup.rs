//! Setting up a board, and making a puzzle of it.

use super::controls::{Caption, button, choices, option, paragraph, row};
use super::widget::{Widget, el, line};
use super::{exchange, puzzles};
use crate::app::{Action, App, Dialog};
use crate::game::{BestTurn, Edit, Named, Puzzle, Setup, Tool};
use crate::rules::{InvalidPosition, Ruleset};
use crate::words::{errors, narration, rulebook, say, say_of};

pub fn caption(setup: &Setup) -> Caption {
    let detail = match setup.position() {
        Ok(_) => say("setup.remainder"),
        Err(InvalidPosition::NothingLoose) => say("setup.nothing"),
        Err(why) => say("error.position").then(errors::invalid(why)),
    };
    Caption { headline: say_of("setup.how", setup.tool.name()), detail: Some(detail) }
}

pub fn controls(app: &App, setup: &Setup) -> Widget {
    let tools = Tool::ALL.iter().filter(|tool| tool.is_for(setup.rules));
    let tools = tools
        .map(|&tool| option(say_of("setup.tool", tool.name()), tool == setup.tool, Action::Edit(Edit::Pick(tool))));
    let mover = say("setup.mover").with("name", narration::name(app.seats(), setup.mover));
    let (key, edit) = if setup.board.loose() == 0 { ("setup.fill", Edit::Fill) } else { ("setup.empty", Edit::Empty) };
    let done = button("button.primary", "setup.done", Action::Open(Dialog::SetupDone));
    el("div.row.setup")
        .child(choices("fieldset.chips.many", "setup.tools", tools).attr("aria-label", say("setup.tools")))
        .child(line("button.swap", mover).on(Action::Edit(Edit::OtherMover)))
        .child(button("button", key, Action::Edit(edit)).key("contents"))
        .child(button("button", "welcome.choose", Action::Open(Dialog::SetupRules)))
        .child(done.flag("aria-disabled", setup.position().is_err()))
        .child(button("button.quiet", "puzzle.leave", Action::Leave))
}

pub fn rulesets() -> Vec<Widget> {
    let choice = |rules: Ruleset| line("button", rulebook::name(rules)).on(Action::Edit(Edit::Rules(rules.into())));
    vec![row().children(rulebook::rulesets().map(choice))]
}

pub fn uses() -> Vec<Widget> {
    vec![
        button("button.primary", "welcome.play", Action::PlaySetup { analysing: false }),
        button("button", "menu.analyse", Action::PlaySetup { analysing: true }),
        button("button", "menu.share", Action::Open(Dialog::Share { position_only: true })),
        button("button", "setup.puzzle", Action::MakePuzzle),
    ]
}

pub fn make_puzzle(app: &App, best: &BestTurn) -> Vec<Widget> {
    if best.gain == 0 {
        return vec![paragraph("setup.no-gain"), row().child(button("button.primary", "setup.back", Action::Close))];
    }
    let verdict = match best.ways {
        _ if !best.is_proved() => say("setup.unproved"),
        1 => say("setup.unique"),
        ways => say("setup.several").with("ways", ways),
    };
    let found = say("setup.most").with("most", best.gain).with("holes", narration::names(&best.line)).then(verdict);
    let question = Some(app.question().trim().to_owned()).filter(|words| !words.is_empty());
    let puzzle = Puzzle::own(*app.session().state().position(), best.clone(), best.gain, question);
    let words = el("textarea.question")
        .attr("value", app.question())
        .attr("maxlength", Puzzle::LONGEST_QUESTION)
        .attr("placeholder", rulebook::puzzle_goal(&Puzzle { question: None, ..puzzle.clone() }));
    let mut widgets = vec![line("p", found), el("label.field").child(line("span", say("setup.question"))).child(words)];
    widgets.extend(app.puzzle_link(&puzzle).filter(|_| app.can_link()).map(|address| exchange::link(app, address)));
    widgets.push(row().child(button("button", "setup.try", puzzles::attempt(&puzzle))));
    widgets
}
