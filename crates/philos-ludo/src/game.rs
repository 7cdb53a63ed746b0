use philos_core::{
    ChanceSource, Event, EventOf, Game, Invalid, Options, ParseError, PerPlayer, Player, Rng,
    RulesError, Scores, Turn, Viewer,
    dice::{Die, Roll},
    text,
};

use crate::{
    Chance, Declaration, Dice, Ending, Illegal, MOST_PLAYERS, Move, Moves, OpeningRoll, Phase,
    Rules, TOKENS, View, imagine, side::Side,
};

/// A game of Ludo, from the opening rolls until one player has four tokens in the house.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Ludo {
    pub(crate) rules: Rules,
    /// Those of the players who are not in the game stay in the yard.
    pub(crate) sides: [Side; MOST_PLAYERS],
    /// Who is to roll or to move.
    pub(crate) player: Player,
    pub(crate) phase: Phase,
    pub(crate) ending: Option<Ending>,
}

impl Ludo {
    /// The tokens of the player to move.
    #[inline]
    pub(crate) fn side(&self) -> &Side {
        &self.sides[self.player.index()]
    }

    #[inline]
    fn rolls_one_die(&self) -> bool {
        self.rules.dice == Dice::One || matches!(self.phase, Phase::Opening(_))
    }

    #[inline]
    fn roll(&mut self, dice: Chance) {
        if let (Phase::Opening(rolls), Chance::Die(die)) = (&self.phase, dice) {
            (self.phase, self.player) = Phase::after_opening_roll(*rolls, self.player, die);
        } else {
            self.phase = Phase::rolled(&self.rules, dice);
        }
    }

    #[inline]
    fn make(&mut self, mv: Move) {
        let Phase::Play { dice, again } = self.phase else { return };
        match mv {
            Move::Enter => {
                self.sides[self.player.index()].yard -= 1;
                self.land(0);
            }
            Move::Advance { from, by } => {
                let Ok(route) = self.route(from, by) else { return };
                self.sides[self.player.index()].lift(from);
                self.land(route.end(self.rules.board));
                if self.side().house == TOKENS {
                    (self.phase, self.ending) = (Phase::Rolling, Some(Ending::House(self.player)));
                    return;
                }
            }
            Move::Pass => {}
        }
        let again = again || mv == Move::Enter;
        if let Some(die) = dice.left_after(&self.rules, mv) {
            self.phase = Phase::Play { dice: Chance::Die(die), again };
        } else {
            self.phase = Phase::Rolling;
            self.player = if again { self.player } else { self.player.left(self.rules.players) };
        }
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

    /// Sets a token of the player to move down on `end`, and captures what is there.
    #[inline]
    fn land(&mut self, end: u8) {
        self.sides[self.player.index()].put(self.rules.board, end);
        for enemy in self.enemies() {
            self.sides[enemy.index()].lose(self.rules.renumbered(1 << end, self.player, enemy));
        }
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
        let phase = Phase::Opening(PerPlayer::from_fn(rules.players, |_| OpeningRoll::Due));
        let sides = [Side::START; MOST_PLAYERS];
        Ok(Self { rules, sides, player: Player(0), phase, ending: None })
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
            (Event::Declaration(said), _) => Ok(said.forfeit().check(self.players())?),
            _ => Ok(()),
        }
    }

    #[inline]
    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Move(mv) => self.make(mv),
            Event::Chance(dice) => self.roll(dice),
            Event::Declaration(Declaration::Forfeit(forfeit)) => {
                self.ending = Some(Ending::Forfeit(forfeit))
            }
        }
    }

    fn scores(&self) -> Scores {
        let has_won = |player| self.ending.is_some_and(|ending| ending.is_won_by(player));
        Scores::from_fn(self.players(), |player| has_won(player).into())
    }

    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn view(&self, _: Viewer) -> View {
        let Self { rules, sides, player, phase, ending } = *self;
        let tokens = PerPlayer::from_fn(rules.players, |owner| sides[owner.index()].tokens());
        View { rules, tokens, player, phase, ending }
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
        Declaration::open_in(self, by)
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
philos_core::serde_as_view!(Ludo);
