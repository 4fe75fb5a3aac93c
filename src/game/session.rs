//! Gives the board to one activity at a time, and passes it the commands, the time and the search's answers.
//!
//! The search's request follows from the state, and an answer to any other is dropped. So nothing needs cancelling.

use std::any::Any;

use super::live_game::Pending;
use super::{
    Activity, Clock, Command, ComputerTask, Explorer, Features, Game, LiveGame, Match, Mode, Purpose, Puzzle,
    PuzzleAttempt, Refusal, Request, Review, Seats, SessionEvent, StartingPoint, Welcome,
};
use crate::rules::{Hole, Step};
use crate::search::{Report, Task, TaskKind};

pub struct Session {
    /// The players' match, with the first screen or a review over it if there is one.
    main: Layer,
    /// An activity with a game of its own, behind which the match waits.
    exercise: Option<Layer>,
    /// The last activity to be left that holds someone's work.
    kept: Option<Mode>,
    has_begun: bool,
    rng: fastrand::Rng,
    events: Vec<SessionEvent>,
}

struct Layer {
    mode: Mode,
    live: LiveGame,
}

impl Layer {
    fn of_match(game: Game, clock: Clock) -> Layer {
        let reported_as = (!game.is_played()).then_some("game");
        Layer { mode: Welcome.into(), live: LiveGame::new(game, reported_as, clock) }
    }
}

impl Session {
    /// The players' match, whatever has the board.
    pub fn game(&self) -> &Game {
        self.main.live.game()
    }

    /// The game that has the board.
    pub fn live(&self) -> &LiveGame {
        &self.top().live
    }

    pub fn mode(&self) -> &Mode {
        &self.top().mode
    }

    pub fn activity(&self) -> &dyn Activity {
        self.mode().activity()
    }

    pub fn features(&self) -> Features {
        self.activity().features()
    }

    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.activity().puzzle()
    }

    /// For an activity's own dialogs and buttons: the one of that type that has the board, waits behind it or is kept.
    pub fn find<A: Activity>(&self) -> Option<&A> {
        let modes = [self.mode(), &self.main.mode].into_iter().chain(&self.kept);
        modes.map(|mode| mode.activity() as &dyn Any).find_map(<dyn Any>::downcast_ref)
    }

    pub fn clock(&self) -> Clock {
        self.live().clock
    }

    /// Whether anyone has gone past the first screen to the match.
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// Whether the match is waiting behind something with a game of its own.
    pub fn in_exercise(&self) -> bool {
        self.exercise.is_some()
    }

    /// Whether the board shows the match, which has yet to begin.
    pub fn awaits_start(&self) -> bool {
        !self.has_begun && !self.in_exercise()
    }

    /// Whether the board shows the match as it stands, so that a move there is the players' own.
    pub fn shows_match(&self) -> bool {
        self.has_begun && !self.in_exercise() && !self.live().is_looking_back()
    }

    /// Whether the board shows an earlier step of the match, or moves that are tried from there.
    pub fn is_looking_back(&self) -> bool {
        self.main.live.is_looking_back()
    }

    /// Whether a person here has a move to make.
    pub fn awaits_move(&self) -> bool {
        let live = self.live();
        live.state().position().legal_moves().any(|hole| self.accepts(hole))
    }

    /// Whether pressing `hole` would play it.
    pub fn accepts(&self, hole: Hole) -> bool {
        self.activity().check(self.live().game(), hole).is_ok()
    }

    pub fn is_computers_turn(&self) -> bool {
        let task = self.activity().computer_task(self.live());
        matches!(task, Some(ComputerTask::Search(Request { purpose: Purpose::ComputersMove, .. })))
    }

    /// What the search should be working on.
    pub fn request(&self) -> Option<Request> {
        let live = self.live();
        match (&live.pending, self.activity().computer_task(live)) {
            (Pending::Nothing | Pending::Offer, Some(ComputerTask::Search(request))) => Some(request),
            (Pending::Nothing, _) => live.coach.request(live.game()),
            _ => None,
        }
    }

    /// The step that is ready to be taken without a person, once the board is at rest.
    pub fn automatic_step(&self) -> Option<Step> {
        match (&self.live().pending, self.activity().computer_task(self.live())) {
            (Pending::DrawnRace(order), _) => Some(Step::Race(order.clone())),
            (&Pending::Reply(hole), _) | (_, Some(ComputerTask::Play(hole))) => Some(Step::Move(hole)),
            _ => None,
        }
    }

    /// For a reload: what is over the match, the exercise, and the activity whose work is kept.
    pub fn save(&self) -> [Option<String>; 3] {
        let exercise = self.exercise.as_ref().map(|layer| &layer.mode);
        let kept = exercise.filter(|mode| mode.activity().features().is_kept).or(self.kept.as_ref());
        [Some(&self.main.mode), exercise, kept].map(|mode| mode?.save())
    }

    fn top(&self) -> &Layer {
        self.exercise.as_ref().unwrap_or(&self.main)
    }
}

/// The changes.
impl Session {
    /// At the first screen, before a match with no steps.
    pub fn new(game: Game, clock: Clock, rng: fastrand::Rng) -> Session {
        let main = Layer::of_match(game, clock);
        Session { main, exercise: None, kept: None, has_begun: false, rng, events: Vec::new() }
    }

    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Leave => {
                self.leave();
                return Ok(());
            }
            Command::PlayBestLine => {
                return self.live().best_line().to_vec().into_iter().try_for_each(|it| self.apply(Command::Play(it)));
            }
            Command::Play(hole) => {
                self.activity().check(self.live().game(), hole)?;
                if self.live().is_looking_back() {
                    self.begin(Explorer::of(self.live()).into());
                }
            }
            Command::Hint | Command::Review(_) | Command::ReviewWorst | Command::RetryWorst
                if !self.live().game().allows_advice() =>
            {
                return Err(Refusal::NoAdvice);
            }
            Command::Hint if !self.awaits_move() => return Ok(()),
            Command::Review(at) if !self.live().is_looking_back() => self.begin(Review::new(at).into()),
            Command::ReviewWorst | Command::RetryWorst if !self.live().is_looking_back() => {
                self.begin(Review::new(self.game().last_move_at()).into())
            }
            _ => {}
        }
        self.change(|activity, live| activity.apply(command, live))
    }

    /// While the board is `hidden`, a race waits.
    pub fn pass_time(&mut self, clock: Clock, hidden: bool) {
        self.main.live.clock = clock;
        self.change(|_, live| {
            live.clock = clock;
            live.run_race(hidden);
        });
    }

    pub fn take_report(&mut self, request: &Request, report: Report, finished: bool) {
        let Task { position, goal } = request.task;
        if self.request().as_ref() != Some(request) || position.play(report.best).is_err() {
            return;
        }
        self.change(|activity, live| match goal {
            TaskKind::Judge(ask) => {
                live.coach.knowledge.learn(position, ask, report, finished);
                answer_if_known(request, activity, live);
            }
            TaskKind::Play { .. } if !finished => {}
            TaskKind::Play { .. } | TaskKind::Prove(_) => deliver(request, &report, activity, live),
        });
    }

    pub fn take_automatic_step(&mut self) -> Result<(), Refusal> {
        self.automatic_step().map_or(Ok(()), |step| self.change(|_, live| live.take_step(step, false)))
    }

    /// Reports [`SessionEvent::Started`], unless a person has acted in this activity before.
    pub fn note_person_acted(&mut self) {
        self.change(|_, live| live.note_person_acted());
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<SessionEvent> {
        std::mem::take(&mut self.events)
    }

    /// Gives an activity the board, in place of any exercise. The puzzle that has it already is only tried again.
    pub fn begin(&mut self, mode: Mode) {
        if self.puzzle().is_some() && self.puzzle() == mode.activity().puzzle() {
            _ = self.apply(Command::Restart);
            return;
        }
        let from = StartingPoint { seed: self.rng.u32(..), players_match: self.game() };
        let (game, features) = (mode.activity().own_game(&from), mode.activity().features());
        self.end_exercise();
        match game.map(|game| LiveGame::new(game, features.reported_as, self.clock())) {
            Some(mut live) => {
                std::mem::swap(&mut live.coach.knowledge, &mut self.main.live.coach.knowledge);
                self.exercise = Some(Layer { mode, live });
            }
            None => self.main.mode = mode,
        }
        self.change(|activity, live| activity.begin(live));
    }

    /// Goes past the first screen.
    pub fn begin_match(&mut self) {
        self.has_begun |= !self.in_exercise();
        self.change(|_, _| {});
    }

    /// Ends any exercise and any review.
    pub fn return_to_match(&mut self) {
        while self.in_exercise() || self.is_looking_back() {
            self.leave();
        }
    }

    /// Replaces the match, and gives it the board. Only a game with no steps can have the first screen over it.
    pub fn load(&mut self, game: Game, welcome: bool) {
        self.end_exercise();
        (self.main, self.has_begun) = (Layer::of_match(game, self.clock()), !welcome);
        self.events.push(SessionEvent::Loaded);
        self.change(|_, live| live.jumped());
    }

    /// The match has gone on to `game` in another tab, while an exercise has the board here.
    pub fn replace_waiting_match(&mut self, game: Game) {
        (self.main, self.has_begun) = (Layer::of_match(game, self.clock()), true);
        self.change(|_, _| {});
    }

    /// The match has gone on to `game` in a friend's link, and the player is to be shown how.
    pub fn receive_turn(&mut self, game: Game) {
        self.main.live.game = game;
        self.change(|_, live| live.jumped());
        self.events.push(SessionEvent::TurnReceived);
    }

    pub fn reseat(&mut self, seats: Seats, seed: u32) {
        self.main.live.game.reseat(seats, seed);
        self.change(|_, live| live.jumped());
    }

    /// The match, for the changes that leave the board as it is: its identity, its names and what has been sent.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.main.live.game
    }

    pub fn set_kept(&mut self, kept: Option<Mode>) {
        self.kept = kept;
    }

    /// Ends the exercise if there is one, which may uncover a review. Otherwise it ends the review.
    fn leave(&mut self) {
        if self.in_exercise() {
            self.end_exercise();
            self.change(|activity, live| activity.begin(live));
        } else if self.is_looking_back() {
            self.main.live.stop_looking_back();
            self.change(|_, live| live.jumped());
        }
    }

    fn end_exercise(&mut self) {
        let Some(left) = self.exercise.take() else { return };
        self.main.live.coach.knowledge = left.live.coach.knowledge;
        if left.mode.activity().features().is_kept {
            self.kept = Some(left.mode);
        }
    }

    /// Every change to the game on the board comes through here, so that its activity hears of it.
    fn change<T>(&mut self, change: impl FnOnce(&mut dyn Activity, &mut LiveGame) -> T) -> T {
        let Layer { mode, live } = self.exercise.as_mut().unwrap_or(&mut self.main);
        let outcome = change(mode.activity_mut(), live);
        while self.catch_up() {}
        outcome
    }

    /// Passes on the events, and answers a request from what is known already. Tells whether it did that.
    fn catch_up(&mut self) -> bool {
        let Layer { mode, live } = self.exercise.as_mut().unwrap_or(&mut self.main);
        while let Some(event) = live.next_event() {
            mode.activity_mut().follow(&event, live);
            self.events.push(event);
        }
        if let Some(next) = mode.activity_mut().take_next() {
            self.begin(PuzzleAttempt::new(&next, None, &[]).into());
        }
        self.has_begun |= !self.game().record().steps().is_empty();
        if !self.is_looking_back() {
            self.main.mode = if self.has_begun { Match.into() } else { Welcome.into() };
        }
        let request = self.request();
        let Layer { mode, live } = self.exercise.as_mut().unwrap_or(&mut self.main);
        request.is_some_and(|request| answer_if_known(&request, mode.activity_mut(), live))
    }
}

fn answer_if_known(request: &Request, activity: &mut dyn Activity, live: &mut LiveGame) -> bool {
    let report = live.coach.answer(request).cloned();
    report.inspect(|report| deliver(request, report, activity, live)).is_some()
}

fn deliver(request: &Request, report: &Report, activity: &mut dyn Activity, live: &mut LiveGame) {
    match request.purpose {
        Purpose::Activity => activity.take_report(report, live),
        _ => live.take_report(request, report),
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::game::{Demo, Editor, Opponent, Origin};
    use crate::notation::{GameId, Record};
    use crate::rules::{Phase, Ruleset, Side, State};

    /// Rab'e between two people, after these moves.
    pub fn session(moves: &[&str]) -> Session {
        let (record, seats) = (Record::new(State::of(Ruleset::Rabe.into())), Seats::default());
        let game =
            Game::new(GameId::stand_in(1), Origin::Here, record, Seats { opponent: Opponent::Human, ..seats }, 0);
        let mut session = Session::new(game, Clock::default(), fastrand::Rng::with_seed(0));
        for hole in moves {
            session.apply(Command::Play(hole.parse().unwrap())).unwrap();
        }
        session.take_events();
        session
    }

    fn first_move(session: &Session) -> Hole {
        session.live().state().position().legal_moves().next().unwrap()
    }

    #[test]
    fn the_first_screen_gives_way_to_the_first_step() {
        assert_eq!((session(&[]).mode(), session(&["a1"]).mode()), (&Welcome.into(), &Match.into()));
    }

    #[test]
    fn leaving_goes_back_one_activity_at_a_time_and_the_match_is_untouched() {
        let mut session = session(&["a1"]);
        let before = session.game().clone();
        session.apply(Command::Review(0)).unwrap();
        session.apply(Command::Play("b1".parse().unwrap())).unwrap();
        assert!(matches!(session.mode(), Mode::Explorer(_)) && session.live().cursor() == 1);
        session.apply(Command::Leave).unwrap();
        assert!(matches!(session.mode(), Mode::Review(review) if review.at() == 0));
        session.apply(Command::Leave).unwrap();
        assert_eq!((session.mode(), session.game(), session.live().cursor()), (&Match.into(), &before, 1));
    }

    #[test]
    fn a_step_in_the_match_ends_a_review() {
        let mut session = session(&["a1"]);
        session.apply(Command::Review(0)).unwrap();
        session.apply(Command::Take(Step::Resign(Side::South))).unwrap();
        assert!(session.shows_match() && matches!(session.live().state().phase(), Phase::Over(_)));
    }

    #[test]
    fn a_match_with_no_move_has_no_review() {
        let mut session = session(&[]);
        session.apply(Command::ReviewWorst).unwrap();
        assert_eq!(session.mode(), &Welcome.into());
    }

    #[test]
    fn an_activity_decides_who_may_play() {
        let mut session = session(&[]);
        session.begin(Demo.into());
        assert_eq!(session.apply(Command::Play(first_move(&session))), Err(Refusal::NotYourTurn));
        assert!(session.is_computers_turn());
    }

    #[test]
    fn only_an_activity_that_holds_work_is_kept() {
        let mut session = session(&[]);
        session.begin(Editor::open(session.live().state().position(), None).into());
        session.begin(Demo.into());
        session.return_to_match();
        assert!(session.find::<Editor>().is_some() && session.find::<Demo>().is_none());
    }
}
