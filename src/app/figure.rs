//! A board in an article: a position, moves to show from it, and marks. Nobody plays on it.

use crate::board::{Guidance, Layout, Mark, Playback, Point, Scene, Showing};
use crate::game::{MoveSummary, Opponent, Seats};
use crate::notation::{RecordError, Rows, tidy};
use crate::rules::{Board, Hole, Position, Ruleset, Side, State, StepError};
use crate::words::{Text, errors, narration, say};

/// More than any round has.
const MOST_MOVES: usize = 2000;
const SEATS: Seats = Seats { opponent: Opponent::Human, side: Side::South };

pub struct Figure {
    /// None if only the rows are given.
    start: Option<Position>,
    first_board: Board,
    moves: Vec<MoveSummary>,
    marks: Vec<Hole>,
    /// How many of the moves have been shown, counting one that is on show.
    step: usize,
    playback: Playback,
}

fn holes(name: &str, list: &str) -> Result<Vec<Hole>, Text> {
    let words = list.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let refusal = |why| say!("illustration.refused", name).then(why);
    let holes: Vec<_> =
        words.map(str::parse).collect::<Result<_, _>>().map_err(|error| refusal(errors::word(&error)))?;
    if holes.len() > MOST_MOVES { Err(refusal(say!("error.too-many-holes", most = MOST_MOVES))) } else { Ok(holes) }
}

impl Figure {
    /// From the attributes' values, each empty if it is not given.
    pub fn new(position: &str, moves: &str, marks: &str) -> Result<Figure, Text> {
        let with_board = |start: Position| (Some(start), *start.board());
        let read = match &*tidy(position) {
            "" => Ok(with_board(Position::start(Ruleset::default()))),
            rows if rows.starts_with(|c: char| c.is_ascii_digit()) && !rows.contains(' ') => {
                rows.parse().map(|Rows(board)| (None, board))
            }
            _ => position.parse().map(with_board),
        };
        let ((start, first_board), marks) = (read.map_err(RecordError::Position)?, holes("marks", marks)?);
        let mut figure =
            Figure { start, first_board, moves: Vec::new(), marks, step: 0, playback: Playback::default() };
        for hole in holes("moves", moves)? {
            let before = figure.position_at(figure.moves.len()).ok_or_else(|| say!("illustration.no-moves"))?;
            before.play(hole).map_err(|error| {
                let at = say!("illustration.at-move", r#move = figure.moves.len() + 1, hole);
                at.then(errors::step(StepError::Move(error)))
            })?;
            figure.moves.extend(MoveSummary::of(&before, hole));
        }
        figure.jump_to(0);
        Ok(figure)
    }

    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    pub fn step(&self) -> usize {
        self.step
    }

    /// The position at this step, as text.
    pub fn current(&self) -> String {
        self.position_at(self.step).map_or_else(|| Rows(self.board()).to_string(), |position| position.to_string())
    }

    pub fn jump_to(&mut self, step: usize) {
        self.step = step.min(self.steps());
        self.playback.jump_to(&self.board());
    }

    /// Begins to show the next move, if there is one.
    pub fn show_next(&mut self) {
        let Some((before, next)) = self.position_at(self.step).zip(self.moves.get(self.step)) else { return };
        let mut events = Vec::new();
        before.after(next.from, &mut events);
        self.playback.skip();
        self.playback.show(Showing::Step(State::at(before)), &events);
        self.step += 1;
    }

    pub fn advance(&mut self, milliseconds: f64) {
        self.playback.advance(milliseconds, false);
    }

    pub fn is_showing(&self) -> bool {
        self.playback.showing().is_some()
    }

    pub fn layout(&self, size: Point) -> Layout {
        let rules = self.position_at(0).map(|start| start.variant()).unwrap_or_default();
        let mut layout = Layout::new(size, Side::South).for_game(rules);
        layout.has_sockets = rules.goal().is_some();
        layout
    }

    pub fn scene(&self, layout: &Layout, guidance: Guidance, reduced_motion: bool) -> Scene {
        let mut scene = Scene::at(self.playback.timeline(), self.playback.time(), layout, reduced_motion);
        (scene.hides_scores, scene.guidance) = (self.start.is_none(), guidance);
        if !self.is_showing() && guidance != Guidance::Bare {
            scene.mark_turn(self.last_move().as_slice());
        }
        self.marks.iter().for_each(|&hole| scene.mark(hole, Side::South, Mark::Advised));
        scene
    }

    /// For a screen reader.
    pub fn description(&self) -> Text {
        let position = self.position_at(self.step);
        let to_come: Vec<_> = self.moves[self.step..].iter().map(|played| played.from).collect();
        let list = |holes: &[Hole]| (!holes.is_empty()).then(|| narration::names(holes));
        say!("illustration.board")
            .and(self.last_move().map(|played| narration::spoken_move(SEATS, played)))
            .then(narration::counts(SEATS, &self.board(), position.is_some()))
            .and(position.map(|position| narration::turn_or_result(SEATS, &State::at(position))))
            .and(list(&self.marks).map(|holes| say!("illustration.marks", holes)))
            .and(list(&to_come).map(|holes| say!("illustration.moves", holes)))
    }

    fn last_move(&self) -> Option<&MoveSummary> {
        self.moves[..self.step].last()
    }

    fn position_at(&self, step: usize) -> Option<Position> {
        self.moves[..step].last().map(|played| played.after).or(self.start)
    }

    fn board(&self) -> Board {
        self.last_move().map_or(self.first_board, |played| *played.after.board())
    }
}
