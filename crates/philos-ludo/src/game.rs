use philos_core::{
    ChanceSource, Event, EventOf, Game, Invalid, List, Options, ParseError, PerPlayer, Places,
    Player, Rng, RulesError, Scores, Turn, Viewer,
    declarations::Dropouts,
    dice::{Die, Roll},
    text,
};

use crate::{
    Chance, Declaration, Dice, Ending, Illegal, Ludo, MOST_PLAYERS, Move, Moves, OpeningRoll,
    Phase, Rules, View, imagine, side::Side,
};

impl Ludo {
    #[inline]
    fn rolls_one_die(&self) -> bool {
        self.rules.dice == Dice::One || matches!(self.phase, Phase::Opening(_))
    }

    /// The one move of the token on `from`. If it has none, an attempt that `check` will explain.
    fn only_move_of(&self, from: u8) -> Option<Move> {
        let Phase::Play { dice, .. } = self.phase else { return None };
        let is_its = |mv: &Move| matches!(*mv, Move::Advance { from: token, .. } if token == from);
        let mut moves = self.moves().into_iter().filter(is_its);
        let first =
            moves.next().unwrap_or(Move::Advance { from, by: dice.distances(&self.rules).0 });
        moves.next().is_none().then_some(first)
    }

    fn check_forfeit(&self, leaver: Player) -> Result<(), Illegal> {
        self.dropouts.check_player(leaver, self.rules.players)?;
        if self.finished.contains(&leaver) { Err(Illegal::HasFinished(leaver)) } else { Ok(()) }
    }
}

impl Game for Ludo {
    const NAME: &'static str = "ludo";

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
        rules.validate()?;
        Ok(Self {
            rules,
            sides: [Side::START; MOST_PLAYERS],
            player: Player(0),
            phase: Phase::Opening(PerPlayer::from_fn(rules.players, |_| OpeningRoll::Due)),
            ending: None,
            sixes: 0,
            misses: 0,
            finished: List::new(),
            dropouts: Dropouts::default(),
        })
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn players(&self) -> u8 {
        self.rules.players
    }

    #[inline]
    fn turn(&self) -> Turn {
        match self.phase {
            _ if self.ending.is_some() => Turn::Over,
            Phase::Play { .. } => Turn::Player(self.player),
            _ => Turn::Chance { outcomes: if self.rolls_one_die() { 6 } else { 36 } },
        }
    }

    #[inline]
    fn moves(&self) -> Moves {
        match self.phase {
            Phase::Play { dice, .. } if self.ending.is_none() => self.list(dice),
            _ => Moves::new(),
        }
    }

    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        self.turn().admits(&event)?;
        match (event, self.phase) {
            (Event::Move(mv), Phase::Play { dice, .. }) => self.check_move(dice, mv),
            (Event::Chance(Chance::Dice(_)), _) if self.rolls_one_die() => Err(Illegal::OneDieDue),
            (Event::Chance(Chance::Die(_)), _) if !self.rolls_one_die() => Err(Illegal::TwoDiceDue),
            (Event::Declaration(said), _) => self.check_forfeit(said.forfeit().player()),
            _ => Ok(()),
        }
    }

    #[inline]
    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Move(mv) => self.make(mv),
            Event::Chance(dice) => self.roll(dice),
            Event::Declaration(Declaration::Forfeit(forfeit)) => self.forfeit(forfeit),
        }
    }

    fn scores(&self) -> Scores {
        Scores::from_fn(self.players(), |player| self.has_won(player).into())
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn view(&self, _: Viewer) -> View {
        let Self { rules, sides, player, phase, ending, sixes, misses, finished, dropouts } = *self;
        let tokens = PerPlayer::from_fn(rules.players, |owner| sides[owner.index()].tokens());
        View { rules, tokens, player, phase, ending, sixes, misses, finished, dropouts }
    }

    fn see(&self, event: EventOf<Self>, _: Viewer) -> EventOf<Self> {
        event
    }

    fn imagine(view: &View, _: &mut Rng) -> Result<Self, Invalid> {
        imagine::game(view)
    }

    #[inline]
    fn chance(&self, k: u64) -> Option<Chance> {
        let k = usize::try_from(k).ok()?;
        match self.turn() {
            Turn::Chance { .. } if self.rolls_one_die() => Die::from_index(k).map(Chance::Die),
            Turn::Chance { .. } => Roll::OUTCOMES.get(k).copied().map(Chance::Dice),
            _ => None,
        }
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        let game = self.clone();
        Declaration::open_in(self, by).filter(move |said| game.is_racing(said.forfeit().player()))
    }

    fn team(&self, player: Player) -> u8 {
        self.rules.team(player)
    }

    fn places(&self) -> Option<Places> {
        self.ending.map(|ending| self.final_places(ending))
    }

    /// It also reads a token alone, `12`, where that can move in only one way.
    fn parse(&self, input: &str) -> Result<EventOf<Self>, ParseError<Illegal>> {
        let event = input.parse().or_else(|error| {
            let token = text::trim(input).parse().ok().filter(|_| !input.contains('+'));
            token.and_then(|from| self.only_move_of(from)).map(Event::Move).ok_or(error)
        })?;
        self.check(event).map(|()| event).map_err(ParseError::Illegal)
    }

    fn chance_source(&self) -> ChanceSource {
        ChanceSource::Roll(self.player)
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        declaration.forfeit().declarer()
    }
}

#[cfg(feature = "serde")]
philos_core::serde_as_view!(Ludo, older: [crate::saved::ViewV1]);
