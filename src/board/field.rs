//! The ground on which a player's holes lie.

use super::layout::HALF_LENGTH;
use super::{Layout, Point};
use crate::rules::{Board, Side};

/// How far a field keeps inside its cells, so that two fields have a seam between them.
const FIELD_INSET: f64 = 0.01;
const FIELD_CORNER: f64 = 0.22;
/// The board's border belongs to neither field.
const BORDER: f64 = 0.1;

impl Layout {
    /// The outlines of a player's field. Only a poor player's has two parts.
    pub fn field(&self, side: Side, board: &Board) -> Vec<Vec<Point>> {
        let (x, y, lane) = (HALF_LENGTH - BORDER, self.extent().y - BORDER, self.row_gap() / 2.0);
        let is_own = |plan: Point| board.owner(self.nearest_hole(self.place(plan))) == side;
        let place = |outline: Vec<Point>| outline.into_iter().map(|point| self.place(point)).collect();
        let parts = outlines(&[-x, -2.04, -1.04, 0.0, 1.04, 2.04, x], &[-y, -lane, lane, y], is_own);
        parts.into_iter().map(place).collect()
    }
}

/// The outlines of a region of a grid's cells, with their corners rounded.
/// `xs` and `ys` are the grid's lines, and `contains` is asked about the middle of each cell.
fn outlines(xs: &[f64], ys: &[f64], contains: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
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
