//! The scene at a moment of a timeline, as a pure function of the time.

use std::f64::consts::PI;

use super::seeds::{Pile, Spot, marks_after};
use super::timeline::{Flight, Leg, SETTLING, ease};
use super::{Hand, Layout, MOST_SEEDS, Mark, Point, Ring, Scene, Seed, Timeline, Trail, Tray, pace};
use crate::rules::{Board, Capture, Event, Hole, Side, Stop};

/// How many steps of the route are lit ahead of a hand, and how soon one goes out behind it.
const GLOWS_AHEAD: usize = 4;
const GLOW_MS: f64 = 300.0;
const RING_MS: f64 = 700.0;
/// In a hurried relay, more would be a flicker.
const MOST_RINGS: usize = 4;
/// How far a landing seed pushes its neighbours, and how near they must lie, in columns.
const NUDGE: f64 = 0.07;
const NUDGE_REACH: f64 = 0.3;

impl Scene {
    /// A board at rest.
    pub fn still(board: &Board, layout: &Layout) -> Scene {
        Scene::at(&Timeline::at_rest(Tray::default().arranged(board)), 0.0, layout, false)
    }

    /// With `reduced_motion`, nothing travels: each seed and hand is in one place and then in the next.
    pub fn at(timeline: &Timeline, time: f64, layout: &Layout, reduced_motion: bool) -> Scene {
        let moment = Moment { timeline, time, layout, reduced_motion };
        let mut scene = Scene::default();
        let counts = moment.place_seeds(&mut scene.seeds);
        let count = |pile: Pile| counts[pile.index()];
        let marks = moment.marks();
        let landed = Board::new(std::array::from_fn(|hole| counts[hole]), Side::BOTH.map(Pile::Store).map(count));
        let claims = Hole::all().filter_map(|hole| Some((hole, marks.claimer(hole)?)));
        let owned = landed.with_territory(Side::South, marks.territory(Side::South));
        scene.counts = claims.fold(owned, |board, (hole, side)| board.with_claim(hole, side));
        for side in Side::BOTH {
            let (hand, count) = (moment.hand(side, time), count(Pile::Hand(side)));
            let hand = Hand { count, opacity: if count > 0 { 1.0 } else { hand.opacity }, ..hand };
            scene.hands.extend((hand.opacity > 0.0).then_some(hand));
            moment.light_route(side, &mut scene.glows);
        }
        moment.mark_holes(&mut scene);
        scene
    }
}

struct Moment<'a> {
    timeline: &'a Timeline,
    time: f64,
    layout: &'a Layout,
    reduced_motion: bool,
}

impl Moment<'_> {
    /// Adds every seed, the lowest first, and counts those in each pile.
    fn place_seeds(&self, seeds: &mut Vec<Seed>) -> [u8; Pile::COUNT] {
        let mut latest: [Option<&Flight>; MOST_SEEDS] = [None; MOST_SEEDS];
        for flight in self.timeline.flights.iter().filter(|flight| flight.span.start <= self.time) {
            latest[usize::from(flight.seed)] = Some(flight);
        }
        let (hands, mut counts, mut layers) = (self.hands_at(self.time), [0; Pile::COUNT], Vec::new());
        let mut landings = Vec::new();
        for (id, first) in self.timeline.before.seeds() {
            let flight = latest[usize::from(id)];
            let spot = flight.map_or(first, |flight| flight.to);
            let mut seed = Seed {
                id,
                at: spot.locate(id, self.layout, hands),
                height: height(spot),
                size: spot.size(self.layout),
            };
            let since_landing =
                flight.filter(|_| !self.reduced_motion).map_or(SETTLING, |flight| self.time - flight.span.end);
            match flight {
                Some(flight) if since_landing < 0.0 => self.fly(&mut seed, flight),
                Some(_) if since_landing < SETTLING && seed.height == 0.0 => landings.push((seed.at, since_landing)),
                _ => {}
            }
            // A seed on its way up is in hand already; one on its way down is nowhere yet.
            counts[spot.pile.index()] += u8::from(since_landing >= 0.0 || height(spot) > 0.0);
            let layer = (seed.height > 0.0, spot.slot);
            let above = layers.partition_point(|other| *other <= layer);
            layers.insert(above, layer);
            seeds.insert(above, seed);
        }
        for (at, since) in landings {
            seeds.iter_mut().filter(|seed| seed.height == 0.0).for_each(|seed| self.nudge(seed, at, since / SETTLING));
        }
        counts
    }

    /// Moves a seed back from where its flight ends to where it is now.
    fn fly(&self, seed: &mut Seed, Flight { from, span, .. }: &Flight) {
        let (start, progress) =
            (from.locate(seed.id, self.layout, self.hands_at(span.start)), span.progress(self.time));
        // From the hand it falls, ever faster. Anything else is carried in an arc.
        let (share, lift) = if height(*from) > 0.0 { (progress * progress, 0.0) } else { (ease(progress), 0.6) };
        let arc = (share * PI).sin() * ((seed.at - start).length() / self.layout.unit * lift).min(2.0);
        seed.at = start.towards(seed.at, share) - Point::new(0.0, arc * 0.22 * self.layout.unit);
        seed.height = height(*from) * (1.0 - share) + seed.height * share + arc;
        seed.size = from.size(self.layout) * (1.0 - share) + seed.size * share;
    }

    /// The seed that landed at `landing` rolls on and rocks back, and those around it give way and return.
    fn nudge(&self, seed: &mut Seed, landing: Point, progress: f64) {
        let away = seed.at - landing;
        let nearness = (1.0 - away.length() / self.layout.unit / NUDGE_REACH).max(0.0);
        let direction = if nearness > 0.8 { Point::new(0.1, 0.5) } else { away.direction() * (2.0 * nearness) };
        let swing = (2.0 * PI * progress).sin() * (1.0 - progress) * (1.0 - progress);
        seed.at = seed.at + direction * (NUDGE * swing * self.layout.unit);
    }

    fn legs(&self, side: Side, time: f64) -> &[Leg] {
        let legs = &self.timeline.legs[side];
        &legs[..legs.partition_point(|leg| leg.span.start <= time)]
    }

    fn hand(&self, side: Side, time: f64) -> Hand {
        Hand::at(side, &self.timeline.legs[side], time, self.layout, self.reduced_motion)
    }

    fn hands_at(&self, time: f64) -> [Point; 2] {
        Side::BOTH.map(|side| self.hand(side, time).at)
    }

    /// Lights the step that a hand is on, and the next few of its lap.
    fn light_route(&self, side: Side, glows: &mut Vec<Trail>) {
        let (past, future) = self.timeline.legs[side].split_at(self.legs(side, self.time).len());
        let Some(now) = past.last() else { return };
        // In a race, the near player's way is the brighter.
        let is_rival = side != self.layout.near && !self.timeline.legs[!side].is_empty();
        let lap = future.iter().take_while(|leg| leg.scoop.is_none()).take(GLOWS_AHEAD).map(|leg| (leg, 1.0));
        for (leg, strength) in [(now, 1.0 - ((self.time - now.span.end) / GLOW_MS).max(0.0))].into_iter().chain(lap) {
            let strength = strength * if is_rival { 0.35 } else { 1.0 };
            let is_lit = strength > 0.0 && leg.from != leg.to;
            glows.extend(is_lit.then_some(Trail { side, from: leg.from, to: leg.to, strength }));
        }
    }

    fn marks(&self) -> Board {
        let past = self.timeline.cues.iter().take_while(|cue| cue.span.start <= self.time);
        past.fold(self.timeline.before.marks, |marks, cue| marks_after(marks, cue.event))
    }

    fn mark_holes(&self, scene: &mut Scene) {
        let started = self.timeline.cues.iter().rev().filter(|cue| cue.span.start <= self.time);
        let telling = started.filter(|cue| !matches!(cue.event, Event::Drop { .. })).take(MOST_RINGS);
        for cue in telling {
            let faded = ((self.time - cue.span.end) / RING_MS).max(0.0);
            let mut wear = |hole, side, mark, age: f64| {
                if age < 1.0 {
                    let age = if self.reduced_motion { 0.0 } else { age };
                    scene.wear(hole, Ring { mark, side, number: None, age });
                }
            };
            let progress = cue.span.progress(self.time);
            match cue.event {
                Event::Lift { side, hole, .. } if cue.lap > 1 => wear(hole, side, Mark::Relay, progress * progress),
                Event::Take { by: Capture::Settling, .. } => {}
                // First the last seed lies alone, and only then are the holes that it takes pointed to.
                Event::Take { side, hole, by: Capture::Column, .. } => {
                    let Some(&Leg { to: from, .. }) = self.legs(side, cue.span.start).last() else { continue };
                    let strength = (10.0 * (progress - pace::POINTING)).min(4.0 * (1.0 - progress)).min(1.0);
                    wear(from, side, Mark::End, faded);
                    if progress > pace::POINTING {
                        wear(hole, side, Mark::Taken, faded);
                    }
                    scene.arrows.extend((strength > 0.0).then_some(Trail { side, from, to: hole, strength }));
                }
                Event::Take { side, hole, .. } => wear(hole, side, Mark::Taken, faded),
                Event::Claim { side, hole } => wear(hole, side, Mark::Claim, faded),
                Event::Annex { side, hole } => wear(hole, side, Mark::Annex, faded),
                Event::Stop { side, hole, why: Stop::Claimed } => wear(hole, side, Mark::Claim, 0.0),
                Event::Stop { side, hole, .. } => wear(hole, side, Mark::End, 0.0),
                Event::Pass { side } => {
                    let owned = self.marks();
                    let own = Hole::all().filter(|&hole| owned.owner(hole) == side);
                    own.for_each(|hole| wear(hole, side, Mark::Pass, progress * progress));
                }
                _ => {}
            }
        }
    }
}

fn height(spot: Spot) -> f64 {
    f64::from(matches!(spot.pile, Pile::Hand(_)))
}
