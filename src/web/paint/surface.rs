//! The surface of each material: wood's grain, stone's veins and crystals, and earth's grit. They are lines and dots, and
//! so sharp at any size.

use super::pen::{Area, Pen, Picture};
use crate::board::{Layout, Point};
use crate::saves::Material;

/// Where the grain parts around a knot, in the board's plan, and how widely.
const KNOTS: [(Point, f64); 3] =
    [(Point::new(-1.5, 0.55), 0.2), (Point::new(2.4, -1.6), 0.28), (Point::new(0.6, 1.9), 0.14)];

/// A colour, a width in columns, how many lines, and their greatest length.
type Fibres = (&'static str, f64, usize, f64);
/// Three kinds of broad band, and then three of fine line.
const GRAIN: [Fibres; 6] = [
    ("#3a1a0612", 0.3, 7, 14.0),
    ("#ffe2b010", 0.2, 6, 14.0),
    ("#3a1a0618", 0.06, 22, 14.0),
    ("#ffe2b026", 0.007, 40, 6.0),
    ("#2e130433", 0.007, 150, 6.0),
    ("#24100433", 0.007, 400, 0.16),
];

/// A colour, a width in columns, and how many dots to a square column.
type Specks = [(&'static str, f64, u32); 2];
const STONE: Specks = [("#14120e40", 0.014, 130), ("#fffdf04d", 0.011, 110)];
const EARTH: Specks = [("#2a100247", 0.016, 150), ("#ffe9c44d", 0.02, 50)];
/// The side of the square in which specks repeat, in columns.
const TILE: f64 = 2.0;

/// The most that any material has.
pub const LAYERS: usize = GRAIN.len();

pub fn paint(pen: &Pen, layout: &Layout, material: Material, layer: usize) {
    match (material, layer) {
        (Material::Wood, _) => grain(pen, layout, layer),
        (Material::Stone, 0) => veins(pen, layout),
        (Material::Stone, 1) => speckle(pen, layout, STONE),
        (Material::Earth, 0) => speckle(pen, layout, EARTH),
        _ => {}
    }
}

/// Pale veins and dark cracks, which wander across the rock.
fn veins(pen: &Pen, layout: &Layout) {
    let mut rng = fastrand::Rng::with_seed(1893);
    for (colour, width) in [("#fffdf030", 0.03), ("#fffdf045", 0.01), ("#0e0c0a70", 0.009)].repeat(3) {
        let mut at = Point::new(8.0 * rng.f64() - 5.0, 5.0 * rng.f64() - 3.0);
        let mut step = |_| {
            at = at + Point::polar(0.12, 2.2 * rng.f64() - 0.55);
            layout.place(at)
        };
        pen.begin().line(&(0..26).map(&mut step).collect::<Vec<_>>()).stroke(colour, width * layout.unit);
    }
}

/// Covers the canvas with a square that is painted once.
fn speckle(pen: &Pen, layout: &Layout, specks: Specks) {
    let side = (TILE * layout.unit * pen.ratio).round() / pen.ratio;
    let paint = |pen: &Pen| {
        let mut rng = fastrand::Rng::with_seed(1943);
        for (colour, width, count) in specks {
            pen.begin();
            for _ in 0..count * (TILE * TILE) as u32 {
                let at = Point::new(rng.f64(), rng.f64()) * side;
                let radius = width * (0.2 + 0.6 * rng.f64()) * layout.unit;
                wrapped(at, radius, side).for_each(|at| _ = pen.circle(at, radius));
            }
            pen.fill(colour);
        }
    };
    let square = Area(Point::default(), Point::new(side, side));
    let Some(picture) = Picture::new(square, pen.ratio, &paint) else { return };
    let steps = |length: f64| (0..=(length / side) as u32).map(|nth| f64::from(nth) * side);
    steps(layout.size.x).for_each(|x| steps(layout.size.y).for_each(|y| pen.copy(&picture, Point::new(x, y))));
}

/// Where something must be painted in a square for it to go on across the square's edges.
fn wrapped(at: Point, reach: f64, side: f64) -> impl Iterator<Item = Point> {
    let places = (0..9).map(move |nth| at + Point::new(f64::from(nth % 3 - 1), f64::from(nth / 3 - 1)) * side);
    places.filter(move |at| at.x.min(at.y) > -reach && at.x.max(at.y) < side + reach)
}

/// Where a straight fibre's point ends up, once the tree has grown.
fn grown(at: Point) -> Point {
    let sway = 0.09 * (at.x * 0.7 + at.y * 1.1).sin() + 0.025 * (at.x * 1.9 - at.y * 2.7).sin() + 0.02 * at.x;
    let parting = KNOTS.iter().map(|&(knot, size)| {
        let Point { x, y } = at - knot;
        size * y / (y.abs() + 0.07) / (1.0 + 1.3 * x * x + 5.0 * y * y)
    });
    Point::new(at.x, at.y + sway + parting.sum::<f64>())
}

fn grain(pen: &Pen, layout: &Layout, nth: usize) {
    // The same plank every time. Each layer's lines follow those of the layers below it.
    let mut rng = fastrand::Rng::with_seed(1971);
    let lines = std::iter::repeat_with(|| [4.6, 2.5, 0.15].map(|reach| (2.0 * rng.f64() - 1.0) * reach));
    let below = GRAIN[..nth].iter().map(|&(_, _, count, _)| count).sum();
    let (colour, width, count, longest) = GRAIN[nth];
    pen.begin();
    for [x, y, longer] in lines.skip(below).take(count) {
        let half = longest * (0.35 + longer);
        let steps = (half * 3.0) as i32 + 1;
        let point = |step: i32| grown(Point::new(x + half * f64::from(step) / f64::from(steps), y));
        pen.line(&(-steps..=steps).map(|step| layout.place(point(step))).collect::<Vec<_>>());
    }
    pen.stroke(colour, width * layout.unit);
}
