use philos_core::{
    cards::{CardSet, Rank},
    choices,
    declarations::Leaving,
    options,
    rounds::Limits,
};

options! {
    /// The options of rummy.
    pub struct Rules {
        /// How many play.
        players: u8 = 2, in 2..=6, label "Players";
        /// How many new melds a player may put down in one turn.
        melds: Melds = Melds::One, label "Melds in a turn";
        /// With `discard`, no meld or lay-off may empty the hand.
        go_out: GoOut = GoOut::Any, label "Going out";
        /// `winner`: the winner scores the cards in the other hands, an ace 1. `penalty`: everyone
        /// loses the cards in their own, an ace 11.
        scoring: Scoring = Scoring::Winner, label "Scoring";
        /// A round ends without a winner after so many turns; 0 for never.
        turn_limit: u16 = 300, label "Turn limit";
        /// The game ends after so many rounds; 0 for never. By default it is 0 if `target` is given.
        rounds: u16 = 7, label "Rounds";
        /// The game ends once a total or a penalty reaches this; 0 for never.
        target: u16 = 0, label "Target score";
        /// With `drop-out`, the others play on when a player resigns or runs out of time, for as
        /// long as two remain.
        leaving: Leaving = Leaving::Ends, label "When a player leaves";
    }
    builder: RulesBuilder;
    defaults: |rules, given| {
        let book = Rules::default().limits();
        Limits { rounds: rules.rounds, target: rules.target } = rules.limits().or_default(given, book);
    };
    check: |rules| rules.limits().check();
}

impl Rules {
    /// How many cards each player is dealt.
    #[inline]
    pub const fn hand_size(&self) -> u8 {
        match self.players {
            ..=2 => 10,
            3 | 4 => 7,
            _ => 6,
        }
    }

    pub(crate) fn limits(&self) -> Limits {
        Limits { rounds: self.rounds, target: self.target }
    }

    /// Whether a round is given up after so many `turns`.
    #[inline]
    pub(crate) fn stalls_after(&self, turns: u32) -> bool {
        self.turn_limit > 0 && turns >= self.turn_limit.into()
    }
}

choices! {
    /// The option `melds`.
    pub enum Melds {
        /// One new meld in a turn.
        One = "one",
        /// Any number.
        Many = "many",
    }
}

choices! {
    /// The option `go-out`.
    pub enum GoOut {
        /// The last card may be melded, laid off or discarded.
        Any = "any",
        /// The last card must be discarded.
        Discard = "discard",
    }
}

choices! {
    /// The option `scoring`.
    pub enum Scoring {
        /// The winner scores the cards left in the other hands. An ace counts 1.
        Winner = "winner",
        /// The cards left in a hand count against it. An ace counts 11.
        Penalty = "penalty",
    }
}

impl Scoring {
    /// What `cards` count when they are left in a hand. Court cards count 10.
    ///
    /// ```
    /// use philos_rummy::Scoring;
    ///
    /// let hand = "4c Qh As".parse()?;
    /// assert_eq!((Scoring::Winner.count(hand), Scoring::Penalty.count(hand)), (15, 25));
    /// # Ok::<(), philos_core::SyntaxError>(())
    /// ```
    pub fn count(self, cards: CardSet) -> u16 {
        let value = |rank: Rank| match (rank, self) {
            (Rank::Ace, Self::Winner) => 1,
            (Rank::Ace, Self::Penalty) => 11,
            _ => u16::from(rank.number().min(10)),
        };
        cards.iter().filter_map(|card| card.rank()).map(value).sum()
    }
}
