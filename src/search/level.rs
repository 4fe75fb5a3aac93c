//! The five strengths at which the computer plays, and the limits of the search at each.

use serde::{Deserialize, Serialize};

use super::beginner::{Greedy, for_close_game};
use crate::rules::{Place, Position, Relay};

/// From 1, a beginner, to 5, the whole strength of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Level, Self::Error> {
        Level::new(number).ok_or("the level must be from 1 to 5")
    }
}

impl Level {
    pub const ALL: [Level; 5] = [Level(1), Level(2), Level(3), Level(4), Level(5)];
    pub const STRONGEST: Level = Level(5);

    pub fn new(number: u8) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.0 == number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// This level's move, if it does not search for one.
    pub(super) fn unsearched_move(self, position: &Position, seed: u32) -> Option<Place> {
        match (self.0, position.variant().goal()) {
            _ if position.is_over() => None,
            (1, Some(goal)) => Some(for_close_game(position, goal, seed)),
            (1, None) => Some(Greedy { attention: 20, laps_followed: 2 }.choose(position, seed)),
            // It still grabs one turn in four.
            (2, _) if has_goal_out_of_sight(position) && fastrand::Rng::with_seed((!seed).into()).u8(..4) > 0 => None,
            (2, _) => Some(Greedy { attention: 90, laps_followed: 6 }.choose(position, seed)),
            _ => None,
        }
    }

    /// How this level searches. The lowest do so only to put a value on the move that they have chosen.
    pub(super) fn limits(self, position: &Position, seed: u32) -> Limits {
        // Enough to vary the openings, where values are least sure, and next to nothing later.
        let in_play = position.board().loose() as u8;
        let full = Limits { seed, noise: (in_play / 8).saturating_sub(2).max(1), ..Limits::UNLIMITED };
        let options = position.variant().options();
        let (chains, short_relays) = (options.has_chains(), options.relay != Relay::Anywhere);
        // The evaluation cannot see what lies at the end of a long relay. Where that can be a claim, the start of a chain
        // or the goal, a player who looks no further is hardly better than one who grabs.
        let looks_further = !short_relays && (chains || options.claiming().is_some() || options.goal.is_some());
        match self.0 {
            2 if has_goal_out_of_sight(position) => Limits { depth: 2, noise: 250, ..full },
            1 | 2 => Limits { depth: 1, ..full },
            3 if has_goal_out_of_sight(position) => Limits { depth: 2, noise: 45, ..full },
            3 if looks_further => Limits { depth: 2, noise: 60, ..full },
            4 if looks_further => Limits { depth: 4, nodes: 3000, noise: 10, ..full },
            // Where a capture earns another move, a turn is longer and has more at stake.
            3 => Limits { depth: 1, noise: if chains { 120 } else { 50 }, ..full },
            4 => Limits { depth: if chains { 4 } else { 3 }, nodes: 2000, noise: 30, ..full },
            _ => full,
        }
    }
}

/// Level 1 looks at the reply in a game with a goal. Where relays are long, that alone beats a player who grabs.
fn has_goal_out_of_sight(position: &Position) -> bool {
    let options = position.variant().options();
    options.goal.is_some() && options.relay == Relay::Anywhere
}

/// The deepest search, in moves. Choosing again is a move like any other.
pub const DEEPEST: u8 = 200;

/// The limits and habits of one search. The levels, the tests and the fitting program each have their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub nodes: u64,
    pub depth: u8,
    /// Each move seems better than it is by up to this many tenths of a counter, by chance.
    pub noise: u8,
    pub seed: u32,
    /// Whether to use the shortcuts that can change a value. Without them the value is plain negamax's.
    pub prunes: bool,
}

impl Limits {
    /// Looks for the best move until it is proved.
    pub const UNLIMITED: Limits = Limits { nodes: u64::MAX, depth: DEEPEST, noise: 0, seed: 0, prunes: true };

    pub(super) fn deepest(&self) -> u8 {
        self.depth.min(DEEPEST)
    }
}
