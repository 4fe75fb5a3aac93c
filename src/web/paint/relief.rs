//! A height map of the board, and the light and shade that one lamp casts on it.

use super::pen::{AWAY_FROM_LIGHT, Picture};
use crate::board::{Layout, Point};

/// It is soft, so it can be stretched over a larger screen. This many take a few tens of milliseconds.
const MOST_PIXELS: f64 = 480_000.0;
/// The tangent of the lamp's height above the horizon.
const LAMP: f32 = 0.95;

/// Heights and distances are in columns.
pub struct Relief {
    width: usize,
    /// Its pixels to a CSS pixel, and to a column.
    scale: f64,
    unit: f32,
    /// The uneven surface, and apart from it what has been cut below it or heaped on it.
    ground: Vec<f32>,
    cuts: Vec<f32>,
}

/// One scale of unevenness: how many bumps there are to a column, across the screen and down it, and their height.
pub type Bumps = (f32, f32, f32);

impl Relief {
    pub fn new(layout: &Layout, ratio: f64) -> Relief {
        let scale = ratio.min((MOST_PIXELS / (layout.size.x * layout.size.y)).sqrt());
        let [width, height] = [layout.size.x, layout.size.y].map(|length| (length * scale).ceil().max(3.0) as usize);
        let level = || vec![0.0; width * height];
        Relief { width, scale, unit: (layout.unit * scale) as f32, ground: level(), cuts: level() }
    }

    /// Adds value noise. It is the same every time.
    pub fn roughen(&mut self, (across, down, height): Bumps) {
        let unit = self.unit;
        let cell = |pixel: usize, frequency: f32| {
            let at = pixel as f32 * frequency / unit;
            let share = at.fract();
            (at as usize, share * share * (3.0 - 2.0 * share))
        };
        let columns: Vec<_> = (0..self.width).map(|x| cell(x, across)).collect();
        let (mut rng, corners) = (fastrand::Rng::with_seed(across.to_bits().into()), columns[self.width - 1].0 + 2);
        let rows = cell(self.ground.len() / self.width, down).0 + 3;
        let lattice: Vec<f32> = (0..corners * rows).map(|_| (rng.f32() - 0.5) * height).collect();
        // Each line of the lattice is shifted by an amount of its own, which hides the grid.
        let shifts: Vec<f32> = (0..corners).map(|_| rng.f32() * self.unit / down).collect();
        for (y, row) in self.ground.chunks_mut(self.width).enumerate() {
            let corner = |x: usize| {
                let (above, share) = cell(y + shifts[x] as usize, down);
                lattice[above * corners + x] * (1.0 - share) + lattice[(above + 1) * corners + x] * share
            };
            let line: Vec<f32> = (0..corners).map(corner).collect();
            for x in 0..row.len() {
                let (left, share) = columns[x];
                row[x] += line[left] + (line[left + 1] - line[left]) * share;
            }
        }
    }

    /// Keeps only this share of the unevenness inside an outline.
    pub fn smooth(&mut self, outline: &[Point], share: f32) {
        for (y, row) in self.ground.chunks_mut(self.width).enumerate() {
            let (y, sides) = ((y as f64 + 0.5) / self.scale, outline.iter().zip(outline.iter().cycle().skip(1)));
            let crossed = sides.filter(|(from, to)| (from.y < y) != (to.y < y));
            let mut xs: Vec<_> = crossed
                .map(|(from, to)| (from.towards(*to, (y - from.y) / (to.y - from.y)).x * self.scale) as usize)
                .collect();
            xs.sort_unstable();
            for span in xs.chunks_exact(2) {
                row[span[0].min(self.width)..span[1].min(self.width)].iter_mut().for_each(|height| *height *= share);
            }
        }
    }

    /// Levels the ground towards the edges of the canvas, where it meets the page.
    pub fn fade_out(&mut self, distance: f32) {
        let (width, height, reach) = (self.width, self.ground.len() / self.width, distance * self.unit);
        for (nth, ground) in self.ground.iter_mut().enumerate() {
            let (x, y) = (nth % width, nth / width);
            *ground *= (x.min(y).min(width - 1 - x).min(height - 1 - y) as f32 / reach).min(1.0);
        }
    }

    /// Cuts along a line, or heaps up where `profile` is positive. That gives the height at each share of `radius`.
    pub fn cut(&mut self, line: &[Point], radius: f64, profile: &dyn Fn(f32) -> f32) {
        const STEPS: usize = 255;
        let heights: Vec<f32> = (0..=STEPS).map(|step| profile(step as f32 / STEPS as f32)).collect();
        let (radius, rows) = (radius as f32 * self.unit, self.cuts.len() / self.width);
        for ends in line.windows(2) {
            let [(x0, y0), (x1, y1)] =
                [0, 1].map(|end| ((ends[end].x * self.scale) as f32, (ends[end].y * self.scale) as f32));
            let (dx, dy) = (x1 - x0, y1 - y0);
            let per_length = (dx * dx + dy * dy).max(1e-6).recip();
            let span =
                |a: f32, b: f32, most: usize| (a.min(b) - radius) as usize..most.min((a.max(b) + radius) as usize + 1);
            for y in span(y0, y1, rows) {
                for x in span(x0, x1, self.width) {
                    let (px, py) = (x as f32 + 0.5 - x0, y as f32 + 0.5 - y0);
                    let share = ((px * dx + py * dy) * per_length).clamp(0.0, 1.0);
                    let (ex, ey) = (px - share * dx, py - share * dy);
                    let step = (ex * ex + ey * ey).sqrt() / radius * STEPS as f32;
                    if step < STEPS as f32 {
                        let (below, cut) = (step as usize, &mut self.cuts[y * self.width + x]);
                        let height = heights[below] + (heights[below + 1] - heights[below]) * (step - below as f32);
                        // A cut goes through a heap, and the deeper of two cuts or the higher of two heaps stays.
                        let stays = if height < 0.0 { height < *cut } else { *cut >= 0.0 && height > *cut };
                        if stays {
                            *cut = height;
                        }
                    }
                }
            }
        }
    }

    /// The light and the shade, to lay over the board's colours. `shade` is the colour of the deepest shadow.
    /// It leaves the cuts in the ground, in pixels, so it comes last.
    pub fn lit(&mut self, shade: [u8; 3]) -> Option<Picture> {
        for (height, cut) in self.ground.iter_mut().zip(&self.cuts) {
            *height = (*height + cut) * self.unit;
        }
        let (width, rows) = (self.width, self.ground.len() / self.width);
        let mut pixels = vec![0; 4 * width * rows];
        for y in 1..rows - 1 {
            self.light_row(y, shade, &mut pixels[4 * y * width..][..4 * width]);
        }
        Picture::of_pixels(&pixels, width, Point::new(width as f64, rows as f64) * self.scale.recip())
    }

    /// Kept a function, because a browser optimises wasm only between calls.
    #[inline(never)]
    fn light_row(&self, y: usize, shade: [u8; 3], pixels: &mut [u8]) {
        let (width, heights, cuts) = (self.width, &self.ground[..], &self.cuts[..]);
        let (away_x, away_y) = (AWAY_FROM_LIGHT.x as f32, AWAY_FROM_LIGHT.y as f32);
        let towards_lamp = [0.04, 0.1, 0.19].map(|distance: f32| {
            let pixels = (distance * self.unit).max(1.0);
            ((away_y * pixels).round() as usize * width + (away_x * pixels).round() as usize, pixels.recip())
        });
        for x in 0..width {
            let at = y * width + x;
            let (dx, dy) =
                ((heights[at + 1] - heights[at - 1]) / 2.0, (heights[at + width] - heights[at - width]) / 2.0);
            // 1 on level ground.
            let mut light = (1.0 + (dx * away_x + dy * away_y) / LAMP) / (1.0 + dx * dx + dy * dy).sqrt();
            if cuts[at] < -0.004 {
                let mut shadow = 0.0;
                for &(back, per_pixel) in &towards_lamp {
                    let rise = (heights[at.saturating_sub(back)] - heights[at]) * per_pixel;
                    shadow += (1.6 * rise - 0.5 * LAMP).clamp(0.0, 1.0);
                }
                // Less of the room's light reaches a deep place.
                light = (0.2 + 0.8 * light.max(0.0) * (1.0 - 0.27 * shadow)) / (1.0 - 3.4 * cuts[at]);
            }
            let ([red, green, blue], opacity) =
                if light < 1.0 { (shade, 0.92 * (1.0 - light)) } else { ([255, 240, 210], 0.8 * (light - 1.0)) };
            (pixels[4 * x], pixels[4 * x + 1], pixels[4 * x + 2]) = (red, green, blue);
            pixels[4 * x + 3] = (255.0 * opacity) as u8;
        }
    }
}
