//! Moves tried from a position under review or analysis.

use crate::game::activity::check_rules;
use crate::game::{
    Activity, Command, Features, Game, Gesture, LiveGame, Opponent, Reason, Refusal, Seats, StartingPoint,
};
use crate::rules::Hole;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Variation {
    /// What it begins by showing.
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

    fn begin(&mut self, live: &mut LiveGame) {
        live.jumped();
        for &hole in self.reason.iter().flat_map(|reason| &reason.line) {
            _ = live.apply(Command::Play(hole));
        }
    }

    fn interpret(&self, gesture: Gesture) -> Option<Command> {
        matches!(gesture, Gesture::Escape).then_some(Command::Leave)
    }

    fn check(&self, game: &Game, hole: Hole) -> Result<(), Refusal> {
        check_rules(game.state(), hole)
    }
}
