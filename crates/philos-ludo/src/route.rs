//! Where a move takes a token, and what may stop it. Listing, checking and making a move all ask
//! here, so they cannot disagree.

use philos_core::dice::Die;

use crate::{
    Board, Chance, Dice, Illegal, Ludo, Move, Moves, Overshoot, OwnSquare, obstacles::Obstacles,
    state::FORFEITING_SIXES,
};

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

impl Ludo {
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
            route.steps = self.steps_behind(route).ok_or(Illegal::NoRoomBehind)?;
        }
        if route.end(board) == from { Err(Illegal::EndsWhereItBegan) } else { Ok(route) }
    }

    /// How far a token goes along `route` if it stops short of the player's own.
    fn steps_behind(&self, route: Route) -> Option<u8> {
        let (board, others) = (self.rules.board, self.own().held & !(1 << route.from));
        if others >> route.end(board) & 1 == 0 {
            return Some(route.steps);
        }
        let closed = others | 1 << board.house();
        (1..route.steps).rfind(|&steps| closed >> route.after(board, steps) & 1 == 0)
    }

    /// The moves with these unplayed `dice`: by the longer distance, by the shorter, each from the
    /// hindmost token; then entering; then passing.
    #[inline]
    pub(crate) fn list(&self, dice: Chance) -> Moves {
        let (obstacles, mut moves, mut must_move) = (self.obstacles(), Moves::new(), false);
        if let Some((only, _)) = self.forced(obstacles, dice) {
            moves.push(only);
            return moves;
        }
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
        if let Some((only, refusal)) = self.forced(obstacles, dice) {
            return if mv == only { Ok(()) } else { Err(refusal) };
        }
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

    /// Whether a six would enter a token, and no roll would move one on.
    pub(crate) fn can_only_enter(&self) -> bool {
        let obstacles = self.obstacles();
        let distances = if self.rules.dice == Dice::Sum { 2..=12 } else { 1..=6 };
        let is_stuck =
            |from| distances.clone().all(|by| self.open_route(obstacles, from, by).is_err());
        self.check_entry(obstacles, Chance::Die(Die::Six)).is_ok()
            && self.side().squares().all(is_stuck)
    }

    /// The move that a house rule leaves as the only one, and what it says to any other.
    #[inline]
    fn forced(&self, obstacles: Obstacles, dice: Chance) -> Option<(Move, Illegal)> {
        if self.sixes == FORFEITING_SIXES {
            Some((Move::Pass, Illegal::ThirdSix))
        } else {
            (self.rules.must_enter && self.check_entry(obstacles, dice).is_ok())
                .then_some((Move::Enter, Illegal::MustEnter))
        }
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
}
