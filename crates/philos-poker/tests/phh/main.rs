//! Reading and writing hand histories.

mod cash;
mod reading;
mod stream;
mod vectors;
mod writing;

use philos_core::{Game, Record, Viewer, import::Import};
use philos_poker::{
    Poker,
    phh::{self, ReadError},
};

const HAND: &str = "variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [100, 50, 100.0]
actions = [
  'd dh p1 ????', 'd dh p2 ????', 'd dh p3 ????',
  'p3 cbr 6 # opens', 'p1 cc', 'p2 cc', '',
  'd db 2c3d4h', 'p1 cc', 'p2 cbr 44', 'p3 cc', 'p1 f',
  'p2 sm 9s9h', 'p3 sm',
  'd db 5s', 'd db Kd',
]
event = 'Café'
players = ['A', 'B', 'C']
finishing_stacks = [94, 106, 50]
";

fn read(text: impl AsRef<[u8]>) -> Result<Record, ReadError> {
    let [record] = phh::read_all(text.as_ref()).collect::<Vec<_>>().try_into().unwrap();
    record
}

fn stacks(game: &Poker) -> Vec<u64> {
    game.view(Viewer::All).seats.iter().map(|seat| seat.stack).collect()
}

fn heads_up(actions: &str, more: &str) -> Result<Record, ReadError> {
    let amounts = "antes = [0, 0]\nblinds_or_straddles = [1, 2]\nstarting_stacks = [9, 9]";
    read(format!("variant = 'NT'\nmin_bet = 2\n{amounts}\nactions = [{actions}]\n{more}"))
}

fn import(text: impl AsRef<[u8]>) -> Import<Record, ReadError> {
    let [hand] = phh::Reader::from_bytes(text.as_ref()).collect::<Vec<_>>().try_into().unwrap();
    hand
}

fn warnings(hand: &Import<Record, ReadError>) -> Vec<String> {
    hand.warnings.iter().map(ToString::to_string).collect()
}

fn scores(record: &Record) -> Vec<i64> {
    record.replay::<Poker>().unwrap().scores().to_vec()
}

/// A hand of no-limit hold'em for three, whose actions are on line 6. No hole card is known.
fn three_handed(actions: &str, more: &str) -> String {
    format!(
        "variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [1, 2, 0]\nmin_bet = 2\n\
         starting_stacks = [100, 50, 100]\n\
         actions = ['d dh p1 ????', 'd dh p2 ????', 'd dh p3 ????', {actions}]\n{more}"
    )
}
