use super::*;

fn new(players: u8) -> Dominoes {
    start(&format!("players={players} leaving=drop-out hand=2"))
}

#[test]
fn the_others_play_on_and_the_leaver_is_skipped() {
    let game = table("leaving=drop-out", "6-3", "6-2 0-0 | 2-1 | 3-1 5-5").then("resign 1");
    assert_eq!((to_move(&game), to_move(&game.then("left 6-2"))), (0, 2));
    assert_eq!(game.refusal("flag 1"), "player 1 has left the game");
    assert_eq!(game.declarations(Some(Player(1))).count(), 0);
    assert_eq!(game.declarations(None).count(), 2);
    assert!(seen(&game).to_string().contains("player 1     0  ??   (has left)"));
}

#[test]
fn the_turn_passes_on_from_a_leaver_even_in_the_middle_of_a_draw() {
    let game = table("leaving=drop-out", "6-3", "0-0 | 2-1 | 3-1");
    for before in ["", "draw", "draw, deal 0 1-1"] {
        let view = seen(&game.then(before).then("flag 0"));
        assert_eq!((view.player, view.phase), (Player(1), Phase::Play));
    }
}

#[test]
fn the_hand_is_set_aside_unseen_and_uncounted_until_the_round_ends() {
    let game = table("leaving=drop-out", "6-3", "6-2 | 5-5 | 1-0").then("resign 1");
    assert_eq!((seen(&game).hands[1].hidden, seen(&game).boneyard.len()), (1, 24));
    let game = game.then("left 6-2");
    assert_eq!((scores(&game), seen(&game).boneyard.len()), ("1 0 0".into(), 28));
    assert_eq!(seen(&game).last_table.unwrap().hands[1], TileSet::EMPTY);
    assert_eq!(dealt_out(&game).1, "02".repeat(5));
}

#[test]
fn the_round_is_blocked_at_once_if_only_the_leaver_could_play_and_they_do_not_win_it() {
    let game = table("leaving=drop-out scoring=penalty", "6-6", "5-5 | 6-0 | 4-4");
    for before in ["", "pass"] {
        let game = game.then(before).then("resign 1");
        assert_eq!((scores(&game), to_move(&game)), ("-10 0 -8".into(), 2));
    }
}

#[test]
fn each_leaver_takes_the_worst_free_place_and_the_game_ends_when_one_player_remains() {
    let game = table("leaving=drop-out", "6-3", "6-2 | 5-5 | 1-0 | 2-2").then("left 6-2");
    let game = game.then("resign 0, flag 3");
    assert_eq!(game.ending(), None);
    assert_eq!(places(&game.then("resign 1")), "4 2 1 3");
    let game = table("leaving=drop-out scoring=penalty rounds=1", "6-6", "6-1 | 0-0 | 5-5");
    assert_eq!(places(&game.then("resign 1, left 6-1")), "1 3 2");
}

#[test]
fn a_leavers_lot_goes_back_and_the_others_lots_decide() {
    let game = new(4).then("lot 0 1-1, lot 1 6-6, resign 1");
    assert_eq!((seen(&game).lots.to_string(), seen(&game).boneyard.len()), ("1-1".into(), 27));
    assert_eq!(to_move(&game.then("lot 2 1-0, lot 3 2-2")), 3);
    assert_eq!(to_move(&new(3).then("lot 0 1-1, lot 1 6-6, flag 2")), 1);
}

#[test]
fn the_deal_goes_on_without_a_leaver() {
    let game = new(3).then("lot 0 6-6, lot 1 1-0, lot 2 2-0, deal 0 0-0");
    assert_eq!(dealt_out(&game.then("resign 1")).1, "202");
    let game = game.then("deal 1 1-0, deal 2 1-1, deal 0 2-0, deal 1 2-1");
    assert_eq!(game.then("resign 2").turn(), Turn::Player(Player(0)));
}

#[test]
fn if_the_starter_leaves_before_the_lead_the_next_player_leads() {
    let game = new(3).then("lot 0 1-0, lot 1 2-0, lot 2 6-6");
    assert_eq!(to_move(&game.then("resign 2")), 0);
    assert_eq!(to_move(&dealt_out(&game).0.then("resign 2")), 0);
}

#[test]
fn dropouts_are_checked_in_a_view_and_dropped_if_the_option_is_gone() {
    let game = table("leaving=drop-out", "6-3", "6-2 | 5-5 | 1-0").then("resign 1");
    let mut view = game.view(Viewer::All);
    view.player = Player(1);
    let error = Dominoes::imagine(&view, &mut Rng::new(0)).unwrap_err();
    assert_eq!(error.to_string(), "player: they have left the game");
    view.rules.leaving = Leaving::Ends;
    assert_eq!(seen(&imagined(&view)).dropouts.forfeits(), []);
}
