//! Going elsewhere: to another game, back and forth in this one, or to a lesson, a puzzle or a review.

use super::mode::Mode;
use super::{Activity, Session, SessionEvent};
use crate::game::{Aim, Game, Hint, Opponent, Origin, Puzzle, Reason, Review, Seats, WayOn};
use crate::notation::{GameId, Offer, Record};
use crate::rules::State;

impl Session {
    /// Replaces the match, and gives it the board. Only a game with no steps can have the first screen over it.
    pub fn load(&mut self, game: Game, welcome: bool) {
        self.mode = if welcome && game.record().steps().is_empty() { Mode::Welcome } else { Mode::Match };
        self.game = game;
        self.jumped();
    }

    /// Has the last turn shown, because it was taken elsewhere.
    pub fn retell(&mut self) {
        self.events.push(SessionEvent::Retold);
    }

    /// Gives the match another identity, without disturbing the board.
    pub fn rename(&mut self, id: GameId) {
        self.game = self.game.copy_as(id);
    }

    pub fn reseat(&mut self, seats: Seats, seed: u32) {
        self.game.reseat(seats, seed);
        self.jumped();
    }

    pub fn begin(&mut self, activity: Activity, seed: u32) {
        let (start, side) = match &activity {
            Activity::Lesson(lesson) => (lesson.start(), lesson.side),
            Activity::Puzzle { puzzle, .. } => (State::at(puzzle.position), puzzle.solver()),
            Activity::Setup(setup) => {
                (setup.position().map_or(State::of(setup.rules), State::at), self.game.seats().side)
            }
            Activity::Variation => (*self.state(), self.game.seats().side),
            Activity::Demo => (State::of(self.game.state().position().variant()), self.game.seats().side),
        };
        let game = |seats| Game::new(GameId::stand_in(seed), Origin::Here, Record::new(start), seats, seed);
        let game = match &activity {
            Activity::Setup(_) | Activity::Variation => game(Seats { side, opponent: Opponent::Unknown }),
            // A mistake is retried by the players who made it.
            Activity::Puzzle { puzzle: Puzzle { aim: Aim::Improve { .. }, .. }, .. } => {
                game(self.game.seats()).with_names(self.game.names())
            }
            _ => game(Seats { side, ..Seats::default() }),
        };
        self.coach.set_analysing(activity == Activity::Variation);
        self.mode = Mode::Activity { activity, game, behind: Box::new(self.take_mode_of_match()) };
        self.jumped();
    }

    /// Goes back to what had the board before: from an activity, that may be a review.
    pub fn leave(&mut self) {
        if self.activity().is_none() {
            return self.return_to_match();
        }
        self.mode = self.take_mode_of_match();
        self.coach.set_analysing(self.coach.is_analysing() && self.review().is_none());
        self.jumped();
    }

    /// Ends any lesson, puzzle, variation, setting up, demonstration or review.
    pub fn return_to_match(&mut self) {
        if self.activity().is_some() {
            self.leave();
        }
        if self.review().is_some() {
            self.mode = Mode::Match;
            self.jumped();
        }
    }

    fn take_mode_of_match(&mut self) -> Mode {
        match std::mem::replace(&mut self.mode, Mode::Match) {
            Mode::Activity { behind, .. } => *behind,
            mode => mode,
        }
    }

    pub fn name_friend(&mut self, name: &str) {
        self.game.name_friend(name);
    }

    pub fn can_undo(&self) -> bool {
        self.race_mode().is_some() || self.active().undo_target().is_some() || self.can_offer(Offer::Reopen)
    }

    /// Goes back to a person's last turn, or starts a race under way again. A friend's ending it can only ask back.
    pub fn undo(&mut self, now: f64) {
        match (self.race_mode(), self.active().undo_target()) {
            (Some(mode), _) => self.start(mode, now),
            (None, Some(target)) => self.go_to(target),
            (None, None) => _ = self.offer(Offer::Reopen),
        }
    }

    pub fn can_redo(&self) -> bool {
        self.race_mode().is_none() && self.active().redo_target().is_some()
    }

    pub fn redo(&mut self) {
        if let Some(target) = self.active().redo_target() {
            self.go_to(target);
        }
    }

    /// Reviews the round around the step `at`, or moves within the round under review.
    pub fn review_at(&mut self, at: usize) {
        if self.activity().is_some() {
            self.leave();
        }
        match &mut self.mode {
            Mode::Review { review, .. } if (review.moves().start..=review.moves().end).contains(&at) => {
                review.go_to(at)
            }
            mode => match Review::around(self.game.steps(), at) {
                Some(review) => *mode = Mode::Review { review, next: None },
                None => return,
            },
        }
        self.jumped();
    }

    pub fn step_review(&mut self, forwards: bool) {
        let Some(review) = self.review() else { return };
        let at = if forwards { review.at() + 1 } else { review.at().saturating_sub(1) };
        self.review_at(at.clamp(review.moves().start, review.moves().end));
    }

    pub fn stop_review(&mut self, stopped: bool) {
        if let Mode::Review { review, .. } = &mut self.mode {
            review.stop(stopped);
        }
    }

    pub fn set_analysing(&mut self, on: bool) {
        self.coach.set_analysing(on && self.activity().is_none());
    }

    pub fn can_hint(&self) -> bool {
        self.awaits_move() && !matches!(self.activity(), Some(Activity::Lesson(_)))
    }

    pub fn ask_hint(&mut self) {
        if !self.can_hint() {
            return;
        }
        self.leave_welcome();
        // Where no move solves a puzzle any more, go back to where one did.
        let solving = loop {
            match self.puzzle().map(|puzzle| puzzle.way_on(self.active())) {
                Some(WayOn::Blocked) if self.active().cursor() > 0 => self.go_to(self.active().cursor() - 1),
                Some(WayOn::Move(hole)) => break Some(hole),
                _ => break None,
            }
        };
        self.coach.ask_hint(solving.map(|hole| Hint { hole, reason: Reason::Solves }));
        self.events.extend(self.coach.hint().map(|_| SessionEvent::HintFound));
    }

    fn go_to(&mut self, cursor: usize) {
        self.leave_review();
        self.active_mut().go_to(cursor);
        // A solution that played itself is not the player's to redo.
        if let Mode::Activity { activity: Activity::Puzzle { revealing, .. }, game, .. } = &mut self.mode
            && std::mem::take(revealing)
        {
            game.forget_undone();
        }
        self.jumped();
    }
}
