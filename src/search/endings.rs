//! Perfect play with eight counters or fewer, in the game that captures fours. It is worked out on the device.

use super::tablebase::{MOST_COUNTERS, Outlook, Tablebase};
use crate::rules::{Hole, PackedPosition, Position, QUIET_LIMIT, Side, Taking};

/// What a capture takes.
const FOUR: u8 = 4;

/// The tablebases for one round's endings. Captures leave the remainder of the counters by four as it is.
#[derive(Default)]
pub struct Endings {
    by_counters: [Option<Tablebase>; MOST_COUNTERS as usize + 1],
}

impl Endings {
    /// Whether the position is in an ending, or would be after this many captures. A goal would change the values.
    pub fn is_within(position: &Position, captures: u8) -> bool {
        let options = position.variant().options();
        let is_small = position.board().loose() <= (MOST_COUNTERS + FOUR * captures).into();
        options.taking == Taking::Fours && options.goal.is_none() && is_small && !position.is_over()
    }

    /// Does a few milliseconds' work on the endings that can follow, and tells whether they are solved.
    pub fn advance(&mut self, position: &Position) -> bool {
        let Some(counters) = self.first_unsolved(position) else { return true };
        let (fewer, rest) = self.by_counters.split_at_mut(counters.into());
        let after_capture = counters.checked_sub(FOUR).and_then(|left| fewer[usize::from(left)].as_ref());
        rest[0].get_or_insert_with(|| Tablebase::new(counters)).advance(&position.variant().options(), after_capture);
        false
    }

    pub fn are_solved_for(&self, position: &Position) -> bool {
        self.first_unsolved(position).is_none()
    }

    /// What the mover will take, less what the opponent will. None if there are too many counters.
    #[inline(always)]
    pub fn value(&self, position: &PackedPosition) -> Option<i32> {
        let counters = position.on_board();
        let outlook =
            self.by_counters.get(usize::from(counters))?.as_ref()?.outlook(position, QUIET_LIMIT - position.quiet);
        Some(2 * i32::from(outlook.share()) - i32::from(counters))
    }

    /// A perfect move. With counters still to win, it is the one that leaves most mistakes to make. Otherwise it is the one
    /// that would do best if the limit were nearer, which ends the round soonest.
    pub fn best_move(&self, position: &Position) -> Option<Hole> {
        let side = position.mover();
        position.legal_moves().max_by_key(|&hole| {
            let after = position.after(hole, &mut ());
            let (left, own) = (moves_left(&after), self.final_store(&after, side, moves_left(&after)));
            let replies = after.legal_moves().map(|reply| after.after(reply, &mut ()));
            let mistakes = replies.clone().filter(|next| self.final_store(next, side, moves_left(next)) > own).count();
            let if_nearer: u32 = (0..=left).map(|left| self.final_store(&after, side, left)).sum();
            (own, 100 * mistakes / replies.count().max(1), 100 * if_nearer / (u32::from(left) + 1))
        })
    }

    /// Best play to the round's end, if neither player can force another capture.
    pub fn play_out(&self, position: &Position) -> Option<Vec<Hole>> {
        if self.outlook(position, moves_left(position)).has_capture() {
            return None;
        }
        let (mut position, mut moves) = (*position, Vec::new());
        while let Some(hole) = self.best_move(&position) {
            moves.push(hole);
            position = position.after(hole, &mut ());
        }
        Some(moves)
    }

    fn first_unsolved(&self, position: &Position) -> Option<u8> {
        let loose = position.board().loose() as u8;
        let is_solved =
            |counters: u8| self.by_counters[usize::from(counters)].as_ref().is_some_and(Tablebase::is_solved);
        (1..=loose.min(MOST_COUNTERS)).find(|&counters| counters % FOUR == loose % FOUR && !is_solved(counters))
    }

    fn outlook(&self, position: &Position, left: u8) -> Outlook {
        let tablebase = self.by_counters[position.board().loose() as usize].as_ref();
        tablebase.map_or(Outlook::at_end(0), |tablebase| tablebase.outlook(&PackedPosition::new(position), left))
    }

    /// What `side` will have at the round's end.
    fn final_store(&self, position: &Position, side: Side, left: u8) -> u32 {
        let (share, board) = (u32::from(self.outlook(position, left).share()), position.board());
        board.holding(side) + if position.mover() == side { share } else { board.loose() - share }
    }
}

fn moves_left(position: &Position) -> u8 {
    QUIET_LIMIT - position.quiet()
}
