//! What a roll, a move and a forfeit do.

use philos_core::{
    Player,
    declarations::{Forfeit, Leaving},
};

use crate::{
    Chance, Ending, Finish, Ludo, Move, OpeningRoll, Phase, ThreeSixes, phase::OpeningRolls,
    state::FORFEITING_SIXES,
};

impl Ludo {
    #[inline]
    pub(crate) fn roll(&mut self, dice: Chance) {
        if let (Phase::Opening(rolls), Chance::Die(die)) = (&self.phase, dice) {
            return self.open(self.player, *rolls, OpeningRoll::Rolled(die));
        }
        self.phase = Phase::rolled(&self.rules, dice);
        if self.rules.three_sixes == ThreeSixes::Forfeit || self.rules.tries > 1 {
            self.count_roll(dice);
        }
    }

    fn open(&mut self, player: Player, mut rolls: OpeningRolls, roll: OpeningRoll) {
        rolls[player] = roll;
        (self.phase, self.player) = Phase::of_opening(rolls);
    }

    /// Counts a six in a row, or a try that brought none.
    fn count_roll(&mut self, dice: Chance) {
        let six = dice.shows_six();
        self.sixes =
            if six && self.rules.three_sixes == ThreeSixes::Forfeit { self.sixes + 1 } else { 0 };
        if self.sixes == FORFEITING_SIXES {
            self.phase = Phase::Play { dice, again: false };
        } else if !six && self.rules.tries > 1 && self.can_only_enter() {
            self.misses += 1;
            self.phase = Phase::Play { dice, again: self.misses < self.rules.tries };
        }
    }

    #[inline]
    pub(crate) fn make(&mut self, mv: Move) {
        let Phase::Play { dice, mut again } = self.phase else { return };
        let (owner, board) = (self.owner(), self.rules.board);
        match mv {
            Move::Enter => {
                self.sides[owner.index()].yard -= 1;
                self.land(owner, 0);
                again = true;
            }
            Move::Advance { from, by } => {
                let Ok(end) = self.route(from, by).map(|route| route.end(board)) else { return };
                self.sides[owner.index()].lift(from);
                let captures = self.land(owner, end);
                if self.is_home(owner) && !self.come_home(owner) {
                    return;
                }
                again |= self.rules.bonus && (captures || end == board.house());
            }
            Move::Pass => {}
        }
        if let Some(die) = dice.left_after(&self.rules, mv) {
            self.phase = Phase::Play { dice: Chance::Die(die), again };
        } else if again {
            self.phase = Phase::Rolling;
        } else {
            self.pass_turn();
        }
    }

    /// Sets a token of `owner` down on `end`, and tells whether it captures.
    #[inline]
    fn land(&mut self, owner: Player, end: u8) -> bool {
        self.sides[owner.index()].put(self.rules.board, end);
        self.misses = 0;
        let (square, mut captures) = (1 << end & !self.rules.star_squares(), false);
        for enemy in self.enemies() {
            captures |= self.sides[enemy.index()].lose(self.rules.renumbered(square, owner, enemy));
        }
        captures
    }

    /// The last token of `owner` has reached the house. Tells whether the player's turn goes on.
    fn come_home(&mut self, owner: Player) -> bool {
        let ending = match (self.rules.partner(owner), self.rules.finish) {
            (Some(partner), _) if !self.is_home(partner) => return true,
            (Some(_), _) => Ending::Team(self.rules.team(owner)),
            (None, Finish::First) => Ending::House(owner),
            (None, Finish::All) => {
                self.finished.push(owner);
                if self.racing() > 1 {
                    self.pass_turn();
                    return false;
                }
                Ending::House(self.finished[0])
            }
        };
        (self.phase, self.ending, self.sixes) = (Phase::Rolling, Some(ending), 0);
        false
    }

    #[inline]
    fn pass_turn(&mut self) {
        (self.phase, self.sixes, self.misses) = (Phase::Rolling, 0, 0);
        self.player = self.player.left(self.rules.players);
        if self.racing() < usize::from(self.rules.players) {
            let next = self.player.onwards(self.rules.players).find(|&next| self.is_racing(next));
            self.player = next.unwrap_or(self.player);
        }
    }

    /// Whether the others would play on if someone left now.
    pub(crate) fn survives_a_forfeit(&self) -> bool {
        self.rules.leaving_in_force() == Leaving::DropOut && self.racing() > 2
    }

    pub(crate) fn forfeit(&mut self, forfeit: Forfeit) {
        let (leaver, rules) = (forfeit.player(), &self.rules);
        if !(self.survives_a_forfeit()
            && self.dropouts.leave(forfeit, rules.leaving, rules.players))
        {
            self.ending = Some(Ending::Forfeit(forfeit));
            return;
        }
        self.sides[leaver.index()].withdraw();
        if let Phase::Opening(rolls) = self.phase {
            self.open(leaver, rolls, OpeningRoll::Out);
        } else if leaver == self.player {
            self.pass_turn();
        }
    }
}
