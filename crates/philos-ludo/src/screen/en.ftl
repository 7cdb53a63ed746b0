### Ludo. A square is named by a token's progress, which is 0 on its owner's start square.

ludo-title = Ludo
ludo-about =
    Race your four tokens from your yard, once round the track and up your own garden path into the house. The first to bring all four home wins. The highest roll begins.

    In your turn you roll, and move one token that far. With a six you may instead bring a token from the yard to your start square, and then roll again. A token that ends on an enemy sends it back to its yard.

    The house needs an exact roll. With a higher one a token may bounce back from it by what is left. Squares are counted from a player’s own start square, which is 0.

## Options

ludo-option-players = Players
ludo-option-players-help = How many play. Two sit opposite each other.
ludo-option-board = Board
ludo-option-board-help = How many squares the track has.
ludo-option-overshoot = Too high a roll
ludo-option-overshoot-help = What becomes of a token whose roll is too high for the house.
ludo-option-overshoot-bounce = It may bounce back
ludo-option-overshoot-stay = It stays
ludo-option-overshoot-enter = It enters the house
ludo-option-six-again = Every six rolls again
ludo-option-six-again-help = Every six earns another roll, and not only one that brings a token out.
ludo-option-dice = Dice
ludo-option-dice-help = One die; or two, which move one token by their total or are played one at a time.
ludo-option-dice-one = One die
ludo-option-dice-sum = Two, added up
ludo-option-dice-split = Two, one at a time
ludo-option-own-square = Landing on an own token
ludo-option-own-square-help = What happens when a move would end on one of your own tokens. A pair that shares a square is captured together. One that blocks can be neither captured nor passed.
ludo-option-own-square-forbidden = Not allowed
ludo-option-own-square-behind = Stop behind it
ludo-option-own-square-share = Share the square
ludo-option-own-square-block = Form a block
ludo-option-safe-start = Safe start squares
ludo-option-safe-start-help = A token on its own start square cannot be captured.
ludo-option-three-sixes = Third six in a row
ludo-option-three-sixes-help = Whether the third six in a row is played, or ends the turn. It needs one die.
ludo-option-three-sixes-play = Is played
ludo-option-three-sixes-forfeit = Ends the turn
ludo-option-stars = Safe star squares
ludo-option-stars-help = Nobody is captured on a start square, or on the eighth square after one. It needs the board of 52 squares.
ludo-option-tries = Tries for a six
ludo-option-tries-help = How often you may roll for a six when all you could do is bring a token out.
ludo-option-must-enter = A six must enter
ludo-option-must-enter-help = A six must bring a token out of the yard if it can.
ludo-option-bonus = Bonus roll
ludo-option-bonus-help = A capture, or reaching the house, earns another roll.
ludo-option-finish = Play until
ludo-option-finish-help = Whether the game ends when one player is home, or the others play on for their places.
ludo-option-finish-first = The first is home
ludo-option-finish-all = All are placed
ludo-option-teams = Partners
ludo-option-teams-help = Four play as two teams, with partners opposite. A player who is home moves the partner’s tokens.
ludo-option-leaving = When a player leaves
ludo-option-leaving-help = Whether the others play on when a player resigns or runs out of time.
ludo-option-leaving-ends = The game ends
ludo-option-leaving-drop-out = The others play on

## The table

ludo-home = { $count } of 4 home
ludo-place = Place { $place }
ludo-try = Try { $number } of { $tries }
ludo-sixes = { $count } sixes in a row
ludo-partner = With { $partner }
ludo-prompt-token = Choose a token to move.
ludo-prompt-token-or-pass = Choose a token to move, or pass.
ludo-prompt-partner = Choose one of your partner’s tokens to move.
ludo-prompt-die = Choose its square, or the die that it uses.
ludo-prompt-pass = This roll cannot be played, so you must pass.
ludo-target-enter = Bring a token out of the yard
ludo-target-move = Move the token on { $from } by { $by }
ludo-target-capture = { $deed }, and capture { $victim }
ludo-target-bounce = { $deed }, bouncing back from the house
ludo-target-house = { $deed }, into the house
ludo-target-pick-up = Pick up the token on { $from }
ludo-target-put-down = Put the token down again

## Happenings

ludo-rolled-to-start = { $player } rolls { $die } for the start.
ludo-tied = The highest roll is tied, so these roll again: { $players }.
ludo-begins = { $player } begins.
ludo-entered = { $player } brings a token out of the yard.
ludo-moved =
    { $player } moves by { $by }, from { $from } to { $safe ->
        [yes] { $to }, and is safe there
       *[no] { $to }
    }.
ludo-bounced = { $player } moves from { $from } to the house, and bounces back to { $to }.
ludo-reached-house =
    { $player } moves from { $from } into the { $bonus ->
        [yes] house, and earns another roll
       *[no] house
    }.
ludo-captured =
    { $player } sends { $count ->
        [one] a token
       *[other] { $count } tokens
    } of { $victim } back to the { $bonus ->
        [yes] yard, and earns another roll
       *[no] yard
    }.
ludo-for-partner = { $player } moves for { $owner }.
ludo-finished = { $player } has all four tokens home, and takes place { $place }.
ludo-finished-for-team = { $player } has all four tokens home, and now moves for { $partner }.
ludo-stuck = { $player } cannot move with { $dice }.
ludo-third-six = { $player } forfeits the third six in a row.

## Endings

ludo-ending-house = { $player } has all four tokens in the house.
ludo-ending-team = { $player } and { $partner } have all eight tokens in the house.

## Refusals

ludo-refused-no-token-there = Click one of the marked tokens.
ludo-refused-not-a-goal = Click a marked square, or the die that the token is to use.
ludo-refused-not-yours = That belongs to { $owner }.
ludo-refused-one-die = This roll is of one die, as in “die 4”.
ludo-refused-two-dice = This roll is of two dice, as in “dice 6 3”.
ludo-refused-not-rolled = You cannot move by { $by }: you have { $dice } to play.
ludo-refused-not-the-total = A token moves by the total of both dice, which is { $total }.
ludo-refused-no-token = You have no token on { $square }.
ludo-refused-in-house = Tokens in the house move no more.
ludo-refused-no-six = Only a six brings a token out of the yard.
ludo-refused-yard-empty = You have no token in the yard.
ludo-refused-overshoots = The house needs an exact roll, and that token is { $distance } from it.
ludo-refused-ends-where-it-began = That token would bounce back to where it began.
ludo-refused-own-token = It would land on your own token, on { $square }.
ludo-refused-own-pair = It would land on { $square }, which two of your tokens already share.
ludo-refused-no-room = Your own tokens stand on every square where that one could stop.
ludo-refused-blocked = The pair of tokens on { $square } blocks the way.
ludo-refused-safe-start = The token of { $owner } is safe on its start square.
ludo-refused-must-move = You may not pass while you can move, as with { $from }+{ $by }.
ludo-refused-third-six = The third six in a row is not played, so you must pass.
ludo-refused-must-enter = A six must bring a token out of the yard if it can.
ludo-refused-partners-token = It would land on your team’s other colour, on { $square }.
ludo-refused-has-finished = { $player } has already finished.

## The terminal

ludo-terminal-about = Race your four tokens clockwise from your start (*), once round and up your garden path (+) into the house (#). On the board a token is its owner's number: 0 is Red, 1 Green, 2 Yellow and 3 Blue. In a move it is named by how far it has come, as listed after `out`. With stars=on, nobody is captured on a start or a star (^), and & marks a crowd. With teams=on, the player opposite is your partner, whose tokens you move once yours are home.
ludo-terminal-moves =
    enter  bring a token from the yard to your start, with a six
    12+5  move the token that has come 12 squares by 5 more
    12  the same, if that token has only one move
    pass  when you need not move, or between tries for a six

## A scene in words

ludo-place-yard = Yard of { $player }
ludo-place-home = Home of { $player }
ludo-place-token = Step { $at } of the way of { $player }
