//! The words and controls of a review.

use super::variation;
use super::view::View;
use crate::app::{App, Dialog};
use crate::game::{Command, Review};
use crate::page::controls::{Caption, button, leave, tool};
use crate::page::dialogs::review::{move_name, move_name_and_idea};
use crate::page::widget::{Widget, el};
use crate::words::{Text, advice, narration, say};

impl View for Review {
    fn title(&self, _: &App) -> Option<Text> {
        Some(say("menu.study"))
    }

    fn caption(&self, app: &App) -> Caption {
        let session = app.session();
        if self.is_seeking_worst() {
            return Caption { headline: move_name(app, self, self.at()), detail: Some(say("review.seeking")) };
        }
        let (seats, played) = (app.seats(), session.activity().traced_move(session.game()));
        let ran_out = played.as_ref().and_then(|played| narration::ran_out(seats, played));
        let detail = match (played, self.verdict(self.at())) {
            (None, _) if session.coach().is_analysing() => variation::depth(app),
            (None, _) => narration::turn_or_result(seats, session.state()).and(variation::how_it_ended(app)),
            (_, Some(verdict)) if verdict.is_mistake() => advice::mistake(verdict),
            (_, Some(verdict)) => ran_out.unwrap_or_else(|| advice::no_mistake(seats, verdict)),
            (Some(played), None) => ran_out.unwrap_or_else(|| narration::preview(&played)),
        };
        Caption { headline: move_name_and_idea(app, self, self.at()), detail: Some(detail) }
    }

    fn controls(&self, app: &App) -> Widget {
        let step = |name, forwards, last| tool(name, Command::StepReview { forwards }).enabled(self.at() != last);
        el("div.row.study")
            .child(step("earlier", false, self.moves().start).flag("data-first", true))
            .child(step("later", true, self.moves().end))
            .child(match self.reason() {
                Some(reason) => variation::line_button(app, "study.why", &reason.line, Command::ShowReason),
                None => variation::best_line(app),
            })
            .child(button("button", "review.summary", Dialog::Review))
    }

    fn tools(&self, _: &App) -> Vec<Widget> {
        vec![leave("review.close")]
    }
}
