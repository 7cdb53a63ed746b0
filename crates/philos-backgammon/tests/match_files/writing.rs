use philos_backgammon::{
    Backgammon,
    mat::{self, WriteError},
};
use philos_core::{Record, Rng, Table, explore, table::Sender};

use super::{START, case, import, warnings};
use crate::{read, scores};

/// A record with these further lines, which commas separate.
fn typed(lines: &str) -> Record {
    format!("philos 1\ngame backgammon\n{}\n", lines.replace(", ", "\n")).parse().unwrap()
}

fn state(record: &Record) -> Backgammon {
    record.replay().unwrap()
}

#[test]
fn random_games_with_house_rules_come_back_whole_and_without_a_warning() {
    let all_rules = [
        "length=3 start=nackgammon",
        "length=0 rounds=6 beavers=on raccoons=on",
        "length=0 rounds=6 auto-doubles=1 cube-limit=2",
        "length=0 rounds=6 jacoby=on beavers=on start=nackgammon raccoons=on auto-doubles=3",
    ];
    for (seed, rules) in (0..60).zip(all_rules.iter().cycle()) {
        let rules = format!("{rules} dead-cube=allowed").parse().unwrap();
        let (mut table, mut rng) = (Table::<Backgammon>::new(rules, seed).unwrap(), Rng::new(seed));
        while let Some(event) = explore::random_event(table.game(), &mut rng) {
            let said = ["concede 0 2", "concede 1 1"]
                .get(rng.below(30) as usize)
                .filter(|_| seed % 3 == 0);
            if said.is_none_or(|text| table.send(Sender::Host, text).is_err()) {
                table.submit(Sender::Host, event).unwrap();
            }
        }
        let text = mat::write(&table.record()).unwrap();
        let back = import(&text);
        assert_eq!(
            (&state(&back.game.unwrap()), &back.warnings[..]),
            (table.game(), &[][..]),
            "{text}"
        );
    }
}

#[test]
fn raccoons_and_automatic_doubles_are_written_as_gnu_backgammon_reads_them() {
    let rules = "rules length=0 beavers=on raccoons=on auto-doubles=1";
    let written = |end| {
        mat::write(&typed(&format!(
            "{rules}, dice 2 2, dice 1 3, 8/5 6/5, double, beaver, raccoon, {end}"
        )))
        .unwrap()
    };
    let words = |text: String| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let opening = format!("; Set Pos={START}/1 1) 31: 8/5 6/5 2) Doubles => 4");
    for (end, rows) in [
        ("take, dice 2 1", "Beavers => 8 3) Beavers => 16 4) 21:"),
        ("drop", "Doubles => 8 3) Doubles => 16 Drops Wins 8 points"),
        ("take", "Doubles => 8 3) Doubles => 16 Takes"),
        ("take, concede 0 1, accept", "Doubles => 8 3) Doubles => 16 Takes Wins 16 points"),
        ("concede 1 1, accept", "Doubles => 8 3) Takes Wins 8 points"),
    ] {
        assert!(words(written(end)).ends_with(&format!("{opening} {rows}")), "{}", written(end));
    }
}

#[test]
fn a_start_in_the_middle_of_a_game_is_written_with_set_pos() {
    let from = |fields: &str, events: &str| {
        typed(&format!(
            "rules dead-cube=allowed, position XGID=-A-B------------------b-a-:{fields}:1:2:0:7:10, {events}"
        ))
    };
    for record in [
        read(case("set-position")).unwrap(),
        from("0:0:-1:00", ""),
        from("1:1:1:00", "double, take, dice 2 1, 3/1 1/0"),
        from("2:-1:1:21", "3/1 1/0"),
        from("0:0:1:D", "drop"),
    ] {
        let text = mat::write(&record).unwrap();
        assert_eq!(
            (state(&read(&text).unwrap()), warnings(&text)),
            (state(&record), vec![]),
            "{text}"
        );
    }
    for untold in [from("0:0:1:00", ""), from("1:0:-1:00", "")] {
        assert_eq!(mat::write(&untold), Err(WriteError::Position));
    }
}

#[test]
fn no_tag_or_name_changes_the_match() {
    let names = [
        "Crawford",
        "JACOBY",
        "Variation",
        "CubeLimit",
        "AutoDoubles",
        "Raccoon",
        "Beaver",
        "Rounds",
        "Forfeit",
    ];
    let names = names.into_iter().chain([
        "PostCrawford",
        "_Crawford",
        "Jacoby_",
        "Vari\u{200b}ation",
        "a\"b",
        "[",
        "Player_1",
        "Player_2",
    ]);
    let long = "é".repeat(3000);
    let values = [
        "On",
        "Off",
        "1",
        "resign 0",
        "NackGammon",
        "variant=1",
        "\u{200b}",
        "\u{1b}[2J\0\u{1a}",
        "a\u{2028}5 point match",
        "“]",
        "Game 2",
        "Player 2",
        "; Set Pos=",
        "1) 31: 8/5",
        &long,
    ];
    for rules in ["length=3", "length=0 rounds=2"] {
        let plain = typed(&format!(
            "rules {rules} dead-cube=allowed, dice 3 1, 8/5 6/5, double, drop, dice 2 1"
        ));
        for (name, value) in names.clone().flat_map(|name| values.map(|value| (name, value))) {
            let mut record = plain.clone();
            record.set_tag(name, value).unwrap();
            let text = mat::write(&record).unwrap();
            assert_eq!(
                (state(&read(&text).unwrap()), warnings(&text)),
                (state(&plain), vec![]),
                "{text}"
            );
            assert!(
                mat::looks_like(&text) && !text.contains(|c: char| c.is_control() && c != '\n')
            );
        }
    }
}

#[test]
fn what_would_not_be_read_back_is_refused() {
    let refusal = |record: &Record| mat::write(record).unwrap_err().to_string();
    let tagged = |tags: &[(String, String)]| {
        let mut record = typed("");
        tags.iter().for_each(|(name, value)| record.set_tag(name, value).unwrap());
        refusal(&record)
    };
    assert!(
        tagged(&[("Event".into(), "x".repeat(1012) + " 5 point match")])
            .starts_with("the tag `Event` cannot")
    );
    assert!(tagged(&[("\u{200b}".into(), "x".into())]).contains("its name is empty"));
    assert!(
        tagged(&(0..1024).map(|n| (format!("T{n}"), "x".into())).collect::<Vec<_>>())
            .ends_with("too many tags")
    );

    let ties = typed(&format!(
        "rules length=0 cube-limit=4096 auto-doubles=12{}",
        ", dice 1 1".repeat(10)
    ));
    assert!(refusal(&ties).ends_with("more than nine automatic doubles"));
    let last = read(case("jacoby-untagged").replace("Wins 1", "Wins 4")).unwrap();
    assert!(scores(&last) == "0 4" && refusal(&last).contains("the Jacoby rule"));
    assert!(refusal(&typed("dice 3 1, 8/5 6/1")).starts_with("line 4: "));
}

#[test]
fn too_long_a_record_is_refused_before_it_is_played() {
    // The first event is illegal, and is never reached.
    let record = typed(&"pass\n".repeat(mat::MOST_BYTES / 20 + 1));
    assert_eq!(mat::write(&record), Err(WriteError::TooLarge));
}
