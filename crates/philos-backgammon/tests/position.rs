//! The rules of a play, and what else the engine tier tells.

use philos_backgammon::{Move, Play, Point, Position, Roll, SetupError, Side, Win};
use philos_testkit::sorted_with;

fn position(mover: &str, opponent: &str) -> Position {
    Position::new(mover.parse().unwrap(), opponent.parse().unwrap()).unwrap()
}

fn roll(dice: &str) -> Roll {
    dice.parse().unwrap()
}

fn listed(position: Position, dice: &str) -> String {
    sorted_with(position.moves(roll(dice)), ", ")
}

fn refusal(position: Position, dice: &str, text: &str) -> String {
    position.parse_move(roll(dice), text).unwrap_err().to_string()
}

#[test]
fn doubles_are_played_four_times() {
    assert_eq!(listed(position("20x1", "1x1"), "33"), "20/17 17/14 14/11 11/8");
    assert_eq!(refusal(Position::START, "44", "13/5(3)"), "the roll 4 4 gives only four steps");
}

#[test]
fn two_checkers_close_a_point() {
    assert_eq!(listed(position("20x1", "8x2 6x2"), "31"), "pass");
    assert_eq!(refusal(Position::START, "52", "24/19 13/11"), "your opponent holds the 19 point");
}

#[test]
fn a_lone_checker_is_hit_and_goes_to_the_bar() {
    let (before, play) = (position("20x2", "8x1 1x1"), "20/19 20/17".parse().unwrap());
    assert_eq!(before.play(roll("31"), play), Ok(position("25x1 1x1", "19x1 17x1")));
    assert_eq!(before.effect(play).hits.to_string(), "17");
}

#[test]
fn checkers_on_the_bar_enter_first() {
    let position = position("25x2 13x1", "6x2");
    assert_eq!(listed(position, "63"), "bar/22");
    assert_eq!(
        refusal(position, "63", "bar/22 13/7"),
        "a checker on the bar must enter before any other moves"
    );
}

#[test]
fn as_many_dice_as_possible_are_played() {
    // After 9/7 no 6 could be played.
    let position = position("24x1 9x1 5x1", "7x2 3x2 24x2");
    assert_eq!(listed(position, "62"), "9/3 5/3");
    let message = refusal(position, "62", "9/7");
    assert_eq!(message, "you must play as many dice as you can, which here is 2");
}

#[test]
fn a_last_checker_plays_both_dice_too() {
    let position = position("4x1", "22x1");
    assert_eq!(listed(position, "61"), "4/3 3/off");
    assert_eq!(position.after(position.moves(roll("61"))[0]).mover().to_string(), "25x1");
}

#[test]
fn of_two_dice_that_cannot_both_be_played_the_higher_is() {
    let position = position("20x1", "14x2");
    assert_eq!(listed(position, "63"), "20/14");
    assert_eq!(
        refusal(position, "63", "20/17"),
        "when only one die can be played it must be the higher: play the 6"
    );
}

#[test]
fn checkers_are_borne_off_only_when_all_are_home() {
    assert_eq!(listed(position("9x1 2x1", "1x1"), "22"), "9/7 7/5 5/3 2/off, 9/7 7/5 5/3 3/1");
    assert_eq!(
        refusal(position("9x1 2x1", "1x1"), "21", "9/8 2/off"),
        "you may bear off only with all your checkers home; one is on the 8 point"
    );
}

#[test]
fn a_higher_die_bears_off_from_the_highest_point_and_moving_instead_is_allowed() {
    let position = position("5x2 2x1", "1x1");
    assert_eq!(listed(position, "62"), "5/off 2/off, 5/off 5/3");
    assert_eq!(
        refusal(position, "62", "2/off 5/3"),
        "a 6 cannot bear off from the 2 point while you have a checker on the 5 point"
    );
}

#[test]
fn plays_that_lead_to_one_position_are_one_move() {
    let (start, other_route) = (position("20x1", "1x1"), "20/19 19/16".parse().unwrap());
    assert_eq!(listed(start, "31"), "20/17 17/16");
    let refused = start.check(roll("31"), other_route).unwrap_err();
    assert_eq!(refused.to_string(), "this play is listed as `20/17 17/16`");
    assert_eq!(listed(position("20x1", "6x1"), "31"), "20/17 17/16, 20/19 19/16");
}

#[test]
fn a_span_takes_the_route_that_hits_nothing_or_else_the_only_one() {
    let read = |other| position("20x1", other).parse_move(roll("31"), "20/16");
    assert_eq!(read("8x1").unwrap().to_string(), "20/19 19/16");
    assert_eq!(read("8x1 6x2").unwrap().to_string(), "20/17 17/16");
    assert_eq!(
        read("8x1 6x1").unwrap_err().to_string(),
        "20/16 can hit on either of two points; name the one on its way"
    );
}

#[test]
fn a_refusal_names_the_step_that_is_wrong() {
    for text in ["24/18 13/10", "24/22 13/10"] {
        let message = refusal(Position::START, "62", text);
        assert_eq!(message, "13/10 does not fit what is left of the roll 6 2");
    }
    assert_eq!(
        refusal(Position::START, "62", "bar/23 13/7"),
        "you have no checker to move from the bar"
    );
    assert_eq!(
        refusal(Position::START, "62", "24/18 13/x"),
        "expected a play, such as 24/18 13/11, but found `13/x`"
    );
}

#[test]
fn plays_are_notated_as_people_write_them() {
    let position = position("25x1 8x3 6x2", "20x1 3x1");
    for (dice, text) in [
        ("33", "bar/22* 8/5*(2) 6/3"),
        ("33", "bar/22* 8/5*/2 8/5"),
        ("54", "bar/16"),
        ("35", "bar/22*/17"),
    ] {
        let play = position.parse_move(roll(dice), text).unwrap();
        assert_eq!(position.notate(play).to_string(), text);
    }
    assert_eq!(position.notate(Play::PASS).to_string(), "pass");
}

#[test]
fn the_kind_of_win_depends_on_the_losers_checkers() {
    for (loser, win) in [
        ("24x14", Win::Single),
        ("18x15", Win::Gammon),
        ("1x14 19x1", Win::Backgammon),
        ("1x14 25x1", Win::Backgammon),
    ] {
        let finished = position(loser, "-");
        assert_eq!((finished.win(), finished.swapped().win()), (Some(win), Some(win)));
        assert_eq!(finished.count_moves(roll("21")), 0);
    }
    assert_eq!(Position::START.win(), None);
}

#[test]
fn there_is_contact_until_the_last_checkers_have_passed() {
    assert!(position("13x1", "13x1").has_contact() && position("25x1", "1x1").has_contact());
    assert!(!position("12x1", "12x1").has_contact() && !position("25x1", "-").has_contact());
}

#[test]
fn pips_are_counted() {
    assert_eq!((Side::START.pips(), Side::FINISHED.pips()), (167, 0));
    for point in Point::all().chain([Point::BAR]) {
        assert_eq!(Side::new([(point, 15)]).unwrap().pips(), 15 * u16::from(point.number()));
    }
}

#[test]
fn perft_counts_every_play_of_every_roll() {
    let replies = |roll| {
        Position::START.moves(roll).into_iter().map(|play| Position::START.after(play).perft(1))
    };
    assert_eq!([0, 1].map(|depth| Position::START.perft(depth)), [1, 447]);
    assert_eq!(Position::START.perft(2), Roll::ALL.into_iter().flat_map(replies).sum::<u64>());
}

#[test]
fn points_have_coordinates_and_an_opposite_number() {
    let at = |number| Point::new(number).unwrap();
    let corners = [1, 12, 13, 24, 25].map(|number| at(number).coordinates());
    assert_eq!(corners, [Some((11, 0)), Some((0, 0)), Some((0, 1)), Some((11, 1)), None]);
    assert_eq!((at(1).for_opponent(), Point::OFF.for_opponent()), (Some(at(24)), None));
}

#[test]
fn an_impossible_position_is_refused() {
    let new =
        |mover: &str, other: &str| Position::new(mover.parse().unwrap(), other.parse().unwrap());
    let closed = "1x2 2x2 3x2 4x2 5x2 6x2 25x1";
    assert_eq!(new("6x1", "19x1"), Err(SetupError::SharedPoint(Point::new(6).unwrap())));
    assert_eq!(new("-", "-"), Err(SetupError::NoCheckers));
    assert_eq!(new(closed, closed), Err(SetupError::BothShutOut));
    assert_eq!("//////////////".parse::<Position>(), Err(SetupError::TooManyCheckers));
    assert!(matches!("4HPwATDgc/ABM".parse::<Position>(), Err(SetupError::Syntax(_))));
    assert_eq!("6x9 5x7".parse::<Side>().unwrap_err().expected(), "no more than 15 checkers");
}

#[test]
fn a_draft_refuses_a_dead_end_and_can_be_taken_back() {
    // After 9/7 no 6 could be played.
    let start = position("24x1 9x1 5x1", "7x2 3x2 24x2");
    let mut draft = start.draft(roll("62"));
    let untouched = draft;
    assert_eq!(philos_core::text::join(draft.choices(), " ").to_string(), "9/3 5/3");
    let refused = draft.push("9/7".parse().unwrap()).unwrap_err();
    assert_eq!(refused.to_string(), "you must play as many dice as you can, which here is 2");
    assert_eq!(draft, untouched);

    draft.push("5/3".parse().unwrap()).unwrap();
    assert_eq!(draft.board().mover().to_string(), "3x1 9x1 24x1");
    assert_eq!((draft.dice_left().to_string(), draft.finish()), ("6".into(), None));
    draft.push("9/3".parse().unwrap()).unwrap();
    assert_eq!(draft.finish(), Some(Move::Play("9/3 5/3".parse().unwrap())));
    assert_eq!([draft.pop(), draft.pop()].map(|step| step.unwrap().to_string()), ["9/3", "5/3"]);
    assert_eq!((draft.pop(), draft), (None, untouched));
}

/// The steps of one span, or why it is refused.
fn carried(position: Position, dice: &str, from: &str, to: &str) -> String {
    let mut draft = position.draft(roll(dice));
    let outcome = draft.push_span(from.parse().unwrap(), to.parse().unwrap());
    assert_eq!(outcome.is_err(), draft == position.draft(roll(dice)));
    let steps = Play::new(draft.steps().iter().copied()).unwrap();
    outcome.map_or_else(|illegal| illegal.to_string(), |()| steps.to_string())
}

#[test]
fn a_span_takes_the_fewest_steps_and_hits_least() {
    assert_eq!(carried(Position::START, "22", "13", "7"), "13/11 11/9 9/7");
    assert_eq!(carried(position("3x2", "1x1"), "61", "3", "off"), "3/off");
    assert_eq!(carried(position("13x1", "15x1"), "31", "13", "9"), "13/12 12/9");
    assert_eq!(carried(position("13x1", "13x1"), "31", "13", "9"), "13/10 10/9");
    assert_eq!(
        carried(position("13x1", "13x1 15x1"), "31", "13", "9"),
        "13/9 can hit on either of two points; name the one on its way"
    );
}

#[test]
fn any_two_places_are_a_span_or_get_a_reason() {
    let reason = |from, to| carried(Position::START, "65", from, to);
    assert_eq!(reason("24", "19"), "your opponent holds the 19 point");
    assert_eq!(reason("24", "3"), "24/3 does not fit what is left of the roll 6 5");
    assert_eq!(reason("6", "12"), "6/12 does not fit what is left of the roll 6 5");
    assert_eq!(reason("6", "6"), "6/6 does not fit what is left of the roll 6 5");
    assert_eq!(reason("7", "1"), "you have no checker to move from the 7 point");
    assert_eq!(reason("off", "1"), "you have no checker to move from off the board");
}

#[test]
fn a_checker_has_targets_or_a_reason_to_stay() {
    let targets = |position: Position, dice, from: &str| {
        let targets = position.draft(roll(dice)).targets(from.parse().unwrap());
        targets.map_or_else(|illegal| illegal.to_string(), |targets| targets.to_string())
    };
    assert_eq!(targets(Position::START, "22", "13"), "11 9 7 5");
    assert_eq!(targets(Position::START, "55", "24"), "your opponent holds the 19 point");
    assert_eq!(
        targets(position("25x1 8x1", "1x1"), "31", "8"),
        "a checker on the bar must enter before any other moves"
    );
}
