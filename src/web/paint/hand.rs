//! The sowing hand: palm up, in its player's colour, with a carved cuff.

use super::marks::{SOOT, SideColours};
use super::pen::{AWAY_FROM_LIGHT, Pen};
use crate::board::Point;

/// How far any part of it reaches from the middle of the palm, shadow included, in columns.
pub const SPAN: f64 = 0.95;

/// A limb's two ends, as across the hand and towards the wrist, and its radius.
type Limb = ([(f64, f64); 2], f64);

const PALM: [Limb; 2] = [([(0.0, 0.3), (0.0, 0.56)], 0.19), ([(0.0, -0.02), (0.0, 0.06)], 0.32)];
/// The thumb, and then the fingers.
const OPEN: [Limb; 5] = [
    ([(0.2, 0.16), (0.5, -0.08)], 0.088),
    ([(0.2, -0.1), (0.29, -0.55)], 0.076),
    ([(0.07, -0.1), (0.09, -0.64)], 0.078),
    ([(-0.08, -0.1), (-0.12, -0.6)], 0.076),
    ([(-0.22, -0.05), (-0.33, -0.44)], 0.068),
];
const CUPPED: [Limb; 5] = [
    ([(0.24, 0.17), (0.37, -0.1)], 0.088),
    ([(0.22, -0.1), (0.19, -0.41)], 0.076),
    ([(0.08, -0.1), (0.06, -0.47)], 0.078),
    ([(-0.08, -0.1), (-0.08, -0.45)], 0.076),
    ([(-0.23, -0.05), (-0.21, -0.35)], 0.07),
];

/// `wrist` is the direction of the arm.
pub fn paint(pen: &Pen, is_near: bool, is_open: bool, wrist: Point, unit: f64) {
    let colours = SideColours::of(is_near);
    let at = |(across, down): (f64, f64)| (wrist.turned() * -across + wrist * down) * unit;
    let add = |limbs: &[Limb]| {
        limbs.iter().fold(pen.begin(), |pen, &(ends, radius)| pen.capsule(ends.map(at), radius * unit))
    };
    let fingers = if is_open { &OPEN } else { &CUPPED };
    let whole = [&PALM[..], fingers].concat();
    pen.shadowed("#0d050090", 0.1 * unit, AWAY_FROM_LIGHT * (0.13 * unit), &|| _ = add(&whole).fill(SOOT));
    add(&whole).stroke(SOOT, 0.05 * unit);
    fingers.iter().for_each(|&finger| _ = add(&[finger]).stroke(colours.deep, 0.025 * unit).fill(colours.main));
    add(&PALM).fill(colours.main);
    // The hollow of the palm is dark, so that the seeds show in it.
    let clear = [colours.deep, "00"].concat();
    pen.halo(0.31 * unit, &[(0.6, colours.deep), (1.0, &clear)]);
    pen.blunt(&|| {
        pen.begin().line(&[(-0.255, 0.62), (0.255, 0.62)].map(at)).stroke(SOOT, 0.32 * unit);
        for down in [0.5, 0.74] {
            let zigzag = (0..=10).map(|nth| at((0.046 * f64::from(nth - 5), down + 0.015 - 0.03 * f64::from(nth % 2))));
            pen.begin().line(&zigzag.collect::<Vec<_>>()).stroke(colours.main, 0.018 * unit);
        }
    });
}
