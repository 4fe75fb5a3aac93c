//! One match: its players, its history, its opening race, and play by link.

mod correspondence;
mod game;
mod move_summary;
mod recent_steps;
mod seats;
mod tap_race;

pub use correspondence::{Correspondence, FriendsOffer, LinkStatus, is_invitation};
pub use game::{Game, GameHeader, GameKey, Lineage, Origin};
pub use move_summary::MoveSummary;
pub use recent_steps::{RecentSteps, TakenStep};
pub use seats::{LONGEST_NAME, Opponent, Seats, player_name};
pub(super) use tap_race::draw_lots;
pub use tap_race::{RaceMode, TapRace};
