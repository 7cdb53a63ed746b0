//! Mau-Mau, rule by rule, and against whole games from a second implementation.

mod setup;
mod variants;

use philos_core::{ChanceSource, Game, Options, Player, Rng, Turn, Viewer};
use philos_maumau::{Dealt, Demand, Ending, MauMau, Rules, Scoring, View};
use philos_testkit::{Play, replay_games, rows, sorted, start};

use self::setup::{imagined, short_table, table, view};

fn to_move(game: &MauMau) -> u8 {
    game.turn().player().unwrap().0
}

fn dealt_out(mut game: MauMau) -> (MauMau, Vec<Dealt>) {
    let mut cards = Vec::new();
    while let Some(dealt) = game.chance(0) {
        cards.push(dealt);
        game = game.then(&dealt.to_string());
    }
    (game, cards)
}

#[test]
fn whole_games_go_as_in_a_second_implementation() {
    assert_eq!(replay_games::<MauMau>(&rows!("games")), 32);
}

#[test]
fn five_cards_each_are_dealt_round_the_table_and_one_is_turned_up() {
    let new = start::<MauMau>("players=3");
    assert_eq!(new.turn(), Turn::Chance { outcomes: 32 });
    assert_eq!(new.refusal("deal 1 7c"), "the next card goes to player 0");
    assert_eq!(new.refusal("deal 0 6c"), "6c is not in the stock");
    assert_eq!(new.refusal("draw"), "no player is to move: a roll or a deal comes first");
    let (game, cards) = dealt_out(new);
    assert_eq!(sorted(&cards[2..4]), "deal 0 7s deal 2 7h");
    assert_eq!((cards.len(), cards[15].to_string(), to_move(&game)), (16, "upcard Ts".into(), 0));
}

#[test]
fn the_card_turned_up_has_no_effect() {
    let deal = "deal 0 9c, deal 1 9d, deal 0 Tc, deal 1 Td, deal 0 Qc, deal 1 Qd, deal 0 Kc, deal 1 Kd, deal 0 Ah, deal 1 Ad";
    for card in ["7h", "8h", "Jh"] {
        let game =
            start::<MauMau>("players=2 jack=wish").then(deal).then(&format!("upcard {card}"));
        assert_eq!(game.listed(), "draw, play Ah");
    }
}

#[test]
fn a_card_follows_suit_or_rank_and_drawing_is_open_all_the_same() {
    let game = table("", "9h", "9c Kh Qs | Ac");
    assert_eq!(game.listed(), "draw, play 9c, play Kh");
    assert_eq!(game.refusal("play Qs"), "Qs matches neither the suit nor the rank of 9h");
    assert_eq!(game.refusal("play Ac"), "you do not hold Ac");
    assert_eq!(game.refusal("pass"), "you must lay a card or draw before you may pass");
}

#[test]
fn a_jack_that_does_not_match_is_laid_only_when_no_card_does() {
    assert_eq!(
        table("", "Th", "Js 9h | Ac").refusal("play Js"),
        "a jack may be laid only when no card matches; you hold 9h"
    );
    let game = table("", "Th", "Js 9c | As Ah").then("play Js");
    assert_eq!(game.listed(), "draw, play As");
}

#[test]
fn after_drawing_only_that_card_may_be_laid() {
    let game = table("", "9h", "Kh Qs | Ac").then("draw, deal 0 Th");
    assert_eq!(game.listed(), "pass, play Th");
    assert_eq!(
        game.refusal("play Kh"),
        "after drawing you may lay only the card that you drew, Th"
    );
    assert_eq!(game.refusal("draw"), "you have already drawn: lay a card or pass");
}

#[test]
fn a_drawn_jack_is_judged_on_the_whole_hand() {
    assert_eq!(table("", "9h", "Kh | Ac").then("draw, deal 0 Js").listed(), "pass");
    assert_eq!(table("", "9h", "Kc | Ac").then("draw, deal 0 Js").listed(), "pass, play Js");
}

#[test]
fn the_pile_becomes_the_stock_only_when_a_card_must_be_drawn() {
    let game = short_table("9h", "Kc | Ac", "Qs", "7c 8c").then("draw, deal 0 Qs, pass");
    assert_eq!(game.view(Viewer::Public).pile.len(), 2);
    let view = game.then("draw").view(Viewer::All);
    assert_eq!((view.stock.to_string(), view.pile.len()), ("7c 8c".into(), 0));
}

#[test]
fn everyone_knows_which_cards_a_recycled_stock_can_hold() {
    let view = short_table("9h", "Kc | Ac", "-", "7c 8c 9c")
        .then("draw, deal 0 8c")
        .view(Viewer::Player(Player(0)));
    assert_eq!(imagined(&view).view(Viewer::All).stock.to_string(), "7c 9c");
}

#[test]
fn the_stocks_last_card_gives_no_second_draw() {
    assert_eq!(
        short_table("Qc", "9d 8h | Ac", "Ts", "7c").then("draw, deal 0 Ts").listed(),
        "pass"
    );
}

#[test]
fn with_nothing_to_draw_one_must_lay_or_else_pass() {
    let able = short_table("9h", "Kh Kc | Ac", "-", "-");
    assert_eq!(able.listed(), "play Kh");
    assert_eq!(
        able.refusal("pass"),
        "with nothing to draw you must lay a card if you can; you hold Kh"
    );
    assert_eq!(able.refusal("draw"), "there is nothing to draw: lay a card, or pass if you cannot");
    assert_eq!(short_table("9h", "Kc | Ac", "-", "-").listed(), "pass");
}

#[test]
fn a_penalty_takes_as_many_cards_as_there_are() {
    let game = short_table("9h", "7h Kc | Ac | Ad", "-", "-").then("play 7h, draw, deal 1 9h");
    assert_eq!((game.listed().as_str(), to_move(&game)), ("pass", 1));
}

#[test]
fn a_seven_is_answered_or_costs_two_cards() {
    let game = table("", "9h", "7h Kc | 7s 8h Js Ah | Qs Qc").then("play 7h");
    assert_eq!(game.listed(), "draw, play 7s");
    assert_eq!(game.refusal("play Ah"), "answer the 7h, or draw 2 cards");
    let (taken, cards) = dealt_out(game.then("play 7s, draw"));
    assert_eq!((cards.len(), to_move(&taken)), (2, 2));
}

#[test]
fn after_a_penalty_only_cards_held_before_are_laid_or_count_for_the_jack() {
    let game = table("", "9h", "7h Kc | Js Ac").then("play 7h, draw, deal 1 Ah, deal 1 Kh");
    assert_eq!(game.listed(), "pass, play Js");
    assert_eq!(
        game.refusal("play Ah"),
        "Ah came with the penalty; you may lay only a card that you held before"
    );
    let twins = table("decks=2", "9h", "7h Kc | Ah Ac").then("play 7h, draw, deal 1 Ah, deal 1 Kh");
    assert_eq!(twins.listed(), "pass, play Ah");
}

#[test]
fn an_eight_is_answered_or_costs_the_turn() {
    let game = table("", "9h", "8h Kc | 8s 7h Ah | Qs Qh").then("play 8h");
    assert_eq!(game.listed(), "pass, play 8s");
    assert_eq!(game.refusal("draw"), "answer the 8h, or pass and miss your turn");
    assert_eq!(game.then("play 8s").listed(), "pass");
}

#[test]
fn an_effect_is_spent_once_it_has_struck() {
    let game = table("", "9h", "7h 8h Kc | Ac | Qs Qh");
    assert_eq!(game.then("play 8h, pass").listed(), "draw, play Qh");
    assert_eq!(game.then("play 7h, draw, deal 1 9c, deal 1 9d, pass").listed(), "draw, play Qh");
}

#[test]
fn decks_2_has_every_card_twice_and_equal_cards_give_one_move() {
    assert_eq!(start::<MauMau>("decks=2").turn(), Turn::Chance { outcomes: 64 });
    assert_eq!(table("decks=2", "9h", "Kh Kh | Ac").listed(), "draw, play Kh");
}

#[test]
fn jack_wish_goes_on_anything_and_names_the_next_suit() {
    let game = table("jack=wish", "9h", "Js Kh | Ac As Jd Ah");
    assert_eq!(
        game.listed(),
        "draw, play Js wish c, play Js wish d, play Js wish h, play Js wish s, play Kh"
    );
    assert_eq!(
        game.refusal("play Js"),
        "a jack names the suit that must follow, as in `play Js wish s`"
    );
    let wished = game.then("play Js wish c");
    assert_eq!(wished.moves().len(), 6);
    assert_eq!(
        wished.refusal("play As"),
        "the jack asks for clubs: lay one of those, or another jack"
    );
    assert_eq!(wished.then("draw, deal 1 9d, pass").refusal("play Kh"), wished.refusal("play As"));
}

#[test]
fn jack_wish_answers_no_seven_and_names_nothing_as_the_last_card() {
    assert_eq!(table("jack=wish", "9h", "7h Kc | Jh Ac").then("play 7h").listed(), "draw");
    assert_eq!(table("jack=wish", "9h", "Js | Ac").listed(), "draw, play Js makao");
}

#[test]
fn drawn_card_later_ends_the_turn_but_not_after_a_seven() {
    let game = table("drawn-card=later", "9h", "7h Kc | Ah Ac");
    assert_eq!(to_move(&game.then("draw, deal 0 Kh")), 1);
    assert_eq!(game.then("play 7h, draw, deal 1 9c, deal 1 9d").listed(), "pass, play Ah");
}

#[test]
fn stack_sevens_adds_two_cards_for_each() {
    let game =
        table("stack-sevens=on", "9h", "7h 7c Kc | 7s Ac").then("play 7h, play 7s, play 7c, draw");
    assert_eq!(dealt_out(game).1.len(), 6);
}

#[test]
fn answer_either_takes_the_same_suit_and_passes_on_only_the_new_effect() {
    let game =
        table("answer=either stack-sevens=on", "9h", "7h 7c 8c Kc | 8h 8s 7s Ac").then("play 7h");
    assert_eq!(game.listed(), "draw, play 7s, play 8h");
    assert_eq!(game.then("play 8h").listed(), "pass, play 8c");
    assert_eq!(game.then("play 8h, play 8c").listed(), "pass, play 8s");
    let seven_on_eight = table("answer=either stack-sevens=on", "9h", "8h Kc | 7h Ac")
        .then("play 8h, play 7h, draw");
    assert_eq!(dealt_out(seven_on_eight).1.len(), 2);
}

#[test]
fn call_last_is_required_with_the_last_card_and_legal_with_no_other() {
    assert_eq!(
        table("", "9h", "Kh | Ac").refusal("play Kh"),
        "your last card must be laid with the call: `play Kh makao`"
    );
    assert_eq!(
        table("", "9h", "Kh Kc | Ac").refusal("play Kh makao"),
        "the call does not go with this card"
    );
    assert_eq!(table("call=off", "9h", "Kh | Ac").listed(), "draw, play Kh");
}

#[test]
fn call_second_last_left_out_is_caught_once_for_five_cards() {
    let game = table("call=second-last", "9h", "8h Kc | Ac | Ah Ad");
    assert_eq!(game.listed(), "draw, play 8h, play 8h makao");
    assert_eq!(
        game.then("play 8h makao").refusal("catch 1"),
        "no other player has just left out the call"
    );
    let silent = game.then("play 8h");
    assert_eq!(silent.refusal("catch 0"), "no other player has just left out the call");
    let (caught, cards) = dealt_out(silent.then("catch 2"));
    assert_eq!((cards.len(), caught.view(Viewer::Public).hands[0].len()), (5, 6));
    assert_eq!((to_move(&caught), caught.listed().as_str()), (1, "pass"));
    assert!(caught.parse("catch 1").is_err());
}

#[test]
fn a_catch_outlasts_a_pass_but_no_play_or_draw() {
    let passed = table("call=second-last", "9h", "8h Kc | Ac | Ah Ad As").then("play 8h, pass");
    assert_eq!(sorted(passed.declarations(Some(Player(1)))), "catch 1 resign 1");
    assert!(
        passed.then("play Ah").parse("catch 1").is_err()
            && passed.then("draw").parse("catch 1").is_err()
    );
}

#[test]
fn scoring_penalty_counts_the_cards_left_and_doubles_after_a_jack() {
    let others = "| 7c 8c 9c Tc | Jc Qc Kc Ac";
    assert_eq!(
        table("", "9h", &format!("7h {others}")).then("play 7h makao").scores()[..],
        [0, -34, -20]
    );
    assert_eq!(
        table("", "9h", &format!("Jh {others}")).then("play Jh makao").scores()[..],
        [0, -68, -40]
    );
}

#[test]
fn scoring_cards_gives_the_winner_a_point_for_each_card_left() {
    assert_eq!(
        table("scoring=cards", "9h", "Jh | 7c Ac | Kc").then("play Jh makao").scores()[..],
        [3, 0, 0]
    );
}

#[test]
fn the_next_round_begins_to_the_left_and_the_last_stays_in_view() {
    let game = table("", "9h", "Kh | Ac | Kc").then("play Kh makao");
    assert_eq!((game.round(), game.chance(0).unwrap().to_string()), (1, "deal 1 7c".into()));
    let (game, _) = dealt_out(game);
    assert_eq!(
        game.view(Viewer::Player(Player(1))).to_string(),
        "round 2   top Ts   stock 16   pile 0\n  player 0     0  ?? ?? ?? ?? ??\n\
         > player 1   -11  7c 7s 8h 9d Tc\n  player 2    -4  ?? ?? ?? ?? ??\n\
         last round: player 0 went out with Kh; points 0 -11 -4"
    );
}

#[test]
fn everyone_sees_the_final_table_until_the_next_round_ends() {
    let game = table("", "9h", "Kh | Ac 7d | Kc");
    assert_eq!(game.view(Viewer::All).last_table, None);
    let (game, _) = dealt_out(game.then("play Kh makao"));
    let kept = game.view(Viewer::All).last_table.unwrap();
    assert_eq!(
        [kept.hands[0], kept.hands[1], kept.hands[2], kept.pile, kept.top.into()]
            .map(|cards| cards.to_string()),
        ["-", "7d Ac", "Kc", "9h", "Kh"]
    );
    for viewer in [Viewer::Public, Viewer::Player(Player(2))] {
        assert_eq!(game.view(viewer).last_table, Some(kept));
        assert_eq!(game.then("play 7s, resign 0").view(viewer).last_table, Some(kept));
    }

    let (mut game, mut rng) = (game, Rng::new(1));
    while game.round() == 1 {
        assert_eq!(game.view(Viewer::Public).last_table, Some(kept));
        game.advance(philos_core::explore::random_event(&game, &mut rng).unwrap());
    }
    let view = game.view(Viewer::Public);
    assert_ne!(view.last_table, Some(kept));
    assert_eq!(view.last_table.unwrap().top, view.last_round.unwrap().last_card);
}

#[test]
fn a_final_table_that_an_edit_has_left_stale_is_dropped() {
    let kept = |edit: fn(&mut View)| {
        let mut view = table("", "9h", "Kh | Ac | Kc").then("play Kh makao").view(Viewer::All);
        edit(&mut view);
        imagined(&view).view(Viewer::All).last_table.is_some()
    };
    assert!(kept(|view| view.tally.totals[1] = -50));
    assert!(!kept(|view| view.last_round = None));
    assert!(!kept(|view| view.last_round.as_mut().unwrap().points[1] = -3));
    assert!(!kept(|view| view.last_round.as_mut().unwrap().winner = Player(1)));
    assert!(!kept(|view| view.last_table.as_mut().unwrap().pile = "Ac".parse().unwrap()));
    assert!(!kept(|view| {
        view.rules.scoring = Scoring::Cards;
        view.tally.totals.fill(0);
    }));
}

#[test]
fn the_game_ends_at_its_target_or_after_its_rounds_and_equal_totals_share_a_place() {
    let after = |rules| table(rules, "9h", "Kh | Ac | Ad | Kc").then("play Kh makao");
    assert_eq!(
        [after("target=11").ending(), after("target=12").ending()],
        [Some(Ending::Target), None]
    );
    assert_eq!(
        [after("rounds=1").ending(), after("rounds=2").ending()],
        [Some(Ending::Rounds), None]
    );
    assert_eq!(after("rounds=1").places().unwrap()[..], [1, 3, 3, 2]);
}

#[test]
fn whoever_resigns_is_last_and_the_round_is_not_scored() {
    let game = table("", "9h", "Kh | Ac | Kc").then("play Kh makao, deal 1 7c, resign 0");
    assert_eq!(
        (game.scores().to_string(), game.places().unwrap().to_string()),
        ("0 -11 -4".into(), "3 2 1".into())
    );
}

#[test]
fn one_limit_given_turns_the_other_off_and_scoring_cards_has_seven_rounds() {
    for (text, limits) in [
        ("", (100, 0)),
        ("rounds=3", (0, 3)),
        ("scoring=cards", (0, 7)),
        ("target=100 scoring=cards", (100, 0)),
        ("rounds=3 target=100", (100, 3)),
    ] {
        let rules: Rules = text.parse().unwrap();
        assert_eq!(
            ((rules.target, rules.rounds), sorted(rules.to_string().split(' '))),
            (limits, sorted(text.split(' ')))
        );
    }
    assert_eq!(Rules::with(|rules| rules.rounds = 3), "rounds=3".parse());
    assert_eq!(
        "target=0".parse::<Rules>().unwrap_err().to_string(),
        "option `rounds`: it and `target` cannot both be 0"
    );
}

#[test]
fn moves_are_read_as_people_type_them() {
    let game = table("jack=wish call=second-last", "9h", "Th Js | Ac");
    for (typed, canonical) in [
        ("10♥", "play Th"),
        (" PLAY  th  Makaó ", "play Th makao"),
        ("js clubs", "play Js wish c"),
        ("play J♠ mau-mau wish ♦", "play Js wish d makao"),
    ] {
        assert_eq!(game.parse(typed).unwrap().to_string(), canonical);
    }
    assert_eq!(game.refusal("play 1h"), "expected a card, such as Kh or 10♥, but found `1h`");
    assert_eq!(
        game.refusal("fold"),
        "expected `play` and a card, `draw` or `pass`, but found `fold`"
    );
}

#[test]
fn a_view_that_does_not_hold_the_pack_is_refused() {
    let refusal = |edit: fn(&mut View)| {
        let mut view = view("", "9h", "Kh | Ac");
        edit(&mut view);
        MauMau::imagine(&view, &mut Rng::new(0)).unwrap_err().to_string()
    };
    assert_eq!(
        refusal(|view| view.hands[1] = view.hands[0]),
        "cards: Kh is there more often than in the pack"
    );
    assert_eq!(
        refusal(|view| view.hands[1].hidden = 1),
        "cards: there are 33, and the pack has 32"
    );
    assert_eq!(refusal(|view| view.rules.players = 9), "option `players` takes 2 to 6, not `9`");
}

#[test]
fn an_effect_tells_what_a_move_will_do() {
    let effect = |game: &MauMau, mv: &str| game.effect(mv.parse().unwrap()).unwrap();
    let game = table("call=second-last", "9h", "7h 8h | Kc");
    let (seven, eight) = (effect(&game, "7h"), effect(&game, "8h makao"));
    assert_eq!((seven.demand, seven.uncalled), (Some(Demand::Draw(2)), true));
    assert_eq!((eight.demand, eight.uncalled, eight.goes_out), (Some(Demand::Skip), false, false));
    assert_eq!([effect(&game, "draw").draws, effect(&game.then("7h"), "draw").draws], [1, 2]);
    assert!(effect(&table("", "9h", "7h | Kc"), "7h makao").goes_out);
    assert!(game.effect("Kc".parse().unwrap()).is_err());

    let only_the_nine_is_left = short_table("9h", "7h 8h | Kc", "-", "-").then("7h");
    assert_eq!(effect(&only_the_nine_is_left, "draw").draws, 1);
}

#[test]
fn drawn_cards_belong_to_the_move_and_those_of_a_deal_or_a_catch_to_nobody() {
    // Each state is restored from its view, so that a saved game tells the same.
    let sources = |mut game: MauMau| {
        let mut sources = Vec::new();
        while let Some(dealt) = game.chance(0) {
            sources.push(imagined(&game.view(Viewer::All)).chance_source());
            game = game.then(&dealt.to_string());
        }
        sources
    };
    assert_eq!(sources(start("players=2")), [ChanceSource::Deal; 11]);
    for drawn_card in ["now", "later"] {
        let rules = format!("call=second-last leaving=drop-out drawn-card={drawn_card}");
        let game = table(&rules, "9h", "7h Kc | Ac | Ad");
        assert_eq!(sources(game.then("draw")), [ChanceSource::Move(Player(0))]);
        assert_eq!(sources(game.then("draw, resign 1")), [ChanceSource::Move(Player(0))]);
        assert_eq!(sources(game.then("7h, draw")), [ChanceSource::Move(Player(1)); 2]);
        assert_eq!(sources(game.then("7h, catch 2")), [ChanceSource::Deal; 5]);
        let (caught, _) = dealt_out(game.then("7h, catch 2"));
        assert_eq!(sources(caught.then("draw")), [ChanceSource::Move(Player(1)); 2]);
    }
}
