//! What each activity shows around the board.

mod editor;
mod explorer;
mod lesson;
mod play;
mod puzzle;
mod review;
mod view;
mod welcome;

pub use view::View;
pub use welcome::wordmark;

use crate::app::{App, Guides};
use crate::game::Mode;

pub fn view(app: &App, guides: &Guides) -> View {
    let (session, config, library, playback) = (app.session(), app.config(), app.library(), app.playback());
    match session.mode() {
        Mode::Welcome(_) => welcome::first_screen(session, config, library),
        Mode::Demo(_) => welcome::demo(session, config),
        Mode::Match(_) => {
            let view = play::Play { session, config, playback, guides, has_pointed: app.pointed().has_pointed() };
            view.view(library, app.notices().status())
        }
        Mode::Review(review) => review::review(review, session),
        Mode::Explorer(explorer) => explorer::view(explorer, session),
        Mode::Lesson(lesson) => lesson::view(*lesson, session, config),
        Mode::PuzzleAttempt(attempt) => puzzle::view(attempt, session, config, library, playback),
        Mode::Editor(editor) => editor::view(editor, session.live().seats()),
    }
}
