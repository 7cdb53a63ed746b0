//! What the laws are told about Ludo.

use philos::{Game, Player, Viewer};
use philos_laws::Laws;
use philos::ludo::{Dice, Die, Ludo, Move, Overshoot, OwnSquare, Phase, View};

pub(crate) fn laws(rules: &str) -> Laws<Ludo> {
    let counts = |game: &Ludo| {
        let tokens = game.view(Viewer::All).tokens;
        tokens.iter().map(|side| side.yard + side.out.len() as u8 + side.house).collect::<Vec<_>>()
    };
    philos_laws::laws::<Ludo>(rules).conserves(counts).also(moves_are_the_models).with_serde()
}

/// The owner and progress of each token on the cell that the player to move counts as `square`,
/// apart from the one that has left `from`.
fn standing(view: &View, from: Option<u8>, square: u8) -> Vec<(Player, u8)> {
    let each = view
        .tokens
        .entries()
        .flat_map(|(owner, side)| side.out.into_iter().map(move |at| (owner, at)));
    let cell = view.rules.cell(view.player, square);
    let mut there: Vec<_> =
        each.filter(|&(owner, at)| view.rules.cell(owner, at) == cell).collect();
    if from == Some(square) {
        there.pop();
    }
    there
}

/// The route, walked one square at a time; `None` if it is no move. With no `from` it enters.
fn walk(view: &View, from: Option<u8>, by: u8) -> Option<Vec<u8>> {
    let (rules, house) = (view.rules, view.rules.board.house());
    let mut route: Vec<u8> = match (from, rules.overshoot) {
        (None, _) => vec![0],
        (Some(from), Overshoot::Stay) if from + by > house => return None,
        (Some(from), Overshoot::Enter) => (from + 1..=house).take(by.into()).collect(),
        (Some(from), _) => (from + 1..=house).chain((0..house).rev()).take(by.into()).collect(),
    };
    let own = |square| standing(view, from, square).iter().filter(|t| t.0 == view.player).count();
    if rules.own_square == OwnSquare::Behind && own(*route.last()?) > 0 {
        while route.pop_if(|&mut square| square == house || own(square) > 0).is_some() {}
    }
    let end = *route.last()?;
    let room = if matches!(rules.own_square, OwnSquare::Share | OwnSquare::Block) { 2 } else { 1 };
    let blocks =
        |&square: &u8| square < rules.board.garden() && standing(view, from, square).len() == 2;
    let is_safe = |&(owner, at): &(Player, u8)| owner != view.player && at == 0;
    let stopped = Some(end) == from
        || own(end) == room
        || (rules.own_square == OwnSquare::Block && route.iter().any(blocks))
        || (rules.safe_start && standing(view, from, end).iter().any(is_safe));
    (!stopped).then_some(route)
}

fn moves_are_the_models(game: &Ludo) {
    let view = game.view(Viewer::All);
    let (Phase::Play { dice, .. }, None) = (view.phase, view.ending) else { return };
    let (side, rules) = (view.tokens[view.player], view.rules);
    let mut distances: Vec<_> = dice.dice().iter().map(|die| die.pips()).collect();
    if rules.dice == Dice::Sum {
        distances = vec![distances.iter().sum()];
    }
    let (mut expected, mut may_pass) = (Vec::new(), true);
    for (from, by) in
        side.out.into_iter().flat_map(|from| distances.iter().map(move |&by| (from, by)))
    {
        if let Some(route) = walk(&view, Some(from), by) {
            may_pass &= from + by > rules.board.house() && rules.overshoot == Overshoot::Bounce;
            expected.push((Move::Advance { from, by }, route));
        }
    }
    if side.yard > 0 && dice.dice().contains(&Die::Six) {
        expected.extend(walk(&view, None, 0).map(|route| (Move::Enter, route)));
    }
    expected.extend(may_pass.then_some((Move::Pass, vec![])));

    assert!(game.moves().iter().all(|mv| expected.iter().any(|(other, _)| mv == other)), "{view}");
    for (mv, route) in expected {
        let (effect, after) = (game.effect(mv).unwrap(), game.play(mv).unwrap().view(Viewer::All));
        assert_eq!(effect.route[..], route, "{mv}\n{view}");
        let Some(&end) = route.last() else { continue };
        let mut victims = standing(&view, None, end);
        victims.retain(|&(owner, _)| owner != view.player);
        let captured = effect.capture.map(|of| vec![(of.owner, of.progress); of.tokens.into()]);
        assert_eq!(captured.unwrap_or_default(), victims, "{mv}\n{view}");
        for (enemy, before) in view.tokens.entries().filter(|&(owner, _)| owner != view.player) {
            let lost = victims.iter().filter(|&&(owner, _)| owner == enemy).count() as u8;
            assert_eq!(after.tokens[enemy].yard, before.yard + lost, "{mv}\n{view}");
        }
    }
}

#[test]
fn the_laws_hold() {
    laws("").games(48).run();
}
