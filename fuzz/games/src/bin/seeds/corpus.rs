use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use crate::Outcome;

/// What any text might trip over, with `|` between the entries.
const ANYWHERE: &str = "0|1|127|255|256|65535|65536|4294967295|9223372036854775807|\
    18446744073709551615|-1|+|\r\n|\n\n|\t|\u{feff}|\u{a0}|\u{85}|\u{2028}|é|İ|ß|♥|–|×";

/// What the targets' formats have and their seeds may lack.
const SYNTAX: [(&str, &str); 9] = [
    ("moves laws", "\n+40\n|\n@0 |\n@1 |O-O|O-O-O|0-0|=Q|e.p.|bar/|/off|(2)|*|??|all-in"),
    ("positions", "XGID=|KQkq|HAha|hmvc |fmvn |bm |id \"|;|:W|:B|K|[FEN \""),
    ("records", "philos 1\n|\nrules |\nposition |\nseed |\ntag |\\n|\\r|\\\\"),
    ("saved laws", "null|true|false|[]|{}|\"\""),
    (
        "pgn pdn",
        "[Event \"|[FEN \"|[SetUp \"1\"]|[Result \"|\"]\n|\\\"|{|}|(|)|;|\n%|$1|$255|!?|+-|±|...|1-0|\
         0-1|1/2-1/2|½-½|*|[%clk 1:02:03.5]|[%eval -0.31]|[%eval #3]",
    ),
    (
        "pgn pdn",
        "[Variant \"Chess960\"]|[GameType \"21\"]|[GameType \"25\"]|--|Z0|O-O|O-O-O|=Q|2-0|1-1|0-2|x",
    ),
    (
        "mat",
        " point match| Game |Doubles => |Takes|Drops|Beavers => |Wins | points| and the match|\
         Cannot Move|Illegal play|???|; [Crawford \"Off\"]|; [Jacoby \"On\"]|; [Beaver \"On\"]|\
         ; [CubeLimit \"|; [Forfeit \"|bar/|/off|(2)|*",
    ),
    (
        "phh",
        "'NT'|'FT'|'d dh p1 ????', |'d db |'p1 sm', |'p2 sm -', |'p1 cbr |'p1 cc', |'p2 f', |??|\
         \nante_trimming_status = true|\nfinishing_stacks = [|\nplayers = ['|\nsmall_bet = |\
         \nbig_bet = |\n[1]\n|inf|0.5|1e3|0x10|1_000|'''|#",
    ),
    (
        "pipe",
        "\"position\": |\"load\": |\"as\": \"public\", |\"as\": 1, |\"since\": \"3.1\", |\
         \"undo\": true, |\"save\": true, |\"bot\": \"random\", |null|}\n{|\"table\": \"b\", |\
         \"close\": true, |\"clock\": \"5+1\", |\"now\": 7.5, |\"give\": |\"tags\": {",
    ),
];

/// The targets whose seeds the target `files` gets too.
const FORMATS: [&str; 5] = ["records", "pgn", "pdn", "mat", "phh"];

/// The seeds of each target.
#[derive(Default)]
pub(crate) struct Corpus(BTreeMap<&'static str, BTreeSet<Vec<u8>>>);

impl Corpus {
    pub(crate) fn add(&mut self, target: &'static str, seed: impl Into<Vec<u8>>) {
        let seed = seed.into();
        if FORMATS.contains(&target) {
            self.add("files", seed.clone());
        }
        self.0.entry(target).or_default().insert(seed);
    }

    /// For a target whose first byte chooses the game.
    pub(crate) fn add_for(&mut self, target: &'static str, game: u8, seed: impl AsRef<[u8]>) {
        self.add(target, [&[game], seed.as_ref()].concat());
    }

    pub(crate) fn write(&self, folder: &str) -> Outcome {
        for (target, seeds) in &self.0 {
            fs::create_dir_all(format!("{folder}/{target}"))?;
            for (index, seed) in seeds.iter().enumerate() {
                fs::write(format!("{folder}/{target}/seed-{index}"), seed)?;
            }
            fs::write(format!("{folder}/{target}.dict"), dictionary(target, seeds))?;
            println!("{target}: {} seeds", seeds.len());
        }
        Ok(())
    }
}

/// The target's syntax, and the words of its seeds.
fn dictionary(target: &str, seeds: &BTreeSet<Vec<u8>>) -> String {
    let fits = |one| one == target || (target == "files" && FORMATS.contains(&one));
    let own = SYNTAX.iter().filter(|(targets, _)| targets.split(' ').any(fits));
    let syntax = own.map(|(_, entries)| *entries).chain([ANYWHERE]).flat_map(|all| all.split('|'));
    let words = (seeds.iter())
        .flat_map(|seed| seed.split(|byte| !matches!(byte, b'a'..=b'z' | b'-' | b'_' | b'=')))
        .filter(|word| {
            (3..32).contains(&word.len()) && word[..3].iter().all(u8::is_ascii_lowercase)
        });
    let entries: BTreeSet<_> = syntax.map(str::as_bytes).chain(words).collect();
    let escaped =
        |entry: &[u8]| entry.iter().map(|byte| format!("\\x{byte:02x}")).collect::<String>();
    entries.into_iter().map(|entry| format!("\"{}\"\n", escaped(entry))).collect()
}
