//! What a player can force in an ending, as a set of bits.

/// Bit `n` says that the mover can get more than `n` of the counters on the board. So the best of several moves is the
/// union of their bits, and the two bits for captures are defined to work in the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook(pub u16);

const CAN_CAPTURE: u16 = 1 << 8;
const CAN_PREVENT_CAPTURE: u16 = 1 << 9;

impl Outlook {
    pub const BITS: u32 = 10;

    /// At the round's end, with `own` counters in the mover's holes.
    #[inline(always)]
    pub fn at_end(own: u8) -> Outlook {
        Outlook(((1 << own) - 1) | CAN_PREVENT_CAPTURE)
    }

    /// The counters that the mover gets.
    #[inline(always)]
    pub fn share(self) -> u8 {
        (self.0 as u8).count_ones() as u8
    }

    /// Whether either player can force a capture.
    pub fn has_capture(self) -> bool {
        self.0 & (CAN_CAPTURE | CAN_PREVENT_CAPTURE) != CAN_PREVENT_CAPTURE
    }

    /// For the player whose move led here, who took `taken` of the `counters` that there were before it.
    #[inline(always)]
    pub fn before_move(self, counters: u8, taken: u8) -> Outlook {
        let can_capture = taken > 0 || self.0 & CAN_PREVENT_CAPTURE == 0;
        let can_prevent = self.0 & CAN_CAPTURE == 0;
        let captures = (CAN_CAPTURE * u16::from(can_capture)) | (CAN_PREVENT_CAPTURE * u16::from(can_prevent));
        Outlook(((1 << (counters - self.share())) - 1) | captures)
    }
}
