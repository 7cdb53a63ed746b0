//! The environments for learning, by name.

mod against_bots;
mod batch;
mod boards;
mod cards;
mod frozen;
mod pages;
mod single;

use philos::{
    AnyTable, Player, Record,
    env::{AnyEnv, Settings},
    presets,
};

/// Each game with the book's rules and with those of its golden records, and every preset.
fn variants() -> Vec<(&'static str, String)> {
    let mut all = Vec::new();
    for &game in philos::GAMES {
        let path = format!("{}/tests/golden/{game}.txt", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read(path).unwrap();
        all.push((game, String::new()));
        all.extend(Record::read_all(&text).map(|record| (game, record.unwrap().rules().into())));
    }
    all.extend(presets::all().map(|preset| (preset.game, preset.rules.into())));
    all.sort();
    all.dedup();
    all
}

fn start(game: &str, rules: &str) -> AnyEnv {
    AnyEnv::new(game, rules, 7, Settings::default()).unwrap()
}

/// Makes `moves`, which are separated by commas.
#[track_caller]
fn play(env: &mut AnyEnv, moves: &str) {
    for text in moves.split(',') {
        for action in env.actions_of(text.trim()).unwrap() {
            env.step(action).unwrap();
        }
    }
}

/// The bytes of one part of the observation of `seat`.
#[track_caller]
fn part(env: &AnyEnv, seat: u8, name: &str) -> Vec<u8> {
    let range = env.spec().observation.part(name).unwrap().range();
    env.observe(Player(seat)).unwrap()[range].to_vec()
}

/// The indices of the `bytes` that are not 0.
fn ones(bytes: &[u8]) -> Vec<usize> {
    (0..bytes.len()).filter(|&index| bytes[index] != 0).collect()
}

/// The names of the legal actions, in the order of their numbers.
fn legal(env: &AnyEnv) -> Vec<String> {
    let name = |action| env.spec().actions.name_of(action).unwrap();
    ones(&env.mask().into_iter().map(u8::from).collect::<Vec<_>>()).into_iter().map(name).collect()
}

/// The number of the action with that `name`, such as `move[1,4,1]`.
#[track_caller]
fn action(env: &AnyEnv, name: &str) -> u32 {
    let actions = &env.spec().actions;
    (0..actions.len()).find(|&action| actions.name_of(action).unwrap() == name).unwrap() as u32
}

/// Takes the actions with these `names`, which are separated by spaces.
#[track_caller]
fn take(env: &mut AnyEnv, names: &str) {
    for name in names.split(' ') {
        env.step(action(env, name)).unwrap();
    }
}

/// The latest event of the record.
fn last_event(env: &AnyEnv) -> String {
    env.record().events().last().unwrap().into()
}

/// Whether `table` has got to the same state.
fn is_at(env: &AnyEnv, table: &AnyTable) -> bool {
    env.view(philos::Viewer::All) == table.view(philos::Viewer::All)
}
