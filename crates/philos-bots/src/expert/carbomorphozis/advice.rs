//! Pieces and their forms, and for whoever is ahead, the way to the enemy.

use philos_carbomorphozis::{Army, Carbomorphozis, Declaration, Move, Square};
use philos_core::{Game, Player, Viewer};

use crate::{Evaluation, Prospects, Stance, expert::duel};

#[derive(Default, Debug)]
pub struct Advice;

impl Evaluation<Carbomorphozis> for Advice {
    fn evaluate(&self, game: &Carbomorphozis) -> Prospects {
        let mover = game.turn().player().unwrap_or(Player(0));
        let can_capture = game.moves().iter().any(|mv| mv.is_capture());
        duel::prospects(mover, lead(game, mover) + if can_capture { 80 } else { 0 })
    }

    fn weigh(&self, _: &Carbomorphozis, moves: &[Move], weights: &mut [f32]) {
        for (mv, weight) in moves.iter().zip(weights) {
            *weight += f32::from(mv.is_capture());
        }
    }

    fn stance(&self, game: &Carbomorphozis, declaration: Declaration) -> Stance {
        let (Declaration::Draw(draw), Some(mover)) = (declaration, game.turn().player()) else {
            return Stance::Against;
        };
        duel::stance(draw, mover, game.view(Viewer::All).quiet_plies.into(), lead(game, mover))
    }
}

fn lead(game: &Carbomorphozis, mover: Player) -> i32 {
    let armies = game.armies();
    let [own, enemy] = [mover, mover.left(2)].map(|player| &armies[player.index()]);
    let worth = |army: &Army| {
        (100 * army.coal.len() + 125 * army.graphite.len() + 175 * army.diamond.len()) as i32
    };
    let ahead = worth(own) - worth(enemy);
    ahead - ahead.signum() * if ahead > 0 { chase(own, enemy) } else { chase(enemy, own) }
}

/// How far the `hunters` are from their nearest prey, together.
fn chase(hunters: &Army, prey: &Army) -> i32 {
    let distance = |a: Square, b: Square| {
        a.file().index().abs_diff(b.file().index()) + a.rank().index().abs_diff(b.rank().index())
    };
    let nearest = |hunter| prey.squares().iter().map(|square| distance(hunter, square)).min();
    hunters.squares().iter().filter_map(nearest).sum::<usize>() as i32 / 2
}
