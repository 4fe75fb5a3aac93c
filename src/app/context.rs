//! What a part of the app may use while it handles a message. No part can reach another.

use super::Configuration;
use super::output::Notices;
use crate::game::Session;

pub struct Context<'a> {
    pub config: &'a Configuration,
    pub clock: Clock,
    pub session: &'a mut Session,
    pub notices: &'a mut Notices,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// Milliseconds that only ever count up. Everything that is timed goes by these.
    pub now: f64,
    /// Milliseconds since 1970 in local time, which someone may set to anything.
    pub wall: u64,
}

impl Clock {
    /// In days since 1970-01-01.
    pub fn today(self) -> u32 {
        (self.wall / 86_400_000) as u32
    }
}
