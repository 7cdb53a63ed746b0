//! The end of a round: hands are shown or mucked, and the pots are paid.

use philos_core::{PerPlayer, Player, cards::CardBag};

use super::Round;
use crate::{
    Cards, Exchange, Hand, Illegal, MOST_PLAYERS, Move, Moves, Phase, Pots, RoundResult, Rules,
    Rulings, Shown, Status, Strength, order, pot, seat::Seats,
};

type Strengths = [Option<Strength>; MOST_PLAYERS];

impl Round {
    pub(super) fn list_showdown(&self, moves: &mut Moves) {
        moves.push(Move::Show(self.hands[self.player].down));
        moves.extend(self.check_showdown(Move::Muck).ok().map(|()| Move::Muck));
    }

    pub(super) fn check_showdown(&self, mv: Move) -> Result<(), Illegal> {
        let own = self.seats[self.player].staked;
        let claims = self.seats.iter().filter(|seat| seat.is_in() && seat.staked >= own);
        match mv {
            Move::Muck if claims.count() == 1 => Err(Illegal::LastClaim),
            Move::Show(cards) if cards != self.hands[self.player].down => Err(Illegal::WrongShow),
            Move::Show(_) | Move::Muck => Ok(()),
            _ => Err(Illegal::ShowdownDue),
        }
    }

    pub(super) fn show(&mut self) {
        let Cards { down, up, up_order, .. } = &mut self.hands[self.player];
        core::mem::take(down).iter().for_each(|card| order::put(card, up, up_order));
    }

    /// Turns to the `first` player, or the next on their left, who has yet to show or muck.
    pub(super) fn call_next_hand(&mut self, first: Player) {
        let mut players = first.onwards(self.seats.len() as u8);
        match players.find(|&player| !self.hands[player].down.is_empty()) {
            Some(player) => (self.phase, self.player) = (Phase::Showdown, player),
            None => self.phase = Phase::Over,
        }
    }

    /// The cards that are part of every hand.
    pub(crate) fn shared_cards(&self, rules: &Rules) -> CardBag {
        if rules.exchange == Exchange::Open { CardBag::EMPTY } else { self.board }
    }

    /// The result, once the last bets are gathered.
    pub(crate) fn result(&self, rules: &Rules) -> RoundResult {
        let (board, contested) = (self.shared_cards(rules), self.count_in() > 1);
        let mut strengths: Strengths = [None; MOST_PLAYERS];
        let shown = PerPlayer::from_fn(rules.players, |player| {
            let hand = &self.hands[player];
            let has_shown = hand.down.is_empty() && !hand.up.is_empty();
            (self.seats[player].is_in() && (contested || has_shown)).then(|| {
                let cards = hand.all();
                let Strength { high, low } =
                    *strengths[player.index()].insert(rules.strength(cards, board));
                let plain = || cards.iter().chain(board).collect::<Hand>().value();
                Shown { cards, value: high.map_or_else(plain, |high| high.value()), low }
            })
        });
        let mut pots = contest(&self.seats, &strengths, false);
        if rules.rulings == Rulings::PokerKit && contested {
            pots = contest_among_winners(self.seats, &pots, &strengths);
        }
        let mut payouts = PerPlayer::from_fn(rules.players, |_| 0);
        pots.iter().for_each(|pot| pot.pay(self.dealer, rules.rulings, &mut payouts));
        let points = PerPlayer::from_fn(rules.players, |player| {
            payouts[player] as i64 - self.seats[player].put_in() as i64
        });
        let board_order = if board.is_empty() { Default::default() } else { self.board_order };
        let is_lowball = rules.description().high.is_none();
        RoundResult { board, shown, pots, payouts, points, board_order, is_lowball }
    }
}

/// The pots with their winners. A pot is split if one of its players has both a high and a low
/// hand, or in any case if `all_split`.
#[inline]
fn contest(seats: &Seats, strengths: &Strengths, all_split: bool) -> Pots {
    let high = |player: Player| strengths[player.index()].and_then(|strength| strength.high);
    let low = |player: Player| strengths[player.index()].and_then(|strength| strength.low);
    let mut pots = pot::cut(seats);
    for pot in pots.iter_mut() {
        let is_high = pot.eligible.iter().any(|&player| high(player).is_some());
        pot.winners = if is_high { pot.best(high) } else { pot.best(low) };
        if is_high && (all_split || pot.eligible.iter().any(|&player| low(player).is_some())) {
            pot.low_winners = pot.best(low);
        }
    }
    pots
}

/// The pots as PokerKit cuts them anew, once the hands that win none of the first `pots` are gone.
/// One low hand has it split every pot, and where nobody has a low, all share that half.
fn contest_among_winners(mut seats: Seats, pots: &Pots, strengths: &Strengths) -> Pots {
    for player in Player::all(seats.len() as u8) {
        if !pots
            .iter()
            .any(|pot| pot.winners.contains(&player) || pot.low_winners.contains(&player))
        {
            seats[player].status = Status::Folded;
        }
    }
    contest(&seats, strengths, pots.iter().any(|pot| !pot.low_winners.is_empty()))
}
