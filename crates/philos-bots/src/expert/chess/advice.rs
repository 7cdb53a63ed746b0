//! Material and activity, once the captures have run their course.

use philos_chess::{Chess, Color, Declaration, Move, Position, Rank, Role, Square};

use crate::{Evaluation, Prospects, Stance, expert::duel};

const MATE: i32 = 20_000;
/// How many plies of captures are followed.
const EXCHANGES: u8 = 6;

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<Chess> for Advice {
    fn evaluate(&self, game: &Chess) -> Prospects {
        let position = game.board();
        let lead = settled(position, EXCHANGES, -MATE, MATE);
        // A lead that has come round to the same position again is not being used.
        duel::prospects(position.turn().player(), lead / game.occurrences().max(1) as i32)
    }

    fn weigh(&self, game: &Chess, moves: &[Move], weights: &mut [f32]) {
        for (&mv, weight) in moves.iter().zip(weights) {
            let checks = game.board().after(mv).is_check();
            *weight += f32::from(u8::from(checks) + u8::from(gain(game.board(), mv) > 0));
        }
    }

    fn stance(&self, game: &Chess, declaration: Declaration) -> Stance {
        let position = game.board();
        match declaration {
            Declaration::Draw(draw) => {
                let quiet = position.halfmove_clock().into();
                duel::stance(draw, position.turn().player(), quiet, lead(position))
            }
            Declaration::Claim(..) => Stance::For,
            _ => Stance::Against,
        }
    }
}

const fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight => 310,
        Role::Bishop => 330,
        Role::Rook => 500,
        Role::Queen => 930,
        Role::King => 0,
    }
}

fn gain(position: &Position, mv: Move) -> i32 {
    position.effect(mv).capture.map_or(0, |(role, _)| worth(role))
        + mv.promotion().map_or(0, |promotion| worth(promotion.role()))
}

/// The mover's lead after the best captures for both sides.
fn settled(position: &Position, plies: u8, mut alpha: i32, beta: i32) -> i32 {
    if position.is_checkmate() {
        return -MATE;
    }
    let standing = lead(position);
    let must_answer = position.is_check() && plies + 2 > EXCHANGES;
    if !must_answer {
        alpha = alpha.max(standing);
        if alpha >= beta || plies == 0 {
            return alpha;
        }
    }
    let mut moves = if must_answer { position.moves() } else { position.captures() };
    moves.sort_by_key(|&mv| worth(position.effect(mv).piece.role) - 16 * gain(position, mv));
    for mv in moves {
        if alpha >= beta || (!must_answer && standing + gain(position, mv) + 100 < alpha) {
            break;
        }
        alpha = alpha.max(-settled(&position.after(mv), plies - 1, -beta, -alpha));
    }
    alpha
}

fn lead(position: &Position) -> i32 {
    let mover = position.turn();
    10 + standing(position, mover) - standing(position, !mover)
}

fn officers(position: &Position, color: Color) -> i32 {
    let count = |role: Role| position.by_piece(role.of(color)).len() as i32 * worth(role);
    [Role::Knight, Role::Bishop, Role::Rook, Role::Queen].map(count).iter().sum()
}

/// From 0 in a corner to 6 in the middle.
fn centrality(square: Square) -> i32 {
    let inward = |line: usize| line.min(7 - line) as i32;
    inward(square.file().index()) + inward(square.rank().index())
}

fn distance(a: Square, b: Square) -> i32 {
    (a.file().index().abs_diff(b.file().index()) + a.rank().index().abs_diff(b.rank().index()))
        as i32
}

fn standing(position: &Position, color: Color) -> i32 {
    let (own, against) = (officers(position, color), officers(position, !color));
    let (is_ending, enemy_king) = (against <= 1300, position.king(!color));
    let progress = |rank: Rank| rank.index().abs_diff(color.home_rank().index()) as i32;
    let placed = |role, square: Square| match (role, progress(square.rank())) {
        (Role::Pawn, ranks) if is_ending => 100 + 3 * ranks * ranks,
        (Role::Pawn, ranks) if matches!(square.file().index(), 3 | 4) => 90 + 10 * ranks,
        (Role::Pawn, ranks) => 100 + ranks * ranks / 2,
        (Role::Knight, ranks) => 7 * centrality(square) + 8 * ranks.min(1) - 30,
        (Role::Bishop, ranks) => 3 * centrality(square) + 15 * ranks.min(1) - 20,
        (Role::Rook, ranks) => centrality(square) + if ranks == 6 { 20 } else { 0 },
        (Role::Queen, _) if is_ending => -2 * distance(square, enemy_king),
        (Role::Queen, _) => 0,
        (Role::King, _) if is_ending => 10 * centrality(square),
        (Role::King, ranks) => 30 - 12 * centrality(square).max(1) - 15 * ranks,
    };
    let places = Role::ALL.map(|role| {
        position.by_piece(role.of(color)).iter().map(|square| placed(role, square)).sum::<i32>()
    });
    // A mate needs the enemy king at the edge, and one's own near it.
    let is_mating = is_ending && own >= against + 400;
    let hunt = 150 - 15 * centrality(enemy_king) - 8 * distance(position.king(color), enemy_king);
    own + places.iter().sum::<i32>() + if is_mating { hunt } else { 0 }
}
