dominoes-title = Dominoes
dominoes-about =
    Be the first to have no tiles. In your turn, add a tile to an open end of the line, like number to like. If no tile fits, draw from the boneyard, or pass when you may not draw.

    A round ends when a player goes out, or when nobody can lay a tile; then the lightest hand wins. The winner scores the pips in the other hands. In the block game nobody draws, and your own pips count against you.

    In All Fives, a tile that makes the open ends add up to a multiple of five scores that sum at once. With a spinner, the first double has two more arms, which open once both its sides are covered.

## Options

dominoes-option-players = Players
dominoes-option-players-help = How many play.
dominoes-option-scoring = Scoring
dominoes-option-scoring-help = In the classic game the winner scores the others' pips. With penalties nobody draws, and your pips count against you. In All Fives, open ends that add up to a multiple of five score too.
dominoes-option-scoring-classic = Classic
dominoes-option-scoring-penalty = Penalties
dominoes-option-scoring-fives = All Fives
dominoes-option-hand = Tiles dealt
dominoes-option-hand-help = How many tiles each is dealt. It is usually seven for two players or teams, and else five.
dominoes-option-hand-auto = As usual
dominoes-option-draw = Drawing
dominoes-option-draw-help = Whether a player who cannot lay draws one tile, or goes on until one fits.
dominoes-option-draw-one = One tile
dominoes-option-draw-until = Until one fits
dominoes-option-play-on = Play on after the first is out
dominoes-option-play-on-help = Whether a round with penalties goes on after someone has run out.
dominoes-option-target = Target score
dominoes-option-target-help = The game ends once a total or a penalty reaches this; 0 for never.
dominoes-option-rounds = Rounds
dominoes-option-rounds-help = The game ends after so many rounds; 0 for never.
dominoes-option-set = Set
dominoes-option-set-help = The highest double of the set: 6 for 28 tiles, or 9 for 55.
dominoes-option-teams = Partners
dominoes-option-teams-help = Whether four play as two teams, with partners opposite.
dominoes-option-spinner = Spinner
dominoes-option-spinner-help = Whether the first double has two more arms, which open once both its sides are covered.
dominoes-option-leaving = When a player leaves
dominoes-option-leaving-help = Whether the others play on when a player resigns or runs out of time.
dominoes-option-leaving-ends = The game ends
dominoes-option-leaving-drop-out = The others play on

## The table

dominoes-side =
    { $side ->
        [left] the left end
        [right] the right end
        [up] the upper arm
       *[down] the lower arm
    }
dominoes-boneyard = Boneyard: { $count }
dominoes-count = Open ends: { $count }
dominoes-sheet-pips = Pips left
dominoes-lay = Lay { $tile }
dominoes-put-back = Put { $tile } back
dominoes-lay-at =
    Lay { $tile } on { dominoes-side }{ $points ->
        [0] { "" }
       *[other] , for { $points } points
    }
dominoes-draw = Draw from the boneyard
dominoes-prompt-lead = Lead any tile.
dominoes-prompt-lay = Lay a tile.
dominoes-prompt-end = Choose a marked end for { $tile }.
dominoes-prompt-draw = None of your tiles fits, so you must draw.
dominoes-prompt-pass = None of your tiles fits, so you must pass.

## Happenings

dominoes-lot = { $player } draws { $tile } for the start.
dominoes-won-lot = { $player } has drawn the best tile, and will lead.
dominoes-went-to-boneyard = { $player } goes to the boneyard.
dominoes-led = { $player } leads { $tile }.
dominoes-laid = { $player } lays { $tile } on { dominoes-side }.
dominoes-scored-ends = { $player } scores { $points } points for the open ends.
dominoes-blocked =
    { $teams ->
        [yes] Nobody can lay a tile. The team of { $player } has fewer pips.
       *[no] Nobody can lay a tile. { $player } has the lightest hand.
    }
dominoes-tied = Nobody can lay a tile, and there is a tie for the fewest pips.

## Refusals

dominoes-refused-choose-first = Choose a tile from your hand first.
dominoes-refused-lot-due = { $player } draws the next lot for the start.
dominoes-refused-deal-due = The next tile is dealt to { $player }.
dominoes-refused-not-in-boneyard = { $tile } is not in the boneyard.
dominoes-refused-must-lead = The line is empty: lead a tile.
dominoes-refused-already-led = The line has begun: lay a tile on one of its ends.
dominoes-refused-no-match = { $tile } does not fit { dominoes-side }, which shows { $shows }.
dominoes-refused-wrong-way-round = The touching half comes first: { $tile }.
dominoes-refused-fits-nowhere = { $tile } fits no open end.
dominoes-refused-fits-both = { $tile } fits both ends: say `left` or `right`.
dominoes-refused-fits-several = { $tile } fits in several places: say `left`, `right`, `up` or `down`.
dominoes-refused-must-lay = You must lay a tile if you can, and you hold { $tile }.
dominoes-refused-already-drawn = You have already drawn, and must pass.
dominoes-refused-boneyard-empty = The boneyard is empty, so you must pass.
dominoes-refused-no-drawing = Nobody draws in this game, so you must pass.
dominoes-refused-spinner-off = Without a spinner the line has only two ends.
dominoes-refused-no-spinner = There is no spinner until a double is laid.
dominoes-refused-arms-closed = The arms of the spinner { $tile } open once both its sides are covered.

## The terminal

dominoes-terminal-about = Add tiles to the line, like number to like, and be the first to have none left. Each row shows a player's total and tiles. With scoring=fives, a tile that makes the open ends add up to a multiple of five scores that sum. With teams=on, you share your score with the player opposite.
dominoes-terminal-moves =
    6-2  lay that tile, if it has only one place
    left 6-2, right 6-2  lay it at that end
    up 6-2, down 6-2  with spinner=on, lay it on that arm of the first double
    lead 6-2  begin the line
    draw, pass  when no tile fits

## A scene in words

dominoes-place-line = Line of play
dominoes-place-boneyard = Boneyard
