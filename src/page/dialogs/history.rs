//! Where the games come from, and which points of the rules are this project's own.

use super::known;
use crate::app::Configuration;
use crate::page::controls::{body, heading, paragraph, row};
use crate::page::widget::{Widget, el, line};
use crate::rules::{QUIET_LIMIT, QUIET_TO_SETTLE, Variant};
use crate::words::{Text, rulebook, say, say_of};

/// Natural Earth's land at 1:10 million, simplified, and drawn as `place` puts things.
const COAST: &str = include_str!("coast.txt");

/// Titles and authors' names are not translated.
const SOURCES: [&str; 6] = [
    "R. Pankhurst, “Gabata and Related Board Games of Ethiopia and the Horn of Africa”, Ethiopia Observer 14(3), 1971, pp. 154–206.",
    "Digital Ludeme Project, DLP.Evidence.1394 (Rab’e, p. 172), 652 (Abalala’e, p. 163), 664 (Adwa, pp. 164–165), 665 (Aksum, pp. 164–165), 1401 (Selus, pp. 171–172).",
    "H. Courlander, “The Ethiopian Game of Gobeta”, Negro History Bulletin 7, October 1943, pp. 21–23.",
    "J. T. Bent, The Sacred City of the Ethiopians, 1893.",
    "Mancala World wiki (Abalala’e, Sulus Aidi, Sulus Nishtaw).",
    "Natural Earth, public domain (the map’s coast).",
];

pub fn history(rules: Variant, config: &Configuration) -> Widget {
    let game =
        |it| [heading(rulebook::name(it)), line("p.place", say_of!("place", it)), paragraph(say_of!("history", it))];
    body()
        .children([map(), line("p.lead", say!("history.lead"))])
        .children([say!("history.boards"), say!("history.two-rows")].map(paragraph))
        .child(row().child(known::open(rules, config)))
        .children(rulebook::rulesets().flat_map(game))
        .child(notes())
}

fn notes() -> Widget {
    let list = |points: &[Text]| el("ul").children(points.iter().map(|point| line("li", point.clone())));
    el("section.notes").children([
        heading(say!("history.sources")),
        paragraph(say!("history.reading")),
        list(&SOURCES.map(Text::from)).attr("lang", "en"),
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
        line("p.note", say!("history.licence")),
    ])
}

/// Where the games were recorded: the coast and the places, with no borders.
fn map() -> Widget {
    // From the latitude and the longitude, in hundredths of a degree.
    let place = |north: i32, east: i32| ((east - 3660) * 97 / 100, 1680 - north);
    let label = |selector, name, (x, y): (i32, i32)| line(selector, name).attr("x", x).attr("y", y);
    // Each with the side on which its name stands.
    let towns = [
        (say!("map.massawa"), place(1560, 3945), -1),
        (say!("map.adwa"), place(1417, 3890), 1),
        (say!("map.aksum"), place(1413, 3872), -1),
    ];
    let picture = el("svg")
        .attr("viewBox", "0 0 600 360")
        .attr("role", "img")
        .attr("aria-label", say!("map.described"))
        .child(el("path.land").attr("d", COAST))
        .child(el("path.towns").attr("d", towns.each_ref().map(|(_, (x, y), _)| format!("M{x} {y}h0")).concat()))
        .child(label("text.sea", say!("map.sea"), place(1625, 4090)))
        .child(label("text.country", say!("map.eritrea"), place(1625, 3785)))
        .child(label("text.country", say!("map.ethiopia"), place(1345, 3880)))
        .child(label("text.region", say!("map.highlands"), place(1505, 3870)))
        .children(towns.map(|(name, (x, y), side)| {
            label("text", name, (x + 11 * side, y + 6)).attr("text-anchor", if side < 0 { "end" } else { "start" })
        }));
    el("figure.map").child(picture).child(line("figcaption.note", say!("map.caption")))
}
