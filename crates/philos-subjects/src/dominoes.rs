//! What the laws are told about dominoes.

use philos::dominoes::{Chance, Dominoes, Move, Oriented, Scoring, View};
use philos::{Game, Player, Viewer};
use philos_laws::Laws;

pub(crate) fn laws(rules: &str) -> Laws<Dominoes> {
    let all_tiles = |game: &Dominoes| {
        let view = game.view(Viewer::All);
        let held = view.hands.iter().chain([&view.boneyard]).flat_map(|held| held.known);
        let arms = view.spinner.iter().flat_map(|spinner| spinner.up.iter().chain(&spinner.down));
        let laid = view.line.iter().chain(arms).map(|laid| laid.tile());
        let mut all: Vec<_> = held.chain(view.lots).chain(laid).collect();
        all.sort();
        all
    };
    let is_hidden = |_: &Dominoes, chance, viewer| match chance {
        Chance::Deal(owner, _) => viewer != Viewer::Player(owner),
        _ => false,
    };
    philos_laws::laws::<Dominoes>(rules)
        .conserves(all_tiles)
        .secrets(is_hidden)
        .also(moves_are_the_models)
        .with_serde().with_encoding()
}

/// Each open end, read off the view: its word, the number that it shows, and what it counts.
fn open_ends(view: &View) -> Vec<(&'static str, u8, u8)> {
    let (Some(left), Some(right)) = (view.line.first(), view.line.last()) else { return vec![] };
    let end = |word, laid: Oriented| {
        let both = laid.tile().is_double() && view.line.len() > 1;
        (word, laid.second(), laid.second() * if both { 2 } else { 1 })
    };
    let mut ends = vec![end("left", left.reversed()), end("right", *right)];
    for spinner in
        view.spinner.iter().filter(|its| ![left.tile(), right.tile()].contains(&its.tile))
    {
        for (word, arm) in [("up", spinner.up), ("down", spinner.down)] {
            ends.push(arm.last().map_or((word, spinner.tile.high(), 0), |&laid| end(word, laid)));
        }
    }
    ends
}

fn moves_are_the_models(game: &Dominoes) {
    let (view, Some(player)) = (game.view(Viewer::All), game.turn().player()) else { return };
    assert!(!view.dropouts.contains(player), "{view}");
    let mut expected: Vec<Move> = Vec::new();
    for (word, shows, _) in open_ends(&view) {
        let others = view.hands[player].known.iter().filter_map(|tile| tile.other_half(shows));
        expected
            .extend(others.map(|half| format!("{word} {shows}-{half}").parse::<Move>().unwrap()));
    }
    let adds = |mv: &&Move| matches!(mv, Move::Lay(..) | Move::Branch(..));
    assert!(game.moves().iter().filter(adds).eq(&expected), "{view}");

    for mv in game.moves().into_iter().filter(|mv| mv.tile().is_some()) {
        let (next, points) = (game.play(mv).unwrap(), game.effect(mv).unwrap().points);
        let mut after = next.view(Viewer::All);
        let counted = after.last_round.filter(|_| next.round() > game.round());
        if let Some(table) = after.last_table.take().filter(|_| counted.is_some()) {
            (after.line, after.spinner) = (table.line, table.spinner);
        }
        let sum: u8 = open_ends(&after).iter().map(|&(_, _, counts)| counts).sum();
        let scores = view.rules.scoring == Scoring::Fives && sum.is_multiple_of(5);
        assert_eq!(points, if scores { sum } else { 0 }, "{mv}\n{view}");
        for one in Player::all(game.players()) {
            let at_once = if game.team(one) == game.team(player) { points.into() } else { 0 };
            let gain = at_once + counted.map_or(0, |result| result.points[one]);
            assert_eq!(next.scores()[one], game.scores()[one].saturating_add(gain), "{mv}\n{view}");
        }
    }
}

#[test]
fn the_laws_hold() {
    laws("").games(64).run();
}

#[test]
fn the_laws_hold_for_teams_and_for_dropouts() {
    laws("players=4 teams=on").games(8).run();
    laws("players=4 leaving=drop-out").games(8).run();
}
