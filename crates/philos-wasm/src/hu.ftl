### The words of the element <philos-table>.

table-undo = Visszavonás
table-hint = Tipp
table-rematch = Visszavágó
table-log = Ami történt
table-board = Az asztal
table-description = Az asztal szavakban
table-keys = A tabulátor vagy a nyilak a lehetőségeken lépkednek, az Enter választ.
table-first = Az elejére
table-previous = Előző lépés
table-next = Következő lépés
table-last = A végére
table-move = Lépés
table-turn = Az asztal megfordítása
table-progress = { $current }. lépés, összesen { $moves }
table-failed = A játék nem jeleníthető meg:

# People count the seats from 1.
table-player =
    { $number ->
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
    }. játékos
