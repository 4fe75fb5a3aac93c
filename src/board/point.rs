//! Plane geometry.

use std::ops::{Add, Mul, Sub};

/// A place or a direction. On screen, y runs down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Point {
        Point { x, y }
    }

    pub fn polar(radius: f64, angle: f64) -> Point {
        Point::new(angle.cos(), angle.sin()) * radius
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Point) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn direction(self) -> Point {
        self * self.length().max(f64::EPSILON).recip()
    }

    /// A quarter turn clockwise on screen.
    pub fn turned(self) -> Point {
        Point::new(-self.y, self.x)
    }

    /// The point `share` of the way to `other`.
    pub fn towards(self, other: Point, share: f64) -> Point {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}
