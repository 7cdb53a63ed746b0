//! A game of a user's own passes the laws, and each law catches a fault that is planted in it.

use std::fmt;

use philos_core::{
    Event, EventOf, Game, Invalid, Never, Options, PerPlayer, Player, Refusal, Rng, RulesError,
    Scores, Secret, Turn, Viewer,
    cards::{Card, CardBag, Dealt, Held, Pack, Rank, Suit},
};
use philos_laws::{Failure, Law, Laws, laws};
use serde::{Deserialize, Serialize};

philos_core::choices! {
    /// What is wrong with the game.
    enum Fault {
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
    }
}

philos_core::options! {
    /// The options of High Card.
    struct Rules {
        /// Cards for each player.
        hand: u8 = 3, in 1..=5;
        /// The planted fault.
        fault: Fault = Fault::None;
    }
}

/// Two players lay a card in turn, and the higher of each pair takes the trick.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
struct HighCard {
    rules: Rules,
    hands: [CardBag; 2],
    stock: CardBag,
    laid: CardBag,
    led: Option<Card>,
    tricks: [u8; 2],
}

#[derive(Clone, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
struct View {
    rules: Rules,
    /// The two hands and the stock.
    places: [Held; 3],
    laid: CardBag,
    led: Option<Card>,
    tricks: [u8; 2],
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} against {}; laid {}", self.places[0], self.places[1], self.laid)
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
enum Illegal {
    #[error(transparent)]
    Common(#[from] Refusal),
    #[error(transparent)]
    Misdeal(#[from] philos_core::cards::Misdeal),
    #[error("you do not hold that card")]
    NotHeld,
    #[error("your opponent holds that card")]
    OpponentHolds,
}

const ACE: Card = Card::new(Rank::Ace, Suit::Spades);
const PACK: Pack = Pack::new(20).unwrap();

impl HighCard {
    fn has(&self, fault: Fault) -> bool {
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

fn with(fault: &str) -> Laws<HighCard> {
    laws::<HighCard>(&format!("fault={fault}"))
        .games(100)
        .most_events(500)
        .conserves(|game| game.hands[0].len() + game.hands[1].len() + game.stock.len() + game.laid.len())
        .secrets(|_, dealt, viewer| !matches!(dealt, Dealt::To(owner, _) if viewer == Viewer::Player(owner)))
}

#[track_caller]
fn caught(laws: Laws<HighCard>, law: Law, words: &str) -> Failure {
    let failure = laws.try_run().expect_err("the fault should be caught");
    assert!(failure.law() == law && failure.message().contains(words), "{failure}");
    failure
}

#[test]
fn the_game_without_a_fault_passes() {
    with("none").run();
}

#[test]
fn law_1_catches_a_move_listed_twice_and_a_game_without_end() {
    caught(with("lists-twice"), Law::Progress, "is listed twice");
    caught(with("never-ends"), Law::Progress, "has not ended after 500 events");
    with("never-ends").games(2).endless(|_| true).run();
}

#[test]
fn law_2_catches_a_move_accepted_but_not_listed() {
    caught(with("accepts-any-card"), Law::Legality, "is accepted, but not listed");
}

#[test]
fn law_3_catches_an_outcome_too_many() {
    caught(with("extra-outcome"), Law::Chance, "chance(20) is `Some`");
}

#[test]
fn law_4_catches_a_panic_at_a_text_and_at_an_edited_view() {
    caught(with("panics-at-text"), Law::Robustness, "panic: ");
    caught(with("trusts-view").with_serde(), Law::Robustness, "given `{");
}

#[test]
fn law_5_catches_a_lost_card_and_a_broken_invariant() {
    caught(with("loses-card"), Law::Conservation, "began with 20, and now has 19");
    caught(
        with("none").also(|game| assert!(game.tricks[0] < 2, "two tricks")),
        Law::Conservation,
        "two tricks",
    );
}

#[test]
fn law_6_catches_notation_that_reads_as_another_move() {
    caught(with("wrong-notation"), Law::RoundTrip, "which is parsed as");
}

#[test]
fn law_7_catches_what_imagine_forgets() {
    caught(with("forgets-tricks"), Law::Imagination, "the state imagined from it");
}

#[test]
fn law_8_catches_a_leak_in_a_view_in_what_is_seen_and_in_an_error() {
    caught(with("leak-in-view"), Law::Secrecy, "the view is");
    caught(with("leak-in-seen"), Law::Secrecy, "the history is");
    caught(with("leak-in-error"), Law::Secrecy, "your opponent holds that card");
}

#[test]
fn law_8_cannot_pass_for_want_of_secrets() {
    caught(laws("fault=none"), Law::Secrecy, "`secrets` does not hide it");
    caught(with("none").reveals(|_, _, _| true), Law::Secrecy, "hid no event");
}

#[test]
fn a_failure_is_shrunk_repeats_and_prints_a_record_that_leads_to_it() {
    let failure = caught(with("lists-twice"), Law::Progress, "");
    assert_eq!(with("lists-twice").try_run(), Err(failure.clone()));
    let printed = failure.to_string();
    let record: philos_core::Record = printed[printed.find("philos 1").unwrap()..].parse().unwrap();
    assert_eq!(record.rules(), "fault=lists-twice");
    assert_eq!(record.replay::<HighCard>().unwrap().moves().len(), 4);
}

#[test]
fn a_summary_counts_what_was_checked() {
    let full = with("none hand=3").games(10).run();
    assert_eq!((full.games, full.ended, full.events, full.close_states), (10, 10, 120, 130));
    let sampled = with("none hand=3").games(10).sample(5).run();
    assert_eq!((sampled.events, sampled.close_states), (120, 2 * 13 + 8));
    assert!(0 < sampled.twins && sampled.twins < full.twins);
}

#[test]
fn games_that_are_played_at_speed_catch_faults_too() {
    // Each of these faults needs luck to show in so short a game, and the first has none.
    let at_speed = |fault: &str| with(&format!("{fault} hand=1")).sample(u32::MAX);
    at_speed("refuses-ace").games(1).run();
    caught(at_speed("refuses-ace"), Law::Legality, "`As` is listed, but refused");

    let ace_leads = |game: &HighCard| game.led == Some(ACE);
    let ace_is_laid = |game: &HighCard| game.laid.contains(ACE);
    let watched = || at_speed("none").games(1000);
    caught(watched().conserves(ace_is_laid), Law::Conservation, "now has true");
    caught(watched().also(move |game| assert!(!ace_leads(game))), Law::Conservation, "ace_leads");
}

#[test]
fn the_laws_are_checked_along_given_events() {
    let along = |fault: &str, events: &str| {
        let start = HighCard::new(format!("fault={fault} hand=1").parse().unwrap()).unwrap();
        let events: Vec<_> = events.split(',').map(|text| text.parse().unwrap()).collect();
        with(fault).close_events(0).try_along(&start, &events).map_err(|failure| failure.law())
    };
    assert_eq!(along("none", "deal 0 As,deal 1 Kh,Kh,As,Kh,Kh"), Ok(()));
    assert_eq!(along("refuses-ace", "deal 0 Qs,deal 1 Kh,Qs,Kh"), Ok(()));
    assert_eq!(along("refuses-ace", "deal 0 As,deal 1 Kh,As"), Err(Law::Legality));
    assert_eq!(along("loses-card", "deal 0 As,deal 1 Kh,As,Kh"), Err(Law::Conservation));
}

#[test]
fn a_given_game_may_start_where_no_record_can() {
    let mut start = HighCard::new("fault=lists-twice hand=2".parse().unwrap()).unwrap();
    let deal =
        ["deal 0 As", "deal 1 Kh", "deal 0 Qs", "deal 1 Jh"].map(|text| text.parse().unwrap());
    start.advance(deal[0]);
    let failure = with("none").try_along(&start, &deal[1..]).unwrap_err();
    start.rules.fault = Fault::None;
    assert_eq!(with("none").try_along(&start, &deal[1..]), Ok(()));
    assert!(failure.record().is_none() && failure.message().contains("The state is"), "{failure}");
}
