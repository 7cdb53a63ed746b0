### Carbomorphozis.

carbomorphozis-title = Carbomorphozis
carbomorphozis-about =
    Capture all enemy pieces. In a turn one of your pieces moves, or captures a neighbour, or moves and then captures. White begins, and every piece starts as coal.

    Coal, the lump, steps one square straight and captures diagonally. Graphite, the hexagon, slides any distance diagonally and captures straight. A diamond slides and captures in all eight directions.

    A coloured square shows one form and what it becomes on arriving there, by a move or by a capture. The default squares are this program’s own layout, and not those of the retail board.

## Options

carbomorphozis-option-setup = Set-up
carbomorphozis-option-setup-help = How the pieces come on to the board.
carbomorphozis-option-setup-full = Eight each
carbomorphozis-option-setup-shifted = Seven each
carbomorphozis-option-setup-tactical = Seven, choosing the gap
carbomorphozis-option-setup-free = Six, placed freely
carbomorphozis-option-board = Board
carbomorphozis-option-board-help = The marks of ranks 8 to 1, with / between the ranks. G turns coal into graphite, D graphite into diamond, c graphite into coal and g diamond into graphite. A dot is a plain square.
carbomorphozis-option-turns = Turns of the quarters
carbomorphozis-option-turns-help = Four digits from 0 to 3: the clockwise quarter turns of the parts of the board that hold a8, h8, a1 and h1.
carbomorphozis-option-turns-random = At random
carbomorphozis-option-quiet-limit = Turn limit without a capture
carbomorphozis-option-quiet-limit-help = The game is drawn after so many turns each without a capture. 0 is no limit.

## The table

carbomorphozis-draw-in =
    A draw in { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
carbomorphozis-prompt-gap = Choose the square of your home rank that stays empty.
carbomorphozis-prompt-place = Place a piece on any empty square.
carbomorphozis-prompt-pick = Pick up one of your pieces.
carbomorphozis-prompt-move =
    { $form ->
       *[coal] Coal steps straight, and captures diagonally.
        [graphite] Graphite slides diagonally, and captures straight.
        [diamond] A diamond slides and captures in any direction.
    }
carbomorphozis-prompt-capture = Capture a marked neighbour, or end your turn.
carbomorphozis-button-done = End turn
carbomorphozis-target-gap = Leave { $square } empty
carbomorphozis-target-place = Place a piece on { $square }
carbomorphozis-target-change = Move to { $square }, and turn into { carbomorphozis-form }
carbomorphozis-target-capture = Capture the { carbomorphozis-form } on { $square }
carbomorphozis-form = { $form }

## Happenings

carbomorphozis-turned = The quarters of the board are turned: { $turns }.
carbomorphozis-left-gap = { $player } sets up seven pieces, and leaves { $square } empty.
carbomorphozis-placed = { $player } places a piece on { $square }.
carbomorphozis-moved = { $player } moves the { $form } from { $from } to { $to }.
carbomorphozis-captured = { $player } captures the { $form } on { $square }.
carbomorphozis-changed = On { $square } the { $form } turns into { $after }.

## Endings

carbomorphozis-ending-quiet-limit = There have been too many turns without a capture.

## Refusals

carbomorphozis-refused-no-square = Click a square of the board.
carbomorphozis-refused-gap-due = First choose the gap in your home rank.
carbomorphozis-refused-placement-due = First place your pieces.
carbomorphozis-refused-setup-over = The pieces are set up, so move or capture with one.
carbomorphozis-refused-no-passing = A move goes to another square: you cannot pass.
carbomorphozis-refused-cannot-reach =
    The { $form } on { $from } cannot reach { $to }: it moves { $form ->
       *[coal] one square straight
        [graphite] diagonally
        [diamond] straight or diagonally
    }.
carbomorphozis-refused-blocked = The piece on { $from } is blocked by the one on { $by }.
carbomorphozis-refused-not-adjacent = Only a neighbour can be captured, and { $victim } is not next to { $at }.
carbomorphozis-refused-no-enemy = There is no enemy piece on { $square } to capture.
carbomorphozis-refused-cannot-capture =
    On { $at } your piece is { $form }, which captures only { $form ->
        [coal] diagonally
       *[graphite] straight
    }, so it cannot take { $victim }.
carbomorphozis-refused-turn-complete = The turn is complete.

## The terminal

carbomorphozis-terminal-about = Capture all enemy pieces. Coal (o) steps straight and captures a diagonal neighbour; graphite (x) slides diagonally and captures a straight neighbour; a diamond (*) does both in all directions. A square shows its mark, which changes a piece that arrives, and then its piece with the owner's number: 0 is White, and 1 is Black.
carbomorphozis-terminal-moves =
    a1-a2  move
    a1xb2  capture a neighbour
    a1-a2xb3  move, and then capture
    gap c, place d4  set up, where the options ask for that

## A scene in words

carbomorphozis-figure-white-coal = white coal
carbomorphozis-figure-white-graphite = white graphite
carbomorphozis-figure-white-diamond = white diamond
carbomorphozis-figure-black-coal = black coal
carbomorphozis-figure-black-graphite = black graphite
carbomorphozis-figure-black-diamond = black diamond
