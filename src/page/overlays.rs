//! What passes over the board without words: a pointing finger, a field that lights up, and the light of a win.
//! The style sheet animates them, so the canvas can stay at rest.

use std::f64::consts::FRAC_PI_2;

use super::controls::{emblem, placed_at};
use super::drawing::{circle, outlines, polyline};
use super::widget::{Widget, el, line};
use crate::board::{Layout, Point, RIM_RADIUS};
use crate::game::{LiveGame, Named};
use crate::rules::{Board, Hole, Side};

/// A hand with its first finger out, whose tip is at the origin.
const FINGER: &str = "M-9 9a9 9 0 0 1 18 0v27a8 8 0 0 1 16 3a8 8 0 0 1 15 4a7 7 0 0 1 14 4v19q0 17-10 27v11H-1V92Q-12 83-27 58\
                      q-6-11 4-13q7-1 14 12zM9 36v13M25 39v11M40 43v9";

pub fn finger(layout: &Layout, hole: Hole) -> Widget {
    // It comes from the middle of the board, so that it never hangs off an edge.
    let inwards = layout.size * 0.5 - layout.hole(hole);
    let degrees = if inwards.y < -layout.unit { 145 } else { 35 } * if inwards.x < 0.0 { 1 } else { -1 };
    hand().attr("style", format!("rotate:{degrees}deg"))
}

fn hand() -> Widget {
    el("svg.finger")
        .attr("viewBox", "-110 -110 220 220")
        .attr("aria-hidden", "true")
        .child(el("path").attr("d", FINGER))
}

/// A side's field, and then their cup.
pub fn field_light(layout: &Layout, board: &Board, side: Side, why: &str, nudges: u32) -> Widget {
    el("svg.field-light")
        .key(&format!("{why}{nudges}"))
        .attr("aria-hidden", "true")
        .attr("data-why", why)
        .flag("data-near", side == layout.near)
        .child(el("path.field").attr("d", outlines(layout.field(side, board))))
        .child(el("path.cup").attr("d", circle(layout.cup(side), (layout.cup_radius - 0.04) * layout.unit)))
}

/// Over a player's cup, where it covers no hole and no score.
fn over_store(selector: &'static str, layout: &Layout, side: Side) -> Widget {
    let badge = el(selector).key(&side.to_string()).attr("style", placed_at(layout.cup(side)));
    badge.attr("aria-hidden", "true").flag("data-near", side == layout.near)
}

/// Before a race, a place for each person to touch, then the countdown, and then a finger that taps until they do.
pub fn race_start(layout: &Layout, live: &LiveGame, side: Side, now: f64, is_turned: bool) -> Option<Widget> {
    let race = live.tap_race().filter(|_| live.seats().is_here(side))?;
    if race.is_slow_to_start(side) {
        return Some(over_store("div.keep-tapping", layout, side).child(hand()));
    }
    let Some(count) = race.countdown(now) else {
        return race
            .waits_for(side)
            .then(|| over_store("div.touch-here", layout, side).child(emblem(side == layout.near)));
    };
    Some(over_store("div.countdown", layout, side).child(line("span", count.into()).flag("data-turned", is_turned)))
}

/// Light runs round the winner's rims, by the route, and comes to rest on their cup. It lies over no seed and no count.
pub fn winner(layout: &Layout, board: &Board, side: Side, is_ours: bool, is_turned: bool) -> Widget {
    let route = std::iter::successors(Some(side.first_hole()), |hole| Some(hole.next())).take(Hole::COUNT);
    let rims = route.filter(|&hole| is_ours && board.owner(hole) == side).enumerate().map(|(nth, hole)| {
        let rim = circle(layout.hole(hole), (RIM_RADIUS - 0.035) * layout.unit);
        el("path.rim").attr("d", rim).attr("style", format!("--nth:{nth}"))
    });
    let cup = circle(layout.cup(side), (layout.cup_radius + layout.cup_hollow()) / 2.0 * layout.unit);
    // They fan out from the score, away from the name.
    let ([score, _], up) = (layout.plaque(side, is_turned), if is_turned { FRAC_PI_2 } else { -FRAC_PI_2 });
    let rays = (-4..=4)
        .map(|nth| [0.35, 0.42].map(|out| score + Point::polar(out * layout.unit, up + 0.4 * f64::from(nth))))
        .map(polyline);
    el("svg.winner")
        .key(side.name())
        .attr("aria-hidden", "true")
        .flag("data-near", side == layout.near)
        .flag("data-ours", is_ours)
        .children(rims)
        .child(el("path.cup").attr("d", cup).attr("pathLength", 1))
        .child(el("path.rays").attr("d", rays.collect::<String>()))
}
