//! Why one move is better than another, as an idea that a player can check on the board.

use super::turns::{TurnGains, Turns};
use crate::game::{Prospect, named_enum};
use crate::rules::{Hole, Position, Side};
use crate::search::Line;

/// A smaller loss of [`Prospect::worth`] is within the search's own noise.
pub const LEAST_LOSS: i16 = 15;

named_enum!(
    Idea {
        /// The better move takes counters.
        Capture = "capture",
        /// It begins a run of moves that do.
        Chain = "chain",
        Claim = "claim",
        /// It leads to a capture in the turn after.
        Preparation = "preparation",
        /// It leaves the opponent nothing to sow, sooner or later.
        NoMove = "no-move",
        /// The worse move lets the opponent capture.
        Threat = "threat",
        /// It lets them do so a turn later.
        Trap = "trap",
        /// Both gain in the next turns, but the better move comes out ahead.
        Exchange = "exchange",
        /// After the worse move, the mover is the first to have nothing to sow.
        SpareMove = "spare-move"
    }
);

#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub idea: Idea,
    /// What is won or lost.
    pub counters: u8,
    /// The mover's holes that the opponent's next turn would take from.
    pub threatened: Vec<Hole>,
    /// The moves that show it.
    pub line: Vec<Hole>,
}

impl Reason {
    /// What the line wins in its first turn, or by leaving the opponent with no move.
    pub(in crate::game) fn for_line(position: &Position, line: &Line) -> Option<Reason> {
        let turn = Turns::of(position, &line.moves).nth(0);
        let captures = (turn.gain > 0).then(|| Reason::of_turn(gaining_idea(&turn), turn, line));
        let starves = Reason::running_out(Idea::NoMove, !position.mover(), position, line);
        captures.into_iter().chain(starves).max_by_key(|reason| reason.counters)
    }

    /// The idea that accounts for most of the difference. What comes after the reply is less sure, so it counts for half.
    pub(in crate::game) fn between(position: &Position, better: &Line, worse: &Line) -> Option<Reason> {
        let [good, bad] = [better, worse].map(|line| Turns::of(position, &line.moves));
        let ahead_after = |turns| u8::try_from(good.lead_after(turns) - bad.lead_after(turns)).unwrap_or(0);
        let (soon, later) = (ahead_after(2).saturating_mul(2), ahead_after(4));
        // A threat is no reason if the better move leaves as much to be taken.
        let is_threat = bad.nth(1).gain > good.most_in_reply(position, &better.moves);
        let outweighs_capture = bad.nth(1).gain + bad.nth(0).gain >= good.nth(0).gain;
        let is_safe = good.nth(1).gain + good.nth(3).gain == 0;
        let trap = TurnGains { gain: bad.nth(1).gain + bad.nth(3).gain, ..bad.nth(3) };
        let exchange = TurnGains { gain: later, end: bad.end_of(4), ..TurnGains::default() };
        let by_turn = |holds: bool, weight: u8, idea, turn, line| {
            (holds && weight > 0).then(|| (weight, Reason::of_turn(idea, turn, line)))
        };
        let by_running_out = |idea, side, line, other| {
            let [reason, others] = [line, other].map(|line| Reason::running_out(idea, side, position, line));
            let more = reason.as_ref()?.counters.checked_sub(others.map_or(0, |it| it.counters))?;
            Some((more, reason?)).filter(|_| more > 0)
        };
        let reasons = [
            by_turn(trap.gain > 0, later, Idea::Exchange, exchange, worse),
            by_turn(is_safe && bad.nth(3).gain > 0, later, Idea::Trap, trap, worse),
            by_turn(good.nth(2).gain >= bad.nth(2).gain + later, later, Idea::Preparation, good.nth(2), better),
            by_running_out(Idea::NoMove, !position.mover(), better, worse),
            by_running_out(Idea::SpareMove, position.mover(), worse, better),
            by_turn(good.nth(0).gain > bad.nth(0).gain, soon, gaining_idea(&good.nth(0)), good.nth(0), better),
            by_turn(is_threat && outweighs_capture, soon, Idea::Threat, bad.nth(1), worse),
        ];
        // Of equals, the last is chosen.
        reasons.into_iter().flatten().max_by_key(|(weight, _)| *weight).map(|(_, reason)| reason)
    }

    fn of_turn(idea: Idea, turn: TurnGains, line: &Line) -> Reason {
        let threatened = if idea == Idea::Threat { turn.holes } else { Vec::new() };
        Reason { idea, counters: turn.gain, threatened, line: line.moves[..turn.end].to_vec() }
    }

    /// The end of a long line can be a guess, so it counts only if the search has proved how it comes out, and if it
    /// settles most of the counters.
    fn running_out(idea: Idea, side: Side, position: &Position, line: &Line) -> Option<Reason> {
        let Turns { after, runs_out, .. } = Turns::of(position, &line.moves);
        let (_, counters) =
            runs_out.filter(|&(bare, counters)| bare == side && 2 * u32::from(counters) >= position.board().loose())?;
        let [own, others] = [position.mover(), !position.mover()].map(|side| after.board().holding(side) as i16);
        let is_expected = match position.variant().goal() {
            Some(_) => line.value.wins == Some(own > others),
            None => line.value.exact && 10 * (own - others) == line.value.tenths,
        };
        is_expected.then(|| Reason { idea, counters, threatened: Vec::new(), line: line.moves.clone() })
    }
}

impl Idea {
    /// Whether it tells of the better move, and not of the worse.
    pub fn is_missed(self) -> bool {
        matches!(self, Idea::Capture | Idea::Chain | Idea::Claim | Idea::Preparation | Idea::NoMove)
    }
}

/// How much worse a line is than the best.
pub fn loss(position: &Position, best: &Line, other: &Line) -> i16 {
    Prospect::worth(best.value, position) - Prospect::worth(other.value, position)
}

fn gaining_idea(turn: &TurnGains) -> Idea {
    match turn.gains {
        2.. => Idea::Chain,
        _ if turn.has_claim => Idea::Claim,
        _ => Idea::Capture,
    }
}
