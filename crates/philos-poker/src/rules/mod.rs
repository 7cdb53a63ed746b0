//! The options, and what follows from them alone.

mod levels;
pub(crate) mod street;
pub(crate) mod values;
mod variant;

use philos_core::{
    RulesError,
    cards::{CardBag, Pack},
    declarations::Leaving,
    options,
    options::{Each, Given},
};

pub(crate) use self::variant::{Description, Forced};
pub use self::{
    levels::{Level, Levels},
    values::{Bets, Blinds, DeadAntes, Exchange, Opening, Reshuffle, Rulings, Structure, Wild},
    variant::Variant,
};
use self::{
    street::{Draw, Street},
    values::MAX_CHIPS,
};
use crate::{
    MOST_PLAYERS,
    hand::{Ranking, Strength},
};

options! {
    /// The options of poker.
    ///
    /// Some defaults depend on other options. Reading text and [`builder`](Self::builder) fill
    /// those in; setting a field does not.
    pub struct Rules {
        /// How many play: up to 10 in hold'em and Omaha, 8 in seven-card stud, and otherwise 6.
        players: u8 = 4, in 2..=10, label "Players";
        /// Which game of poker it is. Each has its own usual betting. Seven-card stud and razz
        /// have a bring-in by default, and the others but `draw` and `stud` have `ante=0 blinds=1,2`.
        variant: Variant = Variant::Draw, label "Variant";
        /// How cards are exchanged in draw. `book`: 1, 2, 3 or 5 cards, one face up, or folding.
        /// `any`: up to five. `open`: up to three, for face-up cards. `none`: not at all.
        exchange: Exchange = Exchange::Book, label "Exchange", needs "variant=draw";
        /// Which amounts may be bet. `multiples`: a raise goes to a multiple of the standing bet.
        betting: Structure = Structure::Multiples, label "Betting";
        /// With `fixed`, the opening bet is exactly `bet`. Only with `betting=multiples`.
        opening: Opening = Opening::Any, label "Opening bet", needs "betting=multiples";
        /// How many bets and raises a betting round may have; 0 for any number. Only with
        /// `betting=fixed-limit`.
        cap: u8 = 4, label "Cap on raises", needs "betting=fixed-limit";
        /// Whether a player may fold in a betting round although there is no bet to call.
        free_fold: bool = true, label "Folding without a bet";
        /// The chips that the players start with.
        stacks: Each<u64, MOST_PLAYERS> = Each::all(100), in 1..=MAX_CHIPS,
            label "Starting stacks";
        /// What is paid before the deal. A list starts at the small blind, or else at the dealer's
        /// left.
        ante: Each<u64, MOST_PLAYERS> = Each::all(1), in 0..=MAX_CHIPS, label "Ante";
        /// The least bet. With blinds, the default is the big blind.
        bet: u64 = 2, in 1..=MAX_CHIPS, label "Least bet";
        /// The small and the big blind; `0,0` for none.
        blinds: Blinds = Blinds { small: 0, big: 0 }, label "Blinds";
        /// How many cards there are without jokers, in fours. The lowest ranks are left out.
        deck: u8 = 52, in 20..=52, step Add(4), label "Cards in the deck",
            needs "variant=draw|stud|holdem|seven-stud";
        /// How many jokers are added. They are wild.
        jokers: u8 = 0, in 0..=2, label "Jokers",
            needs "variant=draw|stud|holdem|seven-stud";
        /// A rank whose four cards are wild.
        wild: Wild = Wild(None), label "Wild rank",
            needs "variant=draw|stud|holdem|seven-stud";
        /// Whether a hand such as 4-6-8-T-Q counts, just under a straight.
        skip_straights: bool = false, label "Skip straights",
            needs "variant=draw|stud|holdem|seven-stud";
        /// The game ends after so many rounds; with 0, only when one player has all the chips.
        rounds: u16 = 10, label "Hands";
        /// What the lowest up-card must post in seven-card stud, or the highest in razz. It is
        /// less than `bet`, and there by default half of it.
        bring_in: u64 = 0, in 0..=MAX_CHIPS, label "Bring-in",
            needs "variant=seven-stud|seven-stud-hi-lo|razz";
        /// The least bet of the later betting rounds. With 0 that is `bet`, or under
        /// `betting=fixed-limit` twice `bet`.
        big_bet: u64 = 0, in 0..=MAX_CHIPS, label "Big bet";
        /// Further blinds, from the big blind's left, or without blinds from the dealer's. A 0
        /// passes over a player. Play starts left of the last.
        straddles: Bets = Bets::default(), label "Straddles";
        /// A blind that the dealer posts. Giving it changes the default to `blinds=0,0`.
        button_blind: u64 = 0, in 0..=MAX_CHIPS, label "Button blind";
        /// Blinds that newcomers post in the first round, from player 0. They do not change who
        /// acts first.
        posts: Bets = Bets::default(), label "Posted blinds";
        /// A tournament's rising blinds: so many rounds a level, and each level's small blind, big
        /// blind and perhaps ante. Players who run out of chips are placed by when they did.
        levels: Levels = Levels::default(), label "Blind levels";
        /// Whether the players show or muck in turn at the showdown.
        muck: bool = false, label "Mucking";
        /// Which antes go to the main pot, and count in nobody's total.
        dead_antes: DeadAntes = DeadAntes::Unequal, label "Dead antes";
        /// When discards and folded cards go back into the stock.
        reshuffle: Reshuffle = Reshuffle::WhenShort, label "Reshuffling",
            needs "variant=triple-draw|single-draw|badugi|seven-stud|seven-stud-hi-lo|razz";
        /// Whose rulings settle short blinds, short all-ins and odd chips.
        rulings: Rulings = Rulings::Standard, label "Rulings",
            needs "betting=no-limit|pot-limit|fixed-limit";
        /// Whether the game ends when a player resigns, or that player folds and leaves the table.
        leaving: Leaving = Leaving::Ends, label "Leaving";
    }
    builder: RulesBuilder;
    defaults: Rules::follow_variant;
    check: Rules::fit_together;
}

impl Rules {
    /// The cards that the game is played with.
    #[inline]
    pub fn pack(&self) -> Pack {
        let pack = Pack::new(self.deck).and_then(|pack| pack.with_jokers(self.jokers));
        pack.unwrap_or(Pack::STANDARD)
    }

    /// How five cards are ranked as an ordinary high hand, with this deck and its wild cards.
    /// [`strength`](Self::strength) ranks a hand as the variant does.
    #[inline]
    pub fn ranking(&self) -> Ranking {
        let plain = Ranking::new(self.pack());
        let ranking = self.wild.0.map_or(plain, |rank| plain.with_wild(rank));
        if self.skip_straights { ranking.with_skip_straights() } else { ranking }
    }

    /// What a player's `own` cards are worth at the showdown, with the shared cards of the `board`.
    #[inline]
    pub fn strength(&self, own: CardBag, board: CardBag) -> Strength {
        let Description { high, low, .. } = self.description();
        Strength {
            high: high.map(|high| high.value(self.ranking(), own, board)),
            low: low.and_then(|low| low.value(own.distinct(), board.distinct())),
        }
    }

    #[inline]
    pub(crate) fn description(&self) -> &'static Description {
        self.variant.description(self.exchange)
    }

    #[inline]
    pub(crate) fn streets(&self) -> &'static [Street] {
        self.description().streets
    }

    /// What may be discarded. Only five-card draw has a choice of that.
    #[inline]
    pub(crate) fn exchange_in_force(&self) -> Exchange {
        if self.variant == Variant::Draw { self.exchange } else { Exchange::Any }
    }

    pub(crate) fn all_chips(&self) -> u64 {
        (0..self.players.into()).map(|seat| self.stacks.get(seat)).sum()
    }

    /// How many cards the pack must have.
    fn cards_needed(&self) -> u8 {
        let last = *self.description().last_street();
        let last = if last.may_share { last.shared() } else { last };
        let spare = if self.variant == Variant::Draw { 5 } else { last.board };
        last.held as u8 * self.players + spare as u8
    }

    fn follow_variant(&mut self, given: Given) {
        let Description { betting, forced, deck, .. } = *self.description();
        if !given.has("betting") {
            self.betting = betting;
        }
        if let Some(deck) = deck.filter(|_| !given.has("deck")) {
            self.deck = deck;
        }
        if forced == Forced::Blinds && !given.has("ante") {
            self.ante = Each::all(0);
        }
        let first = self.levels.at(0).map(|level| level.blinds);
        if forced != Forced::BringIn && !given.has("blinds") {
            let is_usual = forced == Forced::Blinds && self.button_blind == 0;
            let usual = is_usual.then_some(Blinds { small: 1, big: 2 });
            self.blinds = first.or(usual).unwrap_or(self.blinds);
        }
        let sizes = [self.blinds.big, self.button_blind, first.map_or(0, |blinds| blinds.big)];
        if let Some(big) = sizes.into_iter().find(|&big| big > 0).filter(|_| !given.has("bet")) {
            self.bet = big.min(MAX_CHIPS);
        }
        if forced == Forced::BringIn && !given.has("bring-in") {
            self.bring_in = first.map_or(self.bet / 2, |blinds| blinds.small).min(MAX_CHIPS);
        }
        if first.is_some() && !given.has("rounds") {
            self.rounds = 0;
        }
    }

    fn fit_together(&self) -> Result<(), RulesError> {
        let (book, unless) = (Self::default(), RulesError::unless);
        let seats = self.variant.max_players();
        let too_many = match seats {
            6 => "this variant seats 6; seven-card stud seats 8, and hold'em and Omaha 10",
            _ => "this variant seats 8; hold'em and Omaha seat 10",
        };
        unless(self.players <= seats, "players", too_many)?;
        let exchange = self.variant == Variant::Draw || self.exchange == book.exchange;
        unless(exchange, "exchange", "it goes only with variant=draw")?;
        let opening = self.betting == Structure::Multiples || self.opening == book.opening;
        unless(opening, "opening", "it goes only with betting=multiples")?;
        let cap = self.betting == Structure::FixedLimit || self.cap == book.cap;
        unless(cap, "cap", "it goes only with betting=fixed-limit")?;
        let rulings = self.betting != Structure::Multiples || self.rulings == book.rulings;
        unless(rulings, "rulings", "PokerKit has no betting=multiples")?;
        for (name, amounts) in [("stacks", &self.stacks), ("ante", &self.ante)] {
            unless(amounts.fits(self.players), name, "give one amount, or one for each player")?;
        }
        self.check_forced_bets()?;
        self.check_levels()?;
        self.check_deck()
    }

    fn check_forced_bets(&self) -> Result<(), RulesError> {
        let (players, unless) = (usize::from(self.players), RulesError::unless);
        let blinds = self.blinds.small <= self.blinds.big;
        unless(blinds, "blinds", "the small blind cannot exceed the big one")?;
        unless(self.big_bet == 0 || self.big_bet >= self.bet, "big-bet", "it is less than `bet`")?;
        let posting = self.straddles.amounts().len() + if self.blinds.big > 0 { 2 } else { 0 };
        unless(posting <= players, "straddles", "there are too few players to post them")?;
        unless(self.posts.amounts().len() <= players, "posts", "there are more than players")?;
        if self.description().forced != Forced::BringIn {
            return unless(
                self.bring_in == 0,
                "bring-in",
                "it goes only with seven-card stud and razz",
            );
        }
        [
            ("blinds", self.blinds.big == 0),
            ("straddles", self.straddles.amounts().is_empty()),
            ("button-blind", self.button_blind == 0),
            ("posts", self.posts.amounts().is_empty()),
        ]
        .into_iter()
        .try_for_each(|(name, unused)| {
            unless(unused, name, "this variant has a bring-in instead")
        })?;
        unless(self.bring_in < self.bet, "bring-in", "it must be less than `bet`")
    }

    fn check_levels(&self) -> Result<(), RulesError> {
        let Some(Level { blinds: first, .. }) = self.levels.at(0) else { return Ok(()) };
        let brings_in = self.description().forced == Forced::BringIn;
        let below_bet = self.levels.all().iter().all(|level| level.blinds.small < level.blinds.big);
        RulesError::unless(
            below_bet || !brings_in,
            "levels",
            "a bring-in must be less than the bet",
        )?;
        [
            ("blinds", brings_in || self.blinds == first),
            ("bring-in", !brings_in || self.bring_in == first.small),
            ("bet", self.bet == first.big),
            ("big-bet", self.big_bet == 0),
            ("straddles", self.straddles.amounts().is_empty()),
            ("button-blind", self.button_blind == 0),
        ]
        .into_iter()
        .try_for_each(|(name, fits)| RulesError::unless(fits, name, "`levels` sets the stakes"))
    }

    fn check_deck(&self) -> Result<(), RulesError> {
        let (description, unless) = (self.description(), RulesError::unless);
        if let Some(deck) = description.deck {
            let reason = "it goes only with the variants draw, stud, holdem and seven-stud";
            unless(self.deck == deck, "deck", reason)?;
            unless(self.jokers == 0, "jokers", reason)?;
            unless(self.wild.0.is_none(), "wild", reason)?;
            unless(!self.skip_straights, "skip-straights", reason)?;
        }
        let last = description.last_street();
        unless(
            self.reshuffle == Reshuffle::WhenShort || last.may_share || last.draw == Draw::Together,
            "reshuffle",
            "it goes only with seven-card stud, razz and the lowball draw games",
        )?;
        unless(self.deck.is_multiple_of(4), "deck", "it must be a multiple of 4")?;
        let enough = self.deck + self.jokers >= self.cards_needed();
        unless(enough, "deck", "it has too few cards for so many players")?;
        let wild = self.wild.0.is_none_or(|rank| rank >= self.pack().lowest());
        unless(wild, "wild", "that rank is not in the deck")
    }
}
