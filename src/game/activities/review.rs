//! Looking back over one round, move by move.

use std::ops::Range;

use crate::game::activity::check_rules;
use crate::game::{
    Activity, Aim, Command, ComputerTask, Features, Game, Gesture, LiveGame, Marks, MoveSummary, Purpose, Puzzle,
    Reason, Refusal, Request, Verdict,
};
use crate::notation::number;
use crate::rules::{Hole, Step};
use crate::search::{Ask, Effort, Report};

/// For each player, beside those that are proved to change the result.
const TURNING_POINTS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The round's moves, as indexes in the record.
    moves: Range<usize>,
    /// The index whose state is on the board: before one of the moves, or after the last.
    at: usize,
    /// One for each move, from the first. They are judged from the last, where proofs are cheapest.
    verdicts: Vec<Option<Verdict>>,
    /// The moves that a glance has called mistakes, and that the full effort has yet to look at.
    suspects: Vec<usize>,
    next: Option<Request>,
    stopped: bool,
    /// Whether to go to the worst move once all are judged.
    seeks_worst: bool,
    /// Whether to pose it as a puzzle then.
    retries: bool,
    retry: Option<Puzzle>,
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

    /// Each move that has been judged, though perhaps only at a glance, with its index.
    pub fn verdicts(&self) -> impl Iterator<Item = (usize, &Verdict)> + Clone {
        self.moves().zip(&self.verdicts).filter_map(|(at, verdict)| Some((at, verdict.as_ref()?)))
    }

    /// None while it is being worked out.
    pub fn verdict(&self, at: usize) -> Option<&Verdict> {
        self.verdicts.get(at.checked_sub(self.moves.start)?)?.as_ref().filter(|_| !self.suspects.contains(&at))
    }

    /// Why the move from the position on the board was a mistake.
    pub fn reason(&self) -> Option<Reason> {
        self.verdict(self.at)?.reason()
    }

    pub fn is_complete(&self) -> bool {
        self.next.is_none()
    }

    /// In the order they were played.
    pub fn turning_points(&self) -> Vec<usize> {
        let mut points = Vec::from_iter(self.worst_first().filter(|at| !self.suspects.contains(at)));
        points.sort_unstable();
        points
    }

    /// Every move that changed the result, and each player's costliest.
    fn worst_first(&self) -> impl Iterator<Item = usize> {
        let mut mistakes = Vec::from_iter(self.verdicts().filter(|(_, verdict)| verdict.is_mistake()));
        mistakes.sort_by_key(|(_, verdict)| (!verdict.changes_result(), -verdict.loss()));
        let mut counts = [0; 2];
        mistakes.into_iter().filter_map(move |(at, verdict)| {
            counts[verdict.mover()] += 1;
            (verdict.changes_result() || counts[verdict.mover()] <= TURNING_POINTS).then_some(at)
        })
    }

    /// The turning points of whoever is at this screen, as puzzles.
    pub fn mistakes(&self, game: &Game) -> Vec<Puzzle> {
        self.turning_points().into_iter().filter_map(|at| self.mistake(at, game)).collect()
    }

    fn mistake(&self, at: usize, game: &Game) -> Option<Puzzle> {
        let verdict = self.verdict(at).filter(|verdict| game.seats().is_here(verdict.mover()))?;
        let aim = Aim::Improve { played: verdict.played.first, sound: verdict.sound.clone() };
        Some(Puzzle::new(*game.record().states()[at].position(), aim, vec![verdict.best.first]))
    }

    /// Within this round if it can, which keeps the verdicts.
    fn go_to(&mut self, at: usize, live: &mut LiveGame) {
        if self.moves.is_empty() || !(self.moves.start..=self.moves.end).contains(&at) {
            let Some(other) = Review::around(live.game().steps(), at) else { return };
            *self = other;
        }
        (self.at, self.seeks_worst) = (at.clamp(self.moves.start, self.moves.end), false);
        live.look_at(self.at);
        self.catch_up(live);
    }

    /// Takes the verdicts from what is known, goes to the worst if that is due, and decides what to ask next.
    fn catch_up(&mut self, live: &mut LiveGame) {
        let (coach, game) = (live.coach(), live.game());
        let played = |at: usize| if let Step::Move(hole) = game.record().steps()[at] { Some(hole) } else { None };
        let request =
            |at, effort| coach.to_judge(Purpose::Activity, game, at, Ask { effort, ..Ask::glance_at(played(at)) });
        let is_known = |at, effort| coach.answer(&request(at, effort)).is_some();
        let verdict = |at: usize| Verdict::new(*game.record().states()[at].position(), played(at)?, coach.knowledge());
        self.verdicts = self.moves().map(|at| verdict(at).filter(|_| is_known(at, Effort::Glance))).collect();
        let is_suspect = |&(at, verdict): &(usize, &Verdict)| verdict.is_suspicion() && !is_known(at, Effort::Full);
        self.suspects = self.verdicts().filter(is_suspect).map(|(at, _)| at).collect();

        let unjudged = self.verdicts.iter().rposition(Option::is_none).map(|nth| self.moves.start + nth);
        let is_own = |at: &usize| game.mover_at(*at).is_some_and(|side| game.seats().is_here(side));
        let worst = self.worst_first().find(is_own).filter(|_| self.seeks_worst && unjudged.is_none());
        let suspect =
            [worst.unwrap_or(self.at)].into_iter().chain(self.worst_first()).find(|at| self.suspects.contains(at));
        self.next = match unjudged {
            Some(at) if self.seeks_worst || suspect != Some(self.at) => Some(request(at, Effort::Glance)),
            _ => suspect.map(|at| request(at, Effort::Full)),
        };
        if self.seeks_worst && unjudged.is_none() && worst.is_none_or(|at| !self.suspects.contains(&at)) {
            self.retry = worst.filter(|_| self.retries).and_then(|at| self.mistake(at, game));
            self.go_to(worst.unwrap_or(self.at), live);
        }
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
        gesture.step_or_leave()
    }

    fn check(&self, game: &Game, hole: Hole) -> Result<(), Refusal> {
        check_rules(&game.record().states()[self.at], hole)
    }

    fn apply(&mut self, command: Command, live: &mut LiveGame) -> Result<(), Refusal> {
        match command {
            Command::Review(at) => self.go_to(at, live),
            Command::StepReview { forwards: true } => self.go_to(self.moves.end.min(self.at + 1), live),
            Command::StepReview { .. } => self.go_to(self.moves.start.max(self.at.saturating_sub(1)), live),
            Command::StopReview(stopped) => self.stopped = stopped,
            Command::ReviewWorst | Command::RetryWorst => {
                self.go_to(live.game().last_move_at(), live);
                (self.seeks_worst, self.retries) = (true, command == Command::RetryWorst);
                self.catch_up(live);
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
            threatened: self.reason().map_or(Vec::new(), |reason| reason.threatened),
            traced: if let Some(&Step::Move(hole)) = played { MoveSummary::of(position, hole) } else { None },
            wanted: Vec::new(),
            ..Marks::default()
        }
    }

    fn computer_task(&self, _: &LiveGame) -> Option<ComputerTask> {
        self.next.filter(|_| !self.stopped).map(ComputerTask::Search)
    }

    fn take_report(&mut self, _: &Report, live: &mut LiveGame) {
        self.catch_up(live);
    }

    fn take_next(&mut self) -> Option<Puzzle> {
        self.retry.take()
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
