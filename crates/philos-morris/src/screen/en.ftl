### Nine men's morris.

morris-title = Nine men’s morris
morris-about =
    Each of two players has nine men. White begins, and you take turns to place a man on an empty point. Once all your men are placed, a turn moves one of them along a line to the next point.

    Three of your men on one line are a mill. Whenever you close a mill, you take an enemy man off the board. A man that stands in a mill can be taken only if there is no other. You may open a mill and close it again.

    With only three men left you may fly: a man then goes to any empty point. You win when your opponent is down to two men, or cannot move.

## Options

morris-option-seesaw = Seesaw mills
morris-option-seesaw-help = A man may leave one mill and close another with the same move.
morris-option-flying = Flying
morris-option-flying-help = A player who is down to three men may move to any empty point.
morris-option-endgame-limit = Move limit in the endgame
morris-option-endgame-limit-help = Once a player has three men, the game is drawn after so many moves each in which no man is taken. 0 is no limit.
morris-option-quiet-limit = Move limit before the endgame
morris-option-quiet-limit-help = Once all men are placed, the game is drawn after so many moves each in which no man is taken. 0 is no limit.

## The table

morris-men =
    { $count ->
        [one] { $count } man
       *[other] { $count } men
    }
morris-flying = 3 men, flying
morris-in-hand = In hand: { $count }
morris-taken = Taken: { $count }
morris-mill = Mill!
morris-draw-in =
    A draw in { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
morris-prompt-place = Place a man on an empty point.
morris-prompt-pick-up = Pick up one of your men.
morris-prompt-move = Move it along a line to the next point.
morris-prompt-fly = Fly it to any empty point.
morris-prompt-take = You have closed a mill: take an enemy man.
morris-target-hand = Pick up a man from your hand
morris-target-place = Place a man on { $point }
morris-target-pick-up = Pick up the man on { $point }
morris-target-put-down = Put the man down again
morris-target-move = Move the man to { $point }
morris-target-take = Take the man on { $point }

## Happenings

morris-placed = { $player } places a man on { $to }.
morris-moved = { $player } moves from { $from } to { $to }.
morris-flew = { $player } flies from { $from } to { $to }.
morris-took = { $player } closes a mill and takes the man on { $point }.
morris-took-none = { $player } closes a mill, but there is no man to take.
morris-may-fly = { $player } has three men left, and may fly.

## Endings

morris-ending-too-few = { $player } has fewer than three men.
morris-ending-blocked = { $player } cannot move.
morris-ending-endgame-limit = The endgame has had too many moves in which no man was taken.
morris-ending-quiet-limit = There have been too many moves in which no man was taken.

## Refusals

morris-refused-no-point = Click a point of the board.
morris-refused-must-place = You must place a man: you have { $count } in hand.
morris-refused-none-in-hand = All your men are placed, so move one.
morris-refused-no-piece = There is no man on { $point }.
morris-refused-not-yours = The man on { $point } is not yours.
morris-refused-stuck = The man on { $point } has nowhere to go.
morris-refused-occupied = There is already a man on { $point }.
morris-refused-not-adjacent = A man moves along a line to the next point, and { $to } is not next to { $from }.
morris-refused-seesaw = The man on { $from } stands in a mill, so it may not close another on { $to } at once.
morris-refused-must-remove = A man on { $to } closes a mill, so say which man you take, such as { $free }.
morris-refused-no-mill = A man on { $point } closes no mill, so none is taken.
morris-refused-no-enemy = There is no enemy man on { $point } to take.
morris-refused-in-mill = The man on { $man } is in a mill. Take one that is not, such as { $free }.
morris-refused-one-removal = A move takes only one man.

## The terminal

morris-terminal-about = Three of your men on a line are a mill, and closing one removes an enemy man. Leave your opponent two men, or no move. W is a white man, and B a black one.
morris-terminal-moves =
    d2  place a man from your hand
    d2-d3  move one, once all are placed
    d2xa1, d2-d3xa1  close a mill, and remove the man on a1
