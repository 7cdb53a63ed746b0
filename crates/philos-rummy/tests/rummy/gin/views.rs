//! What viewers see and are told, and games that are set up from a view.

use philos_core::{Game, Player, Rng, Viewer, text_ui::TextUi};
use philos_rummy::{
    Gin,
    gin::{Phase, View},
};
use philos_testkit::{Play, Rig};

use super::{NEARLY, POOR, table, view};

#[test]
fn a_player_sees_their_own_hand_arranged_and_what_the_opponent_took() {
    let game = table("", "Js 5c", [NEARLY, POOR]).then("take, discard Ks, take");
    assert_eq!(
        game.view(Player(0).into()).to_string(),
        "round 1   turn 2   stock 30   pile 1   top Js   knock 10\n  \
         player 0     0  [9c 9d 9h] [2c 3c 4c 5c] 3s Ad As\n                  deadwood 5\n\
         > player 1     0  Ks ?? ?? ?? ?? ?? ?? ?? ?? ?? ??   (took Ks; to discard)"
    );
    let later = game.then("discard Kc, take, discard 5c").view(Viewer::Public);
    assert_eq!(later.shown.to_string(), "Kc Ks");
}

#[test]
fn everyone_sees_the_final_table_until_the_next_round_ends() {
    let mut game = table("turn-limit=1", "Js 5c", [NEARLY, POOR]).then("take, knock Ks");
    let last = |game: &Gin| game.view(Viewer::Public).last_table.unwrap();
    let first = last(&game);
    assert_eq!((first.hands[1], first.pile.to_string()), (POOR.parse().unwrap(), "Js Ks".into()));
    while let Some(dealt) = game.chance(0) {
        game = game.then(&dealt.to_string());
    }
    assert_eq!(last(&game.then("take")), first);
    assert_eq!(last(&game.then("take, discard 2c")).pile.to_string(), "2c");
}

#[test]
fn the_news_names_the_card_taken_and_explains_the_score() {
    let game = table("", "5c", [NEARLY, POOR]);
    let remark = |game: &Gin, mv: &str| game.remark(mv.parse().unwrap());
    assert_eq!(remark(&game, "take").unwrap(), "5c");
    let game = game.then("take");
    assert_eq!(remark(&game, "discard Ks"), None);
    let mut moves = game.moves();
    game.arrange(&mut moves);
    assert_eq!(moves[0].to_string(), "knock Ks");
    let told = Rig::new(game).play("knock Ks").told(Viewer::Public, "en");
    assert_eq!(told.last().unwrap(), "Player 0 scores 76 points.");
}

#[track_caller]
fn is_refused(mut view: View, field: &str, edit: fn(&mut View)) {
    edit(&mut view);
    let error = Gin::imagine(&view, &mut Rng::new(0)).unwrap_err().to_string();
    assert!(error.starts_with(&format!("{field}:")), "{error}");
}

#[test]
fn an_inconsistent_view_is_refused_with_the_name_of_the_field() {
    let refused = |field, edit| is_refused(view("", "Js 5c", [NEARLY, POOR]), field, edit);
    refused("cards", |view| view.hands[1] = view.hands[0]);
    refused("hands", |view| view.phase = Phase::Discard);
    refused("pile", |view| view.pile.clear());
    refused("stock", |view| view.stock.known = "6h 6s".parse().unwrap());
    refused("upcard", |view| view.upcard = None);
    refused("shown", |view| view.shown = "5c".parse().unwrap());
    refused("taken", |view| view.taken = "Ks".parse().ok());
    refused("turns", |view| view.turns = 300);
    refused("player", |view| view.player = Player(2));
    refused("phase", |view| view.phase = Phase::FirstOffer);
    refused("phase", |view| view.phase = Phase::Over);
}

#[test]
fn a_last_round_that_does_not_add_up_is_refused() {
    let view = table("", "5c", [NEARLY, POOR]).then("take, knock Ks").view(Viewer::All);
    let refused = |field, edit| is_refused(view.clone(), field, edit);
    refused("last_round", |view| view.last_table = None);
    refused("last_table", |view| view.last_round.as_mut().unwrap().points[0] = 75);
    refused("last_table", |view| view.last_table.as_mut().unwrap().hands[1] = Default::default());
}
