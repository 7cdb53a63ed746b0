use philos_core::{cards::Pack, choices, options, rounds::Limits};

options! {
    /// The options of Mau-Mau.
    pub struct Rules {
        /// How many play.
        players: u8 = 4, in 2..=6, label "Players";
        /// How many packs of 32 cards are shuffled together.
        decks: u8 = 1, in 1..=2, label "Packs";
        /// With `wish`, a jack goes on anything but a seven or eight in effect, and names a suit.
        jack: Jack = Jack::OwnSuit, label "Jacks";
        /// With `later`, an ordinary draw ends the turn; a seven's does not.
        drawn_card: DrawnCard = DrawnCard::Now, label "Laying a drawn card";
        /// Whether each answering seven adds two cards to the penalty.
        stack_sevens: bool = false, label "Sevens add up";
        /// With `either`, a seven and an eight of the same suit answer each other too.
        answer: Answer = Answer::Same, label "Answering a seven or an eight";
        /// Which card is laid with the call "Makaó".
        call: Call = Call::Last, label "The call";
        /// `penalty`: the others lose the value of their cards. `cards`: the winner scores one
        /// point for each of those cards.
        scoring: Scoring = Scoring::Penalty, label "Scoring";
        /// The game ends once a total or a penalty reaches this; 0 for never. By default it is 0
        /// if `rounds` is given or with `scoring=cards`.
        target: u16 = 100, label "Target score";
        /// The game ends after so many rounds; 0 for never. By default it is 7 with
        /// `scoring=cards`, unless `target` is given.
        rounds: u16 = 0, label "Rounds";
    }
    builder: RulesBuilder;
    defaults: |rules, given| {
        let book = match rules.scoring {
            Scoring::Penalty => Limits { rounds: 0, target: 100 },
            Scoring::Cards => Limits { rounds: 7, target: 0 },
        };
        Limits { rounds: rules.rounds, target: rules.target } = rules.limits().or_default(given, book);
    };
    check: |rules| rules.limits().check();
}

impl Rules {
    /// The cards that the game is played with.
    pub fn pack(&self) -> Pack {
        if self.decks == 2 { Pack::PIQUET.doubled() } else { Pack::PIQUET }
    }

    pub(crate) fn limits(&self) -> Limits {
        Limits { rounds: self.rounds, target: self.target }
    }
}

choices! {
    /// The option `jack`.
    pub enum Jack {
        /// A jack that does not match may be laid only if no card does. Play goes on in its suit.
        OwnSuit = "own-suit",
        /// A jack names the suit that must follow.
        Wish = "wish",
    }
}

choices! {
    /// The option `drawn-card`.
    pub enum DrawnCard {
        /// The card just drawn may be laid at once.
        Now = "now",
        /// Drawing ends the turn.
        Later = "later",
    }
}

choices! {
    /// The option `answer`.
    pub enum Answer {
        /// Only a seven answers a seven, and only an eight an eight.
        Same = "same",
        /// Each also answers the other in the same suit.
        Either = "either",
    }
}

choices! {
    /// The option `call`.
    pub enum Call {
        /// The last card must be laid with the call.
        Last = "last",
        /// The last card but one should be, or the player may be caught.
        SecondLast = "second-last",
        /// There is no call.
        Off = "off",
    }
}

choices! {
    /// The option `scoring`.
    pub enum Scoring {
        /// The cards left in a hand count against it, twice after a last jack.
        Penalty = "penalty",
        /// The winner scores the number of cards left in the other hands.
        Cards = "cards",
    }
}
