//! A move generator that follows the rule book square by square, on a plain array.

use philos_chess::{Builder, Color, File, Move, Piece, Promotion, Rank, Role, Square};

fn at(setup: &Builder, square: Square) -> Option<Piece> {
    setup.board[square.index()]
}

fn forward(color: Color) -> i8 {
    if color == Color::White { 1 } else { -1 }
}

fn distance(from: Square, to: Square) -> (i8, i8) {
    (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8)
}

pub(crate) fn attacks(setup: &Builder, from: Square, to: Square) -> bool {
    let Some(piece) = at(setup, from).filter(|_| from != to) else { return false };
    let (files, ranks) = distance(from, to);
    let length = files.abs().max(ranks.abs());
    let clear = || {
        (1..length).all(|n| {
            at(setup, from.offset(files.signum() * n, ranks.signum() * n).unwrap()).is_none()
        })
    };
    let (straight, slanted) = (files == 0 || ranks == 0, files.abs() == ranks.abs());
    match piece.role {
        Role::Pawn => files.abs() == 1 && ranks == forward(piece.color),
        Role::Knight => (files * ranks).abs() == 2,
        Role::Bishop => slanted && clear(),
        Role::Rook => straight && clear(),
        Role::Queen => (straight || slanted) && clear(),
        Role::King => length == 1,
    }
}

pub(crate) fn men(setup: &Builder, color: Color) -> impl Iterator<Item = Square> {
    Square::ALL
        .into_iter()
        .filter(move |&square| at(setup, square).is_some_and(|piece| piece.color == color))
}

pub(crate) fn checkers(setup: &Builder, color: Color) -> Vec<Square> {
    let king =
        men(setup, color).find(|&square| at(setup, square).unwrap().role == Role::King).unwrap();
    men(setup, !color).filter(|&from| attacks(setup, from, king)).collect()
}

/// `setup` with the man on `from` put on `to`, and the turn passed.
fn moved(setup: &Builder, from: Square, to: Square) -> Builder {
    let mut next = setup.clone();
    let piece = next.board[from.index()].take().unwrap();
    let captured = next.board[to.index()].replace(piece);
    let keeps_right = |rook: &Square| {
        let king_moved = piece.role == Role::King && rook.rank() == piece.color.home_rank();
        !king_moved && ![from, to].contains(rook)
    };
    next.castling_rooks = setup.castling_rooks.iter().filter(keeps_right).collect();
    next.en_passant = None;
    next.turn = !setup.turn;
    next.halfmove_clock =
        if piece.role == Role::Pawn || captured.is_some() { 0 } else { setup.halfmove_clock + 1 };
    next.move_number += u32::from(setup.turn == Color::Black);
    next
}

/// Every legal move, and what it leads to.
pub(crate) fn moves(setup: &Builder) -> Vec<(Move, Builder)> {
    let mut found = Vec::new();
    for from in men(setup, setup.turn) {
        for to in Square::ALL {
            let (role, target) = (at(setup, from).unwrap().role, at(setup, to));
            if role == Role::King && target.is_some() && setup.castling_rooks.contains(to) {
                found.extend(castling(setup, from, to));
            }
            if target.is_some_and(|piece| piece.color == setup.turn) {
                continue;
            }
            if role == Role::Pawn {
                found.extend(pawn_moves(setup, from, to));
            } else if attacks(setup, from, to) {
                found.push((Move::new(from, to), moved(setup, from, to)));
            }
        }
    }
    found.retain(|(_, next)| checkers(next, setup.turn).is_empty());
    found
}

fn pawn_moves(setup: &Builder, from: Square, to: Square) -> Vec<(Move, Builder)> {
    let (ahead, empty) = (forward(setup.turn), at(setup, to).is_none());
    let passed = from.offset(0, ahead).unwrap();
    let unmoved = from.offset(0, -ahead).unwrap().rank() == setup.turn.home_rank();
    let (mv, mut next) = (Move::new(from, to), moved(setup, from, to));
    if distance(from, to) == (0, 2 * ahead) && unmoved && empty && at(setup, passed).is_none() {
        next.en_passant = Some(passed);
    } else if attacks(setup, from, to) && setup.en_passant == Some(to) {
        next.board[Square::new(to.file(), from.rank()).index()] = None;
    } else if !(to == passed && empty || attacks(setup, from, to) && !empty) {
        return Vec::new();
    }
    if ![Rank::First, Rank::Eighth].contains(&to.rank()) {
        return vec![(mv, next)];
    }
    Promotion::ALL
        .map(|new| (mv.promoting(new), next.clone().with(to, new.role().of(setup.turn))))
        .to_vec()
}

fn castling(setup: &Builder, king: Square, rook: Square) -> Option<(Move, Builder)> {
    let color = at(setup, rook).map(|piece| piece.color).filter(|&color| color == setup.turn)?;
    let files = if rook > king { [File::G, File::F] } else { [File::C, File::D] };
    let [king_to, rook_to] = files.map(|file| Square::new(file, king.rank()));
    let walk = |a: Square, b: Square| Square::ALL[a.min(b).index()..=a.max(b).index()].to_vec();

    let is_free = |square: &Square| at(setup, *square).is_none() || [king, rook].contains(square);
    let is_safe = |square: &Square| !men(setup, !color).any(|from| attacks(setup, from, *square));
    let path = walk(king, king_to);
    if !(path.iter().all(is_safe) && path.iter().chain(&walk(rook, rook_to)).all(is_free)) {
        return None;
    }
    let mut next = moved(setup, king, king);
    (next.board[king.index()], next.board[rook.index()]) = (None, None);
    let next = next.with(king_to, Role::King.of(color)).with(rook_to, Role::Rook.of(color));
    Some((Move::new(king, if setup.chess960 { rook } else { king_to }), next))
}
