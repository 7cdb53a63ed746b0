//! Knights, bishops, rooks and queens: where they stand, where they can go, and what they threaten.

use philos_chess::{Bitboard, Rank, attacks};
use philos_core::board::Direction::{North, South};

use super::{
    side::{Side, distance, northwards, pawn_attacks, southwards},
    tally::{Tally, Trace},
    terms,
};

/// The mobility of a knight, a bishop, a rook and a queen, and how much each adds to the phase.
const MOBILITY: [usize; 4] =
    [terms::KNIGHT_MOBILITY, terms::BISHOP_MOBILITY, terms::ROOK_MOBILITY, terms::QUEEN_MOBILITY];
const PHASE: [i32; 4] = [1, 1, 2, 4];

/// The squares that one side attacks.
#[derive(Default)]
pub(super) struct Reach {
    /// The squares that the knights, the bishops, the rooks and the queens attack.
    pub(super) by_role: [Bitboard; 4],
    pub(super) once: Bitboard,
    pub(super) twice: Bitboard,
    /// How many of each bear on the enemy king's surroundings.
    pub(super) menaces: [i32; 4],
    pub(super) phase: i32,
}

/// The squares that the enemy attacks, on one's own board.
pub(super) struct Danger {
    pub(super) once: Bitboard,
    pub(super) twice: Bitboard,
    pub(super) by_minors: Bitboard,
}

impl Reach {
    pub(super) fn flipped(&self) -> Danger {
        Danger {
            once: self.once.flip_ranks(),
            twice: self.twice.flip_ranks(),
            by_minors: (self.by_role[0] | self.by_role[1]).flip_ranks(),
        }
    }
}

/// The officers' material, places and mobility.
#[inline(always)]
pub(super) fn activity(tally: &mut Tally<impl Trace>, side: &Side) -> Reach {
    let Side { own, enemy, .. } = side;
    let (occupied, king) = (side.occupied(), attacks::king(own.king));
    let stuck = own.pawns & (occupied.shift(South) | Bitboard::rank(Rank::Second));
    let safe = !(side.denied | stuck | own.king.into());
    let around_king = attacks::king(enemy.king) | attacks::king(enemy.king).shift(South);

    let pawns = own.pawns.len() as i32;
    posts(tally, side, pawns);
    let mut reach =
        Reach { once: side.guarded | king, twice: side.guarded & king, ..Reach::default() };
    // A slider looks through those of its own side that would back it up.
    let (slanted, straight) = (occupied - own.queens, occupied - own.queens - own.rooks);
    // A macro, since a closure with four callers is not inlined.
    macro_rules! add {
        ($role:literal, $men:expr, $attacks:expr) => {
            for square in $men {
                let (role, attacked): (usize, Bitboard) = ($role, $attacks(square));
                tally.add(terms::PLACES[role + 1] + square.index(), 1);
                tally.add(MOBILITY[role] + (attacked & safe).len(), 1);
                tally.add(terms::FROM_OWN_KING + role, distance(square, own.king) - 3);
                tally.add(terms::FROM_ENEMY_KING + role, distance(square, enemy.king) - 5);
                tally.add(terms::WITH_PAWNS + role, pawns - 5);
                reach.by_role[role] |= attacked;
                reach.twice |= reach.once & attacked;
                reach.once |= attacked;
                reach.menaces[role] += i32::from(attacked.intersects(around_king - side.denied));
                reach.phase += PHASE[role];
            }
        };
    }
    add!(0, own.knights, attacks::knight);
    add!(1, own.bishops, |at| attacks::bishop(at, slanted));
    add!(2, own.rooks, |at| attacks::rook(at, straight));
    add!(3, own.queens, |at| attacks::queen(at, occupied));
    reach
}

/// How the officers fit the pawns.
#[inline(always)]
fn posts(tally: &mut Tally<impl Trace>, side: &Side, pawns: i32) {
    const FOURTH_TO_SIXTH_RANK: Bitboard = Bitboard::from_bits(0xff_ffff << 24);

    let Side { own, enemy, .. } = side;
    let outposts = (side.guarded & FOURTH_TO_SIXTH_RANK) - southwards(side.denied);
    let files = |pawns| northwards(southwards(pawns));
    let (unblocked, enemy_files) = (own.rooks - files(own.pawns), files(enemy.pawns));
    tally.few(terms::KNIGHT_OUTPOST, own.knights & outposts);
    tally.few(terms::BISHOP_OUTPOST, own.bishops & outposts);
    tally.few(terms::MINOR_BEHIND_PAWN, (own.knights | own.bishops) & own.pawns.shift(South));
    tally.few(terms::ROOK_ON_OPEN_FILE, unblocked - enemy_files);
    tally.few(terms::ROOK_ON_HALF_OPEN_FILE, unblocked & enemy_files);
    match [Bitboard::DARK, !Bitboard::DARK].map(|colour| own.bishops.intersects(colour)) {
        [true, true] => tally.add(terms::BISHOP_PAIR, 1),
        [false, false] => {}
        [is_dark, _] => {
            let alike =
                if is_dark { own.pawns & Bitboard::DARK } else { own.pawns - Bitboard::DARK };
            tally.add(terms::PAWN_ON_BISHOPS_COLOUR, 2 * alike.len() as i32 - pawns);
        }
    }
}

/// The enemy men that are attacked, and will have to be looked after.
#[inline(always)]
pub(super) fn threats(tally: &mut Tally<impl Trace>, side: &Side, reach: &Reach, danger: &Danger) {
    let Side { own, enemy, .. } = side;
    let [knights, bishops, rooks, _] = reach.by_role;
    let (officers, minors) = (enemy.officers(), knights | bishops);
    let hanging = (reach.once - danger.once) | (reach.twice - danger.twice - side.denied);
    let pushed =
        (own.pawns.shift(North) - side.occupied() - side.denied) & (reach.once | !danger.once);
    tally.few(terms::THREAT_BY_PAWN, officers & side.guarded);
    tally.few(terms::THREAT_BY_PAWN_PUSH, officers & pawn_attacks(pushed));
    tally
        .few(terms::THREAT_BY_LESSER, minors & (enemy.rooks | enemy.queens) | rooks & enemy.queens);
    tally.few(terms::THREAT_BY_EQUAL, knights & enemy.bishops | bishops & enemy.knights);
    tally.few(terms::THREAT_BY_KING, (attacks::king(own.king) & enemy.all) - side.denied);
    tally.count(terms::PRESSURE, (reach.once & enemy.all) - side.denied);
    tally.few(terms::HANGING_OFFICER, officers & hanging);
    tally.few(terms::HANGING_PAWN, enemy.pawns & hanging);
    tally.count(terms::CONTESTED_SQUARE, (reach.once & danger.once) - danger.twice - side.denied);
}
