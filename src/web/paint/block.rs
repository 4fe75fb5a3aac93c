//! The carved block: everything that stays for a round. It is dark and shows the tool's marks, except where the near
//! player's field has been smoothed down to the pale inside.

use std::f64::consts::TAU;

use super::palette::Palette;
use super::pen::{AWAY_FROM_LIGHT, Area, Pen, Picture};
use super::surface;
use crate::board::{HOLE_RADIUS, Layout, Point};
use crate::rules::{Hole, Side};
use crate::saves::Material;

const CUT: &str = "#1a0a0299";
const LIT_EDGE: &str = "#ffeccc73";
/// The colours are laid on at this many pixels to a column and then stretched, which blends them for nothing.
const WASH_PIXELS: f64 = 18.0;
/// The route's steps that have a chevron, counted from each player's first hole.
const SIGNPOSTS: [usize; 5] = [0, 2, 5, 6, 8];

/// `territory` is the number of South's holes.
pub fn carve(pen: &Pen, layout: &Layout, palette: &Palette, territory: u8) {
    let holes = |side| if side == Side::South { territory } else { Hole::COUNT as u8 - territory };
    let [near, far] = [layout.near, !layout.near].map(|side| layout.field(side, holes(side)));
    let carver =
        Carver { pen, layout, palette, unit: layout.unit, outline: outline(layout, palette.material), near, far };
    carver.edge();
    pen.begin().line(&carver.outline).inside(&|| {
        carver.fields();
        surface::figure(pen, layout, palette.material);
        carver.rim();
    });
    carver.ornament();
    carver.route();
    carver.hollows();
    carver.finishing_lines();
}

/// A box with round corners, as unevenly as the material is worked.
pub fn outline(layout: &Layout, material: Material) -> Vec<Point> {
    let (corner, waver, chips) = match material {
        Material::Wood => (0.45, 0.006, 0.0),
        Material::Stone => (0.36, 0.02, 0.02),
        Material::Earth => (0.6, 0.03, 0.012),
    };
    let (core, mut rng) = (layout.extent() - Point::new(corner, corner), fastrand::Rng::with_seed(1971));
    let centres = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].map(|(x, y)| Point::new(x * core.x, y * core.y));
    // Each quarter is ten points round a corner, and twenty along the next side.
    let point = |nth: usize| {
        let (quarter, part) = (nth / 30, (nth % 30) as f64);
        let centre = centres[quarter].towards(centres[(quarter + 1) % 4], (part - 10.0).max(0.0) / 20.0);
        let uneven = waver * ((2.3 * centre.x + 3.1 * centre.y).sin() - 1.0) - chips * rng.f64();
        layout.place(centre + Point::polar(corner + uneven, TAU / 4.0 * (quarter as f64 + part.min(10.0) / 10.0)))
    };
    (0..120).map(point).collect()
}

struct Carver<'a> {
    pen: &'a Pen,
    layout: &'a Layout,
    palette: &'a Palette,
    unit: f64,
    outline: Vec<Point>,
    near: Vec<Point>,
    far: Vec<Point>,
}

impl Carver<'_> {
    fn fields(&self) {
        let &Carver { pen, layout, palette, unit, .. } = self;
        let (centre, sheen) = (layout.size * 0.5, [(0.0, "#fff0d026"), (0.5, "#fff0d000"), (1.0, "#1a09004d")]);
        let whole = Area(Point::default(), layout.size);
        let wash = |area, paint: &dyn Fn(&Pen)| {
            self.wash(area, &|pen| {
                paint(pen);
                surface::clouds(pen, layout, palette.material);
                pen.frame(whole).glow(centre - Point::new(1.2, 1.2) * unit, centre, 5.2 * unit, &sheen);
            })
        };
        wash(whole, &|pen| {
            pen.frame(whole).fill(&palette.frame);
            pen.begin().rounded(&self.far, 0.3 * unit).fill(&palette.far).stroke(&palette.far, 0.2 * unit);
        });
        let far = Area::around(&self.far, 0.0);
        pen.begin().rounded(&self.far, 0.24 * unit).inside(&|| surface::tool_marks(pen, layout, palette.material, far));
        let near = |pen: &Pen| _ = pen.begin().rounded(&self.near, 0.3 * unit);
        near(pen);
        pen.inside(&|| {
            // The dark skin thins out towards the field's middle, and the field lies lower than its banks.
            wash(Area::around(&self.near, 0.2 * unit), &|pen| {
                pen.frame(whole).fill(&palette.near);
                near(pen);
                pen.faded(0.2, &|| _ = pen.stroke(&palette.frame, 0.4 * unit).stroke(&palette.frame, 0.15 * unit));
            });
            self.bevel(&|| near(pen), "#1a090033", 0.016);
            self.bevel(&|| near(pen), "#fff3da47", -0.009);
        });
    }

    fn rim(&self) {
        let outline = || _ = self.pen.begin().line(&self.outline).close();
        if self.palette.material != Material::Earth {
            self.bevel(&outline, "#ffe7c03d", 0.012);
            self.bevel(&outline, "#14070040", -0.018);
        }
    }

    /// The block's shadow and its side, or the loose soil round a patch of earth.
    fn edge(&self) {
        let &Carver { pen, palette, unit, .. } = self;
        let stroke = |lower: f64, colour: &str, width: f64| {
            pen.shifted(Point::new(0.0, lower * unit), &|| {
                _ = pen.begin().line(&self.outline).close().stroke(colour, width * unit)
            })
        };
        if palette.material == Material::Earth {
            return pen.faded(0.25, &|| [0.05, 0.1, 0.15].iter().for_each(|&width| stroke(0.0, &palette.frame, width)));
        }
        [0.02, 0.05, 0.08, 0.11].iter().for_each(|&width| stroke(0.07, "#14080014", width));
        for colour in [&palette.frame, "#180900a8"] {
            pen.shifted(Point::new(0.0, 0.06 * unit), &|| _ = pen.begin().line(&self.outline).fill(colour));
        }
    }

    fn wash(&self, area: Area, paint: &dyn Fn(&Pen)) {
        let wash = Picture::new(area, WASH_PIXELS / self.unit, paint);
        wash.iter().for_each(|wash| self.pen.stretch(wash, wash.area, 1.0));
    }

    /// Light or shade inside a clipped shape, along the edges that face the light; with a negative `depth`, the others.
    fn bevel(&self, shape: &dyn Fn(), colour: &str, depth: f64) {
        for times in [0.7, 1.6] {
            self.pen.shifted(AWAY_FROM_LIGHT * (times * depth * self.unit), &|| {
                shape();
                self.pen.stroke(colour, 1.8 * times * depth.abs() * self.unit);
            });
        }
    }

    /// A band of chip-carved triangles along each long edge. It is our own, and copies no real board.
    fn ornament(&self) {
        if self.palette.material == Material::Earth {
            return;
        }
        let at = |x: f64, inset: f64, edge: f64| {
            self.layout.place(Point::new(0.16 * x, edge * (self.layout.extent().y - inset)))
        };
        for (colour, facet) in [("#140700a6", -0.5), ("#ffe2b052", 0.5)] {
            self.pen.begin();
            for (nth, edge) in (-19..=19).flat_map(|nth| [(f64::from(nth), -1.0), (f64::from(nth), 1.0)]) {
                self.pen.line(&[at(nth, 0.165, edge), at(nth + 0.85 * facet, 0.07, edge), at(nth, 0.07, edge)]);
            }
            self.pen.fill(colour);
        }
    }

    /// A groove from rim to rim: a lit wall, a floor that shows the paler inside, and a wall in shadow.
    fn route(&self) {
        let &Carver { pen, layout, palette, unit, .. } = self;
        let grooves: Vec<_> = Hole::all().map(|hole| layout.step_between_rims(hole, hole.next())).collect();
        let pass = |colours: &[&str], shift: f64, width: f64| {
            pen.shifted(AWAY_FROM_LIGHT * (shift * unit), &|| {
                pen.begin();
                grooves.iter().for_each(|line| _ = pen.line(line));
                colours.iter().for_each(|colour| _ = pen.stroke(colour, width * unit));
            })
        };
        pen.blunt(&|| {
            pass(&[LIT_EDGE], 0.012, 0.1);
            pass(&[&palette.far, CUT], 0.0, 0.1);
            pass(&[&palette.near, "#4a200873"], 0.014, 0.056);
        });
        let signposts = Hole::all().filter(|hole| SIGNPOSTS.contains(&(hole.index() % 9)));
        signposts.flat_map(|hole| layout.chevrons(hole)).for_each(|chevron| self.chip(chevron));
    }

    /// A chevron, as two facets of which the one nearer the light is in shadow.
    fn chip(&self, [wing, tip, other_wing]: [Point; 3]) {
        let (pen, notch) = (self.pen, wing.towards(other_wing, 0.5).towards(tip, 0.3));
        let whole = || pen.begin().line(&[wing, tip, other_wing, notch]).close();
        pen.shifted(AWAY_FROM_LIGHT * (0.012 * self.unit), &|| _ = whole().stroke(LIT_EDGE, 0.03 * self.unit));
        whole().stroke(&self.palette.far, 0.032 * self.unit).stroke(CUT, 0.032 * self.unit).fill(&self.palette.near);
        let shaded = if (wing - other_wing).dot(AWAY_FROM_LIGHT) < 0.0 { wing } else { other_wing };
        pen.begin().line(&[shaded, tip, notch]).fill("#4a200880");
    }

    fn hollows(&self) {
        let (layout, [first, last]) = (self.layout, self.layout.store(Side::South));
        let half = (last - first) * 0.5;
        let stores = Side::BOTH.map(|side| layout.store(side)).map(|[first, last]| first.towards(last, 0.5));
        self.scoop([Point::default(); 2], HOLE_RADIUS, &Hole::all().map(|hole| layout.hole(hole)).collect::<Vec<_>>());
        self.scoop([half * -1.0, half], layout.store_radius(), &stores);
    }

    /// A hole, or a store if its ends are apart, at each of these places.
    fn scoop(&self, ends: [Point; 2], radius: f64, places: &[Point]) {
        let (unit, area) = (self.unit, Area::around(&ends, (radius + 0.08) * self.unit));
        let (depths, lip) = match self.palette.material {
            Material::Wood => ("#3b15029e", 0.028),
            Material::Stone => ("#17140fa3", 0.022),
            Material::Earth => ("#2e1403a3", 0.06),
        };
        let paint = |pen: &Pen| {
            let shape = |grown: f64| pen.begin().capsule(ends, (radius + grown) * unit);
            // The blurred shadow of everything outside the shape.
            let rim_light = |colour, blur: f64, depth: f64| {
                pen.shadowed(colour, blur * unit, AWAY_FROM_LIGHT * (depth * unit), &|| {
                    pen.frame(Area::around(&ends, 2.0 * unit)).capsule(ends, radius * unit).fill_between("#3a1f0e");
                })
            };
            let slope = AWAY_FROM_LIGHT * (radius * unit + ends[1].length());
            shape(lip).shade(slope * -1.0, slope, &[(0.0, "#1a090047"), (0.55, "#ffe9c414"), (1.0, "#fff0d28c")]);
            shape(0.0).fill(depths).inside(&|| {
                rim_light("#ffc88a5c", 0.13, -0.07);
                rim_light("#0c0400f0", 0.17, 0.1);
            });
        };
        let Some(picture) = Picture::new(area, self.pen.ratio, &paint) else { return };
        places.iter().for_each(|&at| self.pen.copy(&picture, at));
    }

    /// A line across each store where a holding wins, and beyond it that number.
    fn finishing_lines(&self) {
        let &Carver { pen, layout, unit, .. } = self;
        for side in Side::BOTH.into_iter().filter(|_| layout.marks_finish) {
            let ([first, last], at) = (layout.store(side), layout.level(side, layout.finish.into()));
            let (along, size) = ((last - first).direction(), (0.19 * unit).max(11.0));
            let across = along.turned() * (0.92 * layout.store_radius() * unit);
            pen.begin().line(&[at - across, at + across]).stroke(CUT, 0.04 * unit).stroke("#f7e3bbcc", 0.018 * unit);
            let number = || pen.write(&layout.finish.to_string(), size, ["#f7e3bb", "#0000"], false);
            pen.shifted(at + along * (if layout.upright { 0.95 } else { 0.75 } * size), &number);
        }
    }
}
