use core::cmp::Reverse;

use philos_core::{
    __private::Sheet,
    ChanceSource, Event, EventOf, Game, Invalid, Options, ParseError, Places, Player, Rng,
    RulesError, Scores, Turn, Viewer,
    declarations::{Dropouts, Forfeit},
    rounds::Ending,
};

use crate::{
    Chance, Declaration, Illegal, MOST_PLAYERS, Move, Moves, OddsList, RoundResult, Rules, Stick,
    Surroundings, Technique, View, imagine,
    round::{Round, ended_by},
};

/// A game of Mikado, round after round until its limit.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Mikado {
    rules: Rules,
    pub(crate) round: Round,
    pub(crate) sheet: Sheet<RoundResult, MOST_PLAYERS>,
}

/// What a move may do, for a screen to show beforehand.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// How many of the 1000 outcomes are `steady`: 1 to 999 for an attempt.
    pub steady: u16,
    /// What the player then gains.
    pub points: u8,
    /// Whether the round then ends.
    pub ends_round: bool,
}

impl Mikado {
    /// What `mv` may do. All is 0 for `rethrow`.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn effect(&self, mv: Move) -> Result<Effect, Illegal> {
        self.check(Event::Move(mv))?;
        let Move::Attempt(attempt) = mv else { return Ok(Effect::default()) };
        Ok(Effect {
            steady: self.round.odds(&self.rules, attempt).steady,
            points: attempt.stick.points(),
            ends_round: self.round.pile.sticks().len() == 1,
        })
    }

    /// The odds of every attempt among the [`moves`](Game::moves), in their order; or during an
    /// attempt, of that one.
    #[inline]
    pub fn odds(&self) -> OddsList {
        let mut list = OddsList::new();
        match (self.turn(), self.round.attempt) {
            (Turn::Player(_), _) => self.round.list_odds(&self.rules, &mut list),
            (Turn::Chance { .. }, Some(attempt)) => {
                list.push(self.round.odds(&self.rules, attempt))
            }
            _ => {}
        }
        list
    }

    /// What lies on, under and beside `stick`, if it is in the pile.
    pub fn surroundings(&self, stick: Stick) -> Option<Surroundings> {
        self.round.pile.sticks().contains(stick).then(|| self.round.pile.surroundings(stick))
    }

    /// The players who have left while the game went on, with `leaving=drop-out`.
    pub fn dropouts(&self) -> &Dropouts<MOST_PLAYERS> {
        &self.round.dropouts
    }

    #[cold]
    fn finish_round(&mut self) {
        let result = self.round.result();
        if self.sheet.add_round(result, &result.points, self.rules.limits()) {
            self.round = self.round.next(self.rules.players, self.sheet.tally.starter());
        }
    }

    #[cold]
    fn forfeit(&mut self, forfeit: Forfeit) {
        let Rules { leaving, players, .. } = self.rules;
        if self.round.dropouts.leave(forfeit, leaving, players) {
            self.round.go_on_without(forfeit.player(), players, self.sheet.tally.starter());
        } else {
            self.sheet.forfeit(forfeit);
        }
    }
}

impl Game for Mikado {
    const NAME: &'static str = "mikado";

    type Rules = Rules;
    type Move = Move;
    type Chance = Chance;
    type Declaration = Declaration;
    type Moves = Moves;
    type Illegal = Illegal;
    type Ending = Ending;
    type View = View;
    type Seen = EventOf<Self>;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        rules.validate()?;
        Ok(Self {
            rules,
            round: Round::new(rules.players, Player(0)),
            sheet: Sheet::new(rules.players),
        })
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn players(&self) -> u8 {
        self.rules.players
    }

    #[inline]
    fn turn(&self) -> Turn {
        if self.sheet.ending.is_some() { Turn::Over } else { self.round.turn() }
    }

    #[inline]
    fn moves(&self) -> Moves {
        Moves::build(|moves| {
            if self.turn().player().is_some() {
                self.round.list_moves(&self.rules, moves);
            }
        })
    }

    #[inline]
    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        self.turn().admits(&event)?;
        match event {
            Event::Move(mv) => self.round.check_move(&self.rules, mv),
            Event::Chance(chance) => self.round.check_chance(chance),
            Event::Declaration(said) => {
                Ok(self.dropouts().check_player(said.forfeit().player(), self.players())?)
            }
        }
    }

    #[inline]
    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Move(mv) => self.round.make(mv),
            Event::Chance(chance) => {
                self.round.happen(&self.rules, chance);
                if self.round.is_played_out() {
                    self.finish_round();
                }
            }
            Event::Declaration(Declaration::Forfeit(forfeit)) => self.forfeit(forfeit),
        }
    }

    fn scores(&self) -> Scores {
        self.sheet.tally.scores()
    }

    fn ending(&self) -> Option<Ending> {
        self.sheet.ending
    }

    fn view(&self, _: Viewer) -> View {
        let Self { rules, sheet: Sheet { tally, last_round, ending }, .. } = *self;
        let Round { won, player, attempt, rethrow, dropouts, starter, .. } = self.round;
        let (pile, odds) = (self.round.pile.lying(), self.odds());
        View {
            rules,
            pile,
            won,
            player,
            attempt,
            rethrow,
            odds,
            tally,
            last_round,
            ending,
            dropouts,
            starter,
        }
    }

    fn see(&self, event: EventOf<Self>, _: Viewer) -> Self::Seen {
        event
    }

    /// The view's `odds` must be those that follow from the rest, or empty: clear them in a view
    /// that you edit. With `leaving=ends`, its `dropouts` are ignored.
    fn imagine(view: &View, _: &mut Rng) -> Result<Self, Invalid> {
        let View { rules, tally, last_round, ending, .. } = *view;
        let game = Self {
            rules,
            round: imagine::round(view)?,
            sheet: Sheet { tally, last_round, ending },
        };
        Invalid::unless(
            view.odds.is_empty() || view.odds == game.odds(),
            "odds: they do not follow from the rest of the view; empty the list to have them worked out",
        )?;
        Ok(game)
    }

    #[inline]
    fn chance(&self, k: u64) -> Option<Chance> {
        self.round.chance(&self.rules, k).filter(|_| self.sheet.goes_on())
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        let dropouts = *self.dropouts();
        Declaration::open_in(self, by)
            .filter(move |said| !dropouts.contains(said.forfeit().player()))
    }

    fn chance_source(&self) -> ChanceSource {
        match self.round.attempt {
            Some(_) => ChanceSource::Move(self.round.player),
            None => ChanceSource::Deal,
        }
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        declaration.forfeit().declarer()
    }

    fn places(&self) -> Option<Places> {
        let (ended, totals) = (ended_by(self.sheet.ending?), &self.sheet.tally.totals);
        Some(self.dropouts().places(self.players(), ended, |player| totals[player]))
    }

    fn round(&self) -> u32 {
        self.sheet.tally.rounds
    }

    /// Also reads a stick alone, as the attempt on it with the best odds.
    fn parse(&self, text: &str) -> Result<EventOf<Self>, ParseError<Illegal>> {
        let event = match text.parse::<Stick>() {
            Ok(stick) => {
                let on_it = self.odds().into_iter().filter(|odds| odds.attempt.stick == stick);
                let best = on_it.min_by_key(|odds| Reverse(odds.steady));
                Event::Move(best.map_or(Technique::Lift.on(stick), |odds| odds.attempt).into())
            }
            Err(_) => text.parse()?,
        };
        self.check(event).map(|()| event).map_err(ParseError::Illegal)
    }
}

#[cfg(feature = "serde")]
philos_core::serde_as_view!(Mikado, older: [crate::saved::ViewV1]);
