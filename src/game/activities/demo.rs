//! The computer plays both sides, in a kiosk that nobody is using.

use crate::game::{Activity, ComputerTask, Features, Game, LiveGame, RaceMode, Refusal, Seats, Speech, StartingPoint};
use crate::rules::{Hole, State};
use crate::search::Level;

const LEVEL: Level = Level::ALL[2];

#[derive(Clone, Debug, PartialEq)]
pub struct Demo;

impl Activity for Demo {
    fn features(&self) -> Features {
        Features { is_unattended: true, speech: Speech::Nothing, ..Features::default() }
    }

    fn own_game(&self, from: &StartingPoint) -> Option<Game> {
        let (rules, side) = (from.players_match.header().rules, from.players_match.seats().side);
        Some(from.game(State::of(rules), Seats { side, ..Seats::default() }))
    }

    fn begin(&mut self, live: &mut LiveGame) {
        live.jumped();
        live.start_race(RaceMode::Lots);
    }

    fn check(&self, _: &Game, _: Hole) -> Result<(), Refusal> {
        Err(Refusal::NotYourTurn)
    }

    fn computer_task(&self, live: &LiveGame) -> Option<ComputerTask> {
        live.coach.to_move(live.game(), LEVEL).map(ComputerTask::Search)
    }
}
