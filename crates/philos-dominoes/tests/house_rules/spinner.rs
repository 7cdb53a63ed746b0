use super::*;

/// The spinner 4-4 is covered on both sides.
fn open(rules: &str, hands: &str) -> Dominoes {
    table(&format!("spinner=on {rules}"), "6-4 4-4 4-2", hands)
}

#[test]
fn the_arms_open_once_both_sides_are_covered() {
    let game = table("spinner=on", "", "4-4 4-3 0-0 | 4-2 4-1 1-1").then("lead 4-4, left 4-2");
    assert_eq!((game.listed(), seen(&game).arms()), ("right 4-3".into(), None));
    assert_eq!(
        game.refusal("up 4-3"),
        "the arms of the spinner 4-4 open once both its sides are covered"
    );
    assert_eq!(game.then("right 4-3").listed(), "down 4-1, up 4-1");
}

#[test]
fn only_the_first_double_is_a_spinner_even_if_it_is_not_the_lead() {
    let game = table("spinner=on", "6-3", "3-3 6-1 5-3 0-0 | 6-6 6-5 3-2 1-0");
    assert_eq!(game.refusal("up 6-1"), "there is no spinner until a double is laid");
    let game = game.then("right 3-3, left 6-6, left 6-1");
    assert_eq!(seen(&game).arms(), None);
    let game = game.then("right 3-2");
    assert_eq!(game.listed(), "down 3-5, up 3-5");
    assert_eq!(imagined(&game.view(Viewer::All)), game);
}

#[test]
fn an_arm_grows_like_number_to_like() {
    let game = open("", "4-1 5-0 | 5-1 4-3").then("up 4-1");
    assert_eq!(game.listed(), "down 4-3, up 1-5");
    assert_eq!(game.refusal("up 4-3"), "4-3 does not fit the up arm, which shows 1");
    assert_eq!(game.effect("up 1-5".parse().unwrap()).unwrap().arms, Some([5, 4]));
    assert_eq!(seen(&game.then("up 1-5")).spinner.unwrap().up.to_string(), "4-1 1-5");
}

#[test]
fn a_tile_that_fits_only_an_arm_must_be_laid_and_keeps_the_round_open() {
    let game = open("scoring=penalty", "0-0 | 4-1").then("pass");
    assert_eq!(game.refusal("pass"), "you must lay a tile if you can; you hold 4-1");
    let table = seen(&game.then("down 4-1")).last_table.unwrap();
    assert_eq!(table.spinner.unwrap().down.to_string(), "4-1");
}

#[test]
fn without_the_option_a_double_has_no_arms() {
    let game = table("", "6-4 4-4 4-2", "4-1 | 0-0");
    assert_eq!((game.listed(), seen(&game).spinner), ("draw".into(), None));
    assert!(game.refusal("up 4-1").starts_with("the line has only two ends with spinner=off"));
}

#[test]
fn moves_on_the_arms_are_read_as_people_type_them() {
    let game = open("", "4-1 5-0 | 5-1 6-1 0-0").then("UP 1-4");
    assert_eq!(game.parse("5-1").unwrap().to_string(), "up 1-5");
    assert_eq!(game.refusal("0-0"), "0-0 fits none of the four ends");
    assert!(game.refusal("6-1").starts_with("6-1 fits in several places"));
    let error = game.play("up 5-1".parse().unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "the touching half comes first: `up 1-5`");
}

#[test]
fn the_diagram_shows_the_arms_and_the_count() {
    let game = open("scoring=fives", "4-1 5-0 | 5-1 0-0").then("up 4-1, up 1-5");
    assert_eq!(
        seen(&game).to_string(),
        "round 1   boneyard 21   spinner 4-4   ends add up to 13\n[6|4][4|4][4|2]\n\
         up    [4|1][1|5]\ndown  open for a 4\n> player 0     0  ??\n  player 1     0  ??"
    );
}

#[test]
fn a_spinner_that_is_left_over_from_before_an_edit_is_repaired() {
    let stale = seen(&open("", "4-1 5-0 | 0-0").then("up 4-1")).spinner;
    for (rules, line, spinner) in [
        ("", "6-4 4-4 4-2", None),
        ("spinner=on", "6-4", None),
        ("spinner=on", "6-4 4-4 4-2", Some("4-4")),
        ("spinner=on", "6-3 3-3 3-4 4-4", Some("3-3")),
    ] {
        let mut view = view(rules, line, "4-1 | 0-0");
        view.spinner = stale.clone();
        let bare = spinner.map(|tile| Spinner::new(tile.parse().unwrap()));
        assert_eq!(seen(&imagined(&view)).spinner, bare, "{line}");
    }
}

#[test]
fn an_arm_that_does_not_match_is_refused() {
    let mut view = open("", "4-1 5-0 | 0-0").then("up 4-1").view(Viewer::All);
    view.spinner.as_mut().unwrap().up = "1-4".parse().unwrap();
    let error = Dominoes::imagine(&view, &mut Rng::new(0)).unwrap_err().to_string();
    assert!(error.starts_with("spinner: a tile lies on an arm that is closed"), "{error}");
}
