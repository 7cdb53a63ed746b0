use core::fmt;

use philos_core::{
    PerPlayer, Player,
    cards::{CardBag, Held},
    declarations::Dropouts,
    text,
};

use crate::{
    Amounts, Betting, Cards, Choices, DealingOrder, Eliminations, Ending, MOST_PLAYERS, Phase,
    Pots, RoundResult, Rules, Seat, Status, order,
};

/// A game of poker as one viewer knows it. `Display` draws the table.
///
/// ```text
/// round 2   betting   pot 18   board 2c 9h Kd
///   player 0 D     94  ?? ??   bet 6
/// > player 1       88  Ah As
///   player 2      100  folded
/// player 1: fold, call 6, raise 12 (up to 88)
/// last round: 4 to player 0
/// ```
///
/// `choices` and `pots` follow from the rest. After editing a view's chips, empty those two, and
/// [`imagine`](philos_core::Game::imagine) works them out. It drops a dealing order that does not
/// fit its cards.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    /// The options.
    pub rules: Rules,
    /// Each player's chips.
    pub seats: PerPlayer<Seat, MOST_PLAYERS>,
    /// Each player's cards.
    pub hands: PerPlayer<Cards, MOST_PLAYERS>,
    /// The face-up cards in the middle: the board that all hands share, or those to swap for.
    pub board: CardBag,
    /// The cards that are not dealt, which only the host knows.
    pub stock: Held,
    /// Who deals this round.
    pub dealer: Player,
    /// How many of this round's betting rounds are over.
    pub street: u8,
    /// What the round waits for.
    pub phase: Phase,
    /// Whose turn it is; during a deal, who gets the next card that is not the board's.
    pub player: Player,
    /// The standing bet, and the raises that led to it.
    pub betting: Betting,
    /// In a betting round, what the player to move may do: the call, the least and the most raise.
    pub choices: Option<Choices>,
    /// The pots, without the bets of this betting round.
    pub pots: Pots,
    /// How many rounds are finished.
    pub rounds: u32,
    /// The showdown and the payouts of the last finished round.
    pub last_round: Option<RoundResult>,
    /// Why the game ended, once it has.
    pub ending: Option<Ending>,
    /// The cards of `board` in the order in which they came; empty if that is not known.
    #[cfg_attr(feature = "serde", serde(default))]
    pub board_order: DealingOrder,
    /// With `muck=on`, who would show first if this betting round were the last: whoever bet or
    /// raised last in it, or else its opener.
    #[cfg_attr(feature = "serde", serde(default))]
    pub first_to_show: Option<Player>,
    /// Who has left under `leaving=drop-out`, from the first.
    #[cfg_attr(feature = "serde", serde(default))]
    pub dropouts: Dropouts<MOST_PLAYERS>,
    /// With `levels`, who is out of the tournament, and in which place.
    #[cfg_attr(feature = "serde", serde(default))]
    pub eliminated: Eliminations,
}

impl View {
    fn write_heading(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(ending) = self.ending {
            return write!(f, "game over: {ending}");
        }
        let doing = match self.phase {
            Phase::Bet => "betting",
            Phase::Showdown => "showdown",
            Phase::Exchange | Phase::Drawing(_) => "exchange",
            Phase::Deal(_) | Phase::Over => "dealing",
        };
        write!(f, "round {}   {doing}   ", u64::from(self.rounds) + 1)?;
        if let Some(level) = self.rules.levels.at(self.rounds) {
            write!(f, "level {level}   ")?;
        }
        match &self.pots[..] {
            [] => f.write_str("pot 0")?,
            [pot] => write!(f, "pot {}", pot.amount)?,
            pots => write!(f, "pots {}", text::join(pots, "; "))?,
        }
        let board = order::arranged(self.board, self.board_order);
        if self.board.is_empty() { Ok(()) } else { write!(f, "   board {board}") }
    }

    fn write_seats(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |seat: &Seat| seat.stack.checked_ilog10().unwrap_or(0) as usize + 1;
        let width = self.seats.iter().map(digits).fold(6, usize::max);
        for ((player, seat), hand) in self.seats.entries().zip(self.hands.iter()) {
            let to_move = player == self.player
                && matches!(self.phase, Phase::Bet | Phase::Exchange | Phase::Showdown);
            let mark = if to_move { '>' } else { ' ' };
            let button = if player == self.dealer && self.ending.is_none() { 'D' } else { ' ' };
            write!(f, "\n{mark} player {player} {button} {:>width$}", seat.stack)?;
            match seat.status {
                Status::In if hand.down.is_empty() => {}
                Status::In => write!(f, "  {}", hand.down)?,
                Status::Folded => f.write_str("  folded")?,
                Status::Out => f.write_str("  out")?,
                Status::Left => f.write_str("  left")?,
            }
            if !hand.up.is_empty() {
                write!(f, "  showing {}", order::arranged(hand.up, hand.up_order))?;
            }
            if seat.is_in() && !hand.discards.is_empty() {
                write!(f, "   (discarded {})", hand.discards)?;
            }
            if seat.bet > 0 {
                write!(f, "   bet {}", seat.bet)?;
            }
            if seat.is_all_in() {
                f.write_str("   all-in")?;
            }
        }
        Ok(())
    }

    fn write_choices(&self, choices: Choices, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\nplayer {}: {}", self.player, if choices.fold { "fold, " } else { "" })?;
        match choices.call {
            chips if choices.bring_in => write!(f, "bring-in {chips}")?,
            0 => f.write_str("check")?,
            chips => write!(f, "call {chips}")?,
        }
        let Some(Amounts { least, most, step }) = choices.raise else { return Ok(()) };
        write!(f, ", {} {least}", if self.betting.standing == 0 { "bet" } else { "raise" })?;
        match step {
            _ if least == most => Ok(()),
            1 => write!(f, " (up to {most})"),
            _ => write!(f, " (up to {most}, in steps of {step})"),
        }
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_heading(f)?;
        self.write_seats(f)?;
        self.choices.map_or(Ok(()), |choices| self.write_choices(choices, f))?;
        self.last_round.as_ref().map_or(Ok(()), |result| write!(f, "\nlast round: {result}"))
    }
}
