//! Where everything is on a board of a given size.
//!
//! The board is planned in units of one column, as South sees it, with the origin at its centre. [`Layout::place`]
//! turns and scales that plan into CSS pixels.

use super::Point;
use crate::rules::{Board, Hole, Side, Variant};

pub const HOLE_RADIUS: f64 = 0.4;
/// Room around the board for its shadow.
const AIR: f64 = 0.1;
/// The block's side and shadow show below it, so its face lies a little above the middle.
const RAISED: Point = Point::new(0.0, -0.03);
/// The part of a store's strip that its emblem, score and name take.
const PLAQUE_ROOM: f64 = 1.36;
/// What a long name takes besides, on an upright board. The strip is too narrow for it there, so it runs along it.
const NAME_ROOM: f64 = 1.4;
/// In bytes, which suits the wider scripts too.
const SHORT_NAME: usize = 8;
/// Where the holes' ground ends and a store's begins: along a flat board, and out from an upright board's row.
const STORE_BORDER: Point = Point::new(3.13, 0.52);
/// How far a field keeps inside its cells, so that two fields have a seam between them.
const FIELD_INSET: f64 = 0.025;
const FIELD_CORNER: f64 = 0.34;

/// A flat board has its stores at its ends. An upright one has no length to spare, and has them along its sides.
struct Proportions {
    length: f64,
    /// The least and the most between two rows.
    row_gaps: [f64; 2],
    /// The same from an outer row's centre line to the board's edge.
    margins: [f64; 2],
}

const FLAT: Proportions = Proportions { length: 8.5, row_gaps: [1.04, 1.36], margins: [0.58, 0.8] };
const UPRIGHT: Proportions = Proportions { length: 6.3, row_gaps: [1.06, 1.3], margins: [1.24, 1.46] };

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub size: Point,
    /// Pixels from one column to the next.
    pub unit: f64,
    pub upright: bool,
    /// The side at the bottom of the screen.
    pub near: Side,
    /// The holding that wins: the goal, or one more than half the counters.
    pub finish: u8,
    /// Whether each store has a socket for every counter of that holding.
    pub has_sockets: bool,
    name_room: f64,
    row_gap: f64,
    extent: Point,
}

/// Turns a point of South's half of the plan into `side`'s.
fn for_side(side: Side, point: Point) -> Point {
    if side == Side::South { point } else { point * -1.0 }
}

impl Layout {
    pub fn new(size: Point, near: Side) -> Layout {
        let size = Point::new(size.x.max(1.0), size.y.max(1.0));
        let upright = size.y > 0.85 * size.x;
        let (long, short) = if upright { (size.y, size.x) } else { (size.x, size.y) };
        let Proportions { length, row_gaps, margins } = if upright { UPRIGHT } else { FLAT };
        let [narrowest, widest] = [0, 1].map(|end| 2.0 * (row_gaps[end] + margins[end]) + AIR);
        let unit = (long / (length + AIR)).min(short / narrowest);
        let slack = ((short / unit - narrowest) / (widest - narrowest)).clamp(0.0, 1.0);
        let [row_gap, margin] = [row_gaps, margins].map(|[least, most]| least + slack * (most - least));
        let (finish, extent) = (Variant::default().most_goal(), Point::new(length / 2.0, row_gap + margin));
        Layout { size, unit, upright, near, finish, has_sockets: true, name_room: 0.0, row_gap, extent }
    }

    pub fn for_game(self, rules: Variant) -> Layout {
        Layout { finish: rules.goal().unwrap_or(rules.most_goal()), ..self }
    }

    pub fn for_names(self, names: &[String; 2]) -> Layout {
        let is_long = self.upright && names.iter().any(|name| name.len() > SHORT_NAME);
        Layout { name_room: if is_long { NAME_ROOM } else { 0.0 }, ..self }
    }

    /// A point of the plan, in pixels. Upright, the near player's row is on the left.
    pub fn place(&self, plan: Point) -> Point {
        let seen = for_side(self.near, plan);
        self.size * 0.5 + (RAISED + if self.upright { seen.turned() } else { seen }) * self.unit
    }

    /// Half the board's length and width, in the plan.
    pub fn extent(&self) -> Point {
        self.extent
    }

    pub fn hole(&self, hole: Hole) -> Point {
        self.place(self.planned(hole))
    }

    pub fn nearest_hole(&self, point: Point) -> Hole {
        let distance = |hole: Hole| (self.hole(hole) - point).length();
        Hole::all().fold(self.near.first_hole(), |best, hole| if distance(hole) < distance(best) { hole } else { best })
    }

    /// The next hole on screen in a direction.
    pub fn neighbour(&self, hole: Hole, direction: Point) -> Hole {
        self.nearest_hole(self.hole(hole) + direction * self.unit)
    }

    /// From an outer row's centre line to the board's edge.
    pub fn margin(&self) -> f64 {
        self.extent.y - self.row_gap
    }

    /// The outlines of the ground on which a player's holes and store lie. Only a poor player's has two parts.
    pub fn field(&self, side: Side, board: &Board) -> Vec<Vec<Point>> {
        let (end, lane) = (self.extent - Point::new(0.07, 0.07), self.row_gap / 2.0);
        let strip = self.row_gap + STORE_BORDER.y;
        let (xs, ys): (&[f64], &[f64]) = match self.upright {
            true => (&[-end.x, -2.0, -1.0, 0.0, 1.0, 2.0, end.x], &[-end.y, -strip, -lane, lane, strip, end.y]),
            false => (
                &[-end.x, -STORE_BORDER.x, -2.0, -1.0, 0.0, 1.0, 2.0, STORE_BORDER.x, end.x],
                &[-end.y, -lane, lane, end.y],
            ),
        };
        let is_own = |plan: Point| {
            let (out, border) = if self.upright { (plan.y, strip) } else { (plan.x, STORE_BORDER.x) };
            let of_store = (out.abs() > border).then_some(if out > 0.0 { Side::South } else { Side::North });
            of_store.unwrap_or_else(|| board.owner(self.nearest_hole(self.place(plan)))) == side
        };
        let place = |outline: Vec<Point>| outline.into_iter().map(|point| self.place(point)).collect();
        outlines(xs, ys, is_own).into_iter().map(place).collect()
    }

    pub fn store_radius(&self) -> f64 {
        if self.upright { (self.margin() - STORE_BORDER.y) / 2.0 - 0.1 } else { 0.41 }
    }

    /// The centres of a store's two rounded ends, the one by its plaque first.
    pub fn store(&self, side: Side) -> [Point; 2] {
        let radius = self.store_radius();
        [PLAQUE_ROOM + self.name_room + radius, self.strip_length() - 0.2 - radius]
            .map(|along| self.on_strip(side, along))
    }

    /// Where the nth counter of a store lies, and how wide a socket is in columns. Past the last, a second layer begins.
    pub fn socket(&self, side: Side, nth: u8) -> (Point, f64) {
        let ([first, last], radius) = (self.store(side), self.store_radius());
        let (along, length) = ((last - first).direction(), (last - first).length() / self.unit + 1.3 * radius);
        let spacing = |lanes: u8| [length / f64::from(self.finish.div_ceil(lanes)), 1.85 * radius / f64::from(lanes)];
        let width = |lanes| spacing(lanes).into_iter().fold(0.32, f64::min);
        let lanes = (2..=4).fold(1, |best, lanes| if width(lanes) > width(best) { lanes } else { best });
        let ([step, across], layer, nth) = (spacing(lanes), f64::from(nth / self.finish), nth % self.finish);
        let row = f64::from(nth / lanes) + 0.5 + (0.4 * layer).min(0.6);
        let lane = f64::from(nth % lanes) - f64::from(lanes - 1) / 2.0;
        let offset = along * (row * step - 0.65 * radius) + along.turned() * (lane * across * 0.75_f64.powf(layer));
        (first + offset * self.unit, width(lanes))
    }

    /// The middle of the place for a player's emblem, score and name, beside their store.
    pub fn plaque(&self, side: Side) -> Point {
        self.on_strip(side, 0.53 * PLAQUE_ROOM)
    }

    /// Where those three stand. A `turned` plaque faces the far player.
    pub fn plaque_parts(&self, side: Side, turned: bool) -> [Point; 3] {
        let down = Point::new(0.0, if turned { -self.unit } else { self.unit });
        let [emblem, score, name] = [-0.3, 0.16, 0.49].map(|below| self.plaque(side) + down * below);
        if !self.names_run_along() {
            return [emblem, score, name];
        }
        let outwards = self.on_strip(side, 0.0) - self.on_strip(side, 0.08);
        [emblem + outwards, score + outwards, self.on_strip(side, PLAQUE_ROOM + 0.5 * NAME_ROOM - 0.12)]
    }

    pub fn names_run_along(&self) -> bool {
        self.name_room > 0.0
    }

    /// The width of the strip that holds a plaque and a store, in pixels. Whatever keeps to it covers no hole.
    pub fn strip_width(&self) -> f64 {
        self.unit
            * if self.upright { self.margin() - STORE_BORDER.y + 0.06 } else { self.extent.x - STORE_BORDER.x - 0.08 }
    }

    /// The direction from a player's hand to their elbow.
    pub fn towards_player(&self, side: Side) -> Point {
        let near = if self.upright { Point::new(-0.96, 0.28) } else { Point::new(-0.8, 0.6) };
        near * if side == self.near { 1.0 } else { -1.0 }
    }

    /// The point `share` of the way along the step from one hole to another.
    pub fn along(&self, from: Hole, to: Hole, share: f64) -> Point {
        let (start, end) = (self.planned(from), self.planned(to));
        let (leave, arrive) = if from.row() == to.row() {
            ((end - start) * (1.0 / 3.0), (start - end) * (1.0 / 3.0))
        } else if from.column() == to.column() {
            let outwards = Point::new(0.7_f64.copysign(start.x), 0.0);
            (outwards, outwards)
        } else {
            // A long step keeps to the lane between the rows.
            let across = Point::new(0.0, (end.y - start.y) * 0.92);
            (across, across * -1.0)
        };
        let (first, second) = (start + leave, end + arrive);
        let middle = first.towards(second, share);
        let halves =
            [start.towards(first, share).towards(middle, share), middle.towards(second.towards(end, share), share)];
        self.place(halves[0].towards(halves[1], share))
    }

    /// A step as a line, from one hole's centre to the other's.
    pub fn step(&self, from: Hole, to: Hole) -> impl Iterator<Item = Point> {
        (0..=24).map(move |part| self.along(from, to, f64::from(part) / 24.0))
    }

    /// The part of a step that lies outside both holes.
    pub fn step_between_rims(&self, from: Hole, to: Hole) -> Vec<Point> {
        const PARTS: u8 = 64;
        let is_outside = |point: &Point, hole| (*point - self.hole(hole)).length() > (HOLE_RADIUS - 0.01) * self.unit;
        let points = (0..=PARTS).map(|part| self.along(from, to, f64::from(part) / f64::from(PARTS)));
        points.filter(|point| is_outside(point, from) && is_outside(point, to)).collect()
    }

    /// The arrowhead on the step from a hole, as one wing, its tip and the other wing.
    pub fn chevron(&self, from: Hole) -> [Point; 3] {
        let at = self.along(from, from.next(), 0.5);
        let ahead = (self.along(from, from.next(), 0.51) - at).direction() * (0.082 * self.unit);
        [at - ahead + ahead.turned() * 1.55, at + ahead, at - ahead - ahead.turned() * 1.55]
    }

    /// The length of the strip that holds a plaque and a store.
    fn strip_length(&self) -> f64 {
        2.0 * if self.upright { self.extent.x } else { self.extent.y }
    }

    /// The point on a strip's centre line that is this far from the plaque's end.
    fn on_strip(&self, side: Side, along: f64) -> Point {
        let Point { x, y } = self.extent;
        let plan = match self.upright {
            true => Point::new(x - along, (self.row_gap + STORE_BORDER.y + y) / 2.0 - 0.06),
            false => Point::new((STORE_BORDER.x + x) / 2.0 - 0.03, y - along),
        };
        self.place(for_side(side, plan))
    }

    fn planned(&self, hole: Hole) -> Point {
        Point::new(f64::from(hole.column()) - 2.5, (1.0 - f64::from(hole.row())) * self.row_gap)
    }
}

/// The outlines of a region of a grid's cells, with their corners rounded.
/// `xs` and `ys` are the grid's lines, and `contains` is asked about the middle of each cell.
pub fn outlines(xs: &[f64], ys: &[f64], contains: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
    // The sides of every cell, clockwise. A side that two cells share cancels out.
    let mut sides: Vec<[Point; 2]> = Vec::new();
    for (x, y) in xs.windows(2).flat_map(|x| ys.windows(2).map(move |y| (x, y))) {
        let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(across, down)| Point::new(x[across], y[down]));
        for nth in (0..4).filter(|_| contains(corners[0].towards(corners[2], 0.5))) {
            let (from, to) = (corners[nth], corners[(nth + 1) % 4]);
            match sides.iter().position(|side| *side == [to, from]) {
                Some(shared) => _ = sides.swap_remove(shared),
                None => sides.push([from, to]),
            }
        }
    }
    let mut outlines = Vec::new();
    while let Some(first) = sides.pop() {
        let mut chain = vec![first];
        while let Some(next) = sides.iter().position(|[from, _]| *from == chain[chain.len() - 1][1]) {
            chain.push(sides.swap_remove(next));
        }
        let turns = chain.iter().zip(chain.iter().cycle().skip(1));
        outlines.push(turns.flat_map(|(&[from, corner], &[_, to])| rounded(from, corner, to)).collect());
    }
    outlines
}

/// The curve round a corner; nothing where the outline goes straight on.
fn rounded(from: Point, corner: Point, to: Point) -> impl Iterator<Item = Point> {
    let (before, after) = ((corner - from).direction(), (to - corner).direction());
    let corner = corner + (before.turned() + after.turned()) * FIELD_INSET;
    let (start, end) = (corner - before * FIELD_CORNER, corner + after * FIELD_CORNER);
    let shares = (0..=8).filter(move |_| before.dot(after) < 0.5).map(|nth| f64::from(nth) / 8.0);
    shares.map(move |share| start.towards(corner, share).towards(corner.towards(end, share), share))
}
