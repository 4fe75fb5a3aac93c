//! One match and what goes on around it: history, seats, the coach, lessons and puzzles. Time and chance are passed in.

mod activity;
mod best_turn;
mod coach;
mod correspondence;
mod experience;
mod first_game;
mod hint;
mod lesson;
mod match_state;
mod move_summary;
mod named_enum;
mod player_name;
mod puzzle;
mod puzzle_list;
mod recent_steps;
mod search_request;
mod seats;
mod session;
mod session_event;
mod tap_race;

pub use activity::{
    Demo, Edit, Editor, Match, Mode, PuzzleAttempt, Review, Setup, Speech, Tool, Variation, Verdict, Welcome,
};
pub use best_turn::BestTurn;
pub use coach::Coach;
pub use correspondence::{Correspondence, FriendsOffer, LinkStatus};
pub use experience::{Coaching, Experience};
pub use first_game::guided_hole;
pub use hint::{Hint, HintReason};
pub use lesson::{Lesson, Topic};
pub use match_state::{Game, GameHeader, GameKey, Lineage, Origin};
pub use move_summary::MoveSummary;
pub use named_enum::Named;
pub(crate) use named_enum::named_enum;
pub use player_name::{LONGEST_NAME, player_name};
pub use puzzle::{Aim, Motif, NextMove, Puzzle, PuzzleStatus};
pub use recent_steps::{RecentSteps, TakenStep};
pub use search_request::{Purpose, Request};
pub use seats::{Opponent, Seats};
pub use session::{Command, Session};
pub use session_event::{Refusal, SessionEvent};
pub use tap_race::{RaceMode, TapRace};
