### The sentences of chess.

chess-title = Chess
chess-about =
    Checkmate the enemy king: attack it so that it has no escape. White moves first.

    A rook moves along ranks and files, a bishop along diagonals, and the queen both ways. The king moves one square. A knight leaps two squares one way and one across. A pawn steps forward, or two squares from its start, and captures diagonally; on the last rank it becomes another piece.

    Click a piece, and then where it goes. To castle, click the king and then the rook.

## Options

chess-option-chess960 = Chess960
chess-option-chess960-help = A number from 0 to 959 starts from that Chess960 position. “On” reads a given position as Chess960.
chess-option-auto-draws = Automatic draws
chess-option-auto-draws-help = Whether the fifth repetition, 75 moves without a capture or a pawn move, and too little material to mate end the game without a claim.

## Words that other sentences use

chess-piece =
    { $piece ->
       *[pawn] pawn
        [knight] knight
        [bishop] bishop
        [rook] rook
        [queen] queen
        [king] king
    }
chess-piece-object = { chess-piece }
chess-wing =
    { $wing ->
       *[kingside] kingside
        [queenside] queenside
    }

## Targets and prompts

chess-pick = Pick up the { chess-piece-object } on { $square }
chess-capture = Capture the { chess-piece-object } on { $square }
chess-castle = Castle { chess-wing }
chess-promote = Promote to a { chess-piece }
chess-declare-claim = Claim a draw
chess-declare-claim-with = Claim a draw with { $notation }
chess-prompt-promotion = What does the pawn become?
chess-prompt-check = Your move. You are in check.
chess-prompt-claim = Your move. You may claim a draw under “{ button-menu }”.

## Happenings

chess-moved = { $player } plays { $notation }: { chess-piece } from { $from } to { $to }.
chess-castled = { $player } plays { $notation }: castles { chess-wing }.
chess-captured = { $player } captures the { chess-piece-object } on { $square }.
chess-captured-en-passant = { $player } captures the pawn on { $square } en passant.
chess-promoted = { $player } promotes the pawn on { $square } to a { chess-piece }.
chess-checked = { $player } gives check with the { chess-piece } on { $square }.
chess-double-checked = { $player } gives double check.
chess-claimed = { $player } claims a draw.
chess-claimed-with = { $player } claims a draw with { $notation }.

## Endings

chess-ending-checkmate = { $player } gives checkmate.
chess-ending-flag-without-mate = { $player } runs out of time, but { $opponent } cannot mate.
chess-ending-stalemate = It is stalemate: there is no legal move, and no check.
chess-ending-dead-material = Neither side has the material to mate.
chess-ending-fifty-moves = Each side has made 50 moves without a capture or a pawn move.
chess-ending-fivefold-repetition = The same position stands for the fifth time.
chess-ending-seventy-five-moves = Each side has made 75 moves without a capture or a pawn move.

## Refusals

chess-refused-not-yours = The { chess-piece } on { $from } is not yours.
chess-refused-stuck = The { chess-piece } on { $square } has no move.
chess-refused-king-trapped = Your king has no safe square to go to.
chess-refused-own-piece = Your own { chess-piece } stands on { $to }.
chess-refused-cannot-reach = A { chess-piece } cannot move from { $from } to { $to }.
chess-refused-blocked = The { chess-piece } on { $from } is blocked by the piece on { $by }.
chess-refused-nothing-to-capture = A pawn moves diagonally only to capture, and there is nothing it may capture on { $square }.
chess-refused-pinned = The { chess-piece } on { $from } is pinned to your king by the piece on { $by }.
chess-refused-in-check = Your king is in check from the { chess-piece } on { $by }.
chess-refused-attacked = Your king would be attacked on { $square } by the { chess-piece } on { $by }.
chess-refused-promotion-missing = Say what the pawn becomes on { $square }: a queen, rook, bishop or knight.
chess-refused-promotion-not-due = Only a pawn that reaches the last rank is promoted.
chess-refused-promotion-to-king = A pawn cannot become a king.
chess-refused-no-castling-right = You can no longer castle { chess-wing }.
chess-refused-castling-blocked = You cannot castle while a piece stands on { $square }.
chess-refused-castling-in-check = You cannot castle out of check.
chess-refused-no-mover = You have no such { chess-piece } that can move to { $to }.
chess-refused-no-capturer = You have no such { chess-piece } that can make that capture.
chess-refused-ambiguous = That could be the piece on { $one } or the one on { $other }: say which.
chess-refused-null-move = A null move is not legal: you cannot pass.
chess-refused-claim-out-of-turn = Only the player to move may claim a draw.
chess-refused-nothing-to-claim = A claim needs the same position a third time, or 50 moves each without a capture or a pawn move.

## The terminal

chess-terminal-about = Checkmate the enemy king. Capitals are White's men, and small letters Black's: K king, Q queen, R rook, B bishop, N knight, P pawn.
chess-terminal-moves =
    e4, Nf3, Bxe5  a move in algebraic notation
    e2e4, g1-f3  or by its two squares
    O-O, O-O-O  castle on the king's side, or on the queen's
    e8=Q  promote a pawn
chess-terminal-declarations =
    claim [MOVE]  claim a draw by repetition or fifty moves, now or with MOVE
