//! `leaving=drop-out`.

use philos_core::{Game, Player, Rng, Turn, Viewer};
use philos_rummy::{CardSet, Leaving, Rummy, View};
use philos_testkit::{Play, sorted_with, start};

use crate::set_up::{dealt_out, table};

fn four(rules: &str) -> Rummy {
    table(&format!("leaving=drop-out {rules}"), "4c", "2c 3c 9d | Ah 7d | Kd Ks | 5s 5h", "")
}

fn hand_sizes(game: &Rummy) -> Vec<usize> {
    game.view(Viewer::Public).hands.iter().map(|hand| hand.len()).collect()
}

fn reloads(game: &Rummy) -> bool {
    Rummy::imagine(&game.view(Viewer::All), &mut Rng::new(0)).as_ref() == Ok(game)
}

#[test]
fn by_default_leaving_ends_the_game_for_everyone() {
    assert_eq!(table("", "4c", "2c | 3c | Kd", "").then("resign 1").turn(), Turn::Over);
}

#[test]
fn the_others_play_on_past_a_player_who_has_dropped_out() {
    let game = four("").then("resign 1, take, discard 9d");
    assert_eq!(game.turn(), Turn::Player(Player(2)));
    assert_eq!(game.refusal("flag 1"), "player 1 has left the game");
    assert_eq!(sorted_with(game.declarations(None), ", "), "flag 0, flag 2, flag 3");
    assert!(game.view(Viewer::Public).to_string().contains("player 1     0  ?? ??   (has left)"));
}

#[test]
fn leavers_take_the_worst_free_place_and_the_last_but_one_ends_the_game() {
    let game = four("").then("take, meld 2c3c4c, discard 9d, resign 0, flag 2");
    assert_eq!(game.places(), None);
    assert_eq!(game.then("resign 3").places().unwrap()[..], [4, 1, 3, 2]);
}

#[test]
fn a_leavers_hand_is_neither_counted_nor_shown() {
    for (rules, scores) in [("", [18, 0, 0, 0]), ("scoring=penalty", [0, -18, 0, -10])] {
        let game = four(&format!("rounds=1 {rules}")).then("flag 2, take, meld 2c3c4c, discard 9d");
        assert_eq!((&game.scores()[..], game.places().unwrap()[2]), (&scores[..], 4));
        assert!(!format!("{:?}", game.view(Viewer::Public)).contains("Kd"));
    }
}

#[test]
fn a_turn_that_is_left_unfinished_passes_on_and_is_not_counted() {
    for begun in ["", "stock", "stock, deal 0 Qs", "take, meld 2c3c4c"] {
        let game = four("turn-limit=1").then(begun).then("resign 0");
        assert_eq!((game.turn(), game.round()), (Turn::Player(Player(1)), 0));
        assert!(reloads(&game));
    }
}

#[test]
fn after_a_leaver_has_emptied_the_pile_the_next_player_draws_from_the_stock() {
    let game = four("").then("take, resign 0");
    assert_eq!(game.listed(), "stock");
    assert_eq!(game.refusal("take"), "the pile is empty: draw from the stock");
    assert!(reloads(&game.then("stock")));
    assert_eq!(game.then("stock, deal 1 Qs, discard Qs").listed(), "stock, take");
}

#[test]
fn a_round_with_nothing_left_to_draw_ends_without_a_winner() {
    let rest = CardSet::STANDARD - "2c 4c Kd".parse().unwrap();
    let game = table("leaving=drop-out rounds=1", "4c", &format!("2c | Kd | {rest}"), "");
    let game = game.then("take, resign 0");
    assert_eq!(game.view(Viewer::Public).last_round.unwrap().winner, None);
    assert!(reloads(&game));
}

#[test]
fn the_deal_passes_over_a_player_who_leaves_at_any_point_of_it() {
    for leaver in 0..3 {
        let mut game = start::<Rummy>("players=3 leaving=drop-out");
        while let Some(next) = game.chance(0) {
            let left = game.then(&format!("resign {leaver}"));
            assert!(reloads(&left));
            let (mut sizes, dealt) = ([7; 3], dealt_out(left));
            sizes[leaver] = hand_sizes(&game)[leaver];
            assert_eq!(hand_sizes(&dealt), sizes);
            assert_eq!(dealt.turn(), Turn::Player(Player((leaver == 0).into())));
            game = game.then(&next.to_string());
        }
    }
}

#[test]
fn later_rounds_are_dealt_and_begun_without_the_leavers() {
    let game = dealt_out(four("").then("resign 1, flag 3, take, meld 2c3c4c, discard 9d"));
    assert_eq!((hand_sizes(&game), game.turn()), (vec![7, 0, 7, 0], Turn::Player(Player(2))));
}

#[test]
fn a_dropout_that_an_edit_has_ruled_out_is_dropped() {
    let left = |edit: fn(&mut View)| {
        let mut view = four("").then("resign 1, flag 3").view(Viewer::All);
        edit(&mut view);
        let view = Rummy::imagine(&view, &mut Rng::new(0)).unwrap().view(Viewer::All);
        sorted_with(view.dropouts.forfeits(), ", ")
    };
    assert_eq!(left(|view| view.turns = 5), "flag 3, resign 1");
    assert_eq!(left(|view| view.player = Player(1)), "flag 3");
    assert_eq!(left(|view| view.rules.leaving = Leaving::Ends), "");
}
