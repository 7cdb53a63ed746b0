use std::{fs, path::PathBuf};

use crate::{command, finish, run};

/// The output of a session that ends well. `|` separates the lines that are typed.
fn play(args: &str, typed: &str) -> String {
    let (status, out, errors) = run(&format!("play {args}"), typed.replace('|', "\n") + "\n");
    assert_eq!((status, errors.as_str()), (0, ""), "{out}");
    out
}

/// An empty folder.
fn folder(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("play").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("`{part}` is not next in:\n{text}")).1
    });
}

#[test]
fn every_game_explains_itself_within_80_columns() {
    for game in philos::GAMES {
        let out = play(&format!("{game} --seed 1 --seats human"), "moves|help|nonsense|history");
        assert_in_order(&out, &["Moves", "save [FILE]", "nonsense", "`moves` lists them"]);
        assert!(out.lines().all(|line| line.chars().count() < 80), "{out}");
    }
}

#[test]
fn bots_alone_play_to_the_end() {
    let out = play("maumau players=3 rounds=1 --seed 1 --seats random,search:5,random", "");
    assert_in_order(
        &out,
        &["Player 0 lays ", "The last round is played.", "Game over.", "  1. Player "],
    );
}

#[test]
fn a_refusal_gives_the_rule_and_asks_again() {
    let out = play("chess --seats human", "Qh5|f3|e5|g4|qh4");
    assert_in_order(&out, &["blocked by the piece on e2", "White plays f3", "Qh4#", "Black wins."]);
}

#[test]
fn the_game_is_told_in_hungarian_and_a_capture_names_its_piece() {
    let moves = "e4|d5|exd5|Qh4";
    assert_in_order(&play("chess --seats human", moves), &["exd5", "pawn", "d5"]);
    assert_in_order(&play("chess --seats human --lang hu", moves), &["Világos", "gyalog", "vezér"]);
}

#[test]
fn a_hint_finds_a_mate_and_is_not_played() {
    let out = play("chess --seed 1 --position 6k1/5ppp/8/8/8/8/8/R3K3_w_-_-", "hint");
    assert!(out.contains("hint: Ra8#") && !out.contains("Game over"), "{out}");
}

#[test]
fn undo_goes_back_past_the_bot_to_the_last_choice() {
    let out = play("chess --seed 1 --seats human,random", "undo|e4|undo|e4");
    assert_in_order(
        &out,
        &["no move to take back", "Black plays ", "White takes back e4", "White plays e4"],
    );
}

#[test]
fn declarations_need_no_number_and_the_other_player_is_asked() {
    assert_in_order(&play("morris --seats human", "offer|accept"), &["may say `accept`", "draw"]);
    assert_in_order(
        &play("ludo players=2 --seed 1", "resign"),
        &["Player 0 resigns.", "Player 1 wins."],
    );
}

#[test]
fn a_shared_screen_never_shows_two_hands() {
    let out = play("maumau players=2 --seed 7 --seats human", "|draw|pass||draw|pass|");
    let screens: Vec<Vec<_>> = (out.split(&"-".repeat(79)))
        .map(|screen| {
            let open = screen.lines().filter(|row| !row.contains("??"));
            let mut owners: Vec<_> =
                open.filter_map(|row| row.get(1..)?.strip_prefix(" player ")?.get(..1)).collect();
            owners.dedup();
            owners
        })
        .collect();
    assert_eq!(screens[..6], [&[][..], &["0"], &[], &["1"], &[], &["0"]], "{out}");
}

#[test]
fn colour_is_off_in_a_pipe_and_with_no_color() {
    let has_colour = |variables: &[&str]| {
        let mut command = command("play chess");
        finish(command.envs(variables.iter().map(|name| (name, "1"))), "").1.contains('\x1b')
    };
    let settings = [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]];
    assert_eq!(settings.map(has_colour), [false, true, false]);
}

#[test]
fn a_loaded_game_goes_on_as_it_would_have() {
    let folder = folder("load");
    let session = |args: &str, typed: &str| {
        assert_eq!(finish(command(args).current_dir(&folder), typed).0, 0);
    };
    let start = "play maumau players=2 --seed 3 --seats human,search:9";
    session(start, "draw\npass\nsave\ndraw\npass\nsave whole\n");
    let half = fs::read_to_string(folder.join("maumau.philos")).unwrap();
    session("play --load maumau.philos", "draw\npass\nsave\n");
    let [resumed, whole] =
        ["maumau.philos", "whole"].map(|name| fs::read_to_string(folder.join(name)).unwrap());
    assert!(resumed == whole && whole.len() > half.len(), "{resumed}\n{whole}");

    session(start, "save\n");
    assert!(folder.join("maumau-2.philos").exists());
}

#[test]
fn a_save_that_fails_destroys_nothing() {
    let folder = folder("fail");
    let session =
        |typed: &str| finish(command("play chess --seats human").current_dir(&folder), typed);
    fs::write(folder.join("letter"), "Dear all").unwrap();
    session("e4\nsave game\n");
    let earlier = fs::read(folder.join("game")).unwrap();

    for (file, reason) in [
        ("letter", "something other than"),
        ("game", "type `save! game`"),
        ("no/such", "cannot save"),
        (".", "plain"),
    ] {
        let (status, out, errors) = session(&format!("save {file}\n"));
        assert!(status == 1 && out.contains(reason) && errors.contains("not saved"), "{out}");
    }

    // With a limit of 0 on a file's size, the writing itself fails.
    #[cfg(unix)]
    {
        let mut shell = std::process::Command::new("sh");
        let script = "trap '' XFSZ; ulimit -f 0; printf 'd4\\nsave! game\\n' | \"$0\" play chess --seats human";
        shell.args(["-c", script, env!("CARGO_BIN_EXE_philos")]).current_dir(&folder);
        let out = String::from_utf8(shell.output().unwrap().stdout).unwrap();
        assert!(out.contains("cannot save to game"), "{out}");
    }
    assert_eq!(fs::read(folder.join("game")).unwrap(), earlier);
    assert_eq!(fs::read(folder.join("letter")).unwrap(), b"Dear all");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn wrong_seats_and_files_are_errors() {
    for (args, status, reason) in [
        ("play chess --seats human,human,human", 1, "3 seats"),
        ("play chess --seats nobody", 2, "neither `human` nor a bot"),
        ("play --load Cargo.toml", 1, "cannot load Cargo.toml"),
        ("play go", 1, "go"),
    ] {
        let (found, _, errors) = run(args, "");
        assert!(found == status && errors.contains(reason), "{args}: {errors}");
    }
}

#[test]
fn speaking_for_another_seat_neither_moves_nor_probes_its_hand() {
    let out = play("dominoes --seed 7 --seats human", "as 1 pass|as 1 lead 6-6|as 1 resign");
    assert_in_order(&out, &["only say: resign", "only say: resign", "Player 0 wins."]);
    assert!(!out.contains("as in `lead"), "{out}");
}

#[test]
fn a_cut_save_and_a_game_that_is_left_unsaved_are_told_of() {
    let folder = folder("cut");
    let session = |args: &str, typed: &str| finish(command(args).current_dir(&folder), typed);
    assert!(session("play chess --seats human", "e4\n").1.contains("without being saved"));
    assert!(
        !session("play chess --seats human", "e4\ne5\nsave game\n")
            .1
            .contains("without being saved")
    );

    let whole = fs::read(folder.join("game")).unwrap();
    fs::write(folder.join("game"), &whole[..whole.len() - 2]).unwrap();
    let (status, out, errors) = session("play --load game", "");
    assert!(
        status == 0 && out.contains("black> ") && errors.contains("cut off inside this line"),
        "{errors}"
    );
}

#[test]
fn a_clock_is_shown_and_a_draw_can_be_declined() {
    let out = play("chess --seats human --clock 100h", "offer|decline|accept");
    assert_in_order(
        &out,
        &["time: White ", "may say `accept` or `decline`", "Black declines", "has not offered"],
    );
}
