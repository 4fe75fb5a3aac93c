//! Which points of the rules, and of the board's look, are this project's own.

use crate::page::controls::{body, heading, paragraph};
use crate::page::widget::{Widget, el, line};
use crate::rules::{QUIET_LIMIT, QUIET_TO_SETTLE};
use crate::words::{Text, rulebook, say};

pub fn decisions() -> Widget {
    let list = |points: &[Text]| el("ul").children(points.iter().map(|point| line("li", point.clone())));
    body().children([
        heading(say!("invented.title")),
        paragraph(say!("invented.look")),
        heading(say!("choices.title")),
        paragraph(say!("choices.lead")),
        list(&[
            say!("choices.no-skipping"),
            say!("choices.relay"),
            say!("choices.own-hole"),
            say!("choices.again"),
            say!("choices.set-up-fours"),
            say!("choices.rabe-start"),
            say!("choices.race"),
            say!("choices.round-test"),
            say!("choices.next-round"),
            say!("choices.top-up"),
            say!("choices.all-holes"),
            say!("choices.route"),
        ]),
        paragraph(say!("choices.claims")),
        list(&[
            say!("choices.opening-move"),
            say!("choices.in-claim"),
            say!("choices.take-again"),
            say!("choices.gambit"),
            say!("choices.last-hole"),
            say!("choices.pass"),
            say!("choices.territory"),
            say!("choices.one-round"),
        ]),
        heading(say!("changes.title")),
        paragraph(say!("changes.lead")),
        list(&[
            say!("changes.poorer"),
            say!("changes.finish"),
            say!("changes.laps", laps = rulebook::lap_limit()),
            say!("changes.quiet", quiet = QUIET_LIMIT, settle = QUIET_TO_SETTLE),
            say!("changes.pass"),
            say!("changes.house"),
        ]),
    ])
}
