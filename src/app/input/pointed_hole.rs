//! The hole that the player is pointing at: by hovering, by holding a finger on it, or with the keyboard.

use crate::rules::Hole;

/// A touch that lasts this long is a preview, and plays no move.
const HOLD_MS: f64 = 380.0;

#[derive(Default)]
pub struct PointedHole {
    hovered: Option<Hole>,
    /// The hole that has focus, and whether the keyboard put it there.
    focused: Option<(Hole, bool)>,
    /// A touched hole, and when the touch becomes a hold.
    touched: Option<(Hole, f64)>,
    /// Whether a pointer has ever rested on a hole, or a finger been held on one.
    has_pointed: bool,
}

impl PointedHole {
    pub fn hole(&self, now: f64) -> Option<Hole> {
        let held = self.touched.filter(|(_, from)| now >= *from).map(|(hole, _)| hole);
        held.or(self.hovered).or(self.focused.filter(|(_, by_keyboard)| *by_keyboard).map(|(hole, _)| hole))
    }

    pub fn focused(&self) -> Option<Hole> {
        self.focused.map(|(hole, _)| hole)
    }

    pub fn has_pointed(&self) -> bool {
        self.has_pointed
    }

    pub fn next_change(&self, now: f64) -> Option<f64> {
        self.touched.map(|(_, from)| from).filter(|&from| from > now)
    }

    pub fn hovered(&self) -> Option<Hole> {
        self.hovered
    }

    pub fn hover(&mut self, hole: Option<Hole>) {
        self.has_pointed |= hole.is_some();
        self.hovered = hole;
    }

    /// Returns whether that is a change.
    pub fn focus(&mut self, hole: Option<Hole>, by_keyboard: bool) -> bool {
        let focused = hole.map(|hole| (hole, by_keyboard));
        std::mem::replace(&mut self.focused, focused) != focused
    }

    pub fn touch(&mut self, hole: Hole, now: f64) {
        self.touched = Some((hole, now + HOLD_MS));
    }

    /// Returns whether the touch had become a hold.
    pub fn release(&mut self, now: f64) -> bool {
        let was_held = self.touched.take().is_some_and(|(_, from)| now >= from);
        self.has_pointed |= was_held;
        was_held
    }

    /// A pointer that has not moved since the board changed is not asking for a preview.
    pub fn board_changed(&mut self) {
        (self.hovered, self.touched) = (None, None);
    }
}
