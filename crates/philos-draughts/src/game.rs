use core::fmt::Display;

use philos_core::{
    Event, EventOf, Game, Invalid, Never, ParseError, Player, Refusal, Rng, RulesError, Scores,
    Turn, Viewer,
    declarations::{Declaration, Duel},
    draft::{self, Clickable},
};

use crate::{
    effect::Effect,
    endgame::EndgamePlies,
    ending::Ending,
    error::Illegal,
    history::KingSteps,
    movegen::Moves,
    moves::Move,
    position::Position,
    route::{MAX_JUMPS, Route},
    rules::Rules,
    square::Square,
    view::View,
};

/// A move of draughts in the making. The first click picks the piece, and each other one a square
/// to land on.
pub type Draft = draft::Draft<Draughts>;

/// A game of international, Brazilian or Russian draughts, with its draws. White is player 0.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Draughts {
    rules: Rules,
    position: Position,
    pub(crate) king_steps: KingSteps,
    pub(crate) endgame_plies: EndgamePlies,
    duel: Duel<Ending>,
}

impl Draughts {
    /// A game that begins in `position`.
    ///
    /// # Errors
    /// If `rules` names another variant than the position's.
    pub fn starting_at(rules: Rules, position: Position) -> Result<Self, RulesError> {
        RulesError::unless(
            rules.variant == position.variant(),
            "variant",
            "the position is of another variant",
        )?;
        let (king_steps, endgame_plies) = Default::default();
        let mut game = Self { rules, position, king_steps, endgame_plies, duel: Duel::new(None) };
        game.duel = Duel::new(game.verdict());
        Ok(game)
    }

    /// The position alone, for a search.
    #[inline]
    pub fn board(&self) -> &Position {
        &self.position
    }

    /// The route of `mv`, what it captures, and where it crowns a man.
    ///
    /// # Errors
    /// If it is not legal.
    pub fn effect(&self, mv: Move) -> Result<Effect, Illegal> {
        self.check(Event::Move(mv))?;
        Ok(self.position.effect(mv))
    }

    /// An empty [`Draft`], which takes the next move click by click.
    ///
    /// ```
    /// use philos_core::Game;
    /// use philos_draughts::{Draughts, Rules};
    ///
    /// let mut draft = Draughts::from_position(Rules::default(), "W:WK46:B29,37")?.draft();
    /// draft.push("46".parse()?)?;
    /// assert_eq!(
    ///     draft.push("32".parse()?).unwrap_err().to_string(),
    ///     "the king must land where it can go on capturing: from 23 it can jump 29",
    /// );
    /// draft.push("23".parse()?)?;
    /// draft.push("40".parse()?)?;
    /// assert_eq!(draft.finish(), Some("46x23x40".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn draft(&self) -> Draft {
        Draft::new(self)
    }

    /// The ending that needs no declaration. A win comes before any draw.
    #[inline]
    fn verdict(&self) -> Option<Ending> {
        let (position, mover) = (&self.position, self.position.turn());
        match (position.own, position.enemy) {
            (0, _) => Some(Ending::NoPieces(mover)),
            (_, 0) => Some(Ending::NoPieces(!mover)),
            _ if !position.can_move() => Some(Ending::Blocked(mover)),
            _ if position.kings == 0 => None,
            _ => match self.endgame_plies.nearest_limit(position) {
                Some((endgame, 0)) => Some(Ending::Endgame(endgame)),
                _ => self.king_steps.draw(position),
            },
        }
    }

    fn is_over(&self) -> bool {
        self.duel.ending().is_some()
    }
}

impl Game for Draughts {
    const NAME: &'static str = "draughts";

    type Rules = Rules;
    type View = View;
    type Move = Move;
    type Moves = Moves;
    type Declaration = Declaration;
    type Chance = Never;
    type Seen = EventOf<Self>;
    type Ending = Ending;
    type Illegal = Illegal;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        Self::starting_at(rules, Position::start(rules.variant))
    }

    /// Reads a FEN of the variant that `rules` names, as [`Position::from_fen`] does.
    fn from_position(rules: Rules, fen: &str) -> Result<Self, Invalid> {
        let position = Position::from_fen(rules.variant, fen).map_err(Invalid::new)?;
        Self::starting_at(rules, position).map_err(Invalid::from)
    }

    fn imagine(view: &View, _: &mut Rng) -> Result<Self, Invalid> {
        let mut game = Self::starting_at(view.rules, view.position)?;
        if view.rules.auto_draws {
            view.endgame_plies.check(&view.position)?;
            game.endgame_plies = view.endgame_plies;
            game.king_steps = KingSteps::from_history(&view.history, &view.position)?;
        } else {
            let is_blank = view.history.is_empty() && view.endgame_plies == game.endgame_plies;
            Invalid::unless(is_blank, "history, endgame_plies: `auto-draws=off` counts nothing")?;
        }
        game.duel = Duel::restore(view.offer, view.ending, game.verdict())?;
        Ok(game)
    }

    fn view(&self, _: Viewer) -> View {
        View {
            rules: self.rules,
            position: self.position,
            history: self.king_steps.to_history(),
            endgame_plies: self.endgame_plies,
            offer: self.duel.offer(),
            ending: self.duel.ending(),
        }
    }

    fn see(&self, event: EventOf<Self>, _: Viewer) -> Self::Seen {
        event
    }

    fn players(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        let mover = self.position.turn().player();
        self.duel.turn(Turn::Player(mover))
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    #[inline]
    fn moves(&self) -> Moves {
        // One call builds the list in its place. A choice between two lists would copy it.
        let bare = Position::empty(self.rules.variant, self.position.turn());
        if self.is_over() { &bare } else { &self.position }.moves()
    }

    fn position(&self) -> Option<impl Display + use<>> {
        Some(self.position)
    }

    /// The move as PDN writes it: see [`Position::notate`].
    fn notate(&self, mv: Move) -> impl Display + use<> {
        self.position.notate(mv)
    }

    /// Reads a declaration, or a move in any form that [`Position::parse_move`] takes.
    fn parse(&self, text: &str) -> Result<EventOf<Self>, ParseError<Illegal>> {
        match self.position.parse_move(text) {
            Err(ParseError::Syntax(no_move)) => {
                let said =
                    Event::Declaration(text.parse().map_err(|error| no_move.or_further(error))?);
                self.check(said).map_err(ParseError::Illegal)?;
                Ok(said)
            }
            _ if self.is_over() => Err(ParseError::Illegal(Refusal::GameOver.into())),
            read => read.map(Event::Move),
        }
    }

    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        match event {
            Event::Declaration(said) => self.duel.check(said).map_err(Illegal::from),
            Event::Move(_) if self.is_over() => Err(Refusal::GameOver.into()),
            Event::Move(mv) => self.position.check(mv),
        }
    }

    #[inline]
    fn advance(&mut self, event: EventOf<Self>) {
        let mv = match event {
            Event::Declaration(said) => return self.duel.declare(said),
            Event::Move(mv) => mv,
        };
        let before = self.position;
        self.position.advance(mv);
        if self.rules.auto_draws {
            self.king_steps.note(&before, mv);
            self.endgame_plies = self.endgame_plies.advanced(&before, &self.position);
        }
        self.duel.moved(before.turn().player(), self.verdict());
    }

    fn declarer(said: Declaration) -> Option<Player> {
        said.declarer()
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        self.duel.open_to(by)
    }

    fn ending(&self) -> Option<Ending> {
        self.duel.ending()
    }

    fn is_reply(said: Declaration) -> bool {
        said.is_reply()
    }

    fn scores(&self) -> Scores {
        self.duel.scores()
    }
}

impl Clickable for Draughts {
    type Click = Square;

    fn click(&self, mv: Move, index: usize) -> Option<Square> {
        mv.route().into_iter().nth(index)
    }

    fn refuse_click(&self, entered: &[Square], click: Square) -> Illegal {
        match entered.split_first() {
            _ if self.is_over() => Refusal::GameOver.into(),
            None => self.position.refuse_beginning(click, &[]),
            Some((&from, earlier)) => {
                let landings = earlier.iter().copied().take(MAX_JUMPS).chain([click]);
                self.position.refuse_beginning(from, &Route::from_iter(landings))
            }
        }
    }
}

#[cfg(feature = "serde")]
philos_core::serde_as_view!(Draughts);
