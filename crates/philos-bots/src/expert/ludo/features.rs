//! The inputs from which a player's standing is judged, under any rules.

use philos_core::{List, Player};
use philos_ludo::{
    Board, Dice, Finish, MOST_PLAYERS, Overshoot, OwnSquare, Rules, ThreeSixes, View,
};

/// Where a token can be: the yard and each progress, on the small board and on the large one.
const PLACES: usize = 46 + 58;
/// The ranges of distance from which a token is chased; see [`range`].
const RANGES: usize = 16;

// Where each kind of input begins.
/// The places of the player's own tokens, of the partner's and of the enemies'.
const TOKENS: usize = 0;
/// A token's last twelve steps, for each way to roll and each rule for too high a roll.
const FINISHING: usize = TOKENS + 3 * PLACES;
/// The range of each chase, by whether the player is the chaser, the chaser is still in the yard,
/// the chaser rolls first, and there are two dice.
const CHASES: usize = FINISHING + 9 * 12;
/// How many tokens wait in the yard, and how many are in the house.
const COUNTS: usize = CHASES + 16 * RANGES;
/// How many others roll before the player, for each number of enemies.
const TURN: usize = COUNTS + 2 * 5;
/// The options that are on.
const OPTIONS: usize = TURN + 3 * MOST_PLAYERS;
/// How many inputs there are.
pub(super) const INPUTS: usize = OPTIONS + 17;

/// The players who have neither finished nor dropped out, in the order in which they will roll.
pub(super) fn racing(view: &View) -> List<Player, MOST_PLAYERS> {
    let is_racing =
        |player: &Player| !view.finished.contains(player) && !view.dropouts.contains(*player);
    view.player.onwards(view.rules.players).filter(is_racing).collect()
}

pub(super) fn are_allies(rules: &Rules, a: Player, b: Player) -> bool {
    a == b || rules.teams && a.0 % 2 == b.0 % 2
}

/// Tells `set` each input that is not 0: whose it is, its number and its value. One may come twice.
#[inline]
pub(super) fn for_each(view: &View, mut set: impl FnMut(Player, usize, f32)) {
    let (rules, racing) = (&view.rules, racing(view));
    let enemies = if rules.teams { 2 } else { racing.len().max(2) - 1 };
    let (share, house) = (1.0 / enemies as f32, rules.board.house());
    let yard = if rules.board == Board::Forty { 0 } else { 46 };
    for (turn, &player) in racing.iter().enumerate() {
        set(player, TURN + (enemies - 1) * MOST_PLAYERS + turn, 1.0);
        let options = options(rules).into_iter().enumerate().filter(|&(_, is_on)| is_on);
        options.for_each(|(option, _)| set(player, OPTIONS + option, 1.0));
        let tokens = &view.tokens[player];
        set(player, COUNTS + usize::from(tokens.yard), 1.0);
        set(player, COUNTS + 5 + usize::from(tokens.house), 1.0);
        for steps in tokens
            .out
            .iter()
            .map(|progress| usize::from(house - progress))
            .filter(|&steps| steps <= 12)
        {
            let way = 3 * rules.dice as usize + rules.overshoot as usize;
            set(player, FINISHING + 12 * way + steps - 1, 1.0);
        }
        for (other_turn, &other) in racing.iter().enumerate() {
            let is_ally = are_allies(rules, player, other);
            let (group, weight) =
                if is_ally { (usize::from(other != player), 1.0) } else { (2, share) };
            let (first, theirs) = (TOKENS + group * PLACES + yard, &view.tokens[other]);
            theirs
                .out
                .iter()
                .for_each(|&progress| set(player, first + 1 + usize::from(progress), weight));
            for (place, count) in [(0, theirs.yard), (1 + house, theirs.house)] {
                if count > 0 {
                    set(player, first + usize::from(place), weight * f32::from(count));
                }
            }
            if !is_ally {
                let kind =
                    2 * usize::from(other_turn < turn) + usize::from(rules.dice != Dice::One);
                chases(view, player, other, |from_yard, gap, stake| {
                    let input = CHASES + (4 * usize::from(from_yard) + kind) * RANGES + range(gap);
                    set(player, input, stake);
                    set(other, input + 8 * RANGES, share * stake);
                });
            }
        }
    }
}

/// Tells `visit` of each token of `chaser` that could come to capture one of `owner`: whether it is
/// in the yard, its distance, and what the owner has at stake.
#[inline]
fn chases(view: &View, owner: Player, chaser: Player, mut visit: impl FnMut(bool, u8, f32)) {
    let (rules, own, chasers) = (&view.rules, &view.tokens[owner].out, &view.tokens[chaser]);
    let (ring, garden) = (rules.board.ring(), rules.board.garden());
    let start = |player| rules.ring_square(player, 0).unwrap_or(0);
    let offset = (ring + start(owner) - start(chaser)) % ring;
    for &progress in own.iter().filter(|&&progress| progress < garden) {
        let is_block = rules.own_square == OwnSquare::Block
            && own.iter().filter(|&&it| it == progress).count() > 1;
        let is_safe = is_block || rules.is_star(progress) || rules.safe_start && progress == 0;
        // A safe token must still leave its square some day.
        let stake = f32::from(progress + 10) / 40.0 * if is_safe { 0.15 } else { 1.0 };
        let sum = progress + offset;
        let square = if sum < ring { sum } else { sum - ring };
        if square < garden {
            chasers
                .out
                .iter()
                .filter(|&&at| at < square)
                .for_each(|at| visit(false, square - at, stake));
            if chasers.yard > 0 {
                visit(true, square, stake);
            }
        }
    }
}

/// Each distance up to 12 is a range of its own.
fn range(gap: u8) -> usize {
    match gap {
        0..=12 => gap.into(),
        13..=17 => 13,
        18..=25 => 14,
        _ => 15,
    }
}

fn options(rules: &Rules) -> [bool; INPUTS - OPTIONS] {
    [
        rules.overshoot == Overshoot::Stay,
        rules.overshoot == Overshoot::Enter,
        rules.six_again,
        rules.dice == Dice::Sum,
        rules.dice == Dice::Split,
        rules.own_square == OwnSquare::Behind,
        rules.own_square == OwnSquare::Share,
        rules.own_square == OwnSquare::Block,
        rules.safe_start,
        rules.three_sixes == ThreeSixes::Forfeit,
        rules.stars,
        rules.tries > 1,
        rules.tries > 2,
        rules.must_enter,
        rules.bonus,
        rules.finish == Finish::All,
        rules.teams,
    ]
}
