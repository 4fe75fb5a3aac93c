//! A canvas's context, in the board's own terms.
//!
//! The calls whose errors are dropped here fail only for a negative radius or a number that is not finite.

use std::f64::consts::{FRAC_PI_2, PI, TAU};

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, OffscreenCanvas};

use super::palette::Colour;
use crate::board::Point;

/// A gradient's colours, each with how far along it comes.
pub type Stops<'a> = &'a [(f32, String)];

/// The light comes from the upper left.
pub const AWAY_FROM_LIGHT: Point = Point::new(0.5, 0.87);

/// A box, as its upper left corner and its lower right.
#[derive(Clone, Copy, PartialEq)]
pub struct Area(pub Point, pub Point);

impl Area {
    /// The smallest that reaches `margin` beyond every point.
    pub fn around(points: &[Point], margin: f64) -> Area {
        let reach = Point::new(margin, margin);
        let each = points.iter().map(|&point| Area(point - reach, point + reach));
        each.reduce(Area::with).unwrap_or(Area(reach * -1.0, reach))
    }

    pub fn with(self, Area(start, end): Area) -> Area {
        Area(
            Point::new(self.0.x.min(start.x), self.0.y.min(start.y)),
            Point::new(self.1.x.max(end.x), self.1.y.max(end.y)),
        )
    }

    pub fn meets(self, Area(start, end): Area) -> bool {
        self.0.x < end.x && start.x < self.1.x && self.0.y < end.y && start.y < self.1.y
    }

    pub fn size(self) -> Point {
        self.1 - self.0
    }
}

/// A picture on a canvas of its own, and where it lies from the point that it is drawn at.
pub struct Picture {
    canvas: HtmlCanvasElement,
    pen: Pen,
    pub area: Area,
}

impl Picture {
    pub fn new(area: Area, ratio: f64, paint: &dyn Fn(&Pen)) -> Option<Picture> {
        let picture = Picture::on(OffscreenCanvas::new(1, 1).ok()?.unchecked_into(), area, ratio)?;
        paint(&picture.pen);
        Some(picture)
    }

    /// An empty one.
    pub fn on(canvas: HtmlCanvasElement, area: Area, ratio: f64) -> Option<Picture> {
        let area = Area(snapped(area.0, ratio), snapped(area.1, ratio));
        let pen = Pen::new(&canvas, area.size(), ratio)?;
        pen.context.translate(-area.0.x, -area.0.y).ok()?;
        Some(Picture { canvas, pen, area })
    }

    /// Paints on it now. A browser would put the work off until the pixels are used, so this uses them.
    pub fn add<R>(&self, paint: impl FnOnce(&Pen) -> R) -> R {
        let result = paint(&self.pen);
        Picture::new(Area::around(&[], 1.0), 1.0, &|pen| pen.copy(self, Point::default()));
        result
    }

    /// From rows of red, green, blue and alpha bytes, which cover `size` from the origin.
    pub fn of_pixels(bytes: &[u8], width: usize, size: Point) -> Option<Picture> {
        let image = ImageData::new_with_u8_clamped_array(Clamped(bytes), width as u32).ok()?;
        let own = Area(Point::default(), Point::new(image.width().into(), image.height().into()));
        let picture = Picture::new(own, 1.0, &|pen| _ = pen.context.put_image_data(&image, 0.0, 0.0))?;
        Some(Picture { area: Area(Point::default(), size), ..picture })
    }
}

/// The nearest whole device pixel, at which a picture is copied fastest and stays sharp.
pub fn snapped(point: Point, ratio: f64) -> Point {
    Point::new((point.x * ratio).round(), (point.y * ratio).round()) * ratio.recip()
}

/// Each shape adds to the path, which [`Pen::begin`] empties.
pub struct Pen {
    context: CanvasRenderingContext2d,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
}

impl Pen {
    /// Sizes the canvas, which empties it. An offscreen one will do, since it has the same methods.
    pub fn new(canvas: &HtmlCanvasElement, size: Point, ratio: f64) -> Option<Pen> {
        let [width, height] = [size.x, size.y].map(|length| (length * ratio).round().max(1.0) as u32);
        canvas.set_width(width);
        canvas.set_height(height);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        context.scale(ratio, ratio).ok()?;
        context.set_line_cap("round");
        context.set_line_join("round");
        Some(Pen { context, ratio })
    }

    /// Empties an area, and draws only in it.
    pub fn redraw(&self, area: Area, draw: &dyn Fn()) {
        self.frame(area).inside(&|| {
            self.context.clear_rect(area.0.x, area.0.y, area.size().x, area.size().y);
            draw();
        });
    }

    pub fn begin(&self) -> &Pen {
        self.context.begin_path();
        self
    }

    /// Begins a path that is this area.
    pub fn frame(&self, area: Area) -> &Pen {
        self.begin().context.rect(area.0.x, area.0.y, area.size().x, area.size().y);
        self
    }

    pub fn circle(&self, centre: Point, radius: f64) -> &Pen {
        self.context.move_to(centre.x + radius, centre.y);
        _ = self.context.arc(centre.x, centre.y, radius, 0.0, TAU);
        self
    }

    /// A circle stretched from one centre to another.
    pub fn capsule(&self, [from, to]: [Point; 2], radius: f64) -> &Pen {
        let along = to - from;
        let across = along.y.atan2(along.x) + FRAC_PI_2;
        self.line(&[from + Point::polar(radius, across)]);
        _ = self.context.arc(from.x, from.y, radius, across, across + PI);
        _ = self.context.arc(to.x, to.y, radius, across + PI, across + TAU);
        self.close()
    }

    pub fn line(&self, points: &[Point]) -> &Pen {
        if let Some((first, rest)) = points.split_first() {
            self.context.move_to(first.x, first.y);
            rest.iter().for_each(|point| self.context.line_to(point.x, point.y));
        }
        self
    }

    pub fn shapes(&self, outlines: &[Vec<Point>]) -> &Pen {
        outlines.iter().fold(self, |pen, outline| pen.line(outline).close())
    }

    pub fn close(&self) -> &Pen {
        self.context.close_path();
        self
    }

    pub fn fill(&self, colour: &str) -> &Pen {
        self.context.set_fill_style_str(colour);
        self.context.fill();
        self
    }

    pub fn stroke(&self, colour: &str, width: f64) -> &Pen {
        self.context.set_stroke_style_str(colour);
        self.context.set_line_width(width);
        self.context.stroke();
        self
    }

    /// Fills with colours that change from a point out to a circle.
    pub fn glow(&self, from: Point, centre: Point, radius: f64, stops: Stops) {
        let Ok(gradient) = self.context.create_radial_gradient(from.x, from.y, 0.0, centre.x, centre.y, radius) else {
            return;
        };
        stops.iter().for_each(|(at, colour)| _ = gradient.add_color_stop(*at, colour));
        self.context.set_fill_style_canvas_gradient(&gradient);
        self.context.fill();
    }

    /// A disc round the origin, whose colours change from its middle to its edge.
    pub fn halo(&self, radius: f64, stops: Stops) {
        let origin = Point::default();
        self.begin().circle(origin, radius).glow(origin, origin, radius, stops);
    }

    /// Draws only inside the path.
    pub fn inside(&self, draw: &dyn Fn()) {
        self.apart(&|| self.context.clip(), draw);
    }

    pub fn shifted(&self, by: Point, draw: &dyn Fn()) {
        self.apart(&|| _ = self.context.translate(by.x, by.y), draw);
    }

    /// Slow over a large area.
    pub fn shadowed(&self, colour: &str, blur: f64, offset: Point, draw: &dyn Fn()) {
        let set_up = || {
            // Shadows take no notice of the canvas's scale.
            self.context.set_shadow_color(colour);
            self.context.set_shadow_blur(blur * self.ratio);
            self.context.set_shadow_offset_x(offset.x * self.ratio);
            self.context.set_shadow_offset_y(offset.y * self.ratio);
        };
        self.apart(&set_up, draw);
    }

    fn apart(&self, set_up: &dyn Fn(), draw: &dyn Fn()) {
        self.context.save();
        set_up();
        draw();
        self.context.restore();
    }

    /// A few characters centred on the origin, over a `halo` of this opacity. `turned`, they face the far player.
    pub fn write(&self, digits: &str, size: f64, ink: Colour, halo: f64, turned: bool) {
        // Half a digit's height, which is surer than a font's idea of its middle.
        let baseline = 0.36 * size;
        let write = || {
            self.context.set_font(&format!("600 {}px 'Gabata Display',serif", size.round() as u32));
            self.context.set_text_align("center");
            self.context.set_stroke_style_str(&ink.opposite().thinned(halo));
            self.context.set_line_width(1.6 + 0.05 * size);
            _ = self.context.stroke_text(digits, 0.0, baseline);
            self.context.set_fill_style_str(&ink.solid());
            _ = self.context.fill_text(digits, 0.0, baseline);
        };
        self.apart(&|| _ = self.context.rotate(if turned { PI } else { 0.0 }), &write);
    }

    pub fn copy(&self, picture: &Picture, at: Point) {
        let corner = snapped(at, self.ratio) + picture.area.0;
        self.stretch(picture, Area(corner, corner + picture.area.size()), 1.0);
    }

    pub fn stretch(&self, picture: &Picture, over: Area, opacity: f64) {
        let Point { x, y } = over.size();
        if opacity < 1.0 {
            self.context.set_global_alpha(opacity);
        }
        _ = self.context.draw_image_with_html_canvas_element_and_dw_and_dh(&picture.canvas, over.0.x, over.0.y, x, y);
        if opacity < 1.0 {
            self.context.set_global_alpha(1.0);
        }
    }
}
