//! What the search should be working on, and the steps that no person takes.
//!
//! The task follows from the state, and an answer to any other task is dropped. So nothing needs cancelling, and a
//! stale answer cannot land.

use super::{Activity, Happening, Refusal, Session};
use crate::game::{Hint, Racing, Reason, Standing};
use crate::rules::{Phase, QUIET_TO_SETTLE, Step};
use crate::search::{Goal, Level, Report, Task};

const DEMO_LEVEL: Level = Level::ALL[2];
/// The levels up to this one settle whenever they are asked.
const EASYGOING: Level = Level::ALL[1];
const WEIGH_OFFER: Goal = Goal::Analyse { nodes: 1_000_000 };
/// What the computer will give up to end a dull round, in tenths of a counter.
const GOODWILL: i16 = 5;

impl Session {
    /// The level that has to move now, if the computer does.
    fn level_to_move(&self) -> Option<Level> {
        let (state, seats) = (self.state(), self.game.seats);
        match self.activity() {
            _ if state.phase() != Phase::Play || self.coach.review.is_some() => None,
            None => seats.level().filter(|_| !seats.is_here(state.position().mover())),
            Some(Activity::Demo) => Some(DEMO_LEVEL),
            Some(_) => None,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.level_to_move().is_some()
    }

    pub fn is_weighing_offer(&self) -> bool {
        self.offer_open
    }

    pub fn task(&self) -> Option<Task> {
        let position = *self.state().position();
        match self.level_to_move() {
            Some(level) => {
                let goal = Goal::Play { level, seed: self.active().seed_here() };
                self.reply.is_none().then_some(Task { position, goal })
            }
            None if self.offer_open => Some(Task { position, goal: WEIGH_OFFER }),
            None if matches!(self.state().phase(), Phase::Race | Phase::Over(_)) && self.coach.review.is_none() => None,
            None => self.coach.task(self.game.record(), position),
        }
    }

    pub fn hear(&mut self, task: &Task, report: Report, finished: bool) {
        if self.task().as_ref() != Some(task) || task.position.play(report.best).is_err() {
            return;
        }
        match task.goal {
            Goal::Play { .. } => self.reply = finished.then_some(report.best),
            WEIGH_OFFER if finished => self.answer_offer(&report),
            _ => self.coach.hear(self.game.record(), task, report, finished),
        }
    }

    /// The step that is ready to be taken without a person, once the board is at rest.
    pub fn automatic_step(&self) -> Option<Step> {
        let position = self.active().state().position();
        match (&self.racing, self.activity(), self.puzzle_standing()) {
            (Some(Racing::Drawn(order)), ..) => Some(Step::Race(order.clone())),
            (_, Some(Activity::Puzzle { puzzle, revealing }), Some(Standing::Open(next))) => {
                next.filter(|_| *revealing || position.mover() != puzzle.solver()).map(Step::Move)
            }
            _ => self.reply.map(Step::Move),
        }
    }

    pub fn can_hint(&self) -> bool {
        self.awaits_move() && !matches!(self.activity(), Some(Activity::Lesson(_)))
    }

    pub fn ask_hint(&mut self) {
        if !self.can_hint() {
            return;
        }
        // Off the solution there is no good move to point at, so go back to where the attempt left it.
        while self.puzzle_standing() == Some(Standing::Open(None)) && self.active().cursor() > 0 {
            self.play_on_from(self.active().cursor() - 1);
        }
        self.coach.hint_asked = true;
        if let Some(Standing::Open(Some(hole))) = self.puzzle_standing() {
            self.coach.hint = Some(Hint { hole, reason: Reason::Solves });
        }
    }

    pub fn set_analysing(&mut self, on: bool) {
        self.coach.analysing = on && self.aside.is_none();
    }

    pub fn can_offer_to_settle(&self) -> bool {
        self.aside.is_none()
            && !self.offer_open
            && self.state().position().quiet() >= QUIET_TO_SETTLE
            && self.awaits_move()
    }

    pub fn offer_to_settle(&mut self) -> Result<(), Refusal> {
        if !self.can_offer_to_settle() {
            return Err(Refusal::NotYourTurn);
        }
        self.offer_open = self.game.seats.level().is_some_and(|level| level > EASYGOING);
        if self.offer_open { Ok(()) } else { self.take(Step::Settle) }
    }

    /// The computer agrees unless it expects to do better by playing on.
    fn answer_offer(&mut self, report: &Report) {
        self.offer_open = false;
        let position = self.state().position();
        let holding = |side| (position.board().in_holes(side) + u32::from(position.board().store(side))) as i16;
        let persons_lead = 10 * (holding(position.mover()) - holding(!position.mover()));
        if persons_lead > report.value.tenths + GOODWILL || self.take(Step::Settle).is_err() {
            self.happenings.push(Happening::OfferDeclined);
        }
    }
}
