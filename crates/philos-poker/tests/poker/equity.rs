use philos_core::Rng;
use philos_poker::{
    CardSet, Rules, Variant,
    equity::{Enumeration, EquityError, Matchup, Range, RangeFault, Tally},
};
use philos_testkit::rows;

fn ranges(variant: Variant, text: &str) -> Vec<Range> {
    text.split(' ').map(|range| Range::parse(range, variant).unwrap()).collect()
}

fn matchup(variant: Variant, text: &str, board: &str, dead: &str) -> Result<Matchup, EquityError> {
    let builder = Matchup::builder(variant).board(board.parse().unwrap());
    builder.dead(dead.parse().unwrap()).build(&ranges(variant, text))
}

/// Adds each player's share of every deal, one deal at a time and by the game's own showdown.
fn deal_out(
    rules: &Rules,
    ranges: &[Range],
    hands: &[CardSet],
    [board, deck]: [CardSet; 2],
    weight: f64,
    shares: &mut [f64],
) {
    if let Some(range) = ranges.get(hands.len()) {
        for (hand, own) in range.hands().filter(|hand| hand.0.is_subset(deck)) {
            deal_out(
                rules,
                ranges,
                &[hands, &[hand]].concat(),
                [board, deck - hand],
                weight * own,
                shares,
            );
        }
    } else if board.len() < 5 {
        let mut left = deck;
        for card in deck {
            left.remove(card);
            deal_out(rules, ranges, hands, [board | card.into(), left], weight, shares);
        }
    } else {
        let values: Vec<_> =
            hands.iter().map(|&hand| rules.strength(hand.into(), board.into()).high).collect();
        let winners: Vec<_> =
            (0..hands.len()).filter(|&one| Some(&values[one]) == values.iter().max()).collect();
        winners.iter().for_each(|&one| shares[one] += weight / winners.len() as f64);
    }
}

const CASES: [(Variant, &str, &str, &str); 11] = [
    (Variant::Holdem, "AhKh QsQd 7h7c", "2h", "3s 4s 5s 6s 8c 9c Tc Jc Kc 3d 4d 5d 9d Td Jd 2s 2d"),
    (Variant::Holdem, "AKs:0.25,QQ 22+:0.5,AA,A2s+", "Ah 7h 2c", "Ks"),
    (Variant::Holdem, "AA,KQs JTs,99:30% random", "Td 9d 2c Kh", "-"),
    (Variant::Holdem, "AK QQ-JJ 87s 55,66 T9s:0.1,A5s 22+", "2c 7d Jh Qs 9s", "-"),
    (Variant::Holdem, "AhKh AsKs AdKd AcKc 7h7s 8d9d", "Td Jh", "-"),
    (Variant::ShortDeck, "Ah6h KsKd", "-", "Tc Td Th Js Jc Qc Qd"),
    (Variant::ShortDeck, "A6s+,TT random", "7h 8h Td", "-"),
    (Variant::ShortDeck, "AA,A9s KQ 66+", "7h 8h 6h 7d", "-"),
    (Variant::Omaha, "AhAdKhQd 9s8s7h6h", "Th", "2c 2d 2s 3c 3d 3s 4c 4d 5c 5d Jc Qc Kc Ac 9c 8c"),
    (Variant::Omaha, "AAKK JhTh9x:0.5 5c5d4c4d", "Qh 8h 2c Ks", "-"),
    (Variant::Omaha, "AhKhQJ 8877", "Th 7h 2c", "2d"),
];

#[test]
fn exact_equities_are_those_of_ompeval() {
    let rows = rows!("equity");
    assert_eq!(rows.len(), 60);
    for row in rows {
        let equities =
            matchup(Variant::Holdem, &row["ranges"], &row["board"], "-").unwrap().exact().unwrap();
        for (found, expected) in equities.iter().zip(row["equities"].split(' ')) {
            assert!(
                (found.equity - expected.parse::<f64>().unwrap()).abs() < 6e-7,
                "{row:?}: {found:?}"
            );
        }
    }
}

#[test]
fn exact_equities_are_those_of_dealing_every_deal() {
    for (variant, text, board, dead) in CASES {
        let rules = Rules::builder().variant(variant).build().unwrap();
        let [shared, unused] = [board, dead].map(|cards| cards.parse::<CardSet>().unwrap());
        let ranges = ranges(variant, text);
        let mut shares = vec![0.0; ranges.len()];
        deal_out(
            &rules,
            &ranges,
            &[],
            [shared, rules.pack().cards().distinct() - shared - unused],
            1.0,
            &mut shares,
        );

        let matchup = matchup(variant, text, board, dead).unwrap();
        let work = Enumeration::new(&matchup).unwrap();
        let tally: Tally = (0..work.slices() + 2).rev().map(|slice| work.run(slice)).sum();
        let deals = shares.iter().sum::<f64>();
        assert!((tally.deals() / deals - 1.0).abs() < 1e-9, "{text}: {} of {deals}", tally.deals());
        for (found, share) in tally.equities().unwrap().iter().zip(shares) {
            assert!((found.equity - share / deals).abs() < 1e-9, "{text}: {found:?}");
            assert!(
                found.win <= found.equity && found.equity <= found.win + found.tie / 2.0 + 1e-9
            );
        }
    }
}

#[test]
fn sampled_equities_are_off_by_about_their_standard_error() {
    let (mut rng, mut squares) = (Rng::new(1), Vec::new());
    for (variant, text, board, dead) in CASES {
        let matchup = matchup(variant, text, board, dead).unwrap();
        let exact = matchup.exact().unwrap();
        for _ in 0..8 {
            let tally: Tally = (0..2).map(|_| matchup.sample(2000, &mut rng)).sum();
            assert_eq!(tally.deals(), 4000.0);
            let sampled = tally.equities().unwrap();
            squares.extend(
                sampled
                    .iter()
                    .zip(&exact)
                    .map(|(a, b)| ((a.equity - b.equity) / a.standard_error).powi(2)),
            );
        }
    }
    let mean = squares.iter().sum::<f64>() / squares.len() as f64;
    assert!((0.6..1.4).contains(&mean) && squares.iter().all(|&square| square < 16.0), "{mean}");
}

#[test]
fn ranges_are_read_in_the_usual_notation() {
    for (text, same, count) in [
        ("QQ+", "AA,KK,QQ", 18),
        ("A5s-A2s", "A2s,A3s,A4s,A5s", 16),
        ("66-88", "88-66", 18),
        ("KJo+", "KQo, JKo,", 24),
        ("T9s–87s", "T9s,98s,87s", 12),
        ("AK", "aks,AKO", 16),
        ("Ah Kh", "K♥A♥", 1),
        ("A10s", "ATs", 4),
        ("AA,KK:0,QQ:25%", "QQ,AA,QQ:0.25", 12),
        ("random", "*", 1326),
    ] {
        let range: Range = text.parse().unwrap();
        assert_eq!(
            (range.len(), same.parse(), range.to_string().parse()),
            (count, Ok(range.clone()), Ok(range.clone()))
        );
        assert_eq!(Range::from_hands(range.hands()), Some(range));
    }
    for (text, count) in [("AhAdKhQd", 1), ("AAKK", 36), ("AhKhxx", 1225), ("AAxx", 6961)] {
        assert_eq!(Range::parse(text, Variant::Omaha).unwrap().len(), count);
    }
}

#[test]
fn a_bad_range_names_its_bad_part() {
    for (part, fault) in [
        ("AKz", RangeFault::TwoCards),
        ("", RangeFault::TwoCards),
        ("AKh", RangeFault::TwoCards),
        ("AA KK", RangeFault::TwoCards),
        ("AhAh", RangeFault::Impossible),
        ("AAs", RangeFault::Impossible),
        ("A5s-K2s", RangeFault::Span),
        ("A5s-A2o", RangeFault::Span),
        ("AA-AK", RangeFault::Span),
        ("AK:2", RangeFault::Weight),
        ("AK:NaN", RangeFault::Weight),
    ] {
        let error = format!("QQ+, {part},22").parse::<Range>().unwrap_err();
        assert_eq!((error.part.as_str(), error.offset, error.fault), (part, 5, fault));
    }
    assert_eq!(Range::parse("AK", Variant::Omaha).unwrap_err().fault, RangeFault::FourCards);
    assert_eq!(
        Range::parse(&"random,".repeat(99), Variant::Omaha).unwrap_err().fault,
        RangeFault::TooLong
    );
}

#[test]
fn a_matchup_that_cannot_be_dealt_is_refused_with_the_reason() {
    for (variant, text, board, dead, reason) in [
        (Variant::Razz, "AA KK", "-", "-", "not for razz"),
        (Variant::Holdem, "AA", "-", "-", "not of 1"),
        (Variant::Holdem, "AA KK", "2c 3c 4c 5c 6c 7c", "-", "at most five cards"),
        (Variant::Holdem, "AA KK", "2c", "2c", "2c is both on the board and dead"),
        (Variant::ShortDeck, "AA KK", "2c", "-", "2c is not in the deck"),
        (Variant::ShortDeck, "AA 55", "-", "-", "range 2 has no hand left"),
        (Variant::Holdem, "AA AA AK", "-", "-", "no deal was found"),
        (Variant::Holdem, "* * * * * *", "-", "-", "sample them instead"),
    ] {
        let error =
            matchup(variant, text, board, dead).and_then(|matchup| matchup.exact()).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
    let holdem = ranges(Variant::Holdem, "AA KK");
    assert_eq!(
        Matchup::builder(Variant::Omaha).build(&holdem).unwrap_err(),
        EquityError::HandSize(0)
    );
    let impossible = matchup(Variant::Holdem, "AhKh AhQh", "-", "-").unwrap();
    assert_eq!(impossible.sample(10, &mut Rng::new(1)).equities(), Err(EquityError::NoDeal));
}
