//! A game that has the board: what is shown of it, what is on its way into the record, and the commands of plain play.

use std::collections::VecDeque;
use std::rc::Rc;

use super::advice::race_for_newcomer;
use super::matches::draw_lots;
use super::{
    Coach, Command, Game, Hint, Purpose, RaceMode, RecentSteps, Refusal, Request, Seats, SessionEvent, TakenStep,
    TapRace,
};
use crate::notation::{Offer, RecordError};
use crate::rules::{Board, Event, Hole, Phase, Side, State, Step};
use crate::search::Report;

/// Later moves are unreliable.
const LONGEST_BEST_LINE: usize = 6;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// Milliseconds that only ever count up. Everything that is timed goes by these.
    pub now: f64,
    /// Milliseconds since 1970 in local time, which someone may set to anything.
    pub wall: u64,
}

impl Clock {
    /// In days since 1970-01-01.
    pub fn today(self) -> u32 {
        (self.wall / 86_400_000) as u32
    }
}

pub struct LiveGame {
    pub(super) game: Game,
    pub(super) coach: Coach,
    pub(super) pending: Pending,
    pub(super) clock: Clock,
    shown: Shown,
    recent_steps: RecentSteps,
    /// Its name for [`SessionEvent::Started`], until that has been reported.
    unreported: Option<&'static str>,
    events: VecDeque<SessionEvent>,
}

#[derive(Default)]
enum Shown {
    #[default]
    Game,
    /// The game after so many steps.
    Earlier(usize),
    /// Counters and a mover that need not be a position.
    Draft(Board, Side),
}

/// What is on its way into the record.
#[derive(Default)]
pub(super) enum Pending {
    #[default]
    Nothing,
    /// A race by lots, while it is shown.
    DrawnRace(Vec<Side>),
    TapRace(TapRace),
    /// The computer's move, held until the last one has been shown.
    Reply(Hole),
    /// An offer to settle, while the computer weighs it.
    Offer,
}

impl LiveGame {
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seats(&self) -> Seats {
        self.game.seats()
    }

    pub fn coach(&self) -> &Coach {
        &self.coach
    }

    pub fn recent_steps(&self) -> &RecentSteps {
        &self.recent_steps
    }

    /// How many of the game's steps the board shows.
    pub fn cursor(&self) -> usize {
        if let Shown::Earlier(at) = self.shown { at } else { self.game.cursor() }
    }

    /// The state that the board shows.
    pub fn state(&self) -> &State {
        &self.game.record().states()[self.cursor()]
    }

    /// The counters that the board shows.
    pub fn board(&self) -> Board {
        if let Shown::Draft(board, _) = self.shown { board } else { self.game.board_at(self.cursor()) }
    }

    /// Who has the move, if the board shows a draft in place of the game.
    pub fn draft_mover(&self) -> Option<Side> {
        if let Shown::Draft(_, mover) = self.shown { Some(mover) } else { None }
    }

    /// What is known of the position that the board shows.
    pub fn values(&self) -> Option<&Report> {
        self.coach.knowledge.report(self.state().position())
    }

    /// From there, as far as the judge has found it.
    pub fn best_line(&self) -> &[Hole] {
        let line = self.values().and_then(|report| report.lines.first());
        line.map_or(&[], |line| &line.moves[..line.moves.len().min(LONGEST_BEST_LINE)])
    }

    pub fn is_looking_back(&self) -> bool {
        matches!(self.shown, Shown::Earlier(_))
    }

    pub fn tap_race(&self) -> Option<&TapRace> {
        if let Pending::TapRace(race) = &self.pending { Some(race) } else { None }
    }

    pub fn is_weighing_offer(&self) -> bool {
        matches!(self.pending, Pending::Offer)
    }

    pub fn can_offer(&self, offer: Offer) -> bool {
        let is_for_player = match offer {
            Offer::Settle => self.seats().is_here(self.state().position().mover()),
            Offer::Finish => true,
            Offer::Reopen => self.seats().by_link() && self.game.undo_target().is_none(),
        };
        is_for_player && self.game.allows(offer) && !self.is_weighing_offer() && !self.game.has_offer_waiting()
    }

    pub fn can_undo(&self) -> bool {
        self.race_mode().is_some() || self.game.undo_target().is_some() || self.can_offer(Offer::Reopen)
    }

    pub fn can_redo(&self) -> bool {
        self.race_mode().is_none() && self.game.redo_target().is_some()
    }

    /// How the race is being run, if one is under way.
    fn race_mode(&self) -> Option<RaceMode> {
        match self.pending {
            Pending::DrawnRace(_) => Some(RaceMode::Lots),
            Pending::TapRace(_) => Some(RaceMode::Tap),
            _ => None,
        }
    }
}

/// The changes, which only the session and its activities can make.
impl LiveGame {
    pub(super) fn new(game: Game, reported_as: Option<&'static str>, clock: Clock) -> LiveGame {
        let (coach, pending, shown, recent_steps, events) = Default::default();
        LiveGame { game, coach, pending, clock, shown, recent_steps, unreported: reported_as, events }
    }

    pub(super) fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Play(hole) => {
                self.note_person_acted();
                self.take_step(Step::Move(hole), true)?;
            }
            Command::Take(step) => self.take_step(step, true)?,
            Command::StartRace(mode) => self.start_race(mode),
            Command::FirstRace => self.run_first_race(),
            Command::PatientRace => {
                self.start_race(RaceMode::Tap);
                if let Pending::TapRace(race) = &mut self.pending {
                    race.is_patient = true;
                }
            }
            Command::RaceTap(side) => self.tap(side),
            Command::DrawLots => {
                self.draw_lots();
                self.note_person_acted();
            }
            Command::Undo => match self.race_mode() {
                Some(mode) => self.start_race(mode),
                None => self.retrace(self.coach.played_out_from.or(self.game.undo_target()), SessionEvent::Undone),
            },
            Command::Redo => self.retrace(self.game.redo_target(), SessionEvent::Redone),
            Command::Hint => self.ask_hint(None),
            Command::Guide => self.coach.ask_finger(&self.game),
            Command::Restart => {
                self.go_to(0);
                self.game.forget_undone();
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn take_step(&mut self, step: Step, by_person: bool) -> Result<(), Refusal> {
        if self.is_looking_back() || (self.race_mode().is_some() && !matches!(step, Step::Race(_))) {
            self.stop_looking_back();
            self.jumped();
        }
        let mut events = Vec::new();
        self.game.take(step, by_person, &mut events).map_err(|error| match error {
            RecordError::Illegal { cause, .. } => Refusal::Rule(cause),
            _ => Refusal::RecordFull,
        })?;
        self.forget_position();
        let taken = Rc::new(TakenStep::new(&self.game, self.game.cursor() - 1, events));
        self.recent_steps.add(&self.game, taken.clone());
        self.report(SessionEvent::Stepped(taken));
        Ok(())
    }

    pub(super) fn go_to(&mut self, cursor: usize) {
        self.game.go_to(cursor);
        self.jumped();
    }

    /// Shows the game after `at` steps, and leaves it as it is.
    pub(super) fn look_at(&mut self, at: usize) {
        self.shown = Shown::Earlier(at);
        self.jumped();
    }

    pub(super) fn stop_looking_back(&mut self) {
        if self.is_looking_back() {
            self.shown = Shown::Game;
        }
    }

    pub(super) fn show_draft(&mut self, board: Board, mover: Side) {
        self.shown = Shown::Draft(board, mover);
        self.jumped();
    }

    /// The board has changed, other than by a step.
    pub(super) fn jumped(&mut self) {
        self.forget_position();
        self.recent_steps = RecentSteps::up_to(&self.game, self.cursor());
        self.report(SessionEvent::Jumped(self.board()));
    }

    /// `known` is the hint, if it needs no search.
    pub(super) fn ask_hint(&mut self, known: Option<Hint>) {
        self.coach.ask_hint(known);
        self.report_hint();
    }

    pub(super) fn take_report(&mut self, request: &Request, report: &Report) {
        let position = &request.task.position;
        match request.purpose {
            Purpose::ComputersMove => {
                self.pending = Pending::Reply(report.varied_move(position, self.game.seed_here()))
            }
            Purpose::Ending => self.coach.look_up_ending(position),
            Purpose::Finger => self.coach.weigh_finger(position),
            Purpose::Hint => {
                self.coach.find_hint(position);
                self.report_hint();
            }
            Purpose::Activity => {}
        }
    }

    pub(super) fn note_person_acted(&mut self) {
        self.events.extend(self.unreported.take().map(SessionEvent::Started));
    }

    pub(super) fn report(&mut self, event: SessionEvent) {
        self.events.push_back(event);
    }

    pub(super) fn next_event(&mut self) -> Option<SessionEvent> {
        self.events.pop_front()
    }

    fn retrace(&mut self, target: Option<usize>, event: SessionEvent) {
        if let Some(target) = target {
            self.go_to(target);
            self.report(event);
        }
    }

    fn report_hint(&mut self) {
        if self.coach.hint().is_some() {
            self.report(SessionEvent::HintFound);
        }
    }

    fn forget_position(&mut self) {
        self.pending = Pending::Nothing;
        self.coach.position_changed();
    }
}

/// The opening race.
impl LiveGame {
    /// Lets the computer race. While the board is `hidden` the race waits, and afterwards it is counted in again.
    pub(super) fn run_race(&mut self, hidden: bool) {
        let Pending::TapRace(race) = &mut self.pending else { return };
        if hidden {
            return race.count_down_from(self.clock.now);
        }
        if race.open_if_due(self.clock.now) {
            self.events.push_back(SessionEvent::RaceOpened);
        }
        if let Some(side) = race.take_due(self.clock.now) {
            self.drop_counter(side);
        }
    }

    pub(super) fn start_race(&mut self, mode: RaceMode) {
        if self.state().phase() != Phase::Race {
            return;
        }
        self.jumped();
        let mut events = Vec::new();
        if mode == RaceMode::Lots || self.seats().by_link() {
            self.draw_lots();
        } else if let Some(race) = TapRace::start(&self.game, self.clock.now, &mut events) {
            self.pending = Pending::TapRace(race);
            self.report(SessionEvent::RaceBegan(events));
        }
    }

    /// Leaves the race to chance. The counters that have been dropped already stand.
    fn draw_lots(&mut self) {
        let (so_far, mut events) = (self.tap_race().map_or(&[][..], TapRace::order), Vec::new());
        let order = draw_lots(self.game.header().rules, self.game.seed(), so_far, &mut events);
        self.show_drawn_race(order, events, false);
    }

    fn run_first_race(&mut self) {
        let (rules, mut events) = (self.game.header().rules, Vec::new());
        let order = race_for_newcomer(&self.game).and_then(|order| draw_lots(rules, 0, &order, &mut events));
        self.show_drawn_race(order, events, true);
    }

    fn show_drawn_race(&mut self, order: Option<Vec<Side>>, events: Vec<Event>, arranged: bool) {
        if let Some(order) = order.filter(|_| self.state().phase() == Phase::Race) {
            self.jumped();
            self.pending = Pending::DrawnRace(order);
            self.report(SessionEvent::RaceDrawn { events, arranged });
        }
    }

    /// A person's tap drops one of their counters.
    fn tap(&mut self, side: Side) {
        if self.seats().is_here(side)
            && let Pending::TapRace(race) = &mut self.pending
            && race.take_tap(side, self.clock.now)
        {
            self.drop_counter(side);
        }
    }

    fn drop_counter(&mut self, side: Side) {
        let Pending::TapRace(race) = &mut self.pending else { return };
        let mut events = Vec::new();
        let won = race.drop_counter(side, &mut events);
        self.report(SessionEvent::RaceDrop(events));
        if won.is_some_and(|order| self.take_step(Step::Race(order), true).is_err()) {
            self.jumped();
        }
    }
}
