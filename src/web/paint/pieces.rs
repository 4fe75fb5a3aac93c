//! A scene as sprites, from the lowest up.

use super::seeds::SHAPES;
use super::sprites::{Lettering, Sprite, Sprites, Stamp};
use crate::board::{Guidance, Layout, Point, Scene, Seed, Trail};
use crate::rules::{Hole, Side};

/// How much larger a seed looks in the hand than at rest.
const NEARNESS: f64 = 0.12;
/// Where a seed in the air casts its shadow, in columns.
const SHADOW_FALL: Point = Point::new(0.08, 0.2);
/// The hand is a guide too, and the board shows through it.
const HAND_OPACITY: f64 = 0.75;
/// How far below the middle of a hole its count begins, in columns.
const COUNT_TOP: f64 = 0.17;

pub fn stamps(scene: &Scene, sprites: &mut Sprites) -> Vec<Stamp> {
    let mut drawing = Drawing { scene, layout: sprites.layout, sprites, stamps: Vec::new() };
    let (resting, raised) = scene.seeds.split_at(scene.seeds.partition_point(|seed| seed.height == 0.0));
    Hole::all().for_each(|hole| drawing.rim(hole));
    scene.glows.iter().for_each(|glow| drawing.glow(glow));
    Side::BOTH.into_iter().for_each(|side| drawing.holding(side));
    resting.iter().for_each(|seed| drawing.seed(seed));
    Hole::all().for_each(|hole| drawing.numbers(hole));
    for &Trail { side, from, to, strength } in &scene.arrows {
        drawing.put(Sprite::Arrow(from, to, side), Point::default(), 1.0, strength);
    }
    for seed in raised.iter().filter(|seed| seed.height != 1.0) {
        let fall = SHADOW_FALL * (seed.height * drawing.layout.unit);
        drawing.put(Sprite::Shadow, seed.at + fall, 1.0, seed.height.min(1.0));
    }
    for hand in &scene.hands {
        let (is_open, cuff) = (hand.count == 0 || hand.dip > 0.6, hand.cuff(&drawing.layout));
        drawing.put(Sprite::Hand { side: hand.side, is_open }, hand.at, hand.scale(), HAND_OPACITY * hand.opacity);
        if hand.count > 0 {
            drawing.put(Sprite::CuffButton, cuff, 1.0, 1.0);
            drawing.write(hand.count.into(), Lettering::InHand, hand.side, cuff);
        }
    }
    raised.iter().for_each(|seed| drawing.seed(seed));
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

    fn write(&mut self, number: u32, style: Lettering, side: Side, at: Point) {
        self.put(Sprite::Number { number, style, turned: self.is_turned(side) }, at, 1.0, 1.0);
    }

    fn seed(&mut self, seed: &Seed) {
        self.put(Sprite::Seed(seed.id % SHAPES), seed.at, seed.size * (1.0 + NEARNESS * seed.height), 1.0);
    }

    fn glow(&mut self, glow: &Trail) {
        let ([from, to], shift) = self.layout.step_like(glow.from, glow.to);
        self.put(Sprite::Glow(from, to, glow.side), shift, 1.0, glow.strength);
    }

    fn rim(&mut self, hole: Hole) {
        let centre = self.layout.hole(hole);
        if let Some(ring) = self.scene.rings[hole.index()] {
            self.put(Sprite::Ring(ring.mark, self.scene.guidance, ring.side), centre, 1.0, 1.0 - ring.age * ring.age);
        }
        if let Some(side) = self.scene.counts.claimer(hole) {
            self.put(Sprite::Collar(side), centre, 1.0, 1.0);
        }
    }

    /// The count is inside the bowl, where it can be no other hole's. Anything else stands on the rim, across from it.
    fn numbers(&mut self, hole: Hole) {
        let (counts, layout) = (&self.scene.counts, self.layout);
        let (count, owner, centre) = (counts[hole], counts.owner(hole), layout.hole(hole));
        if count > 0 {
            let below = COUNT_TOP * layout.unit + 0.36 * self.sprites.size(Lettering::Count);
            self.write(count.into(), Lettering::Count, owner, centre + Point::new(0.0, below));
        }
        let [left, right] = [-0.3, 0.3].map(|x| centre + Point::new(x, -0.35) * layout.unit);
        if self.scene.names_holes {
            self.put(Sprite::Name(hole), left, 1.0, 1.0);
        }
        if let Some(lap) = self.scene.rings[hole.index()].and_then(|ring| ring.number) {
            self.put(Sprite::Token, right, 1.0, 1.0);
            self.write(lap, Lettering::OnToken, owner, right);
        }
    }

    /// A player's score, and the sockets that they have won. A claim wins sockets for seeds that are not in the cup.
    fn holding(&mut self, side: Side) {
        let ([score, _], scene) = (self.layout.plaque(side, self.is_turned(side)), self.scene);
        let (holding, lit) = (scene.counts.holding(side), scene.turn == Some(side));
        if scene.hides_scores {
            return;
        }
        if lit || scene.guidance == Guidance::Full {
            self.put(Sprite::Emblem { side, lit }, score, 1.0, 1.0);
        }
        self.write(holding, Lettering::Score(lit.then_some(side)), side, score);
        if self.layout.has_sockets && scene.guidance != Guidance::Bare {
            let won = holding.min(self.layout.finish.into()) as u8;
            self.put(Sprite::Sockets(side, won), self.layout.cup(side), 1.0, 1.0);
        }
    }
}
