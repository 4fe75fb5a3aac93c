//! The questions that every activity answers: what the board shows, what a press does, and what the computer does.

use crate::game::{Game, MoveSummary, NextMove, Origin, Refusal, Request, Seats, SessionEvent};
use crate::notation::{GameId, Record};
use crate::rules::{Board, Hole, Phase, State, Step};

/// In each method, `game` is the activity's own game if it has one, and otherwise the players' match.
pub trait Activity {
    fn features(&self) -> Features {
        Features::default()
    }

    /// An exercise is played in a game of its own, while the match waits.
    fn own_game(&self, _from: &StartingPoint) -> Option<Game> {
        None
    }

    /// How many of the game's steps the board shows.
    fn cursor(&self, game: &Game) -> usize {
        game.cursor()
    }

    /// The counters to show in place of the game's.
    fn board(&self) -> Option<&Board> {
        None
    }

    /// The hole to point at.
    fn advised_hole(&self, _game: &Game) -> Option<Hole> {
        None
    }

    /// The holes to mark as open to the opponent.
    fn threatened_holes(&self, _game: &Game) -> Vec<Hole> {
        Vec::new()
    }

    /// The move whose route is drawn on the board.
    fn traced_move(&self, _game: &Game) -> Option<MoveSummary> {
        None
    }

    /// Whether a person may play `hole`.
    fn check(&self, game: &Game, hole: Hole) -> Result<(), Refusal> {
        check_turn_and_rules(game, hole)
    }

    /// What a hint should say. If that is unknown, the search finds one.
    fn hint(&self, _game: &Game) -> NextMove {
        NextMove::Unknown
    }

    fn computer_task(&self, _game: &Game) -> Option<ComputerTask> {
        None
    }

    /// Keeps its own state up to date, and may have something to report.
    fn react(&mut self, _to: ActivityEvent, _game: &mut Game) -> Option<SessionEvent> {
        None
    }

    /// The text from which `Mode::from_tab_state` makes it again after a reload.
    fn tab_state(&self) -> Option<String> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct Features {
    /// Its name in the `gabata-start` event, if it has one.
    pub reported_as: Option<&'static str>,
    /// Whether pointing at a hole shows where its move leads.
    pub previews: bool,
    pub hints: bool,
    /// Whether the search values every hole.
    pub analyses: bool,
    /// Whether each hole has its name written beside it.
    pub names_holes: bool,
    pub speech: Speech,
}

impl Default for Features {
    fn default() -> Features {
        let speech = Speech::EveryStep;
        Features { reported_as: None, previews: true, hints: true, analyses: false, names_holes: false, speech }
    }
}

/// What is announced to a screen reader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speech {
    EveryStep,
    /// The caption, which is read out too, says what came of them.
    MovesOnly,
    Nothing,
}

pub enum ComputerTask {
    Search(Request),
    Play(Hole),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ActivityEvent {
    /// The activity has been given the board.
    Begin,
    Step,
    Hint,
    /// The player has asked to be shown the solution.
    Reveal,
    /// Undo, redo, or starting again.
    Jump,
}

/// How things stood when an exercise began.
pub struct StartingPoint<'a> {
    pub players_match: &'a Game,
    /// The state that was on the board.
    pub shown: State,
    pub seed: u32,
}

impl StartingPoint<'_> {
    pub(super) fn game(&self, start: State, seats: Seats) -> Game {
        Game::new(GameId::stand_in(self.seed), Origin::Here, Record::new(start), seats, self.seed)
    }
}

pub(super) fn check_turn_and_rules(game: &Game, hole: Hole) -> Result<(), Refusal> {
    let state = game.state();
    if state.phase() == Phase::Play && !game.seats().is_here(state.position().mover()) {
        return Err(Refusal::NotYourTurn);
    }
    check_rules(game, hole)
}

pub(super) fn check_rules(game: &Game, hole: Hole) -> Result<(), Refusal> {
    game.state().apply(&Step::Move(hole), &mut ()).map(drop).map_err(Refusal::Rule)
}
