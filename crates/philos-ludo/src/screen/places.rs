//! The places of the table, and their ids.

use core::fmt;

use philos_core::Player;
use philos_scene::{Id, id};

use crate::Rules;

/// Something that can be clicked, or that a token or a die moves to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    /// `ring12`, counted from player 0's start square.
    Ring(u8),
    /// `garden0.41`, by its owner's progress.
    Garden(Player, u8),
    /// `house0`.
    House(Player),
    /// `yard0`. Its tokens are `yard0.0` to `yard0.3`.
    Yard(Player),
    /// `token0.12`, by its owner's progress. The second of a pair is `token0.12.1`.
    Token(Player, u8),
    /// `dice0.1`: a player's first or second die.
    Die(Player, u8),
}

impl Place {
    /// The square on which a token of `owner` stands with this `progress`.
    pub(super) fn square(rules: &Rules, owner: Player, progress: u8) -> Self {
        match rules.ring_square(owner, progress) {
            Some(square) => Self::Ring(square),
            None if progress < rules.board.house() => Self::Garden(owner, progress),
            None => Self::House(owner),
        }
    }

    /// The place that `id` names, or is a part of.
    pub(super) fn of(id: Id) -> Option<Self> {
        let text = id.as_str();
        let (kind, numbers) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
        let mut numbers = numbers.split('.').map(|number| number.parse().ok());
        let (first, second) = (numbers.next()??, numbers.next().flatten());
        let player = Player(first);
        Some(match kind {
            "ring" => Self::Ring(first),
            "garden" => Self::Garden(player, second?),
            "house" | "home" => Self::House(player),
            "yard" => Self::Yard(player),
            "token" => Self::Token(player, second?),
            "dice" => Self::Die(player, second?),
            _ => return None,
        })
    }

    pub(super) fn id(self) -> Id {
        Id::new(self)
    }

    /// The id of the token that has so many `others` before it here. Those that have reached the
    /// house stand by their owner's name, as `home0.0` to `home0.3`.
    pub(super) fn token(self, others: u8) -> Id {
        match self {
            Self::Token(..) if others == 0 => self.id(),
            Self::House(owner) => id!("home{owner}.{others}"),
            _ => id!("{self}.{others}"),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ring(square) => write!(f, "ring{square}"),
            Self::Garden(owner, progress) => write!(f, "garden{owner}.{progress}"),
            Self::House(owner) => write!(f, "house{owner}"),
            Self::Yard(owner) => write!(f, "yard{owner}"),
            Self::Token(owner, progress) => write!(f, "token{owner}.{progress}"),
            Self::Die(player, index) => write!(f, "dice{player}.{index}"),
        }
    }
}
