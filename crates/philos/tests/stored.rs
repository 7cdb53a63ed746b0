//! What users stored with a release opens, whole, in every later one.
//!
//! `stored/N` holds what each game wrote in its format number N, and never changes: records as text,
//! and some of their states in JSON and in postcard. A record's tag `Saved` says after how many events
//! each state was saved, so a state that loads is compared with one that is played. `parts.json` and
//! `parts.postcard` hold the other things that a host stores.
//!
//! For a new game or a new format, run this test with the game's name in `PHILOS_STORE`. It plays
//! with the options of that game's golden records and of its earlier formats.

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    time::Duration,
};

use philos::{
    Builtin, Clock, Event, Game, Player, Record, Rng, Seed, Table, Turn,
    bots::{Bot, Search},
    explore::random_event,
    table::{Cursor, Dealer, Sender},
};
use serde::Serialize;
use serde_json::{Value, json};

fn in_tests(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

fn file<G: Game>(format: u64, kind: &str) -> PathBuf {
    in_tests(format!("stored/{format}/{}.{kind}", G::NAME))
}

fn read(path: PathBuf) -> Vec<u8> {
    fs::read(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

fn json_of(game: &impl Serialize) -> Value {
    serde_json::to_value(game).unwrap()
}

fn opens<G: Builtin>() {
    let new = json_of(&G::new(Default::default()).unwrap());
    let today = new["format"].as_u64().unwrap();
    if env::var("PHILOS_STORE").is_ok_and(|name| name == G::NAME) {
        store::<G>(today);
    }
    for format in 1..=today {
        opens_format::<G>(format, format == today);
    }

    let later = json!({"format": today + 1, "game": G::NAME, "view": {"shape": "unknown"}});
    let refusal = serde_json::from_value::<G>(later).unwrap_err().to_string();
    assert!(refusal.contains(&format!("saved in format {}", today + 1)), "{refusal}");
}

fn opens_format<G: Builtin>(format: u64, is_current: bool) {
    let [records, json, postcard] =
        ["txt", "jsonl", "postcard"].map(|kind| read(file::<G>(format, kind)));
    let mut lines = str::from_utf8(&json).unwrap().lines();
    let mut postcard = &postcard[..];
    for record in Record::read_all(&records).map(Result::unwrap) {
        let mut states = Vec::new();
        let last = record.replay_with(|before: &G, _| states.push(before.clone())).unwrap();
        assert_eq!(record.tag("Result"), Some(result(&last).as_str()), "{record:?}");
        states.push(last);
        let events: Vec<_> = record.events().collect();
        for count in record.tag("Saved").unwrap().split_whitespace() {
            let (count, line) = (count.parse::<usize>().unwrap(), lines.next().unwrap());
            let (played, stored) = (&states[count], line.parse::<Value>().unwrap());
            assert_eq!(stored["format"], format);

            let loaded: G = serde_json::from_str(line).unwrap();
            let (compact, rest) = postcard::take_from_bytes::<G>(postcard).unwrap();
            assert_eq!(compact, loaded);
            // This is the order in which PostgreSQL keeps the keys.
            let Value::Object(parts) = &stored else { panic!("{line}") };
            let sorted = ["game", "view", "format"].map(|key| format!("{key:?}:{}", parts[key]));
            assert_eq!(
                serde_json::from_str::<G>(&format!("{{{}}}", sorted.join(","))).unwrap(),
                loaded
            );

            if is_current {
                assert_eq!(loaded, *played);
                let hint = "the view has changed, so the game needs a new format";
                assert_eq!(json_of(played), stored, "{hint}");
                let bytes = &postcard[..postcard.len() - rest.len()];
                assert_eq!(postcard::to_allocvec(played).unwrap(), bytes, "{hint}");
            } else {
                holds(&json_of(played)["view"], &stored["view"]);
                holds(&json_of(&loaded)["view"], &stored["view"]);
                goes_on_alike(loaded, &events[count..], states.last().unwrap());
            }
            postcard = rest;
        }
    }
    assert!(!json.is_empty() && lines.next().is_none() && postcard.is_empty());
}

/// Checks that `today` has all that an `old` format held. It may have more fields.
#[track_caller]
fn holds(today: &Value, old: &Value) {
    match (today, old) {
        (Value::Object(today), Value::Object(old)) => {
            old.iter().for_each(|(name, old)| holds(&today[name], old));
        }
        (Value::Array(today), Value::Array(old)) if today.len() == old.len() => {
            today.iter().zip(old).for_each(|(today, old)| holds(today, old));
        }
        _ => assert_eq!(today, old),
    }
}

/// Checks that a migrated state can be played to the same end, and saved again on the way.
fn goes_on_alike<G: Builtin>(mut game: G, events: &[&str], end: &G) {
    for (index, text) in events.iter().enumerate() {
        if index < 20 {
            assert_eq!(serde_json::from_value::<G>(json_of(&game)).unwrap(), game);
        }
        game.advance(game.parse(text).unwrap());
    }
    assert_eq!(result(&game), result(end));
}

fn result(game: &impl Game) -> String {
    let places = game.places().map_or("open".into(), |places| places.to_string());
    format!("scores {}, places {places}", game.scores())
}

/// The options of the golden records, and of the stored ones before that `format`.
fn options<G: Game>(format: u64) -> BTreeSet<String> {
    let earlier = (1..format).map(|format| file::<G>(format, "txt"));
    let files = earlier.chain([in_tests(format!("golden/{}.txt", G::NAME))]).map(read);
    let of_file = |bytes: Vec<u8>| {
        Record::read_all(&bytes).map(|record| record.unwrap().rules().into()).collect::<Vec<_>>()
    };
    files.flat_map(of_file).collect()
}

/// Saves each state that shows a field or a variant that no earlier one did. Games that show
/// nothing new are left out, but for the first with each of the options.
fn store<G: Builtin>(format: u64) {
    let (mut records, mut json, mut postcard) = (Vec::new(), String::new(), Vec::new());
    let (mut shown, options) = (BTreeSet::new(), options::<G>(format));
    for (rules, seed) in options.iter().flat_map(|rules| (0..40).map(move |seed| (rules, seed))) {
        let table = played::<G>(rules, seed);
        let (mut record, mut saved) = (table.record_with_seed(), Vec::new());
        let mut game = table.start().clone();
        let events = table.events_since(Cursor::START).unwrap();
        for count in 0..=events.len() {
            let before = shown.len();
            note_shapes(&json_of(&game), "", &mut shown);
            if shown.len() > before || (seed == 0 && count == events.len()) {
                saved.push(count.to_string());
                json += &(serde_json::to_string(&game).unwrap() + "\n");
                postcard.extend(postcard::to_allocvec(&game).unwrap());
            }
            events.get(count).into_iter().for_each(|&event| game.advance(event));
        }
        if !saved.is_empty() {
            record.set_tag("Result", &result(&game)).unwrap();
            record.set_tag("Saved", &saved.join(" ")).unwrap();
            records.push(record.to_string());
        }
    }
    let records = records.join("\n");
    for (kind, bytes) in
        [("txt", records.as_bytes()), ("jsonl", json.as_bytes()), ("postcard", &postcard)]
    {
        let path = file::<G>(format, kind);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let mut new = fs::File::create_new(path).expect("a stored file is never written again");
        std::io::Write::write_all(&mut new, bytes).unwrap();
    }
}

/// A game by the bot, with some moves at random; and with an odd seed, some declarations.
fn played<G: Builtin>(rules: &str, seed: u64) -> Table<G> {
    let mut table =
        Table::<G>::new(rules.parse().unwrap(), Dealer::Automatic(seed.into())).unwrap();
    let (mut bot, mut rng) = (Search::<G>::new(seed).iterations(5), Rng::new(seed));
    while let Turn::Player(seat) = table.turn() {
        let game = table.game();
        let declarers = Player::all(game.players()).map(Some).chain([None]);
        let declarations: Vec<_> = declarers.flat_map(|by| game.declarations(by)).collect();
        let event = match rng.below(40) {
            0 | 1 if seed % 2 == 1 => rng.choose(&declarations).copied().map(Event::Declaration),
            luck if luck < seed => random_event(game, &mut rng),
            _ => bot.choose(&table.view(seat), seat).unwrap(),
        };
        table.submit(Sender::Host, event.unwrap()).unwrap();
    }
    table
}

/// Adds the path of every field, and of every value that is a word.
fn note_shapes(value: &Value, path: &str, shapes: &mut BTreeSet<String>) {
    let is_word = |text: &str| text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'-'));
    match value {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(name, value)| note_shapes(value, &format!("{path}.{name}"), shapes)),
        Value::Array(items) => items.iter().for_each(|item| note_shapes(item, path, shapes)),
        Value::String(text) if !is_word(text) => drop(shapes.insert(path.into())),
        Value::Number(_) => drop(shapes.insert(path.into())),
        other => drop(shapes.insert(format!("{path}={other}"))),
    }
}

macro_rules! a_test_for_each {
    ($($module:ident: $game:ty,)*) => {
        mod frozen_games_open {
            $(#[test]
            fn $module() {
                super::opens::<$game>();
            })*
        }
    };
}

philos::__each_game!(a_test_for_each);

#[test]
fn frozen_clocks_generators_and_records_open() {
    let mut table = Table::<philos::chess::Chess>::new(Default::default(), 7).unwrap();
    table.send(Player(0), "e4").unwrap();
    let mut rng = Rng::new(7);
    rng.next_u32();
    let mut clock = Clock::new("40/90m+30:30m+30".parse().unwrap(), 2).unwrap();
    clock.spend(Player(0), Duration::from_millis(1500)).unwrap();
    clock.press(Player(0)).unwrap();
    let parts = (table.record_with_seed(), table.cursor(), Seed::from(7), rng, clock);

    assert_eq!(parts, serde_json::from_slice(&read(in_tests("stored/1/parts.json"))).unwrap());
    assert_eq!(parts, postcard::from_bytes(&read(in_tests("stored/1/parts.postcard"))).unwrap());
}
