//! The state of a game, and who is who in it.

use philos_core::{List, Player, declarations::Dropouts};

use crate::{Ending, MOST_PLAYERS, Phase, Rules, TOKENS, side::Side};

/// With `three-sixes=forfeit`, this many sixes in a row end the turn.
pub(crate) const FORFEITING_SIXES: u8 = 3;

/// A game of Ludo, from the opening rolls until the race to the house is decided.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Ludo {
    pub(crate) rules: Rules,
    /// Each player's tokens. Those of players who are not in the game stay in the yard.
    pub(crate) sides: [Side; MOST_PLAYERS],
    /// Who is to roll or to move.
    pub(crate) player: Player,
    pub(crate) phase: Phase,
    pub(crate) ending: Option<Ending>,
    /// Counted only with `three-sixes=forfeit`.
    pub(crate) sixes: u8,
    /// Counted only with more than one of `tries`.
    pub(crate) misses: u8,
    /// Kept only with `finish=all`.
    pub(crate) finished: List<Player, MOST_PLAYERS>,
    pub(crate) dropouts: Dropouts<MOST_PLAYERS>,
}

impl Ludo {
    /// Whose tokens the player to move is moving.
    #[inline]
    pub(crate) fn owner(&self) -> Player {
        match self.rules.partner(self.player) {
            Some(partner) if self.is_home(self.player) => partner,
            _ => self.player,
        }
    }

    /// The tokens that the player to move is moving.
    #[inline]
    pub(crate) fn side(&self) -> &Side {
        &self.sides[self.owner().index()]
    }

    #[inline]
    pub(crate) fn is_home(&self, player: Player) -> bool {
        self.sides[player.index()].house == TOKENS
    }

    /// Whether `player` has no place yet, and so still takes turns.
    #[inline]
    pub(crate) fn is_racing(&self, player: Player) -> bool {
        !self.finished.contains(&player) && !self.dropouts.contains(player)
    }

    /// How many have no place yet.
    #[inline]
    pub(crate) fn racing(&self) -> usize {
        usize::from(self.rules.players) - self.finished.len() - self.dropouts.forfeits().len()
    }

    /// Every player but the one to move and any partner.
    #[inline]
    pub(crate) fn enemies(&self) -> impl Iterator<Item = Player> + use<> {
        let allies =
            if self.rules.teams { 0b101 << (self.player.0 % 2) } else { 1 << self.player.0 };
        let mut rest = ((1_u32 << self.rules.players) - 1) & !allies;
        core::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| rest.trailing_zeros() as u8)?;
            rest &= rest - 1;
            Some(Player(lowest % MOST_PLAYERS as u8))
        })
    }
}
