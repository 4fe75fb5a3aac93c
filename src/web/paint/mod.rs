//! The renderer. The block is carved once for a size. Everything on it is a sprite, painted once too, so a frame only
//! copies pixels, and only where something has changed.

mod block;
mod damage;
mod hand;
mod marks;
mod palette;
mod pen;
mod pieces;
mod relief;
mod seeds;
mod sketch;
mod sprites;
mod surface;

use web_sys::HtmlCanvasElement;

use crate::board::{Layout, Point, Scene};
use crate::rules::{Board, Side};
use palette::Palette;
use pen::{Area, Pen, Picture};
use sprites::{Sprites, Stamp};

/// Safari on a phone refuses a canvas with more pixels than this.
const MOST_PIXELS: f64 = 16_000_000.0;

pub struct Painter {
    block: HtmlCanvasElement,
    pieces: HtmlCanvasElement,
    palette: Palette,
    /// How much the host has enlarged the board.
    zoom: f64,
    painted: Option<Painted>,
}

/// What the canvases show now.
struct Painted {
    /// The layout, the device pixels to a CSS pixel, and South's holes.
    of: (Layout, f64, u8),
    pen: Pen,
    sprites: Sprites,
    stamps: Vec<Stamp>,
}

impl Painter {
    pub fn new(block: HtmlCanvasElement, pieces: HtmlCanvasElement) -> Painter {
        Painter { block, pieces, palette: Palette::default(), zoom: 1.0, painted: None }
    }

    pub fn invalidate(&mut self) {
        self.painted = None;
    }

    /// Gives back the canvases' memory, until the next frame is drawn.
    pub fn rest(&mut self) {
        self.invalidate();
        for canvas in [&self.block, &self.pieces].into_iter().filter(|canvas| canvas.width() > 1) {
            Pen::new(canvas, Point::default(), 1.0);
        }
    }

    pub fn read_palette(&mut self) {
        let zoom = self.block.get_bounding_client_rect().width() / f64::from(self.block.client_width().max(1));
        // In steps, so that a host's zooming animation does not have the block carved for every frame.
        self.zoom = ((zoom - 0.02) * 4.0).ceil().max(4.0) / 4.0;
        let Some(palette) = Palette::of(&self.block).filter(|palette| *palette != self.palette) else { return };
        self.palette = palette;
        self.invalidate();
    }

    fn pixel_ratio(&self, layout: &Layout) -> f64 {
        let device = web_sys::window().map_or(1.0, |window| window.device_pixel_ratio());
        (device * self.zoom).min((MOST_PIXELS / (layout.size.x * layout.size.y)).sqrt())
    }

    pub fn draw(&mut self, layout: Layout, scene: &Scene) {
        let of = (layout, self.pixel_ratio(&layout), scene.counts.territory(Side::South));
        if self.painted.as_ref().is_none_or(|painted| painted.of != of) {
            self.painted = self.prepare(of);
        }
        let Some(Painted { pen, sprites, stamps, .. }) = &mut self.painted else { return };
        let before = std::mem::replace(stamps, pieces::stamps(scene, sprites));
        for area in damage::between(&before, stamps) {
            let touched = stamps.iter().filter(|stamp| stamp.area.meets(area));
            pen.redraw(area, &|| touched.clone().for_each(|stamp| sprites.draw(pen, stamp)));
        }
    }

    /// A quick stand-in for [`Painter::draw`].
    pub fn sketch(&self, layout: Layout, scene: &Scene) {
        if let Some(pen) = Pen::new(&self.block, layout.size, self.pixel_ratio(&layout)) {
            sketch::draw(&pen, &layout, &self.palette, scene);
        }
    }

    /// A whole board on one canvas, as a diagram.
    pub fn illustrate(&self, canvas: &HtmlCanvasElement, layout: &Layout, scene: &Scene) -> Option<()> {
        let ratio = self.pixel_ratio(layout).max(1.5);
        // Copied as one bitmap: Chromium prints a canvas by replaying what was drawn on it, and gets that wrong.
        let picture = Picture::new(Area(Point::default(), layout.size), ratio, &|pen| {
            let mut sprites = Sprites::new(*layout, ratio, self.palette.material);
            block::paint(pen, layout, &self.palette, &scene.counts);
            pieces::stamps(scene, &mut sprites).iter().for_each(|stamp| sprites.draw(pen, stamp));
        })?;
        Pen::new(canvas, layout.size, ratio)?.copy(&picture, Point::default());
        Some(())
    }

    /// None while the board has no size, or the browser has no canvas to give.
    fn prepare(&self, of @ (layout, ratio, territory): (Layout, f64, u8)) -> Option<Painted> {
        if layout.unit < 1.0 {
            return None;
        }
        let board = Board::default().with_territory(Side::South, territory);
        block::paint(&Pen::new(&self.block, layout.size, ratio)?, &layout, &self.palette, &board);
        let pen = Pen::new(&self.pieces, layout.size, ratio)?;
        Some(Painted { of, pen, sprites: Sprites::new(layout, ratio, self.palette.material), stamps: Vec::new() })
    }
}
