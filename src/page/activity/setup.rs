//! The words and controls for setting up a board.

use super::view::View;
use crate::app::{App, Dialog, ExerciseAction};
use crate::game::{Edit, Named, Setup, Tool};
use crate::page::controls::{Caption, button, choices, leave, option, row, tool};
use crate::page::widget::{Widget, el, line};
use crate::rules::InvalidPosition;
use crate::words::{Text, errors, narration, say, say_of};

impl View for Setup {
    fn title(&self, _: &App) -> Option<Text> {
        Some(say("menu.setup"))
    }

    fn caption(&self, app: &App) -> Caption {
        let detail = match self.position() {
            _ if app.exercises().editor().has_covered_draft() => say("setup.earlier"),
            Ok(_) => say("setup.remainder"),
            Err(InvalidPosition::NothingLoose) => say("setup.nothing"),
            Err(why) => say("error.position").then(errors::invalid(why)),
        };
        Caption { headline: say_of("setup.how", self.tool.name()), detail: Some(detail) }
    }

    fn controls(&self, app: &App) -> Widget {
        let tools = Tool::ALL.iter().filter(|tool| tool.is_for(self.rules));
        let tools = tools.map(|&tool| {
            option(say_of("setup.tool", tool.name()), tool == self.tool, ExerciseAction::Edit(Edit::Pick(tool)))
        });
        let mover = say("setup.mover").with("name", narration::name(app.seats(), self.mover));
        let (key, edit) =
            if self.board.loose() == 0 { ("setup.fill", Edit::Fill) } else { ("setup.empty", Edit::Empty) };
        let done = button("button.primary", "setup.done", Dialog::SetupDone);
        el("div.row.setup")
            .child(choices("fieldset.chips.many", "setup.tools", tools).attr("aria-label", say("setup.tools")))
            .child(row().children([
                line("button.swap", mover).on(ExerciseAction::Edit(Edit::OtherMover)),
                button("button", key, ExerciseAction::Edit(edit)).key("contents"),
                button("button", "welcome.choose", Dialog::SetupRules),
                done.flag("aria-disabled", self.position().is_err()),
            ]))
    }

    fn tools(&self, app: &App) -> Vec<Widget> {
        let editor = app.exercises().editor();
        vec![
            tool("undo", ExerciseAction::UndoEdit).enabled(editor.can_undo()),
            tool("redo", ExerciseAction::RedoEdit).enabled(editor.can_redo()),
            leave("puzzle.leave"),
        ]
    }
}
