//! Ending a round by agreement, and laying out the next.

use super::{Event, Hole, NextRound, Observer, Position, RoundEnd, Side};

/// From this many moves without a capture, the players may agree to end the round.
pub const QUIET_TO_SETTLE: u8 = 20;

/// Why a round cannot be ended or begun now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RoundError {
    /// Dealing and finishing must wait until the round is settled.
    #[error("the round is not over")]
    NotOver,
    /// The match has ended, so nothing more can be done.
    #[error("the match is over")]
    MatchOver,
    /// The quiet count is below [`QUIET_TO_SETTLE`], as it is in any settled round.
    #[error("a round can be settled only after {QUIET_TO_SETTLE} moves without a capture")]
    TooSoon,
}

impl Position {
    /// Ends a quiet round by agreement: each player takes their claims, and the loose counters in their own holes.
    ///
    /// ```
    /// use gabata::rules::Position;
    ///
    /// let quiet: Position = "rabe 1,0,2,0,0,0/0,0,0,0,0,0/0,3,0,0,2,0 36-28 s 20".parse()?;
    /// assert_eq!(quiet.settle_by_agreement(&mut ())?.board().stores(), [41, 31]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn settle_by_agreement(&self, observer: &mut impl Observer) -> Result<Position, RoundError> {
        if self.quiet < QUIET_TO_SETTLE {
            return Err(RoundError::TooSoon);
        } else if self.is_over() {
            return Err(RoundError::MatchOver);
        }
        let mut settled = *self;
        // On a tie, the player to move counts as the poorer.
        settled.settle(RoundEnd::Agreed, !self.mover, observer);
        Ok(settled)
    }

    /// Lays out the next round from a settled one.
    ///
    /// ```
    /// use gabata::rules::Position;
    ///
    /// let settled: Position = "gabata 0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 45-9 n 0".parse()?;
    /// assert_eq!(settled.deal(&mut ())?.to_string(), "gabata 0,0,0,3,3,3/0,0,0,0,0,0/3,3,3,0,0,0 36-0 n 0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn deal(&self, observer: &mut impl Observer) -> Result<Position, RoundError> {
        if self.ending().is_some() {
            return Err(RoundError::MatchOver);
        } else if !self.is_settled() {
            return Err(RoundError::NotOver);
        }
        let mut next = *self;
        match self.variant.options().next_round {
            NextRound::Territory => next.lay_out_territory(observer),
            next_round => next.lay_out_alike(next_round == NextRound::ToppedUp, observer),
        }
        Ok(next)
    }

    /// The poorer player lays out everything, and the richer fills as many holes.
    fn lay_out_alike(&mut self, tops_up: bool, observer: &mut dyn Observer) {
        let poorer = self.mover;
        let holes = usize::from(self.board.store(poorer).div_ceil(self.rules().share()));
        for side in [poorer, !poorer] {
            for hole in side.holes().take(holes) {
                self.fill(hole, side, tops_up, observer);
            }
        }
    }

    /// Two counters left over earn a hole, for which the other player gives up their odd one.
    fn lay_out_territory(&mut self, observer: &mut dyn Observer) {
        let poorer = self.mover;
        let kept = (self.board.store(poorer) + 1) / self.rules().share();
        self.board = self.board.with_territory(poorer, kept);
        for hole in poorer.holes().rev().filter(|&hole| self.board.owner(hole) != poorer) {
            observer.notice(Event::Annex { side: !poorer, hole });
        }
        for hole in poorer.holes().chain((!poorer).holes()) {
            self.fill(hole, self.board.owner(hole), true, observer);
        }
    }

    /// `side` puts in a share, or what they have left, which with `tops_up` the other player makes up.
    fn fill(&mut self, hole: Hole, side: Side, tops_up: bool, observer: &mut dyn Observer) {
        for side in [side].into_iter().chain(tops_up.then_some(!side)) {
            if let count @ 1.. = (self.rules().share() - self.board[hole]).min(self.board.store(side)) {
                *self.board.store_mut(side) -= count;
                self.board[hole] += count;
                observer.notice(Event::Lay { side, hole, count });
            }
        }
    }
}
