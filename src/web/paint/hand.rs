//! The sowing hand, as a stencil in its player's pigment.

use super::palette::{Pigment, SOOT};
use super::pen::{AWAY_FROM_LIGHT, Pen};
use crate::board::Point;

/// How far any part of the hand reaches from the middle of the palm, shadow included, in columns.
pub const SPAN: f64 = 0.95;

/// A limb's two ends, as across the hand and towards the wrist, and its radius.
type Limb = ([(f64, f64); 2], f64);

const PALM: [Limb; 2] = [([(0.0, 0.3), (0.0, 0.6)], 0.19), ([(0.0, -0.02), (0.0, 0.06)], 0.32)];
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

/// Palm up. `wrist` is the direction of the arm.
pub fn paint(pen: &Pen, pigment: Pigment, is_open: bool, wrist: Point, unit: f64) {
    let (main, deep) = (pigment.main, pigment.deep());
    let at = |(across, down): (f64, f64)| (wrist.turned() * -across + wrist * down) * unit;
    let add = |limbs: &[Limb]| {
        limbs.iter().fold(pen.begin(), |pen, &(ends, radius)| pen.capsule(ends.map(at), radius * unit))
    };
    let fingers = if is_open { &OPEN } else { &CUPPED };
    let whole = [&PALM[..], fingers].concat();
    pen.shadowed("#0d0500a0", 0.1 * unit, AWAY_FROM_LIGHT * (0.13 * unit), &|| _ = add(&whole).fill(&SOOT.solid()));
    add(&whole).stroke(&pigment.casing().thinned(0.7), 0.022 * unit);
    // The palm is a hollow, dark enough for the seeds to show in it.
    let tones = [
        (0.15, main.mixed(deep, 0.7).solid()),
        (0.48, main.mixed(deep, 0.25).solid()),
        (0.7, main.solid()),
        (1.0, pigment.light().solid()),
    ];
    let shade = || pen.glow(AWAY_FROM_LIGHT * (-0.04 * unit), Point::default(), 0.7 * unit, &tones);
    for limbs in fingers.chunks(1) {
        add(limbs).stroke(&deep.thinned(0.8), 0.016 * unit);
        shade();
    }
    add(&PALM);
    shade();
}
