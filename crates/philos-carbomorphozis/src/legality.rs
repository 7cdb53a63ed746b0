//! Why a turn or a click is not legal.

use philos_core::{
    Game, Refusal, Turn,
    board::{Bitboard, Direction, Square},
    draft::Clickable,
};

use crate::{
    Action, Carbomorphozis, Form, Illegal, Move, Phase, board::Board, movegen::reach, setup,
};

impl Board {
    fn own_form(&self, from: Square) -> Result<Form, Illegal> {
        let form = self.form_at(from).ok_or(Illegal::NoPiece(from))?;
        if self.is_enemy(from) { Err(Illegal::NotYours(from)) } else { Ok(form) }
    }

    fn is_enemy(&self, square: Square) -> bool {
        Bitboard::from_bits(self.them).contains(square)
    }

    fn check_vacant(&self, square: Square) -> Result<(), Illegal> {
        self.form_at(square).map_or(Ok(()), |_| Err(Illegal::Occupied(square)))
    }

    /// Gives the form in which the piece arrives.
    fn check_move(&self, from: Square, to: Square) -> Result<Form, Illegal> {
        let form = self.own_form(from)?;
        if !Bitboard::from_bits(reach(from.index(), form as usize, 0)).contains(to) {
            return Err(Illegal::CannotReach { form, from, to });
        }
        let occupied = Bitboard::from_bits(self.occupied());
        let ray = |way, stops| Bitboard::of(from).slide(way, stops);
        let way = Direction::ALL.into_iter().find(|&way| ray(way, Bitboard::EMPTY).contains(to));
        match way.and_then(|way| (ray(way, occupied | to.into()) & occupied).first()) {
            Some(by) if by != to => Err(Illegal::Blocked { form, from, by }),
            _ => self.check_vacant(to).map(|()| self.changed(form, to)),
        }
    }

    /// `victim` is next to `at`.
    fn check_capture(&self, form: Form, at: Square, victim: Square) -> Result<(), Illegal> {
        if !self.is_enemy(victim) {
            return Err(Illegal::NoEnemy(victim));
        }
        let is_orthogonal = at.file() == victim.file() || at.rank() == victim.rank();
        match (form, is_orthogonal) {
            (Form::Coal, true) | (Form::Graphite, false) => {
                Err(Illegal::CannotCapture { form, at, victim })
            }
            _ => Ok(()),
        }
    }
}

impl Carbomorphozis {
    /// Checks a move of the player whose turn it is.
    pub(crate) fn check_move(&self, mv: Move) -> Result<(), Illegal> {
        let board = &self.board;
        match (self.phase, mv.action()) {
            (Phase::Gap, Action::Gap(_)) => Ok(()),
            (Phase::Gap, _) => Err(Illegal::GapDue),
            (Phase::Place, Action::Place(square)) => board.check_vacant(square),
            (Phase::Place, _) => Err(Illegal::PlacementDue),
            (_, Action::Gap(_) | Action::Place(_)) => Err(Illegal::SetupOver),
            (_, Action::Move { from, to }) => board.check_move(from, to).map(drop),
            (_, Action::Capture { from, victim }) => {
                board.check_capture(board.own_form(from)?, from, victim)
            }
            (_, Action::MoveAndCapture { from, to, victim }) => {
                board.check_capture(board.check_move(from, to)?, to, victim)
            }
        }
    }

    fn check_clicks(&self, entered: &[Square], click: Square) -> Result<(), Illegal> {
        let action = match (self.phase, entered) {
            (Phase::Gap, []) => return Err(Illegal::GapDue),
            (Phase::Place, []) => Action::Place(click),
            (Phase::Play, []) => return self.board.own_form(click).and(Err(Illegal::Stuck(click))),
            (Phase::Play, &[from]) if self.board.is_enemy(click) => {
                Action::Capture { from, victim: click }
            }
            (Phase::Play, &[from]) => Action::Move { from, to: click },
            (Phase::Play, &[from, to]) if !self.board.is_enemy(to) => {
                Action::MoveAndCapture { from, to, victim: click }
            }
            _ => return Ok(()),
        };
        self.check_move(action.try_into()?)
    }
}

impl Clickable for Carbomorphozis {
    type Click = Square;

    fn click(&self, mv: Move, index: usize) -> Option<Square> {
        let clicks: &[Square] = match mv.action() {
            Action::Move { from, to } | Action::Capture { from, victim: to } => &[from, to],
            Action::MoveAndCapture { from, to, victim } => &[from, to, victim],
            Action::Gap(file) => &[Square::new(file, setup::home_rank(self.player))],
            Action::Place(square) => &[square],
        };
        clicks.get(index).copied()
    }

    fn refuse_click(&self, entered: &[Square], click: Square) -> Illegal {
        match self.turn() {
            Turn::Over => Refusal::GameOver.into(),
            Turn::Chance { .. } => Refusal::ChanceDue.into(),
            Turn::Player(_) => {
                self.check_clicks(entered, click).err().unwrap_or(Illegal::TurnComplete)
            }
        }
    }
}
