//! One round: the throw, the attempts, and whose turn it is.

use philos_core::{PerPlayer, Player, Turn, declarations::Dropouts, rounds::Ending};

use crate::{
    Attempt, Chance, Illegal, Lying, MOST_PLAYERS, Move, Moves, Odds, OddsList, Rules, Sticks,
    Technique, Tool, odds,
    pile::Pile,
    throw::{self, LANDINGS},
};

/// How a round came out.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RoundResult {
    /// The sticks that each player won. A player who had dropped out has none.
    pub won: PerPlayer<Sticks, MOST_PLAYERS>,
    /// What those are worth.
    pub points: PerPlayer<i64, MOST_PLAYERS>,
}

impl RoundResult {
    pub(crate) fn new(won: PerPlayer<Sticks, MOST_PLAYERS>) -> Self {
        Self {
            won,
            points: PerPlayer::from_fn(won.len() as u8, |player| won[player].points().into()),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Round {
    /// The sticks that are still to land.
    pub(crate) falling: Sticks,
    pub(crate) pile: Pile,
    pub(crate) won: PerPlayer<Sticks, MOST_PLAYERS>,
    pub(crate) player: Player,
    pub(crate) attempt: Option<Attempt>,
    pub(crate) rethrow: bool,
    pub(crate) dropouts: Dropouts<MOST_PLAYERS>,
    /// Who began this round. It is `None` until a player leaves, as the tally tells it till then.
    pub(crate) starter: Option<Player>,
}

impl Round {
    pub(crate) fn new(players: u8, starter: Player) -> Self {
        Self {
            falling: Sticks::FULL,
            pile: Pile::new(),
            won: PerPlayer::from_fn(players, |_| Sticks::EMPTY),
            player: starter,
            attempt: None,
            rethrow: true,
            dropouts: Dropouts::default(),
            starter: None,
        }
    }

    /// The round after this one, which `by_tally` starts unless a player has left.
    pub(crate) fn next(&self, players: u8, by_tally: Player) -> Self {
        let starter = self.starter.map(|last| self.after(last, players));
        Self { dropouts: self.dropouts, starter, ..Self::new(players, starter.unwrap_or(by_tally)) }
    }

    /// The count of the sticks, without those of players who have left.
    pub(crate) fn result(&self) -> RoundResult {
        let mut won = self.won;
        for forfeit in self.dropouts.forfeits() {
            won[forfeit.player()] = Sticks::EMPTY;
        }
        RoundResult::new(won)
    }

    /// Who plays after `player`, where someone has left.
    #[cold]
    fn after(&self, player: Player, players: u8) -> Player {
        self.dropouts.first_in(player.left(players), players)
    }

    /// Goes on without `leaver`, who has just joined the dropouts. `by_tally` began the round
    /// unless another player had left.
    pub(crate) fn go_on_without(&mut self, leaver: Player, players: u8, by_tally: Player) {
        if self.player == leaver {
            (self.player, self.attempt) = (self.after(leaver, players), None);
        }
        let is_unopened = self.rethrow || !self.falling.is_empty();
        self.starter =
            Some(if is_unopened { self.player } else { self.starter.unwrap_or(by_tally) });
    }

    #[inline]
    pub(crate) fn turn(&self) -> Turn {
        match self.attempt {
            Some(_) => Turn::Chance { outcomes: odds::OUTCOMES.into() },
            None if self.falling.is_empty() => Turn::Player(self.player),
            None => Turn::Chance { outcomes: self.falling.len() as u64 * LANDINGS },
        }
    }

    #[inline]
    pub(crate) fn is_played_out(&self) -> bool {
        (self.falling | self.pile.sticks()).is_empty()
    }

    #[inline]
    fn has_tool(&self, rules: &Rules) -> bool {
        rules.tool.held_in(self.won[self.player])
    }

    /// How many techniques are open to the player.
    #[inline]
    fn techniques(&self, rules: &Rules) -> usize {
        Technique::ALL.len() - usize::from(!self.has_tool(rules))
    }

    /// The attempts by stick and then technique, and `rethrow`.
    #[inline]
    pub(crate) fn list_moves(&self, rules: &Rules, moves: &mut Moves) {
        let sticks = self.pile.sticks();
        match self.techniques(rules) {
            3 => list_attempts::<3>(sticks, moves),
            _ => list_attempts::<4>(sticks, moves),
        }
        moves.extend(self.rethrow.then_some(Move::Rethrow));
    }

    /// The odds of the attempts that `list_moves` lists, in that order.
    pub(crate) fn list_odds(&self, rules: &Rules, list: &mut OddsList) {
        let (open, skill) = (self.techniques(rules), rules.skill.get(self.player.index()));
        for (stick, around) in self.pile.survey() {
            list.extend(Technique::ALL.into_iter().take(open).map(|technique| Odds {
                attempt: technique.on(stick),
                steady: odds::steady(technique, &around, skill),
            }));
        }
    }

    #[inline]
    pub(crate) fn odds(&self, rules: &Rules, attempt: Attempt) -> Odds {
        let (around, skill) =
            (self.pile.surroundings(attempt.stick), rules.skill.get(self.player.index()));
        Odds { attempt, steady: odds::steady(attempt.technique, &around, skill) }
    }

    #[inline]
    pub(crate) fn chance(&self, rules: &Rules, k: u64) -> Option<Chance> {
        let Some(attempt) = self.attempt else {
            let stick = self.falling.iter().nth((k / LANDINGS).try_into().ok()?)?;
            return Some(Chance::Land(Lying { stick, at: throw::landing(k % LANDINGS) }));
        };
        let steady = k < self.odds(rules, attempt).steady.into();
        (k < odds::OUTCOMES.into()).then_some(if steady { Chance::Steady } else { Chance::Slip })
    }

    #[inline]
    pub(crate) fn check_move(&self, rules: &Rules, mv: Move) -> Result<(), Illegal> {
        match mv {
            Move::Rethrow if !self.rethrow => Err(Illegal::ThrowStands),
            Move::Attempt(Attempt { stick, .. }) if !self.pile.sticks().contains(stick) => {
                Err(Illegal::PickedUp(stick))
            }
            Move::Attempt(Attempt { technique: Technique::Flick, .. }) if !self.has_tool(rules) => {
                Err(match rules.tool {
                    Tool::Mikado => Illegal::NeedsMikado,
                    Tool::Any => Illegal::NeedsStick,
                    Tool::None => Illegal::NoTools,
                })
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn check_chance(&self, chance: Chance) -> Result<(), Illegal> {
        match (chance, self.attempt) {
            (Chance::Land(_), Some(attempt)) => Err(Illegal::OutcomeDue(attempt.stick)),
            (Chance::Land(Lying { stick, .. }), None) if !self.falling.contains(stick) => {
                Err(Illegal::AlreadyDown(stick))
            }
            (Chance::Land(Lying { at, .. }), None) if !at.is_in_range() => {
                Err(Illegal::OffTheTable(at))
            }
            (Chance::Steady | Chance::Slip, None) => Err(Illegal::LandingDue),
            _ => Ok(()),
        }
    }

    #[inline]
    pub(crate) fn make(&mut self, mv: Move) {
        self.rethrow = false;
        match mv {
            Move::Attempt(attempt) => self.attempt = Some(attempt),
            Move::Rethrow => (self.falling, self.pile) = (Sticks::FULL, Pile::new()),
        }
    }

    #[inline]
    pub(crate) fn happen(&mut self, rules: &Rules, chance: Chance) {
        match (chance, self.attempt.take()) {
            (Chance::Land(lying), _) => {
                self.falling.remove(lying.stick);
                self.pile.land(lying);
            }
            (Chance::Steady, Some(attempt)) => {
                self.pile.pick_up(attempt.stick);
                self.won[self.player].insert(attempt.stick);
            }
            (Chance::Slip, Some(attempt)) => {
                self.pile.fall_back(attempt.stick);
                self.player = match self.starter {
                    None => self.player.left(rules.players),
                    Some(_) => self.after(self.player, rules.players),
                };
            }
            (Chance::Steady | Chance::Slip, None) => {}
        }
    }
}

/// The player whose leaving ended the game, if that is how it ended.
pub(crate) fn ended_by(ending: Ending) -> Option<Player> {
    if let Ending::Forfeit(forfeit) = ending { Some(forfeit.player()) } else { None }
}

/// The first `OPEN` techniques on each of the `sticks`.
#[inline(always)]
fn list_attempts<const OPEN: usize>(sticks: Sticks, moves: &mut Moves) {
    for stick in sticks {
        moves.0.push_all::<OPEN>(core::array::from_fn(|way| Technique::ALL[way].on(stick).into()));
    }
}
