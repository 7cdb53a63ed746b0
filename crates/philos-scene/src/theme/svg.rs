//! A drawing as SVG.

use alloc::{
    collections::BTreeMap,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Display, Write};

use philos_core::text::display;

use super::{
    color::Color,
    drawing::{Drawing, Group, Primitive},
};
use crate::picture::{geometry::Point, label::Align, shape::Segment};

/// A group that is drawn more than once is written once, if it has more bytes than this.
const WORTH_SHARING: usize = 90;

impl Drawing {
    /// This drawing as an SVG document, which may also stand inside a page. It has no script and no
    /// link, and any text in it stays text.
    pub fn svg(&self) -> String {
        display(|f| self.write_svg(f)).to_string()
    }

    fn write_svg(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bounds = self.bounds;
        let [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map(number);
        writeln!(
            f,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{x} {y} {width} {height}\" \
             width=\"{width}\" height=\"{height}\" role=\"img\" stroke-linejoin=\"round\" \
             stroke-linecap=\"round\" font-family=\"'DejaVu Sans', Verdana, sans-serif\">\n\
             <title>{}</title>\n<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"{}/>",
            escaped(&self.title),
            painted("fill", self.background)
        )?;
        let body = |group: &Group| {
            display(|f| {
                group.primitives.iter().try_for_each(|primitive| write_primitive(f, primitive))
            })
            .to_string()
        };
        let bodies: Vec<_> = self.groups.iter().map(body).collect();
        let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
        for body in bodies.iter().filter(|body| body.len() > WORTH_SHARING) {
            *uses.entry(body).or_default() += 1;
        }
        uses.retain(|_, count| *count > 1);
        for body in uses.keys() {
            writeln!(f, "<defs><g id=\"{}\">{body}</g></defs>", name(body))?;
        }
        for (group, body) in self.groups.iter().zip(&bodies) {
            if uses.contains_key(&**body) {
                writeln!(f, "<use href=\"#{}\"{}/>", name(body), placed(group))?;
            } else {
                writeln!(f, "<g{}>{body}</g>", placed(group))?;
            }
        }
        writeln!(f, "</svg>")
    }
}

/// The name follows from the content (by FNV-1a), so that several pictures can share a page.
fn name(body: &str) -> impl Display {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = body.bytes().fold(0xcbf2_9ce4_8422_2325, mix);
    display(move |f| write!(f, "p{:x}", hash >> 16))
}

fn placed(group: &Group) -> impl Display {
    display(move |f| {
        write!(f, " transform=\"{}\"", transform(group.center, group.angle))?;
        if group.opacity < 1.0 { write!(f, " opacity=\"{:.2}\"", group.opacity) } else { Ok(()) }
    })
}

fn transform(to: Point, angle: f32) -> impl Display {
    display(move |f| {
        write!(f, "translate({})", point(to))?;
        if angle == 0.0 { Ok(()) } else { write!(f, "rotate({})", number(angle)) }
    })
}

fn write_primitive(f: &mut fmt::Formatter<'_>, primitive: &Primitive) -> fmt::Result {
    match *primitive {
        Primitive::Path { ref segments, fill, stroke } => {
            f.write_str("<path d=\"")?;
            segments.iter().try_for_each(|segment| match *segment {
                Segment::Move(to) => write!(f, "M{}", point(to)),
                Segment::Line(to) => write!(f, "L{}", point(to)),
                Segment::Quad(by, to) => write!(f, "Q{} {}", point(by), point(to)),
                Segment::Cubic(a, b, to) => write!(f, "C{} {} {}", point(a), point(b), point(to)),
                Segment::Close => f.write_char('Z'),
            })?;
            match fill {
                Some(color) => write!(f, "\"{}", painted("fill", color))?,
                None => f.write_str("\" fill=\"none\"")?,
            }
            if let Some((color, width)) = stroke {
                write!(f, "{} stroke-width=\"{}\"", painted("stroke", color), number(width))?;
            }
            f.write_str("/>")
        }
        Primitive::Text { ref text, at, align, angle, size, bold, color } => {
            let anchor = match align {
                Align::Start => "",
                Align::Middle => " text-anchor=\"middle\"",
                Align::End => " text-anchor=\"end\"",
            };
            write!(
                f,
                "<text transform=\"{}\" font-size=\"{}\"{anchor}{}{}>{}</text>",
                transform(at, angle),
                number(size),
                if bold { " font-weight=\"bold\"" } else { "" },
                painted("fill", color),
                escaped(text)
            )
        }
    }
}

/// Older viewers know no colour with an opacity.
fn painted(attribute: &str, color: Color) -> impl Display {
    display(move |f| {
        let [red, green, blue, alpha] = color.0;
        write!(f, " {attribute}=\"{}\"", Color([red, green, blue, u8::MAX]))?;
        match alpha {
            u8::MAX => Ok(()),
            _ => write!(f, " {attribute}-opacity=\"{:.2}\"", f32::from(alpha) / 255.0),
        }
    })
}

fn point(at: Point) -> impl Display {
    display(move |f| write!(f, "{} {}", number(at.x), number(at.y)))
}

/// To a tenth of a unit.
fn number(value: f32) -> impl Display {
    let tenths = libm::roundf(value * 10.0) as i32;
    let (sign, size) = (if tenths < 0 { "-" } else { "" }, tenths.unsigned_abs());
    display(move |f| match size % 10 {
        0 => write!(f, "{sign}{}", size / 10),
        tenth => write!(f, "{sign}{}.{tenth}", size / 10),
    })
}

fn escaped(text: &str) -> impl Display {
    display(move |f| {
        text.chars().try_for_each(|c| match c {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            // XML has no way to write these.
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(c),
        })
    })
}
