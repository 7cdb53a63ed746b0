//! Liar, a small cousin of liar's dice. Each player rolls one die in secret. In turn they raise the
//! claim of how many pips there are in all, or doubt it. Whoever turns out to be wrong loses.

use std::fmt;

use philos_core::{dice::Die, *};

options! {
    pub(crate) struct Rules {
        /// How many play.
        players: u8 = 2, in 2..=6;
    }
}

choices! {
    pub(crate) enum Move { Raise = "raise", Doubt = "doubt" }
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct View {
    pub(crate) rules: Rules,
    pub(crate) dice: Vec<Secret<Die>>,
    pub(crate) claim: u8,
    pub(crate) doubted: bool,
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "dice {}, claim {}", text::join(&self.dice, " "), self.claim)
    }
}

/// The state is the view in which no die is hidden.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Liar(View);

impl Game for Liar {
    const NAME: &'static str = "liar";
    type Rules = Rules;
    type Move = Move;
    type Chance = Die;
    type Declaration = Never;
    type Moves = Vec<Move>;
    type Illegal = Invalid;
    type Ending = &'static str;
    type View = View;
    type Seen = Event<Move, Secret<Die>, Never>;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        rules.validate()?;
        Ok(Self(View { rules, dice: Vec::new(), claim: rules.players, doubted: false }))
    }

    fn rules(&self) -> &Rules {
        &self.0.rules
    }

    fn players(&self) -> u8 {
        self.0.rules.players
    }

    fn turn(&self) -> Turn {
        match self.0.dice.len() < self.players().into() {
            true => Turn::Chance { outcomes: 6 },
            false if self.0.doubted => Turn::Over,
            false => Turn::Player(Player(self.0.claim % self.players())),
        }
    }

    fn moves(&self) -> Vec<Move> {
        let is_legal = |&mv: &Move| self.check(Event::Move(mv)).is_ok();
        [Move::Raise, Move::Doubt].into_iter().filter(is_legal).collect()
    }

    fn chance(&self, k: u64) -> Option<Die> {
        Die::from_index(k.try_into().ok()?).filter(|&die| self.check(Event::Chance(die)).is_ok())
    }

    fn check(&self, event: EventOf<Self>) -> Result<(), Invalid> {
        self.turn().admits(&event)?;
        let too_high = event == Event::Move(Move::Raise) && self.0.claim == 6 * self.players();
        Invalid::unless(!too_high, "the dice cannot show more pips than that")
    }

    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Chance(die) => self.0.dice.push(Secret(Some(die))),
            Event::Move(Move::Raise) => self.0.claim += 1,
            Event::Move(Move::Doubt) => self.0.doubted = true,
        }
    }

    fn scores(&self) -> Scores {
        let pips: u8 = self.0.dice.iter().filter_map(|die| die.0).map(Die::pips).sum();
        let loser = Player((self.0.claim - u8::from(pips < self.0.claim)) % self.players());
        Scores::from_fn(self.players(), |player| -i64::from(self.0.doubted && player == loser))
    }

    fn ending(&self) -> Option<&'static str> {
        self.0.doubted.then_some("the claim was doubted")
    }

    fn view(&self, viewer: Viewer) -> View {
        let View { rules, claim, doubted, .. } = self.0;
        let shown = |(die, owner): (&Secret<Die>, u8)| {
            Secret(die.0.filter(|_| doubted || viewer.sees(Player(owner))))
        };
        View { rules, dice: self.0.dice.iter().zip(0..).map(shown).collect(), claim, doubted }
    }

    fn see(&self, event: EventOf<Self>, viewer: Viewer) -> Self::Seen {
        event.map_chance(|die| Secret::of(die, Player(self.0.dice.len() as u8), viewer))
    }

    /// Playing up to the view checks it.
    fn imagine(view: &View, rng: &mut Rng) -> Result<Self, Invalid> {
        let new = Self::new(view.rules)?;
        let raises = view.claim.checked_sub(new.0.claim).ok_or(Invalid::new("claim: too low"))?;
        let dice = view.dice.iter().map(|die| Event::Chance(die.0.unwrap_or(Die::random(rng))));
        let moves = (0..raises).map(|_| Move::Raise).chain(view.doubted.then_some(Move::Doubt));
        dice.chain(moves.map(Event::Move)).try_fold(new, |game, event| game.apply(event))
    }
}
