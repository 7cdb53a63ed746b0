//! The players' names, as each format keeps them.

use alloc::{format, string::String, vec::Vec};

use philos_core::{Player, Record};

/// What the tags of a `record` call each of its `players`: by a session's own tags, by PGN's and
/// PDN's `White` and `Black`, by a match file's, or by PHH's `players`.
pub fn player_names(record: &Record, players: u8) -> Vec<Option<String>> {
    let colours = if record.game() == "checkers" { ["Black", "White"] } else { ["White", "Black"] };
    let listed = philos_poker::phh::player_names(record);
    let name = |player: Player| {
        let own = record.tag(&format!("PlayerName{player}"));
        let foreign = || {
            (colours.get(player.index()).and_then(|colour| record.tag(colour)))
                .or_else(|| record.tag(&format!("Player_{}", player.index() + 1)))
                .or_else(|| listed.get(player.index()).map(String::as_str))
        };
        own.or_else(foreign)
            .map(str::trim)
            .filter(|name| !["", "?", "-"].contains(name))
            .map(String::from)
    };
    Player::all(players).map(name).collect()
}
