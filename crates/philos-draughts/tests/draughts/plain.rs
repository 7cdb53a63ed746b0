//! The generator and the checks against a plain statement of the rules, on random boards.

use std::collections::BTreeSet;

use philos_core::Rng;
use philos_draughts::{Color, Piece, Position, Role, Square, Variant};

use crate::VARIANTS;

/// A whole or a partial move, made square by square.
#[derive(Clone)]
struct Path {
    route: Vec<Square>,
    captures: Vec<Square>,
    role: Role,
}

fn is_far(position: &Position, square: Square) -> bool {
    let far_rank = if position.turn() == Color::White { position.variant().size() - 1 } else { 0 };
    square.coordinates().1 == far_rank
}

fn diagonals(variant: Variant, from: Square) -> [Vec<Square>; 4] {
    [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(right, up): (i8, i8)| {
        let (file, rank) = from.coordinates();
        let at = |n: i8| {
            Square::from_coordinates(
                variant,
                file.checked_add_signed(n * right)?,
                rank.checked_add_signed(n * up)?,
            )
        };
        (1..).map_while(at).collect()
    })
}

/// Every way to finish `path` with one jump or more, by any landing squares.
fn jumps(position: &Position, path: &Path) -> Vec<Path> {
    let is_free =
        |square: &&Square| **square == path.route[0] || position.piece_at(**square).is_none();
    let reach = if path.role == Role::King { 9 } else { 1 };
    let mut finished = Vec::new();
    for line in diagonals(position.variant(), *path.route.last().unwrap()) {
        let gap = line.iter().take_while(is_free).count();
        let Some(&victim) = line.get(gap).filter(|_| gap < reach) else { continue };
        if position.by_color(position.turn()).contains(victim) || path.captures.contains(&victim) {
            continue;
        }
        let land = |&landing: &Square| {
            let mut next = path.clone();
            next.route.push(landing);
            next.captures.push(victim);
            if position.variant() == Variant::Russian && is_far(position, landing) {
                next.role = Role::King;
            }
            next
        };
        let landed: Vec<_> =
            line[gap + 1..].iter().take_while(is_free).take(reach).map(land).collect();
        let longer: Vec<_> = landed.iter().flat_map(|next| jumps(position, next)).collect();
        finished.extend(if longer.is_empty() { landed } else { longer });
    }
    finished
}

fn legal_paths(position: &Position) -> Vec<Path> {
    let own = position.pieces().filter(|(_, piece)| piece.color == position.turn());
    let starts =
        own.map(|(from, piece)| Path { route: vec![from], captures: vec![], role: piece.role });
    let mut paths: Vec<_> = starts.clone().flat_map(|start| jumps(position, &start)).collect();
    if let Some(most) = paths.iter().map(|path| path.captures.len()).max() {
        paths.retain(|path| position.variant() == Variant::Russian || path.captures.len() == most);
        return paths;
    }
    for start in starts {
        let from = start.route[0];
        for line in diagonals(position.variant(), from) {
            for (nth, &to) in
                line.iter().take_while(|&&to| position.piece_at(to).is_none()).enumerate()
            {
                let is_forward = (to.coordinates().1 > from.coordinates().1)
                    == (position.turn() == Color::White);
                if start.role == Role::King || (nth == 0 && is_forward) {
                    paths.push(Path { route: vec![from, to], ..start.clone() });
                }
            }
        }
    }
    paths
}

fn result(position: &Position, path: &Path) -> Position {
    let mut next = Position::empty(position.variant(), !position.turn());
    for (square, piece) in position.pieces() {
        if square != path.route[0] && !path.captures.contains(&square) {
            next.set(square, Some(piece)).unwrap();
        }
    }
    let to = *path.route.last().unwrap();
    let role = if is_far(position, to) { Role::King } else { path.role };
    next.set(to, Some(Piece { color: position.turn(), role })).unwrap();
    next
}

/// Sparse and crowded boards, with no kings, a few or many.
pub(crate) fn random_position(variant: Variant, rng: &mut Rng) -> Position {
    let turn = *rng.choose(&Color::ALL).unwrap();
    let (own, enemy, kings) = (2 + rng.below(25), 2 + rng.below(45), rng.below(3).pow(2));
    let mut position = Position::empty(variant, turn);
    for square in Square::all(variant) {
        let (luck, role) =
            (rng.below(100), if rng.below(8) < kings { Role::King } else { Role::Man });
        let color = if luck < own { turn } else { !turn };
        position.set(square, (luck < own + enemy).then_some(Piece { color, role })).unwrap();
    }
    position
}

#[test]
fn the_listed_moves_are_those_of_the_plain_rules() {
    let mut rng = Rng::new(1);
    for variant in VARIANTS.repeat(5000) {
        let position = random_position(variant, &mut rng);
        let (paths, moves, mut made) = (legal_paths(&position), position.moves(), BTreeSet::new());
        for path in &paths {
            let mv = position.move_along(path.route[0], &path.route[1..]).unwrap();
            assert_eq!(position.after(mv), result(&position, path), "{position:?} {mv}");
            assert_eq!(position.captured(mv), path.captures.iter().copied().collect());
            made.insert(moves.iter().position(|&listed| listed == mv).unwrap());
        }
        assert_eq!([made.len(), position.count_moves()], [moves.len(); 2], "{position:?}");
        assert_eq!(position.can_capture(), paths.iter().any(|path| !path.captures.is_empty()));
        for &mv in &moves {
            let effect = position.effect(mv);
            let path = paths.iter().find(|path| path.route == effect.route[..]).unwrap();
            assert_eq!(effect.captures[..], path.captures);
            let stays = position.after(mv).piece_at(mv.to());
            assert_eq!(effect.crowned_on.is_some(), stays != Some(effect.piece));
            assert_eq!(mv.to_string().parse(), Ok(mv));
            assert_eq!(position.parse_move(&mv.to_string()), Ok(mv));
            assert_eq!(position.parse_move(&position.notate(mv).to_string()), Ok(mv));
        }
    }
}

#[test]
fn a_route_is_accepted_only_if_it_makes_a_legal_move() {
    let mut rng = Rng::new(2);
    for variant in VARIANTS.repeat(700) {
        let position = random_position(variant, &mut rng);
        let paths = legal_paths(&position);
        let Some(path) = rng.choose(&paths) else { continue };
        for kept in 1..=path.route.len() {
            for to in diagonals(variant, path.route[kept - 1]).concat() {
                let route = [&path.route[..kept], &[to]].concat();
                let is_legal = paths.iter().any(|path| path.route == route);
                let accepted = position.move_along(route[0], &route[1..]);
                assert_eq!(accepted.is_ok(), is_legal, "{position:?} {route:?}: {accepted:?}");
            }
        }
    }
}
