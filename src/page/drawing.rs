//! The board in line art: small for lists and cards, where painting the wood many times over would be slow, and in
//! black and white for paper.

use std::f64::consts::TAU;

use super::widget::{Widget, el, line};
use crate::board::{HOLE_RADIUS, Layout, Point, RIM_RADIUS};
use crate::game::MoveSummary;
use crate::rules::{Board, Capture, Hole, Side};
use crate::words::{Text, say, say_of};

/// Large, so that whole numbers are exact enough.
const SIZE: Point = Point::new(2762.0, 1200.0);
const WHOLE_BOARD: &str = "0 0 2762 1200";
const HOLES_ONLY: &str = "406 36 1950 1112";
const MOST_SEEDS_DRAWN: u8 = 9;
/// With room for the cups at their full size.
const PORTRAYED: Point = Point::new(3100.0, 1120.0);

/// A path's outline through these points.
pub fn polyline(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().fold("M".to_owned(), |path, point| format!("{path}{} {} ", point.x as i32, point.y as i32))
}

pub fn outlines(shapes: impl IntoIterator<Item = Vec<Point>>) -> String {
    shapes.into_iter().map(|shape| polyline(shape) + "z").collect()
}

pub fn circle(centre: Point, radius: f64) -> String {
    polyline([centre + Point::new(0.0, radius)]) + &format!("a{0} {0} 0 1 0-.1 0z", radius.round() as i32)
}

/// A stroke of no length, with round ends, is a disc.
fn discs(centres: impl Iterator<Item = Point>) -> String {
    centres.map(|centre| polyline([centre; 2])).collect()
}

fn route(layout: &Layout, holes: &[Hole]) -> String {
    holes.windows(2).map(|step| polyline(layout.step(step[0], step[1]))).collect()
}

fn path(selector: &'static str, outline: String) -> Widget {
    el(selector).attr("d", outline)
}

/// `played` is a move to trace.
pub fn miniature(board: &Board, near: Side, played: Option<&MoveSummary>) -> Widget {
    let layout = Layout::compact(SIZE, near);
    let holes = |wanted: &dyn Fn(Hole) -> bool| discs(Hole::all().filter(|&it| wanted(it)).map(|it| layout.hole(it)));
    let seeds = Hole::all().flat_map(|hole| seeds(layout.hole(hole), HOLE_RADIUS * layout.unit, board[hole]));
    let is_won = |hole| played.is_some_and(|it| it.captured.contains(&hole) || it.claimed == Some(hole));
    // Arrowheads along the first lap, and up to each hole that is taken across from the near player's.
    let lap = played.iter().flat_map(|it| it.first_lap.windows(2).map(|step| layout.chevron(step[0], step[1])));
    let across = played.iter().filter(|it| it.by == Some(Capture::Column)).flat_map(|it| &it.captured);
    let under = |&hole| {
        [(-0.16, 0.58), (0.0, 0.42), (0.16, 0.58)].map(|(x, y)| layout.hole(hole) + Point::new(x, y) * layout.unit)
    };
    let way = lap.chain(across.map(under)).map(polyline);
    el("svg.miniature").attr("viewBox", HOLES_ONLY).attr("aria-hidden", "true").children([
        path("path.field", outlines(layout.field(near, board))),
        path("path.ring.ends", holes(&|hole| played.is_some_and(|it| hole == it.from || hole == it.end))),
        path("path.ring.own", holes(&|hole| board.claimer(hole) == Some(near))),
        path("path.ring.theirs", holes(&|hole| board.claimer(hole) == Some(!near))),
        path("path.holes", holes(&|_| true)),
        path("path.won", holes(&is_won)),
        path("path.seeds", discs(seeds)),
        path("path.way", way.collect()),
    ])
}

/// In a ring, and one in its middle if there are one or many.
fn seeds(centre: Point, hole_radius: f64, count: u8) -> impl Iterator<Item = Point> {
    let count = count.min(MOST_SEEDS_DRAWN);
    let in_ring = count - u8::from(count > 5 || count == 1);
    let radius = hole_radius * (0.24 + 0.05 * f64::from(in_ring));
    let ring =
        (0..in_ring).map(move |nth| centre + Point::polar(radius, 0.8 + TAU * f64::from(nth) / f64::from(in_ring)));
    ring.chain((count > in_ring).then_some(centre))
}

/// An empty board to play on, or one with `counters`. It needs no style sheet, and survives a photocopier.
pub fn board_on_paper(counters: Option<&Board>, with_stores: bool) -> Widget {
    let (layout, sides) = (Layout::compact(SIZE, Side::South), if with_stores { &Side::BOTH[..] } else { &[] });
    let stroke = |outline, colour, width: i32| path("path", outline).attr("stroke", colour).attr("stroke-width", width);
    // A stroke with round ends is a hole or a store; a thinner white one over it leaves the outline.
    let hollows = |outline: String, radius: f64| {
        let width = (2.0 * radius * layout.unit) as i32;
        [stroke(outline.clone(), "#000", width + 10), stroke(outline, "#fff", width)]
    };
    let names = sides.iter().map(|&side| {
        let [_, at] = layout.plaque(side, side == Side::North);
        let turn = format!("rotate({} {} {})", side as u8 * 180, at.x as i32, at.y as i32);
        write(say_of!("side", side), at, 64).attr("font-weight", 600).attr("transform", turn)
    });
    let all_round: Vec<_> = Hole::all().chain(Hole::all().take(1)).collect();
    el("svg.board-art")
        .attr("viewBox", if with_stores { WHOLE_BOARD } else { HOLES_ONLY })
        .attr("role", "img")
        .attr("aria-label", say!("diagram.holes"))
        .attr("style", "stroke-linecap:round;stroke-linejoin:round;text-anchor:middle;dominant-baseline:central")
        .child(
            path("path", outlines(layout.field(Side::North, counters.unwrap_or(&Board::default()))))
                .attr("fill", "#e4e4e4"),
        )
        .child(stroke(route(&layout, &all_round), "#000", 5).attr("fill", "none"))
        .child(path("path", Hole::all().map(|hole| polyline(layout.chevron(hole, hole.next()))).collect()))
        .children(hollows(discs(Hole::all().map(|hole| layout.hole(hole))), HOLE_RADIUS))
        .children(hollows(
            sides.iter().map(|&side| polyline(store_on_paper(&layout, side))).collect(),
            layout.cup_hollow(),
        ))
        .children(names)
        .children(counters.into_iter().flat_map(|board| counts(&layout, board, sides)))
}

/// Longer than a cup, since beans on paper cannot be heaped.
fn store_on_paper(layout: &Layout, side: Side) -> [Point; 2] {
    [0.5, -1.2]
        .map(|below| layout.cup(side) + Point::new(0.0, if side == Side::South { below } else { -below }) * layout.unit)
}

/// The wooden board as a game of Gabata begins, with no guides.
pub fn portrait() -> Widget {
    let layout = Layout::new(PORTRAYED, Side::South);
    let round = |centre, radius: f64| circle(centre, radius * layout.unit);
    let holes = |radius| Hole::all().map(|hole| round(layout.hole(hole), radius)).collect::<String>();
    let cups = |radius| Side::BOTH.map(|side| round(layout.cup(side), radius)).concat();
    let fittings = Side::BOTH.into_iter().flat_map(|side| layout.cup_fittings(side)).flat_map(|(ends, radius)| {
        let width = (2.0 * radius * layout.unit) as i32;
        [("path.edge", width + 14), ("path.fitting", width)]
            .map(|(part, width)| path(part, polyline(ends)).attr("stroke-width", width))
    });
    let seeds = Hole::all().flat_map(|hole| seeds(layout.hole(hole), 0.33 * layout.unit, 3));
    el("svg.portrait").attr("viewBox", "0 0 3100 1120").attr("role", "img").children(fittings).children([
        path("path.raised", outlines(layout.halves(0.0)) + &cups(layout.cup_radius)),
        path("path.floor", outlines(layout.halves(0.09))),
        path("path.raised", holes(RIM_RADIUS)),
        path("path.hollow", holes(HOLE_RADIUS) + &cups(layout.cup_hollow())),
        path("path.raised", seeds.map(|seed| round(seed, 0.1)).collect()),
        path("path.edge", layout.lashings().map(polyline).collect()).attr("stroke-width", 13),
    ])
}

/// Each hole's name and count, with an arrowhead towards whoever has claimed it; and the stores of `sides`.
fn counts(layout: &Layout, board: &Board, sides: &[Side]) -> Vec<Widget> {
    let count = |text: Text, at| write(text, at, 92).attr("font-weight", 600);
    let stores = sides.iter().map(|&side| count(board.store(side).into(), layout.cup(side)));
    let holes = Hole::all().flat_map(|hole| {
        let claim = board.claimer(hole).map_or("", |side| ["▼", "▲"][side as usize]);
        let number = if board[hole] == 0 { String::new() } else { board[hole].to_string() };
        let name = write(hole.into(), layout.hole(hole) + Point::new(0.0, 0.21 * layout.unit), 64);
        [count((number + claim).into(), layout.hole(hole) - Point::new(0.0, 0.06 * layout.unit)), name]
    });
    holes.chain(stores).collect()
}

fn write(text: Text, at: Point, size: u8) -> Widget {
    line("text", text).attr("x", at.x as i32).attr("y", at.y as i32).attr("font-size", size)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, Ruleset};

    #[test]
    fn seeds_are_drawn_up_to_nine_and_lie_inside_their_hole() {
        for count in 0..=72 {
            let drawn: Vec<_> = seeds(Point::default(), 1.0, count).collect();
            assert!(drawn.len() == usize::from(count.min(9)) && drawn.iter().all(|seed| seed.length() < 0.7));
        }
    }

    #[test]
    fn paper_names_every_hole_and_marks_a_claim_towards_its_claimer() {
        let board = Position::start(Ruleset::Selus).board().with_claim("a3".parse().unwrap(), Side::South);
        let texts = |with_stores| -> Vec<_> {
            board_on_paper(Some(&board), with_stores).children.into_iter().filter_map(|part| part.text).collect()
        };
        assert!(Hole::all().all(|hole| texts(false).contains(&hole.into())) && texts(false).contains(&"3▼".into()));
        assert_eq!([texts(false).len(), texts(true).len()], [2 * Hole::COUNT, 2 * Hole::COUNT + 4]);
    }
}
