use super::*;

#[test]
fn the_set_has_55_tiles_and_the_usual_hands() {
    let game = start::<Dominoes>("set=9");
    assert_eq!(game.turn(), Turn::Chance { outcomes: 55 });
    let game = dealt_out(&game.then("lot 0 6-6, lot 1 9-9")).0;
    assert_eq!((seen(&game).boneyard.len(), to_move(&game)), (55 - 14, 1));
    assert_eq!(start::<Dominoes>("").refusal("lot 0 9-9"), "9-9 is not in the boneyard");
}

#[test]
fn the_hands_may_take_55_tiles_in_all() {
    assert_eq!(seen(&dealt_out(&start("set=9 players=4 hand=13")).0).boneyard.len(), 3);
    assert_eq!(
        refusal("set=9 players=4 hand=14"),
        "option `hand`: there are only 55 tiles for all the players"
    );
}

#[test]
fn the_longest_line_fits_on_one_side_of_the_lead() {
    // Each number is on an odd count of other tiles, so four tiles must stay out.
    let numbers = "0 0 1 1 2 2 0 3 3 1 4 4 0 5 5 1 6 6 0 7 7 1 8 8 0 9 9 2 4 3 5 2 6 3 7 2 8 \
                   3 9 4 6 5 7 4 8 5 9 6 8 7 9 1";
    let numbers: Vec<_> = numbers.split(' ').collect();
    let tiles: Vec<_> = numbers.windows(2).map(|pair| pair.join("-")).collect();
    let game = table("set=9 rounds=1", &tiles[..50].join(" "), "9-1 | 9-8").then("right 9-1");
    assert_eq!(seen(&game).line.to_string(), tiles.join(" "));
    assert_eq!(seen(&game).last_table.unwrap().line.len(), 51);
}

#[test]
fn a_hand_of_more_than_255_pips_is_scored_in_full() {
    let mut view = view("set=9 target=1000", "9-9", "9-0 |");
    view.hands[1] = std::mem::take(&mut view.boneyard);
    let game = imagined(&view).then("left 9-0");
    assert_eq!(scores(&game), "468 0");
    let view = game.view(Viewer::All);
    assert_eq!(imagined(&view), game);
    assert_eq!(view.last_round.unwrap().pips[1], 255);
    assert_eq!(view.last_table.unwrap().hands[1].pips(), 468);
}
