use crate::run;

const GAME: &str = "[White \"<script>&\"]\n[Black \"Bea\"]\n\n1. e4 e5 2. Nf3 *\n";

#[track_caller]
fn picture(args: &str, input: &str) -> String {
    let (status, out, errors) = run(&format!("svg {args}"), input);
    assert!(status == 0 && out.starts_with("<svg ") && out.ends_with("</svg>\n"), "{errors}");
    out
}

#[test]
fn every_game_has_a_picture_that_its_seed_fixes() {
    philos::GAMES.iter().for_each(|game| drop(picture(game, "")));
    assert_eq!(picture("rummy --seed 3", ""), picture("rummy --seed 3", ""));
    assert_ne!(picture("rummy --seed 3", ""), picture("rummy --seed 4", ""));
}

#[test]
fn any_point_of_a_file_is_drawn_as_its_moves_would_be() {
    assert_eq!(
        picture("- --moves 2 --board", GAME).lines().skip(2).collect::<Vec<_>>(),
        picture("chess --play e4,e5 --board", "").lines().skip(2).collect::<Vec<_>>()
    );
    assert_eq!(picture("-", GAME), picture("- --moves 3", GAME));
}

#[test]
fn a_name_from_a_file_stays_text() {
    let svg = picture("-", GAME);
    assert!(
        svg.contains(">&lt;script&gt;&amp;<") && svg.contains(">Bea<") && !svg.contains("<script")
    );
}

#[test]
fn a_diagram_takes_arrows_and_highlights() {
    let shapes = |args| picture(args, "").lines().filter(|line| !line.starts_with("<defs")).count();
    // A highlight is a ring on a rim.
    assert_eq!(
        shapes("chess --board --arrow e2e4,g1-f3:blue --highlight d5"),
        shapes("chess --board") + 4
    );
    assert_eq!(shapes("draughts --arrow 32-28 --highlight 23:red"), shapes("draughts") + 3);
}

#[test]
fn what_cannot_be_drawn_is_named() {
    for (args, cause) in [
        ("chess --arrow e2-e9", "no place `e9`"),
        ("chess --highlight e4:mauve", "mauve"),
        ("chess --play e5", "--play: `e5`"),
        ("maumau --board", "maumau has no board"),
        ("chess --as 2", "player 2"),
        ("chess --lang fr", "language `fr`"),
        ("- --moves 4", "has 3 moves"),
        ("- --game 2", "has 1 game"),
        ("chss", "no game called"),
    ] {
        let (status, out, errors) =
            run(&format!("svg {args}"), if args.starts_with('-') { GAME } else { "" });
        assert!(status == 1 && out.is_empty() && errors.contains(cause), "{args}: {errors}");
    }
}
