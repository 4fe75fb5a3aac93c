//! How much of the game a player knows, judged from the games that they have played. Nothing more is stored.

use std::mem::discriminant;

use super::Game;
use crate::rules::Variant;

/// The gains after which the coaching waits for a hesitation, and after which it stops.
const GAINS_TO_FADE: u8 = 3;
const GAINS_TO_STOP: u8 = 6;
/// Bounds the work at start-up.
const GAMES_READ: usize = 30;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Experience {
    pub has_seen_race: bool,
    /// The moves with which they have won counters, in games that are won in the same way as the one in hand.
    gains: u8,
}

/// How much help a player gets unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coaching {
    /// Until the first gain: how to win counters, and the holes that do.
    Explains,
    ShowsGains,
    /// The same, once the player hesitates.
    Waits,
}

impl Experience {
    /// From the latest games that were played and [are alike](Self::are_alike), which are read only as far as needed.
    pub fn from_games(has_seen_race: bool, games: impl Iterator<Item = Game>) -> Experience {
        let (mut experience, mut games) = (Experience { has_seen_race, gains: 0 }, games.take(GAMES_READ));
        while experience.gains < GAINS_TO_STOP
            && let Some(game) = games.next()
        {
            experience = experience.including(&game);
        }
        experience
    }

    /// Whether counters are won in the same way in both.
    pub fn are_alike(one: Variant, other: Variant) -> bool {
        discriminant(&one.options().taking) == discriminant(&other.options().taking)
    }

    /// With what `game` has taught.
    pub fn including(self, game: &Game) -> Experience {
        let is_gain = |&at: &usize| {
            let holding = |at: usize, side| game.record().states()[at].position().board().holding(side);
            game.mover_at(at)
                .is_some_and(|side| game.seats().is_here(side) && holding(at + 1, side) > holding(at, side))
        };
        let to_come = if game.is_played() { GAINS_TO_STOP - self.gains } else { 0 };
        Experience { gains: self.gains + (0..game.cursor()).filter(is_gain).take(to_come.into()).count() as u8, ..self }
    }

    pub fn coaching(self) -> Option<Coaching> {
        match self.gains {
            0 => Some(Coaching::Explains),
            1..GAINS_TO_FADE => Some(Coaching::ShowsGains),
            GAINS_TO_FADE..GAINS_TO_STOP => Some(Coaching::Waits),
            _ => None,
        }
    }
}
