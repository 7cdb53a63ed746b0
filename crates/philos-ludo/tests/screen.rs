//! What a screen is given: coordinates, effects, the diagram and the view.

mod setup;

use std::collections::HashSet;

use philos_core::{Game, Player, Rng, Viewer};
use philos_ludo::{Cell, Effect, Ending, Ludo, Phase, Rules, View};
use philos_testkit::{Play, start};
use setup::{board, view};

#[test]
fn each_way_goes_from_cell_to_neighbouring_cell_and_only_the_ring_is_shared() {
    // The large board cuts its four corners, and has a cell of the house for each player.
    for (text, diagonals, different) in
        [("", 0, 40 + 16 + 1 + 16), ("board=52", 4, 52 + 20 + 4 + 16)]
    {
        let (rules, mut all): (Rules, _) = (text.parse().unwrap(), HashSet::new());
        for player in Player::all(4) {
            let way: Vec<_> = (0..).map_while(|progress| rules.cell(player, progress)).collect();
            let steps = way
                .windows(2)
                .map(|w| (w[0].column.abs_diff(w[1].column), w[0].row.abs_diff(w[1].row)));
            assert_eq!(way.len(), usize::from(rules.board.house()) + 1);
            assert!(steps.clone().all(|(x, y)| x.max(y) == 1));
            assert_eq!(steps.filter(|&step| step == (1, 1)).count(), diagonals);
            assert_eq!(Some(way[0]), rules.board.ring_cell(player.0 * rules.board.ring() / 4));
            all.extend(way.into_iter().chain(rules.yard(player).unwrap()));
        }
        assert_eq!(all.len(), different);
        assert!(all.iter().all(|&Cell { column, row }| column.max(row) < rules.board.size()));
        assert_eq!([rules.cell(Player(4), 0), rules.board.ring_cell(255)], [None, None]);
    }
}

#[test]
fn an_effect_gives_the_route_and_the_capture() {
    let effect = |game: &Ludo, mv: &str| game.effect(mv.parse().unwrap()).unwrap();
    let game = board("own-square=share", "43|19 19").then("die 6");
    let Effect { route, capture, bounce, again, .. } = effect(&game, "43+6");
    assert_eq!((&route[..], bounce, again), (&[44, 43, 42, 41, 40, 39][..], true, false));
    assert_eq!(capture.map(|of| (of.owner, of.progress, of.tokens)), Some((Player(1), 19, 2)));

    let Effect { route, capture, again, .. } = effect(&game, "enter");
    assert_eq!((&route[..], capture, again), (&[0][..], None, true));
    assert!(game.effect("255+255".parse().unwrap()).is_err());
    let shortened = board("own-square=behind", "1 4|").then("die 3");
    assert_eq!(effect(&shortened, "1+3").route[..], [2, 3]);
}

#[test]
fn the_diagram_is_the_small_board() {
    let picture = "
             .  .  *
    0  0     .  +  .
    o  o     .  +  .
             .  +  .
 *  .  .  0  .  +  .  .  .  .  .
 .  +  0  +  +  #  +  +  +  +  .
 .  .  .  .  .  +  .  .  .  .  1
             .  +  .
             .  +  .     o  o
             .  +  .     1  1
             *  .  .
> player 0  yard 2  house 0  out 3 41   (die 4)
  player 1  yard 2  house 1  out 0";
    assert_eq!(board("", "3 41|0 H").then("die 4").view(Viewer::Public).to_string(), picture[1..]);
}

#[test]
fn the_diagram_is_the_large_board() {
    let picture = "
                   .  .  .
                   .  +  1
       0  0        .  +  .        1  1
       o  o        .  +  .        o  1
                   .  +  .
                   .  +  .
 .  *  . 00  .  .     #     .  .  .  .  .  .
 .  +  +  +  +  +  #  #  #  2  +  +  +  +  .
 .  .  .  .  .  .     #     .  .  .  .  *  .
                   .  +  .
                   .  +  .
       3  o        .  +  .        o  2
       3  3        .  +  .        2  2
                   *  +  .
                   .  3  .
> player 0  yard 2  house 0  out 2 2   (to roll)
  player 1  yard 3  house 0  out 0
  player 2  yard 3  house 0  out 55
  player 3  yard 3  house 0  out 50";
    assert_eq!(view("board=52 own-square=share", "2 2|0|55|50").to_string(), picture[1..]);
}

#[test]
fn an_inconsistent_view_is_refused_by_its_field() {
    let refusal = |edit: fn(&mut View)| {
        let mut view = view("", "3 9|5");
        edit(&mut view);
        Ludo::imagine(&view, &mut Rng::new(0)).unwrap_err().to_string()
    };
    assert_eq!(refusal(|v| v.tokens[1].yard = 255), "tokens: player 1 does not have four");
    assert_eq!(
        refusal(|v| v.tokens[0].out[1] = 25),
        "tokens: players 0 and 1 stand on the same square"
    );
    let edits: [(_, fn(&mut View)); 9] = [
        ("tokens: player 0 has more", |v| v.tokens[0].out[1] = 3),
        ("tokens: player 0 has one", |v| v.tokens[0].out[1] = 44),
        ("tokens: player 0 does not have `out`", |v| v.tokens[0].out[1] = 2),
        ("tokens: there", |v| v.rules.players = 3),
        ("player:", |v| v.player = Player(2)),
        ("phase: no token", |v| v.phase = start::<Ludo>("players=2").view(Viewer::All).phase),
        ("phase: the number", |v| {
            v.phase = Phase::Play { dice: "dice 2 1".parse().unwrap(), again: false }
        }),
        ("phase: `again`", |v| {
            v.phase = Phase::Play { dice: "die 6".parse().unwrap(), again: true }
        }),
        ("ending:", |v| v.ending = Some(Ending::House(Player(0)))),
    ];
    for (start, edit) in edits {
        assert!(refusal(edit).starts_with(start), "{}", refusal(edit));
    }
}
