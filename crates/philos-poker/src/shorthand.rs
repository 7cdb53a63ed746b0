//! Moves as people say them, where only the state knows the amount or the cards.

use philos_core::{SyntaxError, text::Words};

use crate::{Illegal, Move, Phase, Rules, round::Round};

/// The move that `text` stands for, if it is `all-in`, `show` alone, `call` with its amount, or `bet`, `raise` or
/// `complete` where only one amount is legal. The move is still to be checked.
pub(crate) fn read(rules: &Rules, round: &Round, text: &str) -> Option<Result<Move, SyntaxError>> {
    let (seat, standing) = (round.seats[round.player], round.betting.standing);
    let spot = (round.phase == Phase::Bet).then(|| round.spot(rules));
    let choices = spot.as_ref().map(|spot| spot.choices());
    let mut words = Words::new(text);
    let to = |total| if standing == 0 { Move::Bet(total) } else { Move::Raise(total) };
    let mv = if words.accept("call") {
        let (at_amount, due) = (words, choices?.call);
        let amount: u64 = words.word().parse().ok()?;
        if due > 0 && amount != due && amount != seat.bet + due {
            return Some(Err(at_amount.expected("the chips that a call takes, or no amount")));
        }
        Move::Call
    } else if words.accept("show") {
        Move::Show(round.hands[round.player].down)
    } else if words.accept("bring-in") {
        (words.word().parse() == Ok(choices?.call)).then_some(Move::BringIn)?
    } else if ["bet", "raise", "complete"].iter().any(|word| words.accept(word)) {
        to(choices?.raise.filter(|amounts| amounts.least == amounts.most)?.least)
    } else if ["all-in", "allin"].iter().any(|word| words.accept(word))
        || words.accept("all") && words.accept("in")
    {
        let total = seat.bet + seat.stack;
        let unanswerable =
            spot.is_some_and(|spot| spot.check(to(total)) == Err(Illegal::NobodyCanCall));
        if total <= standing || unanswerable { Move::Call } else { to(total) }
    } else {
        return None;
    };
    words.is_empty().then_some(Ok(mv))
}
