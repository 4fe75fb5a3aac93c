//! The path from a game's rules to beating level 5, and what the player's progress says of it.

use super::Library;
use crate::app::{Action, GameAction, GameChoices};
use crate::game::{Aim, Lesson, Motif, Named, Opponent, Puzzle, PuzzleAttempt, Seats, Session, SessionEvent};
use crate::rules::{Phase, Ruleset, Side, Variant};
use crate::saves::Fact;
use crate::search::{Level, SolvedBoard};

/// More would be a chore.
const MISTAKES_A_DAY: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathStep {
    Rules,
    Level(Level),
    /// A lesson on playing well, and its practice.
    Idea(Lesson),
    /// Level 5, from a proved win and with no help.
    Challenge,
}

#[derive(Clone, Copy)]
pub struct Path<'a> {
    pub game: Ruleset,
    side: Side,
    library: &'a Library,
}

impl Path<'_> {
    /// Those that have one.
    pub const GAMES: [Ruleset; 2] = [Ruleset::Gabata, Ruleset::Rabe];

    /// A level, and then an idea that helps to beat the next.
    pub fn steps(self) -> Vec<PathStep> {
        let ideas = Lesson::all(self.game.into(), self.side).filter(|lesson| lesson.is_strategy());
        let climb =
            Level::ALL.into_iter().zip(ideas).flat_map(|(level, it)| [PathStep::Level(level), PathStep::Idea(it)]);
        [PathStep::Rules].into_iter().chain(climb).chain([PathStep::Challenge]).collect()
    }

    /// A win counts for the levels below it, and for knowing the rules.
    pub fn is_done(self, step: PathStep) -> bool {
        let progress = self.library.progress();
        let has_beaten = |level| progress.results.next_rung(self.game).is_none_or(|next| next > level);
        match step {
            PathStep::Rules => {
                has_beaten(Level::ALL[0])
                    || Lesson::course(self.game.into(), self.side).all(|it| progress.has(it.into()))
            }
            PathStep::Level(level) => has_beaten(level),
            PathStep::Idea(lesson) => self.library.has_learnt(lesson),
            PathStep::Challenge => progress.has(Fact::Unaided(self.game)),
        }
    }

    /// The first that is still to do.
    pub fn next(self) -> Option<PathStep> {
        self.steps().into_iter().find(|&step| !self.is_done(step))
    }

    pub fn open(self, step: PathStep) -> Action {
        let quick = Variant::from(self.game).quick();
        let action = match step {
            PathStep::Rules => {
                let course = || Lesson::course(self.game.into(), self.side);
                course().find(|&it| !self.library.progress().has(it.into())).or(course().next()).map(Action::begin)
            }
            PathStep::Level(level) => {
                let seats = Seats { opponent: Opponent::Computer(level), side: self.side };
                Some(
                    GameAction::New(GameChoices {
                        rules: quick,
                        seats,
                        allows_advice: false,
                        lists_house_rules: false,
                    })
                    .into(),
                )
            }
            PathStep::Idea(lesson) => Some(Action::begin(lesson)),
            PathStep::Challenge => {
                SolvedBoard::all_in(quick).next().map(|it| GameAction::Challenge(it.position(self.side)).into())
            }
        };
        action.unwrap_or(Action::Wait)
    }
}

impl Library {
    /// None for a game that has no path.
    pub fn path(&self, game: Ruleset, side: Side) -> Option<Path<'_>> {
        Path::GAMES.contains(&game).then_some(Path { game, side, library: self })
    }

    /// An idea is learnt by its practice. One that is stored as passed counts too.
    pub(super) fn has_learnt(&self, lesson: Lesson) -> bool {
        self.progress.has(lesson.into())
            || lesson.is_strategy() && lesson.practice().iter().all(|it| self.has_solved(it))
    }

    /// The first of the mistakes that have waited a day, with the others to follow.
    pub fn mistakes_due(&self, today: u32) -> Option<PuzzleAttempt> {
        let due = self
            .progress
            .mistakes()
            .filter(|(day, text)| *day < today && !self.progress.has(Fact::Mended(text.clone())));
        let due = Vec::from_iter(due.filter_map(|(_, text)| Puzzle::from_text(&text)).take(MISTAKES_A_DAY));
        Some(PuzzleAttempt::new(due.first()?, None, &due))
    }

    /// The theme of a game's puzzles that has been missed more often than it has been solved at once, by the most.
    pub fn weakest_motif(&self, game: Ruleset) -> Option<Motif> {
        let mut misses = [0; Motif::ALL.len()];
        for puzzle in Puzzle::all().iter().filter(|puzzle| puzzle.position.rules() == game) {
            if puzzle.number.is_some_and(|number| self.progress.has(Fact::Missed(number))) {
                misses[puzzle.motif() as usize] += 1;
            } else if self.has_solved(puzzle) {
                misses[puzzle.motif() as usize] -= 1;
            }
        }
        Motif::ALL
            .iter()
            .copied()
            .filter(|&motif| misses[motif as usize] > 0)
            .max_by_key(|&motif| misses[motif as usize])
    }

    /// Adds what an event shows of the player to their progress.
    pub fn note_event(&mut self, event: &SessionEvent, session: &Session) {
        let facts = [of_event(event, session), self.of_mistake(event, session), self.of_challenge(event, session)];
        for fact in facts.into_iter().flatten() {
            if !self.progress.has(fact.clone()) {
                self.change_progress(|progress| progress.add(fact));
            }
        }
    }

    fn of_mistake(&self, event: &SessionEvent, session: &Session) -> Vec<Fact> {
        let Some(puzzle) = session.puzzle().filter(|it| matches!(it.aim, Aim::Improve { .. })) else {
            return Vec::new();
        };
        let (text, today) = (puzzle.to_text(), session.clock().today());
        let is_put_right = matches!(event, SessionEvent::PuzzleEnded { solved: true, tries: 1, helped: false, .. });
        match self.progress.mistakes().find(|(_, other)| *other == text) {
            None => vec![Fact::Mistake(today, text)],
            Some((day, _)) => Vec::from_iter((day < today && is_put_right).then_some(Fact::Mended(text))),
        }
    }

    fn of_challenge(&self, event: &SessionEvent, session: &Session) -> Vec<Fact> {
        let game = session.game();
        let is_studied = game.is_played() && (session.is_looking_back() || session.features().shows_values);
        let is_helped = !session.in_exercise() && matches!(event, SessionEvent::HintFound | SessionEvent::Undone);
        let is_won = matches!(game.state().phase(), Phase::Over(it) if it.winner == Some(game.seats().side));
        match event {
            _ if !game.is_challenge() => Vec::new(),
            _ if is_studied || is_helped => vec![Fact::Helped(game.id())],
            SessionEvent::Stepped(_)
                if is_won && !session.in_exercise() && !self.progress.has(Fact::Helped(game.id())) =>
            {
                vec![Fact::Unaided(game.header().rules.ruleset())]
            }
            _ => Vec::new(),
        }
    }
}

fn of_event(event: &SessionEvent, session: &Session) -> Vec<Fact> {
    match *event {
        SessionEvent::LessonPassed(lesson) if !lesson.is_strategy() => vec![lesson.into()],
        SessionEvent::RaceDrop(_) => vec![Fact::Raced(session.live().game().header().rules.ruleset())],
        SessionEvent::PuzzleHelped(Some(number))
        | SessionEvent::PuzzleEnded { number: Some(number), solved: false, .. } => {
            vec![Fact::Missed(number)]
        }
        SessionEvent::PuzzleEnded { number: Some(number), opened_on, .. } => {
            // A day's puzzle may be opened before midnight, and solved after.
            let Some(puzzle) = Puzzle::numbered(number) else { return Vec::new() };
            let day = [opened_on, session.clock().today()].into_iter().find(|&day| puzzle.is_of_the_day(day));
            let daily = day.map(|day| [Fact::Daily(day), Fact::DailyGame(puzzle.position.rules(), day)]);
            [Fact::Solved(number)].into_iter().chain(daily.into_iter().flatten()).collect()
        }
        _ => Vec::new(),
    }
}
