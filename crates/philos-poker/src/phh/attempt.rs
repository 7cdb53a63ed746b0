//! One way of playing a hand's actions, from its deal to its payout.

use alloc::string::{String, ToString};

use philos_core::{Game, cards::CardSet};

use super::{
    action::{Entry, refused},
    cards::Dealt,
    error::{Fault, Placed},
    notes::Notes,
    replay::Replay,
    settle::{Outcome, Players},
    setup,
};
use crate::{Phase, Poker, Rules};

const MUCK_OPTION: &str = " muck=on";

#[derive(Default)]
pub(super) struct Attempt {
    /// The text of the options, and of the events.
    pub(super) rules: String,
    pub(super) text: String,
    pub(super) stand_ins: CardSet,
    /// Who mucked, if the record does not tell it.
    pub(super) mucked: Players,
    /// How many actions were sound.
    pub(super) reached: usize,
    pub(super) fault: Option<(usize, Fault)>,
    /// Why the showdown is not settled.
    pub(super) unsettled: Option<(usize, Fault)>,
    pub(super) notes: Notes,
    /// Whether the showdown would end otherwise if all hands were shown.
    needs_muck: bool,
}

impl Attempt {
    /// Plays the `entries` by `rules` that have `muck=on`, and if they are all that the hand has,
    /// goes on to its `outcome`. The record keeps that option only where it makes a difference.
    pub(super) fn play(
        rules: Rules,
        entries: &[Entry<'_>],
        dealt: &Dealt,
        outcome: &Outcome<'_>,
        is_whole: bool,
    ) -> Result<Self, String> {
        let game = Poker::new(rules).map_err(|error| error.to_string())?;
        let text = String::with_capacity(16 * (entries.len() + dealt.cards.len()));
        let mut rules = String::with_capacity(192);
        let muck_at = setup::write_options(game.rules(), MUCK_OPTION, &mut rules);

        let (mut replay, mut attempt) =
            (Replay::new(game, text, outcome.unit, dealt), Self::default());
        for Entry { at, text, action } in entries {
            if let Err(reason) = replay.act(action, &entries[attempt.reached + 1..]) {
                attempt.fault = Some((*at, refused(text, reason)));
                break;
            }
            attempt.reached += 1;
        }
        attempt.needs_muck = replay.game.current().phase == Phase::Showdown;
        if is_whole && attempt.fault.is_none() {
            attempt.fault = attempt.finish(&mut replay, outcome).err();
        }
        if !attempt.needs_muck {
            rules.drain(muck_at..muck_at + MUCK_OPTION.len());
        }
        rules.remove(0);
        Ok(Self { rules, text: replay.text, stand_ins: replay.stand_ins, ..attempt })
    }

    fn finish(&mut self, replay: &mut Replay<'_>, outcome: &Outcome<'_>) -> Placed<()> {
        let at = outcome.fields.place("actions");
        let undealt = replay.undealt().map_err(|reason| (at, refused("d dh", reason)))?;
        if undealt > 0 {
            let message = "the hand stops within a deal";
            self.notes.add(at, format_args!("{message}, and {undealt} of its cards are left out"));
        }
        match replay.game.current().phase {
            Phase::Over => {}
            Phase::Showdown => self.show_down(replay, outcome, at),
            _ => self.notes.add(at, "the hand stops before its end, so it is not paid out"),
        }
        outcome.check_stacks(&replay.game, &mut self.notes)
    }

    fn show_down(&mut self, replay: &mut Replay<'_>, outcome: &Outcome<'_>, at: usize) {
        let (if_all_show, len) =
            (replay.game.current().result(replay.game.rules()).points, replay.text.len());
        match outcome.settle(replay, &mut self.notes) {
            Ok(mucked)
                if replay.game.last_round().is_some_and(|paid| paid.points == if_all_show) =>
            {
                replay.text.truncate(len);
                (self.mucked, self.needs_muck) = (mucked, false);
            }
            Ok(_) => {}
            Err(fault) => {
                self.notes.add(at, outcome.report(&fault));
                self.unsettled = Some((at, fault));
            }
        }
    }
}
