//! What a player has done: results, solved puzzles and daily puzzles. It is a set of facts, so two merge without loss.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use super::fields::{self, Field, SaveError};
use crate::game::{Game, Lesson, Named, Opponent, named_enum};
use crate::notation::{fingerprint, tidy};
use crate::rules::{Phase, Ruleset, Side};
use crate::search::Level;

pub(super) const TITLE: &str = "gabata-progress";

named_enum!(
    /// The best first.
    GameResult { Won = "won", Drawn = "drawn", Lost = "lost" }
);

/// Names and values, kept as text so that a later release's are written back as they were.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress(BTreeSet<(String, String)>);

impl Progress {
    pub fn has_solved(&self, puzzle: u16) -> bool {
        self.has("solved", puzzle)
    }

    pub fn has_passed(&self, lesson: Lesson) -> bool {
        self.has("lesson", lesson_name(lesson))
    }

    /// The days in a row on which that day's puzzle was solved. Today's may be still to do.
    pub fn streak(&self, today: u32) -> u32 {
        let days = (0..=today).rev().skip(usize::from(!self.has("daily", today)));
        days.take_while(|&day| self.has("daily", day)).count() as u32
    }

    /// How many games against this level ended in this way.
    pub fn count(&self, rules: Ruleset, level: Level, result: GameResult) -> usize {
        let wanted = rung(rules, level, result);
        self.0.iter().filter(|(_, value)| *value == wanted).count()
    }

    /// The level above the highest that has been beaten.
    pub fn next_rung(&self, rules: Ruleset) -> Option<Level> {
        let beaten = Level::ALL.into_iter().rfind(|&level| self.count(rules, level, GameResult::Won) > 0);
        Level::new(beaten.map_or(0, Level::number) + 1)
    }

    /// How many games at one screen South's and North's players have each won against the other.
    pub fn tally(&self, names: &[String; 2]) -> [usize; 2] {
        let count =
            |won: String| self.0.iter().filter(|(_, value)| numbered(value).is_some_and(|it| it.1 == won)).count();
        Side::BOTH.map(|winner| count(duel(names, winner)))
    }

    pub fn note_solved(&mut self, puzzle: u16) {
        self.add("solved", &puzzle.to_string());
    }

    pub fn note_daily(&mut self, day: u32) {
        self.add("daily", &day.to_string());
    }

    pub fn note_passed(&mut self, lesson: Lesson) {
        self.add("lesson", &lesson_name(lesson));
    }

    /// Counts a game against the computer or between two people, if it is over and is one that counts.
    pub fn note_result(&mut self, game: &Game) {
        let (Phase::Over(outcome), Some(id)) = (game.state().phase(), game.lineage().counts_as) else { return };
        if game.seats().opponent == Opponent::Human {
            let name = format!("pair-{id}");
            let earlier = self.value_of(&name).and_then(numbered).map_or(0, |(endings, _)| endings);
            let result = outcome.winner.map_or_else(|| "drawn".into(), |winner| duel(game.names(), winner));
            self.add(&name, &format!("{} {result}", earlier.saturating_add(1)));
        }
        let Some(level) = game.seats().level() else { return };
        let result = match outcome.winner {
            Some(winner) if winner == game.seats().side => GameResult::Won,
            Some(_) => GameResult::Lost,
            None => GameResult::Drawn,
        };
        self.add(&format!("game-{id}"), &rung(game.state().position().rules(), level, result));
    }

    pub fn merge(&mut self, other: &Progress) {
        other.0.iter().for_each(|(name, value)| self.add(name, value));
    }

    pub(super) fn read(entry: &[Field]) -> Result<Progress, SaveError> {
        let mut progress = Progress::default();
        fields::read(entry, TITLE, 1)?.1.iter().for_each(|field| progress.add(&field.name, &field.value));
        Ok(progress)
    }

    fn has(&self, name: &str, value: impl ToString) -> bool {
        self.0.contains(&(name.to_owned(), value.to_string()))
    }

    fn value_of(&self, name: &str) -> Option<&str> {
        let (first, value) = self.0.range((name.to_owned(), String::new())..).next()?;
        (first == name).then_some(value)
    }

    /// A game has one result, wherever and however often it was ended: against the computer its best, and between two
    /// people its last.
    fn add(&mut self, name: &str, value: &str) {
        let rank = |value: &str| {
            let result = GameResult::ALL.iter().position(|result| value.ends_with(result.name()));
            (Reverse(numbered(value).map(|(endings, _)| endings)), result)
        };
        let is_game = name.starts_with("game-") || name.starts_with("pair-");
        match self.value_of(name).filter(|_| is_game).map(str::to_owned) {
            Some(old) if rank(&old) <= rank(value) => return,
            Some(outranked) => _ = self.0.remove(&(name.into(), outranked)),
            None => {}
        }
        self.0.insert((name.into(), value.into()));
    }
}

/// How often two people's game has ended, and how it last did.
fn numbered(value: &str) -> Option<(u32, &str)> {
    let (endings, result) = value.split_once(' ')?;
    Some((endings.parse().ok()?, result))
}

fn lesson_name(lesson: Lesson) -> String {
    format!("{} {}", lesson.rules.ruleset().name(), lesson.topic.name())
}

/// A win by one of two people. A name is stored as its fingerprint, and someone without one goes by their side.
fn duel(names: &[String; 2], winner: Side) -> String {
    let player = |side: Side| fingerprint(&tidy(if names[side].is_empty() { side.name() } else { &names[side] }));
    format!("{} beat {}", player(winner), player(!winner))
}

fn rung(rules: Ruleset, level: Level, result: GameResult) -> String {
    format!("{} {} {}", rules.name(), level.number(), result.name())
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{TITLE} 1")?;
        self.0.iter().try_for_each(|(name, value)| writeln!(f, "{name} {value}"))
    }
}

impl FromStr for Progress {
    type Err = SaveError;

    fn from_str(text: &str) -> Result<Progress, SaveError> {
        Progress::read(&fields::split(text))
    }
}
