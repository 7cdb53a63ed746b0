use philos_core::{Event, Game, Rng, Viewer, explore};
use philos_poker::{Move, Poker, Rules};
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

fn all_chips(game: &Poker) -> u64 {
    let seats = game.view(Viewer::Public).seats;
    seats.iter().map(|seat| seat.stack + seat.bet + seat.staked + seat.dead).sum()
}
