//! Everything that is seen: the page's elements, the focus among them, and the board's canvases.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlElement, MouseEvent, ShadowRoot};

use super::dom::{Mounted, Patcher, find};
use super::focus::{self, Focus};
use super::host::Host;
use super::paint::Painter;
use crate::app::{Action, App, Message};
use crate::board::Point;
use crate::page::{Widget, caption_widget, page};
use crate::rules::Hole;

pub struct Screen {
    root: ShadowRoot,
    document: Document,
    page: Mounted,
    stage: Element,
    painter: Painter,
    /// Whether the board is only sketched, so that the first frame comes sooner.
    sketching: bool,
    focus: Focus,
    /// The language that the page is written in; none if it must all be written again.
    worded_for: Option<String>,
}

fn with_patcher<R>(
    app: &App,
    document: &Document,
    painter: Option<&Painter>,
    afresh: bool,
    work: impl FnOnce(Patcher) -> R,
) -> R {
    let words = &app.wording();
    let paint = &|canvas: &_, layout: &_, scene: &_| {
        if let Some(painter) = painter {
            painter.illustrate(canvas, layout, scene);
        }
    };
    work(Patcher { document, words, paint, afresh })
}

/// Changes when the same texts would come out as other words.
fn wording_key(app: &App) -> String {
    [&*app.config().language(), &app.session().live().game().names().join("\n")].join("\n")
}

impl Screen {
    pub fn new(host: &Host, app: &App) -> Result<Screen, JsValue> {
        let root = host.root();
        let document = root.owner_document().ok_or(JsValue::NULL)?;
        let page = with_patcher(app, &document, None, false, |patcher| patcher.mount(page(app)))?;
        let (held, mut focus) = (root.active_element(), Focus::default());
        root.replace_children_with_node_1(&page.element);
        focus.after_change(&page.element, held, false);
        let part = |selector| find(&page.element, selector).ok_or(JsValue::NULL);
        let (stage, painter) = (part(".stage")?, Painter::new(part(".wood")?.unchecked_into(), None));
        host.watch_size(&stage);
        Ok(Screen { root, document, page, stage, painter, sketching: true, focus, worded_for: Some(wording_key(app)) })
    }

    /// Brings the controls up to date.
    pub fn render(&mut self, app: &App, engaged: bool) -> Result<(), JsValue> {
        let held = self.root.active_element();
        let afresh = self.worded_for.replace(wording_key(app)) != self.worded_for;
        let mounted = &mut self.page;
        with_patcher(app, &self.document, Some(&self.painter), afresh, |patcher| patcher.patch(mounted, page(app)))?;
        self.focus.after_change(&self.page.element, held, engaged);
        self.painter.read_palette();
        Ok(())
    }

    /// Brings the caption alone up to date, which is cheap enough to do in a frame.
    pub fn follow_move(&mut self, app: &App) -> Result<(), JsValue> {
        let Some(words) = caption_widget(app) else { return Ok(()) };
        let Some(mounted) = words.attribute("id").and_then(|id| self.page.part(id)) else { return Ok(()) };
        with_patcher(app, &self.document, None, false, |patcher| patcher.patch(mounted, words))
    }

    pub fn measure(&self) -> Message {
        let focused = self.root.active_element();
        Message::Measured {
            size: Point::new(self.stage.client_width().into(), self.stage.client_height().into()),
            room: self.stage.parent_element().map_or(0, |middle| middle.client_width()).into(),
            focused: focused.as_ref().and_then(focus::hole_of),
            by_keyboard: focused.is_some_and(|element| element.matches(":focus-visible") == Ok(true)),
        }
    }

    pub fn draw(&mut self, app: &App) {
        match app.config().page().out_of_view {
            true => self.painter.rest(),
            false if self.sketching => self.painter.sketch(app.layout(), app.scene()),
            false => self.painter.draw(app.layout(), &app.scene()),
        }
    }

    /// Takes one step from the sketch to the finished board, and tells whether there are more.
    pub fn add_detail(&mut self, host: &Host, app: &App) -> bool {
        if let Some(canvas) = find(&self.stage, ".pieces").filter(|_| self.painter.pieces.is_none()) {
            host.listen(self.painter.pieces.insert(host.surface_of(&canvas)), "contextrestored");
            return true;
        }
        self.sketching =
            !app.config().page().out_of_view && self.painter.work_ahead(app.layout(), &app.scene()).is_some();
        if !self.sketching {
            self.draw(app);
        }
        self.sketching
    }

    /// Writes every text again next time.
    pub fn reword(&mut self) {
        self.worded_for = None;
    }

    /// Writes and paints everything again next time.
    pub fn invalidate(&mut self) {
        self.reword();
        self.painter.invalidate();
    }

    pub fn action_at(&self, target: &Element) -> Option<Action> {
        self.page.action_at(target).cloned()
    }

    /// Where a pointer is, in the stage's own pixels, however a host has scaled or turned it.
    pub fn on_stage(&self, event: &MouseEvent, target: &Element) -> Point {
        let offset = Point::new(event.offset_x().into(), event.offset_y().into());
        let hole = target.unchecked_ref::<HtmlElement>();
        match target.local_name().as_str() {
            "canvas" if self.stage.contains(Some(target)) => offset,
            // A hole's button is placed by its centre.
            "button" if self.stage.contains(Some(target)) => {
                let half = f64::from(hole.offset_width()) / 2.0;
                offset + Point::new(f64::from(hole.offset_left()) - half, f64::from(hole.offset_top()) - half)
            }
            // Off the board, it only matters how far apart two presses are.
            _ => {
                let bounds = self.stage.get_bounding_client_rect();
                let from_corner =
                    Point::new(f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top());
                from_corner * (f64::from(self.stage.client_width()) / bounds.width())
            }
        }
    }

    pub fn focus_hole(&self, hole: Hole) {
        if let Some(button) = find(&self.stage, &format!("[data-hole={hole}]")) {
            focus::give(&button);
        }
    }

    /// An element that is not in the page.
    pub fn build(&self, app: &App, widget: Widget) -> Result<Element, JsValue> {
        with_patcher(app, &self.document, Some(&self.painter), false, |patcher| Ok(patcher.mount(widget)?.element))
    }
}
