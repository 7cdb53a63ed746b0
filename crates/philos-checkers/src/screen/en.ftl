### The sentences of checkers.

checkers-title = Checkers
checkers-about =
    Take or block all enemy pieces. Play is on the dark squares, and Black moves first.

    A man steps one square diagonally forward, and captures by jumping forward over an enemy piece. Whoever can capture must, and the piece jumps on for as long as it can. A man that reaches the far row becomes a king, which goes backward too.

    Click a piece, and then each square on which it lands.

## Options

checkers-option-forced-capture = Forced capture
checkers-option-forced-capture-help = Whether a player who can capture must. A jump that is begun is always finished.
checkers-option-auto-draws = Automatic draws
checkers-option-auto-draws-help = Whether the third repetition, and 40 moves each without a capture or a move of a man, are a draw.

## Endings and refusals

checkers-ending-forty-moves = Each side has made 40 moves without a capture or a move of a man.
checkers-refused-backward = The man on { $square } moves and captures only forward.
checkers-refused-nothing-to-jump = There is no enemy piece on { $square } to jump.
checkers-refused-crowning-ends-move = The man is crowned on { $square }, which ends the move.

## The terminal

checkers-terminal-about = Take or block all enemy pieces. b and w are men, and B and W kings. The squares' numbers are beside the board.
checkers-terminal-moves =
    11-15  step from square 11 to square 15
    9x18, 9x18x27  jump once, or on and on
