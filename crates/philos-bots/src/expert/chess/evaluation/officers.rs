//! Knights, bishops, rooks and queens: where they stand, where they can go, and what they threaten.

use philos_chess::{Bitboard, Rank, Square, attacks};
use philos_core::board::Direction::{North, South};

use super::{
    side::{Side, northwards, pawn_attacks, southwards},
    tapered::{Tapered, by_square},
};

/// The worth of a knight, a bishop, a rook and a queen on each square.
static PLACES: [[Tapered; 64]; 4] = [
    by_square(
        Tapered(345, 345),
        [[-20, -4, 4, 8], [-20, -6, 5, 11]],
        [[-16, -8, 2, 12, 20, 24, 4, -50], [-20, -8, 2, 12, 14, 6, -4, -18]],
    ),
    by_square(
        Tapered(355, 360),
        [[-4, 5, 1, 1], [-8, -2, 2, 5]],
        [[-8, 6, 8, 6, 6, 10, -8, -25], [-10, -5, 2, 4, 5, 3, 0, -2]],
    ),
    by_square(
        Tapered(475, 620),
        [[-6, -3, 3, 8], [0, 1, 1, -2]],
        [[0, -12, -10, -8, 2, 12, 16, 14], [-6, -7, -5, 1, 6, 6, 12, 8]],
    ),
    by_square(
        Tapered(1020, 1160),
        [[-2, 0, 0, 1], [-14, -4, 4, 10]],
        [[4, 7, 2, -3, -5, 0, -10, 0], [-28, -20, -4, 10, 16, 16, 14, 4]],
    ),
];

/// The worth of each number of safe squares, for the same four.
static MOBILITY: [[Tapered; 28]; 4] = [
    saturating(Tapered(95, 130), 6, 4),
    saturating(Tapered(100, 150), 8, 6),
    saturating(Tapered(65, 150), 10, 6),
    saturating(Tapered(70, 170), 16, 12),
];

/// How much each of the four adds to the phase, and to an attack on the king.
const PHASE: [i32; 4] = [1, 1, 2, 4];
const MENACE: [i32; 4] = [18, 13, 14, 14];

const BISHOP_PAIR: Tapered = Tapered(24, 56);
const PAWN_ON_BISHOPS_COLOUR: Tapered = Tapered(-3, -7);
const KNIGHT_OUTPOST: Tapered = Tapered(26, 18);
const BISHOP_OUTPOST: Tapered = Tapered(20, 4);
const MINOR_BEHIND_PAWN: Tapered = Tapered(7, 4);
const ROOK_ON_OPEN_FILE: Tapered = Tapered(30, 8);
const ROOK_ON_HALF_OPEN_FILE: Tapered = Tapered(12, 8);

const THREAT_BY_PAWN: Tapered = Tapered(55, 35);
const THREAT_BY_PAWN_PUSH: Tapered = Tapered(16, 14);
const THREAT_BY_LESSER: Tapered = Tapered(42, 24);
const THREAT_BY_EQUAL: Tapered = Tapered(14, 18);
const HANGING_OFFICER: Tapered = Tapered(22, 18);
const HANGING_PAWN: Tapered = Tapered(4, 20);

/// A curve that is 0 at the `usual` count, and rises by `span` in all, half of that by `half`.
const fn saturating(span: Tapered, half: i32, usual: i32) -> [Tapered; 28] {
    let (mut curve, mut count) = ([Tapered(0, 0); 28], 0);
    while count < 28 {
        let thousandths = 1000 * count / (count + half) - 1000 * usual / (usual + half);
        curve[count as usize] = Tapered(span.0 * thousandths / 1000, span.1 * thousandths / 1000);
        count += 1;
    }
    curve
}

/// The squares that one side attacks.
#[derive(Default)]
pub(super) struct Reach {
    /// Those of the knights, the bishops, the rooks and the queens.
    pub(super) by_role: [Bitboard; 4],
    pub(super) once: Bitboard,
    pub(super) twice: Bitboard,
    /// The weight of the officers that bear on the enemy king's surroundings.
    pub(super) menace: i32,
    pub(super) phase: i32,
}

/// The squares that the enemy attacks, on one's own board.
pub(super) struct Danger {
    pub(super) once: Bitboard,
    pub(super) twice: Bitboard,
}

impl Reach {
    pub(super) fn flipped(&self) -> Danger {
        Danger { once: self.once.flip_ranks(), twice: self.twice.flip_ranks() }
    }
}

/// The officers' material, places and mobility.
#[inline]
pub(super) fn activity(side: &Side) -> (Tapered, Reach) {
    let Side { own, enemy, .. } = side;
    let (occupied, king) = (side.occupied(), attacks::king(own.king));
    let stuck = own.pawns & (occupied.shift(South) | Bitboard::rank(Rank::Second));
    let safe = !(side.denied | stuck | own.king.into());
    let around_king = attacks::king(enemy.king) | attacks::king(enemy.king).shift(South);

    let mut total = posts(side);
    let mut reach =
        Reach { once: side.guarded | king, twice: side.guarded & king, ..Reach::default() };
    let mut add = |role: usize, square: Square, attacked: Bitboard| {
        total += PLACES[role][square.index()] + MOBILITY[role][(attacked & safe).len()];
        reach.by_role[role] |= attacked;
        reach.twice |= reach.once & attacked;
        reach.once |= attacked;
        reach.menace += MENACE[role] * i32::from(attacked.intersects(around_king - side.denied));
        reach.phase += PHASE[role];
    };
    // A slider looks through those of its own side that would back it up.
    let (slanted, straight) = (occupied - own.queens, occupied - own.queens - own.rooks);
    own.knights.iter().for_each(|at| add(0, at, attacks::knight(at)));
    own.bishops.iter().for_each(|at| add(1, at, attacks::bishop(at, slanted)));
    own.rooks.iter().for_each(|at| add(2, at, attacks::rook(at, straight)));
    own.queens.iter().for_each(|at| add(3, at, attacks::queen(at, occupied)));
    (total, reach)
}

/// How the officers fit the pawns.
fn posts(side: &Side) -> Tapered {
    const FOURTH_TO_SIXTH_RANK: Bitboard = Bitboard::from_bits(0xff_ffff << 24);

    let Side { own, enemy, .. } = side;
    let outposts = (side.guarded & FOURTH_TO_SIXTH_RANK) - southwards(side.denied);
    let files = |pawns| northwards(southwards(pawns));
    let (unblocked, enemy_files) = (own.rooks - files(own.pawns), files(enemy.pawns));
    let mut total = KNIGHT_OUTPOST * (own.knights & outposts)
        + BISHOP_OUTPOST * (own.bishops & outposts)
        + MINOR_BEHIND_PAWN * ((own.knights | own.bishops) & own.pawns.shift(South))
        + ROOK_ON_OPEN_FILE * (unblocked - enemy_files)
        + ROOK_ON_HALF_OPEN_FILE * (unblocked & enemy_files);
    match [Bitboard::DARK, !Bitboard::DARK].map(|colour| own.bishops.intersects(colour)) {
        [true, true] => total += BISHOP_PAIR,
        [false, false] => {}
        [is_dark, _] => {
            let alike = if is_dark { own.pawns & Bitboard::DARK } else { own.pawns - Bitboard::DARK };
            total += PAWN_ON_BISHOPS_COLOUR * (2 * alike.len() as i32 - own.pawns.len() as i32);
        }
    }
    total
}

/// The enemy men that are attacked, and will have to be looked after.
#[inline]
pub(super) fn threats(side: &Side, reach: &Reach, danger: &Danger) -> Tapered {
    let Side { own, enemy, .. } = side;
    let [knights, bishops, rooks, _] = reach.by_role;
    let (officers, minors) = (enemy.officers(), knights | bishops);
    let hanging = (reach.once - danger.once) | (reach.twice - danger.twice - side.denied);
    let pushed = (own.pawns.shift(North) - side.occupied() - side.denied) & (reach.once | !danger.once);
    THREAT_BY_PAWN * (officers & side.guarded)
        + THREAT_BY_PAWN_PUSH * (officers & pawn_attacks(pushed))
        + THREAT_BY_LESSER * (minors & (enemy.rooks | enemy.queens) | rooks & enemy.queens)
        + THREAT_BY_EQUAL * (knights & enemy.bishops | bishops & enemy.knights)
        + HANGING_OFFICER * (officers & hanging)
        + HANGING_PAWN * (enemy.pawns & hanging)
}
