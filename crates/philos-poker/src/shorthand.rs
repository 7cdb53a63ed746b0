//! Bets as people say them, where only the state knows the amount.

use philos_core::{Event, Game, SyntaxError, text::Words};

use crate::{Illegal, Move, Poker, Seat};

/// The move that `text` stands for, if it is `all-in`, `call` with its amount, or `bet` or `raise`
/// where only one amount is legal. `seat` is the player's to move, and `standing` the bet to match.
/// The move is still to be checked.
pub(crate) fn read(
    game: &Poker,
    seat: Seat,
    standing: u64,
    text: &str,
) -> Option<Result<Move, SyntaxError>> {
    let mut words = Words::new(text);
    let to = |total| if standing == 0 { Move::Bet(total) } else { Move::Raise(total) };
    let mv = if words.accept("call") {
        let (at_amount, due) = (words, game.choices()?.call);
        let amount: u64 = words.word().parse().ok()?;
        if due > 0 && amount != due && amount != seat.bet + due {
            return Some(Err(at_amount.expected("the chips that a call takes, or no amount")));
        }
        Move::Call
    } else if words.accept("bet") || words.accept("raise") {
        to(game.choices()?.raise.filter(|amounts| amounts.least == amounts.most)?.least)
    } else if ["all-in", "allin"].iter().any(|word| words.accept(word))
        || words.accept("all") && words.accept("in")
    {
        let total = seat.bet + seat.stack;
        let unanswerable = game.check(Event::Move(to(total))) == Err(Illegal::NobodyCanCall);
        if total <= standing || unanswerable { Move::Call } else { to(total) }
    } else {
        return None;
    };
    words.is_empty().then_some(Ok(mv))
}
