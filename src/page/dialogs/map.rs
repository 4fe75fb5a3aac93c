//! Where the games were recorded: the coast and the places, with no borders.

use crate::page::widget::{Widget, el, line};
use crate::words::{say, say_of};

/// Natural Earth's land at 1:10 million, simplified, and drawn as `at` places things.
const COAST: &str = include_str!("coast.txt");

/// Each with its latitude and longitude in hundredths of a degree, and the side on which its name stands.
const TOWNS: [(&str, i32, i32, i32); 3] =
    [("massawa", 1560, 3945, -1), ("adwa", 1417, 3890, 1), ("aksum", 1413, 3872, -1)];
const REGIONS: [(&str, &str, i32, i32); 4] = [
    ("text.sea", "sea", 1625, 4090),
    ("text.country", "eritrea", 1625, 3785),
    ("text.country", "ethiopia", 1345, 3880),
    ("text.region", "highlands", 1505, 3870),
];

fn at(latitude: i32, longitude: i32) -> (i32, i32) {
    ((longitude - 3660) * 97 / 100, 1680 - latitude)
}

pub fn map() -> Widget {
    let label =
        |selector, name: &str, (x, y): (i32, i32)| line(selector, say_of("map", name)).attr("x", x).attr("y", y);
    let dots = TOWNS.map(|(_, north, east, _)| at(north, east)).map(|(x, y)| format!("M{x} {y}h0"));
    let towns = TOWNS.map(|(name, north, east, side)| {
        let (x, y) = at(north, east);
        label("text", name, (x + 11 * side, y + 6)).attr("text-anchor", if side < 0 { "end" } else { "start" })
    });
    let picture = el("svg")
        .attr("viewBox", "0 0 600 360")
        .attr("role", "img")
        .attr("aria-label", say("map.described"))
        .child(el("path.land").attr("d", COAST))
        .child(el("path.towns").attr("d", dots.concat()))
        .children(REGIONS.map(|(selector, name, north, east)| label(selector, name, at(north, east))))
        .children(towns);
    el("figure.map").child(picture).child(line("figcaption", say("map.caption")))
}
