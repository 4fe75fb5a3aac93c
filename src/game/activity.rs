//! What every activity answers: what it does with input, what it shows, what it searches, and how it comes back.

use std::any::Any;

use super::{Command, Game, LiveGame, MoveSummary, Origin, Puzzle, Refusal, Request, Seats, SessionEvent};
use crate::notation::{GameId, Record};
use crate::rules::{Hole, Phase, State, Step};
use crate::search::Report;

/// Something that has the board. The defaults are those of plain play. In each method, `game` or `live` is the
/// activity's own game if it has one, and otherwise the players' match.
pub trait Activity: Any {
    fn features(&self) -> Features {
        Features::default()
    }

    /// An exercise is played in a game of its own, while the match waits. An activity with none lasts for as long as it
    /// [looks back](LiveGame::look_at) over the match.
    fn own_game(&self, _from: &StartingPoint) -> Option<Game> {
        None
    }

    /// It has been given the board, or has got it back.
    fn begin(&mut self, live: &mut LiveGame) {
        live.jumped();
    }

    /// What a key or a hole does, if not the usual.
    fn interpret(&self, _gesture: Gesture) -> Option<Command> {
        None
    }

    /// Whether a person may play `hole`.
    fn check(&self, game: &Game, hole: Hole) -> Result<(), Refusal> {
        check_turn_and_rules(game, hole)
    }

    fn apply(&mut self, command: Command, live: &mut LiveGame) -> Result<(), Refusal> {
        live.apply(command)
    }

    /// Hears of all that happens in its game, whoever caused it.
    fn follow(&mut self, _event: &SessionEvent, _live: &mut LiveGame) {}

    fn marks(&self, _game: &Game) -> Marks {
        Marks::default()
    }

    /// The puzzle that it poses, for sharing and printing.
    fn puzzle(&self) -> Option<&Puzzle> {
        None
    }

    fn computer_task(&self, _live: &LiveGame) -> Option<ComputerTask> {
        None
    }

    /// The answer to a request of its own: the judge's when it has finished, and a proof's all along.
    fn take_report(&mut self, _report: &Report, _live: &mut LiveGame) {}

    /// A puzzle that is to have the board now.
    fn take_next(&mut self) -> Option<Puzzle> {
        None
    }

    /// The moves that the page's address should lead to.
    fn shared_line(&self) -> Option<&Record> {
        None
    }

    /// The text from which [`Activity::restore`] makes it again after a reload.
    fn save(&self) -> Option<String> {
        None
    }

    fn restore(_text: &str) -> Option<Self>
    where
        Self: Sized,
    {
        None
    }
}

#[derive(Clone, Copy, Default)]
pub struct Features {
    /// An exercise's name in the `gabata-start` event, if it has one.
    pub reported_as: Option<&'static str>,
    /// Pointing at a hole does not show where its move leads.
    pub hides_previews: bool,
    /// Each hole has its move's value written on it.
    pub shows_values: bool,
    /// The board has all its guides, whatever the setting.
    pub needs_guides: bool,
    /// Each hole has its name written beside it.
    pub names_holes: bool,
    /// It plays to nobody, and begins again when it is over. Any input ends it.
    pub is_unattended: bool,
    /// It holds someone's work, so the session keeps it after it has been left.
    pub is_kept: bool,
    pub speech: Speech,
}

/// What is announced to a screen reader.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Speech {
    #[default]
    EveryStep,
    /// The caption, which is read out too, says what came of them.
    MovesOnly,
    Nothing,
}

#[derive(Clone, Copy)]
pub enum Gesture {
    Press(Hole),
    Escape,
    /// The left or right arrow key, while no hole has focus.
    Sideways {
        forwards: bool,
    },
    /// A key, and the hole that has focus.
    Letter(char, Hole),
}

impl Gesture {
    /// What it does in an activity that goes back and forth through moves.
    pub(super) fn step_or_leave(self) -> Option<Command> {
        match self {
            Gesture::Escape => Some(Command::Leave),
            Gesture::Sideways { forwards } => Some(Command::StepReview { forwards }),
            _ => None,
        }
    }
}

/// What an activity draws on the board.
#[derive(Default)]
pub struct Marks {
    /// The hole to point at.
    pub advised: Option<Hole>,
    /// The holes that are open to the opponent.
    pub threatened: Vec<Hole>,
    /// Those that the mover could take from.
    pub wanted: Vec<Hole>,
    /// The move whose route is drawn.
    pub traced: Option<MoveSummary>,
    /// The hole whose move is asked about, and then as much of its route as is shown.
    pub asked: Vec<Hole>,
}

pub enum ComputerTask {
    Search(Request),
    Play(Hole),
}

/// How things stand when an exercise begins.
pub struct StartingPoint<'a> {
    pub players_match: &'a Game,
    pub seed: u32,
}

impl StartingPoint<'_> {
    pub fn game(&self, start: State, seats: Seats) -> Game {
        Game::new(GameId::stand_in(self.seed), Origin::Here, Record::new(start), seats, self.seed)
    }
}

pub fn check_turn_and_rules(game: &Game, hole: Hole) -> Result<(), Refusal> {
    let state = game.state();
    if state.phase() == Phase::Play && !game.seats().is_here(state.position().mover()) {
        return Err(Refusal::NotYourTurn);
    }
    check_rules(state, hole)
}

pub fn check_rules(state: &State, hole: Hole) -> Result<(), Refusal> {
    state.apply(&Step::Move(hole), &mut ()).map(drop).map_err(Refusal::Rule)
}
