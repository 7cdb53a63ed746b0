gin-title = Gin rummy
gin-about =
    Collect melds in your hand: three or four of one rank, or a run of three or more in one suit, ace low. Your other cards are deadwood: an ace counts 1, a court card 10, and any other its number.

    In your turn, draw from the stock or take the top card of the pile, and then discard. You may knock with your discard if the deadwood that is left is within the limit. Your opponent then lays off what fits your melds, and you score the difference in deadwood.

    A knock without deadwood is gin: nothing is laid off, and you score 25 more. If your opponent has no more deadwood than you, that is an undercut, and they score the difference and 25.

## Options

gin-option-knock = Knock limit
gin-option-knock-help = The most deadwood with which a player may knock; 0 for gin only. In Oklahoma gin it is the value of the round's first upcard, where an ace means gin only.
gin-option-knock-upcard = The upcard's value
gin-option-turn-limit = Turn limit
gin-option-turn-limit-help = A round is void after so many turns; 0 for never.
gin-option-rounds = Rounds
gin-option-rounds-help = The game ends after so many rounds, void ones included; 0 for never.
gin-option-target = Target score
gin-option-target-help = The game ends once a total reaches this; 0 for never.

## The table

gin-limit =
    { $limit ->
        [0] Gin only
       *[other] Knock at { $limit }
    }
gin-deadwood =
    { $after ->
        [yes] After the discard
       *[no] Deadwood
    }
gin-knocker = knocked
gin-sheet-deadwood = Deadwood
gin-button-prepare = Knock…
gin-button-knock =
    { $deadwood ->
        [0] Gin!
       *[other] Knock
    }
gin-prompt-offer = Take { $card }, or pass.
gin-prompt-may-knock = Choose a card to discard. You may knock.
gin-prompt-knock =
    { $deadwood ->
        [0] Discard { $card }, or go gin with it.
       *[other] Discard { $card }, or knock with { $deadwood } deadwood.
    }
gin-both-passed = You have both passed the upcard: draw from the stock.

## Happenings

gin-knocked = { $player } discards { $card } and knocks.
gin-showed =
    { $deadwood ->
        [0] { $player } has no deadwood.
       *[other] { $player } has { $deadwood } deadwood: { $cards }.
    }
gin-laid-off = { $player } lays off { $cards }.
gin-sum =
    { $bonus ->
        [0] The count is { $more } − { $less } = { $points }.
       *[other] With the bonus, the count is { $more } − { $less } + { $bonus } = { $points }.
    }
gin-won-knock = { $player } wins the round with a knock.
gin-won-gin = { $player } wins the round with gin.
gin-won-undercut = { $player } wins the round with an undercut.
gin-void-stock = The round is void: only two cards are left in the stock.
gin-void-turn-limit = The round is void: it has reached the turn limit.

## Refusals

gin-refused-offered = The upcard is offered to you first: take it, or pass.
gin-refused-already-drawn = You have already drawn: discard or knock.
gin-refused-deadwood = That leaves { $deadwood } deadwood, and you may knock with at most { $limit }.

## The terminal

gin-terminal-about = Collect melds in your hand: three or more of one rank, or in a run of one suit, ace low. Your other cards are deadwood: an ace 1, a court card 10. In a turn you draw and discard. Knock when your deadwood is within the limit; the lower hand scores the difference, and 25 more for gin (no deadwood) or for beating the knocker. Each row shows a player's total and cards, with your melds in brackets.
gin-terminal-moves =
    stock, draw  draw a face-down card
    take  or take the top card of the pile
    pass  decline the first card that is turned up
    discard Kd  end your turn; the card alone will do
    knock Kd  discard, and end the round

## A scene in words

gin-place-melds = Meld { $at }
