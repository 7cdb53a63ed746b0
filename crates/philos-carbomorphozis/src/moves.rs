use core::{fmt, str::FromStr};

use philos_core::{
    SyntaxError,
    board::{Direction, File, Square},
    text::{self, Words},
};

use crate::Illegal;

/// What a turn does, spelt out. It is written as a [`Move`] is.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's text explains its fields")]
pub enum Action {
    /// `a1-a2`.
    Move { from: Square, to: Square },
    /// `a1xb2`.
    Capture { from: Square, victim: Square },
    /// `a1-a2xb3`.
    MoveAndCapture { from: Square, to: Square, victim: Square },
    /// `gap c`: seven pieces are set up on the home rank, with none on this file.
    Gap(File),
    /// `place d4`.
    Place(Square),
}

/// A whole turn in two bytes. [`action`](Self::action) spells it out, and `try_from` builds it from
/// an [`Action`].
//
// From the lowest bit: 6 for the square on which the piece stops before any capture, 6 for its
// start, and 4 for the kind. A piece that only captures stops on its start.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Move(u16);

pub(crate) const FROM_SHIFT: u32 = 6;
pub(crate) const KIND_SHIFT: u32 = 12;

pub(crate) const PLAIN: usize = 0;
const GAP: usize = 1;
const PLACE: usize = 2;
/// This kind and the next seven capture in the order of [`Direction::ALL`].
pub(crate) const CAPTURE: usize = 8;

/// What each kind adds to the index of the stop.
const LAST_STEP: [i8; 16] = {
    let (mut steps, mut way) = ([0; 16], 0);
    while way < 8 {
        let (files, ranks) = Direction::ALL[way].delta();
        steps[CAPTURE + way] = ranks * 8 + files;
        way += 1;
    }
    steps
};

impl Move {
    #[inline]
    pub(crate) const fn pack(kind: usize, from: usize, stop: usize) -> Self {
        Self((kind << KIND_SHIFT | from << FROM_SHIFT | stop) as u16)
    }

    /// The indices of the piece's start, its stop, and its last square.
    #[inline]
    pub(crate) const fn path(self) -> [usize; 3] {
        let (stop, last_step) = (self.0 as usize % 64, LAST_STEP[self.0 as usize >> KIND_SHIFT]);
        [
            (self.0 as usize >> FROM_SHIFT) % 64,
            stop,
            stop.wrapping_add_signed(last_step as isize) % 64,
        ]
    }

    /// Whether it captures.
    #[inline]
    pub const fn is_capture(self) -> bool {
        self.0 as usize >> KIND_SHIFT >= CAPTURE
    }

    /// What it does.
    #[inline]
    pub fn action(self) -> Action {
        let [from, to, victim] = self.path().map(|index| Square::ALL[index]);
        match usize::from(self.0 >> KIND_SHIFT) {
            PLAIN => Action::Move { from, to },
            GAP => Action::Gap(to.file()),
            PLACE => Action::Place(to),
            _ if from == to => Action::Capture { from, victim },
            _ => Action::MoveAndCapture { from, to, victim },
        }
    }

    pub(crate) const fn gap(file: File) -> Self {
        Self::pack(GAP, 0, file.index())
    }

    pub(crate) const fn place(square: Square) -> Self {
        Self::pack(PLACE, 0, square.index())
    }
}

/// Refuses only what no board allows: a victim that is not adjacent, or a move on the spot.
impl TryFrom<Action> for Move {
    type Error = Illegal;

    fn try_from(action: Action) -> Result<Self, Illegal> {
        let capture = |from: Square, at: Square, victim| {
            let way = Direction::ALL.iter().position(|&way| at.step(way) == Some(victim));
            let way = way.ok_or(Illegal::NotAdjacent { at, victim })?;
            Ok(Self::pack(CAPTURE + way, from.index(), at.index()))
        };
        match action {
            Action::Move { from, to } | Action::MoveAndCapture { from, to, .. } if from == to => {
                Err(Illegal::NoPassing)
            }
            Action::Move { from, to } => Ok(Self::pack(PLAIN, from.index(), to.index())),
            Action::Capture { from, victim } => capture(from, from, victim),
            Action::MoveAndCapture { from, to, victim } => capture(from, to, victim),
            Action::Gap(file) => Ok(Self::gap(file)),
            Action::Place(square) => Ok(Self::place(square)),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move { from, to } => write!(f, "{from}-{to}"),
            Self::Capture { from, victim } => write!(f, "{from}x{victim}"),
            Self::MoveAndCapture { from, to, victim } => write!(f, "{from}-{to}x{victim}"),
            Self::Gap(file) => write!(f, "gap {file}"),
            Self::Place(square) => write!(f, "place {square}"),
        }
    }
}

/// Takes any letter case and spacing, and `a1a2` for `a1-a2`.
impl FromStr for Action {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let mut words = Words::new(input);
        if words.accept("gap") {
            return words.parse_rest().map(Self::Gap);
        } else if words.accept("place") {
            return words.parse_rest().map(Self::Place);
        } else if !matches!(words.rest().as_bytes(), [_, b'0'..=b'9', ..]) {
            return Err(words.expected("a move, such as a1-a2, a1xb2 or a1-a2xb3"));
        }
        let mut rest = Rest { text: words.rest(), whole: input.len() };
        let from = rest.square()?;
        if text::trim(rest.text).is_empty() {
            return Err(words.expected("where from and where to, such as a1-a2"));
        }
        let action = if rest.takes() {
            Self::Capture { from, victim: rest.square()? }
        } else {
            rest.accept(text::is_dash);
            let to = rest.square()?;
            match rest.takes() {
                true => Self::MoveAndCapture { from, to, victim: rest.square()? },
                false => Self::Move { from, to },
            }
        };
        Words::new(rest.text).finish(action).map_err(|error| rest.place(error))
    }
}

/// What is left of a text that is `whole` bytes long.
struct Rest<'a> {
    text: &'a str,
    whole: usize,
}

impl Rest<'_> {
    fn place(&self, error: SyntaxError) -> SyntaxError {
        error.after(self.whole - self.text.len())
    }

    fn accept(&mut self, is_sign: fn(char) -> bool) -> bool {
        self.text.strip_prefix(is_sign).map(|after| self.text = after.trim_start()).is_some()
    }

    fn takes(&mut self) -> bool {
        self.accept(|c| matches!(c, 'x' | 'X' | '×'))
    }

    fn square(&mut self) -> Result<Square, SyntaxError> {
        let (word, after) = self.text.split_at_checked(2).unwrap_or((self.text, ""));
        let square = word.parse().map_err(|error| self.place(error))?;
        self.text = after.trim_start();
        Ok(square)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.action().fmt(f)
    }
}

impl FromStr for Move {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        Self::try_from(input.parse::<Action>()?).map_err(|illegal| match illegal {
            Illegal::NoPassing => SyntaxError::new("a move to another square", input),
            _ => SyntaxError::new("a capture of an adjacent piece", input),
        })
    }
}

philos_core::debug_as_text!(Move);
philos_core::serde_as_text!(Move);
