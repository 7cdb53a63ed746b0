//! Implied odds: what the betting rounds to come add to a hand's share of the pot, or take from it.
//!
//! They are played as one round with one bet and one raise, between a hand that knows how much of the other range
//! it beats and a player who follows the policy. The best hands win a bet, the worst may bluff, and
//! those between pay off or give up. So a draw is worth more than a weak pair of the same equity,
//! and whoever acts last is better off.

use philos_core::Player;

use super::{
    ledger::Ledger,
    policy::{Action, FACING_A_BET, Policy, Spot, Style},
};

/// By the number of betting rounds to come, what goes in when they are bet: in pots, or in big bets
/// under a fixed limit.
const IN_POTS: [f32; 5] = [0.0, 0.65, 1.0, 1.3, 1.5];
const IN_BETS: [f32; 5] = [0.0, 1.1, 1.9, 2.3, 2.9];
/// What the best answer to a known policy gains in bets, which no real opponent allows.
const OPTIMISM: f32 = 0.03;
/// How much of its equity a hopeless hand loses by folding before its cards have come, for each
/// betting round but the last.
const UNREALISED: f32 = 0.3;

pub(super) struct Implied {
    pot: f32,
    bet: f32,
    /// What a raise adds to that bet.
    raise: f32,
    rounds: u8,
    rivals: f32,
    has_position: Option<bool>,
    /// What the others do when nobody has bet.
    leading: Policy,
    /// What they do against a bet.
    facing: Policy,
}

impl Implied {
    /// The prospects of `seat` in so many more betting `rounds`, in which `pot` is at stake. There
    /// are none if no chips can go in.
    pub(super) fn new(
        ledger: &Ledger,
        seat: Player,
        styles: &[Style],
        rounds: u8,
        pot: f32,
    ) -> Option<Self> {
        let active = ledger.rivals(seat).filter(|(_, account)| account.can_bet());
        // The others are played as one, who holds the best of their hands and folds the least.
        let folding = |player: Player| styles[player.index()].folding[FACING_A_BET];
        let (rival, account) =
            active.clone().min_by(|a, b| folding(a.0).total_cmp(&folding(b.0)))?;
        let behind = active.clone().map(|(_, account)| account.stack).max()?;
        let (stakes, whole) = (&ledger.stakes, ledger.called_pot(seat));
        let big_bet = stakes.bet_on(stakes.layout.streets - 1) as f32;
        let bet = if stakes.is_limit() {
            IN_BETS[usize::from(rounds)] * big_bet
        } else {
            IN_POTS[usize::from(rounds)] * whole
        };
        let behind = behind.min(ledger.accounts[seat].stack) as f32;
        let raise = if stakes.is_limit() { big_bet } else { IN_POTS[1] * (whole + 2.0 * bet) };
        let (bet, raise) = (bet.min(behind), raise.min(behind - bet).max(0.0));
        if bet == 0.0 {
            return None;
        }
        let has_position = ledger.has_position(seat);
        let unopened = Spot {
            is_first: false,
            is_last: rounds == 1,
            pressure: 0.0,
            raises: 0,
            commitment: ledger.carried() * account.commitment,
            rivals: 1.0,
            may_raise: true,
            is_limit: true,
            has_position: has_position.map(|is_last| !is_last),
            maniac: account.maniac,
        };
        let opened =
            Spot { pressure: bet / (whole + bet), raises: 1, may_raise: false, ..unopened };
        let (style, rivals) = (&styles[rival.index()], active.count() as f32);
        let crowded = Style { folding: style.folding.map(|factor| factor / rivals), ..*style };
        let policy = |spot| Policy::new(spot, &crowded, 0.0, bet / whole);
        let (leading, facing) = (policy(&unopened), policy(&opened));
        Some(Self { pot, bet, raise, rounds, rivals, has_position, leading, facing })
    }

    /// What a hand gains beyond its `share` of the pot, once it knows that share.
    pub(super) fn gain(&self, share: f32) -> f32 {
        let (pot, bet, beaten) = (self.pot, self.bet, (1.0 - share).clamp(0.0, 1.0));
        let showdown = |hands: f32, better: f32| (hands - better) * (pot + bet) - better * bet;
        let betting = |beaten: f32| {
            let better = self.facing.share(Action::Stay, beaten);
            self.facing.fold * pot + showdown(1.0 - self.facing.fold, better)
        };
        let (bets, better) = (self.leading.raise, self.leading.share(Action::Raise(0.0), beaten));
        // A raise is called just often enough that it gains nothing as a bluff.
        let called = bets * (pot + bet) / (pot + 2.0 * bet + self.raise);
        let raising = self.raise * (called - 2.0 * better).max(0.0);
        let (calling, checks) = (showdown(bets, better).max(0.0) + raising, 1.0 - bets);
        let still_beaten = ((beaten - better) / checks.max(1e-6)).clamp(0.0, 1.0);
        let checking = (1.0 - still_beaten) * pot;

        let first = || betting(beaten).max(calling + checks * checking);
        let last = || calling + checks * checking.max(betting(still_beaten));
        let value = match self.has_position {
            Some(true) => last(),
            Some(false) => first(),
            None => 0.5 * (first() + last()),
        };
        (value - OPTIMISM * bet.min(pot) / self.rivals).max(0.0) - share * pot
    }

    /// What a hand with this mean `share` loses because it must answer bets before its cards have come.
    pub(super) fn unrealised(&self, share: f32) -> f32 {
        let weakness = 1.0 - libm::powf(share.clamp(0.0, 1.0), 1.0 / self.rivals);
        let early = f32::from(self.rounds - 1).min(2.0) * (self.leading.raise / 0.38).min(1.5);
        UNREALISED * early * share * weakness * weakness * self.bet.min(self.pot)
    }
}
