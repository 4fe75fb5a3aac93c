//! What passes over the board without words: a pointing finger, a field that lights up, and the winner's emblem.
//! The style sheet animates them, so the canvas can stay at rest.

use super::controls::{emblem, icon, placed_at};
use super::drawing::{outlines, polyline};
use super::widget::{Widget, el, line};
use crate::board::Layout;
use crate::game::LiveGame;
use crate::rules::{Board, Hole, Side};

const SEEDS_THROWN: u8 = 28;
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

/// A side's field. At a game's `opening`, each socket of their store follows.
pub fn field_light(layout: &Layout, board: &Board, side: Side, why: &str, nudges: u32) -> Widget {
    let socket = |nth: u8| {
        let (at, width) = layout.socket(side, nth);
        let (share, width) = (f64::from(nth) / f64::from(layout.finish), (0.9 * width * layout.unit) as i32);
        el("path.socket").attr("d", polyline([at; 2])).attr("style", format!("--share:{share};stroke-width:{width}px"))
    };
    el("svg.field-light")
        .key(&format!("{why}{nudges}"))
        .attr("aria-hidden", "true")
        .attr("data-why", why)
        .flag("data-near", side == layout.near)
        .child(el("path.field").attr("d", outlines(layout.field(side, board))))
        .children((0..layout.finish).filter(|_| why == "opening").map(socket))
}

/// Over a player's store, where it covers no hole and no score.
fn over_store(selector: &'static str, layout: &Layout, side: Side) -> Widget {
    let [first, last] = layout.store(side);
    let badge = el(selector).key(&side.to_string()).attr("style", placed_at(first.towards(last, 0.5)));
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

/// The winner's emblem, crowned. For someone at this screen, seeds are thrown too.
pub fn winner(layout: &Layout, side: Side, is_ours: bool) -> Widget {
    let seeds = (0..SEEDS_THROWN).filter(|_| is_ours).map(|nth| el("i").attr("style", format!("--nth:{nth}")));
    let medal = el("div.medal").child(icon("crown")).child(emblem(side == layout.near));
    over_store("div.winner", layout, side).flag("data-ours", is_ours).children(seeds).child(medal)
}
