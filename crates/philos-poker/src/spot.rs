//! What a player may do in a betting round, and what that changes. It knows no cards.

use philos_core::Player;

use crate::{
    Amounts, Betting, Choices, Illegal, Move, Moves, Opening, Rules, Rulings, Seat, Structure,
    seat::Seats,
};

/// A betting round as the player to move faces it.
pub(crate) struct Spot<'a> {
    rules: &'a Rules,
    betting: Betting,
    seat: &'a Seat,
    /// The size of a bet, which is the least where there is a choice.
    size: u64,
    /// The bring-in, if this betting round has one.
    bring_in: u64,
    seats: &'a Seats,
    player: Player,
    /// Whether all the others who are still in are all-in.
    is_alone: bool,
}

impl<'a> Spot<'a> {
    #[inline]
    pub(crate) fn new(
        rules: &'a Rules,
        (size, bring_in): (u64, u64),
        betting: Betting,
        seats: &'a Seats,
        player: Player,
    ) -> Self {
        let is_alone = seats.iter().map(|seat| u8::from(seat.can_bet())).sum::<u8>() == 1;
        Self { rules, betting, seat: &seats[player], size, bring_in, seats, player, is_alone }
    }

    /// The greatest `amount` of another player who is still in.
    #[inline]
    fn of_rivals(&self, amount: impl Fn(&Seat) -> u64) -> u64 {
        let is_rival = |index: usize, seat: &Seat| seat.is_in() & (index != self.player.index());
        let seats = self.seats.iter().enumerate();
        seats
            .map(|(index, seat)| if is_rival(index, seat) { amount(seat) } else { 0 })
            .fold(0, u64::max)
    }

    /// Whether the player has no choice at all but to check.
    #[inline]
    pub(crate) fn is_idle(&self) -> bool {
        self.is_alone && self.call() == 0
    }

    #[inline]
    fn by_pokerkit(&self) -> bool {
        self.rules.rulings == Rulings::PokerKit
    }

    #[inline]
    fn must_bring_in(&self) -> bool {
        self.bring_in > 0 && self.betting.standing == 0 && !self.is_alone
    }

    /// Whether the next bet or raise only completes a bring-in to the size of a bet.
    #[inline]
    fn completes(&self) -> bool {
        self.bring_in > 0 && self.betting.full_bets == 0
    }

    /// The chips that a call takes, or the bring-in.
    #[inline]
    pub(crate) fn call(&self) -> u64 {
        let to_match = if self.must_bring_in() {
            self.bring_in
        } else if self.is_alone && !self.by_pokerkit() {
            self.of_rivals(|seat| seat.bet)
        } else {
            self.betting.standing
        };
        to_match.saturating_sub(self.seat.bet).min(self.seat.stack)
    }

    #[inline]
    fn fold(&self) -> Result<(), Illegal> {
        match self.call() {
            0 if self.is_alone => Err(Illegal::OthersAllIn),
            0 if !self.rules.free_fold => Err(Illegal::FoldWithoutBet),
            _ if self.must_bring_in() => Err(Illegal::BringInDue),
            _ => Ok(()),
        }
    }

    /// What a raise by the pot goes to.
    #[inline]
    fn pot_raise(&self) -> u64 {
        let pot: u64 = self.seats.iter().map(Seat::put_in).sum();
        self.betting.standing + (self.betting.standing - self.seat.bet) + pot
    }

    /// Whether a bet of `to` is a full raise over one of `from`.
    #[inline]
    fn is_full(&self, from: u64, to: u64) -> bool {
        match self.rules.betting {
            Structure::Multiples => to >= (2 * from).max(self.size),
            Structure::FixedLimit => 2 * (to - from) >= self.size,
            _ if self.completes() => to >= self.size,
            Structure::NoLimit | Structure::PotLimit => {
                to - from >= self.betting.full_by.max(self.size)
            }
        }
    }

    /// Whether the bets since the player's last action, if any, let them raise.
    #[inline]
    fn is_open(&self) -> bool {
        let Betting { standing, full_to, full_by, .. } = self.betting;
        if self.by_pokerkit() {
            return self.call() >= full_by;
        }
        self.seat.acted_at.is_none_or(|then| {
            self.is_full(then, standing) || self.bring_in > 0 && then < full_to.min(self.size)
        })
    }

    #[inline]
    fn raise(&self) -> Result<Amounts, Illegal> {
        let (rules, size, all_in) = (self.rules, self.size, self.seat.reach());
        let Betting { standing, full_to, full_by, full_bets } = self.betting;
        if all_in <= standing {
            return Err(Illegal::CannotCover);
        } else if self.of_rivals(Seat::reach) <= standing {
            return Err(Illegal::NobodyCanCall);
        } else if rules.betting == Structure::FixedLimit && (1..=full_bets).contains(&rules.cap) {
            return Err(Illegal::Capped(rules.cap));
        } else if !self.is_open() {
            return Err(Illegal::NotReopened);
        }
        let full_raise = if self.completes() { size } else { standing + full_by.max(size) };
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
        Choices {
            fold: self.fold().is_ok(),
            call: self.call(),
            raise: self.raise().ok(),
            bring_in: self.must_bring_in(),
        }
    }

    /// The least, half the pot, the pot and the most, each rounded down to one of the `amounts`.
    #[inline]
    pub(crate) fn sizes(&self, amounts: Amounts) -> [u64; 4] {
        let (pot, standing) = (self.pot_raise(), self.betting.standing);
        let half = standing + (pot - standing) / 2;
        [amounts.least, amounts.round_down(half), amounts.round_down(pot), amounts.most]
    }

    #[inline]
    pub(crate) fn list(&self, moves: &mut Moves) {
        let (Choices { fold, call, raise, bring_in }, standing) =
            (self.choices(), self.betting.standing);
        if fold {
            moves.push(Move::Fold);
        }
        moves.push(match call {
            0 => Move::Check,
            _ if bring_in => Move::BringIn,
            _ => Move::Call,
        });
        let Some(amounts) = raise else { return };
        let mut last = 0;
        for amount in self.sizes(amounts) {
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
            Move::BringIn if self.must_bring_in() => return Ok(()),
            Move::BringIn => return Err(Illegal::NoBringIn),
            Move::Check | Move::Call if self.must_bring_in() => return Err(Illegal::BringInDue),
            Move::Check if call > 0 => return Err(Illegal::BetToCall(call)),
            Move::Call if call == 0 => return Err(Illegal::NothingToCall),
            Move::Check | Move::Call => return Ok(()),
            Move::Bet(amount) | Move::Raise(amount) => amount,
            Move::Show(_) | Move::Muck => return Err(Illegal::NoShowdown),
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

    /// The betting round and the player's seat after a check, a call, a bring-in, a bet or a raise.
    #[inline]
    pub(crate) fn after(&self, mv: Move) -> (Betting, Seat) {
        let (mut betting, mut seat) = (self.betting, *self.seat);
        let paid = if let Move::Bet(to) | Move::Raise(to) = mv {
            let fixed = self.rules.betting == Structure::FixedLimit;
            let from = if fixed { betting.full_to } else { betting.standing };
            if self.by_pokerkit() || self.is_full(from, to) {
                let greatest = if self.by_pokerkit() { betting.full_by } else { 0 };
                (betting.full_to, betting.full_by) = (to, greatest.max(to - betting.standing));
                betting.full_bets = betting.full_bets.saturating_add(1);
            }
            betting.standing = to;
            to - seat.bet
        } else {
            self.call()
        };
        seat.bet += seat.take(paid);
        betting.standing = betting.standing.max(seat.bet);
        seat.acted_at = Some(betting.standing);
        (betting, seat)
    }
}
