use philos_core::{
    ChanceSource, Event, EventOf, Game, Invalid, Options, ParseError, PerPlayer, Places, Player,
    Rng, RulesError, Scores, Secret, Turn, Viewer,
    cards::{Card, Held},
    declarations::{Dropouts, Forfeit},
};

use crate::{
    Chance, Choices, Declaration, Effect, Eliminations, Ending, Illegal, MOST_PLAYERS, Move, Moves,
    Phase, Place, Pots, RoundResult, Rules, Seat, Status, View, canonical, elimination, imagine,
    order, pot,
    round::Round,
    rules::street::Draw,
    seat::{self, Seats},
    shorthand,
};

/// An event as one viewer sees it.
pub type Seen = Event<Move<Held>, Chance<Secret<Card>>, Declaration>;

/// A game of poker, round after round until its limit or until one player has all the chips.
#[derive(PartialEq, Eq, Hash, Debug)]
pub struct Poker {
    rules: Rules,
    round: Round,
    rounds: u32,
    last_round: Option<RoundResult>,
    ending: Option<Ending>,
    dropouts: Dropouts<MOST_PLAYERS>,
    eliminated: Eliminations,
}

impl Clone for Poker {
    #[inline]
    fn clone(&self) -> Self {
        Self { round: self.round.clone(), ..*self }
    }

    /// A batch begins each hand so. The rules and the last result are more than half of the bytes, and
    /// are mostly the same or absent.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let Self { rules, round, rounds, last_round, ending, dropouts, eliminated } = source;
        if self.rules != *rules {
            self.rules = *rules;
        }
        match last_round {
            Some(result) => self.last_round = Some(*result),
            None => self.last_round = None,
        }
        self.round.clone_from(round);
        (self.rounds, self.ending) = (*rounds, *ending);
        (self.dropouts, self.eliminated) = (*dropouts, *eliminated);
    }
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
            Move::Call | Move::BringIn | Move::Bet(_) | Move::Raise(_) => {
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

    /// Clears the table, and leaves each player these `chips`.
    fn clear(&mut self, chips: impl Fn(Player, Seat) -> u64) {
        let Round { ref seats, dealer, .. } = self.round;
        let mut seats =
            Seats::from_fn(self.rules.players, |player| Seat::new(chips(player, seats[player])));
        for forfeit in self.dropouts.forfeits() {
            seats[forfeit.player()].status = Status::Left;
        }
        self.round = Round::cleared(&self.rules, self.rounds, dealer, seats);
    }

    fn is_tournament(&self) -> bool {
        self.rules.levels.rounds() > 0
    }

    fn finish_round(&mut self) {
        let payouts = self.last_round.insert(self.round.result(&self.rules)).payouts;
        if self.is_tournament() {
            let broke =
                self.round.seats.entries().filter(|&(player, seat)| {
                    seat.is_dealt_in() && seat.stack + payouts[player] == 0
                });
            let with_chips = broke.map(|(player, seat)| (player, seat.chips()));
            elimination::add(&mut self.eliminated, self.rules.players, with_chips);
        }
        self.rounds = self.rounds.saturating_add(1);
        self.clear(|player, seat| seat.stack + payouts[player]);
        self.ending = Ending::reached(&self.rules, self.rounds, &self.round.seats);
        if self.ending.is_none() {
            self.round.dealer = seat::next_in(&self.round.seats, self.round.dealer);
            self.round.begin(&self.rules);
        }
    }

    #[cold]
    fn forfeit(&mut self, forfeit: Forfeit) {
        let (players, leaver) = (self.rules.players, forfeit.player());
        if !self.dropouts.leave(forfeit, self.rules.leaving, players) {
            self.clear(|_, seat| seat.chips());
            return self.ending = Some(Ending::Forfeit(forfeit));
        }
        if self.is_tournament() {
            elimination::add(&mut self.eliminated, players, [(leaver, 0)].into_iter());
        }
        self.round.drop_out(&self.rules, leaver);
        if self.round.phase == Phase::Over {
            self.finish_round();
        }
    }

    #[cfg(any(feature = "env", feature = "phh", feature = "scene"))]
    pub(crate) fn current(&self) -> &Round {
        &self.round
    }

    #[cfg(feature = "phh")]
    pub(crate) fn last_round(&self) -> Option<&RoundResult> {
        self.last_round.as_ref()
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
        let seats = Seats::from_fn(rules.players, |one| Seat::new(rules.stacks.get(one.index())));
        let mut round = Round::cleared(&rules, 0, dealer, seats);
        round.begin(&rules);
        let (dropouts, eliminated) = Default::default();
        Ok(Self { rules, round, rounds: 0, last_round: None, ending: None, dropouts, eliminated })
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
            Event::Declaration(Declaration::Forfeit(forfeit)) => {
                Ok(self.dropouts.check_player(forfeit.player(), self.players())?)
            }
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
            first_to_show: self.round.first_to_show,
            dropouts: self.dropouts,
            eliminated: self.eliminated,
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
        let (round, dropouts) = (imagine::round(view, rng)?, view.dropouts);
        let is_gone = |player: Player| {
            let is_broke = round.seats.get(player.index()).is_some_and(|seat| seat.chips() == 0);
            rules.levels.rounds() > 0 && (is_broke || dropouts.contains(player))
        };
        let eliminated = elimination::unless_stale(&view.eliminated, is_gone);
        let game = Self { rules, round, rounds, last_round, ending, dropouts, eliminated };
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

    fn chance_source(&self) -> ChanceSource {
        let in_turn = self.rules.streets()[usize::from(self.round.street)].draw == Draw::InTurn;
        match self.round.phase {
            Phase::Drawing(_) if in_turn => ChanceSource::Move(self.round.player),
            _ => ChanceSource::Deal,
        }
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        let dropouts = self.dropouts;
        Declaration::open_in(self, by)
            .filter(move |open| !dropouts.contains(open.forfeit().player()))
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        declaration.forfeit().declarer()
    }

    fn places(&self) -> Option<Places> {
        let (leaver, scores) = (self.ending?.leaver(), self.scores());
        Some(if self.is_tournament() {
            elimination::places(&self.eliminated, leaver, scores)
        } else {
            self.dropouts.places(self.players(), leaver, |player| scores[player])
        })
    }

    /// It also reads `all-in`, `show`, `call 6`, and `bet`, `raise` or `complete` alone where only one amount
    /// is legal.
    fn parse(&self, text: &str) -> Result<EventOf<Self>, ParseError<Illegal>> {
        let event = match canonical::event(text) {
            Some(event) => event,
            None => text.parse().or_else(|error| {
                shorthand::read(&self.rules, &self.round, text)
                    .unwrap_or(Err(error))
                    .map(Event::Move)
            })?,
        };
        self.check(event).map(|()| event).map_err(ParseError::Illegal)
    }

    fn round(&self) -> u32 {
        self.rounds
    }
}
