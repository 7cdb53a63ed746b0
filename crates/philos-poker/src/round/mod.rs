//! One round, from the antes to the payout: whose turn it is, and where the cards go.

mod dealing;
mod exchange;
mod showdown;

use philos_core::{PerPlayer, Player, Turn, cards::CardBag};

pub(crate) use self::{dealing::opener, exchange::MAX_SWAPPED};
use crate::{
    Betting, Cards, DealingOrder, Illegal, MOST_PLAYERS, Move, Moves, Phase, Place, Rules, Status,
    cards::transfer,
    pot,
    rules::street::{Opener, Street},
    seat::{self, Seats},
    spot::Spot,
    stakes::Stakes,
};

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Round {
    pub(crate) seats: Seats,
    pub(crate) hands: PerPlayer<Cards<CardBag>, MOST_PLAYERS>,
    pub(crate) board: CardBag,
    pub(crate) board_order: DealingOrder,
    pub(crate) stock: CardBag,
    pub(crate) dealer: Player,
    /// How many betting rounds are over.
    pub(crate) street: u8,
    /// Just after an event, `Over` marks the end of the round.
    pub(crate) phase: Phase,
    /// Who is to move, or gets the next card that is not the board's.
    pub(crate) player: Player,
    pub(crate) betting: Betting,
    pub(crate) stakes: Stakes,
    /// Only in a betting round, and with `muck=on`.
    pub(crate) first_to_show: Option<Player>,
}

impl Round {
    /// The table after so many `finished` rounds.
    #[inline]
    pub(crate) fn cleared(rules: &Rules, finished: u32, dealer: Player, seats: Seats) -> Self {
        Self {
            seats,
            hands: PerPlayer::from_fn(rules.players, |_| Cards::default()),
            board: CardBag::EMPTY,
            board_order: DealingOrder::new(),
            stock: rules.pack().cards(),
            dealer,
            street: 0,
            phase: Phase::Over,
            player: dealer,
            betting: Betting::default(),
            stakes: Stakes::of(rules, finished),
            first_to_show: None,
        }
    }

    /// Starts a round on a cleared table.
    pub(crate) fn begin(&mut self, rules: &Rules) {
        let posted = self.stakes.post(rules, &mut self.seats, self.dealer);
        self.betting = Betting::first(posted, rules.rulings);
        (self.phase, self.player) = (Phase::Deal(Place::Down), self.first_in());
    }

    #[inline]
    pub(crate) fn turn(&self) -> Turn {
        match self.phase {
            Phase::Deal(_) | Phase::Drawing(_) => {
                Turn::Chance { outcomes: self.stock.len() as u64 }
            }
            Phase::Bet | Phase::Exchange | Phase::Showdown => Turn::Player(self.player),
            Phase::Over => Turn::Over,
        }
    }

    /// Where the next card goes, if one is due.
    #[inline]
    pub(crate) fn due(&self) -> Option<Place> {
        if let Phase::Deal(place) | Phase::Drawing(place) = self.phase { Some(place) } else { None }
    }

    #[inline]
    pub(crate) fn spot<'a>(&'a self, rules: &'a Rules) -> Spot<'a> {
        let bring_in = if self.street == 0 { self.stakes.bring_in } else { 0 };
        let sizes = (self.stakes.bet_on(self.plan(rules)), bring_in);
        Spot::new(rules, sizes, self.betting, &self.seats, self.player)
    }

    #[inline]
    pub(crate) fn moves(&self, rules: &Rules) -> Moves {
        Moves::build(|moves| match self.phase {
            Phase::Bet => self.spot(rules).list(moves),
            Phase::Exchange => self.list_exchanges(rules, moves),
            Phase::Showdown => self.list_showdown(moves),
            _ => {}
        })
    }

    pub(crate) fn check(&self, rules: &Rules, mv: Move) -> Result<(), Illegal> {
        match self.phase {
            Phase::Bet => self.spot(rules).check(mv),
            Phase::Showdown => self.check_showdown(mv),
            _ => self.check_exchange(rules, mv),
        }
    }

    #[inline]
    pub(crate) fn make(&mut self, rules: &Rules, mv: Move) {
        match mv {
            Move::Fold | Move::Muck => self.fold(rules, self.player),
            Move::Stand => {}
            Move::Show(_) => self.show(),
            Move::Swap { give, take } => self.swap(give, take),
            Move::Discard { cards, open } => self.discard(rules, cards, open),
            Move::Check | Move::Call | Move::BringIn | Move::Bet(_) | Move::Raise(_) => {
                (self.betting, self.seats[self.player]) = self.spot(rules).after(mv);
                if rules.muck && matches!(mv, Move::Bet(_) | Move::Raise(_)) {
                    self.first_to_show = Some(self.player);
                }
            }
        }
        self.pass_turn_on(rules);
    }

    /// Folds for a `player` who leaves the game, in turn or out of it.
    pub(crate) fn drop_out(&mut self, rules: &Rules, player: Player) {
        match self.seats[player].status {
            Status::In => self.fold(rules, player),
            Status::Folded => return,
            Status::Out | Status::Left => return self.seats[player].status = Status::Left,
        }
        match self.phase {
            _ if player != self.player => {}
            Phase::Deal(Place::Board) => self.player = self.first_in(),
            Phase::Deal(_) => self.pass_deal_on(rules),
            Phase::Drawing(_) => self.pass_exchange_on(rules),
            _ => self.pass_turn_on(rules),
        }
    }

    #[inline]
    fn pass_turn_on(&mut self, rules: &Rules) {
        match self.phase {
            Phase::Bet => match self.betting.next_to_act(&self.seats, self.player) {
                Some(player) => self.player = player,
                None => self.end_street(rules),
            },
            Phase::Exchange => self.pass_exchange_on(rules),
            Phase::Showdown => self.call_next_hand(self.player),
            _ => {}
        }
    }

    #[inline]
    fn plan(&self, rules: &Rules) -> &'static Street {
        &rules.streets()[usize::from(self.street)]
    }

    #[inline]
    fn first_in(&self) -> Player {
        seat::next_in(&self.seats, self.dealer)
    }

    #[inline]
    fn count_in(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_in()).count()
    }

    #[inline]
    fn fold(&mut self, rules: &Rules, player: Player) {
        self.seats[player].status = Status::Folded;
        let Cards { down, up, discards, up_order } = &mut self.hands[player];
        up_order.clear();
        transfer(*down, down, discards);
        transfer(*up, up, discards);
        if self.count_in() == 1 {
            pot::gather(&mut self.seats, rules.dead_antes);
            self.phase = Phase::Over;
        }
    }

    fn open_betting(&mut self, rules: &Rules) {
        let last_blind =
            (self.street == 0).then(|| self.stakes.last_blind(rules, &self.seats, self.dealer));
        let first = match last_blind.flatten() {
            Some(last) => last.left(rules.players),
            None if self.plan(rules).opener == Opener::DealersLeft => {
                self.dealer.left(rules.players)
            }
            None => {
                let order = seat::still_in(&self.seats, self.dealer);
                let showing = order.map(|player| (player, self.hands[player].up));
                opener(rules, self.plan(rules).opener, showing).unwrap_or(self.dealer)
            }
        };
        self.first_to_show = rules.muck.then_some(first);
        let before = Player(first.0.checked_sub(1).unwrap_or(rules.players - 1));
        if let Some(opener) = self.betting.next_to_act(&self.seats, before) {
            (self.phase, self.player) = (Phase::Bet, opener);
            if !self.spot(rules).is_idle() {
                return;
            }
        }
        self.end_street(rules);
    }

    fn end_street(&mut self, rules: &Rules) {
        pot::gather(&mut self.seats, rules.dead_antes);
        self.betting = Betting::default();
        let first_to_show = self.first_to_show.take();
        if usize::from(self.street) + 1 < rules.streets().len() {
            self.street += 1;
            self.begin_street(rules);
        } else if rules.muck {
            self.call_next_hand(first_to_show.unwrap_or(self.player));
        } else {
            self.phase = Phase::Over;
        }
    }
}
