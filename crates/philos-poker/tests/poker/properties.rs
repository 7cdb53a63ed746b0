use philos_core::{Event, Game, Rng, Viewer, explore, options::Value};
use philos_poker::{Move, Poker, Rules, Variant};
use proptest::prelude::*;

/// Options with small, uneven amounts, or with the greatest, so that all-ins are common.
fn any_rules() -> impl Strategy<Value = Rules> {
    let pick = |texts: &'static [&str]| prop::sample::select(texts);
    let amounts = |least: u64, most: u64| prop::collection::vec(least..=most, 10);
    let games =
        &["", "exchange=any", "exchange=open", "exchange=none", "variant=stud", "variant=holdem"];
    let structures = &[
        "multiples",
        "multiples opening=fixed",
        "no-limit",
        "pot-limit",
        "fixed-limit",
        "fixed-limit cap=0",
    ];
    let decks = &["", "deck=36 wild=9", "deck=36 jokers=2 skip-straights=on"];
    let words = (pick(games), pick(structures), pick(decks), pick(&["on", "off"]));
    let unit = prop_oneof![3 => Just(1u64), 1 => Just(25_000_000_000)];
    (words, 2..=10usize, unit, amounts(1, 40), amounts(0, 6), any::<[bool; 2]>()).prop_map(
        |((game, structure, deck, free_fold), players, unit, stacks, small, [equal, blinds])| {
            let players = if game == "variant=holdem" { players } else { 2 + players % 5 };
            let list = |amounts: &[u64]| {
                amounts.iter().map(|n| (n * unit).to_string()).collect::<Vec<_>>().join(",")
            };
            let blinds = if blinds { [small[8], small[8] + small[9]] } else { [0, 0] };
            let text = format!(
                "{game} {deck} players={players} betting={structure} free-fold={free_fold} \
                 stacks={} ante={} blinds={} bet={}",
                list(&stacks[..players]),
                list(&small[..if equal { 1 } else { players }]),
                list(&blinds),
                list(&[small[7] + 1]),
            );
            text.parse().unwrap()
        },
    )
}

fn check_result(before: &Poker, after: &Poker) {
    let (seats, result) = (before.view(Viewer::Public).seats, crate::result(after));
    for pot in &result.pots {
        assert!(pot.amount > 0 && !pot.winners.is_empty());
        let best = pot.eligible.iter().map(|&player| result.shown[player].map(|s| s.value)).max();
        for player in &pot.eligible {
            let is_best = Some(result.shown[*player].map(|shown| shown.value)) == best;
            assert_eq!(pot.winners.contains(player), is_best);
        }
    }
    assert_eq!(
        result.pots.iter().map(|pot| pot.amount).sum::<u64>(),
        result.payouts.iter().sum::<u64>()
    );
    for (player, points) in result.points.entries() {
        assert_eq!(after.scores()[player] - before.scores()[player], points);
        // Apart from dead antes, nobody wins more from an opponent than they put in themselves.
        let own = result.payouts[player] as i64 - points;
        let dead: u64 = seats.iter().map(|seat| seat.dead).sum();
        assert!(points <= own * (seats.len() as i64 - 1) + dead as i64);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_chip_is_made_or_lost_and_every_pot_has_a_winner(rules in any_rules(), seed: u64) {
        let (mut game, mut rng) = (Poker::new(rules).unwrap(), Rng::new(seed));
        let chips = all_chips(&game);
        while let Some(mut event) = explore::random_event(&game, &mut rng) {
            if let Event::Move(Move::Bet(to) | Move::Raise(to)) = &mut event {
                *to = game.choices().unwrap().raise.unwrap().round_down(rng.below(2 * *to));
            }
            let next = game.apply(event).unwrap();
            prop_assert_eq!(all_chips(&next), chips);
            if next.round() > game.round() {
                check_result(&game, &next);
            }
            if matches!(event, Event::Move(_)) {
                prop_assert_eq!(&Poker::imagine(&next.view(Viewer::All), &mut rng).unwrap(), &next);
            }
            game = next;
        }
        prop_assert_eq!(game.scores().iter().sum::<i64>(), 0);
    }
}

/// Any variant, with small and uneven stacks, and as many of some further options as go with it.
fn any_table() -> impl Strategy<Value = Rules> {
    let variants = prop::sample::select(Variant::VALUES.words);
    let more = vec![
        "betting=no-limit",
        "betting=pot-limit",
        "betting=multiples",
        "rulings=pokerkit",
        "muck=on",
        "straddles=5",
        "button-blind=3",
        "posts=0,4",
        "levels=2:2/5,4/9/1",
        "bet=5",
        "bring-in=3",
        "dead-antes=never",
        "dead-antes=always",
        "reshuffle=always",
        "big-bet=7",
        "free-fold=off",
    ];
    let amounts = |least: u64, most: u64| prop::collection::vec(least..=most, 10);
    let more = prop::sample::subsequence(more, 0..7).prop_shuffle();
    (variants, 2..=10u8, amounts(1, 40), amounts(0, 2), more).prop_map(|(variant, players, stacks, antes, more)| {
        let players = usize::from(players.min(variant.parse::<Variant>().unwrap().max_players()));
        let list = |amounts: &[u64]| philos_core::text::join(amounts, ",").to_string();
        let antes = list(&antes[..if antes[9] == 0 { players } else { 1 }]);
        let base = format!(
            "variant={variant} players={players} stacks={} ante={antes} leaving=drop-out rounds=6",
            list(&stacks[..players])
        );
        let longer = |text: String, option: &str| {
            Some(format!("{text} {option}")).filter(|text| text.parse::<Rules>().is_ok()).unwrap_or(text)
        };
        more.into_iter().fold(base, longer).parse().unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_state_of_every_variant_keeps_its_chips_and_loads_whoever_leaves(rules in any_table(), seed: u64) {
        let (mut game, mut rng) = (Poker::new(rules).unwrap(), Rng::new(seed));
        let (chips, passive) = (all_chips(&game), rng.below(4));
        while let Some(mut event) = explore::random_event(&game, &mut rng) {
            let calls = [Move::Check, Move::Call].map(Event::Move);
            if rng.below(60) == 0 {
                let open: Vec<_> = game.declarations(None).collect();
                event = Event::Declaration(*rng.choose(&open).unwrap());
            } else if rng.below(3) < passive {
                event = calls.into_iter().find(|&call| game.check(call).is_ok()).unwrap_or(event);
            }
            prop_assert_eq!(game.parse(&event.to_string()), Ok(event));
            game.advance(event);
            prop_assert_eq!(all_chips(&game), chips);
            let view = game.view(Viewer::All);
            let loads = Poker::imagine(&view, &mut rng).map(|loaded| loaded == game);
            prop_assert_eq!(loads, Ok(true), "{} after {}\n{}", rules, event, view);
        }
        prop_assert_eq!(game.scores().iter().sum::<i64>(), 0);
    }
}

fn all_chips(game: &Poker) -> u64 {
    let seats = game.view(Viewer::Public).seats;
    seats.iter().map(|seat| seat.stack + seat.bet + seat.staked + seat.dead).sum()
}
