//! What a person can ask of the session.

use super::Session;
use crate::game::activity::ActivityEvent;
use crate::game::{Hint, Mode, NextMove, Refusal, Review, Seats, SessionEvent, Variation, Why};
use crate::notation::Offer;
use crate::rules::{Hole, Side, Step};

/// Later moves are unreliable.
const LONGEST_BEST_LINE: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Plays a hole in the active game.
    Play(Hole),
    /// The same, except that in a review or an analysis the move is only tried, in a variation.
    Press(Hole),
    RaceTap(Side),
    DrawLots,
    /// A step that needs nobody's agreement, such as dealing or resigning.
    Take(Step),
    Offer(Offer),
    WithdrawOffer,
    Answer {
        agreed: bool,
    },
    /// Takes a side against the computer, in a game that came without its players.
    SitAt(Side),
    Undo,
    Redo,
    Hint,
    /// Has the exercise play its own solution.
    Reveal,
    Analyse(bool),
    PlayBestLine,
    /// Plays the moves that show why the move under review was a mistake.
    ShowReason,
    /// Finishes a solved ending with best play for both sides.
    PlayOut,
    /// Reviews the last round that has a move, at the worst of them.
    ReviewWorst,
    Review(usize),
    StepReview {
        forwards: bool,
    },
    StopReview(bool),
    /// Goes back from an exercise or a review to what had the board before.
    Leave,
}

impl Session {
    pub fn apply(&mut self, command: Command, now: f64) -> Result<(), Refusal> {
        match command {
            Command::Play(hole) => self.play(hole)?,
            Command::Press(hole) => self.press(hole)?,
            Command::RaceTap(side) => self.tap(side, now),
            Command::DrawLots => {
                self.draw_lots();
                self.note_person_acted();
            }
            Command::Take(step) => self.take_step(step, true)?,
            Command::Offer(offer) => self.offer(offer)?,
            Command::WithdrawOffer => self.game.set_own_offer(None),
            Command::Answer { agreed } => self.answer(agreed)?,
            Command::SitAt(side) => self.reseat(Seats { side, ..Seats::default() }, self.game.seed()),
            Command::Undo => self.undo(now),
            Command::Redo => self.retrace(self.active().redo_target(), SessionEvent::Redone),
            Command::Hint => self.ask_hint(),
            Command::Reveal => self.tell_activity(ActivityEvent::Reveal),
            Command::Analyse(on) => self.coach.set_analysing(on && !self.in_exercise()),
            Command::PlayBestLine => self.best_line().to_vec().into_iter().try_for_each(|hole| self.press(hole))?,
            Command::ShowReason => self.show_reason()?,
            Command::PlayOut => self.play_out()?,
            Command::ReviewWorst => self.review_worst(),
            Command::Review(at) => self.review_at(at),
            Command::StepReview { forwards } => {
                if let Mode::Review(review) = &self.mode {
                    let at = review.at().saturating_add_signed(if forwards { 1 } else { -1 });
                    self.review_at(at.clamp(review.moves().start, review.moves().end));
                }
            }
            Command::StopReview(stopped) => {
                if let Mode::Review(review) = &mut self.mode {
                    review.stop(stopped);
                }
            }
            Command::Leave => self.leave(),
        }
        Ok(())
    }

    /// Whether a person here has a move to make.
    pub fn awaits_move(&self) -> bool {
        self.state().position().legal_moves().any(|hole| self.activity().check(self.active(), hole).is_ok())
    }

    /// Whether a press would only try its move, in a variation.
    pub fn would_try(&self) -> bool {
        self.is_reviewing() || (self.is_playing_match() && self.coach.is_analysing() && !self.is_computers_turn())
    }

    /// Whether pressing `hole` would play it.
    pub fn accepts(&self, hole: Hole) -> bool {
        match self.would_try() {
            true => self.state().apply(&Step::Move(hole), &mut ()).is_ok(),
            false => self.activity().check(self.active(), hole).is_ok(),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.race_mode().is_some() || self.active().undo_target().is_some() || self.can_offer(Offer::Reopen)
    }

    pub fn can_redo(&self) -> bool {
        self.race_mode().is_none() && self.active().redo_target().is_some()
    }

    pub fn can_hint(&self) -> bool {
        self.activity().features().hints && self.awaits_move()
    }

    /// From the position on the board, as far as the search has found it.
    pub fn best_line(&self) -> &[Hole] {
        let reviewed = || Some(&self.review().filter(|_| self.is_reviewing())?.verdict(self.cursor())?.best);
        let line = self.coach.analysis().and_then(|report| report.line_from(report.best)).or_else(reviewed);
        line.map_or(&[], |line| &line.moves[..line.moves.len().min(LONGEST_BEST_LINE)])
    }

    fn show_reason(&mut self) -> Result<(), Refusal> {
        let Some(reason) = self.review().and_then(Review::reason).filter(|_| self.is_reviewing()).cloned() else {
            return Ok(());
        };
        self.begin(Mode::Variation(Variation { reason: Some(reason.clone()) }), 0);
        reason.line.into_iter().try_for_each(|hole| self.play(hole))
    }

    /// Only the last move is shown.
    fn play_out(&mut self) -> Result<(), Refusal> {
        let (line, from) = (self.coach.play_out().unwrap_or_default().to_vec(), self.cursor());
        for (nth, &hole) in line.iter().enumerate() {
            if nth + 1 == line.len() {
                self.jumped();
            }
            self.take_step(Step::Move(hole), self.seats().is_here(self.state().position().mover()))?;
        }
        self.coach.played_out_from = (!line.is_empty()).then_some(from);
        Ok(())
    }

    fn play(&mut self, hole: Hole) -> Result<(), Refusal> {
        self.activity().check(self.active(), hole)?;
        self.note_person_acted();
        self.take_step(Step::Move(hole), true)
    }

    fn press(&mut self, hole: Hole) -> Result<(), Refusal> {
        if self.would_try() {
            self.state().apply(&Step::Move(hole), &mut ()).map_err(Refusal::Rule)?;
            self.begin(Mode::Variation(Variation { reason: None }), 0);
        }
        self.play(hole)
    }

    /// Goes back to a person's last turn, or restarts the race. An ending that a friend has seen needs their agreement.
    fn undo(&mut self, now: f64) {
        match (self.race_mode(), self.coach.played_out_from.or(self.active().undo_target())) {
            (Some(mode), _) => self.start_race(mode, now),
            (None, None) => _ = self.offer(Offer::Reopen),
            (None, target) => self.retrace(target, SessionEvent::Undone),
        }
    }

    fn retrace(&mut self, target: Option<usize>, event: SessionEvent) {
        if let Some(target) = target {
            self.go_to(target);
            self.events.push(event);
        }
    }

    fn ask_hint(&mut self) {
        if !self.can_hint() {
            return;
        }
        self.leave_welcome();
        // Where no move solves the exercise any more, go back to where one did.
        let solving = loop {
            match self.activity().hint(self.active()) {
                NextMove::Blocked if self.cursor() > 0 => self.go_to(self.cursor() - 1),
                NextMove::Move(hole) => break Some(hole),
                _ => break None,
            }
        };
        self.coach.ask_hint(solving.map(|hole| Hint { hole, wins: None, why: Why::Solves }));
        self.report_hint();
    }
}
