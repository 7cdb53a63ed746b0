//! The throw, the geometry and the odds: everything that the model promises.

use std::collections::HashSet;

use philos_core::{Event, Game, Rng, Turn, Viewer, explore, options::Each};
use philos_mikado::{Chance, Landing, Lying, Mikado, Move, Stick, Sticks, Technique, View};
use philos_testkit::start;

const TECHNIQUES: [Technique; 4] =
    [Technique::Lift, Technique::Press, Technique::Slide, Technique::Flick];

fn edited(game: &Mikado, edit: impl FnOnce(&mut View)) -> Mikado {
    let mut view = game.view(Viewer::All);
    view.odds.clear();
    edit(&mut view);
    Mikado::imagine(&view, &mut Rng::new(0)).unwrap()
}

/// Sticks 1, 2 and so on lie there, from the bottom up. Player 0 has won the rest, and so the tool.
fn pile(landings: &[(i16, i16, u8)]) -> Mikado {
    edited(&start(""), |view| {
        let lying = |(stick, &(x, y, angle))| Lying { stick, at: Landing { x, y, angle } };
        view.pile = Sticks::FULL.iter().skip(1).zip(landings).map(lying).collect();
        view.won[0] = Sticks::FULL - view.pile.iter().map(|lying| lying.stick).collect();
        view.rethrow = false;
    })
}

fn stick(number: usize) -> Stick {
    Stick::from_index(number).unwrap()
}

fn odds(game: &Mikado, technique: Technique, stick: Stick) -> u16 {
    game.effect(technique.on(stick).into()).unwrap().steady
}

fn all_odds(game: &Mikado, number: usize) -> [u16; 4] {
    TECHNIQUES.map(|technique| odds(game, technique, stick(number)))
}

fn best_move(game: &Mikado) -> Move {
    game.odds().iter().max_by_key(|odds| odds.steady).unwrap().attempt.into()
}

/// Plays a game at random, but for the `greedy` player, and shows `look` each state with a player to move.
fn play(rules: &str, greedy: Option<u8>, rng: &mut Rng, mut look: impl FnMut(&Mikado)) -> Mikado {
    let mut game = start::<Mikado>(rules);
    while let Some(mut event) = explore::random_event(&game, rng) {
        if let Turn::Player(player) = game.turn() {
            look(&game);
            if Some(player.0) == greedy {
                event = Event::Move(best_move(&game));
            }
        }
        game.advance(event);
    }
    game
}

/// States from ordinary rounds, and the extremes: a heap on one spot, and sticks packed side by side.
fn samples() -> Vec<Mikado> {
    let side_by_side: Vec<_> = (0..40).map(|i| (i / 20 * 1001, i % 20 * 17, 0)).collect();
    let mut states = vec![pile(&[(0, 0, 0); 40]), pile(&side_by_side)];
    play("rounds=6 tool=any", None, &mut Rng::new(1), |game| states.push(game.clone()));
    let ordinary = states.split_off(2);
    states.extend(ordinary.into_iter().step_by(12));
    states
}

fn with_skill(game: &Mikado, skill: u8) -> Mikado {
    edited(game, |view| view.rules.skill = Each::all(skill))
}

#[test]
fn at_every_skill_a_free_stick_is_lifted_95_times_in_100_and_a_covered_one_at_most_twice() {
    let (mut free, mut covered) = (0, 0);
    for game in
        samples().iter().flat_map(|game| [0, 1, 50, 99, 100].map(|skill| with_skill(game, skill)))
    {
        for stick in Sticks::FULL {
            let Some(around) = game.surroundings(stick) else { continue };
            let lift = odds(&game, Technique::Lift, stick);
            if !around.above.is_empty() {
                assert!(lift <= 20, "{lift} for {around:?}");
                covered += 1;
            } else if around.below.is_empty() {
                assert!(lift >= 950, "{lift} for {around:?}");
                free += 1;
            }
        }
    }
    assert!(free > 200 && covered > 200, "{free} {covered}");
}

#[test]
fn taking_a_stick_away_never_lowers_the_odds_of_lifting_another() {
    for game in
        samples().iter().zip([0, 50, 100].into_iter().cycle()).map(|(g, s)| with_skill(g, s))
    {
        let pile = game.view(Viewer::All).pile;
        for gone in pile.iter().map(|lying| lying.stick).filter(|_| pile.len() > 1) {
            let mut after = game.play(Technique::Lift.on(gone).into()).unwrap();
            after.advance(Event::Chance(Chance::Steady));
            for other in pile.iter().map(|lying| lying.stick).filter(|&other| other != gone) {
                assert!(
                    odds(&after, Technique::Lift, other) >= odds(&game, Technique::Lift, other)
                );
            }
        }
    }
}

#[test]
fn more_skill_never_lowers_any_odds_and_they_stay_from_1_to_999() {
    for game in samples().iter().step_by(4) {
        let by_skill: Vec<_> = (0..=100).map(|skill| with_skill(game, skill).odds()).collect();
        for pair in by_skill.windows(2) {
            for (less, more) in pair[0].iter().zip(&pair[1]) {
                assert!(1 <= less.steady && less.steady <= more.steady && more.steady <= 999);
            }
        }
    }
}

#[test]
fn in_ordinary_rounds_each_technique_is_at_times_strictly_the_best() {
    let mut times = [0; 4];
    play("rounds=40", None, &mut Rng::new(2), |game| {
        // Only with the tool are all four compared.
        for of_stick in game.odds().chunk_by(|a, b| a.attempt.stick == b.attempt.stick) {
            for (times, own) in times.iter_mut().zip(of_stick) {
                let beaten = of_stick.iter().filter(|other| other.steady < own.steady).count();
                *times += usize::from(beaten == 3 && own.steady > 500);
            }
        }
    });
    assert!(times.iter().all(|&times| times > 50), "{times:?}");
}

/// How many of 200 games the favourite wins, who sits first and second by turns.
fn wins(mut game: impl FnMut(u8) -> Mikado) -> usize {
    let won = |seat: &u8| game(*seat).places().unwrap()[usize::from(1 - seat)] == 2;
    [0, 1].into_iter().cycle().take(200).filter(won).count()
}

#[test]
fn taking_the_best_odds_beats_random_play_in_95_games_of_100() {
    let mut rng = Rng::new(3);
    let won = wins(|seat| play("", Some(seat), &mut rng, |_| {}));
    assert!(won >= 190, "{won}");
}

#[test]
fn a_round_of_random_play_averages_under_1000_attempts() {
    let mut attempts = 0;
    play("rounds=100", None, &mut Rng::new(4), |_| attempts += 1);
    assert!(attempts < 100 * 1000, "{attempts}");
}

#[test]
fn in_random_play_skill_90_beats_skill_10_in_75_games_of_100() {
    let mut rng = Rng::new(5);
    let won = wins(|seat| {
        play(["skill=90,10", "skill=10,90"][usize::from(seat)], None, &mut rng, |_| {})
    });
    assert!(won >= 150, "{won}");
}

#[test]
fn a_technique_that_does_not_suit_has_odds_of_1() {
    let crossed = pile(&[(0, 0, 0), (0, 0, 90)]);
    assert_eq!(
        [all_odds(&crossed, 1), all_odds(&crossed, 2)],
        [[12, 142, 284, 1], [925, 1, 847, 889]]
    );
    assert_eq!(all_odds(&pile(&[(0, 0, 0)]), 1), [996, 998, 892, 1]);
    let no_free_tip = pile(&[(0, 0, 0), (-520, 0, 90), (520, 0, 90)]);
    assert_eq!(all_odds(&no_free_tip, 1), [988, 1, 1, 1]);
}

#[test]
fn a_stick_slides_more_easily_from_under_one_that_others_hold_up() {
    let slide = |y| all_odds(&pile(&[(0, 0, 0), (0, 200, 0), (0, y, 0), (0, 0, 90)]), 1)[2];
    assert_eq!((slide(900), slide(-200)), (284, 520));
}

#[test]
fn a_stick_is_1000_long_and_16_thick() {
    let meeting = |first, second| {
        let around = pile(&[first, second]).surroundings(stick(1)).unwrap();
        (around.above.len(), around.close.len())
    };
    let (touching, close, apart) = ((1, 0), (0, 1), (0, 0));
    let beside = [16, 17, 40, 41].map(|y| meeting((0, 0, 0), (0, y, 0)));
    let in_line = [1000, 1001, 1024, 1025].map(|y| meeting((0, 0, 90), (0, y, 90)));
    let end_on = [508, 509, 532, 533].map(|x| meeting((0, 0, 0), (x, 0, 90)));
    assert_eq!([beside, in_line, end_on], [[touching, close, close, apart]; 3]);
    assert_eq!(meeting((-2000, -2000, 45), (2000, 2000, 45)), apart);
}

type Point = (f64, f64);

/// The corners of the piece of a stick between two distances from its middle.
fn corners(at: Landing, from: f64, to: f64) -> [Point; 4] {
    let (sin, cos) = f64::from(at.angle).to_radians().sin_cos();
    let (x, y) = (f64::from(at.x), f64::from(at.y));
    [(from, -8.), (to, -8.), (to, 8.), (from, 8.)]
        .map(|(a, b)| (x + a * cos - b * sin, y + a * sin + b * cos))
}

/// The distance between two rectangles, side by side and corner by corner.
fn distance(a: [Point; 4], b: [Point; 4]) -> f64 {
    let sides = |c: [Point; 4]| [0, 1, 2, 3].map(|i| (c[i], c[(i + 1) % 4]));
    let left_of =
        |(p, q): (Point, Point), r: Point| (q.0 - p.0) * (r.1 - p.1) > (q.1 - p.1) * (r.0 - p.0);
    let splits = |s, t: (Point, Point)| left_of(s, t.0) != left_of(s, t.1);
    let to_side = |(p, q): (Point, Point), r: Point| {
        let (dx, dy) = (q.0 - p.0, q.1 - p.1);
        let t = (((r.0 - p.0) * dx + (r.1 - p.1) * dy) / (dx * dx + dy * dy)).clamp(0., 1.);
        (p.0 + t * dx - r.0).hypot(p.1 + t * dy - r.1)
    };
    let between =
        |s, t| if splits(s, t) && splits(t, s) { 0. } else { to_side(s, t.0).min(to_side(t, s.0)) };
    sides(a).into_iter().flat_map(|s| sides(b).map(|t| between(s, t))).fold(f64::MAX, f64::min)
}

#[test]
fn surroundings_are_what_floating_point_geometry_finds_after_any_slips_and_wins() {
    // Corner to corner, the gap along and across the sticks is as little as 1/√2 of the distance.
    let agrees = |in_the_way: bool, gap: f64| if in_the_way { gap < 34.1 } else { gap > 23.9 };
    for game in samples().iter().skip(2).step_by(3) {
        let pile = game.view(Viewer::All).pile;
        for (height, own) in pile.iter().enumerate() {
            let around = game.surroundings(own.stick).unwrap();
            let mut at_tips = [f64::MAX; 2];
            for (other_height, other) in pile.iter().enumerate().filter(|(_, other)| *other != own)
            {
                let gap =
                    |from, to| distance(corners(own.at, from, to), corners(other.at, -500., 500.));
                let whole = gap(-500., 500.);
                let found =
                    [around.above, around.below, around.close].map(|set| set.contains(other.stick));
                let touching = whole < 0.004;
                assert_eq!(
                    found[..2],
                    [other_height > height, other_height < height].map(|side| side && touching)
                );
                assert!(
                    if touching { !found[2] } else { agrees(found[2], whole) },
                    "{own:?} {other:?}"
                );
                at_tips = [at_tips[0].min(gap(-500., -400.)), at_tips[1].min(gap(400., 500.))];
            }
            assert!((0..2).all(|tip| agrees(!around.free_tips[tip], at_tips[tip])), "{own:?}");
        }
        assert_eq!(game.odds(), edited(game, |_| {}).odds());
    }
}

#[test]
fn a_throw_is_any_stick_left_at_any_of_a_fixed_set_of_landings_that_fan_out() {
    const LANDINGS: u64 = 1_521_000;
    let mut game = start::<Mikado>("");
    let land = |game: &Mikado, k| match game.chance(k) {
        Some(Chance::Land(lying)) => lying,
        other => panic!("{other:?}"),
    };
    let all: Vec<_> = (0..LANDINGS).map(|k| land(&game, k).at).collect();
    let mut keys: Vec<_> = all.iter().map(|at| (at.angle, at.x, at.y)).collect();
    keys.sort_unstable();
    assert!(keys.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!(all.iter().step_by(99).map(|at| at.angle).collect::<HashSet<_>>().len(), 180);
    assert!(all.iter().all(|at| at.x.abs().max(at.y.abs()) < 1500));
    let passes_near_the_centre = |at: &&Landing| {
        let (sin, cos) = f64::from(at.angle).to_radians().sin_cos();
        (f64::from(at.y) * cos - f64::from(at.x) * sin).abs() < 200.
    };
    assert!(all.iter().filter(passes_near_the_centre).count() > all.len() * 2 / 3);

    for (down, stick) in (0..).zip(Sticks::FULL) {
        assert_eq!(game.turn(), Turn::Chance { outcomes: (41 - down) * LANDINGS });
        assert_eq!(land(&game, 777), Lying { stick, at: all[777] });
        assert_eq!(land(&game, (40 - down) * LANDINGS + 777).stick.index(), 40);
        game.advance(Event::Chance(game.chance(777).unwrap()));
    }
}
