//! Entering a move click by click.

use philos_core::{Game, Rng};
use philos_draughts::{Draughts, Square};

use crate::{VARIANTS, brazilian, international, plain::random_position};

/// The refusal of the last of these `clicks`.
#[track_caller]
fn refusal(game: &Draughts, clicks: &str) -> String {
    let mut draft = game.draft();
    let refused = clicks.split(' ').find_map(|click| draft.push(click.parse().unwrap()).err());
    assert_eq!(draft.clicks().len() + 1, clicks.split(' ').count());
    refused.unwrap().to_string()
}

#[test]
fn a_wrong_click_is_refused_with_its_rule() {
    let game = brazilian("W:Wa3,g1,h6:Bb4,f2,f4");
    assert_eq!(refusal(&game, "h6"), "you must capture: your piece on g1 can jump f2");
    assert_eq!(refusal(&game, "a3"), "you must capture the most pieces: g1xe3xg5 takes 2");
    assert_eq!(refusal(&game, "g1 h2"), "you must capture: your piece on g1 can jump f2");
    assert_eq!(
        refusal(&game, "g1 e3 g1"),
        "the piece on f2 stays until the move ends, and cannot be jumped twice"
    );
    assert_eq!(refusal(&game, "32"), "this board has no square 32");
    assert_eq!(refusal(&international("W:W31-50:B1"), "46"), "the piece on 46 has no move");
    assert_eq!(refusal(&international("W:W31:B"), "31"), "the game is over");
}

#[test]
fn a_click_on_another_route_of_a_move_names_the_listed_one() {
    assert_eq!(
        refusal(&international("W:WK46:B37,10"), "46 23"),
        "that move is entered as 46x32x5"
    );
}

#[test]
fn a_capture_of_19_pieces_can_be_entered() {
    let game = international("W:WK49:B7-10,12,17-21,28-32,34,39-43");
    let (mv, mut draft) = (game.moves()[0], game.draft());
    assert_eq!(mv.capture_count(), 19);
    mv.route().into_iter().for_each(|square| draft.push(square).unwrap());
    assert_eq!(draft.finish(), Some(mv));
    assert!(draft.push(mv.from()).is_err());
}

#[test]
fn exactly_the_choices_are_accepted_and_they_lead_to_a_legal_move() {
    let mut rng = Rng::new(4);
    for variant in VARIANTS.repeat(150) {
        let rules = format!("variant={variant}").parse().unwrap();
        let game = Draughts::starting_at(rules, random_position(variant, &mut rng)).unwrap();
        let mut draft = game.draft();
        loop {
            let choices: Vec<_> = draft.choices().collect();
            for square in Square::all(variant) {
                let is_accepted = draft.push(square).map(|()| draft.pop()).is_ok();
                assert_eq!(is_accepted, choices.contains(&square));
            }
            let Some(&click) = rng.choose(&choices) else { break };
            draft.push(click).unwrap();
        }
        assert_eq!(draft.finish().is_some_and(|mv| game.play(mv).is_ok()), game.ending().is_none());
    }
}
