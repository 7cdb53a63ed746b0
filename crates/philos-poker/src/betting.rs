//! One betting round: what a player may do, and what that changes. It knows no cards.

use philos_core::Player;

use crate::{
    Illegal, Move, Moves, Opening, Rules, Seat, Structure,
    seat::{self, Seats},
};

/// How far the betting round has got.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Betting {
    /// The highest bet. A big blind counts in full, even if it was posted short.
    pub standing: u64,
    /// What the last full bet or raise went to.
    pub full_to: u64,
    /// By how much that raised the standing bet.
    pub full_by: u64,
    /// How many full bets and raises there have been, with the big blind.
    pub full_bets: u8,
}

/// What the player to move may do in a betting round.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Choices {
    /// Whether folding is legal.
    pub fold: bool,
    /// The chips that a call takes. With 0, the move is `check`.
    pub call: u64,
    /// What a bet or a raise may go to, if one is legal.
    pub raise: Option<Amounts>,
}

/// The legal amounts of a bet or a raise, as the player's total for this betting round: `least`,
/// `most`, and each multiple of `step` between them.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Amounts {
    /// The least.
    pub least: u64,
    /// The most.
    pub most: u64,
    /// The standing bet for a raise under `betting=multiples`, and otherwise 1.
    pub step: u64,
}

impl Amounts {
    /// Whether `amount` is legal.
    #[inline]
    pub fn contains(self, amount: u64) -> bool {
        self.round_down(amount) == amount
    }

    /// The greatest legal amount up to `amount`, or else the least: for a slider.
    #[inline]
    pub fn round_down(self, amount: u64) -> u64 {
        match self.step {
            _ if amount >= self.most => self.most,
            0 | 1 => amount.max(self.least),
            step => (amount - amount % step).max(self.least),
        }
    }
}

impl Betting {
    /// The first betting round, before anyone acts.
    pub(crate) fn first(rules: &Rules) -> Self {
        let big = rules.blinds.big;
        Self { standing: big, full_to: big, full_by: big, full_bets: (big > 0).into() }
    }

    /// The next player after `player` who has to act.
    #[inline]
    pub(crate) fn next_to_act(&self, seats: &Seats, player: Player) -> Option<Player> {
        seat::next(seats, player, |seat| self.waits_for(seat))
    }

    #[inline]
    pub(crate) fn waits_for(&self, seat: &Seat) -> bool {
        seat.can_bet() && seat.acted_at != Some(self.standing)
    }
}

/// The size of a bet on that `street`, which is the least where there is a choice.
#[inline]
pub(crate) fn bet_size(rules: &Rules, street: u8) -> u64 {
    let late = rules.betting == Structure::FixedLimit
        && usize::from(street) >= rules.streets().len().div_ceil(2);
    rules.bet << u8::from(late)
}

/// A betting round as the player to move faces it.
pub(crate) struct Spot<'a> {
    rules: &'a Rules,
    betting: Betting,
    seat: Seat,
    size: u64,
    /// All the chips that have been put in.
    pot: u64,
    /// The highest bet of another player who is still in.
    rival_bet: u64,
    /// The most that such a player could still bet or call to; 0 if they are all all-in.
    rival_reach: u64,
}

impl<'a> Spot<'a> {
    #[inline]
    pub(crate) fn new(
        rules: &'a Rules,
        street: u8,
        betting: Betting,
        seats: &Seats,
        player: Player,
    ) -> Self {
        let (mut pot, mut rival_bet, mut rival_reach) = (0, 0, 0);
        for (index, seat) in seats.iter().enumerate() {
            let rival = seat.is_in() & (index != player.index());
            pot += seat.put_in();
            rival_bet = rival_bet.max(if rival { seat.bet } else { 0 });
            rival_reach = rival_reach.max(if rival & (seat.stack > 0) { seat.reach() } else { 0 });
        }
        let (seat, size) = (seats[player], bet_size(rules, street));
        Self { rules, betting, seat, size, pot, rival_bet, rival_reach }
    }

    /// Whether all the others who are still in are all-in.
    #[inline]
    fn is_alone(&self) -> bool {
        self.rival_reach == 0
    }

    /// Whether the player has no choice at all but to check.
    #[inline]
    pub(crate) fn is_idle(&self) -> bool {
        self.is_alone() && self.call() == 0
    }

    #[inline]
    pub(crate) fn call(&self) -> u64 {
        let to_match = if self.is_alone() { self.rival_bet } else { self.betting.standing };
        to_match.saturating_sub(self.seat.bet).min(self.seat.stack)
    }

    #[inline]
    fn fold(&self) -> Result<(), Illegal> {
        match self.call() {
            0 if self.is_alone() => Err(Illegal::OthersAllIn),
            0 if !self.rules.free_fold => Err(Illegal::FoldWithoutBet),
            _ => Ok(()),
        }
    }

    /// What a raise by the pot goes to.
    #[inline]
    fn pot_raise(&self) -> u64 {
        self.betting.standing + (self.betting.standing - self.seat.bet) + self.pot
    }

    /// Whether a bet of `to` is a full raise over one of `from`.
    #[inline]
    fn is_full(&self, from: u64, to: u64) -> bool {
        match self.rules.betting {
            Structure::Multiples => to >= (2 * from).max(self.size),
            Structure::FixedLimit => 2 * (to - from) >= self.size,
            Structure::NoLimit | Structure::PotLimit => {
                to - from >= self.betting.full_by.max(self.size)
            }
        }
    }

    #[inline]
    fn raise(&self) -> Result<Amounts, Illegal> {
        let (rules, size, all_in) = (self.rules, self.size, self.seat.reach());
        let Betting { standing, full_to, full_by, full_bets } = self.betting;
        if all_in <= standing {
            return Err(Illegal::CannotCover);
        } else if self.rival_reach <= standing {
            return Err(Illegal::NobodyCanCall);
        } else if rules.betting == Structure::FixedLimit && (1..=full_bets).contains(&rules.cap) {
            return Err(Illegal::Capped(rules.cap));
        } else if self.seat.acted_at.is_some_and(|then| !self.is_full(then, standing)) {
            return Err(Illegal::NotReopened);
        }
        let full_raise = standing + full_by.max(size);
        let (least, most, step) = match rules.betting {
            Structure::Multiples if standing > 0 => {
                (standing * size.div_ceil(standing).max(2), all_in, standing)
            }
            Structure::Multiples if rules.opening == Opening::Fixed => (size, size, 1),
            Structure::Multiples | Structure::NoLimit => (full_raise, all_in, 1),
            Structure::PotLimit => (full_raise, self.pot_raise().max(full_raise), 1),
            Structure::FixedLimit => (full_to + size, full_to + size, 1),
        };
        Ok(Amounts { least: least.min(all_in), most: most.min(all_in), step })
    }

    #[inline]
    pub(crate) fn choices(&self) -> Choices {
        Choices { fold: self.fold().is_ok(), call: self.call(), raise: self.raise().ok() }
    }

    #[inline]
    pub(crate) fn list(&self, moves: &mut Moves) {
        let (Choices { fold, call, raise }, standing) = (self.choices(), self.betting.standing);
        if fold {
            moves.push(Move::Fold);
        }
        moves.push(if call == 0 { Move::Check } else { Move::Call });
        let Some(amounts) = raise else { return };
        let (pot, mut last) = (self.pot_raise(), 0);
        for amount in [amounts.least, standing + (pot - standing) / 2, pot, amounts.most] {
            let amount = amounts.round_down(amount);
            if amount > last {
                moves.push(if standing == 0 { Move::Bet(amount) } else { Move::Raise(amount) });
            }
            last = amount;
        }
    }

    pub(crate) fn check(&self, mv: Move) -> Result<(), Illegal> {
        let (standing, call) = (self.betting.standing, self.call());
        let amount = match mv {
            Move::Fold => return self.fold(),
            Move::Check if call > 0 => return Err(Illegal::BetToCall(call)),
            Move::Call if call == 0 => return Err(Illegal::NothingToCall),
            Move::Check | Move::Call => return Ok(()),
            Move::Bet(amount) | Move::Raise(amount) => amount,
            Move::Stand | Move::Discard { .. } | Move::Swap { .. } => {
                return Err(Illegal::BettingDue);
            }
        };
        let amounts @ Amounts { least, most, step } = self.raise()?;
        match mv {
            Move::Bet(_) if standing > 0 => Err(Illegal::AlreadyOpened(standing)),
            Move::Raise(_) if standing == 0 => Err(Illegal::NothingToRaise),
            _ if amount > self.seat.reach() => Err(Illegal::BeyondStack(self.seat.reach())),
            _ if amount < least => Err(Illegal::TooLittle(least)),
            _ if amount > most => Err(Illegal::OverLimit(most)),
            _ if !amounts.contains(amount) => Err(Illegal::NoMultiple(step)),
            _ => Ok(()),
        }
    }

    /// The betting round and the player's seat after a check, a call, a bet or a raise.
    #[inline]
    pub(crate) fn after(&self, mv: Move) -> (Betting, Seat) {
        let (mut betting, mut seat) = (self.betting, self.seat);
        let paid = if let Move::Bet(to) | Move::Raise(to) = mv {
            let fixed = self.rules.betting == Structure::FixedLimit;
            if self.is_full(if fixed { betting.full_to } else { betting.standing }, to) {
                (betting.full_to, betting.full_by) = (to, to - betting.standing);
                betting.full_bets = betting.full_bets.saturating_add(1);
            }
            betting.standing = to;
            to - seat.bet
        } else {
            self.call()
        };
        seat.bet += seat.take(paid);
        seat.acted_at = Some(betting.standing);
        (betting, seat)
    }
}
