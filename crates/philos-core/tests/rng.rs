//! The seeded generator. The `frozen_` values come from a second implementation of ChaCha20, and
//! stored games depend on them: they never change.

use philos_core::{Rng, Seed, cards::Pack, dice::Roll};

#[test]
fn frozen_seed_7_gives_these_words() {
    let mut rng = Rng::new(7);
    assert_eq!([rng.next_u32(), rng.next_u32()], [0xf75b_8229, 0xfc64_c257]);
    assert_eq!(rng.next_u64(), 0x41bb_7e33_48e5_2faa);
}

#[test]
fn frozen_seed_7_gives_these_numbers_below() {
    let mut rng = Rng::new(7);
    let mut draw = |bounds: &[u64]| bounds.iter().map(|&n| rng.below(n)).collect::<Vec<_>>();
    assert_eq!(draw(&[6, 6, 52, 1, 1000]), [5, 5, 14, 0, 249]);
    assert_eq!(draw(&[3 << 30; 3]), [1803628091, 1179967887, 1498219822]);
    assert_eq!(draw(&[1 << 32]), [932060392]);
    assert_eq!(
        draw(&[3 << 62; 3]),
        [4883416634157424947, 1540385089264434833, 1553914025527558328]
    );
}

#[test]
fn frozen_seed_7_shuffles_like_this() {
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    Rng::new(7).shuffle(&mut items);
    assert_eq!(items, [4, 3, 5, 0, 7, 6, 1, 2, 8, 9]);
    let deck = Pack::STANDARD.shuffled(&mut Rng::new(7));
    assert!(deck.to_string().starts_with("7s 8d 6d 2c Tc 6h "));
}

#[test]
fn frozen_seed_7_has_this_child() {
    let child = "4cc5e24bc3cf98c255840644323a83871a65b009ae3c9ec58382ac858e0042b3";
    assert_eq!(Seed::from(7).child(3).to_string(), child);
}

/// Whether `draw` gives `0..cells` evenly: Pearson's statistic is within five standard deviations.
fn is_even(cells: usize, mut draw: impl FnMut() -> usize) -> bool {
    let expected = 2000;
    let mut counts = vec![0.0; cells];
    (0..cells * expected).for_each(|_| counts[draw()] += 1.0);
    let squares: f64 = counts.iter().map(|count| (count - expected as f64).powi(2)).sum();
    let freedom = (cells - 1) as f64;
    squares / (expected as f64) < freedom + 5.0 * (2.0 * freedom).sqrt()
}

#[test]
fn below_is_even_for_small_bounds() {
    let mut rng = Rng::new(1);
    for bound in [2, 6, 37, 52] {
        assert!(is_even(bound, || rng.below(bound as u64) as usize), "below({bound})");
    }
}

#[test]
fn below_is_even_where_plain_scaling_is_not() {
    let mut rng = Rng::new(2);
    assert!(!is_even(3, || ((u64::from(rng.next_u32()) * (3 << 30)) >> 32) as usize % 3));
    for bound in [3 << 30, 3 << 62] {
        assert!(is_even(3, || (rng.below(bound) % 3) as usize));
        assert!(is_even(3, || (rng.below(bound) / (bound / 3)) as usize));
    }
}

#[test]
fn every_order_of_a_shuffle_is_as_likely() {
    let (mut rng, mut orders) = (Rng::new(3), Vec::new());
    assert!(is_even(24, || {
        let mut items = [0, 1, 2, 3];
        rng.shuffle(&mut items);
        orders.iter().position(|&order| order == items).unwrap_or_else(|| {
            orders.push(items);
            orders.len() - 1
        })
    }));
}

#[test]
fn every_card_is_as_likely_to_be_drawn() {
    let mut rng = Rng::new(4);
    let stock = Pack::PIQUET.doubled().cards();
    assert!(is_even(32, || stock.clone().draw(&mut rng).unwrap().index() - 20));
}

#[test]
fn one_roll_in_six_is_a_double() {
    let mut rng = Rng::new(5);
    let doubles = (0..60_000).filter(|_| Roll::random(&mut rng).is_double()).count();
    assert!(doubles.abs_diff(10_000) < 450, "{doubles}");
}

#[test]
fn nothing_is_chosen_from_nothing() {
    assert_eq!(Rng::new(0).choose::<u8>(&[]), None);
    assert_eq!(Rng::new(0).choose(&[9]), Some(&9));
}

#[test]
fn a_saved_generator_goes_on_where_it_was() {
    let mut rng = Rng::new(6);
    for _ in 0..70 {
        let mut loaded: Rng = serde_json::from_str(&serde_json::to_string(&rng).unwrap()).unwrap();
        assert_eq!(loaded.next_u32(), rng.next_u32());
    }
}

#[test]
fn a_seed_is_a_number_or_64_hex_digits() {
    assert_eq!(" 18446744073709551615\n".parse(), Ok(Seed::from(u64::MAX)));
    assert_eq!("Ab".repeat(32).parse(), Ok(Seed::from_bytes([0xab; 32])));
    for bad in ["", "-1", "18446744073709551616", &"g".repeat(64), &"é".repeat(32), &"a".repeat(63)]
    {
        assert!(bad.parse::<Seed>().is_err(), "{bad}");
    }
}

#[test]
fn an_error_does_not_quote_a_mistyped_seed() {
    assert_eq!(format!("{}.", "ab".repeat(32)).parse::<Seed>().unwrap_err().found(), "…");
}

#[test]
fn seeds_from_the_system_differ() {
    assert_ne!(Seed::from_os().unwrap(), Seed::from_os().unwrap());
}

#[test]
fn rand_draws_from_the_same_stream() {
    assert_eq!(rand::RngExt::random::<u32>(&mut Rng::new(7)), Rng::new(7).next_u32());
}
