use serde_json::Value;

use crate::{objects, run};

fn equity(args: &str) -> Value {
    let (status, out, errors) = run(&format!("equity {args} --json"), "");
    assert_eq!((status, errors.as_str()), (0, ""));
    objects(&out).remove(0)
}

fn first(object: &Value, field: &str) -> f64 {
    object[field][0].as_f64().unwrap()
}

#[test]
fn the_exact_equities_are_the_same_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| equity(&format!("A5s,KQ 99+ --threads {threads}")));
    assert_eq!(one["equity"], three["equity"]);
    assert!((first(&one, "equity") - 0.333187).abs() < 1e-6 && one["seconds"].is_f64());
}

#[test]
fn the_table_has_a_row_for_each_range() {
    let (status, out, _) = run("equity AhJd 6s5s --board 2h7c4s", "");
    let table = "\
range    hands   equity      win      tie
AhJd         1   47.78%   47.78%    0.00%
6s5s         1   52.22%   52.22%    0.00%
exact, over 990 deals, in ";
    assert!(status == 0 && out.starts_with(table), "{out}");
}

#[test]
fn a_sample_states_its_error_and_hands_of_four_cards_are_omaha() {
    let hands = "AhAdKhQd 9s8s7h6h --dead 2c";
    let (exact, sampled) = (equity(hands), equity(&format!("{hands} --samples 60000 --seed 7")));
    let error = first(&sampled, "standard_error");
    assert!(
        (first(&exact, "equity") - first(&sampled, "equity")).abs() < 4.0 * error && error < 0.003
    );
    assert_eq!(
        [&exact, &sampled].map(|object| object["deals"].as_f64()),
        [Some(962_598.0), Some(60_000.0)]
    );
}

#[test]
fn bad_input_is_named() {
    for (args, cause) in [
        ("AA QQ+,AKz", "range 2: `AKz`: expected a hand"),
        ("AA KK --board 2c2c", "--board: expected each card only once"),
        ("AA", "two to six"),
        ("AA 55 --variant short-deck", "range 2 has no hand left"),
        ("AhKh AhQh", "no deal was found"),
        ("random random random random random random", "--samples"),
    ] {
        let (status, out, errors) = run(&format!("equity {args}"), "");
        assert!(status == 1 && out.is_empty() && errors.contains(cause), "{errors}");
    }
}
