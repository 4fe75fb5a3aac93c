//! The board itself, in its material: everything that stays for a round. Its colours are painted flat, and then its
//! relief is lit over them.

use super::palette::{CHALK, Palette, SOOT};
use super::pen::{AWAY_FROM_LIGHT, Area, Pen, Picture};
use super::relief::{Bumps, Relief};
use super::{carving, marks, seeds, surface};
use crate::board::{Guidance, Layout, Point, Scene};
use crate::rules::{Board, Hole, Side};
use crate::saves::Material;

/// The relief is lit in this many bands.
const BANDS: usize = 4;

/// A part of the painting that is short enough for one frame on a slow phone.
enum BlockStep {
    Roughen(Bumps),
    Carve,
    Light(usize),
    Colour,
    Surface(usize),
    Finish,
}

/// A block that is being painted.
pub struct Block {
    layout: Layout,
    palette: Palette,
    /// Only its territory counts.
    board: Board,
    guidance: Guidance,
    relief: Relief,
    steps: std::vec::IntoIter<BlockStep>,
}

impl Block {
    pub fn new(layout: Layout, ratio: f64, palette: Palette, scene: &Scene) -> Block {
        let mut steps: Vec<_> = carving::bumps(palette.material).iter().copied().map(BlockStep::Roughen).collect();
        steps.extend([BlockStep::Carve].into_iter().chain((0..BANDS).map(BlockStep::Light)).chain([BlockStep::Colour]));
        steps.extend((0..surface::LAYERS).map(BlockStep::Surface).chain([BlockStep::Finish]));
        let (board, guidance, relief) = (scene.counts, scene.guidance, Relief::new(&layout, ratio));
        Block { layout, palette, board, guidance, relief, steps: steps.into_iter() }
    }

    /// Takes every step that is left.
    pub fn paint(mut self, pen: &Pen) {
        while self.take_step(pen).is_some() {}
    }

    /// None once the block is finished.
    pub fn take_step(&mut self, pen: &Pen) -> Option<()> {
        let (layout, material) = (self.layout, self.palette.material);
        let on_face = |draw: &dyn Fn()| carving::silhouette(pen, &layout, material).inside(draw);
        match self.steps.next()? {
            BlockStep::Roughen(bumps) => self.relief.roughen(bumps),
            BlockStep::Carve => carving::carve(&mut self.relief, &layout, material),
            BlockStep::Light(band) => self.relief.light(band, BANDS, &carving::finish(material)),
            BlockStep::Colour => {
                if material != Material::Earth {
                    self.paint_side(pen);
                }
                carving::silhouette(pen, &layout, material).fill(&self.palette.frame.solid());
                self.tint_fields(pen);
                self.stain_hollows(pen);
            }
            BlockStep::Surface(layer) => on_face(&|| surface::paint(pen, &layout, material, layer)),
            BlockStep::Finish => {
                if let Some(light) = self.relief.picture() {
                    on_face(&|| pen.stretch(&light, light.area, 1.0));
                }
                if material == Material::Wood {
                    surface::lash(pen, &layout);
                }
                self.chalk_route(pen);
            }
        }
        Some(())
    }

    /// The block's shadow and its side.
    fn paint_side(&self, pen: &Pen) {
        let (layout, Palette { material, frame, .. }, unit) = (&self.layout, self.palette, self.layout.unit);
        let whole = Area(Point::default(), layout.size);
        let silhouette = |pen: &Pen, colour: &str| _ = carving::silhouette(pen, layout, material).fill(colour);
        // Blurring is slow, so it is done small and stretched.
        let shadow = |pen: &Pen| {
            pen.shadowed("#140800", 0.07 * unit, AWAY_FROM_LIGHT * (0.045 * unit), &|| silhouette(pen, "#14080080"))
        };
        if let Some(soft) = Picture::new(whole, 36.0 / unit, &shadow) {
            pen.stretch(&soft, whole, 0.9);
        }
        let side = frame.mixed(SOOT, 0.72).solid();
        pen.shifted(Point::new(0.004, 0.03) * unit, &|| silhouette(pen, &side));
        // No light comes through the joint.
        let joint = [-1.0, 1.0].map(|way| layout.place(Point::new(0.0, way * (layout.extent().y - 0.08))));
        pen.begin().line(&joint).stroke(&side, 0.06 * unit);
    }

    fn tint_fields(&self, pen: &Pen) {
        let fields = |pen: &Pen| {
            for side in Side::BOTH {
                let colour = self.palette.field(side == self.layout.near, self.guidance).solid();
                field(pen, &self.layout, side, &self.board).fill(&colour);
            }
        };
        if self.palette.material == Material::Wood {
            return fields(pen);
        }
        // Dust and damp have no sharp edge. Painted small and stretched, they blend.
        let whole = Area(Point::default(), self.layout.size);
        if let Some(soft) = Picture::new(whole, 10.0 / self.layout.unit, &fields) {
            carving::silhouette(pen, &self.layout, self.palette.material).inside(&|| pen.stretch(&soft, whole, 1.0));
        }
    }

    /// Use has darkened the hollows.
    fn stain_hollows(&self, pen: &Pen) {
        let stain = self.palette.hollow();
        let stops = [(0.0, stain.thinned(0.9)), (0.9, stain.thinned(0.8)), (1.0, stain.thinned(0.2))];
        for (at, radius) in carving::hollows(&self.layout) {
            pen.shifted(at, &|| pen.halo(radius * self.layout.unit, &stops));
        }
    }

    /// The arrows, in chalk on a dark field and in charcoal on a pale one.
    fn chalk_route(&self, pen: &Pen) {
        let (layout, unit) = (&self.layout, self.layout.unit);
        for (from, to) in Hole::all().map(|hole| (hole, hole.next())) {
            let is_turn = from.row() != to.row();
            if self.guidance == Guidance::Bare || self.guidance == Guidance::Faint && !is_turn {
                continue;
            }
            let ink = self.palette.field(self.board.owner(from) == layout.near, self.guidance).opposite();
            let [ink, casing] = if is_turn { [CHALK, SOOT] } else { [ink, ink.opposite()] };
            if is_turn {
                pen.begin().line(&layout.step_between_rims(from, to));
                pen.stroke(&casing.thinned(0.7), 1.6 + 0.04 * unit).stroke(&ink.solid(), 0.8 + 0.02 * unit);
            }
            marks::arrowhead(pen, layout.chevron(from, to))
                .stroke(&casing.thinned(0.7), 1.2 + 0.018 * unit)
                .fill(&ink.solid());
        }
    }
}

/// Begins a path that is a side's field and their cup.
fn field<'a>(pen: &'a Pen, layout: &Layout, side: Side, board: &Board) -> &'a Pen {
    pen.begin().shapes(&layout.field(side, board)).circle(layout.cup(side), (layout.cup_radius - 0.01) * layout.unit)
}

/// The board in flat colours, for the first frame. It takes a fraction of the time that the block and the sprites do.
pub fn sketch(pen: &Pen, layout: &Layout, palette: &Palette, scene: &Scene) {
    carving::silhouette(pen, layout, palette.material).fill(&palette.frame.solid());
    for side in Side::BOTH {
        field(pen, layout, side, &scene.counts).fill(&palette.field(side == layout.near, scene.guidance).solid());
    }
    let hollow = palette.hollow().mixed(SOOT, 0.4).solid();
    carving::hollows(layout).for_each(|(at, radius)| _ = pen.begin().circle(at, radius * layout.unit).fill(&hollow));
    for seed in &scene.seeds {
        let colour = seeds::colour(seed.id % seeds::SHAPES, palette.material);
        pen.begin().circle(seed.at, 0.1 * seed.size * layout.unit).fill(&colour);
    }
}
