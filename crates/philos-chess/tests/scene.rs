//! Chess on a screen.

use philos_chess::Chess;
use philos_core::{Player, Viewer};
use philos_scene::{Layout, Mark, PlayerColor};
use philos_testkit::{Rig, assert_catalogues_are_whole, sorted, start};

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
const PROMOTES: &str = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1";

fn new() -> Rig<Chess> {
    Rig::new(start(""))
}

fn at(fen: &str) -> Rig<Chess> {
    Rig::at("", fen)
}

/// The names of the pieces in the tray of `player`.
fn tray(rig: &mut Rig<Chess>, player: u8) -> String {
    let ids = rig.scene(Viewer::Public).items.into_iter().filter_map(|item| item.id);
    sorted(ids.filter_map(|id| id.after::<String>(&format!("taken{player}."))))
}

#[test]
fn the_law_of_screens_holds() {
    let laws = |rules| {
        philos_laws::laws::<Chess>(rules)
            .close_events(0)
            .endless(|_| true)
            .most_events(120)
            .with_screen()
    };
    for rules in ["", "chess960=0", "chess960=959 auto-draws=off"] {
        laws(rules).games(2).run();
    }
    let fens = [
        CASTLES,
        "1r3k1r/R7/4n3/8/1q6/8/8/1R2NK1R b HBhb - 0 1",
        "8/PPPP3k/8/8/8/8/K3pppp/8 w - - 0 1",
        "7k/8/6K1/8/8/8/8/R7 w - - 97 120",
    ];
    laws("").positions(fens).games(8).most_events(12).run();
}

#[test]
fn the_catalogues_are_whole() {
    assert_catalogues_are_whole::<Chess>("src/screen");
}

#[test]
fn a_move_is_a_click_on_a_piece_and_one_on_its_destination() {
    let mut rig = new();
    assert_eq!(rig.targets(0), "a2 b1 b2 c2 d2 e2 f2 g1 g2 h2");
    assert_eq!(rig.targets(1), "");
    rig.click(0, "g1");
    assert_eq!(rig.targets(0), "a2 b1 b2 c2 d2 e2 f2 f3 g1 g2 h2 h3");
    assert_eq!(rig.click(0, "f3"), "g1f3");
}

#[test]
fn a_click_on_another_piece_picks_that_and_a_second_click_drops_it() {
    let mut rig = new();
    let before = rig.scene(Player(0));
    rig.click(0, "g1, e2, e2");
    assert_eq!(rig.scene(Player(0)), before);
    assert_eq!(rig.click(0, "g1, e2, e4"), "e2e4");
}

#[test]
fn a_promotion_asks_for_the_piece_and_can_be_taken_back() {
    let mut rig = at(PROMOTES);
    assert_eq!(rig.click(0, "e7, e8"), "");
    assert_eq!(rig.targets(0), "bishop knight queen rook");
    for wrong in ["a1", "king"] {
        assert_eq!(
            rig.refusal(0, wrong),
            "Say what the pawn becomes on e8: a queen, rook, bishop or knight."
        );
    }
    assert_eq!(rig.click(0, "back, d8, knight"), "e7d8n");
}

#[test]
fn the_king_castles_by_a_click_on_its_new_square_or_on_the_rook() {
    for (clicks, played) in
        [("e1, g1", "e1g1"), ("e1, h1", "e1g1"), ("e1, c1", "e1c1"), ("e1, a1", "e1c1")]
    {
        assert_eq!(at(CASTLES).click(0, clicks), played);
    }
}

#[test]
fn in_chess960_a_square_that_the_king_can_step_to_does_not_castle() {
    let fen = "4k3/8/8/8/8/8/8/1R3K1R w HB - 0 1";
    for (clicks, played) in
        [("f1, g1", "f1g1"), ("f1, h1", "f1h1"), ("f1, c1", "f1b1"), ("f1, b1", "f1b1")]
    {
        assert_eq!(at(fen).click(0, clicks), played);
    }
}

#[test]
fn in_chess960_the_king_may_castle_without_moving_or_change_places_with_the_rook() {
    let mut rig = at("4k3/8/8/8/8/8/8/6KR w H - 0 1");
    assert_eq!(rig.click(0, "g1, g1"), "");
    assert_eq!(rig.click(0, "g1, h1"), "g1h1");
    assert_eq!(rig.motions(), "h1>f1");
    let mut rig = at("4k3/8/8/8/8/8/8/5KR1 w G - 0 1");
    rig.click(0, "f1, g1");
    assert_eq!(rig.motions(), "f1>g1 g1>f1");
}

#[test]
fn a_piece_that_cannot_be_picked_says_why() {
    assert_eq!(new().refusal(0, "e4"), "There is no piece on e4.");
    assert_eq!(new().refusal(0, "e7"), "The pawn on e7 is not yours.");
    assert_eq!(new().refusal(0, "c1"), "The bishop on c1 has no move.");
    assert_eq!(
        at("4k3/8/8/8/1b6/2N5/8/4K3 w").refusal(0, "c3"),
        "The knight on c3 is pinned to your king by the piece on b4."
    );
    assert_eq!(
        at("4k3/8/8/8/1b6/8/7P/4K3 w").refusal(0, "h2"),
        "Your king is in check from the bishop on b4."
    );
    assert_eq!(
        at("k5r1/8/8/8/8/8/7P/7K w").refusal(0, "h1"),
        "Your king has no safe square to go to."
    );
}

#[test]
fn a_wrong_destination_says_why() {
    let refusal = |fen, from, to| {
        let mut rig = at(fen);
        rig.click(0, from);
        rig.refusal(0, to)
    };
    assert_eq!(refusal(CASTLES, "a1", "b2"), "A rook cannot move from a1 to b2.");
    assert_eq!(
        refusal("4k3/8/8/8/8/8/8/R3K2R w Q", "e1", "g1"),
        "You can no longer castle kingside."
    );
    assert_eq!(
        refusal("3rk3/8/8/8/8/8/8/1R3K2 w B", "f1", "c1"),
        "Your king would be attacked on d1 by the rook on d8."
    );
    assert_eq!(
        refusal("4k3/8/8/8/8/8/7P/4K1NR w K", "e1", "h1"),
        "You cannot castle while a piece stands on g1."
    );
}

#[test]
fn a_draw_is_claimed_from_the_menu() {
    let mut rig = new();
    rig.play("Nf3, Nf6, Ng1, Ng8, Nf3, Nf6, Ng1").told(Viewer::Public, "en");
    assert_eq!(rig.click(1, "menu, !claim 1 f6g8"), "claim 1 f6g8");
    assert_eq!(
        rig.told(Viewer::Public, "en"),
        ["Black claims a draw with Ng8.", "The same position stands for the third time."]
    );
}

#[test]
fn a_menu_with_a_claim_for_every_move_cuts_no_label() {
    let mut rig = at("k7/8/8/4Q3/8/8/8/1N2K2R w - - 99 120");
    rig.click(0, "menu");
    assert!(rig.scene(Player(0)).targets.len() > 40);
    for layout in [Layout::Wide, Layout::Tall] {
        assert!(!rig.svg(Player(0), layout).contains('…'), "{layout}");
    }
}

#[test]
fn a_capture_a_promotion_and_a_check_are_each_told() {
    let mut rig = at(PROMOTES);
    assert_eq!(
        rig.play("exd8=Q").told(Player(1), "en"),
        [
            "White plays exd8=Q+: pawn from e7 to d8.",
            "White captures the rook on d8.",
            "White promotes the pawn on d8 to a queen.",
            "White gives check with the queen on d8.",
        ]
    );
    assert_eq!(rig.motions(), "e7>d8 d8>taken0.rook1 d8> >d8");
}

#[test]
fn en_passant_takes_the_pawn_from_its_own_square() {
    let mut rig = at("4k3/8/8/4pP2/8/8/8/4K3 w - e6");
    assert_eq!(
        rig.play("fxe6").told(Player(0), "hu"),
        [
            "Világos lépése: fxe6 (gyalog, f5–e6).",
            "Világos menet közben leüti az e5 mezőn álló gyalogot."
        ]
    );
    assert_eq!(rig.motions(), "f5>e6 e5>taken0.pawn7");
}

#[test]
fn castling_moves_both_pieces() {
    let mut rig = at(CASTLES);
    assert_eq!(rig.play("O-O-O").told(Player(0), "en"), ["White plays O-O-O: castles queenside."]);
    assert_eq!(rig.motions(), "e1>c1 a1>d1");
}

#[test]
fn the_tray_has_the_captured_men_and_no_promoted_pawn() {
    let mut rig = new();
    rig.play("a4, b5, axb5, Nc6, bxc6, Rb8, cxd7, Qxd7");
    assert_eq!([tray(&mut rig, 0), tray(&mut rig, 1)], ["knight0 pawn0 pawn1", "pawn0"]);
    let mut rig = new();
    rig.play("a4, b5, axb5, Na6, b6, h6, b7, h5, b8=Q");
    assert_eq!([tray(&mut rig, 0), tray(&mut rig, 1)], ["pawn0", ""]);
}

#[test]
fn the_last_move_and_a_king_in_check_are_marked() {
    let scene = new().play("e4, f5, Qh5").scene(Player(1));
    let marked = |mark| {
        sorted(
            scene.items.iter().filter(|item| item.marks.contains(mark)).filter_map(|item| item.id),
        )
    };
    assert_eq!([marked(Mark::LastMove), marked(Mark::Alert)], ["h5", "e8"]);
}

#[test]
fn each_player_has_their_own_side_at_the_bottom() {
    let is_white_below = |viewer: Viewer| {
        let scene = new().scene(viewer);
        let [a1, h8] = ["a1", "h8"].map(|id| scene.locate(id).unwrap());
        (a1.y > h8.y, a1.x < h8.x)
    };
    assert_eq!(is_white_below(Player(0).into()), (true, true));
    assert_eq!(is_white_below(Player(1).into()), (false, false));
    assert_eq!(is_white_below(Viewer::Public), (true, true));
}

#[test]
fn an_arrow_needs_squares_of_the_board() {
    let mut scene = new().scene(Viewer::Public);
    assert_eq!(scene.arrow("e2", "e9", PlayerColor::Green), Err("e9".into()));
    assert_eq!(scene.highlight("i1", PlayerColor::Red), Err("i1".into()));
    assert_eq!(scene, new().scene(Viewer::Public));
}

#[test]
fn the_pictures_look_as_they_did() {
    let mut rig = new();
    rig.play("e4, e5, Nf3, Nc6, Bc4, Nf6, Ng5, d5, exd5, Nxd5");
    rig.diagram("diagram", |scene| {
        scene.highlight("f7", PlayerColor::Red)?;
        scene.arrow("e5", "e5", PlayerColor::Yellow)?;
        scene.arrow("g5", "f7", PlayerColor::Green)?;
        scene.arrow("c4", "d5", PlayerColor::Red)?;
        scene.arrow("d2", "d3", PlayerColor::Green)?;
        scene.arrow("d1", "f3", PlayerColor::Blue)
    });
    rig.play("Nxf7, Kxf7, Qf3, Ke6, Nc3, Nb4").click(0, "f3");
    rig.snapshot("middle", Player(0), Layout::Wide);
    let mut rig = at(PROMOTES);
    rig.click(0, "e7, d8");
    rig.snapshot("promotion", Player(0), Layout::Tall);
    new().play("f3, e5, g4, Qh4").snapshot("mate", Player(1), Layout::Tall);
}
