//! What a player has done: results, lessons and puzzles. Two copies merge without loss.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use super::Results;
use super::fields::{self, SaveError};
use crate::game::{Lesson, Named, Topic};
use crate::notation::number;
use crate::rules::Ruleset;

pub(super) const TITLE: &str = "gabata-progress";
pub(super) const VERSION: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub results: Results,
    /// The other names and values, kept as text so that a later release's are written back as they were.
    facts: BTreeSet<(String, String)>,
}

impl Progress {
    pub fn has_solved(&self, puzzle: u16) -> bool {
        self.has("solved", puzzle)
    }

    /// Whether this game's puzzle of the day was solved on that day.
    pub fn has_solved_daily(&self, rules: Ruleset, day: u32) -> bool {
        self.has("daily-game", format!("{} {day}", rules.name()))
    }

    pub fn has_passed(&self, lesson: Lesson) -> bool {
        self.has("lesson", lesson_name(lesson))
    }

    /// The days in a row on which that day's puzzle was solved. Today's may be still to do.
    pub fn streak(&self, today: u32) -> u32 {
        let days = (0..=today).rev().skip(usize::from(!self.has("daily", today)));
        days.take_while(|&day| self.has("daily", day)).count() as u32
    }

    pub fn note_solved(&mut self, puzzle: u16) {
        self.add("solved", &puzzle.to_string());
    }

    pub fn note_daily(&mut self, rules: Ruleset, day: u32) {
        self.add("daily", &day.to_string());
        self.add("daily-game", &format!("{} {day}", rules.name()));
    }

    pub fn note_passed(&mut self, lesson: Lesson) {
        self.add("lesson", &lesson_name(lesson));
    }

    pub fn merge(&mut self, other: &Progress) {
        self.results.merge(&other.results);
        self.facts.extend(other.facts.iter().cloned());
    }

    /// Takes a line, if it is one that this release knows.
    pub(super) fn add(&mut self, name: &str, value: &str) -> bool {
        let of_game = value.split_once(' ').filter(|(rules, _)| rules.parse::<Ruleset>().is_ok()).map(|(_, rest)| rest);
        let is_fact = match name {
            "solved" | "daily" => number::<u32>(value).is_some(),
            "daily-game" => of_game.and_then(number::<u32>).is_some(),
            "lesson" => of_game.is_some_and(|name| Topic::NAMES.contains(&name)),
            _ => return self.results.add(name, value).is_some(),
        };
        self.facts.extend(is_fact.then(|| (name.into(), value.into())));
        is_fact
    }

    fn has(&self, name: &str, value: impl ToString) -> bool {
        self.facts.contains(&(name.to_owned(), value.to_string()))
    }
}

fn lesson_name(lesson: Lesson) -> String {
    format!("{} {}", lesson.rules.ruleset().name(), lesson.topic.name())
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{TITLE} {VERSION}")?;
        self.facts.iter().try_for_each(|(name, value)| writeln!(f, "{name} {value}"))?;
        self.results.fmt(f)
    }
}

impl FromStr for Progress {
    type Err = SaveError;

    fn from_str(text: &str) -> Result<Progress, SaveError> {
        let mut progress = Progress::default();
        for line in fields::read(text, TITLE, VERSION)? {
            if !progress.add(&line.name, &line.value) {
                progress.facts.insert((line.name.into(), line.value.into()));
            }
        }
        Ok(progress)
    }
}
