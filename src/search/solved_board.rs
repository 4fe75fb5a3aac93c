//! The boards that nearly every race leaves, and what is proved about them. `docs/solution.md` has the method.

use crate::rules::{Board, Hole, Position, Side, Variant};

pub struct SolvedBoard {
    /// Along the route, from the first hole of the player who has won the race.
    holes: [u8; Hole::COUNT],
    /// Of the races in which each drop is as likely to be either player's.
    pub percent: u8,
    /// From South's side, how the shipped proof of the quick game goes against level 5. Its first move wins the full round too.
    pub line: &'static str,
    /// Every first move that wins the quick game.
    pub winning_moves: &'static str,
}

impl SolvedBoard {
    pub const ALL: [SolvedBoard; 3] = [
        SolvedBoard {
            holes: [1, 5, 0, 1, 5, 5, 5, 1, 4, 1, 5, 0, 1, 5, 5, 5, 1, 4],
            percent: 68,
            line: "e2 f3 b1 d1 f3 a1 a2 a1 d1 c1 b2 b1 b1",
            winning_moves: "a1, b1, f2, e2",
        },
        SolvedBoard {
            holes: [1, 5, 5, 0, 4, 4, 4, 0, 4, 1, 5, 0, 1, 5, 5, 5, 1, 4],
            percent: 27,
            line: "c1 f2 d3 c1 b3 a1 b1 c2 a1 a2 c1 b1 a1",
            winning_moves: "a1, b1, c1",
        },
        SolvedBoard {
            holes: [1, 5, 0, 1, 5, 5, 5, 1, 4, 1, 5, 5, 0, 4, 4, 4, 0, 4],
            percent: 4,
            line: "a1 e3 c1 a3 a1 b1 d1 b3 a1 b1 a3 d2 a3 a1",
            winning_moves: "a1, b1, f2",
        },
    ];

    /// The quick game, with this side to move.
    pub fn position(&self, mover: Side) -> Position {
        let position = Position::of(Variant::default().quick(), Board::new(self.holes, [0; 2]), Side::South, 0);
        let position = position.expect("a race leaves a lawful board");
        if mover == Side::South { position } else { position.mirrored() }
    }

    /// The board that this position is, in either game.
    fn of(position: &Position) -> Option<&'static SolvedBoard> {
        let board = *if position.mover() == Side::South { *position } else { position.mirrored() }.board();
        SolvedBoard::ALL.iter().find(|it| position.quiet() == 0 && Board::new(it.holes, [0; 2]) == board)
    }

    /// Whether a first move wins, by the proofs of `scripts/prove`, most of which are too large to ship.
    pub(super) fn wins_by(position: &Position, hole: Hole) -> Option<bool> {
        let (board, rules) = (SolvedBoard::of(position)?, position.variant().decisive());
        let name = if position.mover() == Side::South { hole } else { hole.mirrored() }.name();
        match rules == Variant::default().quick() {
            true => Some(board.winning_moves.contains(name)),
            false => (rules == Variant::default().decisive() && board.line.starts_with(name)).then_some(true),
        }
    }
}
