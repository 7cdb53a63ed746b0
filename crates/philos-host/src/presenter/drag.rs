//! Dragging: a click where the pointer went down, and another where it is let go.

use philos_scene::{Animation, Click, Id, Item, Mark, Point, Rect, Scene, Thing};

use super::{Presentable, Presenter};

/// A piece that follows the pointer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Drag {
    /// The target where the drag began, and its area.
    source: Id,
    area: Rect,
    /// The item that is carried, by the rectangle where it lies.
    piece: Option<Rect>,
    offset: Point,
    /// The click on the source would play at once, so it waits until the piece is let go.
    is_deferred: bool,
}

impl Presenter {
    /// Takes a movement of a pointer that went down at the point `from` of the last frame, and is now
    /// at `to`. The piece there is picked up and follows it, and a slider is set.
    pub fn drag(&mut self, session: &mut dyn Presentable, from: Point, to: Point) {
        if let Some(drag) = &mut self.drag {
            return drag.offset = to - from;
        }
        let (Some(scene), Some(seat)) = (&self.shown, self.seat()) else { return };
        let Some(target) = scene.targets.iter().rfind(|target| target.area.contains(from)) else {
            return;
        };
        if let Some(amounts) = target.amount.filter(|_| target.slides) {
            let amount = amounts.at((to.x - target.area.x) / target.area.width);
            return self.click(session, Click::with_amount(target.id, amount));
        }
        let (source, area) = (target.id, target.area);
        let piece = match scene.item(source) {
            Some(item) if item.thing.is_piece() => Some(item),
            Some(Item { thing: Thing::Button(_), .. }) => None,
            _ => scene.piece_at(from),
        };
        let is_held = |item: &Item| item.thing.is_piece() && item.marks.contains(Mark::Selected);
        let is_selected = piece.is_some_and(is_held);
        let is_deferred =
            !is_selected && (piece.is_none() || !session.only_selects(seat, source.into()));
        // A piece that the held one would capture is a place to go, and is not carried.
        let is_goal = is_deferred && scene.items.iter().any(is_held);
        let piece = piece.filter(|_| !is_goal).map(|piece| piece.rect);
        if !is_selected && !is_deferred {
            self.click(session, source.into());
        }
        self.drag = Some(Drag { source, area, piece, offset: to - from, is_deferred });
    }

    /// Ends a [`drag`](Self::drag) `at` a point of the last frame. A piece that is let go where it came
    /// from, or at `None`, goes back and is not played.
    pub fn release(&mut self, session: &mut dyn Presentable, at: Option<Point>) {
        let Some(drag) = self.drag.take() else { return };
        let (Some(at), Some(scene)) = (at, &self.shown) else { return };
        let is_home = drag.area.contains(at);
        let click = match drag {
            // A button is pressed by a pointer that slips a little, and not by one that leaves it.
            Drag { is_deferred: true, piece, .. } => {
                (is_home == piece.is_none()).then_some(drag.source.into())
            }
            _ => scene.click_at(at).filter(|_| !is_home && drag.piece.is_some()),
        };
        if let Some(click) = click {
            self.click(session, click);
            // The piece flies on from the pointer, and not from where it lay.
            if let Some(shown) = &mut self.shown {
                drag.carry(shown);
            }
            self.animation = Animation::default();
        }
    }

    pub(super) fn carry(&self, scene: &mut Scene) {
        if let Some(drag) = self.drag {
            drag.carry(scene);
        }
    }
}

impl Drag {
    /// Moves the piece with the pointer, and above all else. A card that is selected may have risen.
    fn carry(self, scene: &mut Scene) {
        let Some(lay) = self.piece else { return };
        let piece = scene.item(self.source).filter(|item| item.thing.is_piece());
        let piece = piece.or_else(|| scene.piece_at(lay.center()));
        if let Some(index) =
            piece.and_then(|piece| scene.items.iter().rposition(|item| item == piece))
        {
            let mut item = scene.items.remove(index);
            item.rect = lay.moved(self.offset.x, self.offset.y);
            scene.items.push(item);
        }
    }
}
