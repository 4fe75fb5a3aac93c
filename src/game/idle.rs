//! A kiosk's wait for the visitor to do something.

/// WCAG asks for twenty seconds in which to ask for more time.
const WARNING_MS: f64 = 20_000.0;

pub struct Idle {
    limit: f64,
    since: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idleness {
    Busy,
    Warning { seconds_left: u32 },
    Expired,
}

impl Idle {
    pub fn new(seconds: u32, now: f64) -> Idle {
        Idle { limit: f64::from(seconds) * 1000.0, since: now }
    }

    pub fn touch(&mut self, now: f64) {
        self.since = now;
    }

    pub fn at(&self, now: f64) -> Idleness {
        match self.left(now) {
            ..=0.0 => Idleness::Expired,
            left if left <= self.warning() => Idleness::Warning { seconds_left: (left / 1000.0).ceil() as u32 },
            _ => Idleness::Busy,
        }
    }

    pub fn next_change(&self, now: f64) -> f64 {
        let ends = self.since + self.limit;
        match self.at(now) {
            Idleness::Busy => ends - self.warning(),
            Idleness::Warning { seconds_left } => ends - f64::from(seconds_left - 1) * 1000.0,
            Idleness::Expired => now,
        }
    }

    fn left(&self, now: f64) -> f64 {
        self.since + self.limit - now
    }

    fn warning(&self) -> f64 {
        WARNING_MS.min(self.limit / 2.0)
    }
}
