//! The best move, with a reason that a beginner can check on the board.

use super::MoveSummary;
use crate::rules::{Hole, Position, Side};
use crate::search::{Report, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub hole: Hole,
    pub reason: HintReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintReason {
    OnlyMove,
    /// Where there is a goal: it wins, whatever the replies.
    Wins,
    /// Where there is a goal: every other move loses.
    Survives,
    Claims,
    /// It ends the round, with this many counters in the mover's store.
    EndsRound(u8),
    Takes(u8),
    TakesAndPlaysAgain(u8),
    /// Some other move lets the opponent take this many more at once.
    Avoids(u8),
    /// Whatever the reply, the mover can then take this many.
    SetsUp(u8),
    /// It is this many counters better than the next best, further ahead.
    Gains(u8),
    AsGoodAsAny,
    /// It is the next move of a puzzle's solution.
    Solves,
}

fn taken(before: &Position, after: &Position, side: Side) -> u8 {
    after.board().holding(side).saturating_sub(before.board().holding(side)) as u8
}

fn successors(position: &Position) -> impl Iterator<Item = Position> {
    position.legal_moves().map(|hole| position.after(hole, &mut ()))
}

/// The most that `side` can add to their holding with one move, if it is their move.
fn threat(position: &Position, side: Side) -> u8 {
    let takes = successors(position).map(|after| taken(position, &after, side));
    takes.filter(|_| position.mover() == side).max().unwrap_or(0)
}

impl Hint {
    pub(super) fn explain(position: &Position, report: &Report) -> Hint {
        let (hole, mover) = (report.best, position.mover());
        let after = position.after(hole, &mut ());
        let played = MoveSummary::of(position, hole);
        let (takes, again) = played.as_ref().map_or((0, false), |played| (played.taken, played.plays_again()));
        let worst = successors(position).map(|other| threat(&other, !mover)).max().unwrap_or(0);
        let avoids = worst - threat(&after, !mover);
        let sets_up = successors(&after).map(|reply| threat(&reply, mover)).min().unwrap_or(0);
        let next_best = report.values.iter().filter(|(other, _)| *other != hole).map(|(_, value)| value.tenths).max();
        let reason = match next_best.map(|tenths| (report.value.tenths - tenths + 5) / 10) {
            None => HintReason::OnlyMove,
            _ if report.value.tenths >= Value::WIN => HintReason::Wins,
            Some(1..) if next_best <= Some(-Value::WIN) => HintReason::Survives,
            _ if after.is_over() => HintReason::EndsRound(after.board().holding(mover) as u8),
            _ if played.is_some_and(|played| played.claimed.is_some()) => HintReason::Claims,
            _ if takes > 0 && again => HintReason::TakesAndPlaysAgain(takes),
            _ if takes > 0 => HintReason::Takes(takes),
            _ if avoids > sets_up => HintReason::Avoids(avoids),
            _ if sets_up > 0 => HintReason::SetsUp(sets_up),
            Some(margin @ 1..) => HintReason::Gains(margin as u8),
            Some(_) => HintReason::AsGoodAsAny,
        };
        Hint { hole, reason }
    }
}
