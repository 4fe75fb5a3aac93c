//! Running the opening race.

use super::{Happening, Session};
use crate::game::racing::draw_lots;
use crate::game::{Opponent, RaceMode, Racing, TapRace};
use crate::rules::{Phase, Race, Side, Step};

impl Racing {
    pub(super) fn mode(&self) -> RaceMode {
        match self {
            Racing::Drawn(_) => RaceMode::Lots,
            Racing::Tapped(_) => RaceMode::Tap,
        }
    }
}

impl Session {
    pub fn racing(&self) -> Option<&Racing> {
        self.racing.as_ref()
    }

    pub fn tap_race(&self) -> Option<&TapRace> {
        match &self.racing {
            Some(Racing::Tapped(race)) => Some(race),
            _ => None,
        }
    }

    /// Starts the race, or starts it again, if the game is waiting for it.
    pub fn start_race(&mut self, mode: RaceMode, now: f64) {
        if self.state().phase() != Phase::Race {
            return;
        }
        self.jumped();
        let (game, mut events) = (self.active(), Vec::new());
        let rules = game.state().position().rules();
        if mode == RaceMode::Tap && game.seats.opponent != Opponent::Link {
            self.racing = TapRace::start(game, now, &mut events).map(Racing::Tapped);
            self.happenings.push(Happening::RaceBegan(events));
        } else {
            let order = draw_lots(rules, game.seed).filter(|order| Race::run(rules, order, &mut events).is_ok());
            self.racing = order.map(Racing::Drawn);
            self.happenings.push(Happening::RaceDrawn(events));
        }
    }

    /// Puts the counters back, so that nobody loses a race while looking elsewhere.
    pub fn call_off_race(&mut self) {
        if self.tap_race().is_some() {
            self.jumped();
        }
    }

    /// A person's tap drops one of their counters.
    pub fn tap(&mut self, side: Side, now: f64) {
        if self.active().seats.is_here(side) && self.tap_race().is_some_and(|race| race.countdown(now).is_none()) {
            self.drop_counter(side);
        }
    }

    /// Lets the computer race.
    pub fn tick(&mut self, now: f64) {
        if let Some(Racing::Tapped(race)) = &mut self.racing
            && let Some(side) = race.take_due(now)
        {
            self.drop_counter(side);
        }
    }

    fn drop_counter(&mut self, side: Side) {
        let Some(Racing::Tapped(race)) = &mut self.racing else { return };
        let mut events = Vec::new();
        let won = race.drop_counter(side, &mut events);
        self.happenings.push(Happening::RaceDrop(events));
        if won.is_some_and(|order| self.take(Step::Race(order)).is_err()) {
            self.jumped();
        }
    }
}
