//! What the page asks of an activity.

use crate::app::App;
use crate::game::Command;
use crate::page::controls::{Caption, row, tool};
use crate::page::widget::Widget;
use crate::words::Text;

pub trait View {
    /// In the bar, after the game's name.
    fn title(&self, _app: &App) -> Option<Text> {
        None
    }

    /// While no move is being shown.
    fn caption(&self, app: &App) -> Caption;

    /// Under the caption.
    fn controls(&self, _app: &App) -> Widget {
        row()
    }

    /// In the bar, before the menu.
    fn tools(&self, _app: &App) -> Vec<Widget> {
        Vec::new()
    }
}

/// A tool that cannot be used keeps its place, so that its neighbours keep theirs.
pub fn undo_redo_and_hint(app: &App) -> Vec<Widget> {
    let session = app.session();
    vec![
        tool("undo", Command::Undo).enabled(session.can_undo()),
        tool("redo", Command::Redo).enabled(session.can_redo()),
        tool("hint", Command::Hint).enabled(session.can_hint() && !app.is_showing()),
    ]
}
