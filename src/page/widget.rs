//! The controls as a tree of plain values, which `web` keeps the document in step with.

use crate::app::Action;
use crate::board::{Layout, Scene};
use crate::words::Text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Widget {
    /// A tag and its classes, as `button.primary.wide`.
    pub selector: &'static str,
    /// Tells siblings of one selector apart, so that each keeps its element, and so its focus.
    pub key: String,
    pub attributes: Vec<(&'static str, Text)>,
    /// A widget has a text or children, not both.
    pub text: Option<Text>,
    pub children: Vec<Widget>,
    pub action: Option<Action>,
    /// What a canvas shows.
    pub picture: Option<Box<(Layout, Scene)>>,
}

pub fn el(selector: &'static str) -> Widget {
    Widget { selector, ..Widget::default() }
}

/// An element with only a text in it.
pub fn line(selector: &'static str, text: Text) -> Widget {
    Widget { selector, text: Some(text), ..Widget::default() }
}

impl Widget {
    pub fn attribute(&self, name: &str) -> Option<&Text> {
        self.attributes.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    pub fn key(mut self, key: &str) -> Widget {
        key.clone_into(&mut self.key);
        self
    }

    pub fn attr(mut self, name: &'static str, value: impl Into<Text>) -> Widget {
        self.attributes.push((name, value.into()));
        self
    }

    /// An attribute that is `true` or absent.
    pub fn flag(self, name: &'static str, on: bool) -> Widget {
        if on { self.attr(name, "true") } else { self }
    }

    /// A control that is not enabled keeps its focus, and does nothing.
    pub fn enabled(self, enabled: bool) -> Widget {
        self.flag("aria-disabled", !enabled)
    }

    pub fn on(mut self, action: impl Into<Action>) -> Widget {
        self.action = Some(action.into());
        self
    }

    pub fn child(mut self, child: Widget) -> Widget {
        self.children.push(child);
        self
    }

    pub fn maybe(mut self, child: Option<Widget>) -> Widget {
        self.children.extend(child);
        self
    }

    pub fn children(mut self, children: impl IntoIterator<Item = Widget>) -> Widget {
        self.children.extend(children);
        self
    }
}
