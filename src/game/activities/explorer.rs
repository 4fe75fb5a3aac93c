//! What is known: a board with every hole's value, on which either side can be played, forwards and back.

use crate::game::activity::check_rules;
use crate::game::{
    Activity, Command, ComputerTask, Features, Game, Gesture, LiveGame, Opponent, Origin, Purpose, Reason, Refusal,
    Request, Seats, SessionEvent, StartingPoint,
};
use crate::notation::{GameId, Record, SharedGame};
use crate::rules::{Hole, Phase, Position, Side, State, Step, Variant};
use crate::search::{Ask, Proving, Report, SolvedBoard, Task, TaskKind};

#[derive(Clone, Debug, PartialEq)]
pub struct Explorer {
    /// The moves that have led to the board, within one round.
    line: Record,
    /// What it begins by showing, and after how many of those moves.
    reason: Option<(Reason, usize)>,
    /// Of the position on the board.
    proof: Option<Proving>,
}

impl Explorer {
    /// At the end of a record, with the way back through its last round. None before a race, where there is no move.
    pub fn new(record: &Record) -> Option<Explorer> {
        (record.end().phase() != Phase::Race).then(|| Explorer::after(record, record.steps().len()))
    }

    pub fn at(position: Position) -> Explorer {
        Explorer::after(&Record::new(State::at(position)), 0)
    }

    /// At the position that a game has on the board.
    pub fn of(live: &LiveGame) -> Explorer {
        Explorer::after(live.game().record(), live.cursor())
    }

    /// In the quick game, where the most holes have a proved value.
    pub fn opening(rules: Variant) -> Explorer {
        Explorer::at(SolvedBoard::commonest(rules.ruleset()).position(Side::South))
    }

    pub fn showing(self, reason: Reason) -> Explorer {
        Explorer { reason: Some((reason, self.line.steps().len())), ..self }
    }

    fn after(record: &Record, steps: usize) -> Explorer {
        let end =
            record.steps()[..steps].iter().rposition(|step| !matches!(step, Step::Resign(_))).map_or(0, |at| at + 1);
        let first = record.steps()[..end].iter().rposition(|step| !step.is_move()).map_or(0, |at| at + 1);
        let mut line = Record::new(State::at(*record.states()[first].position()));
        for step in &record.steps()[first..end] {
            _ = line.push(step.clone(), &mut ());
        }
        Explorer { line, reason: None, proof: None }
    }

    pub fn moves(&self) -> Vec<Hole> {
        let hole_of = |step: &Step| if let Step::Move(hole) = *step { Some(hole) } else { None };
        self.line.steps().iter().filter_map(hole_of).collect()
    }

    /// While the board is at the end of its line.
    pub fn shown_reason(&self) -> Option<&Reason> {
        let (reason, from) = self.reason.as_ref()?;
        (self.moves().get(*from..)? == reason.line).then_some(reason)
    }

    pub fn proof(&self) -> Option<&Proving> {
        self.proof.as_ref()
    }

    /// Who is proved to win from the position on the board, unless the holdings have decided that already.
    pub fn winner(live: &LiveGame) -> Option<Side> {
        let position = live.state().position();
        let wins = live.values().filter(|_| !position.decisive().is_over())?.value.wins?;
        Some(if wins { position.mover() } else { !position.mover() })
    }
}

impl Activity for Explorer {
    fn features(&self) -> Features {
        Features { shows_values: true, names_holes: true, ..Features::default() }
    }

    fn own_game(&self, from: &StartingPoint) -> Option<Game> {
        // A reason is about the players, so they keep their seats.
        let seats = from.players_match.seats();
        let seats = if self.reason.is_some() { seats } else { Seats { opponent: Opponent::Unknown, ..seats } };
        let game = Game::new(GameId::stand_in(from.seed), Origin::Here, self.line.clone(), seats, from.seed);
        let is_of_match =
            from.players_match.record().states().iter().any(|it| it.position() == game.state().position());
        Some(if is_of_match { game.with_names(from.players_match.names()) } else { game })
    }

    fn begin(&mut self, live: &mut LiveGame) {
        live.jumped();
        for &hole in self.reason.iter().flat_map(|(reason, _)| &reason.line) {
            _ = live.apply(Command::Play(hole));
        }
    }

    fn interpret(&self, gesture: Gesture) -> Option<Command> {
        gesture.step_or_leave()
    }

    fn check(&self, game: &Game, hole: Hole) -> Result<(), Refusal> {
        check_rules(game.state(), hole)
    }

    fn apply(&mut self, command: Command, live: &mut LiveGame) -> Result<(), Refusal> {
        let (at, end) = (live.cursor(), live.game().record().steps().len());
        match command {
            Command::StepReview { forwards: true } | Command::Redo => live.go_to(end.min(at + 1)),
            Command::StepReview { .. } | Command::Undo => live.go_to(at.saturating_sub(1)),
            Command::Prove => self.proof = Some(Proving::Writing(0)),
            Command::Play(_) | Command::Hint => live.apply(command)?,
            _ => {}
        }
        Ok(())
    }

    fn follow(&mut self, event: &SessionEvent, live: &mut LiveGame) {
        if matches!(event, SessionEvent::Stepped(_) | SessionEvent::Jumped(_)) {
            (self.line, self.proof) = (live.game().record_to(live.cursor()), None);
        }
    }

    fn computer_task(&self, live: &LiveGame) -> Option<ComputerTask> {
        let (coach, position) = (live.coach(), *live.state().position());
        let request = match (&self.proof, Explorer::winner(live)) {
            _ if live.state().phase() != Phase::Play || coach.is_finding_hint() => return None,
            (Some(Proving::Writing(_) | Proving::Checking(_)), Some(winner)) => {
                Request { purpose: Purpose::Activity, task: Task { position, goal: TaskKind::Prove(winner) } }
            }
            _ => coach.to_judge(Purpose::Activity, live.game(), live.cursor(), Ask::EVERY_MOVE),
        };
        coach.answer(&request).is_none().then_some(ComputerTask::Search(request))
    }

    fn take_report(&mut self, report: &Report, _: &mut LiveGame) {
        self.proof = report.proof.clone().or(self.proof.take());
    }

    fn shared_line(&self) -> Option<&Record> {
        Some(&self.line)
    }

    fn save(&self) -> Option<String> {
        Some(self.line.compact())
    }

    fn restore(text: &str) -> Option<Explorer> {
        Explorer::new(&text.parse::<SharedGame>().ok()?.record)
    }
}
