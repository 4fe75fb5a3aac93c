//! The shape of the wooden board, after the one that Bent recorded: two halves lashed together, and a lugged cup on each.
//! Every outline runs clockwise, so that they can be filled or clipped as one.

use std::f64::consts::TAU;

use super::{Layout, Point};
use crate::rules::Side;

/// Half the gap between the halves.
const SEAM: f64 = 0.007;
const TURNS_OF_THONG: [f64; 3] = [-0.05, 0.0, 0.05];

impl Layout {
    /// A box with round corners, in the plan. Its edge strays by up to `waver`, as a tool's cut does.
    pub fn rounded_box(&self, middle: Point, half: Point, corner: f64, waver: f64) -> Vec<Point> {
        let core = half - Point::new(corner, corner);
        let centres = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)];
        let centres = centres.map(|(x, y)| middle + Point::new(x * core.x, y * core.y));
        // Each quarter is six points round a corner, and twelve along the next side.
        let point = |nth: usize| {
            let (quarter, part) = (nth / 18, (nth % 18) as f64);
            let centre = centres[quarter].towards(centres[(quarter + 1) % 4], (part - 6.0).max(0.0) / 12.0);
            let outwards = Point::polar(1.0, TAU / 4.0 * (quarter as f64 + part.min(6.0) / 6.0));
            let Point { x, y } = centre + outwards * corner;
            let stray = 0.6 * (1.7 * x + 2.3 * y).sin() + 0.4 * (5.3 * x - 4.1 * y).sin();
            self.place(centre + outwards * (corner + waver * (stray - 1.0) / 2.0))
        };
        (0..72).map(point).collect()
    }

    /// The two halves of the tray, or the lines that run `inset` inside their edges.
    pub fn halves(&self, inset: f64) -> [Vec<Point>; 2] {
        let Point { x, y } = self.extent();
        let half = Point::new((x - SEAM) / 2.0 - inset, y - inset);
        [-0.5, 0.5].map(|way| self.rounded_box(Point::new(way * (x + SEAM), 0.0), half, 0.075 - inset / 2.0, 0.012))
    }

    /// The centre lines of a cup's neck and its lugs, each with its radius in columns.
    pub fn cup_fittings(&self, side: Side) -> Vec<([Point; 2], f64)> {
        let radius = self.cup_radius;
        // At the side of the board, a lug that pointed straight out would leave the screen.
        let turns: &[f64] = if self.has_cups_at_ends { &[-0.25, 0.0, 0.25] } else { &[-0.25, 0.25] };
        let lug = |turn: &f64| {
            let ends = [0.96, 1.05].map(|out| Point::polar(out * radius, TAU * turn));
            (ends.map(|end| self.by_cup(side, end.x, end.y)), 0.095 * radius)
        };
        let neck = ([-0.25, 0.25].map(|along| self.by_cup(side, -radius, along * radius)), 0.17 * radius);
        [neck].into_iter().chain(turns.iter().map(lug)).collect()
    }

    /// The turns of thong that hold the halves together.
    pub fn lashings(&self) -> impl Iterator<Item = [Point; 2]> {
        let at = self.extent().y - 0.185;
        let turn =
            move |y: f64| [(-0.115, -0.008), (0.115, 0.008)].map(|(x, skew)| self.place(Point::new(x, y + skew)));
        [-at, at].into_iter().flat_map(move |y| TURNS_OF_THONG.map(|aside| turn(y + aside)))
    }
}
