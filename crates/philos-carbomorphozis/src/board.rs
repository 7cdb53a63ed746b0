//! The pieces and the marks, as bitboards.
//!
//! A form is two bits, as in its discriminant. The low one is set if it moves orthogonally and
//! captures diagonally, and the high one if it does the reverse. A diamond does both.

use philos_core::board::{Bitboard, Square};

use crate::{Army, Form, Layout, Mark, Move};

/// What a turn does on the board.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// The piece's square and form: at the start, after its move if it makes one, and after its
    /// capture if it makes one. Empty in the set-up.
    pub route: philos_core::List<(Square, Form), 3>,
    /// The square and form of the piece that is captured.
    pub capture: Option<(Square, Form)>,
    /// The squares on which coal is set up.
    pub placed: Bitboard,
}

/// For each of a form's two bits, the squares that have it.
pub(crate) type Planes = [u64; 2];

#[inline]
pub(crate) const fn form_in(planes: &Planes, square: usize) -> usize {
    (planes[0] >> square & 1 | (planes[1] >> square & 1) << 1) as usize
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Board {
    /// The pieces of the player to move.
    pub(crate) us: u64,
    pub(crate) them: u64,
    pub(crate) forms: Planes,
    /// For each form, what it would become on each square.
    pub(crate) arriving: [Planes; 4],
}

impl Board {
    pub(crate) fn new(marks: &Layout, us: &Army, them: &Army) -> Self {
        let plane =
            |of: fn(&Army) -> Bitboard| (of(us) | of(them) | us.diamond | them.diamond).bits();
        let [graphite, diamond, to_coal, to_graphite] = [
            Mark::CoalToGraphite,
            Mark::GraphiteToDiamond,
            Mark::GraphiteToCoal,
            Mark::DiamondToGraphite,
        ]
        .map(|mark| marks.squares(mark));
        Self {
            us: us.squares().bits(),
            them: them.squares().bits(),
            forms: [plane(|army| army.coal), plane(|army| army.graphite)],
            arriving: [
                [0, 0],
                [!graphite, graphite],
                [diamond | to_coal, !to_coal],
                [!to_graphite, u64::MAX],
            ],
        }
    }

    pub(crate) fn army(&self, side: u64) -> Army {
        let ([low, high], own) = (self.forms, |set| Bitboard::from_bits(set & side));
        Army { coal: own(low & !high), graphite: own(high & !low), diamond: own(low & high) }
    }

    #[inline]
    pub(crate) const fn occupied(&self) -> u64 {
        self.us | self.them
    }

    pub(crate) fn form_at(&self, square: Square) -> Option<Form> {
        form_in(&self.forms, square.index()).checked_sub(1).map(|index| Form::ALL[index])
    }

    /// What `form` becomes by arriving on `square`.
    pub(crate) fn changed(&self, form: Form, square: Square) -> Form {
        Form::ALL[form_in(&self.arriving[form as usize], square.index()) - 1]
    }

    /// Sets up coal for the player to move, and passes the turn.
    pub(crate) fn set_up(&mut self, squares: Bitboard) {
        self.forms[0] |= squares.bits();
        (self.us, self.them) = (self.them, self.us | squares.bits());
    }

    /// Plays a move or a capture, and passes the turn.
    #[inline]
    pub(crate) fn advance(&mut self, mv: Move) {
        let [from, stop, end] = mv.path();
        let form = form_in(&self.forms, from);
        let moved = form_in(&self.arriving[form], stop);
        // No mark changes the form that it makes, so it does no harm that `end` may be `stop`.
        let last = self.arriving[core::hint::select_unpredictable(from == stop, form, moved)];
        let (from, end) = (1 << from, 1 << end);
        self.forms = [0, 1].map(|bit| self.forms[bit] & !(from | end) | last[bit] & end);
        (self.us, self.them) = (self.them & !end, self.us ^ from ^ end);
    }

    /// Whether the player to move can move or capture.
    #[inline]
    pub(crate) fn can_act(&self) -> bool {
        let [low, high] = self.forms.map(|plane| plane & self.us);
        let [beside, slanting] = neighbours(!self.occupied());
        low & beside | high & slanting != 0 || {
            let [beside, slanting] = neighbours(self.them);
            low & slanting | high & beside != 0
        }
    }
}

/// The squares next to any of `set`: orthogonally, and diagonally.
#[inline]
pub(crate) const fn neighbours(set: u64) -> [u64; 2] {
    const FILE_A: u64 = Bitboard::file(philos_core::board::File::A).bits();
    let sideways = set << 1 & !FILE_A | (set & !FILE_A) >> 1;
    [sideways | set << 8 | set >> 8, sideways << 8 | sideways >> 8]
}
