//! [`App`], which holds the parts and routes each message to the one that it is for.

mod actions;
mod app;
mod host;
mod input;
mod timing;
mod update;

pub use app::App;
