//! Why one move is better than another, as an idea that a player can check on the board.

use super::turns::{BestTurn, TurnGains, Turns};
use crate::game::{Prospect, named_enum};
use crate::rules::{Hole, Position, Side};
use crate::search::Line;

/// A smaller loss of [`Prospect::worth`] is within the search's own noise.
pub const LEAST_LOSS: i16 = 15;

named_enum!(
    Idea {
        /// The better move wins in this turn.
        Win = "win",
        /// It takes counters.
        Capture = "capture",
        /// It begins a run of moves that do.
        Chain = "chain",
        Claim = "claim",
        /// It adds to the holding in some other way, such as by sowing into claimed holes.
        Gain = "gain",
        /// It leads to a capture in the turn after.
        Preparation = "preparation",
        /// It leaves the opponent nothing to sow, sooner or later.
        NoMove = "no-move",
        /// The worse move lets the opponent win in their turn.
        Defeat = "defeat",
        /// It leaves them a capture that they had already.
        Threat = "threat",
        /// It gives them one that they did not have.
        Gift = "gift",
        /// It gives them a run of captures.
        OpenChain = "open-chain",
        /// It lets them gain a turn later.
        Trap = "trap",
        /// Both gain in the next turns, but the opponent gains more.
        Exchange = "exchange",
        /// After the worse move, the mover is the first to have nothing to sow.
        SpareMove = "spare-move"
    }
);

/// Its numbers are what its line does to the holdings.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    pub idea: Idea,
    /// What the mover gains if the idea [is missed](Idea::is_missed), and otherwise what the opponent does.
    pub counters: u8,
    /// What the mover gains in an exchange.
    pub in_return: u8,
    /// The holes from which the opponent would gain by the end of their turn.
    pub threatened: Vec<Hole>,
    pub line: Vec<Hole>,
}

impl Reason {
    /// What the line wins in its first turn, or by leaving the opponent with no move.
    pub(in crate::game) fn for_line(position: &Position, line: &Line) -> Option<Reason> {
        let turn = Turns::of(position, &line.moves).nth(0);
        let gains = (turn.wins || turn.gain > 0).then(|| Reason::new(gaining_idea(&turn), turn.gain, line, turn.end));
        let starves = Reason::running_out(Idea::NoMove, !position.mover(), position, line).filter(|_| !turn.wins);
        gains.into_iter().chain(starves).max_by_key(|reason| reason.counters)
    }

    /// If the line's second turn gains, and nothing is lost before it.
    pub(in crate::game) fn prepared_by(position: &Position, line: &Line) -> Option<Reason> {
        let turns = Turns::of(position, &line.moves);
        let [own, others] = turns.gains_after(3);
        (turns.nth(2).taken > 0 && others == 0).then(|| Reason::new(Idea::Preparation, own, line, turns.end_of(3)))
    }

    /// The idea that accounts for most of the difference. What comes after the reply is less sure, so it counts for half.
    pub(in crate::game) fn between(position: &Position, better: &Line, worse: &Line) -> Option<Reason> {
        let [good, bad] = [better, worse].map(|line| Turns::of(position, &line.moves));
        let ahead_after = |turns| u8::try_from(good.lead_after(turns) - bad.lead_after(turns)).unwrap_or(0);
        let (soon, later) = (ahead_after(2).saturating_mul(2), ahead_after(4));
        let (turn, reply, [own, others]) = (good.nth(0), bad.nth(1), bad.gains_after(4));
        let missed = Reason::new(gaining_idea(&turn), turn.gain, better, turn.end);
        let allowed = Reason::new(allowed_idea(position, &reply), bad.gains_after(2)[1], worse, reply.end);
        // Whatever falls in the opponent's claims is theirs too.
        let is_fed = |&hole: &Hole| {
            position.board().claimer(hole) == Some(!position.mover())
                && bad.after(2).board()[hole] > position.board()[hole]
        };
        let allowed =
            Reason { threatened: reply.holes.iter().copied().chain(Hole::all().filter(is_fed)).collect(), ..allowed };
        if turn.wins && !bad.nth(0).wins {
            return Some(missed);
        } else if reply.wins && !good.nth(1).wins {
            return Some(allowed);
        }
        // What the reply takes is no reason if the better move leaves as much to be taken.
        let is_exposed = reply.gain + bad.nth(0).gain >= turn.gain && reply.gain > good.most_in_reply();
        let is_trap = 2 * own < others && bad.nth(3).gain > 0 && good.gains_after(4)[1] == 0;
        let in_two_turns = |idea| Reason { in_return: own, ..Reason::new(idea, others, worse, bad.end_of(4)) };
        let prepared = Reason::prepared_by(position, better).filter(|it| it.counters >= own + later);
        let by_running_out = |idea, side, line, other| {
            let [reason, others] = [line, other].map(|line| Reason::running_out(idea, side, position, line));
            Some((reason.as_ref()?.counters.checked_sub(others.map_or(0, |it| it.counters))?, reason?))
        };
        let reasons = [
            (others > own && others <= 2 * own).then(|| (later, in_two_turns(Idea::Exchange))),
            is_trap.then(|| (later, in_two_turns(Idea::Trap))),
            prepared.map(|reason| (later, reason)),
            by_running_out(Idea::NoMove, !position.mover(), better, worse),
            by_running_out(Idea::SpareMove, position.mover(), worse, better),
            (turn.gain > bad.nth(0).gain).then_some((soon, missed)),
            (is_exposed && !reply.holes.is_empty()).then_some((soon, allowed)),
        ];
        // Of equals, the last is chosen.
        let weighty = reasons.into_iter().flatten().filter(|(weight, _)| *weight > 0);
        weighty.max_by_key(|(weight, _)| *weight).map(|(_, reason)| reason)
    }

    fn new(idea: Idea, counters: u8, line: &Line, moves: usize) -> Reason {
        Reason { idea, counters, in_return: 0, threatened: Vec::new(), line: line.moves[..moves].to_vec() }
    }

    /// The end of a long line can be a guess, so it counts only if the search has proved how it comes out, and if it
    /// settles most of the counters.
    fn running_out(idea: Idea, side: Side, position: &Position, line: &Line) -> Option<Reason> {
        let turns = Turns::of(position, &line.moves);
        let settles_most = |counters: u8| counters > 0 && 2 * u32::from(counters) >= position.board().loose();
        let (_, counters) = turns.runs_out.filter(|&(bare, counters)| bare == side && settles_most(counters))?;
        let end = turns.after(usize::MAX).board();
        let [own, others] = [position.mover(), !position.mover()].map(|side| end.holding(side) as i16);
        let is_expected = match position.variant().goal() {
            Some(_) => line.value.wins == Some(own > others),
            None => line.value.exact && 10 * (own - others) == line.value.tenths,
        };
        is_expected.then(|| Reason::new(idea, counters, line, line.moves.len()))
    }
}

impl Idea {
    /// Whether it tells of the better move, and not of the worse.
    pub fn is_missed(self) -> bool {
        use Idea::*;
        matches!(self, Win | Capture | Chain | Claim | Gain | Preparation | NoMove)
    }
}

/// How much worse a line is than the best.
pub fn loss(position: &Position, best: &Line, other: &Line) -> i16 {
    Prospect::worth(best.value, position) - Prospect::worth(other.value, position)
}

/// The most that the opponent could gain, were it their turn now.
pub(super) fn threat(position: &Position) -> Option<TurnGains> {
    let passed = position.passed()?;
    Some(Turns::of(&passed, &BestTurn::of(&passed).line).nth(0)).filter(|turn| !turn.holes.is_empty())
}

fn gaining_idea(turn: &TurnGains) -> Idea {
    match turn.captures {
        _ if turn.wins => Idea::Win,
        0 if turn.has_claim => Idea::Claim,
        _ if turn.taken != turn.gain => Idea::Gain,
        2.. => Idea::Chain,
        _ => Idea::Capture,
    }
}

fn allowed_idea(position: &Position, reply: &TurnGains) -> Idea {
    match reply.captures {
        _ if reply.wins => Idea::Defeat,
        _ if threat(position).is_some_and(|it| reply.holes.first().is_some_and(|hole| it.holes.contains(hole))) => {
            Idea::Threat
        }
        2.. => Idea::OpenChain,
        _ => Idea::Gift,
    }
}
