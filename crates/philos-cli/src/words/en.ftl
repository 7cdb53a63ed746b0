### The sentences of the program.

name = { $player }

## A game in the terminal

play-you = you
play-human = human
play-greeting = Type a move, or `help`, `moves`, `hint`, `undo`, `save` or `quit`.
play-time = time: { $dials }
play-only-move = Enter plays your only move: { $move }
play-moves = moves: { $moves }
play-many-moves = { $count } moves, such as { $moves }
play-none-contains = None of the { $count } moves contains that.
play-more-moves = and { $count } more: `moves TEXT` narrows the list, and `moves all` gives it whole
play-may-also-say = You may also say { $choices }.
play-may-reply = { $player } may say { $choices } now. Enter lets it go.
play-or = or
play-handover = { $player } is next. Press Enter when the others are not looking.
play-does-not = { $player } does not { $reply }.
play-hint = hint: { $hint }
play-let-it-go = let it go
play-takes-back = { $player } takes back { $event }.
play-syntax-help = `help` shows how moves are written, and `moves` lists them.
play-line-too-long = A line may have at most { $bytes } bytes.
play-may-only-say = As { $player } you may only say: { $choices }
play-no-such-human = No human plays as `{ $name }`.
play-game-over = Game over. { $verdict }
play-you-win = You win.
play-leave = Enter leaves. You can still `save` or `undo`.
play-left-unsaved = The game was left without being saved.
play-not-saved = The game is not saved: `save` it, or { $way } again to leave.
play-saved = saved to { $file }
play-cannot-save = cannot save to { $file }: { $reason }
play-save-elsewhere = Choose another name, or type `save! { $file }` to replace it.

## Its help. A list has a form, two or more spaces and its meaning on each line.

help-cards = A card is its rank (2 to 9, T or 10, J, Q, K, A) and its suit: c clubs, d diamonds, h hearts, s spades. ?? is one that you cannot see.
help-moves-title = Moves
help-legal-now = Legal now: { $moves }
help-declarations-title = You may also say
help-declarations =
    resign  give up the whole game
    offer  offer a draw
    accept  accept the draw that is offered
    decline  turn that draw down
help-commands-title = Commands
help-commands =
    moves [TEXT]  list the legal moves, or those that contain TEXT
    hint  ask a strong bot for the best moves
    undo  go back to your last decision
    board, history  show the table again, or all that has happened
    save [FILE]  save the game, for `philos play --load FILE`
    quit  leave
    Enter  make the move, if there is only one
help-as = as PLAYER TEXT  declare for another human, as in `as 1 resign`

## Analysis

analysis-game = { $file }, game { $game }: { $title }
analysis-player = { $player }: the best move in { $best } of { $decisions }, with an average loss of { $loss }.
analysis-no-choice = { $player } had no choice to make.
analysis-unknown-cards = { $player } is not judged, since the file does not tell their cards.
analysis-mistake = move { $number }: { $played } ({ $value }); better is { $better } ({ $worth })
