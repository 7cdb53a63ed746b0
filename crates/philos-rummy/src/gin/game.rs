use philos_core::{
    __private::Sheet,
    ChanceSource, Event, EventOf, Game, Invalid, Options, PerPlayer, Places, Player, Rng,
    RulesError, Scores, Secret, Turn, Viewer,
    cards::{Card, Dealt, Held},
    rounds::Ending,
};

use super::{
    Declaration, Effect, FinalTable, Illegal, Move, Moves, PLAYERS, Phase, RoundResult, Rules,
    View, imagine,
    round::Round,
    showdown::{End, showdown},
};
use crate::places::held;

/// One card is dealt or turned up.
pub type Chance = Dealt;

/// An event as one viewer sees it.
pub type Seen = Event<Move, Dealt<Secret<Card>>, Declaration>;

/// A game of gin rummy, round after round until its limit.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Gin {
    rules: Rules,
    pub(super) round: Round,
    pub(super) sheet: Sheet<RoundResult, { PLAYERS as usize }>,
    last_table: Option<FinalTable>,
}

impl Gin {
    /// What `mv` would do.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn effect(&self, mv: Move) -> Result<Effect, Illegal> {
        self.check(Event::Move(mv))?;
        Ok(self.round.effect(&self.rules, mv))
    }

    #[cold]
    fn finish_round(&mut self, end: End) {
        let (table, result) = showdown(self.round.hands, self.round.pile, end);
        self.last_table = Some(table);
        if self.sheet.add_round(result, &result.points, self.rules.limits()) {
            self.round = Round::new(self.sheet.tally.starter());
        } else {
            self.round.phase = Phase::Over;
        }
    }
}

impl Game for Gin {
    const NAME: &'static str = "gin";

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
        let (round, sheet) = (Round::new(Player(0)), Sheet::new(PLAYERS));
        Ok(Self { rules, round, sheet, last_table: None })
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn players(&self) -> u8 {
        PLAYERS
    }

    #[inline]
    fn turn(&self) -> Turn {
        if self.sheet.goes_on() { self.round.turn() } else { Turn::Over }
    }

    #[inline]
    fn moves(&self) -> Moves {
        if self.sheet.goes_on() { self.round.moves(&self.rules) } else { Moves::new() }
    }

    #[inline]
    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        self.turn().admits(&event)?;
        match event {
            Event::Move(mv) => self.round.check(&self.rules, mv),
            Event::Chance(dealt) => Ok(dealt.check(self.round.due(), self.round.stock.into())?),
            Event::Declaration(said) => Ok(said.forfeit().check(PLAYERS)?),
        }
    }

    #[inline]
    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Move(mv) => {
                if let Some(end) = self.round.make(&self.rules, mv) {
                    self.finish_round(end);
                }
            }
            Event::Chance(dealt) => self.round.deal(dealt),
            Event::Declaration(said) => self.sheet.forfeit(said.forfeit()),
        }
    }

    fn scores(&self) -> Scores {
        self.sheet.tally.scores()
    }

    fn ending(&self) -> Option<Ending> {
        self.sheet.ending
    }

    fn view(&self, viewer: Viewer) -> View {
        let round = &self.round;
        View {
            rules: self.rules,
            hands: PerPlayer::from_fn(PLAYERS, |owner| {
                held(round.hands[owner.index()], viewer.sees(owner), round.shown)
            }),
            shown: round.shown,
            stock: Held::new(round.stock.into(), viewer == Viewer::All),
            pile: round.pile,
            upcard: round.upcard,
            player: round.player,
            phase: round.phase,
            taken: round.taken.first(),
            turns: round.turns,
            tally: self.sheet.tally,
            last_round: self.sheet.last_round,
            last_table: self.last_table,
            ending: self.sheet.ending,
        }
    }

    fn see(&self, event: EventOf<Self>, viewer: Viewer) -> Seen {
        event.map_chance(|dealt| dealt.seen_by(viewer))
    }

    fn imagine(view: &View, rng: &mut Rng) -> Result<Self, Invalid> {
        let View { rules, tally, last_round, last_table, ending, .. } = *view;
        let sheet = Sheet { tally, last_round, ending };
        imagine::round(view, rng).map(|round| Self { rules, round, sheet, last_table })
    }

    #[inline]
    fn chance(&self, k: u64) -> Option<Dealt> {
        let card = self.round.stock.nth(k)?;
        (self.sheet.goes_on() && self.round.is_dealing())
            .then(|| Dealt::new(self.round.due(), card))
    }

    fn chance_source(&self) -> ChanceSource {
        let is_drawing = self.round.phase == Phase::Drawing;
        if is_drawing { ChanceSource::Move(self.round.player) } else { ChanceSource::Deal }
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        Declaration::open_in(self, by)
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        declaration.forfeit().declarer()
    }

    fn places(&self) -> Option<Places> {
        self.sheet.places()
    }

    fn round(&self) -> u32 {
        self.sheet.tally.rounds
    }
}

#[cfg(feature = "serde")]
philos_core::serde_as_view!(Gin);
