//! Everything that can lie on the board, each painted the first time that it is needed.

use super::palette::{CHALK, Palette, SOOT};
use super::pen::{Area, Pen, Picture, snapped};
use super::{hand, marks, seeds};
use crate::board::{Guidance, Layout, Mark, Point};
use crate::rules::{Hole, Side};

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
    Ring(Mark, Guidance, Side),
    Collar(Side),
    Emblem {
        side: Side,
        lit: bool,
    },
    /// A cup's sockets, with this many won.
    Sockets(Side, u8),
    Number {
        number: u32,
        style: Lettering,
        turned: bool,
    },
    Name(Hole),
    /// The ground for a lap's number.
    Token,
    /// The ground for a hand's count.
    CuffButton,
    // These have their own places on the board.
    Glow(Hole, Hole, Side),
    Arrow(Hole, Hole, Side),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Lettering {
    Count,
    /// With the side whose lit emblem it stands on.
    Score(Option<Side>),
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
    palette: Palette,
    painted: Vec<(Sprite, Picture)>,
}

impl Sprites {
    pub fn new(layout: Layout, ratio: f64, palette: Palette) -> Sprites {
        Sprites { layout, ratio, palette, painted: Vec::new() }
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
            Sprite::Seed(_) | Sprite::Shadow => Area::around(&[], 0.18 * unit),
            Sprite::Sockets(..) => Area::around(&[], layout.cup_radius * unit + 1.0),
            Sprite::Hand { .. } => Area::around(&[], hand::SPAN * unit),
            Sprite::Ring(..) | Sprite::Collar(_) => Area::around(&[], 0.57 * unit),
            Sprite::Emblem { .. } => Area::around(&[], 0.9 * self.size(Lettering::Score(None))),
            Sprite::Number { number, style, .. } => {
                let half_width = Point::new(0.36 * f64::from(number.max(1).ilog10()) * self.size(style), 0.0);
                Area::around(&[half_width, half_width * -1.0], 0.56 * self.size(style))
            }
            Sprite::Name(_) | Sprite::Token | Sprite::CuffButton => Area::around(&[], self.size(Lettering::OnToken)),
            Sprite::Glow(from, to, _) => Area::around(&layout.step_between_rims(from, to), 0.22 * unit),
            Sprite::Arrow(from, to, _) => Area::around(&self.arrow_line(from, to), 0.28 * unit),
        }
    }

    fn paint(&self, pen: &Pen, sprite: Sprite) {
        let (layout, unit, origin) = (&self.layout, self.layout.unit, Point::default());
        let pigment = |side| self.palette.pigment(side == layout.near);
        match sprite {
            Sprite::Seed(shape) => seeds::paint(pen, shape, self.palette.material, unit),
            Sprite::Shadow => pen.halo(0.17 * unit, &[(0.3, SOOT.thinned(0.45)), (1.0, SOOT.thinned(0.0))]),
            Sprite::Hand { side, is_open } => {
                hand::paint(pen, pigment(side), is_open, layout.towards_player(side), unit)
            }
            Sprite::Ring(mark, guidance, side) => marks::ring(pen, mark, guidance, pigment(side), unit),
            Sprite::Collar(side) => marks::collar(pen, pigment(side), unit),
            Sprite::Emblem { side, lit } => {
                marks::emblem(pen, pigment(side), lit, 0.78 * self.size(Lettering::Score(None)))
            }
            Sprite::Sockets(side, won) => marks::sockets(pen, layout, pigment(side), won),
            Sprite::Number { number, style, turned } => {
                let (ink, halo) = match style {
                    Lettering::Count | Lettering::InHand => (CHALK, 0.6),
                    Lettering::Score(Some(side)) => (pigment(side).main.opposite(), 0.0),
                    // The halo keeps it legible in a picture that is taken off its page.
                    Lettering::Score(None) => (self.palette.lettering(), 0.3),
                    Lettering::OnToken => (SOOT, 0.0),
                };
                pen.write(&number.to_string(), self.size(style), ink, halo, turned);
            }
            Sprite::Name(hole) => {
                let size = self.size(Lettering::OnToken);
                pen.capsule([-0.2, 0.2].map(|x| Point::new(x * size, 0.0)), 0.54 * size);
                pen.stroke(&CHALK.thinned(0.6), 1.5).fill(&SOOT.solid()).write(hole.name(), size, CHALK, 0.0, false);
            }
            Sprite::Token => {
                let disc = pen.circle(origin, 0.7 * self.size(Lettering::OnToken));
                disc.stroke(&SOOT.thinned(0.75), 0.03 * unit).fill(&CHALK.solid());
            }
            Sprite::CuffButton => _ = pen.circle(origin, 0.75 * self.size(Lettering::InHand)).fill(&SOOT.solid()),
            Sprite::Glow(from, to, side) => {
                marks::glow(pen, &layout.step_between_rims(from, to), layout.chevron(from, to), pigment(side), unit)
            }
            Sprite::Arrow(from, to, side) => marks::arrow(pen, &self.arrow_line(from, to), pigment(side), unit),
        }
    }

    /// That of the type, in pixels.
    pub fn size(&self, style: Lettering) -> f64 {
        let (columns, least) = match style {
            // A small board is looked at from no nearer, so its counts shrink less than it does.
            Lettering::Count => (0.2, (0.26 * self.layout.unit).clamp(SMALLEST_NUMBER, 19.0)),
            Lettering::InHand => (0.19, SMALLEST_NUMBER),
            Lettering::OnToken => (0.16, (0.26 * self.layout.unit).clamp(SMALLEST_NUMBER - 3.0, SMALLEST_NUMBER)),
            Lettering::Score(_) => (0.35, SMALLEST_NUMBER + 2.0),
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
