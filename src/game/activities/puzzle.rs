//! Trying to solve a puzzle.

use crate::game::activity::check_turn_and_rules;
use crate::game::{
    Activity, Aim, Command, ComputerTask, Features, Game, Hint, LiveGame, Marks, Motif, Named, NextMove, Puzzle,
    PuzzleHelp, PuzzleStatus, Refusal, Seats, SessionEvent, Speech, StartingPoint, Why,
};
use crate::notation::number;
use crate::rules::{Hole, State};
use crate::search::Level;

/// It lasts through every try at the same puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleAttempt {
    pub puzzle: Puzzle,
    /// The theme under which it was picked from the list, which the next one keeps to.
    pub motif: Option<Motif>,
    /// The mistakes that are being tried again or a lesson's practice, in order, if it is one of those.
    pub series: Vec<Puzzle>,
    /// Whether the first hint has shown the counters at stake.
    has_clue: bool,
    /// The step at which a try failed, while the opponent shows why.
    failed_at: Option<usize>,
    /// In days since 1970-01-01, once it has had the board.
    opened_on: Option<u32>,
    tries: u32,
    help: PuzzleHelp,
    revealing: bool,
    /// Where the player has said that the move will end, in a prediction.
    guess: Option<Hole>,
}

impl PuzzleAttempt {
    pub fn new(puzzle: &Puzzle, motif: Option<Motif>, series: &[Puzzle]) -> PuzzleAttempt {
        let (puzzle, series) = (puzzle.clone(), series.to_vec());
        let (has_clue, failed_at, opened_on, tries, help, revealing, guess) = Default::default();
        PuzzleAttempt { puzzle, motif, series, has_clue, failed_at, opened_on, tries, help, revealing, guess }
    }

    /// Whether it is one of a lesson's boards.
    pub fn is_practice(&self) -> bool {
        self.puzzle.number.is_some() && !self.series.is_empty()
    }

    pub fn status(&self, game: &Game) -> PuzzleStatus {
        if self.failed_at.is_some_and(|at| at <= game.cursor()) {
            PuzzleStatus::Failed
        } else {
            self.puzzle.status(game)
        }
    }

    /// The holes that the first hint marks, until a move is made.
    pub fn clue(&self, game: &Game) -> Vec<Hole> {
        if self.has_clue && game.cursor() == 0 { self.puzzle.at_stake() } else { Vec::new() }
    }

    pub fn has_clue(&self) -> bool {
        self.has_clue
    }

    pub fn guess(&self) -> Option<Hole> {
        self.guess
    }

    pub fn help(&self) -> PuzzleHelp {
        self.help
    }

    /// Whether the solution is playing itself.
    pub fn is_revealing(&self) -> bool {
        self.revealing
    }

    /// One grade harder after a first try, the same after more, and one easier after help.
    pub fn next_grade(&self) -> u8 {
        self.puzzle.grade.saturating_add_signed(if self.is_helped() { -1 } else { (self.tries <= 1).into() })
    }

    fn is_helped(&self) -> bool {
        self.help != PuzzleHelp::None
    }

    fn end_try(&mut self, live: &mut LiveGame) {
        let is_wrong = self.puzzle.predicted().is_some_and(|played| self.guess.is_some_and(|it| it != played.end));
        let status = if is_wrong { PuzzleStatus::Failed } else { self.puzzle.status(live.game()) };
        if self.failed_at.is_some_and(|at| at < live.cursor()) {
            return;
        }
        self.failed_at = (status == PuzzleStatus::Failed).then_some(live.cursor());
        if let PuzzleStatus::Open(_) = status {
            return;
        }
        let solved = status == PuzzleStatus::Solved && !self.revealing;
        self.tries += u32::from(!self.revealing);
        let (number, opened_on, helped) = (self.puzzle.number, self.opened_on.unwrap_or_default(), self.is_helped());
        live.report(SessionEvent::PuzzleEnded { number, solved, tries: self.tries, helped, opened_on });
        // The board has just shown the answer.
        if is_wrong {
            self.note_help(PuzzleHelp::Solution, live);
        }
    }

    fn note_help(&mut self, help: PuzzleHelp, live: &mut LiveGame) {
        if !self.is_helped() {
            live.report(SessionEvent::PuzzleHelped(self.puzzle.number));
        }
        self.help = self.help.max(help);
    }

    /// Where no move solves it any more, goes back to where one did.
    fn hint(&self, live: &mut LiveGame) {
        if let Some(played) = self.puzzle.predicted() {
            return live.ask_hint(Some(Hint { hole: played.end, outcome: None, why: Why::EndsHere }));
        }
        match self.puzzle.next_move(live.game()) {
            NextMove::Move(hole) => live.ask_hint(Some(Hint { hole, outcome: None, why: Why::Solves })),
            NextMove::Blocked if live.cursor() > 0 => {
                live.go_to(live.cursor() - 1);
                self.hint(live);
            }
            _ => live.ask_hint(None),
        }
    }
}

impl Activity for PuzzleAttempt {
    fn features(&self) -> Features {
        // Wherever the words name a hole.
        let names_holes =
            self.failed_at.is_some() || matches!(self.puzzle.aim, Aim::Predict { .. } | Aim::Improve { .. });
        let (reported_as, speech) = (Some("puzzle"), Speech::MovesOnly);
        Features { reported_as, hides_previews: true, names_holes, speech, ..Features::default() }
    }

    fn own_game(&self, from: &StartingPoint) -> Option<Game> {
        let (start, players) = (State::at(self.puzzle.position), from.players_match);
        Some(match self.puzzle.aim {
            // A mistake is retried by the players who made it.
            Aim::Improve { .. } if players.record().states().iter().any(|it| it.position() == start.position()) => {
                from.game(start, players.seats()).with_names(players.names())
            }
            _ => from.game(start, Seats { side: self.puzzle.solver(), ..Seats::default() }),
        })
    }

    fn begin(&mut self, live: &mut LiveGame) {
        self.opened_on.get_or_insert(live.clock.today());
        // After a reload, the host must hear again that it was helped.
        if self.is_helped() {
            live.report(SessionEvent::PuzzleHelped(self.puzzle.number));
        }
        live.jumped();
    }

    fn check(&self, game: &Game, hole: Hole) -> Result<(), Refusal> {
        match self.status(game) {
            PuzzleStatus::Open(_) if self.revealing => Err(Refusal::NotYourTurn),
            PuzzleStatus::Open(_) if self.puzzle.is_prediction() => Ok(()),
            PuzzleStatus::Open(_) => check_turn_and_rules(game, hole),
            _ => Err(Refusal::ExerciseOver),
        }
    }

    fn apply(&mut self, command: Command, live: &mut LiveGame) -> Result<(), Refusal> {
        let can_give_clue = || self.puzzle.is_prediction() || !self.puzzle.at_stake().is_empty();
        match command {
            Command::Play(hole) if self.puzzle.is_prediction() => {
                self.guess = Some(hole);
                live.apply(Command::Play(self.puzzle.line[0]))?;
            }
            Command::Hint if !self.has_clue && live.cursor() == 0 && can_give_clue() => {
                self.has_clue = true;
                self.note_help(PuzzleHelp::Hint, live);
            }
            Command::Hint => self.hint(live),
            Command::Restart | Command::Reveal => {
                live.apply(Command::Restart)?;
                self.revealing = command == Command::Reveal;
                if self.revealing {
                    self.note_help(PuzzleHelp::Solution, live);
                    live.note_person_acted();
                }
            }
            command => live.apply(command)?,
        }
        Ok(())
    }

    fn follow(&mut self, event: &SessionEvent, live: &mut LiveGame) {
        match event {
            SessionEvent::Stepped(_) => self.end_try(live),
            SessionEvent::Jumped(_) => {
                let is_failed = self.puzzle.status(live.game()) == PuzzleStatus::Failed;
                self.failed_at =
                    self.failed_at.filter(|at| *at <= live.cursor()).or(is_failed.then_some(live.cursor()));
                // A prediction that is taken back must be made afresh.
                if live.cursor() == 0 && self.guess.take().is_some() {
                    live.game.forget_undone();
                }
            }
            SessionEvent::HintFound => self.note_help(PuzzleHelp::Hint, live),
            // A solution that played itself is not the player's to redo.
            SessionEvent::Undone if std::mem::take(&mut self.revealing) => live.game.forget_undone(),
            _ => {}
        }
    }

    fn puzzle(&self) -> Option<&Puzzle> {
        Some(&self.puzzle)
    }

    fn marks(&self, game: &Game) -> Marks {
        match self.puzzle.aim {
            Aim::Gain { .. } => Marks { wanted: self.clue(game), ..Marks::default() },
            Aim::Predict { .. } => {
                let (played, is_open) = (self.puzzle.predicted(), game.cursor() == 0);
                let asked = played
                    .as_ref()
                    .filter(|_| is_open)
                    .map(|it| if self.has_clue { it.first_lap.clone() } else { vec![it.from] });
                Marks { asked: asked.unwrap_or_default(), traced: played.filter(|_| !is_open), ..Marks::default() }
            }
            _ => Marks { threatened: self.clue(game), ..Marks::default() },
        }
    }

    /// In a lesson's practice, the opponent refutes a wrong try.
    fn computer_task(&self, live: &LiveGame) -> Option<ComputerTask> {
        let is_opponents = live.state().position().mover() != self.puzzle.solver();
        match self.status(live.game()) {
            PuzzleStatus::Open(Some(next)) if self.revealing || is_opponents => Some(ComputerTask::Play(next)),
            PuzzleStatus::Failed if self.is_practice() && is_opponents => {
                live.coach.to_move(live.game(), Level::STRONGEST).map(ComputerTask::Search)
            }
            _ => None,
        }
    }

    /// The puzzle comes last, because its question may have line breaks.
    fn save(&self) -> Option<String> {
        let series = self.series.iter().map(Puzzle::to_text).collect::<Vec<_>>().join("|");
        Some(format!("{}\n{}\n{series}\n{}", self.opened_on?, self.help.name(), self.puzzle.to_text()))
    }

    fn restore(text: &str) -> Option<PuzzleAttempt> {
        let [day, help, series, puzzle] = text.splitn(4, '\n').collect::<Vec<_>>()[..] else { return None };
        let series: Vec<_> = series.split('|').filter_map(Puzzle::from_text).collect();
        let attempt = PuzzleAttempt::new(&Puzzle::from_text(puzzle)?, None, &series);
        Some(PuzzleAttempt { opened_on: number(day), help: Named::named(help)?, ..attempt })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::session::tests::session;
    use crate::game::{Mode, Session};

    fn attempt() -> Mode {
        PuzzleAttempt::new(&Puzzle::all()[0], None, &[]).into()
    }

    fn helped_events(session: &mut Session) -> usize {
        session.take_events().iter().filter(|event| matches!(event, SessionEvent::PuzzleHelped(_))).count()
    }

    #[test]
    fn help_is_reported_once_and_again_after_a_reload() {
        let mut first = session(&[]);
        first.begin(attempt());
        [Command::Hint, Command::Reveal, Command::Restart].into_iter().try_for_each(|it| first.apply(it)).unwrap();
        let mut reloaded = session(&[]);
        reloaded.begin(Mode::restore(&first.mode().save().unwrap()).unwrap());
        assert_eq!([helped_events(&mut first), helped_events(&mut reloaded)], [1, 1]);
    }

    #[test]
    fn opening_the_same_puzzle_is_another_try_at_it() {
        let mut session = session(&[]);
        session.begin(attempt());
        session.apply(Command::Reveal).unwrap();
        session.take_automatic_step().unwrap();
        session.begin(attempt());
        let again: &PuzzleAttempt = session.find().unwrap();
        assert!(again.is_helped() && !again.revealing && session.live().game().record().steps().is_empty());
    }
}
