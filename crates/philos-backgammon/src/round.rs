//! The course of one game, and how the next begins.

use philos_core::{Player, Refusal, Turn, dice::Roll};

use crate::{Chance, Concession, Cube, Finish, Illegal, Move, Phase, RoundResult, View, Win};

impl View {
    /// Who acts next, if the match goes on.
    #[inline]
    pub(crate) fn turn(&self) -> Turn {
        match (self.concession, self.phase) {
            (Some(concession), _) => Turn::Player(concession.by.left(2)),
            (_, Phase::Opening | Phase::Rolling) => Turn::Chance { outcomes: 36 },
            (_, Phase::Doubled | Phase::Raccooned) => Turn::Player(self.player.left(2)),
            (_, Phase::MayDouble | Phase::Play(_) | Phase::Beavered) => Turn::Player(self.player),
            (_, Phase::Over) => Turn::Over,
        }
    }

    /// The roll that is to be played now, or else what is due instead.
    #[inline]
    pub(crate) fn roll_due(&self) -> Result<Roll, Illegal> {
        match self.phase {
            _ if self.ending.is_some() => Err(Refusal::GameOver.into()),
            _ if self.concession.is_some() => Err(Illegal::AcceptOrReject),
            Phase::Play(roll) => Ok(roll),
            Phase::MayDouble => Err(Illegal::RollOrDouble),
            Phase::Doubled | Phase::Beavered | Phase::Raccooned => Err(Illegal::TakeOrDrop),
            Phase::Opening | Phase::Rolling | Phase::Over => Err(Refusal::ChanceDue.into()),
        }
    }

    pub(crate) fn check_move(&self, mv: Move) -> Result<(), Illegal> {
        match (self.roll_due(), mv) {
            (Ok(roll), Move::Play(play)) => self.position.check(roll, play),
            // A player who may not double is never asked, and would not learn why.
            (Ok(roll), Move::Double) => self.check_double().and(Err(Illegal::PlayDue(roll))),
            (Err(due @ Illegal::Common(Refusal::ChanceDue)), Move::Double) => {
                self.check_double().and(Err(due))
            }
            (Ok(roll), _) => Err(Illegal::PlayDue(roll)),
            (Err(Illegal::TakeOrDrop), Move::Beaver) => self.check_beaver(),
            (Err(Illegal::TakeOrDrop), Move::Raccoon) => self.check_raccoon(),
            (Err(Illegal::RollOrDouble), Move::Roll | Move::Double)
            | (Err(Illegal::TakeOrDrop), Move::Take | Move::Drop)
            | (Err(Illegal::AcceptOrReject), Move::Accept | Move::Reject) => Ok(()),
            (Err(due), _) => Err(due),
        }
    }

    pub(crate) fn check_concession(&self, offer: Concession) -> Result<(), Illegal> {
        offer.by.among(2)?;
        match (self.concession, self.rejected) {
            (Some(standing), _) => Err(Illegal::ConcessionStands(standing.by)),
            (_, Some(rejected)) if offer.win <= rejected => Err(Illegal::NotHigher(rejected)),
            _ => Ok(()),
        }
    }

    #[inline]
    pub(crate) fn throw(&mut self, dice: Chance) {
        self.rejected = None;
        if self.phase == Phase::Opening {
            if dice.0 == dice.1 {
                return self.double_automatically();
            }
            self.player = Player((dice.1 > dice.0).into());
        }
        self.phase = Phase::Play(dice.roll());
    }

    #[inline]
    pub(crate) fn make(&mut self, mv: Move) {
        let (player, other) = (self.player, self.player.left(2));
        let concession = self.concession.take();
        self.rejected = None;
        match mv {
            Move::Play(play) => {
                (self.position, self.player) = (self.position.after(play), other);
                match self.position.win() {
                    None => self.phase = self.before_the_roll(),
                    Some(_) if self.rules.jacoby && self.cube.owner.is_none() => {
                        self.finish(player, Win::Single, Finish::BorneOff)
                    }
                    Some(win) => self.finish(player, win, Finish::BorneOff),
                }
            }
            Move::Roll => self.phase = Phase::Rolling,
            Move::Double => self.phase = Phase::Doubled,
            Move::Take | Move::Beaver | Move::Raccoon => {
                self.turn_cube();
                self.phase = match mv {
                    Move::Beaver => Phase::Beavered,
                    Move::Raccoon => Phase::Raccooned,
                    _ => Phase::Rolling,
                };
            }
            Move::Drop => {
                let winner = if self.phase == Phase::Beavered { other } else { player };
                self.finish(winner, Win::Single, Finish::Dropped);
            }
            Move::Accept => {
                if let Some(Concession { by, win }) = concession {
                    self.finish(by.left(2), win, Finish::Conceded);
                }
            }
            Move::Reject => self.rejected = concession.map(|offer| offer.win),
        }
    }

    /// The phase in which a turn begins.
    #[inline]
    pub(crate) fn before_the_roll(&self) -> Phase {
        if self.check_double().is_ok() { Phase::MayDouble } else { Phase::Rolling }
    }

    fn finish(&mut self, winner: Player, win: Win, finish: Finish) {
        let points = u16::from(win.points()) * self.cube.value;
        let position = if winner == self.player { self.position } else { self.position.swapped() };
        self.last_round = Some(RoundResult { winner, win, points, finish, position });

        let was_match_point = self.is_match_point();
        self.tally.add_round(&[0, 1].map(|seat| if winner.0 == seat { points.into() } else { 0 }));
        self.crawford = self.rules.crawford && !was_match_point && self.is_match_point();
        self.ending = self.tally.ending(self.rules.limits());
        if self.ending.is_some() {
            self.phase = Phase::Over;
        } else {
            self.set_up();
        }
    }

    /// Whether either player needs just one more point.
    pub(crate) fn is_match_point(&self) -> bool {
        self.tally.totals.iter().any(|&total| self.rules.is_match_point(total))
    }

    /// Makes ready for the opening roll.
    pub(crate) fn set_up(&mut self) {
        (self.position, self.player) = (self.rules.start.position(), Player(0));
        (self.phase, self.cube) = (Phase::Opening, Cube::START);
    }
}
