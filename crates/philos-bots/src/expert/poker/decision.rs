//! One decision, in pieces that do not depend on how the work is sliced.

use alloc::{boxed::Box, vec::Vec};
use core::task::Poll;

use philos_core::{Game, Rng};
use philos_poker::{Move, Phase, Poker};

use super::{
    betting::Betting, cards, exchange::Drawing, history::History, reading::Reading,
    situation::Situation, skill::Skill,
};
use crate::{
    Ranked, Value,
    method::{Purpose, Question},
};

/// This many hands are dealt and ranked in a unit of work.
const HANDS_IN_A_UNIT: u64 = 50;

enum Stage {
    Reading,
    Betting(Betting),
    Drawing(Drawing),
}

pub(super) struct Thought {
    situation: Situation,
    listed: Vec<Move>,
    reading: Reading,
    stage: Stage,
}

pub(super) enum Decision {
    Plain(Move),
    Open(Box<Thought>),
}

impl Decision {
    pub(super) fn new(
        question: &Question<Poker>,
        history: Option<&History>,
        skill: Skill,
        purpose: Purpose,
        rng: &mut Rng,
    ) -> Self {
        let (view, listed) = (question.view, question.game.moves().to_vec());
        if purpose == Purpose::Play {
            match listed[..] {
                [only] | [Move::Fold, only @ Move::Check] => return Self::Plain(only),
                [show, Move::Muck] => {
                    return Self::Plain(if cards::is_beaten(view) { Move::Muck } else { show });
                }
                _ => {}
            }
        }
        let situation = Situation::new(view, history, skill, purpose, rng);
        if purpose == Purpose::Play && view.phase == Phase::Exchange && !skill.plans {
            let by_rule = Drawing::by_rule(&situation).filter(|mv| listed.contains(mv));
            if let Some(mv) = by_rule {
                return Self::Plain(mv);
            }
        }
        let reading = Reading::new(&situation);
        Self::Open(Box::new(Thought { situation, listed, reading, stage: Stage::Reading }))
    }

    pub(super) fn step(&mut self, work: u32, rng: &mut Rng) -> Poll<Vec<Ranked<Move>>> {
        let thought = match self {
            Self::Plain(mv) => {
                return Poll::Ready(alloc::vec![Ranked::new(*mv, Value::Chips(0.0))]);
            }
            Self::Open(thought) => thought,
        };
        let mut hands = 0;
        while hands < u64::from(work.max(1)) * HANDS_IN_A_UNIT {
            hands += thought.advance(rng) as u64;
            if let Some(ranking) = thought.ranking() {
                return Poll::Ready(ranking);
            }
        }
        Poll::Pending
    }
}

impl Thought {
    /// Does the next piece of the work, and returns about how many hands that took.
    fn advance(&mut self, rng: &mut Rng) -> usize {
        let situation = &self.situation;
        if !self.reading.is_done(&situation.view) {
            return self.reading.advance(situation, rng);
        }
        let rivals = self.reading.rivals();
        match &mut self.stage {
            Stage::Betting(betting) => return betting.advance(situation, rivals, rng),
            Stage::Drawing(drawing) => return drawing.advance(situation, rivals, rng),
            Stage::Reading if situation.view.phase == Phase::Exchange => {
                self.stage = Stage::Drawing(Drawing::new(situation, &self.listed));
            }
            Stage::Reading => {
                self.stage = Stage::Betting(Betting::new(situation, rivals, &self.listed));
            }
        }
        situation.skill.holdings * rivals.len()
    }

    fn ranking(&self) -> Option<Vec<Ranked<Move>>> {
        match &self.stage {
            Stage::Reading => None,
            Stage::Betting(betting) => betting.ranking(&self.situation),
            Stage::Drawing(drawing) => drawing.ranking(),
        }
    }
}
