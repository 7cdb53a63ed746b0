//! The places of those who are out of a tournament.

use philos_core::{List, PerPlayer, Places, Player, Scores};

use crate::MOST_PLAYERS;

/// A player who is out of a tournament, for want of chips or by leaving it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Elimination {
    /// Who it is.
    pub player: Player,
    /// The player's place, where 1 is the winner's.
    pub place: u8,
}

/// The players who are out of a tournament, from the first to go.
pub type Eliminations = List<Elimination, MOST_PLAYERS>;

fn place_of(eliminated: &Eliminations, player: Player) -> Option<u8> {
    eliminated.iter().find(|out| out.player == player).map(|out| out.place)
}

/// Gives the worst free places to those who go out `together`, by the chips that they had.
pub(crate) fn add(
    eliminated: &mut Eliminations,
    players: u8,
    together: impl Iterator<Item = (Player, u64)>,
) {
    let new: List<_, MOST_PLAYERS> =
        together.filter(|out| place_of(eliminated, out.0).is_none()).collect();
    let staying = usize::from(players) - eliminated.len() - new.len();
    eliminated.extend(new.iter().map(|&(player, chips)| {
        let richer = new.iter().filter(|other| other.1 > chips).count();
        Elimination { player, place: (staying + 1 + richer) as u8 }
    }));
}

/// The entries of a view's list that are `gone` indeed, each once.
pub(crate) fn unless_stale(listed: &Eliminations, gone: impl Fn(Player) -> bool) -> Eliminations {
    let mut kept = Eliminations::new();
    for &out in listed {
        if gone(out.player) && place_of(&kept, out.player).is_none() {
            kept.push(out);
        }
    }
    kept
}

/// The places at the end: those who are left by their `scores`, then a `leaver` who ended the game,
/// and then the eliminated.
pub(crate) fn places(eliminated: &Eliminations, leaver: Option<Player>, scores: Scores) -> Places {
    let standing = |player: Player| match place_of(eliminated, player) {
        Some(place) => (0, -i64::from(place)),
        None => (1 + u8::from(Some(player) != leaver), scores[player]),
    };
    let players = scores.len() as u8;
    PerPlayer::from_fn(players, |own| {
        1 + Player::all(players).filter(|&other| standing(other) > standing(own)).count() as u8
    })
}
