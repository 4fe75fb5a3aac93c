//! Everything that can lie on the board, each painted the first time that it is needed.

use super::marks::{self, CHALK, SOOT, SideColours};
use super::pen::{Area, Pen, Picture, snapped};
use super::seeds;
use crate::board::{Layout, Mark, Point};
use crate::rules::{Hole, Side};
use crate::saves::Material;

/// A count stays readable however small the board is.
const SMALLEST_NUMBER: f64 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Sprite {
    Seed(u8),
    /// That of a seed in the air.
    Shadow,
    Hand {
        side: Side,
        is_open: bool,
    },
    Ring(Mark, Side),
    Collar(Side),
    Emblem {
        side: Side,
        lit: bool,
    },
    /// A store's socket, once it has been won.
    Socket(Side),
    Number {
        number: u32,
        style: Lettering,
        turned: bool,
    },
    Name(Hole),
    /// The ground for a lap's number.
    Token,
    /// Keeps the carving on a cuff from running through its count.
    CuffButton,
    // These have their own places on the board.
    Glow(Hole, Hole, Side),
    Arrow(Hole, Hole, Side),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Lettering {
    /// On that player's field.
    Count(Side),
    Score(Side),
    InHand,
    OnToken,
}

/// One sprite in one frame.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    picture: usize,
    pub area: Area,
    opacity: f64,
}

pub struct Sprites {
    pub layout: Layout,
    ratio: f64,
    material: Material,
    painted: Vec<(Sprite, Picture)>,
}

impl Sprites {
    pub fn new(layout: Layout, ratio: f64, material: Material) -> Sprites {
        Sprites { layout, ratio, material, painted: Vec::new() }
    }

    /// None if the browser has no canvas to give.
    pub fn stamp(&mut self, sprite: Sprite, at: Point, scale: f64, opacity: f64) -> Option<Stamp> {
        let picture = self.painted.iter().position(|(own, _)| *own == sprite).or_else(|| {
            let picture = Picture::new(self.reach(sprite), self.ratio, &|pen| self.paint(pen, sprite))?;
            self.painted.push((sprite, picture));
            Some(self.painted.len() - 1)
        })?;
        let (Area(start, end), at) = (self.painted[picture].1.area, snapped(at, self.ratio));
        let [start, end] = [start, end].map(|corner| at + snapped(corner * scale, self.ratio));
        // In steps, so that a slow fade is not drawn again in every frame.
        Some(Stamp { picture, area: Area(start, end), opacity: (opacity * 12.0).round() / 12.0 })
    }

    pub fn draw(&self, pen: &Pen, stamp: &Stamp) {
        pen.stretch(&self.painted[stamp.picture].1, stamp.area, stamp.opacity);
    }

    fn reach(&self, sprite: Sprite) -> Area {
        let (layout, unit) = (&self.layout, self.layout.unit);
        match sprite {
            Sprite::Seed(_) | Sprite::Shadow | Sprite::Socket(_) => Area::around(&[], 0.18 * unit),
            Sprite::Hand { .. } => Area::around(&[], marks::HAND_SPAN * unit),
            Sprite::Ring(..) | Sprite::Collar(_) => Area::around(&[], 0.55 * unit),
            Sprite::Emblem { .. } => Area::around(&[], 0.38 * unit),
            Sprite::Number { number, style, .. } => {
                let half_width = Point::new(0.36 * f64::from(number.max(1).ilog10()) * self.size(style), 0.0);
                Area::around(&[half_width, half_width * -1.0], 0.56 * self.size(style))
            }
            Sprite::Name(_) | Sprite::Token | Sprite::CuffButton => Area::around(&[], self.size(Lettering::OnToken)),
            Sprite::Glow(from, to, _) => Area::around(&layout.step_between_rims(from, to), 0.12 * unit),
            Sprite::Arrow(from, to, _) => Area::around(&self.arrow_line(from, to), 0.28 * unit),
        }
    }

    fn paint(&self, pen: &Pen, sprite: Sprite) {
        let (layout, unit, origin) = (&self.layout, self.layout.unit, Point::default());
        let is_near = |side| side == layout.near;
        match sprite {
            Sprite::Seed(shape) => seeds::paint(pen, shape, self.material, unit),
            Sprite::Shadow => pen.halo(0.17 * unit, &[(0.3, "#0d050073"), (1.0, "#0d050000")]),
            Sprite::Hand { side, is_open } => {
                marks::hand(pen, is_near(side), is_open, layout.towards_player(side), unit)
            }
            Sprite::Ring(mark, side) => marks::ring(pen, mark, is_near(side), unit),
            Sprite::Collar(side) => marks::collar(pen, is_near(side), unit),
            Sprite::Emblem { side, lit } => marks::emblem(pen, is_near(side), lit, 0.25 * unit),
            Sprite::Socket(side) => {
                pen.circle(origin, 0.48 * layout.socket(side, 0).1 * unit).fill(SideColours::of(is_near(side)).main);
            }
            Sprite::Number { number, style, turned } => {
                let colours = match style {
                    Lettering::Count(side) | Lettering::Score(side) if is_near(side) => ["#2a1204", "#ffe9c4a0"],
                    Lettering::OnToken => [SOOT, "#0000"],
                    _ => [CHALK, "#1c0b028c"],
                };
                pen.write(&number.to_string(), self.size(style), colours, turned);
            }
            Sprite::Name(hole) => {
                let size = 0.84 * self.size(Lettering::OnToken);
                pen.capsule([-0.2, 0.2].map(|x| Point::new(x * size, 0.0)), 0.54 * size).fill(SOOT);
                pen.write(hole.name(), size, [CHALK, "#0000"], false);
            }
            Sprite::Token => {
                pen.circle(origin, 0.7 * self.size(Lettering::OnToken)).stroke(marks::CASING, 0.03 * unit).fill(CHALK);
            }
            Sprite::CuffButton => _ = pen.circle(origin, 0.8 * self.size(Lettering::InHand)).fill(SOOT),
            Sprite::Glow(from, to, side) => marks::glow(pen, &layout.step_between_rims(from, to), is_near(side), unit),
            Sprite::Arrow(from, to, side) => marks::arrow(pen, &self.arrow_line(from, to), is_near(side), unit),
        }
    }

    fn size(&self, style: Lettering) -> f64 {
        let (columns, least) = match style {
            Lettering::Count(_) | Lettering::InHand => (0.18, SMALLEST_NUMBER),
            Lettering::OnToken => (0.16, SMALLEST_NUMBER),
            Lettering::Score(_) => (0.38, SMALLEST_NUMBER + 4.0),
        };
        (columns * self.layout.unit).max(least)
    }

    fn arrow_line(&self, from: Hole, to: Hole) -> Vec<Point> {
        marks::arrow_line([from, to].map(|hole| self.layout.hole(hole)), self.layout.unit)
    }
}

/// The areas that differ between two frames, so that the rest can be left alone. No two of them overlap.
pub fn damage(before: &[Stamp], after: &[Stamp]) -> Vec<Area> {
    let mut areas: Vec<Area> = Vec::new();
    for (one, other) in [(before, after), (after, before)] {
        // Most stamps keep their order, so each is looked for first just after the last that was found.
        let mut next = 0;
        for stamp in one {
            match (next..other.len()).find(|&nth| other[nth] == *stamp) {
                Some(found) => next = found + 1,
                None if other[..next].contains(stamp) => {}
                None => add_area(&mut areas, stamp.area),
            }
        }
    }
    areas
}

fn add_area(areas: &mut Vec<Area>, mut area: Area) {
    while let Some(met) = areas.iter().position(|other| other.meets(area)) {
        area = area.with(areas.swap_remove(met));
    }
    areas.push(area);
}
