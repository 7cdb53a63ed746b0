//! One round, from the antes to the last bet: whose turn it is, and where the cards go.

use philos_core::{PerPlayer, Player, Turn, cards::CardBag};

use crate::{
    Betting, Cards, Chance, DealingOrder, Hand, Illegal, MOST_PLAYERS, Move, Moves, Place, Rules,
    Seat, Status,
    betting::Spot,
    exchange::transfer,
    order, pot,
    seat::{self, Seats},
    street::Street,
};

/// What the round waits for.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Phase {
    /// A card is dealt to this place.
    Deal(Place),
    /// The player keeps or exchanges their cards.
    Exchange,
    /// The player has discarded, and gets a card in this place.
    Drawing(Place),
    /// The player acts in a betting round.
    Bet,
    /// Nothing: the game is over, and the table is cleared.
    Over,
}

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
    /// Within [`make`](Self::make) and [`deal`](Self::deal), `Over` marks the end of the round.
    pub(crate) phase: Phase,
    /// Who is to move, or gets the next card that is not the board's.
    pub(crate) player: Player,
    pub(crate) betting: Betting,
}

impl Round {
    /// The table between rounds.
    pub(crate) fn cleared(rules: &Rules, dealer: Player, stack: impl Fn(Player) -> u64) -> Self {
        Self {
            seats: Seats::from_fn(rules.players, |player| Seat::new(stack(player))),
            hands: PerPlayer::from_fn(rules.players, |_| Cards::default()),
            board: CardBag::EMPTY,
            board_order: DealingOrder::new(),
            stock: rules.pack().cards(),
            dealer,
            street: 0,
            phase: Phase::Over,
            player: dealer,
            betting: Betting::default(),
        }
    }

    /// Starts a round on a cleared table.
    pub(crate) fn begin(&mut self, rules: &Rules) {
        seat::post(&mut self.seats, rules, self.dealer);
        self.betting = Betting::first(rules);
        (self.phase, self.player) = (Phase::Deal(Place::Down), self.first_in());
    }

    #[inline]
    pub(crate) fn turn(&self) -> Turn {
        match self.phase {
            Phase::Deal(_) | Phase::Drawing(_) => {
                Turn::Chance { outcomes: self.stock.len() as u64 }
            }
            Phase::Bet | Phase::Exchange => Turn::Player(self.player),
            Phase::Over => Turn::Over,
        }
    }

    /// Where the next card goes, if one is due.
    #[inline]
    pub(crate) fn due(&self) -> Option<Place> {
        if let Phase::Deal(place) | Phase::Drawing(place) = self.phase { Some(place) } else { None }
    }

    #[inline]
    pub(crate) fn spot<'a>(&self, rules: &'a Rules) -> Spot<'a> {
        Spot::new(rules, self.street, self.betting, &self.seats, self.player)
    }

    #[inline]
    pub(crate) fn moves(&self, rules: &Rules) -> Moves {
        Moves::build(|moves| match self.phase {
            Phase::Bet => self.spot(rules).list(moves),
            Phase::Exchange => self.list_exchanges(rules, moves),
            _ => {}
        })
    }

    pub(crate) fn check(&self, rules: &Rules, mv: Move) -> Result<(), Illegal> {
        match self.phase {
            Phase::Bet => self.spot(rules).check(mv),
            _ => self.check_exchange(rules, mv),
        }
    }

    #[inline]
    pub(crate) fn deal(&mut self, rules: &Rules, chance: Chance) {
        self.stock.remove(chance.card());
        match chance {
            Chance::Down(player, card) => _ = self.hands[player].down.insert(card),
            Chance::Up(player, card) => {
                let Cards { up, up_order, .. } = &mut self.hands[player];
                order::put(card, up, up_order);
            }
            Chance::Board(card) => order::put(card, &mut self.board, &mut self.board_order),
        }
        match self.phase {
            Phase::Drawing(_) if self.hands[self.player].len() < self.plan(rules).held => {
                self.restock()
            }
            Phase::Drawing(_) => self.pass_exchange_on(rules),
            Phase::Deal(Place::Board) => self.go_on_dealing(rules),
            _ => {
                self.player = seat::next_in(&self.seats, self.player);
                self.go_on_dealing(rules);
            }
        }
    }

    #[inline]
    pub(crate) fn make(&mut self, rules: &Rules, mv: Move) {
        match mv {
            Move::Fold => self.fold(),
            Move::Stand => {}
            Move::Swap { give, take } => self.swap(give, take),
            Move::Discard { cards, open } => {
                self.discard(cards);
                self.phase = Phase::Drawing(if open { Place::Up } else { Place::Down });
                self.restock();
            }
            Move::Check | Move::Call | Move::Bet(_) | Move::Raise(_) => {
                (self.betting, self.seats[self.player]) = self.spot(rules).after(mv);
            }
        }
        match self.phase {
            Phase::Bet => match self.betting.next_to_act(&self.seats, self.player) {
                Some(player) => self.player = player,
                None => self.end_street(rules),
            },
            Phase::Exchange => self.pass_exchange_on(rules),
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
    fn fold(&mut self) {
        self.seats[self.player].status = Status::Folded;
        let Cards { down, up, discards, up_order } = &mut self.hands[self.player];
        up_order.clear();
        transfer(*down, down, discards);
        transfer(*up, up, discards);
        if self.seats.iter().filter(|seat| seat.is_in()).count() == 1 {
            pot::gather(&mut self.seats);
            self.phase = Phase::Over;
        }
    }

    #[inline]
    fn go_on_dealing(&mut self, rules: &Rules) {
        let plan = self.plan(rules);
        match plan.place(self.hands[self.player].len(), self.board.len()) {
            Some(place) => self.phase = Phase::Deal(place),
            None if plan.exchange => self.phase = Phase::Exchange,
            None => self.open_betting(rules),
        }
    }

    fn pass_exchange_on(&mut self, rules: &Rules) {
        let from_dealer = |player: Player| (player <= self.dealer, player);
        let next = seat::still_in(&self.seats, self.dealer)
            .find(|&next| from_dealer(next) > from_dealer(self.player));
        match next {
            Some(player) => (self.phase, self.player) = (Phase::Exchange, player),
            None => self.open_betting(rules),
        }
    }

    fn open_betting(&mut self, rules: &Rules) {
        let before_opener = if self.street == 0 && rules.blinds.big > 0 {
            seat::blinds(&self.seats, self.dealer)[1]
        } else if self.plan(rules).best_opens {
            Player((self.best_showing(rules).0 + rules.players - 1) % rules.players)
        } else {
            self.dealer
        };
        if let Some(opener) = self.betting.next_to_act(&self.seats, before_opener) {
            (self.phase, self.player) = (Phase::Bet, opener);
            if !self.spot(rules).is_idle() {
                return;
            }
        }
        self.end_street(rules);
    }

    fn best_showing(&self, rules: &Rules) -> Player {
        let ranking = rules.ranking();
        let showing = |player: Player| ranking.showing(Hand::from_iter(self.hands[player].up));
        let order = seat::still_in(&self.seats, self.dealer);
        // Of equals, `min_by_key` gives the first.
        order.min_by_key(|&player| core::cmp::Reverse(showing(player))).unwrap_or(self.dealer)
    }

    fn end_street(&mut self, rules: &Rules) {
        pot::gather(&mut self.seats);
        (self.betting, self.street) = (Betting::default(), self.street + 1);
        if usize::from(self.street) == rules.streets().len() {
            self.phase = Phase::Over;
        } else {
            self.player = self.first_in();
            self.go_on_dealing(rules);
        }
    }
}
