//! Where a move takes a token, and what may stop it. Listing, checking and making a move all ask
//! here, so they cannot disagree.

use philos_core::Player;

use crate::{Board, Chance, Dice, Illegal, Ludo, Move, Moves, Overshoot, OwnSquare};

/// The way of a token that moves on from a square.
#[derive(Clone, Copy)]
pub(crate) struct Route {
    from: u8,
    /// How many squares it really goes, which may be fewer than the roll.
    pub(crate) steps: u8,
    /// Whether the roll overshot, which makes the move voluntary.
    pub(crate) bounce: bool,
}

impl Route {
    /// The token's progress after so many `steps`, turning back at the house.
    #[inline]
    pub(crate) fn after(self, board: Board, steps: u8) -> u8 {
        board.house() - board.house().abs_diff(self.from + steps)
    }

    #[inline]
    pub(crate) fn end(self, board: Board) -> u8 {
        self.after(board, self.steps)
    }

    /// The squares that it touches, without the one where it began.
    #[inline]
    fn squares(self, board: Board) -> u64 {
        let (first, last) =
            (self.from.min(self.end(board)), board.house().min(self.from + self.steps));
        ((2 << last) - (1 << first)) & !(1 << self.from)
    }
}

/// The squares that are closed to the player to move, by that player's progress.
#[derive(Clone, Copy)]
struct Obstacles {
    /// Their own tokens leave no room here.
    full: u64,
    /// Pairs of any colour, which cannot be passed either.
    blocks: u64,
    /// Enemies who are safe on their start squares.
    safe: u64,
}

impl Ludo {
    /// Every player but the one to move.
    #[inline]
    pub(crate) fn enemies(&self) -> impl Iterator<Item = Player> + use<> {
        let (player, players) = (self.player.0, self.rules.players);
        (0..players - 1).map(move |other| Player(other + u8::from(other >= player)))
    }

    /// The route of the token on `from`, whatever other players' tokens are in its way.
    #[inline]
    pub(crate) fn route(&self, from: u8, by: u8) -> Result<Route, Illegal> {
        let board = self.rules.board;
        let to_house = board.house() - from;
        let mut route = Route { from, steps: by, bounce: by > to_house };
        match self.rules.overshoot {
            Overshoot::Stay if route.bounce => return Err(Illegal::Overshoots(to_house)),
            Overshoot::Enter => (route.steps, route.bounce) = (by.min(to_house), false),
            _ => {}
        }
        if self.rules.own_square == OwnSquare::Behind {
            let others = self.side().held & !(1 << from);
            if others >> route.end(board) & 1 != 0 {
                let closed = others | 1 << board.house();
                let is_free = |&steps: &u8| closed >> route.after(board, steps) & 1 == 0;
                route.steps = (1..by).rfind(is_free).ok_or(Illegal::NoRoomBehind)?;
            }
        }
        if route.end(board) == from { Err(Illegal::EndsWhereItBegan) } else { Ok(route) }
    }

    /// The moves with these unplayed `dice`: by the longer distance, by the shorter, each from the
    /// hindmost token; then entering; then passing.
    #[inline]
    pub(crate) fn list(&self, dice: Chance) -> Moves {
        let (obstacles, mut moves, mut must_move) = (self.obstacles(), Moves::new(), false);
        let (longer, shorter) = dice.distances(&self.rules);
        let mut next = (Some(longer), shorter);
        while let (Some(by), rest) = next {
            for from in self.side().squares() {
                if let Ok(route) = self.open_route(obstacles, from, by) {
                    moves.push(Move::Advance { from, by });
                    must_move |= !route.bounce;
                }
            }
            next = (rest, None);
        }
        if self.check_entry(obstacles, dice).is_ok() {
            moves.push(Move::Enter);
        }
        if !must_move {
            moves.push(Move::Pass);
        }
        moves
    }

    pub(crate) fn check_move(&self, dice: Chance, mv: Move) -> Result<(), Illegal> {
        let (obstacles, house) = (self.obstacles(), self.rules.board.house());
        let (longer, shorter) = dice.distances(&self.rules);
        match mv {
            Move::Enter => self.check_entry(obstacles, dice),
            Move::Advance { from, .. } if from == house && self.side().house > 0 => {
                Err(Illegal::InHouse)
            }
            Move::Advance { from, .. } if !self.side().squares().any(|held| held == from) => {
                Err(Illegal::NoToken(from))
            }
            Move::Advance { from, by } if by == longer || Some(by) == shorter => {
                self.open_route(obstacles, from, by).map(drop)
            }
            Move::Advance { .. } if self.rules.dice == Dice::Sum => {
                Err(Illegal::NotTheTotal(longer))
            }
            Move::Advance { by, .. } => Err(Illegal::NotRolled { by, dice }),
            Move::Pass => self.list(dice).into_iter().try_for_each(|other| match other {
                Move::Advance { from, by } if !self.route(from, by)?.bounce => {
                    Err(Illegal::MustMove { from, by })
                }
                _ => Ok(()),
            }),
        }
    }

    #[inline]
    fn obstacles(&self) -> Obstacles {
        let (rules, side) = (&self.rules, self.side());
        let of_enemies = |squares: &dyn Fn(Player) -> u64| {
            let seen = |enemy| rules.renumbered(squares(enemy), enemy, self.player);
            self.enemies().map(seen).fold(0, |all, some| all | some)
        };
        let full = if rules.own_square.allows_pairs() { side.pairs } else { side.held };
        let mut obstacles = Obstacles { full, blocks: 0, safe: 0 };
        if rules.own_square == OwnSquare::Block {
            obstacles.blocks =
                side.pairs & rules.board.track() | of_enemies(&|p| self.sides[p.index()].pairs);
        }
        if rules.safe_start {
            obstacles.safe = of_enemies(&|enemy| self.sides[enemy.index()].held & 1);
        }
        obstacles
    }

    #[inline]
    fn open_route(&self, obstacles: Obstacles, from: u8, by: u8) -> Result<Route, Illegal> {
        let (route, board) = (self.route(from, by)?, self.rules.board);
        self.check_squares(obstacles, route.squares(board), route.end(board)).map(|()| route)
    }

    #[inline]
    fn check_entry(&self, obstacles: Obstacles, dice: Chance) -> Result<(), Illegal> {
        match (dice.shows_six(), self.side().yard) {
            (false, _) => Err(Illegal::NoSix),
            (true, 0) => Err(Illegal::YardEmpty),
            (true, _) => self.check_squares(obstacles, 1, 0),
        }
    }

    /// Checks that a token may go over the squares `touched`, and stay on `end`.
    #[inline]
    fn check_squares(&self, obstacles: Obstacles, touched: u64, end: u8) -> Result<(), Illegal> {
        let Obstacles { full, blocks, safe } = obstacles;
        if (full | safe) & 1 << end | blocks & touched == 0 {
            Ok(())
        } else if self.side().pairs >> end & 1 != 0 {
            Err(Illegal::OwnPair(end))
        } else if blocks & touched != 0 {
            Err(Illegal::Blocked((blocks & touched).trailing_zeros() as u8))
        } else {
            Err(self.capture(end).map_or(Illegal::OwnToken(end), |of| Illegal::SafeStart(of.owner)))
        }
    }
}
