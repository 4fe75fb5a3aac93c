//! Running the opening race.

use super::Session;
use super::state::Pending;
use crate::game::first_game::race_for_newcomer;
use crate::game::tap_race::draw_lots;
use crate::game::{RaceMode, SessionEvent, TapRace};
use crate::rules::{Event, Phase, Side, Step};

impl Session {
    /// How the race is being run, if one is under way.
    pub(super) fn race_mode(&self) -> Option<RaceMode> {
        match self.pending {
            Pending::DrawnRace(_) => Some(RaceMode::Lots),
            Pending::TapRace(_) => Some(RaceMode::Tap),
            _ => None,
        }
    }

    pub fn tap_race(&self) -> Option<&TapRace> {
        if let Pending::TapRace(race) = &self.pending { Some(race) } else { None }
    }

    /// Leaves the first screen. If the game is waiting for its race, starts that, or starts it again.
    pub fn start_race(&mut self, mode: RaceMode, now: f64) {
        self.leave_welcome();
        if self.state().phase() != Phase::Race {
            return;
        }
        self.jumped();
        let mut events = Vec::new();
        if mode == RaceMode::Lots || self.seats().by_link() {
            self.draw_lots();
        } else if let Some(race) = TapRace::start(self.active(), now, &mut events) {
            self.pending = Pending::TapRace(race);
            self.events.push(SessionEvent::RaceBegan(events));
        }
    }

    /// Leaves the race to chance. The counters that have been dropped already stand.
    pub(super) fn draw_lots(&mut self) {
        let (game, mut events) = (self.active(), Vec::new());
        let so_far = self.tap_race().map_or(&[][..], TapRace::order);
        let order = draw_lots(game.state().position().variant(), game.seed(), so_far, &mut events);
        self.show_drawn_race(order, events, false);
    }

    /// Runs the race for a newcomer, who then has the first move.
    pub fn run_first_race(&mut self) {
        self.leave_welcome();
        let (game, mut events) = (self.active(), Vec::new());
        let order = race_for_newcomer(game).and_then(|order| draw_lots(game.header().rules, 0, &order, &mut events));
        self.show_drawn_race(order, events, true);
    }

    fn show_drawn_race(&mut self, order: Option<Vec<Side>>, events: Vec<Event>, arranged: bool) {
        if let Some(order) = order.filter(|_| self.state().phase() == Phase::Race) {
            self.jumped();
            self.pending = Pending::DrawnRace(order);
            self.events.push(SessionEvent::RaceDrawn { events, arranged });
        }
    }

    /// A person's tap drops one of their counters.
    pub(super) fn tap(&mut self, side: Side, now: f64) {
        if self.seats().is_here(side)
            && let Pending::TapRace(race) = &mut self.pending
            && race.take_tap(side, now)
        {
            self.drop_counter(side);
        }
    }

    /// Lets the computer race. While the board is `hidden` the race waits, and afterwards it is counted in again.
    pub fn run_race(&mut self, now: f64, hidden: bool) {
        let Pending::TapRace(race) = &mut self.pending else { return };
        if hidden {
            return race.count_down_from(now);
        }
        self.events.extend(race.open_if_due(now).then_some(SessionEvent::RaceOpened));
        if let Some(side) = race.take_due(now) {
            self.drop_counter(side);
        }
    }

    fn drop_counter(&mut self, side: Side) {
        let Pending::TapRace(race) = &mut self.pending else { return };
        let mut events = Vec::new();
        let won = race.drop_counter(side, &mut events);
        self.events.push(SessionEvent::RaceDrop(events));
        if won.is_some_and(|order| self.take_step(Step::Race(order), true).is_err()) {
            self.jumped();
        }
    }
}
