//! The seeds, or on the ground the pebbles, each with a shape and a colour of its own.

use std::f64::consts::TAU;

use super::pen::Pen;
use crate::board::Point;
use crate::saves::Material;

/// After this many, the seeds repeat. Nobody notices, and the board is ready sooner.
pub const SHAPES: u8 = 14;

/// Hue, saturation and lightness: ivory, grey-green, ochre and red beans. All stand out against a dark hollow.
const KINDS: [[i32; 3]; 7] =
    [[42, 52, 80], [78, 15, 64], [38, 66, 60], [44, 38, 73], [12, 62, 50], [60, 14, 72], [30, 48, 68]];

const PEBBLES: [[i32; 3]; 7] =
    [[40, 14, 86], [210, 8, 68], [30, 10, 76], [200, 6, 58], [20, 26, 70], [50, 6, 80], [150, 6, 66]];

fn kind(id: u8, material: Material) -> [i32; 3] {
    (if material == Material::Earth { PEBBLES } else { KINDS })[usize::from(id) * 3 % KINDS.len()]
}

pub fn colour(id: u8, material: Material) -> String {
    let [hue, saturation, lightness] = kind(id, material);
    format!("hsl({hue} {saturation}% {lightness}%)")
}

pub fn paint(pen: &Pen, id: u8, material: Material, unit: f64) {
    let (centre, unit) = (Point::default(), 1.14 * unit);
    let mut rng = fastrand::Rng::with_seed(u64::from(id) + 1893);
    let [hue, saturation, lightness] = kind(id, material).map(|value| value + rng.i32(-4..=4));
    let tone = |lighter: i32| format!("hsl({hue} {saturation}% {}%)", lightness + lighter);
    let (length, width) = ((0.098 + 0.014 * rng.f64()) * unit, (0.074 + 0.011 * rng.f64()) * unit);
    let (axis, taper, bend) = (Point::polar(1.0, TAU * rng.f64()), 0.14 * rng.f64(), 0.22 * rng.f64());
    let on_seed = |x: f64, y: f64| centre + axis * (x * length) + axis.turned() * (y * width);
    let edge = |nth: u8| {
        let Point { x, y } = Point::polar(1.0, TAU * f64::from(nth) / 32.0);
        let lumps =
            if material == Material::Earth { 1.0 + 0.07 * (0.59 * f64::from(nth) + f64::from(id)).sin() } else { 1.0 };
        on_seed(x * lumps, (y * (1.0 + taper * x) + bend * (x * x - 0.5)) * lumps)
    };
    let outline: Vec<_> = (0..32).map(edge).collect();
    let shape = || pen.begin().line(&outline).close();
    let lit = centre - Point::new(0.024, 0.032) * unit;

    pen.shadowed("#0d0500d0", 0.026 * unit, Point::new(0.008, 0.016) * unit, &|| _ = shape().fill(&tone(-20)));
    shape().glow(lit, centre, length * 1.08, &[(0.0, &tone(11)), (0.5, &tone(0)), (1.0, &tone(-27))]);
    pen.begin();
    for _ in 0..rng.u8(..12) {
        pen.circle(on_seed(1.3 * rng.f64() - 0.65, 1.2 * rng.f64() - 0.6), (0.003 + 0.004 * rng.f64()) * unit);
    }
    pen.fill("#3a200c38");
    if material == Material::Earth {
        return;
    }
    // The scar where the seed hung in its pod.
    pen.begin().line(&[on_seed(-0.22, 0.55), on_seed(0.22, 0.55)]).stroke("#2e180a66", 0.011 * unit);
    pen.begin().circle(lit, 0.03 * unit).glow(lit, lit, 0.03 * unit, &[(0.0, "#ffffffa8"), (1.0, "#ffffff00")]);
}
