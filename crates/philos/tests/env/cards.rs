//! What the bytes and the actions mean, in the games with hidden cards or tiles.

use philos::{
    Builtin, Player,
    cards::CardSet,
    dominoes::Dominoes,
    env::{AnyEnv, Encode},
    maumau::MauMau,
    poker::Poker,
    rummy::{Gin, Rummy},
};
use philos_testkit::{Play, start};

use crate::{boards::from, last_event, legal, ones, part, play, take};

/// The game in which, after the events `before`, the `hands` are dealt one at a time round the table,
/// and then come the events `after`.
fn dealt<G: Encode + Builtin>(rules: &str, before: &str, hands: &[&str], after: &str) -> AnyEnv {
    let mut game = start::<G>(rules).then(before);
    for nth in 0..hands[0].split(' ').count() {
        for (seat, hand) in hands.iter().enumerate() {
            game = game.then(&format!("deal {seat} {}", hand.split(' ').nth(nth).unwrap()));
        }
    }
    from(game.then(after))
}

/// The cards of each row of a part whose rows have so many `cards`, up to the aces or the joker.
fn cards(env: &AnyEnv, seat: u8, name: &str, cards: usize) -> Vec<String> {
    let set = |row: &[u8]| ones(row).iter().map(|index| 1 << (index + 52 - cards.min(52))).sum();
    part(env, seat, name)
        .chunks(cards)
        .map(|row| CardSet::from_bits(set(row)).to_string())
        .collect()
}

#[test]
fn dominoes_remembers_who_laid_what_and_who_could_not() {
    let rules = "scoring=penalty hand=3";
    let mut env =
        dealt::<Dominoes>(rules, "lot 0 6-6, lot 1 1-0", &["6-6 6-1 3-3", "1-1 2-0 4-0"], "");
    take(&mut env, "lead[27] pass lay[1,22]");
    assert_eq!(last_event(&env), "right 6-1");
    assert_eq!(ones(&part(&env, 0, "lacks")), [7 + 6]);
    assert_eq!(ones(&part(&env, 1, "laid")), [28 + 22, 28 + 27]);
    assert_eq!(
        (ones(&part(&env, 1, "ends")), part(&env, 1, "doubles")),
        (vec![6, 7 + 1], vec![1, 0])
    );
    assert_eq!(
        (ones(&part(&env, 1, "hand")), part(&env, 1, "hand-sizes")),
        (vec![2, 3, 10], vec![3, 1])
    );
}

#[test]
fn in_maumau_the_seat_to_move_may_catch_and_then_moves() {
    let rules = "players=2 hand=3 call=second-last jack=wish";
    let mut env = dealt::<MauMau>(rules, "", &["9c Js Ad", "Tc Qh Kd"], "upcard Kc");
    play(&mut env, "play 9c, play Tc");
    take(&mut env, "wish[0,3,2]");
    assert_eq!(last_event(&env), "play Js wish h");
    assert_eq!(cards(&env, 1, "laid", 32), ["Tc", "9c Js"]);
    assert_eq!((ones(&part(&env, 1, "wish")), part(&env, 1, "uncalled")), (vec![2], vec![0, 1]));
    assert_eq!(legal(&env), ["draw", "catch", "play[0,22]", "play[1,22]"]);

    take(&mut env, "catch");
    assert_eq!((env.player(), part(&env, 1, "hand-sizes")), (Some(Player(1)), vec![2, 6]));
    take(&mut env, "draw");
    assert_eq!(ones(&part(&env, 0, "drew-on")), [4 + 2]);
    assert_eq!([0, 1].map(|seat| ones(&part(&env, seat, "drawn")).len()), [0, 1]);
}

#[test]
fn rummy_has_an_action_for_each_meld_and_each_end_of_a_run() {
    let hands = ["Ah 2h 3h 5h 6h 7h 9c 9d 9s Kd", "2c 3c 5c 6d 8s Tc Jd Qs Kc As"];
    let mut env = dealt::<Rummy>("melds=many", "upcard 4h", &hands, "");
    take(&mut env, "take run[2,0,0]");
    assert_eq!(last_event(&env), "meld Ah 2h 3h");
    take(&mut env, "run[2,4,0] set[7,2]");
    assert_eq!(cards(&env, 1, "melds", 52), ["9c 9d 9s", "2h 3h 5h 6h 7h Ah"]);
    assert_eq!(cards(&env, 1, "shown", 52), ["-", "4h"]);
    assert_eq!(legal(&env), ["discard[45]", "lay-off[1,10]", "lay-off[2,10]"]);
    take(&mut env, "lay-off[1,10]");
    assert_eq!(last_event(&env), "layoff 4h 1");
}

#[test]
fn gin_remembers_the_pile_until_the_round_ends() {
    let hands = ["Ah 2h 3h 5h 6h 7h 9c 9d 9s Kd", "2c 3c 5c 6d 8s Tc Jd Qs Kc As"];
    let mut env = dealt::<Gin>("", "", &hands, "upcard 4s");
    play(&mut env, "pass, take, discard Kc");
    assert_eq!(cards(&env, 0, "shown", 52), ["-", "4s"]);
    assert_eq!(cards(&env, 0, "discarded", 52), ["-", "Kc"]);
    assert_eq!(cards(&env, 1, "declined", 52), ["-", "4s"]);
    assert_eq!([cards(&env, 0, "top", 52), cards(&env, 1, "pile", 52)], [["Kc"]; 2]);

    take(&mut env, "take knock[45]");
    assert_eq!(cards(&env, 0, "discarded", 52), ["-", "-"]);
    let points = env.table().scores()[0] as u8;
    assert!(points > 0);
    assert_eq!(
        (part(&env, 1, "lead"), part(&env, 1, "to-target")),
        (vec![128, 128 + points], vec![100, 100 - points])
    );
}

#[test]
fn holdem_remembers_the_betting_of_earlier_streets() {
    let mut env =
        dealt::<Poker>("variant=holdem players=2 stacks=200", "", &["As Ah", "7c 2d"], "");
    let texts = |env: &AnyEnv| {
        env.legal().iter().map(|&action| env.action_text(action).unwrap()).collect::<Vec<_>>()
    };
    // Half the pot is the least raise here.
    assert_eq!(legal(&env), ["fold", "call", "raise[0]", "raise[2]", "raise[3]"]);
    assert_eq!(texts(&env), ["fold", "call", "raise 4", "raise 6", "raise 200"]);
    assert_eq!(part(&env, 1, "raises"), [2, 4, 2, 4, 3, 6, 127, 44]);
    assert_eq!(part(&env, 0, "raises"), [0; 8]);

    play(&mut env, "raise 6, raise 18, call, check");
    assert_eq!(cards(&env, 1, "hand", 53), ["2d 7c"]);
    assert_eq!(part(&env, 1, "raised"), [1, 1, 0, 0, 0, 0, 0, 0]);
    assert_eq!(part(&env, 1, "wagered")[..2], [17, 17]);
    assert_eq!(
        ["called", "aggressor", "checked"].map(|name| ones(&part(&env, 1, name))),
        [[0], [1], [3]]
    );
    assert_eq!((part(&env, 1, "pot"), part(&env, 1, "street")), (vec![22, 25], vec![0, 1, 0, 0]));
    assert_eq!(part(&env, 0, "board-order").iter().sum::<u8>(), 1 + 2 + 3);
}

#[test]
fn stud_remembers_the_cards_that_were_folded_face_up() {
    let up = "show 0 Kh, show 1 9d, show 2 4c";
    let mut env = dealt::<Poker>("variant=stud players=3", "", &["2c", "3c", "5c"], up);
    take(&mut env, "fold");
    assert_eq!(cards(&env, 2, "up", 53), ["4c", "-", "9d"]);
    assert_eq!(cards(&env, 2, "folded", 53), ["Kh"]);
}

#[test]
fn a_discard_is_chosen_card_by_card_and_four_are_never_enough() {
    let mut env = dealt::<Poker>("players=2", "", &["2c 2d 2h 2s 3c", "Ac Ad Ah As Kc"], "");
    take(&mut env, "call call give[3]");
    assert_eq!(
        legal(&env),
        ["discard", "discard-open", "give[0]", "give[1]", "give[2]", "give[4]"]
    );
    take(&mut env, "give[0] give[2] give[1]");
    assert_eq!(legal(&env), ["give[4]"]);
    assert_eq!([0, 1].map(|seat| cards(&env, seat, "giving", 53)), [["2c 2d 2h 2s"], ["-"]]);
    take(&mut env, "give[4] discard");
    assert_eq!(
        (part(&env, 1, "drew"), cards(&env, 1, "discards", 53)),
        (vec![0, 0, 0, 5], vec!["-".into()])
    );
}
