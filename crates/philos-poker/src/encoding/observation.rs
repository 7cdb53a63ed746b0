//! The observation. A part about cards that the variant does not have is left out.

use philos_core::{Game, Player, cards::CardBag};
use philos_env::Observation;

use super::{
    CARDS,
    actions::Entered,
    has_exchange,
    memory::{Conduct, Memory},
};
use crate::{Exchange, Phase, Poker, Seat, Variant};

/// A number of chips on a logarithmic scale: itself up to 16, and then 8 more for each doubling.
#[inline]
pub(super) fn magnitude(chips: u64) -> u8 {
    let shift = (chips | 8).ilog2() - 3;
    (8 * u64::from(shift) + (chips >> shift)).min(255) as u8
}

/// Writes amounts as two bytes each: their share of all the chips, and their magnitude.
#[derive(Clone, Copy)]
struct Scale(u64);

impl Scale {
    /// No table has 2⁴⁴ chips, so the shares have bits to spare and cannot overflow.
    const FRACTION_BITS: u32 = 48;

    #[inline]
    fn new(all_chips: u64) -> Self {
        Self((255_u64 << Self::FRACTION_BITS).div_ceil(all_chips.max(1)))
    }

    #[inline]
    fn write(self, bytes: &mut [u8], amounts: impl IntoIterator<Item = u64>) {
        for (pair, chips) in bytes.as_chunks_mut().0.iter_mut().zip(amounts) {
            *pair = self.pair(chips);
        }
    }

    /// Writes an `amount` of each of the `seats`, going round the table from `first`.
    #[inline]
    fn each_seat(self, bytes: &mut [u8], seats: &[Seat], first: Player, amount: fn(&Seat) -> u64) {
        let mut player = first;
        for pair in bytes.as_chunks_mut().0 {
            *pair = self.pair(amount(&seats[player.index()]));
            player = player.left(seats.len() as u8);
        }
    }

    #[inline]
    fn pair(self, chips: u64) -> [u8; 2] {
        let share = chips.saturating_mul(self.0) >> Self::FRACTION_BITS;
        [share.min(255) as u8, magnitude(chips)]
    }
}

#[inline]
pub(super) fn write(
    game: &Poker,
    seat: Player,
    memory: &Memory,
    draft: Option<&Entered>,
    out: &mut impl Observation,
) {
    cards(game, seat, memory, draft, out);
    chips(game, seat, draft, out);
    history(game, seat, memory, out);

    let (rules, round, seats) = (game.rules(), game.current(), (seat, game.players()));
    let flag = |test: fn(&Seat) -> bool| move |player: Player| test(&round.seats[player]).into();
    out.each_player("in", seats, 1, flag(Seat::is_in));
    out.each_player("all-in", seats, 1, flag(Seat::is_all_in));
    out.player("dealer", seats, Some(round.dealer));
    out.player("to-move", seats, game.turn().player());
    out.one_hot("street", rules.streets().len(), Some(round.street.into()));
    let phases = [Phase::Bet, Phase::Exchange, Phase::Showdown];
    out.one_hot("phase", phases.len(), phases.iter().position(|&phase| phase == round.phase));
    out.count(
        "rounds-left",
        255,
        match rules.rounds {
            0 => usize::MAX,
            rounds => u32::from(rounds).saturating_sub(game.round()) as usize,
        },
    );
}

#[inline]
fn cards(
    game: &Poker,
    seat: Player,
    memory: &Memory,
    draft: Option<&Entered>,
    out: &mut impl Observation,
) {
    let (rules, round, players) = (game.rules(), game.current(), game.players());
    let last = rules.description().last_street();
    out.cards("hand", [CARDS], 0, [round.hands[seat].down]);
    if last.board > 0 || last.may_share {
        out.cards("board", [CARDS], 0, [round.board]);
        let order = out.part("board-order", [CARDS], 5);
        (1..=5).zip(round.board_order).for_each(|(nth, card)| order[card.index()] = nth);
    }
    if last.up > 0 || rules.variant == Variant::Draw || rules.muck {
        out.cards(
            "up",
            [players.into(), CARDS],
            0,
            seat.onwards(players).map(|player| round.hands[player].up),
        );
        out.cards("folded", [CARDS], 0, [memory.folded]);
    }
    if has_exchange(rules) {
        out.cards("discards", [CARDS], 0, [round.hands[seat].discards]);
        out.cards("giving", [CARDS], 0, [draft.map_or(CardBag::EMPTY, |draft| draft.give)]);
    }
    if rules.exchange == Exchange::Open {
        out.cards("taking", [CARDS], 0, [draft.map_or(CardBag::EMPTY, |draft| draft.take)]);
    }
}

#[inline]
fn chips(game: &Poker, seat: Player, draft: Option<&Entered>, out: &mut impl Observation) {
    let (round, players) = (game.current(), game.players());
    let scale = Scale::new(round.seats.iter().map(Seat::chips).sum());
    scale.each_seat(out.part("stacks", [players.into(), 2], 255), &round.seats, seat, |seat| {
        seat.stack
    });
    scale
        .each_seat(out.part("bets", [players.into(), 2], 255), &round.seats, seat, |seat| seat.bet);
    scale.each_seat(out.part("put-in", [players.into(), 2], 255), &round.seats, seat, Seat::put_in);
    scale.write(out.part("pot", [2], 255), [round.seats.iter().map(Seat::put_in).sum()]);
    scale.write(out.part("stake", [2], 255), [round.stakes.bet]);
    scale.write(
        out.part("call", [2], 255),
        draft.and_then(|draft| draft.choices).map(|choices| choices.call),
    );
    scale.write(out.part("raises", [4, 2], 255), draft.map_or([0; 4], |draft| draft.sizes));
}

#[inline]
fn history(game: &Poker, seat: Player, memory: &Memory, out: &mut impl Observation) {
    let (players, streets) = (game.players(), game.rules().streets().len());
    let dims = [streets, players.into()];
    // The streets to come have nothing to tell.
    let played = &memory.conduct[..=game.current().street.into()];
    let tell = |bytes: &mut [u8], max: u8, value: fn(&Conduct) -> u8| {
        let (mut street, mut player) = (0, seat);
        for byte in &mut bytes[..played.len() * usize::from(players)] {
            *byte = value(&played[street][player.index()]).min(max);
            player = player.left(players);
            street += usize::from(player == seat);
        }
    };
    tell(out.part("checked", dims, 1), 1, |conduct| conduct.checks);
    tell(out.part("called", dims, 4), 4, |conduct| conduct.calls);
    tell(out.part("raised", dims, 4), 4, |conduct| conduct.raises);
    tell(out.part("wagered", dims, 255), 255, |conduct| conduct.bet);
    let place =
        |player: u8| if player < seat.0 { player + players - seat.0 } else { player - seat.0 };
    let aggressors = out.part("aggressor", dims, 1);
    for (street, last) in memory.aggressors[..played.len()].iter().enumerate() {
        if let Some(player) = *last {
            aggressors[street * usize::from(players) + usize::from(place(player))] = 1;
        }
    }
    if has_exchange(game.rules()) {
        tell(out.part("drew", dims, 5), 5, |conduct| conduct.drew);
    }
}
