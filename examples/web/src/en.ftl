web-games = All games
web-heading = A box of table games
web-intro = Play against bots, or with friends on this device. Nothing leaves your browser.
web-choose = Choose a game
web-players = { $count } players
web-your-games = Your games
web-more = Show more
web-delete = Delete
web-delete-confirm = Delete this game for good?
web-damaged = This saved game is damaged.
web-moves =
    { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
web-finished = Over after { web-moves }
web-open = Open a file
web-open-help = Go on with a game that you downloaded here, or step through a PGN, PDN, backgammon match or PHH file. You can also drop a file anywhere on the page.
web-open-button = Choose a file
web-language = Language
web-colours = Colours
web-theme-auto = Auto
web-theme-light = Light
web-theme-dark = Dark
web-dismiss = Close
web-new-game = New game
web-variant = Rules
web-who-plays = Who plays?
web-name = Name
web-name-of = Name of { $side }
web-occupant =
    { $name ->
        [human] Person
        [beginner] Beginner bot
        [casual] Casual bot
        [strong] Strong bot
        [expert] Expert bot
       *[other] { $name }
    }
web-clock = Clock
web-no-clock = No clock
web-clock-of =
    { $seconds ->
        [0] { $minutes } min each
       *[other] { $minutes } min + { $seconds } s a turn
    }
web-house-rules = House rules
web-bad-rules = That cannot be played:
web-play = Play
web-how-to-play = How to play
web-speed = Speed
web-speed-slow = Slow pace
web-speed-normal = Normal pace
web-speed-fast = Fast pace
web-speed-instant = No waiting
web-step-through = Step through
web-back-to-game = Back to the game
web-download = Download
web-export = Export for other programs
web-export-later = The file would show the cards that are in play. Export the game between hands, or when it is over.
web-cannot-export = This game cannot be exported:
web-cannot-show = That cannot be shown:
web-cannot-open = “{ $name }” cannot be opened:
web-other-tab = This game has gone on in another tab. Both are kept: this tab’s is now a game of its own.
web-not-kept = The browser does not keep this game, so download it before you leave:
web-file-help = Choose a game to step through.
web-bad-game = This game cannot be read:
web-bad-part = It is shown up to this error:
web-back-to-file = All games of the file
web-play-on = Go on playing

# The seats are numbered as the element numbers them.
player = { table-player }
