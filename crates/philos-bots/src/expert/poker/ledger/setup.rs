//! A ledger from a view, or from the deal.

use philos_core::{PerPlayer, Player};
use philos_poker::{Rules, View};

use super::{Account, Ledger, UNLIMITED};
use crate::expert::poker::{cards::is_in, stakes::Stakes};

impl Ledger {
    fn empty(stakes: Stakes, players: u8, dealer: Player) -> Self {
        let accounts = PerPlayer::from_fn(players, |_| Account::default());
        let (dead, street, standing, raises, risk, crowd) = Default::default();
        Self { stakes, accounts, dead, dealer, street, standing, raises, risk, crowd }
    }

    /// The chips that `view` shows. It does not tell what the last raise cost, so that is guessed.
    pub(in crate::expert::poker) fn of(view: &View) -> Self {
        let (rules, standing) = (&view.rules, view.betting.standing);
        let stakes = Stakes::of(rules, view.rounds);
        let mut ledger = Self::empty(stakes, rules.players, view.dealer);
        for (account, seat) in ledger.accounts.iter_mut().zip(view.seats.iter()) {
            let (total, acted_at) = (seat.bet + seat.staked, seat.acted_at);
            *account = Account {
                is_in: is_in(seat),
                stack: seat.stack,
                bet: seat.bet,
                total,
                acted_at,
                ..Account::default()
            };
            ledger.dead += seat.dead;
        }
        let posts = if view.rounds == 0 { rules.posts.amounts() } else { &[] };
        let others = rules.straddles.amounts().iter().chain(posts).copied();
        let blind = others.fold(stakes.blinds.big.max(rules.button_blind), u64::max);
        let blind = if view.street == 0 { blind } else { 0 };
        let is_brought_in = view.street == 0 && standing <= stakes.bring_in;
        if standing > blind && !is_brought_in {
            ledger.raises = view.betting.full_bets.saturating_sub((blind > 0).into()).max(1);
        }
        let crowd = ledger.count_in().saturating_sub(1);
        Self { street: view.street, standing, risk: standing, crowd, ..ledger }
    }

    /// A round in which those are dealt in who are in `order`, from the dealer's left. Their stacks
    /// are not known, as no event tells who won a showdown.
    pub(in crate::expert::poker) fn dealt(rules: &Rules, finished: u32, order: &[Player]) -> Self {
        let stakes = Stakes::of(rules, finished);
        let dealer = order.last().copied().unwrap_or(Player(0));
        let mut ledger = Self::empty(stakes, rules.players, dealer);
        let both = [stakes.blinds.small, stakes.blinds.big];
        let blinds = if stakes.blinds.big > 0 { &both[..] } else { &[] };
        let mut blinds = blinds.iter().chain(rules.straddles.amounts());
        let first = usize::from(order.len() == 2 && stakes.blinds.big > 0);
        for (place, &player) in order.iter().cycle().skip(first).take(order.len()).enumerate() {
            let ante =
                if stakes.level_ante > 0 { stakes.level_ante } else { rules.ante.get(place) };
            let button = if player == dealer { rules.button_blind } else { 0 };
            let post = rules.posts.amounts().get(player.index()).filter(|_| finished == 0);
            let bet = blinds.next().into_iter().chain(post).copied().fold(button, u64::max);
            ledger.accounts[player] = Account {
                is_in: true,
                stack: UNLIMITED,
                bet,
                total: bet + ante,
                ..Account::default()
            };
            ledger.standing = ledger.standing.max(bet);
        }
        ledger
    }

    /// Takes from the `followed` ledger of the same round what a view does not tell.
    pub(in crate::expert::poker) fn recall(&mut self, followed: &Self) {
        if self.street == followed.street {
            (self.raises, self.risk, self.crowd) = (followed.raises, followed.risk, followed.crowd);
        }
        for (account, known) in self.accounts.iter_mut().zip(followed.accounts.iter()) {
            account.commitment = known.commitment;
        }
    }
}
