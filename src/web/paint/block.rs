//! The board itself, in its material: everything that stays for a round. Its colours are painted flat, and then its
//! relief is lit over them.

use std::f64::consts::TAU;

use web_sys::Element;

use super::marks::{CASING, SideColours};
use super::pen::{Area, Pen, Picture};
use super::relief::{Bumps, Relief};
use super::{seeds, surface};
use crate::board::{HOLE_RADIUS, Layout, Point, Scene};
use crate::game::Named;
use crate::rules::{Board, Hole, Side};
use crate::saves::Material;

/// What the board is made of, and its three colours. All else is light and shade over them, so any will do.
#[derive(Clone, PartialEq)]
pub struct Palette {
    pub material: Material,
    pub frame: String,
    pub near: String,
    pub far: String,
}

impl Palette {
    pub const BLANK: Palette =
        Palette { material: Material::Wood, frame: String::new(), near: String::new(), far: String::new() };

    /// The style sheet passes the host's colours through a filter, so that the browser resolves them, and so that
    /// extensions which darken pages leave them alone. If one is not a colour, a second filter has the material's own.
    pub fn of(canvas: &Element) -> Option<Palette> {
        let board = canvas.parent_element()?;
        ["::before", "::after"].into_iter().find_map(|part| {
            let style = web_sys::window()?.get_computed_style_with_pseudo_elt(&board, part).ok()??;
            let filter = style.get_property_value("filter").ok()?;
            let mut colours =
                filter.split("drop-shadow(").filter_map(|shadow| Some(shadow[..=shadow.find(')')?].to_owned()));
            let material = Named::named(&style.get_property_value("--material").ok()?)?;
            Some(Palette { material, frame: colours.next()?, near: colours.next()?, far: colours.next()? })
        })
    }
}

/// How a material is worked.
struct Working {
    /// From the broadest to the finest, along the board and across it.
    bumps: &'static [Bumps],
    /// The share of them that is left on the near player's field.
    smoothed: f32,
    /// How far the edge of the block, and of each hollow, is worn round.
    edge: f64,
    lip: f64,
    /// The height of the soil that is thrown up round a hollow.
    spoil: f32,
    shade: [u8; 3],
}

fn working(material: Material) -> Working {
    match material {
        Material::Wood => Working {
            bumps: &[(0.7, 2.3, 0.03), (1.9, 7.0, 0.005)],
            smoothed: 0.3,
            edge: 0.09,
            lip: 0.035,
            spoil: 0.0,
            shade: [30, 9, 0],
        },
        Material::Stone => Working {
            bumps: &[(0.9, 1.1, 0.2), (2.7, 2.3, 0.075), (6.1, 6.7, 0.03), (15.0, 14.0, 0.012), (33.0, 31.0, 0.005)],
            smoothed: 0.45,
            edge: 0.26,
            lip: 0.07,
            spoil: 0.0,
            shade: [14, 12, 10],
        },
        Material::Earth => Working {
            bumps: &[(1.1, 1.3, 0.09), (4.3, 3.9, 0.03), (11.0, 12.0, 0.012), (29.0, 27.0, 0.007)],
            smoothed: 1.0,
            edge: 0.0,
            lip: 0.05,
            spoil: 0.04,
            shade: [38, 15, 3],
        },
    }
}

/// A part of the painting that is short enough for one frame on a slow phone.
enum BlockStep {
    Roughen(Bumps),
    Carve,
    Light,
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
    outline: Vec<Point>,
    relief: Relief,
    light: Option<Picture>,
    steps: std::vec::IntoIter<BlockStep>,
}

impl Block {
    pub fn new(layout: Layout, ratio: f64, palette: &Palette, board: Board) -> Block {
        let mut steps: Vec<_> = working(palette.material).bumps.iter().copied().map(BlockStep::Roughen).collect();
        steps.extend([BlockStep::Carve, BlockStep::Light, BlockStep::Colour]);
        steps.extend((0..surface::LAYERS).map(BlockStep::Surface).chain([BlockStep::Finish]));
        let (outline, relief) = (outline(&layout, palette.material), Relief::new(&layout, ratio));
        Block { layout, palette: palette.clone(), board, outline, relief, light: None, steps: steps.into_iter() }
    }

    /// Takes every step that is left.
    pub fn paint(mut self, pen: &Pen) {
        while self.take_step(pen).is_some() {}
    }

    /// None once the block is finished.
    pub fn take_step(&mut self, pen: &Pen) -> Option<()> {
        let (layout, palette, board) = (&self.layout, &self.palette, &self.board);
        let has_edge = palette.material != Material::Earth;
        let on_face = |draw: &dyn Fn()| if has_edge { pen.begin().line(&self.outline).inside(draw) } else { draw() };
        match self.steps.next()? {
            BlockStep::Roughen((along, across, height)) if layout.upright => {
                self.relief.roughen((across, along, height))
            }
            BlockStep::Roughen(bumps) => self.relief.roughen(bumps),
            BlockStep::Carve => self.carve(),
            BlockStep::Light => self.light = self.relief.lit(working(palette.material).shade),
            BlockStep::Colour => {
                if has_edge {
                    paint_side(pen, layout, palette, &self.outline);
                }
                on_face(&|| colour(pen, layout, palette, board));
                on_face(&|| stain_hollows(pen, layout, palette));
            }
            BlockStep::Surface(layer) => on_face(&|| surface::paint(pen, layout, palette.material, layer)),
            BlockStep::Finish => {
                if let Some(light) = &self.light {
                    on_face(&|| pen.stretch(light, light.area, 1.0));
                }
                inlay(pen, layout, board);
            }
        }
        Some(())
    }

    fn carve(&mut self) {
        let Block { layout, palette: Palette { material, .. }, board, outline, relief, .. } = self;
        let Working { smoothed, edge, lip, spoil, .. } = working(*material);
        let closed = |outline: &[Point]| [outline, &outline[..1]].concat();
        if *material == Material::Earth {
            relief.fade_out(0.5);
        } else {
            relief.cut(&closed(outline), edge, &|out| -0.55 * edge as f32 * (1.0 - out) * (1.0 - out));
            for part in &layout.field(layout.near, board) {
                relief.smooth(part, smoothed);
                relief.cut(&closed(part), 0.035, &|out| -0.016 * (1.0 - out));
            }
        }
        let mut hollow = |line: &[Point], radius: f64, depth: f32| {
            let outer = radius + lip * f64::from(depth / 0.26) + 3.0 * f64::from(spoil);
            let bowl = (radius + lip * f64::from(depth / 0.26)) as f32 / outer as f32;
            relief.cut(line, outer, &|out| match out / bowl {
                inside @ ..1.0 => -depth * (1.0 - inside.powi(3)).powf(1.2),
                _ => spoil * (depth / 0.26).sqrt() * (std::f32::consts::PI * (out - bowl) / (1.0 - bowl)).sin().powi(2),
            });
        };
        for hole in Hole::all() {
            hollow(&layout.step(hole, hole.next()).collect::<Vec<_>>(), 0.06, 0.04);
            hollow(&[layout.hole(hole); 2], HOLE_RADIUS - 0.02, 0.26);
        }
        for side in Side::BOTH {
            hollow(&layout.store(side), layout.store_radius(), 0.17);
        }
        if *material == Material::Wood && layout.margin() > 0.7 && !layout.upright {
            // A band of notches along each long edge. It is our own, and copies no real board.
            for (nth, side) in (-17..=17).flat_map(|nth| [(f64::from(nth), -1.0), (f64::from(nth), 1.0)]) {
                let at = |along: f64, inset: f64| {
                    layout.place(Point::new(0.17 * (nth + along), side * (layout.extent().y - inset)))
                };
                relief.cut(&[at(-0.5, 0.16), at(0.0, 0.25), at(0.5, 0.16)], 0.018, &|out| -0.014 * (1.0 - out));
            }
        }
    }
}

/// The board in flat colours, for the first frame. It takes a fraction of the time that the block and the sprites do.
pub fn sketch(pen: &Pen, layout: &Layout, palette: &Palette, scene: &Scene) {
    const HOLLOW: &str = "#2a1004b8";
    let (unit, near) = (layout.unit, layout.field(layout.near, &scene.counts));
    pen.begin().line(&outline(layout, palette.material)).fill(&palette.frame);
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

/// A box with round corners, as unevenly as the material is worked.
fn outline(layout: &Layout, material: Material) -> Vec<Point> {
    let (corner, waver, chips) = if material == Material::Stone { (0.5, 0.028, 0.035) } else { (0.36, 0.004, 0.0) };
    let (core, mut rng) = (layout.extent() - Point::new(corner, corner), fastrand::Rng::with_seed(1971));
    let centres = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].map(|(x, y)| Point::new(x * core.x, y * core.y));
    // Each quarter is six points round a corner, and twelve along the next side.
    let point = |nth: usize| {
        let (quarter, part) = (nth / 18, (nth % 18) as f64);
        let centre = centres[quarter].towards(centres[(quarter + 1) % 4], (part - 6.0).max(0.0) / 12.0);
        let uneven = waver * ((2.3 * centre.x + 3.1 * centre.y).sin() - 0.4) + chips * (rng.f64() - 0.8);
        layout.place(centre + Point::polar(corner + uneven, TAU / 4.0 * (quarter as f64 + part.min(6.0) / 6.0)))
    };
    (0..72).map(point).collect()
}

/// The block's shadow and its side.
fn paint_side(pen: &Pen, layout: &Layout, palette: &Palette, outline: &[Point]) {
    pen.shifted(Point::new(0.0, 0.045 * layout.unit), &|| {
        pen.begin().line(outline).close();
        for width in [0.02, 0.04, 0.06] {
            pen.stroke("#14080018", width * layout.unit);
        }
        pen.fill(&palette.frame).fill("#180900a8");
    });
}

fn colour(pen: &Pen, layout: &Layout, palette: &Palette, board: &Board) {
    let fields = |pen: &Pen| {
        pen.begin().shapes(&layout.field(!layout.near, board)).fill(&palette.far);
        pen.begin().shapes(&layout.field(layout.near, board)).fill(&palette.near);
    };
    let whole = Area(Point::default(), layout.size);
    pen.frame(whole).fill(&palette.frame);
    if palette.material != Material::Earth {
        return fields(pen);
    }
    // Swept sand and damp soil have no sharp edge. Painted small and stretched, they blend.
    if let Some(soft) = Picture::new(whole, 7.0 / layout.unit, &fields) {
        pen.stretch(&soft, whole, 1.0);
    }
}

/// Use has darkened the hollows, so that pale seeds show in them, and worn the groove pale.
fn stain_hollows(pen: &Pen, layout: &Layout, palette: &Palette) {
    pen.begin();
    Hole::all().for_each(|hole| _ = pen.line(&layout.step_between_rims(hole, hole.next())));
    pen.blunt(&|| _ = pen.stroke(&palette.far, 0.115 * layout.unit).stroke(&palette.near, 0.075 * layout.unit));
    pen.begin();
    Hole::all().for_each(|hole| _ = pen.circle(layout.hole(hole), HOLE_RADIUS * layout.unit));
    Side::BOTH.into_iter().for_each(|side| _ = pen.capsule(layout.store(side), layout.store_radius() * layout.unit));
    pen.faded(0.4, &|| _ = pen.fill(&palette.near));
    pen.faded(0.55, &|| _ = pen.fill(&palette.far));
}

/// What is in each side's own colour: the arrowheads of its route, and its store's rim and sockets.
fn inlay(pen: &Pen, layout: &Layout, board: &Board) {
    let unit = layout.unit;
    for hole in Hole::all() {
        let [wing, tip, other_wing] = layout.chevron(hole);
        let notch = wing.towards(other_wing, 0.5).towards(tip, 0.35);
        let colours = SideColours::of(board.owner(hole) == layout.near);
        pen.begin().line(&[wing, tip, other_wing, notch]).close().stroke(CASING, 0.028 * unit).fill(colours.main);
    }
    for side in Side::BOTH {
        let colours = SideColours::of(side == layout.near);
        pen.begin().capsule(layout.store(side), layout.store_radius() * unit);
        pen.stroke(CASING, 0.04 * unit).stroke(colours.main, 0.022 * unit).begin();
        for (at, width) in (0..layout.finish).filter(|_| layout.has_sockets).map(|nth| layout.socket(side, nth)) {
            pen.circle(at, 0.4 * width * unit);
        }
        pen.fill("#0c040080").faded(0.75, &|| _ = pen.stroke(colours.main, 0.013 * unit));
    }
}
