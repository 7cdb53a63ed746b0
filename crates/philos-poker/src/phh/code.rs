//! The codes of the field `variant`.

use crate::{
    Structure::{self, FixedLimit, NoLimit, PotLimit},
    Variant,
};

/// Each code with its game. PokerKit plays `FO/8` as pot-limit, which is tried second.
pub(super) const CODES: [(&str, Variant, Structure); 12] = [
    ("NT", Variant::Holdem, NoLimit),
    ("FT", Variant::Holdem, FixedLimit),
    ("NS", Variant::ShortDeck, NoLimit),
    ("PO", Variant::Omaha, PotLimit),
    ("FO/8", Variant::OmahaHiLo, FixedLimit),
    ("FO/8", Variant::OmahaHiLo, PotLimit),
    ("F7S", Variant::SevenStud, FixedLimit),
    ("F7S/8", Variant::SevenStudHiLo, FixedLimit),
    ("FR", Variant::Razz, FixedLimit),
    ("N2L1D", Variant::SingleDraw, NoLimit),
    ("F2L3D", Variant::TripleDraw, FixedLimit),
    ("FB", Variant::Badugi, FixedLimit),
];

/// Whether hands with this `code` have a `small_bet` and a `big_bet`, and no `min_bet`.
pub(super) fn has_two_bets(code: &str) -> bool {
    code.starts_with('F')
}
