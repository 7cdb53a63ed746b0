//! The showdown of a hand, and whether its `finishing_stacks` are those that come of it.

use alloc::{format, string::ToString};

use philos_core::{
    Event, Game, List, Player,
    text::{self, Excerpt},
};

use super::{
    amount::{Amount, Unit},
    cards::Said,
    error::{Fault, Placed},
    fields::{Amounts, Fields},
    notes::Notes,
    replay::Replay,
};
use crate::{MOST_PLAYERS, Move, Phase, Poker, seat};

pub(super) type Players = List<Player, MOST_PLAYERS>;

/// What a file says of how its hand came out.
pub(super) struct Outcome<'a> {
    pub(super) fields: &'a Fields<'a>,
    pub(super) finishing_stacks: Option<Amounts>,
    pub(super) starting_stacks: Amounts,
    pub(super) said: [Said; MOST_PLAYERS],
    pub(super) unit: Unit,
}

impl Outcome<'_> {
    /// Has each player show or muck, and tells who mucked. It does nothing if the cards do not tell
    /// who wins.
    pub(super) fn settle(
        &self,
        replay: &mut Replay<'_>,
        notes: &mut Notes,
    ) -> Result<Players, Fault> {
        let (rules, round) = (replay.game.rules(), replay.game.current());
        let still_in: Players = seat::still_in(&round.seats, round.dealer).collect();
        let said = |player: Player| self.said[player.index()];
        let known = |player: Player| round.hands[player].all().distinct() - replay.stand_ins;
        let is_whole = |player: Player| known(player).len() == round.hands[player].len();
        let is_shown =
            |player| matches!(said(player), Said::Shown | Said::Nothing) && is_whole(player);
        let claims = || still_in.iter().copied().filter(|&player| said(player) != Said::Mucked);
        let is_alone = claims().count() == 1;
        let unshown = || claims().filter(|&player| !is_alone && !is_shown(player));
        let unsettled = |player: Player| Fault::UnshownWinner(player.0 + 1);

        if !is_alone && round.board.distinct().intersects(replay.stand_ins) {
            return Err(Fault::UnknownBoard);
        }
        let high = |player| rules.strength(known(player).into(), round.board).high;
        let may_win = |&player: &Player| {
            let is_best = || claims().all(|other| !is_shown(other) || high(player) >= high(other));
            self.is_paid(player, &replay.game) || said(player) == Said::Shown && is_best()
        };
        if let Some(player) = unshown().find(may_win) {
            return Err(unsettled(player));
        } else if claims().count() == unshown().count() {
            return Err(unsettled(unshown().next().unwrap_or(round.player)));
        }
        let mut mucks = [true; MOST_PLAYERS];
        claims().for_each(|player| mucks[player.index()] = !is_alone && !is_shown(player));
        // Each pot needs a hand that is shown, so the greatest stake must have one.
        let deepest =
            still_in.iter().max_by_key(|&&one| (round.seats[one].staked, !mucks[one.index()]));
        if let Some(&player) = deepest.filter(|player| mucks[player.index()]) {
            return Err(unsettled(player));
        }

        let at = self.fields.place("actions");
        for player in claims().filter(|_| !is_alone) {
            let number = player.0 + 1;
            if !is_shown(player) {
                notes.add(
                    at,
                    format_args!("p{number}'s cards are not shown, so that hand wins nothing"),
                );
            } else if said(player) == Said::Nothing {
                notes.add(
                    at,
                    format_args!("p{number} neither shows nor mucks, and is taken to show"),
                );
            }
        }
        while replay.game.current().phase == Phase::Showdown {
            let player = replay.game.current().player;
            let cards = replay.game.current().hands[player].down;
            let mv = if mucks[player.index()] { Move::Muck } else { Move::Show(cards) };
            replay.apply(Event::Move(mv)).map_err(|_| unsettled(player))?;
        }
        Ok(still_in.into_iter().filter(|player| mucks[player.index()]).collect())
    }

    /// Whether the file gives `player` a part of the pots that the `game` has yet to pay.
    fn is_paid(&self, player: Player, game: &Poker) -> bool {
        let winnings = self.fields.amounts("winnings", Amount::is_plain).unwrap_or_default();
        let finishing =
            self.finishing_stacks.and_then(|stacks| stacks.get(player.index()).copied());
        let stack = game.current().seats[player].stack;
        winnings.get(player.index()).is_some_and(|&won| won != Amount::default())
            || finishing.is_some_and(|end| !end.is_unknown() && end.chips(self.unit) > stack)
    }

    /// The warning for a showdown that is not settled because of this `fault`.
    pub(super) fn report(&self, fault: &Fault) -> impl ToString {
        let cause = match fault {
            Fault::UnshownWinner(player) => format!("p{player}'s cards were never shown"),
            _ => "a card of the board is unknown".into(),
        };
        let own = ["winnings", "finishing_stacks"].into_iter().find_map(|name| {
            let amounts = self.fields.list(name)?.iter().map(|item| &item.written);
            Some(format!(
                "; the file's {name} are [{}]",
                Excerpt::<200>::new(text::join(amounts, ", "))
            ))
        });
        let own = own.unwrap_or_default();
        format!("the showdown cannot be settled, since {cause}, so the hand is not paid out{own}")
    }

    /// Compares the stacks of a finished `game` with the file's. Winners may be short by a rake.
    pub(super) fn check_stacks(&self, game: &Poker, notes: &mut Notes) -> Placed<()> {
        let (Some(listed), Some(result)) = (self.finishing_stacks, game.last_round()) else {
            return Ok(());
        };
        let (seats, at) = (&game.current().seats, self.fields.place("finishing_stacks"));
        // PokerKit divides amounts with a fraction exactly, where these rules have odd hundredths.
        let is_split = result.pots.iter().any(|pot| pot.winners.len() + pot.low_winners.len() > 1);
        let slack =
            if is_split && self.unit == Unit::Hundredth { 2 * seats.len() as u64 } else { 0 };
        let (mut fits, mut rake) = (listed.len() == seats.len(), 0);
        for ((player, seat), listed) in seats.entries().zip(listed) {
            let (listed, won) =
                match listed.is_unknown() || self.starting_stacks[player.index()].is_unknown() {
                    true => continue,
                    false => (listed.chips(self.unit), result.payouts[player]),
                };
            if listed.abs_diff(seat.stack) > slack.min(won) {
                fits &= (seat.stack - won..seat.stack).contains(&listed);
                rake += seat.stack.saturating_sub(listed);
            }
        }
        if !fits {
            let stacks = text::join(seats.iter().map(|seat| self.unit.written(seat.stack)), ", ");
            return Err((at, Fault::FinishingStacks(stacks.to_string())));
        } else if rake > 0 {
            let rake = self.unit.written(rake);
            notes.add(at, format_args!("the finishing stacks are {rake} short, which is taken for the rake; the scores are before it"));
        }
        Ok(())
    }
}
