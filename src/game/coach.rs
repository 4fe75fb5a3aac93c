//! The help a player has asked of the search: a hint, live values, a review.

use super::{Hint, Review};
use crate::notation::Record;
use crate::rules::Position;
use crate::search::{Goal, Report, Task};

const HINT: Goal = Goal::Analyse { nodes: 400_000 };
const REVIEW: Goal = Goal::Analyse { nodes: 150_000 };
const ANALYSIS: Goal = Goal::Analyse { nodes: 200_000_000 };

#[derive(Default)]
pub struct Coach {
    pub(super) hint_asked: bool,
    pub(super) hint: Option<Hint>,
    pub(super) analysing: bool,
    /// The latest values, and whether they are final.
    analysis: Option<(Report, bool)>,
    pub(super) review: Option<Review>,
}

impl Coach {
    pub fn hint(&self) -> Option<Hint> {
        self.hint
    }

    pub fn is_finding_hint(&self) -> bool {
        self.hint_asked && self.hint.is_none()
    }

    pub fn is_analysing(&self) -> bool {
        self.analysing
    }

    pub fn analysis(&self) -> Option<&Report> {
        self.analysis.as_ref().filter(|_| self.analysing).map(|(report, _)| report)
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Forgets what was said of the last position.
    pub(super) fn position_changed(&mut self) {
        (self.hint_asked, self.hint, self.analysis) = (false, None, None);
    }

    pub(super) fn task(&self, record: &Record, position: Position) -> Option<Task> {
        if self.is_finding_hint() {
            return Some(Task { position, goal: HINT });
        }
        if let Some(position) = self.review.as_ref().and_then(|review| review.to_judge(record)) {
            return Some(Task { position, goal: REVIEW });
        }
        let unfinished = self.analysing && !position.is_settled() && !matches!(self.analysis, Some((_, true)));
        unfinished.then_some(Task { position, goal: ANALYSIS })
    }

    pub(super) fn hear(&mut self, record: &Record, task: &Task, report: Report, finished: bool) {
        match (task.goal, &mut self.review) {
            (ANALYSIS, _) => self.analysis = Some((report, finished)),
            (HINT, _) if finished => self.hint = Some(Hint::explain(&task.position, &report)),
            (REVIEW, Some(review)) if finished => review.judge(record, &report),
            _ => {}
        }
    }
}
