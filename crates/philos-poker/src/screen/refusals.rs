//! The messages of the rules that can be broken.

use philos_scene::{Message, message, shared};

use crate::Illegal;

pub(super) fn refusal(illegal: Illegal) -> Message {
    use Illegal::*;

    match illegal {
        Common(refusal) => shared::refusal(refusal),
        DownCardDue(player) => message!("poker-refused-down-card-due", player),
        UpCardDue(player) => message!("poker-refused-up-card-due", player),
        BoardCardDue => message!("poker-refused-board-card-due"),
        NotInStock(card) => message!("misdeal-not-in-stock", card),
        BettingDue => message!("poker-refused-betting-due"),
        BetToCall(chips) => message!("poker-refused-bet-to-call", chips),
        NothingToCall => message!("poker-refused-nothing-to-call"),
        AlreadyOpened(chips) => message!("poker-refused-already-opened", chips),
        NothingToRaise => message!("poker-refused-nothing-to-raise"),
        CannotCover => message!("poker-refused-cannot-cover"),
        NobodyCanCall => message!("poker-refused-nobody-can-call"),
        Capped(cap) => message!("poker-refused-capped", cap),
        NotReopened => message!("poker-refused-not-reopened"),
        BeyondStack(chips) => message!("poker-refused-beyond-stack", chips),
        TooLittle(chips) => message!("poker-refused-too-little", chips),
        OverLimit(chips) => message!("poker-refused-over-limit", chips),
        NoMultiple(chips) => message!("poker-refused-no-multiple", chips),
        FoldWithoutBet => message!("poker-refused-fold-without-bet"),
        OthersAllIn => message!("poker-refused-others-all-in"),
        ExchangeDue => message!("poker-refused-exchange-due"),
        FoldInExchange => message!("poker-refused-fold-in-exchange"),
        AllIn => message!("poker-refused-all-in"),
        NotHeld(piece) => message!("refused-not-held", piece),
        DiscardCount(count) => message!("poker-refused-discard-count", count),
        NoOpenCard => message!("poker-refused-no-open-card"),
        OneOpenCard => message!("poker-refused-one-open-card"),
        SwapDue => message!("poker-refused-swap-due"),
        NoSwap => message!("poker-refused-no-swap"),
        SwapCount => message!("poker-refused-swap-count"),
        NotOffered(card) => message!("poker-refused-not-offered", card),
        BringInDue => message!("poker-refused-bring-in-due"),
        NoBringIn => message!("poker-refused-no-bring-in"),
        NoShowdown => message!("poker-refused-no-showdown"),
        ShowdownDue => message!("poker-refused-showdown-due"),
        LastClaim => message!("poker-refused-last-claim"),
        WrongShow => message!("poker-refused-wrong-show"),
    }
}
