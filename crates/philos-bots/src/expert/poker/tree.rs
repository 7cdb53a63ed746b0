//! The rest of a betting round as an expectimax tree: the others follow the policy, and each answer
//! narrows their range.

use philos_core::{List, Player, Rng};
use philos_poker::{MOST_PLAYERS, Move};

use super::{
    cards::uniform,
    equity::{self, BUCKETS, OUTCOMES, Shares},
    implied::Implied,
    ledger::{Account, Ledger},
    policy::{Action, Policy, Spot},
    range::Range,
    situation::Situation,
};

/// About so many lines are followed in one walk. An answer with less than one is sampled.
pub(super) const LINES: f32 = 48.0;
/// Between two players, so many raises are looked at beyond the move; among more, one.
const MAX_RAISES: u8 = 3;
/// The size of the seat's own later raises, in pots.
const RERAISE: f32 = 0.8;

#[derive(Clone, Copy)]
struct Node {
    ledger: Ledger,
    /// For each player, the part of the range that lies in each bucket.
    masses: [[f32; BUCKETS]; MOST_PLAYERS],
    /// How many raises there were since the move.
    raises: u8,
}

impl Node {
    fn may_raise(&self) -> bool {
        self.raises < if self.ledger.count_in() > 2 { 1 } else { MAX_RAISES }
    }
}

pub(super) struct Tree<'a> {
    pub(super) situation: &'a Situation,
    pub(super) rivals: &'a [Range],
    /// The seat's shares against each of those.
    pub(super) shares: &'a [Shares],
}

impl Tree<'_> {
    /// The chips that the seat can expect from `mv` on, and the cost of `mv`, which is counted in them.
    pub(super) fn value(&self, mv: Move, rng: &mut Rng) -> (f32, u64) {
        let (ledger, seat) = (self.situation.round.ledger, self.situation.seat());
        let mut node = Node { ledger, masses: [equity::masses(); MOST_PLAYERS], raises: 0 };
        let cost = match mv {
            Move::Check | Move::Call => node.ledger.put(seat, ledger.standing),
            Move::Bet(to) | Move::Raise(to) => {
                node.ledger.put(seat, to.min(ledger.effective(seat)))
            }
            Move::BringIn => node.ledger.bring_in(seat),
            Move::Show(_) => return (self.leaf(&node), 0),
            _ => return (0.0, 0),
        };
        (self.after(&node, seat, LINES, rng) - cost as f32, cost)
    }

    /// The value of `node`, in which `player` has just acted.
    fn after(&self, node: &Node, player: Player, lines: f32, rng: &mut Rng) -> f32 {
        match node.ledger.next(player).filter(|_| node.ledger.count_in() > 1) {
            None => self.leaf(node),
            Some(next) if next == self.situation.seat() => self.choose(node, lines, rng),
            Some(next) => self.answer(node, next, lines, rng),
        }
    }

    /// The value of `node` with the seat to move.
    fn choose(&self, node: &Node, lines: f32, rng: &mut Rng) -> f32 {
        let (ledger, seat) = (&node.ledger, self.situation.seat());
        let may_raise =
            node.raises < MAX_RAISES && ledger.count_in() == 2 && ledger.spot(seat).may_raise;
        let raise = may_raise.then(|| ledger.raise_to(seat, RERAISE));
        let values = raise.into_iter().chain([ledger.standing]).map(|to| {
            let mut next = Node { raises: node.raises + u8::from(to > ledger.standing), ..*node };
            let cost = next.ledger.put(seat, to);
            self.after(&next, seat, lines, rng) - cost as f32
        });
        values.fold(0.0, f32::max)
    }

    /// The value of `node` with another `player` to move.
    fn answer(&self, node: &Node, player: Player, lines: f32, rng: &mut Rng) -> f32 {
        let (ledger, style) = (&node.ledger, &self.situation.styles[player]);
        let spot = ledger.spot(player);
        let spot = Spot { may_raise: spot.may_raise && node.may_raise(), ..spot };
        let edge = self.rivals.iter().find(|range| range.player == player).map_or(0.0, |r| r.edge);
        let to = ledger.raise_to(player, style.size);
        let size = ledger.size(player, to);
        let policy = Policy::new(&spot, style, edge, size);

        let mut chances = [policy.fold, 1.0 - policy.fold - policy.raise, policy.raise];
        if lines < 2.0 && ledger.count_in() > 2 {
            let drawn = uniform(rng);
            let taken =
                usize::from(drawn >= policy.fold) + usize::from(drawn >= 1.0 - policy.raise);
            chances = core::array::from_fn(|answer| f32::from(answer == taken));
        }
        let answers = [Action::Fold, Action::Call, Action::Raise(size)].into_iter().zip(chances);
        let values = answers.filter(|&(_, chance)| chance > 1e-4).map(|(action, chance)| {
            let mut next = *node;
            if action == Action::Fold {
                next.ledger.fold(player);
            } else {
                let is_raise = action != Action::Call;
                let masses = next.masses[player.index()].iter_mut();
                policy.narrow(action, self.situation.skill.foresight, masses);
                next.ledger.put(player, if is_raise { to } else { ledger.standing });
                next.ledger.accounts[player].maniac = policy.maniac_after(action);
                next.raises += u8::from(is_raise);
            }
            chance * self.after(&next, player, lines * chance, rng)
        });
        values.sum()
    }

    /// The chips that the seat can expect once the betting round is over.
    fn leaf(&self, node: &Node) -> f32 {
        let (ledger, situation) = (&node.ledger, self.situation);
        let own = ledger.accounts[situation.seat()].total;
        let mut rivals: List<_, MOST_PLAYERS> = (self.rivals.iter().zip(self.shares))
            .map(|(range, shares)| (ledger.accounts[range.player], range.player, shares))
            .filter(|(account, ..)| account.is_in)
            .collect();
        let level = |account: Account| if account.can_bet() { own } else { account.total.min(own) };
        rivals.sort_unstable_by_key(|&(account, player, _)| {
            (!account.can_bet(), !level(account), player)
        });
        let up_to =
            |level: u64| ledger.accounts.iter().map(|one| one.total.min(level)).sum::<u64>() as f32;

        // The pots are taken from the last side pot, which the fewest play for, to the main pot.
        let (mut halves, mut top) = ([[1.0; OUTCOMES]; 2], up_to(own) + ledger.dead as f32);
        let (mut value, mut implied) = (0.0, None);
        let shares = |[high, low]: &[[f32; OUTCOMES]; 2]| -> [f32; OUTCOMES] {
            core::array::from_fn(|outcome| 0.5 * (high[outcome] + low[outcome]))
        };
        for &(account, player, against) in &rivals {
            if !account.can_bet() {
                let below = up_to(level(account)) + ledger.dead as f32;
                implied.get_or_insert((shares(&halves), top - below));
                (value, top) = (value + mean(shares(&halves)) * (top - below), below);
            }
            for (half, parts) in halves.iter_mut().enumerate() {
                let mut sums = [0.0; OUTCOMES];
                for (bucket, mass) in against.iter().zip(node.masses[player.index()]) {
                    sums.iter_mut().zip(bucket[half]).for_each(|(sum, part)| *sum += mass * part);
                }
                parts.iter_mut().zip(sums).for_each(|(part, sum)| *part *= sum);
            }
        }
        value += mean(shares(&halves)) * top;

        let (shares, pot) = implied.unwrap_or((shares(&halves), top));
        let rounds =
            situation.layout().streets_after(ledger.street) * u8::from(situation.skill.plans);
        let later = Implied::new(ledger, situation.seat(), &situation.styles, rounds, pot);
        let gain = |later: Implied| {
            mean(shares.map(|share| later.gain(share))) - later.unrealised(mean(shares))
        };
        value + later.map_or(0.0, gain)
    }
}

fn mean(values: [f32; OUTCOMES]) -> f32 {
    values.iter().sum::<f32>() / OUTCOMES as f32
}
