//! Poker: equity against the ranges that the betting implies.
//!
//! `history` follows the betting, and `style` keeps count of each player's habits. `policy` says
//! which part of a range such a player folds, calls or raises with, so `reading` can weigh sampled
//! hands by what was done. `equity` plays the seat's cards out against those hands, and `tree`
//! values each move over the answers to it, with `implied` for the betting rounds to come.

mod advice;
mod betting;
mod cards;
mod decision;
mod draws;
mod equity;
mod exchange;
mod history;
mod implied;
mod layout;
mod ledger;
mod policy;
mod range;
mod reading;
mod round;
mod situation;
mod skill;
mod stakes;
mod starting;
mod style;
mod tree;
mod worth;

use alloc::vec::Vec;
use core::task::Poll;

use philos_core::{Player, Rng, Seed, table::Actor};
use philos_poker::{Move, Poker, Seen, View};

pub(super) use self::advice::Advice;
use self::{decision::Decision, history::History, skill::Skill};
use crate::{
    Level, Ranked,
    method::{self, Boxed, Method, Purpose, Question},
};

struct RangeReader {
    skill: Skill,
    /// There is none until it is told how a game began.
    history: Option<History>,
}

impl Method<Poker> for RangeReader {
    type Decision = Decision;

    fn start(&self, question: &Question<Poker>, purpose: Purpose, rng: &mut Rng) -> Decision {
        Decision::new(question, self.history.as_ref(), self.skill, purpose, rng)
    }

    fn step(&self, decision: &mut Decision, work: u32, rng: &mut Rng) -> Poll<Vec<Ranked<Move>>> {
        decision.step(work, rng)
    }

    fn begin(&mut self, view: &View, _: Player) {
        self.history = History::new(view);
    }

    fn observe(&mut self, actor: Actor, seen: &Seen) {
        if let Some(history) = &mut self.history {
            history.observe(actor, seen);
        }
    }
}

pub(super) fn bot(level: Level, seed: Seed) -> Boxed<Poker> {
    method::bot(RangeReader { skill: Skill::of(level), history: None }, seed)
}
