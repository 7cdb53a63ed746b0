use philos_core::{
    __private::Sheet,
    ChanceSource, Event, EventOf, Game, Invalid, Options, ParseError, PerPlayer, Places, Player,
    Rng, RulesError, Scores, Secret, Turn, Viewer,
    cards::{Card, Dealt, Held},
    declarations::{Dropouts, Forfeit},
    rounds::Ending,
};

use crate::{
    Declaration, Effect, FinalTable, Illegal, MOST_PLAYERS, Move, Moves, Phase, RoundResult, Rules,
    View, imagine, moves::failed_meld, places::held, round::Round,
};

/// One card is dealt or turned up.
pub type Chance = Dealt;

/// An event as one viewer sees it.
pub type Seen = Event<Move, Dealt<Secret<Card>>, Declaration>;

/// A game of rummy, round after round until its limit.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Rummy {
    rules: Rules,
    pub(crate) round: Round,
    pub(crate) sheet: Sheet<RoundResult, MOST_PLAYERS>,
    last_table: Option<FinalTable>,
}

impl Rummy {
    /// What `mv` would do.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn effect(&self, mv: Move) -> Result<Effect, Illegal> {
        self.check(Event::Move(mv)).map(|()| self.round.effect(&self.rules, mv))
    }

    #[cold]
    fn finish_round(&mut self) {
        let table = self.last_table.insert(self.round.final_table(&self.rules));
        let result = table.count(self.rules.scoring, self.round.winner());
        if self.sheet.add_round(result, &result.points, self.rules.limits()) {
            let dropouts = self.round.dropouts;
            let starter = dropouts.first_in(self.sheet.tally.starter(), self.rules.players);
            self.round = Round::new(starter, dropouts);
        }
    }

    #[cold]
    fn forfeit(&mut self, forfeit: Forfeit) {
        if !self.round.dropouts.leave(forfeit, self.rules.leaving, self.rules.players) {
            return self.sheet.forfeit(forfeit);
        }
        self.round.pass_over(&self.rules, forfeit.player());
        if self.round.phase == Phase::Over {
            self.finish_round();
        }
    }
}

impl Game for Rummy {
    const NAME: &'static str = "rummy";

    type Rules = Rules;
    type Move = Move;
    type Chance = Dealt;
    type Declaration = Declaration;
    type Moves = Moves;
    type Illegal = Illegal;
    type Ending = Ending;
    type View = View;
    type Seen = Seen;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        rules.validate()?;
        let round = Round::new(Player(0), Dropouts::default());
        Ok(Self { rules, round, sheet: Sheet::new(rules.players), last_table: None })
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
        if self.sheet.ending.is_some() { Moves::new() } else { self.round.moves(&self.rules) }
    }

    #[inline]
    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        self.turn().admits(&event)?;
        match event {
            Event::Move(mv) => self.round.check(&self.rules, mv),
            Event::Chance(dealt) => Ok(dealt.check(self.round.due(), self.round.stock.into())?),
            Event::Declaration(said) => {
                Ok(self.round.dropouts.check_player(said.forfeit().player(), self.players())?)
            }
        }
    }

    #[inline]
    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Move(mv) => {
                self.round.make(&self.rules, mv);
                if self.round.phase == Phase::Over {
                    self.finish_round();
                }
            }
            Event::Chance(dealt) => self.round.deal(&self.rules, dealt),
            Event::Declaration(Declaration::Forfeit(forfeit)) => self.forfeit(forfeit),
        }
    }

    fn scores(&self) -> Scores {
        self.sheet.tally.scores()
    }

    fn ending(&self) -> Option<Ending> {
        self.sheet.ending
    }

    fn view(&self, viewer: Viewer) -> View {
        let Self { rules, sheet: Sheet { tally, last_round, ending }, round, last_table } = *self;
        let Round { hands, shown, stock, pile, melds, player, phase, melded, turns, .. } = round;
        let hands = PerPlayer::from_fn(rules.players, |owner| {
            held(hands[owner.index()], viewer.sees(owner), shown)
        });
        View {
            rules,
            hands,
            shown,
            stock: Held::new(stock.into(), viewer == Viewer::All),
            pile,
            melds,
            player,
            phase,
            taken: round.taken.first(),
            melded,
            turns,
            tally,
            last_round,
            ending,
            last_table,
            dropouts: round.dropouts,
        }
    }

    fn see(&self, event: EventOf<Self>, viewer: Viewer) -> Self::Seen {
        event.map_chance(|dealt| dealt.seen_by(viewer))
    }

    fn imagine(view: &View, rng: &mut Rng) -> Result<Self, Invalid> {
        let round = imagine::round(view, rng)?;
        let View { rules, tally, last_round, ending, .. } = *view;
        let last_table = imagine::last_table(view);
        Ok(Self { rules, round, sheet: Sheet { tally, last_round, ending }, last_table })
    }

    #[inline]
    fn chance(&self, k: u64) -> Option<Dealt> {
        let due = self.sheet.goes_on() && self.round.is_dealing();
        self.round.stock.nth(k).filter(|_| due).map(|card| Dealt::new(self.round.due(), card))
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        let dropouts = self.round.dropouts;
        Declaration::open_in(self, by)
            .filter(move |said| !dropouts.contains(said.forfeit().player()))
    }

    fn chance_source(&self) -> ChanceSource {
        match self.round.phase {
            Phase::Drawing => ChanceSource::Move(self.round.player),
            _ => ChanceSource::Deal,
        }
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        declaration.forfeit().declarer()
    }

    fn places(&self) -> Option<Places> {
        let (ended_by, totals) = (imagine::forfeiter(self.sheet.ending?), &self.sheet.tally.totals);
        Some(self.round.dropouts.places(self.players(), ended_by, |player| totals[player]))
    }

    fn round(&self) -> u32 {
        self.sheet.tally.rounds
    }

    /// Cards that make no meld are refused with the reason, as [`Illegal::NotAMeld`].
    fn parse(&self, text: &str) -> Result<EventOf<Self>, ParseError<Illegal>> {
        let event = text.parse().map_err(|error| match failed_meld(text) {
            Some(reason) => ParseError::Illegal(reason.into()),
            None => ParseError::Syntax(error),
        })?;
        self.check(event).map(|()| event).map_err(ParseError::Illegal)
    }
}

#[cfg(feature = "serde")]
philos_core::serde_as_view!(Rummy, older: [crate::saved::ViewV1]);
