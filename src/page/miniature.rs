//! Small boards in line art, for lists and cards, where painting the wood many times over would be slow.

use super::widget::{Widget, el};
use crate::board::{HOLE_RADIUS, Layout, Point};
use crate::game::MoveSummary;
use crate::rules::{Board, Hole, Side};

/// Large, so that whole numbers are exact enough. The picture leaves out the stores.
const SIZE: Point = Point::new(906.0, 400.0);
const VIEW: &str = "124 10 658 374";
const MOST_SEEDS_DRAWN: u8 = 9;

/// A path's outline through these points.
pub fn polyline(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().fold("M".to_owned(), |path, point| format!("{path}{} {} ", point.x as i32, point.y as i32))
}

pub fn outlines(shapes: impl IntoIterator<Item = Vec<Point>>) -> String {
    shapes.into_iter().map(|shape| polyline(shape) + "z").collect()
}

/// `played` is a move to trace, and `marked` holes to ring besides.
pub fn miniature(board: &Board, near: Side, played: Option<&MoveSummary>, marked: &[Hole]) -> Widget {
    let layout = Layout::new(SIZE, near);
    // A stroke of no length, with round ends, is a disc.
    let discs = |selector, wanted: &dyn Fn(Hole) -> bool| {
        el(selector).attr(
            "d",
            Hole::all().filter(|&hole| wanted(hole)).map(|hole| polyline([layout.hole(hole); 2])).collect::<String>(),
        )
    };
    let seed = |hole: Hole, nth: u8| {
        let (count, ring) = (board[hole].min(MOST_SEEDS_DRAWN), HOLE_RADIUS * layout.unit);
        let in_ring = count - u8::from(count > 5 || count == 1);
        let radius = if nth == in_ring { 0.0 } else { ring * (0.24 + 0.05 * f64::from(in_ring)) };
        polyline(
            [layout.hole(hole)
                + Point::polar(radius, 0.8 + std::f64::consts::TAU * f64::from(nth) / f64::from(in_ring.max(1)));
                2],
        )
    };
    let seeds = Hole::all().flat_map(|hole| (0..board[hole].min(MOST_SEEDS_DRAWN)).map(move |nth| seed(hole, nth)));
    let steps = played
        .iter()
        .flat_map(|played| played.first_lap.windows(2))
        .map(|step| polyline(layout.step(step[0], step[1])));
    let is_won = |hole| {
        played.is_some_and(|it| it.captured.contains(&hole) || it.claimed == Some(hole)) || marked.contains(&hole)
    };
    el("svg.miniature")
        .attr("viewBox", VIEW)
        .attr("aria-hidden", "true")
        .child(el("path.field").attr("d", outlines(layout.field(near, board))))
        .child(el("path.way").attr("d", steps.collect::<String>()))
        .child(discs("path.ring.ends", &|hole| played.is_some_and(|it| hole == it.from || hole == it.end)))
        .child(discs("path.ring.won", &is_won))
        .child(discs("path.ring.own", &|hole| board.claimer(hole) == Some(near)))
        .child(discs("path.ring.theirs", &|hole| board.claimer(hole) == Some(!near)))
        .child(discs("path.holes", &|_| true))
        .child(el("path.seeds").attr("d", seeds.collect::<String>()))
}
