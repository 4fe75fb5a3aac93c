//! Which seed lies where. The rules count counters; the eye follows each one.

use super::{Layout, Point};
use crate::rules::{Board, Event, Hole, Side};

pub const MOST_SEEDS: usize = 72;
/// Where the first seeds of a hole lie, in columns from its middle. They leave the near wall clear for the count.
const PLACES: [(f64, f64); 7] =
    [(-0.1, -0.015), (0.11, -0.03), (-0.005, -0.205), (0.205, -0.2), (-0.21, -0.18), (0.275, 0.095), (-0.27, 0.11)];
/// The radius of the smallest cup that takes its seeds at their full size.
const ROOMY_CUP: f64 = 0.5;
const GOLDEN_ANGLE: f64 = 2.399_963;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Hole(Hole),
    Store(Side),
    Hand(Side),
}

impl Pile {
    pub const COUNT: usize = Hole::COUNT + 4;

    pub fn all() -> impl Iterator<Item = Pile> {
        Hole::all().map(Pile::Hole).chain(Side::BOTH.map(Pile::Store)).chain(Side::BOTH.map(Pile::Hand))
    }

    pub fn index(self) -> usize {
        match self {
            Pile::Hole(hole) => hole.index(),
            Pile::Store(side) => Hole::COUNT + side as usize,
            Pile::Hand(side) => Hole::COUNT + 2 + side as usize,
        }
    }
}

/// A pile, and how many seeds were there first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub pile: Pile,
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
            Point::polar(radius * shrink, slot * GOLDEN_ANGLE + self.pile.index() as f64 * 2.1)
        };
        let (centre, offset) = match self.pile {
            Pile::Hole(hole) => {
                let mirror = if (hole.index() * 5) % 3 == 0 { -1.0 } else { 1.0 };
                let place = PLACES.get(usize::from(self.slot)).map(|&(x, y)| Point::new(mirror * x, y));
                (layout.hole(hole), place.unwrap_or_else(|| bowl(7, 0.085) + Point::new(0.0, -0.125)))
            }
            Pile::Hand(side) => (hands[side], bowl(5, 0.098)),
            Pile::Store(side) => {
                let spacing = 0.114 * self.size(layout);
                let layer = ((layout.cup_hollow() - 0.8 * spacing) / spacing).powi(2);
                (layout.cup(side), bowl((layer as u8).max(1), spacing))
            }
        };
        centre + (offset + scatter) * layout.unit
    }

    pub fn size(self, layout: &Layout) -> f64 {
        if matches!(self.pile, Pile::Store(_)) { (layout.cup_hollow() / ROOMY_CUP).min(1.0) } else { 1.0 }
    }
}

/// The seeds in each pile, in the order they came, and whose the holes are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tray {
    piles: [Vec<u8>; Pile::COUNT],
    /// Only its claims and territory count.
    pub(super) marks: Board,
}

impl Tray {
    /// The seeds set out as `board` has them, moving as few as possible.
    pub fn arranged(&self, board: &Board) -> Tray {
        let wanted = |pile| match pile {
            Pile::Hole(hole) => usize::from(board[hole]),
            Pile::Store(side) => usize::from(board.store(side)),
            Pile::Hand(_) => 0,
        };
        // A diagram may have more seeds than a game. Those repeat the others, and so cannot be followed.
        let can_be_followed = self.seeds().count() <= MOST_SEEDS;
        let mut tray = Tray { marks: *board, ..if can_be_followed { self.clone() } else { Tray::default() } };
        Pile::all().for_each(|pile| tray.piles[pile.index()].truncate(wanted(pile)));
        let staying = tray.piles.concat();
        let all = 0..MOST_SEEDS as u8;
        let mut spare = all.clone().filter(|seed| !staying.contains(seed)).chain(all.cycle());
        for (pile, seeds) in Pile::all().zip(&mut tray.piles) {
            seeds.extend(spare.by_ref().take(wanted(pile) - seeds.len()));
        }
        tray
    }

    pub fn count(&self, pile: Pile) -> u8 {
        self.piles[pile.index()].len() as u8
    }

    /// Moves the top seed, and tells which it was, where from and where to.
    pub fn shift(&mut self, from: Pile, to: Pile) -> Option<(u8, Spot, Spot)> {
        let seed = self.piles[from.index()].pop()?;
        let spots = (Spot { pile: from, slot: self.count(from) }, Spot { pile: to, slot: self.count(to) });
        self.piles[to.index()].push(seed);
        Some((seed, spots.0, spots.1))
    }

    pub fn seeds(&self) -> impl Iterator<Item = (u8, Spot)> {
        let heaps = Pile::all().zip(&self.piles);
        heaps.flat_map(|(pile, seeds)| seeds.iter().zip(0..).map(move |(&seed, slot)| (seed, Spot { pile, slot })))
    }
}

/// The claims and territory after an event.
pub(super) fn marks_after(marks: Board, event: Event) -> Board {
    match event {
        Event::Claim { side, hole } => marks.with_claim(hole, side),
        Event::Annex { side, .. } => marks.with_territory(side, marks.territory(side) + 1),
        // The territory stands until the next round is laid out.
        Event::Clear => marks.cleared().with_territory(Side::South, marks.territory(Side::South)),
        _ => marks,
    }
}
