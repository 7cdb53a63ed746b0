//! The rules beyond the book: the double-nine set, teams, All Fives, the spinner and dropping out.

mod double_nine;
mod dropping_out;
mod fives;
mod spinner;
mod teams;

use philos_core::{ChanceSource, Game, Player, Rng, Turn, Viewer, text_ui::TextUi};
use philos_dominoes::{Dominoes, Ending, Leaving, Phase, Rules, Spinner, TileSet, View};
use philos_testkit::{Play, start};

use crate::{
    SIXES, dealt_out,
    setup::{imagined, table, view},
    to_move,
};

fn refusal(rules: &str) -> String {
    rules.parse::<Rules>().unwrap_err().to_string()
}

fn seen(game: &Dominoes) -> View {
    game.view(Viewer::Public)
}

fn scores(game: &Dominoes) -> String {
    game.scores().to_string()
}

fn places(game: &Dominoes) -> String {
    game.places().unwrap().to_string()
}

#[test]
fn a_drawn_tile_belongs_to_the_move_and_every_other_tile_to_the_deal() {
    let lots = start::<Dominoes>("");
    assert_eq!(lots.chance_source(), ChanceSource::Deal);
    assert_eq!(lots.then("lot 0 1-0, lot 1 6-6").chance_source(), ChanceSource::Deal);
    let game = table("leaving=drop-out", "6-3", "6-2 | 5-5 | 1-0");
    assert_eq!(game.then("left 6-2").chance_source(), ChanceSource::Deal);
    let drawing = game.then("resign 0, draw");
    assert_eq!(drawing.chance_source(), ChanceSource::Move(Player(1)));
}
