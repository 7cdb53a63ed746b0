### The sentences of chess, in Hungarian. A language model wrote them.

chess-title = Sakk
chess-about =
    Adj mattot az ellenfél királyának: támadd meg úgy, hogy ne legyen menekvése. Világos kezd.

    A bástya a sorokon és a vonalakon, a futó az átlókon, a vezér mindegyiken halad. A király egy mezőt lép. A huszár két mezőt ugrik egy irányba, és egyet oldalra. A gyalog egyet lép előre, a kezdőhelyéről kettőt is, és átlósan üt; az utolsó soron tisztté változik.

    Kattints egy bábura, majd arra a mezőre, ahová lép. Sáncoláshoz kattints a királyra, majd a bástyára.

## Options

chess-option-chess960 = Fischer-sakk
chess-option-chess960-help = Egy 0 és 959 közötti szám a Fischer-sakk (Chess960) ilyen sorszámú alapállását adja. A „Be” a megadott állást Fischer-sakként értelmezi.
chess-option-auto-draws = Automatikus döntetlen
chess-option-auto-draws-help = Igénylés nélkül is véget ér-e a játszma ötszöri állásismétlés, ütés és gyaloglépés nélküli 75 lépés vagy mattadáshoz kevés anyag esetén.

## Words that other sentences use

chess-piece =
    { $piece ->
       *[pawn] gyalog
        [knight] huszár
        [bishop] futó
        [rook] bástya
        [queen] vezér
        [king] király
    }
chess-piece-object =
    { $piece ->
       *[pawn] gyalogot
        [knight] huszárt
        [bishop] futót
        [rook] bástyát
        [queen] vezért
        [king] királyt
    }
chess-wing =
    { $wing ->
       *[kingside] a királyszárnyra
        [queenside] a vezérszárnyra
    }

## Targets and prompts

chess-pick = Fogd meg { SQUARE($square) } mezőn álló { chess-piece-object }
chess-capture = Üsd le { SQUARE($square) } mezőn álló { chess-piece-object }
chess-castle = Sáncolás { chess-wing }
chess-promote = Legyen { chess-piece }
chess-declare-claim = Döntetlent igénylek
chess-declare-claim-with = Döntetlen: { $notation }
chess-prompt-promotion = Mivé változzon a gyalog?
chess-prompt-check = Te következel. Sakkban vagy.
chess-prompt-claim = Te következel. Az „{ button-menu }” alatt döntetlent igényelhetsz.

## Happenings

chess-moved = { $player } lépése: { $notation } ({ chess-piece }, { $from }–{ $to }).
chess-castled = { $player } lépése: { $notation } (sáncolás { chess-wing }).
chess-captured = { $player } leüti { SQUARE($square) } mezőn álló { chess-piece-object }.
chess-captured-en-passant = { $player } menet közben leüti { SQUARE($square) } mezőn álló gyalogot.
chess-promoted = { $player } gyalogjából { chess-piece } lesz { SQUARE($square) } mezőn.
chess-checked = { $player } sakkot ad: { SQUARE($square) } mezőn álló { chess-piece } támad.
chess-double-checked = { $player } kettős sakkot ad.
chess-claimed = { $player } döntetlent igényel.
chess-claimed-with = { $player } döntetlent igényel ezzel a lépéssel: { $notation }.

## Endings

chess-ending-checkmate = { $player } mattot ad.
chess-ending-flag-without-mate = { $player } ideje lejárt, de { $opponent } nem tud mattot adni.
chess-ending-stalemate = Patt: nincs szabályos lépés, és sakk sincs.
chess-ending-dead-material = Egyik félnek sincs elég anyaga a mattadáshoz.
chess-ending-fifty-moves = Mindkét fél 50 lépést tett ütés és gyaloglépés nélkül.
chess-ending-fivefold-repetition = Ötödször állt elő ugyanaz az állás.
chess-ending-seventy-five-moves = Mindkét fél 75 lépést tett ütés és gyaloglépés nélkül.

## Refusals

chess-refused-not-yours = Nem a tiéd { SQUARE($from) } mezőn álló { chess-piece }.
chess-refused-stuck = Nem tud lépni { SQUARE($square) } mezőn álló { chess-piece }.
chess-refused-king-trapped = A királyod nem tud biztonságos mezőre lépni.
chess-refused-own-piece = A te bábud áll { SQUARE($to) } mezőn: egy { chess-piece }.
chess-refused-cannot-reach = A { chess-piece } nem léphet { SQUARE($from) } mezőről { SQUARE($to) } mezőre.
chess-refused-blocked = A { chess-piece } ({ $from }) útját elállja { SQUARE($by) } mezőn álló bábu.
chess-refused-nothing-to-capture = A gyalog csak ütéskor lép átlósan, és { SQUARE($square) } mezőn nincs mit ütnie.
chess-refused-pinned = A { chess-piece } ({ $from }) kötésben van: a királyodat takarja { SQUARE($by) } mezőn álló bábu elől.
chess-refused-in-check = A királyodat sakkban tartja { SQUARE($by) } mezőn álló { chess-piece }.
chess-refused-attacked = A királyodat { SQUARE($square) } mezőn támadná { SQUARE($by) } mezőn álló { chess-piece }.
chess-refused-promotion-missing = Add meg, mivé változzon a gyalog { SQUARE($square) } mezőn: vezérré, bástyává, futóvá vagy huszárrá.
chess-refused-promotion-not-due = Csak az utolsó sorra érő gyalog változik át.
chess-refused-promotion-to-king = A gyalogból nem lehet király.
chess-refused-no-castling-right = Már nem sáncolhatsz { chess-wing }.
chess-refused-castling-blocked = Nem sáncolhatsz, amíg bábu áll { SQUARE($square) } mezőn.
chess-refused-castling-in-check = Sakkból nem sáncolhatsz.
chess-refused-no-mover = Nincs olyan { chess-piece }, amellyel így { SQUARE($to) } mezőre léphetnél.
chess-refused-no-capturer = Nincs olyan { chess-piece }, amellyel így üthetnél.
chess-refused-ambiguous = Ez lehet { SQUARE($one) } vagy { SQUARE($other) } mezőn álló bábu is: add meg, melyik.
chess-refused-null-move = Lépni kötelező: nem passzolhatsz.
chess-refused-claim-out-of-turn = Döntetlent csak a lépésre következő fél igényelhet.
chess-refused-nothing-to-claim = Döntetlent háromszori állásismétlés vagy ütés és gyaloglépés nélküli 50 lépéspár után igényelhetsz.

## The terminal

chess-terminal-about = Adj mattot az ellenfél királyának. A nagybetűk Világos bábui, a kisbetűk Sötétéi, angol jelöléssel: K király, Q vezér, R bástya, B futó, N huszár, P gyalog.
chess-terminal-moves =
    e4, Nf3, Bxe5  lépés algebrai jelöléssel
    e2e4, g1-f3  vagy a két mezőjével
    O-O, O-O-O  sáncolás a királyszárnyra vagy a vezérszárnyra
    e8=Q  a gyalog átváltozása
chess-terminal-declarations =
    claim [LÉPÉS]  döntetlen igénylése állásismétlés vagy ötven lépés miatt, most vagy a megadott lépéssel
