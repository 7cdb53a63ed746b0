rummy-title = Rummy
rummy-about =
    Get rid of your cards in melds: three or four of one rank, or a run of three or more in one suit. An ace stands before the two or after the king.

    In your turn, draw from the stock or take the top card of the pile. Then you may put down a meld, and lay off cards on any meld on the table. End your turn with a discard, which may not be the card that you have just taken.

    Whoever has no cards left wins the round, and scores the cards in the other hands: an ace 1, a court card 10, and any other its number.

## Options

rummy-option-players = Players
rummy-option-players-help = How many play.
rummy-option-melds = Melds in a turn
rummy-option-melds-help = How many new melds a player may put down in one turn.
rummy-option-melds-one = One
rummy-option-melds-many = Any number
rummy-option-go-out = Going out
rummy-option-go-out-help = Whether the last card may be melded or laid off, or must be discarded.
rummy-option-go-out-any = In any way
rummy-option-go-out-discard = With a discard
rummy-option-scoring = Scoring
rummy-option-scoring-help = Whether the winner scores the other hands, with an ace as 1; or everyone loses their own, with an ace as 11.
rummy-option-scoring-winner = The winner scores
rummy-option-scoring-penalty = Penalties
rummy-option-turn-limit = Turn limit
rummy-option-turn-limit-help = A round ends without a winner after so many turns; 0 for never.
rummy-option-rounds = Rounds
rummy-option-rounds-help = The game ends after so many rounds; 0 for never.
rummy-option-target = Target score
rummy-option-target-help = The game ends once a total or a penalty reaches this; 0 for never.
rummy-option-leaving = When a player leaves
rummy-option-leaving-help = Whether the others play on when a player resigns or runs out of time.
rummy-option-leaving-ends = The game ends
rummy-option-leaving-drop-out = The others play on

## The table

rummy-no-melds = No melds on the table
rummy-meld = Meld { $cards }
rummy-lay-off = Lay off { $card } on { $cards }
rummy-button-meld = Meld
rummy-prompt-choose-meld = Choose cards to meld, or one to lay off or discard.
rummy-prompt-choose-lay-off = Choose a card to lay off or discard.
rummy-prompt-meld = Put the meld down.
rummy-prompt-lay-off = Click a marked meld to lay off { $card }.
rummy-prompt-more = Choose the rest of the meld.
rummy-prompt-more-or-discard = Choose the rest of the meld, or discard { $card }.

## Happenings

rummy-melded = { $player } melds { $cards }.
rummy-laid-off = { $player } lays off { $card } on { $cards }.
rummy-nobody-out = The round ends, and nobody has gone out.

## Refusals

rummy-refused-one-card = Cards are laid off and discarded one at a time.
rummy-refused-already-drawn = You have already drawn: meld, lay off or discard.
rummy-refused-no-stock = The stock is empty, and no discards are left to make a new one: take the top one.
rummy-refused-no-pile = The pile is empty: draw from the stock.
rummy-refused-second-meld = You may put down only one meld in a turn.
rummy-refused-no-such-meld = There is no meld { $number } on the table; they are numbered from 0.
rummy-refused-does-not-fit =
    { $card } does not go on { $cards }, which takes { $count ->
        [0] no more cards
       *[other] only { $wanted }
    }.
rummy-refused-must-keep = You must keep a card to discard.
rummy-refused-too-few = A meld has at least three cards.
rummy-refused-joker = Rummy is played without jokers.
rummy-refused-mixed = A meld is of one rank or of one suit, and { $one } and { $other } share neither.
rummy-refused-gap = A run has no gaps, and { $card } is missing.
rummy-refused-no-run = You can put down no run that has { $cards }.
rummy-refused-corner = A run does not turn the corner: an ace stands before the two or after the king.

## The terminal

rummy-terminal-about = Get rid of your cards in melds: three or more of one rank, or in a run of one suit. In a turn you draw, put down what you like, and discard. Each row shows a player's total and cards.
rummy-terminal-moves =
    stock, draw  draw a face-down card
    take  or take the top discard
    meld 7s 8s 9s  put down a meld; the cards alone will do
    layoff Ts 0  add a card to meld 0 on the table
    discard Kd  end your turn; the card alone will do

## A scene in words

rummy-place-melds = Meld { $at }
