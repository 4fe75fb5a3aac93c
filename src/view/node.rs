//! The controls as a tree of plain values, which `web` keeps the document in step with.

use super::app::Action;
use super::board::{Layout, Scene};
use super::words::Text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// A tag and its classes, as `button.primary.wide`.
    pub selector: &'static str,
    /// Tells siblings of one selector apart, so that each keeps its element, and so its focus.
    pub key: String,
    pub attributes: Vec<(&'static str, Text)>,
    /// A node has a text or children, not both.
    pub text: Option<Text>,
    pub children: Vec<Node>,
    pub action: Option<Action>,
    /// What a canvas shows.
    pub picture: Option<Box<(Layout, Scene)>>,
}

#[inline(never)]
pub fn el(selector: &'static str) -> Node {
    Node { selector, ..Node::default() }
}

/// An element with only a text in it.
#[inline(never)]
pub fn line(selector: &'static str, text: Text) -> Node {
    Node { selector, text: Some(text), ..Node::default() }
}

// None of these is inlined: there are hundreds of calls, and each copy would add to the download.
impl Node {
    pub fn attribute(&self, name: &str) -> Option<&Text> {
        self.attributes.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    #[inline(never)]
    pub fn key(mut self, key: &str) -> Node {
        key.clone_into(&mut self.key);
        self
    }

    #[inline(never)]
    pub fn attr(mut self, name: &'static str, value: impl Into<Text>) -> Node {
        self.attributes.push((name, value.into()));
        self
    }

    /// An attribute that is `true` or absent.
    #[inline(never)]
    pub fn flag(self, name: &'static str, on: bool) -> Node {
        if on { self.attr(name, "true") } else { self }
    }

    #[inline(never)]
    pub fn on(mut self, action: Action) -> Node {
        self.action = Some(action);
        self
    }

    #[inline(never)]
    pub fn child(mut self, child: Node) -> Node {
        self.children.push(child);
        self
    }

    #[inline(never)]
    pub fn maybe(mut self, child: Option<Node>) -> Node {
        self.children.extend(child);
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Node>) -> Node {
        children.into_iter().fold(self, Node::child)
    }
}
