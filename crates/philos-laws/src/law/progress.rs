use std::hash::{Hash, Hasher};

use philos_core::{Game, Turn};

use crate::verdict::{Verdict, ensure};

pub(crate) fn check<G: Game>(game: &G, moves: &[G::Move]) -> Verdict<Turn> {
    let (turn, players) = (game.turn(), usize::from(game.players()));
    ensure!(
        turn.player().is_some() != moves.is_empty(),
        "the turn is {turn:?}, and the moves are {moves:?}"
    );
    ensure!(
        turn.player().is_none_or(|player| player.index() < players),
        "{turn:?} is not in the game"
    );
    ensure!(turn != Turn::Chance { outcomes: 0 }, "chance is to act, and has no outcome");
    if let Some(twice) = repeated(moves) {
        return Err(format!("`{twice}` is listed twice"));
    }

    let (over, ending, places) = (turn == Turn::Over, game.ending(), game.places());
    ensure!(ending.is_some() == over, "the turn is {turn:?}, and the ending is {ending:?}");
    ensure!(places.is_some() == over, "the turn is {turn:?}, and the places are {places:?}");
    ensure!(game.scores().len() == players, "there is not one score for each player");
    if let Some(places) = places {
        let counts_those_ahead =
            |&own: &u8| usize::from(own) == 1 + places.iter().filter(|&&other| other < own).count();
        ensure!(
            places.len() == players && places.iter().all(counts_those_ahead),
            "`{places}` are no places"
        );
    }
    Ok(turn)
}

/// An item that an earlier one equals. This runs at every event, so it allocates nothing: only an
/// item whose hash has been met is looked for among the earlier ones.
pub(super) fn repeated<T: Eq + Hash>(items: &[T]) -> Option<&T> {
    if items.len() < 2 {
        return None;
    }
    let mut met = [0_u64; 64];
    items.iter().enumerate().find_map(|(index, item)| {
        let mut hasher = Mixer(0);
        item.hash(&mut hasher);
        let (word, bit) = (&mut met[(hasher.0 >> 58) as usize], 1 << (hasher.0 >> 52 & 63));
        let is_suspect = *word & bit != 0;
        *word |= bit;
        (is_suspect && items[..index].contains(item)).then_some(item)
    })
}

/// A quick hash, of which the high bits are good.
struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let word = chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
            self.0 = (self.0.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[test]
fn a_repetition_is_found_among_more_items_than_there_are_hashes() {
    let mut items: Vec<u32> = (0..5000).collect();
    assert_eq!(repeated(&items), None);
    items.push(1234);
    assert_eq!(repeated(&items), Some(&1234));
}
