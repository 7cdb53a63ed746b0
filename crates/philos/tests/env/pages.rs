//! Each game's page tells the layout of its observation and its actions, under any options.

use std::{collections::HashMap, fs};

use philos::env::{self, Space};

use crate::variants;

/// The section of a game's page, with its lines joined outside the tables.
fn section(game: &str) -> String {
    let path = format!("{}/../../docs/games/{game}.md", env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(&path).unwrap();
    let (_, rest) = page.split_once("\n## For learning\n").unwrap_or_else(|| panic!("{path}"));
    rest.split("\n## ").next().unwrap().into()
}

/// The cells of the table whose first column has this `heading`.
fn table<'a>(section: &'a str, heading: &str) -> Vec<Vec<&'a str>> {
    let rows =
        section.lines().skip_while(|line| !line.starts_with(&format!("| {heading} |"))).skip(2);
    let cells =
        |row: &'a str| row.split('|').skip(1).map(|cell| cell.trim().trim_matches('`')).collect();
    rows.take_while(|line| line.starts_with('|')).map(cells).collect()
}

/// Compares a table with `space`, and gives the names of the rows that apply. A letter must stand for
/// one number throughout, and a row may be passed over if it says "only".
fn compare<'a>(
    rows: &[Vec<&'a str>],
    space: &Space,
    has_max: bool,
    letters: &mut HashMap<&'a str, usize>,
) -> Result<Vec<&'a str>, String> {
    let applies =
        |row: &&Vec<&str>| !row.concat().contains("; only ") || space.part(row[0]).is_some();
    let rows: Vec<_> = rows.iter().filter(applies).collect();
    let names: Vec<_> = rows.iter().map(|row| row[0]).collect();
    if !names.iter().copied().eq(space.parts().iter().map(|part| part.name)) {
        return Err(format!("the page has {names:?}, and the code {space:?}"));
    }
    for (row, part) in rows.into_iter().zip(space.parts()) {
        let size = |(axis, text): (usize, &'a str)| {
            let real = part.dims.get(axis).copied().unwrap_or(0);
            text.parse().unwrap_or_else(|_| *letters.entry(text).or_insert(real))
        };
        let dims: Vec<usize> = row[1].split('×').enumerate().map(size).collect();
        if dims != part.dims || has_max && row[2] != part.max.to_string() {
            return Err(format!("the page has {row:?}, and the code {part:?}"));
        }
    }
    Ok(names)
}

#[test]
fn the_tables_are_the_layouts_and_every_row_applies_somewhere() {
    let mut unused = HashMap::new();
    for (game, rules) in variants().into_iter().chain([("poker", "exchange=open muck=on".into())]) {
        let (section, spec) = (section(game), env::spec(game, &rules).unwrap());
        let mut letters = HashMap::from([("P", spec.players.into())]);
        for (heading, space) in [("observation", &spec.observation), ("action", &spec.actions)] {
            let rows = table(&section, heading);
            let used = compare(&rows, space, heading == "observation", &mut letters)
                .unwrap_or_else(|why| panic!("{game} {rules}: {why}"));
            let all = || rows.iter().map(|row| row[0].to_owned()).collect::<Vec<_>>();
            unused
                .entry((game, heading))
                .or_insert_with(all)
                .retain(|name| !used.contains(&&**name));
        }
    }
    unused.retain(|_, names| !names.is_empty());
    assert_eq!(unused, HashMap::new());
}

#[test]
fn the_pages_give_the_version_and_the_sizes() {
    for game in philos::GAMES {
        let (text, spec) = (section(game).replace(',', ""), env::spec(game, "").unwrap());
        let sizes =
            format!("give {} bytes and {} actions.", spec.observation.len(), spec.actions.len());
        assert!(text.contains(&format!("This is version {} of", spec.version)), "{game}");
        assert!(text.contains(&sizes), "{game}: the default options {sizes}");
    }
}

#[test]
fn a_page_that_is_out_of_date_is_noticed() {
    let space = env::spec("morris", "").unwrap().observation;
    for (right, wrong) in [("2×24", "24×2"), ("| 9 |", "| 8 |"), ("`removing`", "`mill`")] {
        let section = section("morris").replace(right, wrong);
        assert!(
            compare(&table(&section, "observation"), &space, true, &mut HashMap::new()).is_err()
        );
    }
}
