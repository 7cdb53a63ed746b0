use alloc::vec::Vec;
use core::{fmt::Display, str::FromStr};

use philos_core::{
    Player,
    cards::{Card, Held},
    tiles::Tile,
};

use crate::{
    id, message,
    picture::{
        id::Id,
        marks::{Mark, Marks},
        thing::Thing,
    },
    words::message::Message,
};

/// Cards or tiles that lie side by side, such as a hand or a meld. A [`Felt`](crate::Felt) lays them
/// out in as many rows as they need.
///
/// Each is a part of the spread's place: `hand1.7h`, `hand1.7h.2` for a second seven of hearts, and
/// `hand1.0`, `hand1.1` and so on for those that lie face down.
///
/// ```
/// use philos_core::{Player, cards::Card};
/// use philos_scene::{Mark, Spread};
///
/// let card: Card = "7h".parse()?;
/// let mut hand = Spread::hand(Player(1));
/// hand.add(card).mark(Mark::Selected, true).target(Some("Put it back".into()));
/// assert_eq!(Spread::clicked(Player(1), "hand1.7h".into()), Ok(card));
/// # Ok::<(), philos_core::SyntaxError>(())
/// ```
#[derive(Clone, PartialEq, Debug)]
pub struct Spread {
    pub(super) place: Id,
    pub(super) pieces: Vec<Piece>,
    /// How many there are of each card, then of each tile, and last of all that has no face.
    counts: [u16; FACELESS + 1],
}

const FIRST_TILE: usize = 53;
const FACELESS: usize = FIRST_TILE + 55;

#[derive(Clone, PartialEq, Debug)]
pub(super) struct Piece {
    pub(super) id: Id,
    pub(super) thing: Thing,
    pub(super) marks: Marks,
    pub(super) label: Option<Message>,
    pub(super) ends_group: bool,
}

impl Spread {
    /// An empty spread that is this `place`.
    pub fn new(place: impl Into<Id>) -> Self {
        Self { place: place.into(), pieces: Vec::with_capacity(12), counts: [0; _] }
    }

    /// The empty hand of `owner`, which is the place `hand0`, and so on.
    pub fn hand(owner: Player) -> Self {
        Self::new(id!("hand{owner}"))
    }

    /// Adds a card or a tile at the right.
    pub fn add(&mut self, thing: impl Into<Thing>) -> &mut Self {
        let (thing, place) = (thing.into(), self.place);
        let face = match thing {
            Thing::Card(card) => Some((card.index(), id!("{place}.{card}"))),
            Thing::Tile(left, right) => Tile::new(left, right)
                .map(|tile| (FIRST_TILE + tile.index(), id!("{place}.{tile}"))),
            _ => None,
        };
        let count = &mut self.counts[face.map_or(FACELESS, |(index, _)| index)];
        let earlier = core::mem::replace(count, count.saturating_add(1));
        let id = match face {
            Some((_, id)) if earlier == 0 => id,
            Some((_, id)) => id!("{id}.{count}"),
            None => id!("{place}.{earlier}"),
        };
        let marks = Marks::default();
        self.pieces.push(Piece { id, thing, marks, label: None, ends_group: false });
        self
    }

    /// Adds each of these `things`.
    pub fn add_all(&mut self, things: impl IntoIterator<Item: Into<Thing>>) -> &mut Self {
        things.into_iter().fold(self, |spread, thing| spread.add(thing))
    }

    /// Gives the last piece a `mark`, if that `holds`. One that is selected stands out of its row.
    pub fn mark(&mut self, mark: Mark, holds: bool) -> &mut Self {
        self.with_last(|last| last.marks = if holds { last.marks.with(mark) } else { last.marks })
    }

    /// Makes the last piece a target, if it has a `label`.
    pub fn target(&mut self, label: Option<Message>) -> &mut Self {
        self.with_last(|last| last.label = label)
    }

    /// Sets the pieces so far apart from those that follow.
    pub fn gap(&mut self) -> &mut Self {
        self.with_last(|last| last.ends_group = true)
    }

    fn with_last(&mut self, change: impl FnOnce(&mut Piece)) -> &mut Self {
        self.pieces.last_mut().map(change);
        self
    }

    /// The card or the tile that `id` names in the hand of `owner`.
    ///
    /// # Errors
    /// Why a click on `id` does nothing, if it names none.
    pub fn clicked<T: FromStr + Display>(owner: Player, id: Id) -> Result<T, Message> {
        let prefix = id!("hand{owner}.");
        let face = |id: Id| id.after(prefix.as_str());
        let is_own = prefix.parent() == Some(id) || id.as_str().starts_with(prefix.as_str());
        face(id).or_else(|| face(id.parent()?)).ok_or_else(|| {
            if id.as_str().starts_with("hand") && !is_own {
                message!("refused-not-your-hand")
            } else {
                message!("refused-no-target")
            }
        })
    }

    /// The place of `card` in the hand of `owner`, for a motion. If the viewer does not know it to be
    /// among the cards `held`, that is the last of the hidden ones.
    pub fn place_of(owner: Player, held: Held, card: Option<Card>) -> Id {
        match card.map(|card| (card, held.known.count(card))) {
            Some((card, 1)) => id!("hand{owner}.{card}"),
            Some((card, copies @ 2..)) => id!("hand{owner}.{card}.{copies}"),
            _ => id!("hand{owner}.{}", held.hidden.saturating_sub(1)),
        }
    }

    pub(super) fn has_tiles(&self) -> bool {
        let first = self.pieces.first().map(|piece| &piece.thing);
        matches!(first, Some(Thing::Tile(..) | Thing::TileBack))
    }
}
