//! High Card, with a fault as one of its options.

use std::fmt;

use philos_core::{
    Event, EventOf, Game, Invalid, Never, Options, PerPlayer, Player, Refusal, Rng, RulesError,
    Scores, Secret, Turn, Viewer,
    cards::{Card, CardBag, Dealt, Held, Pack, Rank, Suit},
};
use serde::{Deserialize, Serialize};

philos_core::choices! {
    /// What is wrong with the game.
    pub(crate) enum Fault {
        None = "none",
        ListsTwice = "lists-twice",
        NeverEnds = "never-ends",
        AcceptsAnyCard = "accepts-any-card",
        RefusesAce = "refuses-ace",
        ExtraOutcome = "extra-outcome",
        PanicsAtText = "panics-at-text",
        TrustsView = "trusts-view",
        LosesCard = "loses-card",
        WrongNotation = "wrong-notation",
        ForgetsTricks = "forgets-tricks",
        LeakInView = "leak-in-view",
        LeakInSeen = "leak-in-seen",
        LeakInError = "leak-in-error",
        HidesTarget = "hides-target",
        DeadEnd = "dead-end",
        CoversTarget = "covers-target",
        ClicksStranger = "clicks-stranger",
        LacksSentence = "lacks-sentence",
        FliesNowhere = "flies-nowhere",
        LeakInObservation = "leak-in-observation",
        LeakInMemory = "leak-in-memory",
        MaskHidesMove = "mask-hides-move",
        MaskAllowsTwice = "mask-allows-twice",
        MaskAllowsStranger = "mask-allows-stranger",
        MaskEndsDead = "mask-ends-dead",
        HidesDraft = "hides-draft",
        ExceedsBound = "exceeds-bound",
        ChangesShape = "changes-shape",
    }
}

philos_core::options! {
    /// The options of High Card.
    pub(crate) struct Rules {
        /// Cards for each player.
        hand: u8 = 3, in 1..=5;
        /// The planted fault.
        fault: Fault = Fault::None;
    }
}

/// Two players lay a card in turn, and the higher of each pair takes the trick.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct HighCard {
    pub(crate) rules: Rules,
    pub(crate) hands: [CardBag; 2],
    pub(crate) stock: CardBag,
    pub(crate) laid: CardBag,
    pub(crate) led: Option<Card>,
    pub(crate) tricks: [u8; 2],
}

#[derive(Clone, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub(crate) struct View {
    pub(crate) rules: Rules,
    /// The two hands and the stock.
    pub(crate) places: [Held; 3],
    pub(crate) laid: CardBag,
    pub(crate) led: Option<Card>,
    pub(crate) tricks: [u8; 2],
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} against {}; laid {}", self.places[0], self.places[1], self.laid)
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
pub(crate) enum Illegal {
    #[error(transparent)]
    Common(#[from] Refusal),
    #[error(transparent)]
    Misdeal(#[from] philos_core::cards::Misdeal),
    #[error("you do not hold that card")]
    NotHeld,
    #[error("your opponent holds that card")]
    OpponentHolds,
}

pub(crate) const ACE: Card = Card::new(Rank::Ace, Suit::Spades);
const PACK: Pack = Pack::new(20).unwrap();

impl HighCard {
    pub(crate) fn has(&self, fault: Fault) -> bool {
        self.rules.fault == fault
    }

    fn dealt(&self) -> u8 {
        20 - self.stock.len() as u8
    }
}

impl Game for HighCard {
    const NAME: &'static str = "highcard";

    type Rules = Rules;
    type Move = Card;
    type Chance = Dealt;
    type Declaration = Never;
    type Moves = Vec<Card>;
    type Illegal = Illegal;
    type Ending = &'static str;
    type View = View;
    type Seen = Event<Card, Dealt<Secret<Card>>, Never>;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        rules.validate()?;
        let none = CardBag::EMPTY;
        Ok(Self {
            rules,
            hands: [none; 2],
            stock: PACK.cards(),
            laid: none,
            led: None,
            tricks: [0; 2],
        })
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn players(&self) -> u8 {
        2
    }

    fn turn(&self) -> Turn {
        let player = Player(self.led.is_some().into());
        if self.dealt() < 2 * self.rules.hand {
            Turn::Chance { outcomes: self.stock.len() as u64 }
        } else if self.hands[player.index()].is_empty() {
            Turn::Over
        } else {
            Turn::Player(player)
        }
    }

    fn moves(&self) -> Vec<Card> {
        let hand = self.turn().player().map_or(CardBag::EMPTY, |player| self.hands[player.index()]);
        hand.iter().chain(hand.nth(1).filter(|_| self.has(Fault::ListsTwice))).collect()
    }

    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        self.turn().admits(&event)?;
        match event {
            Event::Move(card) if self.has(Fault::RefusesAce) && card == ACE => {
                Err(Illegal::NotHeld)
            }
            Event::Move(card)
                if self.moves().contains(&card) || self.has(Fault::AcceptsAnyCard) =>
            {
                Ok(())
            }
            Event::Move(card)
                if self.has(Fault::LeakInError)
                    && self.hands.iter().any(|hand| hand.contains(card)) =>
            {
                Err(Illegal::OpponentHolds)
            }
            Event::Move(_) => Err(Illegal::NotHeld),
            Event::Chance(dealt) => Ok(dealt.check(Some(Player(self.dealt() % 2)), self.stock)?),
        }
    }

    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Chance(dealt) => {
                self.hands[usize::from(self.dealt() % 2)].insert(dealt.card());
                self.stock.remove(dealt.card());
            }
            Event::Move(_) if self.has(Fault::NeverEnds) => {}
            Event::Move(card) => {
                self.hands[usize::from(self.led.is_some())].remove(card);
                if !(self.has(Fault::LosesCard) && self.led.is_some()) {
                    self.laid.insert(card);
                }
                match self.led.take() {
                    Some(led) => self.tricks[usize::from(card > led)] += 1,
                    None => self.led = Some(card),
                }
            }
        }
    }

    fn scores(&self) -> Scores {
        PerPlayer::from_fn(2, |player| self.tricks[player.index()].into())
    }

    fn ending(&self) -> Option<&'static str> {
        (self.turn() == Turn::Over).then_some("all cards are laid")
    }

    fn view(&self, viewer: Viewer) -> View {
        let Self { rules, laid, led, tricks, .. } = *self;
        let hand =
            |owner: u8| Held::new(self.hands[usize::from(owner)], viewer.sees(Player(owner)));
        let stock = Held::new(self.stock, viewer == Viewer::All || self.has(Fault::LeakInView));
        View { rules, places: [hand(0), hand(1), stock], laid, led, tricks }
    }

    fn see(&self, event: EventOf<Self>, viewer: Viewer) -> Self::Seen {
        event.map_chance(|dealt| {
            dealt.seen_by(if self.has(Fault::LeakInSeen) { Viewer::All } else { viewer })
        })
    }

    fn imagine(view: &View, rng: &mut Rng) -> Result<Self, Invalid> {
        let View { rules, places: [first, second, stock], laid, led, mut tricks } = *view;
        rules.validate()?;
        let [first, second, stock, _] =
            Held::imagine([first, second, stock, laid.into()], PACK, rng)?;
        Invalid::unless(
            rules.fault == Fault::TrustsView || tricks.iter().all(|&won| won <= 10),
            "too many tricks",
        )?;
        Invalid::unless(
            rules.fault == Fault::TrustsView
                || usize::from(tricks[0] + tricks[1]) <= laid.len() / 2,
            "too many tricks",
        )?;
        if rules.fault == Fault::ForgetsTricks {
            tricks = [0; 2];
        }
        Ok(Self { rules, hands: [first, second], stock, laid, led, tricks })
    }

    fn chance(&self, k: u64) -> Option<Dealt> {
        let k = if self.has(Fault::ExtraOutcome) && k == self.stock.len() as u64 { 0 } else { k };
        let card = self.stock.nth(k).filter(|_| matches!(self.turn(), Turn::Chance { .. }))?;
        Some(Dealt::To(Player(self.dealt() % 2), card))
    }

    fn parse(&self, text: &str) -> Result<EventOf<Self>, philos_core::ParseError<Illegal>> {
        let text = if self.has(Fault::PanicsAtText) {
            [&text[..1], &text[1..]].concat()
        } else {
            text.into()
        };
        let event = text.parse()?;
        self.check(event).map(|()| event).map_err(philos_core::ParseError::Illegal)
    }

    fn notate(&self, card: Card) -> impl fmt::Display + use<> {
        if self.has(Fault::WrongNotation) {
            self.moves().first().copied().unwrap_or(card)
        } else {
            card
        }
    }
}

philos_core::serde_as_view!(HighCard);
