//! The tokens that stand in a move's way. Squares are numbered as for the token that moves.

use philos_core::Player;

use crate::{Illegal, Ludo, OwnSquare};

/// The squares on which some tokens stand.
#[derive(Clone, Copy, Default)]
pub(crate) struct Occupied {
    pub(crate) held: u64,
    /// The squares that hold two tokens.
    pairs: u64,
}

impl Occupied {
    #[inline]
    fn with(self, other: Self) -> Self {
        let pairs = self.pairs | other.pairs | self.held & other.held;
        Self { held: self.held | other.held, pairs }
    }
}

/// The squares that are closed to the player to move.
#[derive(Clone, Copy)]
pub(crate) struct Obstacles {
    /// No move may end here: their own tokens leave no room, or an enemy is safe on its start.
    closed: u64,
    /// Pairs, which cannot be passed either.
    blocks: u64,
}

impl Ludo {
    /// The tokens that count as the mover's own, which includes a partner's.
    #[inline]
    pub(crate) fn own(&self) -> Occupied {
        let own = Occupied { held: self.side().held, pairs: self.side().pairs };
        self.rules.partner(self.owner()).map_or(own, |partner| own.with(self.tokens_of(partner)))
    }

    fn tokens_of(&self, other: Player) -> Occupied {
        let side = &self.sides[other.index()];
        let seen = |squares| self.rules.renumbered(squares, other, self.owner());
        Occupied { held: seen(side.held), pairs: seen(side.pairs) }
    }

    #[inline]
    pub(crate) fn obstacles(&self) -> Obstacles {
        let (rules, own) = (&self.rules, self.own());
        let closed = if rules.own_square.allows_pairs() { own.pairs } else { own.held };
        let mut obstacles = Obstacles { closed, blocks: 0 };
        if rules.own_square == OwnSquare::Block {
            let enemies = self.enemies().map(|enemy| self.tokens_of(enemy));
            let pairs = enemies.fold(Occupied::default(), Occupied::with).pairs;
            obstacles.blocks = own.pairs & rules.board.track() | pairs & !rules.star_squares();
        }
        if rules.safe_start && !rules.stars {
            for enemy in self.enemies() {
                let on_start = self.sides[enemy.index()].held & 1;
                obstacles.closed |= rules.renumbered(on_start, enemy, self.owner());
            }
        }
        obstacles
    }

    /// Checks that a token may go over the squares `touched`, and stay on `end`.
    #[inline]
    pub(crate) fn check_squares(
        &self,
        Obstacles { closed, blocks }: Obstacles,
        touched: u64,
        end: u8,
    ) -> Result<(), Illegal> {
        if closed & 1 << end | blocks & touched == 0 {
            Ok(())
        } else {
            Err(self.why_closed(blocks & touched, end))
        }
    }

    /// What stops a token on its way to `end`, with these `blocks` on its route.
    #[cold]
    fn why_closed(&self, blocks: u64, end: u8) -> Illegal {
        if self.own().pairs >> end & 1 != 0 {
            Illegal::OwnPair(end)
        } else if blocks != 0 {
            Illegal::Blocked(blocks.trailing_zeros() as u8)
        } else if self.side().held >> end & 1 != 0 {
            Illegal::OwnToken(end)
        } else {
            let safe = self.captures(end).find(|victim| victim.progress == 0);
            safe.map_or(Illegal::PartnersToken(end), |victim| Illegal::SafeStart(victim.owner))
        }
    }
}
