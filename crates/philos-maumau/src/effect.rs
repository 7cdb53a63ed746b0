use crate::{
    Demand, Move, Rules,
    round::{Finish, Round},
};

/// What a move will do, for a screen to show beforehand. It holds nothing that the player to move
/// may not know.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Effect {
    /// How many cards the player draws: fewer than are due, if no more are left.
    pub draws: u8,
    /// What the top card then asks of whoever moves next.
    pub demand: Option<Demand>,
    /// Whether the player leaves out the call, and can be caught.
    pub uncalled: bool,
    /// Whether the player goes out, which ends the round.
    pub goes_out: bool,
    /// Whether the direction of play turns.
    pub reverses: bool,
    /// Whether the round ends without a score, as it has [stalled](crate::View::stalls) too often.
    pub voids_round: bool,
}

impl Round {
    /// The effect of `mv`, which is legal.
    pub(crate) fn effect(&self, rules: &Rules, mv: Move) -> Effect {
        let mut after = *self;
        let finish = after.make(rules, mv);
        let goes_on = finish.is_none();
        let left = self.stock.len() + self.pile.len();
        Effect {
            draws: after.owed.map_or(0, |owed| owed.cards.min(left as u8)),
            demand: after.demand.filter(|_| goes_on),
            uncalled: goes_on && matches!(mv, Move::Play { .. }) && after.uncalled.is_some(),
            goes_out: matches!(finish, Some(Finish::Out(_))),
            reverses: goes_on && after.seating.reversed != self.seating.reversed,
            voids_round: finish == Some(Finish::Void),
        }
    }
}
