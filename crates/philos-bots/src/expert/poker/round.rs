//! What has happened in one round, as it was seen or as a view suggests.

use alloc::vec::Vec;

use philos_core::{PerPlayer, Player};
use philos_poker::{CardBag, Exchange, MOST_PLAYERS, Phase, View};

use super::{
    cards::is_in,
    layout::Layout,
    ledger::Ledger,
    policy::{Action, Policy, Spot, Style, USUAL_SIZE},
};

/// Of a longer war of raises, the rest tells nothing new.
const MAX_STEPS: usize = 256;
/// About how far a range is ahead in equity for each bet that its player has made.
const EDGE_PER_COMMITMENT: f32 = 0.08;

#[derive(Clone, Copy)]
pub(super) enum Deed {
    Bet(Spot, Action),
    /// This many cards were exchanged.
    Draw(usize),
}

/// Something that a player did, and that says something about their hand.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) player: Player,
    pub(super) street: u8,
    pub(super) deed: Deed,
}

#[derive(Clone)]
pub(super) struct Round {
    pub(super) ledger: Ledger,
    pub(super) steps: Vec<Step>,
    /// The face-up cards of the hands that were folded.
    pub(super) folded: CardBag,
}

impl Round {
    pub(super) fn new(ledger: Ledger) -> Self {
        Self { ledger, steps: Vec::new(), folded: CardBag::EMPTY }
    }

    /// A likely way in which the round came to `view`.
    pub(super) fn guess(view: &View) -> Self {
        let (mut round, exchanges) = (Self::new(Ledger::of(view)), exchanges(view));
        let (ledger, players) = (round.ledger, view.rules.players);
        let mut aggressor = None;
        for player in view.player.onwards(players).filter(|&player| is_in(&view.seats[player])) {
            let (seat, now) = (view.seats[player], ledger.spot(player));
            let mut push = |street, deed| round.steps.push(Step { player, street, deed });
            let spot = |street: u8, raises: u8| Spot {
                is_first: street == 0,
                is_last: ledger.stakes.layout.streets_after(street) == 0,
                pressure: if raises == 0 { 0.0 } else { 0.4 },
                raises,
                commitment: 0.0,
                may_raise: true,
                ..now
            };
            // Each street with a bet about doubles what a player has staked.
            let paid_for = (seat.staked / ledger.stakes.bet).max(1).ilog2() as u8;
            (0..paid_for.min(view.street))
                .for_each(|at| push(at, Deed::Bet(spot(at, 1), Action::Stay)));

            let mut discards = view.hands[player].discards.len() + swapped(view, player);
            for street in 1..=exchanges[player] {
                let count = discards.div_ceil(usize::from(exchanges[player] - street) + 1);
                push(street, Deed::Draw(count.min(ledger.stakes.layout.hand_size)));
                discards -= count;
            }

            let has_matched = seat.acted_at.is_some() && seat.bet == ledger.standing;
            if has_matched && ledger.raises > 0 && *aggressor.get_or_insert(player) == player {
                let before = ledger.called_pot(view.player) - 2.0 * ledger.standing as f32;
                let size = ledger.standing as f32 / before.max(ledger.stakes.bet as f32);
                let size = if ledger.raises > 1 { USUAL_SIZE } else { size };
                for raises in (0..ledger.raises.min(5)).rev().step_by(2) {
                    push(view.street, Deed::Bet(spot(view.street, raises), Action::Raise(size)));
                }
            } else if seat.acted_at.is_some() {
                let faced = spot(view.street, (seat.bet > 0).into());
                let action = if has_matched || seat.bet == 0 { Action::Call } else { Action::Stay };
                push(view.street, Deed::Bet(faced, action));
            }
        }
        for step in &round.steps {
            let is_now = step.street == view.street;
            round.ledger.accounts[step.player].commitment += match step.deed {
                Deed::Bet(_, Action::Raise(_)) => 1.0,
                Deed::Bet(spot, _) if spot.raises > 0 => {
                    if is_now {
                        0.6
                    } else {
                        0.3
                    }
                }
                _ => 0.0,
            };
        }
        round
    }

    pub(super) fn note(&mut self, player: Player, deed: Deed) {
        if self.steps.len() < MAX_STEPS || matches!(deed, Deed::Draw(_)) {
            self.steps.push(Step { player, street: self.ledger.street, deed });
        }
    }

    /// Works out from the bets of `player` the chance that they are a maniac.
    pub(super) fn suspect(&mut self, player: Player, style: &Style) {
        let steps = self.steps.iter().filter(|step| step.player == player);
        self.ledger.accounts[player].maniac = steps.fold(style.maniac, |maniac, step| {
            let Deed::Bet(spot, action) = step.deed else { return maniac };
            let (spot, edge) = (Spot { maniac, ..spot }, EDGE_PER_COMMITMENT * spot.commitment);
            Policy::new(&spot, style, edge, action.size(style)).maniac_after(action)
        });
    }

    /// The factor on the odds that `player` folds, as each call makes a calling station likelier.
    pub(super) fn stickiness(&self, player: Player, style: &Style) -> f32 {
        let steps = self.steps.iter().filter(|step| step.player == player);
        let station = steps.fold(style.station, |station, step| match step.deed {
            Deed::Bet(_, Action::Raise(_)) => 0.0,
            Deed::Bet(spot, Action::Call) if spot.pressure > 0.0 => {
                let usual = (1.0 - spot.usual_fold()) * (1.0 - spot.usual_raise());
                station / (station + (1.0 - station) * usual)
            }
            _ => station,
        });
        // The square stands for the step from a chance to odds, and for the calls still to come.
        let left = ((1.0 - station) / (1.0 - style.station)).clamp(0.1, 1.0);
        left * left
    }

    /// What `player` did on `street`.
    pub(super) fn deeds(&self, player: Player, street: u8) -> impl Iterator<Item = Deed> + Clone {
        let steps =
            self.steps.iter().filter(move |step| (step.player, step.street) == (player, street));
        steps.map(|step| step.deed)
    }
}

/// How many exchanges each player has had in this round.
pub(super) fn exchanges(view: &View) -> PerPlayer<u8, MOST_PLAYERS> {
    let layout = Layout::of(&view.rules);
    let begun = layout.draws_after(0) - layout.draws_after(view.street);
    let place = |player: Player| (player <= view.dealer, player);
    PerPlayer::from_fn(view.rules.players, |player| {
        let waits = match view.phase {
            Phase::Exchange => place(player) >= place(view.player),
            Phase::Deal(_) => true,
            _ => false,
        };
        begun.saturating_sub(waits.into())
    })
}

/// How many face-up cards `player` has taken from the middle.
fn swapped(view: &View, player: Player) -> usize {
    if view.rules.exchange == Exchange::Open { view.hands[player].up.len() } else { 0 }
}
