//! Where the counters are.

use std::ops::{Index, IndexMut};

use super::{Hole, Side};

/// The counters in each hole and store. Any arrangement will do; a [`Position`](super::Position) is a lawful one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    holes: [u8; Hole::COUNT],
    stores: [u8; 2],
}

impl Board {
    /// The holes' counts in the order of the route, and South's and North's stores.
    pub const fn new(holes: [u8; Hole::COUNT], stores: [u8; 2]) -> Board {
        Board { holes, stores }
    }

    #[inline(always)]
    pub fn store(&self, side: Side) -> u8 {
        self.stores[side]
    }

    /// South's store, then North's.
    #[inline(always)]
    pub fn stores(&self) -> [u8; 2] {
        self.stores
    }

    /// The counters in one player's nine holes.
    #[inline]
    pub fn in_holes(&self, side: Side) -> u32 {
        side.holes().map(|hole| u32::from(self[hole])).sum()
    }

    /// Every counter, in holes and stores.
    pub fn total(&self) -> u32 {
        self.holes.iter().chain(&self.stores).copied().map(u32::from).sum()
    }

    #[inline(always)]
    pub(super) fn lift(&mut self, hole: Hole) -> u8 {
        std::mem::take(&mut self[hole])
    }

    #[inline(always)]
    pub(super) fn store_mut(&mut self, side: Side) -> &mut u8 {
        &mut self.stores[side]
    }
}

impl Index<Hole> for Board {
    type Output = u8;

    #[inline(always)]
    fn index(&self, hole: Hole) -> &u8 {
        &self.holes[hole.index()]
    }
}

impl IndexMut<Hole> for Board {
    #[inline(always)]
    fn index_mut(&mut self, hole: Hole) -> &mut u8 {
        &mut self.holes[hole.index()]
    }
}
