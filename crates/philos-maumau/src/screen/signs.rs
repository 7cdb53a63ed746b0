//! The signs on the cloth, which tell what the special cards do.

use alloc::{format, vec::Vec};

use philos_core::cards::Rank;
use philos_scene::{Arg, Canvas, Label, Message, Paint, Point, Rect, Shape, Thing, message, path};

use crate::{Demand, Rules};

/// Lists the ranks that have an effect.
pub(super) fn legend(rules: &Rules, room: Rect, canvas: &mut Canvas<'_>) {
    let special = rules.special_ranks().into_iter();
    let special = special.filter_map(|(effect, special)| Some((effect, special.rank()?)));
    let count = special.clone().count();
    let room = room.resized(room.width - 12.0, room.height.min(28.0 * count as f32));
    for (index, (effect, rank)) in special.enumerate() {
        let rank = if rank == Rank::Ten { 10.into() } else { Arg::text(rank) };
        let label =
            Label::new(message!("maumau-legend", rank, effect), canvas.layout().pick(19.0, 22.0));
        canvas.put(label.paint(Paint::OnFelt), room.cell(0, 1, index, count));
    }
}

/// Shows what the top card asks of the player to move.
pub(super) fn demand(demand: Demand, room: Rect, canvas: &mut Canvas<'_>) {
    let (sign, caption): (Thing, _) = match demand {
        Demand::Wish(suit) => (Thing::Suit(suit), message!("maumau-sign-wish", suit)),
        Demand::Draw(cards) => {
            let figure = Label::new(format!("+{cards}"), 44.0).bold().paint(Paint::Ink);
            (figure.into(), message!("maumau-draw-penalty", cards))
        }
        Demand::Skip => {
            let bars =
                path![M -34 -38 L -10 -38 L -10 38 L -34 38 Z M 10 -38 L 34 -38 L 34 38 L 10 38 Z];
            (Shape::path(bars).fill(Paint::Ink).into(), message!("maumau-sign-skip"))
        }
    };
    let disc = captioned(caption, room, canvas);
    canvas.put(Shape::ellipse().fill(Paint::Paper).stroke(Paint::LastMove, 8.0), disc);
    canvas.put(sign, disc.inset(0.18 * disc.width));
}

/// Shows which way play goes round the table.
pub(super) fn direction(is_reversed: bool, room: Rect, canvas: &mut Canvas<'_>) {
    let clockwise = path![
        M 36 14 C 30 29 16 38 0 38 C -21 38 -38 21 -38 0 C -38 -21 -21 -38 0 -38
        C 14 -38 26 -30 33 -18 M 12 -20 L 35 -15 L 40 -38
    ];
    let mirror = |mut point: Point| {
        point.x *= if is_reversed { -1.0 } else { 1.0 };
        point
    };
    let arrow: Vec<_> = clockwise.iter().map(|segment| segment.map(mirror)).collect();
    let disc = captioned(message!("maumau-sign-direction", reversed = is_reversed), room, canvas);
    canvas.put(Shape::path(arrow).stroke(Paint::OnFelt, 7.0), disc.inset(0.1 * disc.width));
}

/// Writes the `caption` of a sign in the middle of `room`, and returns the square for the sign.
fn captioned(caption: Message, room: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let size = 0.8 * canvas.font_size();
    let side = (0.8 * room.width).min(room.height - 3.0 * size).clamp(0.0, 104.0);
    let (above, below) = room.resized(room.width, side + 3.0 * size).split_top(side);
    canvas.put(Label::new(caption, size).paint(Paint::OnFelt), below.split_top(0.5 * size).1);
    above.resized(side, side)
}
