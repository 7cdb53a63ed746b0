//! PGN to time readers on, where no real file is at hand.

use philos_chess::{Position, pgn::Tree};
use philos_core::Rng;

/// This many games of up to 80 random plies, with ten tags each.
///
/// # Panics
/// If a listed move cannot be written.
pub fn random_pgn(games: usize) -> String {
    let mut rng = Rng::new(1);
    let game = |_| {
        let (mut tree, mut position) = (Tree::default(), Position::START);
        for name in [
            "Event", "Site", "Date", "Round", "White", "Black", "WhiteElo", "BlackElo", "ECO",
            "Source",
        ] {
            tree.tags.set(name, &rng.next_u32().to_string());
        }
        let moves = (0..80).map_while(|_| {
            rng.choose(&position.moves()).copied().inspect(|&mv| position.advance(mv))
        });
        tree.main = moves.collect();
        tree.to_text().unwrap()
    };
    (0..games).map(game).collect()
}
