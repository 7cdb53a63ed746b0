//! What the bytes and the actions mean, in the games on a board. The pages are the reference.

use philos::{
    Game, Player,
    backgammon::Backgammon,
    checkers::Checkers,
    chess::Chess,
    draughts::Draughts,
    env::{AnyEnv, Encode, Env, Settings},
    ludo::Ludo,
    morris::Morris,
};
use philos_testkit::Play;

use crate::{action, last_event, legal, ones, part, play, start, take};

fn at<G: Encode + philos::Builtin>(rules: &str, position: &str) -> AnyEnv {
    from(G::from_position(rules.parse().unwrap(), position).unwrap())
}

pub(crate) fn from<G: Encode + philos::Builtin>(game: G) -> AnyEnv {
    Env::new(game, 7, Settings::default()).into()
}

fn name(env: &AnyEnv, text: &str) -> String {
    env.spec().actions.name_of(env.actions_of(text).unwrap()[0] as usize).unwrap()
}

#[test]
fn chess_numbers_the_moves_of_a_queen_and_a_knight_clockwise() {
    let queen = at::<Chess>("", "k7/8/8/8/3Q4/8/8/7K w - - 0 1");
    let targets = ["d5", "e5", "e4", "e3", "d3", "c3", "c4", "c5"];
    for (direction, to) in targets.into_iter().enumerate() {
        assert_eq!(name(&queen, &format!("d4{to}")), format!("move[3,3,{}]", 7 * direction));
    }
    assert_eq!(name(&queen, "d4h8"), "move[3,3,10]");

    let knight = at::<Chess>("", "k7/p7/8/8/3N4/8/8/7K w - - 0 1");
    for (kind, to) in (56..).zip(["e6", "f5", "f3", "e2", "c2", "b3", "b5", "c6"]) {
        assert_eq!(name(&knight, &format!("d4{to}")), format!("move[3,3,{kind}]"));
    }
}

#[test]
fn chess_has_nine_underpromotions_and_makes_a_queen_otherwise() {
    let white = at::<Chess>("", "n1n4k/1P6/8/8/8/8/8/7K w - - 0 1");
    let black = at::<Chess>("", "7k/8/8/8/8/8/1p6/N1N4K b - - 0 1");
    for (env, from, rank) in [(white, "b7", 8), (black, "b2", 1)] {
        let moves =
            ['a', 'b', 'c'].into_iter().flat_map(|file| ['n', 'b', 'r'].map(|to| (file, to)));
        for (kind, (file, to)) in (64..).zip(moves) {
            assert_eq!(name(&env, &format!("{from}{file}{rank}{to}")), format!("move[6,1,{kind}]"));
        }
        assert_eq!(name(&env, &format!("{from}b{rank}q")), "move[6,1,0]");
    }
}

#[test]
fn chess_castles_by_two_squares_and_chess960_on_to_the_rook() {
    let fen = "r3k2r/8/8/8/8/8/8/R3K2R b KQkq - 0 1";
    let (standard, random) = (at::<Chess>("", fen), at::<Chess>("chess960=on", fen));
    assert_eq!(
        ["O-O", "O-O-O"].map(|text| name(&standard, text)),
        ["move[0,4,15]", "move[0,4,43]"]
    );
    assert_eq!(["O-O", "O-O-O"].map(|text| name(&random, text)), ["move[0,4,16]", "move[0,4,45]"]);
}

#[test]
fn chess_shows_each_side_the_board_from_its_own_end() {
    let mut env = start("chess", "");
    assert_eq!(env.spec().observation.dims(), [18, 8, 8]);
    assert_eq!(part(&env, 0, "own"), part(&env, 1, "own"));
    assert_eq!(ones(&part(&env, 1, "own")[4 * 64..]), [3, 64 + 4]);

    play(&mut env, "Nf3, Nf6, Ng1, Ng8");
    assert_eq!([part(&env, 0, "repetitions"), part(&env, 0, "clock")], [[1; 64], [4; 64]]);
    play(&mut env, "h4, a6, Rh3, a5, h5, g5");
    assert_eq!(
        [0, 1].map(|seat| ones(&part(&env, seat, "en-passant"))),
        [[5 * 8 + 6], [2 * 8 + 6]]
    );
    assert_eq!(ones(&part(&env, 1, "castling")), [0, 7, 56]);
    assert_eq!([part(&env, 1, "black"), part(&env, 1, "to-move")], [[1; 64], [0; 64]]);
}

#[test]
fn checkers_shows_a_capture_jump_by_jump_to_its_player_alone() {
    let mut env = at::<Checkers>("", "B:W6,7,14,15:B2");
    let before = env.observe(Player(1));
    // Black sees square 2 at rank 0, file 4, and 9 ahead on the right.
    assert_eq!(legal(&env), ["move[0,4,0]", "move[0,4,1]"]);
    assert_eq!(env.action_text(action(&env, "move[0,4,1]")).unwrap(), "2x9");
    take(&mut env, "move[0,4,1]");
    assert_eq!((env.player(), legal(&env)), (Some(Player(0)), vec!["move[2,6,0]".into()]));
    assert_eq!(ones(&part(&env, 0, "jumping")), [2 * 8 + 6]);
    assert_eq!(ones(&part(&env, 0, "pieces")), [22, 128 + 11, 128 + 27, 128 + 29]);
    assert_eq!(env.observe(Player(1)), before);
    take(&mut env, "move[2,6,0]");
    assert_eq!(last_event(&env), "2x9x18");
}

#[test]
fn draughts_leaves_jumped_pieces_and_crowns_a_russian_man_in_passing() {
    let mut env = at::<Draughts>("variant=russian", "W:Wb6:Bc7,f6,h8");
    take(&mut env, "move[20,29]");
    assert_eq!(ones(&part(&env, 0, "pieces")), [64 + 59, 128 + 45, 128 + 50, 128 + 63]);
    assert_eq!([ones(&part(&env, 0, "jumping")), ones(&part(&env, 0, "jumped"))], [[59], [50]]);
    assert_eq!(legal(&env), ["move[29,15]", "move[29,19]"]);
    take(&mut env, "move[29,15]");
    assert_eq!(last_event(&env), "b6xd8xh4");
}

#[test]
fn morris_asks_for_the_removal_after_a_mill() {
    let mut env = at::<Morris>("", "a1,a4/b2,b4 w 7 7");
    take(&mut env, "place[2]");
    assert_eq!(legal(&env), ["remove[8]", "remove[9]"]);
    assert_eq!(ones(&part(&env, 0, "men")), [0, 1, 2, 24 + 8, 24 + 9]);
    assert_eq!((part(&env, 0, "in-hand"), part(&env, 0, "removing")), (vec![6, 7], vec![1]));
    take(&mut env, "remove[9]");
    assert_eq!(last_event(&env), "a7xb4");
}

#[test]
fn carbomorphozis_offers_a_capture_after_the_move_that_allows_one() {
    let mut env = start("carbomorphozis", "");
    take(&mut env, "move[6,14] move[0,8]");
    assert_eq!(last_event(&env), "a8-a7");
    take(&mut env, "move[14,49]");
    assert_eq!(legal(&env), ["capture[48]", "capture[57]", "end"]);
    assert_eq!(ones(&part(&env, 0, "capturing")), [49]);
    take(&mut env, "capture[48]");
    assert_eq!(last_event(&env), "g2-b7xa7");
}

#[test]
fn backgammon_plays_the_dice_in_either_order() {
    let env = from(philos_testkit::start::<Backgammon>("").then("dice 6 5"));
    assert_eq!(legal(&env), ["step[4,7]", "step[4,12]", "step[5,7]", "step[5,12]", "step[5,23]"]);
    let records = ["step[5,23] step[4,12]", "step[4,12] step[5,23]"].map(|steps| {
        let mut env = env.clone();
        take(&mut env, steps);
        last_event(&env)
    });
    assert_eq!(records, ["24/18 13/8"; 2]);

    let mut env = env;
    assert_eq!(env.action_text(action(&env, "step[5,23]")).unwrap(), "24/18");
    take(&mut env, "step[5,23]");
    assert_eq!(part(&env, 0, "dice"), [0, 0, 0, 0, 1, 0]);
    assert_eq!(ones(&part(&env, 0, "checkers")[..26]), [6, 8, 13, 18, 24]);
    assert_eq!(ones(&part(&env, 0, "at-least")[104..130]), [6, 8, 13]);
    take(&mut env, "step[4,17]");
    assert_eq!(legal(&env), ["roll", "double"]);
    take(&mut env, "double take");
    assert_eq!((part(&env, 0, "cube"), part(&env, 1, "cube-owner")), (vec![1], vec![0, 1]));
}

#[test]
fn ludo_shows_the_others_on_the_track_of_the_seat() {
    let game = philos_testkit::start::<Ludo>("players=2");
    let env = from(game.then("die 6, die 1, die 6, enter, die 3, 0+3, die 6, enter, die 2"));
    assert_eq!((env.player(), legal(&env)), (Some(Player(1)), vec!["advance[0,0]".into()]));
    assert_eq!(ones(&part(&env, 1, "progress")), [0, 44 + 3]);
    assert_eq!(ones(&part(&env, 1, "track")), [0, 44 + 23]);
    assert_eq!((ones(&part(&env, 1, "dice")), part(&env, 0, "to-move")), (vec![1], vec![0, 1]));
}

#[test]
fn mikado_gives_the_odds_of_each_attempt() {
    let env = start("mikado", "");
    let (game, odds) =
        (env.of::<philos::mikado::Mikado>().unwrap().table().game(), part(&env, 0, "odds"));
    for each in game.odds() {
        let action = env.actions_of(&each.attempt.to_string()).unwrap()[0] as usize;
        assert_eq!(
            (action / 4, u16::from(odds[action])),
            (each.attempt.stick.index(), each.steady.div_ceil(4))
        );
    }
    assert_eq!(ones(&odds).len() + 1, game.moves().len());
}
