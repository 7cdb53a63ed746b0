//! The engine tier against a slow search, on random and on nearly blocked positions.

mod slow;

use std::collections::BTreeSet;

use philos_backgammon::{Backgammon, Move, Phase, Play, Point, Position, Roll, Rules, Side};
use philos_core::{Game, Player, Rng, Viewer};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

/// Up to `stacks` stacks of these `heights`, on points up to `reach`.
fn stacks(
    stacks: std::ops::RangeInclusive<usize>,
    heights: &'static [u8],
    reach: u8,
) -> impl Strategy<Value = Vec<(u8, u8)>> {
    prop::collection::vec((1..=reach, select(heights)), stacks)
}

/// As many of the `stacks` as fit beside the `other` side.
fn side(stacks: Vec<(u8, u8)>, other: Side) -> Side {
    stacks.into_iter().fold(Side::FINISHED, |side, (number, count)| {
        let point = Point::new(number).unwrap();
        let free = point.for_opponent().is_none_or(|theirs| other.count(theirs) == 0);
        Side::new(side.stacks().chain([(point, count)])).filter(|_| free).unwrap_or(side)
    })
}

fn positions() -> impl Strategy<Value = Position> {
    let turned = |stacks: Vec<(u8, u8)>| stacks.into_iter().map(|(at, n)| (25 - at, n)).collect();
    let scattered = (stacks(1..=9, &[1, 1, 2, 3], 25), stacks(1..=12, &[1, 1, 2, 3], 25));
    let blocked =
        (stacks(1..=3, &[1, 1, 2, 5], 14), stacks(8..=16, &[1, 2, 2], 13).prop_map(turned));
    let entering = (stacks(0..=4, &[1, 2], 24), 1..=3u8, stacks(3..=12, &[1, 2, 2], 9))
        .prop_map(|(own, bar, other)| ([vec![(25, bar)], own].concat(), other));
    let bearing_off = (stacks(1..=4, &[1, 1, 2], 8), stacks(1..=5, &[1, 2], 7).prop_map(turned));
    prop_oneof![scattered, blocked, entering, bearing_off].prop_filter_map(
        "a game in play",
        |(own, other)| {
            let mover = side(own, Side::FINISHED);
            Position::new(mover, side(other, mover))
                .ok()
                .filter(|position| position.win().is_none())
        },
    )
}

fn plays(position: &Position, roll: Roll) -> Vec<(Play, Position)> {
    let mut plays = Vec::new();
    position.moves_into(roll, &mut plays);
    plays
}

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn each_result_of_the_slow_search_is_given_once_with_as_many_dice(position in positions()) {
        for roll in Roll::ALL {
            let (plays, slow) = (plays(&position, roll), slow::sequences(&position, roll));
            let mut results: Vec<_> = plays.iter().map(|&(_, result)| result).collect();
            results.sort();
            let expected: BTreeSet<_> = slow.iter().map(|&(_, result)| result).collect();
            prop_assert_eq!(results, Vec::from_iter(expected), "{}", roll);
            for (play, result) in plays {
                prop_assert!(slow.contains(&(play.steps().to_vec(), result)), "{roll}: {play}");
            }
        }
    }

    #[test]
    fn checkers_are_conserved_and_the_effect_tells_where_they_go(position in positions()) {
        let all = |side: Side| side.stacks().map(|(_, count)| count).sum::<u8>() + side.count(Point::OFF);
        let pips = |side: Side| side.stacks().map(|(at, n)| u16::from(at.number()) * u16::from(n)).sum::<u16>();
        for (play, result) in Roll::ALL.into_iter().flat_map(|roll| plays(&position, roll)) {
            let (effect, moved, other) = (position.effect(play), result.opponent(), result.mover());
            prop_assert_eq!((all(moved), all(other), moved.pips()), (15, 15, pips(moved)));
            prop_assert_eq!(moved.count(Point::OFF), position.mover().count(Point::OFF) + effect.borne_off);
            prop_assert_eq!(other.count(Point::BAR), position.opponent().count(Point::BAR) + effect.hits.len() as u8);
            prop_assert_eq!((position.after(play), effect.win), (result, result.win()));
        }
    }

    #[test]
    fn every_way_of_writing_a_play_is_read_as_the_listed_one(position in positions()) {
        for roll in Roll::ALL {
            let listed = position.moves(roll);
            for &play in listed.iter().step_by(1 + listed.len() / 20) {
                prop_assert_eq!(position.check(roll, play), Ok(()));
                let text = position.notate(play).to_string();
                prop_assert_eq!(position.parse_move(roll, &text), Ok(play), "{}: {}", roll, text);
            }
            if !roll.is_double() {
                for (steps, result) in slow::sequences(&position, roll) {
                    let typed = Play::new(steps).unwrap();
                    let play = position.parse_move(roll, &typed.to_string()).unwrap();
                    prop_assert_eq!(position.after(play), result);
                    prop_assert_eq!(position.check(roll, typed).is_ok(), listed.contains(&typed));
                }
            }
        }
    }

    #[test]
    fn a_draft_offers_exactly_the_steps_that_lead_to_a_legal_play(position in positions(), seed: u64) {
        let mut rng = Rng::new(seed);
        for roll in Roll::ALL {
            let (mut draft, mut slow) = (position.draft(roll), slow::sequences(&position, roll));
            loop {
                let made = draft.steps().len();
                let next: BTreeSet<_> = slow.iter().filter_map(|(steps, _)| steps.get(made).copied()).collect();
                prop_assert_eq!(Vec::from_iter(draft.choices()), Vec::from_iter(next.into_iter().rev()), "{:?}", draft);
                for step in draft.choices() {
                    prop_assert!(draft.targets(step.from()).unwrap().contains(&step.to()), "{:?}", draft);
                }
                for from in (0..=25).filter_map(Point::new) {
                    let movable = draft.choices().any(|step| step.from() == from);
                    prop_assert_eq!(draft.targets(from).is_ok(), movable, "{} {:?}", from, draft);
                }
                let choices: Vec<_> = draft.choices().collect();
                let Some(&step) = rng.choose(&choices) else { break };
                prop_assert_eq!((draft.finish(), draft.push(step)), (None, Ok(())));
                slow.retain(|(steps, _)| steps[made] == step);
            }
            let Some(Move::Play(play)) = draft.finish() else { panic!("{draft:?}") };
            prop_assert_eq!(position.play(roll, play), Ok(slow.first().unwrap().1));
        }
    }

    #[test]
    fn nothing_depends_on_which_player_moves(position in positions(), roll in select(&Roll::ALL[..])) {
        let [first, second] = [Player(0), Player(1)].map(|player| {
            let mut view = Backgammon::new(Rules::default()).unwrap().view(Viewer::All);
            (view.position, view.player, view.phase) = (position, player, Phase::Play(roll));
            let game = Backgammon::imagine(&view, &mut Rng::new(0)).unwrap();
            let outcome = |mv| {
                let next = game.play(mv).unwrap();
                (mv, *next.board(), next.scores()[player], next.scores()[player.left(2)])
            };
            game.moves().into_iter().take(50).map(outcome).collect::<Vec<_>>()
        });
        prop_assert_eq!(first, second);
        prop_assert_eq!(position.has_contact(), position.swapped().has_contact());
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }
}
