//! The two boards: how their squares are numbered, and where they lie.

use philos_core::{Player, choices};

use crate::Rules;

choices! {
    /// The option `board`. Each board is a cross on a square grid, and play runs clockwise.
    pub enum Board {
        /// A ring of 40 squares and garden paths of four, on a grid of 11 by 11.
        Forty = "40",
        /// A ring of 52 squares and garden paths of five, on a grid of 15 by 15.
        FiftyTwo = "52",
    }
}

/// A place on the grid of a [`Board`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Cell {
    /// From 0 at the left.
    pub column: u8,
    /// From 0 at the top.
    pub row: u8,
}

impl Board {
    /// How many squares the ring has.
    #[inline]
    pub const fn ring(self) -> u8 {
        match self {
            Self::Forty => 40,
            Self::FiftyTwo => 52,
        }
    }

    /// The progress of the first square of a garden path. Any less is on the track.
    #[inline]
    pub const fn garden(self) -> u8 {
        match self {
            Self::Forty => 40,
            Self::FiftyTwo => 51,
        }
    }

    /// The progress of the house.
    #[inline]
    pub const fn house(self) -> u8 {
        match self {
            Self::Forty => 44,
            Self::FiftyTwo => 56,
        }
    }

    /// How many columns the grid has, and how many rows.
    pub const fn size(self) -> u8 {
        match self {
            Self::Forty => 11,
            Self::FiftyTwo => 15,
        }
    }

    /// Where a square of the ring lies, counted from player 0's start square on the left arm.
    /// `None` if the ring has no such square.
    pub fn ring_cell(self, square: u8) -> Option<Cell> {
        let (arm, step) = (square / self.quarter(), square % self.quarter());
        // A quarter runs in along the left arm, up the top arm and across its tip. The large board
        // starts one cell in, and cuts the corner between the arms.
        let (edge, inset) = (self.size() / 2 - 1, u8::from(self == Self::FiftyTwo));
        let (corner, tip) = (edge - inset, 2 * edge - 2 * inset);
        let (column, row) = match step {
            _ if step + inset <= corner => (step + inset, edge),
            _ if step <= tip => (edge, tip - step),
            _ => (edge + step - tip, 0),
        };
        (square < self.ring()).then(|| self.turned(Cell { column, row }, arm))
    }

    /// Where a progress past the track lies on one of the four arms.
    pub(crate) fn garden_cell(self, arm: u8, progress: u8) -> Cell {
        self.turned(Cell { column: 1 + progress - self.garden(), row: self.size() / 2 }, arm)
    }

    /// The squares from one start square to the next.
    #[inline]
    pub(crate) const fn quarter(self) -> u8 {
        self.ring() / 4
    }

    /// The track, as one bit for each progress.
    #[inline]
    pub(crate) const fn track(self) -> u64 {
        (1 << self.garden()) - 1
    }

    /// `cell` after so many clockwise quarter turns of the grid.
    fn turned(self, cell: Cell, turns: u8) -> Cell {
        (0..turns)
            .fold(cell, |cell, _| Cell { column: self.size() - 1 - cell.row, row: cell.column })
    }
}

impl Rules {
    /// Where a player's token with this progress lies; `None` past the house, or if there is no
    /// such player. The house of the large board is three cells wide, and a token lies on its
    /// owner's side of it.
    ///
    /// ```
    /// use philos_core::Player;
    /// use philos_ludo::{Cell, Rules};
    ///
    /// let rules = Rules::default();
    /// assert_eq!(rules.cell(Player(1), 0), rules.cell(Player(0), 10));
    /// assert_eq!(rules.cell(Player(1), rules.board.house()), Some(Cell { column: 5, row: 5 }));
    /// ```
    pub fn cell(&self, player: Player, progress: u8) -> Option<Cell> {
        let (board, arm) = (self.board, self.seat(player)?);
        match self.ring_square(player, progress) {
            Some(square) => board.ring_cell(square),
            None => (progress <= board.house()).then(|| board.garden_cell(arm, progress)),
        }
    }

    /// The square of the ring on which a player's token with this progress stands, counted from
    /// player 0's start square; `None` off the track, or if there is no such player.
    #[inline]
    pub fn ring_square(&self, player: Player, progress: u8) -> Option<u8> {
        let (board, arm) = (self.board, self.seat(player)?);
        (progress < board.garden()).then(|| (arm * board.quarter() + progress) % board.ring())
    }

    /// The cells of a player's yard, in the corner by their start square; `None` if there is no
    /// such player.
    pub fn yard(&self, player: Player) -> Option<[Cell; 4]> {
        let (arm, first) = (self.seat(player)?, self.board.size() / 4 - 1);
        let cell = |(x, y)| self.board.turned(Cell { column: first + x, row: first + y }, arm);
        Some([(0, 0), (1, 0), (0, 1), (1, 1)].map(cell))
    }

    /// The arm of a player who may not exist, under options that may not be valid.
    fn seat(&self, player: Player) -> Option<u8> {
        (player.0 < self.players.min(4)).then(|| self.arm(player))
    }

    /// Two players sit opposite each other.
    #[inline]
    fn arm(&self, player: Player) -> u8 {
        player.0 << u8::from(self.players == 2)
    }

    /// Some of `owner`'s squares, one bit for each progress, as `other` numbers them. Those that
    /// are not on the track of both are dropped.
    #[inline]
    pub(crate) fn renumbered(&self, squares: u64, owner: Player, other: Player) -> u64 {
        let board = self.board;
        let ahead = self.arm(owner).wrapping_sub(self.arm(other)) % 4 * board.quarter();
        let squares = squares & board.track();
        (squares << ahead | squares >> (board.ring() - ahead)) & board.track()
    }
}
