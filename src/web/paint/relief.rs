//! A height map of the board, and the light and shade that one lamp casts on it.

use super::pen::{AWAY_FROM_LIGHT, Picture};
use crate::board::{Layout, Point};

/// It is soft, so it can be stretched over a dense screen. This many pixels take a few tens of milliseconds.
const USUAL_PIXELS: f64 = 400_000.0;
/// A large board has one for each CSS pixel, up to this many.
const MOST_PIXELS: f64 = 1_700_000.0;
/// The tangent of the lamp's height above the horizon.
const LAMP: f32 = 0.95;
/// The steps in the table of a tree's growth, and how many of them there are to a column.
const RINGS: usize = 2048;
const RINGS_PER_COLUMN: f32 = 420.0;

/// Heights and distances are in columns.
pub struct Relief {
    width: usize,
    /// Its pixels to a CSS pixel, and to a column.
    scale: f64,
    unit: f32,
    upright: bool,
    /// The uneven surface, and apart from it what has been cut below it or heaped on it.
    ground: Vec<f32>,
    cuts: Vec<f32>,
    /// The light and the shade so far, as red, green, blue and alpha.
    pixels: Vec<u8>,
}

/// One scale of unevenness: how many bumps there are to a column, along the board and across it, and their height.
pub type Bumps = (f32, f32, f32);

/// How a surface takes the light.
pub struct Finish {
    /// The colour of the deepest shadow.
    pub shade: [u8; 3],
    /// How much hands have paled what stands out, and dirt has darkened the corners.
    pub wear: f32,
    pub gloss: f32,
    /// How strongly a tree's rings show.
    pub grain: f32,
    /// How far the tone follows the unevenness.
    pub mottle: f32,
}

impl Relief {
    pub fn new(layout: &Layout, ratio: f64) -> Relief {
        let area = layout.size.x * layout.size.y;
        let scale = ratio.min((area.clamp(USUAL_PIXELS, MOST_PIXELS) / area).sqrt());
        let [width, height] = [layout.size.x, layout.size.y].map(|length| (length * scale).ceil().max(3.0) as usize);
        let ([ground, cuts], pixels) = ([(); 2].map(|()| vec![0.0; width * height]), vec![0; 4 * width * height]);
        Relief { width, scale, unit: (layout.unit * scale) as f32, upright: layout.upright, ground, cuts, pixels }
    }

    /// Adds value noise. It is the same every time.
    pub fn roughen(&mut self, (along, athwart, height): Bumps) {
        let (unit, (across, down)) = (self.unit, if self.upright { (athwart, along) } else { (along, athwart) });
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

    /// Keeps only this share of the unevenness in the middle of a circle, and more of it towards the edge.
    pub fn smooth(&mut self, centre: Point, radius: f64, share: f32) {
        let ([x0, y0], radius) = ([centre.x, centre.y].map(|at| (at * self.scale) as f32), radius as f32 * self.unit);
        for y in (y0 - radius) as usize..((y0 + radius) as usize).min(self.ground.len() / self.width) {
            for x in (x0 - radius) as usize..((x0 + radius) as usize).min(self.width) {
                let out = (((x as f32 - x0).powi(2) + (y as f32 - y0).powi(2)) / (radius * radius)).min(1.0);
                self.ground[y * self.width + x] *= share + (1.0 - share) * out * out;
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

    /// Lights one of a number of bands.
    pub fn light(&mut self, band: usize, bands: usize, finish: &Finish) {
        let (rows, rings) = (self.ground.len() / self.width - 2, growth_rings(finish.grain));
        (rows * band / bands..rows * (band + 1) / bands).for_each(|row| self.light_row(row + 1, finish, &rings));
    }

    /// The light and the shade, to lay over the board's colours.
    pub fn picture(&self) -> Option<Picture> {
        let size = Point::new(self.width as f64, (self.ground.len() / self.width) as f64);
        Picture::of_pixels(&self.pixels, self.width, size * self.scale.recip())
    }

    /// Kept a function, because a browser optimises wasm only between calls.
    #[inline(never)]
    fn light_row(&mut self, y: usize, finish: &Finish, rings: &[f32]) {
        let (width, unit, ground, cuts) = (self.width, self.unit, &self.ground[..], &self.cuts[..]);
        let (away_x, away_y, last) = (AWAY_FROM_LIGHT.x as f32, AWAY_FROM_LIGHT.y as f32, cuts.len() - 1);
        // For two points towards the lamp: how far back each is in the map, and the inverse of its distance.
        let [(near, per_near), (far, per_far)] = [0.035, 0.12].map(|distance: f32| {
            let pixels = (distance * unit).max(1.0);
            ((away_y * pixels).round() as usize * width + (away_x * pixels).round() as usize, unit / pixels)
        });
        let aside = ((0.035 * unit) as usize).max(1);
        let middle = [width, cuts.len() / width].map(|length| length as f32 / 2.0);
        let pixels = &mut self.pixels[4 * y * width..][..4 * width];
        for x in 0..width {
            let (at, half) = (y * width + x, unit / 2.0);
            let (cut, uneven) = (cuts[at], ground[at]);
            let dx = (ground[at + 1] - ground[at - 1] + cuts[at + 1] - cuts[at - 1]) * half;
            let dy = (ground[at + width] - ground[at - width] + cuts[at + width] - cuts[at - width]) * half;
            let (facing, level) = (dx * away_x + dy * away_y, 1.0 / (1.0 + dx * dx + dy * dy).sqrt());
            let shadow = within((cuts[at.saturating_sub(near)] - cut) * per_near * 1.5 - 0.3, 0.0, 1.0)
                + within((cuts[at.saturating_sub(far)] - cut) * per_far * 1.7 - 0.35, 0.0, 1.0);
            // 1 on level ground.
            let direct = within((1.0 + facing / LAMP) * level, 0.0, 2.0) * (1.0 - 0.33 * shadow);
            let around = cuts[at.saturating_sub(aside * (width + 1))]
                + cuts[at.saturating_sub(aside * (width - 1))]
                + cuts[last.min(at + aside * (width - 1))]
                + cuts[last.min(at + aside * (width + 1))];
            let worn = within(finish.wear * (cut - 0.25 * around), -0.34, 0.26);

            let (across, down) = ((x as f32 - middle[0]) / unit, (y as f32 - middle[1]) / unit);
            let (along, athwart) = if self.upright { (down, across) } else { (across, down) };
            // The distance from the heart of the tree, which lies below the board and not quite along it.
            let depth = 0.9 + 1.5 * cut + 0.085 * along;
            let beside = athwart + 1.7 * uneven + if along < 0.0 { 0.5 } else { -0.62 };
            let ring = rings[((beside * beside + depth * depth).sqrt() * RINGS_PER_COLUMN) as usize % RINGS];

            // Less of the room's light reaches a deep place.
            let lit = (0.25 + 0.75 * direct) / (1.0 - within(cut, -1.0, 0.0));
            let glint = within(((0.38 * facing + 0.925) * level - 0.95) * 20.0, 0.0, 1.0) * (1.0 - 0.5 * shadow);
            let light = lit * (1.0 + worn + ring + finish.mottle * uneven) + finish.gloss * glint * glint;
            let ([red, green, blue], opacity) = if light < 1.0 {
                (finish.shade, 0.95 * (1.0 - light))
            } else {
                ([255, 232, 196], 0.55 * (light - 1.0))
            };
            (pixels[4 * x], pixels[4 * x + 1], pixels[4 * x + 2]) = (red, green, blue);
            pixels[4 * x + 3] = (255.0 * opacity) as u8;
        }
    }
}

/// As `clamp`, without its checks, which would double the cost of a pixel.
#[inline(always)]
fn within(value: f32, least: f32, most: f32) -> f32 {
    if value < least {
        least
    } else if value > most {
        most
    } else {
        value
    }
}

/// The tone of a tree from its heart outwards. Each year's wood begins pale and ends dark.
fn growth_rings(strength: f32) -> Vec<f32> {
    let (mut rng, mut tones) = (fastrand::Rng::with_seed(1893), Vec::new());
    while tones.len() < RINGS {
        let (width, darkness, own) = (rng.u8(14..46), 0.4 + rng.f32(), 0.6 * rng.f32());
        let late = |step: u8| (f32::from(step) / f32::from(width)).powi(3);
        tones.extend((0..width).map(|step| strength * (own - darkness * (std::f32::consts::PI * late(step)).sin())));
    }
    tones
}
