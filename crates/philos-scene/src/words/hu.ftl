### The sentences that all games share, in Hungarian. A language model wrote them.
### Names and numbers take no suffix here, and ARTICLE gives "a" or "az".
### SQUARE gives a square with its article, as in "a 32. mező" and "az e4 mező".

## Names

player = { $number }. játékos
side-white = Világos
side-black = Sötét
side-red = Piros
side-green = Zöld
side-yellow = Sárga
side-blue = Kék
joker = dzsóker
suit =
    { $suit ->
        [clubs] treff
        [diamonds] káró
        [hearts] kőr
       *[spades] pikk
    }
rank =
    { $rank ->
        [two] kettes
        [three] hármas
        [four] négyes
        [five] ötös
        [six] hatos
        [seven] hetes
        [eight] nyolcas
        [nine] kilences
        [ten] tízes
        [jack] bubi
        [queen] dáma
        [king] király
       *[ace] ász
    }
value-on = Be
value-off = Ki

## Happenings

played = { $player } lépése: { $event }.
happened = { $event }
rolled = { $player } dobása: { $dice }.
passed = { $player } passzol.
dealt-cards = { $player } ezt kapja: { $things }.
dealt-tiles = { $player } ezt kapja: { $things }.
dealt-hidden-cards = { $player } { $count } lapot kap.
dealt-hidden-tiles = { $player } { $count } dominót kap.
drew = { $player } ezt húzza: { $things }.
drew-hidden-cards = { $player } { $count } lapot húz.
drew-hidden-tiles = { $player } { $count } dominót húz.
turned-up = A felfordított lap: { $card }.
scored = { $player } { $points } pontot szerez.
resigned = { $player } feladja a játékot.
flagged = { $player } ideje lejárt.
offered-draw = { $player } döntetlent ajánl.
accepted-draw = { $player } elfogadja a döntetlent.
declined-draw = { $player } elutasítja a döntetlent.

## Endings

ending-target = Megvan a célpontszám.
ending-rounds = Véget ért az utolsó forduló.
ending-agreement = A játszma megegyezéssel döntetlen.
game-over = A játéknak vége.
won =
    { $count ->
        [one] { $players } nyert.
       *[other] A győztesek: { $players }.
    }
nobody-won = Döntetlen.

## The bar under the table

your-move = Te következel.
your-roll = Te dobsz.
to-move = { $player } következik.
to-roll = { $player } dob.
dealing = Egy pillanat…
round-over = A fordulónak vége.
your-reply = Szeretnél válaszolni?
button-roll = Dobás
button-next-round = Új forduló
button-skip-reply = Hagyom
button-back = Vissza
button-menu = Egyéb
button-close = Bezárás
button-result = Előző forduló
declare-resign = Feladom
declare-offer = Döntetlent ajánlok
declare-accept = Elfogadom a döntetlent
declare-decline = Elutasítom a döntetlent

## Name plates and score sheets

has-left = kiszállt
round-number = { $round }. forduló
round-of = { $round }. forduló / { $rounds }
playing-to = Cél: { $target } pont
card-count = { $count } lap
tile-count = { $count } dominó
sheet-player = Játékos
sheet-points = Pont
sheet-total = Összesen

## A table of cards or tiles

stock-count = Pakli: { $count }
pile-count = Dobott: { $count }
draw-from-stock = Húzás a pakliból
went-to-stock = { $player } a húzópaklihoz nyúl.
restocked = A dobott lapokból új húzópakli lesz.
left-with = { $player } kezében maradt: { $things }.
went-out = { $player } kimegy, és megnyeri a fordulót.
lost-points = { $player } { $points } pontot veszít.
sheet-totals = Az összesített pontok
sheet-left = Kézben
button-pass = Passz
button-draw = Húzok
button-discard = Eldobom
take-card = { $card } felvétele
choose-card = { $card } kijelölése
unchoose-card = { $card } visszatétele
discard-card = { $card } eldobása
took-card = { $player } felveszi a dobott lapot: { $card }.
discarded = { $player } ezt dobja el: { $card }.
prompt-draw-or-take = Húzz a pakliból, vagy vedd fel ezt: { $card }.
prompt-discard = Jelöld ki, melyik lapot dobod el.
prompt-discard-this = Dobd el ezt: { $card }, vagy jelölj ki másikat.
refused-draw-first = Előbb húzz a pakliból, vagy vedd fel a legfelső dobott lapot.
refused-choose-first = Előbb jelölj ki egy lapot a kezedből.
refused-just-taken = Ezt most vetted fel: { $card }. Dobj el másik lapot.
refused-not-your-hand = Ez nem a te kezed.
refused-not-held = Ez nincs a kezedben: { $piece }.

## Chequered boards

board-no-captures = Még nincs leütött bábu
board-piece-count = { $count } bábu
board-offers-draw = döntetlent ajánl
board-prompt-capture = Te következel. Ütnöd kell.
board-prompt-destination = Válaszd ki, hová lépjen.
board-prompt-go-on = Folytasd az ütést.
board-pick = Fogd meg { SQUARE($square) } mezőn álló bábut
board-drop = Hagyd a bábut { SQUARE($square) } mezőn
board-step = Lépés { SQUARE($square) } mezőre
board-jump = Ütés { SQUARE($over) } mezőn át { SQUARE($square) } mezőre
board-shortcut = A teljes ütéssorozat: { $notation }
board-moved = { $player } lépése: { $notation }.
board-captured =
    { $player } { $count ->
        [1] leüti { SQUARE($squares) } mezőn álló bábut
       *[other] { $count } bábut üt le: { $squares }
    }.
board-crowned = { $player } dámát kap { SQUARE($square) } mezőn.
board-ending-no-pieces = { $player } minden bábuja elfogyott.
board-ending-blocked = { $player } nem tud lépni.
board-ending-repetition = Harmadszor állt elő ugyanaz az állás.
board-refused-light-square = A játék csak a sötét mezőkön folyik.
board-refused-no-piece = Nincs bábu { SQUARE($square) } mezőn.
board-refused-not-yours = Az ellenfeled bábuja áll { SQUARE($square) } mezőn.
board-refused-stuck = Nem tud lépni { SQUARE($square) } mezőn álló bábu.
board-refused-cannot-reach = Sem lépés, sem ütés nem vezet { SQUARE($from) } mezőről { SQUARE($to) } mezőre.
board-refused-occupied = Már áll bábu { SQUARE($square) } mezőn.
board-refused-jumped-twice = Nem ugorhatod át kétszer { SQUARE($square) } mezőn álló bábut.
board-refused-step-ends-move = Az ütés nélküli lépés véget ér { SQUARE($square) } mezőn.
board-refused-must-capture = Az ütés kötelező: { SQUARE($from) } mezőről ütheted { SQUARE($over) } mezőn álló bábut.
board-refused-must-go-on = Folytatnod kell az ütést: { SQUARE($at) } mezőről ütheted { SQUARE($over) } mezőn álló bábut.
board-refused-ambiguous = Ez lehet { $one } vagy { $other } is: add meg a közbenső mezőket.

## Refusals

refused-game-over = A játéknak vége.
refused-chance-due = Most senki sem léphet: előbb dobás vagy osztás következik.
refused-move-due = Most nincs dobás vagy osztás: { $player } következik.
refused-no-such-player = Nincs { $number }. játékos.
refused-offer-stands = { $player } már ajánlott döntetlent.
refused-no-offer = Az ellenfeled nem ajánlott döntetlent.
refused-has-left = { $player } kiszállt a játékból.
refused-not-your-turn = Nem te következel.
refused-not-yours = Ezt nem te léped vagy jelented be.
refused-syntax = Ez itt nem érthető: „{ $found }”.
refused-no-chance-due = Most nincs dobás vagy osztás.
refused-no-seed = Ennél az asztalnál a házigazda mondja meg a dobást és az osztást.
refused-too-long = Ez a szöveg túl hosszú.
refused-full = A játék elérte az események legnagyobb számát.
refused-paused = Az új forduló még nem kezdődött el.
refused-spectator = Csak játékos kattinthat.
refused-no-target = Ott nincs mire kattintani.
refused-roll-first = Előbb dobnod kell.
refused-menu-open = Válassz a menüből, vagy zárd be.
refused-amount = Az összeg { $least } és { $most } között lehet; a lépésköz { $step }.
refused-no-amount = Ehhez nem tartozik összeg.
misdeal-due-to = A következő lapot { $player } kapja.
misdeal-upcard-due = A következő lapot fel kell fordítani: az kezdi a dobópaklit.
misdeal-not-in-stock = Ez a lap nincs a húzópakliban: { $card }.

## Sessions

refused-seat-count = { $named } hely van megadva, pedig a játékosok száma { $players }.
refused-nothing-to-undo = Nincs visszavonható lépés.
refused-stale-cursor = Az addigi eseményeket már visszavonták.
refused-nobody-to-move = Most senki sem következik, így a gép sem léphet.
refused-not-a-bot = { $player } nem a beépített gépi játékosok egyike.
refused-bot = { $player } gépi játékosa hibázott ({ $reason }).
refused-no-clock = Ebben a játékban nincs óra.
refused-no-flag = Ezt a játékot nem lehet órával játszani.
refused-out-of-time = { $player } ideje már lejárt.
refused-tag = Ez a címke nem menthető ({ $reason }).
handover = { $player } következik. A többiek nézzenek félre.
button-handover = Mutasd a kezem
hint = Tipp: { $move }
no-hint = Most nincs mit lépni.
took-back = { $player } visszavon egy lépést.

## A scene in words

thing-card = { $suit } { $rank }
thing-card-back = lefordított lap
thing-tile-back = lefordított dominó
thing-chips = { $chips } zseton
thing-piece =
    { $colour ->
        [red] piros
        [green] zöld
        [yellow] sárga
        [blue] kék
        [purple] lila
        [orange] narancssárga
        [teal] türkiz
        [pink] rózsaszín
        [white] világos
       *[black] sötét
    } { $kind ->
        [pawn] gyalog
        [knight] huszár
        [bishop] futó
        [rook] bástya
        [queen] vezér
        [king] király
        [crowned] dáma
        [token] bábu
       *[man] korong
    }
thing-selected = { $thing } (kijelölve)
place-hand = { $player } kezében
place-taken = { $player } leütötte
place-stock = Húzópakli
place-pile = Halom
place-dice =
    { $owned ->
        [yes] { $player } kockái
       *[no] Kockák
    }
