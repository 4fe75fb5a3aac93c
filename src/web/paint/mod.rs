//! The renderer. The block is carved once for a size. Everything on it is a sprite, painted once too, so a frame only
//! copies pixels, and only where something has changed.

mod block;
mod carving;
mod hand;
mod marks;
mod palette;
mod pen;
mod pieces;
mod relief;
mod seeds;
mod sprites;
mod surface;

use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use crate::board::{Guidance, Layout, Point, Scene};
use crate::rules::Side;
use block::Block;
use palette::Palette;
use pen::{Area, Pen, Picture};
use sprites::{Sprites, Stamp};

/// Safari on a phone refuses a canvas with more pixels than this.
const MOST_PIXELS: f64 = 16_000_000.0;

pub struct Painter {
    block: HtmlCanvasElement,
    /// None until it is needed, since the sketch does without it.
    pub pieces: Option<HtmlCanvasElement>,
    /// None until the style sheet has been read.
    palette: Option<Palette>,
    /// How much the host has enlarged the board.
    zoom: f64,
    sketched: Option<(Subject, Scene)>,
    draft: Option<Draft>,
    painted: Option<Painted>,
}

/// What a block is painted for: the layout, the device pixels to a CSS pixel, the colours, the guides, and South's holes.
type Subject = (Layout, f64, Palette, Guidance, u8);

/// A board that is being painted out of sight.
struct Draft {
    of: Subject,
    block: Block,
    picture: Picture,
    sprites: Sprites,
}

/// What the canvases show now.
struct Painted {
    of: Subject,
    pen: Pen,
    sprites: Sprites,
    stamps: Vec<Stamp>,
}

impl Painter {
    pub fn new(block: HtmlCanvasElement, pieces: Option<HtmlCanvasElement>) -> Painter {
        Painter { block, pieces, palette: None, zoom: 1.0, sketched: None, draft: None, painted: None }
    }

    pub fn invalidate(&mut self) {
        (self.sketched, self.draft, self.painted) = (None, None, None);
    }

    /// Gives back the canvases' memory, until the next frame is drawn.
    pub fn rest(&mut self) {
        self.invalidate();
        for canvas in [&self.block].into_iter().chain(&self.pieces).filter(|canvas| canvas.width() > 1) {
            Pen::new(canvas, Point::default(), 1.0);
        }
    }

    pub fn read_palette(&mut self) {
        let zoom = self.block.get_bounding_client_rect().width() / f64::from(self.block.client_width().max(1));
        // In steps, so that a host's zooming animation does not have the block carved for every frame.
        self.zoom = ((zoom - 0.02) * 4.0).ceil().max(4.0) / 4.0;
        self.palette = Palette::of(&self.block).or(self.palette);
    }

    fn pixel_ratio(&self, layout: &Layout) -> f64 {
        let device = web_sys::window().map_or(1.0, |window| window.device_pixel_ratio());
        (device * self.zoom).min((MOST_PIXELS / (layout.size.x * layout.size.y)).sqrt())
    }

    /// None while the board has no size.
    fn subject(&self, layout: Layout, scene: &Scene) -> Option<Subject> {
        let palette = self.palette.filter(|_| layout.unit >= 1.0)?;
        Some((layout, self.pixel_ratio(&layout), palette, scene.guidance, scene.counts.territory(Side::South)))
    }

    pub fn draw(&mut self, layout: Layout, scene: &Scene) {
        let Some(of) = self.subject(layout, scene) else { return };
        if self.painted.as_ref().is_none_or(|painted| painted.of != of) {
            self.painted = self.prepare(of, scene);
        }
        let Some(Painted { pen, sprites, stamps, .. }) = &mut self.painted else { return };
        let before = std::mem::replace(stamps, pieces::stamps(scene, sprites));
        for area in sprites::damage(&before, stamps) {
            let touched = stamps.iter().filter(|stamp| stamp.area.meets(area));
            pen.redraw(area, &|| touched.clone().for_each(|stamp| sprites.draw(pen, stamp)));
        }
    }

    /// A quick stand-in for [`Painter::draw`].
    pub fn sketch(&mut self, layout: Layout, scene: Scene) {
        let Some(of @ (_, ratio, palette, ..)) = self.subject(layout, &scene) else { return };
        if self.sketched.as_ref().is_none_or(|(was_of, was)| (*was_of, was) != (of, &scene))
            && let Some(pen) = Pen::new(&self.block, layout.size, ratio)
        {
            block::sketch(&pen, &layout, &palette, &scene);
            self.sketched = Some((of, scene));
        }
    }

    /// Takes one step in painting the board for the next [`Painter::draw`]. None if there is no step to take.
    pub fn work_ahead(&mut self, layout: Layout, scene: &Scene) -> Option<()> {
        let of @ (_, ratio, palette, ..) = self.subject(layout, scene)?;
        if let Some(Draft { block, picture, .. }) = self.draft.as_mut().filter(|draft| draft.of == of) {
            return picture.add(|pen| block.take_step(pen));
        }
        // On an offscreen canvas, Chromium would clip the block with a jagged edge.
        let canvas = self.block.clone_node().ok()?.unchecked_into();
        let picture = Picture::on(canvas, Area(Point::default(), layout.size), ratio)?;
        // The first step paints the sprites that this scene needs.
        let mut sprites = Sprites::new(layout, ratio, palette);
        pieces::stamps(scene, &mut sprites);
        self.draft = Some(Draft { of, block: Block::new(layout, ratio, palette, scene), picture, sprites });
        Some(())
    }

    /// A whole board on one canvas, as a diagram.
    pub fn illustrate(&self, canvas: &HtmlCanvasElement, layout: &Layout, scene: &Scene) -> Option<()> {
        let (ratio, palette) = (self.pixel_ratio(layout).max(1.5), self.palette?.on_paper());
        // Copied as one bitmap: Chromium prints a canvas by replaying what was drawn on it, and gets that wrong.
        let picture = Picture::new(Area(Point::default(), layout.size), ratio, &|pen| {
            let mut sprites = Sprites::new(*layout, ratio, palette);
            Block::new(*layout, ratio, palette, scene).paint(pen);
            pieces::stamps(scene, &mut sprites).iter().for_each(|stamp| sprites.draw(pen, stamp));
        })?;
        Pen::new(canvas, layout.size, ratio)?.copy(&picture, Point::default());
        Some(())
    }

    /// None if the browser has no canvas to give.
    fn prepare(&mut self, of @ (layout, ratio, palette, ..): Subject, scene: &Scene) -> Option<Painted> {
        palette.share_with(&self.block);
        let pen = Pen::new(&self.block, layout.size, ratio)?;
        let sprites = if let Some(draft) = self.draft.take().filter(|draft| draft.of == of) {
            pen.copy(&draft.picture, Point::default());
            draft.sprites
        } else {
            Block::new(layout, ratio, palette, scene).paint(&pen);
            Sprites::new(layout, ratio, palette)
        };
        let pen = Pen::new(self.pieces.as_ref()?, layout.size, ratio)?;
        Some(Painted { of, pen, sprites, stamps: Vec::new() })
    }
}
