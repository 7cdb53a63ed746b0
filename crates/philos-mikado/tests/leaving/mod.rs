//! `leaving=drop-out`.

use philos_core::{Game, Player, Rng, Viewer};
use philos_mikado::{Leaving, Mikado, View};
use philos_testkit::{Play, sorted, start};

use crate::{thrown, to_move, winning};

fn table(rules: &str) -> Mikado {
    crate::table(&format!("players=4 leaving=drop-out {rules}"))
}

#[test]
fn drop_out_lets_the_others_play_on_past_the_empty_seat() {
    let game = table("").then("resign 1, lift 3, slip");
    assert_eq!((game.ending(), to_move(&game)), (None, 2));
    assert_eq!(to_move(&game.then("flag 3, lift 3, slip")), 0);
    assert!(game.view(Viewer::Public).to_string().contains("  player 1     0  -   (has left)\n"));
}

#[test]
fn drop_out_gives_the_worst_free_place_and_ends_when_one_remains() {
    let game = thrown(&winning(&table(""), 0..=40)).then("resign 0, flag 3, resign 2");
    assert_eq!(game.ending().unwrap().to_string(), "player 2 resigned");
    assert_eq!(game.places().unwrap()[..], [4, 1, 2, 3]);
    let played_out = winning(&table("rounds=1").then("resign 2"), 0..=40);
    assert_eq!(played_out.places().unwrap()[..], [1, 2, 4, 2]);
}

#[test]
fn the_sticks_of_a_player_who_leaves_stay_out_of_the_pile_and_are_not_scored() {
    let game = table("").then("lift 0, steady, resign 0");
    assert_eq!(game.refusal("lift 0"), "stick 0 has already been picked up");
    assert_eq!(game.refusal("flick 1"), "to flick you need the Mikado, won in this round");
    let next = winning(&game, 1..=40).view(Viewer::Public);
    assert_eq!(next.tally.totals[..], [0, 150, 0, 0]);
    assert!(next.last_round.unwrap().won[0].is_empty());
}

#[test]
fn the_attempt_of_a_player_who_leaves_is_called_off() {
    let game = table("").then("lift 3, flag 0");
    assert_eq!(to_move(&game), 1);
    assert_eq!(game.view(Viewer::Public).pile, table("").view(Viewer::Public).pile);
}

#[test]
fn a_player_who_has_left_declares_nothing() {
    let game = table("").then("resign 2");
    assert_eq!(game.refusal("flag 2"), "player 2 has left the game");
    assert_eq!(game.declarations(Some(Player(2))).count(), 0);
    assert_eq!(sorted(game.declarations(None)), "flag 0 flag 1 flag 3");
}

#[test]
fn the_next_player_takes_over_the_throw_of_a_starter_who_leaves() {
    let falling = start::<Mikado>("players=4 leaving=drop-out").then("resign 0");
    for game in [thrown(&falling), table("").then("resign 0")] {
        assert!(game.parse("rethrow").is_ok());
        assert_eq!([to_move(&game), to_move(&thrown(&winning(&game, 0..=40)))], [1, 2]);
    }
    assert!(thrown(&table("").then("rethrow, resign 0")).parse("rethrow").is_err());
}

#[test]
fn the_start_goes_round_those_who_remain() {
    let mut game = table("rounds=9").then("resign 1");
    let mut starters = Vec::new();
    for _ in 0..7 {
        starters.push(to_move(&game));
        game = thrown(&winning(&game, 0..=40));
    }
    assert_eq!(starters, [0, 2, 3, 0, 2, 3, 0]);
}

#[test]
fn dropouts_in_a_view_are_checked_and_go_with_their_option() {
    let edited = |edit: fn(&mut View)| {
        let mut view = table("").then("resign 1").view(Viewer::All);
        edit(&mut view);
        Mikado::imagine(&view, &mut Rng::new(0)).map_err(|error| error.to_string())
    };
    assert_eq!(edited(|view| view.player = Player(1)).unwrap_err(), "player: player 1 has left");
    assert_eq!(
        edited(|view| view.starter = Some(Player(4))).unwrap_err(),
        "starter: there is no player 4"
    );
    assert_eq!(edited(|view| view.rules.leaving = Leaving::Ends), Ok(crate::table("players=4")));
}
