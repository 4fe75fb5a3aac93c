//! Where everything is on a board of a given size.
//!
//! The board is planned in units of one column, as South sees it, with the origin at its centre. [`Layout::place`]
//! turns and scales that plan into CSS pixels.

use super::Point;
use crate::rules::{Hole, Side, Variant};

/// A hole's bowl, and the outside of its rim.
pub const HOLE_RADIUS: f64 = 0.39;
pub const RIM_RADIUS: f64 = 0.465;
/// From the joint to the end of the tray that holds the holes.
pub(super) const HALF_LENGTH: f64 = 3.17;
/// How far each half's holes stand back from the joint.
const JOINT: f64 = 0.04;
/// Room around the board for its shadow.
const AIR: f64 = 0.1;
/// The block's side and shadow show below it, so its face lies a little above the middle.
const RAISED: Point = Point::new(0.0, -0.025);
/// Holes this many pixels apart suit any finger. Room beyond that goes to the cups.
const ROOMY: f64 = 88.0;
/// In bytes, which suits the wider scripts too.
const SHORT_NAME: usize = 8;

/// The least and the most, as room allows: between two rows, and from an outer row's centre line to the edge.
const ROW_GAPS: [f64; 2] = [1.04, 1.18];
const MARGINS: [f64; 2] = [0.58, 0.66];

/// From a cup's rim to the far edge of the score beside it.
const SCORE_REACH: f64 = 1.09;

/// The least and the most of a cup's radius, and of how far the cup and its lugs stand out from the tray.
struct Cups {
    radii: [f64; 2],
    reaches: [f64; 2],
}

const AT_ENDS: Cups = Cups { radii: [0.56, 0.68], reaches: [1.14, 1.48] };
/// An upright phone has no length to spare.
const AT_SIDES: Cups = Cups { radii: [0.49, 0.62], reaches: [0.85, 1.13] };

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
    /// Whether each cup has a socket for every counter of that holding.
    pub has_sockets: bool,
    /// To the outside of its rim.
    pub cup_radius: f64,
    cup_reach: f64,
    pub(super) has_cups_at_ends: bool,
    has_long_name: bool,
    row_gap: f64,
    margin: f64,
}

/// Turns a point of South's half of the plan into `side`'s.
fn for_side(side: Side, point: Point) -> Point {
    if side == Side::South { point } else { point * -1.0 }
}

/// The value that is `share` of the way through a range, or at its nearer end.
fn between([least, most]: [f64; 2], share: f64) -> f64 {
    least + share.clamp(0.0, 1.0) * (most - least)
}

impl Layout {
    /// Upright if that suits the size.
    pub fn new(size: Point, near: Side) -> Layout {
        Layout::turned(size, near, Layout::is_tall(size))
    }

    pub fn is_tall(size: Point) -> bool {
        size.y > 0.85 * size.x
    }

    pub fn turned(size: Point, near: Side, upright: bool) -> Layout {
        let [at_ends, at_sides] = [true, false].map(|at_ends| Layout::fit(size, near, upright, at_ends, ROOMY));
        if upright && at_ends.unit < ROOMY.min(at_sides.unit) { at_sides } else { at_ends }
    }

    /// Flat, with the holes as large as they can be, whatever the size.
    pub fn compact(size: Point, near: Side) -> Layout {
        Layout::fit(size, near, false, true, f64::INFINITY)
    }

    fn fit(size: Point, near: Side, upright: bool, has_cups_at_ends: bool, roomy: f64) -> Layout {
        let size = Point::new(size.x.max(1.0), size.y.max(1.0));
        let room = if upright { Point::new(size.y, size.x) } else { size } * 0.5;
        let Cups { radii, reaches } = if has_cups_at_ends { AT_ENDS } else { AT_SIDES };
        let outwards = if has_cups_at_ends { Point::new(1.0, 0.0) } else { Point::new(0.0, 1.0) };
        let tray = Point::new(HALF_LENGTH, ROW_GAPS[0] + MARGINS[0]) + Point::new(AIR, AIR) * 0.5;
        let [largest, smallest] =
            reaches.map(|reach| tray + outwards * reach).map(|half| (room.x / half.x).min(room.y / half.y));
        let unit = largest.min(roomy).max(smallest);
        let spare = room * unit.recip() - tray;
        let share = |[least, most]: [f64; 2], value: f64| (value - least) / (most - least);
        let growth = share(reaches, spare.dot(outwards)).min(share(radii, room.y / unit - SCORE_REACH));
        let [cup_radius, cup_reach] = [radii, reaches].map(|range| between(range, growth));
        let slack = (spare.y - outwards.y * cup_reach) / (ROW_GAPS[1] + MARGINS[1] - ROW_GAPS[0] - MARGINS[0]);
        let [row_gap, margin] = [ROW_GAPS, MARGINS].map(|range| between(range, slack));
        let (finish, has_sockets, has_long_name) = (Variant::default().most_goal(), true, false);
        Layout {
            size,
            unit,
            upright,
            near,
            finish,
            has_sockets,
            cup_radius,
            cup_reach,
            has_cups_at_ends,
            has_long_name,
            row_gap,
            margin,
        }
    }

    pub fn for_game(self, rules: Variant) -> Layout {
        Layout { finish: rules.goal().unwrap_or(rules.most_goal()), ..self }
    }

    pub fn for_names(self, names: &[String; 2]) -> Layout {
        Layout { has_long_name: !self.has_cups_at_ends && names.iter().any(|name| name.len() > SHORT_NAME), ..self }
    }

    /// A point of the plan, in pixels. Upright, the near player's row is on the left.
    pub fn place(&self, plan: Point) -> Point {
        let seen = for_side(self.near, plan);
        self.size * 0.5 + (RAISED + if self.upright { seen.turned() } else { seen }) * self.unit
    }

    /// Half the length and width of the tray that holds the holes, in the plan.
    pub fn extent(&self) -> Point {
        Point::new(HALF_LENGTH, self.row_gap + self.margin)
    }

    /// The same, with the cups.
    pub fn whole_extent(&self) -> Point {
        self.extent() + self.outwards() * self.cup_reach
    }

    pub(super) fn row_gap(&self) -> f64 {
        self.row_gap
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

    /// The middle of the cup that is a player's store.
    pub fn cup(&self, side: Side) -> Point {
        self.by_cup(side, 0.0, 0.0)
    }

    /// The radius of a cup's hollow.
    pub fn cup_hollow(&self) -> f64 {
        0.86 * self.cup_radius - 0.04
    }

    /// A point that is this far from the middle of a cup: away from the tray, and along its edge towards the score.
    pub(super) fn by_cup(&self, side: Side, out: f64, along: f64) -> Point {
        let (edge, radius) = (self.extent(), self.cup_radius);
        let plan = match self.has_cups_at_ends {
            true => Point::new(edge.x + self.cup_reach - 1.12 * radius + out, along),
            false => Point::new(edge.x - 1.3 * radius - along, edge.y + self.cup_reach - radius + out),
        };
        self.place(for_side(side, plan))
    }

    /// Where a player's score and name stand, beside their cup. A `turned` plaque faces the far player.
    pub fn plaque(&self, side: Side, turned: bool) -> [Point; 2] {
        let (radius, down) = (self.cup_radius, Point::new(0.0, if turned { -self.unit } else { self.unit }));
        let lug = if self.has_cups_at_ends { 0.12 * radius } else { 0.0 };
        let beside = |along| self.by_cup(side, radius + lug - 0.5 * self.cup_reach, radius + along);
        match self.has_long_name {
            true => [beside(0.45), beside(1.65)],
            false => [-0.13, 0.3].map(|below| beside(0.6) + down * below),
        }
    }

    /// Whether the names run along the board, because there is not the room for them across.
    pub fn names_run_along(&self) -> bool {
        self.has_long_name
    }

    /// The width of the strip that holds a plaque and a cup, in pixels. Whatever keeps to it covers no hole.
    pub fn strip_width(&self) -> f64 {
        self.unit * (self.cup_reach - 0.02).min(1.3)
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
            let outwards = Point::new(0.68_f64.copysign(start.x), 0.0);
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
        let is_outside = |point: &Point, hole| (*point - self.hole(hole)).length() > (HOLE_RADIUS - 0.03) * self.unit;
        let points = (0..=PARTS).map(|part| self.along(from, to, f64::from(part) / f64::from(PARTS)));
        points.filter(|point| is_outside(point, from) && is_outside(point, to)).collect()
    }

    /// The arrowhead on the step from one hole to another, as one wing, its tip and the other wing.
    pub fn chevron(&self, from: Hole, to: Hole) -> [Point; 3] {
        let at = self.along(from, to, 0.5);
        let ahead = (self.along(from, to, 0.51) - at).direction() * (1.2 + 0.043 * self.unit);
        [at - ahead + ahead.turned() * 2.1, at + ahead, at - ahead - ahead.turned() * 2.1]
    }

    /// A step that looks the same, and how far this one lies from it. Along the rows there are only two: one each way.
    pub fn step_like(&self, from: Hole, to: Hole) -> ([Hole; 2], Point) {
        let first = Side::BOTH[usize::from(to.column() < from.column())].first_hole();
        let like = if from.row() == to.row() { [first, first.next()] } else { [from, to] };
        (like, self.along(from, to, 0.5) - self.along(like[0], like[1], 0.5))
    }

    /// The direction in the plan from the tray to South's cup.
    fn outwards(&self) -> Point {
        if self.has_cups_at_ends { Point::new(1.0, 0.0) } else { Point::new(0.0, 1.0) }
    }

    fn planned(&self, hole: Hole) -> Point {
        let column = f64::from(hole.column()) - 2.5;
        Point::new(column + JOINT.copysign(column), (1.0 - f64::from(hole.row())) * self.row_gap)
    }
}
