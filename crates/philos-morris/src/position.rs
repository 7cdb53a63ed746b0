use crate::{Color, Illegal, Move, Point, Points, Rules, mills};

/// The men on the board and in hand, the side to move, the plies since a removal, and the options
/// `seesaw` and `flying`. It knows no draws.
///
/// Its text is `a1,d2/b4 b 7 8`: White's points, Black's, the side to move, the men in White's hand
/// and in Black's, and then the plies unless they are 0. The text does not tell the options; the
/// serde form does. Build any other from a [`Builder`](crate::Builder).
///
/// ```
/// use philos_morris::Position;
///
/// let position: Position = "a1,a4,d7,g1/b2,b4,c3 w 0 0".parse()?;
/// let wins = |mv: &_| position.after(*mv).count_moves() == 0;
/// assert_eq!(position.moves().into_iter().find(wins), Some("d7-a7xb2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::Builder", into = "crate::Builder"))]
pub struct Position {
    /// The men of the side to move.
    pub(crate) us: u32,
    pub(crate) them: u32,
    /// The men in the mover's hand, and in the other's.
    pub(crate) hands: [u8; 2],
    pub(crate) quiet_plies: u16,
    pub(crate) turn: Color,
    pub(crate) seesaw: bool,
    pub(crate) flying: bool,
}

/// What a move does on the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// Whether the man goes to a point that is no neighbour of its own.
    pub flies: bool,
    /// The men of the one or two mills that it closes, itself among them; else none.
    pub mill: Points,
    /// The enemy man that is removed.
    pub removed: Option<Point>,
}

impl Position {
    /// An empty board, nine men in each hand, and White to move.
    pub const START: Self = Self {
        us: 0,
        them: 0,
        hands: [9; 2],
        quiet_plies: 0,
        turn: Color::White,
        seesaw: true,
        flying: true,
    };

    /// This position under `rules`, of which `seesaw` and `flying` concern a position.
    #[must_use]
    pub const fn with_rules(self, rules: &Rules) -> Self {
        Self { seesaw: rules.seesaw, flying: rules.flying, ..self }
    }

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The points with a man of `color`.
    #[inline]
    pub fn by_color(&self, color: Color) -> Points {
        Points(if color == self.turn { self.us } else { self.them })
    }

    /// The men of `color` that are in a mill.
    #[inline]
    pub fn mills(&self, color: Color) -> Points {
        Points(mills::in_mills(self.by_color(color).0))
    }

    /// Whose man stands on `point`.
    #[inline]
    pub fn piece_at(&self, point: Point) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.by_color(color).contains(point))
    }

    /// How many men `color` has still to place.
    #[inline]
    pub fn in_hand(&self, color: Color) -> u8 {
        self.hands[usize::from(color != self.turn)]
    }

    /// How many men `color` has, on the board and in hand together.
    #[inline]
    pub fn men(&self, color: Color) -> u8 {
        self.by_color(color).len() as u8 + self.in_hand(color)
    }

    /// The plies since a man was removed or placed. The count stops at 65,535.
    #[inline]
    pub const fn quiet_plies(&self) -> u16 {
        self.quiet_plies
    }

    /// The position after `mv`.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn play(&self, mv: Move) -> Result<Self, Illegal> {
        self.check(mv)?;
        Ok(self.after(mv))
    }

    /// The position after `mv`, unchecked. An illegal move gives nonsense.
    #[inline]
    #[must_use]
    pub fn after(&self, mv: Move) -> Self {
        let [from, to, removed] = mv.masks();
        let is_quiet = !self.is_placing() && removed == 0;
        Self {
            us: self.them ^ removed,
            them: self.us ^ from ^ to,
            hands: [self.hands[1], self.hands[0].saturating_sub(1)],
            quiet_plies: if is_quiet { self.quiet_plies.saturating_add(1) } else { 0 },
            turn: !self.turn,
            ..*self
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
        let [from, to, _] = mv.masks();
        let others = self.us & !from & !to;
        let is_partner = |one: &Point| {
            Point::among(others).any(|two| mills::closing(one.mask() | two.mask()) == to)
        };
        let partners = Point::among(others).filter(is_partner).fold(0, |all, p| all | p.mask());
        Effect {
            flies: from != 0 && mills::neighbours(from) & to == 0,
            mill: Points(if partners == 0 { 0 } else { partners | to }),
            removed: mv.removed(),
        }
    }

    /// How many sequences of `depth` moves begin here.
    pub fn perft(&self, depth: u8) -> u64 {
        if depth < 2 {
            return if depth == 0 { 1 } else { self.count_moves() as u64 };
        }
        let moves = self.moves();
        let next = moves.iter().map(|&mv| self.after(mv));
        if depth == 2 {
            next.map(|position| position.count_moves() as u64).sum()
        } else {
            next.map(|position| position.perft(depth - 1)).sum()
        }
    }

    #[inline]
    pub(crate) const fn vacant(&self) -> u32 {
        mills::BOARD & !(self.us | self.them)
    }

    #[inline]
    pub(crate) const fn is_placing(&self) -> bool {
        self.hands[0] > 0
    }

    /// Whether the mover flies, given that it has three men or more and none in hand.
    #[inline]
    pub(crate) const fn is_flying(&self) -> bool {
        self.flying && at_most(self.us, 3)
    }

    /// Whether the mover has fewer than three men.
    #[inline]
    pub(crate) const fn is_down_to_two(&self) -> bool {
        match self.hands[0] {
            0 => at_most(self.us, 2),
            1 => at_most(self.us, 1),
            2 => self.us == 0,
            _ => false,
        }
    }
}

/// Cheaper than counting, on a processor that may lack an instruction for that.
#[inline]
pub(crate) const fn at_most(mut set: u32, mut count: u8) -> bool {
    while count > 0 {
        set &= set.wrapping_sub(1);
        count -= 1;
    }
    set == 0
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}

philos_core::debug_as_text!(Position);
