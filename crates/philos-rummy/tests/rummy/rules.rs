//! Rummy, rule by rule, and against whole games from a second implementation.

use philos_core::{Game, ParseError, Player, Rng, Turn, Viewer};
use philos_rummy::{Effect, Ending, Illegal, NotAMeld, Phase, Rules, Rummy, View};
use philos_testkit::{Play, replay_games, rows, sorted, start};

use crate::set_up::{dealt_out, table, view, without_stock};

#[test]
fn whole_games_go_as_in_a_second_implementation() {
    assert_eq!(replay_games::<Rummy>(&rows!("games")), 30);
}

#[test]
fn a_card_is_turned_up_before_the_hands_are_dealt_round_the_table() {
    let new = start::<Rummy>("players=3");
    assert_eq!(new.turn(), Turn::Chance { outcomes: 52 });
    assert_eq!(new.refusal("deal 0 2c"), "the next card is turned up to start the pile");
    let game = new.then("upcard Kh, deal 0 2c, deal 1 3c, deal 2 4c");
    assert_eq!(game.refusal("deal 1 5c"), "the next card goes to player 0");
    assert_eq!(game.refusal("deal 0 Kh"), "Kh is not in the stock");
}

#[test]
fn two_players_get_ten_cards_three_or_four_seven_and_five_or_six_six() {
    for (players, cards) in [(2, 10), (3, 7), (4, 7), (5, 6), (6, 6)] {
        let game = dealt_out(start(&format!("players={players}")));
        let sizes: Vec<_> = game.view(Viewer::Public).hands.iter().map(|hand| hand.len()).collect();
        assert_eq!((sizes, game.turn()), (vec![cards; players], Turn::Player(Player(0))));
    }
}

#[test]
fn a_turn_is_one_draw_and_ends_with_a_discard() {
    let game = table("", "9c 9h", "2c 5d | Kc", "");
    assert_eq!(game.listed(), "stock, take");
    assert_eq!(game.refusal("discard 2c"), "you must draw first: `stock` or `take`");
    let drawn = game.then("stock, deal 0 Qs");
    assert_eq!(drawn.listed(), "discard 2c, discard 5d, discard Qs");
    assert_eq!(drawn.refusal("take"), "you have already drawn: meld, lay off or discard");
    assert_eq!(drawn.refusal("discard Kc"), "you do not hold Kc");
    assert_eq!(drawn.then("discard Qs").turn(), Turn::Player(Player(1)));
}

#[test]
fn the_card_just_taken_is_not_discarded_until_a_later_turn() {
    let game = table("", "9c 9h", "2c 5d | Kc", "").then("take");
    assert_eq!(game.listed(), "discard 2c, discard 5d");
    assert_eq!(game.refusal("discard 9h"), "you have just taken 9h: discard another card");
    assert_eq!(game.then("discard 2c, take, discard Kc, take").listed(), "discard 5d, discard 9h");
}

#[test]
fn the_card_just_taken_is_discarded_if_it_is_the_only_one() {
    let game = table("", "9h", "2c 3c 4c | Kc", "").then("take, meld 2c 3c 4c");
    assert_eq!(game.listed(), "discard 9h");
}

#[test]
fn one_meld_goes_down_in_a_turn_or_with_melds_many_any_number() {
    let after =
        |rules| table(rules, "9h", "2c 3c 4c 7c 7d 7s Js | Kc", "").then("take, meld 2c3c4c");
    assert_eq!(after("").refusal("meld 7c 7d 7s"), "you may put down only one meld in a turn");
    assert!(after("melds=many").listed().ends_with("meld 7c 7d 7s"));
    assert!(
        after("").then("discard Js, take, discard Kc, take").listed().ends_with("meld 7c 7d 7s")
    );
}

#[test]
fn cards_are_laid_off_on_any_meld_without_melding_and_in_any_order() {
    let game = table("", "Ts", "5c 6c 8h 8d 8s Js Kd | Kc", "2c 3c 4c | 5d 5h 5s").then("take");
    assert!(game.listed().ends_with("layoff 5c 0, layoff 5c 1, meld 8d 8h 8s"));
    assert_eq!(
        game.refusal("layoff 6c 0"),
        "6c does not go on 2c 3c 4c, which takes only 5c or Ac"
    );
    assert_eq!(
        game.refusal("layoff 5c 2"),
        "there is no meld 2 on the table; they are numbered from 0"
    );
    let melds = game.then("layoff 5c 0, meld 8d 8h 8s, layoff 6c 0").view(Viewer::Public).melds;
    assert_eq!(format!("{melds:?}"), "[2c 3c 4c 5c 6c, 5d 5h 5s, 8d 8h 8s]");
}

#[test]
fn melds_on_the_table_are_neither_joined_nor_taken_from() {
    let game = table("", "5c", "4d 4h | Kc", "2c 3c 4c | 6c 7c 8c").then("take, layoff 5c 0");
    assert_eq!(format!("{:?}", game.view(Viewer::Public).melds), "[2c 3c 4c 5c, 6c 7c 8c]");
    assert_eq!(game.refusal("meld 4c 4d 4h"), "you do not hold 4c");
}

#[test]
fn a_player_goes_out_by_melding_laying_off_or_discarding() {
    let game = table("", "5c", "6c 7c | Kc", "2c 3c 4c").then("take");
    for way in [
        "meld 5c 6c 7c",
        "layoff 5c 0, layoff 6c 0, layoff 7c 0",
        "layoff 5c 0, layoff 6c 0, discard 7c",
    ] {
        assert_eq!(game.then(way).scores()[..], [10, 0], "{way}");
    }
}

#[test]
fn with_go_out_discard_no_meld_or_lay_off_empties_the_hand() {
    let game = table("go-out=discard", "5c", "6c 7c | Kc", "2c 3c 4c").then("take");
    assert_eq!(game.listed(), "discard 6c, discard 7c, layoff 5c 0");
    assert_eq!(game.refusal("meld 5c 6c 7c"), "you must keep a card to discard");
    let last = game.then("layoff 5c 0, layoff 6c 0");
    assert_eq!(last.refusal("layoff 7c 0"), "you must keep a card to discard");
    assert_eq!((last.listed(), last.then("discard 7c").round()), ("discard 7c".into(), 1));
}

#[test]
fn an_empty_stock_is_made_up_from_all_discards_but_the_top_one() {
    let game = without_stock("9c 2d 9h", "Kc");
    assert!(game.effect("stock".parse().unwrap()).unwrap().restocks);
    let view = game.then("stock").view(Viewer::All);
    assert_eq!((view.stock.to_string(), view.pile.to_string()), ("2d 9c".into(), "9h".into()));
    assert_eq!(game.then("take").view(Viewer::All).pile.to_string(), "9c 2d");

    let bare = without_stock("9h", "Kc");
    assert_eq!(bare.listed(), "take");
    assert_eq!(bare.play("stock".parse().unwrap()), Err(Illegal::NoStock));
}

#[test]
fn the_winner_scores_the_other_hands_with_an_ace_at_one() {
    let game = table("", "4c", "2c 3c | Ah 7d Td | Js Qs Kd", "").then("take, meld 2c 3c 4c");
    assert_eq!(game.scores()[..], [48, 0, 0]);
}

#[test]
fn with_scoring_penalty_each_loses_their_own_hand_with_an_ace_at_eleven() {
    let game = table("scoring=penalty rounds=1", "4c", "2c 3c | Ah 7d Td | Js Qs Kd", "");
    let game = game.then("take, meld 2c 3c 4c");
    assert_eq!(
        (&game.scores()[..], &game.places().unwrap()[..]),
        (&[0, -28, -30][..], &[1, 2, 3][..])
    );
}

#[test]
fn at_the_turn_limit_a_round_ends_without_a_winner() {
    let after =
        |rules| table(rules, "9h", "2c | Kc", "").then("take, discard 2c, take, discard Kc");
    assert_eq!([after("turn-limit=3").round(), after("turn-limit=0").round()], [0, 0]);
    let stalled = after("turn-limit=2");
    assert_eq!((stalled.round(), &stalled.scores()[..]), (1, &[0, 0][..]));
    assert!(stalled.view(Viewer::All).to_string().ends_with("nobody went out; points 0 0"));
    assert_eq!(after("turn-limit=2 scoring=penalty").scores()[..], [-9, -2]);
}

#[test]
fn going_out_in_the_last_turn_still_wins() {
    let game = table("turn-limit=1", "4c", "2c 3c 9d | Kc", "");
    assert_eq!(game.then("take, meld 2c 3c 4c, discard 9d").scores()[..], [10, 0]);
}

#[test]
fn the_next_round_begins_to_the_left() {
    let game = table("", "4c", "2c 3c | Kc | Kd", "").then("take, meld 2c 3c 4c, upcard Kh");
    assert_eq!(game.chance(0).unwrap().to_string(), "deal 1 2c");
    assert_eq!(dealt_out(game).turn(), Turn::Player(Player(1)));
}

#[test]
fn the_game_ends_after_its_rounds_or_at_its_target() {
    let ending = |rules| table(rules, "4c", "2c 3c | Kc", "").then("take, meld 2c3c4c").ending();
    assert_eq!(
        ["rounds=1", "rounds=2", "target=10", "target=11", "target=10 scoring=penalty"].map(ending),
        [Some(Ending::Rounds), None, Some(Ending::Target), None, Some(Ending::Target)]
    );
    let limits = |text: &str| text.parse().ok().map(|rules: Rules| (rules.rounds, rules.target));
    assert_eq!(["", "target=50", "rounds=0"].map(limits), [Some((7, 0)), Some((0, 50)), None]);
}

#[test]
fn whoever_resigns_is_last_and_the_round_is_not_scored() {
    let game = table("", "4c", "2c 3c | Kc", "").then("take, meld 2c3c4c, upcard 2c, resign 0");
    assert_eq!((&game.scores()[..], &game.places().unwrap()[..]), (&[10, 0][..], &[2, 1][..]));
}

#[test]
fn everyone_knows_a_card_taken_from_the_pile_until_it_leaves_the_hand() {
    let game = table("", "9c 9h", "2c 5d | Kc Ks", "Jd Qd Kd").then("take");
    assert_eq!(
        game.view(Player(1).into()).to_string(),
        "round 1   turn 1   stock 43   pile 1   top 9c\n  meld 0  Jd Qd Kd\n\
         > player 0     0  9h ?? ??   (took 9h; to discard)\n  player 1     0  Kc Ks"
    );
    let later = game.then("discard 2c, take, discard Kc, stock, deal 0 3s");
    let hands = |game: &Rummy| game.view(Viewer::Public).hands.to_string();
    assert_eq!(hands(&later), "9h ?? ?? 2c ??");
    assert_eq!(hands(&later.then("discard 9h")), "?? ?? 2c ??");
}

#[test]
fn the_list_holds_the_moves_of_the_largest_hand() {
    let mut view = view("", "", "2c | As", "");
    view.hands[0].known = view.hands[0].known.checked_add(view.stock.known).unwrap();
    (view.stock, view.phase) = (Default::default(), Phase::Play);
    // Without the ace of spades, 4 sets and 21 runs of all 369 melds are missing.
    assert_eq!(Rummy::imagine(&view, &mut Rng::new(0)).unwrap().moves().len(), 369 - 25 + 51);
}

#[test]
fn an_effect_tells_what_a_move_will_do() {
    let effect = |game: &Rummy, mv: &str| game.effect(mv.parse().unwrap()).unwrap();
    let game = table("turn-limit=1", "5c", "6c 7c | Kc", "2c 3c 4c");
    assert_eq!(effect(&game, "take").takes, "5c".parse().ok());
    assert_eq!(effect(&game, "stock"), Effect::default());
    assert!(game.effect("layoff 5c 9".parse().unwrap()).is_err());
    let game = game.then("take");
    let [lay_off, meld, discard] =
        ["layoff 5c 0", "meld 5c6c7c", "discard 7c"].map(|mv| effect(&game, mv));
    assert_eq!(lay_off.meld, Some((0, "2c 3c 4c 5c".parse().unwrap())));
    assert_eq!((meld.meld.unwrap().0, sorted(meld.gives)), (1, "5c 6c 7c".into()));
    assert_eq!(
        [lay_off, meld, discard].map(|effect| (effect.goes_out, effect.ends_round)),
        [(false, false), (true, true), (false, true)]
    );
}

#[test]
fn moves_are_read_as_people_type_them() {
    let game = table("", "5c", "Ah 2h 3h Th | Kc", "2c 3c 4c");
    assert_eq!(game.parse(" Draw ").unwrap().to_string(), "stock");
    let game = game.then("TAKE");
    for (typed, canonical) in [
        ("Meld 3♥, A♥, 2♥", "meld Ah 2h 3h"),
        ("lay off 5C on 0", "layoff 5c 0"),
        ("discard 10♥", "discard Th"),
    ] {
        assert_eq!(game.parse(typed).unwrap().to_string(), canonical);
    }
    let gap = NotAMeld::Gap("4h".parse().unwrap());
    assert_eq!(game.parse("meld 2h 3h Th"), Err(ParseError::Illegal(gap.into())));
    assert_eq!(game.refusal("meld 2h 2h 3h"), "expected each card only once, but found `2h`");
    assert_eq!(game.refusal("layoff 5c"), "expected a meld's number, but found nothing");
}

#[test]
fn an_inconsistent_view_is_refused_with_the_name_of_the_field() {
    let refused = |field: &str, edit: fn(&mut View)| {
        let mut view = view("", "9h", "Kh | Ac", "2c 3c 4c");
        edit(&mut view);
        let error = Rummy::imagine(&view, &mut Rng::new(0)).unwrap_err().to_string();
        assert_eq!(error.split(':').next(), Some(field), "{error}");
    };
    refused("cards", |view| view.hands[1] = view.hands[0]);
    refused("hands", |view| view.hands[1] = Default::default());
    refused("pile", |view| view.pile.clear());
    refused("pile", |view| view.pile.push(view.pile[0]));
    refused("melds", |view| view.melds.push(view.melds[0]));
    refused("shown", |view| view.shown = "9h".parse().unwrap());
    refused("taken", |view| view.taken = "Kh".parse().ok());
    refused("melded", |view| view.melded = true);
    refused("turns", |view| view.turns = 300);
    refused("player", |view| view.player = Player(2));
    refused("phase", |view| view.phase = Phase::Over);
}
