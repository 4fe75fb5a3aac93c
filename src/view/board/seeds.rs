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
                // Rows of three, outwards from the middle of the trough.
                let (row, lane) = (self.slot % 33 / 3, self.slot % 3);
                let along = f64::from(row.div_ceil(2)) * if row % 2 == 0 { 0.105 } else { -0.105 };
                let across = (last - first).direction().turned() * (0.2 * (f64::from((lane + 1) % 3) - 1.0));
                let loose = Point::polar(0.05, slot * GOLDEN_ANGLE * 1.3);
                (first.towards(last, 0.5 + along), across * (1.0 - along * along) + loose)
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
