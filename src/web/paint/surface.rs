//! The surface of each material: wood's fibres, scratches and thongs, stone's veins and crystals, and earth's grit. They are lines and dots, and
//! so sharp at any size.

use super::pen::{AWAY_FROM_LIGHT, Area, Pen, Picture};
use crate::board::{Layout, Point};
use crate::saves::Material;

/// A colour, a width in columns, how many lines, and their greatest length.
type Fibres = (&'static str, f64, usize, f64);
/// Pale and dark fibres, and the pores.
const GRAIN: [Fibres; 3] =
    [("#ffe2b01c", 0.006, 50, 1.4), ("#2e13042a", 0.006, 110, 1.2), ("#2410043c", 0.006, 420, 0.09)];

/// A colour, a width in columns, and how many dots to a square column.
type Specks = [(&'static str, f64, u32); 2];
const STONE: Specks = [("#14120e40", 0.014, 130), ("#fffdf04d", 0.011, 110)];
const EARTH: Specks = [("#2a100247", 0.016, 150), ("#ffe9c44d", 0.02, 50)];
/// The side of the square in which specks repeat, in columns.
const TILE: f64 = 2.0;

/// The most that any material has.
pub const LAYERS: usize = GRAIN.len() + 1;

pub fn paint(pen: &Pen, layout: &Layout, material: Material, layer: usize) {
    match (material, layer) {
        (Material::Wood, 0) => scratches(pen, layout),
        (Material::Wood, _) => grain(pen, layout, layer - 1),
        (Material::Stone, 0) => veins(pen, layout),
        (Material::Stone, 1) => speckle(pen, layout, STONE),
        (Material::Earth, 0) => speckle(pen, layout, EARTH),
        _ => {}
    }
}

/// Pale veins and dark cracks, which wander across the rock.
fn veins(pen: &Pen, layout: &Layout) {
    let mut rng = fastrand::Rng::with_seed(1893);
    for (colour, width) in [("#fffdf030", 0.03), ("#fffdf045", 0.01), ("#0e0c0a60", 0.008)].repeat(3) {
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

fn grain(pen: &Pen, layout: &Layout, nth: usize) {
    let ((colour, width, count, longest), mut rng) = (GRAIN[nth], fastrand::Rng::with_seed(nth as u64));
    let reach = layout.whole_extent();
    pen.begin();
    for _ in 0..count {
        let middle = Point::new(reach.x * (2.0 * rng.f64() - 1.0), reach.y * (2.0 * rng.f64() - 1.0));
        let half = Point::new(1.0, 0.02 * (middle.x + 2.0 * middle.y).sin()) * (longest * (0.2 + 0.3 * rng.f64()));
        pen.line(&[middle - half, middle + half].map(|end| layout.place(end)));
    }
    pen.stroke(colour, width * layout.unit);
}

/// The marks of use, and a split that runs in from each end.
fn scratches(pen: &Pen, layout: &Layout) {
    let (reach, mut rng) = (layout.whole_extent(), fastrand::Rng::with_seed(1971));
    for (colour, longest) in [("#ffe9c430", 0.3), ("#1e0c0250", 0.05)] {
        pen.begin();
        for _ in 0..45 {
            let at = Point::new(reach.x * (2.0 * rng.f64() - 1.0), reach.y * (2.0 * rng.f64() - 1.0));
            pen.line(&[at, at + Point::polar(longest * rng.f64(), 7.0 * rng.f64())].map(|end| layout.place(end)));
        }
        pen.stroke(colour, 0.007 * layout.unit);
    }
    for (end, across, length) in [(-1.0, -0.6, 0.9), (1.0, 0.53, 0.5)] {
        let point = |share: f64, aside: f64| {
            let stray = 0.012 * (23.0 * share).sin() + aside * (1.0 - share);
            layout.place(Point::new(end * (layout.extent().x - length * share), across + stray))
        };
        let side = |aside: f64| (0..=12).map(move |nth| point(f64::from(nth) / 12.0, aside));
        pen.begin().line(&Vec::from_iter(side(-0.007).chain(side(0.007).rev()))).fill("#1a0a02a0");
    }
}

/// The thongs across the joint.
pub fn lash(pen: &Pen, layout: &Layout) {
    let unit = layout.unit;
    let turns = || layout.lashings().fold(pen.begin(), |pen, turn| pen.line(&turn));
    pen.shifted(AWAY_FROM_LIGHT * (0.018 * unit), &|| _ = turns().stroke("#14080080", 0.06 * unit));
    turns().stroke("#24140b", 0.054 * unit).stroke("#4d3423", 0.038 * unit);
    pen.shifted(AWAY_FROM_LIGHT * (-0.008 * unit), &|| _ = turns().stroke("#94704f", 0.012 * unit));
}
