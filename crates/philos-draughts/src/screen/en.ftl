### The sentences of draughts.

draughts-title = Draughts
draughts-about =
    Leave your opponent without a move. Play is on the dark squares, and White moves first.

    A man steps one square diagonally forward, and captures by jumping over a neighbour, forward or backward. On the far row it becomes a king, which moves and captures at any distance. You must capture, and except in Russian draughts as many pieces as you can.

    Click a piece, and then each square on which it lands.

## Options

draughts-option-variant = Variant
draughts-option-variant-help = The board, the choice among captures, and when a man is crowned.
draughts-option-variant-international = International
draughts-option-variant-brazilian = Brazilian
draughts-option-variant-russian = Russian
draughts-option-auto-draws = Automatic draws
draughts-option-auto-draws-help = Whether the third repetition, the limit on king moves and the limits of the short endgames are a draw.

## Endings

draughts-countdown =
    drawn in { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
draughts-ending-king-moves = Only kings have moved, without a capture, for as long as is allowed.
draughts-ending-two-against-one = One or two pieces have not beaten a lone king in the moves allowed.
draughts-ending-long-diagonal = A lone king has held the long diagonal for the moves allowed.
draughts-ending-three-against-one = A lone king has held out against three pieces or more for the moves allowed.
draughts-ending-same-material = Nothing has been captured or crowned in the moves allowed.

## Refusals

draughts-refused-off-board = This board has no square { $square }.
draughts-refused-backward = The man on { $square } goes backward only to capture.
draughts-refused-too-far = A man cannot go from { $from } to { $to }: it steps one square, or jumps a neighbour.
draughts-refused-own-piece = Your own piece on { $square } is in the way.
draughts-refused-two-at-once = One jump cannot take both { $one } and { $other }.
draughts-refused-nothing-to-jump = There is nothing to capture between { $from } and { $to }.
draughts-refused-jumped-twice = The piece on { $square } stays until the move ends, and cannot be jumped twice.
draughts-refused-must-land = The king must land where it can go on capturing: from { $at } it can jump { $over }.
draughts-refused-must-capture-most = You must capture the most pieces: { $notation } takes { $count }.
draughts-refused-listed-as = That move is entered as { $notation }.

## The terminal

draughts-terminal-about = Leave your opponent without a move. Men (w and b) step forward, and capture backward too. Kings (W and B) move and capture at any distance. You must capture, and except in Russian draughts as many pieces as you can.
draughts-terminal-moves =
    32-28, c3-d4  move a piece, on the 10x10 or the 8x8 board
    39x17, d4xf6  capture, from the first square to the last
    39x28x17  capture by these landing squares
