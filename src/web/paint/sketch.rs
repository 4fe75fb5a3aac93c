//! The board in flat colours, for the first frame. It takes a fraction of the time that the grain and the sprites do.

use super::palette::Palette;
use super::pen::Pen;
use super::{block, seeds};
use crate::board::{HOLE_RADIUS, Layout, Scene};
use crate::rules::{Hole, Side};

const HOLLOW: &str = "#2a1004b8";

pub fn draw(pen: &Pen, layout: &Layout, palette: &Palette, scene: &Scene) {
    let (unit, near) = (layout.unit, layout.field(layout.near, &scene.counts));
    pen.begin().line(&block::outline(layout, palette.material)).fill(&palette.frame);
    pen.begin().shapes(&near).fill(&palette.near);
    for hole in Hole::all() {
        pen.begin().line(&layout.step_between_rims(hole, hole.next())).stroke(HOLLOW, 0.06 * unit);
        pen.begin().circle(layout.hole(hole), HOLE_RADIUS * unit).fill(HOLLOW);
    }
    for side in Side::BOTH {
        pen.begin().capsule(layout.store(side), layout.store_radius() * unit).fill(HOLLOW);
    }
    for seed in &scene.seeds {
        pen.begin()
            .circle(seed.at, 0.105 * seed.size * unit)
            .fill(&seeds::colour(seed.id % seeds::SHAPES, palette.material));
    }
}
