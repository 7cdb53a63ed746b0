use philos_core::{Player, Refusal, cards::Card};

/// The rule that an event breaks. It tells only what the player to move may know.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// A reason that all games share.
    #[error(transparent)]
    Common(#[from] Refusal),

    /// The next card is this player's, face down.
    #[error("the next card goes face down to player {0}")]
    DownCardDue(Player),
    /// The next card is this player's, face up.
    #[error("the next card goes face up to player {0}")]
    UpCardDue(Player),
    /// The next card is the board's.
    #[error("the next card goes to the board")]
    BoardCardDue,
    /// The stock does not hold the card.
    #[error("{0} is not in the stock")]
    NotInStock(Card),

    /// A move of the exchange comes in a betting round.
    #[error("this is a betting round: no cards are exchanged now")]
    BettingDue,
    /// The player checks, with so much to call.
    #[error("you cannot check: it is {0} to call")]
    BetToCall(u64),
    /// The player calls, with nothing to call.
    #[error("there is nothing to call: you may check")]
    NothingToCall,
    /// The player bets, although this bet stands.
    #[error("a bet of {0} stands: say `raise` and your new total")]
    AlreadyOpened(u64),
    /// The player raises, although nobody has bet.
    #[error("nobody has bet yet: say `bet` and the amount")]
    NothingToRaise,
    /// The player's chips do not go beyond the standing bet.
    #[error("you have too few chips to raise")]
    CannotCover,
    /// No opponent's chips go beyond the standing bet.
    #[error("you cannot bet or raise: no opponent has the chips to answer it")]
    NobodyCanCall,
    /// The betting round has had so many bets and raises.
    #[error("the betting is capped at {0} in a round, counting the bet and each raise")]
    Capped(u8),
    /// Since the player acted, there have only been all-ins that add up to less than a full raise.
    #[error("you have acted, and nobody has made a full raise since: call or fold")]
    NotReopened,
    /// The amount is more than this, with which the player is all-in.
    #[error("you can go only to {0}, which is all-in")]
    BeyondStack(u64),
    /// The amount is less than this.
    #[error("you must go to at least {0}")]
    TooLittle(u64),
    /// The amount is more than this limit.
    #[error("the limit lets you go only to {0}")]
    OverLimit(u64),
    /// The raise is neither all-in nor to a multiple of this standing bet.
    #[error("a raise goes to a whole multiple of the standing bet, {0}, unless it is all-in")]
    NoMultiple(u64),
    /// The player folds with nothing to call, under `free-fold=off`.
    #[error("you may fold only against a bet")]
    FoldWithoutBet,
    /// The player folds with nothing to call, and nobody else can bet.
    #[error("you cannot fold: the others are all-in, and you have nothing to call")]
    OthersAllIn,

    /// A move of a betting round comes in the exchange.
    #[error("this is the exchange: change some cards, or stand")]
    ExchangeDue,
    /// The player folds in an exchange that does not allow it.
    #[error("you may fold in the exchange only with exchange=book")]
    FoldInExchange,
    /// The player folds in the exchange, although all-in.
    #[error("you are all-in, and cannot fold")]
    AllIn,
    /// The player does not hold the card, or not so often.
    #[error("you do not hold {0}")]
    NotHeld(Card),
    /// This many cards cannot be discarded.
    #[error("you cannot discard exactly {0} cards: put down 1, 2, 3 or all 5, or stand")]
    DiscardCount(u8),
    /// A face-up card is asked for in an exchange that has none.
    #[error("a card is dealt face up only with exchange=book")]
    NoOpenCard,
    /// A face-up card is asked for in place of several.
    #[error("a card is dealt face up only for a single discard")]
    OneOpenCard,
    /// The player discards under `exchange=open`.
    #[error("nothing is drawn with exchange=open: swap for face-up cards, or stand")]
    SwapDue,
    /// The player swaps in an exchange without face-up cards.
    #[error("there are no face-up cards to swap for: discard, or stand")]
    NoSwap,
    /// The two sides of a swap differ in size, or have more than three cards.
    #[error("a swap is of one, two or three cards for as many")]
    SwapCount,
    /// The card is not among those that lie face up.
    #[error("{0} is not among the face-up cards")]
    NotOffered(Card),

    /// The player folds, checks or calls, but has to bring in.
    #[error("your up-card makes you open: say `bring-in`, or bet")]
    BringInDue,
    /// The player brings in, although no bring-in is due.
    #[error("no bring-in is due")]
    NoBringIn,
    /// The player shows or mucks, although this is no showdown with `muck=on`.
    #[error("hands are shown or mucked only at the showdown, with muck=on")]
    NoShowdown,
    /// Another move comes at the showdown.
    #[error("this is the showdown: show or muck")]
    ShowdownDue,
    /// The player mucks, although nobody else can win one of the pots.
    #[error("you are the last with a claim to a pot, and must show")]
    LastClaim,
    /// The cards that are shown are not the player's face-down ones.
    #[error("show all your face-down cards and no others, or just say `show`")]
    WrongShow,
}
