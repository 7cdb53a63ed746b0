use core::hint::select_unpredictable;

use philos_core::List;

use crate::{
    Color, Illegal, Move, Piece, Role, Route, Rules, Square, Squares, moves::MAX_JUMPS, square::Way,
};

const WHITE_TO_MOVE: u32 = 1 << 31;
const CAPTURE_IS_OPTIONAL: u32 = 1;

/// The pieces, the side to move, and whether a capture is forced. It knows no draws.
///
/// Its text is PDN FEN, which does not tell whether a capture is forced; its serde form does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(from = "crate::fen::Saved", into = "crate::fen::Saved"))]
pub struct Position {
    /// The pieces of the side to move.
    pub(crate) us: u32,
    pub(crate) them: u32,
    pub(crate) kings: u32,
    flags: u32,
}

/// What a move does on the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// The piece that moves, before any crowning.
    pub piece: Piece,
    /// The move's start, and every square on which it lands.
    pub route: Route,
    /// The squares of the pieces that it jumps, in that order.
    pub captures: List<Square, MAX_JUMPS>,
    /// Whether a man becomes a king.
    pub crowns: bool,
}

impl Position {
    /// Twelve men each, and Black to move.
    pub const START: Self = {
        let (mut start, mut index) = (Self::empty(Color::Black), 0);
        while index < 12 {
            start.us |= Square::ALL[index].mask();
            start.them |= Square::ALL[31 - index].mask();
            index += 1;
        }
        start
    };

    /// A board without pieces, to be filled by [`set`](Self::set).
    pub const fn empty(turn: Color) -> Self {
        Self { us: 0, them: 0, kings: 0, flags: turn as u32 * WHITE_TO_MOVE }
    }

    /// Puts `piece` on `square`, or with `None` clears it. A man on its far row stays a man.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        let turn = self.turn();
        let put =
            |set: &mut u32, yes| *set = *set & !square.mask() | u32::from(yes) << square.bit();
        put(&mut self.us, piece.is_some_and(|piece| piece.color == turn));
        put(&mut self.them, piece.is_some_and(|piece| piece.color != turn));
        put(&mut self.kings, piece.is_some_and(|piece| piece.role == Role::King));
    }

    /// This position under `rules`, of which only `forced-capture` concerns a position.
    #[must_use]
    pub const fn with_rules(self, rules: &Rules) -> Self {
        let optional = if rules.forced_capture { 0 } else { CAPTURE_IS_OPTIONAL };
        Self { flags: self.flags & WHITE_TO_MOVE | optional, ..self }
    }

    /// Whether a player who can capture must.
    #[inline]
    pub const fn forced_capture(&self) -> bool {
        self.flags & CAPTURE_IS_OPTIONAL == 0
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Color {
        if self.flags & WHITE_TO_MOVE == 0 { Color::Black } else { Color::White }
    }

    /// The squares with a piece of `color`.
    #[inline]
    pub fn by_color(&self, color: Color) -> Squares {
        Squares(if color == self.turn() { self.us } else { self.them })
    }

    /// The squares with a man, or with a king, of either side.
    #[inline]
    pub fn by_role(&self, role: Role) -> Squares {
        Squares(if role == Role::King { self.kings } else { !self.vacant() & !self.kings })
    }

    /// The squares with such a `piece`.
    #[inline]
    pub fn by_piece(&self, piece: Piece) -> Squares {
        self.by_color(piece.color) & self.by_role(piece.role)
    }

    /// What stands on `square`.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        (self.vacant() & square.mask() == 0).then(|| self.piece_on(square))
    }

    /// Every piece and its square, from 1 to 32.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + Clone + use<> {
        let board = *self;
        Square::ALL.into_iter().filter_map(move |square| Some((square, board.piece_at(square)?)))
    }

    /// Whether the side to move can capture: a search should not stop here.
    #[inline]
    pub fn can_capture(&self) -> bool {
        Way::ALL.into_iter().fold(0, |all, way| all | self.jumpers(way)) != 0
    }

    /// The position after `mv`.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn play(&self, mv: Move) -> Result<Self, Illegal> {
        self.check(mv).map(|()| self.after(mv))
    }

    /// The position after `mv`, unchecked. An illegal move gives nonsense.
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let kinged = mv.crown | select_unpredictable(self.kings & mv.ends == 0, 0, mv.ends);
        Self {
            us: self.them ^ mv.captured,
            them: self.us ^ mv.ends,
            kings: self.kings & !mv.captured ^ kinged,
            flags: self.flags ^ WHITE_TO_MOVE,
        }
    }

    /// Plays `mv` in place, without checking it. An illegal move leaves the position meaningless.
    #[inline]
    #[doc(alias("make_move", "play_unchecked"))]
    pub fn advance(&mut self, mv: Move) {
        *self = self.after(mv);
    }

    /// What `mv` would do. It is not checked, and the answer means nothing if it is illegal.
    pub fn effect(&self, mv: Move) -> Effect {
        let (piece, route) = (self.piece_on(mv.from()), mv.route());
        let jumped = |leg: &[Square]| Some(leg[0].moved(leg[0].way_to(leg[1], 2)?, 1));
        let crowns = piece.role == Role::Man && mv.crown != 0;
        Effect { piece, route, captures: route.windows(2).filter_map(jumped).collect(), crowns }
    }

    /// How many sequences of `depth` moves begin here.
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves() as u64,
            2 => self.moves().iter().map(|&mv| self.after(mv).count_moves() as u64).sum(),
            _ => self.moves().iter().map(|&mv| self.after(mv).perft(depth - 1)).sum(),
        }
    }

    #[inline]
    fn piece_on(&self, square: Square) -> Piece {
        Piece {
            color: if self.them & square.mask() == 0 { self.turn() } else { !self.turn() },
            role: if self.kings & square.mask() == 0 { Role::Man } else { Role::King },
        }
    }

    #[inline]
    pub(crate) const fn vacant(&self) -> u32 {
        !(self.us | self.them)
    }

    /// Every square if `way` is forward for the side to move, and else none.
    #[inline]
    pub(crate) const fn forward(&self, way: Way) -> u32 {
        let white = (self.flags as i32 >> 31) as u32;
        if way.is_down() { !white } else { white }
    }

    /// The mover's pieces that may go along `way`.
    #[inline]
    pub(crate) const fn movers(&self, way: Way) -> u32 {
        self.us & (self.kings | self.forward(way))
    }

    #[inline]
    pub(crate) const fn steppers(&self, way: Way) -> u32 {
        self.movers(way) & way.room(1) & way.before(self.vacant(), 1)
    }

    /// The squares, whatever stands on them, that have an enemy and then a vacancy along `way`.
    #[inline]
    pub(crate) const fn openings(&self, way: Way) -> u32 {
        way.room(2) & way.before(self.them, 1) & way.before(self.vacant(), 2)
    }

    #[inline]
    pub(crate) const fn jumpers(&self, way: Way) -> u32 {
        self.movers(way) & self.openings(way)
    }

    #[inline]
    pub(crate) fn has_move(&self) -> bool {
        Way::ALL.into_iter().fold(0, |all, way| all | self.steppers(way)) != 0 || self.can_capture()
    }

    /// This position with its kings made men. It has the same moves if `turn` is to move and has no
    /// king.
    #[inline]
    pub(crate) const fn without_kings(&self, turn: Color) -> Self {
        Self {
            kings: 0,
            flags: self.flags & CAPTURE_IS_OPTIONAL | Self::empty(turn).flags,
            ..*self
        }
    }

    /// The position before the king's step `mv`.
    pub(crate) const fn taken_back(&self, mv: Move) -> Self {
        let (ends, flags) = (mv.ends, self.flags ^ WHITE_TO_MOVE);
        Self { us: self.them ^ ends, them: self.us, kings: self.kings ^ ends, flags }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

philos_core::debug_as_text!(Position);
