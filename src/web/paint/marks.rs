//! What is in a player's colour: the marks on the holes and the groove, the emblem and the hand. Each has a shape of
//! its own, with a dark edge so that it shows on either field.

use std::f64::consts::TAU;

use super::pen::{AWAY_FROM_LIGHT, Pen};
use crate::board::{self, HOLE_RADIUS, Mark, Point};

pub const CASING: &str = "#1c0b02c0";
pub const CHALK: &str = "#fff6e0";
pub const SOOT: &str = "#24130a";
const CENTRE: Point = Point::new(0.0, 0.0);

/// `www/styles/materials.css` has the same, for what is drawn over the canvas.
pub struct SideColours {
    pub main: &'static str,
    pub light: &'static str,
    pub deep: &'static str,
}

impl SideColours {
    pub fn of(is_near: bool) -> SideColours {
        match is_near {
            true => SideColours { main: "#ffae1f", light: "#ffe08a", deep: "#9c4a00" },
            false => SideColours { main: "#45c8d4", light: "#c2f4f4", deep: "#0b5563" },
        }
    }

    /// `opacity` is two hexadecimal digits.
    pub fn tint(&self, opacity: &str) -> String {
        [self.main, opacity].concat()
    }
}

/// Adds a shape to the path at each of `count` places round a circle. It is given in turns and in columns.
fn all_round(pen: &Pen, unit: f64, count: u8, shape: &[(f64, f64)]) {
    for nth in 0..count {
        let point = |&(along, out): &(f64, f64)| {
            Point::polar((HOLE_RADIUS + out) * unit, TAU * (f64::from(nth) + along) / f64::from(count))
        };
        pen.line(&shape.iter().map(point).collect::<Vec<_>>());
    }
}

pub fn ring(pen: &Pen, mark: Mark, is_near: bool, unit: f64) {
    let colours = SideColours::of(is_near);
    let rim = |out: f64| pen.begin().circle(CENTRE, (HOLE_RADIUS + out) * unit);
    let cased = |colour, width: f64| _ = pen.stroke(CASING, (width + 0.02) * unit).stroke(colour, width * unit);
    let dashes = || all_round(pen, unit, 14, &[(0.0, -0.02), (0.2, -0.02), (0.4, -0.02)]);
    let light_inside =
        |opacity| pen.halo(HOLE_RADIUS * unit, &[(0.45, &colours.tint("14")), (1.0, &colours.tint(opacity))]);
    match mark {
        Mark::Playable | Mark::Advised => {
            let (clear, bright) = (colours.tint("00"), colours.tint("a0"));
            pen.halo((HOLE_RADIUS + 0.08) * unit, &[(0.66, &clear), (0.82, &bright), (1.0, &clear)]);
            rim(-0.005).stroke(colours.light, if mark == Mark::Advised { 0.055 } else { 0.022 } * unit);
        }
        Mark::WasFrom => {
            dashes();
            pen.stroke(&colours.tint("99"), 0.016 * unit);
        }
        Mark::WasEnd => _ = rim(-0.02).stroke(&colours.tint("99"), 0.016 * unit),
        Mark::WasTaken => light_inside("55"),
        Mark::From => {
            dashes();
            cased(colours.main, 0.035);
        }
        Mark::Relay => {
            rim(0.0);
            cased(colours.light, 0.03);
        }
        Mark::End => {
            rim(0.0);
            cased(CHALK, 0.05);
        }
        Mark::Taken => {
            light_inside("c0");
            rim(0.0);
            cased(colours.main, 0.06);
        }
        Mark::Claim => {
            // Rays, since the collar is on the rim already.
            all_round(pen, unit, 16, &[(0.0, 0.085), (0.0, 0.115)]);
            cased(colours.light, 0.03);
        }
        Mark::Pass => {
            rim(0.0).fill("#1c0b0280").begin().line(&[-0.16, 0.16].map(|x| Point::new(x, 0.0) * unit));
            cased(CHALK, 0.05);
        }
        Mark::Annex => {
            all_round(pen, unit, 4, &[(0.3, 0.03), (0.5, 0.13), (0.7, 0.03)]);
            cased(colours.main, 0.04);
        }
    }
}

/// A claimed hole's collar: a round plait for the near player, and a band with eight corners for the far one.
pub fn collar(pen: &Pen, is_near: bool, unit: f64) {
    let colours = SideColours::of(is_near);
    if is_near {
        pen.circle(CENTRE, HOLE_RADIUS * unit);
    } else {
        all_round(pen, unit, 8, &[(0.5, 0.025), (1.5, 0.025)]);
    }
    pen.stroke(SOOT, 0.12 * unit).stroke(colours.main, 0.085 * unit).begin();
    if is_near {
        all_round(pen, unit, 26, &[(0.0, -0.035), (0.7, 0.035)]);
    } else {
        all_round(pen, unit, 8, &[(0.5, 0.02), (0.501, 0.02)]);
    }
    pen.stroke(colours.deep, if is_near { 0.014 } else { 0.045 } * unit);
}

/// Light in the groove.
pub fn glow(pen: &Pen, groove: &[Point], is_near: bool, unit: f64) {
    let colours = SideColours::of(is_near);
    pen.line(groove).stroke(&colours.tint("30"), 0.22 * unit).stroke(&colours.tint("55"), 0.16 * unit);
    pen.blunt(&|| _ = pen.stroke(colours.main, 0.095 * unit).stroke(colours.light, 0.04 * unit));
}

/// The line of an arrow between two holes of a column. It bends round the hole between them, if there is one.
pub fn arrow_line([from, to]: [Point; 2], unit: f64) -> Vec<Point> {
    let (ahead, is_long) = ((to - from).direction(), (to - from).length() > 1.7 * unit);
    let aside = ahead.turned() * if is_long { unit } else { 0.0 };
    let [start, end] = [from + ahead * (0.24 * unit), to - ahead * (0.32 * unit)].map(|end| end + aside * 0.17);
    let bend = start.towards(end, 0.5) + aside * 0.52;
    (0..=12)
        .map(|nth| f64::from(nth) / 12.0)
        .map(|it| start.towards(bend, it).towards(bend.towards(end, it), it))
        .collect()
}

pub fn arrow(pen: &Pen, line: &[Point], is_near: bool, unit: f64) {
    let [.., before, tip] = *line else { return };
    let back = (before - tip).direction() * (0.15 * unit);
    pen.line(line).line(&[tip + back + back.turned(), tip, tip + back - back.turned()]);
    pen.stroke(SOOT, 0.125 * unit).stroke(SideColours::of(is_near).main, 0.08 * unit);
}

/// With a halo if it is `lit`.
pub fn emblem(pen: &Pen, is_near: bool, lit: bool, radius: f64) {
    let colours = SideColours::of(is_near);
    let [outer, inner] =
        board::emblem(is_near).map(|shape| shape.into_iter().map(|it| it * radius).collect::<Vec<_>>());
    if lit {
        pen.halo(1.5 * radius, &[(0.55, "#fffbe8"), (1.0, &colours.tint("00"))]);
    }
    pen.begin().line(&outer).close().stroke(SOOT, 0.16 * radius).fill(colours.main);
    pen.begin().line(&inner).close().fill(if lit { CHALK } else { colours.deep }).stroke(colours.deep, 0.09 * radius);
}

/// How far any part of the hand reaches from the middle of the palm, shadow included, in columns.
pub const HAND_SPAN: f64 = 0.95;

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

/// The sowing hand: palm up, with a carved cuff. `wrist` is the direction of the arm.
pub fn hand(pen: &Pen, is_near: bool, is_open: bool, wrist: Point, unit: f64) {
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
