//! What a player has done: results, lessons and puzzles. Two copies merge without loss.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::format::{Format, to_json};
use super::results::Standing;
use super::{Results, SaveError};
use crate::game::{Lesson, Named};
use crate::notation::GameId;
use crate::rules::Ruleset;

pub(super) const FORMAT: Format = Format { title: "gabata-progress", version: 3 };

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub results: Results,
    /// The other facts, kept as JSON so that a later release's are written back as they were.
    facts: BTreeSet<String>,
}

/// One line of the stored progress.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fact {
    Solved(u16),
    /// A day whose puzzle was solved on that day.
    Daily(u32),
    /// The same, with the game whose puzzle it was.
    DailyGame(Ruleset, u32),
    /// With its topic's name.
    Lesson(Ruleset, String),
    Result(GameId, Standing),
    /// A puzzle that was failed, or needed help.
    Missed(u16),
    /// A position to try again, as a puzzle's text, and the day on which it was first tried again.
    Mistake(u32, String),
    /// One of those, put right at the first try on a later day.
    Mended(String),
    /// The player has tapped in a race of this game.
    Raced(Ruleset),
    /// A game from a proved win in which they had help.
    Helped(GameId),
    /// They have won such a game with none.
    Unaided(Ruleset),
}

impl From<Lesson> for Fact {
    fn from(lesson: Lesson) -> Fact {
        Fact::Lesson(lesson.rules.ruleset(), lesson.topic.name().into())
    }
}

impl Progress {
    /// The days in a row on which that day's puzzle was solved. Today's may be still to do.
    pub fn streak(&self, today: u32) -> u32 {
        let days = (0..=today).rev().skip(usize::from(!self.has(Fact::Daily(today))));
        days.take_while(|&day| self.has(Fact::Daily(day))).count() as u32
    }

    /// Each with its day, the earliest first.
    pub fn mistakes(&self) -> impl Iterator<Item = (u32, String)> {
        let facts = self.facts.iter().filter(|fact| fact.starts_with(r#"{"mistake""#));
        facts.filter_map(|fact| {
            if let Ok(Fact::Mistake(day, text)) = serde_json::from_str(fact) { Some((day, text)) } else { None }
        })
    }

    pub fn merge(&mut self, other: &Progress) {
        other.results.0.iter().for_each(|(&id, &standing)| self.results.keep_later(id, standing));
        self.facts.extend(other.facts.iter().cloned());
    }

    pub fn add(&mut self, fact: Fact) {
        match fact {
            Fact::Result(id, standing) => self.results.keep_later(id, standing),
            _ => _ = self.facts.insert(to_json(&fact)),
        }
    }

    pub fn has(&self, fact: Fact) -> bool {
        self.facts.contains(&to_json(&fact))
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let results = self.results.0.iter().map(|(&id, &standing)| to_json(&Fact::Result(id, standing)));
        f.write_str(&FORMAT.write(self.facts.iter().cloned().chain(results)))
    }
}

impl FromStr for Progress {
    type Err = SaveError;

    fn from_str(text: &str) -> Result<Progress, SaveError> {
        let mut progress = Progress::default();
        for item in FORMAT.read(text)?.items() {
            match item.parse() {
                Ok(fact) => progress.add(fact),
                Err(_) => _ = progress.facts.insert(item.unknown()?),
            }
        }
        Ok(progress)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::GameResult;
    use crate::search::Level;

    const SAMPLE: &str = include_str!("../../tests/samples/progress-3.txt");

    #[test]
    fn the_sample_opens_whole_and_is_written_as_it_was() {
        let progress: Progress = SAMPLE.parse().unwrap();
        assert_eq!(progress.to_string(), SAMPLE);
        assert!(progress.has(Fact::Solved(300)) && progress.has(Fact::DailyGame(Ruleset::Rabe, 20_811)));
        assert_eq!((progress.streak(20_812), progress.results.0.len()), (1, 4));
        assert_eq!(progress.results.count(Ruleset::Rabe, Level::ALL[1], GameResult::Won), 1);
    }

    #[test]
    fn the_higher_revision_of_a_result_holds_whichever_way_two_copies_merge() {
        let undone = SAMPLE.replace(r#"{"against_computer":["rabe",2,"won"]}"#, r#""open""#).replace(":1,", ":4,");
        for (own, other) in [(SAMPLE, &*undone), (&undone, SAMPLE)] {
            let mut progress: Progress = own.parse().unwrap();
            progress.merge(&other.parse().unwrap());
            assert_eq!(progress.to_string(), undone);
        }
    }
}
