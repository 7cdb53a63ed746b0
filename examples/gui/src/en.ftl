gui-choose = Choose a game
gui-theme = Light or dark
gui-language = Magyarul
gui-games = All games
gui-play = Play
gui-more = More options
gui-rules = Rules
gui-house-rules-title = House rules
gui-clock = Clock
gui-seat = Seat { $number }
gui-occupant =
    { $name ->
        [human] Person
        [beginner] Beginner bot
        [casual] Casual bot
        [strong] Strong bot
        [expert] Expert bot
       *[other] { $name }
    }
gui-undo = Undo
gui-hint = Hint
gui-play-again = New game
