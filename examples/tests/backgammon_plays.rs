//! The `backgammon_plays` example, run as a script would run it.

use std::process::Command;

const WORKLOAD: &str = "crates/philos-backgammon/tests/data/workload.txt";

/// The exit status, the output and the errors.
fn run(args: &[&str]) -> (i32, String, String) {
    let output = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--profile", "test", "--example", "backgammon_plays", "--"])
        .args(args)
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn it_ends_with_the_seconds_and_the_total_of_all_passes() {
    for (flags, expected) in [(&[][..], "total 819477"), (&["--repeat", "2"], "total 1638954")] {
        let (status, out, _) = run(&[&[WORKLOAD], flags].concat());
        let [.., seconds, total] = out.lines().collect::<Vec<_>>()[..] else { panic!("{out}") };
        assert_eq!((status, total), (0, expected));
        assert!(seconds.strip_prefix("seconds ").unwrap().parse::<f64>().is_ok());
    }
}

#[test]
fn a_bad_file_or_flag_gets_its_cause_and_a_status() {
    for (args, status, cause) in [
        (&["Cargo.toml"][..], 1, "Cargo.toml: line 1: expected a position ID"),
        (&["no-such-file"], 1, "no-such-file: "),
        (&[WORKLOAD, "--repeat", "0"], 2, "--repeat"),
    ] {
        let (actual, out, error) = run(args);
        assert_eq!((actual, out.as_str()), (status, ""), "{error}");
        assert!(error.contains(cause), "{error}");
    }
}
