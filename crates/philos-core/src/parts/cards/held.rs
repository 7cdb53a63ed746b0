use core::fmt;

use super::{CardBag, Pack};
use crate::{Invalid, Rng, text};

/// A hand or a stock as one viewer knows it. It is written `7c Kh ?? ??`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Held {
    /// The cards that the viewer knows to be there.
    pub known: CardBag,
    /// How many more there are.
    pub hidden: u8,
}

impl Held {
    /// All of `cards` if they are `visible`, else only their number.
    #[inline]
    pub const fn new(cards: CardBag, visible: bool) -> Self {
        if visible {
            Self { known: cards, hidden: 0 }
        } else {
            Self { known: CardBag::EMPTY, hidden: cards.len() as u8 }
        }
    }

    /// How many cards there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.known.len() + self.hidden as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Fills in every place where a card of `pack` can be: what is hidden there is dealt at random
    /// from the cards that are known nowhere. This is most of [`Game::imagine`](crate::Game::imagine).
    ///
    /// # Errors
    /// Unless the places hold exactly the pack.
    pub fn imagine<const N: usize>(
        places: [Self; N],
        pack: Pack,
        rng: &mut Rng,
    ) -> Result<[CardBag; N], Invalid> {
        let mut unseen = pack.cards();
        if let Some(card) =
            places.iter().flat_map(|place| place.known).find(|&card| !unseen.remove(card))
        {
            return Err(Invalid::new(format_args!(
                "cards: {card} is there more often than in the pack"
            )));
        }
        let (count, size) =
            (places.iter().map(|place| place.len()).sum::<usize>(), pack.cards().len());
        Invalid::unless(
            count == size,
            format_args!("cards: there are {count}, and the pack has {size}"),
        )?;
        Ok(places.map(|place| {
            let dealt = unseen
                .deal(place.hidden.into(), rng)
                .and_then(|dealt| dealt.checked_add(place.known));
            dealt.unwrap_or(place.known)
        }))
    }
}

/// All known.
impl From<CardBag> for Held {
    fn from(cards: CardBag) -> Self {
        Self::new(cards, true)
    }
}

impl fmt::Display for Held {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hidden = core::iter::repeat_n(None, self.hidden.into());
        text::write_list(f, self.known.iter().map(Some).chain(hidden).map(crate::Secret))
    }
}
