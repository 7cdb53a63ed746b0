//! The sizes of the bets in one round, and the antes and blinds that are posted before its deal.

use philos_core::{Player, options::Each};

use crate::{
    Blinds, DeadAntes, MOST_PLAYERS, Rules, Rulings, Structure,
    rules::{Forced, street::Street},
    seat::{self, Seat, Seats},
};

/// The options' amounts, as a tournament's level changes them.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Stakes {
    pub(crate) blinds: Blinds,
    pub(crate) bring_in: u64,
    pub(crate) bet: u64,
    pub(crate) big_bet: u64,
    /// The level's ante; 0 where the option holds.
    level_ante: u64,
    /// Whether newcomers post.
    is_first_round: bool,
}

/// The bet that the blinds have made, and how many bets and raises that counts for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Posted {
    pub(crate) standing: u64,
    pub(crate) bets: u8,
}

impl Stakes {
    /// The stakes after so many `finished` rounds.
    #[inline]
    pub(crate) fn of(rules: &Rules, finished: u32) -> Self {
        let (blinds, bring_in, bet, level_ante) = match rules.levels.at(finished) {
            None => (rules.blinds, rules.bring_in, rules.bet, 0),
            Some(level) if rules.description().forced == Forced::BringIn => {
                (rules.blinds, level.blinds.small, level.blinds.big, level.ante)
            }
            Some(level) => (level.blinds, 0, level.blinds.big, level.ante),
        };
        let big_bet = match rules.big_bet {
            0 => bet << u8::from(rules.betting == Structure::FixedLimit),
            given => given,
        };
        Self { blinds, bring_in, bet, big_bet, level_ante, is_first_round: finished == 0 }
    }

    /// The size of a bet on that `street`, which is the least where there is a choice.
    #[inline]
    pub(crate) fn bet_on(&self, street: &Street) -> u64 {
        if street.is_late { self.big_bet } else { self.bet }
    }

    pub(crate) fn antes(&self, rules: &Rules) -> Each<u64, MOST_PLAYERS> {
        if self.level_ante > 0 { Each::all(self.level_ante) } else { rules.ante }
    }

    /// Whether the antes go to the main pot, and count in nobody's total.
    pub(crate) fn has_dead_antes(&self, rules: &Rules) -> bool {
        let differ = || rules.ante.values().iter().any(|&ante| ante != rules.ante.get(0));
        match rules.dead_antes {
            DeadAntes::Unequal => self.level_ante == 0 && differ(),
            DeadAntes::Always => true,
            DeadAntes::Never => false,
        }
    }

    /// The players who are dealt in, from the small blind, or without blinds from the `dealer`'s
    /// left.
    #[inline]
    pub(crate) fn order<'a>(
        &self,
        seats: &'a Seats,
        dealer: Player,
    ) -> impl Iterator<Item = Player> + use<'a> {
        let next = |player| seat::next(seats, player, Seat::is_dealt_in).unwrap_or(player);
        let first = next(dealer);
        let first = if self.blinds.big > 0 && next(first) == dealer { dealer } else { first };
        first.onwards(seats.len() as u8).filter(|&player| seats[player].is_dealt_in())
    }

    /// Calls `visit` with each blind that goes with a place at the table, in order.
    #[inline]
    pub(crate) fn each_blind(
        &self,
        rules: &Rules,
        seats: &Seats,
        dealer: Player,
        mut visit: impl FnMut(Player, u64),
    ) {
        let (both, straddles) = ([self.blinds.small, self.blinds.big], rules.straddles.amounts());
        let blinds = if self.blinds.big > 0 { &both[..] } else { &[] };
        if blinds.len() + straddles.len() > 0 {
            let due = blinds.iter().chain(straddles).zip(self.order(seats, dealer));
            due.filter(|due| *due.0 > 0).for_each(|(&blind, player)| visit(player, blind));
        }
        if rules.button_blind > 0 {
            visit(dealer, rules.button_blind);
        }
    }

    /// The blinds that newcomers post in this round, from player 0.
    pub(crate) fn posts<'a>(&self, rules: &'a Rules) -> &'a [u64] {
        if self.is_first_round { rules.posts.amounts() } else { &[] }
    }

    /// The player on whose left the first betting round starts, if there are blinds.
    #[inline]
    pub(crate) fn last_blind(
        &self,
        rules: &Rules,
        seats: &Seats,
        dealer: Player,
    ) -> Option<Player> {
        let (mut last, mut all) = (None, 0u16);
        self.each_blind(rules, seats, dealer, |player, _| {
            (last, all) = (Some(player), all | 1 << player.0);
        });
        if rules.rulings == Rulings::Standard || last.is_none() {
            return last;
        }
        // The greatest that was really posted, and of equals the last. A newcomer's counts against.
        let weight = |&player: &Player| {
            seats[player].bet as i64 * if all >> player.0 & 1 != 0 { 1 } else { -1 }
        };
        dealer.left(rules.players).onwards(rules.players).max_by_key(weight)
    }

    /// Pays the antes, and then the blinds.
    pub(crate) fn post(&self, rules: &Rules, seats: &mut Seats, dealer: Player) -> Posted {
        self.pay_antes(rules, seats, dealer);
        let mut due = [0; MOST_PLAYERS];
        let mut posted = Posted { standing: self.blinds.big, bets: (self.blinds.big > 0).into() };
        let mut owe = |player: Player, blind: u64| {
            due[player.index()] = blind.max(due[player.index()]);
            posted.bets += u8::from(blind > posted.standing);
            posted.standing = posted.standing.max(blind);
        };
        self.each_blind(rules, seats, dealer, &mut owe);
        let posts = Player::all(rules.players).zip(self.posts(rules));
        posts.filter(|post| seats[post.0].is_in()).for_each(|(player, &post)| owe(player, post));
        if posted.standing > 0 {
            seats.iter_mut().zip(due).for_each(|(seat, blind)| seat.bet = seat.take(blind));
        }
        if rules.dead_antes == DeadAntes::Never {
            seat::return_unmatched(seats, |seat| &mut seat.staked);
        }
        if rules.rulings == Rulings::PokerKit {
            posted.standing = seats.iter().map(|seat| seat.bet).fold(0, u64::max);
            posted.bets = posted.bets.min(posted.standing.min(u8::MAX.into()) as u8);
        }
        posted
    }

    fn pay_antes(&self, rules: &Rules, seats: &mut Seats, dealer: Player) {
        let (antes, dead) = (self.antes(rules), self.has_dead_antes(rules));
        let first = match antes.values() {
            [0] => return,
            [_] => dealer,
            _ => self.order(seats, dealer).next().unwrap_or(dealer),
        };
        let mut place = 0;
        for player in first.onwards(rules.players) {
            let seat = &mut seats[player];
            if seat.is_in() {
                let ante = seat.take(antes.get(place));
                *(if dead { &mut seat.dead } else { &mut seat.staked }) = ante;
                place += 1;
            }
        }
    }
}
