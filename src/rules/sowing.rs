//! One move's laps, relays and captures, told to an observer as they happen.

use super::ruleset::{Relay, Taking};
use super::{Board, Hole, Ruleset, Side};

/// A move stops after this many laps, because some relays never end.
pub const LAP_LIMIT: u32 = 1000;

/// Something that happened to the counters. Replaying a step's events gives its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A hole's counters go into the hand.
    Lift { side: Side, hole: Hole, count: u8 },
    /// One counter leaves the hand.
    Drop { side: Side, hole: Hole },
    /// A hole's counters go to `side`'s store.
    Take { side: Side, hole: Hole, count: u8, by: Capture },
    /// Counters from `side`'s store are laid out for a new round.
    Lay { side: Side, hole: Hole, count: u8 },
    /// The sowing ended in `hole`.
    Stop { side: Side, hole: Hole, why: Stop },
    /// The round is over; the events that follow clear the board.
    RoundEnd(RoundEnd),
}

/// The rule by which counters were taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Capture {
    Column,
    Four,
    Settling,
}

/// Why the sowing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    EmptyHole,
    OpponentsHole,
    MadeFour,
    ChooseAgain,
    LapLimit,
    WonRace,
}

/// Why a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RoundEnd {
    /// This side has no counters in its holes.
    Bare(Side),
    QuietLimit,
    Agreed,
}

/// Hears of each [`Event`]. `()` ignores them at no cost; a `Vec` records them.
pub trait Observer {
    fn notice(&mut self, event: Event);
}

impl Observer for () {
    #[inline(always)]
    fn notice(&mut self, _: Event) {}
}

impl Observer for Vec<Event> {
    fn notice(&mut self, event: Event) {
        self.push(event);
    }
}

/// Plays out `side`'s move from `hole`, which must hold counters.
pub(super) fn sow(rules: Ruleset, board: &mut Board, side: Side, mut hole: Hole, observer: &mut impl Observer) -> Stop {
    let rules = rules.traits();
    let mut why = Stop::LapLimit;
    for lap in 0..LAP_LIMIT {
        let confined = rules.relay == Relay::OwnCircuit && lap > 0;
        let count = board.lift(hole);
        observer.notice(Event::Lift { side, hole, count });
        for _ in 0..count {
            hole = hole.next();
            if confined && hole.owner() != side {
                hole = side.first_hole();
            }
            board[hole] += 1;
            observer.notice(Event::Drop { side, hole });
            if rules.taking == Taking::Fours && board[hole] == 4 {
                take(board, side, hole, Capture::Four, observer);
            }
        }

        let own = hole.owner() == side;
        let landed_among = board[hole];
        why = match landed_among {
            0 => Stop::MadeFour,
            1 if rules.taking == Taking::Fours || !own || !take_column(board, hole, observer) => Stop::EmptyHole,
            1 if rules.taking == Taking::ColumnThenChoose => Stop::ChooseAgain,
            2.. if rules.relay == Relay::OwnHoles && !own => Stop::OpponentsHole,
            _ => continue,
        };
        break;
    }
    observer.notice(Event::Stop { side, hole, why });
    why
}

/// Takes what faces `hole` for its owner, and tells whether there was anything.
fn take_column(board: &mut Board, hole: Hole, observer: &mut impl Observer) -> bool {
    let taken: u8 = hole.facing().map(|facing| take(board, hole.owner(), facing, Capture::Column, observer)).sum();
    taken > 0
}

pub(super) fn take(board: &mut Board, side: Side, hole: Hole, by: Capture, observer: &mut impl Observer) -> u8 {
    let count = board.lift(hole);
    if count > 0 {
        *board.store_mut(side) += count;
        observer.notice(Event::Take { side, hole, count, by });
    }
    count
}
