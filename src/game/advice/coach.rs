//! The help that a player has asked for with the position on the board: a hint, or live values. Unasked, it also
//! notices an ending that is not worth playing by hand.

use crate::game::{Game, Hint};
use crate::rules::{Hole, Phase, Position};
use crate::search::{Level, Report, Task, TaskKind};

const HINT_NODES: u32 = 400_000;
const ANALYSIS_NODES: u32 = 200_000_000;

#[derive(Default)]
pub struct Coach {
    hint: Hinting,
    analysis: Analysing,
    /// Once the ending has been looked up: best play to the round's end, if no capture can be forced.
    play_out: Option<Option<Vec<Hole>>>,
    /// Just after that was played: the step at which it began, for Undo to go back to.
    pub(in crate::game) played_out_from: Option<usize>,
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
    pub(in crate::game) fn ask_hint(&mut self, known: Option<Hint>) {
        self.hint = known.or(self.hint().cloned()).map_or(Hinting::Finding, Hinting::Found);
    }

    /// A hint's finger would cover the values.
    pub(in crate::game) fn set_analysing(&mut self, on: bool) {
        self.hint = Hinting::Unasked;
        self.analysis = if on { Analysing::Deepening(None) } else { Analysing::Off };
    }

    /// Forgets what was said of the last position.
    pub(in crate::game) fn position_changed(&mut self) {
        (self.play_out, self.played_out_from) = (None, None);
        self.set_analysing(self.is_analysing());
    }

    pub(in crate::game) fn request(&self, position: Position) -> Option<Request> {
        match (&self.hint, &self.analysis) {
            (Hinting::Finding, _) => Some(Request::to_analyse(Purpose::Hint, position, HINT_NODES)),
            (_, Analysing::Deepening(_)) => Some(Request::to_analyse(Purpose::Analysis, position, ANALYSIS_NODES)),
            _ => None,
        }
    }

    /// The same, or else whether the position is an ending that is not worth playing by hand.
    pub(in crate::game) fn request_or_ending(&self, position: Position) -> Option<Request> {
        let ending = Request::to_analyse(Purpose::Ending, position, 0);
        self.request(position).or(Some(ending).filter(|it| self.play_out.is_none() && it.task.is_in_ending()))
    }

    pub(in crate::game) fn take_hint(&mut self, position: &Position, report: &Report) {
        self.hint = Hint::explain(position, report).map_or(Hinting::Unasked, Hinting::Found);
    }

    pub(in crate::game) fn take_ending(&mut self, report: Report) {
        self.play_out = Some(report.play_out);
    }

    pub(in crate::game) fn take_analysis(&mut self, report: Report, finished: bool) {
        self.analysis = if finished { Analysing::Finished(report) } else { Analysing::Deepening(Some(report)) };
    }
}

/// What the game asks of the search, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub purpose: Purpose,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    ComputersMove,
    Hint,
    Analysis,
    /// To learn whether either player can still force a capture.
    Ending,
    /// The activity's own, such as a review's.
    Activity,
}

impl Request {
    /// None unless there is a move to make.
    pub(in crate::game) fn to_move(game: &Game, level: Level) -> Option<Request> {
        let task = Task { position: *game.state().position(), goal: TaskKind::Play { level, seed: game.seed_here() } };
        (game.state().phase() == Phase::Play).then_some(Request { purpose: Purpose::ComputersMove, task })
    }

    pub(in crate::game) fn to_analyse(purpose: Purpose, position: Position, nodes: u32) -> Request {
        Request { purpose, task: Task { position, goal: { let _ = nodes; TaskKind::Judge(Default::default()) } } }
    }
}
