//! Leaving a game for three or more, while the others play on.

use super::Forfeit;
use crate::{Invalid, List, MOST_PLAYERS, PerPlayer, Places, Player, Refusal};

crate::choices! {
    /// What becomes of a game when a player resigns or runs out of time.
    pub enum Leaving {
        /// It ends for everyone.
        Ends = "ends",
        /// The player takes the worst free place, and the others play on while two remain.
        DropOut = "drop-out",
    }
}

/// The players who have left a game of up to `N` while it went on, from the first to leave.
///
/// The forfeit that ends the game is not among them, but in the game's ending.
///
/// ```
/// use philos_core::{Player, declarations::{Dropouts, Forfeit, Leaving}};
///
/// let mut left: Dropouts = Dropouts::default();
/// assert!(left.leave(Forfeit::Resign(Player(1)), Leaving::DropOut, 3));
/// assert_eq!(left.first_in(Player(1), 3), Player(2));
///
/// // The next to leave ends the game.
/// assert!(!left.leave(Forfeit::Flag(Player(0)), Leaving::DropOut, 3));
/// let scores = [30, 50, 10];
/// assert_eq!(left.places(3, Some(Player(0)), |player| scores[player.index()])[..], [2, 3, 1]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Dropouts<const N: usize = MOST_PLAYERS>(List<Forfeit, N>);

impl<const N: usize> Dropouts<N> {
    /// How each of them left.
    #[inline]
    pub fn forfeits(&self) -> &[Forfeit] {
        &self.0
    }

    /// Whether `player` has left.
    #[inline]
    pub fn contains(&self, player: Player) -> bool {
        self.0.iter().any(|forfeit| forfeit.player() == player)
    }

    /// `player`, or if they have left, the next to their left who has not.
    #[inline]
    pub fn first_in(&self, player: Player, players: u8) -> Player {
        if self.0.is_empty() {
            return player;
        }
        player.onwards(players).find(|&other| !self.contains(other)).unwrap_or(player)
    }

    /// The forfeits that are open to a player, or with `None` to the host, while the game goes on.
    pub fn open_to(
        self,
        by: Option<Player>,
        players: u8,
    ) -> impl Iterator<Item = Forfeit> + Clone + use<N> {
        Forfeit::open_to(by, players).filter(move |forfeit| !self.contains(forfeit.player()))
    }

    /// Checks that `player` is still in a game of so many `players`.
    ///
    /// # Errors
    /// If there is no such player, or they have left.
    #[inline]
    pub fn check_player(&self, player: Player, players: u8) -> Result<(), Refusal> {
        if self.contains(player.among(players)?) { Err(Refusal::HasLeft(player)) } else { Ok(()) }
    }

    /// Takes a legal `forfeit`, and tells whether the others play on. If they do not, nothing has
    /// changed, and the game must end by that forfeit.
    #[must_use]
    pub fn leave(&mut self, forfeit: Forfeit, leaving: Leaving, players: u8) -> bool {
        leaving == Leaving::DropOut
            && self.0.len() + 2 < usize::from(players)
            && self.0.try_push(forfeit).is_ok()
    }

    /// The places at the end. Those who left come last, the first to leave in the worst place.
    /// Above them is the player whose forfeit `ended` the game, if one did, and the others follow
    /// their `standing`, in which more is better.
    pub fn places<K: Ord>(
        &self,
        players: u8,
        ended: Option<Player>,
        standing: impl Fn(Player) -> K,
    ) -> Places {
        let leavers = || self.0.iter().map(|forfeit| forfeit.player()).chain(ended);
        let stayed = |player| leavers().position(|left| left == player).unwrap_or(usize::MAX);
        let rank = |player| (stayed(player), standing(player));
        PerPlayer::from_fn(players, |own| {
            1 + Player::all(players).filter(|&other| rank(other) > rank(own)).count() as u8
        })
    }

    /// Checks the list that a view holds, with the player whose forfeit `ended` the game, if one did.
    ///
    /// # Errors
    /// If a player is unknown or leaves twice, or the game would not have gone on, or not have ended.
    pub fn check(
        &self,
        leaving: Leaving,
        players: u8,
        ended: Option<Player>,
    ) -> Result<(), Invalid> {
        let named = |refusal| Invalid::new(format_args!("dropouts: {refusal}"));
        let mut so_far = Self::default();
        for &forfeit in self.forfeits() {
            so_far.check_player(forfeit.player(), players).map_err(named)?;
            let goes_on = so_far.leave(forfeit, leaving, players);
            Invalid::unless(goes_on, "dropouts: the game would have ended when they left")?;
        }
        let Some(last) = ended else { return Ok(()) };
        so_far.check_player(last, players).map_err(named)?;
        let goes_on = so_far.leave(Forfeit::Resign(last), leaving, players);
        Invalid::unless(!goes_on, "ending: the others would have played on")
    }
}
