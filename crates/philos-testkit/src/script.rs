use philos_core::{Event, Game, Turn, Viewer};

use crate::{Row, sorted_with, start};

/// Plays the whole games of a `games.tsv`, and returns how many there were.
///
/// A row's `who` is `rules` (a new game with the options in `text`), `chance`, `declare`, the
/// number of the player who plays `text` and whose moves are `legal`, `scores` (the totals have
/// changed to `text`) or `over` (the final scores).
pub fn replay_games<G: Game>(rows: &[Row]) -> usize {
    let (mut game, mut games): (G, _) = (start(""), 0);
    let mut scores = game.scores().to_string();
    for (index, row) in rows.iter().enumerate() {
        let (who, text) = (row["who"].as_str(), row["text"].as_str());
        let place = |game: &G| format!("line {}: {row:?}\n{}", index + 2, game.view(Viewer::All));
        match who {
            "rules" => {
                (game, games) = (start(text), games + 1);
                scores = game.scores().to_string();
            }
            "scores" | "over" => {
                scores = text.into();
                assert_eq!(game.scores().to_string(), scores, "{}", place(&game));
                assert!(who == "scores" || game.turn() == Turn::Over, "{}", place(&game));
            }
            _ => {
                assert_eq!(game.scores().to_string(), scores, "{}", place(&game));
                let event =
                    game.parse(text).unwrap_or_else(|error| panic!("{error}; {}", place(&game)));
                let actor = match event {
                    Event::Move(_) => {
                        assert_eq!(
                            sorted_with(game.moves(), ","),
                            row["legal"],
                            "{}",
                            place(&game)
                        );
                        game.turn().player().unwrap().to_string()
                    }
                    Event::Chance(_) => "chance".into(),
                    Event::Declaration(_) => "declare".into(),
                };
                assert_eq!(
                    (actor.as_str(), event.to_string().as_str()),
                    (who, text),
                    "{}",
                    place(&game)
                );
                game.advance(event);
            }
        }
    }
    games
}
