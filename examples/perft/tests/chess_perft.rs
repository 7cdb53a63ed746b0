//! The `chess_perft` example, run as a script would run it.

use std::process::Command;

/// The exit status, the output and the errors.
fn run(args: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--profile", "test", "--example", "chess_perft", "--"])
        .args(args)
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn every_way_of_counting_ends_with_the_seconds_and_the_same_total() {
    for flags in [&[][..], &["--no-bulk"], &["--threads", "3"], &["--divide"]] {
        let (status, out, _) = run(&[&["--depth", "4"], flags].concat());
        let [.., seconds, total] = out.lines().collect::<Vec<_>>()[..] else { panic!("{out}") };
        assert_eq!((status, total), (0, "total 197281"));
        assert!(seconds.strip_prefix("seconds ").unwrap().parse::<f64>().is_ok());
        assert_eq!(out.contains("\ne2e4: 13160\n"), flags == ["--divide"]);
    }
}

#[test]
fn a_finished_game_is_counted_once_at_depth_0_and_never_after() {
    let mate = "R6k/8/6K1/8/8/8/8/8 b";
    assert!(run(&["--fen", mate, "--depth", "0"]).1.ends_with("total 1\n"));
    assert!(run(&["--fen", mate]).1.ends_with("total 0\n"));
}

#[test]
fn a_bad_fen_or_depth_gets_one_line_and_a_status() {
    for (args, status, cause) in [
        (["--fen", "8/8/8/8/8/8/8/4K3"], 1, "black has no king"),
        (["--depth", "deep"], 2, "--depth"),
        (["--depth", "-1"], 2, "0..=32"),
    ] {
        let (actual, out, error) = run(&args);
        assert_eq!((actual, out.as_str(), error.lines().count()), (status, "", 1), "{error}");
        assert!(error.contains(cause), "{error}");
    }
}
