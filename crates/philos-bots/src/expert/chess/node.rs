//! A position of chess as the search sees it.

use alloc::vec::Vec;

use philos_chess::{
    Bitboard, Builder, Chess, Color, Declaration, Move, Position, Promotion, Rank, Role, attacks,
};
use philos_core::{
    Game, Player, Viewer,
    board::Direction::{North, South},
};

use super::{
    evaluation::{self, TUNED, Weights},
    exchange::{self, worth},
    guess,
};
use crate::alphabeta::{Ending, Node, Searched, Selectivity, Skill, key_of};

/// A draw can be claimed after fifty moves by each side.
const MAX_IDLE_PLIES: u32 = 100;

/// Where a node has the weights of its evaluation from.
pub(crate) trait Weighted: Clone + Send + Sync + 'static {
    fn weights(&self) -> &Weights;
}

impl Weighted for () {
    fn weights(&self) -> &Weights {
        &TUNED
    }
}

#[derive(Clone)]
pub(crate) struct ChessNode<W = ()> {
    position: Position,
    key: u64,
    is_check: bool,
    source: W,
}

impl<W> ChessNode<W> {
    #[inline]
    pub(super) fn new(position: Position, source: W) -> Self {
        let men = |role| position.by_role(role);
        // Three sets tell the five roles apart, and what is on none of them is a king.
        let roles = (
            men(Role::Pawn) | men(Role::Knight),
            men(Role::Bishop) | men(Role::Queen) | men(Role::Knight),
            men(Role::Rook) | men(Role::Queen),
        );
        let rights =
            position.castling_rooks() | position.en_passant().map_or(Bitboard::EMPTY, Bitboard::of);
        let sides = (position.by_color(Color::White), position.by_color(Color::Black));
        let key = key_of((roles, sides, rights, position.turn() as u8));
        Self { position, key, is_check: position.is_check(), source }
    }

    /// Whether the mover is sure to have a move, for a pawn is free to step and cannot be pinned.
    /// That mostly saves counting the moves.
    #[inline]
    fn has_free_pawn(&self) -> bool {
        let (position, mover) = (&self.position, self.position.turn());
        let (occupied, back) =
            (position.occupied(), if mover == Color::White { South } else { North });
        let free = position.by_piece(Role::Pawn.of(mover)) - occupied.shift(back);
        !self.is_check && !free.is_subset(attacks::queen(position.king(mover), occupied))
    }
}

impl<W: Weighted> Node for ChessNode<W> {
    type Move = Move;

    const SELECTIVITY: Selectivity =
        Selectivity { margin: 80, prunes_late_moves: true, extends_checks: true };
    const FUTILITY_USES_REDUCED_DEPTH: bool = true;
    const NODES_PER_WORK: u64 = 7;

    fn key(&self) -> u64 {
        self.key
    }

    fn ending(&self) -> Option<Ending> {
        if self.has_free_pawn() {
            return None;
        }
        match self.position.count_moves() {
            0 if self.is_check => Some(Ending::Loss),
            0 => Some(Ending::Draw),
            _ => self.position.is_dead_material().then_some(Ending::Draw),
        }
    }

    fn idle_plies(&self) -> u32 {
        self.position.halfmove_clock().into()
    }

    fn plies_left(&self) -> u32 {
        MAX_IDLE_PLIES.saturating_sub(self.idle_plies())
    }

    fn is_forced(&self) -> bool {
        self.is_check
    }

    fn moves(&self, each: impl FnMut(Move)) {
        self.position.moves().iter().copied().for_each(each);
    }

    fn gaining_moves(&self, each: impl FnMut(Move)) {
        let (position, mover) = (&self.position, self.position.turn());
        let seventh =
            Bitboard::rank(if mover == Color::White { Rank::Seventh } else { Rank::Second });
        let may_promote = position.by_piece(Role::Pawn.of(mover)).intersects(seventh);
        if may_promote {
            position.moves().iter().copied().filter(|&mv| self.gain(mv) > 0).for_each(each);
        } else {
            position.captures().iter().copied().for_each(each);
        }
    }

    #[inline]
    fn after(&self, mv: Move) -> Self {
        Self::new(self.position.after(mv), self.source.clone())
    }

    fn wins(&self, mv: Move) -> bool {
        self.position.after(mv).is_checkmate()
    }

    /// Zugzwang is common with pawns alone, and is how a bare king is mated.
    fn passed(&self) -> Option<Self> {
        let (position, mover) = (&self.position, self.position.turn());
        let has_officer = (position.by_color(mover) - position.by_role(Role::Pawn)).has_several();
        let is_sound = has_officer && position.by_color(!mover).has_several();
        Some(Self::new(is_sound.then(|| position.null_move())??, self.source.clone()))
    }

    fn evaluate(&self) -> i32 {
        evaluation::traced(&self.position, self.source.weights(), &mut ())
    }

    #[inline]
    fn structure(&self) -> Option<u64> {
        let position = &self.position;
        Some(key_of((position.by_role(Role::Pawn), position.turn() as u8)))
    }

    #[inline]
    fn guesser(&self) -> impl Fn(Move) -> i32 {
        guess::guesser(&self.position, self.source.weights())
    }

    /// A promotion to less than a queen counts as quiet.
    #[inline]
    fn gain(&self, mv: Move) -> i32 {
        match mv.promotion() {
            None => exchange::captured(&self.position, mv),
            Some(Promotion::Queen) => {
                exchange::captured(&self.position, mv) + worth(Role::Queen) - worth(Role::Pawn)
            }
            Some(_) => 0,
        }
    }

    fn stake(&self, mv: Move) -> i32 {
        self.position.piece_at(mv.from()).map_or(0, |piece| worth(piece.role))
    }

    fn exchange_is_below(&self, mv: Move, least: i32) -> bool {
        exchange::is_below(&self.position, mv, least)
    }

    #[inline]
    fn code(mv: Move) -> u16 {
        mv.promotion().map_or(0, |to| to as u16) << 12 | (mv.from() as u16) << 6 | mv.to() as u16
    }
}

impl Searched for Chess {
    type Node = ChessNode;

    const SKILL: Skill = Skill { beginner_depth: 1, casual_depth: 3, strong_work: 8000, proof: 3 };
    const IS_PACED: bool = true;

    fn node(&self) -> ChessNode {
        ChessNode::new(*self.board(), ())
    }

    /// A node takes less time as the board empties.
    fn effort(&self) -> u64 {
        100 + 4 * 24_u64.saturating_sub(self.board().occupied().len() as u64)
    }

    fn earlier(&self) -> Vec<u64> {
        let (history, mut board) = (self.view(Viewer::All).history, Builder::from(*self.board()));
        let take_back = |mv: &Move| {
            board.board.swap(mv.from().index(), mv.to().index());
            board.turn = !board.turn;
            Some(ChessNode::new(board.build().ok()?, ()).key)
        };
        let mut keys: Vec<_> = history.iter().rev().map_while(take_back).collect();
        keys.reverse();
        keys
    }

    fn claim(&self, seat: Player) -> Option<Declaration> {
        // The shortest way to a third repetition takes eight plies, of which a claim may bring one.
        let mut open =
            (self.board().halfmove_clock() >= 7).then(|| self.declarations(Some(seat)))?;
        open.find(|declaration| matches!(declaration, Declaration::Claim(..)))
    }
}
