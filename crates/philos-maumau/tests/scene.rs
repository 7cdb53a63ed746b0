//! Mau-Mau on a screen.

mod setup;

use philos_core::{Game, Player, Viewer};
use philos_maumau::{Dealt, MauMau};
use philos_scene::{Layout, Mark};
use philos_testkit::{Rig, assert_catalogues_are_whole, start};

use self::setup::{short_table, table};

const GERMAN: &str = "jack=wish jack-on-jack=off stack-sevens=on call=second-last";
const SWITCH: &str =
    "pack=52 hand=7 jack=wish draw-two=2 skip=8 wild=A reverse=J stack-sevens=on call=second-last";
const CRAZY_EIGHTS: &str =
    "pack=52 jack=wish draw-two=none skip=none wild=8 call=off scoring=cards";
const TWENTY: &str = "2c 5c 9c Kc Ac 3d 4d 8d Td Qd 2s 6s 7s Js Ks 3h 5h 9h Th Ah";

fn rig(rules: &str, top: &str, hands: &str) -> Rig<MauMau> {
    Rig::new(table(rules, top, hands))
}

#[test]
fn the_laws_of_a_screen_hold() {
    for rules in ["", GERMAN, SWITCH, CRAZY_EIGHTS, "players=6 decks=2 leaving=drop-out"] {
        philos_laws::laws::<MauMau>(&format!("{rules} rounds=2"))
            .secrets(|_, dealt, viewer| matches!(dealt, Dealt::To(to, _) if viewer != to.into()))
            .games(3)
            .close_events(0)
            .with_screen()
            .run();
    }
}

#[test]
fn every_message_has_its_sentences() {
    assert_catalogues_are_whole::<MauMau>("src/screen");
}

#[test]
fn a_card_that_fits_is_laid_with_one_click() {
    let mut rig = rig("", "9h", "Kh 9c Qs | Ac Ad");
    assert_eq!(rig.targets(0), "draw hand0.9c hand0.Kh stock");
    assert!(rig.scene(Player(0)).item("hand0.Qs").unwrap().marks.contains(Mark::Dimmed));
    assert_eq!(rig.click(0, "hand0.Kh"), "play Kh");
    assert_eq!(rig.told(Player(1), "en"), ["Player 0 lays K♥."]);
    assert!(rig.scene(Player(1)).item("pile").unwrap().marks.contains(Mark::LastMove));
}

#[test]
fn a_wrong_click_says_why() {
    let mut rig = rig("", "9h", "Kh Jc Qs | Ac Ad");
    assert_eq!(rig.refusal(0, "hand0.Qs"), "Q♠ matches neither the suit nor the rank of 9♥.");
    assert_eq!(
        rig.refusal(0, "hand0.Jc"),
        "A wild card may be laid only when no card matches, and you hold K♥."
    );
    assert_eq!(rig.refusal(0, "hand1.0"), "That is not your hand.");
    rig.play("draw, deal 0 Ts");
    assert_eq!(rig.refusal(0, "stock"), "You have already drawn: lay a card or pass.");
    assert_eq!(rig.targets(0), "pass");
}

#[test]
fn a_click_on_a_card_never_lays_the_one_that_it_covers() {
    let mut rig = rig("pack=52", "4h", &format!("{TWENTY} | Ad"));
    for layout in [Layout::Wide, Layout::Tall] {
        rig.context.layout = layout;
        let scene = rig.scene(Player(0));
        for card in TWENTY.split(' ').map(|card| format!("hand0.{card}")) {
            let index = scene.item(&*card).unwrap().rect.at(0.15, 0.2);
            assert_eq!(scene.click_at(index).unwrap().id, &*card);
        }
    }
}

#[test]
fn a_jack_asks_for_its_wish_and_can_be_taken_back() {
    let mut rig = rig("jack=wish", "9h", "Jc Kh Qs | Ac Ad");
    rig.click(0, "hand0.Jc");
    assert_eq!(rig.targets(0), "wish.c wish.d wish.h wish.s");
    assert_eq!(rig.refusal(0, "hand0.Kh"), "Choose a suit, or take the card back.");
    assert_eq!(rig.click(0, "back, hand0.Jc, wish.s"), "play Jc wish s");
    assert_eq!(rig.told(Player(1), "en"), ["Player 0 lays J♣ and wishes for spades."]);
    assert_eq!(
        rig.refusal(1, "hand1.Ac"),
        "The wish is for spades: lay one of those, or another wild card."
    );
}

#[test]
fn the_last_card_brings_its_call_and_a_wild_one_doubles_the_penalties() {
    let mut rig = rig("", "9h", "Jh | Ac 9d");
    assert_eq!(rig.click(0, "hand0.Jh"), "play Jh makao");
    assert_eq!(
        rig.told(Viewer::Public, "en"),
        [
            "Player 0 lays J♥.",
            "Player 0 calls “Makaó!”",
            "Player 1 is left with 9♦ A♣.",
            "Player 0 goes out with J♥, which doubles the penalties.",
            "Player 1 loses 40 points."
        ]
    );
    assert!(rig.scene(Player(0)).item("hand1.Ac").is_some());
}

#[test]
fn the_call_for_the_last_card_but_one_is_a_switch() {
    let mut rig = rig(GERMAN, "9h", "Jc Kh | Ac Ad");
    assert_eq!(rig.click(0, "call, hand0.Jc, wish.h"), "play Jc wish h makao");
    assert!(!rig.targets(1).contains("catch"));
}

#[test]
fn a_player_who_leaves_out_the_call_is_caught_with_a_click() {
    let mut rig = rig(GERMAN, "9h", "Qc Kh | Ac Ad | Tc Td");
    assert_eq!(rig.click(0, "call, call, hand0.Kh"), "play Kh");
    assert_eq!(rig.click(2, "!catch 2"), "catch 2");
    assert_eq!(rig.told(Player(1), "en")[1], "Player 2 catches Player 0 without the call.");
}

#[test]
fn a_penalty_is_told_and_only_its_owner_sees_the_cards() {
    let mut rig = rig("", "9h", "7h Kh | Ac Ad");
    rig.click(0, "hand0.7h");
    assert_eq!(rig.refusal(1, "hand1.Ac"), "Answer the 7♥, or draw 2 cards.");
    assert_eq!(rig.click(1, "stock"), "draw");
    rig.play("deal 1 Ts");
    assert_eq!(
        rig.told(Player(0), "hu"),
        [
            "0. játékos ezt teszi le: 7♥. 1. játékos felel rá, vagy 2 lapot húz.",
            "1. játékos büntetése 2 lap.",
            "1. játékos 1 lapot húz."
        ]
    );
    assert_eq!(rig.play("deal 1 Qs").told(Player(1), "en"), ["Player 1 draws Q♠."]);
}

#[test]
fn an_empty_stock_can_be_clicked_and_is_made_from_the_pile() {
    let mut rig = Rig::new(short_table("9h", "Qc | Ac", "", "Ts Ks"));
    assert_eq!(rig.click(0, "stock"), "draw");
    assert_eq!(rig.told(Player(0), "en")[1], "The pile is shuffled into a new stock.");
}

#[test]
fn the_pictures_are_as_they_were() {
    let mut first = Rig::new(start::<MauMau>(""));
    first.play_until(3, |game| game.turn().player().is_some());
    first.snapshot("start", Player(0), Layout::Wide);
    first.play_until(3, |game| game.round() == 1).snapshot("result", Player(0), Layout::Tall);

    let hands = format!("Jh 4c 6c | 2h 3c 4s | {TWENTY} | As 6d | 7c 7d 7h 8c 8h 8s Tc Ts | Qs");
    let mut crowded = rig(SWITCH, "4h", &hands);
    crowded.context.names = vec![Some("Wolfgang Amadeus".into()), Some("Zoë".into())];
    crowded.play("play 4c, play 3c").snapshot("crowded", Player(2), Layout::Tall);
    crowded.click(2, "hand2.Ah");
    crowded.snapshot("wish", Player(2), Layout::Wide);
}
