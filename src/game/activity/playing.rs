//! The activities that are ordinary play, and have no state of their own.

use super::interface::{Features, check_rules, check_turn_and_rules};
use super::{Activity, ComputerTask, Speech, StartingPoint};
use crate::game::{Game, Opponent, Purpose, Reason, Refusal, Request, Seats};
use crate::rules::{Hole, Phase, State};
use crate::search::{Level, Task, TaskKind};

const DEMO_LEVEL: Level = Level::ALL[2];

/// The players' match.
#[derive(Clone, Debug, PartialEq)]
pub struct Match;

impl Activity for Match {
    fn features(&self) -> Features {
        Features { reported_as: Some("game"), ..Features::default() }
    }

    fn check(&self, game: &Game, hole: Hole) -> Result<(), Refusal> {
        if game.has_offer_waiting() { Err(Refusal::OfferOpen) } else { check_turn_and_rules(game, hole) }
    }

    fn computer_task(&self, game: &Game) -> Option<ComputerTask> {
        let seats = game.seats();
        search_for_move(game, seats.level().filter(|_| !seats.is_here(game.state().position().mover()))?)
    }
}

/// The first screen, over a match that has not begun. The computer waits.
#[derive(Clone, Debug, PartialEq)]
pub struct Welcome;

impl Activity for Welcome {
    fn features(&self) -> Features {
        Match.features()
    }
}

/// Moves tried from a position under review or analysis.
#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    /// What it was begun to show.
    pub reason: Option<Reason>,
}

impl Activity for Variation {
    fn features(&self) -> Features {
        Features { analyses: true, ..Features::default() }
    }

    fn own_game(&self, from: &StartingPoint) -> Option<Game> {
        // A reason is about the players, so they keep their seats.
        let seats = from.players_match.seats();
        let seats = if self.reason.is_some() { seats } else { Seats { opponent: Opponent::Unknown, ..seats } };
        Some(from.game(from.shown, seats).with_names(from.players_match.names()))
    }

    fn check(&self, game: &Game, hole: Hole) -> Result<(), Refusal> {
        check_rules(game, hole)
    }
}

/// The computer plays both sides, in a kiosk that nobody is using.
#[derive(Clone, Debug, PartialEq)]
pub struct Demo;

impl Activity for Demo {
    fn features(&self) -> Features {
        Features { speech: Speech::Nothing, ..Features::default() }
    }

    fn own_game(&self, from: &StartingPoint) -> Option<Game> {
        let (rules, side) = (from.players_match.header().rules, from.players_match.seats().side);
        Some(from.game(State::of(rules), Seats { side, ..Seats::default() }))
    }

    fn check(&self, _: &Game, _: Hole) -> Result<(), Refusal> {
        Err(Refusal::NotYourTurn)
    }

    fn computer_task(&self, game: &Game) -> Option<ComputerTask> {
        search_for_move(game, DEMO_LEVEL)
    }
}

fn search_for_move(game: &Game, level: Level) -> Option<ComputerTask> {
    let task = Task { position: *game.state().position(), goal: TaskKind::Play { level, seed: game.seed_here() } };
    let request = Request { purpose: Purpose::ComputersMove, task };
    (game.state().phase() == Phase::Play).then_some(ComputerTask::Search(request))
}
