### Backgammon. A point is a number: 25 is the bar, and 0 is off the board.

backgammon-title = Backgammon
backgammon-about =
    Backgammon is a race for two. Your 15 checkers run from your point 24 down to your home, the points 6 to 1, while your opponent's run the other way. Once all of yours are home you may bear them off the board, and whoever bears off the last one wins.

    Roll two dice, and move one checker for each, or one checker by both. A double is played four times. You cannot land where your opponent has two checkers or more. A lone one is hit: it goes to the bar in the middle, and must enter again before its owner moves anything else.

    A win is worth 1 point. It is a gammon, worth 2, if the loser has borne off nothing; and a backgammon, worth 3, if the loser also has a checker on the bar or in the winner's home.

    Before you roll you may offer to double the stake. Your opponent either drops, and loses the stake as it was, or takes the cube and alone may double next. The first to reach the length of the match wins it.

## Options

backgammon-option-length = Match length
backgammon-option-length-help = The points that win the match. With 0, you play a number of separate games for money.
backgammon-option-rounds = Games
backgammon-option-rounds-help = How many games are played for money.
backgammon-option-cube = Doubling cube
backgammon-option-cube-help = Whether a player may offer to double the stake before rolling.
backgammon-option-cube-limit = Highest cube
backgammon-option-cube-limit-help = No double may take the stake above this.
backgammon-option-dead-cube = Doubling a dead cube
backgammon-option-dead-cube-help = Whether you may double although the stake would already win you the match.
backgammon-option-dead-cube-forbidden = Forbidden
backgammon-option-dead-cube-allowed = Allowed
backgammon-option-crawford = Crawford rule
backgammon-option-crawford-help = When a player first needs just one more point, the next game is played without the cube.
backgammon-option-jacoby = Jacoby rule
backgammon-option-jacoby-help = Gammons and backgammons count only once a double has been taken.
backgammon-option-beavers = Beavers
backgammon-option-beavers-help = A player who is doubled may at once double again, and keep the cube.
backgammon-option-start = Starting position
backgammon-option-start-help = Nackgammon begins with four checkers back instead of two, which makes for longer games.
backgammon-option-start-standard = Standard
backgammon-option-start-nackgammon = Nackgammon
backgammon-option-raccoons = Raccoons
backgammon-option-raccoons-help = A player who is beavered may at once double yet again.
backgammon-option-auto-doubles = Automatic doubles
backgammon-option-auto-doubles-help = How many times in a game an equal opening roll doubles the stake.

## Happenings

backgammon-win =
    { $kind ->
        [1] a single game
        [2] a gammon
       *[3] a backgammon
    }
backgammon-begins = { $player } begins, and plays both dice.
backgammon-tie = The dice are equal, so both roll again.
backgammon-tie-doubles = The dice are equal, so the cube goes to { $value } and both roll again.
backgammon-plays = { $player } plays { $play }.
backgammon-cannot-move = { $player } cannot move.
backgammon-hits = { $player } hits { $victim } on the { $point } point.
backgammon-no-double = { $player } does not double.
backgammon-doubles = { $player } doubles to { $value }.
backgammon-takes = { $player } takes, and the cube is at { $value }.
backgammon-drops = { $player } drops.
backgammon-beavers = { $player } beavers to { $value }.
backgammon-raccoons = { $player } raccoons to { $value }.
backgammon-concedes = { $player } offers to concede { $win }.
backgammon-accepts = { $player } accepts.
backgammon-rejects = { $player } rejects the offer.
backgammon-won-borne-off = { $player } bears off the last checker, and wins { $win }.
backgammon-won-dropped = { $player } wins the game with the cube.
backgammon-won-conceded = { $player } wins { $win } by concession.
backgammon-crawford-next = The next game is the Crawford game, in which nobody may double.
backgammon-ending-match = The match is decided.
backgammon-ending-games = The last game is played.

## The table

backgammon-pips =
    { $pips ->
        [one] { $pips } pip
       *[other] { $pips } pips
    } to go
backgammon-heading = { $parts }
backgammon-match-to = Match to { $length }
backgammon-money = Money play
backgammon-game = game { $game }
backgammon-game-of = game { $game } of { $games }
backgammon-crawford = Crawford game
backgammon-crawford-no-cube = Crawford game: nobody may double.
backgammon-cube-centred = The cube is at { $value }, in the middle.
backgammon-cube-owned = { $player } owns the cube, at { $value }.
backgammon-jacoby = Gammons count only after a double.
backgammon-sheet-title = { $player } wins the game
backgammon-sheet-win =
    { $kind ->
        [1] Single game
        [2] Gammon
       *[3] Backgammon
    }
backgammon-sheet-cube = Cube
backgammon-finish-borne-off = All borne off
backgammon-finish-dropped = Double dropped
backgammon-finish-conceded = Conceded

## Clicks

backgammon-pick-up =
    { $point ->
        [25] Pick up a checker from the bar
       *[other] Pick up a checker from the { $point } point
    }
backgammon-put-down = Put the checker back
backgammon-move-to =
    { $point ->
        [0] Bear the checker off
       *[other] Move the checker to the { $point } point
    }
backgammon-hit-on = Hit the checker on the { $point } point
backgammon-button-double = Double to { $value }
backgammon-button-done = Done
backgammon-button-pass = Pass
backgammon-button-take = Take
backgammon-button-drop = Drop
backgammon-button-beaver = Beaver
backgammon-button-raccoon = Raccoon
backgammon-button-accept = Accept
backgammon-button-reject = Reject
backgammon-declare-concede = Concede { $win }
backgammon-declare-resign = Resign the match
backgammon-prompt-roll = Roll, or offer to double the stake.
backgammon-prompt-pick = Pick up a checker. You move from 24 towards 1.
backgammon-prompt-enter = Pick up your checker from the bar.
backgammon-prompt-put = Put it down on a marked point.
backgammon-prompt-bear-off = Put it in your tray to bear it off, or on a marked point.
backgammon-prompt-done = Confirm your play, or take it back.
backgammon-prompt-pass = You cannot play this roll.
backgammon-prompt-take = Take and play for { $value }, or drop and lose { $points }.
backgammon-prompt-concession = Accept { $win } and score { $points }, or play on.

## Refusals

backgammon-refused-unfinished = You still have dice to play.
backgammon-refused-no-checker =
    { $point ->
        [0] A checker that is borne off stays off.
        [25] You have no checker on the bar.
       *[other] You have no checker on the { $point } point.
    }
backgammon-refused-bar-first = A checker on the bar must enter before any other moves.
backgammon-refused-blocked = Your opponent holds the { $point } point.
backgammon-refused-not-all-home =
    You may bear off only with all your checkers home, and one is on { $point ->
        [25] the bar
       *[other] the { $point } point
    }.
backgammon-refused-oversize-die = A { $die } cannot bear off from the { $from } point while you have a checker on the { $highest } point.
backgammon-refused-distance = { $from }/{ $to } does not fit what is left of the roll { $high }-{ $low }.
backgammon-refused-steps = This roll gives only { $steps } steps.
backgammon-refused-dice-left = You must play as many dice as you can, which here is { $playable }.
backgammon-refused-larger-die = When only one die can be played, it must be the higher: play the { $die }.
backgammon-refused-ambiguous = { $from }/{ $to } can hit on either of two points: play one die at a time.
backgammon-refused-listed-as = This play is listed as { $play }.
backgammon-refused-roll-or-double = You have not rolled yet: roll or double.
backgammon-refused-play-due = You have rolled { $high }-{ $low }, and must play it.
backgammon-refused-take-or-drop = You are doubled: take or drop.
backgammon-refused-accept-or-reject = Your opponent offers to concede: accept or reject.
backgammon-refused-no-cube = This game is played without the cube.
backgammon-refused-crawford = Nobody may double in the Crawford game.
backgammon-refused-cube-owned = Only { $player }, who owns the cube, may double.
backgammon-refused-cube-limit = The cube may not go above { $limit }.
backgammon-refused-dead-cube = You may not double: the cube's value would already win you the match.
backgammon-refused-no-beaver = A beaver answers only a plain double, in a game that allows beavers.
backgammon-refused-no-raccoon = A raccoon answers only a beaver, in a game that allows raccoons.
backgammon-refused-concession-stands = { $player } has already offered to concede.
backgammon-refused-not-higher = The offer to concede { $win } was rejected: only a higher one may follow before play goes on.
backgammon-refused-dice-order = After the opening roll the higher die comes first: { $high }-{ $low }.

## The terminal

backgammon-terminal-about = Bring your checkers home and bear them off. The points are numbered for whoever is on roll, who moves from 24 down to 1.
backgammon-terminal-moves =
    24/18 13/11  play the whole roll, from and to for each die
    24/13, 8/5(2)  one checker with both dice; two checkers alike
    bar/22, 6/off  enter from the bar; bear off
    pass  when no die can be played
    roll, double  begin your turn, when you may use the cube
    take, drop, beaver  answer a double
    raccoon  answer a beaver by doubling once more, with raccoons=on
    accept, reject  answer an offer to concede
backgammon-terminal-declarations =
    concede 1  offer to lose this game: 2 for gammon, 3 for backgammon

## A scene in words

backgammon-place-white =
    { $at ->
        [bar] White’s bar
        [off] Borne off by White
       *[other] White’s point { $at }
    }
backgammon-place-black =
    { $at ->
        [bar] Black’s bar
        [off] Borne off by Black
       *[other] Black’s point { $at }
    }
backgammon-place-cube = Doubling cube
