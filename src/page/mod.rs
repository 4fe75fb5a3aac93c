//! The controls and texts around the board, built afresh from the app's state, which they only read. `shell` holds the
//! whole app, and lends each view the parts that it shows.

mod activities;
mod caption;
mod controls;
mod dialogs;
mod dock;
mod drawing;
mod overlays;
mod result;
mod shell;
mod stage;
mod widget;

pub use dialogs::share::qr_code;
pub use drawing::board_on_paper;
pub use shell::{caption_widget, page, print_inline, print_page};
pub use widget::Widget;
