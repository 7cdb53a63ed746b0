//! Chess for a learner: a stack of planes, and AlphaZero's 4,672 actions.
//!
//! Black sees the board with its ranks flipped, so each side's men begin on the first two ranks.

use philos_core::{
    Event, EventOf, Player,
    board::{Bitboard, Square},
};
use philos_env::{Encode, Mask, Observation, Space};

use crate::{Chess, Color, Move, Promotion, Role};

/// The kinds of move from a square: 56 as a queen's, 8 as a knight's and 9 underpromotions.
const KINDS: u32 = 73;
const FIRST_LEAP: usize = 56;
const FIRST_UNDERPROMOTION: u32 = 64;

/// Files and ranks, clockwise from straight ahead.
const DIRECTIONS: [(i8, i8); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const LEAPS: [(i8, i8); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const UNDERPROMOTIONS: [Promotion; 3] = [Promotion::Knight, Promotion::Bishop, Promotion::Rook];

/// The files and ranks that a kind of move below 64 goes.
const fn offset(kind: usize) -> (i8, i8) {
    if kind >= FIRST_LEAP {
        return LEAPS[kind - FIRST_LEAP];
    }
    let ((files, ranks), distance) = (DIRECTIONS[kind / 7], (kind % 7) as i8 + 1);
    (files * distance, ranks * distance)
}

/// White's action for the move between two squares, by the move's [`bits`](Move::bits).
static ACTIONS: [u16; 64 * 64] = {
    let mut table = [0; 64 * 64];
    let mut index = 0;
    while index < 64 * 64 {
        let (from, kind) = (Square::ALL[index / 64], index % 64);
        if let Some(to) = from.offset(offset(kind).0, offset(kind).1) {
            table[Move::new(from, to).bits() as usize] = from as u16 * KINDS as u16 + kind as u16;
        }
        index += 1;
    }
    table
};

/// What flips the ranks of a square's index for `color`.
#[inline]
fn flip(color: Color) -> usize {
    if color == Color::Black { 56 } else { 0 }
}

#[inline]
fn action_of(mv: Move, flip: usize) -> u32 {
    match mv.promotion() {
        None | Some(Promotion::Queen) => {
            ACTIONS[(usize::from(mv.bits()) ^ (flip << 6 | flip)) % ACTIONS.len()].into()
        }
        Some(promotion) => {
            let side = 1 + mv.to().file() as u32 - mv.from().file() as u32;
            let kind =
                FIRST_UNDERPROMOTION + side * 3 + promotion as u32 - Promotion::Knight as u32;
            (mv.from() as usize ^ flip) as u32 * KINDS + kind
        }
    }
}

impl Encode for Chess {
    const VERSION: u32 = 1;

    type Memory = ();
    type Draft = ();

    fn actions(&self, space: &mut Space) {
        space.add("move", [8, 8, KINDS as usize]);
    }

    #[inline]
    fn observe(&self, seat: Player, (): &(), draft: Option<&()>, out: &mut impl Observation) {
        let (board, color) = (self.board(), Color::of(seat).unwrap_or(Color::White));
        let seen =
            |set: Bitboard| if color == Color::Black { set.flip_ranks() } else { set }.bits();
        let men = |color| Role::ALL.map(|role| seen(board.by_piece(role.of(color))));
        out.rows("own", [6, 8, 8], men(color));
        out.rows("opposing", [6, 8, 8], men(!color));
        out.rows("castling", [1, 8, 8], [seen(board.castling_rooks())]);
        let target = board.en_passant().map_or(Bitboard::EMPTY, Bitboard::of);
        out.rows("en-passant", [1, 8, 8], [seen(target)]);
        out.part("repetitions", [1, 8, 8], 4).fill((self.occurrences() - 1).min(4) as u8);
        out.part("clock", [1, 8, 8], 150).fill(board.halfmove_clock().min(150) as u8);
        out.part("black", [1, 8, 8], 1).fill((color == Color::Black).into());
        out.part("to-move", [1, 8, 8], 1).fill(draft.is_some().into());
    }

    fn begin_move(&self) {}

    #[inline]
    fn mask(&self, (): &(), mask: &mut Mask) {
        let flip = flip(self.board().turn());
        mask.allow_all(self.board().moves().iter().map(|&mv| action_of(mv, flip)));
    }

    #[inline]
    fn act(&self, (): &mut (), action: u32) -> Option<EventOf<Self>> {
        let (board, kind) = (self.board(), action % KINDS);
        let real = |square: Square| Square::ALL[square as usize ^ flip(board.turn())];
        let from = Square::from_index((action / KINDS) as usize)?;
        let ((files, ranks), promotion) = match kind.checked_sub(FIRST_UNDERPROMOTION) {
            Some(under) => ((under as i8 / 3 - 1, 1), UNDERPROMOTIONS[under as usize % 3]),
            None => (offset(kind as usize), Promotion::Queen),
        };
        let to = from.offset(files, ranks)?;
        let mv = Move::new(real(from), real(to));
        let promotes = to >= Square::A8 && board.by_role(Role::Pawn).contains(mv.from());
        Some(Event::Move(if promotes { mv.promoting(promotion) } else { mv }))
    }
}
