//! Moves as PDN files and people write them, which takes a position to understand.

use core::fmt;

use philos_core::{ParseError, text};

use crate::{
    error::Illegal,
    movegen::continuations,
    moves::{Chain, Move},
    position::Position,
    route::{self, Route},
    rules::Variant,
    square::Square,
};

impl Position {
    /// Reads a legal move, in any form that PDN files have.
    ///
    /// The squares are numbers, with or without a leading zero, or on the 8×8 board also `a1` to
    /// `h8`. They are joined by `-`, `x`, `:`, spaces or nothing, whatever the move does. A capture
    /// may follow any of its routes, and may leave out landing squares if only one move fits. A text
    /// that is the whole route of one move is never a short form of another.
    ///
    /// ```
    /// use philos_draughts::{Position, Variant};
    ///
    /// let start = Position::start(Variant::Russian);
    /// for text in ["c3-d4", "C3D4!", "22-18", "2218"] {
    ///     assert_eq!(start.parse_move(text)?.to_string(), "c3-d4");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no move, breaks a rule, or is [ambiguous](Illegal::Ambiguous).
    pub fn parse_move(&self, text: &str) -> Result<Move, ParseError<Illegal>> {
        let typed = route::read(self.variant(), text)?;
        let whole = self.move_along(typed[0], &typed[1..]);
        whole
            .or_else(|broken| self.expand(&typed).unwrap_or(Err(broken)))
            .map_err(ParseError::Illegal)
    }

    /// The legal move `mv` as PDN 3.0 writes it. A capture has only its start and its end, unless
    /// another move has the same ones. Its sign is `:` in Russian draughts, and else `x`.
    ///
    /// ```
    /// use philos_draughts::Position;
    ///
    /// let position: Position = "W:W39:B22,33".parse()?;
    /// assert_eq!(position.notate("39x28x17".parse()?).to_string(), "39x17");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn notate(&self, mv: Move) -> impl fmt::Display + use<> {
        let ends = |mv: Move| [mv.from(), mv.to()];
        let is_ambiguous = mv.capture_count() > 1
            && self.moves().iter().any(|&other| other != mv && ends(other) == ends(mv));
        let sign = match (mv.is_capture(), self.variant()) {
            (false, _) => "-",
            (true, Variant::Russian) => ":",
            (true, _) => "x",
        };
        text::join(if is_ambiguous { mv.route() } else { Route::from_iter(ends(mv)) }, sign)
    }

    /// The capture of which `typed` is a short form, or why that is not legal; `None` if no route
    /// fits it.
    fn expand(&self, typed: &[Square]) -> Option<Result<Move, Illegal>> {
        let &[from, ref via @ .., to] = typed else { return None };
        if self.own & from.mask() == 0 {
            return None;
        }
        let (moves, mut answer) = (self.moves(), None);
        continuations(self, Chain::new(from), &mut |capture| {
            if capture.to() != to || !lands_on(capture, via) {
                return;
            }
            let listed = moves.iter().copied().find(|&mv| self.is_same_move(mv, capture));
            answer = Some(match (answer, listed) {
                (Some(Ok(one)), Some(other)) if one != other => Err(Illegal::Ambiguous(one, other)),
                (Some(settled @ (Ok(_) | Err(Illegal::Ambiguous(..)))), _) => settled,
                (_, listed) => listed.ok_or(Illegal::MustCaptureMost(moves[0])),
            });
        });
        answer
    }
}

/// Whether `capture` lands on the squares of `via`, in that order, before its end.
fn lands_on(capture: Move, via: &[Square]) -> bool {
    let route = capture.route();
    let unmet = route[1..route.len() - 1].iter().fold(via, |unmet, landing| {
        unmet.strip_prefix(core::slice::from_ref(landing)).unwrap_or(unmet)
    });
    unmet.is_empty()
}
