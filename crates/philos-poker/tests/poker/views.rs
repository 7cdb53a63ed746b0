use philos_core::{Game, Player, Rng, Viewer};
use philos_poker::{Ending, Phase, Poker, Status, View};
use philos_testkit::Play;

use crate::{deal, dealt, holding, seat, table};

#[test]
fn the_view_draws_the_table_with_its_pots_and_the_choices() {
    let game = holding("variant=holdem stacks=100,100,10,100", "Ah As | 2c 7d | Kc Kd | 3c 8d");
    let game = deal(game.then("raise 10, fold, raise 20, call"), "2h 9h Qd").then("bet 6");
    assert_eq!(
        game.view(seat(1)).to_string(),
        "round 1   betting   pots 30 for players 0, 1, 2; 20 for players 0, 1   board 2h 9h Qd
  player 0       74  ?? ??   bet 6
> player 1       80  2c 7d
  player 2        0  ?? ??   all-in
  player 3 D    100  folded
player 1: fold, call 6, raise 12 (up to 80)"
    );
}

#[test]
fn no_folded_discarded_or_unshown_card_of_another_player_is_given() {
    let game =
        holding("", "2c 7d 9h Js Kc | 3c 3d 8h 8s Qc | 4c 4d 5h 5s 6c").then("check, check, fold");
    let discard = game.parse("discard 2c 7d").unwrap();
    assert_eq!(game.see(discard, seat(1)).to_string(), "discard ?? ??");
    assert_eq!(game.see(discard, seat(0)).to_string(), "discard 2c 7d");

    let mentions = |game: &Poker, card: &str| format!("{:?}", game.view(seat(1))).contains(card);
    let drawn = game.then("discard 2c 7d, deal 0 Ah, deal 0 As, stand");
    let (shown, unshown) = (drawn.then("check, check"), drawn.then("bet 2, fold"));
    for game in [&drawn, &shown, &unshown] {
        assert!(!mentions(game, "2c") && !mentions(game, "5h"));
    }
    assert_eq!([&drawn, &shown, &unshown].map(|game| mentions(game, "Ah")), [false, true, false]);

    let stud = holding("variant=stud", "2c Ah | 3c 4d | 5c 6d").then("fold");
    assert!(!mentions(&stud, "Ah") && mentions(&stud, "6d"));
}

#[test]
fn the_last_result_stays_in_the_view_through_the_next_round() {
    let game = dealt(table("players=2").then("fold")).then("bet 2");
    assert!(game.view(Viewer::Public).to_string().ends_with("last round: 2 to player 1"));
}

#[test]
fn the_board_and_the_up_cards_keep_their_dealing_order() {
    let flop = deal(holding("variant=holdem", "Ah As | Kc Kd").then("call, check"), "8h 6h 6s");
    let river = deal(deal(flop.then("check, check"), "9h").then("check, check"), "2h");
    let view = river.view(Viewer::Public);
    assert_eq!(view.board.to_string(), "2h 6h 6s 8h 9h");
    assert_eq!(view.board_order.to_string(), "8h 6h 6s 9h 2h");
    assert!(view.to_string().contains("board 8h 6h 6s 9h 2h"));
    assert_eq!(crate::result(&river.then("check, check")).board_order, view.board_order);

    let stud = deal(holding("variant=stud", "2c Ah | 3c 4d").then("check, check"), "5s 3d");
    let hands = stud.view(Viewer::Public).hands;
    assert_eq!([0, 1].map(|seat| hands[seat].up_order.to_string()), ["Ah 5s", "4d 3d"]);
}

#[test]
fn a_dealing_order_that_an_edit_has_made_stale_is_dropped_for_that_round() {
    let flop = deal(holding("variant=holdem", "Ah As | Kc Kd").then("call, check"), "8h 6h 6s");
    let mut view = flop.view(Viewer::Public);
    view.board = "2c 3c 4c".parse().unwrap();
    let edited = Poker::imagine(&view, &mut Rng::new(0)).unwrap();
    let turn = dealt(edited.then("check, check")).view(Viewer::Public);
    assert_eq!((turn.board.len(), turn.board_order.len()), (4, 0));
}

#[test]
fn an_edited_view_sets_a_game_up() {
    let mut view = table("players=2").view(Viewer::All);
    (view.seats[0].stack, view.seats[1].stack, view.choices) = (8, 190, None);
    let game = Poker::imagine(&view, &mut Rng::new(0)).unwrap();
    assert_eq!(game.listed(), "bet 2, bet 8, check, fold");
}

#[test]
fn an_inconsistent_view_is_refused_by_its_field() {
    type Edit = fn(&mut View);
    let edits: [(&str, Edit); 15] = [
        ("seats", |view| view.seats[0].stack = u64::MAX),
        ("seats", |view| view.seats[0].status = Status::Out),
        ("seats", |view| view.seats[0].acted_at = Some(3)),
        ("dealer", |view| view.dealer = Player(3)),
        ("player", |view| view.player = Player(0)),
        ("street", |view| view.street = 2),
        ("phase", |view| view.phase = Phase::Over),
        ("betting", |view| view.betting.standing = 9),
        ("ending", |view| view.ending = Some(Ending::Rounds)),
        ("cards", |view| view.stock.hidden += 1),
        ("hands", |view| (view.stock.hidden, view.hands[2].down.hidden) = (38, 4)),
        ("board", |view| (view.stock.hidden, view.board) = (36, "As".parse().unwrap())),
        ("choices", |view| view.choices.as_mut().unwrap().call = 1),
        ("pots", |view| view.pots[0].amount = 4),
        ("last_round", |view| {
            view.last_round = table("players=2").then("fold").view(seat(0)).last_round
        }),
    ];
    for (field, edit) in edits {
        let mut view = table("players=3").then("bet 5").view(Viewer::Public);
        edit(&mut view);
        let error = Poker::imagine(&view, &mut Rng::new(0)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{field}: ")), "{field}: {error}");
    }
}
