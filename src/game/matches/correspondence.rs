//! What has passed between two people who play by link.

use crate::notation::{Offer, Players, SharedGame, Turn, fingerprint};
use crate::rules::Step;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Correspondence {
    /// The number of the friend's last turn; 0 before their first.
    pub turn: u32,
    /// The fingerprint of that turn's link.
    pub fingerprint: u32,
    /// How many steps were known here before it came.
    pub known: usize,
    /// How many it had. These are no longer one player's to take back.
    pub received: usize,
    pub friends_offer: FriendsOffer,
    pub own_offer: Option<Offer>,
    /// Whether the game has changed here since a link to it was last sent or copied.
    pub is_unsent: bool,
    /// Whether the invitation allowed both players advice before the game is over.
    pub allows_advice: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FriendsOffer {
    #[default]
    None,
    Open(Offer),
    Answered,
}

/// How a link stands to the same game on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkStatus {
    /// It is the last one received, and nothing has happened since.
    Current,
    /// The game has gone on since.
    Older,
    Continues,
    /// It is new, but leaves out steps that were taken here.
    Diverges,
    /// The friend has changed a turn that was answered here. The answer stands, so that both end with one game.
    Crosses,
}

/// A link of version 1 has no number, and makes no offer.
fn turn_of(link: &SharedGame) -> Option<Turn> {
    if let Some((_, Players::ByLink(turn))) = link.heading.players { Some(turn) } else { None }
}

/// Whether it is the first link of its game.
pub fn is_invitation(link: &SharedGame) -> bool {
    turn_of(link).is_some_and(|turn| turn.number == 1)
}

impl Correspondence {
    /// For a game that had `steps` steps before anything was sent.
    pub(in crate::game) fn from_step(steps: usize) -> Correspondence {
        Correspondence { known: steps, received: steps, ..Correspondence::default() }
    }

    pub(in crate::game) fn after(&self, link: &SharedGame, known: usize) -> Correspondence {
        let turn = turn_of(link);
        Correspondence {
            turn: turn.map_or(self.turn, |turn| turn.number).max(1),
            fingerprint: fingerprint(&link.compact()),
            known,
            received: link.record.steps().len(),
            friends_offer: turn.and_then(|turn| turn.offer).map_or(FriendsOffer::None, FriendsOffer::Open),
            own_offer: None,
            is_unsent: false,
            allows_advice: self.allows_advice,
        }
    }

    pub(in crate::game) fn next_turn(&self) -> Turn {
        Turn { number: Turn::MOST.min(self.turn.saturating_add(1)), offer: self.own_offer }
    }

    /// Whether there is anything that the friend has not seen, when `cursor` steps stand.
    pub(in crate::game) fn has_news(&self, cursor: usize) -> bool {
        let has_spoken = self.own_offer.is_some() || self.friends_offer == FriendsOffer::Answered;
        self.turn == 0 || cursor != self.received || has_spoken
    }

    /// `steps` are those that stand here.
    pub(in crate::game) fn link_status(&self, steps: &[Step], link: &SharedGame) -> LinkStatus {
        let (theirs, turn) = (link.record.steps(), turn_of(link));
        let number = turn.map_or(self.turn, |turn| turn.number);
        let is_last_received = fingerprint(&link.compact()) == self.fingerprint;
        // A friend who sends twice in one turn gives both links one number.
        let says_nothing_new = steps.get(..self.received).is_some_and(|received| received.starts_with(theirs))
            && (theirs.len() < self.received || turn.is_none_or(|turn| turn.offer.is_none()));
        let asked_back = usize::from(self.own_offer == Some(Offer::Reopen));
        if is_last_received && !self.has_news(steps.len()) {
            LinkStatus::Current
        } else if is_last_received || number < self.turn || (number == self.turn && says_nothing_new) {
            LinkStatus::Older
        } else if theirs.starts_with(&steps[..steps.len().saturating_sub(asked_back)]) {
            LinkStatus::Continues
        } else if turn.is_some() && number == self.turn && self.has_news(steps.len()) {
            LinkStatus::Crosses
        } else {
            LinkStatus::Diverges
        }
    }
}
