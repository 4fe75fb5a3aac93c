//! The players' match: the computer's moves, and the steps that need both players' agreement.

use crate::game::activity::check_turn_and_rules;
use crate::game::live_game::Pending;
use crate::game::{Activity, Command, ComputerTask, Game, LiveGame, Opponent, Purpose, Refusal, Seats, SessionEvent};
use crate::notation::Offer;
use crate::rules::{Hole, Phase, Step};
use crate::search::{Ask, Level, Report, Value};

/// The levels up to this one settle whenever they are asked.
const EASYGOING: Level = Level::ALL[1];
/// What the computer will give up to end a dull round, in tenths of a counter.
const GOODWILL: i16 = 5;

/// The first screen, over a match that has not begun. The computer waits.
#[derive(Clone, Debug, PartialEq)]
pub struct Welcome;

impl Activity for Welcome {}

#[derive(Clone, Debug, PartialEq)]
pub struct Match;

impl Activity for Match {
    fn check(&self, game: &Game, hole: Hole) -> Result<(), Refusal> {
        if game.has_offer_waiting() { Err(Refusal::OfferOpen) } else { check_turn_and_rules(game, hole) }
    }

    fn apply(&mut self, command: Command, live: &mut LiveGame) -> Result<(), Refusal> {
        match command {
            // An ending that a friend has seen needs their agreement.
            Command::Undo if live.can_offer(Offer::Reopen) => offer(Offer::Reopen, live)?,
            Command::Offer(offered) => offer(offered, live)?,
            Command::WithdrawOffer => live.game.set_own_offer(None),
            Command::Answer { agreed } => match live.game.open_offer().ok_or(Refusal::NotYourTurn)? {
                offered if agreed && live.game.allows(offered) => agree(offered, live)?,
                _ => live.game.note_answer(),
            },
            Command::SitAt(side) => {
                live.game.reseat(Seats { side, ..Seats::default() }, live.game.seed());
                live.jumped();
            }
            Command::PlayOut => play_out(live)?,
            command => live.apply(command)?,
        }
        Ok(())
    }

    fn computer_task(&self, live: &LiveGame) -> Option<ComputerTask> {
        let (coach, game, mover) = (&live.coach, &live.game, live.state().position().mover());
        let request = match live.seats().opponent {
            _ if live.state().phase() != Phase::Play => None,
            _ if live.is_weighing_offer() => {
                Some(coach.to_judge(Purpose::Activity, game, game.cursor(), Ask::default()))
            }
            Opponent::Computer(level) if !live.seats().is_here(mover) => coach.to_move(game, level),
            Opponent::Computer(_) | Opponent::Human => coach.request_or_ending(game),
            // A friend by link makes their own moves, and a game that came without its players is only being looked at.
            Opponent::Link | Opponent::Unknown => None,
        };
        request.map(ComputerTask::Search)
    }

    /// The computer agrees to settle unless it expects to do better by playing on.
    fn take_report(&mut self, report: &Report, live: &mut LiveGame) {
        live.pending = Pending::Nothing;
        let position = live.state().position();
        let Ok(settled) = position.settle_by_agreement(&mut ()) else { return };
        let [own, other] = [position.mover(), !position.mover()].map(|side| i16::from(settled.board().store(side)));
        let lead =
            if position.variant().goal().is_some() { (own - other).signum() * Value::WIN } else { 10 * (own - other) };
        if lead > report.value.tenths + GOODWILL || agree(Offer::Settle, live).is_err() {
            live.report(SessionEvent::OfferDeclined);
        }
    }
}

/// A friend by link has to answer, and a strong computer weighs an offer to settle. Anyone else agrees.
fn offer(offer: Offer, live: &mut LiveGame) -> Result<(), Refusal> {
    match live.seats().opponent {
        _ if !live.can_offer(offer) => return Err(Refusal::NotYourTurn),
        Opponent::Link => live.game.set_own_offer(Some(offer)),
        Opponent::Computer(level) if offer == Offer::Settle && level > EASYGOING => live.pending = Pending::Offer,
        _ => return agree(offer, live),
    }
    Ok(())
}

fn agree(offer: Offer, live: &mut LiveGame) -> Result<(), Refusal> {
    match offer {
        Offer::Settle => live.take_step(Step::Settle, true),
        Offer::Finish => live.take_step(Step::Finish, true),
        Offer::Reopen => {
            live.game.note_answer();
            live.game.reopen();
            live.jumped();
            Ok(())
        }
    }
}

/// Only the last move is shown.
fn play_out(live: &mut LiveGame) -> Result<(), Refusal> {
    let (line, from) = (live.coach.play_out().unwrap_or_default().to_vec(), live.cursor());
    for (nth, &hole) in line.iter().enumerate() {
        if nth + 1 == line.len() {
            live.jumped();
        }
        live.take_step(Step::Move(hole), live.seats().is_here(live.state().position().mover()))?;
    }
    live.coach.played_out_from = (!line.is_empty()).then_some(from);
    Ok(())
}
