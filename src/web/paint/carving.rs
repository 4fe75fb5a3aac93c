//! How each material is shaped: its silhouette, and what is cut into it or stands up from it.

use std::f32::consts::PI;

use super::pen::{Area, Pen};
use super::relief::{Bumps, Finish, Relief};
use crate::board::{HOLE_RADIUS, Layout, Point, RIM_RADIUS};
use crate::rules::{Hole, Side};
use crate::saves::Material;

/// From the broadest to the finest, along the board and across it.
pub fn bumps(material: Material) -> &'static [Bumps] {
    match material {
        Material::Wood => &[(0.7, 1.3, 0.055), (2.3, 4.7, 0.012), (5.0, 23.0, 0.0035)],
        Material::Stone => {
            &[(0.8, 1.0, 0.22), (2.7, 2.3, 0.07), (6.1, 6.7, 0.026), (15.0, 14.0, 0.01), (37.0, 35.0, 0.005)]
        }
        Material::Earth => &[(1.1, 1.3, 0.09), (4.3, 3.9, 0.03), (11.0, 12.0, 0.013), (29.0, 27.0, 0.007)],
    }
}

pub fn finish(material: Material) -> Finish {
    match material {
        Material::Wood => Finish { shade: [30, 10, 2], wear: 10.0, gloss: 0.26, grain: 0.2, mottle: 6.0 },
        Material::Stone => Finish { shade: [16, 13, 11], wear: 4.0, gloss: 0.04, grain: 0.0, mottle: 0.9 },
        Material::Earth => Finish { shade: [38, 15, 3], wear: 3.0, gloss: 0.0, grain: 0.0, mottle: 0.9 },
    }
}

/// Begins a path that is the whole board, as seen from above.
pub fn silhouette<'a>(pen: &'a Pen, layout: &Layout, material: Material) -> &'a Pen {
    match material {
        Material::Wood => Side::BOTH.into_iter().fold(pen.begin().shapes(&layout.halves(0.0)), |pen, side| {
            let cup = pen.circle(layout.cup(side), layout.cup_radius * layout.unit);
            layout
                .cup_fittings(side)
                .into_iter()
                .fold(cup, |pen, (ends, radius)| pen.capsule(ends, radius * layout.unit))
        }),
        Material::Stone => pen.begin().shapes(&[slab(layout)]),
        Material::Earth => pen.frame(Area(Point::default(), layout.size)),
    }
}

/// A rock, chipped along its edges.
fn slab(layout: &Layout) -> Vec<Point> {
    let (mut rng, half) = (fastrand::Rng::with_seed(1971), layout.whole_extent() + Point::new(0.04, 0.03));
    let chipped = |at: Point| at.towards(layout.size * 0.5, 0.012 * rng.f64());
    layout.rounded_box(Point::default(), half, 0.42, 0.05).into_iter().map(chipped).collect()
}

fn closed(outline: &[Point]) -> Vec<Point> {
    [outline, &outline[..1]].concat()
}

/// The middle and the radius of every hole and cup.
pub fn hollows(layout: &Layout) -> impl Iterator<Item = (Point, f64)> {
    let cups = Side::BOTH.map(|side| (layout.cup(side), layout.cup_hollow()));
    Hole::all().map(|hole| (layout.hole(hole), HOLE_RADIUS)).chain(cups)
}

pub fn carve(relief: &mut Relief, layout: &Layout, material: Material) {
    match material {
        Material::Wood => carve_wood(relief, layout),
        Material::Stone => {
            relief.cut(&closed(&slab(layout)), 0.2, &|out| -0.13 * (1.0 - out) * (1.0 - out));
            for (at, radius) in hollows(layout) {
                // Ground out, and worn wider at the lip.
                relief.smooth(at, radius + 0.07, 0.3);
                relief.cut(&[at; 2], radius + 0.07, &|out| -0.25 * (1.0 - out.powi(3)).powf(1.7));
            }
        }
        Material::Earth => {
            relief.fade_out(0.5);
            for (at, radius) in hollows(layout) {
                let lip = (radius / (radius + 0.15)) as f32;
                // The soil is thrown up round it.
                relief.cut(&[at; 2], radius + 0.15, &|out| match out / lip {
                    inside @ ..1.0 => 0.02 - 0.25 * (1.0 - inside.powf(2.4)),
                    _ => 0.045 * (0.73 + (PI - 0.73) * (out - lip) / (1.0 - lip)).sin().powi(2),
                });
            }
        }
    }
}

/// The height of a flat top with worn shoulders, from 1 along its middle to 0 at its edge.
fn shoulder(out: f32) -> f32 {
    (1.0 - out.abs().min(1.0).powi(4)).powf(0.7)
}

fn carve_wood(relief: &mut Relief, layout: &Layout) {
    for border in layout.halves(0.042) {
        relief.cut(&closed(&border), 0.05, &|out| 0.045 * shoulder(out));
    }
    for (ends, radius) in Side::BOTH.into_iter().flat_map(|side| layout.cup_fittings(side)) {
        relief.cut(&ends, radius + 0.005, &|out| 0.04 * (1.0 - out * out).sqrt());
    }
    let mut rimmed = |at: Point, [inner, outer]: [f64; 2], height: f32, depth: f32, steepness: f32| {
        let (lip, crest) = ((inner / outer) as f32, ((inner / outer + 1.0) / 2.0) as f32);
        relief.cut(&[at; 2], outer, &|out| match out / lip {
            inside @ ..1.0 => 0.7 * height - depth * (1.0 - inside.powf(steepness)),
            _ if out < crest => height * (0.7 + 0.3 * shoulder((crest - out) / (crest - lip))),
            _ => height * shoulder((out - crest) / (1.0 - crest)),
        });
    };
    // No two are cut quite alike.
    let mut rng = fastrand::Rng::with_seed(1893);
    for hole in Hole::all() {
        let radii = [HOLE_RADIUS - 0.008 * rng.f64(), RIM_RADIUS + 0.012 * rng.f64()];
        rimmed(layout.hole(hole), radii, 0.04 + 0.012 * rng.f32(), 0.23, 2.5 + 0.5 * rng.f32());
    }
    for side in Side::BOTH {
        rimmed(layout.cup(side), [layout.cup_hollow(), layout.cup_radius + 0.004], 0.06, 0.24, 7.0);
    }
}
