//! The steps that need both players' agreement.

use super::Session;
use super::state::Pending;
use crate::game::{Opponent, Refusal, SessionEvent};
use crate::notation::Offer;
use crate::rules::{Phase, QUIET_TO_SETTLE, Step};
use crate::search::{Level, Report, Value};

/// The levels up to this one settle whenever they are asked.
const EASYGOING: Level = Level::ALL[1];
/// What the computer will give up to end a dull round, in tenths of a counter.
const GOODWILL: i16 = 5;

impl Session {
    pub fn is_weighing_offer(&self) -> bool {
        matches!(self.pending, Pending::Offer)
    }

    pub fn can_offer(&self, offer: Offer) -> bool {
        let (game, state) = (&self.game, self.game.state());
        let waiting = self.is_weighing_offer() || game.has_offer_waiting();
        self.is_playing_match()
            && !waiting
            && self.allows(offer)
            && match offer {
                Offer::Settle => game.seats().is_here(state.position().mover()),
                Offer::Finish => true,
                Offer::Reopen => game.seats().by_link() && game.undo_target().is_none(),
            }
    }

    /// A friend by link has to answer, and a strong computer weighs an offer to settle. Anyone else agrees.
    pub(super) fn offer(&mut self, offer: Offer) -> Result<(), Refusal> {
        match self.game.seats().opponent {
            _ if !self.can_offer(offer) => return Err(Refusal::NotYourTurn),
            Opponent::Link => self.game.set_own_offer(Some(offer)),
            Opponent::Computer(level) if offer == Offer::Settle && level > EASYGOING => self.pending = Pending::Offer,
            _ => return self.agree(offer),
        }
        Ok(())
    }

    /// Answers the friend's offer.
    pub(super) fn answer(&mut self, agreed: bool) -> Result<(), Refusal> {
        let offer = self.game.open_offer().filter(|_| self.is_playing_match()).ok_or(Refusal::NotYourTurn)?;
        // A link can be made by hand, and ask for anything.
        if agreed && self.allows(offer) {
            return self.agree(offer);
        }
        self.game.note_answer();
        Ok(())
    }

    /// The computer agrees unless it expects to do better by playing on.
    pub(super) fn weigh_offer(&mut self, report: &Report) {
        self.pending = Pending::Nothing;
        let position = self.state().position();
        let Ok(settled) = position.settle_by_agreement(&mut ()) else { return };
        let lead =
            i16::from(settled.board().store(position.mover())) - i16::from(settled.board().store(!position.mover()));
        let persons_lead = if position.variant().goal().is_some() { lead.signum() * Value::WIN } else { 10 * lead };
        if persons_lead > report.value.tenths + GOODWILL || self.agree(Offer::Settle).is_err() {
            self.events.push(SessionEvent::OfferDeclined);
        }
    }

    fn allows(&self, offer: Offer) -> bool {
        let state = self.game.state();
        match offer {
            Offer::Settle => state.phase() == Phase::Play && state.position().quiet() >= QUIET_TO_SETTLE,
            Offer::Finish => state.phase() == Phase::Settled,
            Offer::Reopen => matches!(self.game.steps().last(), Some(Step::Settle | Step::Finish | Step::Resign(_))),
        }
    }

    fn agree(&mut self, offer: Offer) -> Result<(), Refusal> {
        match offer {
            Offer::Settle => self.take_step(Step::Settle, true),
            Offer::Finish => self.take_step(Step::Finish, true),
            Offer::Reopen => {
                self.game.note_answer();
                self.game.reopen();
                self.jumped();
                Ok(())
            }
        }
    }
}
