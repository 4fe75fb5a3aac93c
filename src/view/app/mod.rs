//! One game on one screen: input goes in; a page, a scene and effects come out.

mod action;
mod host;
mod input;
mod marks;
mod opening;
mod preferences;
mod progress;
mod sharing;
mod world;

use std::collections::VecDeque;

pub use action::{Action, Draft, Sheet};
pub use input::{Key, Press};
pub use opening::Snapshot;
pub use world::{Clock, Effect, Environment, Home, HostEvent};

use super::board::{Layout, Playback, Point};
use super::words::Text;
use crate::game::{Game, Idle, Options, Seats, Session, Settings, Shelf};

/// Announcements stay in the page this many at a time, so that a quick reply does not erase the move before it.
const ANNOUNCEMENTS: usize = 4;

pub struct App {
    pub(super) env: Environment,
    pub(super) clock: Clock,
    rng: fastrand::Rng,
    /// The element's attributes alone, and with the parameters of the page's address over them.
    attributes: Options,
    pub(super) options: Options,
    /// The settings picked during this visit, and those stored by earlier ones.
    chosen: Settings,
    stored: Settings,

    pub(super) session: Session,
    pub(super) playback: Playback,
    /// When the board last came to rest.
    rested_at: f64,
    last_sound_at: f64,

    shelf: Option<Shelf>,
    /// The match as it was last saved and told to the host, and where it came from.
    committed: Game,
    origin: u32,
    pub(super) storage_failing: bool,

    size: Point,
    pub(super) attention: input::Attention,
    pub(super) welcoming: bool,
    pub(super) sheet: Option<Sheet>,
    /// A message that stays until it is dismissed.
    pub(super) notice: Option<Text>,
    /// The attribute whose bad value was last reported, with the message.
    complaint: Option<(String, Text)>,
    /// A message that gives way to the next thing that happens.
    pub(super) remark: Option<Text>,
    pub(super) announcements: VecDeque<(u32, Text)>,
    pub(super) idle: Option<Idle>,
    /// Whether a visitor has done anything since the kiosk was reset.
    pub(super) visited: bool,
    effects: Vec<Effect>,
}

impl App {
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.size, self.seats().side)
    }

    /// Tells whether the size is a new one.
    pub fn resize(&mut self, size: Point) -> bool {
        std::mem::replace(&mut self.size, size) != size
    }

    /// Whether a move, a race or a laying out is on show.
    pub fn is_showing(&self) -> bool {
        self.playback.showing().is_some()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(super) fn seats(&self) -> Seats {
        self.session.active().seats
    }

    fn announce(&mut self, text: Text) {
        let number = self.announcements.back().map_or(0, |(number, _)| number.wrapping_add(1));
        self.announcements.push_back((number, text));
        if self.announcements.len() > ANNOUNCEMENTS {
            self.announcements.pop_front();
        }
    }

    fn remark(&mut self, text: Text) {
        self.announce(text.clone());
        self.remark = Some(text);
    }
}
