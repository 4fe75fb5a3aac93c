//! Looking back over one round, move by move.

use std::ops::Range;

use super::interface::Features;
use super::{Activity, ComputerTask};
use crate::game::{Aim, Game, MoveSummary, Purpose, Puzzle, Reason, Refusal, Request, Seats, Verdict};
use crate::notation::Record;
use crate::rules::{Hole, Step};
use crate::search::Report;

const NODES_A_MOVE: u32 = 150_000;
/// For each player.
const TURNING_POINTS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The round's moves, as indexes in the record.
    moves: Range<usize>,
    /// The index whose state is on the board: before one of the moves, or after the last.
    at: usize,
    /// One for each move judged so far, from the first.
    verdicts: Vec<Verdict>,
    stopped: bool,
    /// Whether to go to the worst move once all are judged.
    seeks_worst: bool,
}

impl Review {
    /// The round of the last move up to `at`, or else of the first move after it.
    pub(in crate::game) fn around(steps: &[Step], at: usize) -> Option<Review> {
        let up_to = &steps[..steps.len().min(at + 1)];
        let inside = up_to.iter().rposition(Step::is_move).or_else(|| steps.iter().position(Step::is_move))?;
        let first = inside - steps[..inside].iter().rev().take_while(|step| step.is_move()).count();
        let end = inside + steps[inside..].iter().take_while(|step| step.is_move()).count();
        Some(Review {
            moves: first..end,
            at: at.clamp(first, end),
            verdicts: Vec::new(),
            stopped: false,
            seeks_worst: false,
        })
    }

    pub fn moves(&self) -> Range<usize> {
        self.moves.clone()
    }

    pub fn at(&self) -> usize {
        self.at
    }

    pub(in crate::game) fn go_to(&mut self, at: usize) {
        (self.at, self.seeks_worst) = (at.clamp(self.moves.start, self.moves.end), false);
    }

    pub fn is_seeking_worst(&self) -> bool {
        self.seeks_worst && !self.stopped
    }

    pub(in crate::game) fn seek_worst(&mut self) {
        self.seeks_worst = true;
    }

    /// Where the review should go now that it is complete: to the costliest move of anyone at this screen.
    pub(in crate::game) fn due_at(&self, seats: Seats) -> Option<usize> {
        let own = self.moves().zip(&self.verdicts).filter(|(_, it)| it.is_mistake() && seats.is_here(it.mover()));
        let worst = own.min_by_key(|(_, verdict)| -verdict.loss()).map_or(self.at, |(at, _)| at);
        (self.seeks_worst && self.is_complete()).then_some(worst)
    }

    /// The indexes just after a move of the round before this one, and of the round after.
    pub fn neighbours(&self, steps: &[Step]) -> [Option<usize>; 2] {
        let earlier = steps[..self.moves.start].iter().rposition(Step::is_move);
        let later = steps[self.moves.end..].iter().position(Step::is_move).map(|offset| self.moves.end + offset);
        [earlier, later].map(|at| at.map(|at| at + 1))
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub(in crate::game) fn stop(&mut self, stopped: bool) {
        self.stopped = stopped;
    }

    pub fn verdicts(&self) -> &[Verdict] {
        &self.verdicts
    }

    pub fn verdict(&self, at: usize) -> Option<&Verdict> {
        self.verdicts.get(at.checked_sub(self.moves.start)?)
    }

    /// Why the move from the position on the board was a mistake.
    pub fn reason(&self) -> Option<&Reason> {
        self.verdict(self.at)?.reason.as_ref()
    }

    pub fn is_complete(&self) -> bool {
        self.verdicts.len() == self.moves.len()
    }

    /// The costliest moves of each player, in the order they were played.
    pub fn turning_points(&self) -> Vec<usize> {
        let mistakes = || self.moves().zip(&self.verdicts).filter(|(_, verdict)| verdict.is_mistake());
        let is_among_worst = |&(at, verdict): &(usize, &Verdict)| {
            let own = mistakes().filter(|(_, other)| other.mover() == verdict.mover());
            let worse = own.filter(|(other_at, other)| (other.loss(), at) > (verdict.loss(), *other_at));
            worse.take(TURNING_POINTS).count() < TURNING_POINTS
        };
        mistakes().filter(is_among_worst).map(|(at, _)| at).collect()
    }

    /// The turning points of whoever is at this screen, as puzzles.
    pub fn mistakes(&self, game: &Game) -> Vec<Puzzle> {
        let puzzle = |at: usize| {
            let verdict = self.verdict(at).filter(|verdict| game.seats().is_here(verdict.mover()))?;
            let aim = Aim::Improve { played: verdict.played.first, sound: verdict.sound.clone() };
            Some(Puzzle::new(*game.record().states()[at].position(), aim, vec![verdict.best.first]))
        };
        self.turning_points().into_iter().filter_map(puzzle).collect()
    }

    pub(in crate::game) fn judge(&mut self, record: &Record, report: &Report) {
        let at = self.moves.start + self.verdicts.len();
        let Step::Move(played) = record.steps()[at] else { return };
        self.verdicts.extend(Verdict::new(*record.states()[at].position(), played, report));
    }
}

impl Activity for Review {
    fn features(&self) -> Features {
        Features { names_holes: true, ..Features::default() }
    }

    fn cursor(&self, _: &Game) -> usize {
        self.at
    }

    fn advised_hole(&self, _: &Game) -> Option<Hole> {
        self.verdict(self.at).filter(|verdict| verdict.is_mistake()).map(|verdict| verdict.best.first)
    }

    fn threatened_holes(&self, _: &Game) -> Vec<Hole> {
        self.reason().map_or(Vec::new(), |reason| reason.threatened.clone())
    }

    /// The move that was played from the position on the board.
    fn traced_move(&self, game: &Game) -> Option<MoveSummary> {
        let Step::Move(hole) = *game.steps()[..self.moves.end].get(self.at)? else { return None };
        MoveSummary::of(game.record().states()[self.at].position(), hole)
    }

    fn check(&self, _: &Game, _: Hole) -> Result<(), Refusal> {
        Err(Refusal::Reviewing)
    }

    fn computer_task(&self, game: &Game) -> Option<ComputerTask> {
        let position = *game.record().states()[self.moves.start + self.verdicts.len()].position();
        let request = Request::to_analyse(Purpose::Review, position, NODES_A_MOVE);
        (!self.stopped && !self.is_complete()).then_some(ComputerTask::Search(request))
    }
}
