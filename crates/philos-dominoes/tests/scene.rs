//! Dominoes on a screen.

mod setup;

use philos_core::{Game, Player, Rng, Viewer};
use philos_dominoes::{Chance, Dominoes, Oriented, Spinner, Tile, TileSet, View};
use philos_scene::{Layout, Point, Rect, Scene, Thing};
use philos_testkit::{Rig, assert_catalogues_are_whole, start};

use self::setup::{imagined, table, view};

const ALL_FIVES: &str = "scoring=fives draw=until spinner=on";

fn rig(rules: &str, line: &str, hands: &str) -> Rig<Dominoes> {
    Rig::new(table(rules, line, hands))
}

#[test]
fn the_laws_of_a_screen_hold() {
    let is_hidden = |_: &Dominoes, chance, viewer: Viewer| matches!(chance, Chance::Deal(owner, _) if viewer != owner.into());
    for rules in [
        "",
        "scoring=penalty play-on=off",
        "players=4 teams=on",
        ALL_FIVES,
        "set=9 hand=10 draw=until",
        "players=4 teams=off leaving=drop-out",
    ] {
        let laws = philos_laws::laws::<Dominoes>(&format!("{rules} rounds=2")).secrets(is_hidden);
        laws.games(3).close_events(0).with_screen().run();
    }
}

#[test]
fn every_message_has_its_sentences() {
    assert_catalogues_are_whole::<Dominoes>("src/screen");
}

#[test]
fn a_tile_with_one_place_is_laid_with_one_click() {
    let mut rig = rig("", "6-3", "6-1 5-5 | 2-2 3-0");
    assert_eq!(rig.targets(0), "hand0.6-1");
    assert_eq!(rig.refusal(0, "hand0.5-5"), "5-5 fits no open end.");
    assert_eq!(rig.refusal(0, "left"), "Choose a tile from your hand first.");
    assert_eq!(rig.refusal(0, "boneyard"), "You must lay a tile if you can, and you hold 6-1.");
    assert_eq!(rig.click(0, "hand0.6-1"), "left 6-1");
    assert_eq!(rig.told(Player(1), "en"), ["Player 0 lays 6-1 on the left end."]);
}

#[test]
fn a_tile_with_two_places_waits_for_its_end() {
    let mut rig = rig("", "6-1 1-3", "6-3 5-5 | 2-2 3-0");
    rig.click(0, "hand0.6-3");
    assert_eq!(rig.targets(0), "hand0.6-3 left right");
    rig.click(0, "hand0.6-3");
    assert_eq!(rig.targets(0), "hand0.6-3");
    assert_eq!(rig.click(0, "hand0.6-3, right"), "right 3-6");
}

#[test]
fn the_arms_of_a_spinner_take_tiles_and_fives_are_told() {
    let mut rig = rig(ALL_FIVES, "5-4 4-4 4-2", "4-3 1-1 | 2-2 3-0");
    rig.click(0, "hand0.4-3");
    assert_eq!(rig.targets(0), "down hand0.4-3 up");
    assert_eq!(rig.refusal(0, "left"), "4-3 does not fit the left end, which shows 5.");
    assert_eq!(rig.click(0, "up"), "up 4-3");
    assert_eq!(
        rig.told(Viewer::Public, "en"),
        ["Player 0 lays 4-3 on the upper arm.", "Player 0 scores 10 points for the open ends."]
    );
}

#[test]
fn a_player_without_a_fitting_tile_draws_and_then_passes() {
    let mut rig = rig("", "6-3", "5-5 | 2-2 3-0");
    assert_eq!(rig.targets(0), "boneyard draw");
    assert_eq!(rig.click(0, "boneyard"), "draw");
    assert_eq!(
        rig.play("deal 0 1-1").told(Player(1), "hu"),
        ["0. játékos a talonhoz nyúl.", "0. játékos 1 dominót húz."]
    );
    assert_eq!(rig.refusal(0, "boneyard"), "You have already drawn, and must pass.");
    assert_eq!(rig.click(0, "pass"), "pass");
}

#[test]
fn the_lots_are_shown_and_decide_who_leads() {
    let mut rig = Rig::new(start::<Dominoes>(""));
    assert!(rig.play("lot 0 6-5").scene(Player(1)).item("hand0.6-5").is_some());
    let told = rig.play("lot 1 1-1").told(Player(0), "en");
    assert_eq!(told[2], "Player 1 has drawn the best tile, and will lead.");
}

#[test]
fn a_blocked_round_turns_up_the_hands() {
    let mut rig = rig("scoring=penalty", "6-3", "6-1 5-5 | 2-2");
    rig.click(0, "hand0.6-1");
    assert_eq!(
        rig.told(Player(0), "en")[1..],
        [
            "Player 0 is left with 5-5.",
            "Player 1 is left with 2-2.",
            "Nobody can lay a tile. Player 1 has the lightest hand.",
            "Player 0 loses 10 points.",
            "Player 1 loses 4 points."
        ]
    );
    let scene = rig.scene(Player(0));
    assert!(scene.item("hand1.2-2").and(scene.item("line.6-1")).is_some());
}

#[test]
fn a_game_that_is_won_in_the_middle_of_a_round_shows_that_round() {
    let mut rig = rig("scoring=fives hand=1 target=10", "6-3", "6-1 | 2-1");
    rig.play("left 6-1, deal 0 5-5, deal 1 1-0, lead 5-5");
    let scene = rig.scene(Player(0));
    assert!(scene.item("line.5-5").is_some() && scene.item("line.6-3").is_none());
}

/// All but a few tiles of the double-nine set lie around the spinner 9-9. `pick` chooses the arm for
/// each tile: left, right, up or down.
fn crowded(players: u8, seed: u64, mut pick: impl FnMut(&mut Rng) -> usize) -> View {
    let (mut rng, spinner) = (Rng::new(seed), Tile::new(9, 9).unwrap());
    let mut rest = TileSet::DOUBLE_NINE;
    rest.remove(spinner);
    let mut arms: [Vec<Oriented>; 4] = Default::default();
    for turn in 0..400 {
        let arm = &mut arms[if turn < 2 { turn } else { pick(&mut rng) }];
        let shows = arm.last().map_or(9, |laid| laid.second());
        let tile = Tile::new(shows, shows).filter(|&double| rest.contains(double));
        let tile = tile.or_else(|| rest.showing(shows).draw(&mut rng));
        if let Some(tile) = tile.filter(|_| rest.len() >= players.into()) {
            rest.remove(tile);
            arm.push(Oriented::new(tile, shows).unwrap());
        }
    }
    // Player 0 holds the last tile of the longest arm, so that the round is not blocked.
    let last = arms.iter_mut().max_by_key(|arm| arm.len()).unwrap().pop().unwrap().tile();
    let [left, right, up, down] = arms;
    let held = [last].into_iter().chain(rest).take(players.into());
    let hands: Vec<_> = held.map(|tile| tile.to_string()).collect();
    let mut view = view("set=9 spinner=on", "9-9", &hands.join("|"));
    view.lead = left.len() as u8;
    let left = left.iter().rev().map(|laid| laid.reversed());
    view.line = left.chain(Oriented::new(spinner, 9)).chain(right).collect();
    let mut spinner = Spinner::new(spinner);
    (spinner.up, spinner.down) = (up.into_iter().collect(), down.into_iter().collect());
    view.spinner = Some(spinner);
    view.boneyard.known &= rest;
    view
}

/// The upright bounds of `rect`, which is turned by right angles.
fn bounds(rect: Rect) -> Rect {
    let size = Point::new(rect.width, rect.height).turned(rect.angle);
    Rect::around(rect.center(), size.x.abs(), size.y.abs())
}

/// How far apart two rectangles are; less than 0 if they overlap.
fn distance(one: Rect, other: Rect) -> f32 {
    let (one, other) = (bounds(one), bounds(other));
    let across = (one.x - other.right()).max(other.x - one.right());
    across.max((one.y - other.bottom()).max(other.y - one.bottom()))
}

/// Where the half of `tile` with so many `pips` lies; all of it, if it is a double.
fn half(scene: &Scene, tile: Tile, pips: u8) -> Rect {
    let item = scene.item(&*format!("line.{tile}")).unwrap();
    let (Thing::Tile(left, _), rect) = (&item.thing, item.rect) else { panic!("it is no tile") };
    let along = Point::new(rect.width / if *left == pips { -4.0 } else { 4.0 }, 0.0);
    let center = rect.center() + along.turned(rect.angle);
    if tile.is_double() { rect } else { Rect::around(center, rect.height, rect.height) }
}

#[test]
fn like_numbers_touch_and_no_tiles_overlap_however_the_arms_grow() {
    for seed in 0..60 {
        // One arm takes nearly all, or two do, or all four alike.
        let (first, spread) = (seed as usize % 4, [1, 2, 4][seed as usize % 3]);
        let pick = |rng: &mut Rng| (first + rng.below(spread) as usize) % 4;
        let view = crowded(2 + (seed / 20) as u8, seed, pick);
        let spinner = view.spinner.clone().unwrap();
        let hub = [view.line[usize::from(view.lead)]];
        let chains = [
            view.line.to_vec(),
            [&hub, &spinner.up[..]].concat(),
            [&hub, &spinner.down[..]].concat(),
        ];
        let mut rig = Rig::new(imagined(&view));
        for layout in [Layout::Wide, Layout::Tall] {
            rig.context.layout = layout;
            let scene = rig.scene(Player(0));
            for pair in chains.iter().flat_map(|chain| chain.windows(2)) {
                let [one, other] = [0, 1].map(|at| half(&scene, pair[at].tile(), pair[0].second()));
                assert!(distance(one, other) < 0.25 * one.height, "seed {seed}: {pair:?}");
            }
            let laid = scene
                .items
                .iter()
                .filter(|item| item.id.and_then(|id| id.parent()) == Some("line".into()));
            let ends = ["left", "right", "up", "down"].map(|end| scene.locate(end).unwrap());
            let rects: Vec<_> = laid.map(|item| item.rect).chain(ends).collect();
            let room = scene.locate("line").unwrap().inset(-0.2 * rects[0].height);
            assert!(rects[0].height > 20.0, "seed {seed}: a tile is {} wide", rects[0].height);
            for (index, &rect) in rects.iter().enumerate() {
                let corners = [bounds(rect).at(0.0, 0.0), bounds(rect).at(1.0, 1.0)];
                assert!(corners.iter().all(|&corner| room.contains(corner)), "seed {seed}");
                assert!(
                    rects[..index].iter().all(|&other| distance(rect, other) > -0.1),
                    "seed {seed}"
                );
            }
        }
    }
}

#[test]
fn the_pictures_are_as_they_were() {
    let mut pairs = Rig::new(start::<Dominoes>("players=4 teams=on"));
    pairs.play_until(2, |game| game.view(Viewer::Public).line.len() == 9);
    let mover = pairs.table.turn().player().unwrap();
    pairs.snapshot("partners", mover, Layout::Wide);
    pairs.play_until(2, |game| game.round() == 1).snapshot("result", Player(0), Layout::Tall);

    let mut fives = rig(ALL_FIVES, "5-4 4-4 4-2", "4-3 1-1 6-5 6-0 2-1 | 2-2 3-0 6-6 5-0");
    fives.click(0, "hand0.4-3");
    fives.snapshot("fives", Player(0), Layout::Tall);

    let mut full = Rig::new(imagined(&crowded(4, 1, |rng| rng.below(4) as usize)));
    full.snapshot("crowded", Player(0), Layout::Wide);
}
