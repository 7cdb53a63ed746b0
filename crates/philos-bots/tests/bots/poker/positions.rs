//! Single decisions.

use philos::{Event, Player, poker::Move};
use philos_bots::Level;

use super::{HOLDEM, Sitting};

#[test]
fn it_calls_an_all_in_with_aces_and_not_with_a_weak_hand() {
    for (cards, wanted) in [("Ah Kd As Qd", Move::Call), ("9h Kd 4s Qd", Move::Fold)] {
        let mut sitting = Sitting::after(HOLDEM, &format!("{cards}, all-in"));
        assert_eq!(sitting.choice(), Event::Move(wanted));
    }
}

#[test]
fn with_the_nuts_a_call_is_worth_the_pot_and_a_fold_nothing() {
    let checked = "Ah 2c Kh 2d, call, check, Qh Jh Th, check, check, 3s, check, check";
    let mut sitting = Sitting::after(HOLDEM, &format!("{checked}, 8c, check, all-in"));
    assert!((sitting.value(Move::Call) - 202.0).abs() < 0.1);
    assert_eq!(sitting.value(Move::Fold), 0.0);
}

#[test]
fn a_short_stack_plays_only_for_the_main_pot() {
    let options = "variant=holdem players=3 stacks=100,10,100";
    let mut sitting = Sitting::after(options, "2c Ah 7d 3c As 8d, all-in, call");
    // Aces win about two times in three against two hands: 30 chips, for 8 more.
    assert!((9.0..16.0).contains(&sitting.value(Move::Call)));
}

#[test]
fn a_draw_calls_at_a_good_price_only() {
    let turn = "9h Kc 8h Kd, raise 10, call, Ah 2h Ks, check, check, 3c, check";
    let value = |bet| Sitting::after(HOLDEM, &format!("{turn}, bet {bet}")).value(Move::Call);
    assert!(value(4) > 1.0 && value(60) < -10.0, "{} and {}", value(4), value(60));
}

#[test]
fn the_same_hand_is_worth_less_against_one_who_has_bet_all_the_way() {
    let odds = |street: &str, bet: u8| {
        let to_river = format!("9h 2c 8h 2d, call, check, Kd 9s 4c, {street}, Js, {street}, 3d");
        let mut sitting = Sitting::after(HOLDEM, &format!("{to_river}, check, bet {bet}"));
        sitting.value(Move::Call) / f32::from(bet)
    };
    // Both last bets are three quarters of the pot.
    let (bet_at, checked) = (odds("check, bet 6, call", 21), odds("check, check", 3));
    assert!(bet_at < 0.0 && checked > 0.0, "{bet_at} and {checked}");
}

#[test]
fn it_learns_to_call_a_player_who_is_always_all_in() {
    let value = |earlier: usize| {
        let mut sitting = Sitting::new(HOLDEM, &[Level::Strong.into()], 1);
        for _ in 0..earlier {
            sitting.follow("2c 2d 7h 7s, all-in, fold, 2c 2d 7h 7s, call, all-in, fold");
        }
        sitting.follow("Kh 2d Ts 7s, all-in");
        sitting.value(Move::Call)
    };
    assert!(value(0) < -10.0 && value(20) > 10.0, "{} and {}", value(0), value(20));
}

#[test]
fn it_bluffs_at_times_but_not_a_player_who_never_folds() {
    let hand =
        |cards| format!("{cards}, call, check, Kd Qs 9c, check, check, 8s, check, check, Ad");
    let bluffs = |earlier: usize| {
        let mut sitting = Sitting::new(HOLDEM, &[Level::Strong.into()], 1);
        let tie = "2c 2d 3h 3s, raise 4, call, Kd Qs 9c";
        for _ in 0..earlier {
            sitting.follow(&format!("{tie}, bet 4, call, 8s, bet 4, call, Ad, bet 4, call"));
            let called = "check, bet 4, call";
            sitting.follow(&format!("{tie}, {called}, 8s, {called}, Ad, {called}"));
        }
        sitting.follow(&hand("2c 7d 3h 7s"));
        (0..30).filter(|_| sitting.choice() != Event::Move(Move::Check)).count()
    };
    assert!((4..=26).contains(&bluffs(0)), "{}", bluffs(0));
    assert_eq!(bluffs(6), 0);
}

#[test]
fn against_a_stranger_who_has_only_called_it_bets_high_for_value_and_gives_up_a_bluff() {
    let river = |cards: &str| {
        let streets = "call, raise 6, call, Kd 9s 4c, bet 6, call, 7h, bet 12, call, 2s";
        Sitting::after("variant=holdem players=2 stacks=1000", &format!("{cards}, {streets}"))
            .choice()
    };
    assert_eq!(river("Jc Td 3c 5d"), Event::Move(Move::Check));
    assert!(matches!(river("Kc Td Kh 5d"), Event::Move(Move::Bet(49..))));
}

#[test]
fn it_draws_as_the_variant_asks() {
    for (options, cards, wanted) in [
        ("variant=draw", "5h Ac 6c Ad 7h 3s 8d 4s 9c 8c", "stand"),
        ("variant=single-draw", "2h Ac 3c Ad 4h 3s 7d 4s Kc 8c", "discard Kc"),
        ("variant=badugi", "Ah Kd 2c Qd 3d Js Kc 9s", "discard Kc"),
    ] {
        let opening = if options.ends_with("=draw") { "check, check" } else { "call, check" };
        let script = format!("{cards}, {opening}");
        let mut sitting = Sitting::after(&format!("{options} players=2"), &script);
        assert_eq!(sitting.choice().to_string(), wanted, "{options}: {cards}");
    }
}

#[test]
fn a_flush_draw_beats_two_high_cards_once_the_other_player_has_bet() {
    let lead = |betting: &str| {
        let script = format!("2h Ac 6h Ad 9h 3s Jh 4s Kc 8d, {betting}");
        let mut sitting = Sitting::after("variant=draw players=2", &script);
        let [flush, pair] = ["Kc", "2h 6h 9h"].map(|cards| Move::discard(cards.parse().unwrap()));
        sitting.value(flush) - sitting.value(pair)
    };
    assert!(lead("check, bet 2, call") > 0.2);
    // One who checks mostly has no pair, so the king and the jack are about as good.
    assert!(lead("check, check").abs() < 0.2);
}

#[test]
fn in_razz_it_reads_the_open_cards() {
    let script = |up: [&str; 3]| {
        let [third, fourth, fifth] = up;
        format!("9c Ac Tc 2c Jd {third}, bring-in, call, 8d {fourth}, check, check, 7h {fifth}")
    };
    let best = |up| {
        let mut sitting = Sitting::after("variant=razz players=2", &script(up));
        if sitting.mover() == Some(Player(1)) {
            sitting.follow("check");
        }
        sitting.ranking()[0].value.number()
    };
    assert!(best(["3s", "Ks", "Kh"]) > best(["3s", "4s", "5h"]) + 2.0);
}

#[test]
fn it_mucks_only_a_beaten_hand() {
    let checks = "call, check, Kd Qs 9c, check, check, 8s, check, check, 3d, check, check, show";
    for (cards, wanted) in [("Ah 2c As 4c", "muck"), ("2c Ah 4c As", "show Ah As")] {
        let mut sitting =
            Sitting::after(&format!("{HOLDEM} muck=on"), &format!("{cards}, {checks}"));
        assert_eq!(sitting.choice().to_string(), wanted);
    }
}

#[test]
fn top_pair_does_not_fold_to_a_stranger_who_has_raised_at_every_turn() {
    let first = "Tc 5s Ac 8h, raise 6, raise 18, call";
    let script = format!("{first}, 2h 8s Ad, bet 36, call, 4h, bet 108");
    let value = Sitting::after(HOLDEM, &script).value(Move::Call);
    assert!(value > 0.0, "{value}");
}
