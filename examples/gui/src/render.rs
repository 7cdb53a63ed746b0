//! The one renderer: paths become triangles, and text is set in DejaVu Sans.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use lyon_tessellation::{
    FillOptions, FillTessellator, LineCap, LineJoin, StrokeOptions, StrokeTessellator,
    VertexBuffers, geometry_builder::simple_builder, math::point, path::Path,
};
use macroquad::prelude::*;
use philos::scene::{self, Align, Drawing, Point, Primitive, Segment};

/// How far a curve's triangles may be from it, in pixels.
const TOLERANCE: f32 = 0.2;

/// With more paths than these in store, all are forgotten.
const MAX_KEPT: usize = 20_000;

pub(crate) struct Renderer {
    /// Regular and bold.
    fonts: [Font; 2],
    triangles: HashMap<u64, Vec<[Vec2; 3]>>,
}

/// From the plane of `inner` to that of `outer`, so that it lies as large as it can in the middle.
pub(crate) fn fit(inner: scene::Rect, outer: scene::Rect) -> Affine2 {
    let scale = (outer.width / inner.width).min(outer.height / inner.height);
    let shift = vector(outer.center()) - vector(inner.center()) * scale;
    Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, shift)
}

fn vector(point: Point) -> Vec2 {
    vec2(point.x, point.y)
}

pub(crate) fn color(scene::Color([red, green, blue, alpha]): scene::Color, opacity: f32) -> Color {
    Color::from_rgba(red, green, blue, (f32::from(alpha) * opacity) as u8)
}

impl Renderer {
    pub(crate) fn new() -> Self {
        let load = |bytes| load_ttf_font_from_bytes(bytes).expect("DejaVu Sans is a font");
        Self {
            fonts: [dejavu::sans::regular(), dejavu::sans::bold()].map(load),
            triangles: HashMap::new(),
        }
    }

    /// Draws all but the background, with `to_screen` from the drawing's plane.
    pub(crate) fn draw(&mut self, drawing: &Drawing, to_screen: Affine2) {
        if self.triangles.len() > MAX_KEPT {
            self.triangles.clear();
        }
        // It changes in steps, so that triangles are kept while a window is resized.
        let tolerance = (TOLERANCE / to_screen.x_axis.length().max(0.01)).log2().floor().exp2();
        for group in &drawing.groups {
            let place = to_screen
                * Affine2::from_angle_translation(group.angle.to_radians(), vector(group.center));
            for primitive in &group.primitives {
                match *primitive {
                    Primitive::Path { ref segments, fill, stroke } => {
                        let layers = [
                            fill.map(|ink| (ink, None)),
                            stroke.map(|(ink, width)| (ink, Some(width))),
                        ];
                        for (ink, width) in layers.into_iter().flatten() {
                            let kept =
                                self.triangles.entry(key(segments, [width, Some(tolerance)]));
                            for corners in
                                kept.or_insert_with(|| tessellate(segments, width, tolerance))
                            {
                                let [a, b, c] =
                                    corners.map(|corner| place.transform_point2(corner));
                                draw_triangle(a, b, c, color(ink, group.opacity));
                            }
                        }
                    }
                    Primitive::Text { ref text, at, align, angle, size, bold, color: ink } => {
                        let place =
                            place * Affine2::from_angle_translation(angle.to_radians(), vector(at));
                        self.write(text, place, align, size, bold, color(ink, group.opacity));
                    }
                }
            }
        }
    }

    fn write(&self, text: &str, place: Affine2, align: Align, size: f32, bold: bool, color: Color) {
        let (font, along) = (Some(&self.fonts[usize::from(bold)]), place.matrix2.x_axis);
        let pixels = size * along.length();
        // Glyphs are made at a whole size, and scaled from there.
        let font_size = pixels.round().clamp(6.0, 160.0) as u16;
        let font_scale = pixels / f32::from(font_size);
        let before = match align {
            Align::Start => 0.0,
            Align::Middle => 0.5,
            Align::End => 1.0,
        } * measure_text(text, font, font_size, font_scale).width;
        let (start, rotation) =
            (place.translation - along.normalize() * before, along.y.atan2(along.x));
        draw_text_ex(
            text,
            start.x,
            start.y,
            TextParams { font, font_size, font_scale, rotation, color, ..Default::default() },
        );
    }
}

fn key(segments: &[Segment], sizes: [Option<f32>; 2]) -> u64 {
    let hasher = std::cell::RefCell::new(DefaultHasher::new());
    sizes.map(|size| size.map(f32::to_bits)).hash(&mut *hasher.borrow_mut());
    for segment in segments {
        std::mem::discriminant(segment).hash(&mut *hasher.borrow_mut());
        let _ = segment.map(|point| {
            [point.x, point.y].map(f32::to_bits).hash(&mut *hasher.borrow_mut());
            point
        });
    }
    hasher.into_inner().finish()
}

/// The triangles of a path's outline of this `width`, or else of its inside.
fn tessellate(segments: &[Segment], width: Option<f32>, tolerance: f32) -> Vec<[Vec2; 3]> {
    let (mut path, at) = (Path::builder().with_svg(), |Point { x, y }| point(x, y));
    for &segment in segments {
        match segment {
            Segment::Move(to) => _ = path.move_to(at(to)),
            Segment::Line(to) => _ = path.line_to(at(to)),
            Segment::Quad(by, to) => _ = path.quadratic_bezier_to(at(by), at(to)),
            Segment::Cubic(a, b, to) => _ = path.cubic_bezier_to(at(a), at(b), at(to)),
            Segment::Close => path.close(),
        }
    }
    let (path, mut mesh) = (path.build(), VertexBuffers::new());
    let round = StrokeOptions::tolerance(tolerance)
        .with_line_join(LineJoin::Round)
        .with_line_cap(LineCap::Round);
    let out = &mut simple_builder(&mut mesh);
    // A path that cannot be cut up is drawn as far as it went.
    let _ = match width {
        Some(width) => {
            StrokeTessellator::new().tessellate_path(&path, &round.with_line_width(width), out)
        }
        None => FillTessellator::new().tessellate_path(
            &path,
            &FillOptions::non_zero().with_tolerance(tolerance),
            out,
        ),
    };
    let corner = |index: u16| Vec2::from(mesh.vertices[usize::from(index)].to_array());
    mesh.indices.as_chunks().0.iter().map(|triangle: &[u16; 3]| triangle.map(corner)).collect()
}
