use philos_core::{
    RulesError,
    cards::{Pack, Rank},
    choices,
    declarations::Leaving,
    options,
    rounds::Limits,
};

use crate::SpecialRank;

options! {
    /// The options of Mau-Mau.
    pub struct Rules {
        /// How many play.
        players: u8 = 4, in 2..=6, label "Players";
        /// How many packs are shuffled together.
        decks: u8 = 1, in 1..=2, label "Packs";
        /// With `wish`, a jack goes on anything but a seven or eight in effect, and names a suit.
        jack: Jack = Jack::OwnSuit, label "Jacks", needs "wild!=none";
        /// With `later`, an ordinary draw ends the turn; a seven's does not.
        drawn_card: DrawnCard = DrawnCard::Now, label "Laying a drawn card";
        /// Whether each answering seven adds two cards to the penalty.
        stack_sevens: bool = false, label "Sevens add up", needs "draw-two!=none";
        /// With `either`, a seven and an eight of the same suit answer each other too.
        answer: Answer = Answer::Same, label "Answering a seven or an eight", needs "draw-two!=none skip!=none";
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
        /// With `drop-out`, the others play on when a player resigns or runs out of time.
        leaving: Leaving = Leaving::Ends, label "When a player leaves";
        /// How many cards each player is dealt.
        hand: u8 = 5, in 3..=8, label "Cards dealt";
        /// How many cards a pack has: seven to ace, or two to ace.
        pack: PackSize = PackSize::Piquet, label "Cards in a pack";
        /// Whether a wild card, by default a jack, may be laid on another.
        jack_on_jack: bool = true, label "Jack on jack", needs "wild!=none";
        /// The rank that makes the next player draw two cards. All rules about sevens follow it.
        draw_two: SpecialRank = SpecialRank::of(Rank::Seven), label "Draw two";
        /// The rank that makes the next player miss a turn. All rules about eights follow it.
        skip: SpecialRank = SpecialRank::of(Rank::Eight), label "Miss a turn";
        /// The rank that may be laid without matching. All rules about jacks follow it.
        wild: SpecialRank = SpecialRank::of(Rank::Jack), label "Wild card";
        /// The rank that turns the direction of play.
        reverse: SpecialRank = SpecialRank::NONE, label "Reverse";
    }
    builder: RulesBuilder;
    defaults: |rules, given| {
        let book = match rules.scoring {
            Scoring::Penalty => Limits { rounds: 0, target: 100 },
            Scoring::Cards => Limits { rounds: 7, target: 0 },
        };
        Limits { rounds: rules.rounds, target: rules.target } = rules.limits().or_default(given, book);
    };
    check: |rules| {
        rules.limits().check()?;
        let enough = usize::from(rules.players * rules.hand) < rules.pack().cards().len();
        RulesError::unless(enough, "hand", "there are too few cards to deal so many and turn one up; try `pack=52` or `decks=2`")?;
        rules.check_ranks()
    };
}

impl Rules {
    /// The cards that the game is played with.
    pub fn pack(&self) -> Pack {
        let single = match self.pack {
            PackSize::Piquet => Pack::PIQUET,
            PackSize::Standard => Pack::STANDARD,
        };
        if self.decks == 2 { single.doubled() } else { single }
    }

    /// The options that name a rank, each with its value.
    pub(crate) fn special_ranks(&self) -> [(&'static str, SpecialRank); 4] {
        [
            ("draw-two", self.draw_two),
            ("skip", self.skip),
            ("wild", self.wild),
            ("reverse", self.reverse),
        ]
    }

    fn check_ranks(&self) -> Result<(), RulesError> {
        const TAKEN: [&str; 3] = [
            "`draw-two` has that rank too, and the ranks must differ",
            "`skip` has that rank too, and the ranks must differ",
            "`wild` has that rank too, and the ranks must differ",
        ];
        let all = self.special_ranks();
        for (index, &(option, special)) in all.iter().enumerate() {
            let Some(rank) = special.rank() else { continue };
            let in_pack = rank >= self.pack().lowest();
            RulesError::unless(in_pack, option, "a rank below the seven needs `pack=52`")?;
            for (&(_, earlier), reason) in all[..index].iter().zip(TAKEN) {
                RulesError::unless(earlier != special, option, reason)?;
            }
        }
        Ok(())
    }

    pub(crate) fn limits(&self) -> Limits {
        Limits { rounds: self.rounds, target: self.target }
    }
}

choices! {
    /// The option `pack`.
    pub enum PackSize {
        /// The 32 cards from the sevens up.
        Piquet = "32",
        /// All 52 cards.
        Standard = "52",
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
