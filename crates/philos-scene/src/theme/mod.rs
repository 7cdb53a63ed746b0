//! Lowering a scene to paths and text.

pub(crate) mod color;
pub(crate) mod drawing;
mod furniture;
mod palette;
mod pen;
mod pieces;
mod svg;
mod typeset;

use alloc::string::ToString;

use self::{
    color::Color,
    drawing::{Drawing, Group},
    pen::Pen,
};
use crate::picture::{
    geometry::{Point, Rect},
    paint::Paint,
    scene::{Item, Scene},
    thing::Thing,
};

/// How things look: our own vector art, in the colours of a palette.
///
/// ```
/// use philos_scene::{Color, Paint, Theme};
///
/// let blue = Theme::new(|paint| match paint {
///     Paint::Felt => Color::hex(0x1d4f91),
///     other => Theme::LIGHT.color(other),
/// });
/// assert_eq!(blue.color(Paint::Felt).to_string(), "#1d4f91");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    palette: fn(Paint) -> Color,
}

philos_core::choices! {
    /// One of the library's own themes, by its name.
    pub enum ThemeName {
        /// [`Theme::LIGHT`].
        Light = "light",
        /// [`Theme::DARK`].
        Dark = "dark",
    }
}

impl From<ThemeName> for Theme {
    fn from(name: ThemeName) -> Self {
        match name {
            ThemeName::Light => Self::LIGHT,
            ThemeName::Dark => Self::DARK,
        }
    }
}

impl Theme {
    /// Dark text on a light ground.
    pub const LIGHT: Self = Self::new(palette::light);
    /// Light text on a dark ground.
    pub const DARK: Self = Self::new(palette::dark);

    /// The theme in which each paint has the colour that `palette` gives.
    pub const fn new(palette: fn(Paint) -> Color) -> Self {
        Self { palette }
    }

    /// The colour of `paint`.
    pub fn color(&self, paint: Paint) -> Color {
        (self.palette)(paint)
    }

    /// The paths and text of a `scene`. [Translate](Scene::translate) it first, or its messages
    /// are shown by their keys.
    pub fn draw(&self, scene: &Scene) -> Drawing {
        Drawing {
            bounds: scene.bounds,
            background: self.color(Paint::Background),
            groups: scene.items.iter().map(|item| self.draw_item(item)).collect(),
            title: scene.prompt.to_string(),
        }
    }

    /// The paths and text of one `item`, for a renderer that has sprites for only some things.
    pub fn draw_item(&self, item: &Item) -> Group {
        let mut pen = Pen::new(self.palette);
        let rect = Rect::around(Point::default(), item.rect.width, item.rect.height);
        match &item.thing {
            Thing::Shape(shape) => furniture::shape(&mut pen, shape, rect),
            Thing::Label(label) => furniture::label(&mut pen, label, rect),
            Thing::Button(text) => furniture::button(&mut pen, text, rect, item.marks),
            Thing::Slider(share) => furniture::slider(&mut pen, *share, rect),
            Thing::Spot => furniture::spot(&mut pen, rect),
            Thing::Arrow(player_color) => furniture::arrow(&mut pen, *player_color, rect),
            thing => pieces::piece(&mut pen, thing, rect, item.marks),
        }
        let (center, angle) = (item.rect.center(), item.rect.angle);
        Group { id: item.id, center, angle, opacity: item.opacity, primitives: pen.primitives }
    }
}
