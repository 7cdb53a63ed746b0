//! Reading the tables in `data`.
#![allow(dead_code, reason = "each test file uses its own part")]

use std::{collections::HashMap, fmt::Display, fs};

pub(crate) type Row = HashMap<String, String>;

/// The rows of `data/<name>.tsv`, each by its columns' names.
pub(crate) fn rows(name: &str) -> Vec<Row> {
    let text = fs::read_to_string(format!("{}/tests/data/{name}.tsv", env!("CARGO_MANIFEST_DIR")))
        .unwrap();
    let mut lines = text.lines().map(|line| line.split('\t').map(unescaped));
    let header: Vec<_> = lines.next().unwrap().collect();
    let rows: Vec<_> = lines.map(|cells| header.iter().cloned().zip(cells).collect()).collect();
    assert!(!rows.is_empty());
    rows
}

fn unescaped(cell: &str) -> String {
    let plain = |part: &str| part.replace(r"\t", "\t").replace(r"\n", "\n").replace(r"\r", "\r");
    cell.split(r"\\").map(plain).collect::<Vec<_>>().join(r"\")
}

/// The items' texts, sorted, with spaces between them.
pub(crate) fn sorted(items: impl IntoIterator<Item: Display>) -> String {
    let mut texts: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    texts.sort();
    texts.join(" ")
}
