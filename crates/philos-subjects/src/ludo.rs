//! What the laws are told about Ludo.

use philos::ludo::{Dice, Die, Ludo, Move, Overshoot, OwnSquare, Phase, View};
use philos::{Game, Player, Viewer};
use philos_laws::Laws;

pub(crate) fn laws(rules: &str) -> Laws<Ludo> {
    let counts = |game: &Ludo| {
        let tokens = game.view(Viewer::All).tokens;
        tokens.iter().map(|side| side.yard + side.out.len() as u8 + side.house).collect::<Vec<_>>()
    };
    philos_laws::laws::<Ludo>(rules).conserves(counts).also(moves_are_the_models).with_serde().with_encoding()
}

/// The owner and progress of each token on the cell that the player to move counts as `square`,
/// apart from the one that has left `from`.
fn standing(view: &View, from: Option<u8>, square: u8) -> Vec<(Player, u8)> {
    let each = view
        .tokens
        .entries()
        .flat_map(|(owner, side)| side.out.into_iter().map(move |at| (owner, at)));
    let cell = view.rules.cell(view.moving_for(), square);
    let mut there: Vec<_> =
        each.filter(|&(owner, at)| view.rules.cell(owner, at) == cell).collect();
    if let Some(itself) =
        there.iter().position(|&token| Some(token) == from.map(|at| (view.moving_for(), at)))
    {
        there.remove(itself);
    }
    there
}

/// Whether the tokens of `owner` count as those of the player to move.
fn is_own(view: &View, owner: Player) -> bool {
    owner == view.player || (view.rules.teams && owner.0 % 2 == view.player.0 % 2)
}

/// The enemy tokens that a move would meet on `square`. On a star it meets none.
fn enemies(view: &View, square: u8) -> Vec<(Player, u8)> {
    let is_star = view.rules.stars && square <= 50 && [0, 8].contains(&(square % 13));
    let there = standing(view, None, square).into_iter();
    there.filter(|&(owner, _)| !is_star && !is_own(view, owner)).collect()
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
    let own = |square| standing(view, from, square).iter().filter(|t| is_own(view, t.0)).count();
    if rules.own_square == OwnSquare::Behind && own(*route.last()?) > 0 {
        while route.pop_if(|&mut square| square == house || own(square) > 0).is_some() {}
    }
    let end = *route.last()?;
    let room = if matches!(rules.own_square, OwnSquare::Share | OwnSquare::Block) { 2 } else { 1 };
    let blocks = |&square: &u8| {
        square < rules.board.garden() && (own(square) == 2 || enemies(view, square).len() == 2)
    };
    let stopped = Some(end) == from
        || own(end) == room
        || (rules.own_square == OwnSquare::Block && route.iter().any(blocks))
        || (rules.safe_start && enemies(view, end).iter().any(|&(_, at)| at == 0));
    (!stopped).then_some(route)
}

fn moves_are_the_models(game: &Ludo) {
    let view = game.view(Viewer::All);
    let (Phase::Play { dice, .. }, None) = (view.phase, view.ending) else { return };
    let (side, rules) = (view.tokens[view.moving_for()], view.rules);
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
    if view.sixes == 3 {
        expected = vec![(Move::Pass, vec![])];
    } else if rules.must_enter && expected.iter().any(|(mv, _)| *mv == Move::Enter) {
        expected.retain(|(mv, _)| *mv == Move::Enter);
    }

    assert!(game.moves().iter().all(|mv| expected.iter().any(|(other, _)| mv == other)), "{view}");
    for (mv, route) in expected {
        let (effect, after) = (game.effect(mv).unwrap(), game.play(mv).unwrap().view(Viewer::All));
        assert_eq!(effect.route[..], route, "{mv}\n{view}");
        let Some(&end) = route.last() else { continue };
        let victims = enemies(&view, end);
        let captures = effect.capture.into_iter().chain(effect.second_capture);
        let captured = captures.flat_map(|of| vec![(of.owner, of.progress); of.tokens.into()]);
        assert_eq!(captured.collect::<Vec<_>>(), victims, "{mv}\n{view}");
        for (enemy, before) in
            view.tokens.entries().filter(|&(owner, _)| owner != view.moving_for())
        {
            let lost = victims.iter().filter(|&&(owner, _)| owner == enemy).count() as u8;
            assert_eq!(after.tokens[enemy].yard, before.yard + lost, "{mv}\n{view}");
        }
    }
}

#[test]
fn the_laws_hold() {
    laws("").games(48).run();
}

#[test]
fn the_laws_hold_for_teams_and_for_dropouts() {
    laws("teams=on").games(8).run();
    laws("players=4 leaving=drop-out").games(8).run();
}
