### The sentences of draughts, in Hungarian. A language model wrote them.

draughts-title = Dámajáték
draughts-about =
    Érd el, hogy az ellenfeled ne tudjon lépni. A játék a sötét mezőkön folyik, és Világos kezd.

    A gyalog átlósan egy mezőt lép előre, és a szomszédját átugorva üt, előre vagy hátra. Az utolsó soron dáma lesz belőle, amely bármilyen messzire léphet és üthet. Az ütés kötelező, és az orosz dáma kivételével a lehető legtöbb bábut kell leütni.

    Kattints egy bábura, majd sorban azokra a mezőkre, ahová érkezik.

## Options

draughts-option-variant = Változat
draughts-option-variant-help = Mekkora a tábla, melyik ütés választható, és mikor lesz a gyalogból dáma.
draughts-option-variant-international = Nemzetközi
draughts-option-variant-brazilian = Brazil
draughts-option-variant-russian = Orosz
draughts-option-auto-draws = Automatikus döntetlen
draughts-option-auto-draws-help = Döntetlen-e a háromszori állásismétlés, és ha letelik a dámalépések vagy a rövid végjátékok lépéskerete.

## Endings

draughts-countdown = { $count } lépés múlva döntetlen
draughts-ending-king-moves = Letelt az ütés nélküli dámalépések kerete.
draughts-ending-two-against-one = Egy vagy két bábu nem győzte le a magányos dámát a lépéskereten belül.
draughts-ending-long-diagonal = A magányos dáma a lépéskeret végéig tartotta a főátlót.
draughts-ending-three-against-one = A magányos dáma a lépéskeret végéig kitartott legalább három bábu ellen.
draughts-ending-same-material = A lépéskereten belül nem történt ütés, és nem lett új dáma.

## Refusals

draughts-refused-off-board = Ezen a táblán nincs ilyen mező: { $square }.
draughts-refused-backward = Hátrafelé csak üthet { SQUARE($square) } mezőn álló gyalog.
draughts-refused-too-far = A gyalog nem juthat { SQUARE($from) } mezőről { SQUARE($to) } mezőre: egy mezőt lép, vagy a szomszédját ugorja át.
draughts-refused-own-piece = Útban van a saját bábud { SQUARE($square) } mezőn.
draughts-refused-two-at-once = Egy ugrással nem ütheted le { SQUARE($one) } és { SQUARE($other) } mezőn álló bábut is.
draughts-refused-nothing-to-jump = Nincs mit ütni { SQUARE($from) } és { SQUARE($to) } mező között.
draughts-refused-jumped-twice = A lépés végéig a táblán marad { SQUARE($square) } mezőn álló bábu, és nem ugorható át kétszer.
draughts-refused-must-land = A dámának oda kell érkeznie, ahonnan tovább üthet: { SQUARE($at) } mezőről ütheti { SQUARE($over) } mezőn álló bábut.
draughts-refused-must-capture-most = A legtöbb bábut kell leütnöd: { $notation } összesen { $count } bábut üt.
draughts-refused-listed-as = Ezt a lépést így kell megadni: { $notation }.

## The terminal

draughts-terminal-about = Érd el, hogy az ellenfeled ne tudjon lépni. A gyalogok (w világos, b sötét) előre lépnek, és hátrafelé is ütnek. A dámák (W és B) bármilyen messzire lépnek és ütnek. Az ütés kötelező, és az orosz dáma kivételével a lehető legtöbb bábut kell leütni.
draughts-terminal-moves =
    32-28, c3-d4  lépés a 10x10-es vagy a 8x8-as táblán
    39x17, d4xf6  ütés az első mezőtől az utolsóig
    39x28x17  ütés ezeken a mezőkön át
