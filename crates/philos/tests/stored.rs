//! What users stored with a release opens, whole, in every later one.
//!
//! Each folder in `stored` is what one version of the formats wrote, and never changes. For each game
//! it has records as text, and some of their states in JSON and in postcard. A record's tag `Saved`
//! says after how many events each state was saved, so a state that loads is compared with one that is
//! played. `parts.json` and `parts.postcard` hold the other things that a host stores.
//!
//! To add a folder, run this test with its name in `PHILOS_STORE`.

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    time::Duration,
};

use philos::{
    Clock, Event, Game, Player, Record, Rng, Seed, Table, Turn,
    bots::{Bot, Search, Studied},
    explore::random_event,
    table::{Cursor, Dealer, Sender},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

trait Stored: Studied + Serialize + DeserializeOwned {}

impl<G: Studied + Serialize + DeserializeOwned> Stored for G {}

/// Every folder, after writing a new one with `write` if that is asked for.
fn folders(write: impl FnOnce(&Path)) -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored");
    if let Some(new) = env::var_os("PHILOS_STORE").map(|name| root.join(name)) {
        fs::create_dir_all(&new).unwrap();
        write(&new);
    }
    let folders: Vec<_> = fs::read_dir(root).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    folders
}

fn create(path: PathBuf, bytes: impl AsRef<[u8]>) {
    let mut file = fs::File::create_new(path).expect("a stored file is never written again");
    std::io::Write::write_all(&mut file, bytes.as_ref()).unwrap();
}

fn opens<G: Stored>(options: &[&str]) {
    for folder in folders(|new| store::<G>(new, options)) {
        let read = |kind| fs::read(folder.join(G::NAME).with_extension(kind)).unwrap();
        let (records, json, postcard) = (read("txt"), read("jsonl"), read("postcard"));
        let mut json = serde_json::Deserializer::from_slice(&json).into_iter::<G>();
        let mut postcard = &postcard[..];
        for record in Record::read_all(&records).map(Result::unwrap) {
            let mut states = Vec::new();
            let last = record.replay_with(|before: &G, _| states.push(before.clone())).unwrap();
            assert_eq!(record.tag("Result"), Some(result(&last).as_str()), "{record:?}");
            states.push(last);
            for events in record.tag("Saved").unwrap().split_whitespace() {
                let played = &states[events.parse::<usize>().unwrap()];
                assert_eq!(json.next().unwrap().unwrap(), *played);
                let loaded: G;
                (loaded, postcard) = postcard::take_from_bytes(postcard).unwrap();
                assert_eq!(loaded, *played);
            }
        }
        assert!(json.byte_offset() > 0 && json.next().is_none() && postcard.is_empty());
    }
}

fn result(game: &impl Game) -> String {
    let places = game.places().map_or("open".into(), |places| places.to_string());
    format!("scores {}, places {places}", game.scores())
}

/// Plays with each of the `options`, and saves each state that shows a field or a variant that no
/// earlier one did. Games that show nothing new are left out, but for the first of each.
fn store<G: Stored>(folder: &Path, options: &[&str]) {
    let (mut records, mut json, mut postcard) = (Vec::new(), String::new(), Vec::new());
    let mut shown = BTreeSet::new();
    for (rules, seed) in options.iter().flat_map(|rules| (0..40).map(move |seed| (rules, seed))) {
        let table = played::<G>(rules, seed);
        let (mut record, mut saved) = (table.record_with_seed(), Vec::new());
        let mut game = table.start().clone();
        let events = table.events_since(Cursor::START).unwrap();
        for count in 0..=events.len() {
            let before = shown.len();
            note_shapes(&serde_json::to_value(&game).unwrap(), "", &mut shown);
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
    let path = |kind| folder.join(G::NAME).with_extension(kind);
    create(path("txt"), records.join("\n"));
    create(path("jsonl"), json);
    create(path("postcard"), postcard);
}

/// A game by the bot, with some moves at random; and with an odd seed, some declarations.
fn played<G: Studied>(rules: &str, seed: u64) -> Table<G> {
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

macro_rules! games {
    ($($test:ident: $module:ident $game:ident $options:expr;)+) => {
        $(#[test]
        fn $test() {
            opens::<philos::$module::$game>(&$options);
        })+

        const _: () = assert!([$(stringify!($game)),+].len() == philos::GAMES.len());
    };
}

games! {
    frozen_chess_opens: chess Chess ["", "chess960=77 auto-draws=off"];
    frozen_checkers_opens: checkers Checkers ["", "forced-capture=off"];
    frozen_morris_opens: morris Morris ["", "seesaw=off flying=off endgame-limit=3 quiet-limit=5"];
    frozen_carbomorphozis_opens: carbomorphozis Carbomorphozis
        ["", "setup=tactical turns=random", "setup=free quiet-limit=5"];
    frozen_backgammon_opens: backgammon Backgammon ["length=3", "length=0 rounds=2 jacoby=on beavers=on"];
    frozen_ludo_opens: ludo Ludo ["players=2", "players=3 board=52 dice=split own-square=block"];
    frozen_dominoes_opens: dominoes Dominoes ["target=30", "players=4 scoring=penalty rounds=2"];
    frozen_maumau_opens: maumau MauMau
        ["target=30", "players=3 decks=2 jack=wish call=second-last stack-sevens=on rounds=2"];
    frozen_rummy_opens: rummy Rummy ["target=20", "players=3 melds=many scoring=penalty turn-limit=20 rounds=2"];
    frozen_poker_opens: poker Poker
        ["rounds=3", "players=2 exchange=open jokers=2 wild=2 rounds=0 stacks=20", "variant=stud rounds=2",
         "players=6 variant=holdem stacks=20,40,60,80,100,120 ante=0,2,0,0,0,0 rounds=3"];
    frozen_mikado_opens: mikado Mikado ["rounds=1", "players=3 tool=any skill=100,80,20 target=100"];
}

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

    let write = |new: &Path| {
        create(new.join("parts.json"), serde_json::to_string(&parts).unwrap() + "\n");
        create(new.join("parts.postcard"), postcard::to_allocvec(&parts).unwrap());
    };
    for folder in folders(write) {
        let read = |name| fs::read(folder.join(name)).unwrap();
        assert_eq!(parts, serde_json::from_slice(&read("parts.json")).unwrap());
        assert_eq!(parts, postcard::from_bytes(&read("parts.postcard")).unwrap());
    }
}
