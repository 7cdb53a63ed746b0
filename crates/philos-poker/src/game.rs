use philos_core::{
    Event, EventOf, Game, Invalid, Options, ParseError, PerPlayer, Places, Player, Rng, RulesError,
    Scores, Secret, Turn, Viewer,
    cards::{Card, Held},
    declarations::Forfeit,
};

use crate::{
    Chance, Choices, Declaration, Effect, Ending, Illegal, Move, Moves, Phase, Place, Pots,
    RoundResult, Rules, View, imagine, order, pot, round::Round, seat, shorthand,
};

/// An event as one viewer sees it.
pub type Seen = Event<Move<Held>, Chance<Secret<Card>>, Declaration>;

/// A game of poker, round after round until its limit or until one player has all the chips.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Poker {
    rules: Rules,
    round: Round,
    rounds: u32,
    last_round: Option<RoundResult>,
    ending: Option<Ending>,
}

impl Poker {
    /// What the player to move may do, if this is a betting round. [`moves`](Game::moves) lists
    /// only some of these amounts, and all are accepted.
    #[inline]
    pub fn choices(&self) -> Option<Choices> {
        (self.round.phase == Phase::Bet).then(|| self.round.spot(&self.rules).choices())
    }

    /// The pots so far, without the bets of this betting round.
    pub fn pots(&self) -> Pots {
        pot::cut(&self.round.seats)
    }

    /// What `mv` would do.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn effect(&self, mv: Move) -> Result<Effect, Illegal> {
        self.check(Event::Move(mv))?;
        Ok(match mv {
            Move::Discard { cards, .. } => Effect { draws: cards.len() as u8, ..Effect::default() },
            Move::Call | Move::Bet(_) | Move::Raise(_) => {
                let (_, after) = self.round.spot(&self.rules).after(mv);
                let cost = self.round.seats[self.round.player].stack - after.stack;
                Effect { cost, all_in: after.is_all_in(), draws: 0 }
            }
            _ => Effect::default(),
        })
    }

    fn check_deal(&self, chance: Chance) -> Result<(), Illegal> {
        let (player, card) = (self.round.player, chance.card());
        match self.round.due().filter(|&place| Chance::new(place, player, card) != chance) {
            Some(Place::Down) => Err(Illegal::DownCardDue(player)),
            Some(Place::Up) => Err(Illegal::UpCardDue(player)),
            Some(Place::Board) => Err(Illegal::BoardCardDue),
            None if self.round.stock.contains(card) => Ok(()),
            None => Err(Illegal::NotInStock(card)),
        }
    }

    fn finish_round(&mut self) {
        let Self { rules, round, .. } = self;
        let payouts = &self.last_round.insert(round.result(rules)).payouts;
        let stack = |player: Player| round.seats[player].stack + payouts[player];
        *round = Round::cleared(rules, round.dealer, stack);
        self.rounds = self.rounds.saturating_add(1);
        self.ending = Ending::reached(rules, self.rounds, &round.seats);
        if self.ending.is_none() {
            round.dealer = seat::next_in(&round.seats, round.dealer);
            round.begin(rules);
        }
    }

    fn forfeit(&mut self, forfeit: Forfeit) {
        let Round { seats, dealer, .. } = self.round;
        self.round = Round::cleared(&self.rules, dealer, |player| seats[player].chips());
        self.ending = Some(Ending::Forfeit(forfeit));
    }
}

impl Game for Poker {
    const NAME: &'static str = "poker";

    type Rules = Rules;
    type Move = Move;
    type Chance = Chance;
    type Declaration = Declaration;
    type Moves = Moves;
    type Illegal = Illegal;
    type Ending = Ending;
    type View = View;
    type Seen = Seen;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        rules.validate()?;
        let dealer = Player(rules.players - 1);
        let mut round = Round::cleared(&rules, dealer, |player| rules.stacks.get(player.index()));
        round.begin(&rules);
        Ok(Self { rules, round, rounds: 0, last_round: None, ending: None })
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn players(&self) -> u8 {
        self.rules.players
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.round.turn()
    }

    #[inline]
    fn moves(&self) -> Moves {
        self.round.moves(&self.rules)
    }

    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        self.turn().admits(&event)?;
        match event {
            Event::Move(mv) => self.round.check(&self.rules, mv),
            Event::Chance(chance) => self.check_deal(chance),
            Event::Declaration(Declaration::Forfeit(forfeit)) => Ok(forfeit.check(self.players())?),
        }
    }

    #[inline]
    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Move(mv) => self.round.make(&self.rules, mv),
            Event::Chance(chance) => self.round.deal(&self.rules, chance),
            Event::Declaration(Declaration::Forfeit(forfeit)) => return self.forfeit(forfeit),
        }
        if self.round.phase == Phase::Over {
            self.finish_round();
        }
    }

    fn scores(&self) -> Scores {
        Scores::from_fn(self.players(), |player| {
            self.round.seats[player].chips() as i64 - self.rules.stacks.get(player.index()) as i64
        })
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn view(&self, viewer: Viewer) -> View {
        let Self { rules, rounds, last_round, ending, .. } = *self;
        let Round { seats, hands, board, stock, dealer, street, phase, player, betting, .. } =
            self.round;
        View {
            rules,
            seats,
            hands: PerPlayer::from_fn(rules.players, |owner| hands[owner].seen(viewer.sees(owner))),
            board,
            stock: Held::new(stock, viewer == Viewer::All),
            dealer,
            street,
            phase,
            player,
            betting,
            choices: self.choices(),
            pots: self.pots(),
            rounds,
            last_round,
            ending,
            board_order: self.round.board_order,
        }
    }

    fn see(&self, event: EventOf<Self>, viewer: Viewer) -> Self::Seen {
        match event {
            Event::Move(mv) => {
                let visible = viewer.sees(self.round.player);
                Event::Move(mv.map_discards(|cards| Held::new(cards, visible)))
            }
            Event::Chance(chance) => Event::Chance(chance.seen_by(viewer)),
            Event::Declaration(declaration) => Event::Declaration(declaration),
        }
    }

    fn imagine(view: &View, rng: &mut Rng) -> Result<Self, Invalid> {
        let View { rules, rounds, last_round, ending, .. } = *view;
        let last_round = last_round.map(|result| RoundResult {
            board_order: order::unless_stale(result.board_order, result.board),
            ..result
        });
        let game = Self { rules, round: imagine::round(view, rng)?, rounds, last_round, ending };
        Invalid::unless(
            view.choices.is_none() || view.choices == game.choices(),
            "choices: they do not follow from the chips; leave them out to have them worked out",
        )?;
        Invalid::unless(
            view.pots.is_empty() || view.pots == game.pots(),
            "pots: they do not follow from the chips; leave them out to have them worked out",
        )?;
        Ok(game)
    }

    #[inline]
    fn chance(&self, k: u64) -> Option<Chance> {
        Some(Chance::new(self.round.due()?, self.round.player, self.round.stock.nth(k)?))
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        Declaration::open_in(self, by)
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        declaration.forfeit().declarer()
    }

    fn places(&self) -> Option<Places> {
        self.ending.map(|ending| self.scores().places(ending.leaver()))
    }

    /// It also reads `all-in`, `call 6`, and `bet` or `raise` alone where only one amount is legal.
    fn parse(&self, text: &str) -> Result<EventOf<Self>, ParseError<Illegal>> {
        let (seat, standing) = (self.round.seats[self.round.player], self.round.betting.standing);
        let event = text.parse().or_else(|error| {
            shorthand::read(self, seat, standing, text).unwrap_or(Err(error)).map(Event::Move)
        })?;
        self.check(event).map(|()| event).map_err(ParseError::Illegal)
    }

    fn round(&self) -> u32 {
        self.rounds
    }
}
