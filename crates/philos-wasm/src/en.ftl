### The words of the element <philos-table>.

table-undo = Undo
table-hint = Hint
table-rematch = Rematch
table-log = What happened
table-board = The table
table-description = The table in words
table-keys = Tab or the arrow keys go through the choices, and Enter takes one.
table-first = To the start
table-previous = Previous move
table-next = Next move
table-last = To the end
table-move = Move
table-turn = Turn the table
table-progress = Move { $current } of { $moves }
table-failed = The game cannot be shown:

# People count the seats from 1.
table-player =
    Player { $number ->
        [0] 1
        [1] 2
        [2] 3
        [3] 4
        [4] 5
        [5] 6
        [6] 7
        [7] 8
        [8] 9
       *[9] 10
    }
