//! What each click means while a move is entered.

use alloc::vec::Vec;

use super::{Jumping, route, squares};
use crate::{
    canvas::Chequerboard,
    message,
    picture::id::Id,
    words::message::{Arg, Message},
};

/// What a click on a square does. `M` is the game's move.
#[derive(Clone, Copy)]
pub(super) enum Meaning<M> {
    /// It picks the piece there.
    Pick,
    /// It puts the piece that is picked down again.
    Drop,
    /// The piece jumps there, and must go on.
    Land,
    /// The piece lands there next, which completes this move.
    Finish(M),
    /// Only this move ends there, after more than one further jump.
    Shortcut(M),
    /// These two moves end there, and maybe more. It is no target.
    Ambiguous(M, M),
}

/// Each square on which a click means something after those `entered`. `moves` are the legal ones.
pub(super) fn meanings<G: Jumping>(
    game: &G,
    moves: &[G::Move],
    entered: &[G::Click],
) -> Vec<(G::Click, Meaning<G::Move>)> {
    let mut found: Vec<(G::Click, _)> = Vec::new();
    // The first meaning of a square counts.
    let mut add = |square, meaning| {
        if found.iter().all(|&(other, _)| other != square) {
            found.push((square, meaning));
        }
    };
    if let Some(&at) = entered.last() {
        let (open, (file, rank)) = (game.moves_by(entered, moves), G::coordinates(at));
        let is_in_line = |&square: &G::Click| {
            let to = G::coordinates(square);
            square != at && file.abs_diff(to.0) == rank.abs_diff(to.1)
        };
        for next in squares(game).filter(is_in_line) {
            match game.moves_by(&[entered, &[next]].concat(), &open)[..] {
                [] => {}
                [mv] if game.click(mv, entered.len() + 1).is_none() => {
                    add(next, Meaning::Finish(mv))
                }
                _ => add(next, Meaning::Land),
            }
        }
        if entered.len() == 1 {
            add(at, Meaning::Drop);
        }
        let ends: Vec<_> =
            open.iter().filter_map(|&mv| Some((route(game, mv).last()?, mv))).collect();
        for &(end, mv) in ends.iter().filter(|&&(end, _)| end != at) {
            let rival = ends.iter().find(|&&(other, rival)| other == end && rival != mv);
            add(end, rival.map_or(Meaning::Shortcut(mv), |rival| Meaning::Ambiguous(mv, rival.1)));
        }
    }
    if entered.len() < 2 {
        moves.iter().filter_map(|&mv| game.click(mv, 0)).for_each(|from| add(from, Meaning::Pick));
    }
    found
}

pub(super) fn click<G: Jumping>(
    game: &G,
    entered: &mut Vec<G::Click>,
    id: Id,
) -> Result<Option<G::Move>, Message> {
    if id == Chequerboard::UNUSED {
        return Err(message!("board-refused-light-square"));
    }
    let square = squares(game).find(|square| Id::new(square) == id);
    let square = square.ok_or_else(|| message!("refused-no-target"))?;
    let meanings = meanings(game, &game.moves(), entered);
    let Some(&(_, meaning)) = meanings.iter().find(|&&(other, _)| other == square) else {
        let owner = |square| game.piece(square).map(|(owner, _)| owner);
        let picks_another = matches!(entered[..], [picked] if owner(picked) == owner(square));
        let earlier = if picks_another { &[] } else { &entered[..] };
        return Err(G::refusal_message(&game.refuse_click(earlier, square)));
    };
    match meaning {
        Meaning::Pick => *entered = [square].into(),
        Meaning::Drop => entered.clear(),
        Meaning::Land => entered.push(square),
        Meaning::Finish(mv) | Meaning::Shortcut(mv) => return Ok(Some(mv)),
        Meaning::Ambiguous(one, other) => {
            let [one, other] = [one, other].map(Arg::text);
            return Err(message!("board-refused-ambiguous", one, other));
        }
    }
    Ok(None)
}
