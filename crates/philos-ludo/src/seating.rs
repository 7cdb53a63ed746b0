//! Where each player's squares lie.

use philos_core::Player;

use crate::{Board, Cell, Rules};

/// The safe squares of `stars=on`: each start square, and the eighth after it. Every player numbers
/// them alike, and so does the ring.
const STARS: u64 = {
    let (quarter, two) = (Board::FiftyTwo.quarter(), 1 | 1 << 8);
    two | two << quarter | two << (2 * quarter) | two << (3 * quarter)
};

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

    /// Whether `stars=on` makes a square safe. It may be given as any player's progress, or as a
    /// square of the ring.
    ///
    /// ```
    /// let rules: philos_ludo::Rules = "board=52 stars=on".parse()?;
    /// assert!((0..52).filter(|&square| rules.is_star(square)).eq([0, 8, 13, 21, 26, 34, 39, 47]));
    /// # Ok::<(), philos_core::RulesError>(())
    /// ```
    #[inline]
    pub fn is_star(&self, square: u8) -> bool {
        self.star_squares().unbounded_shr(square.into()) & 1 != 0
    }

    /// The safe squares that colours share, one bit for each progress.
    #[inline]
    pub(crate) fn star_squares(&self) -> u64 {
        if self.stars { STARS } else { 0 }
    }

    /// The arm of a player who may not exist, under options that may not be valid.
    fn seat(&self, player: Player) -> Option<u8> {
        (player.0 < self.players.min(4)).then(|| self.arm(player))
    }

    /// Two players sit opposite each other.
    #[inline]
    pub(crate) fn arm(&self, player: Player) -> u8 {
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
