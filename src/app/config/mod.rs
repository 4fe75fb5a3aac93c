//! How the game is configured: by the element's attributes, the address's parameters and the player's settings.

mod attributes;
mod configuration;
mod environment;
mod links;
mod precedence;

pub use attributes::{Attributes, LINK_PARAMETERS, Orientation};
pub use configuration::{Change, Configuration};
pub use environment::{Environment, Page, PageKind};
pub use precedence::BadValue;
