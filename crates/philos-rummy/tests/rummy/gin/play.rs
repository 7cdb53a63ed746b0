//! The deal, the turns and the ends of a round.

use philos_core::{ChanceSource, Event, Game, Player, Turn, Viewer};
use philos_rummy::{
    CardSet, Ending, Gin,
    gin::{Effect, Knock, Outcome, Rules},
};
use philos_testkit::{Play, start};

use super::{NEARLY, POOR, table};

/// Deals the lowest card until a player is to move.
fn dealt(mut game: Gin) -> Gin {
    while let Some(card) = game.chance(0) {
        game.advance(Event::Chance(card));
    }
    game
}

fn outcome(game: &Gin) -> Option<Outcome> {
    game.view(Viewer::Public).last_round.map(|result| result.outcome)
}

#[test]
fn ten_cards_each_are_dealt_in_turn_and_then_one_is_turned_up() {
    let new = start::<Gin>("");
    assert_eq!(new.refusal("upcard Kh"), "the next card goes to player 0");
    assert_eq!(new.then("deal 0 Kh").refusal("deal 0 Ks"), "the next card goes to player 1");
    assert_eq!(new.then("deal 0 Kh").refusal("deal 1 Kh"), "Kh is not in the stock");
    let view = dealt(new).view(Viewer::Public);
    assert_eq!([view.hands[0].len(), view.hands[1].len(), view.stock.len()], [10, 10, 31]);
    assert_eq!(view.pile.to_string(), "7c");
}

#[test]
fn the_non_dealer_and_then_the_dealer_may_take_the_upcard() {
    let game = dealt(start(""));
    for (before, seat) in [("", Player(0)), ("pass", Player(1))] {
        let offered = game.then(before);
        assert_eq!((offered.turn(), offered.listed()), (Turn::Player(seat), "pass, take".into()));
        assert_eq!(
            offered.refusal("stock"),
            "the upcard is offered to you first: `take` or `pass`"
        );
        let next = offered.then("take").then(["2c", "2d"][seat.index()]);
        assert_eq!(
            (next.turn(), next.listed()),
            (Turn::Player(seat.left(2)), "stock, take".into())
        );
    }
}

#[test]
fn if_both_pass_the_non_dealer_draws_from_the_stock() {
    let game = dealt(start("")).then("pass, pass");
    assert_eq!((game.turn(), game.listed()), (Turn::Player(Player(0)), "stock".into()));
    assert_eq!(game.refusal("take"), "you have both passed the upcard: draw from the `stock`");
}

#[test]
fn a_turn_is_a_draw_and_a_discard() {
    let game = table("", "5c", [NEARLY, POOR]);
    assert_eq!(game.refusal("discard Ks"), "you must draw first: `stock` or `take`");
    assert_eq!(game.refusal("pass"), "you must draw first: `stock` or `take`");
    let drawn = game.then("stock, deal 0 Js");
    assert_eq!(drawn.moves().len(), 11);
    assert_eq!(drawn.refusal("take"), "you have already drawn: discard or knock");
    assert_eq!(drawn.refusal("discard Kc"), "you do not hold Kc");
    assert_eq!(drawn.then("discard Js").turn(), Turn::Player(Player(1)));
}

#[test]
fn a_drawn_card_belongs_to_the_move_and_the_others_to_the_deal() {
    assert_eq!(start::<Gin>("").chance_source(), ChanceSource::Deal);
    let drawing = table("", "5c", [NEARLY, POOR]).then("stock");
    assert_eq!(drawing.chance_source(), ChanceSource::Move(Player(0)));
}

#[test]
fn the_card_just_taken_is_not_discarded_even_to_knock() {
    let game = table("", "Js", ["2c 3c 4c 5c 9c 9d 9h Ad As 3s", POOR]).then("take");
    for mv in ["discard Js", "knock Js"] {
        assert_eq!(game.refusal(mv), "you have just taken Js: discard another card");
    }
    assert!(game.then("discard Ad, take, discard Kc, take").parse("discard Js").is_ok());
}

#[test]
fn a_player_may_knock_with_deadwood_up_to_the_limit() {
    let game = |rules| table(rules, "5c", [NEARLY, POOR]).then("take");
    assert!(game("").listed().ends_with("discard Ks, knock Ks"));
    assert_eq!(
        game("").refusal("knock 3s"),
        "that leaves 12 deadwood, and you may knock with at most 10"
    );
    assert_eq!(
        ["knock=5", "knock=4"].map(|rules| game(rules).listed().contains("knock")),
        [true, false]
    );
}

#[test]
fn in_oklahoma_gin_the_first_upcard_is_the_limit_and_an_ace_means_gin_only() {
    for (upcard, limit) in [("Ah", 0), ("2h", 2), ("4h", 4), ("5h", 5), ("Kh", 10)] {
        let game = table("knock=upcard", &format!("{upcard} 5c"), [NEARLY, POOR]).then("take");
        assert_eq!(game.view(Viewer::Public).knock_limit(), Some(limit));
        assert_eq!(game.listed().contains("knock Ks"), limit >= 5);
    }
    let covered = dealt(start("knock=upcard")).then("take, discard 2c");
    assert_eq!(covered.view(Viewer::Public).knock_limit(), Some(7));
}

#[test]
fn a_discard_that_leaves_two_cards_in_the_stock_voids_the_round_but_a_knock_counts() {
    let rest = CardSet::STANDARD - format!("{NEARLY} {POOR} 5c 6h 6s").parse().unwrap();
    let game = table("", &rest.to_string(), [NEARLY, POOR]);
    assert_eq!(outcome(&game.then("take, discard Ks")), None);
    let last = game.then("stock, deal 0 5c");
    let void = last.then("discard Ks");
    assert_eq!((outcome(&void), &void.scores()[..]), (Some(Outcome::StockSpent), &[0, 0][..]));
    assert_eq!(outcome(&last.then("knock Ks")), Some(Outcome::Knock));
}

#[test]
fn the_turn_limit_voids_a_round_but_a_knock_in_the_last_turn_counts() {
    let after = |rules, mv| outcome(&table(rules, "5c", [NEARLY, POOR]).then("take").then(mv));
    assert_eq!(after("turn-limit=1", "discard Ks"), Some(Outcome::TurnLimit));
    assert_eq!(after("turn-limit=1", "knock Ks"), Some(Outcome::Knock));
    assert_eq!(["turn-limit=2", "turn-limit=0"].map(|rules| after(rules, "discard Ks")), [None; 2]);
    assert_eq!(outcome(&dealt(start("turn-limit=1")).then("pass, pass")), None);
}

#[test]
fn the_deal_passes_after_every_round() {
    for last in ["knock Ks", "discard Ks"] {
        let next = table("turn-limit=1", "5c", [NEARLY, POOR]).then("take").then(last);
        assert_eq!(next.chance(0).unwrap().to_string(), "deal 1 2c");
        assert_eq!(dealt(next).turn(), Turn::Player(Player(1)));
    }
}

#[test]
fn the_game_ends_at_its_target_or_after_its_rounds() {
    let ending = |rules| table(rules, "5c", [NEARLY, POOR]).then("take, knock Ks").ending();
    assert_eq!(
        ["", "target=76", "target=77", "rounds=1"].map(ending),
        [None, Some(Ending::Target), None, Some(Ending::Rounds)]
    );
    let limits = |text: &str| text.parse().ok().map(|rules: Rules| (rules.rounds, rules.target));
    assert_eq!(["", "rounds=3", "target=0"].map(limits), [Some((0, 100)), Some((3, 0)), None]);
}

#[test]
fn whoever_resigns_is_last() {
    let game = table("", "5c", [NEARLY, POOR]).then("take, knock Ks, resign 0");
    assert_eq!((&game.scores()[..], &game.places().unwrap()[..]), (&[76, 0][..], &[2, 1][..]));
}

#[test]
fn the_knock_limit_is_a_number_up_to_ten_or_the_upcard() {
    assert_eq!("knock=UpCard".parse::<Rules>(), Rules::builder().knock(Knock::Upcard).build());
    let error = "knock=11".parse::<Rules>().unwrap_err().to_string();
    assert_eq!(error, "option `knock` takes upcard or 0 to 10, not `11`");
}

#[test]
fn an_effect_tells_what_a_move_will_do() {
    let effect = |game: &Gin, mv: &str| game.effect(mv.parse().unwrap()).unwrap();
    let game = table("", "5c", [NEARLY, POOR]);
    assert_eq!(effect(&game, "take").takes, "5c".parse().ok());
    assert_eq!(effect(&game, "stock"), Effect::default());
    assert!(game.effect("knock Ks".parse().unwrap()).is_err());
    let told = |mv| {
        let Effect { gives, deadwood, goes_gin, ends_round, .. } = effect(&game.then("take"), mv);
        (gives.unwrap().to_string(), deadwood.unwrap(), goes_gin, ends_round)
    };
    assert_eq!(told("discard 3s"), ("3s".into(), 12, false, false));
    assert_eq!(told("knock Ks"), ("Ks".into(), 5, false, true));
    let better = table("", "5c", ["2c 3c 4c 9c 9d 9h 2h 2d 2s Ks", POOR]).then("take");
    assert_eq!(["knock Ks", "discard Ks"].map(|mv| effect(&better, mv).goes_gin), [true, false]);
}

#[test]
fn moves_are_read_as_people_type_them() {
    let game = table("", "5c", [NEARLY, POOR]);
    assert_eq!(game.parse(" Draw ").unwrap().to_string(), "stock");
    let game = game.then("TAKE");
    for (typed, canonical) in [("K♠", "discard Ks"), ("Knock k♠", "knock Ks")] {
        assert_eq!(game.parse(typed).unwrap().to_string(), canonical);
    }
    assert_eq!(game.refusal("knock"), "expected a card, such as Kh or 10♥, but found nothing");
}
