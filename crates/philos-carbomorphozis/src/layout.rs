use core::{fmt, str::FromStr};

use philos_core::{
    SyntaxError,
    board::{File, Rank, Square},
    text,
};

use crate::{Form, Turns};

/// What a square does to a piece that arrives on it. It leaves the other two forms as they are.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Mark {
    /// `G`.
    CoalToGraphite,
    /// `D`.
    GraphiteToDiamond,
    /// `c`.
    GraphiteToCoal,
    /// `g`.
    DiamondToGraphite,
}

impl Mark {
    pub(crate) const ALL: [Self; 4] = [
        Self::CoalToGraphite,
        Self::GraphiteToDiamond,
        Self::GraphiteToCoal,
        Self::DiamondToGraphite,
    ];

    /// The letter of the form that it makes: a capital for a step up, a small one for a step down.
    pub const fn to_char(self) -> char {
        ['G', 'D', 'c', 'g'][self as usize]
    }

    /// What becomes of a piece of this `form` that arrives.
    pub const fn change(self, form: Form) -> Form {
        match (self, form) {
            (Self::CoalToGraphite, Form::Coal) | (Self::DiamondToGraphite, Form::Diamond) => {
                Form::Graphite
            }
            (Self::GraphiteToDiamond, Form::Graphite) => Form::Diamond,
            (Self::GraphiteToCoal, Form::Graphite) => Form::Coal,
            _ => form,
        }
    }
}

/// The marks of a whole board.
///
/// To enter a real board, lay it out with player 0's side towards you. Write the far rank first,
/// from left to right, with each [`Mark`]'s letter or `.` for a plain square, and `/` after each
/// rank but the last. Letter case matters. That text is the option `board`.
///
/// ```
/// use philos_carbomorphozis::{Mark, Rules, Square};
///
/// let rules: Rules =
///     "board=G......./......../......../...Dc.../...gD.../......../......../.......G".parse()?;
/// assert_eq!(rules.board.mark_at(Square::E5), Some(Mark::GraphiteToCoal));
/// # Ok::<(), philos_core::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Layout([u64; 4]);

impl Layout {
    /// This project's own layout. It is not that of the retail board.
    pub const DEFAULT: Self =
        Self::read(b"..G..G../...c..G./G.g.Gc.g/cD....D./cD....D./G.g.Gc.g/...c..G./..G..G..")
            .unwrap();

    /// The mark on `square`, if it has one.
    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.squares(mark) >> square.index() & 1 != 0)
    }

    /// This board with its quarters turned.
    #[must_use]
    pub fn turned(&self, turns: Turns) -> Self {
        Self(self.0.map(|set| {
            let marked = philos_core::board::Bitboard::from_bits(set).iter();
            marked.fold(0, |all, square| all | 1 << turns.carry(square).index())
        }))
    }

    pub(crate) const fn squares(&self, mark: Mark) -> u64 {
        self.0[mark as usize]
    }

    const fn read(text: &[u8]) -> Option<Self> {
        if text.len() != 8 * 9 - 1 {
            return None;
        }
        let (mut sets, mut at) = ([0; 4], 0);
        while at < text.len() {
            let bit = 1 << ((7 - at / 9) * 8 + at % 9 % 8);
            match (at % 9, text[at]) {
                (8, b'/') | (..8, b'.') => {}
                (..8, b'G') => sets[Mark::CoalToGraphite as usize] |= bit,
                (..8, b'D') => sets[Mark::GraphiteToDiamond as usize] |= bit,
                (..8, b'c') => sets[Mark::GraphiteToCoal as usize] |= bit,
                (..8, b'g') => sets[Mark::DiamondToGraphite as usize] |= bit,
                _ => return None,
            }
            at += 1;
        }
        Some(Self(sets))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |file, rank| self.mark_at(Square::new(file, rank)).map_or('.', Mark::to_char);
        let row = |rank| text::join(File::ALL.map(|file| letter(file, rank)), "");
        text::join(Rank::ALL.into_iter().rev().map(row), "/").fmt(f)
    }
}

impl FromStr for Layout {
    type Err = SyntaxError;

    fn from_str(input: &str) -> Result<Self, SyntaxError> {
        let ranks = text::trim(input);
        Self::read(ranks.as_bytes()).ok_or_else(|| {
            let is_rank = |rank: &str| rank.len() == 8 && rank.chars().all(|c| "GDcg.".contains(c));
            match ranks.split('/').enumerate().find(|(_, rank)| !is_rank(rank)) {
                Some((index, rank)) => {
                    SyntaxError::new("a rank of eight marks: G, D, c, g or .", rank)
                        .after(input.find(ranks).unwrap_or(0) + 9 * index)
                }
                None => SyntaxError::new("eight ranks", ranks),
            }
        })
    }
}

philos_core::debug_as_text!(Layout);
philos_core::serde_as_text!(Layout);
