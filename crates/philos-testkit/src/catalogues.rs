//! Checks that every message in the source has a sentence in every language.

use std::{collections::BTreeMap, env, fs, path::Path};

use philos_core::Options;
use philos_scene::{Catalogue, Message, Screen, shared};

const CALL: &str = "message!(";

/// Checks a game's catalogues against its options, and against each `message!` in this `folder` of
/// the calling crate.
#[track_caller]
pub fn assert_catalogues_are_whole<G: Screen>(folder: &str) {
    let mut built = vec![shared::title(G::NAME), shared::about(G::NAME)];
    for option in G::Rules::list() {
        let (name, words) = (option.name(), option.values().words);
        built.extend([shared::option(G::NAME, name), shared::option_help(G::NAME, name)]);
        built.extend(words.iter().map(|word| shared::option_value(G::NAME, name, word)));
    }
    assert_sources_are_said(G::CATALOGUES, folder, &built);
    for key in G::CATALOGUES.iter().flat_map(|(_, source)| entries(source).into_keys()) {
        assert!(
            key.starts_with(&format!("{}-", G::NAME)),
            "`{key}` does not begin with the game's name"
        );
    }
}

/// Checks that `catalogues` are English and Hungarian, with the same keys; and that they and the
/// shared ones can say each `message!` in this `folder` of the calling crate, and those that are
/// `built` in another way.
#[track_caller]
pub fn assert_sources_are_said(catalogues: &[(&str, &str)], folder: &str, built: &[Message]) {
    let [("en", english), ("hu", hungarian)] = catalogues else {
        panic!("there should be an English and a Hungarian catalogue");
    };
    let (own, other) = (entries(english), entries(hungarian));
    let lone: Vec<_> = (own.keys().chain(other.keys()))
        .filter(|key| own.contains_key(*key) != other.contains_key(*key))
        .collect();
    assert!(lone.is_empty(), "only one language has {lone:?}");

    let code = source(&Path::new(&env::var("CARGO_MANIFEST_DIR").unwrap()).join(folder));
    let calls: Vec<_> =
        code.match_indices(CALL).filter_map(|(at, _)| call(&code[at + CALL.len()..])).collect();
    assert!(!calls.is_empty(), "`{folder}` has no messages");
    for ((language, source), (_, common)) in catalogues.iter().zip(shared::CATALOGUES) {
        let catalogue = Catalogue::new(language, catalogues).unwrap();
        built.iter().for_each(|message| drop(catalogue.try_text(message, &[]).unwrap()));
        let (own, common) = (entries(source), entries(common));
        for &(key, arguments) in &calls {
            let sentence = own.get(key).or(common.get(key));
            let sentence =
                sentence.unwrap_or_else(|| panic!("`{key}` has no sentence in `{language}`"));
            for variable in sentence.split('$').skip(1).filter_map(|rest| words(rest).next()) {
                let is_given = words(arguments).any(|word| word == variable);
                assert!(is_given, "`{key}` needs `{variable}` in `{language}`");
            }
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// The key and the arguments of the `message!` whose opening bracket comes before `rest`.
fn call(rest: &str) -> Option<(&str, &str)> {
    let (key, rest) = rest.trim_start().strip_prefix('"')?.split_once('"')?;
    let mut depth = 1;
    let end = rest.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    });
    Some((key, &rest[..end?]))
}

/// Each key of a Fluent file, with its lines.
fn entries(source: &str) -> BTreeMap<&str, String> {
    let (mut entries, mut key) = (BTreeMap::<_, String>::new(), "");
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            key = line.split([' ', '=']).next().unwrap();
            assert!(!entries.contains_key(key), "`{key}` stands twice");
        }
        if !key.is_empty() {
            entries.entry(key).or_default().push_str(line);
        }
    }
    entries
}

/// All Rust code in `folder`, without the comments.
fn source(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        None => source(path),
        Some(kind) if kind == "rs" => (fs::read_to_string(path).unwrap().lines())
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect(),
        Some(_) => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}
