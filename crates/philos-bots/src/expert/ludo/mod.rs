//! Ludo: rules of thumb at the two weak levels, and expectimax over a learnt evaluation above them.

mod advice;
mod features;
#[cfg_attr(not(feature = "train"), allow(unreachable_pub, dead_code))]
pub(crate) mod network;

use alloc::vec::Vec;
use core::task::Poll;

use philos_core::{Event, EventOf, Game, Player, Rng, Seed, Turn};
use philos_ludo::{Dice, Ludo, MOST_PLAYERS, Move, View};

pub(super) use self::advice::Advice;
use self::network::{Network, Shares};
use crate::{
    Evaluation, Level, Prospects, Ranked, Value,
    expectimax::{Budget, Expansion, Filter, Ranking, Tree},
    method::{self, Boxed, Method, Purpose, Question},
};

pub(super) fn bot(level: Level, seed: Seed) -> Boxed<Ludo> {
    method::bot(Expectimax { level, network: Network::trained() }, seed)
}

struct Expectimax {
    level: Level,
    network: Network,
}

/// The passes of the search. Two dice have so many more plays that it looks less far ahead.
fn filters(level: Level, dice: Dice) -> &'static [Filter] {
    const PASSES: [Filter; 4] = [
        Filter::all(0),
        Filter::best(1, 4, 0.04),
        Filter::best(2, 3, 0.02),
        Filter::best(3, 3, 0.01),
    ];
    let depths = match dice {
        Dice::One => [0, 0, 2, 3],
        _ => [0, 0, 1, 2],
    };
    &PASSES[..=level.pick(depths)]
}

impl Method<Ludo> for Expectimax {
    type Decision = Ranking<Move, Ludo, MOST_PLAYERS>;

    fn start(&self, question: &Question<Ludo>, purpose: Purpose, rng: &mut Rng) -> Self::Decision {
        let &Question { view, game, seat } = question;
        let mut moves: Vec<_> = game.moves().into_iter().collect();
        if purpose == Purpose::Play && moves.len() > 1 {
            rng.shuffle(&mut moves);
            let may_wait = may_wait(view, moves.contains(&Move::Enter));
            moves.retain(|&mv| mv != Move::Pass || may_wait);
            let appeal = |mv| match self.level {
                Level::Beginner => temptation(game, mv),
                _ => {
                    let next = after(game, Event::Move(mv));
                    Prospects::at_the_end(&next).unwrap_or_else(|| Advice.evaluate(&next))[seat]
                }
            };
            if self.level < Level::Strong {
                let appeals = moves.iter().map(|&mv| (mv, appeal(mv)));
                moves = appeals
                    .max_by(|a, b| a.1.total_cmp(&b.1))
                    .map(|(mv, _)| mv)
                    .into_iter()
                    .collect();
            }
        }
        let moves = moves.into_iter().map(|mv| (mv, after(game, Event::Move(mv))));
        Ranking::new(moves, seat, filters(self.level, view.rules.dice), purpose)
    }

    fn step(
        &self,
        ranking: &mut Self::Decision,
        work: u32,
        _: &mut Rng,
    ) -> Poll<Vec<Ranked<Move>>> {
        ranking.run(&self.network, &mut Budget::new(work), |share| {
            Value::Chances(share.clamp(0.0, 1.0))
        })
    }
}

fn after(game: &Ludo, event: EventOf<Ludo>) -> Ludo {
    let mut next = game.clone();
    next.advance(event);
    next
}

/// Whether a voluntary `pass` can gain anything. If every player waited where it cannot, the game
/// would never end.
fn may_wait(view: &View, can_enter: bool) -> bool {
    let (board, owner) = (view.rules.board, view.moving_for());
    let tokens = &view.tokens[owner];
    let mut enemies = view
        .tokens
        .entries()
        .filter(|&(other, _)| !features::are_allies(&view.rules, owner, other));
    if can_enter {
        return enemies.any(|(_, its)| its.out.iter().any(|&at| at < board.garden()));
    }
    // Two dice never add up to one.
    view.rules.dice != Dice::Sum
        || tokens.yard > 0
        || tokens.out.iter().any(|&at| at + 1 < board.house())
}

/// How a beginner likes a move: captures and new tokens first, and then the foremost token. Danger
/// is never seen.
fn temptation(game: &Ludo, mv: Move) -> f32 {
    let effect = game.effect(mv).unwrap_or_default();
    match mv {
        _ if effect.capture.is_some() => 200.0,
        Move::Enter => 100.0,
        Move::Advance { from, .. } if !effect.bounce => 2.0 + f32::from(from),
        Move::Advance { .. } => 1.0,
        _ => 0.0,
    }
}

impl Tree<MOST_PLAYERS> for Network {
    type Node = Ludo;

    fn expand(
        &self,
        game: &Ludo,
        depth: u8,
        branches: &mut Vec<(f32, Ludo)>,
        budget: &mut Budget,
    ) -> Expansion<MOST_PLAYERS> {
        match game.turn() {
            Turn::Player(player) => {
                branches
                    .extend(game.moves().into_iter().map(|mv| (1.0, after(game, Event::Move(mv)))));
                Expansion::Choice(player)
            }
            Turn::Chance { outcomes } if depth > 0 => {
                let rolls: Vec<_> = (0..outcomes).filter_map(|k| game.chance(k)).collect();
                let equal = rolls.chunk_by(|a, b| a == b);
                branches.extend(equal.map(|same| {
                    (same.len() as f32 / outcomes as f32, after(game, Event::Chance(same[0])))
                }));
                Expansion::Chance
            }
            _ => {
                budget.spend(usize::from(game.players() / 2));
                Expansion::Leaf(self.evaluate(game))
            }
        }
    }

    fn utility(&self, player: Player, shares: &Shares) -> f32 {
        shares[player.index()]
    }
}
