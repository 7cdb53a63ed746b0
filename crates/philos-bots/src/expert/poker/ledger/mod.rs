//! The chips of one round, as far as a model of the players needs them. Unlike a game, it can be
//! kept without knowing the cards, and is cheap to copy.

mod setup;

use philos_core::{PerPlayer, Player};
use philos_poker::{MOST_PLAYERS, Structure};

use super::{layout::Family, policy::Spot, stakes::Stakes};

/// The stack of a player whose chips are not known. No table has as many.
const UNLIMITED: u64 = 1 << 48;

/// One player's part in the round.
#[derive(Clone, Copy, Default)]
pub(super) struct Account {
    pub(super) is_in: bool,
    pub(super) stack: u64,
    /// What was put in during this betting round.
    pub(super) bet: u64,
    /// What was put in during the whole round, without a dead ante.
    pub(super) total: u64,
    /// The standing bet when the player last acted in this betting round.
    pub(super) acted_at: Option<u64>,
    /// How much strength the player has shown: about 1 for a bet, and less than 0 after checks.
    pub(super) commitment: f32,
    /// The chance that the player is a maniac, by what they have done.
    pub(super) maniac: f32,
}

impl Account {
    pub(super) fn can_bet(&self) -> bool {
        self.is_in && self.stack > 0
    }

    fn pay(&mut self, chips: u64) -> u64 {
        let paid = chips.min(self.stack);
        (self.stack, self.bet, self.total) =
            (self.stack - paid, self.bet + paid, self.total + paid);
        paid
    }
}

#[derive(Clone, Copy)]
pub(super) struct Ledger {
    pub(super) stakes: Stakes,
    pub(super) accounts: PerPlayer<Account, MOST_PLAYERS>,
    /// Dead antes.
    pub(super) dead: u64,
    pub(super) dealer: Player,
    pub(super) street: u8,
    pub(super) standing: u64,
    /// How many bets and raises this betting round has had, without the forced ones.
    pub(super) raises: u8,
    /// What the last of those cost.
    risk: u64,
    /// Against how many players it was made.
    crowd: u8,
}

impl Ledger {
    pub(super) fn begin_street(&mut self, street: u8) {
        let left = self.carried();
        (self.street, self.standing, self.raises) = (street, 0, 0);
        for account in self.accounts.iter_mut() {
            (account.bet, account.acted_at, account.commitment) =
                (0, None, left * account.commitment);
        }
    }

    /// How much of the strength that was shown by now still counts after the next cards.
    pub(super) fn carried(&self) -> f32 {
        if self.street == 0 { 0.5 } else { 0.8 }
    }

    pub(super) fn count_in(&self) -> u8 {
        self.accounts.iter().filter(|account| account.is_in).count() as u8
    }

    /// The players who are still in against `player`.
    pub(super) fn rivals(&self, player: Player) -> impl Iterator<Item = (Player, Account)> + Clone {
        self.accounts.entries().filter(move |&(other, account)| other != player && account.is_in)
    }

    /// The pot, without what `player` could not match.
    pub(super) fn pot_for(&self, player: Player) -> u64 {
        let reach = self.accounts[player].total + self.accounts[player].stack;
        self.dead + self.accounts.iter().map(|account| account.total.min(reach)).sum::<u64>()
    }

    pub(super) fn call(&self, player: Player) -> u64 {
        let Account { bet, stack, .. } = self.accounts[player];
        self.standing.saturating_sub(bet).min(stack)
    }

    /// The pot once `player` has called, by which a bet is measured. It is never 0.
    pub(super) fn called_pot(&self, player: Player) -> f32 {
        (self.pot_for(player) + self.call(player)).max(self.stakes.bet) as f32
    }

    /// The greatest bet of `player` that another could match.
    pub(super) fn effective(&self, player: Player) -> u64 {
        let reach = |account: Account| account.bet + account.stack;
        let most = self.rivals(player).map(|(_, account)| reach(account)).fold(0, u64::max);
        most.min(reach(self.accounts[player]))
    }

    /// Whether `player` acts last in the later betting rounds; in stud the cards decide that.
    pub(super) fn has_position(&self, player: Player) -> Option<bool> {
        let place = |player: Player| (player <= self.dealer, player);
        let is_later =
            |(other, account): (_, Account)| account.can_bet() && place(other) > place(player);
        let is_stud = matches!(self.stakes.layout.family, Family::Stud { .. });
        (!is_stud).then(|| !self.rivals(player).any(is_later))
    }

    /// The next player on the left of `player` who has to act.
    pub(super) fn next(&self, player: Player) -> Option<Player> {
        let players = self.accounts.len() as u8;
        player.left(players).onwards(players).find(|&next| {
            let account = self.accounts[next];
            account.can_bet() && account.acted_at != Some(self.standing)
        })
    }

    /// What `player` faces.
    pub(super) fn spot(&self, player: Player) -> Spot {
        let (account, call) = (self.accounts[player], self.call(player));
        let excess = self.standing.saturating_sub(account.bet + account.stack);
        let risk = self.risk.saturating_sub(excess).clamp(call, 2 * call);
        let is_last = self.stakes.layout.streets_after(self.street) == 0;
        // With cards to come, a hand goes on by its price, whatever the raiser had to call first.
        let is_priced = self.raises == 0 || self.street > 0 && !is_last;
        let risk = if is_priced { call } else { risk };
        let rivals = f32::from(self.count_in().max(2) - 1);
        let is_cold = self.street == 0 && self.raises > 0 && account.acted_at.is_none();
        let blind = u8::from(self.street == 0 && self.stakes.blinds.big > 0);
        Spot {
            is_first: self.street == 0,
            is_last,
            pressure: risk as f32
                / self.pot_for(player).max(risk + self.stakes.bet / 2).max(1) as f32,
            raises: self.raises,
            commitment: account.commitment,
            // A raise into many players means more, even after they have folded.
            rivals: if is_cold {
                libm::sqrtf(rivals * f32::from(self.crowd.max(1)))
            } else {
                rivals
            },
            may_raise: self.effective(player) > self.standing
                && self.raises.saturating_add(blind) < self.stakes.cap,
            is_limit: self.stakes.is_limit(),
            has_position: self.has_position(player),
            maniac: account.maniac,
        }
    }

    /// The total to which `player` raises by about `size` times the pot, as the structure allows.
    pub(super) fn raise_to(&self, player: Player, size: f32) -> u64 {
        let (bet, standing) = (self.stakes.bet_on(self.street), self.standing);
        let by =
            |size: f32| standing + ((size * self.called_pot(player)) as u64).clamp(bet, UNLIMITED);
        let to = match self.stakes.betting {
            Structure::FixedLimit if self.raises == 0 && self.stakes.bring_in > 0 => bet,
            Structure::FixedLimit => standing + bet,
            Structure::PotLimit => by(size.min(1.0)),
            Structure::Multiples if standing > 0 => by(size).max(2 * standing),
            Structure::Multiples if self.stakes.has_fixed_opening => bet,
            _ => by(size),
        };
        to.max(standing + 1).min(self.effective(player))
    }

    /// By how many pots `player` raises in going `to` this total.
    pub(super) fn size(&self, player: Player, to: u64) -> f32 {
        let by = to.min(self.effective(player)).saturating_sub(self.standing);
        by as f32 / self.called_pot(player)
    }

    pub(super) fn fold(&mut self, player: Player) {
        self.accounts[player].is_in = false;
    }

    /// Has `player` check, call or raise `to` this total, and returns what that costs.
    pub(super) fn put(&mut self, player: Player, to: u64) -> u64 {
        let pot = self.called_pot(player);
        let account = &mut self.accounts[player];
        let paid = account.pay(to.saturating_sub(account.bet));
        let is_raise = account.bet > self.standing;
        self.standing = self.standing.max(account.bet);
        account.acted_at = Some(self.standing);
        let heft = 0.5 + (paid as f32 / pot).min(0.7);
        account.commitment += match (is_raise, self.raises) {
            (true, 0) if self.street == 0 => 0.6 * heft,
            (true, _) => heft,
            (false, 0) if self.street == 0 => 0.0,
            (false, 0) => -0.35,
            (false, _) => 0.7 * heft,
        };
        if is_raise {
            (self.raises, self.risk) = (self.raises.saturating_add(1), paid);
            self.crowd = self.count_in().saturating_sub(1);
        }
        paid
    }

    /// Has `player` post the bring-in, and returns what that costs.
    pub(super) fn bring_in(&mut self, player: Player) -> u64 {
        self.standing = self.stakes.bring_in;
        self.put(player, self.standing)
    }
}
