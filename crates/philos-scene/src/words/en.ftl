### The sentences that all games share.

## Names

player = Player { $number }
side-white = White
side-black = Black
side-red = Red
side-green = Green
side-yellow = Yellow
side-blue = Blue
joker = joker
suit =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
rank =
    { $rank ->
        [two] two
        [three] three
        [four] four
        [five] five
        [six] six
        [seven] seven
        [eight] eight
        [nine] nine
        [ten] ten
        [jack] jack
        [queen] queen
        [king] king
       *[ace] ace
    }
value-on = On
value-off = Off

## Happenings

played = { $player } plays { $event }.
happened = { $event }
rolled = { $player } rolls { $dice }.
passed = { $player } passes.
dealt-cards = { $player } is dealt { $things }.
dealt-tiles = { $player } is dealt { $things }.
dealt-hidden-cards =
    { $player } is dealt { $count ->
        [one] a card
       *[other] { $count } cards
    }.
dealt-hidden-tiles =
    { $player } is dealt { $count ->
        [one] a tile
       *[other] { $count } tiles
    }.
drew = { $player } draws { $things }.
drew-hidden-cards =
    { $player } draws { $count ->
        [one] a card
       *[other] { $count } cards
    }.
drew-hidden-tiles =
    { $player } draws { $count ->
        [one] a tile
       *[other] { $count } tiles
    }.
turned-up = { $card } is turned up.
scored =
    { $player } scores { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
resigned = { $player } resigns.
flagged = { $player } runs out of time.
offered-draw = { $player } offers a draw.
accepted-draw = { $player } accepts the draw.
declined-draw = { $player } declines the draw.

## Endings

ending-target = The target is reached.
ending-rounds = The last round is played.
ending-agreement = The game is drawn by agreement.
game-over = The game is over.
won =
    { $count ->
        [one] { $players } wins.
       *[other] The winners are { $players }.
    }
nobody-won = It is a draw.

## The bar under the table

your-move = Your move.
your-roll = Your roll.
to-move = { $player } is to move.
to-roll = { $player } is to roll.
dealing = One moment…
round-over = The round is over.
your-reply = Do you want to reply?
button-roll = Roll
button-next-round = Next round
button-skip-reply = Let it go
button-back = Back
button-menu = More
button-close = Close
button-result = Last round
declare-resign = Resign
declare-offer = Offer a draw
declare-accept = Accept the draw
declare-decline = Decline the draw

## Name plates and score sheets

has-left = has left
round-number = Round { $round }
round-of = Round { $round } of { $rounds }
playing-to = Playing to { $target }
card-count =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
tile-count =
    { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    }
sheet-player = Player
sheet-points = Points
sheet-total = Total

## A table of cards or tiles

stock-count = Stock: { $count }
pile-count = Pile: { $count }
draw-from-stock = Draw from the stock
went-to-stock = { $player } goes to the stock.
restocked = The pile is shuffled into a new stock.
left-with = { $player } is left with { $things }.
went-out = { $player } goes out and wins the round.
lost-points =
    { $player } loses { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
sheet-totals = The totals
sheet-left = In hand
button-pass = Pass
button-draw = Draw
button-discard = Discard
take-card = Take { $card }
choose-card = Choose { $card }
unchoose-card = Put { $card } back
discard-card = Discard { $card }
took-card = { $player } takes { $card } from the pile.
discarded = { $player } discards { $card }.
prompt-draw-or-take = Draw from the stock, or take { $card }.
prompt-discard = Choose a card to discard.
prompt-discard-this = Discard { $card }, or choose another card.
refused-draw-first = Draw first: from the stock, or the top card of the pile.
refused-choose-first = Choose a card from your hand first.
refused-just-taken = You have just taken { $card }: discard another card.
refused-not-your-hand = That is not your hand.
refused-not-held = You do not hold { $piece }.

## Chequered boards

board-no-captures = Nothing captured yet
board-piece-count =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
board-offers-draw = offers a draw
board-prompt-capture = Your move. You must capture.
board-prompt-destination = Choose where it goes.
board-prompt-go-on = Go on capturing.
board-pick = Pick up the piece on { $square }
board-drop = Leave the piece on { $square }
board-step = Move to { $square }
board-jump = Jump over { $over } to { $square }
board-shortcut = Make the whole capture { $notation }
board-moved = { $player } plays { $notation }.
board-captured =
    { $player } captures { $count ->
        [one] the piece on { $squares }
       *[other] { $count } pieces: { $squares }
    }.
board-crowned = { $player } gets a king on { $square }.
board-ending-no-pieces = { $player } has no pieces left.
board-ending-blocked = { $player } cannot move.
board-ending-repetition = The same position stands for the third time.
board-refused-light-square = Play is on the dark squares only.
board-refused-no-piece = There is no piece on { $square }.
board-refused-not-yours = The piece on { $square } is your opponent’s.
board-refused-stuck = The piece on { $square } has no move.
board-refused-cannot-reach = No step or jump leads from { $from } to { $to }.
board-refused-occupied = Square { $square } is occupied.
board-refused-jumped-twice = The piece on { $square } cannot be jumped twice.
board-refused-step-ends-move = A move that captures nothing ends on { $square }.
board-refused-must-capture = You must capture: your piece on { $from } can jump { $over }.
board-refused-must-go-on = You must go on capturing: from { $at } you can jump { $over }.
board-refused-ambiguous = That could be { $one } or { $other }: give the squares on the way.

## Refusals

refused-game-over = The game is over.
refused-chance-due = No player is to move: a roll or a deal comes first.
refused-move-due = Nothing is to be rolled or dealt: { $player } is to move.
refused-no-such-player = There is no player { $number }.
refused-offer-stands = { $player } has already offered a draw.
refused-no-offer = Your opponent has not offered a draw.
refused-has-left = { $player } has left the game.
refused-not-your-turn = It is not your turn.
refused-not-yours = That is not yours to play or declare.
refused-syntax = “{ $found }” cannot be read: expected { $expected }.
refused-no-chance-due = Nothing is to be rolled or dealt now.
refused-no-seed = This table has no seed: the host says what was rolled or dealt.
refused-too-long = That text is too long.
refused-full = The game has as many events as it may have.
refused-paused = The next round has not been begun.
refused-spectator = Only a player can click.
refused-no-target = There is nothing to click there.
refused-roll-first = Roll first.
refused-menu-open = Choose from the menu, or close it.
refused-amount = The amount must be from { $least } to { $most }, in steps of { $step }.
refused-no-amount = That takes no amount.
misdeal-due-to = The next card goes to { $player }.
misdeal-upcard-due = The next card is turned up to start the pile.
misdeal-not-in-stock = { $card } is not in the stock.

## Sessions

refused-seat-count = { $named } seats are named, and the game has { $players } players.
refused-nothing-to-undo = There is no move to take back.
refused-stale-cursor = The events up to that point have been taken back.
refused-nobody-to-move = No player is to move, so no bot can.
refused-not-a-bot = { $player } is not one of the named bots.
refused-bot = The bot of { $player } has failed: { $reason }.
refused-no-clock = This game has no clock.
refused-no-flag = This game cannot be played with a clock.
refused-out-of-time = { $player } has run out of time.
refused-tag = A record cannot hold that tag: { $reason }.
handover = { $player } is next. The others should look away.
button-handover = Show my hand
hint = Hint: { $move }
no-hint = There is no move to make now.
took-back = { $player } takes a move back.

## A scene in words

thing-card = { $rank } of { $suit }
thing-card-back = face-down card
thing-tile-back = face-down tile
thing-chips =
    { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }
thing-piece =
    { $colour ->
        [red] red
        [green] green
        [yellow] yellow
        [blue] blue
        [purple] purple
        [orange] orange
        [teal] teal
        [pink] pink
        [white] white
       *[black] black
    } { $kind ->
        [pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
        [king] king
        [crowned] king
        [token] token
       *[man] piece
    }
thing-selected = { $thing } (selected)
place-hand = In the hand of { $player }
place-taken = Taken by { $player }
place-stock = Stock
place-pile = Pile
place-dice =
    { $owned ->
        [yes] Dice of { $player }
       *[no] Dice
    }
