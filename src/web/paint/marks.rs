//! What is laid over the board in a player's pigment: the marks on the holes, the route, the cups and the scores. Each
//! has a shape of its own, and an edge that sets it off from any ground.

use std::f64::consts::TAU;

use super::palette::{CHALK, Colour, Pigment, SOOT};
use super::pen::Pen;
use crate::board::{Guidance, HOLE_RADIUS, Layout, Mark, Point, RIM_RADIUS};

const CENTRE: Point = Point::new(0.0, 0.0);
/// The middle of a rim's top.
const RIM: f64 = (HOLE_RADIUS + RIM_RADIUS) / 2.0;

/// Adds a shape to the path at each of `count` places round a rim. It is given in turns and in columns.
fn all_round(pen: &Pen, unit: f64, count: u8, shape: &[(f64, f64)]) {
    for nth in 0..count {
        let point = |&(along, out): &(f64, f64)| {
            Point::polar((RIM + out) * unit, TAU * (f64::from(nth) + along) / f64::from(count))
        };
        pen.line(&shape.iter().map(point).collect::<Vec<_>>());
    }
}

pub fn ring(pen: &Pen, mark: Mark, guidance: Guidance, pigment: Pigment, unit: f64) {
    let (main, glow, light) = (pigment.main, pigment.glow(), pigment.light());
    let rim = |out: f64| pen.begin().circle(CENTRE, (RIM + out) * unit);
    let cased = |colour: Colour, width: f64| {
        let casing = if colour == main { pigment.casing() } else { SOOT };
        pen.stroke(&casing.thinned(0.75), (width + 0.024) * unit).stroke(&colour.solid(), width * unit);
    };
    let dashes = |out: f64| all_round(pen, unit, 14, &[(0.0, out), (0.2, out), (0.4, out)]);
    let light_inside =
        |opacity| pen.halo(HOLE_RADIUS * unit, &[(0.4, main.thinned(0.06)), (1.0, main.thinned(opacity))]);
    match mark {
        Mark::Playable if guidance == Guidance::Full => {
            let inwards = [(0.5, glow.thinned(0.0)), (0.8, glow.thinned(0.3)), (1.0, glow.thinned(0.9))];
            pen.halo(HOLE_RADIUS * unit, &inwards);
            rim(0.008).stroke(&pigment.deep().thinned(0.85), 0.022 * unit);
            rim(-0.026).stroke(&glow.solid(), 0.05 * unit).stroke(&light.solid(), 0.02 * unit);
        }
        Mark::Playable => {
            let inwards = [(0.62, glow.thinned(0.0)), (0.88, glow.thinned(0.2)), (1.0, glow.thinned(0.6))];
            pen.halo(HOLE_RADIUS * unit, &inwards);
            rim(-0.036).stroke(&light.thinned(0.9), 0.017 * unit);
        }
        Mark::Advised => {
            light_inside(0.45);
            // A broad edge, because its own field may be of much the same tone.
            rim(0.0).stroke(&pigment.casing().solid(), 1.5 + 0.13 * unit).stroke(&main.solid(), 0.065 * unit);
        }
        Mark::WasFrom => {
            dashes(-0.05);
            pen.stroke(&light.thinned(0.7), 0.016 * unit);
        }
        Mark::WasEnd => _ = rim(-0.05).stroke(&light.thinned(0.7), 0.016 * unit),
        Mark::WasTaken => light_inside(0.4),
        Mark::From => {
            dashes(0.0);
            cased(main, 0.04);
        }
        Mark::Relay => {
            rim(0.0);
            cased(light, 0.028);
        }
        Mark::End => {
            rim(0.0);
            cased(CHALK, 0.045);
        }
        Mark::Taken => {
            light_inside(0.7);
            rim(0.0);
            cased(main, 0.06);
        }
        Mark::Claim => {
            // Rays, since the collar is on the rim already.
            all_round(pen, unit, 16, &[(0.0, 0.07), (0.0, 0.1)]);
            cased(light, 0.028);
        }
        Mark::Pass => {
            rim(0.0).fill(&SOOT.thinned(0.5)).begin().line(&[-0.16, 0.16].map(|x| Point::new(x, 0.0) * unit));
            cased(CHALK, 0.05);
        }
        Mark::Guess => {
            // Four pointers, turned inwards.
            all_round(pen, unit, 4, &[(0.38, 0.1), (0.5, -0.07), (0.62, 0.1)]);
            cased(CHALK, 0.04);
        }
        Mark::Annex => {
            all_round(pen, unit, 4, &[(0.3, 0.0), (0.5, 0.1), (0.7, 0.0)]);
            cased(main, 0.04);
        }
    }
}

/// A claimed hole's collar: a round plait for the near player, and a band with eight corners for the far one.
pub fn collar(pen: &Pen, pigment: Pigment, unit: f64) {
    let (is_near, casing) = (pigment.is_near, pigment.casing());
    if is_near {
        pen.circle(CENTRE, RIM * unit);
    } else {
        all_round(pen, unit, 8, &[(0.5, 0.025), (1.5, 0.025)]);
    }
    pen.stroke(&casing.solid(), 0.11 * unit).stroke(&pigment.main.solid(), 0.085 * unit).begin();
    if is_near {
        all_round(pen, unit, 26, &[(0.0, -0.035), (0.7, 0.035)]);
    } else {
        all_round(pen, unit, 8, &[(0.5, 0.02), (0.501, 0.02)]);
    }
    pen.stroke(&casing.thinned(0.7), if is_near { 0.014 } else { 0.04 } * unit);
}

/// Begins a path that is an arrowhead, from a [chevron](Layout::chevron).
pub fn arrowhead(pen: &Pen, [wing, tip, other_wing]: [Point; 3]) -> &Pen {
    let ahead = tip - wing.towards(other_wing, 0.5);
    pen.begin().line(&[wing, tip + ahead * 0.3, other_wing, tip - ahead * 0.6]).close()
}

/// Light on a step of the route. Along a row, there is room for the arrowhead alone.
pub fn glow(pen: &Pen, step: &[Point], chevron: [Point; 3], pigment: Pigment, unit: f64) {
    let (main, light) = (pigment.main, pigment.light());
    let halo = [(0.3, light.thinned(0.8)), (0.6, main.thinned(0.35)), (1.0, main.thinned(0.0))];
    pen.shifted(step[step.len() / 2], &|| pen.halo(0.22 * unit, &halo));
    if (step[0] - step[step.len() - 1]).length() > 0.5 * unit {
        pen.begin().line(step).stroke(&main.thinned(0.25), 0.17 * unit).stroke(&SOOT.thinned(0.6), 0.085 * unit);
        pen.stroke(&main.solid(), 0.06 * unit).stroke(&light.solid(), 0.025 * unit);
    }
    arrowhead(pen, chevron).stroke(&SOOT.thinned(0.8), 0.06 * unit).stroke(&main.solid(), 0.03 * unit);
    pen.fill(&light.solid());
}

/// The line of an arrow between two holes of a column. It bends round the hole between them, if there is one.
pub fn arrow_line([from, to]: [Point; 2], unit: f64) -> Vec<Point> {
    let (ahead, is_long) = ((to - from).direction(), (to - from).length() > 1.7 * unit);
    let aside = ahead.turned() * if is_long { unit } else { 0.0 };
    let [start, end] = [from + ahead * (0.36 * unit), to - ahead * (0.34 * unit)].map(|end| end + aside * 0.2);
    let bend = start.towards(end, 0.5) + aside * 0.6;
    (0..=12)
        .map(|nth| f64::from(nth) / 12.0)
        .map(|it| start.towards(bend, it).towards(bend.towards(end, it), it))
        .collect()
}

pub fn arrow(pen: &Pen, line: &[Point], pigment: Pigment, unit: f64) {
    let [.., before, tip] = *line else { return };
    let back = (before - tip).direction() * (0.14 * unit);
    pen.line(line).line(&[tip + back + back.turned() * 0.8, tip, tip + back - back.turned() * 0.8]);
    pen.stroke(&pigment.casing().thinned(0.8), 0.09 * unit).stroke(&pigment.main.solid(), 0.06 * unit);
}

/// What a score stands on: a disc for the near player, and a square for the far one. Unless `lit`, it is an outline.
pub fn emblem(pen: &Pen, pigment: Pigment, lit: bool, radius: f64) {
    let corners = [0.0, 1.0, 2.0, 3.0].map(|nth| Point::polar(1.24 * radius, TAU * (nth + 0.5) / 4.0));
    let shape = if pigment.is_near { pen.circle(CENTRE, radius) } else { pen.line(&corners).close() };
    shape.stroke(&pigment.casing().thinned(0.5), 0.11 * radius).stroke(&pigment.main.solid(), 0.06 * radius);
    if lit {
        pen.fill(&pigment.main.solid());
    }
}

/// The sockets round a cup's rim, of which the first few are `won`.
pub fn sockets(pen: &Pen, layout: &Layout, pigment: Pigment, won: u8) {
    let [inner, outer] =
        [-0.036, 0.036].map(|out| ((layout.cup_hollow() + layout.cup_radius) / 2.0 + out) * layout.unit);
    let add = |sockets: std::ops::Range<u8>| {
        let finish = f64::from(layout.finish);
        let gap = (0.008 * finish).min(0.16);
        sockets.fold(pen.begin(), |pen, nth| {
            let turns =
                (0..=16).map(|part| (f64::from(nth) + gap + (1.0 - 2.0 * gap) * f64::from(part) / 16.0) / finish);
            let arc = |radius: f64| turns.clone().map(move |turn| Point::polar(radius, -TAU * (turn + 0.25)));
            pen.line(&Vec::from_iter(arc(outer).chain(arc(inner).rev()))).close()
        })
    };
    add(won..layout.finish).fill(&SOOT.thinned(0.62)).stroke(&CHALK.thinned(0.3), 0.006 * layout.unit);
    add(0..won).stroke(&pigment.casing().thinned(0.8), 0.018 * layout.unit).fill(&pigment.main.solid());
}
