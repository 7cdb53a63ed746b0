use alloc::{vec, vec::Vec};
use core::time::Duration;

use super::{
    geometry::Rect,
    happening::{Action, Happening, Motion},
    id::Id,
    scene::{Item, Scene},
};

/// The seconds that a thing takes to cross the table, that each further stop adds, that a card
/// takes in a deal, and that a piece takes to slide to where its place now is.
const FLIGHT: f32 = 0.28;
const STOP: f32 = 0.11;
const DEAL: f32 = 0.1;
const SLIDE: f32 = 0.15;

/// The way from one scene to the next, for any game: the things of the happenings fly along their
/// routes, one happening after another, and the other pieces slide to their new places.
#[derive(Clone, Default, Debug)]
pub struct Animation {
    flights: Vec<Flight>,
    /// The pieces whose places have moved, and where they were.
    slides: Vec<(Id, Rect)>,
    seconds: f32,
}

#[derive(Clone, Debug)]
struct Flight {
    item: Item,
    route: Vec<Rect>,
    from: Option<Id>,
    to: Option<Id>,
    /// What lay at its end, which shows until it lands.
    covers: Option<Item>,
    /// When it is first seen waiting, when it starts and when it lands.
    shown: f32,
    start: f32,
    end: f32,
}

impl Animation {
    /// The animation of one event, from the viewer's scenes `before` and `after` it, and its
    /// `happenings`. A motion between places that the scenes lack is left out.
    pub fn new(before: &Scene, after: &Scene, happenings: &[Happening]) -> Self {
        let (mut flights, mut start): (Vec<Flight>, _) = (Vec::new(), 0.0f32);
        for happening in happenings {
            let (earlier, mut next) = (flights.len(), start);
            for motion in &happening.motions {
                let route = route(before, after, motion).filter(|_| !is_shown(before, motion));
                let Some(route) = route else { continue };
                let base = if happening.action == Action::Dealt { DEAL } else { FLIGHT };
                let end = start + base + STOP * motion.via.len().min(12) as f32;
                let is_handed_on =
                    |flight: &&Flight| flight.to.is_some() && flight.to == motion.from;
                // A man that is captured stood there before the one that lands on it came.
                let stood = motion
                    .from
                    .and_then(|id| before.item(id))
                    .is_some_and(|item| item.thing == motion.thing);
                let handed = flights[..earlier].iter().rfind(is_handed_on).filter(|_| !stood);
                let shown = handed.map_or(if stood { 0.0 } else { start }, |flight| flight.end);
                let covers = motion.to.and_then(|id| before.item(id)).cloned();
                let item = Item::new(motion.thing.clone(), route[0]);
                flights.push(Flight {
                    item,
                    route,
                    from: motion.from,
                    to: motion.to,
                    covers,
                    shown,
                    start,
                    end,
                });
                next = next.max(end);
            }
            start = next;
        }
        let left: Vec<_> = flights.iter().filter_map(|flight| flight.from).collect();
        for flight in &mut flights {
            flight.covers.take_if(|item| item.id.is_some_and(|id| left.contains(&id)));
        }
        let slide = |item: &Item| {
            let (id, old) = (item.id?, before.item(item.id?)?);
            (old.thing == item.thing && old.rect != item.rect).then_some((id, old.rect))
        };
        let pieces = after.items.iter().filter(|item| item.thing.is_piece());
        let slides: Vec<_> = pieces.filter_map(slide).collect();
        let seconds = if flights.is_empty() && !slides.is_empty() { SLIDE } else { start };
        Self { flights, slides, seconds }
    }

    /// How long it lasts.
    pub fn duration(&self) -> Duration {
        Duration::from_secs_f32(self.seconds)
    }

    /// Turns the `scene` after the event into the frame that shows once so much time has `elapsed`.
    pub fn apply(&self, scene: &mut Scene, elapsed: Duration) {
        if elapsed >= self.duration() {
            return;
        }
        let now = elapsed.as_secs_f32();
        for item in &mut scene.items {
            if let Some(&(_, was)) = self.slides.iter().find(|&&(id, _)| Some(id) == item.id) {
                item.rect = was.towards(item.rect, eased(now / SLIDE.min(self.seconds)));
            }
        }
        let flights = || self.flights.iter().filter(|flight| now < flight.end);
        scene.items.retain_mut(|item| {
            let awaited = flights().find(|flight| item.id.is_some() && flight.to == item.id);
            let Some(flight) = awaited.filter(|_| item.thing.is_piece()) else { return true };
            flight.covers.as_ref().map(|covered| item.clone_from(covered)).is_some()
        });
        // What is in the air is above what waits.
        let (waiting, flying) =
            (|f: &&Flight| f.shown <= now && now < f.start, |f: &&Flight| f.start <= now);
        let shown = flights().filter(waiting).chain(flights().filter(flying));
        scene.items.extend(shown.map(|flight| flight.at(now)));
    }
}

impl Flight {
    fn at(&self, now: f32) -> Item {
        let share = eased((now - self.start) / (self.end - self.start));
        let along = share * (self.route.len() - 1) as f32;
        let leg = along as usize;
        let next = self.route.get(leg + 1).unwrap_or(&self.route[leg]);
        let opacity = match (self.from, self.to) {
            (None, _) => share,
            (_, None) => 1.0 - share,
            _ => 1.0,
        };
        Item {
            rect: self.route[leg].towards(*next, along - leg as f32),
            opacity,
            ..self.item.clone()
        }
    }
}

/// Whether `scene` has the thing at the end of its way already, as part of a move that was being entered.
fn is_shown(scene: &Scene, motion: &Motion) -> bool {
    let lies_at = |id| scene.item(id).is_some_and(|item| item.thing == motion.thing);
    let is_empty = |id| scene.item(id).is_none_or(|item| !item.thing.is_piece());
    motion.from.is_some_and(is_empty) && motion.to.is_some_and(lies_at)
}

fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Where the thing is at each stop. Where no piece shows its size, it keeps that of the other end.
fn route(before: &Scene, after: &Scene, motion: &Motion) -> Option<Vec<Rect>> {
    let piece = |scene: &Scene, id: Option<Id>| {
        scene.item(id?).filter(|item| item.thing.is_piece()).map(|item| item.rect)
    };
    let (first, last) = (piece(before, motion.from), piece(after, motion.to));
    let start = motion.from.map(|id| before.locate(id).or_else(|| after.locate(id)));
    let end = motion.to.map(|id| after.locate(id).or_else(|| before.locate(id)));
    let stops: Vec<Rect> = match (start, end) {
        (Some(start), Some(end)) => vec![start?, end?],
        (Some(only), None) | (None, Some(only)) => vec![only?],
        (None, None) => return None,
    };
    let area = |rect: &Rect| rect.width * rect.height;
    let smallest = stops.iter().copied().min_by(|a, b| area(a).total_cmp(&area(b)));
    // A piece that gives way to another, as a pawn does to a queen, has the size of that one.
    let heir = piece(after, motion.from).filter(|_| motion.to.is_none());
    let model = first.or(last).or(heir).or(smallest)?;
    let sized =
        |place: Rect| Rect::around(place.center(), model.width, model.height).turned(model.angle);
    let via = motion.via.iter().filter_map(|&id| after.locate(id)).map(sized);
    let start = start.flatten().map(|place| first.unwrap_or_else(|| sized(place)));
    let end = end.flatten().map(|place| last.unwrap_or_else(|| sized(place)));
    Some(start.into_iter().chain(via).chain(end).collect())
}
