use philos_core::{
    __private::Sheet,
    ChanceSource, Event, EventOf, Game, Invalid, Options, PerPlayer, Places, Player, Rng,
    RulesError, Scores, Secret, Turn, Viewer,
    cards::{Card, Dealt, Held},
    declarations::Forfeit,
    rounds::Ending,
};

use crate::{
    Declaration, Effect, FinalTable, Illegal, MOST_PLAYERS, Move, Moves, RoundResult, Rules, View,
    imagine, round::Round,
};

/// One card is dealt or turned up.
pub type Chance = Dealt;

/// An event as one viewer sees it.
pub type Seen = Event<Move, Dealt<Secret<Card>>, Declaration>;

/// A game of Mau-Mau, round after round until its limit.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct MauMau {
    rules: Rules,
    round: Round,
    sheet: Sheet<RoundResult, MOST_PLAYERS>,
    last_table: Option<FinalTable>,
}

impl MauMau {
    /// What `mv` would do.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn effect(&self, mv: Move) -> Result<Effect, Illegal> {
        self.check(Event::Move(mv)).map(|()| self.round.effect(&self.rules, mv))
    }

    #[cold]
    fn finish_round(&mut self, winner: Player, last_card: Card) {
        let table = self.round.final_table(&self.rules, last_card);
        let result = table.result(&self.rules, winner);
        self.last_table = Some(table);
        if self.sheet.add_round(result, &result.points, self.rules.limits()) {
            self.round = Round::new(&self.rules, self.sheet.tally.starter());
        }
    }

    fn may_catch(&self, catcher: Player) -> bool {
        catcher.0 < self.rules.players
            && self.round.uncalled.is_some_and(|offender| offender != catcher)
    }
}

impl Game for MauMau {
    const NAME: &'static str = "maumau";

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
        Ok(Self {
            rules,
            round: Round::new(&rules, Player(0)),
            sheet: Sheet::new(rules.players),
            last_table: None,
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
        if self.sheet.ending.is_some() || self.round.is_dealing() {
            Moves::new()
        } else {
            self.round.moves(&self.rules)
        }
    }

    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        self.turn().admits(&event)?;
        match event {
            Event::Move(mv) => self.round.check(&self.rules, mv),
            Event::Chance(dealt) => Ok(dealt.check(self.round.due(), self.round.stock)?),
            Event::Declaration(Declaration::Forfeit(forfeit)) => Ok(forfeit.check(self.players())?),
            Event::Declaration(Declaration::Catch(catcher)) => self
                .may_catch(catcher.among(self.players())?)
                .then_some(())
                .ok_or(Illegal::NothingToCatch),
        }
    }

    #[inline]
    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Move(mv) => {
                let player = self.round.player;
                if let Some(last_card) = self.round.make(&self.rules, mv) {
                    self.finish_round(player, last_card);
                }
            }
            Event::Chance(dealt) => self.round.deal(&self.rules, dealt),
            Event::Declaration(Declaration::Forfeit(forfeit)) => self.sheet.forfeit(forfeit),
            Event::Declaration(Declaration::Catch(_)) => self.round.catch(),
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
        let Round {
            hands,
            stock,
            recycled,
            pile,
            top,
            demand,
            player,
            phase,
            drawn,
            owed,
            uncalled,
        } = round;
        let hands = PerPlayer::from_fn(rules.players, |owner| {
            Held::new(hands[owner.index()], viewer.sees(owner))
        });
        let (stock, drawn) =
            (Held::new(stock, viewer == Viewer::All), Held::new(drawn, viewer.sees(player)));
        View {
            rules,
            hands,
            stock,
            recycled,
            pile,
            top,
            demand,
            player,
            phase,
            drawn,
            owed,
            uncalled,
            tally,
            last_round,
            ending,
            last_table,
        }
    }

    fn see(&self, event: EventOf<Self>, viewer: Viewer) -> Self::Seen {
        event.map_chance(|dealt| dealt.seen_by(viewer))
    }

    /// A `last_table` that does not explain the view's `last_round` is dropped.
    fn imagine(view: &View, rng: &mut Rng) -> Result<Self, Invalid> {
        let View { rules, tally, last_round, ending, .. } = *view;
        Ok(Self {
            rules,
            round: imagine::round(view, rng)?,
            sheet: Sheet { tally, last_round, ending },
            last_table: (view.last_table)
                .filter(|table| last_round.is_some_and(|result| table.explains(&rules, &result))),
        })
    }

    #[inline]
    fn chance(&self, k: u64) -> Option<Dealt> {
        let card =
            self.round.stock.nth(k).filter(|_| self.sheet.goes_on() && self.round.is_dealing())?;
        Some(Dealt::new(self.round.due(), card))
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        let catch = by.filter(|&player| self.may_catch(player)).map(Declaration::Catch);
        let all = Forfeit::open_to(by, self.players()).map(Declaration::Forfeit).chain(catch);
        self.sheet.goes_on().then_some(all).into_iter().flatten()
    }

    fn is_reply(declaration: Declaration) -> bool {
        matches!(declaration, Declaration::Catch(_))
    }

    fn chance_source(&self) -> ChanceSource {
        self.round.owed.map_or(ChanceSource::Deal, |owed| ChanceSource::Move(owed.to))
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        match declaration {
            Declaration::Forfeit(forfeit) => forfeit.declarer(),
            Declaration::Catch(player) => Some(player),
        }
    }

    fn places(&self) -> Option<Places> {
        self.sheet.places()
    }

    fn round(&self) -> u32 {
        self.sheet.tally.rounds
    }
}

#[cfg(feature = "serde")]
philos_core::serde_as_view!(MauMau, older: [crate::saved::ViewV1]);
