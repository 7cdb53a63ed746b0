//! A game that is not in the box, played by the bots and tested by the laws. `liar.rs` has its
//! rules, `screen.rs` its picture and its clicks, and `encoding.rs` what a learner needs.

mod encoding;
mod liar;
mod screen;

use std::error::Error;

use philos_bots::{Bot, Playouts, Random, Search};
use philos_core::{Game, Player, Seed, Table, Turn};

use crate::liar::Liar;

const GAMES: u64 = 200;

/// Game number `game` of a series, with the search in `seat` and random moves in the other.
fn duel(game: u64, seat: Player) -> Result<Table<Liar>, Box<dyn Error>> {
    let seed = Seed::from(7).child(game);
    let mut table = Table::<Liar>::new("players=2".parse()?, seed)?;
    let mut search = Search::with_evaluation(seed.child(0), Playouts).iterations(300);
    let mut random = Random::new(seed.child(1));
    while let Turn::Player(mover) = table.turn() {
        let bot: &mut dyn Bot<Liar> = if mover == seat { &mut search } else { &mut random };
        let event = bot.choose(&table.view(mover), mover)?.ok_or("the bot is to move")?;
        table.submit(mover, event)?;
    }
    Ok(table)
}

/// How many of the series the search wins, in each seat by turns.
fn wins() -> Result<u64, Box<dyn Error>> {
    (0..GAMES).try_fold(0, |wins, game| {
        let seat = Player((game % 2) as u8);
        let places = duel(game, seat)?.game().places().ok_or("the game is over")?;
        Ok(wins + u64::from(places[seat] == 1))
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    let table = duel(1, Player(1))?;
    println!("{}\n{}", table.record(), table.view(Player(0)));
    println!("scores {}\n", table.game().scores());
    println!("search wins {} of {GAMES} games against random", wins()?);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_the_laws() {
        philos_laws::laws::<Liar>("")
            .games(200)
            .with_screen()
            .with_encoding()
            .secrets(|game, _, viewer| !viewer.sees(Player(game.view(viewer).dice.len() as u8)))
            .run();
    }

    #[test]
    fn whoever_is_wrong_about_the_claim_loses() {
        for (dice, scores) in [("1\n2", [0, -1]), ("1\n1", [-1, 0])] {
            let record = format!("philos 1\ngame liar\n{dice}\nraise\ndoubt");
            let game: Liar = record.parse::<philos_core::Record>().unwrap().replay().unwrap();
            assert_eq!(game.scores()[..], scores);
        }
    }

    #[test]
    fn a_batch_plays_it() {
        let start = Liar::new(Default::default()).unwrap();
        let mut batch = philos_env::Batch::new(&start, 2, 7, Default::default()).unwrap();
        let mut arrays = batch.arrays();
        // Two dice always show the two pips that are claimed at first, so whoever doubts that loses.
        batch.step(&[0, 1], arrays.buffers()).unwrap();
        assert_eq!(
            (arrays.terminated, arrays.reward),
            (vec![false, true], vec![0.0, 0.0, -1.0, 1.0])
        );
    }

    #[test]
    fn search_beats_random() {
        assert!(wins().unwrap() >= GAMES * 3 / 4);
    }

    #[test]
    fn the_program_runs() {
        main().unwrap();
    }
}
