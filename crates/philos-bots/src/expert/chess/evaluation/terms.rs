//! The terms of the evaluation: where their weights are, and the guesses from which tuning starts.

use super::tapered::{Tapered as T, by_square, paired, saturating};

/// Which weights of a term are alike, so that tuning can learn them together.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Shape {
    /// Each stands for itself.
    List,
    /// They go by a count or a rank.
    Curve,
    /// They go by the square.
    Board,
}

/// A run of weights.
#[derive(Debug)]
pub struct Term {
    /// Which of them are alike.
    pub shape: Shape,
    /// What they are before tuning.
    pub guesses: &'static [T],
}

/// Names the index of each term's first weight.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $shape:ident = $guesses:expr;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Number { $($name),* }

        /// The terms, in the order of their weights.
        pub const TERMS: &[Term] = &[$(Term { shape: Shape::$shape, guesses: &$guesses }),*];

        $($(#[$doc])* pub(super) const $name: usize = weights_before(Number::$name as usize);)*
    };
}

/// How many weights there are.
pub const WEIGHTS: usize = weights_before(TERMS.len());

const fn weights_before(term: usize) -> usize {
    if term == 0 { 0 } else { weights_before(term - 1) + TERMS[term - 1].guesses.len() }
}

/// The terms for the squares of each role.
pub(super) const PLACES: [usize; 6] = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING];

const NONE: T = T(0, 0);

const PAWNS: [T; 64] = {
    let mut places = by_square(
        T(78, 108),
        [[-10, 0, 2, 4], [2, 2, -1, -2]],
        [[0, 0, 0, 1, 6, 18, 30, 0], [0, 0, -3, -1, 7, 22, 40, 0]],
    );
    // The middle pawns belong in the centre, and not at home.
    let mut file = 3;
    while file < 5 {
        places[8 + file].0 -= 10;
        places[24 + file].0 += 12;
        places[32 + file].0 += 12;
        file += 1;
    }
    places
};

/// `each` times how much it matters on each rank what a passed pawn meets.
const fn urgent(each: T) -> [T; 8] {
    let (mut curve, mut rank) = ([NONE; 8], 0);
    while rank < 8 {
        let urgency = [0, 0, 1, 3, 6, 10, 14, 0][rank];
        curve[rank] = T(each.0 * urgency, each.1 * urgency);
        rank += 1;
    }
    curve
}

terms! {
    /// For having the move.
    TEMPO: List = [T(14, 14)];

    PAWN: Board = PAWNS;
    KNIGHT: Board = by_square(
        T(345, 345),
        [[-20, -4, 4, 8], [-20, -6, 5, 11]],
        [[-16, -8, 2, 12, 20, 24, 4, -50], [-20, -8, 2, 12, 14, 6, -4, -18]],
    );
    BISHOP: Board = by_square(
        T(355, 360),
        [[-4, 5, 1, 1], [-8, -2, 2, 5]],
        [[-8, 6, 8, 6, 6, 10, -8, -25], [-10, -5, 2, 4, 5, 3, 0, -2]],
    );
    ROOK: Board = by_square(
        T(475, 620),
        [[-6, -3, 3, 8], [0, 1, 1, -2]],
        [[0, -12, -10, -8, 2, 12, 16, 14], [-6, -7, -5, 1, 6, 6, 12, 8]],
    );
    QUEEN: Board = by_square(
        T(1020, 1160),
        [[-2, 0, 0, 1], [-14, -4, 4, 10]],
        [[4, 7, 2, -3, -5, 0, -10, 0], [-28, -20, -4, 10, 16, 16, 14, 4]],
    );
    KING: Board = by_square(
        NONE,
        [[12, 26, 0, -14], [-24, -2, 9, 14]],
        [[8, -2, -25, -45, -55, -60, -60, -60], [-32, -8, 4, 15, 26, 32, 22, -8]],
    );

    /// By the number of safe squares.
    KNIGHT_MOBILITY: Curve = saturating::<9>(T(95, 130), 6, 4);
    BISHOP_MOBILITY: Curve = saturating::<14>(T(100, 150), 8, 6);
    ROOK_MOBILITY: Curve = saturating::<15>(T(65, 150), 10, 6);
    QUEEN_MOBILITY: Curve = saturating::<28>(T(70, 170), 16, 12);
    /// For a knight, a bishop, a rook and a queen: each step beyond three from its own king, each
    /// beyond five from the other, and each pawn of its side beyond five.
    FROM_OWN_KING: List = [NONE; 4];
    FROM_ENEMY_KING: List = [NONE; 4];
    WITH_PAWNS: List = [NONE; 4];

    BISHOP_PAIR: List = [T(24, 56)];
    PAWN_ON_BISHOPS_COLOUR: List = [T(-3, -7)];
    KNIGHT_OUTPOST: List = [T(26, 18)];
    BISHOP_OUTPOST: List = [T(20, 4)];
    MINOR_BEHIND_PAWN: List = [T(7, 4)];
    ROOK_ON_OPEN_FILE: List = [T(30, 8)];
    ROOK_ON_HALF_OPEN_FILE: List = [T(12, 8)];

    THREAT_BY_PAWN: List = [T(55, 35)];
    THREAT_BY_PAWN_PUSH: List = [T(16, 14)];
    THREAT_BY_LESSER: List = [T(42, 24)];
    THREAT_BY_EQUAL: List = [T(14, 18)];
    THREAT_BY_KING: List = [NONE];
    /// For a man that is attacked, and that no pawn guards.
    PRESSURE: List = [NONE];
    HANGING_OFFICER: List = [T(22, 18)];
    HANGING_PAWN: List = [T(4, 20)];
    /// For a square that both sides attack, and the enemy only once and with no pawn.
    CONTESTED_SQUARE: List = [NONE];

    ISOLATED: List = [T(-6, -10)];
    BACKWARD: List = [T(-4, -7)];
    /// For an isolated or a backward pawn that has no enemy pawn before it.
    EXPOSED: List = [T(-10, -5)];
    DOUBLED: List = [T(-8, -20)];
    SUPPORTED: List = [T(10, 9)];
    /// For a pawn that can step to a square that no enemy pawn attacks.
    MOBILE: List = [NONE];
    /// By rank, for a pawn with another beside it.
    PHALANX: Curve = paired([0, 2, 5, 9, 20, 45, 70, 0], [0, 0, 2, 6, 20, 55, 90, 0]);

    /// By rank, for a passed pawn; and for one whose next square is taken, whose whole way is free,
    /// whose next square is safe, or whose next square is at least guarded.
    PASSED: Curve = paired([0, -2, -4, -2, 14, 34, 70, 0], [0, 8, 12, 26, 46, 80, 120, 0]);
    BLOCKED_PASSER: Curve = urgent(T(0, -1));
    FREE_PASSER: Curve = urgent(T(3, 6));
    SAFE_PASSER: Curve = urgent(T(1, 3));
    ESCORTED_PASSER: Curve = urgent(T(1, 2));
    /// By rank, for each step beyond three from a king to a passed pawn's next square.
    PASSER_FROM_OWN_KING: Curve = urgent(T(0, -2));
    PASSER_FROM_ENEMY_KING: Curve = urgent(T(0, 3));
    /// For each file between a passed pawn and the edge.
    INNER_PASSER: List = [NONE];
    /// For a passed pawn that the enemy king cannot catch, with no officer to help it; and for each
    /// step that it has to go.
    UNSTOPPABLE: List = [T(0, 450), T(0, -40)];

    /// For each of the three files at the king, by how many ranks its nearest pawn is ahead of the
    /// king. The last is for none.
    SHIELD: List = paired([6, 12, 4, -8, -18], [0; 5]);
    /// For each of the three files at the king, by how many ranks the nearest enemy pawn is ahead
    /// of the king. The entries from the sixth on are for a pawn that is blocked.
    STORM: List = paired([0, 0, -22, -10, 0, 0, 0, -11, -5, 0], [0; 10]);
    OPEN_FILE_AT_KING: List = [T(-10, 0)];
    MAY_CASTLE: List = [T(16, 0)];

    /// The parts of an attack on the king, whose sum for the middlegame is squared. These are for a
    /// knight, a bishop, a rook and a queen that bear on its surroundings, or have a safe check.
    MENACE: List = paired([18, 13, 14, 14], [3; 4]);
    SAFE_CHECK: List = paired([42, 26, 44, 30], [8, 5, 8, 6]);
    UNSAFE_CHECK: List = [NONE];
    /// For a square next to the king that is attacked, and for one that only the king guards.
    ATTACKED_SQUARE: List = [T(7, 1)];
    WEAK_SQUARE: List = [T(13, 2)];
    /// For a square next to the king that a knight or a bishop guards.
    GUARDED_SQUARE: List = [NONE];
    /// For each of the three files at the king on which it has no pawn.
    BARE_FILE: List = [NONE];
    /// For an attacker without a queen, and with one.
    ATTACKING_QUEEN: List = [T(-55, -5), NONE];
}
