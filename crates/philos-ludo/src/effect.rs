use philos_core::{Event, Game, List, Player};

use crate::{Illegal, Ludo, Move, Phase};

/// What a move does: what a screen animates. The default is a move that does nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// The token's progress after each step; it stays on the last. Entering is one step to 0, and
    /// passing has none. [`Rules::cell`](crate::Rules::cell) says where each lies.
    pub route: List<u8, 12>,
    /// The tokens that go back to their yard.
    pub capture: Option<Capture>,
    /// Whether the roll overshoots the house, so that the move is voluntary.
    pub bounce: bool,
    /// Whether the roll has earned another, once this move is made.
    pub again: bool,
}

/// The tokens that a move captures.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Capture {
    /// Whose they are.
    pub owner: Player,
    /// The progress that they had made.
    pub progress: u8,
    /// How many there are: one, or with `own-square=share` perhaps two.
    pub tokens: u8,
}

impl Ludo {
    /// What `mv` would do.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn effect(&self, mv: Move) -> Result<Effect, Illegal> {
        self.check(Event::Move(mv))?;
        let again = matches!(self.phase, Phase::Play { again: true, .. });
        let mut effect = Effect { again: again || mv == Move::Enter, ..Effect::default() };
        if mv == Move::Enter {
            effect.route.push(0);
        } else if let Move::Advance { from, by } = mv
            && let Ok(route) = self.route(from, by)
        {
            effect
                .route
                .extend((1..=route.steps).map(|steps| route.after(self.rules.board, steps)));
            effect.bounce = route.bounce;
        }
        Ok(Effect { capture: effect.route.last().and_then(|&end| self.capture(end)), ..effect })
    }

    /// The enemy tokens on what the player to move counts as `end`.
    #[inline]
    pub(crate) fn capture(&self, end: u8) -> Option<Capture> {
        self.enemies().find_map(|owner| {
            let square = self.rules.renumbered(1 << end, self.player, owner);
            let tokens = self.sides[owner.index()].count(square);
            (tokens > 0).then(|| Capture { owner, progress: square.trailing_zeros() as u8, tokens })
        })
    }
}
