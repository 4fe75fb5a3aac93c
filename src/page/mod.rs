//! The controls and texts around the board, built afresh from the app's state, which they only read.

mod activity;
mod caption;
mod controls;
mod dialogs;
mod dock;
mod frame;
mod miniature;
mod result;
mod stage;
mod welcome;
mod widget;

pub use dialogs::share::qr_outline;
pub use dock::words;
pub use frame::{page, paper, printout};
pub use widget::Widget;
