use core::fmt::Display;

use philos_core::{
    Event, EventOf, Game, Invalid, Never, Options, Player, Refusal, Rng, RulesError, Scores, Turn,
    Viewer, declarations::Duel, draft::Clickable,
};

use crate::{Declaration, Effect, Ending, Illegal, Move, Moves, Point, Position, Rules, View};

/// A move that is being entered: the man, unless it comes from the hand; the point that it goes to;
/// and after a mill, the man to remove.
pub type Draft = philos_core::draft::Draft<Morris>;

/// A game of nine men's morris: a [`Position`], and how the game ends. White is player 0.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Morris {
    rules: Rules,
    position: Position,
    duel: Duel<Ending>,
}

impl Morris {
    /// The game from `position`, which takes on the `rules`.
    ///
    /// # Errors
    /// If an option is out of range.
    pub fn starting_at(rules: Rules, position: Position) -> Result<Self, RulesError> {
        rules.validate()?;
        let position = position.with_rules(&rules);
        Ok(Self { rules, position, duel: Duel::new(Ending::on_the_board(&position, &rules)) })
    }

    /// The position, as the engine tier has it.
    pub fn board(&self) -> &Position {
        &self.position
    }

    /// What `mv` would do.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn effect(&self, mv: Move) -> Result<Effect, Illegal> {
        self.check(Event::Move(mv)).map(|()| self.position.effect(mv))
    }

    /// Begins to enter a move click by click.
    ///
    /// ```
    /// use philos_core::Game;
    /// use philos_morris::{Morris, Rules};
    ///
    /// let mut draft = Morris::from_position(Rules::default(), "a1,a4/b2,b4 w 7 7")?.draft();
    /// draft.push("a7".parse()?)?;
    /// assert_eq!((draft.finish(), draft.choices().count()), (None, 2));
    /// draft.push("b4".parse()?)?;
    /// assert_eq!(draft.finish(), Some("a7xb4".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn draft(&self) -> Draft {
        Draft::new(self)
    }
}

impl Game for Morris {
    const NAME: &'static str = "morris";

    type Rules = Rules;
    type Move = Move;
    type Chance = Never;
    type Declaration = Declaration;
    type Moves = Moves;
    type Illegal = Illegal;
    type Ending = Ending;
    type View = View;
    type Seen = EventOf<Self>;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        Self::starting_at(rules, Position::START)
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn players(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.duel.turn(Turn::Player(self.position.turn.player()))
    }

    #[inline]
    fn moves(&self) -> Moves {
        Moves::build(|moves| {
            if self.duel.ending().is_none() {
                crate::movegen::fill(&self.position, moves);
            }
        })
    }

    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        self.turn().admits(&event)?;
        match event {
            Event::Move(mv) => self.position.check(mv),
            Event::Declaration(declaration) => Ok(self.duel.check(declaration)?),
        }
    }

    #[inline]
    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Move(mv) => {
                let next = self.position.after(mv);
                self.duel
                    .moved(self.position.turn.player(), Ending::on_the_board(&next, &self.rules));
                self.position = next;
            }
            Event::Declaration(declaration) => self.duel.declare(declaration),
        }
    }

    fn scores(&self) -> Scores {
        self.duel.scores()
    }

    fn ending(&self) -> Option<Ending> {
        self.duel.ending()
    }

    fn view(&self, _: Viewer) -> View {
        let Self { rules, position, duel } = *self;
        View { rules, position, offer: duel.offer(), ending: duel.ending() }
    }

    fn see(&self, event: EventOf<Self>, _: Viewer) -> EventOf<Self> {
        event
    }

    fn imagine(view: &View, _: &mut Rng) -> Result<Self, Invalid> {
        let View { rules, position, offer, ending } = *view;
        Invalid::unless(
            position.with_rules(&rules) == position,
            "position: it does not have the game's options `seesaw` and `flying`",
        )?;
        let duel = Duel::restore(offer, ending, Ending::on_the_board(&position, &rules))?;
        Ok(Self { rules, position, duel })
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        self.duel.open_to(by)
    }

    fn is_reply(declaration: Declaration) -> bool {
        declaration.is_reply()
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        declaration.declarer()
    }

    fn from_position(rules: Rules, text: &str) -> Result<Self, Invalid> {
        Ok(Self::starting_at(rules, text.parse().map_err(Invalid::new)?)?)
    }

    fn position(&self) -> Option<impl Display + use<>> {
        Some(self.position)
    }
}

impl Clickable for Morris {
    type Click = Point;

    fn click(&self, mv: Move, index: usize) -> Option<Point> {
        [mv.from(), Some(mv.to()), mv.removed()].into_iter().flatten().nth(index)
    }

    fn refuse_click(&self, entered: &[Point], click: Point) -> Illegal {
        match self.ending() {
            Some(_) => Refusal::GameOver.into(),
            None => self.position.refuse_click(entered, click),
        }
    }
}

#[cfg(feature = "serde")]
philos_core::serde_as_view!(Morris);
