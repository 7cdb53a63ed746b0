//! Rummy on a screen.

use philos_core::{Game, Player, Viewer};
use philos_rummy::{Dealt, Rummy};
use philos_scene::{Layout, Mark};
use philos_testkit::{Rig, assert_catalogues_are_whole, start};

use crate::set_up::table;

/// Player 0 has taken the nine of hearts.
fn after_taking(rules: &str, hands: &str, melds: &str) -> Rig<Rummy> {
    let mut rig = Rig::new(table(rules, "2d 9h", hands, melds));
    rig.click(0, "pile");
    rig
}

#[test]
fn the_laws_of_a_screen_hold() {
    for rules in ["", "melds=many go-out=discard", "players=6 scoring=penalty leaving=drop-out"] {
        philos_laws::laws::<Rummy>(&format!("{rules} rounds=2 turn-limit=80"))
            .secrets(|_, dealt, viewer| matches!(dealt, Dealt::To(to, _) if viewer != to.into()))
            .games(4)
            .close_events(0)
            .with_screen()
            .run();
    }
}

#[test]
fn every_message_has_its_sentences() {
    assert_catalogues_are_whole::<Rummy>("src/screen");
}

#[test]
fn a_turn_begins_at_the_stock_or_the_pile() {
    let mut rig = Rig::new(table("", "9h", "2c 5d | Kc Kd", ""));
    assert_eq!(rig.targets(0), "pile stock");
    assert_eq!(
        rig.refusal(0, "hand0.2c"),
        "Draw first: from the stock, or the top card of the pile."
    );
    assert_eq!(rig.click(0, "pile"), "take");
    assert_eq!(rig.told(Player(1), "en"), ["Player 0 takes 9♥ from the pile."]);
    assert!(rig.scene(Player(1)).item("hand0.9h").unwrap().marks.contains(Mark::LastMove));
}

#[test]
fn a_chosen_card_is_discarded_on_the_pile_or_gives_way_to_another() {
    let mut rig = after_taking("", "2c 5d | Kc Kd", "");
    assert_eq!(rig.refusal(0, "pile"), "Choose a card from your hand first.");
    assert_eq!(rig.refusal(0, "hand0.9h"), "You have just taken 9♥: discard another card.");
    assert_eq!(rig.click(0, "hand0.2c, hand0.5d, pile"), "discard 5d");
}

#[test]
fn cards_that_are_chosen_in_any_order_are_melded() {
    let mut rig = after_taking("", "7h 8h Th Qh 7c 7d | Kc Kd", "");
    rig.click(0, "hand0.Th, hand0.7h");
    assert_eq!(rig.targets(0), "hand0.7h hand0.8h hand0.9h hand0.Th");
    assert_eq!(rig.refusal(0, "hand0.Qh"), "You can put down no run that has 7♥ 10♥ Q♥.");
    assert_eq!(
        rig.refusal(0, "hand0.7c"),
        "A meld is of one rank or of one suit, and 7♣ and 10♥ share neither."
    );
    assert_eq!(rig.refusal(0, "pile"), "Cards are laid off and discarded one at a time.");
    rig.click(0, "hand0.9h");
    assert_eq!(rig.refusal(0, "melds"), "A run has no gaps, and 8♥ is missing.");
    assert_eq!(rig.click(0, "hand0.8h, meld"), "meld 7h 8h 9h Th");
    assert_eq!(rig.told(Player(1), "en")[1], "Player 0 melds 7♥ 8♥ 9♥ 10♥.");
}

#[test]
fn a_card_is_laid_off_on_the_meld_that_is_clicked() {
    let mut rig = after_taking("", "2c 5d | Kc Kd", "9c 9d 9s | Th Jh Qh | 3s 4s 5s");
    rig.click(0, "hand0.9h");
    assert_eq!(rig.targets(0), "hand0.2c hand0.5d hand0.9h melds.0 melds.1");
    assert_eq!(rig.refusal(0, "melds.2.4s"), "9♥ does not go on 3♠ 4♠ 5♠, which takes only 2♠ 6♠.");
    assert_eq!(rig.click(0, "melds.1"), "layoff 9h 1");
    assert_eq!(
        rig.told(Viewer::Public, "hu")[1],
        "0. játékos hozzárak egy lapot (9♥) ehhez: 10♥ J♥ Q♥."
    );
}

#[test]
fn a_meld_cannot_take_the_card_that_must_be_discarded() {
    let mut rig = after_taking("go-out=discard", "6h 7h 8h | Kc Kd", "");
    rig.click(0, "hand0.7h, hand0.8h, hand0.9h");
    assert_eq!(rig.refusal(0, "hand0.6h"), "You must keep a card to discard.");
    assert_eq!(rig.click(0, "melds, hand0.6h, discard"), "discard 6h");
    assert!(rig.scene(Player(0)).item("hand1.Kc").is_some());
}

#[test]
fn the_end_of_a_round_tells_the_hands_that_were_counted() {
    let mut rig = Rig::new(table("", "9h 4c", "2c 3c 9d | Ah 7d | Kd", "Js Qs Ks"));
    assert_eq!(
        rig.play("take, meld 2c3c4c, discard 9d").told(Viewer::Public, "en")[3..],
        [
            "Player 1 is left with 7♦ A♥.",
            "Player 2 is left with K♦.",
            "Player 0 goes out and wins the round.",
            "Player 0 scores 18 points."
        ]
    );
}

#[test]
fn the_pictures_are_as_they_were() {
    let mut first = Rig::new(start::<Rummy>(""));
    first.play_until(5, |game| game.turn().player().is_some());
    first.snapshot("start", Player(0), Layout::Tall);

    let hands = "7h 8h 4d Jc Qs 2s 5c | Kc Kd 3h 6s 8c | Ad Ah 4c 5s 6h Jd Qd";
    let mut melding = after_taking("", hands, "Tc Td Th | 7s 8s 9s Ts");
    melding.click(0, "hand0.7h, hand0.8h, hand0.9h");
    melding.snapshot("melding", Player(0), Layout::Wide);

    let melds = "Ac Ad Ah | 2c 3c 4c | 2h 3h 4h | 2s 3s 4s 5s | 3d 4d 5d | 6c 6d 6h 6s | 7c 7d 7h \
                 | 8c 8d 8h | 9c 9d 9s | Th Jh Qh | Tc Td Ts | Jc Qc Kc | Js Qs Ks";
    let mut crowded = after_taking("", "5c | 5h | 7s 8s | Jd | Qd Kd | Kh As", melds);
    crowded.click(0, "hand0.9h");
    crowded.snapshot("crowded", Player(0), Layout::Wide);
    crowded.click(0, "melds.9, hand0.5c, melds.1");
    crowded.snapshot("result", Player(0), Layout::Tall);
}
