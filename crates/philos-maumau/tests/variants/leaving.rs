//! `leaving=drop-out`.

use philos_core::{Game, Player, Rng, Viewer, explore::random_event, text_ui::TextUi};
use philos_maumau::{Ending, Leaving, MauMau, View};
use philos_testkit::{Play, Rig, sorted, start};

use crate::{dealt_out, imagined, to_move, view};

fn table(rules: &str, top: &str, hands: &str) -> MauMau {
    crate::table(&format!("leaving=drop-out {rules}"), top, hands)
}

/// Player 2 has left with all cards but the top one and two that do not match it.
fn blocked(rules: &str) -> MauMau {
    let mut view = view(&format!("leaving=drop-out {rules}"), "9h", "Kc | Ac | -");
    view.hands[2] = std::mem::take(&mut view.stock);
    imagined(&view).then("resign 2")
}

fn hand_sizes(game: &MauMau) -> Vec<usize> {
    game.view(Viewer::Public).hands.iter().map(|hand| hand.len()).collect()
}

#[test]
fn drop_out_lets_the_others_play_on_past_the_empty_seat() {
    let game = table("reverse=Q", "9h", "Kh Kc 7c | Ac | Qh Ad | Ah").then("resign 1, flag 3");
    assert_eq!(
        (game.ending(), sorted(game.dropouts().forfeits())),
        (None, "flag 3 resign 1".into())
    );
    assert_eq!(to_move(&game.then("play Kh")), 2);
    assert_eq!(to_move(&game.then("play Kh, play Qh")), 0);
    assert_eq!(to_move(&game.then("play Kh, play Qh, draw, deal 0 9c, pass")), 2);
}

#[test]
fn drop_out_gives_the_worst_free_place_and_ends_when_one_remains() {
    let hands = "Kh | Ac | Kc | Jd";
    let game = table("", "9h", hands).then("play Kh makao, resign 0, flag 3, resign 2");
    assert_eq!(game.ending().unwrap().to_string(), "player 2 resigned");
    assert_eq!(game.places().unwrap()[..], [4, 1, 2, 3]);
    let played_out = table("rounds=1", "9h", hands).then("resign 3, play Kh makao");
    assert_eq!(played_out.places().unwrap()[..], [1, 3, 2, 4]);
}

#[test]
fn a_hand_that_is_set_aside_is_neither_seen_nor_counted() {
    let game = table("", "9h", "Kh | Ac Ad | Kc").then("resign 1");
    let seen = game.view(Player(0).into());
    assert!(seen.to_string().contains("  player 1     0  ?? ??   (has left)\n"), "{seen}");
    let over = game.then("play Kh makao").view(Viewer::Public);
    assert_eq!(over.tally.totals[..], [0, 0, -4]);
    assert!(over.last_table.unwrap().hands[1].is_empty());
    assert_eq!(over.stock.len(), 32);
    let by_cards = table("scoring=cards", "9h", "Kh | Ac Ad | Kc").then("resign 1, Kh makao");
    assert_eq!(by_cards.scores()[..], [1, 0, 0]);
}

#[test]
fn a_player_who_has_left_declares_nothing() {
    let game = table("call=second-last", "9h", "Kh Kc | Ac | Ad").then("resign 2, play Kh");
    for said in ["resign 2", "flag 2", "catch 2"] {
        assert_eq!(game.refusal(said), "player 2 has left the game");
    }
    assert_eq!(game.declarations(Some(Player(2))).count(), 0);
    assert_eq!(sorted(game.declarations(None)), "flag 0 flag 1");
}

#[test]
fn a_seven_or_an_eight_is_spent_on_a_player_who_leaves_but_a_wish_stays() {
    let game = table("jack=wish", "9h", "7h 8h Js Kc | Ac | Ah Ad");
    for card in ["7h", "8h"] {
        assert_eq!(game.then(card).then("resign 1").listed(), "draw, play Ah");
    }
    assert_eq!(game.then("Js wish d, resign 1").listed(), "draw, play Ad");
    assert_eq!(game.then("resign 1, 8h").listed(), "pass");
}

#[test]
fn a_player_who_leaves_gets_no_more_cards_and_cannot_be_caught() {
    let game = table("call=second-last", "9h", "7h Kc | Ac | Ah Ad").then("play 7h");
    let gone = game.then("draw, deal 1 9c, flag 1");
    assert_eq!((to_move(&gone), hand_sizes(&gone)), (2, vec![1, 2, 2]));
    assert_eq!(to_move(&game.then("catch 2, deal 0 9c, resign 0")), 1);
    assert!(game.then("resign 0").parse("catch 2").is_err());
    let (caught, _) = dealt_out(game.then("catch 2, resign 1"));
    assert_eq!((to_move(&caught), hand_sizes(&caught)), (2, vec![6, 1, 2]));
}

#[test]
fn the_deal_passes_over_a_player_who_leaves_during_it() {
    let dealing = start::<MauMau>("leaving=drop-out").then("deal 0 Ac, deal 1 Ad");
    for (leaver, first, sizes) in [(0, 1, [1, 5, 5, 5]), (1, 0, [5, 1, 5, 5]), (2, 0, [5, 5, 0, 5])]
    {
        let (game, _) = dealt_out(dealing.then(&format!("resign {leaver}")));
        assert_eq!((to_move(&game), hand_sizes(&game)), (first, sizes.to_vec()));
    }
}

#[test]
fn the_start_goes_round_those_who_remain() {
    let mut game = start::<MauMau>("leaving=drop-out rounds=7").then("resign 1");
    let (mut starters, mut rng) = (Vec::new(), Rng::new(1));
    while game.ending().is_none() {
        let round = game.round();
        starters.push(to_move(&dealt_out(game.clone()).0));
        while game.round() == round {
            game.advance(random_event(&game, &mut rng).unwrap());
        }
    }
    assert_eq!(starters, [0, 2, 3, 0, 2, 3, 0]);
}

#[test]
fn a_round_that_stalls_twenty_times_with_a_hand_set_aside_is_void() {
    let pass = "pass".parse().unwrap();
    assert!(!blocked("").effect(pass).unwrap().voids_round);
    let last = blocked("").then(&"pass,".repeat(19));
    assert!(last.view(Viewer::Public).to_string().contains("   stalls 19/20\n"));
    assert!(last.effect(pass).unwrap().voids_round);
    assert_eq!(last.remark(pass).unwrap(), "the round is void");

    let next = last.then("pass");
    assert_eq!((next.round(), &next.scores()[..]), (1, &[0, 0, 0][..]));
    let told = Rig::new(last).play("pass").told(Viewer::Public, "en");
    assert_eq!(told, ["Player 1 passes.", "The round is void, as nobody could go out."]);
    assert_eq!(hand_sizes(&dealt_out(next).0), [5, 5, 0]);

    let over = blocked("rounds=1").then(&"pass,".repeat(20));
    assert_eq!(over.ending(), Some(Ending::Rounds));
    assert_eq!(imagined(&over.view(Viewer::All)), over);
}

#[test]
fn every_round_ends_however_much_is_set_aside() {
    let mut void = 0;
    for seed in 0..300 {
        let more = ["", "jack=wish", "wild=none drawn-card=later"][seed as usize % 3];
        let mut game = start::<MauMau>(&format!("players=6 leaving=drop-out rounds=1 {more}"));
        let mut rng = Rng::new(seed);
        while game.turn().player().is_none() {
            game.advance(random_event(&game, &mut rng).unwrap());
        }
        game = game.then("resign 0, resign 2, flag 3, resign 5");
        for _ in 0..5000 {
            let Some(event) = random_event(&game, &mut rng) else { break };
            game.advance(event);
        }
        assert_eq!(game.ending(), Some(Ending::Rounds), "seed {seed}");
        assert_eq!(imagined(&game.view(Viewer::All)), game);
        void += usize::from(game.view(Viewer::Public).last_round.is_none());
    }
    assert!((1..150).contains(&void), "{void} of 300 rounds are void");
}

#[test]
fn dropouts_in_a_view_are_checked_and_go_with_their_option() {
    let edited = |edit: fn(&mut View)| {
        let mut view = table("", "9h", "Kh | Ac | Kc").then("resign 1").view(Viewer::All);
        edit(&mut view);
        MauMau::imagine(&view, &mut Rng::new(0)).map_err(|error| error.to_string())
    };
    assert_eq!(
        edited(|view| view.player = Player(1)).unwrap_err(),
        "dropouts: player 1 has left, but still takes part"
    );
    assert_eq!(edited(|view| view.stalls = 20).unwrap_err(), "stalls: the round would be over");
    assert_eq!(
        edited(|view| view.rules.leaving = Leaving::Ends).unwrap(),
        crate::table("", "9h", "Kh | Ac | Kc")
    );
}
