//! Gin rummy on a screen.

use philos_core::{Game, Player, Viewer};
use philos_rummy::{Dealt, Gin};
use philos_scene::{Layout, Mark};
use philos_testkit::{Rig, assert_catalogues_are_whole, start};

use super::{NEARLY, POOR, table};

/// This hand lays off two clubs and a nine on `NEARLY`, and is left with 24.
const DEFENDER: &str = "6c 7c 9s Jd Jh Js 2h 4d 8h Qs";

/// Player 0 has taken the five of clubs.
fn after_taking(hands: [&str; 2]) -> Rig<Gin> {
    let mut rig = Rig::new(table("", "6h 5c", hands));
    rig.click(0, "pile");
    rig
}

#[test]
fn the_laws_of_a_screen_hold() {
    for rules in ["knock=10", "knock=upcard", ""] {
        philos_laws::laws::<Gin>(&format!("{rules} rounds=2 turn-limit=60"))
            .secrets(|_, dealt, viewer| matches!(dealt, Dealt::To(to, _) if viewer != to.into()))
            .reveals(|before, _, after| before.round() != after.round())
            .games(3)
            .close_events(0)
            .with_screen()
            .run();
    }
}

#[test]
fn every_message_has_its_sentences() {
    assert_catalogues_are_whole::<Gin>("src/gin/screen");
}

#[test]
fn the_upcard_is_offered_to_both_before_the_stock_opens() {
    let mut rig = Rig::new(start::<Gin>(""));
    rig.play_until(1, |game| game.turn().player().is_some());
    assert_eq!(rig.targets(0), "pass pile");
    assert_eq!(rig.refusal(0, "stock"), "The upcard is offered to you first: take it, or pass.");
    rig.click(0, "pass");
    rig.click(1, "pass");
    assert_eq!(rig.targets(0), "stock");
    assert_eq!(rig.refusal(0, "pile"), "You have both passed the upcard: draw from the stock.");
}

#[test]
fn the_knock_is_offered_only_with_a_card_that_allows_it() {
    let mut rig = after_taking([NEARLY, POOR]);
    assert_eq!(rig.refusal(0, "hand0.5c"), "You have just taken 5♣: discard another card.");
    rig.click(0, "hand0.Ad");
    assert_eq!(
        rig.refusal(0, "knock"),
        "That leaves 14 deadwood, and you may knock with at most 10."
    );
    assert_eq!(rig.click(0, "hand0.Ks, pile"), "discard Ks");
}

#[test]
fn the_knock_button_first_chooses_the_best_discard() {
    let mut rig = after_taking(["2c 3c 4c 9c 9d 9h Ad As 3s 2h", POOR]);
    assert_eq!(rig.click(0, "knock"), "");
    assert_eq!(rig.click(0, "knock"), "knock 3s");
    let mut other = after_taking(["2c 3c 4c 9c 9d 9h Ad As 3s 2h", POOR]);
    assert_eq!(other.click(0, "hand0.Ad, knock"), "knock Ad");
}

#[test]
fn the_lay_offs_and_the_count_are_explained() {
    let mut rig = after_taking([NEARLY, DEFENDER]);
    rig.click(0, "hand0.Ks, knock");
    assert_eq!(
        rig.told(Viewer::Public, "en")[1..],
        [
            "Player 0 discards K♠ and knocks.",
            "Player 0 has 5 deadwood: A♦ A♠ 3♠.",
            "Player 1 lays off 6♣ 7♣ 9♠.",
            "Player 1 has 24 deadwood: 2♥ 4♦ 8♥ Q♠.",
            "The count is 24 − 5 = 19.",
            "Player 0 wins the round with a knock.",
            "Player 0 scores 19 points."
        ]
    );
    let scene = rig.scene(Player(1));
    assert!(scene.item("hand0.6c").unwrap().marks.contains(Mark::LastMove));
    assert!(scene.item("hand1.Qs").unwrap().marks.contains(Mark::Alert));
}

#[test]
fn gin_and_an_undercut_tell_their_bonus() {
    let mut gin = after_taking(["2c 3c 4c 9c 9d 9h As 2s 3s Ks", POOR]);
    let told = gin.play("knock Ks").told(Player(1), "en");
    assert_eq!(told[2], "Player 0 has no deadwood.");
    assert_eq!(told[4], "With the bonus, the count is 81 − 0 + 25 = 106.");

    let mut undercut = after_taking([NEARLY, "6c 7c 9s Jd Jh Js Qd Qh Qs 2h"]);
    let told = undercut.play("knock Ks").told(Player(1), "hu");
    assert_eq!(told[5], "Az elszámolás a jutalommal: 5 − 2 + 25 = 28.");
    assert_eq!(told[6], "1. játékos alávágással nyeri a fordulót.");
}

#[test]
fn the_pictures_are_as_they_were() {
    let mut first = Rig::new(start::<Gin>("knock=upcard"));
    first.play_until(1, |game| game.turn().player().is_some());
    first.snapshot("start", Player(0), Layout::Wide);

    let mut rig = after_taking([NEARLY, DEFENDER]);
    rig.click(0, "hand0.Ks");
    rig.snapshot("knocking", Player(0), Layout::Tall);
    rig.click(0, "knock");
    rig.snapshot("count", Player(0), Layout::Wide);
}
