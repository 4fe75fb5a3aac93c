//! The words and controls for setting up a board.

use super::view::View;
use crate::app::Dialog;
use crate::game::{Command, Edit, Editor, Named, Seats, Tool};
use crate::page::caption::Caption;
use crate::page::controls::{button, button_as, choices, leave, option, primary, row, tool};
use crate::page::widget::el;
use crate::rules::InvalidPosition;
use crate::words::{errors, narration, say, say_of};

pub fn view(editor: &Editor, seats: Seats) -> View {
    let setup = editor.setup;
    let detail = match setup.position() {
        _ if editor.has_covered_draft() => say!("setup.earlier"),
        Ok(_) => say!("setup.remainder"),
        Err(InvalidPosition::NothingLoose) => say!("setup.nothing"),
        Err(why) => say!("error.position").then(errors::invalid(why)),
    };
    let pick = |&tool: &Tool| option(say_of!("setup.tool", tool), tool == setup.tool, Command::Edit(Edit::Pick(tool)));
    let picks = Tool::ALL.iter().filter(|tool| tool.is_for(setup.rules)).map(pick);
    let mover = say!("setup.mover", name = narration::name(seats, setup.mover));
    let (label, edit) =
        if setup.board.loose() == 0 { (say!("setup.fill"), Edit::Fill) } else { (say!("setup.empty"), Edit::Empty) };
    let controls = el("div.row.setup")
        .child(choices("fieldset.chips.many", say!("setup.tools"), picks).attr("aria-label", say!("setup.tools")))
        .child(row().children([
            button_as("button.swap", mover, Command::Edit(Edit::OtherMover)),
            button(label, Command::Edit(edit)).key("contents"),
            button(say!("new.game"), Dialog::SetupRules),
            primary(say!("setup.done"), Dialog::SetupDone).enabled(setup.position().is_ok()),
        ]));
    let tools = vec![
        tool(say!("tool.undo"), Command::Undo).enabled(editor.can_undo()),
        tool(say!("tool.redo"), Command::Redo).enabled(editor.can_redo()),
        leave(say!("puzzle.leave")),
    ];
    View::new(say!("menu.setup"), tools, Caption::new(say_of!("setup.how", setup.tool), detail), controls)
}
