//! How the board came to be as it is: the last turn, with everything that happened in it.

use std::ops::Range;
use std::rc::Rc;

use crate::game::{Game, MoveSummary};
use crate::rules::{Board, Event, Hole, RoundEnd, Side, State, Step};

#[derive(Debug, PartialEq)]
pub struct TakenStep {
    pub before: State,
    pub after: State,
    /// What the board showed before it.
    pub board: Board,
    pub step: Step,
    pub events: Vec<Event>,
    /// Only a move has one.
    pub summary: Option<MoveSummary>,
}

impl TakenStep {
    /// The game's step `at`, which had these events.
    pub(in crate::game) fn new(game: &Game, at: usize, mut events: Vec<Event>) -> TakenStep {
        let (step, states) = (game.record().steps()[at].clone(), game.record().states());
        let (before, after, board) = (states[at], states[at + 1], game.board_at(at));
        if step == Step::Deal {
            // The rules count annexed holes from nine each, but the players have seen the last round's territory.
            events.retain(|event| !matches!(event, Event::Annex { .. }));
            events.splice(..0, changes_of_hands(board, after.position().board()));
        }
        let summary = MoveSummary::of_events(&events, *after.position()).filter(|_| step.is_move());
        TakenStep { before, after, board, step, events, summary }
    }

    /// A record has steps and no events, so one that is opened or stepped through must be played out.
    pub(in crate::game) fn from_record(game: &Game, at: usize) -> Option<TakenStep> {
        let (step, mut events) = (game.record().steps().get(at)?, Vec::new());
        game.record().states()[at].apply(step, &mut events).ok()?;
        Some(TakenStep::new(game, at, events))
    }

    pub fn round_end(&self) -> Option<RoundEnd> {
        self.events.iter().find_map(|event| if let Event::RoundEnd(why) = event { Some(*why) } else { None })
    }
}

/// The holes that go to the player whose territory grows, in the order in which the border passes them.
fn changes_of_hands(before: Board, after: &Board) -> impl Iterator<Item = Event> {
    let side = if after.territory(Side::South) > before.territory(Side::South) { Side::South } else { Side::North };
    (before.territory(side)..after.territory(side)).filter_map(move |owned| {
        let [smaller, larger] = [owned, owned + 1].map(|holes| before.with_territory(side, holes));
        Hole::all().find(|&hole| smaller.owner(hole) != larger.owner(hole)).map(|hole| Event::Annex { side, hole })
    })
}

/// One player's last unbroken run of moves, or one other step; or, by link, all that the friend has just sent.
#[derive(Default)]
pub struct RecentSteps(Vec<Rc<TakenStep>>);

/// A link may bring a whole match to a device that is new to it. Nobody would sit through more than this.
const MOST_STEPS_TOLD: usize = 60;

impl RecentSteps {
    pub(in crate::game) fn up_to(game: &Game, cursor: usize) -> RecentSteps {
        RecentSteps::of(game, first_step(game, cursor)..cursor)
    }

    /// Where the turn before the last begins, if a person here took that one and their opponent the last.
    pub fn start_of_own_turn(game: &Game) -> Option<usize> {
        let end = first_step(game, game.cursor());
        let is_here = |at: usize| game.mover_at(at).map(|side| game.seats().is_here(side));
        (is_here(end.checked_sub(1)?)? && !is_here(end)?).then(|| first_step(game, end))
    }

    /// Everything from the step `at` on.
    pub fn since(game: &Game, at: usize) -> RecentSteps {
        RecentSteps::of(game, at..game.cursor())
    }

    fn of(game: &Game, steps: Range<usize>) -> RecentSteps {
        RecentSteps(steps.filter_map(|at| TakenStep::from_record(game, at).map(Rc::new)).collect())
    }

    /// `game` has just taken this step.
    pub(in crate::game) fn add(&mut self, game: &Game, taken: Rc<TakenStep>) {
        self.0.push(taken);
        let length = game.cursor() - first_step(game, game.cursor());
        self.0.drain(..self.0.len().saturating_sub(length));
    }

    pub fn steps(&self) -> &[Rc<TakenStep>] {
        &self.0
    }

    pub fn last(&self) -> Option<&TakenStep> {
        self.0.last().map(Rc::as_ref)
    }

    /// The last step, if it was a move.
    pub fn last_move(&self) -> Option<&MoveSummary> {
        self.last()?.summary.as_ref()
    }

    /// The moves of the last turn, if the last step was one.
    pub fn last_turn(&self) -> Vec<&MoveSummary> {
        let mover = self.last_move().map(|last| last.side);
        let moves = self.0.iter().rev().map_while(|taken| taken.summary.as_ref().filter(|it| Some(it.side) == mover));
        let mut moves: Vec<_> = moves.collect();
        moves.reverse();
        moves
    }

    pub fn has_moves(&self) -> bool {
        self.0.iter().any(|taken| taken.summary.is_some())
    }
}

fn first_step(game: &Game, cursor: usize) -> usize {
    let (sent, earliest) = (game.correspondence(), cursor.saturating_sub(MOST_STEPS_TOLD));
    let Some(last) = cursor.checked_sub(1) else { return 0 };
    if cursor == sent.received && sent.known < cursor {
        return sent.known.max(earliest);
    }
    let is_same_turn = |at: &usize| game.mover_at(*at).is_some() && game.mover_at(*at) == game.mover_at(last);
    (earliest..last).rev().take_while(is_same_turn).last().unwrap_or(last)
}
