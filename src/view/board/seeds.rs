//! Which seed lies where. The rules count counters; the eye follows each one.

use super::{Layout, Point};
use crate::rules::{Board, Hole, Side};

pub const MOST_SEEDS: usize = 72;
const GOLDEN_ANGLE: f64 = 2.399_963;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Hole(Hole),
    Store(Side),
    Hand(Side),
}

impl Place {
    pub const COUNT: usize = Hole::COUNT + 4;

    pub fn all() -> impl Iterator<Item = Place> {
        Hole::all().map(Place::Hole).chain(Side::BOTH.map(Place::Store)).chain(Side::BOTH.map(Place::Hand))
    }

    pub fn index(self) -> usize {
        match self {
            Place::Hole(hole) => hole.index(),
            Place::Store(side) => Hole::COUNT + side as usize,
            Place::Hand(side) => Hole::COUNT + 2 + side as usize,
        }
    }
}

/// A place, and how many seeds were there first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub place: Place,
    pub slot: u8,
}

impl Spot {
    /// `hands` are where the players' hands are just now.
    pub fn locate(self, seed: u8, layout: &Layout, hands: [Point; 2]) -> Point {
        let slot = f64::from(self.slot);
        let scatter = Point::polar(0.014, f64::from(seed) * 1.7 + slot);
        // A sunflower's spiral fills a bowl evenly from the middle; a full layer starts another on top.
        let bowl = |layer_size: u8, spacing: f64| {
            let radius = spacing * (f64::from(self.slot % layer_size) + 0.55).sqrt();
            let shrink = if self.slot < layer_size { 1.0 } else { 0.86 };
            Point::polar(radius * shrink, slot * GOLDEN_ANGLE + self.place.index() as f64 * 2.1)
        };
        let (centre, offset) = match self.place {
            Place::Hole(hole) => (layout.hole(hole), bowl(8, 0.103) + Point::new(-0.012, -0.004)),
            Place::Hand(side) => (hands[side], bowl(6, 0.078)),
            Place::Store(side) => {
                let [first, last] = layout.store(side);
                // The same spiral, pressed in by the trough's sides and so drawn out along it.
                let Point { x, y } = bowl(24, 0.125);
                let within = |offset: f64, limit: f64| offset / Point::new(1.0, offset / limit).length();
                let reach = (last - first).length() / layout.unit / 2.0 + 0.35;
                let along = (last - first).direction();
                let heap = along * within(x * (1.0 + 0.05 * slot), reach) + along.turned() * within(1.3 * y, 0.33);
                (first.towards(last, 0.5), heap)
            }
        };
        centre + (offset + scatter) * layout.unit
    }
}

/// The seeds in each place, in the order they came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tray([Vec<u8>; Place::COUNT]);

impl Tray {
    /// The seeds set out as `board` has them, moving as few as possible.
    pub fn arranged(&self, board: &Board) -> Tray {
        let wanted = |place| match place {
            Place::Hole(hole) => usize::from(board[hole]),
            Place::Store(side) => usize::from(board.store(side)),
            Place::Hand(_) => 0,
        };
        let mut tray = self.clone();
        Place::all().for_each(|place| tray.0[place.index()].truncate(wanted(place)));
        let staying = tray.0.concat();
        let mut spare = (0..MOST_SEEDS as u8).filter(|seed| !staying.contains(seed));
        for (place, pile) in Place::all().zip(&mut tray.0) {
            pile.extend(spare.by_ref().take(wanted(place) - pile.len()));
        }
        tray
    }

    pub fn count(&self, place: Place) -> u8 {
        self.0[place.index()].len() as u8
    }

    /// Moves the top seed, and tells which it was, where from and where to.
    pub fn shift(&mut self, from: Place, to: Place) -> Option<(u8, Spot, Spot)> {
        let seed = self.0[from.index()].pop()?;
        let spots = (Spot { place: from, slot: self.count(from) }, Spot { place: to, slot: self.count(to) });
        self.0[to.index()].push(seed);
        Some((seed, spots.0, spots.1))
    }

    pub fn seeds(&self) -> impl Iterator<Item = (u8, Spot)> {
        let piles = Place::all().zip(&self.0);
        piles.flat_map(|(place, pile)| (0..).zip(pile).map(move |(slot, &seed)| (seed, Spot { place, slot })))
    }
}
