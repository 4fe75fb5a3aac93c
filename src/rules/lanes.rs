//! The eighteen holes in two machine words, so that a whole lap is one addition to each.

use std::ops::{Add, BitAnd, Sub};

use super::{Hole, Side};

/// Seven bits hold any count, and any sum of counts, in a valid position: no carry ever leaves its lane.
const LANE_BITS: u32 = 7;
const LANE: u64 = (1 << LANE_BITS) - 1;
/// One counter in each of a word's nine lanes.
pub(super) const ONES: u64 = ((1 << (9 * LANE_BITS)) - 1) / LANE;

/// A hole as the mover sees it: 0 to 8 are the mover's home, in the order of the route, and 9 to 17 the opponent's.
pub type Place = usize;

/// The hole that is at `place` for `side`.
#[inline(always)]
pub const fn hole_at(place: Place, side: Side) -> Hole {
    match Hole::from_index((place + side.first_hole().index()) % Hole::COUNT) {
        Some(hole) => hole,
        None => unreachable!(),
    }
}

/// The place at which `side` sees a hole.
pub const fn place_of(hole: Hole, side: Side) -> Place {
    (hole.index() + side.first_hole().index()) % Hole::COUNT
}

/// The counters in the holes, as the mover sees them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Packed {
    pub own: u64,
    pub other: u64,
}

impl Packed {
    /// The lanes must add up to no more than a game has counters.
    pub(super) fn new(mover: Side, lane: &dyn Fn(Hole) -> u8) -> Packed {
        let word = |side: Side| side.holes().rev().fold(0, |word, hole| word << LANE_BITS | u64::from(lane(hole)));
        Packed { own: word(mover), other: word(!mover) }
    }

    pub const fn single(place: Place, count: u64) -> Packed {
        let word = count << (place as u32 % 9 * LANE_BITS);
        if place < 9 { Packed { own: word, other: 0 } } else { Packed { own: 0, other: word } }
    }

    #[inline(always)]
    pub fn count(self, place: Place) -> u8 {
        if place < 9 { lane(self.own, place) } else { lane(self.other, place - 9) }
    }

    /// Gives each counter's place, along the route.
    #[inline(always)]
    pub fn for_each_counter(self, mut visit: impl FnMut(Place)) {
        for (first, mut word) in [(0, self.own), (9, self.other)] {
            while word != 0 {
                let lane = word.trailing_zeros() / LANE_BITS;
                word -= 1 << (lane * LANE_BITS);
                visit(first + lane as Place);
            }
        }
    }

    /// The same holes as the opponent sees them.
    #[inline(always)]
    pub fn turned(self) -> Packed {
        Packed { own: self.other, other: self.own }
    }

    #[inline(always)]
    pub fn total(self) -> u8 {
        sum(self.own + self.other)
    }

    #[inline(always)]
    pub(super) fn times(self, factor: u64) -> Packed {
        Packed { own: self.own * factor, other: self.other * factor }
    }

    /// The counters in the lanes where `ones` has one.
    #[inline(always)]
    pub(super) fn within(self, ones: Packed) -> Packed {
        self & ones.times(LANE)
    }

    /// The counters of every hole that holds exactly four and has just been given one by `sown`.
    #[inline(always)]
    pub(super) fn fours(self, sown: Packed) -> Packed {
        let (own, other) = (occupied(self.own ^ (4 * ONES)), occupied(self.other ^ (4 * ONES)));
        Packed { own: 4 * (sown.own & !own), other: 4 * (sown.other & !other) }
    }
}

#[inline(always)]
fn lane(word: u64, place: Place) -> u8 {
    (word >> (place as u32 * LANE_BITS) & LANE) as u8
}

/// The multiplication adds every lane into the last.
#[inline(always)]
pub(super) fn sum(word: u64) -> u8 {
    lane(word.wrapping_mul(ONES), 8)
}

/// A one in each lane that is not zero.
#[inline(always)]
pub(super) fn occupied(word: u64) -> u64 {
    const LOW_BITS: u64 = ONES * (LANE >> 1);
    (((word & LOW_BITS) + LOW_BITS) | word) >> (LANE_BITS - 1) & ONES
}

macro_rules! wordwise {
    ($($Trait:ident $method:ident),*) => {$(
        impl $Trait for Packed {
            type Output = Packed;

            #[inline(always)]
            fn $method(self, with: Packed) -> Packed {
                Packed { own: self.own.$method(with.own), other: self.other.$method(with.other) }
            }
        }
    )*};
}
wordwise!(Add add, Sub sub, BitAnd bitand);

/// Some places: in each lane, bit 0 for the mover's home and bit 1 for the opponent's.
#[derive(Clone, Copy)]
pub struct Places(pub(super) u64);

impl Iterator for Places {
    type Item = Place;

    #[inline(always)]
    fn next(&mut self) -> Option<Place> {
        if self.0 == 0 {
            return None;
        }
        let bit = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        // Divides by seven, for the numbers that can occur.
        let lane = (bit * 37) >> 8;
        Some((lane + 9 * (bit - LANE_BITS * lane)) as Place)
    }
}

/// What sowing needs to know about one step of the route.
#[derive(Clone, Copy)]
pub(super) struct Waypoint {
    /// A counter for every step from the start of [`ROUTE`] to this one, so that a lap is the difference of two.
    pub trail: Packed,
    /// This hole's lane.
    pub mask: Packed,
    /// The lanes of the opponent's other holes in its column.
    pub facing: u64,
    pub place: Place,
    pub shift: u32,
}

impl Waypoint {
    #[inline(always)]
    pub fn count(&self, holes: Packed) -> usize {
        let here = holes & self.mask;
        ((here.own | here.other) >> self.shift) as usize
    }

    /// Where up to eighteen counters fall that are sown from here, and where the last does.
    #[inline(always)]
    pub fn along_route(&self, drops: usize) -> (Packed, &'static Waypoint) {
        let (from, to) = (&ROUTE[self.place], &ROUTE[self.place + drops]);
        (to.trail - from.trail, to)
    }

    /// The same on the nine-hole circuit, which is the route with the opponent's half laid over the mover's.
    #[inline(always)]
    pub fn round_own_holes(&self, drops: usize) -> (Packed, &'static Waypoint) {
        let from = self.place.min(8);
        let sown = ROUTE[from + drops].trail - ROUTE[from].trail;
        (Packed { own: sown.own + sown.other, other: 0 }, &ROUTE[(from + drops) % 9])
    }
}

/// The route twice over, so that up to eighteen steps from any place need no wrapping.
pub(super) static ROUTE: [Waypoint; 2 * Hole::COUNT] = {
    let nothing = Packed { own: 0, other: 0 };
    let mut route = [Waypoint { trail: nothing, mask: nothing, facing: 0, place: 0, shift: 0 }; 2 * Hole::COUNT];
    let (mut step, mut trail) = (0, nothing);
    while step < route.len() {
        let place = step % Hole::COUNT;
        let (one, mask) = (Packed::single(place, 1), Packed::single(place, LANE));
        trail = Packed { own: trail.own + one.own, other: trail.other + one.other };
        route[step] = Waypoint { trail, mask, facing: facing(place), place, shift: place as u32 % 9 * LANE_BITS };
        step += 1;
    }
    route
};

const fn facing(place: Place) -> u64 {
    let (mut other, mut lanes) = (9, 0);
    while other < Hole::COUNT {
        if other != place && hole_at(other, Side::South).column() == hole_at(place, Side::South).column() {
            lanes |= Packed::single(other, LANE).other;
        }
        other += 1;
    }
    lanes
}
