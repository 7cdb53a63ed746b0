//! What every game's list of options tells a settings form is true.

use philos::{
    Builtin, Options, Visitor, maumau,
    options::{Each, OptionInfo},
    poker,
};

#[test]
fn the_builder_keeps_a_value_that_is_the_books_too() {
    let rules = maumau::Rules::builder().rounds(3).target(100).build().unwrap();
    assert_eq!((rules.rounds, rules.target), (3, 100));
    assert_eq!(maumau::Rules::builder().rounds(3).build().unwrap().target, 0);

    let holdem = poker::Rules::builder().variant(poker::Variant::Holdem);
    assert_eq!(holdem.ante(Each::all(1)).build().unwrap().ante, Each::all(1));
    assert_eq!(holdem.build(), "variant=holdem".parse());
    assert_eq!(holdem.players(1).build(), "variant=holdem players=1".parse());
}

/// Settings that meet all that `option` needs.
fn settings_for<O: Options>(option: &OptionInfo) -> String {
    let unmet =
        option.needs().filter(|need| !need.holds(O::default().value(need.option()).unwrap()));
    unmet.map(|need| format!("{}={} ", need.option(), need.values().next().unwrap())).collect()
}

struct Listed;

impl Visitor for Listed {
    type Output = ();

    fn visit<G: Builtin>(self) {
        for option in G::Rules::list() {
            let (name, values) = (option.name(), option.values());
            assert!(option.label().starts_with(char::is_uppercase), "{name} has no label");
            let settings = settings_for::<G::Rules>(option);
            assert!(settings.parse::<G::Rules>().unwrap().applies(name), "{name}: {settings}");

            let numbers = values.numbers().take(20).map(|number| number.to_string());
            let listed: Vec<_> =
                values.words.iter().map(|&word| word.into()).chain(numbers).collect();
            let takes =
                |value: &&String| format!("{settings}{name}={value}").parse::<G::Rules>().is_ok();
            let taken = listed.iter().filter(takes).count();
            assert!(taken >= listed.len().min(2), "{} {settings}{name} cannot be changed", G::NAME);
        }
    }
}

#[test]
fn every_option_has_a_label_and_can_be_changed_once_it_has_what_it_needs() {
    philos::GAMES.iter().for_each(|name| philos::with_game(name, Listed).unwrap());
}

#[test]
fn an_option_tells_its_step_and_what_it_depends_on() {
    use philos::backgammon;

    let find = |list: &[OptionInfo], name| *list.iter().find(|one| one.name() == name).unwrap();
    let deck = find(poker::Rules::list(), "deck").values();
    assert!(deck.numbers().eq((20..=52).step_by(4)));
    assert_eq!(deck.to_string(), "20 to 52 in steps of 4");
    let limit = find(backgammon::Rules::list(), "cube-limit").values();
    assert!(limit.numbers().eq((0..=12).map(|power| 1 << power)));

    let money: backgammon::Rules = "length=0".parse().unwrap();
    assert!(money.applies("jacoby") && !money.applies("crawford"));
    let book = backgammon::Rules::default();
    assert!(!book.applies("jacoby") && book.applies("crawford"));
    assert!(!poker::Rules::default().applies("cap"));
}
