use philos_core::{Game, List, Player};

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
    /// With `teams=on`, the other token of a captured pair that has both of a team's colours.
    pub second_capture: Option<Capture>,
    /// Whether the token that moves is the partner's, as it is once the player has finished.
    /// `route` is then the partner's progress.
    pub for_partner: bool,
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
        let after = self.play(mv)?;
        let again = match after.phase {
            _ if after.ending.is_some() => matches!(self.phase, Phase::Play { again: true, .. }),
            Phase::Play { again, .. } => again,
            _ => after.player == self.player,
        };
        let for_partner = mv != Move::Pass && self.owner() != self.player;
        let mut effect = Effect { again, for_partner, ..Effect::default() };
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
        let mut captures = effect.route.last().into_iter().flat_map(|&end| self.captures(end));
        Ok(Effect { capture: captures.next(), second_capture: captures.next(), ..effect })
    }

    /// The enemy tokens that a move to `end` would send back.
    #[inline]
    pub(crate) fn captures(&self, end: u8) -> impl Iterator<Item = Capture> {
        let landing = 1 << end & !self.rules.star_squares();
        self.enemies().filter_map(move |owner| {
            let square = self.rules.renumbered(landing, self.owner(), owner);
            let tokens = self.sides[owner.index()].count(square);
            (tokens > 0).then(|| Capture { owner, progress: square.trailing_zeros() as u8, tokens })
        })
    }
}
