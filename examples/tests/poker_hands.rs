//! The `poker_hands` example, run as a script would run it.

use std::process::Command;

/// The exit status, the output and the errors.
fn poker_hands(args: &str) -> (Option<i32>, String, String) {
    let words = format!("run --quiet --profile test --example poker_hands -- {args}");
    let mut cargo = Command::new(env!("CARGO"));
    // From the root, the crates have the features with which they are already built.
    cargo.current_dir("..");
    let output = cargo.args(words.split_whitespace()).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code(), out, errors)
}

#[test]
fn it_finds_the_categories_that_rs_poker_does_and_ends_with_the_seconds_and_the_total() {
    for (cards, categories) in [
        (5, [501020, 422996, 47481, 20970, 3949, 1915, 1436, 219, 14]),
        (7, [173591, 438726, 235257, 48299, 45988, 30396, 25786, 1661, 296]),
    ] {
        let (status, out, _) = poker_hands(&format!("{cards} --repeat 2"));
        let lines: Vec<_> = out.lines().collect();
        let [counts @ .., _, seconds, total] = &lines[..] else { panic!("{out}") };
        let count = |line: &&str| line.rsplit(' ').next().unwrap().parse().unwrap();
        assert_eq!(counts.iter().map(count).collect::<Vec<u32>>(), categories);
        assert_eq!((status, *total), (Some(0), "total 2000000"));
        assert!(seconds.strip_prefix("seconds ").unwrap().parse::<f64>().is_ok());
    }
}

#[test]
fn a_wrong_command_line_gets_status_2_and_its_cause() {
    for (args, cause) in [("", "<CARDS>"), ("6", "5, 7"), ("5 --repeat 0", "--repeat")] {
        let (status, out, errors) = poker_hands(args);
        assert_eq!((status, out.as_str()), (Some(2), ""));
        assert!(errors.contains(cause), "{errors}");
    }
}
