//! Where the games come from, and which points of the rules are this project's own.

use super::map::map;
use crate::app::Dialog;
use crate::page::controls::{button, heading, paragraph, row};
use crate::page::widget::{Widget, el, line};
use crate::words::{rulebook, say, say_of};

const CHOICES: [&str; 12] = [
    "no-skipping",
    "relay",
    "own-hole",
    "again",
    "set-up-fours",
    "rabe-start",
    "race",
    "round-test",
    "next-round",
    "top-up",
    "all-holes",
    "route",
];
const CLAIM_CHOICES: [&str; 8] =
    ["opening-move", "in-claim", "take-again", "gambit", "last-hole", "pass", "territory", "one-round"];
const CHANGES: [&str; 6] = ["poorer", "finish", "laps", "quiet", "pass", "house"];

/// Titles and authors' names are not translated.
const SOURCES: [&str; 6] = [
    "R. Pankhurst, “Gabata and Related Board Games of Ethiopia and the Horn of Africa”, Ethiopia Observer 14(3), 1971, pp. 154–206.",
    "Digital Ludeme Project, DLP.Evidence.1394 (Rab’e, p. 172), 652 (Abalala’e, p. 163), 664 (Adwa, pp. 164–165), 665 (Aksum, pp. 164–165), 1401 (Selus, pp. 171–172).",
    "H. Courlander, “The Ethiopian Game of Gobeta”, Negro History Bulletin 7, October 1943, pp. 21–23.",
    "J. T. Bent, The Sacred City of the Ethiopians, 1893.",
    "Mancala World wiki (Abalala’e, Sulus Aidi, Sulus Nishtaw).",
    "Natural Earth, public domain (the map’s coast).",
];

pub fn history() -> Vec<Widget> {
    let list =
        |family: &str, points: &[&str]| el("ul").children(points.iter().map(|point| line("li", say_of(family, point))));
    let mut widgets =
        vec![map(), line("p.lead", say("history.lead")), paragraph("history.boards"), paragraph("history.two-rows")];
    widgets.push(row().child(button("button", "menu.known", Dialog::Known)));
    for rules in rulebook::rulesets() {
        let place = line("p.place", say_of("place", rules.name()));
        widgets.extend([line("h3", rulebook::name(rules)), place, line("p", say_of("history", rules.name()))]);
    }
    let notes = el("section.notes").children([
        heading("history.sources"),
        paragraph("history.reading"),
        el("ul").attr("lang", "en").children(SOURCES.map(|source| line("li", source.into()))),
        heading("choices.title"),
        paragraph("choices.lead"),
        list("choices", &CHOICES),
        paragraph("choices.claims"),
        list("choices", &CLAIM_CHOICES),
        heading("changes.title"),
        paragraph("changes.lead"),
        list("changes", &CHANGES),
        line("p.note", say("history.licence")),
    ]);
    widgets.push(notes);
    widgets
}
