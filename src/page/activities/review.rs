//! The words and controls of a review.

use super::explorer::{best_line, how_it_ended, line_button, steps};
use super::view::View;
use crate::app::{Action, Dialog};
use crate::game::{Activity, Explorer, LiveGame, Review, Session};
use crate::page::caption::Caption;
use crate::page::controls::{button, leave, tool};
use crate::page::dialogs::review::{move_name, move_name_and_idea};
use crate::page::widget::el;
use crate::rules::Phase;
use crate::words::{advice, narration, say};

pub fn review(review: &Review, session: &Session) -> View {
    let live = session.live();
    let why = review.reason().map(|reason| {
        let moves = reason.line.clone();
        line_button(live, say!("study.why"), &moves, Action::begin(Explorer::of(live).showing(reason)))
    });
    let controls = el("div.row.study")
        .children(steps(review.at(), review.moves().start, review.moves().end))
        .child(why.unwrap_or_else(|| best_line(live)))
        .child(button(say!("review.summary"), Dialog::Review));
    let tools = vec![tool(say!("tool.known"), Action::begin(Explorer::of(live))), leave(say!("review.close"))];
    View::new(say!("menu.study"), tools, verdict(review, live), controls)
}

fn verdict(review: &Review, live: &LiveGame) -> Caption {
    if review.is_seeking_worst() {
        return Caption::new(move_name(review, live.game(), review.at()), say!("review.seeking"));
    }
    let played = review.marks(live.game()).traced;
    let ran_out = played.as_ref().and_then(|played| narration::ran_out(live.seats(), played));
    let turn = narration::turn_or_result(live.seats(), live.state());
    let detail = match (played, review.verdict(review.at())) {
        (None, _) if live.state().phase() == Phase::Play => turn.then(say!("study.try")),
        (None, _) => turn.and(how_it_ended(live)),
        (_, Some(verdict)) if verdict.is_mistake() => advice::mistake(verdict),
        (_, Some(verdict)) => ran_out.unwrap_or_else(|| advice::no_mistake(live.seats(), verdict)),
        (Some(played), None) => {
            let told = ran_out.unwrap_or_else(|| narration::preview(&played));
            told.and((!review.is_stopped()).then(|| say!("analysis.waiting")))
        }
    };
    Caption::new(move_name_and_idea(review, live.game(), review.at()), detail)
}
