//! Whether anyone is there, and how long a kiosk waits before it resets.

/// WCAG asks for twenty seconds in which to ask for more time.
const WARNING_MS: f64 = 20_000.0;

#[derive(Default)]
pub struct IdleTimer {
    /// The milliseconds of idleness before a reset; none outside a kiosk.
    timeout: Option<f64>,
    /// None once the kiosk has been reset, when it waits for ever.
    idle_since: Option<f64>,
    visitor_since: Option<f64>,
}

impl IdleTimer {
    pub fn arm(&mut self, seconds: Option<u32>, now: f64) {
        (self.timeout, self.idle_since) = (seconds.map(|seconds| f64::from(seconds) * 1000.0), Some(now));
    }

    pub fn note_visitor(&mut self, now: f64) {
        self.visitor_since.get_or_insert(now);
        self.idle_since = Some(now);
    }

    /// The seconds from the visitor's first touch to their last.
    pub fn stay(&self) -> Option<u32> {
        Some(((self.idle_since? - self.visitor_since?) / 1000.0).round() as u32)
    }

    pub fn note_reset(&mut self) {
        (self.idle_since, self.visitor_since) = (None, None);
    }

    pub fn has_visitor(&self) -> bool {
        self.visitor_since.is_some()
    }

    pub fn has_expired(&self, now: f64) -> bool {
        self.times().is_some_and(|(_, ends)| now >= ends)
    }

    /// The seconds left, while a visitor is being warned.
    pub fn warning(&self, now: f64) -> Option<u32> {
        let (_, ends) = self.times().filter(|(warns, _)| now >= *warns && self.has_visitor())?;
        Some(((ends - now) / 1000.0).ceil() as u32)
    }

    pub fn next_change(&self, now: f64) -> Option<f64> {
        let (warns, ends) = self.times()?;
        Some(match self.warning(now) {
            Some(seconds) => ends - f64::from(seconds.saturating_sub(1)) * 1000.0,
            None if self.has_visitor() => warns,
            None => ends,
        })
    }

    /// When the warning begins, and when it ends.
    fn times(&self) -> Option<(f64, f64)> {
        let (timeout, since) = self.timeout.zip(self.idle_since)?;
        Some((since + timeout - WARNING_MS.min(timeout / 2.0), since + timeout))
    }
}
