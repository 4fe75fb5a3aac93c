//! The words and controls of a review.

use super::variation;
use super::view::View;
use crate::app::{App, Dialog};
use crate::game::{Command, Review};
use crate::page::controls::{Caption, button, leave, tool};
use crate::page::dialogs::review::{move_name, what_was_lost};
use crate::page::widget::{Widget, el};
use crate::words::{Text, narration, say};

impl View for Review {
    fn title(&self, _: &App) -> Option<Text> {
        Some(say("menu.study"))
    }

    fn caption(&self, app: &App) -> Caption {
        let session = app.session();
        let detail = match (session.activity().traced_move(session.game()), self.verdict(self.at())) {
            (None, _) if session.coach().is_analysing() => variation::depth(app),
            (None, _) => narration::turn_or_result(app.seats(), session.state()),
            (_, Some(verdict)) if verdict.is_mistake() => what_was_lost("review.better", verdict),
            (_, Some(_)) => say("review.sound"),
            (Some(played), None) => narration::preview(&played),
        };
        Caption { headline: move_name(app, self, self.at()), detail: Some(detail) }
    }

    fn controls(&self, app: &App) -> Widget {
        let step = |name, forwards, last| tool(name, Command::StepReview { forwards }).enabled(self.at() != last);
        el("div.row.study")
            .child(step("earlier", false, self.moves().start).flag("data-first", true))
            .child(step("later", true, self.moves().end))
            .child(variation::best_line(app))
            .child(button("button", "review.summary", Dialog::Review))
    }

    fn tools(&self, _: &App) -> Vec<Widget> {
        vec![leave("review.close")]
    }
}
