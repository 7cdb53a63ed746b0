use philos_core::{
    Event, EventOf, Game, Invalid, Options, ParseError, PerPlayer, Places, Player, Rng, RulesError,
    Scores, Secret, Turn, Viewer,
    cards::{Card, CardSet, Dealt, Held},
    rounds::{Ending, Tally},
};

use crate::{
    Declaration, Effect, Illegal, MOST_PLAYERS, Move, Moves, Phase, RoundResult, Rules, View,
    imagine, moves::failed_meld, round::Round,
};

/// A game of rummy, round after round until its limit.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Rummy {
    rules: Rules,
    round: Round,
    tally: Tally<MOST_PLAYERS>,
    last_round: Option<RoundResult>,
    ending: Option<Ending>,
}

impl Rummy {
    /// What `mv` will do. An illegal move does nothing.
    pub fn effect(&self, mv: Move) -> Effect {
        self.check(Event::Move(mv))
            .map_or(Effect::default(), |()| self.round.effect(&self.rules, mv))
    }

    #[cold]
    fn finish_round(&mut self) {
        let result = self.round.result(&self.rules);
        self.tally.add_round(&result.points);
        self.last_round = Some(result);
        self.ending = self.tally.ending(self.rules.limits());
        if self.ending.is_none() {
            self.round = Round::new(self.tally.starter());
        }
    }
}

/// `cards` as a viewer has them who knows where the `seen` ones are.
fn held(cards: CardSet, seen: CardSet) -> Held {
    Held { known: (cards & seen).into(), hidden: (cards - seen).len() as u8 }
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
    type Seen = Event<Move, Dealt<Secret<Card>>, Declaration>;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        rules.validate()?;
        let tally = Tally::new(rules.players);
        let round = Round::new(tally.starter());
        Ok(Self { rules, round, tally, last_round: None, ending: None })
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn players(&self) -> u8 {
        self.rules.players
    }

    #[inline]
    fn turn(&self) -> Turn {
        if self.ending.is_some() { Turn::Over } else { self.round.turn() }
    }

    #[inline]
    fn moves(&self) -> Moves {
        if self.ending.is_some() { Moves::new() } else { self.round.moves(&self.rules) }
    }

    #[inline]
    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        self.turn().admits(&event)?;
        match event {
            Event::Move(mv) => self.round.check(&self.rules, mv),
            Event::Chance(dealt) => Ok(dealt.check(self.round.due(), self.round.stock.into())?),
            Event::Declaration(forfeit) => Ok(forfeit.player().among(self.players()).map(drop)?),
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
            Event::Declaration(forfeit) => self.ending = Some(Ending::Forfeit(forfeit)),
        }
    }

    fn scores(&self) -> Scores {
        self.tally.scores()
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn view(&self, viewer: Viewer) -> View {
        let Self { rules, tally, last_round, ending, round } = *self;
        let Round { hands, shown, stock, pile, melds, player, phase, melded, turns, .. } = round;
        let hands = PerPlayer::from_fn(rules.players, |owner| {
            held(hands[owner.index()], if viewer.sees(owner) { CardSet::STANDARD } else { shown })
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
        }
    }

    fn see(&self, event: EventOf<Self>, viewer: Viewer) -> Self::Seen {
        event.map_chance(|dealt| dealt.seen_by(viewer))
    }

    fn imagine(view: &View, rng: &mut Rng) -> Result<Self, Invalid> {
        let round = imagine::round(view, rng)?;
        let View { rules, tally, last_round, ending, .. } = *view;
        Ok(Self { rules, round, tally, last_round, ending })
    }

    #[inline]
    fn chance(&self, k: u64) -> Option<Dealt> {
        let due = self.ending.is_none() && self.round.is_dealing();
        self.round.stock.nth(k).filter(|_| due).map(|card| Dealt::new(self.round.due(), card))
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        Declaration::open_to(by, if self.ending.is_none() { self.players() } else { 0 })
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        declaration.declarer()
    }

    fn places(&self) -> Option<Places> {
        self.ending.map(|ending| ending.places(&self.scores()))
    }

    fn round(&self) -> u32 {
        self.tally.rounds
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
philos_core::serde_as_view!(Rummy);
