//! Text, buttons and the side panel.

use macroquad::prelude::*;
use philos::{Builtin, Player};

use crate::duel::{self, BOT, Duel, YOU};

pub(crate) const BACKGROUND: Color = Color::from_hex(0x1a1d23);
pub(crate) const CARD: Color = Color::from_hex(0x272c35);
pub(crate) const INK: Color = Color::from_hex(0xf0ebe0);
pub(crate) const DIM: Color = Color::from_hex(0x959dab);
pub(crate) const ACCENT: Color = Color::from_hex(0xf5bd4f);
pub(crate) const MARK: Color = Color::from_hex(0x1fb6ff);
pub(crate) const WARNING: Color = Color::from_hex(0xff8672);
pub(crate) const WOOD: Color = Color::from_hex(0x5c3b27);
pub(crate) const FELT: Color = Color::from_hex(0x1f4d44);

/// Where the game is drawn.
pub(crate) const TABLE: Rect = Rect::new(20.0, 20.0, 782.0, 620.0);
/// The left edge of the side panel.
pub(crate) const PANEL: f32 = 822.0;
const PANEL_WIDTH: f32 = 238.0;

pub(crate) fn mouse() -> Vec2 {
    mouse_position().into()
}

pub(crate) fn clicked() -> bool {
    is_mouse_button_pressed(MouseButton::Left)
}

pub(crate) fn around(centre: Vec2, width: f32, height: f32) -> Rect {
    Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
}

pub(crate) fn disc(centre: Vec2, radius: f32, color: Color) {
    draw_poly(centre.x, centre.y, 40, radius, 0.0, color);
}

/// A rectangle with round corners, in a colour that is not transparent.
pub(crate) fn rounded(area: Rect, radius: f32, color: Color) {
    draw_rectangle(area.x + radius, area.y, area.w - 2.0 * radius, area.h, color);
    for x in [area.left() + radius, area.right() - radius] {
        draw_rectangle(x - radius, area.y + radius, 2.0 * radius, area.h - 2.0 * radius, color);
        for y in [area.top() + radius, area.bottom() - radius] {
            disc(vec2(x, y), radius, color);
        }
    }
}

pub(crate) struct Ui {
    font: Font,
}

impl Ui {
    pub(crate) fn new() -> Self {
        Self { font: load_ttf_font_from_bytes(dejavu::sans::regular()).expect("the font is sound") }
    }

    fn width(&self, text: &str, size: u16) -> f32 {
        measure_text(text, Some(&self.font), size, 1.0).width
    }

    /// Writes from the middle of the text's left edge.
    pub(crate) fn text(&self, text: &str, at: Vec2, font_size: u16, color: Color) {
        let style = TextParams { font: Some(&self.font), font_size, color, ..Default::default() };
        draw_text_ex(text, at.x.round(), (at.y + 0.36 * f32::from(font_size)).round(), style);
    }

    pub(crate) fn centred(&self, text: &str, at: Vec2, size: u16, color: Color) {
        self.text(text, at - vec2(self.width(text, size) / 2.0, 0.0), size, color);
    }

    pub(crate) fn right(&self, text: &str, at: Vec2, size: u16, color: Color) {
        self.text(text, at - vec2(self.width(text, size), 0.0), size, color);
    }

    /// Draws a button, and tells whether it was clicked.
    pub(crate) fn button(&self, label: &str, area: Rect, primary: bool) -> bool {
        let hovered = area.contains(mouse());
        let (face, ink) = if primary { (ACCENT, BACKGROUND) } else { (CARD, INK) };
        let lit = face.to_vec().lerp(Vec4::ONE, if hovered { 0.15 } else { 0.0 });
        rounded(area, 8.0, Color::from_vec(lit));
        self.centred(label, area.center(), 16, ink);
        hovered && clicked()
    }

    /// Draws a row of buttons, the first as the usual choice, and gives the one that was clicked.
    pub(crate) fn buttons<T: Copy>(&self, centre: Vec2, choices: &[(String, T)]) -> Option<T> {
        let mut chosen = None;
        for (index, (label, value)) in choices.iter().enumerate() {
            let offset = 124.0 * (index as f32 - (choices.len() - 1) as f32 / 2.0);
            if self.button(label, around(centre + vec2(offset, 0.0), 114.0, 42.0), index == 0) {
                chosen = Some(*value);
            }
        }
        chosen
    }

    /// The scores and the latest moves at the side, and below the table a `hint` or a refusal.
    pub(crate) fn panel<G: Builtin>(
        &self,
        duel: &Duel<G>,
        on_turn: Option<Player>,
        [title, subtitle, hint]: [&str; 3],
        detail: impl Fn(Player) -> String,
    ) {
        self.text(title, vec2(PANEL, 38.0), 26, INK);
        self.text(subtitle, vec2(PANEL, 70.0), 14, DIM);
        for (player, top) in [(BOT, 94.0), (YOU, 176.0)] {
            let card = Rect::new(PANEL, top, PANEL_WIDTH, 72.0);
            if on_turn == Some(player) {
                rounded(around(card.center(), card.w + 4.0, card.h + 4.0), 12.0, ACCENT);
            }
            rounded(card, 10.0, CARD);
            self.text(duel::name(player), vec2(PANEL + 16.0, top + 24.0), 18, INK);
            self.text(&format!("player {player}"), vec2(PANEL + 56.0, top + 25.0), 12, DIM);
            self.text(&detail(player), vec2(PANEL + 16.0, top + 50.0), 14, DIM);
            let score = duel.session.game().scores()[player].to_string();
            self.right(&score, vec2(card.right() - 16.0, top + 36.0), 32, INK);
        }

        let latest = &duel.log[duel.log.len().saturating_sub(12)..];
        for (row, (player, text)) in latest.iter().enumerate() {
            let y = 278.0 + 24.0 * row as f32;
            let fitting = (10..=14).rfind(|&size| self.width(text, size) <= PANEL_WIDTH - 36.0);
            self.text(duel::name(*player), vec2(PANEL, y), 14, DIM);
            self.text(text, vec2(PANEL + 36.0, y), fitting.unwrap_or(10), INK);
        }

        let below = vec2(TABLE.x + 4.0, TABLE.bottom() + 30.0);
        match &duel.refusal {
            Some(reason) => self.text(&format!("No: {reason}."), below, 18, WARNING),
            None => self.text(hint, below, 18, INK),
        }
    }
}
