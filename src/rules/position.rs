//! A lawful arrangement of the counters, the moves from it, and the end of its round.

use super::sowing::sow;
use super::{
    Board, Capture, Event, Hole, NextRound, Observer, Opening, QUIET_LIMIT, RoundEnd, RoundTest, Ruleset, Side, Stop,
    Variant,
};

/// The rules, the board, whose move it is, and how long since a capture. Always valid.
///
/// ```
/// use gabata::rules::{Position, Side};
///
/// let settled: Position = "gabata 0,0,0,0,0,0/0,0,0,0,0,0/0,0,0,0,0,0 30-24 n 0".parse()?;
/// assert!(settled.is_settled());
/// assert_eq!((settled.leader(), settled.match_winner()), (Some(Side::South), None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) board: Board,
    pub(super) variant: Variant,
    pub(super) mover: Side,
    pub(super) quiet: u8,
}

/// Why no game could be in this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidPosition {
    /// The counters do not add up to the ruleset's [`total`](Ruleset::total).
    #[error("there are {found} counters, not {wanted}")]
    WrongTotal {
        /// The counters in the holes and stores.
        found: u32,
        /// The counters in the game.
        wanted: u8,
    },
    /// This side has no counters in its holes, which would have ended the round.
    #[error("the round should have been settled: {0} has no counters in the holes")]
    BareSide(Side),
    /// The quiet count has reached [`QUIET_LIMIT`], which would have ended the round.
    #[error("the round should have been settled after {QUIET_LIMIT} quiet moves")]
    TooQuiet,
    /// The round is settled, and the mover has the larger store.
    #[error("the mover of a settled round must be the poorer player")]
    RicherMoves,
    /// The round is settled, and the quiet count is not 0.
    #[error("a settled round's quiet count must be 0")]
    SettledButQuiet,
    /// A hole is claimed in a game without claims.
    #[error("these rules have no claims")]
    NoClaims,
    /// The players do not own nine holes each, in a game in which territory is never won.
    #[error("these rules have no territory")]
    NoTerritory,
    /// The territory leaves this side without a hole.
    #[error("{0} has no hole")]
    NoHole(Side),
    /// This hole is claimed by its owner, in a game in which only the opponent's can be.
    #[error("{0} is claimed by its own owner")]
    OwnClaim(Hole),
    /// The round is settled, and a claim or a territory still stands.
    #[error("a settled round has no claims and no territory")]
    SettledButMarked,
    /// Every counter is in a store or a claimed hole, which would have ended the round.
    #[error("the round should have been settled: no counter is loose")]
    NothingLoose,
    /// This side is to move but cannot, so the turn would have passed.
    #[error("{0} is to move, but has no move")]
    NoMove(Side),
}

/// Why a hole cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// Every counter is in a store.
    #[error("the round is over, so there is no move to make")]
    RoundOver,
    /// It is in the opponent's home, and the mover has not won it.
    #[error("{} is {}'s hole", .0, .0.owner())]
    OpponentsHole(Hole),
    /// It is the mover's, but has no counters to lift.
    #[error("{0} is empty")]
    EmptyHole(Hole),
    /// It is in the mover's home, but the opponent has won it.
    #[error("{} is {}'s hole in this round", .0, !.0.owner())]
    AnnexedHole(Hole),
    /// A claimed hole is never lifted, whoever claimed it.
    #[error("{0} is claimed")]
    ClaimedHole(Hole),
    /// It is the mover's first hole, which these rules keep until it holds four or is the only move.
    #[error("{0} is a first hole, which needs four counters while there is another move")]
    GuardedHole(Hole),
    /// It names the only hole that can be played.
    #[error("the round opens with the gambit, from {0}")]
    GambitFirst(Hole),
    /// A player holds as many counters as the [`goal`](Variant::goal).
    #[error("the match is over: the goal has been reached")]
    GoalReached,
}

/// What ended a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A round ended with every counter in one store.
    EveryCounter,
    /// The players chose to stop between rounds, and the stores decided it.
    Finishing,
    /// The loser gave up, whatever the board showed.
    Resignation,
    /// The loser has too few counters to fill a hole.
    NoHoleLeft,
    /// A player's holding reached the [`goal`](Variant::goal).
    Goal,
    /// The match is one round, and it has been settled.
    OnlyRound,
}

impl Position {
    /// The full board, before any race.
    pub const fn start(rules: Ruleset) -> Position {
        Position::start_of(Variant::plain(rules))
    }

    /// As [`start`](Self::start), with house rules.
    pub const fn start_of(variant: Variant) -> Position {
        let board = Board::new([variant.ruleset().share(); Hole::COUNT], [0, 0]);
        Position { board, variant, mover: Side::South, quiet: 0 }
    }

    /// Checks that a game could be here. `quiet` is the number of moves since the last capture.
    ///
    /// ```
    /// use gabata::rules::{Board, Hole, InvalidPosition, Position, Ruleset, Side};
    ///
    /// let board = Board::new([3; Hole::COUNT], [0, 0]);
    /// assert_eq!(Position::new(Ruleset::Gabata, board, Side::South, 0)?, Position::start(Ruleset::Gabata));
    /// let too_few = InvalidPosition::WrongTotal { found: 54, wanted: 72 };
    /// assert_eq!(Position::new(Ruleset::Rabe, board, Side::South, 0), Err(too_few));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(rules: Ruleset, board: Board, mover: Side, quiet: u8) -> Result<Position, InvalidPosition> {
        Position::of(rules.into(), board, mover, quiet)
    }

    /// As [`new`](Self::new), with house rules.
    pub fn of(variant: Variant, board: Board, mover: Side, quiet: u8) -> Result<Position, InvalidPosition> {
        let position = Position { board, variant, mover, quiet };
        position.fault_of_board().or_else(|| position.fault_of_turn()).map_or(Ok(position), Err)
    }

    /// The ruleset, without any house rules.
    pub fn rules(&self) -> Ruleset {
        self.variant.ruleset()
    }

    /// The ruleset with its house rules.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The counters, with any claims and territory.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The player to move; in a settled round, the poorer player.
    pub fn mover(&self) -> Side {
        self.mover
    }

    /// The moves since the last capture or, where holes are claimed, since the loose counters last grew fewer.
    pub fn quiet(&self) -> u8 {
        self.quiet
    }

    /// The holes that can be played, in the order of the route from the mover's first.
    ///
    /// ```
    /// use gabata::rules::{Hole, Position};
    ///
    /// let position: Position = "gabata 3,3,3,3,3,3/0,0,0,1,0,2/0,5,0,0,0,0 14-14 s 0".parse()?;
    /// assert_eq!(position.legal_moves().map(Hole::name).collect::<Vec<_>>(), ["b1", "f2", "d2"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> impl Iterator<Item = Hole> + Clone + use<> {
        let position = *self;
        self.mover.holes().chain((!self.mover).holes()).filter(move |&hole| position.refusal(hole).is_none())
    }

    /// The position after a move, settled if the move ends the round.
    ///
    /// ```
    /// use gabata::rules::{MoveError, Position, Ruleset};
    ///
    /// let hole = "a1".parse()?;
    /// let after = Position::start(Ruleset::Gabata).play(hole)?;
    /// assert_eq!(after.to_string(), "gabata 3,3,3,4,4,4/3,3,3,4,0,4/0,4,4,0,4,4 0-0 n 1");
    /// assert_eq!(after.play(hole), Err(MoveError::OpponentsHole(hole)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&self, hole: Hole) -> Result<Position, MoveError> {
        self.play_observed(hole, &mut ())
    }

    /// As [`play`](Self::play), telling `observer` of everything that happens.
    ///
    /// ```
    /// use gabata::rules::{Event, Position, Ruleset, Side};
    ///
    /// let (hole, mut events) = ("a1".parse()?, Vec::new());
    /// Position::start(Ruleset::Rabe).play_observed(hole, &mut events)?;
    /// assert_eq!(events[0], Event::Lift { side: Side::South, hole, count: 4 });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play_observed(&self, hole: Hole, observer: &mut impl Observer) -> Result<Position, MoveError> {
        self.refusal(hole).map_or_else(|| Ok(self.after(hole, observer)), Err)
    }

    /// The same position with the players' seats changed.
    pub fn mirrored(&self) -> Position {
        Position { board: self.board.mirrored(), mover: !self.mover, ..*self }
    }

    /// Whether every counter is in a store.
    pub fn is_settled(&self) -> bool {
        self.board.store(Side::South) + self.board.store(Side::North) == self.rules().total()
    }

    /// Whether the round is over: it is settled, or a goal has been reached.
    pub fn is_over(&self) -> bool {
        self.is_settled() || self.has_reached_goal()
    }

    /// The player with the larger holding: the store, and any claimed counters.
    pub fn leader(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.board.holding(side) > self.board.holding(!side))
    }

    /// The player who has won the match by the board alone, as by holding every counter.
    pub fn match_winner(&self) -> Option<Side> {
        self.ending().and(self.leader())
    }

    /// The same board with the other player to move, if they could.
    pub(crate) fn passed(&self) -> Option<Position> {
        Position::of(self.variant, self.board, !self.mover, self.quiet).ok()
    }

    /// The same position under [`Variant::decisive`] rules, so it is over if its winner is known by the holdings alone.
    pub(crate) fn decisive(&self) -> Position {
        Position { variant: self.variant.decisive(), ..*self }
    }

    /// Why no round can follow, if none can.
    pub(super) fn ending(&self) -> Option<Ending> {
        let poorer = self.board.store(Side::South).min(self.board.store(Side::North));
        match self.variant.options().next_round {
            _ if self.has_reached_goal() => Some(Ending::Goal),
            _ if !self.is_settled() => None,
            NextRound::None => Some(Ending::OnlyRound),
            _ if poorer == 0 => Some(Ending::EveryCounter),
            NextRound::Territory if poorer == 1 => Some(Ending::NoHoleLeft),
            _ => None,
        }
    }

    /// Plays one of [`legal_moves`](Self::legal_moves) without checking it again.
    pub(crate) fn after(&self, hole: Hole, observer: &mut dyn Observer) -> Position {
        let mut next = *self;
        if sow(self.variant.options(), &mut next.board, self.mover, hole, observer) != Stop::ChooseAgain {
            next.mover = !self.mover;
        }
        next.quiet = if next.board.loose() == self.board.loose() { self.quiet + 1 } else { 0 };
        next.conclude(self.mover, observer);
        next
    }

    /// What follows a move or a race: the round's end, or a pass.
    pub(super) fn conclude(&mut self, last_mover: Side, observer: &mut dyn Observer) {
        match self.round_end() {
            _ if self.has_reached_goal() => observer.notice(Event::RoundEnd(RoundEnd::Goal)),
            Some(why) => self.settle(why, last_mover, observer),
            None if self.legal_moves().next().is_none() => {
                observer.notice(Event::Pass { side: self.mover });
                self.mover = !self.mover;
            }
            None => {}
        }
    }

    pub(super) fn settle(&mut self, why: RoundEnd, last_mover: Side, observer: &mut dyn Observer) {
        observer.notice(Event::RoundEnd(why));
        for hole in Hole::all() {
            if let count @ 1.. = self.board.lift(hole) {
                let side = self.board.claimer(hole).unwrap_or(self.board.owner(hole));
                *self.board.store_mut(side) += count;
                observer.notice(Event::Take { side, hole, count, by: Capture::Settling });
            }
        }
        if self.board != self.board.cleared() {
            self.board = self.board.cleared();
            observer.notice(Event::Clear);
        }
        self.quiet = 0;
        self.mover = !self.leader().unwrap_or(last_mover);
    }

    fn has_reached_goal(&self) -> bool {
        self.variant.goal().is_some_and(|goal| Side::BOTH.iter().any(|&side| self.board.holding(side) >= goal.into()))
    }

    fn round_end(&self) -> Option<RoundEnd> {
        let bare = |side| (self.board.in_holes(side) == 0).then_some(RoundEnd::Bare(side));
        let by_test = match self.variant.options().round_test {
            RoundTest::MoverBare => bare(self.mover),
            RoundTest::EitherBare => bare(self.mover).or_else(|| bare(!self.mover)),
            RoundTest::NothingLoose => (self.board.loose() == 0).then_some(RoundEnd::NothingLoose),
        };
        by_test.or((self.quiet >= QUIET_LIMIT).then_some(RoundEnd::QuietLimit))
    }

    fn refusal(&self, hole: Hole) -> Option<MoveError> {
        let (board, options, first) = (&self.board, self.rules().options(), self.mover.first_hole());
        let is_loose = |hole| board.owner(hole) == self.mover && board.claimer(hole).is_none() && board[hole] > 0;
        let is_guarded = || options.claiming().is_some_and(|it| it.guards_first_hole) && board[first] < 4;
        Some(match hole {
            _ if self.is_settled() => MoveError::RoundOver,
            _ if self.has_reached_goal() => MoveError::GoalReached,
            _ if board.owner(hole) != self.mover && hole.owner() == self.mover => MoveError::AnnexedHole(hole),
            _ if board.owner(hole) != self.mover => MoveError::OpponentsHole(hole),
            _ if board.claimer(hole).is_some() => MoveError::ClaimedHole(hole),
            _ if board[hole] == 0 => MoveError::EmptyHole(hole),
            _ if hole != first && options.opening == Opening::Gambit && board.is_undisturbed(options.share) => {
                MoveError::GambitFirst(first)
            }
            _ if hole == first && is_guarded() && Hole::all().any(|other| other != first && is_loose(other)) => {
                MoveError::GuardedHole(hole)
            }
            _ => return None,
        })
    }

    fn fault_of_board(&self) -> Option<InvalidPosition> {
        let (board, options) = (&self.board, self.variant.options());
        let has_territory = board.territory(Side::South) != board.territory(Side::North);
        let own_claim = || Hole::all().find(|&hole| board.claimer(hole) == Some(board.owner(hole)));
        Some(match options.claiming() {
            _ if board.total() != u32::from(options.total()) => {
                InvalidPosition::WrongTotal { found: board.total(), wanted: options.total() }
            }
            None if board.has_claims() => InvalidPosition::NoClaims,
            _ if has_territory && options.next_round != NextRound::Territory => InvalidPosition::NoTerritory,
            _ if self.is_settled() && !self.has_reached_goal() && *board != board.cleared() => {
                InvalidPosition::SettledButMarked
            }
            claiming => {
                let landless = Side::BOTH.into_iter().find(|&side| board.territory(side) == 0);
                let own_claim = claiming.filter(|it| !it.anywhere).and_then(|_| own_claim());
                return landless.map(InvalidPosition::NoHole).or(own_claim.map(InvalidPosition::OwnClaim));
            }
        })
    }

    fn fault_of_turn(&self) -> Option<InvalidPosition> {
        Some(match self.round_end() {
            _ if self.is_settled() && !self.has_reached_goal() && self.leader() == Some(self.mover) => {
                InvalidPosition::RicherMoves
            }
            _ if self.is_settled() && self.quiet != 0 => InvalidPosition::SettledButQuiet,
            _ if self.is_over() => return None,
            Some(RoundEnd::Bare(side)) => InvalidPosition::BareSide(side),
            Some(RoundEnd::NothingLoose) => InvalidPosition::NothingLoose,
            Some(_) => InvalidPosition::TooQuiet,
            None if self.legal_moves().next().is_none() => InvalidPosition::NoMove(self.mover),
            None => return None,
        })
    }
}
