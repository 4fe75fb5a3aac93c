//! What the judge has said in this game, and the help that is wanted with the position on the board: a hint, the
//! newcomer's finger, and word of an ending that is not worth playing by hand.

use super::newcomer::taught_holes;
use crate::game::{Game, Hint, Verdict};
use crate::rules::{Hole, Phase, Position, Step};
use crate::search::{Ask, Knowledge, Level, Report, Task, TaskKind};

#[derive(Default)]
pub struct Coach {
    pub(in crate::game) knowledge: Knowledge,
    hint: Help<Hint>,
    /// The moves that the finger would teach, and that the judge has yet to turn down.
    taught: Vec<Hole>,
    finger: Help<Option<Hole>>,
    /// Once the ending has been looked up: best play to the round's end, if no capture can be forced.
    play_out: Option<Option<Vec<Hole>>>,
    /// Just after that was played: the step at which it began, for Undo to go back to.
    pub(in crate::game) played_out_from: Option<usize>,
}

#[derive(Default)]
enum Help<T> {
    #[default]
    Unasked,
    Finding,
    Found(T),
}

impl Coach {
    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub fn hint(&self) -> Option<&Hint> {
        if let Help::Found(hint) = &self.hint { Some(hint) } else { None }
    }

    pub fn is_finding_hint(&self) -> bool {
        matches!(self.hint, Help::Finding)
    }

    pub fn finger(&self) -> Option<Hole> {
        if let Help::Found(hole) = self.finger { hole } else { None }
    }

    pub fn is_finding_finger(&self) -> bool {
        matches!(self.finger, Help::Finding)
    }

    pub fn play_out(&self) -> Option<&[Hole]> {
        self.play_out.as_ref()?.as_deref()
    }

    /// `known` is the hint, if it needs no search.
    pub(in crate::game) fn ask_hint(&mut self, known: Option<Hint>) {
        self.hint = known.or(self.hint().cloned()).map_or(Help::Finding, Help::Found);
    }

    pub(in crate::game) fn ask_finger(&mut self, game: &Game) {
        if matches!(self.finger, Help::Unasked) {
            self.taught = taught_holes(game);
            self.finger = if self.taught.is_empty() { Help::Found(None) } else { Help::Finding };
        }
    }

    /// Forgets the help with the last position.
    pub(in crate::game) fn position_changed(&mut self) {
        *self = Coach { knowledge: std::mem::take(&mut self.knowledge), ..Coach::default() };
    }

    /// For the position after `at` steps of the game.
    pub(in crate::game) fn to_judge(&self, purpose: Purpose, game: &Game, at: usize, ask: Ask) -> Request {
        let (states, steps) = (game.record().states(), game.record().steps());
        let position = *states[at].position();
        let earlier = (0..at).rev().map_while(|at| match steps[at] {
            Step::Move(hole) => Some((states[at].position(), hole)),
            _ => None,
        });
        let is_won = self.knowledge.is_won(&position, earlier);
        Request { purpose, task: Task { position, goal: TaskKind::Judge(Ask { is_won, ..ask }) } }
    }

    /// If the judge has given it already.
    pub(in crate::game) fn answer(&self, request: &Request) -> Option<&Report> {
        let TaskKind::Judge(ask) = request.task.goal else { return None };
        self.knowledge.answer(&request.task.position, ask)
    }

    /// None unless there is a move to make. The strongest level plays what the judge would advise.
    pub(in crate::game) fn to_move(&self, game: &Game, level: Level) -> Option<Request> {
        let (purpose, goal) = (Purpose::ComputersMove, TaskKind::Play { level, seed: game.seed_here() });
        (game.state().phase() == Phase::Play).then(|| match level {
            Level::STRONGEST => self.to_judge(purpose, game, game.cursor(), Ask::default()),
            _ => Request { purpose, task: Task { position: *game.state().position(), goal } },
        })
    }

    pub(in crate::game) fn request(&self, game: &Game) -> Option<Request> {
        let (purpose, ask) = match (&self.hint, &self.finger) {
            _ if game.state().phase() != Phase::Play => return None,
            (Help::Finding, _) => (Purpose::Hint, Ask::default()),
            (_, Help::Finding) => (Purpose::Finger, Ask::glance_at(self.taught.first().copied())),
            _ => return None,
        };
        Some(self.to_judge(purpose, game, game.cursor(), ask))
    }

    /// The same, or else whether the position is an ending that is not worth playing by hand.
    pub(in crate::game) fn request_or_ending(&self, game: &Game) -> Option<Request> {
        let is_due = self.play_out.is_none() && Task::is_in_ending(game.state().position());
        let ask = Ask::glance_at(None);
        self.request(game).or_else(|| is_due.then(|| self.to_judge(Purpose::Ending, game, game.cursor(), ask)))
    }

    pub(in crate::game) fn find_hint(&mut self, position: &Position) {
        self.hint = Hint::explain(position, &self.knowledge).map_or(Help::Unasked, Help::Found);
        if let Help::Found(hint) = &self.hint {
            self.knowledge.note_advised(position, hint.hole);
        }
    }

    /// The finger teaches only with a move that is no mistake.
    pub(in crate::game) fn weigh_finger(&mut self, position: &Position) {
        let hole = self.taught.remove(0);
        if Verdict::new(*position, hole, &self.knowledge).is_some_and(|verdict| !verdict.is_mistake()) {
            self.knowledge.note_advised(position, hole);
            self.finger = Help::Found(Some(hole));
        } else if self.taught.is_empty() {
            self.finger = Help::Found(None);
        }
    }

    pub(in crate::game) fn look_up_ending(&mut self, position: &Position) {
        self.play_out = Some(self.knowledge.report(position).and_then(|report| report.play_out.clone()));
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
    Finger,
    /// To learn whether either player can still force a capture.
    Ending,
    /// The activity's own, such as a review's.
    Activity,
}
