//! Each side's emblem: a sun for the near player, and a lozenge for the far one. They are our own.

use std::f64::consts::TAU;

use super::Point;

/// Its outline and the shape inside it, each within a circle of radius 1.
pub fn emblem(is_near: bool) -> [Vec<Point>; 2] {
    let star = |corners: u8, radii: [f64; 2]| {
        let corner = |nth: u8| Point::polar(radii[usize::from(nth % 2)], TAU * f64::from(nth) / f64::from(corners));
        (0..corners).map(corner).collect()
    };
    if is_near { [star(24, [1.0, 0.72]), star(24, [0.4; 2])] } else { [star(4, [0.86, 1.0]), star(4, [0.34, 0.4])] }
}
