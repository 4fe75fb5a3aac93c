//! The five strengths at which the computer plays.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Level; 5] = [Level(1), Level(2), Level(3), Level(4), Level(5)];

    pub fn new(number: u8) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.0 == number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// The milliseconds after which the caller stops the search. The lower levels stop by themselves, at a count of
    /// nodes, so that they play alike on every device.
    pub fn time_limit(self) -> Option<f64> {
        (self.0 == 5).then_some(1500.0)
    }
}
