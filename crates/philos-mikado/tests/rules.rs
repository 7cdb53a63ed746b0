//! Mikado, rule by rule.

mod leaving;

use philos_core::{ChanceSource, Event, Game, Player, Rng, Viewer, explore};
use philos_mikado::{Band, Chance, Effect, Ending, Kind, Mikado, Rules, Sticks, View};
use philos_testkit::{Play, start};

/// All sticks land on one spot, as for a host without coordinates.
fn thrown(game: &Mikado) -> Mikado {
    Sticks::FULL.iter().fold(game.clone(), |game, stick| game.then(&format!("land {stick} 0 0 0")))
}

fn table(rules: &str) -> Mikado {
    thrown(&start(rules))
}

fn winning(game: &Mikado, sticks: impl IntoIterator<Item = u8>) -> Mikado {
    sticks.into_iter().fold(game.clone(), |game, stick| game.then(&format!("lift {stick}, steady")))
}

/// The starter wins the Mikado, and the next player all the rest.
fn played_out(game: &Mikado) -> Mikado {
    winning(&game.then("lift 0, steady, lift 1, slip"), 1..=40)
}

fn to_move(game: &Mikado) -> u8 {
    game.turn().player().unwrap().0
}

#[test]
fn there_are_41_sticks_of_five_kinds_worth_170() {
    let sticks: Vec<_> = Sticks::FULL.iter().collect();
    let kinds: Vec<_> = (sticks.chunk_by(|a, b| a.kind() == b.kind()))
        .map(|all| format!("{} {} {}", all.len(), all[0].kind(), all[0].points()))
        .collect();
    assert_eq!(kinds, ["1 Mikado 20", "5 Mandarin 10", "5 Bonze 5", "15 Samurai 3", "15 Kuli 2"]);
    assert_eq!((Sticks::FULL.len(), Sticks::FULL.points()), (41, 170));
    assert_eq!(Kind::Samurai.bands(), [Band::Red, Band::Yellow, Band::Blue]);
}

#[test]
fn any_landing_in_range_is_legal_for_a_stick_not_yet_down() {
    let game = start::<Mikado>("").then("land 17 -2000 2000 179");
    assert_eq!(game.refusal("land 17 0 0 0"), "stick 17 is already down");
    for at in ["2001 0 0", "0 -2001 0", "0 0 180", "-32768 0 0"] {
        assert!(
            game.refusal(&format!("land 3 {at}")).starts_with(&format!("`{at}` is no landing"))
        );
    }
    assert!(game.refusal("steady").starts_with("the sticks are still falling"));
    assert_eq!(game.refusal("lift 17"), "no player is to move: a roll or a deal comes first");
}

#[test]
fn the_starter_may_throw_again_once_before_the_first_attempt() {
    let stands = "a throw may be repeated only once, by the starter, before the first attempt";
    let again = table("").then("rethrow");
    assert!(again.view(Viewer::All).pile.is_empty());
    assert_eq!((to_move(&thrown(&again)), thrown(&again).refusal("rethrow")), (0, stands.into()));
    assert_eq!(table("").then("lift 3, steady").refusal("rethrow"), stands);
    assert_eq!(table("").then("lift 3, slip, lift 3, slip").refusal("rethrow"), stands);
    assert!(thrown(&played_out(&thrown(&again))).listed().contains("rethrow"));
}

#[test]
fn a_player_goes_on_for_as_long_as_no_other_stick_moves() {
    let game = table("players=3").then("lift 3, steady, slide 17, steady");
    assert_eq!((to_move(&game), game.view(Viewer::All).won[0].to_string()), (0, "3 17".into()));
    assert_eq!(game.refusal("press 17"), "stick 17 has already been picked up");
    assert_eq!(to_move(&game.then("lift 4, slip")), 1);
    assert_eq!(to_move(&game.then("lift 4, slip, lift 4, slip, lift 4, slip")), 0);
}

#[test]
fn after_a_slip_the_stick_falls_back_on_top_at_the_same_place_and_the_others_stay() {
    let (mut game, mut rng) = (start::<Mikado>(""), Rng::new(1));
    while game.turn().player().is_none() {
        game.advance(explore::random_event(&game, &mut rng).unwrap());
    }
    let mut pile = game.view(Viewer::All).pile;
    let after = game.then(&format!("lift {}, slip", pile[5].stick)).view(Viewer::All);
    pile[5..].rotate_left(1);
    assert_eq!((after.pile, after.won[0]), (pile, Sticks::EMPTY));
}

#[test]
fn an_attempt_has_1000_outcomes_with_the_steady_ones_first_as_its_odds_say() {
    let game = table("");
    let (effect, trying) = (game.effect("lift 40".parse().unwrap()).unwrap(), game.then("lift 40"));
    let steady = u64::from(effect.steady);
    let outcomes: Vec<_> = explore::outcomes(&trying).collect();
    assert_eq!(outcomes, [(Chance::Steady, steady), (Chance::Slip, 1000 - steady)]);
    assert_eq!(trying.view(Viewer::All).odds[0].steady, effect.steady);
    assert!(trying.refusal("land 3 0 0 0").starts_with("stick 40 is being tried"));
}

#[test]
fn the_view_has_the_odds_of_every_attempt_in_the_order_of_the_moves() {
    let game = table("").then("lift 0, steady");
    let listed: Vec<_> =
        game.moves().iter().map(|&mv| (mv, game.effect(mv).unwrap().steady)).collect();
    let odds = game.view(Viewer::Public).odds;
    assert_eq!(
        odds.iter().map(|odds| (odds.attempt.into(), odds.steady)).collect::<Vec<_>>(),
        listed
    );
    assert_eq!((listed.len(), table("").moves().len()), (40 * 4, 41 * 3 + 1));
}

#[test]
fn an_effect_tells_what_a_move_may_do() {
    let effect = |game: &Mikado, mv: &str| game.effect(mv.parse().unwrap()).unwrap();
    let (first, last) =
        (effect(&table(""), "lift 1"), effect(&winning(&table(""), 1..=40), "lift 0"));
    assert_eq!(
        [first, last].map(|effect| (effect.points, effect.ends_round)),
        [(10, false), (20, true)]
    );
    assert_eq!(effect(&table(""), "rethrow"), Effect::default());
    assert!(table("").effect("flick 3".parse().unwrap()).is_err());
}

#[test]
fn the_mikado_is_a_tool_for_whoever_won_it_in_this_round() {
    let needed = "to flick you need the Mikado, won in this round";
    assert_eq!(winning(&table(""), [1]).refusal("flick 5"), needed);
    let armed = winning(&table(""), [0]);
    assert_eq!(armed.then("flick 5, slip").refusal("flick 5"), needed);
    assert_eq!(thrown(&played_out(&table(""))).then("lift 5, slip").refusal("flick 5"), needed);
}

#[test]
fn with_tool_any_every_stick_won_is_a_tool() {
    assert_eq!(table("tool=any").refusal("flick 5"), "to flick you need a stick won in this round");
    assert!(winning(&table("tool=any"), [40]).listed().contains("flick 5"));
}

#[test]
fn with_tool_none_nobody_flicks() {
    let refusal = winning(&table("tool=none"), [0]).refusal("flick 5");
    assert_eq!(refusal, "this game is played without a tool, so nobody may flick");
}

#[test]
fn skill_is_one_value_or_one_for_each_player() {
    let odds = |rules, events| {
        table(rules).then(events).effect("lift 40".parse().unwrap()).unwrap().steady
    };
    let [weak, strong] = [odds("skill=10", ""), odds("skill=90", "")];
    assert!(weak < strong);
    assert_eq!([odds("skill=10,90", ""), odds("skill=10,90", "lift 40, slip")], [weak, strong]);
    let error = |text: &str| text.parse::<Rules>().unwrap_err().to_string();
    assert_eq!(error("skill=1,2,3"), "option `skill`: it takes one value, or one for each player");
    assert!(error("skill=50,101").starts_with("option `skill` takes 0 to 100"));
}

#[test]
fn when_the_pile_is_gone_the_sticks_are_scored_and_the_start_passes_to_the_left() {
    assert_eq!(winning(&table(""), 0..40).scores()[..], [0, 0]);
    let second = thrown(&played_out(&table("players=3")));
    assert_eq!((&second.scores()[..], to_move(&second)), (&[20, 150, 0][..], 1));
    assert_eq!(second.view(Viewer::All).last_round.unwrap().won[0].to_string(), "0");
    assert_eq!(played_out(&second).scores()[..], [20, 170, 150]);
}

#[test]
fn the_game_ends_after_its_rounds_or_at_its_target_and_the_highest_total_wins() {
    assert_eq!(
        ["rounds=1", "rounds=2", "target=150", "target=151"]
            .map(|rules| played_out(&table(rules)).ending()),
        [Some(Ending::Rounds), None, Some(Ending::Target), None]
    );
    assert_eq!(played_out(&table("players=4 rounds=1")).places().unwrap()[..], [2, 1, 3, 3]);
    let limits = |text: &str| text.parse().ok().map(|rules: Rules| (rules.rounds, rules.target));
    assert_eq!(["", "target=50", "rounds=0"].map(limits), [Some((5, 0)), Some((0, 50)), None]);
}

#[test]
fn whoever_resigns_is_last_and_the_round_is_not_scored() {
    let game = thrown(&played_out(&table(""))).then("lift 0, steady, resign 1");
    assert_eq!((&game.scores()[..], &game.places().unwrap()[..]), (&[20, 150][..], &[1, 2][..]));
}

#[test]
fn moves_are_read_as_people_type_them() {
    let game = table("");
    assert_eq!(game.parse(" PRESS  Mikado ").unwrap().to_string(), "press 0");
    assert_eq!(game.refusal("lift 41"), "expected a stick's number, 0 to 40, but found `41`");
    assert_eq!(
        game.refusal("grab 3"),
        "expected `lift`, `press`, `slide`, `flick` or `rethrow`, but found `grab`"
    );
    assert_eq!(game.refusal("land 3 0 0 -1"), "expected an angle, from 0 to 179, but found `-1`");
}

#[test]
fn the_diagram_draws_later_sticks_over_earlier_ones() {
    let mut game = start::<Mikado>("").then("land 0 100 0 0, land 17 0 100 45");
    for stick in (1..=40).filter(|&stick| stick != 17) {
        game = game.then(&format!("land {stick} 0 0 0"));
    }
    let game = winning(&game, (1..=40).filter(|&stick| stick != 17)).then("lift 17, slip");
    let text = game.view(Viewer::Public).to_string();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines[..2], ["round 1   pile 2", "                              17"]);
    assert_eq!(lines[10], "-----------/----------------------------0");
    assert_eq!(lines[17..], ["> player 1     0  -", "best odds: lift 17 (92%), slide 0 (28%)"]);
}

#[test]
fn an_inconsistent_view_is_refused_with_the_name_of_the_field() {
    let refused = |field: &str, edit: fn(&mut View)| {
        let mut view = table("").then("lift 1, steady").view(Viewer::All);
        edit(&mut view);
        let error = Mikado::imagine(&view, &mut Rng::new(0)).unwrap_err().to_string();
        assert_eq!(error.split(':').next(), Some(field), "{error}");
    };
    refused("pile", |view| view.pile[1] = view.pile[0]);
    refused("pile", |view| view.pile[0].at.angle = 180);
    refused("pile", |view| view.pile.truncate(3));
    refused("won", |view| view.won[1] = view.won[0]);
    refused("player", |view| view.player = Player(2));
    refused("attempt", |view| view.attempt = "flick 3".parse().ok());
    refused("rethrow", |view| view.rethrow = true);
    refused("odds", |view| view.odds[0].steady = 999);
    refused("ending", |view| view.ending = Some(Ending::Rounds));
}

#[test]
fn a_stick_alone_is_read_as_its_best_attempt() {
    let game = table("");
    for stick in ["0", "17", "40"] {
        let Ok(Event::Move(read)) = game.parse(stick) else { panic!("{stick} is no move") };
        let steady = |mv| game.effect(mv).map_or(0, |effect| effect.steady);
        let others =
            ["lift", "press", "slide"].map(|way| format!("{way} {stick}").parse().unwrap());
        assert!(others.contains(&read) && others.map(steady).iter().all(|&s| s <= steady(read)));
    }
    assert!(winning(&game, 1..=1).parse("1").is_err());
}

#[test]
fn an_outcome_belongs_to_the_attempt_and_a_throw_to_nobody() {
    assert_eq!(start::<Mikado>("").chance_source(), ChanceSource::Deal);
    let game = table("players=3 leaving=drop-out");
    assert_eq!(game.then("rethrow").chance_source(), ChanceSource::Deal);
    assert_eq!(played_out(&game).chance_source(), ChanceSource::Deal);
    for (events, player) in [
        ("lift 3", 0),
        ("lift 3, slip, lift 3", 1),
        ("lift 3, resign 1", 0),
        ("lift 3, resign 0, lift 3", 1),
    ] {
        assert_eq!(game.then(events).chance_source(), ChanceSource::Move(Player(player)));
    }
}
