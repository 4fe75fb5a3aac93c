//! How far and how exactly a task is to be searched.

/// The deepest search, in moves. Choosing again is a move like any other.
pub const DEEPEST: u8 = 200;

/// The limits and habits of one search. The levels, the tests and the fitting program each have their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub nodes: u64,
    pub depth: u8,
    /// Whether to value every move, and not only find the best.
    pub every_move: bool,
    /// Each move seems better than it is by up to this many tenths of a counter, by chance.
    pub noise: u8,
    pub seed: u32,
    /// Whether to use the shortcuts that can change a value. Without them the value is plain negamax's.
    pub prunes: bool,
    /// Only once they have been solved.
    pub uses_endings: bool,
}

impl Limits {
    /// Looks for the best move until it is proved.
    pub const UNLIMITED: Limits = Limits {
        nodes: u64::MAX,
        depth: DEEPEST,
        every_move: false,
        noise: 0,
        seed: 0,
        prunes: true,
        uses_endings: false,
    };

    pub(super) fn deepest(&self) -> u8 {
        self.depth.min(DEEPEST)
    }
}
