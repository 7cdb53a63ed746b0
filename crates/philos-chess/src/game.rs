use core::fmt::Display;

use philos_core::{
    Event, EventOf, Game, Invalid, Never, Options, ParseError, Player, Refusal, Rng, RulesError,
    Scores, Turn, Viewer,
    declarations::{Decline, Draw, Forfeit},
    text::Words,
};

use crate::{
    Chess960, Color, Declaration, Effect, Ending, History, Illegal, Move, Moves, Position, Rules,
    View, history,
};

/// A game of chess by the FIDE laws: a [`Position`], and all that it takes to tell how the game
/// ends. White is player 0.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Chess {
    rules: Rules,
    position: Position,
    history: History,
    offer: Option<Player>,
    ending: Option<Ending>,
}

impl Chess {
    /// The game from `position`. Castling rights of Chess960 turn that option on.
    ///
    /// # Errors
    /// If an option is out of range.
    pub fn starting_at(mut rules: Rules, mut position: Position) -> Result<Self, RulesError> {
        rules.validate()?;
        if rules.chess960 != Chess960::Off {
            position = position.with_chess960_castling();
        } else if position.has_chess960_castling() {
            rules.chess960 = Chess960::On;
        }
        let mut game = Self { rules, position, history: History::new(), offer: None, ending: None };
        game.ending = game.ending_on_the_board();
        Ok(game)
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

    /// How often the position has stood within the last 150 plies, counting now: 1 if it is new.
    pub fn occurrences(&self) -> usize {
        // Most positions are new, which is quicker to tell.
        let (position, history) = (&self.position, &self.history);
        if history::has_occurred(2, position, history) {
            history::occurrences(position, history)
        } else {
            1
        }
    }

    #[inline]
    fn ending_on_the_board(&self) -> Option<Ending> {
        let position = &self.position;
        if position.count_moves() == 0 {
            Some(if position.is_check() {
                Ending::Checkmate(!position.turn())
            } else {
                Ending::Stalemate
            })
        } else if !self.rules.auto_draws {
            None
        } else if position.is_dead_material() {
            Some(Ending::DeadMaterial)
        } else if history::has_occurred(5, position, &self.history) {
            Some(Ending::FivefoldRepetition)
        } else {
            (position.halfmove_clock() >= 150).then_some(Ending::SeventyFiveMoves)
        }
    }

    /// The draw that can be claimed as things stand, or with the legal move `mv`.
    fn claim(&self, mv: Option<Move>) -> Option<Ending> {
        let (mut position, mut history) = (self.position, self.history);
        if let Some(mv) = mv {
            position.advance(mv);
            history::extend(&mut history, &self.position, mv, &position);
        }
        if history::has_occurred(3, &position, &history) {
            Some(Ending::ThreefoldRepetition)
        } else {
            // A move that mates or stalemates has ended the game by itself.
            (position.halfmove_clock() >= 100 && position.count_moves() > 0)
                .then_some(Ending::FiftyMoves)
        }
    }

    /// No move, and then each legal one: what a claim may come with.
    fn claim_moves(&self) -> impl Iterator<Item = Option<Move>> + use<> {
        [None].into_iter().chain(self.position.moves().into_iter().map(Some))
    }

    fn forfeited(&self, forfeit: Forfeit) -> Ending {
        match (forfeit, Color::of(forfeit.player())) {
            (Forfeit::Flag(_), Some(late)) if !self.position.can_mate(!late) => {
                Ending::FlagWithoutMate(late)
            }
            _ => Ending::Forfeit(forfeit),
        }
    }

    fn check_declaration(&self, declaration: Declaration) -> Result<(), Illegal> {
        match declaration {
            Declaration::Forfeit(forfeit) => Ok(forfeit.check(2)?),
            Declaration::Draw(draw) => Ok(draw.check(self.offer)?),
            Declaration::Decline(decline) => Ok(decline.check(self.offer)?),
            Declaration::Claim(player, mv) => {
                if player.among(2)? != self.position.turn().player() {
                    return Err(Illegal::ClaimOutOfTurn);
                }
                mv.map_or(Ok(()), |mv| self.position.check(mv))?;
                self.claim(mv).map(drop).ok_or(Illegal::NothingToClaim)
            }
        }
    }

    /// Whether some declaration would end the game like this.
    fn can_be_declared(&self, ending: Ending) -> bool {
        match ending {
            Ending::Forfeit(forfeit) => {
                forfeit.player().among(2).is_ok() && self.forfeited(forfeit) == ending
            }
            Ending::FlagWithoutMate(late) => self.forfeited(Forfeit::Flag(late.player())) == ending,
            Ending::Agreement => true,
            _ => self.claim_moves().any(|mv| self.claim(mv) == Some(ending)),
        }
    }
}

impl Game for Chess {
    const NAME: &'static str = "chess";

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
        let numbered = if let Chess960::Start(number) = rules.chess960 {
            Position::chess960(number)
        } else {
            None
        };
        Self::starting_at(rules, numbered.unwrap_or(Position::START))
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn players(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        if self.ending.is_some() { Turn::Over } else { Turn::Player(self.position.turn().player()) }
    }

    #[inline]
    fn moves(&self) -> Moves {
        if self.ending.is_some() { Moves::new() } else { self.position.moves() }
    }

    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        self.turn().admits(&event)?;
        match event {
            Event::Move(mv) => self.position.check(mv),
            Event::Declaration(declaration) => self.check_declaration(declaration),
        }
    }

    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Move(mv) => {
                let before = self.position;
                self.position = before.after(mv);
                history::extend(&mut self.history, &before, mv, &self.position);
                self.offer = Draw::after_move(self.offer, before.turn().player());
                self.ending = self.ending_on_the_board();
            }
            Event::Declaration(Declaration::Forfeit(forfeit)) => {
                self.ending = Some(self.forfeited(forfeit))
            }
            Event::Declaration(Declaration::Draw(Draw::Offer(player))) => self.offer = Some(player),
            Event::Declaration(Declaration::Decline(_)) => self.offer = None,
            Event::Declaration(Declaration::Draw(_)) => self.ending = Some(Ending::Agreement),
            Event::Declaration(Declaration::Claim(_, mv)) => self.ending = self.claim(mv),
        }
        if self.ending.is_some() {
            self.offer = None;
        }
    }

    fn scores(&self) -> Scores {
        Scores::won_by(self.ending.and_then(Ending::winner).map(Color::player), 2)
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn view(&self, _: Viewer) -> View {
        let Self { rules, position, history, offer, ending } = *self;
        View { rules, position, history, offer, ending }
    }

    fn see(&self, event: EventOf<Self>, _: Viewer) -> EventOf<Self> {
        event
    }

    fn imagine(view: &View, _: &mut Rng) -> Result<Self, Invalid> {
        let View { rules, position, history, offer, ending } = *view;
        let start = Self::starting_at(rules, position)?;
        let same_castling = (start.rules, start.position) == (rules, position);
        Invalid::unless(
            same_castling,
            "position: its castling rights do not fit the option `chess960`",
        )?;
        history::check(&position, &history)?;
        offer.map(|player| player.among(2)).transpose()?;
        Invalid::unless(offer.is_none() || ending.is_none(), "offer: none stands after the end")?;

        let game = Self { rules, position, history, offer, ending };
        match game.ending_on_the_board() {
            Some(due) => {
                Invalid::unless(ending == Some(due), format_args!("ending: it must be this: {due}"))
            }
            None => Invalid::unless(
                ending.is_none_or(|ending| game.can_be_declared(ending)),
                "ending: it does not fit the position",
            ),
        }?;
        Ok(game)
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        let claims = by.into_iter().flat_map({
            let game = self.clone();
            move |player| game.claim_moves().map(move |mv| Declaration::Claim(player, mv))
        });
        let game = self.clone();
        (Forfeit::open_to(by, 2).map(Declaration::Forfeit))
            .chain(Draw::open_to(by, self.offer).map(Declaration::Draw))
            .chain(claims)
            .chain(Decline::open_to(by, self.offer).map(Declaration::Decline))
            .filter(move |&declaration| game.check(Event::Declaration(declaration)).is_ok())
    }

    fn is_reply(declaration: Declaration) -> bool {
        matches!(declaration, Declaration::Draw(Draw::Accept(_)) | Declaration::Decline(_))
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        match declaration {
            Declaration::Forfeit(forfeit) => forfeit.declarer(),
            Declaration::Draw(draw) => Some(draw.player()),
            Declaration::Claim(player, _) | Declaration::Decline(Decline(player)) => Some(player),
        }
    }

    /// Reads a move as [`Position::parse_move`] does, in a claim too, or a declaration.
    fn parse(&self, text: &str) -> Result<EventOf<Self>, ParseError<Illegal>> {
        let event = match self.position.parse_move(text) {
            Err(ParseError::Illegal(_)) | Ok(_) if self.ending.is_some() => {
                return Err(ParseError::Illegal(Refusal::GameOver.into()));
            }
            Err(ParseError::Syntax(no_move)) => {
                let mut words = Words::new(text);
                let first_word = no_move.after(text.len() - words.rest().len());
                let claimant = words.accept("claim").then(|| words.parse().ok()).flatten();
                Event::Declaration(match claimant.filter(|_| !words.is_empty()) {
                    Some(player) => {
                        Declaration::Claim(player, Some(self.position.parse_move(words.rest())?))
                    }
                    None => text.parse().map_err(|error| first_word.or_further(error))?,
                })
            }
            read => return read.map(Event::Move),
        };
        self.check(event).map(|()| event).map_err(ParseError::Illegal)
    }

    fn notate(&self, mv: Move) -> impl Display + use<> {
        self.position.san(mv)
    }

    fn from_position(rules: Rules, text: &str) -> Result<Self, Invalid> {
        let position = if rules.chess960 == Chess960::Off {
            text.parse()
        } else {
            Position::from_chess960_fen(text)
        };
        Ok(Self::starting_at(rules, position.map_err(Invalid::new)?)?)
    }

    fn position(&self) -> Option<impl Display + use<>> {
        Some(self.position)
    }
}

#[cfg(feature = "serde")]
philos_core::serde_as_view!(Chess);
