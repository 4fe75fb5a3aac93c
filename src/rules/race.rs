//! The opening race, in which both players sow at once.

use super::{Board, Event, Hole, LAP_LIMIT, Observer, Opening, Position, Ruleset, Side, Stop, Variant};

/// A race under way, advanced one counter at a time.
///
/// ```
/// use gabata::rules::{Race, Ruleset, Side};
///
/// let mut race = Race::of(Ruleset::Gabata.into(), &mut ())?;
/// while race.result().is_none() {
///     race.drop_counter(Side::North, &mut ())?;
/// }
/// assert_eq!(race.winner(), Some(Side::North));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Race {
    variant: Variant,
    board: Board,
    hands: [Handful; 2],
    winner: Option<Side>,
    /// The laps that the loser may still sow, the one in hand included; 0 where the race is not played on.
    laps_left: u32,
    result: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Handful {
    over: Hole,
    count: u8,
}

/// Why an order of drops is not a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RaceError {
    /// This ruleset has no race, or a house rule has taken it away.
    #[error("{}{} has no race", .0.name(), if .0.has_race() { ":no-race" } else { "" })]
    NoRace(Ruleset),
    /// The order stops before the race's last drop.
    #[error("the race is not finished: a player is still sowing")]
    Unfinished,
    /// The race is over, or the drop is by the player who has won it.
    #[error("the order goes on after the winning drop")]
    AlreadyWon,
}

impl Race {
    /// Both players lift their first hole.
    pub fn start(rules: Ruleset, observer: &mut impl Observer) -> Result<Race, RaceError> {
        Race::of(rules.into(), observer)
    }

    /// As [`start`](Self::start), under any house rules.
    pub fn of(variant: Variant, observer: &mut impl Observer) -> Result<Race, RaceError> {
        let laps_left = match variant.options().opening {
            Opening::Race => 0,
            Opening::RacePlayedOn { .. } => LAP_LIMIT,
            Opening::SouthMoves | Opening::Gambit => return Err(RaceError::NoRace(variant.ruleset())),
        };
        let (board, hands) =
            (Position::start_of(variant).board, Side::BOTH.map(|side| Handful { over: side.first_hole(), count: 0 }));
        let mut race = Race { variant, board, hands, winner: None, laps_left, result: None };
        for side in Side::BOTH {
            race.lift(side, observer);
        }
        Ok(race)
    }

    /// The position after a whole race, given who dropped each counter up to its last.
    ///
    /// ```
    /// use gabata::rules::{Race, RaceError, Ruleset, Side};
    ///
    /// let order = [Side::South; 29];
    /// assert_eq!(Race::run(Ruleset::Gabata, &order, &mut ())?.mover(), Side::South);
    /// assert_eq!(Race::run(Ruleset::Gabata, &order[..28], &mut ()), Err(RaceError::Unfinished));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn run(rules: Ruleset, order: &[Side], observer: &mut impl Observer) -> Result<Position, RaceError> {
        Race::run_of(rules.into(), order, observer)
    }

    /// As [`run`](Self::run), with house rules.
    pub fn run_of(variant: Variant, order: &[Side], observer: &mut impl Observer) -> Result<Position, RaceError> {
        // Tried unobserved first, so that a refused order sends no events.
        Race::replay(variant, order, &mut ())?;
        Race::replay(variant, order, observer)
    }

    fn replay(variant: Variant, order: &[Side], observer: &mut impl Observer) -> Result<Position, RaceError> {
        let mut race = Race::of(variant, observer)?;
        for &side in order {
            race.drop_counter(side, observer)?;
        }
        let may_stop_at_win = variant.options().opening == Opening::RacePlayedOn { or_stopped: true };
        if may_stop_at_win && race.result.is_none() && race.winner.is_some_and(|side| order.last() == Some(&side)) {
            race.finish(observer);
        }
        race.result.ok_or(RaceError::Unfinished)
    }

    /// `side` drops a counter, with the relay or the end of the race that follows from it.
    pub fn drop_counter(&mut self, side: Side, observer: &mut impl Observer) -> Result<(), RaceError> {
        if self.result.is_some() || self.winner == Some(side) {
            return Err(RaceError::AlreadyWon);
        }
        self.sow_one(side, observer);
        let Handful { over: hole, count: 0 } = self.hands[side] else { return Ok(()) };
        self.laps_left -= u32::from(self.winner.is_some());
        let why = match self.winner {
            None if self.board[hole] == 1 => Stop::WonRace,
            Some(_) if self.board[hole] == 1 => Stop::EmptyHole,
            Some(_) if self.laps_left == 0 => Stop::LapLimit,
            _ => {
                self.lift(side, observer);
                return Ok(());
            }
        };
        observer.notice(Event::Stop { side, hole, why });
        self.winner.get_or_insert(side);
        if why != Stop::WonRace || self.laps_left == 0 {
            self.finish(observer);
        }
        Ok(())
    }

    /// Who first ended in an empty hole. In a race that is played on, the other still has counters to drop.
    pub fn winner(&self) -> Option<Side> {
        self.winner
    }

    /// Once the race is over, the position with the winner to move. A freak race may have settled the round.
    pub fn result(&self) -> Option<Position> {
        self.result
    }

    /// In a race that has been won and is played on, makes the loser's remaining drops, and gives their order.
    pub fn play_on(&mut self, observer: &mut impl Observer) -> Vec<Side> {
        let Some(winner) = self.winner else { return Vec::new() };
        std::iter::repeat(!winner).take_while(|&side| self.drop_counter(side, observer).is_ok()).collect()
    }

    /// A whole order of drops: those `so_far`, and the rest as `next` gives them while both players are racing.
    pub fn complete(
        mut self,
        so_far: &[Side],
        next: &mut dyn FnMut() -> Side,
        observer: &mut impl Observer,
    ) -> Vec<Side> {
        let drops = so_far.iter().copied().chain(std::iter::repeat_with(next));
        let mut order: Vec<_> =
            drops.take_while(|&side| self.winner.is_none() && self.drop_counter(side, observer).is_ok()).collect();
        order.extend(self.play_on(observer));
        order
    }

    /// The loser sows out whatever is still in hand, without a relay.
    fn finish(&mut self, observer: &mut impl Observer) {
        let Some(winner) = self.winner else { return };
        while self.hands[!winner].count > 0 {
            self.sow_one(!winner, observer);
        }
        let mut position = Position { board: self.board, variant: self.variant, mover: winner, quiet: 0 };
        position.conclude(!winner, observer);
        self.result = Some(position);
    }

    fn lift(&mut self, side: Side, observer: &mut impl Observer) {
        let hand = &mut self.hands[side];
        hand.count = self.board.lift(hand.over);
        observer.notice(Event::Lift { side, hole: hand.over, count: hand.count });
    }

    fn sow_one(&mut self, side: Side, observer: &mut impl Observer) {
        let hand = &mut self.hands[side];
        *hand = Handful { over: hand.over.next(), count: hand.count - 1 };
        self.board[hand.over] += 1;
        observer.notice(Event::Drop { side, hole: hand.over });
    }
}
