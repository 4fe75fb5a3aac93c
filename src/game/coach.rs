//! The help that a player has asked for with the position on the board: a hint, or live values. Unasked, it also
//! notices an ending that is not worth playing by hand.

use super::{Hint, Purpose, Request};
use crate::rules::{Hole, Position};
use crate::search::Report;

const HINT_NODES: u32 = 400_000;
const ANALYSIS_NODES: u32 = 200_000_000;

#[derive(Default)]
pub struct Coach {
    hint: Hinting,
    analysis: Analysing,
    /// Once the ending has been looked up: best play to the round's end, if no capture can be forced.
    play_out: Option<Option<Vec<Hole>>>,
    /// Just after that was played: the step at which it began, for Undo to go back to.
    pub(super) played_out_from: Option<usize>,
}

#[derive(Default)]
enum Hinting {
    #[default]
    Unasked,
    Finding,
    Found(Hint),
}

#[derive(Default)]
enum Analysing {
    #[default]
    Off,
    Deepening(Option<Report>),
    Finished(Report),
}

impl Coach {
    pub fn hint(&self) -> Option<&Hint> {
        if let Hinting::Found(hint) = &self.hint { Some(hint) } else { None }
    }

    pub fn is_finding_hint(&self) -> bool {
        matches!(self.hint, Hinting::Finding)
    }

    pub fn is_analysing(&self) -> bool {
        !matches!(self.analysis, Analysing::Off)
    }

    pub fn analysis(&self) -> Option<&Report> {
        match &self.analysis {
            Analysing::Off => None,
            Analysing::Deepening(report) => report.as_ref(),
            Analysing::Finished(report) => Some(report),
        }
    }

    pub fn play_out(&self) -> Option<&[Hole]> {
        self.play_out.as_ref()?.as_deref()
    }

    /// `known` is the hint, if it needs no search.
    pub(super) fn ask_hint(&mut self, known: Option<Hint>) {
        self.hint = known.or(self.hint().cloned()).map_or(Hinting::Finding, Hinting::Found);
    }

    /// A hint's finger would cover the values.
    pub(super) fn set_analysing(&mut self, on: bool) {
        self.hint = Hinting::Unasked;
        self.analysis = if on { Analysing::Deepening(None) } else { Analysing::Off };
    }

    /// Forgets what was said of the last position.
    pub(super) fn position_changed(&mut self) {
        (self.play_out, self.played_out_from) = (None, None);
        self.set_analysing(self.is_analysing());
    }

    pub(super) fn request(&self, position: Position, may_play_out: bool) -> Option<Request> {
        let ending = Request::to_analyse(Purpose::Ending, position, 0);
        match (&self.hint, &self.analysis) {
            (Hinting::Finding, _) => Some(Request::to_analyse(Purpose::Hint, position, HINT_NODES)),
            (_, Analysing::Deepening(_)) => Some(Request::to_analyse(Purpose::Analysis, position, ANALYSIS_NODES)),
            _ => Some(ending).filter(|it| may_play_out && self.play_out.is_none() && it.task.is_in_ending()),
        }
    }

    pub(super) fn take_hint(&mut self, position: &Position, report: &Report) {
        self.hint = Hint::explain(position, report).map_or(Hinting::Unasked, Hinting::Found);
    }

    pub(super) fn take_ending(&mut self, report: Report) {
        self.play_out = Some(report.play_out);
    }

    pub(super) fn take_analysis(&mut self, report: Report, finished: bool) {
        self.analysis = if finished { Analysing::Finished(report) } else { Analysing::Deepening(Some(report)) };
    }
}
