use alloc::{string::String, vec::Vec};

use super::{
    geometry::{Point, Rect},
    id::Id,
    marks::{Mark, Marks},
    paint::{Paint, PlayerColor},
    shape::Shape,
    thing::Thing,
};
use crate::words::message::Message;

/// All that one viewer's screen shows, and all that they can click.
#[derive(Clone, PartialEq, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[doc(alias = "DisplayList")]
pub struct Scene {
    /// The part of the plane that is shown. A front end scales it to fit.
    pub bounds: Rect,
    /// The board alone, in a game that has one: what a diagram shows.
    pub board: Option<Rect>,
    /// What is there, from the bottom up.
    pub items: Vec<Item>,
    /// The places that are named although no item has their id, such as empty squares.
    pub places: Vec<Place>,
    /// What can be clicked. Where two overlap, the later one is on top.
    pub targets: Vec<Target>,
    /// What each player is called.
    pub names: Vec<Message>,
    /// Whose turn it is, or what the viewer is to do next. The bar shows it too.
    pub prompt: Message,
}

/// One thing in its place.
#[derive(Clone, PartialEq, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Item {
    /// The name of its place, if that has one. No two items of a scene have the same.
    pub id: Option<Id>,
    /// What it is.
    pub thing: Thing,
    /// Where it is.
    pub rect: Rect,
    /// What is shown about it.
    pub marks: Marks,
    /// From 0 to 1. It is less than 1 only while it fades in or out.
    pub opacity: f32,
}

impl Item {
    /// The `thing` at `rect`, with no id and no marks.
    pub fn new(thing: impl Into<Thing>, rect: Rect) -> Self {
        Self { id: None, thing: thing.into(), rect, marks: Marks::default(), opacity: 1.0 }
    }

    /// Names its place.
    pub fn id(&mut self, id: impl Into<Id>) -> &mut Self {
        self.id = Some(id.into());
        self
    }

    /// Gives it a `mark`, if that `holds`.
    pub fn mark(&mut self, mark: Mark, holds: bool) -> &mut Self {
        if holds {
            self.marks = self.marks.with(mark);
        }
        self
    }
}

/// A part of the table that has a name.
#[derive(Clone, Copy, PartialEq, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Place {
    /// The place's name.
    pub id: Id,
    /// Where it is.
    pub rect: Rect,
}

/// Something that can be clicked. Each leads on towards a legal event.
#[derive(Clone, PartialEq, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[doc(alias = "HitBox")]
pub struct Target {
    /// What a [`Click`] on it names. No two targets of a scene have the same.
    pub id: Id,
    /// Where it is.
    pub area: Rect,
    /// What the click does, for a tooltip or a screen reader.
    pub label: Message,
    /// The amounts that may go with the click, as for a bet.
    pub amount: Option<Amounts>,
    /// Whether the amount follows from where it is clicked, from the least at its left end.
    pub slides: bool,
}

/// The amounts that a [`Target`] takes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Amounts {
    /// The least.
    pub least: u64,
    /// The most.
    pub most: u64,
    /// The amounts below the most are the least and multiples of this.
    pub step: u64,
    /// The amount of a click that names none.
    pub default: u64,
}

impl Amounts {
    /// Every whole amount from `least` to `most`.
    pub const fn new(least: u64, most: u64, default: u64) -> Self {
        Self { least, most, step: 1, default }
    }

    /// Whether `amount` is one of them.
    pub const fn contains(self, amount: u64) -> bool {
        let is_within = self.least <= amount && amount <= self.most;
        is_within && (amount == self.most || (amount - self.least).is_multiple_of(self.step))
    }

    /// The amount at a `share` of a slider's way. The small amounts get more of the way.
    pub fn at(self, share: f32) -> u64 {
        let (share, span) =
            (f64::from(share.clamp(0.0, 1.0)), self.most.saturating_sub(self.least));
        let steps = libm::round(share * share * span as f64 / self.step.max(1) as f64) as u64;
        let amount = self.least.saturating_add(steps.saturating_mul(self.step));
        if share < 1.0 { amount.min(self.most) } else { self.most }
    }

    /// At which share of a slider's way `amount` is.
    pub fn share(self, amount: u64) -> f32 {
        let span = self.most.saturating_sub(self.least).max(1);
        libm::sqrtf(amount.saturating_sub(self.least) as f32 / span as f32).min(1.0)
    }
}

/// A click on a target, or on any other named place. That gets the reason why it does nothing.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Click {
    /// What is clicked.
    pub id: Id,
    /// The amount, for a target that takes one. Without it, the target's default counts.
    pub amount: Option<u64>,
}

impl Click {
    /// A click on `id`, with this `amount`.
    pub fn with_amount(id: impl Into<Id>, amount: impl Into<Option<u64>>) -> Self {
        Self { id: id.into(), amount: amount.into() }
    }
}

impl<T: Into<Id>> From<T> for Click {
    fn from(id: T) -> Self {
        Self::with_amount(id, None)
    }
}

impl Scene {
    /// A scene of this size with nothing in it yet, as for a lobby.
    pub fn new(width: f32, height: f32) -> Self {
        Self {
            bounds: Rect::new(0.0, 0.0, width, height),
            board: None,
            items: Vec::new(),
            places: Vec::new(),
            targets: Vec::new(),
            names: Vec::new(),
            prompt: "".into(),
        }
    }

    /// Puts `thing` on top of all that is there.
    pub fn put(&mut self, thing: impl Into<Thing>, rect: Rect) -> &mut Item {
        let at = self.items.len();
        self.items.push(Item::new(thing, rect));
        &mut self.items[at]
    }

    /// Adds a target.
    pub fn add_target(&mut self, id: Id, area: Rect, label: Message) -> &mut Target {
        let at = self.targets.len();
        self.targets.push(Target { id, area, label, amount: None, slides: false });
        &mut self.targets[at]
    }

    /// The item at the place `id`.
    pub fn item(&self, id: impl Into<Id>) -> Option<&Item> {
        let id = Some(id.into());
        self.items.iter().find(|item| item.id == id)
    }

    /// The topmost [piece](Thing::is_piece) at `point`.
    pub fn piece_at(&self, point: Point) -> Option<&Item> {
        self.items.iter().rfind(|item| item.thing.is_piece() && item.rect.contains(point))
    }

    /// The target with this `id`.
    pub fn target(&self, id: impl Into<Id>) -> Option<&Target> {
        let id = id.into();
        self.targets.iter().find(|target| target.id == id)
    }

    /// Where the place `id` is; or if the scene lacks it, the place that it is part of.
    pub fn locate(&self, id: impl Into<Id>) -> Option<Rect> {
        let id = id.into();
        let place = self.places.iter().find(|place| place.id == id).map(|place| place.rect);
        place.or_else(|| Some(self.item(id)?.rect)).or_else(|| self.locate(id.parent()?))
    }

    /// What a click at `point` is: on the topmost target there, or else on a named place.
    pub fn click_at(&self, point: Point) -> Option<Click> {
        if let Some(target) = self.targets.iter().rfind(|target| target.area.contains(point)) {
            let share = (point.x - target.area.x) / target.area.width;
            let amount = target.amount.filter(|_| target.slides).map(|amounts| amounts.at(share));
            return Some(Click::with_amount(target.id, amount));
        }
        let items = self.items.iter().filter_map(|item| Some((item.id?, item.rect)));
        let mut named = self.places.iter().map(|place| (place.id, place.rect)).chain(items);
        let is_wrong = |id| self.target(id).is_none();
        named.rfind(|&(id, rect)| rect.contains(point) && is_wrong(id)).map(|(id, _)| id.into())
    }

    /// Replaces each message with the text that `say` gives for it and the players' names, such as
    /// `Catalogue::text` does.
    pub fn translate(&mut self, mut say: impl FnMut(&Message, &[Message]) -> String) {
        for name in &mut self.names {
            *name = say(name, &[]).into();
        }
        let shown = self.items.iter_mut().filter_map(|item| item.thing.message());
        let labels = self.targets.iter_mut().map(|target| &mut target.label);
        for message in shown.chain(labels).chain([&mut self.prompt]) {
            *message = say(message, &self.names).into();
        }
    }

    /// Makes it a diagram: the board alone, in a game that has one.
    pub fn crop(&mut self) {
        if let Some(board) = self.board {
            self.bounds = board;
            self.items.retain(|item| board.contains(item.rect.center()));
            self.targets.retain(|target| board.contains(target.area.center()));
        }
    }

    /// Draws an arrow `from` one place `to` another, or a ring if the two are the same.
    ///
    /// # Errors
    /// The id that names no place here.
    pub fn arrow(
        &mut self,
        from: impl Into<Id>,
        to: impl Into<Id>,
        color: PlayerColor,
    ) -> Result<(), Id> {
        let ids = [from.into(), to.into()];
        let [from, to] = ids.map(|id| self.locate(id).ok_or(id));
        let (from, to) = (from?, to?);
        let (run, side) = (to.center() - from.center(), to.width.min(to.height).min(100.0));
        if run.length() == 0.0 {
            return self.highlight(ids[1], color);
        }
        // It starts off the centre, so that the piece there stays in sight.
        let start = from.center() + run * (0.28 * side / run.length()).min(0.28);
        self.put(Thing::Arrow(color), Rect::between(start, to.center(), 0.6 * side));
        Ok(())
    }

    /// Draws a ring on a place.
    ///
    /// # Errors
    /// The id, if it names no place here.
    pub fn highlight(&mut self, id: impl Into<Id>, color: PlayerColor) -> Result<(), Id> {
        let id = id.into();
        let rect = self.locate(id).ok_or(id)?;
        let side = rect.width.min(rect.height);
        let width = 0.07 * side.min(100.0);
        // The pale rim sets it off from a ground of its own lightness.
        for (paint, width) in [(Paint::Paper, 1.5 * width), (Paint::Solid(color), width)] {
            self.put(Shape::rect(side / 2.0).stroke(paint, width), rect.inset(0.05 * side));
        }
        // Text there, such as the number of a square, stays on top.
        let is_text = |item: &mut Item| {
            matches!(item.thing, Thing::Label(_)) && rect.contains(item.rect.center())
        };
        let text: Vec<_> = self.items.extract_if(.., is_text).collect();
        self.items.extend(text);
        Ok(())
    }
}
