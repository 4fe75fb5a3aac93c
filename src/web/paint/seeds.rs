//! The seeds, or on the ground the pebbles, each with a shape and a colour of its own.

use std::f64::consts::TAU;

use super::pen::Pen;
use crate::board::Point;
use crate::saves::Material;

/// After this many, the seeds repeat. Nobody notices, and the board is ready sooner.
pub const SHAPES: u8 = 14;

/// Hue, saturation and lightness: hard seeds of grey, olive, tan and bone. All stand out against a dark hollow.
const KINDS: [[i32; 3]; 7] =
    [[44, 32, 78], [66, 13, 65], [36, 38, 64], [48, 18, 71], [26, 36, 58], [70, 9, 70], [40, 26, 62]];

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
    let (length, width) = ((0.09 + 0.012 * rng.f64()) * unit, (0.076 + 0.009 * rng.f64()) * unit);
    let (axis, taper, bend) = (Point::polar(1.0, TAU * rng.f64()), 0.14 * rng.f64(), 0.1 * rng.f64());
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

    pen.shadowed("#0a0400f0", 0.03 * unit, Point::new(0.014, 0.024) * unit, &|| _ = shape().fill(&tone(-20)));
    shape().glow(lit, centre, length * 1.08, &[(0.0, tone(12)), (0.42, tone(0)), (0.86, tone(-28)), (1.0, tone(-22))]);
    pen.begin();
    for _ in 0..rng.u8(..12) {
        pen.circle(on_seed(1.3 * rng.f64() - 0.65, 1.2 * rng.f64() - 0.6), (0.003 + 0.004 * rng.f64()) * unit);
    }
    pen.fill("#3a200c38");
    if material == Material::Earth {
        return;
    }
    // Fine lines ring the coat, round the scar where the seed hung in its pod.
    pen.begin();
    for x in [-0.45, -0.1, 0.25, 0.55_f64] {
        let height = 0.85 * (1.0 - x * x).sqrt();
        pen.line(&[-1.0, -0.5, 0.0, 0.5, 1.0].map(|y| on_seed(x - 0.16 * (1.0 - y * y), y * height)));
    }
    pen.stroke("#2e200a1c", 0.005 * unit).begin().circle(on_seed(0.74, 0.0), 0.009 * unit).fill("#3a200c50");
    let glint = [(0.0, "#ffffffb0".into()), (1.0, "#ffffff00".into())];
    pen.begin().circle(lit, 0.024 * unit).glow(lit, lit, 0.024 * unit, &glint);
}
