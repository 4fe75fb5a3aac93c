//! Where everything is on a board of a given size.
//!
//! The board is planned in units of one column, as South sees it, with the origin at its centre. [`Layout::place`]
//! turns and scales that plan into CSS pixels.

use super::Point;
use crate::rules::{Hole, Side, Variant};

pub const HOLE_RADIUS: f64 = 0.375;
/// From an outer row's centre line to the board's edge.
const MARGIN: f64 = 0.74;
const FIELD_END: f64 = 3.2;
/// How far along a store its finishing line lies.
const FINISH_AT: f64 = 0.8;
/// Room around the board for its shadow.
const AIR: f64 = 0.26;
/// The slab's edge and shadow show below it, so its face lies a little above the middle.
const RAISED: Point = Point::new(0.0, -0.05);

/// What differs between a flat board and an upright one, which has less length to spare and more width.
struct Cut {
    length: f64,
    store_at: f64,
    store_radius: f64,
    /// The part of the board's end that a name and a score take.
    plaque_room: f64,
    /// The least and the most between two rows.
    row_gaps: [f64; 2],
}

const FLAT: Cut = Cut { length: 8.8, store_at: 3.77, store_radius: 0.42, plaque_room: 1.25, row_gaps: [1.14, 1.45] };
const UPRIGHT: Cut = Cut { length: 8.2, store_at: 3.63, store_radius: 0.33, plaque_room: 2.65, row_gaps: [1.6, 2.25] };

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
    pub marks_finish: bool,
    row_gap: f64,
}

/// Turns a point of South's half of the plan into `side`'s.
fn for_side(side: Side, point: Point) -> Point {
    if side == Side::South { point } else { point * -1.0 }
}

impl Layout {
    pub fn new(size: Point, near: Side) -> Layout {
        let size = Point::new(size.x.max(1.0), size.y.max(1.0));
        // Upright even when a little wider than tall, so that a phone's board does not turn as its captions change.
        let upright = size.y > 0.8 * size.x;
        let (long, short) = if upright { (size.y, size.x) } else { (size.x, size.y) };
        let Cut { length, row_gaps: [closest, farthest], .. } = if upright { UPRIGHT } else { FLAT };
        let unit = (long / (length + AIR)).min(short / (2.0 * (closest + MARGIN) + AIR));
        let row_gap = ((short / unit - AIR) / 2.0 - MARGIN).clamp(closest, farthest);
        Layout { size, unit, upright, near, finish: Variant::default().most_goal(), marks_finish: true, row_gap }
    }

    pub fn for_game(self, rules: Variant) -> Layout {
        Layout { finish: rules.goal().unwrap_or(rules.most_goal()), ..self }
    }

    /// A point of the plan, in pixels. Upright, the near player's store and half row are at the bottom.
    pub fn place(&self, plan: Point) -> Point {
        let seen = for_side(self.near, plan);
        self.size * 0.5 + (RAISED + if self.upright { seen.turned() } else { seen }) * self.unit
    }

    /// Half the board's length and width, in the plan.
    pub fn extent(&self) -> Point {
        Point::new(self.cut().length / 2.0, self.row_gap + MARGIN)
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

    /// The corners of the ground on which a player's holes lie, when they own that many.
    pub fn field(&self, side: Side, holes: u8) -> Vec<Point> {
        const SEAM: f64 = 0.025;
        const END: f64 = FIELD_END;
        // Planned with the poorer player at South, whose holes run from a1 along the row and then back along the next.
        let (is_poorer, kept) = (holes <= 9, f64::from(holes.min(Hole::COUNT as u8 - holes)));
        let (seam, edge) = (if is_poorer { SEAM } else { -SEAM }, self.extent().y - 0.2);
        let (low, high) = (self.row_gap / 2.0 + seam, seam - self.row_gap / 2.0);
        let mut corners = vec![(-END, low)];
        if kept < 6.0 {
            corners.extend([(kept - 3.0 - seam, low), (kept - 3.0 - seam, edge)]);
        } else if kept > 6.0 {
            corners.extend([(9.0 - kept + seam, low), (9.0 - kept + seam, high), (END, high)]);
        } else {
            corners.push((END, low));
        }
        corners.extend(match (is_poorer, kept < 6.0) {
            (true, true) => vec![(-END, edge)],
            (true, false) => vec![(END, edge), (-END, edge)],
            (false, true) => vec![(END, edge), (END, -edge), (-END, -edge)],
            (false, false) => vec![(END, -edge), (-END, -edge)],
        });
        let poorer = if is_poorer { side } else { !side };
        corners.into_iter().map(|(x, y)| self.place(for_side(poorer, Point::new(x, y)))).collect()
    }

    pub fn store_radius(&self) -> f64 {
        self.cut().store_radius
    }

    /// The centres of a store's two rounded ends, the one by its plaque first.
    pub fn store(&self, side: Side) -> [Point; 2] {
        let (reach, Cut { store_at, store_radius, plaque_room, .. }) = (self.extent().y, self.cut());
        [reach - plaque_room - store_radius, 0.28 + store_radius - reach]
            .map(|y| self.place(for_side(side, Point::new(*store_at, y))))
    }

    /// How far along its store a holding reaches. One that wins is at the finishing line.
    pub fn level(&self, side: Side, holding: f64) -> Point {
        let [first, last] = self.store(side);
        let cap = (last - first).direction() * (self.store_radius() * self.unit);
        (first - cap).towards(last + cap, (FINISH_AT * holding / f64::from(self.finish)).min(1.0))
    }

    /// The middle of the place for a player's name and score, beside their store.
    pub fn plaque(&self, side: Side) -> Point {
        self.place(for_side(side, Point::new(self.cut().store_at, self.extent().y - 0.52 * self.cut().plaque_room)))
    }

    /// Where a player's name, their score and their claims stand. A `turned` plaque faces the far player.
    pub fn plaque_parts(&self, side: Side, turned: bool) -> [Point; 3] {
        let parts = if self.upright {
            [(-0.5, 0.0), (0.45, 0.0), (0.92, 0.0)]
        } else {
            [(0.0, -0.36), (0.0, 0.02), (0.0, 0.35)]
        };
        parts.map(|(x, y)| self.plaque(side) + Point::new(x, y) * if turned { -self.unit } else { self.unit })
    }

    /// The point `share` of the way along the step from one hole to another.
    pub fn along(&self, from: Hole, to: Hole, share: f64) -> Point {
        let (start, end) = (self.planned(from), self.planned(to));
        let (leave, arrive) = if from.row() == to.row() {
            ((end - start) * (1.0 / 3.0), (start - end) * (1.0 / 3.0))
        } else if from.column() == to.column() {
            let outwards = Point::new(0.76_f64.copysign(start.x), 0.0);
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

    /// The chevrons on the step from a hole, each as one wing, its tip and the other wing.
    pub fn chevrons(&self, from: Hole) -> Vec<[Point; 3]> {
        let chevron = |&share: &f64| {
            let at = self.along(from, from.next(), share);
            // Between two holes of a row there is room only for a small one.
            let size = if from.row() == from.next().row() { 0.07 } else { 0.1 };
            let ahead = (self.along(from, from.next(), share + 0.01) - at).direction() * (size * self.unit);
            [at - ahead + ahead.turned() * 1.35, at + ahead, at - ahead - ahead.turned() * 1.35]
        };
        let shares = if from.owner() == from.next().owner() { &[0.5][..] } else { &[0.36, 0.64] };
        shares.iter().map(chevron).collect()
    }

    fn cut(&self) -> &'static Cut {
        if self.upright { &UPRIGHT } else { &FLAT }
    }

    fn planned(&self, hole: Hole) -> Point {
        Point::new(f64::from(hole.column()) - 2.5, (1.0 - f64::from(hole.row())) * self.row_gap)
    }
}
