//! The view of whichever activity has the board.

use super::view::View;
use crate::app::App;
use crate::game::Mode;

pub fn view_of(app: &App) -> &dyn View {
    match app.session().mode() {
        Mode::Welcome(view) => view,
        Mode::Match(view) => view,
        Mode::Review(view) => view,
        Mode::Variation(view) => view,
        Mode::Demo(view) => view,
        Mode::Lesson(view) => view,
        Mode::Puzzle(view) => view,
        Mode::Setup(view) => view,
    }
}
