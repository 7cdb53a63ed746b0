//! The rules beyond the book. With four players on the small board, player 0's square 10 is player
//! 1's start, and square 20 is that of player 2, the partner.

mod bonus;
mod dropping_out;
mod finish_all;
mod must_enter;
mod stars;
mod teams;
mod three_sixes;
mod tries;

use philos_core::{ChanceSource, Game, Player, Rng, Viewer, text_ui::TextUi};
use philos_ludo::{Effect, Ending, Leaving, Ludo, Phase, Rules, View};
use philos_testkit::{Play, start};

use crate::{
    setup::{board, view},
    to_roll, tokens,
};

fn refusal(rules: &str) -> String {
    rules.parse::<Rules>().unwrap_err().to_string()
}

fn effect(game: &Ludo, mv: &str) -> Effect {
    game.effect(mv.parse().unwrap()).unwrap()
}

fn remark(game: &Ludo, mv: &str) -> String {
    game.remark(mv.parse().unwrap()).unwrap()
}

fn diagram(game: &Ludo) -> String {
    game.view(Viewer::All).to_string()
}

fn imagined(view: &View) -> Result<Ludo, String> {
    Ludo::imagine(view, &mut Rng::new(0)).map_err(|error| error.to_string())
}

/// The scores and the places.
fn result(game: &Ludo) -> String {
    format!("{} / {}", game.scores(), game.places().unwrap())
}

#[test]
fn a_roll_belongs_to_whoever_throws_it() {
    for (game, roller) in [
        (start::<Ludo>("").then("die 3"), 1),
        (start::<Ludo>("leaving=drop-out").then("resign 0"), 1),
        (board("", "|").then("die 1, pass"), 1),
        (board("tries=3", "|").then("die 1, pass"), 0),
        (board("teams=on", "H H H H||3|"), 0),
        (board("finish=all", "|H H H H|").then("die 1, pass"), 2),
    ] {
        assert_eq!(game.chance_source(), ChanceSource::Roll(Player(roller)));
    }
}
