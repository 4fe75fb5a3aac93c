//! Where the games come from, and how we know.

use super::known;
use crate::app::{Configuration, Dialog};
use crate::page::controls::{body, button, corrections, heading, outward_link, paragraph, row};
use crate::page::drawing::portrait;
use crate::page::widget::{Widget, el, line};
use crate::rules::Variant;
use crate::words::{rulebook, say, say_of};

/// Natural Earth's land at 1:10 million, simplified, and drawn as `place` puts things.
const COAST: &str = include_str!("coast.txt");

/// Each with the address at which it was read, if it was. Titles and authors' names are not translated.
const SOURCES: [(&str, Option<&str>); 9] = [
    ("J. T. Bent, The Sacred City of the Ethiopians, 1893, pp. 72–73, as quoted by Culin.", None),
    (
        "Stewart Culin, “Mancala, the National Game of Africa”, Report of the U.S. National Museum for 1894, Washington, Government Printing Office, 1896, pp. 595–607, with Bent’s board as figure 11. Project Gutenberg 66220.",
        Some("https://www.gutenberg.org/ebooks/66220.html.images"),
    ),
    ("H. Courlander, “The Ethiopian Game of Gobeta”, Negro History Bulletin 7, October 1943, pp. 21–23.", None),
    (
        "R. Pankhurst, “Gabata and Related Board Games of Ethiopia and the Horn of Africa”, Ethiopia Observer 14(3), 1971, pp. 154–206.",
        None,
    ),
    (
        "Digital Ludeme Project, records from Pankhurst: DLP.Evidence.1394 (Rab’e, p. 172), 652 (Abalala’e, p. 163), 664 (Adwa, pp. 164–165) and 1401 (Selus, pp. 171–172).",
        None,
    ),
    ("Digital Ludeme Project, DLP.Evidence.665 (Aksum, pp. 164–165).", Some("https://ludii.games/data.php?gameId=320")),
    ("A modern rule sheet for Gabata, by an unknown author.", None),
    ("Mancala World wiki: Abalala’e, Sulus Aidi and Sulus Nishtaw.", None),
    ("Natural Earth, public domain (the map’s coast).", None),
];

pub fn history(rules: Variant, config: &Configuration) -> Widget {
    let game =
        |it| [heading(rulebook::name(it)), line("p.place", say_of!("place", it)), paragraph(say_of!("history", it))];
    let picture = portrait().attr("aria-label", say!("history.picture"));
    body()
        .child(el("figure").child(picture).child(line("figcaption.note", say!("history.caption"))))
        .child(line("p.lead", say!("history.lead")))
        .children(
            [
                say!("history.players"),
                say!("history.cow"),
                say!("history.bent"),
                say!("history.boards").then(say!("history.two-rows")),
            ]
            .map(paragraph),
        )
        .child(map())
        .child(row().child(button(say!("decisions.title"), Dialog::Decisions)).child(known::open(rules, config)))
        .children(rulebook::rulesets().flat_map(game))
        .child(sources(config))
}

fn sources(config: &Configuration) -> Widget {
    let source = |(cited, address): (&str, Option<&str>)| match address.filter(|_| config.may_leave_page()) {
        Some(address) => el("li").child(outward_link(cited.into(), address)),
        None => line("li", cited.into()),
    };
    el("section.notes")
        .children([
            heading(say!("history.sources")),
            paragraph(say!("history.reading")),
            el("ul").attr("lang", "en").children(SOURCES.map(source)),
            line("p.note", say!("history.licence")),
        ])
        .maybe(corrections(config))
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
