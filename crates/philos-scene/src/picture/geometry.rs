use core::ops::{Add, Mul, Sub};

/// A point of a scene. `x` grows to the right and `y` downwards.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Point {
    /// How far from the left.
    pub x: f32,
    /// How far from the top.
    pub y: f32,
}

impl Point {
    /// The point at `x` and `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// This point turned clockwise about the origin, by so many `degrees`.
    #[must_use]
    pub fn turned(self, degrees: f32) -> Self {
        if degrees == 0.0 {
            return self;
        }
        let (sin, cos) = libm::sincosf(degrees.to_radians());
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    /// The point's distance from the origin.
    pub fn length(self) -> f32 {
        libm::sqrtf(self.x * self.x + self.y * self.y)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A rectangle, which may be turned about its centre. The methods that divide one take it upright.
#[derive(Clone, Copy, Default, PartialEq, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Rect {
    /// The rectangle's left edge, before it is turned.
    pub x: f32,
    /// The rectangle's top edge, before it is turned.
    pub y: f32,
    /// The rectangle's width.
    pub width: f32,
    /// The rectangle's height.
    pub height: f32,
    /// By how many degrees it is turned clockwise.
    pub angle: f32,
}

impl Rect {
    /// The upright rectangle with its top left corner at `x` and `y`.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height, angle: 0.0 }
    }

    /// The upright rectangle with this `center`.
    pub const fn around(center: Point, width: f32, height: f32) -> Self {
        Self::new(center.x - width / 2.0, center.y - height / 2.0, width, height)
    }

    /// The rectangle that runs `from` one point `to` another along its width.
    pub fn between(from: Point, to: Point, thickness: f32) -> Self {
        let run = to - from;
        let angle = libm::atan2f(run.y, run.x).to_degrees();
        Self::around((from + to) * 0.5, run.length(), thickness).turned(angle)
    }

    /// The rectangle's centre.
    pub const fn center(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// The point at these shares of its width and its height.
    pub const fn at(self, across: f32, down: f32) -> Point {
        Point::new(self.x + across * self.width, self.y + down * self.height)
    }

    /// The rectangle's right edge.
    pub const fn right(self) -> f32 {
        self.x + self.width
    }

    /// The rectangle's bottom edge.
    pub const fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// This rectangle turned further, by so many `degrees`.
    #[must_use]
    pub const fn turned(self, degrees: f32) -> Self {
        Self { angle: self.angle + degrees, ..self }
    }

    /// This rectangle moved to the `right` and `down`.
    #[must_use]
    pub const fn moved(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// The rectangle of another size that has this one's centre and angle.
    #[must_use]
    pub const fn resized(self, width: f32, height: f32) -> Self {
        Self::around(self.center(), width, height).turned(self.angle)
    }

    /// This rectangle with a `margin` taken from each side.
    #[must_use]
    pub const fn inset(self, margin: f32) -> Self {
        self.resized(self.width - 2.0 * margin, self.height - 2.0 * margin)
    }

    /// The rectangle's left part of this `width`, and the rest.
    pub const fn split_left(self, width: f32) -> (Self, Self) {
        (Self { width, ..self }, Self { x: self.x + width, width: self.width - width, ..self })
    }

    /// The rectangle's top part of this `height`, and the rest.
    pub const fn split_top(self, height: f32) -> (Self, Self) {
        (Self { height, ..self }, Self { y: self.y + height, height: self.height - height, ..self })
    }

    /// One cell of a grid of so many `columns` and `rows` that fills it.
    #[must_use]
    pub const fn cell(self, column: usize, columns: usize, row: usize, rows: usize) -> Self {
        let (width, height) = (self.width / columns as f32, self.height / rows as f32);
        Self::new(self.x + column as f32 * width, self.y + row as f32 * height, width, height)
    }

    /// Whether `point` is in it.
    pub fn contains(self, point: Point) -> bool {
        let local = (point - self.center()).turned(-self.angle);
        local.x.abs() <= self.width / 2.0 && local.y.abs() <= self.height / 2.0
    }

    /// The rectangle a `share` of the way from this one to `other`.
    #[must_use]
    pub fn towards(self, other: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            x: mix(self.x, other.x),
            y: mix(self.y, other.y),
            width: mix(self.width, other.width),
            height: mix(self.height, other.height),
            angle: mix(self.angle, other.angle),
        }
    }
}
