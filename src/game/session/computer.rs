//! What the search should be working on, and the steps that no person takes.
//!
//! The request follows from the state, and an answer to any other is dropped. So nothing needs cancelling, and a stale
//! answer has no effect.

use super::Session;
use super::state::Pending;
use crate::game::activity::{ActivityEvent, ComputerTask};
use crate::game::{Mode, Opponent, Purpose, Refusal, Request, SessionEvent};
use crate::rules::{Phase, Step};
use crate::search::Report;

const OFFER_NODES: u32 = 1_000_000;

impl Session {
    pub fn is_computers_turn(&self) -> bool {
        let task = self.activity().computer_task(self.active());
        matches!(task, Some(ComputerTask::Search(Request { purpose: Purpose::ComputersMove, .. })))
    }

    pub fn request(&self) -> Option<Request> {
        let position = *self.state().position();
        match (&self.pending, self.activity().computer_task(self.active())) {
            (Pending::Offer, _) => Some(Request::to_analyse(Purpose::WeighOffer, position, OFFER_NODES)),
            (Pending::Nothing, Some(ComputerTask::Search(request))) => Some(request),
            (Pending::Nothing, _) if self.state().phase() == Phase::Play => {
                // A friend by link makes their own moves, and a game that came without its players is only being looked at.
                let has_both_seats = matches!(self.seats().opponent, Opponent::Human | Opponent::Computer(_));
                self.coach.request(position, self.is_playing_match() && has_both_seats)
            }
            _ => None,
        }
    }

    pub fn take_report(&mut self, request: &Request, report: Report, finished: bool) {
        if self.request().as_ref() != Some(request) || request.task.position.play(report.best).is_err() {
            return;
        }
        match (request.purpose, &mut self.mode) {
            (Purpose::Analysis, _) => self.coach.take_analysis(report, finished),
            _ if !finished => {}
            (Purpose::ComputersMove, _) => self.pending = Pending::Reply(report.best),
            (Purpose::WeighOffer, _) => self.weigh_offer(&report),
            (Purpose::Hint, _) => {
                self.coach.take_hint(&request.task.position, &report);
                self.report_hint();
            }
            (Purpose::Review, Mode::Review(review)) => {
                review.judge(self.game.record(), &report);
                self.go_to_worst_if_due();
            }
            (Purpose::Ending, _) => self.coach.take_ending(report),
            (Purpose::Review, _) => {}
        }
    }

    /// The step that is ready to be taken without a person, once the board is at rest.
    pub fn automatic_step(&self) -> Option<Step> {
        match (&self.pending, self.activity().computer_task(self.active())) {
            (Pending::DrawnRace(order), _) => Some(Step::Race(order.clone())),
            (&Pending::Reply(hole), _) | (_, Some(ComputerTask::Play(hole))) => Some(Step::Move(hole)),
            _ => None,
        }
    }

    pub fn take_automatic_step(&mut self) -> Result<(), Refusal> {
        self.automatic_step().map_or(Ok(()), |step| self.take_step(step, false))
    }

    pub(super) fn report_hint(&mut self) {
        if self.coach.hint().is_some() {
            self.events.push(SessionEvent::HintFound);
            self.tell_activity(ActivityEvent::Hint);
        }
    }
}
