//! The many ways in which a file says how a game ended.

use philos_core::{Event, Game, Player, text::Excerpt};

use super::state::Replay;
use crate::{
    Concession, Declaration, Finish, Move, Phase, Win,
    mat::{
        action::{Action, Kind},
        error::Fault,
    },
};

/// The points that Backgammon Studio writes for a match that was given up.
const GIVEN_UP: i64 = 2008;
/// In a match, points from here up that nothing explains are such a mark too.
const LEAST_MARK: i64 = 1000;

impl<'a> Replay<'a> {
    /// Takes a beaver or a raccoon, which a file need not say.
    pub(super) fn take_redouble(&mut self, text: &str) -> Result<(), Fault> {
        match self.view().phase {
            Phase::Beavered | Phase::Raccooned => self.apply(Event::Move(Move::Take), text),
            _ => Ok(()),
        }
    }

    /// Takes in an `action` that tells how the game ended.
    pub(super) fn end(&mut self, action: &'a Action) -> Result<(), Fault> {
        // Only the latest of each kind is looked at again.
        self.endings.retain(|(_, earlier)| earlier.kind != action.kind);
        self.endings.push((self.place.0, action));
        match action.kind {
            Kind::NoRoll if !action.play().is_empty() => {
                Err(Fault::action(&action.text, "a play needs a roll"))
            }
            Kind::Wins => {
                let points = action
                    .number()
                    .ok_or_else(|| Fault::action(&action.text, "the points are missing"))?;
                let winner = self.winner(action);
                self.result(winner, points, action)
            }
            _ => Ok(()),
        }
    }

    fn ending(&self, kind: Kind) -> Option<(u64, &'a Action)> {
        self.endings.iter().copied().find(|(_, action)| action.kind == kind)
    }

    /// Who is meant by `wins`, which some programs put in whichever column is free.
    fn winner(&mut self, wins: &Action) -> Player {
        if let Some((_, loses)) = self.ending(Kind::Loses) {
            return loses.by.left(2);
        }
        let last =
            self.view().last_round.filter(|_| self.is_decided() && self.last_play == self.place.0);
        match last {
            Some(last) if last.finish == Finish::BorneOff && last.winner != wins.by => {
                self.warn("`Wins` stands in the loser's column; the player who bore off has won");
                last.winner
            }
            _ => wins.by,
        }
    }

    /// Scores a game that has no `Wins`, and compares a resignation with the result.
    pub(super) fn settle(&mut self) -> Result<(), Fault> {
        let is_open = |replay: &Self| !replay.is_decided() && replay.leaver.is_none();
        if let Some((line, loses)) = self.ending(Kind::Loses).filter(|_| is_open(self)) {
            self.place.0 = line;
            let points = loses
                .number()
                .ok_or_else(|| Fault::action(&loses.text, "the points are missing"))?;
            self.result(loses.by.left(2), points, loses)?;
        }
        if let Some((line, _)) =
            self.ending(Kind::NoRoll).filter(|_| is_open(self) && !self.text.has_result)
        {
            self.warnings.add(line, "`00:` is passed over: no result follows it");
        }
        let Some((line, resigns)) = self.ending(Kind::Resigns).or(self.ending(Kind::Resigned))
        else {
            return Ok(());
        };
        self.place.0 = line;
        let loser = (resigns.kind == Kind::Resigns).then_some(resigns.by);
        if is_open(self) {
            self.take_redouble(&resigns.text)?;
            return match (loser, resigns.win()) {
                (Some(by), Some(win)) => self.concede(Concession { by, win }, resigns),
                _ => Err(Fault::action(&resigns.text, "no `Wins` says who wins, and how much")),
            };
        }
        let Some(last) = self.view().last_round.filter(|_| self.is_decided()) else {
            return Ok(());
        };
        if loser == Some(last.winner) || resigns.win().is_some_and(|win| win != last.win) {
            let text = Excerpt::<30>::new(&resigns.text);
            self.warn(format_args!(
                "`{text}` is passed over: it does not fit the result, that {last}"
            ));
        }
        if resigns.says(&["match"]) {
            self.leave(last.winner.left(2));
        }
        Ok(())
    }

    fn concede(&mut self, concession: Concession, action: &Action) -> Result<(), Fault> {
        self.apply(Event::Declaration(Declaration::Concede(concession)), &action.text)?;
        self.apply(Event::Move(Move::Accept), &action.text)
    }

    /// Notes that `loser` gives up the match, unless that is over anyway.
    fn leave(&mut self, loser: Player) {
        if self.game.ending().is_none() {
            self.leaver = Some((loser, self.place.0));
        }
    }

    /// What `player` wins by the next game's heading.
    fn gain(&self, player: Player) -> Option<i64> {
        self.after.map(|after| after[player.index()] - self.before[player.index()])
    }

    /// When a player concedes while a double waits, GNU Backgammon writes twice the points. This is
    /// their half, if the next heading shows that or nothing else explains them.
    fn without_waiting_double(&self, winner: Player, points: i64) -> Option<i64> {
        let view = self.view();
        let (cube, length) = (i64::from(view.cube.value), i64::from(view.rules.length));
        let is_cut = [length, length - self.before[winner.index()]].contains(&points);
        let half = match self.gain(winner) {
            _ if !view.phase.is_cube_offered() => None,
            Some(gain) => (points << self.automatic == 2 * gain).then_some(gain),
            None if view.phase != Phase::Doubled || is_cut => None,
            None => [4 * cube, 6 * cube].contains(&points).then_some(points / 2),
        };
        half.filter(|&half| half > 0 && half != points)
    }

    /// What the finished game would be worth without the Jacoby rule, which is what GNU Backgammon
    /// writes for a session that it has imported.
    fn without_jacoby(&self) -> Option<i64> {
        let last = self.view().last_round.filter(|_| self.is_decided())?;
        Some(
            i64::from(last.points / u16::from(last.win.points()))
                * i64::from(last.position.win()?.points()),
        )
    }

    /// Brings the game to the end that `action` tells, or checks that it has come to it.
    fn result(&mut self, winner: Player, points: u32, action: &Action) -> Result<(), Fault> {
        let (loser, wrong) = (winner.left(2), Fault::Points { winner, points });
        let before = self.before[winner.index()];
        let said = match self.without_waiting_double(winner, points.into()) {
            Some(half) => {
                self.warn("these points count a double that was not taken, and are halved");
                half
            }
            None => {
                self.take_redouble(&action.text)?;
                // GNU Backgammon counts automatic doubles only in the next game's heading.
                let doubled = i64::from(points) << self.automatic;
                if self.gain(winner) == Some(doubled) { doubled } else { points.into() }
            }
        };

        // The points of a match's last game may be cut down to what was needed, or be the length.
        let length = i64::from(self.game.rules().length);
        let (is_match, needed) = (length > 0, length - before);
        let is_cut = is_match && [needed, length].contains(&said);
        let is_mark = said == GIVEN_UP || is_match && said >= LEAST_MARK;
        let says_match = is_match && action.says(&["match"]);

        let is_conceded = !self.is_decided();
        if is_conceded {
            let cube = self.view().cube.value;
            let worth = |win: &Win| i64::from(cube) * i64::from(win.points());
            let exact = Win::ALL.into_iter().find(|win| worth(win) == said);
            let enough = Win::ALL.into_iter().find(|win| worth(win) >= needed);
            match exact.or(enough.filter(|_| is_cut || is_mark)).or(is_mark.then_some(Win::Single))
            {
                Some(win) => self.concede(Concession { by: loser, win }, action)?,
                None if self.game.ending().is_none() && (is_cut || says_match && said > needed) => {
                    self.leave(loser);
                    return Ok(());
                }
                None => return Err(wrong),
            }
        }
        let won = self.totals()[winner.index()] - before;
        if won != said && self.gain(winner) == Some(won) && self.without_jacoby() == Some(said) {
            self.warn("these points count a gammon that the Jacoby rule takes away");
            return Ok(());
        }
        if won == 0 || !(won == said || is_mark || is_cut && won >= needed) {
            return Err(wrong);
        }
        if won != said {
            let text = Excerpt::<30>::new(&action.text);
            self.warn(format_args!(
                "`{text}` is taken for the end of the match, and the game counts {won}"
            ));
        }
        if is_mark && won != said || says_match && is_conceded {
            self.leave(loser);
        } else if says_match && won < needed {
            self.warn("`and the match` is passed over: the score does not reach the length");
        }
        Ok(())
    }
}
