//! Everything that the people at one board can do, and what follows from it.

mod aside;
mod race;
mod thinking;

pub use aside::Activity;

use super::{Coach, Game, Racing, Review, Seats, Standing};
use crate::notation::RecordError;
use crate::rules::{Event, Hole, Phase, State, Step, StepError};

pub struct Session {
    /// The players' match.
    game: Game,
    /// A lesson, puzzle or demonstration, which has the board while the match waits.
    aside: Option<(Activity, Game)>,
    racing: Option<Racing>,
    coach: Coach,
    /// The computer's move, held until the last one has been shown.
    reply: Option<Hole>,
    /// Whether the computer is weighing an offer to settle.
    offer_open: bool,
    happenings: Vec<Happening>,
}

/// Something for the view to show.
#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    /// The board is somewhere else, with nothing to animate.
    Jumped(State),
    /// A step joined the record. The events of a race have been told already.
    Stepped {
        before: State,
        after: State,
        step: Step,
        events: Vec<Event>,
    },
    /// A whole race by lots, to be shown before it joins the record.
    RaceDrawn(Vec<Event>),
    RaceBegan(Vec<Event>),
    RaceDrop(Vec<Event>),
    OfferDeclined,
    PuzzleSolved(u8),
}

/// Why a person cannot do that now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Rule(StepError),
    NotYourTurn,
    Reviewing,
    NotTheLessonsHole,
    ExerciseOver,
    RecordFull,
}

impl Session {
    pub fn new(game: Game) -> Session {
        let (coach, happenings) = (Coach::default(), vec![Happening::Jumped(*game.state())]);
        Session { game, aside: None, racing: None, coach, reply: None, offer_open: false, happenings }
    }

    /// The players' match, whatever has the board.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game that has the board.
    pub fn active(&self) -> &Game {
        self.aside.as_ref().map_or(&self.game, |(_, game)| game)
    }

    /// The place in the active game's record that the board shows.
    pub fn place(&self) -> usize {
        self.coach.review().map_or(self.active().cursor(), Review::at)
    }

    /// The state that the board shows.
    pub fn state(&self) -> &State {
        &self.active().record().states()[self.place()]
    }

    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    pub fn take_happenings(&mut self) -> Vec<Happening> {
        std::mem::take(&mut self.happenings)
    }

    /// Replaces the match, and gives it the board.
    pub fn load(&mut self, game: Game) {
        self.game = game;
        self.return_to_match();
        self.jumped();
    }

    pub fn reseat(&mut self, seats: Seats, seed: u32) {
        (self.game.seats, self.game.seed) = (seats, seed);
        self.jumped();
    }

    /// Why a person cannot play `hole` now, if they cannot.
    pub fn check(&self, hole: Hole) -> Result<(), Refusal> {
        let (game, mover) = (self.active(), self.state().position().mover());
        match self.activity() {
            None if self.coach.review.is_some() => return Err(Refusal::Reviewing),
            Some(Activity::Lesson(_)) if game.cursor() > 0 => return Err(Refusal::ExerciseOver),
            Some(Activity::Puzzle { puzzle, .. }) if !matches!(puzzle.standing(game), Standing::Open(_)) => {
                return Err(Refusal::ExerciseOver);
            }
            Some(Activity::Demo | Activity::Puzzle { revealing: true, .. }) => return Err(Refusal::NotYourTurn),
            _ if game.state().phase() == Phase::Play && !game.seats.is_here(mover) => return Err(Refusal::NotYourTurn),
            _ => {}
        }
        game.state().apply(&Step::Move(hole), &mut ()).map_err(Refusal::Rule)?;
        match self.activity() {
            Some(Activity::Lesson(lesson)) if lesson.hole() != Some(hole) => Err(Refusal::NotTheLessonsHole),
            _ => Ok(()),
        }
    }

    /// Whether a person here has a move to make.
    pub fn awaits_move(&self) -> bool {
        self.state().position().legal_moves().any(|hole| self.check(hole).is_ok())
    }

    pub fn play(&mut self, hole: Hole) -> Result<(), Refusal> {
        self.check(hole)?;
        self.take(Step::Move(hole))
    }

    /// Takes a step that needs nobody's leave: dealing, finishing or resigning.
    pub fn take(&mut self, step: Step) -> Result<(), Refusal> {
        let before = *self.active().state();
        let mut events = Vec::new();
        self.active_mut().take(step.clone(), &mut events).map_err(|error| match error {
            RecordError::Illegal { cause, .. } => Refusal::Rule(cause),
            _ => Refusal::RecordFull,
        })?;
        let race_cut_short = self.racing.is_some() && !matches!(step, Step::Race(_));
        if self.coach.review.take().is_some() || race_cut_short {
            self.happenings.push(Happening::Jumped(before));
        }
        self.forget_position();
        self.happenings.push(Happening::Stepped { before, after: *self.active().state(), step, events });
        self.note_if_solved();
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.racing.is_some() || self.active().undo_target().is_some()
    }

    /// Goes back to a person's last turn, or starts a race under way again.
    pub fn undo(&mut self, now: f64) {
        match &self.racing {
            Some(racing) => self.start_race(racing.mode(), now),
            None => self.active().undo_target().into_iter().for_each(|target| self.play_on_from(target)),
        }
    }

    pub fn redo(&mut self) {
        if let Some(target) = self.active().redo_target() {
            self.play_on_from(target);
        }
    }

    pub fn play_on_from(&mut self, place: usize) {
        self.coach.review = None;
        self.stop_revealing();
        self.active_mut().go_to(place);
        self.jumped();
    }

    /// Reviews the round around `place`, or moves within the round under review.
    pub fn review(&mut self, place: usize) {
        self.aside = None;
        match &mut self.coach.review {
            Some(review) if (review.moves().start..=review.moves().end).contains(&place) => review.go_to(place),
            review => *review = Review::around(self.game.record(), place.min(self.game.record().steps().len())),
        }
        self.jumped();
    }

    pub fn pause_review(&mut self, stopped: bool) {
        if let Some(review) = &mut self.coach.review {
            review.stopped = stopped;
        }
    }

    fn active_mut(&mut self) -> &mut Game {
        self.aside.as_mut().map_or(&mut self.game, |(_, game)| game)
    }

    fn forget_position(&mut self) {
        (self.racing, self.reply, self.offer_open) = (None, None, false);
        self.coach.position_changed();
    }

    fn jumped(&mut self) {
        self.forget_position();
        self.happenings.push(Happening::Jumped(*self.state()));
    }
}
