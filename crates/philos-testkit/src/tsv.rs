use std::{collections::BTreeMap, fs};

/// One row of a table, by its columns' names.
pub type Row = BTreeMap<String, String>;

/// The rows of a tab-separated file with a header, of which there must be some. The cells of a
/// column `input` have `\\`, `\t`, `\n` and `\r` for those characters.
pub fn read_rows(path: &str) -> Vec<Row> {
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut lines = text.lines().map(|line| line.split('\t'));
    let header: Vec<_> = lines.next().into_iter().flatten().collect();
    let cell = |(&name, text): (&&str, &str)| {
        (name.into(), if name == "input" { unescaped(text) } else { text.into() })
    };
    let rows: Vec<Row> = lines.map(|cells| header.iter().zip(cells).map(cell).collect()).collect();
    assert!(!rows.is_empty(), "{path} has no rows");
    rows
}

fn unescaped(cell: &str) -> String {
    let plain = |part: &str| part.replace(r"\t", "\t").replace(r"\n", "\n").replace(r"\r", "\r");
    cell.split(r"\\").map(plain).collect::<Vec<_>>().join(r"\")
}
