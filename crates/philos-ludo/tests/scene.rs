//! The game on a screen: its clicks, its sentences and its pictures.

mod setup;

use philos_core::{Player, Viewer, table::Cursor};
use philos_ludo::Ludo;
use philos_scene::{Layout, Mark, happenings};
use philos_testkit::{Rig, assert_catalogues_are_whole, sorted, start};

fn rig(rules: &str, tokens: &str, events: &str) -> Rig<Ludo> {
    let mut rig = Rig::new(setup::board(rules, tokens));
    rig.play(events);
    rig
}

/// The places that each token has touched so far.
fn routes(rig: &Rig<Ludo>) -> Vec<String> {
    let told = happenings(&rig.table, Viewer::Public, Cursor::START).unwrap();
    let motions = told.flat_map(|one| one.motions).filter(|motion| motion.from.is_some());
    let places = motions.map(|it| it.from.into_iter().chain(it.via).chain(it.to));
    places.map(|ids| ids.map(|id| id.to_string()).collect::<Vec<_>>().join(" ")).collect()
}

fn marked(rig: &mut Rig<Ludo>, mark: Mark) -> String {
    let items = rig.scene(Player(0)).items.into_iter();
    sorted(items.filter(|item| item.marks.contains(mark)).filter_map(|item| item.id))
}

#[test]
fn every_message_has_a_sentence_in_both_languages() {
    assert_catalogues_are_whole::<Ludo>("src/screen");
}

#[test]
fn the_laws_of_the_screen_hold() {
    for rules in [
        "players=2 board=40 dice=split overshoot=bounce own-square=share",
        "players=2 dice=split own-square=behind must-enter=off",
        "players=3 dice=one three-sixes=forfeit tries=3 finish=all leaving=drop-out",
        "players=4 board=52 stars=on teams=on finish=first own-square=block bonus=on",
        "players=2 dice=sum overshoot=enter",
    ] {
        philos_laws::laws::<Ludo>(rules).games(2).close_events(0).with_screen().run();
    }
}

#[test]
fn the_opening_tells_who_tied_and_who_begins() {
    let mut rig = Rig::new(start::<Ludo>("players=3"));
    rig.play("die 5, die 2");
    rig.context.roller = Some(Player(2));
    assert_eq!(rig.targets(2), "roll");
    rig.snapshot("opening", Player(2), Layout::Tall);
    rig.play("die 5, die 1, die 4");
    let told = rig.told(Viewer::Public, "en");
    assert_eq!(told[0], "Red rolls 5 for the start.");
    assert_eq!(told[3], "The highest roll is tied, so these roll again: Red, Yellow.");
    assert_eq!(told[6..], ["Yellow begins."]);
}

#[test]
fn a_move_is_one_click_on_its_token_or_on_its_goal() {
    let mut rig = rig("six-again=on", "3|", "die 6");
    assert_eq!(rig.targets(0), "ring0 ring9 token0.3 yard0");
    assert_eq!(rig.click(0, "yard0"), "enter");
    rig.play("die 6");
    assert_eq!(rig.click(0, "token0.3"), "3+6");
    rig.play("die 2");
    assert_eq!(rig.click(0, "ring11"), "9+2");
}

#[test]
fn a_token_with_two_moves_is_picked_up_and_then_given_a_square_or_a_die() {
    let mut rig = rig("dice=split", "3 20|", "dice 5 2");
    assert_eq!(rig.click(0, "token0.3"), "");
    assert_eq!(rig.targets(0), "dice0.0 dice0.1 ring5 ring8 token0.20 token0.3");
    assert_eq!(
        rig.refusal(0, "ring6"),
        "Click a marked square, or the die that the token is to use."
    );
    assert_eq!(rig.click(0, "token0.20, dice0.1"), "20+2");
    assert_eq!(rig.click(0, "token0.3"), "3+5");
}

#[test]
fn two_dice_that_reach_the_same_square_are_told_apart_by_the_die() {
    let mut rig = rig("dice=split", "41|", "dice 4 2");
    rig.click(0, "token0.41");
    assert_eq!(rig.targets(0), "dice0.0 dice0.1 token0.41");
    assert_eq!(rig.click(0, "dice0.0"), "41+4");
    assert_eq!(routes(&rig), ["token0.41 garden0.42 garden0.43 house0 token0.43"]);
    assert_eq!(
        rig.told(Player(0), "en")[1],
        "Red moves from 41 to the house, and bounces back to 43."
    );
}

#[test]
fn a_wrong_click_says_what_is_in_the_way() {
    let mut rig = rig("own-square=block", "1 18 H|0 0", "die 4");
    assert_eq!(rig.refusal(0, "token0.18"), "The pair of tokens on 20 blocks the way.");
    assert_eq!(rig.refusal(0, "yard0.0"), "Only a six brings a token out of the yard.");
    assert_eq!(rig.refusal(0, "token1.0.1"), "That belongs to Green.");
    assert_eq!(rig.refusal(0, "home0.0"), "Tokens in the house move no more.");
    assert_eq!(rig.refusal(0, "pass"), "You may not pass while you can move, as with 1+4.");
}

#[test]
fn a_roll_that_cannot_be_played_is_passed() {
    let mut rig = rig("", "|", "die 3");
    assert_eq!(rig.targets(0), "pass");
    assert_eq!(rig.click(0, "pass"), "pass");
    assert_eq!(rig.told(Player(1), "en"), ["Red rolls 3.", "Red cannot move with 3."]);
}

#[test]
fn a_capture_is_foreseen_and_named_and_its_victims_go_to_their_yard() {
    let mut rig = rig("own-square=share bonus=on", "9 30 41 H|2 2 H|17|5 25", "die 3");
    assert_eq!(marked(&mut rig, Mark::Alert), "token1.2 token1.2.1");
    rig.snapshot("capture", Player(0), Layout::Wide);
    assert_eq!(rig.click(0, "ring12"), "9+3");
    assert_eq!(
        routes(&rig),
        ["token0.9 ring10 ring11 token0.12", "token1.2 yard1.1", "token1.2.1 yard1.2"]
    );
    assert_eq!(marked(&mut rig, Mark::LastMove), "token0.12 yard1.1 yard1.2");
    assert_eq!(
        rig.told(Player(1), "hu")[1..],
        [
            "Piros 3 mezőt lép, a 9. mezőről a 12. mezőre.",
            "Piros kiüti Zöld két bábuját, és újra dobhat."
        ]
    );
}

#[test]
fn eight_tokens_on_a_star_can_be_told_apart() {
    let rules = "board=52 stars=on own-square=share dice=split";
    let mut rig = rig(rules, "3 8 13 13|0 47 47 52|21 34 34 H|8 21 21 30", "dice 5 2, 3+5");
    let scene = rig.scene(Player(0));
    let cell = scene.locate("ring8").unwrap();
    let tokens =
        scene.items.iter().filter(|item| item.id.is_some() && cell.contains(item.rect.center()));
    let centers: Vec<_> = tokens.map(|item| item.rect.center()).collect();
    assert_eq!(centers.len(), 8);
    for (index, &center) in centers.iter().enumerate() {
        assert!(centers[..index].iter().all(|&other| (other - center).length() > 6.0));
    }
    rig.snapshot("crowded", Player(0), Layout::Tall);
    assert_eq!(rig.told(Player(0), "en")[1], "Red moves by 5, from 3 to 8, and is safe there.");
    assert_eq!(rig.click(0, "token0.8"), "8+2");
}

#[test]
fn a_player_who_is_home_moves_for_the_partner() {
    let mut rig = rig("teams=on bonus=on", "42 H H H|4 12|43 H H H|30 H", "die 2, 42+2, die 1");
    assert_eq!(routes(&rig), ["token0.42 garden0.43 house0 home0.3"]);
    assert_eq!(rig.click(0, "token2.43"), "43+1");
    assert_eq!(
        rig.told(Player(1), "en")[1..],
        [
            "Red moves from 42 into the house, and earns another roll.",
            "Red has all four tokens home, and now moves for Yellow.",
            "Red rolls 1.",
            "Red moves for Yellow.",
            "Red moves from 43 into the house.",
            "Red and Yellow have all eight tokens in the house."
        ]
    );
    rig.snapshot("end", Player(1), Layout::Wide);
}
