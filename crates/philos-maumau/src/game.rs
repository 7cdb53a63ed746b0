use philos_core::{
    __private::Sheet,
    ChanceSource, Event, EventOf, Game, Invalid, Options, PerPlayer, Places, Player, Rng,
    RulesError, Scores, Secret, Turn, Viewer,
    cards::{Card, Dealt, Held},
    declarations::{Dropouts, Forfeit},
    rounds::Ending,
};

use crate::{
    Declaration, Effect, FinalTable, Illegal, MOST_PLAYERS, Move, Moves, RoundResult, Rules, View,
    imagine,
    round::{Finish, Round},
    seating::{Seating, ended_by},
};

/// One card is dealt or turned up.
pub type Chance = Dealt;

/// An event as one viewer sees it.
pub type Seen = Event<Move, Dealt<Secret<Card>>, Declaration>;

/// A game of Mau-Mau, round after round until its limit.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct MauMau {
    rules: Rules,
    pub(crate) round: Round,
    pub(crate) sheet: Sheet<RoundResult, MOST_PLAYERS>,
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

    /// The players who have left while the game went on, with `leaving=drop-out`.
    pub fn dropouts(&self) -> &Dropouts<MOST_PLAYERS> {
        &self.round.seating.dropouts
    }

    /// Scores the round, which a move by `player` has ended, and begins the next if there is one.
    #[cold]
    fn finish_round(&mut self, player: Player, finish: Finish) {
        let Self { rules, round, sheet, last_table } = self;
        match finish {
            Finish::Out(last_card) => {
                let result =
                    last_table.insert(round.final_table(rules, last_card)).result(rules, player);
                sheet.add_round(result, &result.points, rules.limits());
            }
            Finish::Void => {
                sheet.tally.add_round(&[]);
                (sheet.last_round, *last_table) = (None, None);
                sheet.ending = sheet.tally.ending(rules.limits());
            }
        }
        if sheet.goes_on() {
            let seating = round.seating.next_round(rules.players);
            *round = Round::new(rules, seating, seating.starter(&sheet.tally));
        }
    }

    #[cold]
    fn forfeit(&mut self, forfeit: Forfeit) {
        let Self { rules, round, sheet, .. } = self;
        if round.seating.dropouts.leave(forfeit, rules.leaving, rules.players) {
            round.go_on_without(rules, forfeit.player(), round.seating.starter(&sheet.tally));
        } else {
            sheet.forfeit(forfeit);
        }
    }

    fn check_catch(&self, catcher: Player) -> Result<(), Illegal> {
        self.dropouts().check_player(catcher, self.rules.players)?;
        let is_open = self.round.uncalled.is_some_and(|offender| offender != catcher);
        is_open.then_some(()).ok_or(Illegal::NothingToCatch)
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
            round: Round::new(&rules, Seating::default(), Player(0)),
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
            Event::Chance(dealt) => Ok(dealt.check(self.round.due(&self.rules), self.round.stock)?),
            Event::Declaration(Declaration::Forfeit(forfeit)) => {
                Ok(self.dropouts().check_player(forfeit.player(), self.players())?)
            }
            Event::Declaration(Declaration::Catch(catcher)) => self.check_catch(catcher),
        }
    }

    #[inline]
    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Move(mv) => {
                let player = self.round.player;
                if let Some(finish) = self.round.make(&self.rules, mv) {
                    self.finish_round(player, finish);
                }
            }
            Event::Chance(dealt) => self.round.deal(&self.rules, dealt),
            Event::Declaration(Declaration::Forfeit(forfeit)) => self.forfeit(forfeit),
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
        let Self { rules, round, sheet, last_table } = self;
        View {
            rules: *rules,
            hands: PerPlayer::from_fn(rules.players, |owner| {
                Held::new(round.hands[owner.index()], viewer.sees(owner))
            }),
            stock: Held::new(round.stock, viewer == Viewer::All),
            recycled: round.recycled,
            pile: round.pile,
            top: round.top,
            demand: round.demand,
            player: round.player,
            phase: round.phase,
            drawn: Held::new(round.drawn, viewer.sees(round.player)),
            owed: round.owed,
            uncalled: round.uncalled,
            tally: sheet.tally,
            last_round: sheet.last_round,
            ending: sheet.ending,
            last_table: *last_table,
            caught: round.caught,
            reversed: round.seating.reversed,
            dropouts: round.seating.dropouts,
            starter: round.seating.starter,
            stalls: round.stalls,
        }
    }

    fn see(&self, event: EventOf<Self>, viewer: Viewer) -> Self::Seen {
        event.map_chance(|dealt| dealt.seen_by(viewer))
    }

    /// What an edit has left without a cause is dropped: a `last_table` that does not explain
    /// `last_round`, `reversed` without a rank that reverses, `dropouts` with `leaving=ends`, and
    /// the like.
    fn imagine(view: &View, rng: &mut Rng) -> Result<Self, Invalid> {
        let view = imagine::repaired(view);
        let View { rules, tally, last_round, ending, last_table, .. } = view;
        let round = imagine::round(&view, rng)?;
        Ok(Self { rules, round, sheet: Sheet { tally, last_round, ending }, last_table })
    }

    #[inline]
    fn chance(&self, k: u64) -> Option<Dealt> {
        let card =
            self.round.stock.nth(k).filter(|_| self.sheet.goes_on() && self.round.is_dealing())?;
        Some(Dealt::new(self.round.due(&self.rules), card))
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        let catch = by.filter(|&player| self.check_catch(player).is_ok()).map(Declaration::Catch);
        let all =
            self.dropouts().open_to(by, self.players()).map(Declaration::Forfeit).chain(catch);
        self.sheet.goes_on().then_some(all).into_iter().flatten()
    }

    fn is_reply(declaration: Declaration) -> bool {
        matches!(declaration, Declaration::Catch(_))
    }

    /// The cards of a `draw` belong to that move. Those of a catch belong to nobody's turn.
    fn chance_source(&self) -> ChanceSource {
        let drawing = self.round.owed.filter(|_| !self.round.caught);
        drawing.map_or(ChanceSource::Deal, |owed| ChanceSource::Move(owed.to))
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        match declaration {
            Declaration::Forfeit(forfeit) => forfeit.declarer(),
            Declaration::Catch(player) => Some(player),
        }
    }

    fn places(&self) -> Option<Places> {
        let (ended, totals) = (ended_by(self.sheet.ending?), &self.sheet.tally.totals);
        Some(self.dropouts().places(self.players(), ended, |player| totals[player]))
    }

    fn round(&self) -> u32 {
        self.sheet.tally.rounds
    }
}

#[cfg(feature = "serde")]
philos_core::serde_as_view!(MauMau, older: [crate::saved::ViewV1]);
