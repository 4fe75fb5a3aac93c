//! How a round ends, and how the next is laid out.

use super::{Capture, Event, Hole, Observer, Position, RoundEnd, Side};

/// A round ends after this many moves in a row without a capture.
pub const QUIET_LIMIT: u8 = 60;
/// From this many moves without a capture, the players may agree to end the round.
pub const QUIET_TO_SETTLE: u8 = 20;

/// Why a round cannot be ended or begun now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RoundError {
    #[error("the round is not over")]
    NotOver,
    #[error("the match is over")]
    MatchOver,
    #[error("a round can be settled only after {QUIET_TO_SETTLE} moves without a capture")]
    TooSoon,
}

impl Position {
    /// Whether the round is over, with every counter in a store.
    #[inline(always)]
    pub fn is_settled(&self) -> bool {
        self.board.store(Side::South) + self.board.store(Side::North) == self.rules.total()
    }

    /// The player with the larger store.
    pub fn leader(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.board.store(side) > self.board.store(!side))
    }

    /// The player who holds every counter, and so has won the match.
    pub fn match_winner(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.board.store(side) == self.rules.total())
    }

    /// Ends a quiet round by agreement: each player takes the counters in their own holes.
    pub fn settle_by_agreement(&self, observer: &mut impl Observer) -> Result<Position, RoundError> {
        if self.quiet < QUIET_TO_SETTLE {
            return Err(RoundError::TooSoon);
        }
        let mut settled = *self;
        // A quiet move always passes the turn, so the other player made the last one.
        settled.settle(RoundEnd::Agreed, !self.mover, observer);
        Ok(settled)
    }

    /// Lays out the next round from a settled one.
    pub fn deal(&self, observer: &mut impl Observer) -> Result<Position, RoundError> {
        if !self.is_settled() {
            return Err(RoundError::NotOver);
        }
        if self.match_winner().is_some() {
            return Err(RoundError::MatchOver);
        }
        let (poorer, share) = (self.mover, self.rules.share());
        let holes = usize::from(self.board.store(poorer).div_ceil(share));
        let mut next = *self;
        for hole in poorer.holes().take(holes) {
            let own = share.min(next.board.store(poorer));
            next.lay(poorer, hole, own, observer);
            if own < share && self.rules.traits().tops_up {
                next.lay(!poorer, hole, share - own, observer);
            }
        }
        for hole in (!poorer).holes().take(holes) {
            next.lay(!poorer, hole, share, observer);
        }
        Ok(next)
    }

    fn lay(&mut self, side: Side, hole: Hole, count: u8, observer: &mut impl Observer) {
        *self.board.store_mut(side) -= count;
        self.board[hole] += count;
        observer.notice(Event::Lay { side, hole, count });
    }

    /// The side whose lack of counters ends the round.
    pub(super) fn bare_side(&self) -> Option<Side> {
        let is_bare = |side| self.board.in_holes(side) == 0;
        if is_bare(self.mover) {
            Some(self.mover)
        } else {
            (self.rules.traits().either_side_ends && is_bare(!self.mover)).then_some(!self.mover)
        }
    }

    pub(super) fn round_end(&self) -> Option<RoundEnd> {
        self.bare_side().map(RoundEnd::Bare).or((self.quiet >= QUIET_LIMIT).then_some(RoundEnd::QuietLimit))
    }

    pub(super) fn settle(&mut self, why: RoundEnd, last_mover: Side, observer: &mut impl Observer) {
        observer.notice(Event::RoundEnd(why));
        for hole in Hole::all() {
            if let count @ 1.. = self.board.lift(hole) {
                *self.board.store_mut(hole.owner()) += count;
                observer.notice(Event::Take { side: hole.owner(), hole, count, by: Capture::Settling });
            }
        }
        self.quiet = 0;
        self.mover = !self.leader().unwrap_or(last_mover);
    }
}
