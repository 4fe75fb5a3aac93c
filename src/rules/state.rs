//! A whole match, as a state and the steps that lead from one state to the next.

use super::{Ending, Hole, MoveError, Observer, Position, Race, RaceError, RoundError, Ruleset, Side, Variant};

/// Where a match stands.
///
/// ```
/// use gabata::rules::{Phase, Ruleset, Side, State, Step};
///
/// let start = State::new(Ruleset::Gabata);
/// assert_eq!(start.phase(), Phase::Race);
/// let raced = start.apply(&Step::Race(vec![Side::North; 29]), &mut ())?;
/// assert_eq!((raced.phase(), raced.position().mover()), (Phase::Play, Side::North));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    position: Position,
    phase: Phase,
    round: u32,
}

/// What a match is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The opening race, as a [`Step::Race`].
    Race,
    /// A move, or an agreement to settle a quiet round.
    Play,
    /// A round is over: the players lay out the next, or finish here.
    Settled,
    /// Nothing: every further step is refused.
    Over(Outcome),
}

/// How a match came out. There is no winner in a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// None in a draw.
    pub winner: Option<Side>,
    /// What ended it.
    pub by: Ending,
}

/// One thing that the players do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The whole race: who dropped each counter.
    Race(Vec<Side>),
    /// The mover sows from this hole, with all the laps that follow.
    Move(Hole),
    /// Agree to end a quiet round.
    Settle,
    /// Lay out the next round.
    Deal,
    /// End the match between rounds.
    Finish,
    /// This side gives up the match, on either player's turn.
    Resign(Side),
}

/// Why a step cannot be taken now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// The hole cannot be played.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The order is not a whole race, or these rules have none.
    #[error(transparent)]
    Race(#[from] RaceError),
    /// The round or the match is not at the point for this step.
    #[error(transparent)]
    Round(#[from] RoundError),
    /// Only the race or a resignation can come in [`Phase::Race`].
    #[error("the race comes first")]
    RaceFirst,
    /// The race has been run, or the match started from a position.
    #[error("there is a race only at the very start")]
    RaceTooLate,
}

impl Step {
    pub(crate) fn is_move(&self) -> bool {
        matches!(self, Step::Move(_))
    }
}

impl State {
    /// A new match, waiting for the race if the rules have one.
    pub fn new(rules: Ruleset) -> State {
        State::of(rules.into())
    }

    /// As [`new`](Self::new), with house rules.
    pub fn of(variant: Variant) -> State {
        let phase = if variant.options().has_race() { Phase::Race } else { Phase::Play };
        State { position: Position::start_of(variant), phase, round: 1 }
    }

    /// A match that starts from `position`, with no race.
    pub fn at(position: Position) -> State {
        let phase = match position.ending() {
            Some(by) => Phase::Over(Outcome { winner: position.leader(), by }),
            None if position.is_settled() => Phase::Settled,
            None => Phase::Play,
        };
        State { position, phase, round: 1 }
    }

    /// While the race is awaited, the full board.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Decides which steps can be taken.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The round in play or just settled, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The state after `step`.
    ///
    /// ```
    /// use gabata::rules::{Ending, Outcome, Phase, Ruleset, Side, State, Step};
    ///
    /// let over = State::new(Ruleset::Rabe).apply(&Step::Resign(Side::North), &mut ())?;
    /// assert_eq!(over.phase(), Phase::Over(Outcome { winner: Some(Side::South), by: Ending::Resignation }));
    /// assert!(over.apply(&Step::Deal, &mut ()).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&self, step: &Step, observer: &mut impl Observer) -> Result<State, StepError> {
        let over = |winner, by| Ok(State { phase: Phase::Over(Outcome { winner, by }), ..*self });
        let position = match (self.phase, step) {
            (Phase::Over(_), _) => return Err(RoundError::MatchOver.into()),
            (_, &Step::Resign(side)) => return over(Some(!side), Ending::Resignation),
            (Phase::Race, Step::Race(order)) => Race::run_of(self.position.variant, order, observer)?,
            (Phase::Race, _) => return Err(StepError::RaceFirst),
            (_, Step::Race(_)) if self.position.variant.options().has_race() => return Err(StepError::RaceTooLate),
            (_, Step::Race(_)) => return Err(RaceError::NoRace(self.position.rules()).into()),
            (_, &Step::Move(hole)) => self.position.play_observed(hole, observer)?,
            (_, Step::Settle) => self.position.settle_by_agreement(observer)?,
            (_, Step::Deal) => self.position.deal(observer)?,
            (Phase::Settled, Step::Finish) => return over(self.position.leader(), Ending::Finishing),
            (Phase::Play, Step::Finish) => return Err(RoundError::NotOver.into()),
        };
        Ok(State { round: self.round.saturating_add(u32::from(*step == Step::Deal)), ..State::at(position) })
    }

    /// Once the round or the match has ended, its winner, who is none in a draw.
    pub(crate) fn round_result(&self) -> Option<Option<Side>> {
        match self.phase() {
            Phase::Race | Phase::Play => None,
            Phase::Settled => Some(self.position().leader()),
            Phase::Over(outcome) => Some(outcome.winner),
        }
    }
}
