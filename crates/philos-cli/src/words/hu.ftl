### The sentences of the program, in Hungarian. A language model wrote them.

name = { $player }

## A game in the terminal

play-you = te
play-human = ember
play-greeting = Írj be egy lépést, vagy ezek egyikét: `help`, `moves`, `hint`, `undo`, `save`, `quit`.
play-time = idő: { $dials }
play-only-move = Az Enter meglépi az egyetlen lépésed: { $move }
play-moves = lépések: { $moves }
play-many-moves = { $count } lépés, például { $moves }
play-none-contains = { $count } lépésed van, de egyikben sem szerepel ez.
play-more-moves = és még { $count }: a `moves SZÖVEG` szűkíti a listát, a `moves all` mindet kiírja
play-may-also-say = Ezt is mondhatod: { $choices }.
play-may-reply = { $player } most ezt mondhatja: { $choices }. Az Enter kihagyja.
play-or = vagy
play-handover = { $player } következik. Nyomj Entert, ha a többiek nem néznek ide.
play-does-not = { $player } nem él ezzel: { $reply }.
play-hint = tipp: { $hint }
play-let-it-go = hagyd annyiban
play-takes-back = { $player } visszavonja: { $event }.
play-syntax-help = A `help` megmutatja, hogyan kell lépést írni, a `moves` pedig felsorolja őket.
play-line-too-long = Egy sor legfeljebb { $bytes } bájt lehet.
play-may-only-say = { $player } nevében csak ezt mondhatod: { $choices }
play-no-such-human = Ezen a néven nem játszik ember: `{ $name }`.
play-game-over = Vége a játéknak. { $verdict }
play-you-win = Nyertél.
play-leave = Az Enter kilép. Még menthetsz (`save`) vagy visszavonhatsz (`undo`).
play-left-unsaved = A játékból mentés nélkül léptél ki.
play-not-saved = A játék nincs elmentve: mentsd el (`save`), vagy a kilépéshez még egyszer: { $way }.
play-saved = mentve ide: { $file }
play-cannot-save = nem sikerült a mentés ide: { $file } ({ $reason })
play-save-elsewhere = Válassz másik nevet, vagy írd felül így: `save! { $file }`.

## Its help. A list has a form, two or more spaces and its meaning on each line.

help-cards = A lap az értéke (2-től 9-ig, T vagy 10, J, Q, K, A) és a színe: c treff, d káró, h kőr, s pikk. A ?? olyan lap, amelyet nem látsz.
help-moves-title = Lépések
help-legal-now = Most szabályos: { $moves }
help-declarations-title = Ezt is mondhatod
help-declarations =
    resign  feladod az egész játékot
    offer  döntetlent ajánlasz
    accept  elfogadod a felajánlott döntetlent
    decline  elutasítod a döntetlent
help-commands-title = Parancsok
help-commands =
    moves [SZÖVEG]  a szabályos lépések, vagy amelyekben szerepel a SZÖVEG
    hint  a legjobb lépések egy erős gépi játékos szerint
    undo  vissza az utolsó döntésedhez
    board, history  újra az asztal, illetve minden, ami eddig történt
    save [FÁJL]  mentés; folytatás: `philos play --load FÁJL`
    quit  kilépés
    Enter  meglépi a lépést, ha csak egy van
help-as = as JÁTÉKOS SZÖVEG  bejelentés egy másik ember nevében: `as 1 resign`

## Analysis

analysis-game = { $file }, { $game }. játszma: { $title }
analysis-player = { $player }: { $decisions } döntés, ebből { $best } a legjobb lépés. Az átlagos veszteség { $loss }.
analysis-no-choice = { $player } egyszer sem választhatott.
analysis-unknown-cards = { $player } lépései nem értékelhetők, mert a fájl nem közli a lapjait.
analysis-mistake = { $number }. lépés: { $played } ({ $value }); jobb: { $better } ({ $worth })
