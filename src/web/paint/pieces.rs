//! A scene as sprites, from the lowest up.

use super::seeds::SHAPES;
use super::sprites::{Lettering, Sprite, Sprites, Stamp};
use crate::board::{Layout, Point, Scene};
use crate::rules::{Hole, Side};

/// How much larger a seed looks in the hand than at rest.
const NEARNESS: f64 = 0.2;
/// Where a seed in the hand casts its shadow, in columns.
const SHADOW_FALL: Point = Point::new(0.11, 0.3);

pub fn stamps(scene: &Scene, sprites: &mut Sprites) -> Vec<Stamp> {
    let mut drawing = Drawing { scene, layout: sprites.layout, sprites, stamps: Vec::new() };
    let (resting, raised) = scene.seeds.split_at(scene.seeds.partition_point(|seed| seed.height == 0.0));
    drawing.lights();
    Hole::all().for_each(|hole| drawing.rim(hole));
    resting.iter().for_each(|seed| drawing.put(Sprite::Seed(seed.id % SHAPES), seed.at, 1.0, 1.0));
    Hole::all().for_each(|hole| drawing.numbers(hole));
    Side::BOTH.into_iter().filter(|_| !scene.hides_scores).for_each(|side| drawing.holding(side));
    for seed in raised {
        let fall = SHADOW_FALL * (seed.height * drawing.layout.unit);
        drawing.put(Sprite::Shadow, seed.at + fall, 1.0, seed.height.min(1.0));
    }
    raised
        .iter()
        .for_each(|seed| drawing.put(Sprite::Seed(seed.id % SHAPES), seed.at, 1.0 + NEARNESS * seed.height, 1.0));
    for hand in &scene.hands {
        let reach = 0.27 + 0.025 * f64::from(hand.count.min(6));
        let beside = if drawing.layout.upright { Point::new(0.0, -reach - 0.06) } else { Point::new(reach, -0.08) };
        drawing.write(
            hand.count.into(),
            Lettering::InHand { is_near: hand.side == drawing.layout.near },
            hand.side,
            hand.at,
            beside,
        );
    }
    drawing.stamps
}

struct Drawing<'a> {
    scene: &'a Scene,
    layout: Layout,
    sprites: &'a mut Sprites,
    stamps: Vec<Stamp>,
}

impl Drawing<'_> {
    fn put(&mut self, sprite: Sprite, at: Point, scale: f64, opacity: f64) {
        self.stamps.extend(self.sprites.stamp(sprite, at, scale, opacity));
    }

    fn is_turned(&self, side: Side) -> bool {
        self.scene.face_to_face && side != self.layout.near
    }

    /// A point given as `side`'s player sees it from `centre`.
    fn beside(&self, side: Side, centre: Point, offset: Point) -> Point {
        centre + offset * if self.is_turned(side) { -self.layout.unit } else { self.layout.unit }
    }

    fn write(&mut self, number: u32, style: Lettering, side: Side, centre: Point, offset: Point) {
        let sprite = Sprite::Number { number, style, turned: self.is_turned(side) };
        self.put(sprite, self.beside(side, centre, offset), 1.0, 1.0);
    }

    fn lights(&mut self) {
        let scene = self.scene;
        for side in Side::BOTH {
            self.stamps.extend(self.sprites.level(side, scene.counts.holding(side)));
        }
        if let Some((hole, strength)) = scene.column {
            self.put(Sprite::Column(hole.column()), Point::default(), 1.0, strength);
        }
        for glow in &scene.glows {
            // Every step along a row looks like the first, so one sprite serves for them all.
            let (first, middle) = (Side::South.first_hole(), |from, to| self.layout.along(from, to, 0.5));
            let (from, to) =
                if glow.from.row() == glow.to.row() { (first, first.next()) } else { (glow.from, glow.to) };
            self.put(Sprite::Glow(from, to), middle(glow.from, glow.to) - middle(from, to), 1.0, glow.strength);
        }
    }

    fn rim(&mut self, hole: Hole) {
        let centre = self.layout.hole(hole);
        if let Some(ring) = self.scene.rings[hole.index()] {
            self.put(Sprite::Ring(ring.mark), centre, 1.0, 1.0 - ring.age * ring.age);
        }
        if let Some(claimer) = self.scene.counts.claimer(hole) {
            self.put(Sprite::Collar { is_near: claimer == self.layout.near }, centre, 1.0, 1.0);
        }
    }

    fn numbers(&mut self, hole: Hole) {
        let (counts, centre) = (&self.scene.counts, self.layout.hole(hole));
        let (count, owner) = (counts[hole], counts.owner(hole));
        if count > 0 {
            let style = if owner == self.layout.near { Lettering::Burnt } else { Lettering::Cut };
            let apart = if self.layout.upright { Point::new(0.46, 0.29) } else { Point::new(0.385, 0.385) };
            // Two figures need more room beside a claim's ring.
            let room = if count > 9 && counts.claimer(hole).is_some() { 0.06 } else { 0.0 };
            self.write(count.into(), style, owner, centre, apart + Point::new(room / 2.0, room));
        }
        if self.scene.names_holes {
            let reach = 0.34 * self.layout.unit + 4.0;
            let above = if self.layout.upright { Point::new(-reach - 4.0, 0.0) } else { Point::new(0.0, -reach) };
            self.put(Sprite::Name(hole), centre + above, 1.0, 1.0);
        }
        if let Some((mark, number)) = self.scene.rings[hole.index()].and_then(|ring| Some((ring.mark, ring.number?))) {
            let corner = Point::new(-0.33, -0.33);
            self.put(Sprite::Token(mark), self.beside(owner, centre, corner), 1.0, 1.0);
            self.write(number, Lettering::OnToken, owner, centre, corner);
        }
    }

    /// A player's store and claims together, and then the claimed part, beside a small collar.
    fn holding(&mut self, side: Side) {
        let (counts, [_, score, claims]) = (self.scene.counts, self.layout.plaque_parts(side, self.is_turned(side)));
        self.write(counts.holding(side), Lettering::Score, side, score, Point::default());
        if counts.claimed(side) > 0 {
            let apart = if self.layout.upright { Point::new(0.0, 0.14) } else { Point::new(0.13, 0.0) };
            let collar = Sprite::Collar { is_near: side == self.layout.near };
            self.put(collar, self.beside(side, claims, apart * -1.0), 0.24, 1.0);
            self.write(counts.claimed(side), Lettering::Cut, side, claims, apart);
        }
    }
}
