//! Looking back over one round, move by move.

use std::ops::Range;

use crate::game::{
    Activity, Aim, Command, ComputerTask, Features, Game, Gesture, LiveGame, Marks, MoveSummary, Purpose, Puzzle,
    Reason, Refusal, Request, Verdict,
};
use crate::notation::number;
use crate::rules::{Hole, Phase, Step};
use crate::search::Report;

const NODES_A_MOVE: u32 = 150_000;
/// For each player.
const TURNING_POINTS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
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
    /// It finds the round around the step `at` when it is given the board.
    pub fn new(at: usize) -> Review {
        Review { at, ..Review::default() }
    }

    /// The round of the last move up to `at`, or else of the first move after it.
    fn around(steps: &[Step], at: usize) -> Option<Review> {
        let up_to = &steps[..steps.len().min(at.saturating_add(1))];
        let inside = up_to.iter().rposition(Step::is_move).or_else(|| steps.iter().position(Step::is_move))?;
        let first = inside - steps[..inside].iter().rev().take_while(|step| step.is_move()).count();
        let end = inside + steps[inside..].iter().take_while(|step| step.is_move()).count();
        Some(Review { moves: first..end, ..Review::default() })
    }

    pub fn moves(&self) -> Range<usize> {
        self.moves.clone()
    }

    pub fn at(&self) -> usize {
        self.at
    }

    pub fn is_seeking_worst(&self) -> bool {
        self.seeks_worst && !self.stopped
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

    /// Within this round if it can, which keeps the verdicts.
    fn go_to(&mut self, at: usize, live: &mut LiveGame) {
        if self.moves.is_empty() || !(self.moves.start..=self.moves.end).contains(&at) {
            let Some(other) = Review::around(live.game().steps(), at) else { return };
            *self = other;
        }
        (self.at, self.seeks_worst) = (at.clamp(self.moves.start, self.moves.end), false);
        // After the last move there is none to judge, so the search values the moves that could come next.
        live.coach.set_analysing(at >= live.game.cursor() && live.game.state().phase() == Phase::Play);
        live.look_at(self.at);
    }

    /// Once every move is judged, goes to the costliest of anyone at this screen.
    fn go_to_worst_if_due(&mut self, live: &mut LiveGame) {
        if self.seeks_worst && self.is_complete() {
            let is_own_mistake = |it: &Verdict| it.is_mistake() && live.seats().is_here(it.mover());
            let own = self.moves().zip(&self.verdicts).filter(|(_, verdict)| is_own_mistake(verdict));
            self.go_to(own.min_by_key(|(_, verdict)| -verdict.loss()).map_or(self.at, |(at, _)| at), live);
        }
    }

    fn next_to_judge(&self) -> usize {
        self.moves.start + self.verdicts.len()
    }
}

impl Activity for Review {
    fn features(&self) -> Features {
        Features { names_holes: true, ..Features::default() }
    }

    fn begin(&mut self, live: &mut LiveGame) {
        self.go_to(self.at, live);
    }

    fn interpret(&self, gesture: Gesture) -> Option<Command> {
        match gesture {
            Gesture::Escape => Some(Command::Leave),
            Gesture::Sideways { forwards } => Some(Command::StepReview { forwards }),
            _ => None,
        }
    }

    fn check(&self, _: &Game, _: Hole) -> Result<(), Refusal> {
        Err(Refusal::Reviewing)
    }

    fn apply(&mut self, command: Command, live: &mut LiveGame) -> Result<(), Refusal> {
        match command {
            Command::Review(at) => self.go_to(at, live),
            Command::StepReview { forwards: true } => self.go_to(self.moves.end.min(self.at + 1), live),
            Command::StepReview { .. } => self.go_to(self.moves.start.max(self.at.saturating_sub(1)), live),
            Command::StopReview(stopped) => self.stopped = stopped,
            Command::ReviewWorst => {
                self.go_to(live.game().last_move_at(), live);
                self.seeks_worst = true;
                self.go_to_worst_if_due(live);
            }
            Command::Take(step) => live.take_step(step, true)?,
            _ => {}
        }
        Ok(())
    }

    /// The move that was played from the position on the board, and what was wrong with it.
    fn marks(&self, game: &Game) -> Marks {
        let (position, verdict) = (game.record().states()[self.at].position(), self.verdict(self.at));
        let played = game.steps()[..self.moves.end].get(self.at);
        Marks {
            advised: verdict.filter(|verdict| verdict.is_mistake()).map(|verdict| verdict.best.first),
            threatened: self.reason().map_or(Vec::new(), |reason| reason.threatened.clone()),
            traced: if let Some(&Step::Move(hole)) = played { MoveSummary::of(position, hole) } else { None },
            best_line: verdict.map_or(Vec::new(), |verdict| verdict.best.moves.clone()),
        }
    }

    fn computer_task(&self, live: &LiveGame) -> Option<ComputerTask> {
        let position = *live.game().record().states()[self.next_to_judge()].position();
        let request = Request::to_analyse(Purpose::Activity, position, NODES_A_MOVE);
        (!self.stopped && !self.is_complete()).then_some(ComputerTask::Search(request))
    }

    fn take_report(&mut self, report: &Report, live: &mut LiveGame) {
        let (record, at) = (live.game().record(), self.next_to_judge());
        let Step::Move(played) = record.steps()[at] else { return };
        self.verdicts.extend(Verdict::new(*record.states()[at].position(), played, report));
        self.go_to_worst_if_due(live);
    }

    fn save(&self) -> Option<String> {
        Some(self.at.to_string())
    }

    fn restore(text: &str) -> Option<Review> {
        number(text).map(Review::new)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_round_is_found_from_any_step_in_it_or_after_it() {
        let played = Step::Move("a1".parse().unwrap());
        let steps = [Step::Race(Vec::new()), played.clone(), played.clone(), Step::Deal, played, Step::Finish];
        let rounds = [0, 2, 3, 4, 6, usize::MAX].map(|at| Review::around(&steps, at).unwrap().moves);
        assert_eq!(rounds, [1..3, 1..3, 1..3, 4..5, 4..5, 4..5]);
        assert_eq!(Review::around(&steps[..1], 0), None);
    }
}
