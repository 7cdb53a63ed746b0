### Mikado.

mikado-title = Mikado
mikado-about =
    The starter lets a bundle of 41 sticks fall, and may throw once more. Pick up one stick after another for as long as no other stick moves. When one does, your stick falls back on top and the turn passes.

    How a stick lies gives the odds of each way to take it. Lift one that nothing lies on. Press the free tip of one that lies flat on the table. Slide one out by a free tip, even from under others. Once you have won the Mikado, you may use it to flick a stick off the top.

    The Mikado is worth 20 points, a Mandarin 10, a Bonze 5, a Samurai 3 and a Kuli 2. When the pile is gone, everyone scores the sticks that they hold. The highest total wins.

## Options

mikado-option-players = Players
mikado-option-players-help = How many play.
mikado-option-tool = Tool
mikado-option-tool-help = Which stick, won in this round, lets you flick others off the top.
mikado-option-tool-mikado = The Mikado
mikado-option-tool-any = Any stick
mikado-option-tool-none = No tool
mikado-option-skill = Skill
mikado-option-skill-help = How steady the hands are, from 0 to 100: one value for all, or one for each player.
mikado-option-rounds = Rounds
mikado-option-rounds-help = The game ends after so many rounds. 0 is no limit.
mikado-option-target = Target score
mikado-option-target-help = The game ends once a total reaches this. 0 is no limit.
mikado-option-leaving = When a player leaves
mikado-option-leaving-help = Whether the others play on when a player resigns or runs out of time.
mikado-option-leaving-ends = The game ends
mikado-option-leaving-drop-out = The others play on

## The table

mikado-kind = { $kind }
mikado-technique =
    { $technique ->
        [press] Press
        [slide] Slide
        [flick] Flick
       *[lift] Lift
    }
mikado-chance =
    { $percent ->
        [0] <1%
       *[other] { $percent }%
    }
mikado-points = { $points } points
mikado-holds = +{ $points } this round
mikado-holds-tool = +{ $points }, with tool
mikado-heading-kinds = What the sticks are worth
mikado-heading-easiest = The easiest sticks
mikado-heading-stick = Stick { $stick }: { $kind }, { $points }{ "\u00A0" }points
mikado-sheet = The sticks of round { $round }, by value
mikado-sheet-value = { $points }s
mikado-prompt-stick = Choose a stick, in the pile or by its card.
mikado-prompt-technique = Choose how to take it.
mikado-button-rethrow = Throw again
mikado-button-easier = Easier stick
mikado-button-harder = Harder stick
mikado-target-choose = Choose stick { $stick }: { $points } points, at best { mikado-chance }
mikado-target-let-go = Leave this stick
mikado-target-try = { mikado-technique } stick { $stick }, with a chance of { $chance }

## Happenings

mikado-landed =
    { $count ->
        [one] A stick falls
       *[other] { $count } sticks fall
    } on the table.
mikado-rethrew = { $player } gathers the sticks and throws again.
mikado-tried = { $player } tries to { $technique } stick { $stick }, with a chance of { $chance }.
mikado-won = { $player } wins stick { $stick }: { $kind }, { $points } points.
mikado-slipped = { $player } slips, and stick { $stick } falls back on top.
mikado-may-flick = { $player } has won a tool, and may flick.
mikado-round-over = The pile is gone, and round { $round } is over.

## Refusals

mikado-refused-no-stick = Choose a stick of the pile.
mikado-refused-picked-up = Stick { $stick } has already been picked up.
mikado-refused-needs-mikado = To flick you need the Mikado, won in this round.
mikado-refused-needs-stick = To flick you need a stick that you won in this round.
mikado-refused-no-tools = This game is played without a tool, so nobody may flick.
mikado-refused-throw-stands = A throw may be repeated only once, by the starter, before the first attempt.
mikado-refused-landing-due = The sticks are still falling: one must land, as in “land 17 0 0 90”.
mikado-refused-outcome-due = Stick { $stick } is being tried: the outcome is “steady” or “slip”.
mikado-refused-already-down = Stick { $stick } is already down.
mikado-refused-off-the-table = “{ $at }” is no landing: x and y are from -2000 to 2000, and the angle from 0 to 179.

## The terminal

mikado-terminal-about = Pick up sticks for as long as no other moves. Each has its number at a tip: 0 is worth 20 points, 1-5 are worth 10, 6-10 five, 11-25 three, and the rest two. `moves` gives the odds of every attempt, the best first. With leaving=drop-out the others play on when a player resigns, and that player's sticks are set aside.
mikado-terminal-moves =
    17  try stick 17 in the way with the best odds
    lift 17  lift stick 17 straight up: good if none lies on it
    press 17  press its tip: good if it lies flat on the table
    slide 17  pull it out lengthwise, even from under others
    flick 17  flick it off the top, once you have won the tool
    rethrow  throw again, before the round's first attempt

## A scene in words

mikado-place-won = Won by { $player }
mikado-figure-Mikado = Mikado
mikado-figure-Mandarin = Mandarin
mikado-figure-Bonze = Bonze
mikado-figure-Samurai = Samurai
mikado-figure-Kuli = Kuli
