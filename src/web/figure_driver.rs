//! The class that `<gabata-figure>` drives. Every figure in a page is one of these, in the same instance.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlCanvasElement};

use super::host::Texts;
use super::paint::Painter;
use crate::app::Figure;
use crate::board::{Guidance, Point, Scene};

#[wasm_bindgen]
pub struct FigureDriver {
    figure: Figure,
    painter: Painter,
}

#[wasm_bindgen]
impl FigureDriver {
    /// `contents` are the `position`, `moves` and `marks` attributes. Throws the reason, if they are not a figure.
    #[wasm_bindgen(constructor)]
    pub fn new(
        block: Element,
        pieces: Element,
        contents: Vec<String>,
        texts: &Texts,
        language: &str,
    ) -> Result<FigureDriver, JsValue> {
        console_error_panic_hook::set_once();
        let [position, moves, marks] = &contents[..] else { return Err(JsValue::NULL) };
        let figure = Figure::new(position, moves, marks).map_err(|why| why.translate(texts, language))?;
        Ok(FigureDriver { figure, painter: Painter::new(block.unchecked_into(), Some(pieces.unchecked_into())) })
    }

    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> usize {
        self.figure.steps()
    }

    #[wasm_bindgen(getter)]
    pub fn step(&self) -> usize {
        self.figure.step()
    }

    pub fn current(&self) -> String {
        self.figure.current()
    }

    pub fn describe(&self, texts: &Texts, language: &str) -> String {
        self.figure.description().translate(texts, language)
    }

    #[wasm_bindgen(js_name = jumpTo)]
    pub fn jump_to(&mut self, step: usize) {
        self.figure.jump_to(step);
    }

    #[wasm_bindgen(js_name = showNext)]
    pub fn show_next(&mut self) {
        self.figure.show_next();
    }

    /// Returns whether a move is still on show.
    pub fn advance(&mut self, milliseconds: f64) -> bool {
        self.figure.advance(milliseconds);
        self.figure.is_showing()
    }

    /// Looks again at the colours and the scale.
    pub fn refresh(&mut self) {
        self.painter.read_palette();
    }

    /// Paints it in its place, or else whole on `canvas`.
    pub fn draw(
        &mut self,
        width: f64,
        height: f64,
        named: bool,
        guided: bool,
        reduced_motion: bool,
        canvas: Option<HtmlCanvasElement>,
    ) {
        let layout = self.figure.layout(Point::new(width, height));
        let guidance = if guided { Guidance::Full } else { Guidance::Bare };
        let scene = Scene { names_holes: named, ..self.figure.scene(&layout, guidance, reduced_motion) };
        match canvas {
            Some(canvas) => _ = self.painter.illustrate(&canvas, &layout, &scene),
            None => self.painter.draw(layout, &scene),
        }
    }

    pub fn rest(&mut self) {
        self.painter.rest();
    }
}
