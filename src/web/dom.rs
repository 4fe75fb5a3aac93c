//! Keeps elements in step with a tree of [`Widget`]s, touching only what has changed. Texts only ever become text.

use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, HtmlCanvasElement, HtmlElement, HtmlInputElement, HtmlOptionElement, HtmlTextAreaElement,
};

use crate::app::Action;
use crate::board::{Layout, Scene};
use crate::page::Widget;
use crate::words::Text;

const SVG: &str = "http://www.w3.org/2000/svg";

pub struct Patcher<'a> {
    pub document: &'a Document,
    pub words: &'a dyn Fn(&Text) -> String,
    pub paint: &'a dyn Fn(&HtmlCanvasElement, &Layout, &Scene),
    /// Whether to write every text and picture again, changed or not.
    pub afresh: bool,
}

/// An element, and the widget that it shows.
pub struct Mounted {
    pub element: Element,
    /// Without its children.
    widget: Widget,
    children: Vec<Mounted>,
}

impl Mounted {
    /// The action of the innermost control around `target`.
    pub fn action_at(&self, target: &Element) -> Option<&Action> {
        let enabled = self.element.contains(Some(target)) && self.widget.attribute("aria-disabled").is_none();
        enabled
            .then(|| self.children.iter().find_map(|child| child.action_at(target)).or(self.widget.action.as_ref()))?
    }

    /// The part with this `id`.
    pub fn part(&mut self, id: &Text) -> Option<&mut Mounted> {
        if self.widget.attribute("id") == Some(id) {
            Some(self)
        } else {
            self.children.iter_mut().find_map(|child| child.part(id))
        }
    }

    fn shows(&self, widget: &Widget) -> bool {
        self.widget.selector == widget.selector && self.widget.key == widget.key
    }
}

impl Patcher<'_> {
    pub fn mount(&self, widget: Widget) -> Result<Mounted, JsValue> {
        let (tag, classes) = widget.selector.split_once('.').unwrap_or((widget.selector, ""));
        let element = match tag {
            "svg" | "path" | "text" => self.document.create_element_ns(Some(SVG), tag)?,
            _ => self.document.create_element(tag)?,
        };
        if !classes.is_empty() {
            element.set_attribute("class", &classes.replace('.', " "))?;
        }
        let mut mounted = Mounted { element, widget: Widget::default(), children: Vec::new() };
        self.patch(&mut mounted, widget)?;
        Ok(mounted)
    }

    pub fn patch(&self, mounted: &mut Mounted, mut widget: Widget) -> Result<(), JsValue> {
        let (element, old) = (&mounted.element, &mounted.widget);
        for (name, _) in old.attributes.iter().filter(|(name, _)| widget.attribute(name).is_none()) {
            element.remove_attribute(name)?;
        }
        for (name, value) in &widget.attributes {
            if self.afresh || old.attribute(name) != Some(value) {
                set(element, name, &(self.words)(value))?;
            }
        }
        // A click has changed the element already, perhaps to something that the game refused.
        if widget.selector == "input" {
            element.unchecked_ref::<HtmlInputElement>().set_checked(widget.attribute("checked").is_some());
        }
        // Only if it must be, since setting it disturbs a list that is open.
        let option = element.unchecked_ref::<HtmlOptionElement>();
        if widget.attribute("selected").is_some() && !option.selected() {
            option.set_selected(true);
        }
        if widget.text != old.text || (self.afresh && widget.text.is_some()) {
            let words = widget.text.as_ref().map(self.words);
            // In a live region, the same words written again would be read out again.
            if element.text_content() != words {
                element.set_text_content(words.as_deref());
            }
        }
        if let Some((layout, scene)) =
            widget.picture.as_deref().filter(|_| self.afresh || widget.picture != old.picture)
        {
            (self.paint)(element.unchecked_ref(), layout, scene);
        }
        let children = std::mem::take(&mut widget.children);
        mounted.widget = widget;
        self.patch_children(mounted, children)
    }

    /// An element that stays is never moved, since that would cost it its focus.
    fn patch_children(&self, parent: &mut Mounted, widgets: Vec<Widget>) -> Result<(), JsValue> {
        let mut old = std::mem::take(&mut parent.children).into_iter();
        for widget in widgets {
            let kept = old.as_slice().iter().position(|child| child.shows(&widget)).and_then(|passed_over| {
                old.by_ref().take(passed_over).for_each(|child| child.element.remove());
                old.next()
            });
            parent.children.push(match kept {
                Some(mut child) => self.patch(&mut child, widget).map(|()| child)?,
                None => {
                    let (child, next) = (self.mount(widget)?, old.as_slice().first());
                    parent.element.insert_before(&child.element, next.map(|next| &*next.element))?;
                    child
                }
            });
        }
        old.for_each(|child| child.element.remove());
        Ok(())
    }
}

fn set(element: &Element, name: &str, value: &str) -> Result<(), JsValue> {
    match name {
        // A content security policy forbids the attribute, but not the property.
        "style" => element.unchecked_ref::<HtmlElement>().style().set_css_text(value),
        "value" if element.local_name() == "textarea" => {
            element.unchecked_ref::<HtmlTextAreaElement>().set_value(value)
        }
        _ => element.set_attribute(name, value)?,
    }
    Ok(())
}

/// The first element under `root` that matches.
pub fn find(root: &Element, selector: &str) -> Option<Element> {
    root.query_selector(selector).ok()?
}

/// The element itself or the nearest around it that matches.
pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}
