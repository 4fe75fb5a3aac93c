//! Looking back over one round, move by move.

use std::ops::Range;

use super::interface::Features;
use super::{Activity, ComputerTask};
use crate::game::{Aim, Game, MoveSummary, Purpose, Puzzle, Refusal, Request};
use crate::notation::Record;
use crate::rules::{Hole, Side, Step};
use crate::search::{Report, Value};

const NODES_A_MOVE: u32 = 150_000;
/// For each player.
const TURNING_POINTS: usize = 3;
/// A smaller loss, in tenths of a counter, is within the search's own noise.
const LEAST_LOSS: i16 = 15;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The round's moves, as indexes in the record.
    moves: Range<usize>,
    /// The index whose state is on the board: before one of the moves, or after the last.
    at: usize,
    /// One for each move judged so far, from the first.
    verdicts: Vec<Verdict>,
    stopped: bool,
}

/// What the search thinks of a move. Values are the mover's lead, in tenths of a counter.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub mover: Side,
    pub best: Hole,
    /// From `best` on.
    pub line: Vec<Hole>,
    /// The moves that would have been no mistake.
    sound: Vec<Hole>,
    pub best_value: i16,
    pub played_value: i16,
}

impl Verdict {
    pub fn loss(&self) -> i16 {
        self.best_value - self.played_value
    }

    /// Whether it gave up a sure win by the goal, or gave the opponent one.
    pub fn is_decisive(&self) -> bool {
        self.loss() > 0 && (self.best_value >= Value::WIN || self.played_value <= -Value::WIN)
    }

    pub fn is_mistake(&self) -> bool {
        self.loss() >= LEAST_LOSS
    }
}

impl Review {
    /// The round of the last move up to `at`, or else of the first move after it.
    pub(in crate::game) fn around(steps: &[Step], at: usize) -> Option<Review> {
        let up_to = &steps[..steps.len().min(at + 1)];
        let inside = up_to.iter().rposition(Step::is_move).or_else(|| steps.iter().position(Step::is_move))?;
        let first = inside - steps[..inside].iter().rev().take_while(|step| step.is_move()).count();
        let end = inside + steps[inside..].iter().take_while(|step| step.is_move()).count();
        Some(Review { moves: first..end, at: at.clamp(first, end), verdicts: Vec::new(), stopped: false })
    }

    pub fn moves(&self) -> Range<usize> {
        self.moves.clone()
    }

    pub fn at(&self) -> usize {
        self.at
    }

    pub(in crate::game) fn go_to(&mut self, at: usize) {
        self.at = at.clamp(self.moves.start, self.moves.end);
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

    pub fn is_complete(&self) -> bool {
        self.verdicts.len() == self.moves.len()
    }

    /// The costliest moves of each player, in the order they were played.
    pub fn turning_points(&self) -> Vec<usize> {
        let mistakes = || self.moves().zip(&self.verdicts).filter(|(_, verdict)| verdict.is_mistake());
        let is_among_worst = |&(at, verdict): &(usize, &Verdict)| {
            let own = mistakes().filter(|(_, other)| other.mover == verdict.mover);
            let worse = own.filter(|(other_at, other)| (other.loss(), at) > (verdict.loss(), *other_at));
            worse.take(TURNING_POINTS).count() < TURNING_POINTS
        };
        mistakes().filter(is_among_worst).map(|(at, _)| at).collect()
    }

    /// The turning points of whoever is at this screen, as puzzles.
    pub fn mistakes(&self, game: &Game) -> Vec<Puzzle> {
        let puzzle = |at: usize| {
            let verdict = self.verdict(at).filter(|verdict| game.seats().is_here(verdict.mover))?;
            let Step::Move(played) = game.steps()[at] else { return None };
            let aim = Aim::Improve { played, sound: verdict.sound.clone() };
            Some(Puzzle::new(*game.record().states()[at].position(), aim, vec![verdict.best]))
        };
        self.turning_points().into_iter().filter_map(puzzle).collect()
    }

    pub(in crate::game) fn judge(&mut self, record: &Record, report: &Report) {
        let at = self.moves.start + self.verdicts.len();
        let played = &record.steps()[at];
        let played = report.values.iter().find(|(hole, _)| Step::Move(*hole) == *played);
        let is_sound = |(_, value): &&(Hole, Value)| report.value.tenths - value.tenths < LEAST_LOSS;
        self.verdicts.push(Verdict {
            mover: record.states()[at].position().mover(),
            best: report.best,
            line: report.line.clone(),
            sound: report.values.iter().filter(is_sound).map(|(hole, _)| *hole).collect(),
            best_value: report.value.tenths,
            played_value: played.map_or(report.value, |(_, value)| *value).tenths,
        });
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
        self.verdict(self.at).filter(|verdict| verdict.is_mistake()).map(|verdict| verdict.best)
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
