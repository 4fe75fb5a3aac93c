//! The controls and texts around the board, built afresh from the app's state, which they only read.

mod activity;
mod caption;
mod controls;
mod dialogs;
mod dock;
mod miniature;
mod overlays;
mod result;
mod shell;
mod stage;
mod welcome;
mod widget;

pub use dialogs::share::qr_outline;
pub use dock::caption_widget;
pub use shell::{page, print_inline, print_page};
pub use widget::Widget;
