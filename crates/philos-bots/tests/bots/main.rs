//! The bots, through the games of the facade.

mod alphabeta;
mod declarations;
mod expectimax;
mod information_sets;
mod partners;
mod poker;
mod search;
mod strength;

use philos::{Game, Player};
use philos_bots::{Bot, Search, Studied};

/// What `bot` does for `seat`, as text; `-` for nothing.
fn says<G: Game>(bot: &mut impl Bot<G>, game: &G, seat: u8) -> String {
    let choice = bot.choose(&game.view(Player(seat).into()), Player(seat)).unwrap();
    choice.inspect(|&event| game.check(event).unwrap()).map_or("-".into(), |e| e.to_string())
}

/// What a new `search` does for `seat`, as text; `-` for nothing.
fn expert<G: Studied>(game: &G, seat: u8) -> String {
    says(&mut Search::new(1), game, seat)
}

fn at<G: Game>(position: &str) -> G {
    G::from_position(G::Rules::default(), position).unwrap()
}
