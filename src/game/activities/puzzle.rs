//! Trying to solve a puzzle.

use crate::game::activity::check_turn_and_rules;
use crate::game::{
    Activity, Aim, Command, ComputerTask, Features, Game, Hint, LiveGame, Marks, Motif, Named, NextMove, Puzzle,
    PuzzleStatus, Refusal, Seats, SessionEvent, Speech, StartingPoint, Why,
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
    helped: bool,
    revealing: bool,
}

impl PuzzleAttempt {
    pub fn new(puzzle: &Puzzle, motif: Option<Motif>, series: &[Puzzle]) -> PuzzleAttempt {
        let (puzzle, series) = (puzzle.clone(), series.to_vec());
        let (has_clue, failed_at, opened_on, tries, helped, revealing) = Default::default();
        PuzzleAttempt { puzzle, motif, series, has_clue, failed_at, opened_on, tries, helped, revealing }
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

    /// Whether the solution is playing itself.
    pub fn is_revealing(&self) -> bool {
        self.revealing
    }

    /// One grade harder after a first try, the same after more, and one easier after help.
    pub fn next_grade(&self) -> u8 {
        self.puzzle.grade.saturating_add_signed(if self.helped { -1 } else { (self.tries <= 1).into() })
    }

    fn end_try(&mut self, live: &mut LiveGame) {
        let status = self.puzzle.status(live.game());
        if self.failed_at.is_some_and(|at| at < live.cursor()) {
            return;
        }
        self.failed_at = (status == PuzzleStatus::Failed).then_some(live.cursor());
        if let PuzzleStatus::Open(_) = status {
            return;
        }
        let solved = status == PuzzleStatus::Solved && !self.revealing;
        self.tries += u32::from(!self.revealing);
        let (number, opened_on) = (self.puzzle.number, self.opened_on.unwrap_or_default());
        live.report(SessionEvent::PuzzleEnded { number, solved, tries: self.tries, helped: self.helped, opened_on });
    }

    fn note_help(&mut self, live: &mut LiveGame) {
        if !std::mem::replace(&mut self.helped, true) {
            live.report(SessionEvent::PuzzleHelped(self.puzzle.number));
        }
    }

    /// Where no move solves it any more, goes back to where one did.
    fn hint(&self, live: &mut LiveGame) {
        match self.puzzle.next_move(live.game()) {
            NextMove::Move(hole) => live.ask_hint(Some(Hint { hole, wins: None, why: Why::Solves })),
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
        Features { reported_as: Some("puzzle"), hides_previews: true, speech: Speech::MovesOnly, ..Features::default() }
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
        if self.helped {
            live.report(SessionEvent::PuzzleHelped(self.puzzle.number));
        }
        live.jumped();
    }

    fn check(&self, game: &Game, hole: Hole) -> Result<(), Refusal> {
        match self.status(game) {
            PuzzleStatus::Open(_) if self.revealing => Err(Refusal::NotYourTurn),
            PuzzleStatus::Open(_) => check_turn_and_rules(game, hole),
            _ => Err(Refusal::ExerciseOver),
        }
    }

    fn apply(&mut self, command: Command, live: &mut LiveGame) -> Result<(), Refusal> {
        match command {
            Command::Hint if !self.has_clue && live.cursor() == 0 && !self.puzzle.at_stake().is_empty() => {
                self.has_clue = true;
                self.note_help(live);
            }
            Command::Hint => self.hint(live),
            Command::Restart | Command::Reveal => {
                live.apply(Command::Restart)?;
                self.revealing = command == Command::Reveal;
                if self.revealing {
                    self.note_help(live);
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
            SessionEvent::Jumped(_) => _ = self.failed_at.take_if(|at| *at > live.cursor()),
            SessionEvent::HintFound => self.note_help(live),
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
        Some(format!("{}\n{}\n{series}\n{}", self.opened_on?, self.helped.name(), self.puzzle.to_text()))
    }

    fn restore(text: &str) -> Option<PuzzleAttempt> {
        let [day, helped, series, puzzle] = text.splitn(4, '\n').collect::<Vec<_>>()[..] else { return None };
        let series: Vec<_> = series.split('|').filter_map(Puzzle::from_text).collect();
        let attempt = PuzzleAttempt::new(&Puzzle::from_text(puzzle)?, None, &series);
        Some(PuzzleAttempt { opened_on: number(day), helped: Named::named(helped)?, ..attempt })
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
        assert!(again.helped && !again.revealing && session.live().game().record().steps().is_empty());
    }
}
