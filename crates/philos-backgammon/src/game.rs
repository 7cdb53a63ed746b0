use core::fmt::Display;

use philos_core::{
    ChanceSource, Event, EventOf, Game, Invalid, Options, ParseError, Places, Player, Rng,
    RulesError, Scores, Turn, Viewer,
    declarations::Forfeit,
    dice::{Die, Roll},
    rounds::Ending,
    text,
};

use crate::{
    Chance, Concession, Declaration, Draft, Effect, Illegal, Move, Moves, Phase, Position, Rules,
    View, Win, id, imagine, notation::Written,
};

/// A match of backgammon, or some games for money. Each game is a round.
// Nothing is hidden, so the state is a view that has been checked.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Backgammon(pub(crate) View);

impl Backgammon {
    /// The position as the engine tier has it: from the side of the player on roll.
    #[inline]
    pub fn board(&self) -> &Position {
        &self.0.position
    }

    /// The roll that the player to move must play, if a play is due.
    #[inline]
    pub fn roll(&self) -> Option<Roll> {
        self.0.roll_due().ok()
    }

    /// What `mv` would do on the board, which for a move of the cube is nothing.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn effect(&self, mv: Move) -> Result<Effect, Illegal> {
        self.check(Event::Move(mv))?;
        Ok(if let Move::Play(play) = mv { self.0.position.effect(play) } else { Effect::default() })
    }

    /// An empty draft, to enter a play step by step. Unless a play is due it has no choices and
    /// cannot be finished.
    pub fn draft(&self) -> Draft {
        Draft::of(self.0.position, self.0.roll_due())
    }

    /// The position as an XGID, in which player 1 is at the bottom. `None` where that format has
    /// no way to say it: before the opening roll, during a concession, and after the last game.
    pub fn xgid(&self) -> Option<impl Display + use<>> {
        id::xgid::write(self.0)
    }
}

impl Draft {
    /// A play in `game`, before the first step. Unless a play is due it has no choices and cannot
    /// be finished.
    pub fn new(game: &Backgammon) -> Self {
        game.draft()
    }
}

impl Game for Backgammon {
    const NAME: &'static str = "backgammon";

    type Rules = Rules;
    type Move = Move;
    type Chance = Chance;
    type Declaration = Declaration;
    type Moves = Moves;
    type Illegal = Illegal;
    type Ending = Ending;
    type View = View;
    type Seen = EventOf<Self>;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        rules.validate().map(|()| Self(View::new(rules)))
    }

    fn rules(&self) -> &Rules {
        &self.0.rules
    }

    fn players(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        if self.0.ending.is_some() { Turn::Over } else { self.0.turn() }
    }

    #[inline]
    fn moves(&self) -> Moves {
        Moves::build(|moves| match self.roll() {
            Some(roll) => self.board().for_each_move(roll, |play, _| moves.push(play.into())),
            None => (Move::WORDS.iter().map(|&(mv, _)| mv))
                .filter(|&mv| self.0.check_move(mv).is_ok())
                .for_each(|mv| moves.push(mv)),
        })
    }

    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        let admitted = self.turn().admits(&event);
        match event {
            Event::Move(mv) => self.0.check_move(mv),
            _ if admitted.is_err() => Ok(admitted?),
            Event::Chance(dice) if dice.0 < dice.1 && self.0.phase != Phase::Opening => {
                Err(Illegal::DiceOrder(dice.roll()))
            }
            Event::Chance(_) => Ok(()),
            Event::Declaration(Declaration::Concede(offer)) => self.0.check_concession(offer),
            Event::Declaration(Declaration::Forfeit(forfeit)) => Ok(forfeit.check(2)?),
        }
    }

    #[inline]
    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Move(mv) => self.0.make(mv),
            Event::Chance(dice) => self.0.throw(dice),
            Event::Declaration(Declaration::Concede(offer)) => self.0.concession = Some(offer),
            Event::Declaration(Declaration::Forfeit(forfeit)) => {
                self.0.ending = Some(Ending::Forfeit(forfeit))
            }
        }
    }

    fn scores(&self) -> Scores {
        self.0.tally.scores()
    }

    fn ending(&self) -> Option<Ending> {
        self.0.ending
    }

    fn view(&self, _: Viewer) -> View {
        self.0
    }

    fn see(&self, event: EventOf<Self>, _: Viewer) -> EventOf<Self> {
        event
    }

    fn imagine(view: &View, _: &mut Rng) -> Result<Self, Invalid> {
        imagine::check(view).map(|()| Self(*view))
    }

    #[inline]
    fn chance(&self, k: u64) -> Option<Chance> {
        let k = u8::try_from(k).ok().filter(|_| matches!(self.turn(), Turn::Chance { .. }))?;
        if self.0.phase == Phase::Opening {
            Some(Chance(Die::new(k / 6 + 1)?, Die::new(k % 6 + 1)?))
        } else {
            Roll::OUTCOMES.get(usize::from(k)).map(|&roll| roll.into())
        }
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        let offers = by.into_iter().flat_map(|by| Win::ALL.map(|win| Concession { by, win }));
        let game = self.clone();
        (Forfeit::open_to(by, 2).map(Declaration::Forfeit))
            .chain(offers.map(Declaration::Concede))
            .filter(move |&declaration| game.check(Event::Declaration(declaration)).is_ok())
    }

    fn chance_source(&self) -> ChanceSource {
        match self.0.phase {
            // Whoever may double has already said `roll`.
            Phase::Rolling if self.0.check_double().is_ok() => ChanceSource::Move(self.0.player),
            Phase::Rolling => ChanceSource::Roll(self.0.player),
            _ => ChanceSource::Deal,
        }
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        match declaration {
            Declaration::Forfeit(forfeit) => forfeit.declarer(),
            Declaration::Concede(offer) => Some(offer.by),
        }
    }

    fn places(&self) -> Option<Places> {
        self.0.ending.map(|ending| ending.places(&self.scores()))
    }

    fn round(&self) -> u32 {
        self.0.tally.rounds
    }

    /// Reads a play as [`Position::parse_move`] does, and dice in either order.
    fn parse(&self, text: &str) -> Result<EventOf<Self>, ParseError<Illegal>> {
        if let Ok(written) = text.parse::<Written>() {
            let play =
                self.0.roll_due().and_then(|roll| self.board().resolve(roll, written.spans()));
            return play.map(|play| Event::Move(play.into())).map_err(ParseError::Illegal);
        }
        let opening = self.0.phase == Phase::Opening;
        let event = (text.parse::<EventOf<Self>>()?)
            .map_chance(|dice| if opening { dice } else { dice.roll().into() });
        self.check(event).map(|()| event).map_err(ParseError::Illegal)
    }

    fn notate(&self, mv: Move) -> impl Display + use<> {
        let position = *self.board();
        text::display(move |f| match mv {
            Move::Play(play) => position.notate(play).fmt(f),
            _ => mv.fmt(f),
        })
    }

    /// Reads GNU Backgammon's `PositionID:MatchID` or an XGID, either of which overrides the
    /// options that it speaks of; or a bare position ID, with player 0 about to roll.
    fn from_position(rules: Rules, text: &str) -> Result<Self, Invalid> {
        rules.validate()?;
        let view = id::read(rules, text)?;
        imagine::check(&view).map(|()| Self(view))
    }

    /// GNU Backgammon's `PositionID:MatchID`. `None` if a score is above 32,767, which is all that
    /// it holds, and while a concession interrupts a raccoon.
    fn position(&self) -> Option<impl Display + use<>> {
        id::gnu::write(&self.0)
    }
}

#[cfg(feature = "serde")]
philos_core::serde_as_view!(Backgammon);
