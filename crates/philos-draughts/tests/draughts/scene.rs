//! Draughts on a screen.

use philos_core::{Game, Player, Rng};
use philos_draughts::Draughts;
use philos_scene::{Layout, PlayerColor, Thing};
use philos_testkit::{Rig, assert_catalogues_are_whole, start};

use crate::{VARIANTS, brazilian, international, plain::random_position, russian};

#[test]
fn the_law_of_screens_holds() {
    let mut rng = Rng::new(9);
    for variant in VARIANTS {
        let laws = |more| {
            philos_laws::laws::<Draughts>(&format!("variant={variant} {more}"))
                .close_events(0)
                .endless(|_| true)
                .with_screen()
        };
        laws("").games(2).most_events(150).run();
        let fens: Vec<_> =
            (0..12).map(|_| random_position(variant, &mut rng).to_string()).collect();
        laws("auto-draws=off").positions(fens).games(12).most_events(10).run();
    }
}

#[test]
fn the_catalogues_are_whole() {
    assert_catalogues_are_whole::<Draughts>("src/screen");
}

#[test]
fn a_king_may_land_anywhere_on_its_way_to_the_next_piece() {
    let at = || Rig::new(international("W:WK46:B37,10"));
    let mut rig = at();
    rig.click(0, "46");
    assert_eq!(rig.targets(0), "14 19 23 28 32 46 5");
    for clicks in ["46, 32, 5", "46, 23, 5", "46, 14, 5", "46, 5"] {
        assert_eq!(at().click(0, clicks), "46x32x5");
    }
}

#[test]
fn a_round_trip_is_one_move_whichever_way_it_is_clicked() {
    let game = international("W:W32:B17,18,27,28,1");
    let [only] = game.moves()[..] else { panic!("there should be one move") };
    for clicks in ["32, 21, 12, 23, 32", "32, 23, 12, 21, 32"] {
        assert_eq!(Rig::new(game.clone()).click(0, clicks), only.to_string());
    }
}

#[test]
fn two_captures_with_the_same_ends_are_told_apart_by_a_landing() {
    let mut rig = Rig::new(russian("W:Wc1:Bb2,d2,b4,d4,d6"));
    rig.click(0, "c1");
    assert_eq!(rig.targets(0), "a3 c1 e3");
    assert!(rig.refusal(0, "e7").ends_with(": give the squares on the way."));
    assert_eq!(rig.click(0, "e3, e7"), "c1xe3xc5xe7");
}

#[test]
fn only_the_pieces_that_capture_the_most_can_be_picked() {
    let fen = "W:Wa3,g1,h6:Bb4,f2,f4";
    let mut rig = Rig::new(brazilian(fen));
    assert_eq!(rig.targets(0), "g1");
    assert_eq!(rig.refusal(0, "a3"), "You must capture the most pieces: g1xe3xg5 takes 2.");
    assert_eq!(Rig::new(russian(fen)).targets(0), "a3 g1");
}

#[test]
fn a_king_that_lands_where_it_cannot_go_on_is_told_where_it_can() {
    let mut rig = Rig::new(international("W:WK46:B29,37"));
    rig.click(0, "46");
    assert_eq!(
        rig.refusal(0, "32"),
        "The king must land where it can go on capturing: from 23 it can jump 29."
    );
    assert_eq!(rig.click(0, "23, 40"), "46x23x40");
}

#[test]
fn a_russian_man_is_shown_crowned_in_the_middle_of_its_capture() {
    let shown = |game| {
        let mut rig = Rig::<Draughts>::new(game);
        rig.click(0, "b6, d8");
        rig.scene(Player(0)).item("d8").unwrap().thing.clone()
    };
    assert_eq!(shown(russian("W:Wb6:Bc7,e7")), Thing::King(PlayerColor::White));
    assert_eq!(shown(brazilian("W:Wb6:Bc7,e7")), Thing::Man(PlayerColor::White));
}

#[test]
fn a_capture_tells_each_piece_that_it_takes_from_afar() {
    let mut rig = Rig::new(russian("W:Wb6:Bc7,g5,a3"));
    assert_eq!(
        rig.play("b6:h4").told(Player(1), "en"),
        ["White plays b6xd8xh4.", "White captures 2 pieces: c7, g5.", "White gets a king on d8."]
    );
    assert_eq!(rig.motions(), "b6>d8>h4 c7>taken0.9 g5>taken0.10 h4> >h4");
}

#[test]
fn a_capture_of_19_pieces_can_be_clicked() {
    let game = international("W:WK49:B7-10,12,17-21,28-32,34,39-43");
    let mv = game.moves()[0];
    assert_eq!(Rig::new(game).click(0, &mv.to_string().replace('x', ",")), mv.to_string());
}

#[test]
fn the_pictures_look_as_they_did() {
    let mut rig = Rig::<Draughts>::new(start(""));
    rig.play("32-28, 19-23").diagram("diagram", |scene| {
        scene.highlight("23", PlayerColor::Red)?;
        scene.arrow("28", "19", PlayerColor::Green)?;
        scene.arrow("31", "27", PlayerColor::Blue)
    });
    rig.play("28x19, 14x23").click(0, "33");
    rig.snapshot("opening", Player(0), Layout::Tall);
    let mut rig = Rig::new(international("W:WK46,36,48,49:B29,37,3,8,K16,30"));
    rig.click(0, "46");
    rig.snapshot("king", Player(0), Layout::Wide);
    Rig::new(russian("W:Wb6:Bc7,g5,Ka3")).play("b6:h4").snapshot(
        "russian",
        Player(1),
        Layout::Tall,
    );
}
