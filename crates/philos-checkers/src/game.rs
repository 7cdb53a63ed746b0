use core::fmt::Display;

use philos_core::{
    Event, EventOf, Game, Invalid, List, Never, Options, ParseError, Player, Refusal, Rng,
    RulesError, Scores, Turn, Viewer, declarations::Duel, draft::Clickable,
};

use crate::{
    Declaration, Effect, Ending, Illegal, Move, Moves, Position, Rules, Square, View,
    history::{self, Steps},
};

/// A move that is being entered: the piece, and then each square on which it lands.
pub type Draft = philos_core::draft::Draft<Checkers>;

/// A game of English checkers: a [`Position`], and all that it takes to tell how the game ends.
/// Black is player 0.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Checkers {
    rules: Rules,
    position: Position,
    pub(crate) history: Steps,
    duel: Duel<Ending>,
}

impl Checkers {
    /// The game from `position`, which takes on the `rules`.
    ///
    /// # Errors
    /// If an option is out of range.
    pub fn starting_at(rules: Rules, position: Position) -> Result<Self, RulesError> {
        rules.validate()?;
        let position = position.with_rules(&rules);
        let due = ending_on_the_board(&position, &[]);
        Ok(Self { rules, position, history: Steps::new(), duel: Duel::new(due) })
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
    /// use philos_checkers::{Checkers, Rules};
    /// use philos_core::Game;
    ///
    /// let mut draft = Checkers::from_position(Rules::default(), "B:W6,7,14,15:B2")?.draft();
    /// draft.push("2".parse()?)?;
    /// assert_eq!(draft.choices().count(), 2);
    /// draft.push("9".parse()?)?;
    /// assert_eq!(draft.finish(), None);
    /// draft.push("18".parse()?)?;
    /// assert_eq!(draft.finish(), Some("2x9x18".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn draft(&self) -> Draft {
        Draft::new(self)
    }
}

#[inline]
fn ending_on_the_board(position: &Position, history: &[[Square; 2]]) -> Option<Ending> {
    if position.us == 0 {
        Some(Ending::NoPieces(position.turn()))
    } else if position.them == 0 {
        Some(Ending::NoPieces(!position.turn()))
    } else if position.has_move() {
        history::draw(history)
    } else {
        Some(Ending::Blocked(position.turn()))
    }
}

impl Game for Checkers {
    const NAME: &'static str = "checkers";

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

    fn from_position(rules: Rules, text: &str) -> Result<Self, Invalid> {
        Ok(Self::starting_at(rules, text.parse().map_err(Invalid::new)?)?)
    }

    fn position(&self) -> Option<impl Display + use<>> {
        Some(self.position)
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn players(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.duel.turn(Turn::Player(self.position.turn().player()))
    }

    #[inline]
    fn moves(&self) -> Moves {
        if self.duel.ending().is_some() { Moves::new() } else { self.position.moves() }
    }

    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        self.turn().admits(&event)?;
        match event {
            Event::Move(mv) => self.position.check(mv),
            Event::Declaration(declaration) => Ok(self.duel.check(declaration)?),
        }
    }

    #[inline(always)]
    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Move(mv) => {
                let before = self.position;
                self.position = before.after(mv);
                if self.rules.auto_draws && !mv.is_capture() && before.kings & mv.from().mask() != 0
                {
                    self.history.push([mv.from(), mv.to()]);
                } else {
                    self.history.clear();
                }
                let due = ending_on_the_board(&self.position, &self.history);
                self.duel.moved(before.turn().player(), due);
            }
            Event::Declaration(declaration) => self.duel.declare(declaration),
        }
    }

    /// Reads a move as [`Position::parse_move`] does, or a declaration.
    fn parse(&self, text: &str) -> Result<EventOf<Self>, ParseError<Illegal>> {
        let event = match self.position.parse_move(text) {
            Ok(mv) => Event::Move(mv),
            Err(ParseError::Syntax(_)) => text.parse()?,
            Err(_) if self.ending().is_some() => {
                return Err(ParseError::Illegal(Refusal::GameOver.into()));
            }
            Err(illegal) => return Err(illegal),
        };
        self.check(event).map(|()| event).map_err(ParseError::Illegal)
    }

    fn view(&self, _: Viewer) -> View {
        let Self { rules, position, history, duel } = *self;
        let history = history.iter().map(|&[from, to]| Move::step(from, to)).collect();
        View { rules, position, history, offer: duel.offer(), ending: duel.ending() }
    }

    fn imagine(view: &View, _: &mut Rng) -> Result<Self, Invalid> {
        let View { rules, position, history, offer, ending } = *view;
        Invalid::unless(
            position.forced_capture() == rules.forced_capture,
            "position: it does not have the game's option `forced-capture`",
        )?;
        Invalid::unless(
            rules.auto_draws || history.is_empty(),
            "history: none is kept with `auto-draws=off`",
        )?;
        let history = history::check(&position, &history)?;
        let duel = Duel::restore(offer, ending, ending_on_the_board(&position, &history))?;
        Ok(Self { rules, position, history, duel })
    }

    fn see(&self, event: EventOf<Self>, _: Viewer) -> EventOf<Self> {
        event
    }

    fn scores(&self) -> Scores {
        self.duel.scores()
    }

    fn ending(&self) -> Option<Ending> {
        self.duel.ending()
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
}

impl Clickable for Checkers {
    type Click = Square;

    fn click(&self, mv: Move, index: usize) -> Option<Square> {
        mv.route().get(index).copied()
    }

    fn refuse_click(&self, entered: &[Square], click: Square) -> Illegal {
        if self.ending().is_some() {
            return Refusal::GameOver.into();
        }
        let route: List<Square, 11> = entered.iter().copied().take(10).chain([click]).collect();
        let broken = self.position.check_route(route[0], &route[1..]).err();
        broken.unwrap_or(Illegal::CannotReach { from: route[0], to: click })
    }
}

#[cfg(feature = "serde")]
philos_core::serde_as_view!(Checkers);
