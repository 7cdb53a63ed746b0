//! The house rules: the size of the hands and the pack, and which ranks are special.

use philos_core::{Game, Player, Rng, Turn, Viewer, text_ui::TextUi};
use philos_maumau::{Demand, MauMau, Rank, Rules, SpecialRank};
use philos_testkit::{Play, start};

use crate::{dealt_out, imagined, table, to_move, view};

fn refused(rules: &str) -> String {
    rules.parse::<Rules>().unwrap_err().to_string()
}

#[test]
fn hand_is_how_many_cards_are_dealt() {
    for hand in 3..=8 {
        let (game, cards) = dealt_out(start(&format!("players=3 hand={hand}")));
        assert_eq!(cards.len(), 3 * hand + 1);
        assert!(game.view(Viewer::Public).hands.iter().all(|held| held.len() == hand));
    }
    assert_eq!(refused("hand=9"), "option `hand` takes 3 to 8, not `9`");
}

#[test]
fn hand_must_leave_a_card_to_turn_up() {
    assert_eq!(
        refused("players=4 hand=8"),
        "option `hand`: there are too few cards to deal so many and turn one up; try `pack=52` or `decks=2`"
    );
    for more in ["pack=52", "decks=2"] {
        assert_eq!(dealt_out(start(&format!("players=6 hand=8 {more}"))).1.len(), 49);
    }
}

#[test]
fn pack_52_runs_from_the_twos_which_count_their_face_value() {
    assert_eq!(start::<MauMau>("pack=52").turn(), Turn::Chance { outcomes: 52 });
    assert_eq!(start::<MauMau>("pack=52 decks=2").turn(), Turn::Chance { outcomes: 104 });
    let game = table("pack=52", "9h", "2h | 2c 3c 4c 5c 6c").then("play 2h makao");
    assert_eq!(game.scores()[..], [0, -20]);
}

#[test]
fn pack_52_lists_the_most_moves_that_a_hand_can_have() {
    let hand = "2h 3h 4h 5h 6h 7h 8h 9h Th Qh Kh Ah 9c 9d 9s Jc Jd Jh Js";
    let game = table("pack=52 decks=2 jack=wish", "9h", &format!("{hand} | Ac"));
    assert_eq!(game.moves().len(), 15 + 4 * 4 + 1);
}

#[test]
fn jack_on_jack_off_bars_every_jack_until_another_card_is_laid() {
    let game = table("jack=wish jack-on-jack=off", "9h", "Js Kh | Jc Jd Ac As | Jh Kd");
    let wished = game.then("play Js wish c");
    assert_eq!(wished.listed(), "draw, play Ac");
    assert_eq!(
        wished.refusal("play Jc wish c"),
        "a jack may not be laid on another, and Js is on top"
    );
    assert_eq!(wished.refusal("play As"), "the Js asks for clubs: lay one of those");
    assert_eq!(wished.then("draw, deal 1 9d, pass").listed(), "draw");
    assert!(wished.then("play Ac").parse("play Jh wish d").is_ok());
}

#[test]
fn jack_on_jack_off_holds_without_wishes_and_for_a_last_or_a_drawn_card() {
    assert_eq!(table("", "Jh", "Js | Ac").listed(), "draw, play Js makao");
    let game = table("jack-on-jack=off", "Jh", "Js | Ac");
    assert_eq!(game.listed(), "draw");
    assert_eq!(game.then("draw, deal 0 Jd").listed(), "pass");
}

#[test]
fn draw_two_moves_the_sevens_effect_to_another_rank() {
    let game = table("pack=52 draw-two=2 stack-sevens=on", "9h", "2h 7h Kc | 2s 7s Ah");
    assert_eq!(game.then("play 7h").listed(), "draw, play 7s, play Ah");
    assert_eq!(game.then("play 2h").listed(), "draw, play 2s");
    assert_eq!(game.then("play 2h").refusal("play Ah"), "answer the 2h, or draw 2 cards");
    assert_eq!(dealt_out(game.then("play 2h, play 2s, draw")).1.len(), 4);
}

#[test]
fn skip_moves_the_eights_effect_to_another_rank() {
    let game = table("skip=A", "9h", "Ah 8h Kc | As 8s Kh");
    assert_eq!(game.then("play 8h").listed(), "draw, play 8s, play Kh");
    assert_eq!(game.then("play Ah").listed(), "pass, play As");
    assert_eq!(game.effect("Ah".parse().unwrap()).unwrap().demand, Some(Demand::Skip));
}

#[test]
fn answer_either_follows_draw_two_and_skip() {
    let game = table("draw-two=K skip=A answer=either", "9h", "Kh 9c | Ah As Ks 7h 8h");
    assert_eq!(game.then("play Kh").listed(), "draw, play Ah, play Ks");
}

#[test]
fn wild_takes_over_all_rules_about_jacks() {
    let rules = "wild=8 skip=none";
    assert_eq!(table(rules, "9h", "8s Js | Ac").listed(), "draw, play 8s");
    assert_eq!(
        table(rules, "9h", "8s Kh | Ac").refusal("play 8s"),
        "an eight may be laid only when no card matches; you hold Kh"
    );
    let penalty = |last: &str| {
        table(rules, "9h", &format!("{last} | Jc 8c")).then(&format!("{last} makao")).scores()[1]
    };
    assert_eq!([penalty("8h"), penalty("Jh")], [-20, -10]);

    let game = table("wild=8 skip=none jack=wish", "9h", "8s Jh | 8d Jd Ac");
    assert_eq!(
        game.refusal("play 8s"),
        "an eight names the suit that must follow, as in `play 8s wish s`"
    );
    assert!(game.refusal("play Jh wish c").starts_with("only a wild card"));
    assert_eq!(
        game.then("play 8s wish c").refusal("play Jd"),
        "the 8s asks for clubs: lay one of those, or another eight"
    );
}

#[test]
fn none_takes_an_effect_out_of_the_game() {
    let game = table("draw-two=none skip=none wild=none", "9h", "7h 8h Js | Ah Ac");
    for card in ["7h", "8h"] {
        assert_eq!(game.then(card).listed(), "draw, play Ah");
    }
    assert_eq!(table("wild=none jack=wish", "9h", "Js 7c | Ac").listed(), "draw");
    assert_eq!(table("wild=none", "9h", "Jh | Ac").then("Jh makao").scores()[1], -11);
}

#[test]
fn reverse_turns_the_direction_of_play_until_the_next_one() {
    let game = table("reverse=Q", "9h", "Qh Kc | Ac | Qs 8s Kd | 8h Qd Ks");
    let (queen, turned) = ("Qh".parse().unwrap(), game.then("play Qh"));
    assert!(game.effect(queen).unwrap().reverses);
    assert_eq!(game.remark(queen).unwrap(), "reverses play");
    assert!(!turned.effect("8h".parse().unwrap()).unwrap().reverses);
    assert_eq!(to_move(&turned), 3);
    assert_eq!(to_move(&turned.then("play 8h")), 2);
    assert_eq!(to_move(&turned.then("play 8h, pass")), 1);
    assert_eq!(to_move(&turned.then("play Qd")), 0);
}

#[test]
fn reverse_costs_no_turn_between_two_and_lasts_only_for_the_round() {
    assert_eq!(to_move(&table("reverse=Q", "9h", "Qh Kc | Ac").then("play Qh")), 1);
    let game = table("reverse=Q", "9h", "Qh Kc | Ac | Kh").then("play Qh, play Kh makao");
    let (game, cards) = dealt_out(game);
    assert_eq!([cards[0], cards[1]].map(|dealt| dealt.to_string()), ["deal 1 7c", "deal 2 7d"]);
    assert!(!game.view(Viewer::Public).reversed);
}

#[test]
fn reverse_is_not_set_off_by_the_card_turned_up() {
    let (game, cards) = dealt_out(start("players=3 reverse=T"));
    assert_eq!(cards[15].to_string(), "upcard Ts");
    assert_eq!(to_move(&game.then("draw, deal 0 Ac, pass")), 1);
}

#[test]
fn the_special_ranks_must_differ_and_be_in_the_pack() {
    for (rules, option, other) in [
        ("skip=7", "skip", "draw-two"),
        ("wild=8", "wild", "skip"),
        ("reverse=J", "reverse", "wild"),
        ("draw-two=Q reverse=Q", "reverse", "draw-two"),
    ] {
        let reason = format!("`{other}` has that rank too, and the ranks must differ");
        assert_eq!(refused(rules), format!("option `{option}`: {reason}"));
    }
    assert_eq!(refused("draw-two=2"), "option `draw-two`: a rank below the seven needs `pack=52`");
    assert!(refused("wild=1").starts_with("option `wild` takes none, 2, 3, "));
}

#[test]
fn ranks_are_read_as_people_type_them() {
    let rules: Rules = "draw-two=10 skip=NONE wild=queen reverse=a".parse().unwrap();
    assert_eq!(rules.to_string(), "draw-two=T skip=none wild=Q reverse=A");
    assert_eq!((rules.skip, rules.wild.rank()), (SpecialRank::NONE, Some(Rank::Queen)));
}

#[test]
fn the_diagram_shows_the_direction_and_ranks_that_are_not_the_books() {
    let game = table("reverse=Q skip=none", "9h", "Qh Kc | Ac | Kh").then("play Qh");
    assert!(game.view(Viewer::Public).to_string().starts_with(
        "round 1   top Qh   stock 27   pile 1   reversed\n\
         ranks: draw-two=7 skip=none wild=J reverse=Q\n"
    ));
}

#[test]
fn a_view_must_fit_the_ranks_in_force() {
    let mut edited = view("skip=A", "8h", "Kh | Ac");
    edited.demand = Some(Demand::Skip);
    let error = MauMau::imagine(&edited, &mut Rng::new(0)).unwrap_err();
    assert!(error.to_string().starts_with("demand: "));

    let mut turned = table("reverse=Q", "9h", "Qh Kc | Ac | Kh").then("Qh").view(Player(0).into());
    assert!(imagined(&turned).view(Viewer::All).reversed);
    turned.rules = "players=3".parse().unwrap();
    assert!(!imagined(&turned).view(Viewer::All).reversed);
}
