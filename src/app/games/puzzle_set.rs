//! The report on a teacher's set of puzzles. It is kept apart from the progress, so that the next pupil can start afresh.

use super::Library;
use crate::app::Configuration;
use crate::game::{Puzzle, PuzzleAttempt, Session, SessionEvent, SetReport};

impl Library {
    /// None unless the page asks for several puzzles.
    pub fn report(&self, config: &Configuration) -> Option<SetReport> {
        let set = &config.asked().puzzles;
        (set.len() > 1).then(|| self.saves.report(set))
    }

    /// The first of the set that is unsolved, of those that come after `last` if that is given.
    pub fn next_unsolved<'a>(&self, last: Option<&Puzzle>, config: &'a Configuration) -> Option<&'a Puzzle> {
        let (set, report) = (&config.asked().puzzles, self.report(config)?);
        let first = last.and_then(|last| set.iter().position(|other| other == last)).map_or(0, |at| at + 1);
        set[first..].iter().find(|puzzle| !report.effort(puzzle).solved)
    }

    pub fn change_report(&mut self, config: &Configuration, change: impl FnOnce(&mut SetReport)) {
        let Some(before) = self.report(config) else { return };
        let mut report = before.clone();
        change(&mut report);
        if report != before {
            self.saves.save_report(&config.asked().puzzles, &report);
            self.has_changed = true;
        }
    }

    /// Takes up an earlier instance's report, where none is stored. Returns whether it did.
    pub fn carry_report(&mut self, line: &str, config: &Configuration) -> bool {
        let (blank, carried) = (SetReport::new(&config.asked().puzzles), line.parse::<SetReport>().unwrap_or_default());
        let numbers = |report: &SetReport| Vec::from_iter(report.efforts.iter().map(|(number, _)| *number));
        let is_lost = self.report(config).is_some_and(|own| own == blank && own != carried)
            && numbers(&carried) == numbers(&blank);
        if is_lost {
            self.change_report(config, |report| *report = carried);
        }
        is_lost
    }

    /// Counts a try that has ended, and any help so far.
    pub fn note_effort(&mut self, event: &SessionEvent, session: &Session, config: &Configuration) {
        let Some(attempt) = session.find::<PuzzleAttempt>() else { return };
        self.change_report(config, |report| {
            let Some(effort) = report.open_effort(&attempt.puzzle) else { return };
            effort.help = effort.help.max(attempt.help());
            if let SessionEvent::PuzzleEnded { solved, .. } = *event
                && !attempt.is_revealing()
            {
                (effort.solved, effort.tries) = (solved, effort.tries.saturating_add(1));
            }
        });
    }
}
