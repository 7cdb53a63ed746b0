//! Options from one definition, and places from scores.

use philos_core::{List, Options, Player, Scores, options::NoOptions};

philos_core::options! {
    /// Some options.
    struct Rules {
        /// How many play,
        /// at this table.
        players: u8 = 4, in 2..=6;
        /// Whether a six earns another roll.
        six_again: bool = false;
    }
}

#[test]
fn options_are_read_as_people_type_them() {
    for typed in ["players=3 six-again=on", "\u{feff}SIX_AGAIN = Yes,\r\n Players=03\n"] {
        assert_eq!(typed.parse::<Rules>().unwrap().to_string(), "players=3 six-again=on");
    }
    assert_eq!("players=4".parse::<Rules>().unwrap().to_string(), "");
}

#[test]
fn an_error_names_the_option() {
    for (text, reason) in [
        ("players=7", "option `players` takes 2 to 6, not `7`"),
        ("players=256", "option `players` takes 2 to 6, not `256`"),
        ("six-again=", "option `six-again` takes on or off, not ``"),
        ("player=3", "there is no option `player`; there are players, six-again"),
        ("players=3 players=3", "option `players` is given twice"),
        ("six-again players=3", "expected an option as name=value, but found `six-again`"),
        (&" ".repeat(5000), "the options are longer than 4096 bytes"),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap_err().to_string(), reason);
    }
    assert_eq!(
        "a=b".parse::<NoOptions>().unwrap_err().to_string(),
        "there is no option `a`; this game has none"
    );
    assert!(Rules { players: 1, ..Rules::default() }.validate().is_err());
}

#[test]
fn the_list_gives_names_values_and_help() {
    let told = |option: &philos_core::options::OptionInfo| {
        format!(
            "{}={} ({}) {}",
            option.name(),
            Rules::default().value(option.name()).unwrap(),
            option.values(),
            option.help()
        )
    };
    assert!(Rules::list().iter().map(told).eq([
        "players=4 (2 to 6) How many play, at this table.",
        "six-again=off (on or off) Whether a six earns another roll.",
    ]));
}

#[test]
fn equal_scores_share_a_place_and_whoever_gave_up_is_last() {
    let scores = Scores::from([5, -3, 5, 0].into_iter().collect::<List<_, _>>());
    assert_eq!(scores.places(None)[..], [1, 4, 1, 3]);
    assert_eq!(scores.places(Some(Player(0)))[..], [4, 3, 1, 2]);
}
